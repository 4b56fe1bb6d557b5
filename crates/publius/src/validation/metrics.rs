//! The one formula for accuracy and for every other rate.

use crate::numeric::divide_or_zero;
use crate::report::Rate;

/// The standard normal quantile for a two-sided 95% interval.
const Z: f64 = 1.959_964;

impl Rate {
    /// The fraction of true outcomes, with its Wilson interval.
    pub(crate) fn from_outcomes(outcomes: impl IntoIterator<Item = bool>) -> Rate {
        let (count, total) = outcomes
            .into_iter()
            .fold((0, 0), |(count, total), outcome| (count + usize::from(outcome), total + 1));
        let (n, rate) = (total as f64, divide_or_zero(count as f64, total as f64));
        let center = (count as f64 + Z * Z / 2.0) / (n + Z * Z);
        let half_width = Z * (n * rate * (1.0 - rate) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        let (low, high) = ((center - half_width).clamp(0.0, rate), (center + half_width).clamp(rate, 1.0));
        Rate { count, total, rate, low, high }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn computes_the_wilson_interval() {
        let rate = Rate::from_outcomes((0..10).map(|index| index < 8));
        assert!((rate.low - 0.4902).abs() < 1e-4 && (rate.high - 0.9433).abs() < 1e-4);
        let empty = Rate::from_outcomes([]);
        assert!(empty.low < 1e-12 && empty.high > 1.0 - 1e-12);
    }
}
