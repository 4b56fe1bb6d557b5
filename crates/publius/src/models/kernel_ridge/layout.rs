//! Selects the training passages, and pools them into a bounded number of rows of the design matrix.

use std::ops::Range;

use crate::corpus::Corpus;
use crate::numeric::{sample_evenly, split_evenly};
use crate::tokenizer::TokenId;

/// The nominal number of tokens in a passage. Actual lengths differ by up to a half.
pub(super) const PASSAGE_LENGTH: usize = 350;
/// Beyond this many tokens, the longest segments are subsampled.
const MAX_TRAINING_TOKENS: usize = 2_000_000;
/// Beyond this many passages, a row pools several passages of one segment.
const TARGET_ROW_COUNT: usize = 400;
/// Beyond this many segments, a row pools several segments. Fitting is cubic in the number of rows.
const MAX_ROW_COUNT: usize = 2_600;

/// Splits `0..token_count` into passages of equal length, and returns at most `max_count` evenly spaced ones.
pub(super) fn split_passages(token_count: usize, max_count: usize) -> Vec<Range<usize>> {
    let count = ((token_count + PASSAGE_LENGTH / 2) / PASSAGE_LENGTH).max(1);
    let passages: Vec<Range<usize>> = split_evenly(0..token_count, count).collect();
    sample_evenly(count, max_count).map(|index| passages[index].clone()).collect()
}

/// One training sample.
pub(super) struct Row {
    pub author: usize,
    pub fold: usize,
    /// Indices into the passages that [`RowLayout::new`] returns.
    pub passages: Range<usize>,
}

#[derive(Default)]
pub(super) struct RowLayout {
    /// In order of segment, and so of author.
    pub rows: Vec<Row>,
    pub rows_by_author: Vec<Range<usize>>,
    rows_by_segment: Vec<Range<usize>>,
    /// Whether a row can contain several segments.
    pub pools_segments: bool,
}

impl RowLayout {
    /// Returns the layout and the training passages.
    pub fn new(corpus: &Corpus) -> (Self, Vec<&[TokenId]>) {
        let count_tokens = |max_passages: usize| -> usize {
            corpus.segments.iter().map(|segment| segment.range.len().min(max_passages * PASSAGE_LENGTH)).sum()
        };
        let mut max_passages = corpus.max_segment_length.div_ceil(PASSAGE_LENGTH);
        while max_passages > 1 && count_tokens(max_passages) > MAX_TRAINING_TOKENS {
            max_passages -= max_passages.div_ceil(32);
        }
        let passages_per_row = count_tokens(max_passages).div_ceil(TARGET_ROW_COUNT * PASSAGE_LENGTH);
        let segments_per_row = corpus.segments.len().div_ceil(MAX_ROW_COUNT);

        let mut layout = Self { pools_segments: segments_per_row > 1, ..Self::default() };
        let mut passages = Vec::new();
        for author in 0..corpus.authors {
            let (segments, first_author_row) = (corpus.get_author_segments(author), layout.rows.len());
            // Two pools at least, so that the author keeps a row when one segment is held out.
            let pool_count = (segments.len() / segments_per_row).max(segments.len().min(2));
            for pool in split_evenly(segments, pool_count) {
                let (first_passage, first_row) = (passages.len(), layout.rows.len());
                for tokens in pool.clone().map(|segment| corpus.tokens(segment)) {
                    passages.extend(
                        split_passages(tokens.len(), max_passages).into_iter().map(|range| &tokens[range]),
                    );
                }
                let pool_passages = first_passage..passages.len();
                let row_count =
                    if layout.pools_segments { 1 } else { (pool_passages.len() / passages_per_row).max(1) };
                let fold = corpus.segments[pool.start].fold;
                layout.rows.extend(split_evenly(pool_passages, row_count).map(|passages| Row {
                    author,
                    fold,
                    passages,
                }));
                layout.rows_by_segment.extend(pool.map(|_| first_row..layout.rows.len()));
            }
            layout.rows_by_author.push(first_author_row..layout.rows.len());
        }
        (layout, passages)
    }

    /// The rows that contain any of `segments`. Both are in ascending order.
    pub fn find_rows(&self, segments: &[usize]) -> Vec<usize> {
        let mut rows: Vec<usize> =
            segments.iter().flat_map(|&segment| self.rows_by_segment[segment].clone()).collect();
        rows.dedup();
        rows
    }
}
