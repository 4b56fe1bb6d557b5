//! Lends texts to other workers for tokenizing. A lease is only a hint: a text whose tokens never come back is
//! tokenized by the next query, and tokens for a text or settings that have changed are ignored.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use wide::bytemuck::cast_slice;

use super::{StoredText, TextStore};
use crate::tokenizer::{Boilerplate, TokenId, TokenizerOptions, Tokens, Vocabulary, tokenize};
use crate::{Error, Progress, Stage};

/// A longer text is not lent, as it would be in memory several times.
const MAX_LEASED_TEXT_BYTES: usize = 8 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct TextBatch<'a> {
    lease: u32,
    /// `(id, source)`.
    #[serde(borrow)]
    texts: Vec<(&'a str, &'a str)>,
}

/// The tokens of a [`TextBatch`], independent of any vocabulary.
#[derive(Serialize, Deserialize)]
pub(crate) struct TokenBatch<'a> {
    lease: u32,
    /// The distinct forms, concatenated.
    forms: &'a str,
    form_lengths: Vec<usize>,
    #[serde(borrow)]
    texts: Vec<TokenizedText<'a>>,
}

#[derive(Serialize, Deserialize)]
struct TokenizedText<'a> {
    id: &'a str,
    /// For each token, the index of its form, as the bytes of a `u32`.
    #[serde(with = "serde_bytes")]
    form_indices: &'a [u8],
    word_count: usize,
    excluded_ranges: Vec<(Boilerplate, Range<usize>)>,
    #[serde(borrow, with = "serde_bytes")]
    source_delta: Option<&'a [u8]>,
}

impl StoredText {
    fn is_available(&self) -> bool {
        self.document.is_none() && self.lease.is_none() && self.label.kind.is_none()
    }
}

/// The leading `texts`, until they reach `max_bytes`.
fn take_bytes<'a>(
    texts: impl Iterator<Item = &'a mut StoredText>,
    max_bytes: usize,
) -> impl Iterator<Item = &'a mut StoredText> {
    let mut byte_count = 0;
    texts.take_while(move |text| {
        let has_room = byte_count < max_bytes;
        byte_count += text.byte_count;
        has_room
    })
}

impl TextStore {
    /// The bytes of the texts that are neither tokenized nor lent.
    pub fn count_available_bytes(&self) -> usize {
        self.iter_given().filter(|text| text.is_available()).map(|text| text.byte_count).sum()
    }

    /// Lends about `max_bytes` of text. `None` if there is none to lend.
    pub fn lease_texts(&mut self, max_bytes: usize) -> Option<TextBatch<'_>> {
        self.lease_count += 1;
        let (lease, mut texts) = (self.lease_count, Vec::new());
        let available = self
            .texts
            .values_mut()
            .filter(|text| text.is_available() && text.byte_count <= MAX_LEASED_TEXT_BYTES);
        for text in take_bytes(available, max_bytes) {
            text.lease = Some(lease);
            texts.push((&*text.label.id, text.get_plain_source().as_str()));
        }
        (!texts.is_empty()).then_some(TextBatch { lease, texts })
    }

    /// Tokenizes about `max_bytes` of the texts that are not lent.
    pub fn tokenize_available(
        &mut self,
        max_bytes: usize,
        options: &TokenizerOptions,
        progress: &Progress,
    ) -> Result<(), Error> {
        progress.report(Stage::Reading, self.byte_count - self.count_available_bytes(), self.byte_count)?;
        self.vocabulary.reserve_for_bytes(self.byte_count);
        for text in take_bytes(self.texts.values_mut().filter(|text| text.is_available()), max_bytes) {
            text.tokenize(options, &mut self.vocabulary, progress)?;
        }
        Ok(())
    }

    pub fn import_tokens(&mut self, batch: TokenBatch, options: &TokenizerOptions) {
        let is_current = |text: &StoredText| text.lease == Some(batch.lease) && text.document.is_none();
        // Forms from other settings must not enter the vocabulary.
        if !batch.texts.iter().any(|tokenized| self.texts.get(tokenized.id).is_some_and(is_current)) {
            return;
        }
        self.vocabulary.set_rules(options.rules);
        self.vocabulary.reserve_for_bytes(self.byte_count);
        let ids = self.vocabulary.intern_forms(batch.forms, &batch.form_lengths);
        for TokenizedText { id, form_indices, word_count, excluded_ranges, source_delta } in batch.texts {
            if let Some(text) = self.texts.get_mut(id).filter(|text| is_current(text)) {
                let (ids, source_delta) = (look_up_ids(form_indices, &ids), source_delta.map(<[u8]>::to_vec));
                text.set_tokens(Tokens { ids, word_count, excluded_ranges, source_delta }, &self.vocabulary);
            }
        }
    }
}

#[inline(never)]
fn look_up_ids(form_indices: &[u8], ids: &[TokenId]) -> Vec<TokenId> {
    let form_indices = form_indices.as_chunks().0;
    let mut tokens = vec![0; form_indices.len()];
    for (token, &index) in tokens.iter_mut().zip(form_indices) {
        *token = ids[u32::from_ne_bytes(index) as usize];
    }
    tokens
}

/// Replaces each id by its index in `distinct_ids`, to which it appends the new ones. `indices` holds, by id, 1 + that
/// index or else 0.
#[inline(never)]
fn renumber_ids(tokens: &mut [TokenId], indices: &mut [u32], distinct_ids: &mut Vec<TokenId>) {
    for token in tokens {
        let index = &mut indices[*token as usize];
        if *index == 0 {
            distinct_ids.push(*token);
            *index = distinct_ids.len() as u32;
        }
        *token = *index - 1;
    }
}

impl TextBatch<'_> {
    /// Passes the tokens to `consume`. `vocabulary` is the borrower's own, and only saves time between batches.
    pub fn tokenize<Output>(
        &self,
        options: &TokenizerOptions,
        vocabulary: &mut Vocabulary,
        consume: impl FnOnce(&TokenBatch) -> Output,
    ) -> Output {
        let mut tokenized: Vec<Tokens> =
            self.texts.iter().map(|(_, source)| tokenize(source, options, vocabulary)).collect();
        let (mut indices, mut distinct_ids) = (vec![0; vocabulary.len()], Vec::new());
        tokenized
            .iter_mut()
            .for_each(|tokens| renumber_ids(&mut tokens.ids, &mut indices, &mut distinct_ids));
        let texts = self.texts.iter().zip(&tokenized).map(|(&(id, _), tokens)| TokenizedText {
            id,
            form_indices: cast_slice(&tokens.ids),
            word_count: tokens.word_count,
            excluded_ranges: tokens.excluded_ranges.clone(),
            source_delta: tokens.source_delta.as_deref(),
        });
        let forms = distinct_ids.iter().map(|&id| vocabulary.form(id));
        let form_lengths = forms.clone().map(str::len).collect();
        consume(&TokenBatch {
            lease: self.lease,
            forms: &forms.collect::<String>(),
            form_lengths,
            texts: texts.collect(),
        })
    }
}
