//! Turns a text into a feature vector.
//!
//! A feature with training rate r (occurrences per token) that occurs c times in a passage of N tokens has the value
//!
//! ```text
//! c (1 + k) / (c + k) × family weight × √(r₀ / (r + r₀)),   k = TF_SATURATION_K + r N,   r₀ = RATE_SMOOTHING
//! ```
//!
//! The first factor is BM25's term-frequency saturation: repeats beyond the expected count mostly reflect the topic.
//! A text's vector is the sum over its passages divided by its token count, so it does not depend on length.

use super::PerGroup;
use super::feature_keys::{Bigrams, FeatureFamily};
use super::feature_space::{Feature, FeatureSpace};
use super::layout::split_passages;
use crate::collections::SparseCounter;
use crate::tokenizer::TokenId;

/// Features with a rate well below this all get the same scale.
pub(super) const RATE_SMOOTHING: f32 = 0.0005;
const TF_SATURATION_K: f32 = 0.3;

/// A vector's values in one feature group.
pub(super) struct GroupVector {
    /// The value of each dense feature of the group.
    pub dense: Vec<f32>,
    /// `(feature id, value)` for each sparse feature that occurs, in order of first occurrence.
    pub sparse: Vec<(u32, f32)>,
}

pub(super) type FeatureVector = PerGroup<GroupVector>;

fn get_family_weight(family: FeatureFamily) -> f32 {
    match family {
        FeatureFamily::Word => 1.1,
        FeatureFamily::CharFourGram => 0.8,
        FeatureFamily::CharBigram => 0.5,
        FeatureFamily::WordBigram => 0.65,
        FeatureFamily::MaskedBigram | FeatureFamily::SuffixBigram => 1.0,
    }
}

#[inline(always)]
fn saturate_count(count: f32, rate: f32, token_count: f32) -> f32 {
    let k = TF_SATURATION_K + rate * token_count;
    count * (1.0 + k) / (count + k)
}

struct FeatureScaling {
    /// Occurrences per token in the training passages.
    rate: f32,
    /// The factor on the saturated count.
    scale: f32,
}

/// One feature's counters, adjacent so that they cost one cache miss. Both are 0 between calls.
#[derive(Clone, Default)]
struct Accumulator {
    passage_count: u32,
    /// The sum of saturated counts over the text's passages so far.
    text_sum: f32,
}

#[derive(Default)]
pub(crate) struct VectorizerScratch {
    /// By feature id.
    accumulators: Vec<Accumulator>,
    token_counter: SparseCounter,
    bigrams: Bigrams,
    /// The distinct features of the passage, and the distinct sparse features of the text. Each buffer is one longer
    /// than `accumulators`, because the next entry is written before it is known to be new.
    passage_features: Vec<u32>,
    text_features: Vec<u32>,
}

#[derive(Clone, Copy)]
struct PassageSize {
    distinct_features: usize,
    counted_tokens: usize,
}

/// Adds `count` to each of `features`, appends the new ones to `distinct[..distinct_count]` and returns the new
/// length. It is branchless, because whether a feature is new is unpredictable.
#[inline(always)]
fn add_counts(
    accumulators: &mut [Accumulator],
    distinct: &mut [u32],
    mut distinct_count: usize,
    features: &[u32],
    count: u32,
) -> usize {
    for &feature in features {
        let accumulator = &mut accumulators[feature as usize];
        distinct[distinct_count] = feature;
        distinct_count += usize::from(accumulator.passage_count == 0);
        accumulator.passage_count += count;
    }
    distinct_count
}

impl VectorizerScratch {
    fn reserve_for(&mut self, space: &FeatureSpace) {
        let feature_count = space.get_feature_count();
        if self.accumulators.len() < feature_count {
            self.accumulators = vec![Accumulator::default(); feature_count];
            self.passage_features = vec![0; feature_count + 1];
            self.text_features = vec![0; feature_count + 1];
        }
        self.token_counter.reserve_keys(space.token_keys.len());
    }

    /// Fills `passage_features` and their `passage_count`, which the caller must reset.
    #[inline(never)]
    fn count_passage(&mut self, space: &FeatureSpace, passage: &[TokenId]) -> PassageSize {
        space.extract_bigram_features(passage, &mut self.bigrams);
        self.token_counter.increment_all(passage);
        // Prefetches each token's row of unigram features.
        let get_first_feature =
            |&token: &TokenId| space.get_unigram_features(token).first().copied().unwrap_or(0);
        std::hint::black_box(passage.iter().map(get_first_feature).fold(0, |bits, feature| bits | feature));
        let (accumulators, distinct) = (&mut self.accumulators[..], &mut self.passage_features[..]);
        let mut distinct_count = 0;
        self.token_counter.drain(|token, count| {
            distinct_count =
                add_counts(accumulators, distinct, distinct_count, space.get_unigram_features(token), count);
        });
        for features in &self.bigrams.by_family {
            distinct_count = add_counts(accumulators, distinct, distinct_count, features, 1);
        }
        PassageSize { distinct_features: distinct_count, counted_tokens: self.bigrams.positions.len() }
    }

