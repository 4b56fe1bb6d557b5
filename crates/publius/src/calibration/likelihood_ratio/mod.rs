//! Likelihood ratios from two small networks, trained on simulated cases by `publius-train`.
//!
//! A ratio compares one candidate with someone else of the first candidate's circle. [`ScoreNetwork`] sees only a
//! method's scores and its length trials, and keeps the method's ranking. For the default method, [`NgramNetwork`]
//! also compares the text's n-grams with those of a shortlist of authors, and can reorder them.
//!
//! | Stage | Module |
//! |---|---|
//! | Scores and trials to features | `summary`, `score_features` |
//! | Tokens to counts | `ngrams`, `ngram_table`, `compact_table`, `profile`, `profile_index`, [`WordPrior`] |
//! | Counts to rows | `usage`, `query`, `row_inputs`, `signatures` |
//! | Features and rows to ratios | `layers`, `network` |
//! | Ratios to evidence | `explanation` |
//!
//! The public items are for the training program, which extracts its features through [`crate::Study`].

mod compact_table;
mod explanation;
mod layers;
pub mod network;
mod ngram_table;
mod ngrams;
mod profile;
mod profile_index;
mod query;
mod row_inputs;
mod score_features;
mod signatures;
mod summary;
mod usage;

use std::cell::OnceCell;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hashbrown::HashMap;

pub use layers::{LayerShape, encode_unit};
use network::{NgramNetwork, Pair, Sample, ScoreNetwork};
pub use ngrams::FAMILY_COUNT;
use profile_index::{HoldoutIndex, ProfileIndex};
use query::Query;
pub use row_inputs::ROW_WIDTH;
pub use score_features::{CONTEXT_WIDTH, SCORE_FEATURE_WIDTH};
use score_features::{Case, ScoreFeatures};
use signatures::Comparison;
pub use signatures::{ROW_CONTEXT_WIDTH, Row, SUMMARY_WIDTH};
use summary::ValidationSummary;

use super::{CalibrationInputs, LikelihoodRatios, Posterior};
use crate::collections::IntMap;
use crate::corpus::{Corpus, compute_effective_length};
use crate::numeric::argmax;
use crate::settings::{Method, ModelSettings};
use crate::tokenizer::Vocabulary;
use crate::validation::{CrossValidator, ScoringContext, TrialSelection};
pub use crate::word_prior::WordPrior;
use crate::{Error, Progress};

/// The shortlist has at most this many candidates and background authors.
const MAX_SHORTLISTED: [usize; 2] = [5, 2];
/// An author is too far behind for the shortlist at this gap, if the trials cover many works.
const MAX_SHORTLIST_GAP: f64 = 2.2;

/// Among this many candidates, with trials on this many works, the score network's answer stands if it is decisive.
/// The n-grams would cost more than all the rest, and on held-out cases they don't improve such answers.
const MIN_DECISIVE_CANDIDATES: usize = 12;
const MIN_DECISIVE_WORKS: f64 = 30.0;
/// It is decisive from this probability for the first candidate, under this prior of someone else.
const MIN_DECISIVE_PROBABILITY: f64 = 0.98;
const DECISIVE_OUTSIDER_PRIOR: f64 = 0.2;
/// From this length on, where the ridge model reads much more of the text than the n-gram network, less is enough.
const LONG_TEXT_TOKENS: usize = 3_000;
const MIN_LONG_TEXT_PROBABILITY: f64 = 0.95;

/// The n-gram network has seen only natural language. Known texts with fewer distinct words, such as sequences of
/// part-of-speech tags, get the score network.
const MIN_VOCABULARY_SIZE: usize = 150;
/// Training has few cases with fewer tokens in the text or the first candidate, so there the evidence is scaled down.
const MIN_TEXT_TOKENS: f64 = 40.0;
const MIN_AUTHOR_TOKENS: f64 = 80.0;

/// The networks' inputs for one questioned text.
pub struct QuestionSamples {
    pub id: String,
    /// By author index.
    pub candidates: Vec<String>,
    /// If not, a report gives the priors, whatever the networks predict.
    pub is_comparable: bool,
    pub score_sample: Sample,
    /// For the default method only.
    pub ngram_sample: Option<Sample>,
}

