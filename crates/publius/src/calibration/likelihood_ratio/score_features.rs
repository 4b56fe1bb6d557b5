//! Describes a model's scores for one author, relative to the length trials. No value identifies a corpus.

use std::sync::Arc;

use super::summary::{ScoreDistribution, ValidationSummary, compute_log_similarity};
use crate::corpus::Corpus;
use crate::models::AuthorScores;
use crate::numeric::{divide_or_zero, mean};
use crate::settings::Method;
use crate::sorting::argsort_smallest;

/// The number of works in the trials at which `work_coverage` is one half.
const HALF_WEIGHT_WORK_COUNT: f64 = 20.0;
/// The first values of a pair's features, which describe the case and no score.
pub const CONTEXT_WIDTH: usize = 20;
/// The values for one score vector. A method has one vector or four.
const STATISTIC_COUNT: usize = 15;
pub const SCORE_FEATURE_WIDTH: usize = CONTEXT_WIDTH + 4 * STATISTIC_COUNT;

fn soft_clip(value: f64, bound: f64) -> f64 {
    bound * (value / bound).tanh()
}

/// One score vector, as log similarities.
struct Similarities {
    values: Vec<f64>,
    /// The three highest authors that are not held out.
    leaders: Vec<usize>,
    /// The sum and number of the finite values.
    sum: f64,
    count: f64,
}

impl Similarities {
    fn new(distances: &[f64]) -> Self {
        let values = compute_log_similarity(distances);
        let finite = values.iter().filter(|value| value.is_finite());
        let (sum, count) = (finite.clone().sum(), finite.count() as f64);
        Similarities { leaders: argsort_smallest(distances, 3), values, sum, count }
    }

    /// `rival` is the best other candidate by the primary scores.
    fn describe_author(
        &self,
        author: usize,
        rival: Option<usize>,
        trials: &ScoreDistribution,
    ) -> [f64; STATISTIC_COUNT] {
        let own = self.values[author];
        let gap = (trials.own.mean - trials.other.mean).max(0.3 * trials.noise);
        let level = own - trials.own_by_author[author];
        let to_other_z = |other: usize| {
            divide_or_zero(self.values[other] - trials.other_by_author[other], trials.other.deviation)
        };
        let mut competitors = self.leaders.iter().copied().filter(|&other| other != author);
        let (competitor, next_competitor) = (competitors.next(), competitors.next());
        let get_margin =
            |other: Option<usize>| other.map_or(0.0, |other| (own - self.values[other]) / trials.noise);
        let lead = own - divide_or_zero(self.sum - own, self.count - 1.0);
        let comparative = [
            soft_clip(lead / trials.noise / 3.0, 4.0),
            soft_clip(divide_or_zero(lead - trials.lead_by_author[author], trials.lead.deviation) / 2.0, 3.0),
            soft_clip((trials.lead_by_author[author] - trials.lead.mean) / trials.noise, 2.0),
            soft_clip(get_margin(competitor) / 2.0, 4.0),
            soft_clip(6.0 * get_margin(competitor) * trials.noise, 4.0),
            soft_clip(get_margin(next_competitor) / 3.0, 4.0),
            soft_clip(get_margin(rival) / 2.0, 4.0),
            soft_clip(to_other_z(author) / 3.0, 3.0),
            soft_clip(competitor.map_or(0.0, to_other_z) / 2.0, 3.0),
            soft_clip((own - trials.other_by_author[author]) / gap, 2.0),
            soft_clip(3.0 * gap, 3.0),
            (gap / trials.noise).ln().min(4.0),
        ];
        let mut statistics = [0.0; STATISTIC_COUNT];
        statistics[..3].copy_from_slice(&[
            soft_clip(4.0 * level, 3.0),
            soft_clip(divide_or_zero(level, trials.own.deviation) / 2.0, 3.0),
            0.5 * (10.0 * trials.own.deviation).clamp(0.01, 20.0).ln(),
        ]);
        if self.count > 1.0 {
            statistics[3..].copy_from_slice(&comparative);
        }
        statistics
    }
}

