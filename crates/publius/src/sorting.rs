//! Sorting outside the hot loops. The standard sorts are monomorphised for each element type and comparator, which
//! enlarges the download. These functions share one instance, through a `dyn` comparator.

use std::cmp::Ordering;

use crate::collections::IntMap;

/// Stably sorts the indices `0..count`.
#[inline(never)]
pub(crate) fn argsort_by(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// A stable sort: [`argsort_by`], then the permutation applied cycle by cycle.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = argsort_by(items.len(), &|a, b| compare(&items[a], &items[b]));
    for start in 0..items.len() {
        let mut target = start;
        while sources[target] != start {
            let source = std::mem::replace(&mut sources[target], target);
            items.swap(target, source);
            target = source;
        }
        sources[target] = target;
    }
}

/// The indices of the finite values, in ascending order of value.
pub(crate) fn argsort_finite(values: &[f64]) -> Vec<usize> {
    let mut indices = argsort_by(values.len(), &|a, b| values[a].total_cmp(&values[b]));
    indices.retain(|&index| values[index].is_finite());
    indices
}

/// The first `max_count` indices of [`argsort_finite`], without sorting the others.
pub(crate) fn argsort_smallest(values: &[f64], max_count: usize) -> Vec<usize> {
    // The smaller the value, the larger its key.
    let get_key = |value: &f64| match value.to_bits() {
        _ if !value.is_finite() => 0,
        bits if value.is_sign_negative() => bits,
        bits => u64::MAX / 2 - bits,
    };
    let min_key = select_nth_largest(values.iter().map(get_key).collect(), max_count);
    let candidates: Vec<usize> =
        (0..values.len()).filter(|&index| get_key(&values[index]) >= min_key).collect();
    let candidate_values: Vec<f64> = candidates.iter().map(|&index| values[index]).collect();
    argsort_finite(&candidate_values).into_iter().take(max_count).map(|index| candidates[index]).collect()
}

/// The value at `rank` in descending order, counting from 1. Returns 0 if there is no such rank.
pub(crate) fn select_nth_largest(mut values: Vec<u64>, rank: usize) -> u64 {
    let index = values.len().checked_sub(rank);
    index.filter(|_| rank > 0).map_or(0, |index| *values.select_nth_unstable(index).1)
}

/// The entries `(key, count)` with at least `min_count`, in descending order of count, then ascending order of key.
pub(crate) fn rank_by_count(
    counts: &IntMap<u32>,
    min_count: u32,
) -> impl Iterator<Item = (u32, u32)> + Clone + use<> {
    let candidates = counts.collect_at_least(min_count).into_iter();
    let mut ranked: Vec<u64> =
        candidates.map(|(key, count)| u64::from(!count) << 32 | u64::from(key)).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|entry| (entry as u32, !(entry >> 32) as u32))
}

#[cfg(test)]
mod tests {
    #[test]
    fn argsort_smallest_is_a_prefix_of_argsort_finite() {
        let values =
            [0.5, f64::INFINITY, 0.0, -3.0, 2.0, 0.5, -f64::NAN, -0.0, 0.5, -1e-9, f64::NEG_INFINITY];
        let all = super::argsort_finite(&values);
        assert!(
            (1..13).all(|max_count| super::argsort_smallest(&values, max_count) == all[..max_count.min(8)])
        );
    }

    #[test]
    fn sort_by_matches_the_standard_stable_sort() {
        for length in 0..60u64 {
            let mut actual: Vec<(u64, u64)> =
                (0..length).map(|i| (crate::numeric::mix_hash(length, i) % 7, i)).collect();
            let mut expected = actual.clone();
            super::sort_by(&mut actual, |a, b| a.0.cmp(&b.0));
            expected.sort_by_key(|pair| pair.0);
            assert_eq!(actual, expected);
        }
    }
}
