//! Summary statistics of one model's trials at one length.

use crate::corpus::Corpus;
use crate::models::{AuthorScores, ScoreVector};
use crate::numeric::{divide_or_zero, mean};
use crate::validation::ValidationSample;

/// The weight, in folds, of the pooled mean in one author's mean.
const POOLING_WEIGHT: f64 = 3.0;

/// −ln distance to each author, which is free of the method's scale. −∞ for a held-out author.
pub(super) fn compute_log_similarity(distances: &[f64]) -> Vec<f64> {
    let floor = 1e-3 * mean(distances.iter().copied().filter(|d| d.is_finite())) + 1e-9;
    distances.iter().map(|distance| -(distance + floor).ln()).collect()
}

/// The mean over the authors other than `author` that are not held out.
fn compute_competitor_mean(log_similarity: &[f64], author: usize) -> f64 {
    mean(
        log_similarity
            .iter()
            .enumerate()
            .filter(|&(other, similarity)| other != author && similarity.is_finite())
            .map(|(_, &similarity)| similarity),
    )
}

#[derive(Clone, Copy, Default)]
pub(super) struct Normal {
    pub mean: f64,
    pub deviation: f64,
}

impl Normal {
    fn new(values: impl Iterator<Item = f64> + Clone) -> Normal {
        let center = mean(values.clone());
        Normal { mean: center, deviation: mean(values.map(|value| (value - center).powi(2))).sqrt() }
    }
}

/// The distribution of one score vector's log similarities over the trials.
pub(super) struct ScoreDistribution {
    /// Log similarity to the true author, and to the others.
    pub own: Normal,
    pub other: Normal,
    /// The same means for each author alone.
    pub own_by_author: Vec<f64>,
    pub other_by_author: Vec<f64>,
    /// The true author's margin over the others' mean.
    pub lead: Normal,
    pub lead_by_author: Vec<f64>,
    /// The standard deviation of one author's log similarity relative to the others'.
    pub noise: f64,
}

impl ScoreDistribution {
    fn new(trials: &[&ValidationSample], rows: &[Vec<f64>], folds_by_author: &[f64]) -> ScoreDistribution {
        let author_count = folds_by_author.len();
        let iter_rows = || trials.iter().map(|trial| trial.author).zip(rows);
        let iter_other_values = || {
            iter_rows().flat_map(|(author, row)| {
                row.iter()
                    .copied()
                    .enumerate()
                    .filter(move |&(a, similarity)| a != author && similarity.is_finite())
            })
        };
        let iter_own_values = || iter_rows().map(|(author, row)| (author, row[author]));
        let iter_leads =
            || iter_rows().map(|(author, row)| (author, row[author] - compute_competitor_mean(row, author)));
        let compute_author_means =
            |values: &mut dyn Iterator<Item = (usize, f64)>,
             pooled: f64,
             shrinkage_factor: &dyn Fn(usize) -> f64| {
                let mut sums = vec![(0.0, 0.0); author_count];
                values.for_each(|(author, value)| {
                    sums[author] = (sums[author].0 + value - pooled, sums[author].1 + 1.0)
                });
                sums.iter()
                    .enumerate()
                    .map(|(author, &(sum, count))| {
                        pooled + shrinkage_factor(author) * divide_or_zero(sum, count)
                    })
                    .collect()
            };
        let compute_pooling_factor =
            |author: usize| folds_by_author[author] / (folds_by_author[author] + POOLING_WEIGHT);
        let (own, other, lead) = (
            Normal::new(iter_own_values().map(|o| o.1)),
            Normal::new(iter_other_values().map(|o| o.1)),
            Normal::new(iter_leads().map(|l| l.1)),
        );
        // With two authors only the margin varies. With more, the variance among the others has equal weight.
        let squared_deviations = iter_rows().map(|(author, row)| {
            let center = compute_competitor_mean(row, author);
            row.iter()
                .enumerate()
                .filter(|&(a, similarity)| a != author && similarity.is_finite())
                .map(|(_, similarity)| (similarity - center).powi(2))
                .sum::<f64>()
        });
        let count = author_count as f64;
        let variances = [
            lead.deviation.powi(2) * (count - 1.0) / count,
            divide_or_zero(mean(squared_deviations), count - 2.0),
        ];
        let noise = mean(variances.into_iter().take(author_count - 1)).sqrt();
        ScoreDistribution {
            own_by_author: compute_author_means(&mut iter_own_values(), own.mean, &compute_pooling_factor),
            other_by_author: compute_author_means(&mut iter_other_values(), other.mean, &|_| 1.0),
            lead_by_author: compute_author_means(&mut iter_leads(), lead.mean, &compute_pooling_factor),
            noise: noise.max(0.02 * lead.mean.abs()).max(1e-6),
            own,
            other,
            lead,
        }
    }
}

