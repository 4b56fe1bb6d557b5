//! Fits a [`KernelRidgeModel`].

use std::sync::OnceLock;

use faer::Mat;

use super::centering::KernelCenterer;
use super::design_matrix::{DesignMatrix, PackedGramMatrix, choose_dense_policy};
use super::equalizer::ClassVarianceEqualizer;
use super::feature_space::FeatureSpace;
use super::layout::{Row, RowLayout};
use super::ridge::RidgeSolution;
use super::vectorizer::{RATE_SMOOTHING, Vectorizer};
use super::{KernelRidgeModel, PerGroup};
use crate::models::{FitContext, FrequencyModel};
use crate::settings::{Method, ModelSettings};
use crate::simd::add_scaled;
use crate::tokenizer::TokenId;
use crate::{Error, Stage};

/// λ, relative to the rows' total variance.
const RIDGE_PENALTY: f32 = 0.2;

impl KernelRidgeModel {
    pub fn fit(context: FitContext) -> Result<Self, Error> {
        let FitContext { settings, corpus, progress, .. } = context;
        let kld_settings =
            ModelSettings { keep_punctuation: settings.keep_punctuation, ..settings.for_method(Method::Kld) };
        let frequent_word_model = FrequencyModel::fit(FitContext { settings: &kld_settings, ..context })?;

        let (layout, passages) = RowLayout::new(corpus);
        let token_count: usize = passages.iter().map(|passage| passage.len()).sum();
        // Pairwise distances use the features with a rate of at least `RATE_SMOOTHING`, and need them dense.
        let policy = choose_dense_policy(layout.rows.len(), (RATE_SMOOTHING * token_count as f32) as u32);
        let (space, features) = FeatureSpace::fit(context, &passages, policy)?;
        let vectorizer = Vectorizer::new(space, &features, token_count);
        progress.check_cancelled()?;
        let design_matrix = DesignMatrix::build(&vectorizer, features, &layout.rows, &passages, progress)?;

        let centerer = KernelCenterer::fit(&design_matrix.grams, compute_sample_weights(&layout, &passages));
        progress.check_cancelled()?;
        let mut kernel = build_penalized_kernel(&design_matrix.grams, &centerer);
        progress.check_cancelled()?;
        let equalizer =
            ClassVarianceEqualizer::fit_transform(&mut kernel, &layout, &centerer.sample_weights, corpus);
        progress.report(Stage::Learning, 4, 5)?;
        let ridge = RidgeSolution::fit(
            kernel,
            layout.rows.iter().map(|row| row.author).collect(),
            corpus.authors,
            progress,
        )?;
        Ok(Self {
            corpus: corpus.clone(),
            primal_coefficients: vec![OnceLock::new(); vectorizer.space.get_dense_count()],
            layout,
            vectorizer,
            design_matrix,
            centerer,
            equalizer,
            ridge,
            frequent_word_model,
        })
    }
}

/// Weights each row by its token count, normalised so that each author's rows sum to 1 / the number of authors.
fn compute_sample_weights(layout: &RowLayout, passages: &[&[TokenId]]) -> Vec<f32> {
    let count_tokens =
        |row: &Row| passages[row.passages.clone()].iter().map(|passage| passage.len() as f32).sum::<f32>();
    let author_count = layout.rows_by_author.len();
    let mut author_totals = vec![0.0; author_count];
    layout.rows.iter().for_each(|row| author_totals[row.author] += count_tokens(row));
    layout
        .rows
        .iter()
        .map(|row| count_tokens(row) / author_totals[row.author] / author_count as f32)
        .collect()
}

/// The upper triangle of K + diag(λ / (n wᵢ)).
fn build_penalized_kernel(grams: &PerGroup<PackedGramMatrix>, centerer: &KernelCenterer) -> Mat<f32> {
    let KernelCenterer { sample_weights, mean_products, variance, offsets } = centerer;
    let row_count = sample_weights.len();
    let (mut kernel, ones) = (Mat::zeros(row_count, row_count), vec![1.0; row_count]);
    for row in 0..row_count {
        let column = &mut kernel.col_as_slice_mut(row)[..=row];
        for (group, gram) in grams.iter().enumerate() {
            let shift = -mean_products[group][row] / variance;
            add_scaled(column, &[(gram.row(row), 1.0 / variance), (&offsets[group], 1.0), (&ones, shift)]);
        }
        column[row] += RIDGE_PENALTY / (sample_weights[row] * row_count as f32);
    }
    kernel
}
