//! The distances between two frequency vectors, each a sum of one term per feature.
//!
//! With z-scores z, and n features ranked i = 1…n:
//!
//! | Method | Distance | Source |
//! |---|---|---|
//! | `delta` | Σ \|z − z′\| / n | Savoy 2015, equation 2 |
//! | `eder` | Σ \|z − z′\| (n − i + 2) / n | stylo |
//! | `argamon` | √Σ (z − z′)² / n | stylo |
//! | `cosine-delta` | 1 − cos(z, z′) | stylo |
//! | `minmax` | 1 − Σ min / Σ max, on frequencies | stylo |
//! | `kld` | Σ p log₂(p / p′) | Savoy, equation 3 |
//! | `labbe` | Σ \|f − f′\| / 2N, the longer text scaled down to N | Savoy, equation 4 |
//! | `bayes` | −Σ f ln p′ / N | Savoy, equation 5 |
//!
//! The last three normalise over the selected features only, and p has Lidstone smoothing. Savoy prints the reciprocal
//! of Labbé's scaling ratio.

use wide::f64x4;

use super::moments::StandardScaler;
use crate::numeric::divide_or_zero;
use crate::settings::Method;
use crate::simd::map_and_sum;

const LIDSTONE_PSEUDOCOUNT: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Delta,
    Eder,
    Argamon,
    CosineDelta,
    Minmax,
    Kld,
    Labbe,
    Bayes,
}

impl Measure {
    pub fn from_method(method: Method) -> Option<Self> {
        match method {
            Method::Delta => Some(Self::Delta),
            Method::Eder => Some(Self::Eder),
            Method::Argamon => Some(Self::Argamon),
            Method::CosineDelta => Some(Self::CosineDelta),
            Method::Minmax => Some(Self::Minmax),
            Method::Kld => Some(Self::Kld),
            Method::Labbe => Some(Self::Labbe),
            Method::Bayes => Some(Self::Bayes),
            Method::Recommended | Method::Unigram | Method::Impostors => None,
        }
    }

    /// A sample's relative frequencies. `unit_count` includes the units that are not features.
    pub fn encode_sample(self, counts: &[f64], unit_count: f64) -> Vec<f64> {
        let selected_count: f64 = counts.iter().sum();
        let (pseudocount, total) = match self {
            Self::Kld => (LIDSTONE_PSEUDOCOUNT, selected_count + LIDSTONE_PSEUDOCOUNT * counts.len() as f64),
            Self::Labbe | Self::Bayes => (0.0, selected_count),
            Self::Delta | Self::Eder | Self::Argamon | Self::CosineDelta | Self::Minmax => (0.0, unit_count),
        };
        counts.iter().map(|count| divide_or_zero(count + pseudocount, total)).collect()
    }

    /// The same for the reference side of a comparison, which is ln p′ for `kld` and `bayes`.
    pub fn encode_reference(self, counts: &[f64], unit_count: f64) -> Vec<f64> {
        match self {
            Self::Kld | Self::Bayes => {
                Self::Kld.encode_sample(counts, unit_count).iter().map(|p| p.ln()).collect()
            }
            Self::Delta | Self::Eder | Self::Argamon | Self::CosineDelta | Self::Minmax | Self::Labbe => {
                self.encode_sample(counts, unit_count)
            }
        }
    }
}

/// Compares one encoded sample with any number of encoded references.
pub(super) struct Comparator<'a> {
    measure: Measure,
    sample: &'a [f64],
    scaler: &'a StandardScaler,
    /// The part of each term that does not depend on the reference.
    precomputed: Vec<f64>,
    /// The terms of the last comparison, before its common factor.
    terms: Vec<f64>,
}

#[inline(always)]
fn square(value: f64x4) -> f64x4 {
    value * value
}

impl<'a> Comparator<'a> {
    pub fn new(measure: Measure, sample: &'a [f64], scaler: &'a StandardScaler) -> Self {
        let n = sample.len() as f64;
        let precomputed = (sample.iter().zip(&scaler.scales).zip(&scaler.means).enumerate())
            .map(|(rank, ((&frequency, &scale), &mean))| match measure {
                Measure::Delta => scale / n,
                Measure::Eder => scale * (n - rank as f64 + 1.0) / n,
                Measure::Argamon => scale,
                Measure::CosineDelta => (frequency - mean) * scale,
                Measure::Kld => frequency.ln(),
                Measure::Minmax | Measure::Labbe | Measure::Bayes => 0.0,
            })
            .collect();
        Self { measure, sample, scaler, precomputed, terms: vec![0.0; sample.len()] }
    }

