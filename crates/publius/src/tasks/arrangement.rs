//! Derives the texts to analyse from those that were given: splits them into parts, filters and groups those by
//! their metadata, and cuts them into samples.

use std::ops::Range;
use std::sync::Arc;

use super::notices::create_notice;
use super::parts::split_into_parts;
use crate::cache::Inputs;
use crate::corpus::Document;
use crate::diagnostics::{Notice, NoticeKind};
use crate::input::{Label, Metadata, Role};
use crate::numeric::{mix_hash, sample_evenly};
use crate::report::Part;
use crate::settings::limits::MAX_TEXTS;
use crate::settings::{Arrangement, Condition, Sampling, Split};
use crate::sorting::sort_by;
use crate::store::{StoredText, TextStore};
use crate::tokenizer::{TokenizerOptions, Vocabulary, find_token_spans};
use crate::{Error, Progress, Stage};

/// Derives from each text that is new or changed. The texts must be tokenized.
pub(crate) fn arrange_texts(inputs: &mut Inputs) -> Result<(), Error> {
    if inputs.settings.arrangement == Arrangement::default() {
        return Ok(());
    }
    derive_arranged_texts(inputs)
}

/// Not inlined, so that the starter engine can omit it.
#[inline(never)]
fn derive_arranged_texts(Inputs { store, settings, progress, .. }: &mut Inputs) -> Result<(), Error> {
    let (arrangement, options) = (&settings.arrangement, &settings.tokenizer_options);
    let (mut done_count, total_count) = (0, store.iter_given().count());
    validate_columns(arrangement, store)?;
    store.derive_texts(&mut |text, vocabulary| {
        progress.report(Stage::Reading, done_count, total_count)?;
        done_count += 1;
        Arranger { arrangement, options, vocabulary, progress }.arrange_text(text)
    })
}

/// Checks that some text has each column and each value that `arrangement` names.
fn validate_columns(arrangement: &Arrangement, store: &TextStore) -> Result<(), Error> {
    let labels = || store.iter_given().map(|text| &text.label);
    let part_column = arrangement.split.map(|split| split.name());
    let grouping = arrangement.group_by.iter().map(|column| ("groupBy", column, None));
    let filters = (arrangement.filter.iter())
        .map(|Condition { column, value, is_negated }| ("filter", column, (!is_negated).then_some(value)));
    for (setting, column, value) in grouping.chain(filters) {
        if labels().next().is_none() || part_column.is_some_and(|name| Metadata::is_same_name(name, column)) {
            continue;
        }
        let values = || labels().filter_map(|label| label.get_column(column));
        if values().next().is_none() {
            let columns = labels().flat_map(Label::iter_columns).chain(part_column);
            let (column, columns) = (column.clone(), list_distinct(columns));
            return Err(Error::UnknownColumn { setting, column, columns });
        }
        if let Some(value) = value.filter(|value| !values().any(|found| Metadata::is_same_name(found, value)))
        {
            let (column, value, values) = (column.clone(), value.clone(), list_distinct(values()));
            return Err(Error::UnknownValue { setting, column, value, values });
        }
    }
    Ok(())
}

pub(super) fn list_distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut names: Vec<String> = names.map(str::to_owned).collect();
    sort_by(&mut names, Ord::cmp);
    names.dedup();
    names
}

/// Whether `label` has none of the excluded values and, in each column with required values, one of those.
/// A questioned text needs no value.
fn passes_filter(filter: &[Condition], label: &Label) -> bool {
    let has_value = |condition: &Condition| {
        label
            .get_column(&condition.column)
            .is_some_and(|value| Metadata::is_same_name(value, &condition.value))
    };
    filter.iter().all(|Condition { column, is_negated, .. }| {
        let mut alternatives = (filter.iter())
            .filter(|other| other.is_negated == *is_negated && Metadata::is_same_name(&other.column, column));
        let is_exempt = label.role == Role::Questioned && label.get_column(column).is_none();
        is_exempt || alternatives.any(has_value) != *is_negated
    })
}

/// Makes the value in `column` the author of a known or background text. The real author moves to the metadata.
fn assign_group(label: &mut Label, column: &str) {
    if label.role != Role::Questioned {
        let group = label.get_column(column).map(str::to_owned);
        if let Some(author) = std::mem::replace(&mut label.author, group) {
            label.metadata.insert("author", &author);
        }
    }
}

struct Arranger<'a> {
    arrangement: &'a Arrangement,
    options: &'a TokenizerOptions,
    vocabulary: &'a mut Vocabulary,
    progress: &'a Progress,
}

