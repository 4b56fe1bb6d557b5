//! Describes an n-gram by statistics that name no word: its use in the text, in one author and in the other authors.
//! Each SIMD lane holds one n-gram.

use wide::bytemuck::cast;
use wide::{f32x4, i32x4};

use super::query::QueryNgram;
use super::usage::{Usage, get_block};
use crate::simd::{broadcast, is_greater, transpose};

pub const ROW_WIDTH: usize = 36;
/// Added to a count in a smoothed rate.
pub(super) const PSEUDOCOUNT: f32 = 0.3;

pub(super) type RowInputs = [f32x4; ROW_WIDTH / 4];

#[inline(always)]
pub(super) fn cast_inputs(inputs: &RowInputs) -> [f32; ROW_WIDTH] {
    wide::bytemuck::cast_slice(inputs).try_into().expect("the lanes hold ROW_WIDTH values")
}

/// About sign(x) × log₂(1 + |x|) / 2, from the float's bits: piecewise linear, and the same on every platform.
#[inline(always)]
pub(super) fn compress(values: f32x4) -> f32x4 {
    let bits: i32x4 = cast(values.abs() + f32x4::ONE);
    let magnitude =
        (bits - cast::<f32x4, i32x4>(f32x4::ONE)).round_float() * broadcast(0.5 / (1 << 23) as f32);
    magnitude | (values & broadcast(-0.0))
}

/// The sizes of a text beside one author. "The rest" is the population without that author.
pub(super) struct PairSizes {
    pub text_tokens: f32,
    pub own_tokens: f32,
    /// 1 if the author is part of the population, else 0.
    pub membership: f32,
    /// The rest's numbers of tokens, works and authors.
    pub rest: [f32; 3],
    /// Reciprocals of the author's tokens and works, and of `rest`; each size counts as at least 1.
    pub reciprocals: [f32; 5],
}

impl PairSizes {
    pub fn has_rest(&self) -> bool {
        self.rest[2] > 0.0
    }

    /// Calls `visit(index, the network's inputs)` for each of `indices` into `ngrams`, which the author uses as
    /// `usages` says.
    #[inline(always)]
    pub fn describe_ngrams(
        &self,
        ngrams: &[QueryNgram],
        usages: &[Usage],
        indices: &[u32],
        mut visit: impl FnMut(usize, &RowInputs),
    ) {
        let mut rows = [RowInputs::default(); 4];
        for start in (0..indices.len()).step_by(4) {
            let block @ [a, b, c, d] = get_block(indices, start);
            self.describe_block(
                [&ngrams[a], &ngrams[b], &ngrams[c], &ngrams[d]],
                [&usages[a], &usages[b], &usages[c], &usages[d]],
                &mut rows,
            );
            (0..4.min(indices.len() - start)).for_each(|lane| visit(block[lane], &rows[lane]));
        }
    }

