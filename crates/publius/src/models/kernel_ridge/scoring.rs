//! The steps of scoring that do not depend on which rows are held out.

use super::layout::split_passages;
use super::vectorizer::VectorizerScratch;
use super::{GROUP_COUNT, KernelRidgeModel, MAX_SAMPLE_PASSAGES, PerGroup};
use crate::models::scores::ScoreScale;
use crate::models::{AuthorScores, ScoreRequest, ScoreVector};

/// A training text is represented by its own rows if they contain all of its passages, or at least this many.
const MIN_REUSED_PASSAGES: usize = 45;

/// The full model's result for one feature group of a vector x.
pub(super) struct Prediction {
    /// x·xᵢ for each row.
    pub products: Vec<f32>,
    /// k(x, xᵢ) for each row.
    pub kernel: Vec<f32>,
    /// One per author.
    pub scores: Vec<f32>,
}

impl KernelRidgeModel {
    /// With `include_offsets`, `products` must cycle through the feature groups. Without it, each prediction is
    /// linear in its products.
    pub(super) fn predict(&self, products: Vec<Vec<f32>>, include_offsets: bool) -> Vec<Prediction> {
        let kernels: Vec<Vec<f32>> = (products.iter().enumerate())
            .map(|(index, products)| {
                self.centerer.transform(products, include_offsets.then_some(index % GROUP_COUNT))
            })
            .collect();
        (self.ridge.predict(&kernels).into_iter().zip(kernels).zip(products))
            .map(|((scores, kernel), products)| Prediction { products, kernel, scores })
            .collect()
    }

    /// Returns [`GROUP_COUNT`] consecutive predictions per request.
    pub(super) fn predict_requests(
        &self,
        requests: &[ScoreRequest],
        scratch: &mut VectorizerScratch,
    ) -> Vec<Prediction> {
        let (mut reused_products, mut vectors) = (Vec::new(), Vec::new());
        for request in requests {
            let rows = self.express_as_rows(request);
            if rows.is_none() {
                vectors.push(self.vectorizer.transform(request.tokens, MAX_SAMPLE_PASSAGES, scratch));
            }
            reused_products.push(
                rows.map(|rows| self.design_matrix.grams.each_ref().map(|gram| gram.multiply_sparse(&rows))),
            );
        }
        let mut computed_products = self.design_matrix.compute_products(&vectors).into_iter();
        let products =
            reused_products.into_iter().filter_map(|products| products.or_else(|| computed_products.next()));
        self.predict(products.flatten().collect(), true)
    }

    /// The sample as a convex combination `(row, coefficient)`, if its source segments' rows cover enough of it.
    fn express_as_rows(&self, request: &ScoreRequest) -> Option<Vec<(usize, f32)>> {
        let (rows, weights) = (self.layout.find_rows(request.source_segments), &self.centerer.sample_weights);
        let passage_count: usize = rows.iter().map(|&row| self.layout.rows[row].passages.len()).sum();
        let total_weight: f32 = rows.iter().map(|&row| weights[row]).sum();
        let required_count = split_passages(request.tokens.len(), MIN_REUSED_PASSAGES).len();
        (!self.layout.pools_segments && passage_count >= required_count)
            .then(|| rows.into_iter().map(|row| (row, weights[row] / total_weight)).collect())
    }

    /// Combines each group's [outputs](super::holdout::HoldoutModel::compute_outputs).
    pub(super) fn assemble_scores(
        &self,
        [masked, unmasked]: PerGroup<Vec<f32>>,
        frequent_word_scores: ScoreVector,
    ) -> AuthorScores {
        let author_count = self.corpus.authors;
        // `frequent_word_scores` tells which authors remain. The rows can't, as a pooled row is held out whole.
        let collect_scores = |scale: ScoreScale, get_score: &dyn Fn(usize) -> f32| {
            let values = (frequent_word_scores.values.iter().enumerate()).map(|(author, score)| {
                if score.is_finite() { get_score(author).into() } else { f64::NEG_INFINITY }
            });
            ScoreVector { values: values.collect(), scale }
        };
        let masked_scores = collect_scores(ScoreScale::Regression, &|author| masked[author]);
        let centroid_scores = collect_scores(ScoreScale::Similarity, &|author| {
            (masked[author_count + author] + unmasked[author_count + author]) / self.centerer.variance
        });
        let primary = if self.has_single_author() {
            frequent_word_scores.clone()
        } else {
            collect_scores(ScoreScale::Regression, &|author| masked[author] + unmasked[author])
        };
        AuthorScores { primary, auxiliary: vec![masked_scores, centroid_scores, frequent_word_scores] }
    }
}
