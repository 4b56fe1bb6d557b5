//! The largest eigenvalues of a symmetric operator, by the Lanczos method with full reorthogonalization.
//!
//! It needs some dozens of matrix-vector products, where a full eigendecomposition takes O(n³);
//! `benches/projection.rs` compares it with faer's.

use crate::numeric::mix_hash;
use crate::simd::{add_scaled_f64, dot_f64};
use crate::sorting::argsort_by;

/// The largest residual of a result, relative to the operator's norm.
const TOLERANCE: f64 = 1e-13;
/// Convergence is tested at multiples of this many steps, from `MIN_STEPS` more than the number of results.
const TEST_INTERVAL: usize = 8;
const MIN_STEPS: usize = 32;
/// QL iteration converges cubically, so only a value that is not finite can reach this.
const MAX_QL_ITERATIONS: usize = 60;

pub(super) struct Eigenpair {
    pub value: f64,
    /// Of unit length.
    pub vector: Vec<f64>,
}

/// The `count` largest eigenpairs, or all `size`, in descending order. `multiply` applies the operator.
pub(super) fn find_largest_eigenpairs(
    size: usize,
    count: usize,
    multiply: &dyn Fn(&[f64]) -> Vec<f64>,
) -> Vec<Eigenpair> {
    let (mut basis, mut diagonal, mut off_diagonal) = (Vec::new(), Vec::new(), Vec::new());
    let (mut vector, mut operator_norm) = (create_start_vector(size, &basis), 0.0f64);
    loop {
        let mut residual = multiply(&vector);
        operator_norm = operator_norm.max(dot_f64(&residual, &residual).sqrt());
        diagonal.push(dot_f64(&residual, &vector));
        basis.push(vector);
        let (norm, step_count) = (orthonormalize(&mut residual, &basis), basis.len());
        let max_residual = TOLERANCE * operator_norm;
        // The basis spans an invariant subspace, so the search continues in the rest of the space.
        let is_invariant = norm <= max_residual;
        off_diagonal.push(if is_invariant { 0.0 } else { norm });
        let has_converged = || {
            let pairs = solve_tridiagonal(&diagonal, &off_diagonal, step_count - 1);
            pairs[..count].iter().all(|pair| (norm * pair.vector[0]).abs() <= max_residual)
        };
        let is_tested = step_count >= count + MIN_STEPS && step_count % TEST_INTERVAL == 0;
        if step_count == size || (is_tested && has_converged()) {
            break;
        }
        vector = if is_invariant { create_start_vector(size, &basis) } else { residual };
    }
    let mut pairs = solve_tridiagonal(&diagonal, &off_diagonal, 0);
    pairs.truncate(count);
    for pair in &mut pairs {
        pair.vector = combine_rows(&basis, &pair.vector);
    }
    pairs
}

/// The sum of `rows`, each times its weight.
pub(super) fn combine_rows(rows: &[Vec<f64>], weights: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; rows[0].len()];
    rows.iter().zip(weights).for_each(|(row, &weight)| add_scaled_f64(&mut sum, row, weight));
    sum
}

pub(super) fn multiply_matrix(rows: &[Vec<f64>], vector: &[f64]) -> Vec<f64> {
    rows.iter().map(|row| dot_f64(row, vector)).collect()
}

/// A pseudorandom unit vector that is orthogonal to `basis`.
fn create_start_vector(size: usize, basis: &[Vec<f64>]) -> Vec<f64> {
    let seed = mix_hash(7, basis.len() as u64);
    let mut vector: Vec<f64> =
        (0..size as u64).map(|index| mix_hash(mix_hash(seed, index), 0) as i64 as f64).collect();
    orthonormalize(&mut vector, basis);
    vector
}

/// Returns the length that `vector` had outside `basis`. The second pass removes the first one's rounding error.
fn orthonormalize(vector: &mut [f64], basis: &[Vec<f64>]) -> f64 {
    for direction in basis.iter().chain(basis) {
        let component = dot_f64(vector, direction);
        add_scaled_f64(vector, direction, -component);
    }
    let norm = dot_f64(vector, vector).sqrt();
    vector.iter_mut().for_each(|value| *value /= norm.max(f64::MIN_POSITIVE));
    norm
}

/// All eigenpairs of a symmetric tridiagonal matrix in descending order, by QL iteration with implicit Wilkinson
/// shifts. A vector has only its components from `first_component` on. `off_diagonal[i]` joins rows i and i + 1.
fn solve_tridiagonal(diagonal: &[f64], off_diagonal: &[f64], first_component: usize) -> Vec<Eigenpair> {
    let (size, mut values, mut couplings) = (diagonal.len(), diagonal.to_vec(), off_diagonal.to_vec());
    let mut vectors: Vec<Vec<f64>> = (0..size)
        .map(|column| (first_component..size).map(|row| f64::from(u8::from(row == column))).collect())
        .collect();
    let negligible = f64::EPSILON * values.iter().chain(&couplings).fold(0.0, |max, x| x.abs().max(max));
    for first in 0..size {
        for _ in 0..MAX_QL_ITERATIONS {
            let last = (first..size - 1).find(|&row| couplings[row].abs() <= negligible).unwrap_or(size - 1);
            if last == first {
                break;
            }
            let ratio = (values[first + 1] - values[first]) / (2.0 * couplings[first]);
            let shift = values[first] - couplings[first] / (ratio + ratio.hypot(1.0).copysign(ratio));
            let (mut pivot, mut sine, mut cosine, mut change) = (values[last] - shift, 1.0, 1.0, 0.0);
            for row in (first..last).rev() {
                let (bulge, coupling) = (sine * couplings[row], cosine * couplings[row]);
                let radius = f64::hypot(bulge, pivot);
                couplings[row + 1] = radius;
                (sine, cosine) = if radius > 0.0 { (bulge / radius, pivot / radius) } else { (0.0, 1.0) };
                let lower = values[row + 1] - change;
                let rotated = (values[row] - lower) * sine + 2.0 * cosine * coupling;
                change = sine * rotated;
                values[row + 1] = lower + change;
                pivot = cosine * rotated - coupling;
                let (left, right) = vectors.split_at_mut(row + 1);
                rotate_vectors(&mut left[row], &mut right[0], sine, cosine);
            }
            values[first] -= change;
            (couplings[first], couplings[last]) = (pivot, 0.0);
        }
    }
    let order = argsort_by(size, &|a, b| values[b].total_cmp(&values[a])).into_iter();
    order
        .map(|index| Eigenpair { value: values[index], vector: std::mem::take(&mut vectors[index]) })
        .collect()
}

#[inline(never)]
fn rotate_vectors(first: &mut [f64], second: &mut [f64], sine: f64, cosine: f64) {
    for (x, y) in first.iter_mut().zip(second) {
        (*x, *y) = (cosine * *x - sine * *y, sine * *x + cosine * *y);
    }
}
