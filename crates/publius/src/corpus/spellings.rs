//! Translates feature names between folded keys, which the model counts, and spellings that a reader knows.

use hashbrown::HashMap;

use super::Document;
use super::conventions::{Conventions, fold_word};
use crate::tokenizer::{Language, TokenId, Vocabulary, to_lower_case};

#[derive(Default)]
pub(crate) struct Spellings {
    /// From a key to its most frequent spelling in the known texts, both in lower case, where they differ.
    by_key: HashMap<String, String>,
    foldings: Conventions,
}

impl Spellings {
    /// `documents` are not yet folded by `token_map`.
    pub(super) fn new<'a>(
        documents: impl Iterator<Item = &'a Document>,
        (foldings, token_map): (Conventions, &[TokenId]),
        language: Option<Language>,
        vocabulary: &Vocabulary,
    ) -> Self {
        let mut counts = vec![0u32; vocabulary.len()];
        documents.flat_map(|document| &document.tokens).for_each(|&token| counts[token as usize] += 1);
        let mut best = HashMap::<u32, (u32, &str, TokenId)>::new();
        for (token, &count) in (0..).zip(&counts).filter(|(_, count)| **count > 0) {
            let key = token_map[token as usize];
            let candidate = (count, vocabulary.form(token), key);
            best.entry(vocabulary.hash(key))
                .and_modify(|entry| *entry = candidate.max(*entry))
                .or_insert(candidate);
        }
        let by_key = (best.into_values())
            .filter(|&(_, spelling, key)| spelling != vocabulary.form(key))
            .map(|(_, spelling, key)| {
                (to_lower_case(vocabulary.form(key), language), to_lower_case(spelling, language))
            })
            .collect();
        Spellings { by_key, foldings }
    }

    /// The name to show for a feature of the model.
    pub fn to_display_name(&self, feature: &str) -> String {
        let words: Vec<&str> =
            feature.split(' ').map(|key| self.by_key.get(key).map_or(key, String::as_str)).collect();
        words.join(" ")
    }

    /// The inverse of [`Self::to_display_name`].
    pub fn to_feature_name(&self, name: &str) -> String {
        name.split(' ').map(|word| fold_word(word, self.foldings)).collect::<Vec<_>>().join(" ")
    }
}
