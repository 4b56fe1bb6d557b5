//! Maps a model's scores to likelihood ratios, and those to probabilities.

mod beta_mixture;
mod calibrated_model;
pub mod likelihood_ratio;

pub(crate) use calibrated_model::CalibratedModel;

use crate::models::AuthorScores;
use crate::numeric::mean;
use crate::sorting::argsort_smallest;
use crate::tokenizer::TokenId;

/// A scored sample.
#[derive(Clone, Copy)]
pub(crate) struct CalibrationInputs<'a> {
    pub tokens: &'a [TokenId],
    pub scores: &'a AuthorScores,
    /// The segments that were held out of the model. The calibration must not depend on them either.
    pub held_out: &'a [usize],
}

/// The weight of the evidence, before any prior is applied.
#[derive(Clone, Debug)]
pub struct LikelihoodRatios {
    /// For each candidate, ln p(text | candidate) / p(text | someone else of the first candidate's circle).
    /// −∞ for a candidate who is held out.
    pub log_ratios: Vec<f64>,
    /// Whether every other author is too unlike the first candidate to stand for that circle.
    pub has_distant_rivals: bool,
}

/// The posterior probabilities that a report shows.
#[derive(Clone, Debug)]
pub struct Posterior {
    /// Each candidate's probability, given that the author is one of them.
    pub closed: Vec<f64>,
    /// The probability that the author is no candidate.
    pub someone_else: f64,
}

impl LikelihoodRatios {
    /// No evidence for or against any candidate whose score is finite.
    pub fn create_neutral(candidate_scores: &[f64]) -> LikelihoodRatios {
        let log_ratios = candidate_scores.iter().map(|&score| if score.is_finite() { 0.0 } else { score });
        LikelihoodRatios { log_ratios: log_ratios.collect(), has_distant_rivals: false }
    }

    /// The indices of at most `count` candidates that are not held out, best first.
    pub fn rank_candidates(&self, count: usize) -> Vec<usize> {
        argsort_smallest(&self.log_ratios.iter().map(|log_ratio| -log_ratio).collect::<Vec<_>>(), count)
    }

    /// The likelihood ratio of "one of the candidates" to "someone else".
    fn compute_mean_ratio(&self) -> f64 {
        mean(self.log_ratios.iter().filter(|value| value.is_finite()).map(|log_ratio| log_ratio.exp()))
    }

    /// Bayes's rule. The candidates share the prior `1 - outsider_prior` equally.
    pub fn compute_posterior(&self, outsider_prior: f64) -> Posterior {
        let total: f64 = self.log_ratios.iter().map(|log_ratio| log_ratio.exp()).sum();
        Posterior {
            closed: self.log_ratios.iter().map(|log_ratio| log_ratio.exp() / total).collect(),
            someone_else: outsider_prior
                / (outsider_prior + (1.0 - outsider_prior) * self.compute_mean_ratio()),
        }
    }

    /// Moves the closed-set probabilities, and that of someone else at even odds, towards their priors by `weight`,
    /// from 0 to 1.
    pub(crate) fn discount(mut self, weight: f64) -> LikelihoodRatios {
        let mean_ratio = self.compute_mean_ratio();
        let probability = (1.0 - weight) * mean_ratio / (1.0 + mean_ratio) + weight / 2.0;
        for log_ratio in self.log_ratios.iter_mut().filter(|value| weight > 0.0 && value.is_finite()) {
            let relative_ratio = (1.0 - weight) * log_ratio.exp() / mean_ratio + weight;
            *log_ratio = (relative_ratio * probability / (1.0 - probability)).ln();
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_ratios(ratios: &[f64]) -> LikelihoodRatios {
        LikelihoodRatios {
            log_ratios: ratios.iter().map(|ratio| ratio.ln()).collect(),
            has_distant_rivals: false,
        }
    }

    #[test]
    fn the_posterior_follows_bayes_rule_without_held_out_candidates() {
        let ratios = create_ratios(&[1.0, 0.0, 3.0]);
        let posterior = ratios.compute_posterior(0.2);
        assert!((posterior.someone_else - 1.0 / 9.0).abs() < 1e-12);
        assert!(posterior.closed.iter().zip([0.25, 0.0, 0.75]).all(|(a, b)| (a - b).abs() < 1e-12));
        assert_eq!(ratios.rank_candidates(3), [2, 0]);
    }

    #[test]
    fn a_discount_moves_certainty_towards_the_priors() {
        let posterior = create_ratios(&[1e9, 1e-3]).discount(0.25).compute_posterior(0.5);
        assert!((posterior.closed[0] - 0.875).abs() < 1e-6 && (posterior.someone_else - 0.125).abs() < 1e-6);
    }
}
