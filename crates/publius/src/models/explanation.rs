//! The input and output of [`Explainer::explain_score`](super::Explainer::explain_score).

use crate::sorting::{select_nth_largest, sort_by};
use crate::tokenizer::TokenId;

const MAX_EXPLAINED_FEATURES: usize = 30;

#[derive(Clone, Copy)]
pub(crate) struct ExplainRequest<'a> {
    pub tokens: &'a [TokenId],
    /// The segments to exclude from the model, in ascending order. `author` and `competitor` must each keep one.
    pub held_out: &'a [usize],
    pub author: usize,
    /// With `None`, the score of `author` alone is explained.
    pub competitor: Option<usize>,
    /// Whether to compute [`FeatureAttribution::token_contributions`], which takes another pass over `tokens`.
    pub include_tokens: bool,
}

/// Contributions to a score difference. A positive one favours the request's `author`, a negative one its `competitor`.
pub(crate) struct FeatureAttribution {
    /// Feature names with their non-zero contributions, in descending order of magnitude.
    pub features: Vec<(String, f64)>,
    /// One per token, or none unless [`ExplainRequest::include_tokens`] is set.
    pub token_contributions: Vec<f64>,
}

impl FeatureAttribution {
    /// Keeps the [`MAX_EXPLAINED_FEATURES`] largest of `contributions`. `get_name` is called for those and their ties.
    pub fn new(
        contributions: &[f64],
        get_name: &dyn Fn(usize) -> String,
        token_contributions: Vec<f64>,
    ) -> Self {
        // The bits of non-negative floats are ordered as their values are.
        let get_magnitude = |contribution: &f64| contribution.abs().to_bits();
        let magnitudes = contributions.iter().map(get_magnitude).collect();
        let min_magnitude = select_nth_largest(magnitudes, MAX_EXPLAINED_FEATURES).max(1);
        let mut features: Vec<(String, f64)> = (contributions.iter().enumerate())
            .filter(|(_, contribution)| get_magnitude(contribution) >= min_magnitude)
            .map(|(index, &contribution)| (get_name(index), contribution))
            .collect();
        sort_by(&mut features, |a, b| b.1.abs().total_cmp(&a.1.abs()).then_with(|| a.0.cmp(&b.0)));
        features.truncate(MAX_EXPLAINED_FEATURES);
        Self { features, token_contributions }
    }
}