/// One sample's scores, beside the trials at its length.
pub(super) struct ScoreFeatures<'a> {
    vectors: Vec<Similarities>,
    /// The candidates that are not held out, in descending order of primary score.
    pub candidates: Vec<usize>,
    /// The same for the background authors.
    pub background: Vec<usize>,
    /// From 0 to 1 with the number of independent works in the trials.
    pub work_coverage: f64,
    pub summary: Arc<ValidationSummary>,
    pub case: Case<'a>,
}

#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub corpus: &'a Corpus,
    pub method: Method,
    /// The sample's effective length, in tokens.
    pub length: usize,
    pub held_out: &'a [usize],
}

/// Methods whose scores have a similar scale share an input.
fn get_method_group(method: Method) -> usize {
    match method {
        Method::Recommended => 0,
        Method::Delta | Method::Eder | Method::Argamon | Method::Labbe | Method::Minmax => 1,
        Method::CosineDelta => 2,
        Method::Kld => 3,
        Method::Bayes | Method::Unigram => 4,
        Method::Impostors => 5,
    }
}

impl<'a> ScoreFeatures<'a> {
    pub fn new(scores: &AuthorScores, summary: Arc<ValidationSummary>, case: Case<'a>) -> Self {
        let vectors = [&scores.primary]
            .into_iter()
            .chain(&scores.auxiliary)
            .map(|vector| Similarities::new(&vector.to_distances()));
        let (candidate_count, author_count) = (case.corpus.candidates.len(), case.corpus.authors);
        let [candidates, background] = [0..candidate_count, candidate_count..author_count]
            .map(|authors| scores.rank_authors(authors, author_count));
        let work_coverage = summary.work_count / (summary.work_count + HALF_WEIGHT_WORK_COUNT);
        ScoreFeatures { vectors: vectors.collect(), candidates, background, work_coverage, summary, case }
    }

    /// How far `author` is behind the first candidate, in units of the trials' noise.
    pub fn get_gap(&self, author: usize) -> f64 {
        let primary = &self.vectors[0];
        (primary.values[self.candidates[0]] - primary.values[author]) / self.summary.distributions[0].noise
    }

    pub fn describe_author(&self, author: usize) -> Vec<f32> {
        let (Case { corpus, method, length, held_out }, summary) = (self.case, &*self.summary);
        // The bounds are those of the training cases.
        let compute_log = |value: f64, minimum: f64, maximum: f64| value.clamp(minimum, maximum).ln();
        let token_count = corpus.count_remaining_tokens(author, held_out) as f64;
        let typical_token_count = mean(corpus.token_counts.iter().map(|&size| (size as f64).ln())).exp();
        let work_count =
            corpus.folds[corpus.get_author_folds(author)].iter().map(|fold| fold.get_work_fraction()).sum();
        let author_count = self.vectors[0].count;
        let mut features = vec![
            0.7 * compute_log(length as f64 / 400.0, 0.005, 25.0),
            0.7 * compute_log(token_count / 5_000.0, 0.005, 15.0),
            compute_log(token_count / typical_token_count, 0.05, 20.0),
            0.7 * compute_log(work_count, 1.0, 50.0) - 0.7,
            0.7 * compute_log(author_count, 1.0, 300.0) - 1.0,
            2.0 / author_count - 1.0,
            1.0 / self.candidates.len() as f64,
            self.background.len() as f64 / author_count,
            f64::from(author >= corpus.candidates.len()),
            f64::from(author == self.candidates[0]),
            soft_clip(self.get_gap(author) / 2.0, 4.0),
            2.0 * self.work_coverage - 0.5,
            summary.split_fraction,
            summary.inverse_temperature.ln(),
        ];
        features.resize(SCORE_FEATURE_WIDTH, 0.0);
        features[14 + get_method_group(method)] = 1.0;
        let rival = self.candidates.iter().copied().find(|&other| other != author);
        for (index, vector) in self.vectors.iter().enumerate() {
            let trials = summary.distributions.get(index).unwrap_or(&summary.distributions[0]);
            features[CONTEXT_WIDTH + index * STATISTIC_COUNT..][..STATISTIC_COUNT]
                .copy_from_slice(&vector.describe_author(author, rival, trials));
        }
        features.into_iter().map(|value| value as f32).collect()
    }
}