pub(crate) struct Calibrator {
    settings: ModelSettings,
    summaries: Mutex<HashMap<TrialSelection, Arc<ValidationSummary>>>,
    profiles: OnceLock<ProfileIndex>,
    has_open_vocabulary: OnceLock<bool>,
}

/// A scored sample, with the trials at its length.
pub(crate) struct FeatureExtractor<'a> {
    calibrator: &'a Calibrator,
    inputs: CalibrationInputs<'a>,
    scores: ScoreFeatures<'a>,
    /// The score network's answer, on first use.
    score_ratios: OnceCell<LikelihoodRatios>,
    vocabulary: &'a Vocabulary,
    progress: &'a Progress,
}

impl Calibrator {
    pub fn new(settings: ModelSettings) -> Self {
        Calibrator {
            settings,
            summaries: Mutex::default(),
            profiles: OnceLock::new(),
            has_open_vocabulary: OnceLock::new(),
        }
    }

    pub fn create_extractor<'a, 'b: 'a>(
        &'a self,
        validator: &'a CrossValidator,
        inputs: CalibrationInputs<'a>,
        context: &mut ScoringContext<'b>,
    ) -> Result<FeatureExtractor<'a>, Error> {
        let (corpus, vocabulary): (&Corpus, _) = (&validator.corpus, context.vocabulary);
        if !inputs.scores.primary.values[..corpus.candidates.len()].iter().any(|score| score.is_finite()) {
            return Err(Error::NothingToTest);
        }
        let length = compute_effective_length(inputs.tokens, vocabulary);
        let selection = TrialSelection::new(corpus, length, inputs.held_out);
        let trials = validator.get_trials(selection, context)?;
        let summary = Arc::clone(
            (self.summaries.lock().unwrap_or_else(PoisonError::into_inner))
                .entry(selection)
                .or_insert_with(|| Arc::new(ValidationSummary::new(&trials, corpus))),
        );
        let case = Case { corpus, method: self.settings.method, length, held_out: inputs.held_out };
        let (scores, score_ratios) = (ScoreFeatures::new(inputs.scores, summary, case), OnceCell::new());
        Ok(FeatureExtractor {
            calibrator: self,
            inputs,
            scores,
            score_ratios,
            vocabulary,
            progress: context.progress,
        })
    }
}

fn has_open_vocabulary(corpus: &Corpus, vocabulary: &Vocabulary) -> bool {
    let mut words = IntMap::<u32>::default();
    (0..corpus.segments.len()).flat_map(|segment| corpus.tokens(segment)).any(|&token| {
        vocabulary.is_word(token)
            && words.get_or_insert_index(vocabulary.hash(token)) + 1 >= MIN_VOCABULARY_SIZE
    })
}

/// The best candidate, the best background author, and those that are not far behind: two authors at least.
fn select_shortlist(scores: &ScoreFeatures) -> Vec<usize> {
    let min_counts = [if scores.background.is_empty() { 2 } else { 1 }, 1];
    let mut shortlist = Vec::new();
    for (role, authors) in [&scores.candidates, &scores.background].into_iter().enumerate() {
        let is_close = |&&author: &&usize| scores.get_gap(author) * scores.work_coverage < MAX_SHORTLIST_GAP;
        let close_count = authors.iter().take(MAX_SHORTLISTED[role]).take_while(is_close).count();
        shortlist.extend(authors.iter().take(close_count.max(min_counts[role])));
    }
    shortlist
}

impl<'a> FeatureExtractor<'a> {
    /// Whether [`NgramNetwork`] gives this sample's ratios.
    pub fn compares_ngrams(&self) -> bool {
        let has_open_vocabulary = || has_open_vocabulary(self.scores.case.corpus, self.vocabulary);
        self.scores.case.method == Method::Recommended
            && *self.calibrator.has_open_vocabulary.get_or_init(has_open_vocabulary)
            && !self.has_decisive_scores()
    }

