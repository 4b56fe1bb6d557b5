/// A symmetric matrix with a zero diagonal, stored as its upper triangle by rows, like SciPy's condensed form.
#[derive(Clone)]
pub(crate) struct CondensedMatrix {
    size: usize,
    pub values: Vec<f64>,
}

impl CondensedMatrix {
    pub fn new(size: usize) -> Self {
        Self { size, values: vec![0.0; size * size.saturating_sub(1) / 2] }
    }

    /// `rows` is the full symmetric matrix.
    pub fn from_rows(rows: &[Vec<f64>]) -> Self {
        let mut matrix = Self::new(rows.len());
        for (index, row) in rows.iter().enumerate() {
            matrix.get_row_mut(index).copy_from_slice(&row[index + 1..]);
        }
        matrix
    }

    pub fn size(&self) -> usize {
        self.size
    }

    fn get_row_range(&self, row: usize) -> std::ops::Range<usize> {
        let start = row * (2 * self.size - row - 1) / 2;
        start..start + self.size - row - 1
    }

    /// The entries of `row` in the columns after `row`.
    pub fn get_row(&self, row: usize) -> &[f64] {
        &self.values[self.get_row_range(row)]
    }

    pub fn get_row_mut(&mut self, row: usize) -> &mut [f64] {
        let range = self.get_row_range(row);
        &mut self.values[range]
    }
}