pub(super) struct ValidationSummary {
    /// For the primary scores, then for each auxiliary vector.
    pub(super) distributions: Vec<ScoreDistribution>,
    /// The best fit to the trials, on log similarity in units of its noise.
    pub(super) inverse_temperature: f64,
    /// The number of the trials' folds that are whole works.
    pub(super) work_count: f64,
    /// The fraction of the trials that are on split works.
    pub(super) split_fraction: f64,
}

impl ValidationSummary {
    pub fn new(trials: &[&ValidationSample], corpus: &Corpus) -> ValidationSummary {
        let mut folds: Vec<usize> = trials.iter().map(|trial| trial.fold).collect();
        folds.dedup();
        let mut folds_by_author = vec![0.0; corpus.authors];
        for fold in folds.iter().map(|&fold| &corpus.folds[fold]) {
            folds_by_author[fold.author] += fold.get_work_fraction();
        }
        let compute_rows = |select: &dyn Fn(&AuthorScores) -> &ScoreVector| -> Vec<Vec<f64>> {
            trials.iter().map(|trial| compute_log_similarity(&select(&trial.scores).to_distances())).collect()
        };
        let primary = compute_rows(&|scores| &scores.primary);
        let mut distributions = vec![ScoreDistribution::new(trials, &primary, &folds_by_author)];
        for index in 0..trials.first().map_or(0, |trial| trial.scores.auxiliary.len()) {
            let rows = compute_rows(&|scores| &scores.auxiliary[index]);
            distributions.push(ScoreDistribution::new(trials, &rows, &folds_by_author));
        }
        ValidationSummary {
            inverse_temperature: fit_inverse_temperature(trials, &primary, distributions[0].noise),
            distributions,
            work_count: folds.iter().filter(|&&fold| !corpus.folds[fold].is_split).count() as f64,
            split_fraction: mean(trials.iter().map(|trial| f64::from(corpus.folds[trial.fold].is_split))),
        }
    }
}

/// Newton's method on the trials' likelihood, with a prior that keeps the estimate finite when every trial is correct.
fn fit_inverse_temperature(trials: &[&ValidationSample], rows: &[Vec<f64>], noise: f64) -> f64 {
    const PRIOR_MEAN: f64 = 1.0;
    const PRIOR_WEIGHT: f64 = 0.5;
    let mut factor = PRIOR_MEAN;
    for _ in 0..8 {
        let (mut slope, mut curvature) = (PRIOR_WEIGHT * (PRIOR_MEAN - factor), PRIOR_WEIGHT);
        for (trial, row) in trials.iter().zip(rows) {
            let max_similarity = row.iter().copied().fold(f64::MIN, f64::max);
            let (mut total, mut first_moment, mut second_moment) = (0.0, 0.0, 0.0);
            for score in row
                .iter()
                .map(|similarity| (similarity - max_similarity) / noise)
                .filter(|score| factor * score > -12.0)
            {
                let weight = (factor * score).exp();
                (total, first_moment, second_moment) =
                    (total + weight, first_moment + weight * score, second_moment + weight * score * score);
            }
            slope += (row[trial.author] - max_similarity) / noise - first_moment / total;
            curvature += second_moment / total - (first_moment / total).powi(2);
        }
        let previous_factor = factor;
        factor = (factor + slope / curvature).clamp(factor / 2.0, factor * 2.0).max(0.1);
        if (factor - previous_factor).abs() < 0.01 * previous_factor {
            break;
        }
    }
    factor
}