    fn has_decisive_scores(&self) -> bool {
        let compute_probability = || {
            let Posterior { closed, someone_else } =
                self.predict_from_scores().compute_posterior(DECISIVE_OUTSIDER_PRIOR);
            closed[argmax(&closed)] * (1.0 - someone_else)
        };
        let is_long = self.scores.case.length >= LONG_TEXT_TOKENS;
        self.scores.case.corpus.candidates.len() >= MIN_DECISIVE_CANDIDATES
            && self.scores.summary.work_count >= MIN_DECISIVE_WORKS
            && compute_probability()
                >= if is_long { MIN_LONG_TEXT_PROBABILITY } else { MIN_DECISIVE_PROBABILITY }
    }

    fn create_sample(&self, pairs: Vec<Pair>, token_count: f32) -> Sample {
        let scores = &self.scores;
        let unlisted =
            scores.candidates.iter().filter(|&&author| pairs.iter().all(|pair| pair.author != author));
        Sample {
            tail: unlisted.map(|&author| (author, scores.get_gap(author) as f32)).collect(),
            pairs,
            candidate_count: self.scores.case.corpus.candidates.len(),
            length_scale: (token_count / 60.0).sqrt(),
        }
    }

    pub fn extract_score_sample(&self) -> Sample {
        let author = self.scores.candidates[0];
        let pair = Pair { author, features: self.scores.describe_author(author), rows: Vec::new() };
        self.create_sample(vec![pair], self.scores.case.length as f32)
    }

    /// The calibrator keeps the first `prior` that it is given.
    fn create_query(&self, prior: &'static WordPrior) -> Result<(Query, HoldoutIndex<'a>), Error> {
        let (corpus, vocabulary, calibrator) = (self.scores.case.corpus, self.vocabulary, self.calibrator);
        let profiles = match calibrator.profiles.get() {
            Some(profiles) => profiles,
            None => {
                let profiles =
                    ProfileIndex::new(corpus, &calibrator.settings, prior, vocabulary, self.progress)?;
                calibrator.profiles.get_or_init(|| profiles)
            }
        };
        let index = HoldoutIndex::new(profiles, self.inputs.held_out, corpus, vocabulary);
        Ok((Query::new(self.inputs.tokens, &index, vocabulary), index))
    }

    fn compare_ngrams(&self, shortlist: &[usize], query: &Query, index: &HoldoutIndex) -> Sample {
        let create_pair = |&author: &usize| {
            let (rows, summary) = Comparison::new(query, author, index).aggregate();
            Pair { author, features: [&self.scores.describe_author(author)[..], &summary].concat(), rows }
        };
        self.create_sample(shortlist.iter().map(create_pair).collect(), query.token_count)
    }

    pub fn extract_ngram_sample(&self, prior: &'static WordPrior) -> Result<Sample, Error> {
        let (query, index) = self.create_query(prior)?;
        Ok(self.compare_ngrams(&select_shortlist(&self.scores), &query, &index))
    }

    /// Ratios from the scores alone, which takes microseconds.
    pub fn predict_from_scores(&self) -> &LikelihoodRatios {
        self.score_ratios.get_or_init(|| {
            self.shrink_ratios(ScoreNetwork::get_stored().predict(&self.extract_score_sample()))
        })
    }

    fn shrink_ratios(&self, mut ratios: LikelihoodRatios) -> LikelihoodRatios {
        let Case { corpus, length, held_out, .. } = self.scores.case;
        let author_tokens = corpus.count_remaining_tokens(argmax(&ratios.log_ratios), held_out) as f64;
        let factor =
            (length.max(1) as f64 / MIN_TEXT_TOKENS).min(1.0) * (author_tokens / MIN_AUTHOR_TOKENS).min(1.0);
        ratios.log_ratios.iter_mut().filter(|value| value.is_finite()).for_each(|value| *value *= factor);
        ratios
    }

    /// The ratios that a report shows.
    pub fn predict(&self) -> Result<LikelihoodRatios, Error> {
        if !self.compares_ngrams() {
            return Ok(self.predict_from_scores().clone());
        }
        let sample = self.extract_ngram_sample(WordPrior::get_stored())?;
        Ok(self.shrink_ratios(NgramNetwork::get_stored().predict(&sample)))
    }
}
