//! A view of the fitted model with some rows held out.

use super::ridge::Downdate;
use super::scoring::Prediction;
use super::vectorizer::FeatureVector;
use super::{KernelRidgeModel, PerGroup};
use crate::Error;
use crate::simd::{add_scaled, dot};

pub(super) struct HoldoutModel<'a> {
    pub model: &'a KernelRidgeModel,
    pub downdate: Downdate,
    /// Each row's weight in its author's centroid: 0 for a held-out row, and summing to 1 over the author's others.
    pub centroid_weights: Vec<f32>,
    has_all_rows: bool,
}

/// Rescales each author's weights to sum to 1, unless all of them are 0.
fn normalize_by_author(model: &KernelRidgeModel, mut weights: Vec<f32>) -> Vec<f32> {
    for rows in &model.layout.rows_by_author {
        let weights = &mut weights[rows.clone()];
        let scale = 1.0 / weights.iter().sum::<f32>().max(1e-9);
        weights.iter_mut().for_each(|weight| *weight *= scale);
    }
    weights
}

impl<'a> HoldoutModel<'a> {
    pub fn with_all_rows(model: &'a KernelRidgeModel) -> Self {
        let centroid_weights = normalize_by_author(model, model.centerer.sample_weights.clone());
        Self { model, downdate: Downdate::default(), centroid_weights, has_all_rows: true }
    }

    /// `held_out` lists segments in ascending order. If they are by several authors, only the first one's padding is
    /// corrected.
    pub fn new(model: &'a KernelRidgeModel, held_out: &[usize]) -> Result<Self, Error> {
        let rows = model.layout.find_rows(held_out);
        let Some(&first_row) = rows.first() else { return Ok(Self::with_all_rows(model)) };
        let mut remaining_weights = model.centerer.sample_weights.clone();
        rows.iter().for_each(|&row| remaining_weights[row] = 0.0);
        // Losing rows raises the variance of their author's centroid. Unless the padding falls by as much, hold-out is
        // biased against the true author.
        let author = model.layout.rows[first_row].author;
        let added_variance = (model.equalizer.compute_centroid_variance(author, &remaining_weights)
            - model.equalizer.compute_centroid_variance(author, &model.centerer.sample_weights))
            as f32;
        Ok(Self {
            model,
            downdate: model
                .ridge
                .compute_downdate(&rows, (added_variance > 0.0).then_some((author, added_variance)))?,
            centroid_weights: normalize_by_author(model, remaining_weights),
            has_all_rows: false,
        })
    }

    /// Returns two values per author: first every author's score, then the dot product with every author's centroid.
    /// Both are linear in `prediction`.
    pub fn compute_outputs(&self, Prediction { products, kernel, scores }: &Prediction) -> Vec<f32> {
        let mut outputs = scores.clone();
        self.model.ridge.correct_scores(&mut outputs, kernel, &self.downdate);
        let rows_by_author = self.model.layout.rows_by_author.iter();
        outputs.extend(
            rows_by_author.map(|rows| dot(&products[rows.clone()], &self.centroid_weights[rows.clone()])),
        );
        outputs
    }

    /// The outputs per unit of a dense feature's value. `None` for a sparse feature, or if any row is held out.
    #[inline(always)]
    pub fn get_primal_coefficients(&self, feature: usize) -> Option<&'a [f32]> {
        let model = self.model;
        let cached = model.primal_coefficients.get(feature).filter(|_| self.has_all_rows)?;
        Some(cached.get_or_init(|| {
            self.compute_outputs(
                &model.predict(vec![model.design_matrix.get_dense_column(feature)], false)[0],
            )
        }))
    }

    /// The outputs for `vector`. Its dense features cost O(authors) each instead of O(rows). No row may be held out.
    pub fn predict_primal(&self, vector: &FeatureVector) -> PerGroup<Vec<f32>> {
        debug_assert!(self.has_all_rows);
        let model = self.model;
        let sparse_products = vector.iter().map(|values| {
            let mut products = vec![0.0; model.layout.rows.len()];
            model.design_matrix.add_sparse_products(values, &mut products);
            products
        });
        let sparse_predictions = model.predict(sparse_products.collect(), true);
        std::array::from_fn(|group| {
            let (mut outputs, mut terms) = (self.compute_outputs(&sparse_predictions[group]), Vec::new());
            for (feature, &value) in model.vectorizer.space.dense[group].clone().zip(&vector[group].dense) {
                if value != 0.0 {
                    terms.extend(
                        self.get_primal_coefficients(feature).map(|coefficients| (coefficients, value)),
                    );
                }
            }
            add_scaled(&mut outputs, &terms);
            outputs
        })
    }
}
