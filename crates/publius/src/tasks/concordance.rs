//! A feature in context in one author's texts.

use std::ops::Range;

use super::{TaskContext, find_candidate};
use crate::cache::Inputs;
use crate::calibration::CalibratedModel;
use crate::corpus::KnownText;
use crate::numeric::sample_evenly;
use crate::offsets::{Utf16Offsets, collapse_whitespace};
use crate::report::{Concordance, ConcordanceLine};
use crate::{Error, tokenizer};

pub(super) const MAX_LINES: usize = 12;
/// Tokens on each side of an occurrence.
const CONTEXT_TOKENS: usize = 10;

pub(crate) fn build_concordance(
    context: &mut TaskContext,
    feature: &str,
    author: &str,
) -> Result<Concordance, Error> {
    // The feature may come from the model of any questioned text, so each is tried until one knows it.
    let inputs = context.inputs;
    let mut concordance = Concordance { author: author.to_owned(), count: 0, lines: Vec::new() };
    for foldings in context.models.conventions().list_foldings(inputs) {
        if concordance.count == 0 {
            let model = context.models.get_model(inputs, &inputs.settings.model, foldings)?;
            concordance = search_model(inputs, &model, feature, author)?;
        }
    }
    Ok(concordance)
}

fn search_model(
    inputs: &Inputs,
    model: &CalibratedModel,
    feature: &str,
    author: &str,
) -> Result<Concordance, Error> {
    let (features, mut occurrences) = ([model.corpus().spellings.to_feature_name(feature)], Vec::new());
    for text in model.corpus().iter_training_texts(find_candidate(model.corpus(), author)?) {
        let mut visit = |_, range| occurrences.push((text, range));
        model.scorer().find_occurrences(&features, &text.document.tokens, &mut visit);
    }
    let lines = quote_occurrences(inputs, &occurrences);
    Ok(Concordance { author: author.to_owned(), count: occurrences.len(), lines })
}

/// An even sample of `occurrences` in context. Each is a text and a range of its tokens, grouped by text.
pub(super) fn quote_occurrences(
    inputs: &Inputs,
    occurrences: &[(&KnownText, Range<usize>)],
) -> Vec<ConcordanceLine> {
    let sampled: Vec<_> =
        sample_evenly(occurrences.len(), MAX_LINES).map(|index| &occurrences[index]).collect();
    let mut lines = Vec::new();
    for group in sampled.chunk_by(|a, b| a.0.label.id == b.0.label.id) {
        let KnownText { label, document, .. } = group[0].0;
        let source = &inputs
            .store
            .read_source(inputs.store.get(&label.id).expect("the corpus is built from the store"));
        let spans = document
            .select_retained(&tokenizer::find_token_spans(source, &inputs.settings.tokenizer_options));
        let mut offsets = Utf16Offsets::new(source);
        lines.extend(group.iter().map(|(_, range)| {
            let (start, end) = (spans[range.start].start, spans[range.end - 1].end);
            let line_start = spans[range.start.saturating_sub(CONTEXT_TOKENS)].start;
            let line_end = spans[(range.end + CONTEXT_TOKENS).min(spans.len()) - 1].end;
            let [before, hit, after] = [line_start..start, start..end, end..line_end]
                .map(|bytes| collapse_whitespace(&source[bytes]));
            let (start, end) = (offsets.convert(start), offsets.convert(end));
            ConcordanceLine {
                id: label.id.clone(),
                title: label.title.clone(),
                before,
                hit,
                after,
                start,
                end,
            }
        }));
    }
    lines
}
