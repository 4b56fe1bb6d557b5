//! Attributes the n-gram network's preference for one author to words, marks and word pairs, and to tokens.
//!
//! The head is linearized around the text. An n-gram's contribution is the head's slope times the difference between
//! its row vectors for the two authors. The ridge model's contributions are added, times the slope of its score.

use std::sync::Arc;

use hashbrown::HashMap;
use wide::bytemuck::cast;

use super::network::{FAMILY_WIDTH, NgramNetwork, Sample};
use super::ngrams::{FAMILY_COUNT, Family, NO_TOKEN, NgramExtractor, get_family_index};
use super::query::Query;
use super::row_inputs::cast_inputs;
use super::score_features::{SCORE_FEATURE_WIDTH, ScoreFeatures};
use super::signatures::Comparison;
use super::{FeatureExtractor, WordPrior, select_shortlist};
use crate::Error;
use crate::collections::IntMap;
use crate::models::{ExplainRequest, FeatureAttribution};
use crate::simd::dot;
use crate::tokenizer::{TokenId, Vocabulary, to_lower_case};

/// The steps of the finite differences: in a pooled vector, and in the ridge model's score.
const POOLED_STEP: f32 = 0.005;
const SCORE_STEP: f64 = 0.005;

/// The log ratio of one shortlisted author, less that of a competitor.
struct Contrast<'a> {
    network: &'a NgramNetwork,
    sample: Sample,
    pooled: Vec<Vec<f32>>,
    /// Each author's index in the shortlist, with the sign 1 or −1.
    terms: Vec<(usize, f32)>,
}

impl Contrast<'_> {
    fn evaluate(&self) -> f32 {
        let outputs = self.network.compare_authors(&self.sample, &self.pooled);
        self.terms.iter().map(|&(slot, sign)| sign * outputs[slot][0]).sum()
    }

    fn shift_pooled(&mut self, unit: usize, step: f32) {
        let share = step / self.terms.len() as f32;
        self.terms.iter().for_each(|&(slot, sign)| self.pooled[slot][unit] += sign * share);
    }

    /// The slope by each unit of the authors' difference in pooled vectors.
    fn compute_pooled_slopes(&mut self, value: f32) -> Vec<f32> {
        let compute_slope = |unit| {
            self.shift_pooled(unit, POOLED_STEP);
            let slope = (self.evaluate() - value) / POOLED_STEP;
            self.shift_pooled(unit, -POOLED_STEP);
            slope
        };
        (0..FAMILY_COUNT * FAMILY_WIDTH).map(compute_slope).collect()
    }

    /// One for each n-gram of `query`. Without a competitor, the baseline is the mean of the n-gram's family.
    fn compute_contributions(&self, slopes: &[f32], query: &Query, comparisons: &[Comparison]) -> Vec<f32> {
        let (mut contributions, mut family_sizes) = (vec![0.0; query.keys.len()], [0.0; FAMILY_COUNT]);
        query.keys.iter().for_each(|&key| family_sizes[get_family_index(key)] += 1.0);
        for (&(slot, sign), comparison) in self.terms.iter().zip(comparisons) {
            let encoders: Vec<_> = (0..FAMILY_COUNT)
                .map(|family| self.network.create_encoder(&self.sample.pairs[slot], family))
                .collect();
            let indices: Vec<u32> = (0..query.keys.len() as u32).collect();
            comparison.describe_ngrams(&indices, |index, inputs| {
                let family = get_family_index(query.keys[index]);
                let vector: [f32; FAMILY_WIDTH] = cast(encoders[family].encode(&cast_inputs(inputs)));
                let project = |vector: &[f32]| {
                    dot(&slopes[family * FAMILY_WIDTH..][..FAMILY_WIDTH], &vector[..FAMILY_WIDTH])
                };
                let baseline = if self.terms.len() == 1 {
                    project(&self.pooled[slot][family * FAMILY_WIDTH..])
                } else {
                    0.0
                };
                contributions[index] += sign * (project(&vector) - baseline) / family_sizes[family];
            });
        }
        contributions
    }
}

/// Returns each token's share of `contributions`. Those of character n-grams also move to the word that holds them.
fn distribute_to_tokens(
    contributions: &mut [f32],
    query: &Query,
    tokens: &[TokenId],
    extractor: &NgramExtractor,
    vocabulary: &Vocabulary,
) -> Vec<f64> {
    let mut indices = IntMap::with_capacity(query.keys.len());
    query.keys.iter().for_each(|&key| _ = indices.get_or_insert_index(key));
    // A long text is sampled, so an n-gram can occur more often here than in `query`.
    let (mut occurrences, mut counts) = (Vec::new(), vec![0.0; query.keys.len()]);
    extractor.visit_chunks(tokens, true, vocabulary, &mut |chunk| {
        let mut start = 0;
        for (end, occurrence) in &chunk.runs {
            for index in chunk.keys[start..*end].iter().filter_map(|&key| indices.get_index(key)) {
                occurrences.push((occurrence.position, index as u32));
                counts[index] += 1.0;
            }
            start = *end;
        }
    });
    let shares: Vec<f32> =
        contributions.iter().zip(counts).map(|(contribution, count)| contribution / count).collect();
    let mut token_contributions = vec![0.0; tokens.len()];
    for run in occurrences.chunk_by(|a, b| a.0 == b.0) {
        let mut character_sum = 0.0;
        for &(position, index) in run {
            let (share, family) = (shares[index as usize], get_family_index(query.keys[index as usize]));
            token_contributions[position as usize] += f64::from(share);
            // A token's character n-grams come before its own key.
            if family >= Family::CharBigram as usize {
                character_sum += share;
            } else if family <= Family::Mark as usize {
                contributions[index as usize] += character_sum;
            }
        }
    }
    token_contributions
}

