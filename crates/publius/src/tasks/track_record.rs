//! The track record: statistics of leave-one-out on the user's own corpus.

use super::TaskContext;
use super::evaluation::{attribute_held_out_works, compute_accuracy, is_correct, list_only_works};
use super::verdict::Detail;
use super::verification::{attribute_background_works, attribute_without_authors, measure_verification};
use crate::Error;
use crate::calibration::CalibratedModel;
use crate::corpus::Corpus;
use crate::numeric::{mean, sample_evenly};
use crate::report::{
    AuthorRecord, ConfusionCell, LengthRecord, Rate, ReliabilityBin, TextResult, TrackRecord, Verdict,
};
use crate::sorting::{argsort_by, sort_by};
use crate::validation::{CrossValidator, HeldOutWork, ScoringContext, TRIAL_LENGTHS, TrialSelection};

/// The false accusation rate is measured on at most this many works, from at most this many authors.
const MAX_OUTSIDER_WORKS: usize = 600;
const MAX_OUTSIDER_AUTHORS: usize = 100;
const RELIABILITY_BIN_COUNT: usize = 10;

pub(crate) fn compute_track_record(context: &mut TaskContext) -> Result<TrackRecord, Error> {
    let model = context.get_model()?;
    let (corpus, untested) = (model.corpus(), list_only_works(&model.validator)?);
    let works = model.validator.list_testable_works();
    let results = attribute_held_out_works(context, &model, &works, Detail::RankingOnly)?;
    let compute_rate = |is_included: &dyn Fn(&TextResult) -> bool| {
        Rate::from_outcomes(results.iter().filter(|result| is_included(result)).map(is_correct))
    };
    let mut authors: Vec<AuthorRecord> = (corpus.candidates.iter())
        .map(|name| AuthorRecord {
            author: name.clone(),
            precision: compute_rate(&|result| result.ranking[0].author == *name),
            recall: compute_rate(&|result| result.author.as_ref() == Some(name)),
        })
        .collect();
    sort_by(&mut authors, |a, b| a.author.cmp(&b.author));
    let (outsiders, background) =
        (attribute_as_outsiders(context, &model)?, attribute_background_works(context, &model)?);
    let is_likely = |result: &TextResult| result.verdict == Verdict::Likely;
    let likely_outcomes = (results.iter().filter(|result| is_likely(result)).map(is_correct))
        .chain(background.iter().filter(|result| is_likely(result)).map(|_| false));
    Ok(TrackRecord {
        accuracy: compute_accuracy(&results),
        likely_right: Rate::from_outcomes(likely_outcomes),
        authors,
        confusion: build_confusion_matrix(corpus, &works, &results),
        reliability: build_reliability_bins(&results),
        by_length: measure_accuracy_by_length(&model.validator, &mut context.scoring)?,
        framed: Rate::from_outcomes(outsiders.iter().chain(&background).map(is_likely)),
        untested,
        verification: measure_verification(&results, &background),
    })
}

/// The non-empty cells, sorted by the true author and then by the predicted one.
fn build_confusion_matrix(
    corpus: &Corpus,
    works: &[&HeldOutWork],
    results: &[TextResult],
) -> Vec<ConfusionCell> {
    let get_cell =
        |index: usize| (&corpus.candidates[works[index].author], &results[index].ranking[0].author);
    let order = argsort_by(results.len(), &|a, b| get_cell(a).cmp(&get_cell(b)));
    (order.chunk_by(|&a, &b| get_cell(a) == get_cell(b)))
        .map(|members| {
            let (actual, predicted) = get_cell(members[0]);
            let ids =
                corpus.list_sorted_ids(members.iter().flat_map(|&index| works[index].texts.iter().copied()));
            ConfusionCell { actual: actual.clone(), guessed: predicted.clone(), count: members.len(), ids }
        })
        .collect()
}

fn build_reliability_bins(results: &[TextResult]) -> Vec<ReliabilityBin> {
    let get_probability = |result: &TextResult| result.ranking[0].probability_if_closed;
    let get_bin = |result: &TextResult| {
        ((get_probability(result) * RELIABILITY_BIN_COUNT as f64) as usize).min(RELIABILITY_BIN_COUNT - 1)
    };
    (0..RELIABILITY_BIN_COUNT)
        .map(|bin| {
            let members = results.iter().filter(|result| get_bin(result) == bin);
            let stated = mean(members.clone().map(get_probability));
            ReliabilityBin { stated, right: Rate::from_outcomes(members.map(is_correct)) }
        })
        .filter(|bin| bin.right.total > 0)
        .collect()
}

fn measure_accuracy_by_length(
    validator: &CrossValidator,
    context: &mut ScoringContext,
) -> Result<Vec<LengthRecord>, Error> {
    let mut records = Vec::<LengthRecord>::new();
    let last_index = TRIAL_LENGTHS.partition_point(|&length| length < validator.corpus.max_segment_length);
    for length_index in (0..TRIAL_LENGTHS.len()).take(last_index + 1) {
        let selection = TrialSelection { length_index, excluded_outer_fold: None };
        let words = validator.summarize_trials(selection, context)?.words;
        let samples = validator.get_trials(selection, context)?;
        // Skips a length whose passages are under a quarter longer than the previous ones, as few texts reach it.
        if !samples.is_empty() && records.last().is_none_or(|last| 4 * words > 5 * last.words) {
            let right = Rate::from_outcomes(samples.iter().map(|sample| sample.is_correct));
            records.push(LengthRecord { words, right });
        }
    }
    Ok(records)
}

/// The results of the candidates' works when all texts by their true author are held out. Empty with one candidate.
fn attribute_as_outsiders(
    context: &mut TaskContext,
    model: &CalibratedModel,
) -> Result<Vec<TextResult>, Error> {
    let by_author: Vec<&[HeldOutWork]> =
        model.validator.works.chunk_by(|a, b| a.author == b.author).collect();
    let author_count = if by_author.len() > 1 { by_author.len().min(MAX_OUTSIDER_AUTHORS) } else { 0 };
    let works: Vec<&HeldOutWork> = (sample_evenly(by_author.len(), author_count)
        .map(|index| by_author[index]))
    .flat_map(|works| {
        sample_evenly(works.len(), MAX_OUTSIDER_WORKS / author_count).map(|index| &works[index])
    })
    .collect();
    attribute_without_authors(context, model, &works)
}
