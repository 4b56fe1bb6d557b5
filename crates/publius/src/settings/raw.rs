//! Every setting: its key, flag, type, constraints and default.

use super::schema::{GivenSetting, Range, SettingSchema, SettingValue, define_settings};
use super::{
    Comparison, Contractions, ConventionHandling, FeatureCount, Method, Preset, Sampling, Split, Treatment,
    WordList,
};

/// What a default may depend on.
pub(super) struct DefaultContext {
    method: Method,
    is_recommended: bool,
    is_unigram: bool,
    is_stylo: bool,
    has_word_list: bool,
    has_one_candidate: bool,
}

fn keep_if(condition: bool) -> Option<Treatment> {
    Some(if condition { Treatment::Keep } else { Treatment::Ignore })
}

define_settings! {
    method("method", "method"): Method = |context| Some(context.method);

    /// `auto` or an ISO 639-1 code.
    language("language", "language"): String = |_| Some("auto".into());

    /// The prior probability that the author is none of the candidates; 0 closes the set.
    outsider_prior("outsiderPrior", "outsider-prior"): f64 { range: Range::BelowOne }
        = |context| Some(if context.has_one_candidate { 0.5 } else { 0.2 });

    /// The candidates to keep. The others' texts are ignored.
    authors("authors", "author"): Vec<String> = |_| None;

    /// How many candidates a ranking lists.
    candidates("candidates", "candidates"): f64 { range: Range::PositiveInteger } = |_| Some(25.0);

    /// Adds the evidence to each result.
    evidence("evidence", "evidence"): bool = |_| Some(false);

    /// The support at which Savoy's second rule decides.
    support_threshold("supportThreshold", "support-threshold"): f64 { range: Range::UpTo(1.0) } = |_| Some(0.5);

    /// The metadata column that stands for the author of each known and background text.
    group_by("groupBy", "group-by"): String = |_| None;

    /// The texts to keep, as `COLUMN=VALUE` or `COLUMN!=VALUE`. The values for one column are alternatives.
    filter("filter", "filter"): Vec<String> = |_| None;

    /// Makes a text of each such part. The parts of one text are held out together.
    split("split", "split"): Split = |_| None;

    /// Cuts each text or part into samples of this many words, which are held out together.
    sample_size("sampleSize", "sample-size"): f64 { range: Range::PositiveInteger } = |_| None;

    /// The most samples to take from one text or part.
    sample_count("sampleCount", "sample-count"): f64 { range: Range::PositiveInteger } = |_| None;

    /// `consecutive` unless it is given.
    sampling("sampling", "sampling"): Sampling = |_| None;

    /// Chooses the random samples. It is 0 unless it is given.
    seed("seed", "seed"): f64 = |_| None;

    /// Capital letters.
    case("case", "case"): Treatment = |context| keep_if(context.is_recommended);

    /// Punctuation marks.
    punctuation("punctuation", "punctuation"): Treatment
        = |context| keep_if(!context.is_unigram && !context.is_stylo);

    /// Project Gutenberg's header and licence, and mail headers, quoted replies and signatures.
    boilerplate("boilerplate", "boilerplate"): Treatment = |_| Some(Treatment::Ignore);

    /// Passages that stand in several texts, such as quotations and footers.
    shared_passages("sharedPassages", "shared-passages"): Treatment = |context| keep_if(!context.is_recommended);

    /// Differences in capitals, accents, punctuation and spelling between the texts compared: `auto` evens them out.
    conventions("conventions", "conventions"): ConventionHandling
        = |context| Some(if context.is_recommended { ConventionHandling::Auto } else { ConventionHandling::Keep });

    /// Spellings to replace, as `[from, to]`: one letter is replaced everywhere, anything longer as a whole word.
    replacements("replacements", "replace"): Vec<(String, String)> = |_| None;

    /// `words`, `lemmas`, `stems`, `nouns`, `chars:N` or `words:N`.
    units("units", "units"): String { applies_to: Method::has_configurable_features } = |_| Some("words".into());

    /// How many of the most frequent units to count.
    #[cfg_attr(feature = "typescript", tsify(type = "number | \"all\""))]
    features("features", "features"): FeatureCount {
        applies_to: Method::has_configurable_features,
        range: Range::PositiveInteger,
        conflicts_with: Some("wordList"),
    } = |context| match context {
        DefaultContext { has_word_list: true, .. } => None,
        DefaultContext { is_unigram: true, .. } => Some(FeatureCount::Named("all".into())),
        DefaultContext { is_stylo: true, .. } => Some(FeatureCount::Top(100.0)),
        _ => Some(FeatureCount::Top(300.0)),
    };

    /// The words to count, instead of `features`.
    word_list("wordList", "word-list"): WordList {
        applies_to: Method::has_configurable_features,
        conflicts_with: Some("features"),
    } = |_| None;

    /// Words to leave out.
    leave_out("leaveOut", "leave-out"): WordList { applies_to: Method::has_configurable_features }
        = |context| (context.is_unigram && !context.has_word_list).then(|| WordList::BuiltIn("stop-words".into()));

    /// Keeps only the units found in at least this percentage of the known texts.
    culling("culling", "culling"): f64 { applies_to: Method::has_configurable_features, range: Range::UpTo(100.0) }
        = |_| Some(0.0);

    contractions("contractions", "contractions"): Contractions { applies_to: Method::has_configurable_features }
        = |context| Some(if context.is_stylo || context.is_recommended { Contractions::Keep } else { Contractions::Expand });

    compare("compare", "compare"): Comparison { applies_to: Method::is_frequency_distance }
        = |context| Some(if context.is_stylo { Comparison::NearestText } else { Comparison::Profile });

    /// Changes the defaults; a setting given beside it wins.
    preset("preset", "preset"): Preset { applies_to: Method::is_frequency_distance } = |_| None;

    /// An unknown-word probability for each author.
    tune_per_author("tunePerAuthor", "tune-per-author"): bool { applies_to: |method| method == Method::Unigram }
        = |_| Some(false);
}

impl AllSettings {
    pub(super) fn resolve_method(&self) -> Method {
        self.method.or(self.preset.map(Preset::default_method)).unwrap_or_default()
    }

    /// These settings for a distance between frequencies: `method`, else their own, else the default for exploration.
    /// `features` replaces their selection of features.
    pub(crate) fn for_exploration(
        &self,
        method: Option<Method>,
        features: Option<FeatureCount>,
    ) -> AllSettings {
        let own = Some(self.resolve_method()).filter(|method| method.is_frequency_distance());
        let method = method.or(own).unwrap_or(Method::DEFAULT_FOR_EXPLORATION);
        let mut settings = AllSettings { method: Some(method), ..self.clone().retain_applicable(method) };
        if features.is_some() {
            (settings.features, settings.word_list) = (features, None);
        }
        settings
    }

    /// Fills in every default. `candidate_count` affects only `outsider_prior`.
    pub(super) fn with_defaults(&self, candidate_count: usize) -> AllSettings {
        let method = self.resolve_method();
        self.fill_defaults(&DefaultContext {
            method,
            is_recommended: method == Method::Recommended,
            is_unigram: method == Method::Unigram,
            is_stylo: self.preset == Some(Preset::Stylo),
            has_word_list: self.word_list.is_some(),
            has_one_candidate: candidate_count == 1,
        })
    }

    /// The given value or the default of each setting that the method can use.
    pub(super) fn to_effective(&self, candidate_count: usize) -> AllSettings {
        self.with_defaults(candidate_count).retain_applicable(self.resolve_method())
    }
}