/// Whether a reader who compares the text's rate with the two authors' would expect the sign of `contribution`.
fn agrees_with_rates(contribution: f32, count: f32, expected_counts: &[f32]) -> bool {
    let &[author, competitor] = expected_counts else { return true };
    contribution * (author - competitor) * (count - author.midpoint(competitor)) > 0.0
}

impl FeatureExtractor<'_> {
    /// The contrast's slope by the difference of its authors' scores. It replaces the contrast's score features.
    fn compute_score_slope(&self, contrast: &mut Contrast, value: f32) -> f64 {
        let mut shifted = self.inputs.scores.clone();
        for &(slot, sign) in &contrast.terms {
            shifted.primary.values[contrast.sample.pairs[slot].author] +=
                f64::from(sign) * SCORE_STEP / contrast.terms.len() as f64;
        }
        let scores = ScoreFeatures::new(&shifted, Arc::clone(&self.scores.summary), self.scores.case);
        for pair in &mut contrast.sample.pairs {
            pair.features[..SCORE_FEATURE_WIDTH].copy_from_slice(&scores.describe_author(pair.author));
        }
        (f64::from(contrast.evaluate() - value) / SCORE_STEP).max(0.0)
    }

    /// `ridge` answers the same `request`. The contributions are in natural log likelihood ratio.
    pub fn explain_ratio(
        &self,
        request: &ExplainRequest,
        ridge: FeatureAttribution,
    ) -> Result<FeatureAttribution, Error> {
        let (query, index) = self.create_query(WordPrior::get_stored())?;
        let (mut shortlist, mut terms, mut comparisons) =
            (select_shortlist(&self.scores), Vec::new(), Vec::new());
        for (author, sign) in [request.author].into_iter().chain(request.competitor).zip([1.0, -1.0]) {
            let slot = shortlist.iter().position(|&other| other == author).unwrap_or(shortlist.len());
            shortlist.extend((slot == shortlist.len()).then_some(author));
            terms.push((slot, sign));
            comparisons.push(Comparison::new(&query, author, &index));
        }
        let (network, sample) = (NgramNetwork::get_stored(), self.compare_ngrams(&shortlist, &query, &index));
        let pooled = sample.pairs.iter().map(|pair| network.pool_rows(pair)).collect();
        let mut contrast = Contrast { network, sample, pooled, terms };
        let value = contrast.evaluate();
        let slopes = contrast.compute_pooled_slopes(value);
        let mut contributions = contrast.compute_contributions(&slopes, &query, &comparisons);
        let score_slope = self.compute_score_slope(&mut contrast, value);
        let mut token_contributions = distribute_to_tokens(
            &mut contributions,
            &query,
            request.tokens,
            &index.index.extractor,
            self.vocabulary,
        );
        token_contributions.truncate(ridge.token_contributions.len());
        token_contributions
            .iter_mut()
            .zip(ridge.token_contributions)
            .for_each(|(sum, value)| *sum += score_slope * value);

        let (mut names, mut weights): (Vec<String>, Vec<f64>) =
            ridge.features.into_iter().map(|(name, weight)| (name, score_slope * weight)).unzip();
        let mut name_indices: HashMap<String, usize> = names.iter().cloned().zip(0..).collect();
        let format_token =
            |token: TokenId| to_lower_case(self.vocabulary.form(token), self.scores.case.corpus.language);
        for (ngram, (&key, &contribution)) in query.keys.iter().zip(&contributions).enumerate() {
            let token_count = match get_family_index(key) {
                family if family <= Family::Mark as usize => 1,
                family if family == Family::WordBigram as usize => 2,
                _ => continue,
            };
            let get_expected_count =
                |comparison: &Comparison| comparison.usages[ngram].moments.to_array()[1] * query.token_count;
            let expected_counts: Vec<f32> = comparisons.iter().map(get_expected_count).collect();
            let tokens = &query.tokens[ngram][2 - token_count..];
            if !tokens.contains(&NO_TOKEN)
                && agrees_with_rates(contribution, query.ngrams[ngram].get_count(), &expected_counts)
            {
                let name = tokens.iter().copied().map(format_token).collect::<Vec<_>>().join(" ");
                let position = *name_indices.entry(name).or_insert_with_key(|name| {
                    names.push(name.clone());
                    weights.push(0.0);
                    names.len() - 1
                });
                weights[position] += f64::from(contribution);
            }
        }
        Ok(FeatureAttribution::new(&weights, &|position| names[position].clone(), token_contributions))
    }
}
