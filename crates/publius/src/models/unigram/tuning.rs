//! Tunes the out-of-vocabulary (OOV) log probability by grid search, for a smoothed accuracy on validation samples.

use crate::numeric::mean;

/// A sample's log likelihood under one author's model, as a function of the OOV log probability.
#[derive(Clone, Copy)]
pub(super) struct PartialLikelihood {
    /// The sum of the log probabilities of the words in the author's vocabulary; −∞ for a held-out author.
    pub in_vocabulary: f64,
    pub oov_count: f64,
}

impl PartialLikelihood {
    pub fn evaluate(self, oov_log_probability: f64) -> f64 {
        self.in_vocabulary + self.oov_count * oov_log_probability
    }
}

pub(super) struct ValidationSample {
    pub author: usize,
    pub word_count: f64,
    /// One per author, from models that exclude this sample's fold.
    pub likelihoods: Vec<PartialLikelihood>,
}

/// The candidates `center + i * step` for |i| ≤ `radius`, in natural logarithms.
struct Grid {
    step: f64,
    radius: i32,
    /// The L2 penalty on the distance from `center`, in correctly attributed samples.
    penalty: f64,
}

/// For the value that all authors share. Its penalty only breaks ties.
const SHARED_GRID: Grid = Grid { step: 0.25, radius: 24, penalty: 0.01 };
/// For one author's value. Its penalty prevents overfitting.
const PER_AUTHOR_GRID: Grid = Grid { step: 0.05, radius: 20, penalty: 1.0 };
const COORDINATE_ASCENT_ROUNDS: usize = 3;
/// The search starts from the probability of a word with this count.
const INITIAL_PSEUDOCOUNT: f64 = 0.3;

impl Grid {
    /// The negative candidate that maximises `objective` less the penalty. `center` must be negative.
    fn search(&self, center: f64, objective: impl Fn(f64) -> f64) -> f64 {
        (-self.radius..=self.radius)
            .map(|index| center + f64::from(index) * self.step)
            .filter(|&value| value < 0.0)
            .map(|value| (objective(value) - self.penalty * (value - center).powi(2), value))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .expect("center is a negative candidate")
            .1
    }
}

impl ValidationSample {
    /// A sigmoid of the margin between two log likelihoods. It is 0 if the author or every competitor is held out.
    fn compute_soft_accuracy(&self, author_likelihood: f64, competitor_likelihood: f64) -> f64 {
        let margin = (author_likelihood - competitor_likelihood) / self.word_count.sqrt().max(1.0);
        if margin.is_finite() { 0.5 + 0.5 * margin / (0.25 + margin * margin).sqrt() } else { 0.0 }
    }

    /// The highest log likelihood among the authors other than the true one and `excluded_author`.
    fn find_best_competitor(
        &self,
        get_oov_value: impl Fn(usize) -> f64,
        excluded_author: Option<usize>,
    ) -> f64 {
        (self.likelihoods.iter().enumerate())
            .filter(|&(author, _)| author != self.author && Some(author) != excluded_author)
            .map(|(author, likelihood)| likelihood.evaluate(get_oov_value(author)))
            .fold(f64::NEG_INFINITY, f64::max)
    }
}

/// Returns each author's OOV log probability. `samples` are in order of author, and `word_counts` has one entry per
/// author.
pub(super) fn tune_oov_log_probabilities(
    samples: &[ValidationSample],
    word_counts: &[f64],
    per_author: bool,
) -> Vec<f64> {
    let max_word_count = word_counts.iter().copied().fold(1.0, f64::max);
    let initial_value =
        (INITIAL_PSEUDOCOUNT / mean([max_word_count, mean(word_counts.iter().copied())])).ln();
    let shared_value = SHARED_GRID.search(initial_value, |value| {
        let score_sample = |sample: &ValidationSample| {
            let author_likelihood = sample.likelihoods[sample.author].evaluate(value);
            sample.compute_soft_accuracy(author_likelihood, sample.find_best_competitor(|_| value, None))
        };
        samples.iter().map(score_sample).sum()
    });
    let mut values = vec![shared_value; word_counts.len()];
    let mut tuned_authors: Vec<usize> =
        samples.iter().map(|sample| sample.author).filter(|_| per_author).collect();
    tuned_authors.dedup();
    for &author in tuned_authors.iter().cycle().take(COORDINATE_ASCENT_ROUNDS * tuned_authors.len()) {
        let best_competitors: Vec<f64> = samples
            .iter()
            .map(|sample| sample.find_best_competitor(|competitor| values[competitor], Some(author)))
            .collect();
        values[author] = PER_AUTHOR_GRID.search(shared_value, |value| {
            let score_sample = |(sample, &best_competitor): (&ValidationSample, &f64)| {
                let likelihood = sample.likelihoods[author].evaluate(value);
                if sample.author == author {
                    return sample.compute_soft_accuracy(likelihood, best_competitor);
                }
                let true_likelihood = sample.likelihoods[sample.author].evaluate(values[sample.author]);
                sample.compute_soft_accuracy(true_likelihood, best_competitor.max(likelihood))
            };
            samples.iter().zip(&best_competitors).map(score_sample).sum()
        });
    }
    values
}