impl Arranger<'_> {
    fn arrange_text(&mut self, text: &StoredText) -> Result<Vec<StoredText>, Error> {
        let (Arrangement { split, filter, group_by, sample_size, .. }, mut texts) =
            (self.arrangement, Vec::new());
        let mut parts = Vec::new();
        if let Some(split) = *split {
            let source = &text.read_source(self.vocabulary);
            let spans = find_token_spans(source, self.options);
            let found = split_into_parts(source, &spans, &text.divisions, split);
            for (index, (name, ranges)) in found.iter().enumerate() {
                let passages: Vec<String> = ranges
                    .iter()
                    .map(|tokens| extract_passage((text, source), &spans, tokens.clone()))
                    .collect();
                let title = format!("{}, {name}", text.label.title);
                let mut part = self.create_part(text, (index, found.len()), title, passages.join("\n\n"))?;
                part.label.metadata.insert(split.name(), name);
                parts.push(part);
            }
        }
        if parts.is_empty() {
            parts.push(text.clone());
        }
        for mut part in parts.into_iter().filter(|part| passes_filter(filter, &part.label)) {
            if let Some(column) = group_by {
                assign_group(&mut part.label, column);
            }
            match *sample_size {
                Some(size) if size <= part.document().word_count => {
                    texts.extend(self.cut_samples(&part, size)?)
                }
                _ => texts.push(part),
            }
        }
        Ok(texts)
    }

    /// Disjoint samples of `size` words each. The remaining words are dropped, as in stylo.
    fn cut_samples(&mut self, text: &StoredText, size: usize) -> Result<Vec<StoredText>, Error> {
        let Arrangement { sampling, sample_count, seed, .. } = *self.arrangement;
        let source = &text.read_source(self.vocabulary);
        let (document, spans) = (text.document(), find_token_spans(source, self.options));
        let available_count = document.word_count / size;
        let count = available_count.min(sample_count.unwrap_or(usize::MAX));
        if count > MAX_TEXTS {
            return Err(Error::TooManyParts { limit: MAX_TEXTS });
        }
        // A word's tokens run from its own to the next word's, and so include the punctuation after it.
        let is_word = |&token: &usize| self.vocabulary.is_word(document.tokens[token]);
        let starts: Vec<usize> = (0..spans.len()).filter(is_word).chain([spans.len()]).collect();
        let extract_words = |first: usize, count: usize| {
            extract_passage((text, source), &spans, starts[first]..starts[first + count])
        };
        let sources: Vec<String> = match sampling {
            None | Some(Sampling::Consecutive) => {
                sample_evenly(available_count, count).map(|index| extract_words(index * size, size)).collect()
            }
            Some(Sampling::Random) => {
                let mut words = create_permutation(document.word_count, mix_hash(seed, document.fingerprint));
                let join_words = |words: &mut [u64]| {
                    words.sort_unstable();
                    words.iter().map(|&word| extract_words(word as usize, 1) + " ").collect()
                };
                words.chunks_exact_mut(size).take(count).map(join_words).collect()
            }
        };
        let create_sample = |(index, source)| {
            let title = format!("{}_{}", text.label.title, index + 1);
            let mut sample = self.create_part(text, (index, count), title, source)?;
            sample.is_sample = true;
            Ok(sample)
        };
        sources.into_iter().enumerate().map(create_sample).collect()
    }

    /// The number in the id is padded with zeros, so that the order of ids is that of the text.
    fn create_part(
        &mut self,
        text: &StoredText,
        (index, count): (usize, usize),
        title: String,
        source: String,
    ) -> Result<StoredText, Error> {
        let padding = "0".repeat((count.ilog10() - (index + 1).ilog10()) as usize);
        let label = Label {
            id: format!("{}#{padding}{}", text.label.id, index + 1),
            title,
            source_id: Some(text.label.source_id.as_ref().unwrap_or(&text.label.id).clone()),
            ..text.label.clone()
        };
        let document = Arc::new(Document::new(&source, self.options, self.vocabulary, self.progress)?);
        Ok(StoredText::new(label, source, Some(document)))
    }
}

/// The source of the non-empty range `tokens`, without the boilerplate in it. `spans` holds each token's bytes.
fn extract_passage(
    (text, source): (&StoredText, &str),
    spans: &[Range<usize>],
    tokens: Range<usize>,
) -> String {
    let (mut start, end, mut passage) = (spans[tokens.start].start, spans[tokens.end - 1].end, String::new());
    let excluded = &text.document().excluded_ranges;
    let following = &excluded[excluded.partition_point(|(_, range)| range.start < start)..];
    for (_, range) in following.iter().take_while(|(_, range)| range.end <= end) {
        passage.extend([&source[start..range.start], "\n"]);
        start = range.end;
    }
    passage + &source[start..end]
}

/// The numbers below `count`, in an order that depends only on `seed` (Fisher–Yates).
fn create_permutation(count: usize, seed: u64) -> Vec<u64> {
    let mut numbers: Vec<u64> = (0..count as u64).collect();
    for index in 1..count {
        let random = mix_hash(mix_hash(seed, index as u64), seed) >> 32;
        numbers.swap(index, ((random * (index as u64 + 1)) >> 32) as usize);
    }
    numbers
}

/// The notices on texts that could not be split or sampled.
pub(super) fn list_arrangement_notices(Inputs { store, settings, .. }: &Inputs) -> Vec<Notice> {
    let Arrangement { split, sample_size, .. } = settings.arrangement;
    let mut notices = Vec::new();
    if let Some(split) = split.map(Split::name) {
        let whole_texts = store.iter().filter(|text| text.label.metadata.get(split).is_none());
        notices.extend(create_notice(whole_texts, |titles| NoticeKind::NoParts { titles, split }));
    }
    if let Some(words) = sample_size {
        let short_texts = store.iter().filter(|text| !text.is_sample && text.document().word_count > 0);
        notices.extend(create_notice(short_texts, |titles| NoticeKind::ShorterThanSample { titles, words }));
    }
    notices
}

/// The samples and parts, in order of id.
pub(crate) fn list_parts(store: &TextStore) -> Vec<Part> {
    let parts = store.iter().filter(|text| text.label.source_id.is_some());
    parts.map(|text| Part { label: text.label.clone(), text: store.read_source(text).into_owned() }).collect()
}
