//! Attributes a score difference to words, punctuation and bigrams, and to tokens.
//!
//! The model is linear in the features. A term's contribution is its slope times the distance of the sample's value
//! from the midpoint of the two authors' centroids. The slope of a word includes those of its character n-grams.

use super::feature_keys::Bigrams;
use super::feature_space::{FeatureSpace, UNKNOWN_FEATURE};
use super::holdout::HoldoutModel;
use super::layout::split_passages;
use super::occurrences::WILDCARD;
use super::vectorizer::{FeatureVector, VectorizerScratch};
use crate::collections::IntMap;
use crate::models::{ExplainRequest, FeatureAttribution};
use crate::simd::{add_scaled, dot};
use crate::tokenizer::{TokenId, Vocabulary, to_lower_case};

/// A unit of text that an explanation can name.
#[derive(Clone, Copy)]
enum Term {
    Word(TokenId),
    /// A token of `None` is the wildcard. `features` is padded with [`UNKNOWN_FEATURE`].
    Bigram {
        tokens: [Option<TokenId>; 2],
        features: [u32; 3],
    },
}

impl Term {
    /// The feature that counts this term, followed by the others that each occurrence increments.
    fn get_features<'a>(&'a self, space: &'a FeatureSpace) -> &'a [u32] {
        match self {
            Self::Word(token) => space.get_unigram_features(*token),
            Self::Bigram { features, .. } => features,
        }
    }
}

/// The distinct words and bigrams of `tokens`, and the frequent words, whose absence is evidence too.
fn collect_terms(space: &FeatureSpace, tokens: &[TokenId]) -> Vec<Term> {
    let (mut terms, mut term_indices) = (Vec::new(), IntMap::<u32>::default());
    let mut insert_term = |term: Term| {
        let feature = term.get_features(space).first().copied().unwrap_or(UNKNOWN_FEATURE);
        if feature != UNKNOWN_FEATURE && term_indices.get_or_insert_index(feature) == terms.len() {
            terms.push(term);
        }
    };
    tokens.iter().chain(&space.frequent_tokens).for_each(|&token| insert_term(Term::Word(token)));
    let mut bigrams = Bigrams::default();
    space.extract_bigram_features(tokens, &mut bigrams);
    let pad_features = |feature: u32| [feature, UNKNOWN_FEATURE, UNKNOWN_FEATURE];
    for (range, all_features @ [word_feature, masked_feature, _]) in bigrams.iter() {
        let (first, second) = (tokens[range.start], tokens[range.end - 1]);
        let (first_keys, second_keys) = (space.token_keys[first as usize], space.token_keys[second as usize]);
        // With neither token masked, the three families count the same thing.
        let is_unmasked = first_keys.is_unmasked() && second_keys.is_unmasked();
        let features = if is_unmasked { all_features } else { pad_features(word_feature) };
        insert_term(Term::Bigram { tokens: [Some(first), Some(second)], features });
        if first_keys.is_unmasked() && second_keys.is_other_word() {
            insert_term(Term::Bigram { tokens: [Some(first), None], features: pad_features(masked_feature) });
        } else if first_keys.is_other_word() && second_keys.is_unmasked() {
            insert_term(Term::Bigram {
                tokens: [None, Some(second)],
                features: pad_features(masked_feature),
            });
        }
    }
    terms
}

/// One feature's part in a [`Contrast`].
#[derive(Clone, Copy)]
struct FeatureProjection {
    /// Its coefficient in the score difference.
    slope: f32,
    /// Its values in the two centroids.
    author_mean: f32,
    competitor_mean: f32,
}

/// An author's score less a competitor's. With no competitor, it is the author's score, and the competitor's
/// centroid is the mean of all other authors' centroids.
struct Contrast<'a> {
    holdout_model: HoldoutModel<'a>,
    author: usize,
    competitor: Option<usize>,
    /// Each row's coefficient in each field of [`FeatureProjection`].
    row_coefficients: [Vec<f32>; 3],
    /// Maps feature ids to indices into `cached_projections`.
    cache_indices: IntMap<u32>,
    cached_projections: Vec<FeatureProjection>,
}

impl<'a> Contrast<'a> {
    fn new(holdout_model: HoldoutModel<'a>, author: usize, competitor: Option<usize>) -> Self {
        let HoldoutModel { model, downdate, centroid_weights, .. } = &holdout_model;
        let mut dual = model.ridge.compute_dual_coefficients(author, downdate);
        if let Some(competitor) = competitor {
            add_scaled(&mut dual, &[(&model.ridge.compute_dual_coefficients(competitor, downdate), -1.0)]);
        }
        // Σ αᵢ (xᵢ − μ) / s, written as a combination of the uncentred rows.
        let (dual_sum, variance) = (dual.iter().sum::<f32>(), model.centerer.variance);
        let mut slope = vec![0.0; dual.len()];
        add_scaled(
            &mut slope,
            &[(&dual, 1.0 / variance), (&model.centerer.sample_weights, -dual_sum / variance)],
        );
        let average_centroids = |authors: &[usize]| {
            let mut weights = vec![0.0; dual.len()];
            for rows in authors.iter().map(|&author| model.layout.rows_by_author[author].clone()) {
                add_scaled(
                    &mut weights[rows.clone()],
                    &[(&centroid_weights[rows], 1.0 / authors.len() as f32)],
                );
            }
            weights
        };
        let competitors = match competitor {
            Some(competitor) => vec![competitor],
            None => (0..model.corpus.authors).filter(|&other| other != author).collect(),
        };
        Self {
            row_coefficients: [slope, average_centroids(&[author]), average_centroids(&competitors)],
            holdout_model,
            author,
            competitor,
            cache_indices: IntMap::default(),
            cached_projections: Vec::new(),
        }
    }

