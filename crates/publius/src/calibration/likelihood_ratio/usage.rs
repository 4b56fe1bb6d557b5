//! An n-gram's statistics in one author, derived from its counts.

use wide::f32x4;

use crate::simd::{broadcast, is_greater, transpose};

/// An n-gram's numbers of occurrences, chunks and works, then Σ count² / token count over the works, for the chi-square
/// between them.
pub(super) type NgramCount = f32x4;

/// An n-gram's statistics in one author, or their sum over authors.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// The numbers of occurrences, chunks, works and authors.
    pub counts: f32x4,
    /// √rate, rate, the chi-square between works, and its degrees of freedom.
    pub moments: f32x4,
}

impl Usage {
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Usage, factor: f32x4) {
        self.counts += other.counts * factor;
        self.moments += other.moments * factor;
    }
}

/// The usage of `counts[index]` for each of `indices`, in an author with `token_count` tokens in `work_count` works.
/// The result is padded to a multiple of 4.
#[inline(never)]
pub(super) fn compute_usages(
    counts: &[NgramCount],
    indices: &[u32],
    token_count: f32,
    work_count: f32,
) -> Vec<Usage> {
    let (token_count, max_freedom) = (broadcast(token_count + 1e-3), broadcast(work_count - 1.0));
    let has_works = is_greater(max_freedom, f32x4::ZERO);
    let mut usages = vec![Usage::default(); indices.len().next_multiple_of(4)];
    for (block, usages) in usages.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let [a, b, c, d] = get_block(indices, 4 * block);
        let [count, chunks, works, square_sum] = transpose([counts[a], counts[b], counts[c], counts[d]]);
        let (rate, is_used) = (count / token_count, is_greater(count, f32x4::ZERO));
        // Rounding can leave a small remainder in `square_sum` after a subtraction.
        let chi_square = (square_sum / (rate + broadcast(1e-12)) - count).abs() * is_used * has_works;
        let [a, b, c, d] = usages;
        [a.counts, b.counts, c.counts, d.counts] = transpose([count, chunks, works, is_used]);
        [a.moments, b.moments, c.moments, d.moments] =
            transpose([rate.sqrt(), rate, chi_square, max_freedom * is_used]);
    }
    usages
}

/// Four of `indices` from `start`, padded with 0.
#[inline(always)]
pub(super) fn get_block(indices: &[u32], start: usize) -> [usize; 4] {
    let get_index = |lane: usize| indices.get(start + lane).map_or(0, |&index| index as usize);
    [get_index(0), get_index(1), get_index(2), get_index(3)]
}
