//! A symmetric matrix in packed lower-triangular storage, which takes half the memory of a full one.

use crate::simd::{add_scaled, dot};

pub(crate) struct PackedGramMatrix {
    size: usize,
    values: Vec<f32>,
}

#[inline(always)]
fn get_row_offset(row: usize) -> usize {
    row * (row + 1) / 2
}

impl PackedGramMatrix {
    pub fn new(size: usize) -> Self {
        Self { size, values: vec![0.0; get_row_offset(size)] }
    }

    /// Columns `0..=row` of the row.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[get_row_offset(row)..get_row_offset(row + 1)]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[get_row_offset(row)..get_row_offset(row + 1)]
    }

    /// The product with a dense vector.
    pub fn multiply(&self, vector: &[f32]) -> Vec<f32> {
        let mut result = vec![0.0; self.size];
        for row in 0..self.size {
            result[row] = dot(self.row(row), &vector[..=row]);
            add_scaled(&mut result[..row], &[(self.row(row), vector[row])]);
        }
        result
    }

    /// The product with a sparse vector of `(index, value)`, in ascending order of index.
    pub fn multiply_sparse(&self, entries: &[(usize, f32)]) -> Vec<f32> {
        let mut result = vec![0.0; self.size];
        for &(index, value) in entries {
            add_scaled(&mut result[..=index], &[(self.row(index), value)]);
        }
        // Below the diagonal, rows are outermost, because neighbouring indices are adjacent within a row.
        let first_index = entries.first().map_or(self.size, |entry| entry.0);
        for (row, sum) in result.iter_mut().enumerate().skip(first_index) {
            let row_values = self.row(row);
            for &(index, value) in entries {
                if index < row {
                    *sum += value * row_values[index];
                }
            }
        }
        result
    }
}
