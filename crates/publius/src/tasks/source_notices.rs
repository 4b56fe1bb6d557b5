//! Notices on what texts owe to their source rather than their author: shared passages and conventions.

use std::ops::Range;

use super::notices::{create_notice, list_titles};
use super::question::ComparableText;
use crate::cache::{ConventionCache, Inputs};
use crate::corpus::Corpus;
use crate::corpus::conventions::{Conventions, is_damaged_token};
use crate::diagnostics::{Notice, NoticeKind};
use crate::input::Role;
use crate::offsets::create_excerpt;
use crate::settings::ModelSettings;
use crate::sorting::sort_by;
use crate::store::StoredText;
use crate::tokenizer::{Boilerplate, find_token_spans};

/// The most excerpts in a notice.
const MAX_LINES: usize = 8;
/// Passages that begin with this many equal tokens count as one.
const GROUPING_TOKENS: usize = 12;
/// The start of a text that is searched for an example of damage.
const MAX_SEARCHED_TOKENS: usize = 20_000;
/// Tokens on each side of a damaged one in its excerpt.
const CONTEXT_TOKENS: usize = 5;

/// The source text of token ranges of `text`.
fn quote_ranges(inputs: &Inputs, text: &StoredText, ranges: &[Range<usize>]) -> Vec<String> {
    let source = &inputs.store.read_source(text);
    let spans = find_token_spans(source, &inputs.settings.tokenizer_options);
    ranges
        .iter()
        .map(|range| create_excerpt(&source[spans[range.start].start..spans[range.end - 1].end]))
        .collect()
}

/// One notice for the passages that recur in the known texts. It quotes those that cover the most tokens.
pub(super) fn create_recurring_passage_notice(inputs: &Inputs, corpus: &Corpus) -> Option<Notice> {
    let mut passages: Vec<(&StoredText, &Range<usize>)> = Vec::new();
    for (text, ranges) in corpus.texts.iter().zip(&corpus.shared_passages.ranges) {
        passages.extend(
            inputs
                .store
                .get(&text.label.id)
                .into_iter()
                .flat_map(|text| ranges.iter().map(move |range| (text, range))),
        );
    }
    let get_tokens = |&(text, range): &(&'_ StoredText, &Range<usize>)| -> Vec<u32> {
        text.document().tokens[range.clone()]
            .iter()
            .take(GROUPING_TOKENS)
            .map(|&token| inputs.store.vocabulary.hash(token))
            .collect()
    };
    let mut keyed: Vec<_> = passages.iter().map(|passage| (get_tokens(passage), passage)).collect();
    sort_by(&mut keyed, |a, b| a.0.cmp(&b.0));
    let mut groups: Vec<_> = (keyed.chunk_by(|a, b| a.0 == b.0))
        .map(|group| (group.iter().map(|(_, (_, range))| range.len()).sum::<usize>(), group[0].1))
        .collect();
    sort_by(&mut groups, |a, b| b.0.cmp(&a.0));
    let lines = (groups.iter().take(MAX_LINES))
        .flat_map(|(_, (text, range))| quote_ranges(inputs, text, std::slice::from_ref(range)))
        .collect();
    let affected = (0..corpus.texts.len()).filter(|&text| !corpus.shared_passages.ranges[text].is_empty());
    let (ids, count) = (corpus.list_sorted_ids(affected), groups.len());
    create_notice(ids.iter().filter_map(|id| inputs.store.get(id)), |titles| {
        if corpus.preprocessing.removes_shared_passages {
            NoticeKind::RecurringPassagesRemoved { titles, count, lines }
        } else {
            NoticeKind::RecurringPassagesKept { titles, count, lines }
        }
    })
}

/// The notice for a questioned text that copies known texts, or shares passages with them.
pub(super) fn create_overlap_notice(
    inputs: &Inputs,
    corpus: &Corpus,
    file: &ComparableText,
) -> Option<Notice> {
    let (label, overlap) = (&file.text.label, &file.overlap);
    if overlap.passages.is_empty() {
        return None;
    }
    let sources = corpus.list_sorted_ids(overlap.sources.iter().copied());
    let (title, titles) = (label.title.clone(), list_titles(&inputs.store, &sources));
    let tokens = &file.text.document().tokens;
    let words = overlap
        .passages
        .iter()
        .map(|range| inputs.store.vocabulary.count_words(&tokens[range.clone()]))
        .sum();
    let quote_passages =
        || quote_ranges(inputs, file.text, &overlap.passages[..overlap.passages.len().min(MAX_LINES)]);
    let kind = match (overlap.is_whole_copy, corpus.preprocessing.removes_shared_passages) {
        (true, _) => NoticeKind::RepeatsKnown { title, titles },
        (false, true) => NoticeKind::SharedPassagesRemoved { title, titles, words, lines: quote_passages() },
        (false, false) => NoticeKind::SharedPassagesKept { title, titles, words, lines: quote_passages() },
    };
    Some(Notice::new(&kind, [vec![label.id.clone()], sources].concat()))
}

