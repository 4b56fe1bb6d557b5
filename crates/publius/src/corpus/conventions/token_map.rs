//! Applies foldings to token ids.

use super::{Conventions, fold_word};
use crate::tokenizer::{TokenId, Vocabulary};

/// Replaces a word that is not counted. It is punctuation, which the folding of spelling ignores.
const PLACEHOLDER: &str = "*";

pub(crate) struct TokenMap {
    foldings: Conventions,
    /// By token id.
    targets: Vec<TokenId>,
    /// Where it is set, a word whose key has no `true` here becomes the placeholder.
    is_attested: Option<Vec<bool>>,
}

impl TokenMap {
    pub fn new(foldings: Conventions, vocabulary: &mut Vocabulary) -> Self {
        let mut map = TokenMap { foldings, targets: Vec::new(), is_attested: None };
        map.extend(vocabulary);
        map
    }

    pub fn as_slice(&self) -> &[TokenId] {
        &self.targets
    }

    /// Extends the map to every token of `vocabulary`.
    pub fn extend(&mut self, vocabulary: &mut Vocabulary) {
        let placeholder = vocabulary.intern(PLACEHOLDER);
        // New keys join the vocabulary, and are mapped in turn. That ends, as no rule can apply indefinitely.
        while self.targets.len() < vocabulary.len() {
            let mut target = self.targets.len() as TokenId;
            if vocabulary.is_word(target) {
                let key = fold_word(vocabulary.form(target), self.foldings);
                if key != vocabulary.form(target) {
                    target = vocabulary.intern(&key);
                }
                if self
                    .is_attested
                    .as_ref()
                    .is_some_and(|is_attested| is_attested.get(target as usize) != Some(&true))
                {
                    target = placeholder;
                }
            }
            self.targets.push(target);
        }
    }

    /// Keeps only the words that both groups of texts use. No rules catch every old spelling, and one that is left
    /// would mark its group as surely as a name.
    pub fn retain_common_words(&mut self, groups: &[Vec<&[TokenId]>; 2], vocabulary: &mut Vocabulary) {
        let [first, second] = groups.each_ref().map(|texts| {
            let mut is_used = vec![false; vocabulary.len()];
            texts
                .iter()
                .copied()
                .flatten()
                .for_each(|&token| is_used[self.targets[token as usize] as usize] = true);
            is_used
        });
        self.is_attested = Some(first.into_iter().zip(second).map(|(a, b)| a && b).collect());
        self.targets.clear();
        self.extend(vocabulary);
    }
}
