//! Centres and scales the linear kernel: k(x, x′) = (x − μ)·(x′ − μ) / s + 1.

use super::PerGroup;
use super::design_matrix::PackedGramMatrix;
use crate::simd::{add_scaled, dot};

/// The kernel's constant term, which acts as a weakly penalised intercept. It is assigned to the unmasked group.
const INTERCEPTS: PerGroup<f32> = [0.0, 1.0];
/// A lower bound on s / ‖μ‖², because identical texts have no variance.
const MIN_RELATIVE_VARIANCE: f32 = 1e-3;
/// A lower bound on s, for texts with no features at all.
const MIN_VARIANCE: f32 = 1e-12;

pub(super) struct KernelCenterer {
    /// wᵢ for each row. They sum to 1, and μ = Σ wᵢxᵢ.
    pub sample_weights: Vec<f32>,
    /// μ·xᵢ for each row.
    pub mean_products: PerGroup<Vec<f32>>,
    /// s = Σ wᵢ‖xᵢ − μ‖², over both groups.
    pub variance: f32,
    /// k(0, xᵢ) for each row: the part of the kernel that does not depend on the sample.
    pub offsets: PerGroup<Vec<f32>>,
}

impl KernelCenterer {
    pub fn fit(grams: &PerGroup<PackedGramMatrix>, sample_weights: Vec<f32>) -> Self {
        let mean_products = grams.each_ref().map(|gram| gram.multiply(&sample_weights));
        let squared_norms = mean_products.each_ref().map(|products| dot(products, &sample_weights));
        let squared_norm = squared_norms[0] + squared_norms[1];
        let variance = (sample_weights.iter().enumerate())
            .map(|(row, weight)| weight * (grams[0].row(row)[row] + grams[1].row(row)[row] - squared_norm))
            .sum::<f32>()
            .max(MIN_RELATIVE_VARIANCE * squared_norm)
            .max(MIN_VARIANCE);
        let offsets = std::array::from_fn(|group| {
            let compute_offset = |product| (squared_norms[group] - product) / variance + INTERCEPTS[group];
            mean_products[group].iter().map(compute_offset).collect()
        });
        Self { sample_weights, mean_products, variance, offsets }
    }

    /// Maps x·xᵢ to k(x, xᵢ) within `group`. With `None`, the offsets are omitted, so the result is linear in x.
    pub fn transform(&self, products: &[f32], group: Option<usize>) -> Vec<f32> {
        let mut kernel = vec![-dot(products, &self.sample_weights) / self.variance; products.len()];
        add_scaled(&mut kernel, &[(products, 1.0 / self.variance)]);
        if let Some(group) = group {
            add_scaled(&mut kernel, &[(&self.offsets[group], 1.0)]);
        }
        kernel
    }
}
