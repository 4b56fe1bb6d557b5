//! Attributes each questioned text or work.

use std::cell::LazyCell;
use std::sync::Arc;

use hashbrown::HashMap;

use super::copied_parts::find_copied_part;
use super::mixed_authorship::{MixedAuthorship, find_mixed_authorship, find_work_authors};
use super::part_scoring::PartScorer;
use super::question::{ComparableQuestion, ComparableText, Question, list_questions};
use super::verdict::{Detail, build_result};
use super::{TaskContext, notices};
use crate::calibration::{CalibratedModel, CalibrationInputs};
use crate::corpus::{Corpus, Document};
use crate::input::Label;
use crate::offsets::Utf16Offsets;
use crate::report::{Notice, Report, TextResult, Verdict};
use crate::sorting::argsort_by;
use crate::tokenizer::find_token_spans;
use crate::{Error, Stage, VERSION};

struct CachedResult {
    /// The result is valid while the question's files have these labels, and these same allocations.
    files: Vec<(Label, Arc<Document>)>,
    result: TextResult,
    notices: Vec<Notice>,
}

/// What the last attribution computed, so that an edit to one questioned text rescores only that text.
#[derive(Default)]
pub(crate) struct ResultCache {
    /// By question id.
    results: HashMap<String, CachedResult>,
    /// Results that were scored ahead of their query, by the held-out work's first text. The query removes them.
    pub(super) held_out: HashMap<(usize, Detail), TextResult>,
    /// The notices on the known texts' sources, and the corpus that they describe.
    pub(super) source_notices: Option<(Arc<Corpus>, Vec<Notice>)>,
}

impl ResultCache {
    pub(super) fn insert(&mut self, question: &Question, (result, notices): (TextResult, Vec<Notice>)) {
        let files =
            question.files.iter().map(|text| (text.label.clone(), Arc::clone(text.document()))).collect();
        self.results.insert(question.id.clone(), CachedResult { files, result, notices });
    }
}

/// Sorts `indices` so that questions with the same foldings are scored in succession, and each model is fitted once.
fn sort_by_foldings(context: &TaskContext, questions: &[Question], indices: &[usize]) -> Vec<usize> {
    let conventions = context.models.conventions();
    let foldings: Vec<u8> = indices
        .iter()
        .map(|&index| conventions.get_foldings(Some(&questions[index].files[0].label)).bits())
        .collect();
    argsort_by(indices.len(), &|a, b| foldings[a].cmp(&foldings[b]))
        .into_iter()
        .map(|rank| indices[rank])
        .collect()
}

/// Discards the results that are stale, and returns the indices of the questions without one, in scoring order.
pub(super) fn list_pending_questions(context: &mut TaskContext, questions: &[Question]) -> Vec<usize> {
    let (mut previous, mut pending) = (std::mem::take(&mut context.results.results), Vec::new());
    for (index, question) in questions.iter().enumerate() {
        let files = question.files.iter().map(|text| (&text.label, Arc::as_ptr(text.document())));
        match previous.remove_entry(&question.id) {
            Some((id, cached))
                if cached.files.iter().map(|(label, document)| (label, Arc::as_ptr(document))).eq(files) =>
            {
                _ = context.results.results.insert(id, cached)
            }
            _ => pending.push(index),
        }
    }
    sort_by_foldings(context, questions, &pending)
}

pub(crate) fn attribute_questions(context: &mut TaskContext) -> Result<Report, Error> {
    let inputs = context.inputs;
    let questions = list_questions(inputs);
    let Some(&first) = sort_by_foldings(context, &questions, &Vec::from_iter(0..questions.len())).first()
    else {
        return Err(Error::NoQuestionedTexts);
    };
    let first_model =
        context.get_model_for_method(inputs.settings.model.method, Some(&questions[first].files[0].label))?;
    let mut notices = notices::list_corpus_notices(context, &first_model)?;
    for index in list_pending_questions(context, &questions) {
        inputs.progress.report(Stage::Attributing, context.results.results.len(), questions.len())?;
        let scored = score_question(context, &questions[index])?;
        context.results.insert(&questions[index], scored);
    }
    let mut texts = Vec::with_capacity(questions.len());
    for cached in questions.iter().map(|question| &context.results.results[&question.id]) {
        texts.push(cached.result.clone());
        notices.extend_from_slice(&cached.notices);
    }
    notices.extend(notices::list_distant_rival_notices(&texts));
    let settings = inputs.settings.to_effective(first_model.corpus().candidates.len());
    Ok(Report { version: VERSION.into(), settings, texts, notices, accuracy: None, verification: None })
}

