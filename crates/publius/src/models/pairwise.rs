//! Assembles a matrix of pairwise distances.

use crate::{Error, Progress, Stage};

/// Builds a symmetric `size` × `size` matrix with a zero diagonal. `compute_row(i)` returns the distances from
/// sample `i` to samples `0..i`.
pub(super) fn build_distance_matrix(
    size: usize,
    progress: &Progress,
    mut compute_row: impl FnMut(usize) -> Vec<f64>,
) -> Result<Vec<Vec<f64>>, Error> {
    let mut matrix = vec![vec![0.0; size]; size];
    for row in 0..size {
        progress.report(Stage::Attributing, row, size)?;
        for (column, distance) in compute_row(row).into_iter().enumerate() {
            matrix[row][column] = distance;
            matrix[column][row] = distance;
        }
    }
    Ok(matrix)
}
