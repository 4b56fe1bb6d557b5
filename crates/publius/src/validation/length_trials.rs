//! Length trials: passages of a given length from the known texts, each scored with its fold held out.

use std::slice;

use super::ScoringContext;
use crate::corpus::Corpus;
use crate::models::{AuthorScores, Model, ScoreRequest, choose_batch_size};
use crate::numeric::{argmax, argmin, sample_evenly};
use crate::tokenizer::TokenId;
use crate::{Error, Stage};

/// The passage lengths, in tokens.
pub(crate) const TRIAL_LENGTHS: [usize; 7] = [25, 60, 160, 400, 1_000, 2_500, 6_000];
/// The trials at one length score about `TOKEN_BUDGET` tokens, in `MIN_SAMPLES` to `MAX_SAMPLES` passages.
const TOKEN_BUDGET: usize = 100_000;
const MIN_SAMPLES: usize = 48;
const MAX_SAMPLES: usize = 240;
/// Number of outer CV folds. A held-out text is calibrated only on validation samples from the other outer folds.
const OUTER_FOLD_COUNT: usize = 5;

pub(crate) struct ValidationSample {
    pub author: usize,
    pub fold: usize,
    pub word_count: usize,
    pub scores: AuthorScores,
    /// Whether `author` has the highest score among the candidates.
    pub is_correct: bool,
}

/// The validation samples that calibrate one text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TrialSelection {
    /// Index into [`TRIAL_LENGTHS`].
    pub length_index: usize,
    pub excluded_outer_fold: Option<usize>,
}

impl TrialSelection {
    /// The trials nearest to `token_count` in log length, without the outer fold of the segments `held_out`.
    pub fn new(corpus: &Corpus, token_count: usize, held_out: &[usize]) -> Self {
        let nearest =
            argmin(&TRIAL_LENGTHS.map(|length| (length as f64 / token_count.max(1) as f64).ln().abs()));
        // Every length beyond the longest segment gives the same passages.
        let longest = TRIAL_LENGTHS.partition_point(|&length| length < corpus.max_segment_length);
        let outer_fold = held_out.first().map(|&segment| corpus.segments[segment].fold % OUTER_FOLD_COUNT);
        TrialSelection { length_index: nearest.min(longest), excluded_outer_fold: outer_fold }
    }

    pub(super) fn contains(self, sample: &ValidationSample) -> bool {
        Some(sample.fold % OUTER_FOLD_COUNT) != self.excluded_outer_fold
    }
}

/// Scores passages of `length` tokens. The candidates get equal numbers of them, as far as their texts allow.
pub(super) fn run_trials(
    corpus: &Corpus,
    model: &dyn Model,
    length: usize,
    context: &mut ScoringContext,
) -> Result<Vec<ValidationSample>, Error> {
    let sample_count = (TOKEN_BUDGET / length).clamp(MIN_SAMPLES, MAX_SAMPLES);
    let candidate_count = corpus.candidates.len();
    let samples_per_author = sample_count.div_ceil(candidate_count);
    let mut requests = Vec::new();
    for author in sample_evenly(candidate_count, sample_count) {
        let folds = &corpus.folds[corpus.get_author_folds(author)];
        // An author with one fold, from a text of one token, can't be both held out and a candidate.
        let usable_count = if folds.len() > 1 { folds.len() } else { 0 };
        for fold in sample_evenly(usable_count, samples_per_author).map(|index| &folds[index]) {
            let passages: Vec<(&[TokenId], &usize)> = (fold.segments.iter())
                .flat_map(|segment| {
                    let tokens = corpus.tokens(*segment);
                    tokens.chunks_exact(length.min(tokens.len())).map(move |passage| (passage, segment))
                })
                .collect();
            for index in sample_evenly(passages.len(), samples_per_author.div_ceil(folds.len())) {
                let (tokens, segment) = passages[index];
                let is_whole = tokens.len() == corpus.tokens(*segment).len();
                let source_segments = if is_whole { slice::from_ref(segment) } else { &[] };
                requests.push(ScoreRequest { tokens, held_out: &fold.segments, source_segments });
            }
        }
    }
    let mut samples = Vec::new();
    for batch in requests.chunks(choose_batch_size(length)) {
        context.progress.report(Stage::Testing, samples.len(), requests.len())?;
        for (request, scores) in batch.iter().zip(model.score_batch(batch, context.scratch)?) {
            let segment = &corpus.segments[request.held_out[0]];
            samples.push(ValidationSample {
                author: segment.author,
                fold: segment.fold,
                word_count: context.vocabulary.count_words(request.tokens),
                is_correct: argmax(&scores.primary.values[..candidate_count]) == segment.author,
                scores,
            });
        }
    }
    Ok(samples)
}
