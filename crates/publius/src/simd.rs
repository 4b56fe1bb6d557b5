//! Linear algebra kernels in explicit SIMD, because `opt-level = "s"` does not auto-vectorise.

use wide::bytemuck::cast;
use wide::{f32x4, f32x8, f32x16, f64x4};

/// 2²³. Adding it rounds a small non-negative `f32` to an integer, and leaves that in the low bits.
pub(crate) const ROUNDING_BIAS: f32 = 8_388_608.0;

/// Loads each cache line of `words`, and returns a value for `black_box`. WebAssembly has no prefetch instruction, but
/// the cache misses of independent loads in a short loop overlap.
#[inline(always)]
pub(crate) fn prefetch_words(words: &[u32]) -> u32 {
    const WORDS_PER_LINE: usize = 16;
    let (mut bits, mut index) = (words.last().copied().unwrap_or(0), 0);
    while index < words.len() {
        bits |= words[index];
        index += WORDS_PER_LINE;
    }
    bits
}

/// Sets `terms[i] = compute_term(a[i], b[i], c[i])`, and returns their sum.
#[inline(always)]
pub(crate) fn map_and_sum(
    terms: &mut [f64],
    [a, b, c]: [&[f64]; 3],
    compute_term: impl Fn(f64x4, f64x4, f64x4) -> f64x4,
) -> f64 {
    let (chunks, remainder) = terms.as_chunks_mut::<4>();
    let (count, mut lanes) = (chunks.len(), f64x4::ZERO);
    let inputs = (&a.as_chunks().0[..count], &b.as_chunks().0[..count], &c.as_chunks().0[..count]);
    for (index, chunk) in chunks.iter_mut().enumerate() {
        let values = compute_term(
            f64x4::from_array(inputs.0[index]),
            f64x4::from_array(inputs.1[index]),
            f64x4::from_array(inputs.2[index]),
        );
        (*chunk, lanes) = (values.to_array(), lanes + values);
    }
    if !remainder.is_empty() {
        let last = compute_term(
            load_zero_padded(&a[4 * count..]),
            load_zero_padded(&b[4 * count..]),
            load_zero_padded(&c[4 * count..]),
        );
        remainder.copy_from_slice(&last.to_array()[..remainder.len()]);
    }
    lanes.to_array().iter().chain(&*remainder).sum()
}

/// The sum of `compute_term(a[i], b[i])`, which must be 0 for two zeros. The slices must have the same length.
#[inline(always)]
pub(crate) fn sum_pairs(a: &[f64], b: &[f64], compute_term: impl Fn(f64x4, f64x4) -> f64x4) -> f64 {
    let ((a, a_remainder), (b, b_remainder)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut lanes = f64x4::ZERO;
    for index in 0..a.len().min(b.len()) {
        lanes += compute_term(f64x4::from_array(a[index]), f64x4::from_array(b[index]));
    }
    if !a_remainder.is_empty() {
        lanes += compute_term(load_zero_padded(a_remainder), load_zero_padded(b_remainder));
    }
    lanes.reduce_add()
}

#[inline(never)]
pub(crate) fn dot_f64(a: &[f64], b: &[f64]) -> f64 {
    sum_pairs(a, b, |x, y| x * y)
}

/// Adds `factor` times `values` to `sums`. The slices must have the same length.
#[inline(never)]
pub(crate) fn add_scaled_f64(sums: &mut [f64], values: &[f64], factor: f64) {
    let ((sums, sum_remainder), (values, remainder)) = (sums.as_chunks_mut::<4>(), values.as_chunks::<4>());
    for index in 0..sums.len().min(values.len()) {
        let product = f64x4::from_array(values[index]) * f64x4::splat(factor);
        sums[index] = (f64x4::from_array(sums[index]) + product).to_array();
    }
    sum_remainder.iter_mut().zip(remainder).for_each(|(sum, value)| *sum += factor * value);
}

#[inline(never)]
fn load_zero_padded(values: &[f64]) -> f64x4 {
    f64x4::from_array([0, 1, 2, 3].map(|index| values.get(index).copied().unwrap_or(0.0)))
}

/// The slices must have the same length.
pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_remainder), (b, b_remainder)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut lanes = f32x16::ZERO;
    for index in 0..a.len().min(b.len()) {
        lanes += f32x16::from_array(a[index]) * f32x16::from_array(b[index]);
    }
    let [a, b, c, d]: [f32x4; 4] = cast(lanes);
    let [a, b, c, d] = ((a + b) + (c + d)).to_array();
    let mut sum = (a + b) + (c + d);
    for index in 0..a_remainder.len().min(b_remainder.len()) {
        sum += a_remainder[index] * b_remainder[index];
    }
    sum
}

