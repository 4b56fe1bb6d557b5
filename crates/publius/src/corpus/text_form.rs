//! Tells texts that were cut from a longer work from texts that were written separately, by their lengths and endings.

use super::Document;
use crate::sorting::select_nth_largest;
use crate::tokenizer::Vocabulary;

/// Articles, and samples too short to repeat a name, have a mean length below these.
const MAX_ARTICLE_TOKENS: usize = 1_000;
const MAX_SHORT_SAMPLE_TOKENS: usize = 700;
/// Fewer short texts are not taken for the samples of a work.
const MIN_SAMPLE_COUNT: usize = 12;
/// Texts were cut to length if this fraction of them are within `LENGTH_TOLERANCE` of their median length.
const MIN_EQUAL_LENGTH_FRACTION: f64 = 0.75;
const LENGTH_TOLERANCE: f64 = 0.05;

/// What a group of texts by one author looks like.
#[derive(Clone, Copy)]
pub(super) struct TextForm {
    text_count: usize,
    mean_token_count: usize,
    /// Whether they were cut to length or in mid-sentence.
    is_cut: bool,
    /// Whether most state dates or figures, which narrative rarely does.
    has_numerals: bool,
}

impl TextForm {
    /// `documents` is not empty.
    pub fn new(documents: &[&Document], vocabulary: &Vocabulary) -> TextForm {
        let get_length = |document: &Document| (document.word_count + document.removed_word_count) as u64;
        let lengths = documents.iter().map(|document| get_length(document)).collect();
        let median_length = select_nth_largest(lengths, documents.len().div_ceil(2));
        let compute_fraction = |predicate: &dyn Fn(&Document) -> bool| {
            documents.iter().filter(|document| predicate(document)).count() as f64 / documents.len() as f64
        };
        let has_median_length = |document: &Document| {
            get_length(document).abs_diff(median_length) as f64 <= LENGTH_TOLERANCE * median_length as f64
        };
        let ends_in_word =
            |document: &Document| document.tokens.last().is_some_and(|&token| vocabulary.is_word(token));
        TextForm {
            text_count: documents.len(),
            mean_token_count: documents.iter().map(|document| document.tokens.len()).sum::<usize>()
                / documents.len(),
            is_cut: compute_fraction(&has_median_length) >= MIN_EQUAL_LENGTH_FRACTION
                || compute_fraction(&ends_in_word) > 0.5,
            has_numerals: compute_fraction(&|document| document.has_numeral) >= 0.5,
        }
    }

    /// Whether texts that share names are articles on a regular subject, such as a football club, and not parts of one
    /// work. The names can't tell, as they recur as densely in news as in a novel. Every condition must hold, since
    /// joining articles only understates accuracy.
    pub fn is_articles(&self) -> bool {
        self.mean_token_count < MAX_ARTICLE_TOKENS && !self.is_cut && self.has_numerals
    }

    /// If works that were inferred from names hold this fraction of the texts, the others are taken for samples of
    /// those works that happen to have no name. `None` for whole texts, which stay apart.
    pub fn get_min_named_fraction(&self) -> Option<f64> {
        match (self.is_short_samples(), self.is_cut) {
            (true, true) => Some(0.15),
            (true, false) | (false, true) => Some(0.5),
            (false, false) => None,
        }
    }

    /// Whether they may be samples of a work that are too short to repeat its names.
    pub fn is_short_samples(&self) -> bool {
        self.text_count >= MIN_SAMPLE_COUNT
            && self.mean_token_count < MAX_SHORT_SAMPLE_TOKENS
            && !self.is_articles()
    }
}
