//! Compares a text's n-grams with one author's. N-grams of one family with the same quantized signature are averaged
//! into one row, so the network's cost does not grow with the text.

use wide::bytemuck::cast;
use wide::f32x4;

use super::ngrams::{FAMILY_COUNT, get_family_index};
use super::profile::Profile;
use super::profile_index::HoldoutIndex;
use super::query::{Query, QueryNgram};
use super::row_inputs::{PSEUDOCOUNT, PairSizes, ROW_WIDTH, RowInputs, cast_inputs, compress};
use super::usage::Usage;
use crate::simd::{ROUNDING_BIAS, broadcast, is_greater, transpose};

/// The root of the expected count in the text up to which an n-gram is rare.
const MAX_RARE_ROOT: f32 = 0.75;
/// A family's signatures are in three ranges: rare and absent from the text; rare and present; common.
const FIRST_RARE_SIGNATURE: usize = 3;
const FIRST_COMMON_SIGNATURE: usize = FIRST_RARE_SIGNATURE + 6 * 3 * 3;
const SIGNATURE_COUNT: usize = FIRST_COMMON_SIGNATURE + 5 * 3 * 2;
/// From this signature on, the author's counts vary too much to be averaged before they are described.
const FIRST_VARIED_SIGNATURE: usize = FIRST_COMMON_SIGNATURE - 3 * 3;
const CELL_COUNT: usize = FAMILY_COUNT * SIGNATURE_COUNT;
/// The first values of [`Comparison::summary`], which also condition every row.
pub const ROW_CONTEXT_WIDTH: usize = 8;
pub const SUMMARY_WIDTH: usize = ROW_CONTEXT_WIDTH + 2 * FAMILY_COUNT;

/// The mean inputs of the n-grams with one signature.
#[derive(Clone)]
pub struct Row {
    pub family: usize,
    /// Their share of the family's n-grams.
    pub weight: f32,
    pub inputs: [f32; ROW_WIDTH],
}

/// The sums over the n-grams with one family and signature.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// Their number, and the occurrences in the text of those that the author uses.
    count: f32,
    used_occurrences: f32,
    ngram: QueryNgram,
    usage: Usage,
    /// For a varied signature.
    inputs: RowInputs,
}

#[inline(always)]
fn get_cell_index(key: u32, signature: usize) -> usize {
    get_family_index(key) * SIGNATURE_COUNT + signature
}

/// The number of thresholds `low` and `high` that `value` exceeds.
#[inline(always)]
fn count_exceeded(value: f32x4, low: f32, high: f32) -> f32x4 {
    is_greater(value, broadcast(low)) + is_greater(value, broadcast(high))
}

/// A text beside one author.
pub(super) struct Comparison<'a> {
    query: &'a Query,
    profile: Profile,
    sizes: PairSizes,
    /// The author's, parallel to the query's n-grams.
    pub usages: Vec<Usage>,
}

impl<'a> Comparison<'a> {
    pub fn new(query: &'a Query, author: usize, index: &HoldoutIndex) -> Self {
        let (profile, is_member) = index.get_profile(author);
        let membership = f32::from(is_member && profile.token_count > 0.0);
        let own = [profile.token_count, profile.work_count, 1.0];
        let rest = [0, 1, 2].map(|size| index.sizes[size] - membership * own[size]);
        let reciprocals = [own[0], own[1], rest[0], rest[1], rest[2]].map(|size| 1.0 / size.max(1.0));
        let sizes =
            PairSizes { text_tokens: query.token_count, own_tokens: own[0], membership, rest, reciprocals };
        Comparison { query, usages: profile.find_usages(&query.keys), profile, sizes }
    }

    /// Calls `visit(index, the network's inputs)` for the query's n-grams at `indices`.
    #[inline(always)]
    pub fn describe_ngrams(&self, indices: &[u32], visit: impl FnMut(usize, &RowInputs)) {
        self.sizes.describe_ngrams(&self.query.ngrams, &self.usages, indices, visit);
    }

