//! A sample's scores, and their conversion to the distances that reports show.

use std::ops::Range;

use crate::sorting::argsort_smallest;

/// Bounds the exponent, so that a distance is finite and positive.
const MAX_ABSOLUTE_LOG_DISTANCE: f32 = 20.0;
/// Added to a similarity, so that its reciprocal is finite.
const SIMILARITY_FLOOR: f32 = 1e-3;

/// How a score maps to a non-negative distance. Each mapping is decreasing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ScoreScale {
    /// distance = −score
    NegatedDistance,
    /// distance = exp(−score), in `f32`
    Regression,
    /// distance = 1 / (score + [`SIMILARITY_FLOOR`]), in `f32`
    Similarity,
}

/// One score per author of the corpus.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScoreVector {
    /// Higher is more similar. −∞ for an author whose segments are all held out; otherwise finite.
    pub values: Vec<f64>,
    pub(super) scale: ScoreScale,
}

impl ScoreVector {
    pub(super) fn from_distances(mut distances: Vec<f64>) -> Self {
        distances.iter_mut().for_each(|distance| *distance = -*distance);
        Self { values: distances, scale: ScoreScale::NegatedDistance }
    }

    /// The method's distance to an author: non-negative, and +∞ where the score is −∞.
    pub fn get_distance(&self, author: usize) -> f64 {
        let score = self.values[author];
        if score == f64::NEG_INFINITY {
            return f64::INFINITY;
        }
        match self.scale {
            ScoreScale::NegatedDistance => -score,
            ScoreScale::Regression => {
                (-score as f32).clamp(-MAX_ABSOLUTE_LOG_DISTANCE, MAX_ABSOLUTE_LOG_DISTANCE).exp().into()
            }
            ScoreScale::Similarity => (1.0 / (score as f32 + SIMILARITY_FLOOR)).into(),
        }
    }

    pub fn to_distances(&self) -> Vec<f64> {
        (0..self.values.len()).map(|author| self.get_distance(author)).collect()
    }
}

/// A model's output for one sample.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AuthorScores {
    /// The scores that rank the authors.
    pub primary: ScoreVector,
    /// Further inputs for calibration, which never affect the ranking. Their number and order are fixed for a method.
    pub auxiliary: Vec<ScoreVector>,
}

impl AuthorScores {
    /// At most `count` of `authors` that are not held out, in descending order of primary score.
    pub fn rank_authors(&self, authors: Range<usize>, count: usize) -> Vec<usize> {
        let negated: Vec<f64> = self.primary.values[authors.clone()].iter().map(|score| -score).collect();
        argsort_smallest(&negated, count).into_iter().map(|index| authors.start + index).collect()
    }

    pub(super) fn from_distances(distances: Vec<f64>) -> Self {
        Self { primary: ScoreVector::from_distances(distances), auxiliary: Vec::new() }
    }
}
