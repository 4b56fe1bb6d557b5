//! A study's texts, with their labels and tokens.

pub(crate) mod leases;
mod text;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use text::StoredText;

use crate::corpus::Document;
use crate::input::{Division, Label, Role};
use crate::settings::limits::{MAX_BYTES, MAX_TEXTS};
use crate::tokenizer::{FrequencyColumn, TokenizerOptions, Vocabulary};
use crate::{Error, Progress, Stage};

/// What an edit makes stale, beside results for the edited text itself. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Invalidation {
    None,
    Results,
    Corpus,
    /// Token ids have new meanings.
    Vocabulary,
}

impl Invalidation {
    fn for_role(role: Role) -> Self {
        if role == Role::Questioned { Self::None } else { Self::Corpus }
    }
}

/// Returns the tokenized texts that take the place of a given one.
type Derivation<'a> = dyn FnMut(&StoredText, &mut Vocabulary) -> Result<Vec<StoredText>, Error> + 'a;

#[derive(Default)]
pub(crate) struct TextStore {
    /// As they were given.
    texts: BTreeMap<String, StoredText>,
    /// If the settings split, filter, group or sample `texts`, the outcome, which every query sees instead.
    derived: Option<BTreeMap<String, StoredText>>,
    byte_count: usize,
    lease_count: u32,
    /// How many of `texts` are columns of a frequency table.
    column_count: usize,
    pub vocabulary: Vocabulary,
}

impl TextStore {
    /// A text to analyse.
    pub fn get(&self, id: &str) -> Option<&StoredText> {
        self.derived.as_ref().unwrap_or(&self.texts).get(id)
    }