/// One notice for the texts whose lines carry a template, with its first instance in each.
pub(super) fn create_line_template_notice(inputs: &Inputs) -> Option<Notice> {
    let texts = inputs.iter_active_texts().filter(|text| {
        text.document().excluded_ranges.iter().any(|(kind, _)| *kind == Boilerplate::LineTemplate)
    });
    let quote_template = |text: &StoredText| text.get_outline(&inputs.store.vocabulary).line_template.clone();
    let lines = texts.clone().filter_map(quote_template).take(MAX_LINES).collect();
    create_notice(texts, |titles| NoticeKind::LineTemplate { titles, lines })
}

/// One notice for each convention in which the texts of `corpus` differ. It names the texts of the smaller group.
pub(super) fn list_corpus_convention_notices(
    inputs: &Inputs,
    corpus: &Corpus,
    cache: &ConventionCache,
    settings: &ModelSettings,
) -> Vec<Notice> {
    let ids = corpus.list_sorted_ids(0..corpus.texts.len());
    let known = ids.iter().filter_map(|id| inputs.store.get(id));
    let create = |convention| {
        let deviating =
            known.clone().filter(|text| cache.get_deviation(&text.label).conventions.contains(convention));
        let minority = deviating
            .clone()
            .filter(|text| cache.get_deviation(&text.label).minority_conventions.contains(convention));
        let texts: Vec<_> =
            if minority.clone().next().is_some() { minority.collect() } else { deviating.collect() };
        create_convention_notice(inputs, convention, &texts, settings)
    };
    cache.get_corpus_conventions().iter().filter_map(create).collect()
}

/// One notice for each convention in which a questioned text differs from the known ones.
pub(super) fn list_text_convention_notices(
    inputs: &Inputs,
    cache: &ConventionCache,
    text: &StoredText,
) -> Vec<Notice> {
    let create = |convention| create_convention_notice(inputs, convention, &[text], &inputs.settings.model);
    cache.get_deviation(&text.label).conventions.iter().filter_map(create).collect()
}

/// `None` where `settings` ignore the convention anyway.
fn create_convention_notice(
    inputs: &Inputs,
    convention: Conventions,
    texts: &[&StoredText],
    settings: &ModelSettings,
) -> Option<Notice> {
    let create_kind: &dyn Fn(Vec<String>) -> NoticeKind = match (convention, settings.folds_conventions) {
        (Conventions::CAPITALS, true) => &|titles| NoticeKind::CapitalsFolded { titles },
        (Conventions::CAPITALS, false) if settings.keep_case => &|titles| NoticeKind::CapitalsKept { titles },
        (Conventions::ACCENTS, true) => &|titles| NoticeKind::AccentsFolded { titles },
        (Conventions::ACCENTS, false) => &|titles| NoticeKind::AccentsKept { titles },
        (Conventions::LETTER_FORMS, true) => &|titles| NoticeKind::LetterFormsFolded { titles },
        (Conventions::LETTER_FORMS, false) => &|titles| NoticeKind::LetterFormsKept { titles },
        (Conventions::SPELLING, true) => &|titles| NoticeKind::SpellingFolded { titles },
        (Conventions::SPELLING, false) => &|titles| NoticeKind::SpellingKept { titles },
        (Conventions::PUNCTUATION, true) => &|titles| NoticeKind::PunctuationFolded { titles },
        (Conventions::PUNCTUATION, false) if settings.keep_punctuation => {
            &|titles| NoticeKind::PunctuationKept { titles }
        }
        (Conventions::SCRIPT_VARIANT, _) => &|titles| NoticeKind::ScriptVariant { titles },
        (Conventions::DAMAGE, _) => {
            &|titles| NoticeKind::DamagedText { titles, lines: quote_damage(inputs, texts) }
        }
        _ => return None,
    };
    create_notice(texts.iter().copied(), create_kind)
}

/// The first damaged token of each of `texts`, in context. If they are the undamaged side, those of the other texts.
fn quote_damage(inputs: &Inputs, texts: &[&StoredText]) -> Vec<String> {
    let quote_first = |text: &StoredText| {
        let tokens = &text.document().tokens;
        let index = tokens
            .iter()
            .take(MAX_SEARCHED_TOKENS)
            .position(|&token| is_damaged_token(inputs.store.vocabulary.form(token)))?;
        let range = index.saturating_sub(CONTEXT_TOKENS)..tokens.len().min(index + CONTEXT_TOKENS + 1);
        quote_ranges(inputs, text, &[range]).pop()
    };
    let lines: Vec<String> = texts.iter().copied().filter_map(quote_first).take(MAX_LINES).collect();
    if lines.is_empty() {
        let known = inputs.iter_active_texts().filter(|text| text.label.role != Role::Questioned);
        return known.filter_map(quote_first).take(MAX_LINES).collect();
    }
    lines
}
