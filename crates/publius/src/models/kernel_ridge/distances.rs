//! Pairwise distances between samples.

use super::MAX_SAMPLE_PASSAGES;
use super::design_matrix::{PANEL_HEIGHT, PackedGramMatrix, QuantizedMatrix, QuantizedVector};
use super::layout::PASSAGE_LENGTH;
use super::vectorizer::{Vectorizer, VectorizerScratch};
use crate::models::pairwise::build_distance_matrix;
use crate::numeric::{divide_or_zero, mean};
use crate::tokenizer::TokenId;
use crate::{Error, Progress, Stage};

/// The samples are subsampled to about this many tokens in all, but keep [`MIN_PASSAGES`] each.
const MAX_TOTAL_TOKENS: usize = 1_500_000;
const MIN_PASSAGES: usize = 3;

/// 1 − cos(x − m, x′ − m), where m is the mean of the samples' vectors. Only frequent features are used, because rare
/// ones would make all pairs nearly orthogonal.
pub(super) fn compute_cosine_distances(
    vectorizer: &Vectorizer,
    samples: &[&[TokenId]],
    progress: &Progress,
    scratch: &mut VectorizerScratch,
) -> Result<Vec<Vec<f64>>, Error> {
    let (sample_count, [masked_count, unmasked_count]) =
        (samples.len(), vectorizer.count_frequent_features());
    let max_passages =
        (MAX_TOTAL_TOKENS / PASSAGE_LENGTH / sample_count.max(1)).clamp(MIN_PASSAGES, MAX_SAMPLE_PASSAGES);
    let mut matrix = QuantizedMatrix::new(masked_count + unmasked_count, sample_count);
    let mut gram = PackedGramMatrix::new(sample_count);
    for (panel, samples) in samples.chunks(PANEL_HEIGHT).enumerate() {
        progress.report(Stage::Learning, panel * PANEL_HEIGHT, sample_count)?;
        let vectors = samples.iter().map(|tokens| {
            let [masked, unmasked] = vectorizer.transform(tokens, max_passages, scratch);
            QuantizedVector::new(&[&masked.dense[..masked_count], &unmasked.dense[..unmasked_count]].concat())
        });
        matrix.push_panel(&vectors.collect::<Vec<_>>(), &mut gram);
    }
    let uniform_weights = vec![1.0 / sample_count as f32; sample_count];
    let row_means: Vec<f64> = gram.multiply(&uniform_weights).into_iter().map(f64::from).collect();
    let grand_mean = mean(row_means.iter().copied());
    let diagonal: Vec<f32> = (0..sample_count).map(|row| gram.row(row)[row]).collect();
    let centered_norms: Vec<f64> = (diagonal.iter().zip(&row_means))
        .map(|(&squared_norm, row_mean)| {
            (f64::from(squared_norm) - 2.0 * row_mean + grand_mean).max(0.0).sqrt()
        })
        .collect();
    build_distance_matrix(sample_count, progress, |row| {
        let mut distances = vec![0.0; row];
        for (column, (distance, &product)) in distances.iter_mut().zip(gram.row(row)).enumerate() {
            let are_identical = product == diagonal[row] && product == diagonal[column];
            if !are_identical {
                let centered_product = f64::from(product) - row_means[row] - row_means[column] + grand_mean;
                let cosine = divide_or_zero(centered_product, centered_norms[row] * centered_norms[column]);
                *distance = (1.0 - cosine).max(0.0);
            }
        }
        distances
    })
}