    /// The source of `text`, which belongs to this store. A long one is decoded.
    pub fn read_source<'a>(&self, text: &'a StoredText) -> Cow<'a, str> {
        text.read_source(&self.vocabulary)
    }

    /// The texts to analyse, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = &StoredText> + Clone {
        self.derived.as_ref().unwrap_or(&self.texts).values()
    }

    /// The texts as they were given, in order of id.
    pub fn iter_given(&self) -> impl Iterator<Item = &StoredText> + Clone {
        self.texts.values()
    }

    /// Whether the texts are the columns of a frequency table.
    pub fn has_frequencies(&self) -> bool {
        self.column_count > 0
    }

    /// Fails if the texts are the columns of a frequency table.
    pub fn require_running_text(&self) -> Result<(), Error> {
        if self.has_frequencies() { Err(Error::NeedsRunningText) } else { Ok(()) }
    }

    /// Adds a text, or replaces the one with its id. On error, nothing changes.
    pub fn put(&mut self, label: Label, source: String) -> Result<Invalidation, Error> {
        let replaced = self.texts.get(&label.id);
        let is_unchanged = |text: &StoredText| {
            (text.byte_count, text.label.kind) == (source.len(), label.kind)
                && text.read_source(&self.vocabulary) == source
        };
        if replaced.is_some_and(is_unchanged) {
            return self.relabel(label);
        }
        if replaced.is_none() && self.texts.len() == MAX_TEXTS {
            return Err(Error::TooManyTexts { title: label.title, limit: MAX_TEXTS });
        }
        if self.byte_count - replaced.map_or(0, |text| text.byte_count) + source.len() > MAX_BYTES {
            return Err(Error::TooManyBytes { title: label.title, limit: MAX_BYTES / 1_000_000 });
        }
        let invalidation = self.remove(&label.id).max(Invalidation::for_role(label.role));
        self.byte_count += source.len();
        self.column_count += usize::from(label.kind.is_some());
        self.texts.insert(label.id.clone(), StoredText::new(normalize_label(label), source, None));
        Ok(invalidation)
    }

    /// A text keeps its `kind`.
    pub fn relabel(&mut self, label: Label) -> Result<Invalidation, Error> {
        let text =
            self.texts.get_mut(&label.id).ok_or_else(|| Error::UnknownText { id: label.id.clone() })?;
        let label = Label { kind: text.label.kind, ..normalize_label(label) };
        if text.label == label {
            return Ok(Invalidation::None);
        }
        let invalidation = Invalidation::for_role(text.label.role).max(Invalidation::for_role(label.role));
        text.set_label(label);
        remove_derived(text, &mut self.derived);
        Ok(invalidation)
    }

    /// Only derived texts depend on divisions.
    pub fn set_divisions(&mut self, id: &str, divisions: Vec<Division>) -> Result<Invalidation, Error> {
        let text = self.texts.get_mut(id).ok_or_else(|| Error::UnknownText { id: id.to_owned() })?;
        let is_stale = text.derived_ids.is_some() && text.divisions != divisions;
        text.divisions = divisions;
        if !is_stale {
            return Ok(Invalidation::None);
        }
        remove_derived(text, &mut self.derived);
        Ok(Invalidation::for_role(text.label.role))
    }

    pub fn remove(&mut self, id: &str) -> Invalidation {
        let Some(mut text) = self.texts.remove(id) else { return Invalidation::None };
        self.byte_count -= text.byte_count;
        self.column_count -= usize::from(text.label.kind.is_some());
        remove_derived(&mut text, &mut self.derived);
        if self.texts.is_empty() { self.clear_tokens() } else { Invalidation::for_role(text.label.role) }
    }

    /// Discards the vocabulary and every text's tokens.
    pub fn clear_tokens(&mut self) -> Invalidation {
        self.texts.values_mut().for_each(|text| text.clear_tokens(&self.vocabulary));
        self.vocabulary = Vocabulary::default();
        self.clear_derived();
        Invalidation::Vocabulary
    }

    /// Discards the derived texts, so that queries see the given ones.
    pub fn clear_derived(&mut self) -> Invalidation {
        self.texts.values_mut().for_each(|text| text.derived_ids = None);
        self.derived = None;
        Invalidation::Corpus
    }

    /// Tokenizes each text that has no tokens yet.
    pub fn tokenize_texts(&mut self, options: &TokenizerOptions, progress: &Progress) -> Result<(), Error> {
        if self.has_frequencies() {
            return self.parse_columns();
        }
        let mut done_bytes = 0;
        self.vocabulary.reserve_for_bytes(self.byte_count);
        for text in self.texts.values_mut() {
            if text.document.is_none() {
                progress.report(Stage::Reading, done_bytes, self.byte_count)?;
                text.tokenize(options, &mut self.vocabulary, progress)?;
            }
            done_bytes += text.byte_count;
        }
        Ok(())
    }

    /// Parses each new column, and checks that all the texts are columns with the same features.
    fn parse_columns(&mut self) -> Result<(), Error> {
        let mut first_column = None;
        for text in self.texts.values_mut() {
            let title = || text.label.title.clone();
            if text.label.kind.is_none() {
                return Err(Error::TextBesideTable { title: title() });
            }
            if text.document.is_none() {
                let column = FrequencyColumn::parse(Arc::clone(text.get_plain_source()))
                    .map_err(|line| Error::MalformedFrequencies { title: title(), line })?;
                text.document = Some(Arc::new(Document::from_column(column, &mut self.vocabulary)));
            }
            let column = self.vocabulary.columns()[text.document().tokens[0] as usize].as_ref();
            let feature_hash = column.map(|column| column.feature_hash);
            let (first_hash, other) = first_column.get_or_insert_with(|| (feature_hash, title()));
            if feature_hash != *first_hash {
                return Err(Error::DifferentFeatures { title: title(), other: other.clone() });
            }
        }
        Ok(())
    }

    /// The given texts that are absent from [`Self::iter`], as they were cut up or filtered out.
    pub fn iter_replaced(&self) -> impl Iterator<Item = &StoredText> {
        self.texts.values().filter(|text| self.get(&text.label.id).is_none())
    }

    /// Adds the text `id` as it was given to the derived texts. Returns false if it was there, or there is
    /// no such text that `is_eligible`.
    pub fn include_whole_text(&mut self, id: &str, is_eligible: fn(&Label) -> bool) -> bool {
        let text = self.texts.get(id).filter(|text| is_eligible(&text.label) && self.get(id).is_none());
        text.cloned()
            .zip(self.derived.as_mut())
            .map(|(text, derived)| derived.insert(id.into(), text))
            .is_some()
    }

    /// Undoes [`Self::include_whole_text`].
    pub fn exclude_whole_text(&mut self, id: &str) {
        self.derived.as_mut().and_then(|derived| derived.remove(id));
    }

    /// From now on, queries see the texts that `derive` returns. It is called for each text that is new or changed.
    pub fn derive_texts(&mut self, derive: &mut Derivation) -> Result<(), Error> {
        let derived = self.derived.get_or_insert_default();
        for given in self.texts.values_mut().filter(|text| text.derived_ids.is_none()) {
            let (texts, mut ids) = (derive(given, &mut self.vocabulary)?, Vec::new());
            if derived.len() + texts.len() > MAX_TEXTS {
                return Err(Error::TooManyParts { limit: MAX_TEXTS });
            }
            for mut text in texts {
                while derived.contains_key(&text.label.id) {
                    text.label.id.push('#');
                }
                ids.push(text.label.id.clone());
                derived.insert(text.label.id.clone(), text);
            }
            given.derived_ids = Some(ids);
        }
        Ok(())
    }
}

fn remove_derived(given: &mut StoredText, derived: &mut Option<BTreeMap<String, StoredText>>) {
    if let Some((ids, derived)) = given.derived_ids.take().zip(derived.as_mut()) {
        ids.iter().for_each(|id| drop(derived.remove(id)));
    }
}

/// Drops a blank author or work.
fn normalize_label(label: Label) -> Label {
    let drop_blank = |name: Option<String>| name.filter(|name| !name.trim().is_empty());
    Label { author: drop_blank(label.author), work: drop_blank(label.work), source_id: None, ..label }
}
