//! Attribution through a text, window by window.

use super::question::{ComparableText, find_question};
use super::sections::{Section, split_at_divisions, split_at_headings};
use super::verdict::{Detail, SourceChecks, build_result};
use super::windows::split_into_windows;
use super::{TaskContext, notices};
use crate::cache::Inputs;
use crate::calibration::CalibrationInputs;
use crate::diagnostics::NoticeKind;
use crate::offsets::Utf16Offsets;
use crate::report::{Notice, RollingReport, TextRange, TextResult, WindowResult, Windows};
use crate::sorting::sort_by;
use crate::tokenizer::find_token_spans;
use crate::{Error, Stage, VERSION};

pub(crate) fn attribute_windows(
    context: &mut TaskContext,
    id: &str,
    options: &Windows,
) -> Result<RollingReport, Error> {
    let (inputs, vocabulary) = (context.inputs, context.scoring.vocabulary);
    let question = find_question(inputs, id)?;
    let (model, comparable) = context.prepare_question(&question)?;
    let [file] = &comparable.files[..] else { return Err(Error::UnknownText { id: id.to_owned() }) };
    let source = &inputs.store.read_source(file.text);
    let (text, tokens, spans) = (file.text, &file.document.tokens, file.find_spans(source, inputs));
    let mut notices = notices::list_corpus_notices(context, &model)?;
    notices.extend(notices::list_comparison_notices(
        context,
        model.corpus(),
        &comparable,
        (id, question.title),
    ));
    let mut sections = Vec::new();
    if options.sections == Some(true) {
        let title = question.title.to_owned();
        match split_at_divisions(source, &spans, &text.divisions) {
            Some(divided) => sections = divided,
            None => notices
                .push(Notice::new(&NoticeKind::StaleDivisions { title: title.clone() }, vec![id.to_owned()])),
        }
        if sections.len() < 2 {
            sections = split_at_headings(source, &spans);
        }
        if sections.len() < 2 {
            notices.push(Notice::new(&NoticeKind::NoSections { title }, vec![id.to_owned()]));
        }
    }
    if sections.len() < 2 {
        let ranges = split_into_windows(tokens, options, vocabulary)?;
        sections = ranges.into_iter().map(|tokens| Section { tokens, title: None }).collect();
    }

    let (mut starts, mut ends) = (Utf16Offsets::new(source), Utf16Offsets::new(source));
    let mut windows = Vec::new();
    for Section { tokens: range, title } in &sections {
        inputs.progress.report(Stage::Attributing, windows.len(), sections.len())?;
        let (tokens, number) = (&tokens[range.clone()], windows.len() + 1);
        let scores = &model.scorer().score(tokens, context.scoring.scratch);
        let sample = CalibrationInputs { tokens, scores, held_out: &[] };
        // A window can be in another language than the text around it.
        let is_in_domain = model.corpus().domain.detect_passage_shift(tokens, vocabulary).is_none();
        let checks = SourceChecks {
            is_comparable: is_in_domain && !file.is_excluded_copy(model.corpus()),
            unfoldable_share: file.deviation.unfoldable_share,
            removed_word_count: 0,
        };
        let (start, end) = (spans[range.start].start, spans[range.end - 1].end);
        let title = title.clone().unwrap_or_else(|| format!("{}, window {number}", question.title));
        let result = TextResult {
            id: format!("{id}#{number}"),
            title,
            ..build_result(context, &model, sample, checks, Detail::Full)?
        };
        windows.push(WindowResult { result, start: starts.convert(start), end: ends.convert(end) });
    }
    let settings = inputs.settings.to_effective(model.corpus().candidates.len());
    Ok(RollingReport {
        version: VERSION.into(),
        settings,
        notices,
        windows,
        left_out: list_uncounted_ranges(inputs, file, source),
    })
}

fn list_uncounted_ranges(inputs: &Inputs, file: &ComparableText, source: &str) -> Vec<TextRange> {
    let mut ranges: Vec<_> = file.document.excluded_ranges.iter().map(|(_, range)| range.clone()).collect();
    if !file.document.removed_ranges.is_empty() {
        let spans = find_token_spans(source, &inputs.settings.tokenizer_options);
        ranges.extend(
            file.document
                .removed_ranges
                .iter()
                .map(|range| spans[range.start].start..spans[range.end - 1].end),
        );
        sort_by(&mut ranges, |a, b| a.start.cmp(&b.start));
    }
    let mut offsets = Utf16Offsets::new(source);
    ranges
        .into_iter()
        .map(|range| TextRange { start: offsets.convert(range.start), end: offsets.convert(range.end) })
        .collect()
}
