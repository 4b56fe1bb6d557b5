//! Finds the words and bigrams that an explanation names.

use std::ops::Range;

use super::feature_keys::{TokenKeys, hash_word};
use crate::collections::IntMap;
use crate::tokenizer::TokenId;

/// In a bigram's name, matches any word for which [`TokenKeys::is_other_word`] holds. It is never a token.
pub(super) const WILDCARD: &str = "…";

// `hash_word` returns neither of these.
const WILDCARD_KEY: u32 = 1;
const NO_SECOND_WORD_KEY: u32 = 2;

fn make_pattern(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

fn parse_pattern(name: &str) -> u64 {
    let get_key = |word: &str| if word == WILDCARD { WILDCARD_KEY } else { hash_word(word) };
    match name.split_once(' ') {
        Some((first, second)) => make_pattern(get_key(first), get_key(second)),
        None => make_pattern(get_key(name), NO_SECOND_WORD_KEY),
    }
}

/// Calls `visit(index into names, token range)` for each occurrence. `token_keys` is indexed by token id.
pub(super) fn find_occurrences(
    token_keys: &[TokenKeys],
    names: &[String],
    tokens: &[TokenId],
    visit: &mut dyn FnMut(usize, Range<usize>),
) {
    // Most look-ups miss, and a low load factor ends those at the first probe.
    let mut name_indices = IntMap::<u64>::with_capacity(32 * names.len());
    for (index, name) in names.iter().enumerate() {
        let pattern = parse_pattern(name);
        if name_indices.get(pattern) == 0 {
            name_indices.add(pattern, index as u32 + 1);
        }
    }
    let get_masked_key = |keys: &TokenKeys| if keys.is_other_word() { WILDCARD_KEY } else { keys.word };
    let mut previous: Option<(usize, &TokenKeys)> = None;
    for (position, &token) in tokens.iter().enumerate() {
        let keys = &token_keys[token as usize];
        if !keys.is_counted() {
            continue;
        }
        let mut visit_if_named = |first: u32, second: u32, start: usize| {
            if let Some(index) = name_indices.get_index(make_pattern(first, second)) {
                visit(index, start..position + 1);
            }
        };
        visit_if_named(keys.word, NO_SECOND_WORD_KEY, position);
        if let Some((start, previous_keys)) = previous {
            visit_if_named(previous_keys.word, keys.word, start);
            if previous_keys.is_other_word() != keys.is_other_word() {
                visit_if_named(get_masked_key(previous_keys), get_masked_key(keys), start);
            }
        }
        previous = Some((position, keys));
    }
}
