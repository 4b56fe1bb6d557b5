//! Settings, validated once and with every default filled in.

use super::schema::validate_settings;
use super::{
    AllSettings, Arrangement, Comparison, Contractions, ConventionHandling, FeatureCount, Method, Preset,
    Treatment, WordList,
};
use crate::Error;
use crate::settings::limits::MAX_NGRAM_LENGTH;
use crate::tokenizer::{Language, TokenRules, TokenizerOptions};

const HAS_DEFAULT: &str = "the schema gives this setting a default";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ResolvedSettings {
    pub tokenizer_options: TokenizerOptions,
    pub language: Option<Language>,
    pub authors: Option<Vec<String>>,
    pub arrangement: Arrangement,
    pub model: ModelSettings,
    pub candidates: usize,
    pub evidence: bool,
    pub support_threshold: f64,
    /// With every default filled in but that of `outsider_prior`, which depends on the corpus.
    raw: AllSettings,
}

/// All that a fitted model depends on, beside the corpus.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModelSettings {
    pub method: Method,
    /// Word lists are tokenized by the same rules as the texts.
    pub token_rules: TokenRules,
    pub keep_case: bool,
    pub keep_punctuation: bool,
    pub removes_shared_passages: bool,
    pub folds_conventions: bool,
    pub expand_contractions: bool,
    pub unit: Unit,
    pub selection: Selection,
    pub leave_out: Option<WordList>,
    pub culling: f64,
    pub comparison: Comparison,
    pub tune_per_author: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Single(Reduction),
    Chars(usize),
    Words(usize),
}

/// What each word is counted as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    Words,
    Lemmas,
    Stems,
    Nouns,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Selection {
    Top(usize),
    All,
    List(WordList),
}

fn parse_unit(name: &str) -> Result<Unit, Error> {
    let parse_length =
        |digits: &str| digits.parse().ok().filter(|length| (1..=MAX_NGRAM_LENGTH).contains(length));
    let unit = match (name, name.split_once(':')) {
        ("words", _) => Some(Unit::Single(Reduction::Words)),
        ("lemmas", _) => Some(Unit::Single(Reduction::Lemmas)),
        ("stems", _) => Some(Unit::Single(Reduction::Stems)),
        ("nouns", _) => Some(Unit::Single(Reduction::Nouns)),
        (_, Some(("chars", digits))) => parse_length(digits).map(Unit::Chars),
        (_, Some(("words", digits))) => parse_length(digits).map(Unit::Words),
        _ => None,
    };
    unit.ok_or_else(|| Error::InvalidUnits {
        setting: "units",
        value: name.to_owned(),
        maximum: MAX_NGRAM_LENGTH,
    })
}

fn parse_selection(settings: &AllSettings) -> Result<Selection, Error> {
    match (&settings.word_list, &settings.features) {
        (Some(WordList::Words(words)), _) if words.is_empty() => {
            Err(Error::EmptyWordList { setting: "wordList" })
        }
        (Some(list), _) => Ok(Selection::List(list.clone())),
        (None, Some(FeatureCount::Top(count))) => Ok(Selection::Top(*count as usize)),
        (None, Some(FeatureCount::Named(name))) if name != "all" => {
            Err(Error::InvalidFeatureCount { setting: "features", value: name.clone() })
        }
        (None, _) => Ok(Selection::All),
    }
}

fn parse_language(code: &str) -> Result<Option<Language>, Error> {
    match Language::from_code(code) {
        None if code != "auto" => Err(Error::InvalidLanguage { setting: "language", value: code.to_owned() }),
        language => Ok(language),
    }
}

fn get_token_rules(settings: &AllSettings) -> TokenRules {
    match settings.preset {
        Some(Preset::Stylo) => TokenRules::Stylo,
        None => TokenRules::Standard,
    }
}