    pub fn compute_distance(&mut self, reference: &[f64]) -> f64 {
        self.compare(reference).0
    }

    /// Each feature's part of the distance.
    pub fn compute_terms(&mut self, reference: &[f64]) -> Vec<f64> {
        let factor = self.compare(reference).1;
        self.terms.iter().map(|term| term * factor).collect()
    }

    /// Terms that grow as a feature's frequency departs from the reference's in either direction. Those of KLD and
    /// Bayes fall for an underused feature, so both use the generalized divergence x ln(x/y) − x + y.
    pub fn compute_mismatches(&mut self, reference: &[f64]) -> Vec<f64> {
        if !matches!(self.measure, Measure::Kld | Measure::Bayes) {
            return self.compute_terms(reference);
        }
        let compute_term =
            |(&x, &log_y): (&f64, &f64)| log_y.exp() - x + if x > 0.0 { x * (x.ln() - log_y) } else { 0.0 };
        self.sample.iter().zip(reference).map(compute_term).collect()
    }

    /// Sets each term to `compute_term(sample, reference, precomputed)`, and returns their sum.
    #[inline(always)]
    fn sum_terms(&mut self, reference: &[f64], compute_term: impl Fn(f64x4, f64x4, f64x4) -> f64x4) -> f64 {
        map_and_sum(&mut self.terms, [self.sample, reference, &self.precomputed], compute_term)
    }

    /// Fills `terms`, and returns the distance and the terms' common factor.
    fn compare(&mut self, reference: &[f64]) -> (f64, f64) {
        let is_zero = |vector: &[f64]| vector.iter().all(|&value| value == 0.0);
        let (sum, factor) = match self.measure {
            // The formulas would put a text without any feature close to every other.
            Measure::Labbe if is_zero(self.sample) || is_zero(reference) => return (1.0, 0.0),
            Measure::Bayes if is_zero(self.sample) => return ((reference.len() as f64).ln(), 0.0),
            Measure::Delta | Measure::Eder => {
                (self.sum_terms(reference, |x, y, weight| (x - y).abs() * weight), 1.0)
            }
            Measure::Argamon => {
                let sum_of_squares = self.sum_terms(reference, |x, y, scale| square((x - y) * scale));
                (sum_of_squares, divide_or_zero(1.0, sum_of_squares.sqrt() * reference.len() as f64))
            }
            Measure::CosineDelta => {
                let StandardScaler { means, scales } = self.scaler;
                let z_scores: Vec<f64> = reference
                    .iter()
                    .zip(means)
                    .zip(scales)
                    .map(|((y, mean), scale)| (y - mean) * scale)
                    .collect();
                let squared_norms =
                    [self.sum_terms(&z_scores, |_, y, _| y * y), self.sum_terms(&z_scores, |_, _, x| x * x)];
                let factor = divide_or_zero(1.0, (squared_norms[0] * squared_norms[1]).sqrt());
                let distance = 1.0 + self.sum_terms(&z_scores, |_, y, x| -x * y) * factor;
                // Two vectors at the mean have no angle, but are equal.
                return (if squared_norms == [0.0; 2] { 0.0 } else { distance.max(0.0) }, factor);
            }
            Measure::Minmax => {
                let sum_of_maxima = self.sum_terms(reference, |x, y, _| x.fast_max(y));
                (self.sum_terms(reference, |x, y, _| (x - y).abs()), divide_or_zero(1.0, sum_of_maxima))
            }
            Measure::Kld => {
                (self.sum_terms(reference, |x, log_y, log_x| x * (log_x - log_y)), std::f64::consts::LOG2_E)
            }
            Measure::Labbe => (self.sum_terms(reference, |x, y, _| (x - y).abs()), 0.5),
            Measure::Bayes => (self.sum_terms(reference, |x, log_y, _| -x * log_y), 1.0),
        };
        ((sum * factor).max(0.0), factor)
    }
}
