//! The relative frequencies of features in texts, and the distances between those texts on its leading features.

use std::ops::Range;

use super::measure::Measure;
use super::moments::{Moments, StandardScaler};
use super::{DenseCounts, VECTORS_PER_PAIRWISE_SAMPLE, check_table_size, compute_distance_matrix};
use crate::collections::CondensedMatrix;
use crate::features::FeatureCounts;
use crate::numeric::divide_or_zero;
use crate::settings::Method;
use crate::simd::{dot_f64, sum_pairs};
use crate::{Error, Progress, Stage};

pub(crate) struct FrequencyTable {
    /// By text.
    rows: Vec<DenseCounts>,
    scaler: StandardScaler,
}

impl FrequencyTable {
    /// `texts` holds the counts of each text's segments. Only the first `feature_count` features are kept.
    pub fn new(texts: &[&[FeatureCounts]], feature_count: usize) -> Result<Self, Error> {
        check_table_size(VECTORS_PER_PAIRWISE_SAMPLE * texts.len(), feature_count)?;
        let rows: Vec<_> =
            texts.iter().map(|&text| DenseCounts::from_segments(feature_count, text)).collect();
        let mut moments = Moments::new(feature_count);
        rows.iter().for_each(|row| moments.add_text(row.iter_frequencies(), 1.0));
        Ok(Self { rows, scaler: moments.to_scaler() })
    }

    pub fn feature_count(&self) -> usize {
        self.scaler.means.len()
    }

    /// Whether any of the first `feature_count` features differs between the texts.
    pub fn has_variance(&self, feature_count: usize) -> bool {
        self.scaler.scales[..feature_count].iter().any(|&scale| scale > 0.0)
    }

    pub fn get_frequency(&self, text: usize, feature: usize) -> f64 {
        divide_or_zero(self.rows[text].values[feature], self.rows[text].unit_count)
    }

    /// By text and feature. A feature without variance has 0.
    pub fn compute_z_scores(&self) -> Vec<Vec<f64>> {
        self.scale_deviations(&self.scaler.scales)
    }

    /// By text and feature: the difference from the feature's mean, in percent of a text.
    pub fn compute_centered_percentages(&self) -> Vec<Vec<f64>> {
        let factors = self.scaler.scales.iter().map(|&scale| if scale > 0.0 { 100.0 } else { 0.0 });
        self.scale_deviations(&factors.collect::<Vec<_>>())
    }

    fn scale_deviations(&self, factors: &[f64]) -> Vec<Vec<f64>> {
        let scale_row = |row: &DenseCounts| {
            let cells = row.iter_frequencies().zip(&self.scaler.means).zip(factors);
            cells.map(|((frequency, mean), factor)| (frequency - mean) * factor).collect()
        };
        self.rows.iter().map(scale_row).collect()
    }

    /// Whether the distance derives from a sum over z-scores, to which more features only add terms.
    pub fn is_incremental(method: Method) -> bool {
        matches!(method, Method::Delta | Method::Argamon | Method::CosineDelta)
    }

    /// Calls `visit` with the distances on the first n features, for each n of `feature_counts`, which must ascend.
    pub fn for_each_distance_matrix(
        &self,
        method: Method,
        feature_counts: &[usize],
        progress: &Progress,
        visit: &mut dyn FnMut(CondensedMatrix),
    ) -> Result<(), Error> {
        let measure = Measure::from_method(method).expect("method is a frequency distance");
        if !Self::is_incremental(method) {
            for &count in feature_counts {
                let truncate =
                    |row: &DenseCounts| DenseCounts { values: row.values[..count].to_vec(), ..*row };
                let rows: Vec<DenseCounts> = self.rows.iter().map(truncate).collect();
                visit(CondensedMatrix::from_rows(&compute_distance_matrix(measure, &rows, progress)?));
            }
            return Ok(());
        }
        let (z_scores, size) = (self.compute_z_scores(), self.rows.len());
        let (mut sums, mut start) = (CondensedMatrix::new(size), 0);
        for (step, &count) in feature_counts.iter().enumerate() {
            for row in 0..size {
                progress.report(Stage::Attributing, step * size + row, feature_counts.len() * size)?;
                add_terms(measure, &z_scores[row..], start..count, sums.get_row_mut(row));
            }
            start = count;
            let is_last = step + 1 == feature_counts.len();
            let sums =
                if is_last { std::mem::replace(&mut sums, CondensedMatrix::new(0)) } else { sums.clone() };
            visit(convert_sums(measure, sums, &z_scores, count));
        }
        Ok(())
    }
}

/// Adds the terms of `features` between `z_scores[0]` and each later row to `sums`.
#[inline(never)]
fn add_terms(measure: Measure, z_scores: &[Vec<f64>], features: Range<usize>, sums: &mut [f64]) {
    let first = &z_scores[0][features.clone()];
    for (sum, other) in sums.iter_mut().zip(&z_scores[1..]) {
        let other = &other[features.clone()];
        *sum += match measure {
            Measure::Delta => sum_pairs(first, other, |x, y| (x - y).abs()),
            Measure::Argamon => sum_pairs(first, other, |x, y| (x - y) * (x - y)),
            _ => sum_pairs(first, other, |x, y| x * y),
        };
    }
}

/// Converts the sums of [`add_terms`] over the first `count` features to distances.
fn convert_sums(
    measure: Measure,
    mut sums: CondensedMatrix,
    z_scores: &[Vec<f64>],
    count: usize,
) -> CondensedMatrix {
    let norms: Vec<f64> = z_scores.iter().map(|row| dot_f64(&row[..count], &row[..count]).sqrt()).collect();
    for (row, &norm) in norms.iter().enumerate() {
        for (sum, &other_norm) in sums.get_row_mut(row).iter_mut().zip(&norms[row + 1..]) {
            *sum = match measure {
                Measure::Delta => *sum / count as f64,
                Measure::Argamon => sum.sqrt() / count as f64,
                _ if norm + other_norm == 0.0 => 0.0,
                _ => (1.0 - divide_or_zero(*sum, norm * other_norm)).max(0.0),
            };
        }
    }
    sums
}
