//! Splits each author's texts into cross-validation folds.

use std::ops::Range;

use disjoint::DisjointSet;
use hashbrown::HashMap;

use super::KnownText;
use crate::numeric::split_evenly;

/// An author's only work is split into this many folds.
const SPLIT_FOLD_COUNT: usize = 4;

/// The smallest unit that can be held out of a model: a text, or part of one.
#[derive(PartialEq)]
pub(crate) struct Segment {
    pub text: usize,
    pub author: usize,
    pub fold: usize,
    /// Token indices in the text.
    pub range: Range<usize>,
}

impl Segment {
    /// For a column of a frequency table, the estimated length of its text.
    pub(super) fn count_tokens(&self, texts: &[KnownText]) -> usize {
        let text = &texts[self.text];
        if text.label.kind.is_some() { text.document.word_count } else { self.range.len() }
    }
}

/// One author's segments that length trials hold out together.
#[derive(PartialEq)]
pub(crate) struct Fold {
    pub author: usize,
    pub segments: Vec<usize>,
    /// Part of a work whose other parts stay in the training set, so accuracy on it is optimistic.
    pub is_split: bool,
}

impl Fold {
    /// The fraction of an independent work that it represents.
    pub fn get_work_fraction(&self) -> f64 {
        if self.is_split { 1.0 / SPLIT_FOLD_COUNT as f64 } else { 1.0 }
    }
}

/// One fold for each of `works`, or `SPLIT_FOLD_COUNT` for an author with only one. Sets each text's `segments`.
pub(super) fn split_into_folds(texts: &mut [KnownText], works: &DisjointSet) -> (Vec<Segment>, Vec<Fold>) {
    let (mut segments, mut folds) = (Vec::new(), Vec::<Fold>::new());
    let mut first_text = 0;
    for author_texts in texts.chunk_by_mut(|a, b| a.author == b.author) {
        let author = author_texts[0].author;
        let kept: Vec<usize> =
            (0..author_texts.len()).filter(|&text| !author_texts[text].is_redundant).collect();
        let is_split = kept.iter().all(|&text| works.is_joined(first_text + text, first_text + kept[0]));
        let total_length: usize = kept.iter().map(|&text| author_texts[text].document.tokens.len()).sum();
        let (mut folds_by_key, mut offset) = (HashMap::new(), 0);
        for text in kept {
            let length = author_texts[text].document.tokens.len();
            let ranges: Vec<(usize, Range<usize>)> = if is_split {
                let clamp_to_text = |boundary: usize| boundary.clamp(offset, offset + length) - offset;
                let parts = split_evenly(0..total_length, SPLIT_FOLD_COUNT);
                parts.map(|part| clamp_to_text(part.start)..clamp_to_text(part.end)).enumerate().collect()
            } else {
                vec![(works.root_of(first_text + text), 0..length)]
            };
            let first_segment = segments.len();
            for (key, range) in ranges.into_iter().filter(|(_, range)| !range.is_empty()) {
                let fold = *folds_by_key.entry(key).or_insert_with(|| {
                    folds.push(Fold { author, segments: Vec::new(), is_split });
                    folds.len() - 1
                });
                folds[fold].segments.push(segments.len());
                segments.push(Segment { text: first_text + text, author, fold, range });
            }
            author_texts[text].segments = first_segment..segments.len();
            offset += length;
        }
        first_text += author_texts.len();
    }
    (segments, folds)
}
