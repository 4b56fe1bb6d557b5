//! Principal components and classical multidimensional scaling: the leading eigenvectors of a Gram matrix.

use super::eigen::{combine_rows, find_largest_eigenpairs, multiply_matrix};
use crate::collections::CondensedMatrix;
use crate::numeric::{divide_or_zero, mean};
use crate::simd::{add_scaled_f64, dot_f64};

/// A result is padded with empty axes to this many, so that it can always be drawn.
const MIN_AXES: usize = 2;
/// An eigenvalue below this fraction of the total variance, or a third moment below this, is rounding error.
const TOLERANCE: f64 = 1e-10;

pub(crate) struct Axis {
    /// By point.
    pub coordinates: Vec<f64>,
    /// Its fraction of the total variance.
    pub explained_variance: f64,
}

/// At most `axis_count` axes, as R's `prcomp` gives them. `rows` is points by features, with centered columns.
pub(crate) fn compute_principal_components(rows: &[Vec<f64>], axis_count: usize) -> Vec<Axis> {
    let trace = rows.iter().map(|row| dot_f64(row, row)).sum();
    find_axes(rows.len(), axis_count, trace, &|weights| multiply_matrix(rows, &combine_rows(rows, weights)))
}

/// The unit vector of a principal component of `rows`, by feature.
pub(crate) fn compute_loadings(rows: &[Vec<f64>], axis: &Axis) -> Vec<f64> {
    let eigenvalue = dot_f64(&axis.coordinates, &axis.coordinates);
    combine_rows(rows, &axis.coordinates).into_iter().map(|value| divide_or_zero(value, eigenvalue)).collect()
}

/// At most `axis_count` axes, as R's `cmdscale` gives them.
pub(crate) fn compute_classical_scaling(squared_distances: &CondensedMatrix, axis_count: usize) -> Vec<Axis> {
    let size = squared_distances.size();
    let center = |vector: &[f64], factor: f64| -> Vec<f64> {
        let average = mean(vector.iter().copied());
        vector.iter().map(|value| factor * (value - average)).collect()
    };
    let trace = squared_distances.values.iter().sum::<f64>() / size as f64;
    find_axes(size, axis_count, trace, &|vector| {
        let (vector, mut product) = (center(vector, 1.0), vec![0.0; size]);
        for index in 0..size {
            let row = squared_distances.get_row(index);
            product[index] += dot_f64(row, &vector[index + 1..]);
            add_scaled_f64(&mut product[index + 1..], row, vector[index]);
        }
        center(&product, -0.5)
    })
}

/// `multiply` applies the Gram matrix of `size` centered points, whose diagonal sums to `trace`.
fn find_axes(size: usize, axis_count: usize, trace: f64, multiply: &dyn Fn(&[f64]) -> Vec<f64>) -> Vec<Axis> {
    let mut pairs = find_largest_eigenpairs(size, axis_count.max(MIN_AXES), multiply);
    pairs.retain(|pair| pair.value > TOLERANCE * trace);
    // Distances that are not Euclidean have negative eigenvalues, which can take the trace below the leading ones.
    let total = trace.max(pairs.iter().map(|pair| pair.value).sum());
    let mut axes: Vec<Axis> = (pairs.into_iter())
        .map(|pair| {
            let factor = pair.value.sqrt().copysign(choose_sign(&pair.vector));
            let coordinates = pair.vector.iter().map(|value| value * factor).collect();
            Axis { coordinates, explained_variance: pair.value / total }
        })
        .collect();
    while axes.len() < MIN_AXES {
        axes.push(Axis { coordinates: vec![0.0; size], explained_variance: 0.0 });
    }
    axes
}

/// A number whose sign points the longer tail of `vector` in the positive direction. That depends on no order of the
/// points, and seldom flips as features are added. For a symmetric vector, the first point off the center decides.
fn choose_sign(vector: &[f64]) -> f64 {
    let third_moment: f64 = vector.iter().map(|value| value.powi(3)).sum();
    [third_moment].iter().chain(vector).copied().find(|value| value.abs() > TOLERANCE).unwrap_or(1.0)
}
