//! Savoy's two Beta distributions: D1 for the distances of texts to their own authors, D2 for those to others.

use statrs::distribution::{Beta, Continuous, ContinuousCDF};

use crate::Error;
use crate::numeric::{mean, sample_evenly};
use crate::report::{MixtureComponent, MixtureFigure, Savoy};
use crate::settings::Method;
use crate::validation::{CrossValidator, ScoringContext};

/// The mixture is fitted on at most this many works, sampled evenly.
const MAX_WORKS: usize = 400;
/// The same for the default method, whose hold-out costs far more.
const MAX_KERNEL_RIDGE_WORKS: usize = 48;
const MIN_DISTANCE_COUNT: usize = 3;
const BIN_COUNT: usize = 40;
const CURVE_POINTS: usize = 200;
/// The variance floor, as a fraction of the maximum that the mean allows. Identical texts have zero variance.
const MIN_VARIANCE_FRACTION: f64 = 1e-6;

pub(crate) struct BetaMixture {
    testable_count: usize,
    maximum: f64,
    own: Component,
    other: Component,
}

struct Component {
    count: usize,
    mean: f64,
    beta: Beta,
    histogram: Vec<f64>,
}

impl Component {
    /// The method of moments: Savoy's equations 9 and 10.
    fn fit(distances: &[f64], maximum: f64) -> Option<Component> {
        let scaled = || distances.iter().map(|distance| distance / maximum);
        let center = mean(scaled()).clamp(1e-6, 1.0 - 1e-6);
        let max_variance = center * (1.0 - center);
        let variance = mean(scaled().map(|d| (d - center).powi(2)))
            .clamp(MIN_VARIANCE_FRACTION * max_variance, 0.999 * max_variance);
        let concentration = max_variance / variance - 1.0;
        let mut histogram = vec![0.0; BIN_COUNT];
        scaled().for_each(|d| {
            histogram[((d * BIN_COUNT as f64) as usize).min(BIN_COUNT - 1)] +=
                BIN_COUNT as f64 / distances.len() as f64
        });
        let beta = Beta::new(center * concentration, (1.0 - center) * concentration).ok()?;
        Some(Component { count: distances.len(), mean: center, beta, histogram })
    }

    fn build_figure(&self) -> MixtureComponent {
        let get_midpoint = |index| (index as f64 + 0.5) / CURVE_POINTS as f64;
        MixtureComponent {
            count: self.count,
            mean: self.mean,
            a: self.beta.shape_a(),
            b: self.beta.shape_b(),
            histogram: self.histogram.clone(),
            curve: (0..CURVE_POINTS).map(get_midpoint).map(|x| (x, self.beta.ln_pdf(x).exp())).collect(),
        }
    }
}

impl BetaMixture {
    /// Fits the leave-one-out distances of the testable works. `None` where they are too few, or all zero.
    pub fn fit(
        validator: &CrossValidator,
        method: Method,
        context: &mut ScoringContext,
    ) -> Result<Option<BetaMixture>, Error> {
        let testable = validator.list_testable_works();
        let limit = if method == Method::Recommended { MAX_KERNEL_RIDGE_WORKS } else { MAX_WORKS };
        let works: Vec<_> = sample_evenly(testable.len(), limit).map(|index| testable[index]).collect();
        let (mut own, mut other) = (Vec::new(), Vec::new());
        for (work, scores) in works.iter().zip(validator.get_loo_scores(&works, context)?) {
            for (author, distance) in scores.primary.to_distances().into_iter().enumerate() {
                let distances = if author == work.author { &mut own } else { &mut other };
                distances.extend(distance.is_finite().then_some(distance));
            }
        }
        Ok(Self::from_distances(&own, &other)
            .map(|mixture| BetaMixture { testable_count: testable.len(), ..mixture }))
    }

    fn from_distances(own: &[f64], other: &[f64]) -> Option<BetaMixture> {
        let maximum = own.iter().chain(other).copied().fold(0.0, f64::max);
        if own.len().min(other.len()) < MIN_DISTANCE_COUNT || maximum == 0.0 {
            return None;
        }
        let testable_count = own.len();
        let (own, other) = (Component::fit(own, maximum)?, Component::fit(other, maximum)?);
        Some(BetaMixture { testable_count, maximum, own, other })
    }

    pub fn compute_support(&self, distance: f64, threshold: f64) -> Savoy {
        let scaled = (distance / self.maximum).clamp(0.0, 1.0);
        let support = self.own.beta.sf(scaled).clamp(0.0, 1.0);
        let support_against = self.other.beta.cdf(scaled).clamp(0.0, 1.0);
        Savoy {
            support,
            support_against,
            below_mean: scaled < self.own.mean,
            supported: support >= threshold,
        }
    }

    pub fn build_figure(&self, author: String, distance: f64, threshold: f64) -> MixtureFigure {
        MixtureFigure {
            maximum: self.maximum,
            held_out_count: self.own.count,
            testable_count: self.testable_count,
            own: self.own.build_figure(),
            other: self.other.build_figure(),
            author,
            distance: distance / self.maximum,
            savoy: self.compute_support(distance, threshold),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_method_of_moments_matches_the_closed_form() {
        // Scaled by 10, D1 has mean 1/4 and variance 3/80, which is Beta(1, 3): P[d ≥ x] = (1 − x)³.
        let deviation = (3.0f64 / 80.0).sqrt() * 10.0;
        let own = [2.5 - deviation, 2.5 + deviation, 2.5 - deviation, 2.5 + deviation];
        // D2 has mean 3/4 and variance 1/16, which is Beta(3/2, 1/2).
        let mixture = BetaMixture::from_distances(&own, &[5.0, 10.0, 5.0, 10.0]).unwrap();
        let figure = mixture.build_figure("A".into(), 2.0, 0.5);
        for (actual, expected) in
            [(figure.own.a, 1.0), (figure.own.b, 3.0), (figure.other.a, 1.5), (figure.other.b, 0.5)]
        {
            assert!((actual - expected).abs() < 1e-9);
        }
        assert!((figure.savoy.support - 0.512).abs() < 1e-9);
        assert!(figure.savoy.below_mean && figure.savoy.supported);
        assert!(!mixture.compute_support(2.0, 0.6).supported);
        assert!(
            (mixture.compute_support(5.0, 0.5).support_against - (0.5 - std::f64::consts::FRAC_1_PI)).abs()
                < 1e-9
        );
    }

    #[test]
    fn support_is_finite_beyond_the_maximum_and_at_zero_variance() {
        let savoy = BetaMixture::from_distances(&[0.0; 3], &[1.0; 3]).unwrap().compute_support(7.0, 0.5);
        assert_eq!((savoy.support, savoy.support_against), (0.0, 1.0));
    }
}
