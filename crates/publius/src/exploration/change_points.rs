//! Finds where the style of one text changes, by binary segmentation.
//!
//! A window of the text is cut into blocks, each a vector of its most frequent units. A cut's statistic is the squared
//! distance between the mean blocks before and after it (a multivariate CUSUM), relative to the largest such value
//! when the blocks are shuffled. Shuffling alone would call any change of topic significant, so the p-value comes from
//! the statistic's distribution in texts by one author.

use std::ops::Range;

use super::eigen::{combine_rows, find_largest_eigenpairs, multiply_matrix};
use crate::numeric::{argmax, divide_or_zero, mean, shuffle, split_evenly};
use crate::simd::{add_scaled_f64, dot_f64};
use crate::sorting::{argsort_by, sort_by};
use crate::{Error, Progress};

const BLOCK_COUNT: usize = 50;
/// The fewest blocks on either side of a cut.
const MIN_SIDE_BLOCKS: usize = 2;
/// The fewest units in a window that is part of the text.
const MIN_WINDOW_UNITS: usize = 600;
/// A window's features are its most frequent units that occur this often.
const MAX_FEATURES: usize = 100;
const MIN_OCCURRENCES: usize = 5;
/// The feature of rank r, from 0, has the weight 1 / (r + `RANK_OFFSET`), as rarer words follow the topic more.
const RANK_OFFSET: f64 = 10.0;
/// An eigenvalue λ of the blocks' Gram matrix becomes λ / (λ + `WHITENING_RIDGE` × the mean λ), so that one habit
/// that moves many words, such as dialogue, does not count once for each of them.
const WHITENING_RIDGE: f64 = 6.0;
const PERMUTATION_COUNT: usize = 40;
/// The Gumbel distribution of the logarithm of the largest statistic in a text by one author, which
/// `tests/bench/segment.ts` fits.
const NULL_LOCATION: f64 = 0.17;
const NULL_SCALE: f64 = 0.133;
const SIGNIFICANCE_LEVEL: f64 = 0.05;
/// As several windows are tested, a p-value is multiplied by the first for one side of a boundary, and by the second
/// for two thirds of a window.
const SIDE_PENALTY: f64 = 2.0;
const PART_PENALTY: f64 = 5.0;
const MAX_LAG: usize = 3;
/// A cut moves by at most this many blocks, to the position that fits the two sides best.
const REFINEMENT_BLOCKS: usize = 2;
const PSEUDOCOUNT: f64 = 0.5;

/// A unit's feature index, or `None` where it is not a feature.
pub(crate) type Unit = Option<u32>;

pub(crate) struct ChangePoints {
    /// `(unit index, p-value)`, in ascending order of index.
    pub boundaries: Vec<(usize, f64)>,
    /// `(unit index, statistic)` for each cut of the whole text. Where a part of the text gave a boundary, it has that
    /// part's statistic if it is higher, scaled to the same threshold.
    pub curve: Vec<(usize, f64)>,
    pub threshold: f64,
}

fn compute_p_value(statistic: f64) -> f64 {
    -(-((NULL_LOCATION - statistic.ln()) / NULL_SCALE).exp()).exp_m1()
}

/// The inverse of [`compute_p_value`].
fn compute_threshold(p_value: f64) -> f64 {
    (NULL_LOCATION - NULL_SCALE * (-(-p_value).ln_1p()).ln()).exp()
}

/// `can_start[i]` says whether unit `i` begins a sentence, where a boundary is preferred.
pub(crate) fn find_change_points(
    units: &[Unit],
    can_start: &[bool],
    progress: &Progress,
) -> Result<ChangePoints, Error> {
    let (whole, threshold) = (Window::new(units, 0..units.len()), compute_threshold(SIGNIFICANCE_LEVEL));
    let (mut curve, mut boundaries) = (whole.list_cuts().collect::<Vec<_>>(), Vec::new());
    let mut pending = vec![(whole, 1.0)];
    while let Some((mut window, mut penalty)) = pending.pop() {
        progress.check_cancelled()?;
        let Range { start, end } = window.range;
        if penalty * window.get_p_value() >= SIGNIFICANCE_LEVEL {
            // A passage by another hand in the middle of a window leaves its two ends alike.
            let third = (end - start) / 3;
            let parts = [start..end - third, start + third..end]
                .into_iter()
                .filter(|part| part.len() >= MIN_WINDOW_UNITS);
            let best = parts
                .map(|part| Window::new(units, part))
                .min_by(|a, b| a.get_p_value().total_cmp(&b.get_p_value()));
            penalty *= PART_PENALTY;
            match best.filter(|part| penalty * part.get_p_value() < SIGNIFICANCE_LEVEL) {
                Some(part) => window = part,
                None => continue,
            }
        }
        let boundary = window.locate_boundary(units, can_start);
        boundaries.push((boundary, penalty * window.get_p_value()));
        for (position, statistic) in window.list_cuts() {
            let nearest =
                curve.iter_mut().min_by_key(|point| point.0.abs_diff(position)).expect("a window has cuts");
            nearest.1 =
                nearest.1.max(statistic * (threshold / compute_threshold(SIGNIFICANCE_LEVEL / penalty)));
        }
        let sides =
            [start..boundary, boundary..end].into_iter().filter(|side| side.len() >= MIN_WINDOW_UNITS);
        pending.extend(sides.map(|side| (Window::new(units, side), SIDE_PENALTY)));
    }
    sort_by(&mut boundaries, |a, b| a.0.cmp(&b.0));
    Ok(ChangePoints { boundaries, curve, threshold })
}

