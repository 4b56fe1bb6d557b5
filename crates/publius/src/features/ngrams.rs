//! Extracts the units that a method counts: *terms* (words, lemmas, stems or nouns), or n-grams of terms or characters.

use std::ops::Range;

use hashbrown::HashSet;
use string_interner::backend::StringBackend;
use string_interner::symbol::SymbolU32;
use string_interner::{StringInterner, Symbol};

use crate::collections::{JaggedArray, SparseCounter};
use crate::features::word_lists::for_each_list_token;
use crate::features::{Analyzer, Lexicons, UnitOptions, get_built_in_list};
use crate::settings::limits::MAX_NGRAM_LENGTH;
use crate::settings::{ModelSettings, Unit};
use crate::settings::{Reduction, WordList};
use crate::tokenizer::{self, Language, Script, TokenId, TokenRules, Vocabulary};
use crate::{Error, Progress};

/// Tokens scanned beyond each end of a segment, so that splitting a text loses no n-gram.
const SEGMENT_OVERLAP: usize = 100;
/// The sliding window is a ring of this many symbols.
const WINDOW_CAPACITY: usize = MAX_NGRAM_LENGTH.next_power_of_two();
/// An n-gram's key is the polynomial in this base whose coefficients are its symbols.
const HASH_BASE: u64 = 0x8cb9_2ba7_2f3d_8dd7;
/// Tokens scanned between two checks for cancellation.
const TOKENS_PER_STEP: usize = 1 << 14;
const KEY_BATCH_SIZE: usize = 512;

/// Identifies a unit within one [`NgramExtractor`]: a term's id, or an n-gram's hash.
pub(crate) type UnitKey = u64;

pub(crate) struct NgramExtractor {
    unit: Unit,
    token_rules: TokenRules,
    analyzer: Analyzer,
    language: Option<Language>,
    /// In lower case.
    excluded_words: HashSet<String>,
    /// A term's id is its symbol's index.
    terms: StringInterner<StringBackend<SymbolU32>>,
    /// The term ids of each token.
    terms_by_token: JaggedArray<u32>,
}

#[derive(Default)]
pub(crate) struct NgramScratch {
    token_counter: SparseCounter,
    term_counter: SparseCounter,
    pub(super) feature_counter: SparseCounter,
}

pub(super) fn resolve_word_list(list: &WordList, language: Option<Language>) -> Result<Vec<String>, Error> {
    match list {
        WordList::BuiltIn(name) => get_built_in_list(name, language),
        WordList::Words(words) => Ok(words.clone()),
    }
}

impl NgramExtractor {
    pub fn new(
        settings: &ModelSettings,
        language: Option<Language>,
        lexicons: &Lexicons,
    ) -> Result<NgramExtractor, Error> {
        let options = UnitOptions {
            reduction: if let Unit::Single(reduction) = settings.unit { reduction } else { Reduction::Words },
            language,
            keep_case: settings.keep_case,
            keep_punctuation: settings.keep_punctuation,
            expand_contractions: settings.expand_contractions,
        };
        let excluded_entries =
            match settings.leave_out.as_ref().map(|list| (list, resolve_word_list(list, language))) {
                // Stop words are a default of `unigram`, which must work in a language that has no list.
                Some((WordList::BuiltIn(name), Err(error)))
                    if name == "stop-words" && error.code() == "unavailable" =>
                {
                    Vec::new()
                }
                Some((_, Err(Error::UnknownWordList { value, .. }))) => {
                    return Err(Error::UnknownWordList { setting: "leaveOut", value });
                }
                Some((_, words)) => words?,
                None => Vec::new(),
            };
        let mut excluded_words = HashSet::new();
        for_each_list_token(&excluded_entries.join(" "), settings.token_rules, language, |token, _| {
            excluded_words.extend([tokenizer::to_lower_case(token, language)])
        });
        Ok(NgramExtractor {
            unit: settings.unit,
            token_rules: settings.token_rules,
            analyzer: Analyzer::new(options, lexicons)?,
            language,
            excluded_words,
            terms: StringInterner::new(),
            terms_by_token: JaggedArray::default(),
        })
    }

