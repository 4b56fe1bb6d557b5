//! The sparse columns of the design matrix: for each feature, the rows in which it occurs.

use crate::simd::prefetch_words;

/// A posting is the bits of an `f32`, with the row index in this many low bits. The value keeps 11 significant bits.
const ROW_BITS: u32 = 13;
const ROW_MASK: u32 = (1 << ROW_BITS) - 1;
/// The number of posting lists whose cache lines are loaded together.
const PREFETCH_BATCH_SIZE: usize = 64;

#[inline(always)]
fn round_value(value: f32) -> u32 {
    (value.to_bits() + ROW_MASK / 2) & !ROW_MASK
}

#[inline(always)]
fn unpack_posting(posting: u32) -> (usize, f32) {
    ((posting & ROW_MASK) as usize, f32::from_bits(posting & !ROW_MASK))
}

pub(super) struct InvertedIndex {
    first_feature: u32,
    /// Each feature's `(start, end)` in `postings`. Capacity for its later postings follows `end`.
    ranges: Vec<(u32, u32)>,
    postings: Vec<u32>,
}

impl InvertedIndex {
    /// `counts` yields the total occurrences of each feature from `first_feature`, which bound its postings.
    pub fn new(first_feature: u32, counts: impl Iterator<Item = u32>, row_count: usize) -> Self {
        assert!(row_count <= 1 << ROW_BITS, "the layout bounds row_count");
        let mut capacity = 0;
        let reserve_range = |count: u32| {
            let start = capacity;
            capacity += count.min(row_count as u32);
            (start, start)
        };
        let ranges = counts.map(reserve_range).collect();
        Self { first_feature, ranges, postings: vec![0; capacity as usize] }
    }

    #[inline(never)]
    pub fn push_row(&mut self, row: usize, entries: &[(u32, f32)]) {
        let (ranges, postings) = (&mut self.ranges[..], &mut self.postings[..]);
        for &(feature, value) in entries {
            let end = &mut ranges[(feature - self.first_feature) as usize].1;
            postings[*end as usize] = round_value(value) | row as u32;
            *end += 1;
        }
    }

    #[inline(always)]
    fn get_postings(&self, feature: u32) -> &[u32] {
        let (start, end) = self.ranges[(feature - self.first_feature) as usize];
        &self.postings[start as usize..end as usize]
    }

    /// Adds to `products[i]` the dot product of row i with `entries`.
    #[inline(never)]
    pub fn add_products(&self, entries: &[(u32, f32)], products: &mut [f32]) {
        for batch in entries.chunks(PREFETCH_BATCH_SIZE) {
            // The first pass has no branch, so it also hides the misses on `ranges`.
            let mut prefetched = 0;
            for &(feature, _) in batch {
                prefetched |= self.postings[self.ranges[(feature - self.first_feature) as usize].0 as usize];
            }
            for &(feature, _) in batch {
                prefetched |= prefetch_words(self.get_postings(feature));
            }
            std::hint::black_box(prefetched);
            for &(feature, value) in batch {
                let value = f32::from_bits(round_value(value));
                for &posting in self.get_postings(feature) {
                    let (row, row_value) = unpack_posting(posting);
                    products[row] += value * row_value;
                }
            }
        }
    }

    /// The dot product of a feature's column with `row_coefficients`.
    pub fn project_column(&self, feature: u32, row_coefficients: &[f32]) -> f32 {
        let entries = self.get_postings(feature).iter().map(|&posting| unpack_posting(posting));
        entries.map(|(row, value)| value * row_coefficients[row]).sum()
    }
}
