//! Inverts a positive definite matrix, in steps that are short enough to cancel.

use faer::linalg::matmul::triangular::{BlockStructure, matmul};
use faer::linalg::solvers::DenseSolveCore;
use faer::linalg::triangular_solve::{solve_lower_triangular_in_place, solve_upper_triangular_in_place};
use faer::{Accum, Mat, Par, Side};

use crate::{Error, Progress};

/// Rounding can make a nearly singular matrix indefinite. Its diagonal is then raised by this fraction of its
/// largest entry, and by ten times as much at each further attempt. More than about 1% would change the model.
const INITIAL_RELATIVE_JITTER: f32 = 1e-6;
const MAX_JITTER_ATTEMPTS: usize = 5;
/// A matrix of up to this size is inverted in one step, and a larger one `BLOCK_SIZE` columns at a time.
const MAX_UNBLOCKED_SIZE: usize = 640;
const BLOCK_SIZE: usize = 128;

/// Inverts a positive definite matrix, given by its upper triangle.
pub(super) fn invert_positive_definite(mut matrix: Mat<f32>, progress: &Progress) -> Result<Mat<f32>, Error> {
    let max_diagonal = matrix.diagonal().column_vector().iter().fold(f32::MIN_POSITIVE, |a, &b| a.max(b));
    let mut jitter = INITIAL_RELATIVE_JITTER * max_diagonal;
    for _ in 0..=MAX_JITTER_ATTEMPTS {
        let inverse = match matrix.nrows() {
            ..=MAX_UNBLOCKED_SIZE => {
                matrix.llt(Side::Upper).ok().map(|factorization| factorization.inverse())
            }
            _ => invert_by_blocks(matrix.transpose().to_owned(), BLOCK_SIZE, progress)?,
        };
        if let Some(inverse) = inverse {
            // No entry of a positive definite matrix exceeds the largest on its diagonal.
            if inverse.diagonal().column_vector().iter().all(|&value| value > 0.0 && value.is_finite()) {
                return Ok(inverse);
            }
            break;
        }
        (0..matrix.nrows()).for_each(|row| matrix[(row, row)] += jitter);
        jitter *= 10.0;
    }
    Err(Error::NumericalFailure { operation: "Cholesky factorisation" })
}

/// The symmetric sweep operator, on a lower triangle. Sweeping the columns P with the pivot block D subtracts
/// P D⁻¹ Pᵀ, then replaces P by P D⁻¹ and D by −D⁻¹. After all columns the matrix is −A⁻¹, in as many operations as
/// Cholesky's method takes. Returns `None` if the matrix is not positive definite.
fn invert_by_blocks(
    mut matrix: Mat<f32>,
    block_size: usize,
    progress: &Progress,
) -> Result<Option<Mat<f32>>, Error> {
    let size = matrix.nrows();
    for start in (0..size).step_by(block_size) {
        progress.check_cancelled()?;
        let width = block_size.min(size - start);
        let (end, below) = (start + width, size - start - width);
        let Ok(pivot) = matrix.submatrix(start, start, width, width).llt(Side::Lower) else {
            return Ok(None);
        };
        let mut panel = Mat::<f32>::zeros(size, width);
        panel.subrows_mut(0, start).copy_from(matrix.submatrix(start, 0, width, start).transpose());
        panel.subrows_mut(end, below).copy_from(matrix.submatrix(end, start, below, width));
        solve_lower_triangular_in_place(pivot.L(), panel.transpose_mut(), Par::Seq);
        let (lower, full) = (BlockStructure::TriangularLower, BlockStructure::Rectangular);
        matmul(&mut matrix, lower, Accum::Add, &panel, full, panel.transpose(), full, -1.0, Par::Seq);
        solve_upper_triangular_in_place(pivot.L().transpose(), panel.transpose_mut(), Par::Seq);
        matrix.submatrix_mut(start, 0, width, start).copy_from(panel.subrows(0, start).transpose());
        matrix.submatrix_mut(end, start, below, width).copy_from(panel.subrows(end, below));
        matrix.submatrix_mut(start, start, width, width).copy_from(-pivot.inverse());
    }
    for column in 0..size {
        progress.check_cancelled()?;
        for row in column..size {
            let value = -matrix[(row, column)];
            (matrix[(row, column)], matrix[(column, row)]) = (value, value);
        }
    }
    Ok(Some(matrix))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numeric::mix_hash;

    #[test]
    fn blocks_of_any_size_give_the_cholesky_inverse_and_detect_an_indefinite_matrix() {
        let factor = Mat::from_fn(23, 30, |i, j| (mix_hash(i as u64, j as u64) % 100) as f32 / 100.0);
        let mut matrix = &factor * factor.transpose() + Mat::<f32>::identity(23, 23);
        let expected = matrix.llt(Side::Lower).unwrap().inverse();
        for block_size in [1, 5, 22, 23, 40] {
            let lower = Mat::from_fn(23, 23, |i, j| if i >= j { matrix[(i, j)] } else { f32::NAN });
            let actual = invert_by_blocks(lower, block_size, &Progress::default()).unwrap().unwrap();
            assert!((actual - &expected).norm_l2() < 1e-4, "block size {block_size}");
        }
        matrix[(20, 20)] = 1.0;
        assert!(invert_by_blocks(matrix, 5, &Progress::default()).unwrap().is_none());
    }
}
