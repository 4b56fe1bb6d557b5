//! Hashing, sampling and arithmetic that several stages share.

use std::ops::Range;

/// Combines two hashes. Unlike a library's hasher, it is the same on every platform and in every
/// release, which the results depend on.
#[inline(always)]
pub(crate) fn mix_hash(first: u64, second: u64) -> u64 {
    let product = (first.rotate_left(23) ^ second)
        .wrapping_add(0x2545_f491_4f6c_dd1d)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 29)
}

pub(crate) fn hash_chars(chars: impl IntoIterator<Item = char>) -> u64 {
    chars.into_iter().fold(1, |hash, c| mix_hash(hash, c.into()))
}

/// At most `limit` evenly spaced indices below `count`.
pub(crate) fn sample_evenly(count: usize, limit: usize) -> impl Iterator<Item = usize> {
    let sample_count = count.min(limit) as u64;
    (0..sample_count).map(move |i| ((2 * i + 1) * count as u64 / (2 * sample_count)) as usize)
}

/// Splits `range` into `part_count` consecutive ranges of nearly equal length.
pub(crate) fn split_evenly(range: Range<usize>, part_count: usize) -> impl Iterator<Item = Range<usize>> {
    let get_boundary =
        move |part: usize| range.start + (range.len() as u64 * part as u64 / part_count as u64) as usize;
    (0..part_count).map(move |part| get_boundary(part)..get_boundary(part + 1))
}

/// The mean, or 0 where there are no values.
pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    divide_or_zero(sum, count)
}

/// The quotient, or 0 where `divisor` is 0.
#[inline(always)]
pub(crate) fn divide_or_zero(dividend: f64, divisor: f64) -> f64 {
    if divisor == 0.0 { 0.0 } else { dividend / divisor }
}

/// The first index of the smallest value.
pub(crate) fn argmin(values: &[f64]) -> usize {
    (0..values.len()).min_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

/// The first index of the largest value.
pub(crate) fn argmax(values: &[f64]) -> usize {
    (0..values.len()).min_by(|&a, &b| values[b].total_cmp(&values[a])).unwrap_or(0)
}

/// The range of the `items` whose key is `target`. They must be sorted by `key`.
pub(crate) fn find_equal_range<T>(items: &[T], target: usize, key: impl Fn(&T) -> usize) -> Range<usize> {
    items.partition_point(|item| key(item) < target)..items.partition_point(|item| key(item) <= target)
}

/// A Fisher–Yates shuffle that depends only on `seed`, on every platform.
pub(crate) fn shuffle<T>(items: &mut [T], seed: u64) {
    for last in 1..items.len() {
        let hash = mix_hash(mix_hash(mix_hash(0, seed), last as u64), 0);
        items.swap(last, (((hash >> 32) * (last as u64 + 1)) >> 32) as usize);
    }
}