    fn project_feature(&mut self, feature: u32) -> FeatureProjection {
        let (model, author) = (self.holdout_model.model, self.author);
        if let Some(competitor) = self.competitor
            && let Some(coefficients) = self.holdout_model.get_primal_coefficients(feature as usize)
        {
            let (slopes, means) = coefficients.split_at(model.corpus.authors);
            return FeatureProjection {
                slope: slopes[author] - slopes[competitor],
                author_mean: means[author],
                competitor_mean: means[competitor],
            };
        }
        let index = self.cache_indices.get_or_insert_index(feature);
        if index == self.cached_projections.len() {
            let [slope, author_mean, competitor_mean] =
                model.design_matrix.project_column(feature, &self.row_coefficients);
            self.cached_projections.push(FeatureProjection { slope, author_mean, competitor_mean });
        }
        self.cached_projections[index]
    }

    /// A bigram's contribution goes to its first token. The contributions sum to the score difference, less the part
    /// that the kernel's constant term gives.
    fn compute_token_contributions(
        &mut self,
        tokens: &[TokenId],
        scratch: &mut VectorizerScratch,
    ) -> Vec<f64> {
        let model = self.holdout_model.model;
        let (vectorizer, space) = (&model.vectorizer, &model.vectorizer.space);
        let baseline: f32 = model
            .centerer
            .mean_products
            .iter()
            .map(|products| dot(&self.row_coefficients[0], products))
            .sum();
        let (mut contributions, mut bigrams) = (vec![0.0; tokens.len()], Bigrams::default());
        let mut per_occurrence = vec![0.0; space.get_feature_count()];
        for range in split_passages(tokens.len(), usize::MAX) {
            let (passage, contributions) = (&tokens[range.clone()], &mut contributions[range]);
            for (feature, value) in vectorizer.compute_values_per_occurrence(passage, scratch) {
                per_occurrence[feature as usize] = self.project_feature(feature).slope * value;
            }
            let sum_features = |features: &[u32]| {
                features.iter().map(|&feature| per_occurrence[feature as usize]).sum::<f32>()
            };
            for (contribution, &token) in contributions.iter_mut().zip(passage) {
                *contribution = f64::from(
                    (sum_features(space.get_unigram_features(token)) - baseline) / tokens.len() as f32,
                );
            }
            space.extract_bigram_features(passage, &mut bigrams);
            for (range, features) in bigrams.iter() {
                contributions[range.start] += f64::from(sum_features(&features) / tokens.len() as f32);
            }
        }
        contributions
    }
}

/// Returns a function from a feature id to its value in the vector.
fn create_value_lookup([masked, unmasked]: FeatureVector) -> impl Fn(u32) -> f32 {
    let dense = [masked.dense, unmasked.dense].concat();
    let mut sparse = IntMap::with_capacity(unmasked.sparse.len());
    masked
        .sparse
        .iter()
        .chain(&unmasked.sparse)
        .for_each(|&(feature, value)| sparse.add(feature, value.to_bits()));
    move |feature| dense.get(feature as usize).copied().unwrap_or_else(|| f32::from_bits(sparse.get(feature)))
}

pub(super) fn explain_score(
    holdout_model: HoldoutModel,
    request: &ExplainRequest,
    vocabulary: &Vocabulary,
    scratch: &mut VectorizerScratch,
) -> FeatureAttribution {
    let model = holdout_model.model;
    let (vectorizer, space) = (&model.vectorizer, &model.vectorizer.space);
    let mut contrast = Contrast::new(holdout_model, request.author, request.competitor);
    let get_value = create_value_lookup(vectorizer.transform(request.tokens, usize::MAX, scratch));
    let terms = collect_terms(space, request.tokens);
    let compute_contribution = |term: &Term| {
        let features = term.get_features(space);
        let (main_feature, mut slope) = (features[0], 0.0);
        for &feature in features.iter().filter(|&&feature| feature != UNKNOWN_FEATURE) {
            slope += contrast.project_feature(feature).slope * vectorizer.get_scale(feature)
                / vectorizer.get_scale(main_feature);
        }
        let FeatureProjection { author_mean, competitor_mean, .. } = contrast.project_feature(main_feature);
        // A suppressor, whose slope opposes the difference between the authors' rates, would mislead, and is omitted.
        if slope * (author_mean - competitor_mean) > 0.0 {
            f64::from(slope * (get_value(main_feature) - (author_mean + competitor_mean) / 2.0))
        } else {
            0.0
        }
    };
    let contributions: Vec<f64> = terms.iter().map(compute_contribution).collect();
    let format_token = |token: Option<TokenId>| {
        token.map_or(WILDCARD.into(), |token| to_lower_case(vocabulary.form(token), model.corpus.language))
    };
    let get_name = |index: usize| match terms[index] {
        Term::Word(token) => format_token(Some(token)),
        Term::Bigram { tokens, .. } => tokens.map(format_token).join(" "),
    };
    let token_contributions = if request.include_tokens {
        contrast.compute_token_contributions(request.tokens, scratch)
    } else {
        Vec::new()
    };
    FeatureAttribution::new(&contributions, &get_name, token_contributions)
}