    /// An n-gram that the text is expected to hold is classed by residuals, and any other by counts.
    #[inline(never)]
    fn compute_signatures(&self) -> Vec<u32> {
        let [per_own_token, _, per_rest_token, _, per_rest_author] = self.sizes.reciprocals;
        let (length_root, membership) =
            (broadcast(self.query.token_count.sqrt()), broadcast(self.sizes.membership));
        let (zero, one, two, three) = (f32x4::ZERO, f32x4::ONE, broadcast(2.0), broadcast(3.0));
        let (mut signatures, has_rest) = (vec![0; self.usages.len()], self.sizes.has_rest());
        let blocks = self.query.ngrams.as_chunks::<4>().0.iter().zip(self.usages.as_chunks::<4>().0);
        for (([a, b, c, d], own), signatures) in blocks.zip(signatures.as_chunks_mut::<4>().0) {
            let [count, _, root, prior_root] = transpose([a.observed, b.observed, c.observed, d.observed]);
            let [capitalized, _, _, prior_level] =
                transpose([a.attributes, b.attributes, c.attributes, d.attributes]);
            let [total_count, ..] =
                transpose([a.total.counts, b.total.counts, c.total.counts, d.total.counts]);
            let [total_root, ..] =
                transpose([a.total.moments, b.total.moments, c.total.moments, d.total.moments]);
            let [own_count, _, own_works, _] =
                transpose([own[0].counts, own[1].counts, own[2].counts, own[3].counts]);
            let [own_root, ..] = transpose([own[0].moments, own[1].moments, own[2].moments, own[3].moments]);
            let rest_root = (total_root - membership * own_root) * broadcast(per_rest_author) * length_root;
            let own_root = own_root * length_root;
            let (reference_root, rest_class) = if has_rest {
                let rest_rate = (total_count - membership * own_count) * broadcast(per_rest_token);
                let half_own_rate =
                    broadcast(0.5) * (own_count + broadcast(PSEUDOCOUNT)) * broadcast(per_own_token);
                (rest_root, is_greater(rest_rate, zero) + is_greater(rest_rate, half_own_rate))
            } else {
                (prior_root.simd_gt(zero).select(prior_root, own_root), count_exceeded(prior_level, 0.1, 0.8))
            };

            let residual_class =
                count_exceeded(root - own_root, -0.75, -0.25) + count_exceeded(root - own_root, 0.25, 0.75);
            let common = broadcast(FIRST_COMMON_SIGNATURE as f32)
                + two * (three * residual_class + count_exceeded(own_root - reference_root, -0.22, 0.22))
                + is_greater(own_root + reference_root, broadcast(3.5));
            let absent = is_greater(own_root, broadcast(0.7) * reference_root)
                + is_greater(own_root, broadcast(1.3) * reference_root);
            let own_class = count_exceeded(own_count, 0.0, 1.0)
                + count_exceeded(own_works, 1.0, 2.0)
                + is_greater(own_count, broadcast(7.0)) * is_greater(own_works, two);
            let present = broadcast(FIRST_RARE_SIGNATURE as f32)
                + three * (three * own_class + rest_class)
                + capitalized.simd_gt(broadcast(0.45)).select(two, is_greater(count, one));
            let is_common = own_root.fast_max(rest_root).simd_gt(broadcast(MAX_RARE_ROOT));
            let signature = is_common.select(common, count.simd_gt(zero).select(present, absent));
            *signatures = cast((signature + broadcast(ROUNDING_BIAS)) ^ broadcast(ROUNDING_BIAS));
        }
        signatures
    }

    /// The cells, and the indices of the n-grams whose signature is varied. Rare n-grams are much alike, so their
    /// statistics are summed and described once.
    #[inline(never)]
    fn fill_cells(&self, signatures: &[u32]) -> (Vec<Cell>, Vec<u32>) {
        let keys = &self.query.keys[..];
        let (ngrams, usages) = (&self.query.ngrams[..keys.len()], &self.usages[..keys.len()]);
        let (mut cells, signatures) = (vec![Cell::default(); CELL_COUNT], &signatures[..keys.len()]);
        let (mut varied, mut varied_count) = (vec![0; keys.len() + 1], 0);
        for index in 0..keys.len() {
            let (ngram, usage, signature) = (&ngrams[index], &usages[index], signatures[index] as usize);
            let cell = &mut cells[get_cell_index(keys[index], signature)];
            cell.count += 1.0;
            cell.used_occurrences += ngram.get_count() * usage.counts.to_array()[3];
            cell.ngram.add_scaled(ngram, f32x4::ONE);
            cell.usage.add_scaled(usage, f32x4::ONE);
            varied[varied_count] = index as u32;
            varied_count += usize::from(signature >= FIRST_VARIED_SIGNATURE);
        }
        varied.truncate(varied_count);
        (cells, varied)
    }

