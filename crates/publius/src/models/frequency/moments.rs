//! The mean and standard deviation of each feature's relative frequency over texts, for z-scores.

use crate::numeric::divide_or_zero;

/// A sum of squared deviations below this fraction of the largest sum of squares is cancellation error.
const RELATIVE_TOLERANCE: f64 = 1e-12;
/// The same for the square of a sum.
const SQUARED_RELATIVE_TOLERANCE: f64 = 1e-24;
/// The text length assumed where a standard deviation has to be imputed.
const IMPUTED_TEXT_LENGTH: f64 = 1000.0;

pub(super) struct StandardScaler {
    pub means: Vec<f64>,
    /// 1 / the sample standard deviation, or 0 where that is 0.
    pub scales: Vec<f64>,
}

impl StandardScaler {
    /// If no feature varies, as with a single text, uses the standard deviation of Poisson counts instead.
    pub fn impute_missing_scales(mut self) -> Self {
        if self.scales.iter().all(|&scale| scale == 0.0) {
            self.scales = self
                .means
                .iter()
                .map(|mean| divide_or_zero(1.0, (mean / IMPUTED_TEXT_LENGTH).sqrt()))
                .collect();
        }
        self
    }
}

/// Running sums over texts, from which a text can be subtracted.
#[derive(Clone)]
pub(super) struct Moments {
    text_count: f64,
    sums: Vec<f64>,
    sums_of_squares: Vec<f64>,
    /// The largest value that each of `sums_of_squares` has had, which bounds the cancellation error.
    max_sums_of_squares: Vec<f64>,
}

impl Moments {
    pub fn new(feature_count: usize) -> Self {
        let zeros = vec![0.0; feature_count];
        Self {
            text_count: 0.0,
            sums: zeros.clone(),
            sums_of_squares: zeros.clone(),
            max_sums_of_squares: zeros,
        }
    }

    /// Adds one text's frequencies if `sign` is 1, and subtracts them if it is −1.
    pub fn add_text(&mut self, frequencies: impl Iterator<Item = f64>, sign: f64) {
        self.text_count += sign;
        for (feature, frequency) in frequencies.enumerate() {
            self.sums[feature] += sign * frequency;
            self.sums_of_squares[feature] += sign * frequency * frequency;
            self.max_sums_of_squares[feature] =
                self.max_sums_of_squares[feature].max(self.sums_of_squares[feature]);
        }
    }

    pub fn to_scaler(&self) -> StandardScaler {
        let (mut means, mut scales) = (vec![0.0; self.sums.len()], vec![0.0; self.sums.len()]);
        for (feature, (mean, scale)) in means.iter_mut().zip(&mut scales).enumerate() {
            let (sum, magnitude) = (self.sums[feature], self.max_sums_of_squares[feature]);
            if sum * sum > SQUARED_RELATIVE_TOLERANCE * magnitude {
                *mean = divide_or_zero(sum, self.text_count);
            }
            let squared_deviations = self.sums_of_squares[feature] - self.text_count * *mean * *mean;
            if squared_deviations > RELATIVE_TOLERANCE * magnitude {
                *scale = ((self.text_count - 1.0) / squared_deviations).sqrt();
            }
        }
        StandardScaler { means, scales }
    }
}
