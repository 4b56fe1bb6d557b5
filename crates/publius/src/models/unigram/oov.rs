//! Nested cross-validation of the out-of-vocabulary probability: a held-out segment never takes part in tuning the
//! value that scores it.

use std::sync::{Arc, PoisonError};

use super::tuning::{ValidationSample, tune_oov_log_probabilities};
use super::{Posting, UnigramModel};
use crate::collections::JaggedArray;
use crate::numeric::sample_evenly;

/// The corpus's folds are assigned to this many outer folds in rotation, and so are its authors.
const OUTER_FOLD_COUNT: usize = 5;
const MAX_VALIDATION_SAMPLES: usize = 1200;
/// A bound on validation samples × authors.
const MAX_VALIDATION_LIKELIHOODS: usize = 100_000;

/// The outer folds to exclude from tuning, as bit sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct OuterFolds {
    by_fold: u8,
    by_author: u8,
}

fn get_outer_fold_bit(index: usize) -> u8 {
    1 << (index % OUTER_FOLD_COUNT)
}

impl UnigramModel {
    /// Each author's OOV log probability, tuned without the outer folds that contain `held_out`.
    pub(super) fn get_oov_log_probabilities(&self, held_out: &[usize]) -> Arc<[f64]> {
        let excluded = self.find_outer_folds(held_out);
        // An entry is inserted whole, so the cache is consistent even after a panic.
        let mut cache = self.oov_cache.lock().unwrap_or_else(PoisonError::into_inner);
        cache.entry(excluded).or_insert_with(|| self.tune_without(excluded).into()).clone()
    }

    /// Several folds of one author are covered by the author's outer fold. Their own could be all the outer folds,
    /// which would leave nothing to tune on.
    fn find_outer_folds(&self, held_out: &[usize]) -> OuterFolds {
        let (segments, mut outer_folds) = (&self.corpus.segments, OuterFolds::default());
        for author_segments in held_out.chunk_by(|&a, &b| segments[a].author == segments[b].author) {
            let first = &segments[author_segments[0]];
            if author_segments.iter().all(|&segment| segments[segment].fold == first.fold) {
                outer_folds.by_fold |= get_outer_fold_bit(first.fold);
            } else {
                outer_folds.by_author |= get_outer_fold_bit(first.author);
            }
        }
        outer_folds
    }

    fn tune_without(&self, outer_folds: OuterFolds) -> Vec<f64> {
        let corpus = &self.corpus;
        let (excluded, included): (Vec<usize>, Vec<usize>) =
            (0..corpus.segments.len()).partition(|&segment| {
                let segment = &corpus.segments[segment];
                get_outer_fold_bit(segment.fold) & outer_folds.by_fold != 0
                    || get_outer_fold_bit(segment.author) & outer_folds.by_author != 0
            });
        let outer_holdout = self.hold_out(&excluded);
        let mut postings = JaggedArray::default();
        for word in 0..self.postings.len() {
            postings.push(self.postings.get(word).iter().filter_map(|posting| {
                let count = outer_holdout.get_remaining_count(word as u32, posting);
                (count > 0).then(|| Posting::new(posting.author, count))
            }));
        }
        let create_sample = |segment: usize| {
            let mut holdout = self.hold_out(&corpus.folds[corpus.segments[segment].fold].segments);
            for author in 0..corpus.authors {
                holdout.word_counts[author] -=
                    self.no_holdout.word_counts[author] - outer_holdout.word_counts[author];
                holdout.segment_counts[author] -=
                    self.no_holdout.segment_counts[author] - outer_holdout.segment_counts[author];
            }
            let counts = &self.segment_counts[segment];
            ValidationSample {
                author: corpus.segments[segment].author,
                word_count: counts.unit_count.into(),
                likelihoods: holdout.compute_likelihoods(counts, &postings),
            }
        };
        let max_samples = MAX_VALIDATION_SAMPLES.min(MAX_VALIDATION_LIKELIHOODS / corpus.authors);
        let samples: Vec<_> =
            sample_evenly(included.len(), max_samples).map(|index| create_sample(included[index])).collect();
        tune_oov_log_probabilities(&samples, &outer_holdout.word_counts, self.tunes_per_author)
    }
}
