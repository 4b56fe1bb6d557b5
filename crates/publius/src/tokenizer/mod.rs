//! Converts a text to normalized tokens, and detects its language.
//!
//! `boilerplate` excludes byte ranges, `scanner` finds the token spans in the rest, `normalizer` maps each span to a
//! form, and `vocabulary` interns the form as a [`TokenId`]. `contextual` and `replacements` then rewrite ids.

mod ascii_scanner;
mod author_mention;
mod boilerplate;
mod char_class;
mod contextual;
mod elision;
mod frequencies;
mod language;
mod language_detection;
mod lines;
mod normalizer;
mod pronouns;
mod replacements;
mod scanner;
mod script;
mod sections;
mod source_delta;
mod stylo;
mod token_cache;
mod unicode;
mod vocabulary;

use std::{borrow::Cow, ops::Range};

pub use author_mention::find_author_mention;
pub use boilerplate::Boilerplate;
pub(crate) use frequencies::FrequencyColumn;
pub use language::{Language, to_lower_case};
pub use language_detection::{LanguageDetection, detect_language};
pub(crate) use lines::is_in_list;
pub(crate) use normalizer::normalize_token;
use scanner::Scanner;
pub use script::Script;
pub(crate) use sections::get_act_label;
pub use sections::{find_section_starts, list_section_titles};
use source_delta::DeltaEncoder;
pub(crate) use source_delta::decode_source;
use stylo::StyloScanner;
pub(crate) use unicode::remove_accents;
pub use vocabulary::{TokenId, Vocabulary};

use crate::{Error, Progress};

/// A shorter text gets no [`Tokens::source_delta`].
const MIN_DELTA_BYTES: usize = 128 << 10;
const NEVER_CANCELLED: &str = "a Progress without a listener never cancels";

/// The settings that determine a text's tokens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TokenizerOptions {
    /// `(from, to)` pairs. A single-letter `from` matches inside words; a longer one matches whole tokens.
    pub replacements: Vec<(String, String)>,
    pub keep_boilerplate: bool,
    pub rules: TokenRules,
}

/// How a text is split into words, and how they are normalized.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TokenRules {
    /// Independent of typography and line wrapping.
    #[default]
    Standard,
    /// The default rules of R stylo: `well-known` and `don^t` are words, and digits are separators.
    Stylo,
}

impl TokenRules {
    fn normalize_token(self, raw_token: &str) -> Cow<'_, str> {
        match self {
            TokenRules::Standard => normalize_token(raw_token),
            TokenRules::Stylo => stylo::normalize_stylo_token(raw_token),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tokens {
    pub ids: Vec<TokenId>,
    /// The number of `ids` that are not punctuation.
    pub word_count: usize,
    /// Sorted, disjoint byte ranges that were not tokenized.
    pub excluded_ranges: Vec<(Boilerplate, Range<usize>)>,
    /// For a long text, the bytes that restore it from `ids`.
    pub source_delta: Option<Vec<u8>>,
}

/// Returns the word and punctuation tokens of `text`. Whitespace produces no tokens.
pub fn tokenize(text: &str, options: &TokenizerOptions, vocabulary: &mut Vocabulary) -> Tokens {
    tokenize_with_progress(text, options, vocabulary, &Progress::default()).expect(NEVER_CANCELLED)
}

/// As [`tokenize`], but `progress` can cancel it.
pub(crate) fn tokenize_with_progress(
    text: &str,
    options: &TokenizerOptions,
    vocabulary: &mut Vocabulary,
    progress: &Progress,
) -> Result<Tokens, Error> {
    tokenize_with_spans(text, options, vocabulary, None, progress)
}

/// Returns the byte range in `text` of each token that [`tokenize`] produces.
pub fn find_token_spans(text: &str, options: &TokenizerOptions) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    tokenize_with_spans(text, options, &mut Vocabulary::default(), Some(&mut spans), &Progress::default())
        .expect(NEVER_CANCELLED);
    spans
}

fn tokenize_with_spans(
    text: &str,
    options: &TokenizerOptions,
    vocabulary: &mut Vocabulary,
    mut spans: Option<&mut Vec<Range<usize>>>,
    progress: &Progress,
) -> Result<Tokens, Error> {
    let excluded_ranges = if options.keep_boilerplate { Vec::new() } else { boilerplate::find(text) };
    let mut ids = Vec::with_capacity(text.len() / 4);
    let mut buffer = [const { 0..0 }; _];
    let (mut start, mut word_count) = (0, 0);
    let has_delta = text.len() >= MIN_DELTA_BYTES && spans.is_none() && options.replacements.is_empty();
    let mut encoder = has_delta.then(|| DeltaEncoder::new(text));
    vocabulary.set_rules(options.rules);
    let mut append_batch = |batch: &[Range<usize>]| {
        // Only replacements make the spans depend on the ids.
        if spans.is_none() || !options.replacements.is_empty() {
            word_count += vocabulary.intern_batch(text, batch, &mut ids, encoder.as_mut());
        }
        if let Some(spans) = &mut spans {
            spans.extend_from_slice(batch);
        }
        progress.check_cancelled()
    };
    for excluded in excluded_ranges.iter().map(|(_, range)| range).chain([&(text.len()..text.len())]) {
        match options.rules {
            TokenRules::Standard => {
                let mut scanner = Scanner::new(&text[..excluded.start], start);
                while let batch @ [_, ..] = scanner.next_batch::<true>(&mut buffer) {
                    append_batch(batch)?;
                }
            }
            TokenRules::Stylo => {
                let mut scanner = StyloScanner::new(&text[..excluded.start], start);
                while let batch @ [_, ..] = scanner.next_batch(&mut buffer) {
                    append_batch(batch)?;
                }
            }
        }
        start = excluded.end;
    }
    if options.rules == TokenRules::Standard {
        let mut is_rewritten = contextual::remove_editorial_length_marks(&mut ids, vocabulary);
        if memchr::memchr(b'|', text.as_bytes()).is_some() {
            is_rewritten |= contextual::replace_bars_with_dandas(&mut ids, vocabulary);
        }
        encoder.take_if(|_| is_rewritten);
    }
    if !options.replacements.is_empty() {
        ids = replacements::apply_replacements(&options.replacements, &ids, spans, vocabulary);
        word_count = vocabulary.count_words(&ids);
    }
    ids.shrink_to_fit();
    Ok(Tokens {
        ids,
        word_count,
        excluded_ranges,
        source_delta: encoder.and_then(|encoder| encoder.finish(text)),
    })
}
