//! From one sample's scores to its result.

use std::f64::consts::LN_10;

use super::TaskContext;
use super::explanation::list_top_features;
use crate::Error;
use crate::calibration::{CalibratedModel, CalibrationInputs, LikelihoodRatios, Posterior};
use crate::corpus::{Corpus, compute_effective_length};
use crate::report::{Advice, Candidate, TextResult, Verdict};
use crate::settings::limits::VERDICT_THRESHOLD;
use crate::validation::TrialSelection;

/// Below these, the advice is a longer text, or more text by the author.
const SHORT_TEXT_WORDS: usize = 1_500;
const SMALL_AUTHOR_TOKENS: usize = 20_000;
/// Above this probability of someone else, the advice is another candidate.
const OUTSIDER_ADVICE_THRESHOLD: f64 = 0.3;

/// The weight of the priors in the probabilities of a text that differs from half of the authors or more in a
/// convention that has no folding. It keeps any candidate of two or more below the verdict threshold.
const MAX_PRIOR_WEIGHT: f64 = 0.25;

/// The bound on a reported likelihood ratio's absolute logarithm.
const MAX_LOG10_RATIO: f64 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    RankingOnly,
    /// Also each file of a work, and the evidence if the settings ask for it.
    Full,
}

/// What was found about a sample before scoring it.
#[derive(Clone, Copy)]
pub(super) struct SourceChecks {
    /// False for a sample that is out of domain, or wholly a copy of known text.
    pub is_comparable: bool,
    /// The fraction of the authors from whom it differs in a convention that has no folding.
    pub unfoldable_share: f64,
    /// Words in shared passages, which the sample's tokens lack.
    pub removed_word_count: usize,
}

/// The result for a sample, with an empty id and title. One that is not comparable gets the prior probabilities.
pub(super) fn build_result(
    context: &mut TaskContext,
    model: &CalibratedModel,
    sample: CalibrationInputs,
    SourceChecks { is_comparable, unfoldable_share, removed_word_count }: SourceChecks,
    detail: Detail,
) -> Result<TextResult, Error> {
    let (settings, scoring, corpus) = (&context.inputs.settings, &mut context.scoring, model.corpus());
    let (scores, candidate_count) = (&sample.scores.primary, corpus.candidates.len());
    let ratios = if is_comparable {
        model.predict(sample, scoring)?.discount(MAX_PRIOR_WEIGHT * (2.0 * unfoldable_share).min(1.0))
    } else {
        LikelihoodRatios::create_neutral(&scores.values[..candidate_count])
    };
    // The advice needs the first two.
    let order_length = settings.candidates.max(2);
    let order = match is_comparable {
        true => ratios.rank_candidates(order_length),
        false => sample.scores.rank_authors(0..candidate_count, order_length),
    };
    if order.is_empty() {
        return Err(Error::NothingToTest);
    }
    let prior = settings.outsider_prior(candidate_count);
    let Posterior { closed, someone_else } = ratios.compute_posterior(prior);
    let ranking: Vec<Candidate> = (order.iter().take(settings.candidates))
        .map(|&author| Candidate {
            author: corpus.candidates[author].clone(),
            probability: closed[author] * (1.0 - someone_else),
            probability_if_closed: closed[author],
            log10_likelihood_ratio: (ratios.log_ratios[author] / LN_10)
                .clamp(-MAX_LOG10_RATIO, MAX_LOG10_RATIO),
            distance: scores.get_distance(author),
        })
        .collect();
    let verdict = if is_comparable {
        Verdict::new(ranking[0].probability, someone_else)
    } else {
        Verdict::NotComparable
    };
    let words = scoring.vocabulary.count_words(sample.tokens);
    let selection = TrialSelection::new(
        corpus,
        compute_effective_length(sample.tokens, scoring.vocabulary),
        sample.held_out,
    );
    let has_trials = is_comparable && candidate_count > 1;
    let tested = has_trials.then(|| model.validator.summarize_trials(selection, scoring)).transpose()?;
    let words_scored = (model.scorer().list_scored_ranges(sample.tokens.len()).into_iter())
        .map(|range| {
            if range.len() == sample.tokens.len() {
                words
            } else {
                scoring.vocabulary.count_words(&sample.tokens[range])
            }
        })
        .sum();
    let has_evidence = settings.evidence && detail == Detail::Full;
    let evidence = has_evidence.then(|| list_top_features(scoring, model, sample, &order)).transpose()?;
    let mixture = model.get_mixture(scoring)?;
    Ok(TextResult {
        id: String::new(),
        title: String::new(),
        author: None,
        untestable: None,
        words: words + removed_word_count,
        words_scored,
        verdict,
        someone_else,
        savoy: mixture
            .map(|mixture| mixture.compute_support(ranking[0].distance, settings.support_threshold)),
        ranking,
        parts: None,
        evidence,
        tested: tested.filter(|tested| tested.passages > 0),
        advice: (verdict == Verdict::Uncertain)
            .then(|| list_advice(corpus, &order, words, someone_else, prior)),
        distant_rivals: (ratios.has_distant_rivals && corpus.authors > 1 && verdict != Verdict::SomeoneElse)
            .then_some(true),
        mixed: None,
        boundaries: None,
    })
}

/// What would make an uncertain verdict more certain, the most useful first.
fn list_advice(corpus: &Corpus, order: &[usize], words: usize, someone_else: f64, prior: f64) -> Vec<Advice> {
    let is_single_candidate = corpus.candidates.len() == 1;
    let has_background = corpus.authors > corpus.candidates.len();
    let has_small_author =
        order.iter().take(2).any(|&author| corpus.token_counts[author] < SMALL_AUTHOR_TOKENS);
    let suspects_outsider = someone_else > prior.max(OUTSIDER_ADVICE_THRESHOLD);
    let conditions = [
        (Advice::AnotherCandidate, suspects_outsider || (is_single_candidate && prior > 0.0)),
        (Advice::LongerText, words < SHORT_TEXT_WORDS),
        (Advice::MoreKnownText, words >= SHORT_TEXT_WORDS || has_small_author),
        (Advice::BackgroundTexts, !has_background && someone_else > 1.0 - VERDICT_THRESHOLD),
    ];
    conditions.into_iter().filter_map(|(advice, applies)| applies.then_some(advice)).collect()
}
