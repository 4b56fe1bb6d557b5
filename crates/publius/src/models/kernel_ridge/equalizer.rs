//! Removes the regression's bias towards the authors with the most text.
//!
//! With far more features than rows, sampling variance inflates the norm of an author's centroid, so the regression
//! shrinks an author's score more the fewer texts that author has. The remedy is to add pₐ = max(v − vₐ, 0) to author
//! a's block of the kernel, where v is the largest vₐ and
//!
//! ```text
//! vₐ = Σ m² e / (Σ m)²   over the author's folds
//! ```
//!
//! estimates that variance. m is a fold's sample weight, and e is its weighted mean kernel value less the weighted
//! mean between the author's different folds.

use std::ops::Range;

use faer::Mat;

use super::layout::{Row, RowLayout};
use crate::corpus::Corpus;
use crate::numeric::{divide_or_zero, mean};
use crate::sorting::{argsort_finite, sort_by};

/// Folds cut from a single work share its topic, so vₐ misses the variance between works. This fraction of the other
/// authors' mean is added instead.
const IMPUTED_TOPIC_FRACTION: f64 = 0.5;
/// Padding costs every author accuracy. So for every [`AUTHORS_PER_OUTLIER`] authors beyond this number, one more of
/// the largest vₐ is ignored when v is chosen.
const MAX_AUTHORS_WITHOUT_OUTLIERS: usize = 10;
const AUTHORS_PER_OUTLIER: usize = 4;

struct FoldVariance {
    rows: Vec<usize>,
    /// e in the module's formula.
    excess_similarity: f64,
}

pub(super) struct ClassVarianceEqualizer {
    folds_by_author: Vec<Vec<FoldVariance>>,
}

impl ClassVarianceEqualizer {
    /// Adds the padding to `kernel`, of which only the upper triangle is significant.
    pub fn fit_transform(
        kernel: &mut Mat<f32>,
        layout: &RowLayout,
        sample_weights: &[f32],
        corpus: &Corpus,
    ) -> Self {
        let RowLayout { rows, rows_by_author, .. } = layout;
        let has_single_work =
            |author_rows: &Range<usize>| corpus.folds[rows[author_rows.start].fold].is_split;
        let topic_variances = (rows_by_author.iter())
            .filter(|author_rows| !has_single_work(author_rows))
            .filter_map(|author_rows| estimate_topic_variance(kernel, rows, author_rows.clone()));
        let imputed_variance = mean(topic_variances).max(0.0) * IMPUTED_TOPIC_FRACTION;
        let equalizer = Self {
            folds_by_author: (rows_by_author.iter())
                .map(|author_rows| estimate_fold_variances(kernel, rows, author_rows.clone(), sample_weights))
                .collect(),
        };
        let variances: Vec<f64> = (rows_by_author.iter().enumerate())
            .map(|(author, author_rows)| {
                equalizer.compute_centroid_variance(author, sample_weights)
                    + if has_single_work(author_rows) { imputed_variance } else { 0.0 }
            })
            .collect();
        let outlier_count =
            variances.len().saturating_sub(MAX_AUTHORS_WITHOUT_OUTLIERS) / AUTHORS_PER_OUTLIER;
        // A variance is finite unless the kernel is not, in which case the Cholesky factorisation reports it.
        let target = argsort_finite(&variances)
            .iter()
            .rev()
            .nth(outlier_count)
            .map_or(0.0, |&author| variances[author]);
        for (author_rows, variance) in rows_by_author.iter().zip(variances) {
            let padding = (target - variance).max(0.0) as f32;
            for column in author_rows.clone() {
                kernel.col_as_slice_mut(column)[author_rows.clone()]
                    .iter_mut()
                    .for_each(|value| *value += padding);
            }
        }
        equalizer
    }

    /// vₐ under `sample_weights`, in which a held-out row has weight 0.
    pub fn compute_centroid_variance(&self, author: usize, sample_weights: &[f32]) -> f64 {
        let (mut weighted_sum, mut total_weight) = (0.0, 0.0);
        for fold in &self.folds_by_author[author] {
            let weight = sum_weights(&fold.rows, sample_weights);
            weighted_sum += weight * weight * fold.excess_similarity;
            total_weight += weight;
        }
        divide_or_zero(weighted_sum, total_weight.powi(2))
    }
}

fn sum_weights(rows: &[usize], sample_weights: &[f32]) -> f64 {
    rows.iter().map(|&row| f64::from(sample_weights[row])).sum()
}

/// Σ wᵢ wⱼ Kᵢⱼ over all pairs of `rows`.
fn sum_block(kernel: &Mat<f32>, rows: &[usize], sample_weights: &[f32]) -> f64 {
    let get_term =
        |i: usize, j: usize| f64::from(sample_weights[i] * sample_weights[j] * kernel[(i.min(j), i.max(j))]);
    rows.iter().flat_map(|&i| rows.iter().map(move |&j| get_term(i, j))).sum()
}

fn estimate_fold_variances(
    kernel: &Mat<f32>,
    rows: &[Row],
    author_rows: Range<usize>,
    sample_weights: &[f32],
) -> Vec<FoldVariance> {
    let mut author_rows: Vec<usize> = author_rows.collect();
    sort_by(&mut author_rows, |&a, &b| rows[a].fold.cmp(&rows[b].fold));
    let folds: Vec<&[usize]> = author_rows.chunk_by(|&a, &b| rows[a].fold == rows[b].fold).collect();
    let block_sums: Vec<f64> = folds.iter().map(|fold| sum_block(kernel, fold, sample_weights)).collect();
    let block_weights: Vec<f64> =
        folds.iter().map(|fold| sum_weights(fold, sample_weights).powi(2)).collect();
    let between_sum = sum_block(kernel, &author_rows, sample_weights) - block_sums.iter().sum::<f64>();
    let between_weight =
        sum_weights(&author_rows, sample_weights).powi(2) - block_weights.iter().sum::<f64>();
    let between_mean = if folds.len() > 1 { divide_or_zero(between_sum, between_weight) } else { 0.0 };
    (0..folds.len())
        .map(|fold| FoldVariance {
            rows: folds[fold].to_vec(),
            excess_similarity: (block_sums[fold] / block_weights[fold] - between_mean).max(0.0),
        })
        .collect()
}

/// The mean kernel value of an author's distinct rows within a fold, less that between folds. `None` if no fold has
/// two rows.
fn estimate_topic_variance(kernel: &Mat<f32>, rows: &[Row], author_rows: Range<usize>) -> Option<f64> {
    let list_values = |same_fold: bool| {
        let first_row = author_rows.start;
        (author_rows.clone().flat_map(move |j| (first_row..j).map(move |i| (i, j))))
            .filter(move |&(i, j)| (rows[i].fold == rows[j].fold) == same_fold)
            .map(|index| f64::from(kernel[index]))
    };
    list_values(true).next().map(|_| mean(list_values(true)) - mean(list_values(false)))
}