pub(super) fn score_question<'a>(
    context: &mut TaskContext<'a>,
    question: &Question<'a>,
) -> Result<(TextResult, Vec<Notice>), Error> {
    let (model, comparable) = context.prepare_question(question)?;
    let result = attribute_question(context, &model, question, &comparable)?;
    let notices = notices::list_question_notices(context, model.corpus(), &comparable, &result);
    Ok((result, notices))
}

/// The boundaries that it returns are UTF-16 offsets.
fn find_author_changes(
    context: &mut TaskContext,
    model: &CalibratedModel,
    file: &ComparableText,
    result: &TextResult,
) -> Result<Option<MixedAuthorship>, Error> {
    let inputs = context.inputs;
    let source = LazyCell::new(|| inputs.store.read_source(file.text));
    let outsider_prior = inputs.settings.outsider_prior(model.corpus().candidates.len());
    let mut scorer =
        PartScorer { model, tokens: &file.document.tokens, outsider_prior, context: &mut context.scoring };
    let (mixed, spans) = if let Some(mixed) = find_mixed_authorship(&mut scorer, result.verdict)? {
        (mixed, file.find_spans(&source, inputs))
    } else if result.verdict == Verdict::Likely
        && let Some(mixed) = find_copied_part(file, &result.ranking[0].author, model.corpus())
    {
        (mixed, find_token_spans(&source, &inputs.settings.tokenizer_options))
    } else {
        return Ok(None);
    };
    let mut offsets = Utf16Offsets::new(&source);
    let boundaries = mixed.boundaries.iter().map(|&token| offsets.convert(spans[token].start)).collect();
    Ok(Some(MixedAuthorship { boundaries, ..mixed }))
}

fn attribute_question<'a>(
    context: &mut TaskContext<'a>,
    model: &CalibratedModel,
    question: &Question<'a>,
    comparable: &ComparableQuestion,
) -> Result<TextResult, Error> {
    let (corpus, vocabulary) = (model.corpus(), context.scoring.vocabulary);
    let tokens = &*comparable.get_tokens(corpus, vocabulary);
    let scores = &model.scorer().score(tokens, context.scoring.scratch);
    let (sample, checks) =
        (CalibrationInputs { tokens, scores, held_out: &[] }, comparable.check_source(corpus, vocabulary));
    let mut result = build_result(context, model, sample, checks, Detail::Full)?;
    if question.files.len() > 1 {
        let parts = question.files.iter().map(|text| {
            context.inputs.progress.check_cancelled()?;
            let part = Question::from_file(text);
            attribute_question(context, model, &part, &context.preprocess_question(corpus, &part))
        });
        result.parts = Some(parts.collect::<Result<_, _>>()?);
    }
    // The parts' nearest candidates are uninformative for a text that is by no candidate.
    if matches!(result.verdict, Verdict::Likely | Verdict::Uncertain) {
        if let Some(parts) = &result.parts {
            result.mixed = find_work_authors(parts);
        } else if let Some(mixed) = find_author_changes(context, model, &comparable.files[0], &result)? {
            (result.mixed, result.boundaries) = (Some(mixed.authors), Some(mixed.boundaries));
        }
    }
    if result.mixed.is_some() {
        (result.verdict, result.advice) = (Verdict::Uncertain, None);
    }
    Ok(TextResult { id: question.id.clone(), title: question.title.to_owned(), ..result })
}
