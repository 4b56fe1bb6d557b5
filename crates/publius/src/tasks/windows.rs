//! Splits a text into the overlapping windows that rolling attribution and the search for a second author share.

use std::ops::Range;

use crate::Error;
use crate::report::Windows;
use crate::settings::limits::MAX_WINDOWS;
use crate::settings::parse_positive_integer;
use crate::tokenizer::{TokenId, Vocabulary};

/// The default window is a tenth of the text, within these bounds. A short text's is a quarter of it, down to the minimum.
pub(super) const MIN_WINDOW_WORDS: usize = 100;
const SHORT_WINDOW_WORDS: usize = 500;
const LONG_WINDOW_WORDS: usize = 3_000;
/// The default step is a quarter of the window, or longer where that would give more windows than this. The window
/// grows with it, so that no word is skipped, up to a length that every method counts in full.
const TARGET_WINDOW_COUNT: usize = 200;
const MAX_WINDOW_WORDS: usize = 12_000;

/// The token ranges of windows with equal numbers of words. The last one ends with the text.
pub(super) fn split_into_windows(
    tokens: &[TokenId],
    options: &Windows,
    vocabulary: &Vocabulary,
) -> Result<Vec<Range<usize>>, Error> {
    let word_indices: Vec<usize> =
        (0..tokens.len()).filter(|&index| vocabulary.is_word(tokens[index])).collect();
    let word_count = word_indices.len();
    let parse = |name, value: Option<f64>| value.map(|value| parse_positive_integer(name, value)).transpose();
    let min_step = (word_count / TARGET_WINDOW_COUNT).min(MAX_WINDOW_WORDS);
    let default_window = (word_count / 1_000 * 100)
        .clamp(SHORT_WINDOW_WORDS, LONG_WINDOW_WORDS)
        .min((word_count / 4).max(MIN_WINDOW_WORDS))
        .max(min_step);
    let window = parse("window", options.window)?.unwrap_or(default_window).min(word_count);
    let step = parse("step", options.step)?.unwrap_or(window.div_ceil(4).max(min_step).min(window));
    let last_start = word_count - window;
    if last_start / step >= MAX_WINDOWS {
        return Err(Error::TooManyWindows { step, limit: MAX_WINDOWS });
    }
    let get_token_index =
        |word: usize| if word == 0 { 0 } else { word_indices.get(word).copied().unwrap_or(tokens.len()) };
    let starts = (0..last_start).step_by(step).chain([last_start]);
    Ok(starts.map(|start| get_token_index(start)..get_token_index(start + window)).collect())
}

/// The token indices that bound consecutive runs of `word_count` words, from 0. A shorter remainder has no end.
pub(super) fn list_word_boundaries(
    tokens: &[TokenId],
    word_count: usize,
    vocabulary: &Vocabulary,
) -> Vec<usize> {
    let word_indices = (0..tokens.len()).filter(|&index| vocabulary.is_word(tokens[index]));
    [0].into_iter().chain(word_indices.chain([tokens.len()]).step_by(word_count).skip(1)).collect()
}
