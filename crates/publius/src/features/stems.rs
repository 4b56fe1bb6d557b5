//! Snowball's stemmers, by language.

use std::sync::Arc;

pub use rust_stemmers::Algorithm;
use rust_stemmers::Algorithm::*;

/// Returns the stem of a lower-case word.
pub type Stemmer = Arc<dyn Fn(Algorithm, &str) -> String + Send + Sync>;

pub(super) fn get_built_in_stemmer() -> Option<Stemmer> {
    cfg!(feature = "stemmers").then(|| {
        Arc::new(|algorithm, word: &str| rust_stemmers::Stemmer::create(algorithm).stem(word).into()) as _
    })
}

pub(super) fn find_algorithm(code: &str) -> Option<Algorithm> {
    Some(match code {
        "ar" => Arabic,
        "da" => Danish,
        "de" => German,
        "el" => Greek,
        "en" => English,
        "es" => Spanish,
        "fi" => Finnish,
        "fr" => French,
        "hu" => Hungarian,
        "it" => Italian,
        "nl" => Dutch,
        "no" | "nb" | "nn" => Norwegian,
        "pt" => Portuguese,
        "ro" => Romanian,
        "ru" => Russian,
        "sv" => Swedish,
        "ta" => Tamil,
        _ => return None,
    })
}