impl ModelSettings {
    /// `settings` is validated and has its defaults.
    fn parse(settings: &AllSettings) -> Result<ModelSettings, Error> {
        Ok(ModelSettings {
            method: settings.resolve_method(),
            token_rules: get_token_rules(settings),
            keep_case: settings.case == Some(Treatment::Keep),
            keep_punctuation: settings.punctuation == Some(Treatment::Keep),
            removes_shared_passages: settings.shared_passages == Some(Treatment::Ignore),
            folds_conventions: settings.conventions == Some(ConventionHandling::Auto),
            expand_contractions: settings.contractions == Some(Contractions::Expand),
            unit: parse_unit(settings.units.as_deref().expect(HAS_DEFAULT))?,
            selection: parse_selection(settings)?,
            leave_out: settings.leave_out.clone(),
            culling: settings.culling.expect(HAS_DEFAULT),
            comparison: settings.compare.expect(HAS_DEFAULT),
            tune_per_author: settings.tune_per_author == Some(true),
        })
    }

    /// These settings if `method` uses the same kind of features, else the defaults of `method`.
    pub fn for_method(&self, method: Method) -> ModelSettings {
        if method == self.method || (method.is_frequency_distance() && self.method.is_frequency_distance()) {
            return ModelSettings { method, ..self.clone() };
        }
        let settings = AllSettings { method: Some(method), ..AllSettings::default() };
        ResolvedSettings::resolve(&settings).expect("defaults are valid").model
    }
}

impl Default for ResolvedSettings {
    fn default() -> Self {
        ResolvedSettings::resolve(&AllSettings::default()).expect("defaults are valid")
    }
}

impl ResolvedSettings {
    pub fn resolve(settings: &AllSettings) -> Result<ResolvedSettings, Error> {
        validate_settings(&settings.list_given(), settings.resolve_method())?;
        let mut raw = AllSettings { outsider_prior: settings.outsider_prior, ..settings.with_defaults(0) };
        raw.authors.take_if(|authors| authors.is_empty());
        raw.replacements.take_if(|pairs| pairs.is_empty());
        let replacements = raw.replacements.clone().unwrap_or_default();
        if replacements.iter().any(|(from, _)| from.trim().is_empty()) {
            return Err(Error::EmptyReplacement { setting: "replacements" });
        }
        let language_code = raw.language.as_mut().expect(HAS_DEFAULT);
        let language = parse_language(language_code)?;
        language_code.make_ascii_lowercase();
        Ok(ResolvedSettings {
            tokenizer_options: TokenizerOptions {
                replacements,
                keep_boilerplate: raw.boilerplate == Some(Treatment::Keep),
                rules: get_token_rules(&raw),
            },
            language,
            authors: raw.authors.clone(),
            arrangement: Arrangement::parse(&raw)?,
            model: ModelSettings::parse(&raw)?,
            candidates: raw.candidates.expect(HAS_DEFAULT) as usize,
            evidence: raw.evidence == Some(true),
            support_threshold: raw.support_threshold.expect(HAS_DEFAULT),
            raw,
        })
    }

    /// As [`Self::resolve`], for the columns of a frequency table: the default method is one that can use them.
    pub fn resolve_for_table(settings: &AllSettings) -> Result<ResolvedSettings, Error> {
        let is_default = settings.method.is_none() && settings.preset.is_none();
        let method = if is_default { Method::TABLE_DEFAULT } else { settings.resolve_method() };
        Self::resolve(&AllSettings { method: Some(method), ..settings.clone() })
    }

    /// Fails if the method or a setting needs running text.
    pub fn validate_for_table(&self) -> Result<(), Error> {
        if self.model.method.needs_running_text() {
            return Err(Error::MethodNeedsRunningText { method: self.model.method.name() });
        }
        let settings = [
            ("units", self.model.unit != Unit::Single(Reduction::Words)),
            ("replacements", self.raw.replacements.is_some()),
            ("split", self.raw.split.is_some()),
            ("sampleSize", self.raw.sample_size.is_some()),
        ];
        let unusable = settings.into_iter().find(|(_, is_given)| *is_given);
        unusable.map_or(Ok(()), |(setting, _)| Err(Error::SettingNeedsRunningText { setting }))
    }

    pub fn outsider_prior(&self, candidate_count: usize) -> f64 {
        self.raw.outsider_prior.unwrap_or_else(|| {
            AllSettings::default().with_defaults(candidate_count).outsider_prior.expect(HAS_DEFAULT)
        })
    }

    /// The settings for a report. Passing them back repeats the run.
    pub fn to_effective(&self, candidate_count: usize) -> AllSettings {
        self.raw.to_effective(candidate_count)
    }
}
