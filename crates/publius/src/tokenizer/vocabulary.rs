//! Interns token forms as dense ids.

use std::{hash::BuildHasher, ops::Range, sync::Arc, sync::atomic::AtomicU64};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::{
    FrequencyColumn, TokenRules,
    char_class::CharClass,
    contextual::SpellingCache,
    language::to_lower_case,
    replacements::Replacer,
    scanner::BATCH_SIZE,
    source_delta::DeltaEncoder,
    stylo,
    token_cache::{CacheValue, TokenCache, load_key},
};
use crate::numeric::hash_chars;

pub type TokenId = u32;

/// The forms interned so far. A form is a normalized token with its case preserved. Ids never change.
#[derive(Default)]
pub struct Vocabulary {
    /// All forms, concatenated in id order.
    buffer: String,
    end_offsets: Vec<usize>,
    hashes: Vec<u32>,
    /// The forms interned since `rules` last changed.
    table: HashTable<TokenId>,
    rules: TokenRules,
    hasher: RandomState,
    cache: TokenCache,
    /// Each form's flags, memoized by `language_detection`; 0 until computed.
    pub(super) language_flags: Vec<AtomicU64>,
    /// The most recently used replacement table, compiled against these ids.
    pub(super) replacer: Option<Replacer>,
    pub(super) spelling_cache: SpellingCache,
    /// By token id: the column of a frequency table for which that token is the placeholder.
    columns: Vec<Option<Arc<FrequencyColumn>>>,
}

impl Vocabulary {
    pub fn len(&self) -> usize {
        self.end_offsets.len()
    }

    pub fn is_empty(&self) -> bool {
        self.end_offsets.is_empty()
    }

    pub fn form(&self, id: TokenId) -> &str {
        get_form(&self.buffer, &self.end_offsets, id)
    }

    /// A slice that starts with the form of `id`, and that form's length.
    #[inline(always)]
    pub(super) fn get_form_bytes(&self, id: TokenId) -> (&[u8], usize) {
        let range = get_form_range(&self.end_offsets, id);
        (&self.buffer.as_bytes()[range.start..], range.end - range.start)
    }

    /// The characters of all forms together.
    pub(crate) fn count_chars(&self) -> usize {
        self.buffer.chars().count()
    }

    /// False for punctuation.
    #[inline(always)]
    pub fn is_word(&self, id: TokenId) -> bool {
        self.hash(id) & 1 == 1
    }

    /// A case-insensitive hash, odd for words and even for punctuation. Unlike ids, it is independent of load order.
    #[inline(always)]
    pub(crate) fn hash(&self, id: TokenId) -> u32 {
        self.hashes[id as usize]
    }

    pub(crate) fn columns(&self) -> &[Option<Arc<FrequencyColumn>>] {
        &self.columns
    }

    /// Returns a new placeholder token for `column`, or that of an equal column.
    pub(crate) fn intern_column(&mut self, column: FrequencyColumn) -> TokenId {
        let letters =
            (0..64).step_by(4).map(|shift| char::from(b'a' + (column.content_hash >> shift & 15) as u8));
        let id = self.intern(&letters.collect::<String>());
        self.columns.resize(self.len(), None);
        self.columns[id as usize] = Some(Arc::new(column));
        id
    }

    /// The total length of the columns for which `tokens` stand. `None` if they are running text.
    pub(crate) fn get_column_length(&self, tokens: &[TokenId]) -> Option<usize> {
        let get_length = |&token: &TokenId| Some(self.columns.get(token as usize)?.as_ref()?.length);
        tokens.first().and_then(|_| tokens.iter().map(get_length).sum())
    }

    pub(crate) fn count_words(&self, tokens: &[TokenId]) -> usize {
        if let Some(length) = self.get_column_length(tokens) {
            return length;
        }
        tokens.iter().map(|&id| (self.hash(id) & 1) as usize).sum()
    }

    /// Reserves capacity for the forms of `byte_count` bytes of text, estimated by Heaps's law.
    pub(crate) fn reserve_for_bytes(&mut self, byte_count: usize) {
        let form_count = 12 * byte_count.isqrt();
        let hash_id = |&id: &TokenId| self.hasher.hash_one(get_form(&self.buffer, &self.end_offsets, id));
        self.table.reserve(form_count.saturating_sub(self.end_offsets.len()), hash_id);
        self.cache.reserve(form_count);
    }

    pub(crate) fn rules(&self) -> TokenRules {
        self.rules
    }

