//! The `recommended` method: one-vs-rest kernel ridge regression (Saunders, Gammerman and Vovk 1998) on hashed
//! n-grams of passages.
//!
//! With training vectors xᵢ (the rows), sample weights wᵢ that give each author the same total, μ = Σ wᵢxᵢ and
//! s = Σ wᵢ‖xᵢ − μ‖²:
//!
//! ```text
//! k(x, x′) = (x − μ)·(x′ − μ) / s + 1
//! A        = K + diag(λ / (n wᵢ)) + Σₐ pₐ 1ₐ1ₐᵀ
//! score(x) = k(x, X) A⁻¹ Y
//! ```
//!
//! Y is one-hot by author, 1ₐ is its column a, and pₐ comes from [`equalizer`]. A score is near 1 for a training
//! text's own author and near 0 for the others. The reported distance is exp(−score).
//!
//! | Stage | Module |
//! |---|---|
//! | Segments to passages and rows | [`layout`] |
//! | Tokens to feature ids | [`feature_keys`], [`feature_space`] |
//! | Counts to vectors | [`vectorizer`] |
//! | Dot products with the rows | [`design_matrix`] |
//! | Kernel | [`centering`], [`equalizer`] |
//! | Solution, and its downdate | [`ridge`], [`holdout`] |
//!
//! The auxiliary scores are, in order: the part of the score that comes from the topic-masked features; the dot
//! product with each author's centroid, divided by s; and the scores of `kld` on the most frequent words.
//!
//! # Limits
//!
//! - With one author there is nothing to regress on, and the `kld` scores are the primary ones.
//! - Hold-out removes rows from A exactly. The feature set, the feature rates, μ, s and the other authors' pₐ still
//!   include the held-out segments.
//! - Large corpora and long samples are subsampled: see [`layout`] and [`MAX_SAMPLE_PASSAGES`].

mod centering;
mod design_matrix;
mod distances;
mod equalizer;
mod explanation;
mod feature_keys;
mod feature_space;
mod fitting;
mod holdout;
mod inversion;
mod layout;
mod occurrences;
mod ridge;
mod scoring;
#[cfg(test)]
mod tests;
mod vectorizer;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use centering::KernelCenterer;
use design_matrix::DesignMatrix;
use equalizer::ClassVarianceEqualizer;
use holdout::HoldoutModel;
use layout::RowLayout;
use ridge::RidgeSolution;
use vectorizer::Vectorizer;
pub(super) use vectorizer::VectorizerScratch;

use super::{
    AuthorScores, ExplainRequest, Explainer, FeatureAttribution, FrequencyModel, HoldoutScorer,
    PairwiseMetric, ScoreRequest, Scorer, Scratch, group_by_held_out,
};
use crate::corpus::Corpus;
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress};

/// A longer sample is represented by this many evenly spaced passages.
const MAX_SAMPLE_PASSAGES: usize = 60;

/// The features form two groups, whose dot products are kept apart: index 0 is the topic-masked families, and
/// index 1 is the others.
const GROUP_COUNT: usize = 2;

/// One value per feature group.
type PerGroup<T> = [T; GROUP_COUNT];

pub(crate) struct KernelRidgeModel {
    corpus: Arc<Corpus>,
    layout: RowLayout,
    vectorizer: Vectorizer,
    design_matrix: DesignMatrix,
    centerer: KernelCenterer,
    equalizer: ClassVarianceEqualizer,
    ridge: RidgeSolution,
    /// Memoises [`HoldoutModel::get_primal_coefficients`] for each dense feature.
    primal_coefficients: Vec<OnceLock<Vec<f32>>>,
    /// `kld` on the most frequent words.
    frequent_word_model: FrequencyModel,
}

impl KernelRidgeModel {
    fn has_single_author(&self) -> bool {
        self.corpus.authors == 1
    }
}

impl Scorer for KernelRidgeModel {
    fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.vectorizer.space.extend_vocabulary(vocabulary);
        self.frequent_word_model.extend_vocabulary(vocabulary);
    }

    fn list_scored_ranges(&self, token_count: usize) -> Vec<Range<usize>> {
        layout::split_passages(token_count, MAX_SAMPLE_PASSAGES)
    }

    fn score(&self, tokens: &[TokenId], scratch: &mut Scratch) -> AuthorScores {
        let vector = self.vectorizer.transform(tokens, MAX_SAMPLE_PASSAGES, &mut scratch.vectorizer);
        let outputs = HoldoutModel::with_all_rows(self).predict_primal(&vector);
        self.assemble_scores(outputs, self.frequent_word_model.score(tokens, scratch).primary)
    }
}

impl HoldoutScorer for KernelRidgeModel {
    fn score_batch(
        &self,
        requests: &[ScoreRequest],
        scratch: &mut Scratch,
    ) -> Result<Vec<AuthorScores>, Error> {
        let predictions = self.predict_requests(requests, &mut scratch.vectorizer);
        let frequent_word_scores = self.frequent_word_model.score_batch(requests, scratch)?;
        let mut inputs = predictions.as_chunks::<GROUP_COUNT>().0.iter().zip(frequent_word_scores);
        let mut results = Vec::with_capacity(requests.len());
        for run in group_by_held_out(requests) {
            let holdout_model = HoldoutModel::new(self, run[0].held_out)?;
            for (predictions, frequent_word_scores) in inputs.by_ref().take(run.len()) {
                let outputs =
                    predictions.each_ref().map(|prediction| holdout_model.compute_outputs(prediction));
                results.push(self.assemble_scores(outputs, frequent_word_scores.primary));
            }
        }
        Ok(results)
    }
}

impl Explainer for KernelRidgeModel {
    fn explain_score(
        &self,
        request: &ExplainRequest,
        vocabulary: &Vocabulary,
        scratch: &mut Scratch,
    ) -> Result<FeatureAttribution, Error> {
        if self.has_single_author() {
            return self.frequent_word_model.explain_score(request, vocabulary, scratch);
        }
        let holdout_model = HoldoutModel::new(self, request.held_out)?;
        Ok(explanation::explain_score(holdout_model, request, vocabulary, &mut scratch.vectorizer))
    }

    fn find_occurrences(
        &self,
        features: &[String],
        tokens: &[TokenId],
        visit: &mut dyn FnMut(usize, Range<usize>),
    ) {
        occurrences::find_occurrences(&self.vectorizer.space.token_keys, features, tokens, visit);
    }
}

impl PairwiseMetric for KernelRidgeModel {
    fn compute_pairwise_distances(
        &self,
        samples: &[&[TokenId]],
        progress: &Progress,
        scratch: &mut Scratch,
    ) -> Result<Vec<Vec<f64>>, Error> {
        distances::compute_cosine_distances(&self.vectorizer, samples, progress, &mut scratch.vectorizer)
    }
}