struct Window {
    range: Range<usize>,
    blocks: Vec<Range<usize>>,
    /// By feature index: its column in `counts`. Any other unit is in the last column.
    columns: Vec<usize>,
    /// By block and column.
    counts: Vec<Vec<f64>>,
    /// For each cut, from the one after `MIN_SIDE_BLOCKS` blocks.
    statistics: Vec<f64>,
}

fn get_column(columns: &[usize], unit: Unit) -> usize {
    unit.map_or(MAX_FEATURES, |feature| columns[feature as usize])
}

impl Window {
    fn new(units: &[Unit], range: Range<usize>) -> Self {
        let features = units[range.clone()].iter().flatten().map(|&feature| feature as usize);
        let mut totals = vec![0; features.clone().max().map_or(0, |last| last + 1)];
        features.for_each(|feature| totals[feature] += 1);
        let mut columns = vec![MAX_FEATURES; totals.len()];
        let ranked =
            argsort_by(totals.len(), &|a, b| totals[b].cmp(&totals[a])).into_iter().take(MAX_FEATURES);
        for (rank, feature) in ranked.take_while(|&feature| totals[feature] >= MIN_OCCURRENCES).enumerate() {
            columns[feature] = rank;
        }
        let blocks: Vec<Range<usize>> = split_evenly(range.clone(), BLOCK_COUNT).collect();
        let count_block = |block: &Range<usize>| {
            let mut counts = vec![0.0; MAX_FEATURES + 1];
            units[block.clone()].iter().for_each(|&unit| counts[get_column(&columns, unit)] += 1.0);
            counts
        };
        let counts: Vec<Vec<f64>> = blocks.iter().map(count_block).collect();
        let statistics = compute_statistics(&whiten(&compute_gram_matrix(&counts)));
        Self { range, blocks, columns, counts, statistics }
    }

    fn get_p_value(&self) -> f64 {
        compute_p_value(self.statistics[argmax(&self.statistics)])
    }

    /// `(unit index, statistic)` for each cut.
    fn list_cuts(&self) -> impl Iterator<Item = (usize, f64)> {
        self.blocks[MIN_SIDE_BLOCKS..].iter().map(|block| block.start).zip(self.statistics.iter().copied())
    }

    /// The unit index near the best cut with the highest likelihood, under the frequencies on either side of that
    /// neighbourhood. It lies strictly inside the window.
    fn locate_boundary(&self, units: &[Unit], can_start: &[bool]) -> usize {
        let cut = MIN_SIDE_BLOCKS + argmax(&self.statistics);
        let (first, last) =
            ((cut - REFINEMENT_BLOCKS).max(1), (cut + REFINEMENT_BLOCKS).min(BLOCK_COUNT - 1));
        let [before, after] = [&self.counts[..first], &self.counts[last..]].map(|blocks| {
            let mut sums = vec![PSEUDOCOUNT; MAX_FEATURES + 1];
            blocks.iter().for_each(|counts| add_scaled_f64(&mut sums, counts, 1.0));
            let total: f64 = sums.iter().sum();
            sums.into_iter().map(|sum| (sum / total).ln()).collect::<Vec<f64>>()
        });
        let (mut log_ratio, mut best) = (0.0, ((false, f64::NEG_INFINITY), self.blocks[cut].start));
        for index in self.blocks[first].start..self.blocks[last].start {
            if (can_start[index], log_ratio) > best.0 {
                best = ((can_start[index], log_ratio), index);
            }
            let column = get_column(&self.columns, units[index]);
            log_ratio += before[column] - after[column];
        }
        best.1
    }
}

