//! The impostors method (Koppel and Winter 2014), with the defaults of `imposters()` in R stylo.
//!
//! Each of 100 iterations draws half of the features, and compares the sample with every text by Burrows's Delta on
//! them. An author wins the iteration if their nearest text is nearer than every text in a random half of the other
//! authors' n texts. If k of those n are at least as near, that has the probability C(n − k, m) / C(n, m), with
//! m = ⌈n / 2⌉. The score is the mean of this probability over the iterations, and the distance is 1 − score.
//!
//! Unlike stylo, it computes that probability instead of sampling the impostors, takes z-scores over all the texts, and
//! adds one iteration that is won by the fraction 1 / (1 + Delta), which ranks the authors who win no other.

#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{
    AuthorScores, ExplainRequest, Explainer, FeatureAttribution, FitContext, FrequencyModel, HoldoutScorer,
    PairwiseMetric, ScoreRequest, Scorer, Scratch,
};
use crate::numeric::mix_hash;
use crate::settings::{Comparison, Method, ModelSettings};
use crate::sorting::select_nth_largest;
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress};

/// Each subset serves two iterations, as its complement is a random half too.
const SUBSET_COUNT: usize = 50;
const ITERATION_COUNT: usize = 2 * SUBSET_COUNT;
const SEED: u64 = 2014;
/// Only an author with one of this many nearest texts can win an iteration. Another's probability is below 2⁻²⁰.
const SHORTLIST_LENGTH: usize = 20;
/// The number of texts whose distances are summed together, in SIMD registers.
const BLOCK_SIZE: usize = 16;

pub(crate) struct ImpostorsModel {
    /// Delta against each author's nearest text.
    delta: FrequencyModel,
    author_count: usize,
    /// The feature indices of each subset.
    subsets: Vec<Vec<u32>>,
}

/// Selection sampling (Knuth's algorithm S) of half of `0..feature_count`.
fn sample_features(subset: usize, feature_count: usize) -> Vec<u32> {
    let mut features = Vec::with_capacity(feature_count / 2);
    for feature in 0..feature_count {
        let random = mix_hash(mix_hash(mix_hash(SEED, subset as u64), feature as u64), SEED);
        if random % ((feature_count - feature) as u64) < (feature_count / 2 - features.len()) as u64 {
            features.push(feature as u32);
        }
    }
    features
}

/// The probability that a random half of `impostor_count` texts has none of `nearer_count` given ones. It is one half
/// if a hold-out leaves no impostor.
fn compute_win_probability(impostor_count: usize, nearer_count: usize) -> f64 {
    if impostor_count == 0 {
        return 0.5;
    }
    let undrawn_count = impostor_count / 2;
    (0..nearer_count)
        .map(|index| undrawn_count.saturating_sub(index) as f64 / (impostor_count - index) as f64)
        .product()
}

/// The sum of the rows `features` of `block`.
#[inline(never)]
fn sum_rows(block: &[[f32; BLOCK_SIZE]], features: &[u32]) -> [f32; BLOCK_SIZE] {
    features.iter().fold([0.0; BLOCK_SIZE], |sums, &feature| {
        let row = &block[feature as usize];
        std::array::from_fn(|lane| sums[lane] + row[lane])
    })
}

/// Adds each author's probability of winning one iteration to `wins`. `distances` and `authors` are by text.
#[inline(never)]
fn add_wins(distances: &[f32], authors: &[usize], text_counts: &[usize], wins: &mut [f64]) {
    // The bits of non-negative floats are ordered as their values are.
    let get_key = |distance: &f32| u64::from(!distance.to_bits());
    let min_key = select_nth_largest(distances.iter().map(get_key).collect(), SHORTLIST_LENGTH);
    let shortlist: Vec<(usize, f32)> = (authors.iter().copied().zip(distances.iter().copied()))
        .filter(|(_, distance)| get_key(distance) >= min_key)
        .collect();
    for texts in shortlist.chunk_by(|a, b| a.0 == b.0) {
        let (author, nearest) = (texts[0].0, texts.iter().map(|text| text.1).fold(f32::MAX, f32::min));
        let nearer_count = shortlist.iter().filter(|text| text.0 != author && text.1 <= nearest).count();
        wins[author] += compute_win_probability(authors.len() - text_counts[author], nearer_count);
    }
}