    /// Other rules map the same bytes to another form, so a change clears every lookup. Existing ids stay valid.
    pub(crate) fn set_rules(&mut self, rules: TokenRules) {
        if self.rules != rules {
            self.table.clear();
            (self.rules, self.cache, self.replacer) = (rules, TokenCache::default(), None);
        }
    }

    /// Appends the id of each span of `text` to `ids`, and returns the number of words among them.
    #[inline(never)]
    pub(super) fn intern_batch(
        &mut self,
        text: &str,
        spans: &[Range<usize>],
        ids: &mut Vec<TokenId>,
        encoder: Option<&mut DeltaEncoder>,
    ) -> usize {
        let mut cache = std::mem::take(&mut self.cache);
        cache.reserve(self.len());
        let values = &mut [CacheValue::MISS; BATCH_SIZE][..spans.len()];
        let batch_ids = &mut [0; BATCH_SIZE][..spans.len()];
        cache.get_batch(text.as_bytes(), spans, values);
        let mut word_count = 0;
        for index in 0..spans.len() {
            let mut value = values[index];
            if value == CacheValue::MISS {
                value = self.resolve_cache_miss(&mut cache, text, &spans[index]);
                values[index] = value;
            }
            batch_ids[index] = value.id();
            word_count += usize::from(value.is_word());
        }
        ids.extend_from_slice(batch_ids);
        if let Some(encoder) = encoder {
            encoder.push_batch(text.as_bytes(), spans, values);
        }
        self.cache = cache;
        word_count
    }

    #[cold]
    #[inline(never)]
    fn resolve_cache_miss(&mut self, cache: &mut TokenCache, text: &str, span: &Range<usize>) -> CacheValue {
        let mut compute_value = || {
            let id = self.intern(&text[span.clone()]);
            CacheValue::new(id, self.form(id) == &text[span.clone()], self.is_word(id))
        };
        match load_key(text.as_bytes(), span) {
            Some(key) => cache.get_or_insert_with(key, compute_value),
            None => compute_value(),
        }
    }

    /// Returns the id of the normalized form of `raw_token`.
    #[inline(never)]
    pub(crate) fn intern(&mut self, raw_token: &str) -> TokenId {
        self.find_id(raw_token).unwrap_or_else(|| {
            let form = self.rules.normalize_token(raw_token);
            self.find_id(&form).unwrap_or_else(|| self.insert_form(&form))
        })
    }

    fn find_id(&self, form: &str) -> Option<TokenId> {
        self.table.find(self.hasher.hash_one(form), |&id| self.form(id) == form).copied()
    }

    /// The ids of consecutive forms in `text`, which come from another vocabulary with the same rules.
    pub(crate) fn intern_forms(&mut self, text: &str, lengths: &[usize]) -> Vec<TokenId> {
        let (mut ids, mut end) = (Vec::with_capacity(lengths.len()), 0);
        for lengths in lengths.chunks(BATCH_SIZE) {
            let get_span = |length: &usize| {
                end += length;
                end - length..end
            };
            self.intern_batch(text, &lengths.iter().map(get_span).collect::<Vec<_>>(), &mut ids, None);
        }
        // An empty form's cache key is that of an unused slot.
        if let Some(index) = lengths.iter().position(|&length| length == 0) {
            ids[index] = self.intern("");
        }
        ids
    }

    fn insert_form(&mut self, form: &str) -> TokenId {
        let id = self.len() as TokenId;
        self.buffer.push_str(form);
        self.end_offsets.push(self.buffer.len());
        let is_word = form.starts_with(|first| CharClass::from_char(first).is_word_start())
            || (self.rules == TokenRules::Stylo && stylo::is_word(form));
        self.hashes.push((hash_chars(to_lower_case(form, None).chars()) as u32) << 1 | u32::from(is_word));
        self.language_flags.push(AtomicU64::new(0));
        let hash_id = |&id: &TokenId| self.hasher.hash_one(get_form(&self.buffer, &self.end_offsets, id));
        self.table.insert_unique(hash_id(&id), id, hash_id);
        id
    }
}

#[inline(always)]
fn get_form<'a>(buffer: &'a str, end_offsets: &[usize], id: TokenId) -> &'a str {
    &buffer[get_form_range(end_offsets, id)]
}

#[inline(always)]
fn get_form_range(end_offsets: &[usize], id: TokenId) -> Range<usize> {
    let index = id as usize;
    (if index == 0 { 0 } else { end_offsets[index - 1] })..end_offsets[index]
}
