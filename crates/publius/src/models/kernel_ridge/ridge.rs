//! The dual solution α = A⁻¹Y, and its closed-form downdate.
//!
//! With G = A⁻¹, the solution without the rows H is α − G[:, H] R, where R = G[H, H]⁻¹ α[H] holds the residuals of
//! those rows under the reduced model (An, Liu and Venkatesh 2007). That costs O(|H|³) instead of O(n³).

use faer::Mat;

use super::inversion::invert_positive_definite;
use crate::simd::{add_scaled, dot, dot_4x2};
use crate::{Error, Progress};

/// Reducing an author's padding may multiply that author's scores by at most this factor.
const MAX_PADDING_GAIN: f32 = 2.5;
/// This many kernel vectors stay in the cache during one pass over the dual coefficients.
const KERNELS_PER_PASS: usize = 12;

pub(super) struct RidgeSolution {
    /// G, rows × rows.
    inverse: Mat<f32>,
    /// α, rows × authors.
    dual_coefficients: Mat<f32>,
    row_authors: Vec<usize>,
}

/// The correction to a [`RidgeSolution`] for held-out rows. The default is no correction.
#[derive(Default)]
pub(super) struct Downdate {
    /// Each held-out row, with its residual for each author: a row of R.
    residuals: Vec<(usize, Vec<f32>)>,
    /// Sherman–Morrison correction `(author, gains)`: `scores[a] += gains[a] * scores[author]`.
    rank_one_correction: Option<(usize, Vec<f32>)>,
}

impl RidgeSolution {
    /// `system_matrix` is the upper triangle of A. A row's target is 1 for its author and 0 for the others.
    pub fn fit(
        system_matrix: Mat<f32>,
        row_authors: Vec<usize>,
        author_count: usize,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let inverse = invert_positive_definite(system_matrix, progress)?;
        let mut dual_coefficients = Mat::zeros(row_authors.len(), author_count);
        for (row, &author) in row_authors.iter().enumerate() {
            add_scaled(dual_coefficients.col_as_slice_mut(author), &[(inverse.col_as_slice(row), 1.0)]);
        }
        Ok(Self { inverse, dual_coefficients, row_authors })
    }

    /// Removes `rows` from A. `padding_reduction` is `(author, amount)`: it also subtracts `amount` from that
    /// author's block, within [`MAX_PADDING_GAIN`].
    pub fn compute_downdate(
        &self,
        rows: &[usize],
        padding_reduction: Option<(usize, f32)>,
    ) -> Result<Downdate, Error> {
        let (row_count, author_count) = (rows.len(), self.dual_coefficients.ncols());
        let block = Mat::from_fn(row_count, row_count, |i, j| self.inverse[(rows[i], rows[j])]);
        let coefficients =
            Mat::from_fn(author_count, row_count, |author, i| self.dual_coefficients[(rows[i], author)]);
        let residuals = coefficients * invert_positive_definite(block, &Progress::default())?;
        let mut downdate = Downdate {
            residuals: (0..row_count).map(|i| (rows[i], residuals.col_as_slice(i).to_vec())).collect(),
            rank_one_correction: None,
        };
        if let Some((author, amount)) = padding_reduction {
            // totals[b] = 1_bᵀ A⁻¹ 1_author, for the reduced A.
            let mut totals = vec![0.0; author_count];
            for (coefficient, &row_author) in
                self.downdate_column(author, &downdate).iter().zip(&self.row_authors)
            {
                totals[row_author] += coefficient;
            }
            let amount = amount.min((1.0 - 1.0 / MAX_PADDING_GAIN) / totals[author].max(f32::MIN_POSITIVE));
            let factor = amount / (1.0 - amount * totals[author]);
            downdate.rank_one_correction =
                Some((author, totals.into_iter().map(|total| total * factor).collect()));
        }
        Ok(downdate)
    }

    /// An author's column of α − G[:, H] R.
    fn downdate_column(&self, author: usize, downdate: &Downdate) -> Vec<f32> {
        let mut coefficients = self.dual_coefficients.col_as_slice(author).to_vec();
        for (row, residuals) in &downdate.residuals {
            add_scaled(&mut coefficients, &[(self.inverse.col_as_slice(*row), -residuals[author])]);
        }
        coefficients
    }

    /// Each row's coefficient in the score of `author`, after the whole of `downdate`.
    pub fn compute_dual_coefficients(&self, author: usize, downdate: &Downdate) -> Vec<f32> {
        let mut coefficients = self.downdate_column(author, downdate);
        if let Some((corrected_author, gains)) = &downdate.rank_one_correction {
            add_scaled(
                &mut coefficients,
                &[(&self.downdate_column(*corrected_author, downdate), gains[author])],
            );
        }
        coefficients
    }

    /// Returns kᵀα, one score per author, for each kernel vector k.
    pub fn predict(&self, kernels: &[Vec<f32>]) -> Vec<Vec<f32>> {
        let author_count = self.dual_coefficients.ncols();
        let mut scores = vec![Vec::with_capacity(author_count); kernels.len()];
        for (scores, kernels) in scores.chunks_mut(KERNELS_PER_PASS).zip(kernels.chunks(KERNELS_PER_PASS)) {
            for first_author in (0..author_count).step_by(4) {
                // An incomplete tile repeats the last author or kernel, so a score's rounding is the same in any batch.
                let columns = [0, 1, 2, 3].map(|offset| {
                    self.dual_coefficients.col_as_slice((first_author + offset).min(author_count - 1))
                });
                for (scores, pair) in scores.chunks_mut(2).zip(kernels.chunks(2)) {
                    for (scores, products) in
                        scores.iter_mut().zip(dot_4x2(columns, [&pair[0], &pair[pair.len() - 1]]))
                    {
                        scores.extend_from_slice(&products[..4.min(author_count - first_author)]);
                    }
                }
            }
        }
        scores
    }

    /// Applies `downdate` to the `scores` that [`Self::predict`] returned for `kernel`.
    pub fn correct_scores(&self, scores: &mut [f32], kernel: &[f32], downdate: &Downdate) {
        let corrections: Vec<(&[f32], f32)> = (downdate.residuals.iter())
            .map(|(row, residuals)| (&residuals[..], -dot(self.inverse.col_as_slice(*row), kernel)))
            .collect();
        add_scaled(scores, &corrections);
        if let Some((author, gains)) = &downdate.rank_one_correction {
            let score = scores[*author];
            add_scaled(scores, &[(gains, score)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit_symmetric(diagonal: f32, off_diagonal: f32) -> Result<RidgeSolution, Error> {
        RidgeSolution::fit(
            Mat::from_fn(2, 2, |i, j| if i == j { diagonal } else { off_diagonal }),
            vec![0, 1],
            2,
            &Progress::default(),
        )
    }

    #[test]
    fn an_indefinite_or_non_finite_matrix_is_a_numerical_failure() {
        let (nan, infinity) = (f32::NAN, f32::INFINITY);
        for (diagonal, off_diagonal) in
            [(1.0, 1.1), (-1.0, 0.0), (0.0, 0.0), (nan, 0.0), (1.0, nan), (infinity, 0.0), (1.0, infinity)]
        {
            let code = fit_symmetric(diagonal, off_diagonal).err().map(|error| error.code());
            assert_eq!(code, Some("numerical-failure"), "diagonal {diagonal}, off-diagonal {off_diagonal}");
        }
    }

    #[test]
    fn a_matrix_that_is_indefinite_only_by_rounding_is_accepted() {
        assert!(fit_symmetric(1.0, 1.000_01).is_ok());
    }
}
