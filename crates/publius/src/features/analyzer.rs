//! Maps token forms to the units that a method counts: words, lemmas, stems or nouns.

use std::{borrow::Cow, sync::Arc};

use super::lexicon::{Lexicon, Lexicons};
use super::stems::{self, Algorithm, Stemmer};
use super::{contractions, lemmas, turkish};
use crate::{
    Error,
    settings::Reduction,
    tokenizer::{Language, to_lower_case},
};

/// Snowball's running time is superlinear in the word length.
const MAX_STEMMED_WORD_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitOptions {
    pub reduction: Reduction,
    pub language: Option<Language>,
    pub keep_case: bool,
    pub keep_punctuation: bool,
    pub expand_contractions: bool,
}

enum Reducer {
    Unchanged,
    Snowball(Stemmer, Algorithm),
    English(Arc<Lexicon>),
    Turkish(Arc<Lexicon>),
}

/// Maps a form to units, independently of its context.
pub struct Analyzer {
    options: UnitOptions,
    reducer: Reducer,
}

impl Analyzer {
    pub fn new(options: UnitOptions, lexicons: &Lexicons) -> Result<Analyzer, Error> {
        let code = options.language.map_or("", |language| language.code());
        let algorithm = stems::find_algorithm(code);
        let reject_units = |units| {
            Err(match options.language.map(|language| language.name()) {
                None => Error::UnitsNeedLanguage { units },
                Some(language) if algorithm.is_some() || code == "tr" => {
                    Error::OnlyStemsAvailable { units, language }
                }
                Some(language) => Error::UnitsUnavailable { units, language },
            })
        };
        let reducer = match (options.reduction, code, algorithm) {
            (Reduction::Words, ..) => Reducer::Unchanged,
            (Reduction::Lemmas | Reduction::Nouns, "en", _) => Reducer::English(lexicons.get_lexicon("en")?),
            (Reduction::Stems | Reduction::Nouns, "tr", _) => Reducer::Turkish(lexicons.get_lexicon("tr")?),
            (Reduction::Stems, _, Some(algorithm)) => Reducer::Snowball(lexicons.get_stemmer()?, algorithm),
            (Reduction::Stems, ..) => return reject_units("stems"),
            (Reduction::Lemmas, ..) => return reject_units("lemmas"),
            (Reduction::Nouns, ..) => return reject_units("nouns"),
        };
        Ok(Analyzer { options, reducer })
    }

    /// Calls `emit` with each unit of a form: none for one that is not counted, several for a contraction or
    /// a word with several possible roots.
    pub fn for_each_unit(&self, form: &str, is_word: bool, emit: &mut dyn FnMut(&str)) {
        let UnitOptions { reduction, language, keep_case, keep_punctuation, expand_contractions } =
            self.options;
        if !is_word {
            if keep_punctuation && reduction != Reduction::Nouns {
                emit(form);
            }
            return;
        }
        let is_case_normalized = keep_case || form.bytes().all(|byte| byte.is_ascii_lowercase());
        let form = if is_case_normalized { Cow::from(form) } else { to_lower_case(form, language).into() };
        contractions::split_contractions(&form, language, expand_contractions, &mut |word| {
            self.reduce_word(word, emit)
        });
    }

    fn reduce_word(&self, word: &str, emit: &mut dyn FnMut(&str)) {
        let language = self.options.language;
        let nouns_only = self.options.reduction == Reduction::Nouns;
        let lowercase = || to_lower_case(word, language);
        let mut emit_cased = |unit: &str| match word.chars().next().filter(|first| first.is_uppercase()) {
            Some(_) => emit(&capitalize(unit, language)),
            None => emit(unit),
        };
        match &self.reducer {
            Reducer::Unchanged => emit(word),
            Reducer::Snowball(..) if word.len() > MAX_STEMMED_WORD_BYTES => emit(word),
            Reducer::Snowball(stem, algorithm) => emit_cased(&stem(*algorithm, &lowercase())),
            Reducer::English(lexicon) => {
                lemmas::for_each_lemma(&lowercase(), lexicon, nouns_only, &mut emit_cased)
            }
            Reducer::Turkish(lexicon) => {
                turkish::for_each_root(&lowercase(), lexicon, nouns_only, &mut emit_cased)
            }
        }
    }
}

fn capitalize(unit: &str, language: Option<Language>) -> String {
    let mut letters = unit.chars();
    match letters.next() {
        Some('i') if language.is_some_and(|language| language.has_dotless_i()) => {
            format!("İ{}", letters.as_str())
        }
        first => first.into_iter().flat_map(char::to_uppercase).chain(letters).collect(),
    }
}