    /// Analyses the tokens added to `vocabulary` since the last call.
    pub fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.analyze_tokens(vocabulary, vocabulary.len());
    }

    /// As [`Self::extend_vocabulary`], but `progress` can cancel it.
    pub(super) fn extend_with_progress(
        &mut self,
        vocabulary: &Vocabulary,
        progress: &Progress,
    ) -> Result<(), Error> {
        if self.terms.is_empty() {
            self.terms = StringInterner::with_capacity(vocabulary.len());
        }
        while self.terms_by_token.len() < vocabulary.len() {
            progress.check_cancelled()?;
            self.analyze_tokens(
                vocabulary,
                vocabulary.len().min(self.terms_by_token.len() + TOKENS_PER_STEP),
            );
        }
        Ok(())
    }

    /// Analyses the new tokens whose ids are below `end`.
    fn analyze_tokens(&mut self, vocabulary: &Vocabulary, end: usize) {
        let is_excluded = |word: &str| {
            !self.excluded_words.is_empty()
                && self.excluded_words.contains(&tokenizer::to_lower_case(word, self.language))
        };
        let mut token_terms = Vec::new();
        for token_id in self.terms_by_token.len() as TokenId..end as TokenId {
            let token = vocabulary.form(token_id);
            if !is_excluded(token) {
                self.analyzer.for_each_unit(token, vocabulary.is_word(token_id), &mut |term| {
                    if term != token && is_excluded(term) {
                        return;
                    }
                    token_terms.push(self.terms.get_or_intern(term).to_usize() as u32);
                });
            }
            self.terms_by_token.push(token_terms.drain(..));
        }
    }

    /// The names of the units that an entry in a word list stands for.
    pub(super) fn analyze_list_entry(&self, entry: &str) -> Vec<String> {
        let mut names = Vec::new();
        for_each_list_token(entry, self.token_rules, self.language, |token, is_word| {
            self.analyzer.for_each_unit(token, is_word, &mut |term| names.push(term.to_owned()))
        });
        match self.unit {
            Unit::Single(_) => names,
            Unit::Words(_) => vec![names.join(" ")],
            Unit::Chars(_) => vec![entry.to_owned()],
        }
    }

    /// The number of keys, if they are consecutive ids from 0. `None` for n-grams.
    pub(super) fn get_dense_key_count(&self) -> Option<usize> {
        matches!(self.unit, Unit::Single(_)).then_some(self.terms.len())
    }

    /// `None` for an n-gram, whose key is a hash.
    pub(super) fn get_name(&self, key: UnitKey) -> Option<&str> {
        self.get_dense_key_count().map(|_| self.get_term(key as u32))
    }

    #[inline(always)]
    fn get_term(&self, term: u32) -> &str {
        SymbolU32::try_from_usize(term as usize)
            .and_then(|symbol| self.terms.resolve(symbol))
            .expect("a term id comes from this extractor")
    }

    /// The key of the unit named `name`, or `None` if no text can have it.
    pub(super) fn find_key(&self, name: &str) -> Option<UnitKey> {
        let push_symbol = |key: UnitKey, symbol: u32| key.wrapping_mul(HASH_BASE).wrapping_add(symbol.into());
        let find_term = |term: &str| Some(self.terms.get(term)?.to_usize() as u32);
        match self.unit {
            Unit::Single(_) => find_term(name).map(u64::from),
            Unit::Words(order) if name.split(' ').count() == order => {
                name.split(' ').try_fold(0, |key, term| Some(push_symbol(key, find_term(term)?)))
            }
            Unit::Chars(order) if name.chars().count() == order => {
                Some(name.chars().map(u32::from).fold(0, push_symbol))
            }
            Unit::Words(_) | Unit::Chars(_) => None,
        }
    }

    /// Calls `visit(key, token range, get_name)` for each unit. Character n-grams span terms, with a space between
    /// two terms unless either is in a script that is written without spaces.
    pub fn scan_units(
        &self,
        tokens: &[TokenId],
        mut visit: impl FnMut(UnitKey, Range<usize>, &dyn Fn() -> String),
    ) {
        NgramScanner::new(self).scan(tokens, 0..tokens.len(), &mut visit);
    }

    /// Calls `visit(key, get_name)` for each unit that starts in `tokens[segment]`.
    pub(super) fn scan_segment(
        &self,
        tokens: &[TokenId],
        segment: Range<usize>,
        progress: &Progress,
        mut visit: impl FnMut(UnitKey, &dyn Fn() -> String),
    ) -> Result<(), Error> {
        let (mut scanner, end) = (NgramScanner::new(self), tokens.len().min(segment.end + SEGMENT_OVERLAP));
        for start in (segment.start.saturating_sub(SEGMENT_OVERLAP)..end).step_by(TOKENS_PER_STEP) {
            progress.check_cancelled()?;
            scanner.scan(
                tokens,
                start..end.min(start + TOKENS_PER_STEP),
                &mut |key, range: Range<usize>, get_name: &dyn Fn() -> String| {
                    if segment.start <= range.start && range.start < segment.end {
                        visit(key, get_name);
                    }
                },
            );
        }
        Ok(())
    }

    /// As [`Self::scan_segment`], but passes keys in batches. A tight loop over those overlaps its cache misses.
    pub(super) fn scan_keys(
        &self,
        tokens: &[TokenId],
        segment: Range<usize>,
        progress: &Progress,
        visit: &mut dyn FnMut(&[UnitKey]),
    ) -> Result<(), Error> {
        let (mut keys, mut count) = ([0; KEY_BATCH_SIZE], 0);
        self.scan_segment(tokens, segment, progress, |key, _| {
            keys[count % KEY_BATCH_SIZE] = key;
            count += 1;
            if count == KEY_BATCH_SIZE {
                visit(&keys);
                count = 0;
            }
        })?;
        visit(&keys[..count]);
        Ok(())
    }

    pub fn list_names(&self, tokens: &[TokenId]) -> Vec<String> {
        let mut names = Vec::new();
        self.scan_units(tokens, |_, _, get_name| names.push(get_name()));
        names
    }

    /// `(term id, count)` for each term of `tokens`, in unspecified order.
    pub(super) fn count_terms(&self, tokens: &[TokenId], scratch: &mut NgramScratch) -> Vec<(u32, u32)> {
        let NgramScratch { token_counter, term_counter, .. } = scratch;
        token_counter.reserve_keys(self.terms_by_token.len());
        term_counter.reserve_keys(self.terms.len());
        token_counter.fill(tokens);
        token_counter
            .drain(|token, count| term_counter.add_all(self.terms_by_token.get(token as usize), count));
        term_counter.take()
    }
}

