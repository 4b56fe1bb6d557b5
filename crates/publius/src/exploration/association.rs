//! How well a variable of the texts explains the clusters of a tree.
//!
//! The measure is Hubert's normalized Γ: over all pairs of texts, the correlation between lying in different clusters
//! and differing in the variable. It is taken at the tree's best cut. That maximum is above 0 by chance, so it is
//! rescaled by its mean over random permutations of the values, which also give its p-value.

use std::ops::Range;

use super::tree::{list_leaf_ranges, list_leaves};
use crate::numeric::{mean, shuffle};
use crate::report::Merge;

const PERMUTATION_COUNT: usize = 99;
const MIN_TEXT_COUNT: usize = 4;
/// Two values of Γ within this of each other are equal but for rounding.
const TOLERANCE: f64 = 1e-9;

/// A variable's value for each text that has one.
pub(crate) enum Values {
    /// Each is below the number of texts. Two texts differ by 0 or 1.
    Categories(Vec<Option<usize>>),
    /// Two texts differ by the square of the difference.
    Numbers(Vec<Option<f64>>),
}

/// For each merge, the positions of its two sides among the texts that have a value.
type Sides = Vec<[Range<usize>; 2]>;

/// Returns the score, which is 0 at chance and 1 for a perfect match, and the p-value. `None` where too few texts have
/// a value, or where every pair differs alike.
pub(crate) fn measure_association(merges: &[Merge], values: &Values) -> Option<(f64, f64)> {
    match values {
        Values::Categories(categories) => {
            let (mut categories, sides) = arrange_values(merges, categories)?;
            let mut counts = vec![0; merges.len() + 1];
            let equal_count: usize = categories
                .iter()
                .map(|&category| {
                    counts[category] += 1;
                    counts[category] - 1
                })
                .sum();
            let total = count_pairs(categories.len()) - equal_count as f64;
            counts.fill(0);
            test_permutations(categories.len(), &sides, (total, total), &mut |seed| {
                seed.inspect(|&seed| shuffle(&mut categories, seed));
                count_differing_pairs(&categories, &sides, &mut counts)
            })
        }
        Values::Numbers(numbers) => {
            let (mut numbers, sides) = arrange_values(merges, numbers)?;
            if numbers.iter().all(|&number| number == numbers[0]) {
                return None;
            }
            let (average, count) = (mean(numbers.iter().copied()), numbers.len() as f64);
            numbers.iter_mut().for_each(|number| *number -= average);
            let [second, fourth] = [2, 4].map(|power| numbers.iter().map(|x| x.powi(power)).sum::<f64>());
            let totals = (count * second, count * fourth + 3.0 * second * second);
            test_permutations(numbers.len(), &sides, totals, &mut |seed| {
                seed.inspect(|&seed| shuffle(&mut numbers, seed));
                sum_squared_differences(&numbers, &sides)
            })
        }
    }
}

fn count_pairs(count: usize) -> f64 {
    (count * (count - 1) / 2) as f64
}

/// The values in the order of the tree's leaves, and the merges that have values on both sides.
fn arrange_values<T: Copy>(merges: &[Merge], values: &[Option<T>]) -> Option<(Vec<T>, Sides)> {
    let (mut arranged, mut positions) = (Vec::new(), vec![0]);
    for leaf in list_leaves(merges) {
        arranged.extend(values[leaf]);
        positions.push(arranged.len());
    }
    let ranges = list_leaf_ranges(merges);
    let sides = (merges.iter())
        .map(|merge| {
            [merge.left, merge.right].map(|node| positions[ranges[node].start]..positions[ranges[node].end])
        })
        .filter(|[left, right]| !left.is_empty() && !right.is_empty());
    (arranged.len() >= MIN_TEXT_COUNT).then(|| (arranged, sides.collect()))
}

/// For each merge, the pairs across it in different categories. `counts` is all zeros before and after.
#[inline(never)]
fn count_differing_pairs(categories: &[usize], sides: &Sides, counts: &mut [usize]) -> Vec<f64> {
    let count_across = |[left, right]: &[Range<usize>; 2]| {
        let (left, right) = (&categories[left.clone()], &categories[right.clone()]);
        let (smaller, larger) = if left.len() < right.len() { (left, right) } else { (right, left) };
        smaller.iter().for_each(|&category| counts[category] += 1);
        let equal_count: usize = larger.iter().map(|&category| counts[category]).sum();
        smaller.iter().for_each(|&category| counts[category] = 0);
        (left.len() * right.len() - equal_count) as f64
    };
    sides.iter().map(count_across).collect()
}

/// For each merge, the sum of squared differences over the pairs across it.
#[inline(never)]
fn sum_squared_differences(numbers: &[f64], sides: &Sides) -> Vec<f64> {
    let mut prefix_sums = vec![(0.0, 0.0)];
    for (index, number) in numbers.iter().enumerate() {
        prefix_sums.push((prefix_sums[index].0 + number, prefix_sums[index].1 + number * number));
    }
    let sum_across = |pair: &[Range<usize>; 2]| {
        let [(left_count, left_sum, left_squares), (right_count, right_sum, right_squares)] =
            pair.each_ref().map(|range| {
                let (start, end) = (prefix_sums[range.start], prefix_sums[range.end]);
                (range.len() as f64, end.0 - start.0, end.1 - start.1)
            });
        right_count * left_squares + left_count * right_squares - 2.0 * left_sum * right_sum
    };
    sides.iter().map(sum_across).collect()
}

/// `total` and `total_of_squares` are sums of the differences over all pairs. `sum_differences` returns their sum
/// across each merge, after shuffling the values if it is given a seed.
fn test_permutations(
    text_count: usize,
    sides: &Sides,
    (total, total_of_squares): (f64, f64),
    sum_differences: &mut dyn FnMut(Option<u64>) -> Vec<f64>,
) -> Option<(f64, f64)> {
    let pair_count = count_pairs(text_count);
    let variation = total_of_squares - total * total / pair_count;
    if variation <= TOLERANCE * total_of_squares {
        return None;
    }
    let mut find_max_gamma = |seed| {
        let (mut within_count, mut within_sum, mut max_gamma) = (0.0, 0.0, 0.0f64);
        // The last merge leaves one cluster, for which Γ is undefined.
        for ([left, right], sum) in sides[..sides.len() - 1].iter().zip(sum_differences(seed)) {
            within_count += (left.len() * right.len()) as f64;
            within_sum += sum;
            let covariance = within_count * total / pair_count - within_sum;
            max_gamma = max_gamma
                .max(covariance / (within_count * (1.0 - within_count / pair_count) * variation).sqrt());
        }
        max_gamma
    };
    let observed = find_max_gamma(None);
    let permuted: Vec<f64> = (0..PERMUTATION_COUNT as u64).map(|seed| find_max_gamma(Some(seed))).collect();
    let (expected, exceeding) =
        (mean(permuted.iter().copied()), permuted.iter().filter(|&&gamma| gamma >= observed - TOLERANCE));
    let score = ((observed - expected) / (1.0 - expected).max(TOLERANCE)).clamp(0.0, 1.0);
    Some((score, (1 + exceeding.count()) as f64 / (1 + PERMUTATION_COUNT) as f64))
}
