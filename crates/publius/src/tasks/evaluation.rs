//! Leave-one-work-out evaluation of the known texts.

use super::question::create_work_id;
use super::verdict::{Detail, SourceChecks, build_result};
use super::verification::{attribute_background_works, measure_verification};
use super::{TaskContext, find_candidate, notices};
use crate::calibration::{CalibratedModel, CalibrationInputs};
use crate::corpus::KnownText;
use crate::models::{AuthorScores, ScoreRequest};
use crate::report::{Accuracy, Rate, Report, TextResult, Verdict};
use crate::sorting::sort_by;
use crate::validation::{CrossValidator, HeldOutWork};
use crate::{Error, Stage, VERSION};

pub(crate) fn evaluate_known_texts(context: &mut TaskContext) -> Result<Report, Error> {
    let model = context.get_model()?;
    let only_works = list_only_works(&model.validator)?;
    let works: Vec<&HeldOutWork> = model.validator.works.iter().collect();
    let mut texts = attribute_held_out_works(context, &model, &works, Detail::Full)?;
    sort_by(&mut texts, |a, b| a.id.cmp(&b.id));
    let mut notices = notices::list_corpus_notices(context, &model)?;
    notices.extend(notices::create_only_work_notice(&context.inputs.store, only_works));
    notices.extend(notices::list_distant_rival_notices(&texts));
    let Rate { count, total, .. } = compute_accuracy(&texts);
    Ok(Report {
        version: VERSION.into(),
        settings: context.inputs.settings.to_effective(model.corpus().candidates.len()),
        accuracy: Some(Accuracy { right: count, tested: total }),
        verification: measure_verification(&texts, &attribute_background_works(context, &model)?),
        texts,
        notices,
    })
}

pub(super) fn is_correct(result: &TextResult) -> bool {
    result.author.as_ref() == Some(&result.ranking[0].author)
}

/// The fraction of the testable results whose first candidate is the true author.
pub(super) fn compute_accuracy(results: &[TextResult]) -> Rate {
    Rate::from_outcomes(results.iter().filter(|result| result.untestable.is_none()).map(is_correct))
}

/// The sorted ids of the texts whose author has no other work. It is an error if that is every text.
pub(super) fn list_only_works(validator: &CrossValidator) -> Result<Vec<String>, Error> {
    if validator.works.iter().all(|work| !work.has_other_work) {
        let corpus = &validator.corpus;
        return Err(corpus.inferred_works.first().map_or(Error::NothingToTest, |texts| {
            Error::OnlyInferredWorks {
                titles: texts.iter().map(|&text| corpus.texts[text].label.title.clone()).collect(),
            }
        }));
    }
    let texts = validator.works.iter().filter(|work| !work.has_other_work).flat_map(|work| &work.texts);
    Ok(validator.corpus.list_sorted_ids(texts.copied()))
}

/// `model` must be that of [`TaskContext::get_model`].
pub(super) fn attribute_held_out_works(
    context: &mut TaskContext,
    model: &CalibratedModel,
    works: &[&HeldOutWork],
    detail: Detail,
) -> Result<Vec<TextResult>, Error> {
    let get_key = |work: &HeldOutWork| (work.texts[0], detail);
    let mut pending = works.to_vec();
    pending.retain(|work| !context.results.held_out.contains_key(&get_key(work)));
    let all_scores = model.validator.get_loo_scores(&pending, &mut context.scoring)?;
    for (index, (work, scores)) in pending.iter().zip(all_scores).enumerate() {
        context.inputs.progress.report(
            Stage::Attributing,
            works.len() - pending.len() + index,
            works.len(),
        )?;
        let held_out = model.corpus().get_work_segments(work.work);
        let result = attribute_held_out_work(context, model, work, scores, &held_out, detail)?;
        context.results.held_out.insert(get_key(work), result);
    }
    let results: Vec<TextResult> =
        works.iter().filter_map(|work| context.results.held_out.remove(&get_key(work))).collect();
    // A text that is not comparable is ranked by distance instead.
    for (work, result) in
        works.iter().zip(&results).filter(|(_, result)| result.verdict != Verdict::NotComparable)
    {
        _ = work.first_candidate.set(find_candidate(model.corpus(), &result.ranking[0].author)?);
    }
    Ok(results)
}

/// `scores` are those of `work` with the segments `held_out` held out.
pub(super) fn attribute_held_out_work(
    context: &mut TaskContext,
    model: &CalibratedModel,
    work: &HeldOutWork,
    scores: &AuthorScores,
    held_out: &[usize],
    detail: Detail,
) -> Result<TextResult, Error> {
    let (corpus, vocabulary) = (model.corpus(), context.scoring.vocabulary);
    let mut files: Vec<&KnownText> = work.texts.iter().map(|&text| &corpus.texts[text]).collect();
    sort_by(&mut files, |a, b| a.label.id.cmp(&b.label.id));
    let attribute = |context: &mut TaskContext, files: &[&KnownText], sample: CalibrationInputs| {
        let documents: Vec<_> = files.iter().map(|text| &*text.document).collect();
        let deviations = files.iter().map(|text| context.models.conventions().get_deviation(&text.label));
        let checks = SourceChecks {
            is_comparable: corpus.domain.detect_shift(&documents, sample.tokens, vocabulary).is_none(),
            unfoldable_share: deviations.map(|deviation| deviation.unfoldable_share).fold(0.0, f64::max),
            removed_word_count: documents.iter().map(|document| document.removed_word_count).sum(),
        };
        let label = files[0].label.clone();
        Ok::<_, Error>(TextResult {
            id: label.id,
            title: label.title,
            author: label.author,
            untestable: (!work.is_testable).then_some(true),
            ..build_result(context, model, sample, checks, detail)?
        })
    };
    let tokens = &*model.validator.get_tokens(work, vocabulary);
    let mut result = attribute(context, &files, CalibrationInputs { tokens, scores, held_out })?;
    if files.len() > 1 {
        result.id = create_work_id(&context.inputs.store, &files[0].label);
        result.title = files[0].label.work.clone().unwrap_or_default();
    }
    if files.len() > 1 && detail == Detail::Full {
        let segments: Vec<Vec<usize>> = files.iter().map(|text| text.segments.clone().collect()).collect();
        let requests: Vec<ScoreRequest> = (files.iter().zip(&segments))
            .map(|(text, source_segments)| ScoreRequest {
                tokens: &text.document.tokens,
                held_out,
                source_segments,
            })
            .collect();
        let mut parts = Vec::new();
        for (text, scores) in
            files.iter().zip(&model.scorer().score_batch(&requests, context.scoring.scratch)?)
        {
            context.inputs.progress.check_cancelled()?;
            parts.push(attribute(
                context,
                &[text],
                CalibrationInputs { tokens: &text.document.tokens, scores, held_out },
            )?);
        }
        result.parts = Some(parts);
    }
    Ok(result)
}
