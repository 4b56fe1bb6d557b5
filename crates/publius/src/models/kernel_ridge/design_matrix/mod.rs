//! The design matrix X, stored for dot products with other vectors: frequent features as quantised dense columns, and
//! the rest as an inverted index. Rows are added one at a time, so X never exists in `f32`.

mod gram;
mod inverted_index;
mod quantized;

use std::ops::Range;

pub(super) use gram::PackedGramMatrix;
use inverted_index::InvertedIndex;
pub(super) use quantized::{PANEL_HEIGHT, QuantizedMatrix, QuantizedVector};

use super::PerGroup;
use super::feature_space::{DensePolicy, Feature};
use super::layout::Row;
use super::vectorizer::{FeatureVector, GroupVector, Vectorizer, VectorizerScratch};
use crate::simd::dot;
use crate::tokenizer::TokenId;
use crate::{Error, Progress, Stage};

/// Processing one posting takes about as long as this many entries of a dense column.
const DENSE_ENTRIES_PER_POSTING: usize = 6;
/// A bound on rows × dense features.
const MAX_DENSE_ENTRIES: usize = 10_000_000;

pub(super) fn choose_dense_policy(row_count: usize, always_dense_count: u32) -> DensePolicy {
    DensePolicy {
        min_count: (4 + row_count / DENSE_ENTRIES_PER_POSTING) as u32,
        max_features: MAX_DENSE_ENTRIES / row_count,
        always_dense_count,
    }
}

pub(super) struct DesignMatrix {
    dense_ids: PerGroup<Range<usize>>,
    dense: PerGroup<QuantizedMatrix>,
    sparse: InvertedIndex,
    /// X Xᵀ.
    pub grams: PerGroup<PackedGramMatrix>,
}

impl DesignMatrix {
    pub fn build(
        vectorizer: &Vectorizer,
        features: Vec<Feature>,
        rows: &[Row],
        passages: &[&[TokenId]],
        progress: &Progress,
    ) -> Result<Self, Error> {
        let (row_count, space) = (rows.len(), &vectorizer.space);
        let sparse_counts = features.into_iter().skip(space.get_dense_count()).map(|feature| feature.count);
        let mut matrix = Self {
            sparse: InvertedIndex::new(space.get_dense_count() as u32, sparse_counts, row_count),
            dense: space.dense.each_ref().map(|ids| QuantizedMatrix::new(ids.len(), row_count)),
            grams: [PackedGramMatrix::new(row_count), PackedGramMatrix::new(row_count)],
            dense_ids: space.dense.clone(),
        };
        let mut scratch = VectorizerScratch::default();
        let mut pending_panels: PerGroup<Vec<QuantizedVector>> = Default::default();
        for (index, row) in rows.iter().enumerate() {
            // This is the second to fourth fifths of fitting.
            progress.report(Stage::Learning, row_count + 3 * index, 5 * row_count)?;
            let vector = vectorizer.transform_passages(&passages[row.passages.clone()], &mut scratch);
            for (group, values) in vector.iter().enumerate() {
                let (gram, panel) = (&mut matrix.grams[group], &mut pending_panels[group]);
                matrix.sparse.push_row(index, &values.sparse);
                matrix.sparse.add_products(&values.sparse, gram.row_mut(index));
                panel.push(QuantizedVector::new(&values.dense));
                if panel.len() == PANEL_HEIGHT || index + 1 == row_count {
                    matrix.dense[group].push_panel(&std::mem::take(panel), gram);
                }
            }
        }
        Ok(matrix)
    }

    /// Adds to `products[i]` the dot product of row i with the sparse features of `values`.
    pub fn add_sparse_products(&self, values: &GroupVector, products: &mut [f32]) {
        self.sparse.add_products(&values.sparse, products);
    }

    /// Returns X x for each vector x, in one pass over the dense columns.
    pub fn compute_products(&self, vectors: &[FeatureVector]) -> Vec<PerGroup<Vec<f32>>> {
        let [masked, unmasked] = std::array::from_fn(|group| {
            let quantized: Vec<_> =
                vectors.iter().map(|vector| QuantizedVector::new(&vector[group].dense)).collect();
            let mut products = self.dense[group].compute_products(&quantized);
            for (vector, products) in vectors.iter().zip(&mut products) {
                self.add_sparse_products(&vector[group], products);
            }
            products
        });
        masked.into_iter().zip(unmasked).map(PerGroup::from).collect()
    }

    /// A dense feature's value in each row.
    pub fn get_dense_column(&self, feature: usize) -> Vec<f32> {
        let group = usize::from(feature >= self.dense_ids[1].start);
        self.dense[group].get_column(feature - self.dense_ids[group].start)
    }

    /// The dot product of a feature's column with each of `row_coefficients`.
    pub fn project_column<const N: usize>(&self, feature: u32, row_coefficients: &[Vec<f32>; N]) -> [f32; N] {
        if feature as usize >= self.dense_ids[1].end {
            return row_coefficients
                .each_ref()
                .map(|coefficients| self.sparse.project_column(feature, coefficients));
        }
        let column = self.get_dense_column(feature as usize);
        row_coefficients.each_ref().map(|coefficients| dot(&column, coefficients))
    }
}