/// Returns `result[j][i] = dot(left[i], right[j])`, loading each value once. All slices must have the same length.
#[inline(never)]
pub(crate) fn dot_4x2(left: [&[f32]; 4], right: [&[f32]; 2]) -> [[f32; 4]; 2] {
    let count = right[0].len() / 4;
    let (x, y) = (&right[0].as_chunks().0[..count], &right[1].as_chunks().0[..count]);
    let (a, b) = (&left[0].as_chunks().0[..count], &left[1].as_chunks().0[..count]);
    let (c, d) = (&left[2].as_chunks().0[..count], &left[3].as_chunks().0[..count]);
    let [mut ax, mut bx, mut cx, mut dx, mut ay, mut by, mut cy, mut dy] = [f32x4::ZERO; 8];
    for index in 0..count {
        let (x, y, a, b) = (
            f32x4::from_array(x[index]),
            f32x4::from_array(y[index]),
            f32x4::from_array(a[index]),
            f32x4::from_array(b[index]),
        );
        (ax, ay, bx, by) = (ax + a * x, ay + a * y, bx + b * x, by + b * y);
        let (c, d) = (f32x4::from_array(c[index]), f32x4::from_array(d[index]));
        (cx, cy, dx, dy) = (cx + c * x, cy + c * y, dx + d * x, dy + d * y);
    }
    let mut products = [0.0; 8];
    for (index, lanes) in [ax, bx, cx, dx, ay, by, cy, dy].iter().enumerate() {
        let [a, b, c, d] = lanes.to_array();
        products[index] =
            (a + b) + (c + d) + dot(&left[index % 4][4 * count..], &right[index / 4][4 * count..]);
    }
    cast(products)
}

/// Avoids `splat`, which `opt-level = "s"` compiles to a loop.
#[inline(always)]
pub(crate) fn broadcast(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// 1 in each lane where `left > right`, and 0 in the others.
#[inline(always)]
pub(crate) fn is_greater(left: f32x4, right: f32x4) -> f32x4 {
    left.simd_gt(right) & f32x4::ONE
}

/// Avoids `f32x4::transpose`, which `opt-level = "s"` does not inline.
#[inline(always)]
pub(crate) fn transpose([a, b, c, d]: [f32x4; 4]) -> [f32x4; 4] {
    let (ac_low, bd_low) = (a.interleave_low(c), b.interleave_low(d));
    let (ac_high, bd_high) = (a.interleave_high(c), b.interleave_high(d));
    [
        ac_low.interleave_low(bd_low),
        ac_low.interleave_high(bd_low),
        ac_high.interleave_low(bd_high),
        ac_high.interleave_high(bd_high),
    ]
}

#[inline(always)]
fn broadcast_factor((column, factor): (&[f32], f32)) -> (&[[f32; 8]], f32x8) {
    let half = broadcast(factor);
    (column.as_chunks().0, cast([half, half]))
}

/// `sums += Σ column × factor` over `columns`, which may be longer than `sums`.
pub(crate) fn add_scaled(sums: &mut [f32], columns: &[(&[f32], f32)]) {
    let (chunks, remainder) = sums.as_chunks_mut::<8>();
    let count = chunks.len();
    // Four columns per pass, because the loop is bound by loads and stores.
    let (column_blocks, remaining_columns) = columns.as_chunks::<4>();
    for block in column_blocks {
        let ((a, wa), (b, wb)) = (broadcast_factor(block[0]), broadcast_factor(block[1]));
        let ((c, wc), (d, wd)) = (broadcast_factor(block[2]), broadcast_factor(block[3]));
        let (a, b, c, d) = (&a[..count], &b[..count], &c[..count], &d[..count]);
        for index in 0..count {
            let terms = (f32x8::from_array(a[index]) * wa + f32x8::from_array(b[index]) * wb)
                + (f32x8::from_array(c[index]) * wc + f32x8::from_array(d[index]) * wd);
            chunks[index] = (f32x8::from_array(chunks[index]) + terms).to_array();
        }
    }
    for &column in remaining_columns {
        let (column, factor) = broadcast_factor(column);
        let column = &column[..count];
        for index in 0..count {
            chunks[index] =
                (f32x8::from_array(chunks[index]) + f32x8::from_array(column[index]) * factor).to_array();
        }
    }
    for &(column, factor) in columns {
        remainder.iter_mut().zip(&column[8 * count..]).for_each(|(sum, value)| *sum += factor * value);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dot_4x2_matches_dot() {
        let values: Vec<f32> = (0..50u16).map(|n| f32::from(n * n % 23)).collect();
        for length in 0..40 {
            let get_slice = |start: usize| &values[start..start + length];
            let (left, right) = ([0, 1, 2, 3].map(get_slice), [5, 9].map(get_slice));
            assert_eq!(super::dot_4x2(left, right), right.map(|x| left.map(|a| super::dot(a, x))));
        }
    }

    #[test]
    fn add_scaled_and_dot_are_exact_for_every_length_and_column_count() {
        let column: Vec<f32> = (0..40u8).map(f32::from).collect();
        for (length, column_count) in (0..36).flat_map(|length| (0..10).map(move |count| (length, count))) {
            let mut sums = vec![1.0; length];
            super::add_scaled(&mut sums, &vec![(&column[..], 2.0); column_count]);
            assert!(
                sums.iter().zip(&column).all(|(&sum, value)| sum == 1.0 + 2.0 * value * column_count as f32)
            );
            assert_eq!(
                super::dot(&column[..length], &vec![1.0; length]),
                column[..length].iter().sum::<f32>()
            );
        }
    }
}