    #[inline(never)]
    fn describe_block(&self, [a, b, c, d]: [&QueryNgram; 4], own: [&Usage; 4], rows: &mut [RowInputs; 4]) {
        let (zero, one, two, four) = (f32x4::ZERO, f32x4::ONE, broadcast(2.0), broadcast(4.0));
        let [per_own_token, per_own_work, per_rest_token, per_rest_work, per_rest_author] = self.reciprocals;
        let (length, per_rest_author) = (broadcast(self.text_tokens), broadcast(per_rest_author));
        let membership = broadcast(self.membership);
        let [count, chunk_count, root, prior_root] =
            transpose([a.observed, b.observed, c.observed, d.observed]);
        let totals = transpose([a.total.counts, b.total.counts, c.total.counts, d.total.counts]);
        let [total_root, total_rate, total_chi_square, total_freedom] =
            transpose([a.total.moments, b.total.moments, c.total.moments, d.total.moments]);
        let [own_count, own_chunks, own_works, is_used] =
            transpose([own[0].counts, own[1].counts, own[2].counts, own[3].counts]);
        let [own_rate_root, own_rate, chi_square, freedom] =
            transpose([own[0].moments, own[1].moments, own[2].moments, own[3].moments]);

        let dispersion = (total_chi_square.fast_max(zero) + two) / (total_freedom + two);
        let scaled_rate =
            broadcast(2e4) * totals[0] / broadcast(self.rest[0] + self.membership * self.own_tokens + 1.0);
        let (rest_count, rest_chunks) =
            (totals[0] - own_count * membership, totals[1] - own_chunks * membership);
        let (rest_works, rest_authors) =
            (totals[2] - own_works * membership, totals[3] - is_used * membership);
        let (root_sum, rate_sum) =
            (total_root - own_rate_root * membership, total_rate - own_rate * membership);
        let is_used_by_rest = is_greater(rest_count, broadcast(0.01));
        let rest_scale = per_rest_author * length * is_used_by_rest;
        let (own_expected, rest_expected) = (own_rate * length, rate_sum.fast_max(zero) * rest_scale);
        let rest_square = root_sum * root_sum * rest_scale * per_rest_author;
        let (own_root, deviation) =
            (own_expected.sqrt(), (rest_expected - rest_square).fast_max(zero).sqrt());

        let has_prior = is_greater(prior_root, zero);
        let own_smoothed = (own_count + broadcast(PSEUDOCOUNT)) * broadcast(per_own_token);
        let (reference_root, has_reference, rest_smoothed) = if self.has_rest() {
            (rest_square.sqrt(), one, (rest_count + broadcast(PSEUDOCOUNT)) * broadcast(per_rest_token))
        } else {
            (prior_root, has_prior, own_smoothed)
        };
        let (residual, contrast) = (root - own_root, (own_root - reference_root) * has_reference);
        let (surprise, prior_surprise) =
            ((root - reference_root) * has_reference, (root - prior_root) * has_prior);
        let prior_contrast = (own_root - prior_root) * has_prior;
        let own_log = compress(broadcast(1e7) * own_smoothed);
        let log_ratio = (own_log - compress(broadcast(1e7) * rest_smoothed)) * broadcast(4f32.ln());
        let poisson_log_ratio = count * log_ratio - (own_smoothed - rest_smoothed) * length;
        let own_dispersion = (chi_square + two) / (freedom + two);
        let own_burstiness = (one + own_count) / (one + own_chunks) - one;
        let rest_burstiness = (one + rest_count) / (one + rest_chunks) - one;

        let (half, three) = (broadcast(0.5), broadcast(3.0));
        [rows[0][0], rows[1][0], rows[2][0], rows[3][0]] = transpose([
            compress(count) - half,
            compress((one + count) / (one + chunk_count) - one) * two,
            (compress(dispersion) - half) * three,
            (compress(scaled_rate) - one) * broadcast(0.7),
        ]);
        [rows[0][1], rows[1][1], rows[2][1], rows[3][1]] =
            [a.attributes, b.attributes, c.attributes, d.attributes];
        [rows[0][2], rows[1][2], rows[2][2], rows[3][2]] = transpose([
            compress(own_count) * broadcast(0.6),
            compress(three * own_burstiness),
            compress(own_works),
            compress(two * (own_dispersion - one)),
        ]);
        [rows[0][3], rows[1][3], rows[2][3], rows[3][3]] = transpose([
            compress(rest_count) * half,
            compress(three * rest_burstiness),
            compress(rest_works) * broadcast(0.7),
            compress(four * deviation),
        ]);
        [rows[0][4], rows[1][4], rows[2][4], rows[3][4]] = transpose([
            compress(four * own_expected) - half,
            compress(four * rest_expected) - half,
            log_ratio,
            broadcast(0.6) * own_log - broadcast(3.5),
        ]);
        [rows[0][5], rows[1][5], rows[2][5], rows[3][5]] = transpose([
            own_works * broadcast(per_own_work),
            rest_works * broadcast(per_rest_work),
            rest_authors * per_rest_author,
            is_used - half,
        ]);
        [rows[0][6], rows[1][6], rows[2][6], rows[3][6]] = transpose([
            compress(two * residual),
            compress(two * residual.abs()),
            compress(two * surprise),
            compress(four * contrast),
        ]);
        [rows[0][7], rows[1][7], rows[2][7], rows[3][7]] = transpose([
            compress(four * surprise * contrast),
            compress(two * poisson_log_ratio),
            compress(four * prior_surprise * prior_contrast),
            compress(two * prior_contrast),
        ]);
        [rows[0][8], rows[1][8], rows[2][8], rows[3][8]] = transpose([
            one - is_greater(count, zero),
            is_used_by_rest - half,
            compress(two * prior_surprise),
            compress(two * residual * residual / dispersion),
        ]);
    }
}
