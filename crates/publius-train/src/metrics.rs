//! Accuracy and calibration metrics for a set of questioned texts.

use publius::calibration::LikelihoodRatios;
use publius::settings::limits::VERDICT_THRESHOLD;

pub const COLUMNS: [&str; 9] = [
    "Right",
    "Bits",
    "Calibration error",
    "Named",
    "Named rightly",
    "Framed",
    "Cleared",
    "Outsider AUC",
    "Notice",
];
/// The least probability that counts towards the bits.
const MIN_PROBABILITY: f64 = 1e-4;

pub struct Outcome {
    is_insider: bool,
    is_correct: bool,
    closed: f64,
    someone_else: f64,
    true_probability: f64,
    has_distant_rivals: bool,
}

impl Outcome {
    /// `author` is `None` for an outsider.
    pub fn new(ratios: &LikelihoodRatios, author: Option<usize>, outsider_prior: f64) -> Outcome {
        let (posterior, first) = (ratios.compute_posterior(outsider_prior), ratios.rank_candidates(1)[0]);
        let someone_else = posterior.someone_else;
        Outcome {
            is_insider: author.is_some(),
            is_correct: author == Some(first),
            closed: posterior.closed[first],
            someone_else,
            true_probability: author
                .map_or(someone_else, |author| posterior.closed[author] * (1.0 - someone_else)),
            has_distant_rivals: ratios.has_distant_rivals,
        }
    }

    fn is_likely(&self) -> bool {
        self.closed * (1.0 - self.someone_else) >= VERDICT_THRESHOLD
    }
}

/// NaN where there are no values.
fn compute_mean(values: impl Iterator<Item = impl Into<f64>>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value.into(), count + 1.0));
    sum / count
}

/// One value for each of [`COLUMNS`].
pub fn compute_metrics(outcomes: &[Outcome]) -> [f64; COLUMNS.len()] {
    let (insiders, outsiders): (Vec<&Outcome>, Vec<&Outcome>) =
        outcomes.iter().partition(|outcome| outcome.is_insider);
    let mut bins = [0.0; 10];
    for outcome in &insiders {
        bins[((outcome.closed * 10.0) as usize).min(9)] += outcome.closed - f64::from(outcome.is_correct);
    }
    let compare = |outsider: &Outcome, insider: &Outcome| {
        (f64::from(outsider.someone_else.total_cmp(&insider.someone_else) as i8) + 1.0) / 2.0
    };
    [
        compute_mean(insiders.iter().map(|outcome| outcome.is_correct)),
        compute_mean(outcomes.iter().map(|outcome| -outcome.true_probability.max(MIN_PROBABILITY).log2())),
        bins.iter().map(|bin| bin.abs()).sum::<f64>() / insiders.len() as f64,
        compute_mean(insiders.iter().map(|outcome| outcome.is_likely() && outcome.is_correct)),
        compute_mean(outcomes.iter().filter(|outcome| outcome.is_likely()).map(|outcome| outcome.is_correct)),
        compute_mean(outsiders.iter().map(|outcome| outcome.is_likely())),
        compute_mean(insiders.iter().map(|outcome| outcome.someone_else >= VERDICT_THRESHOLD)),
        compute_mean(
            outsiders.iter().flat_map(|outsider| insiders.iter().map(|insider| compare(outsider, insider))),
        ),
        compute_mean(outcomes.iter().map(|outcome| outcome.has_distant_rivals)),
    ]
}