/// The blocks' inner products, after Anscombe's transform, standardization and weighting of each feature. Each block is
/// then scaled to unit length, so that a table or a quotation weighs no more than any other passage.
fn compute_gram_matrix(counts: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut blocks = vec![Vec::new(); BLOCK_COUNT];
    for rank in (0..MAX_FEATURES).filter(|&rank| counts.iter().any(|block| block[rank] != counts[0][rank])) {
        let mut values: Vec<f64> = counts.iter().map(|block| (block[rank] + 0.375).sqrt()).collect();
        let average = mean(values.iter().copied());
        values.iter_mut().for_each(|value| *value -= average);
        let scale = (dot_f64(&values, &values) * (rank as f64 + RANK_OFFSET)).sqrt();
        blocks.iter_mut().zip(values).for_each(|(block, value)| block.push(value / scale));
    }
    for block in &mut blocks {
        let norm = dot_f64(block, block).sqrt();
        block.iter_mut().for_each(|value| *value = divide_or_zero(*value, norm));
    }
    let center = combine_rows(&blocks, &[1.0 / BLOCK_COUNT as f64; BLOCK_COUNT]);
    blocks.iter_mut().for_each(|block| add_scaled_f64(block, &center, -1.0));
    blocks.iter().map(|block| multiply_matrix(&blocks, block)).collect()
}

fn whiten(gram: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let pairs = find_largest_eigenpairs(BLOCK_COUNT, BLOCK_COUNT, &|vector| multiply_matrix(gram, vector));
    let ridge = WHITENING_RIDGE * mean(pairs.iter().map(|pair| pair.value));
    let mut whitened = vec![vec![0.0; BLOCK_COUNT]; BLOCK_COUNT];
    for pair in pairs.iter().filter(|pair| pair.value > 0.0) {
        let weight = pair.value / (pair.value + ridge);
        whitened
            .iter_mut()
            .zip(&pair.vector)
            .for_each(|(row, value)| add_scaled_f64(row, &pair.vector, weight * value));
    }
    whitened
}

/// For each cut of the blocks in `order`, the sum of squares between its two sides. The blocks are centered.
fn compute_separations(gram: &[Vec<f64>], order: &[usize]) -> Vec<f64> {
    let (mut row_sums, mut squared_norm, mut separations) = (vec![0.0; BLOCK_COUNT], 0.0, Vec::new());
    for (count, &block) in (1..=BLOCK_COUNT - MIN_SIDE_BLOCKS).zip(order) {
        squared_norm += 2.0 * row_sums[block] + gram[block][block];
        add_scaled_f64(&mut row_sums, &gram[block], 1.0);
        if count >= MIN_SIDE_BLOCKS {
            separations
                .push(squared_norm.max(0.0) * BLOCK_COUNT as f64 / (count * (BLOCK_COUNT - count)) as f64);
        }
    }
    separations
}

/// The sum of the blocks' autocorrelations up to `MAX_LAG`, about the means of the two sides of `cut`. Each is
/// corrected for the bias that those means cause.
fn sum_autocorrelations(gram: &[Vec<f64>], cut: usize) -> f64 {
    let get_side = |block: usize| if block < cut { 0..cut } else { cut..BLOCK_COUNT };
    let side_means: Vec<[f64; 2]> =
        gram.iter().map(|row| [&row[..cut], &row[cut..]].map(|side| mean(side.iter().copied()))).collect();
    let average_row = |row: usize, column: usize| side_means[row][usize::from(column >= cut)];
    let get_residual_product = |a: usize, b: usize| {
        gram[a][b] - average_row(a, b) - average_row(b, a) + mean(get_side(a).map(|row| average_row(row, b)))
    };
    let sum_products =
        |lag: usize| (lag..BLOCK_COUNT).map(|block| get_residual_product(block, block - lag)).sum();
    let variance: f64 = sum_products(0);
    // Two sides that are each constant leave only rounding error.
    if variance < 1e-9 {
        return 0.0;
    }
    (1..=MAX_LAG).map(|lag| sum_products(lag) / variance + 2.0 / BLOCK_COUNT as f64).sum()
}

/// Each cut's separation, relative to the mean best separation of shuffled blocks, and discounted where neighbouring
/// blocks are alike anyway, as in a text that moves from topic to topic.
fn compute_statistics(gram: &[Vec<f64>]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..BLOCK_COUNT).collect();
    let separations = compute_separations(gram, &order);
    let expected = mean((0..PERMUTATION_COUNT as u64).map(|seed| {
        shuffle(&mut order, seed);
        compute_separations(gram, &order).into_iter().fold(0.0, f64::max)
    }));
    let autocorrelation = sum_autocorrelations(gram, MIN_SIDE_BLOCKS + argmax(&separations)).max(0.0);
    separations
        .iter()
        .map(|&separation| divide_or_zero(separation, expected * (1.0 + autocorrelation)))
        .collect()
}
