//! Scores parts of a text, for the search for a second author.

use std::ops::Range;

use crate::Error;
use crate::calibration::{CalibratedModel, CalibrationInputs, LikelihoodRatios, Posterior};
use crate::numeric::argmax;
use crate::tokenizer::TokenId;
use crate::validation::ScoringContext;

/// Under `Precision::Adaptive`, screening stands from this closed-set probability.
const MIN_SCREENED_PROBABILITY: f64 = 0.95;

#[derive(Clone)]
pub(super) struct Part {
    pub range: Range<usize>,
    pub author: usize,
    /// Each candidate's closed-set probability.
    pub probabilities: Vec<f64>,
    /// Whether someone else is more probable than `author`.
    pub is_outsider: bool,
}

impl Part {
    fn new(range: Range<usize>, ratios: &LikelihoodRatios, outsider_prior: f64) -> Part {
        let Posterior { closed, someone_else } = ratios.compute_posterior(outsider_prior);
        let author = argmax(&closed);
        Part {
            range,
            author,
            is_outsider: someone_else > closed[author] * (1.0 - someone_else),
            probabilities: closed,
        }
    }

    pub fn get_probability(&self) -> f64 {
        self.probabilities[self.author]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Precision {
    /// Skips the comparison of n-grams, which would cost more than the rest of the attribution.
    Screening,
    /// `Full` where screening is in doubt.
    Adaptive,
    /// As in a report.
    Full,
}

pub(super) struct PartScorer<'a, 'b> {
    pub model: &'a CalibratedModel,
    pub tokens: &'a [TokenId],
    pub outsider_prior: f64,
    pub context: &'a mut ScoringContext<'b>,
}

impl PartScorer<'_, '_> {
    pub fn score_part(&mut self, range: Range<usize>, precision: Precision) -> Result<Part, Error> {
        self.context.progress.check_cancelled()?;
        let tokens = &self.tokens[range.clone()];
        let scores = &self.model.scorer().score(tokens, self.context.scratch);
        let extractor =
            self.model.create_extractor(CalibrationInputs { tokens, scores, held_out: &[] }, self.context)?;
        let screened = Part::new(range, extractor.predict_from_scores(), self.outsider_prior);
        Ok(match precision {
            Precision::Screening => screened,
            Precision::Adaptive if screened.get_probability() >= MIN_SCREENED_PROBABILITY => screened,
            _ => Part::new(screened.range, &extractor.predict()?, self.outsider_prior),
        })
    }
}