/// A window that slides over the symbols of a text, which are term ids or characters, with a rolling hash.
struct NgramScanner<'a> {
    extractor: &'a NgramExtractor,
    order: usize,
    /// `HASH_BASE` to the power of `order`.
    leaving_factor: u64,
    /// `(symbol, token position)`. The symbol number i is at i modulo the capacity.
    ring: [(u32, usize); WINDOW_CAPACITY],
    symbol_count: usize,
    key: UnitKey,
    /// Whether the last term is in a script with spaces.
    is_after_spaced_term: bool,
}

impl<'a> NgramScanner<'a> {
    fn new(extractor: &'a NgramExtractor) -> Self {
        let order = match extractor.unit {
            Unit::Single(_) => 1,
            Unit::Words(order) | Unit::Chars(order) => order,
        };
        let (leaving_factor, ring) = (HASH_BASE.wrapping_pow(order as u32), Default::default());
        Self { extractor, order, leaving_factor, ring, symbol_count: 0, key: 0, is_after_spaced_term: false }
    }

    #[inline(always)]
    fn get_entry(&self, distance_from_end: usize) -> (u32, usize) {
        self.ring[self.symbol_count.wrapping_sub(distance_from_end) % WINDOW_CAPACITY]
    }

    fn build_name(&self) -> String {
        let symbols = (1..=self.order).rev().map(|distance| self.get_entry(distance).0);
        if matches!(self.extractor.unit, Unit::Chars(_)) {
            return symbols.filter_map(char::from_u32).collect();
        }
        symbols.map(|term| self.extractor.get_term(term)).collect::<Vec<_>>().join(" ")
    }

    #[inline(always)]
    fn push_symbol(
        &mut self,
        symbol: u32,
        position: usize,
        visit: &mut impl FnMut(UnitKey, Range<usize>, &dyn Fn() -> String),
    ) {
        let leaving = u64::from(self.get_entry(self.order).0).wrapping_mul(self.leaving_factor);
        self.key = self.key.wrapping_mul(HASH_BASE).wrapping_add(symbol.into()).wrapping_sub(leaving);
        self.ring[self.symbol_count % WINDOW_CAPACITY] = (symbol, position);
        self.symbol_count += 1;
        if self.symbol_count >= self.order {
            visit(self.key, self.get_entry(self.order).1..position + 1, &|| self.build_name());
        }
    }

    /// Continues with `tokens[positions]`.
    #[inline(never)]
    fn scan(
        &mut self,
        tokens: &[TokenId],
        positions: Range<usize>,
        visit: &mut impl FnMut(UnitKey, Range<usize>, &dyn Fn() -> String),
    ) {
        let extractor = self.extractor;
        let is_character_ngram = matches!(extractor.unit, Unit::Chars(_));
        for position in positions {
            for &term in extractor.terms_by_token.get(tokens[position] as usize) {
                let (mut next, mut characters) = (Some(term), "".chars());
                if is_character_ngram {
                    let name = extractor.get_term(term);
                    let is_spaced = !name.starts_with(|first: char| {
                        !first.is_ascii() && Script::from_char(first).is_unspaced()
                    });
                    let needs_space =
                        std::mem::replace(&mut self.is_after_spaced_term, is_spaced) && is_spaced;
                    characters = name.chars();
                    next = if needs_space { Some(' ') } else { characters.next() }.map(u32::from);
                }
                while let Some(symbol) = next {
                    self.push_symbol(symbol, position, visit);
                    next = characters.next().map(u32::from);
                }
            }
        }
    }
}