impl ImpostorsModel {
    pub fn fit(context: FitContext) -> Result<Self, Error> {
        if let ([author], 1) = (&context.corpus.candidates[..], context.corpus.authors) {
            return Err(Error::NoImpostors { author: author.clone() });
        }
        let settings = &ModelSettings {
            method: Method::Delta,
            comparison: Comparison::NearestText,
            ..context.settings.clone()
        };
        let delta = FrequencyModel::fit(FitContext { settings, ..context })?;
        let subsets = (0..SUBSET_COUNT).map(|subset| sample_features(subset, delta.count_used_features()));
        Ok(Self { subsets: subsets.collect(), author_count: context.corpus.authors, delta })
    }

    fn score_request(&self, request: &ScoreRequest, scratch: &mut Scratch) -> AuthorScores {
        let mut block = vec![[0.0; BLOCK_SIZE]; self.delta.count_used_features()];
        let (mut authors, mut totals) = (Vec::new(), Vec::new());
        let mut distances = vec![Vec::<f32>::new(); ITERATION_COUNT];
        let mut add_block = |block: &[[f32; BLOCK_SIZE]], totals: &[f64]| {
            for (subset, [inside, outside]) in self.subsets.iter().zip(distances.as_chunks_mut().0) {
                for (sum, &total) in sum_rows(block, subset).into_iter().zip(totals) {
                    inside.push(sum);
                    outside.push((total as f32 - sum).abs());
                }
            }
        };
        self.delta.visit_terms(request, scratch, &mut |author, distance, terms| {
            let lane = authors.len() % BLOCK_SIZE;
            block.iter_mut().zip(terms).for_each(|(row, &term)| row[lane] = term as f32);
            authors.push(author);
            totals.push(distance);
            if lane + 1 == BLOCK_SIZE {
                add_block(&block, &totals[totals.len() - BLOCK_SIZE..]);
            }
        });
        add_block(&block, totals.as_chunks::<BLOCK_SIZE>().1);

        let (mut text_counts, mut wins) = (vec![0; self.author_count], vec![0.0_f64; self.author_count]);
        for (&author, total) in authors.iter().zip(&totals) {
            text_counts[author] += 1;
            wins[author] = wins[author].max(1.0 / (1.0 + total));
        }
        distances.iter().for_each(|distances| add_wins(distances, &authors, &text_counts, &mut wins));
        let to_distance = |(wins, &text_count): (&f64, &usize)| {
            if text_count > 0 { 1.0 - wins / (ITERATION_COUNT + 1) as f64 } else { f64::INFINITY }
        };
        AuthorScores::from_distances(wins.iter().zip(&text_counts).map(to_distance).collect())
    }
}

impl Scorer for ImpostorsModel {
    fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.delta.extend_vocabulary(vocabulary);
    }

    fn score(&self, tokens: &[TokenId], scratch: &mut Scratch) -> AuthorScores {
        self.score_request(&ScoreRequest { tokens, held_out: &[], source_segments: &[] }, scratch)
    }
}

impl HoldoutScorer for ImpostorsModel {
    fn score_batch(
        &self,
        requests: &[ScoreRequest],
        scratch: &mut Scratch,
    ) -> Result<Vec<AuthorScores>, Error> {
        Ok(requests.iter().map(|request| self.score_request(request, scratch)).collect())
    }
}

/// The contributions are those of Delta on all the features, which is the sum of each pair of iterations.
impl Explainer for ImpostorsModel {
    fn explain_score(
        &self,
        request: &ExplainRequest,
        vocabulary: &Vocabulary,
        scratch: &mut Scratch,
    ) -> Result<FeatureAttribution, Error> {
        self.delta.explain_score(request, vocabulary, scratch)
    }

    fn find_occurrences(
        &self,
        features: &[String],
        tokens: &[TokenId],
        visit: &mut dyn FnMut(usize, Range<usize>),
    ) {
        self.delta.find_occurrences(features, tokens, visit);
    }
}

/// The method defines no distance between two texts, so this is Delta.
impl PairwiseMetric for ImpostorsModel {
    fn compute_pairwise_distances(
        &self,
        samples: &[&[TokenId]],
        progress: &Progress,
        scratch: &mut Scratch,
    ) -> Result<Vec<Vec<f64>>, Error> {
        self.delta.compute_pairwise_distances(samples, progress, scratch)
    }
}