    /// Adds the inputs of the n-grams at `indices` to their cells.
    #[inline(never)]
    fn add_inputs(&self, cells: &mut [Cell], indices: &[u32], signatures: &[u32]) {
        self.describe_ngrams(indices, |index, &[j, k, l, m, n, o, p, q, r]| {
            let cell = &mut cells[get_cell_index(self.query.keys[index], signatures[index] as usize)];
            let [a, b, c, d, e, f, g, h, i] = cell.inputs;
            cell.inputs = [a + j, b + k, c + l, d + m, e + n, f + o, g + p, h + q, i + r];
        });
    }

    /// The rows, in order of family, and a summary: the sizes, then each family's novelty against the author's own.
    #[inline(never)]
    pub fn aggregate(&self) -> (Vec<Row>, [f32; SUMMARY_WIDTH]) {
        let signatures = self.compute_signatures();
        let (mut cells, varied) = self.fill_cells(&signatures);
        self.add_inputs(&mut cells, &varied, &signatures);
        let (mut rows, mut totals) = (Vec::with_capacity(CELL_COUNT), [f32x4::ZERO; FAMILY_COUNT]);
        let (mut mean_ngrams, mut mean_usages, mut mean_rows) = (Vec::new(), Vec::new(), Vec::new());
        for (family, cells) in cells.as_chunks::<SIGNATURE_COUNT>().0.iter().enumerate() {
            let (first_row, sums) = (rows.len(), &mut totals[family]);
            for (signature, cell) in cells.iter().enumerate().filter(|(_, cell)| cell.count > 0.0) {
                let (occurrences, scale) = (cell.ngram.get_count(), broadcast(1.0 / cell.count));
                *sums +=
                    f32x4::from_array([cell.count, occurrences, occurrences - cell.used_occurrences, 0.0]);
                let mut inputs = cell.inputs;
                if signature < FIRST_VARIED_SIGNATURE {
                    let (mut ngram, mut usage) = (QueryNgram::default(), Usage::default());
                    ngram.add_scaled(&cell.ngram, scale);
                    usage.add_scaled(&cell.usage, scale);
                    mean_ngrams.push(ngram);
                    mean_usages.push(usage);
                    mean_rows.push(rows.len());
                } else {
                    inputs.iter_mut().for_each(|lanes| *lanes *= scale);
                }
                rows.push(Row { family, weight: cell.count, inputs: cast_inputs(&inputs) });
            }
            rows[first_row..].iter_mut().for_each(|row| row.weight /= sums.to_array()[0]);
        }
        let indices: Vec<u32> = (0..mean_rows.len() as u32).collect();
        self.sizes.describe_ngrams(&mean_ngrams, &mean_usages, &indices, |index, inputs| {
            rows[mean_rows[index]].inputs = cast_inputs(inputs);
        });
        (rows, self.summarize(&totals))
    }

    /// `totals` has for each family: its n-grams; their occurrences; the occurrences of those that the author never uses.
    fn summarize(&self, totals: &[f32x4; FAMILY_COUNT]) -> [f32; SUMMARY_WIDTH] {
        let Profile { token_count, work_count, singletons, .. } = self.profile;
        let compute_log = |value: f32| f64::from(value).ln() as f32;
        let has_rest = f32::from(self.sizes.has_rest());
        let mut summary = [0.0; SUMMARY_WIDTH];
        summary[..ROW_CONTEXT_WIDTH].copy_from_slice(&[
            0.7 * compute_log(self.query.token_count / 400.0),
            0.7 * compute_log((token_count + 1.0) / 4_000.0),
            0.7 * compute_log(work_count.clamp(1.0, 60.0)) - 0.7,
            f32::from(work_count < 2.0),
            0.5 * compute_log((self.sizes.rest[0] + 1.0) / 15_000.0) * has_rest,
            self.sizes.reciprocals[4] * has_rest,
            has_rest - 0.5,
            2.0 * self.query.prior_coverage - 1.0,
        ]);
        for (family, sums) in singletons.into_iter().enumerate() {
            let ([all, in_one_work, in_one_chunk], [_, count, novel_count, _]) =
                (sums.map(|sum| sum as f32), totals[family].to_array());
            let compare_novelty = |own_novel: f32| {
                let expected = (own_novel + 1.0) / (all + 2.0);
                let observed = (novel_count + 3.0) / (count + 3.0 / expected);
                3.0 * compute_log(observed / expected)
            };
            let novelty = [
                if work_count > 1.0 { compare_novelty(in_one_work) } else { 0.0 },
                compare_novelty(in_one_chunk),
                0.0,
                0.0,
            ];
            summary[ROW_CONTEXT_WIDTH + 2 * family..][..2]
                .copy_from_slice(&(compress(f32x4::from_array(novelty)) * broadcast(2.0)).to_array()[..2]);
        }
        summary
    }
}