    /// Moves each `passage_count` into `text_sum`, appends the new sparse features to
    /// `text_features[..sparse_count]` and returns the new length.
    #[inline(never)]
    fn accumulate_passage(
        &mut self,
        vectorizer: &Vectorizer,
        size: PassageSize,
        mut sparse_count: usize,
    ) -> usize {
        let (accumulators, text_features) = (&mut self.accumulators[..], &mut self.text_features[..]);
        let (scalings, token_count) = (&vectorizer.scalings[..], size.counted_tokens as f32);
        let first_sparse = vectorizer.space.get_dense_count() as u32;
        for &feature in &self.passage_features[..size.distinct_features] {
            let accumulator = &mut accumulators[feature as usize];
            text_features[sparse_count] = feature;
            sparse_count += usize::from((accumulator.text_sum.to_bits() == 0) & (feature >= first_sparse));
            // The conversion from a signed integer is a single instruction.
            let count = std::mem::take(&mut accumulator.passage_count) as i32;
            // A count of 1 saturates to 1 at any rate, and the first feature's is in the cache.
            let rate = scalings[std::hint::select_unpredictable(count > 1, feature as usize, 0)].rate;
            accumulator.text_sum += saturate_count(count as f32, rate, token_count);
        }
        sparse_count
    }
}

pub(super) struct Vectorizer {
    pub space: FeatureSpace,
    /// By feature id.
    scalings: Vec<FeatureScaling>,
}

impl Vectorizer {
    /// `token_count` is the length of the passages in which `features` were counted.
    pub fn new(space: FeatureSpace, features: &[Feature], token_count: usize) -> Self {
        let compute_scaling = |feature: &Feature| {
            let rate = feature.count as f32 / token_count as f32;
            let scale = get_family_weight(feature.family) * (RATE_SMOOTHING / (rate + RATE_SMOOTHING)).sqrt();
            FeatureScaling { rate, scale: if rate > 0.0 { scale } else { 0.0 } }
        };
        Self { space, scalings: features.iter().map(compute_scaling).collect() }
    }

    /// The number of leading dense features in each group whose rate is at least [`RATE_SMOOTHING`].
    pub fn count_frequent_features(&self) -> PerGroup<usize> {
        self.space.dense.clone().map(|ids| {
            self.scalings[ids]
                .iter()
                .rposition(|scaling| scaling.rate >= RATE_SMOOTHING)
                .map_or(0, |last| last + 1)
        })
    }

    /// The value of a single occurrence of `feature` in a passage.
    pub fn get_scale(&self, feature: u32) -> f32 {
        self.scalings[feature as usize].scale
    }

    /// Returns each feature of `passage` with its value divided by its count.
    pub fn compute_values_per_occurrence(
        &self,
        passage: &[TokenId],
        scratch: &mut VectorizerScratch,
    ) -> Vec<(u32, f32)> {
        scratch.reserve_for(&self.space);
        let size = scratch.count_passage(&self.space, passage);
        let take_value = |&feature: &u32| {
            let FeatureScaling { rate, scale } = self.scalings[feature as usize];
            let count = std::mem::take(&mut scratch.accumulators[feature as usize].passage_count) as f32;
            (feature, scale * saturate_count(count, rate, size.counted_tokens as f32) / count)
        };
        scratch.passage_features[..size.distinct_features].iter().map(take_value).collect()
    }

    /// The vector of a text, from at most `max_passages` of its passages.
    pub fn transform(
        &self,
        tokens: &[TokenId],
        max_passages: usize,
        scratch: &mut VectorizerScratch,
    ) -> FeatureVector {
        let passages: Vec<&[TokenId]> =
            split_passages(tokens.len(), max_passages).into_iter().map(|range| &tokens[range]).collect();
        self.transform_passages(&passages, scratch)
    }

    pub fn transform_passages(
        &self,
        passages: &[&[TokenId]],
        scratch: &mut VectorizerScratch,
    ) -> FeatureVector {
        scratch.reserve_for(&self.space);
        let (mut sparse_count, mut token_count) = (0, 0);
        for passage in passages {
            let size = scratch.count_passage(&self.space, passage);
            sparse_count = scratch.accumulate_passage(self, size, sparse_count);
            token_count += size.counted_tokens;
        }
        let (accumulators, inverse_length) = (&mut scratch.accumulators[..], 1.0 / token_count.max(1) as f32);
        let mut vector = self.space.dense.clone().map(|ids| {
            let mut dense = vec![0.0; ids.len()];
            let (accumulators, scalings) = (&mut accumulators[ids.clone()], &self.scalings[ids]);
            for index in 0..dense.len() {
                dense[index] = std::mem::take(&mut accumulators[index].text_sum)
                    * scalings[index].scale
                    * inverse_length;
            }
            GroupVector { dense, sparse: Vec::with_capacity(sparse_count) }
        });
        for &feature in &scratch.text_features[..sparse_count] {
            let sum = std::mem::take(&mut accumulators[feature as usize].text_sum);
            let value = sum * self.scalings[feature as usize].scale * inverse_length;
            vector[usize::from(feature as usize >= self.space.sparse[1].start)].sparse.push((feature, value));
        }
        vector
    }
}
