//! Stores a text as its difference from its tokens. For English novels that is an eighth of their bytes, where Deflate
//! leaves over two fifths and is slower than tokenizing.
//!
//! A token is *predicted* if it is written as its form, after one space if it is a word and after none otherwise.
//! A delta has a record for each other token, and one for the end of the text:
//!
//! | Bytes | Meaning |
//! |---|---|
//! | Any number of [`LONG_RUN`] | Each is [`LONG_RUN_LENGTH`] predicted tokens |
//! | One | 2 × the further predicted tokens, plus 1 if the token's form follows the literal |
//! | Up to [`END_OF_LITERAL`] | The literal: the text before the token, and the token too unless its form follows |

use std::ops::Range;

use super::scanner::BATCH_SIZE;
use super::token_cache::CacheValue;
use super::{TokenId, Vocabulary};

const LONG_RUN: u8 = 254;
const LONG_RUN_LENGTH: usize = LONG_RUN as usize / 2;
/// It never occurs in UTF-8.
const END_OF_LITERAL: u8 = 255;
/// A form of up to this many bytes is copied by one instruction.
const CHUNK_BYTES: usize = 16;

pub(super) struct DeltaEncoder {
    delta: Vec<u8>,
    /// The offset after the last token.
    end_offset: usize,
    /// The predicted tokens since the last record.
    run_length: usize,
}

impl DeltaEncoder {
    pub fn new(text: &str) -> Self {
        DeltaEncoder { delta: Vec::with_capacity(text.len() / 4), end_offset: 0, run_length: 0 }
    }

    /// `values` are those of the next tokens, at `spans`.
    #[inline(never)]
    pub fn push_batch(&mut self, text: &[u8], spans: &[Range<usize>], values: &[CacheValue]) {
        // Whether a token is predicted is unpredictable, so the others are first listed without a branch.
        let (mut exceptions, mut exception_count) = ([0u16; BATCH_SIZE], 0);
        let (values, mut end) = (&values[..spans.len()], self.end_offset);
        for index in 0..spans.len() {
            let (span, is_word) = (&spans[index], values[index].is_word());
            let is_predicted = values[index].is_verbatim()
                & (span.start == end + usize::from(is_word))
                & ((text[end] == b' ') | !is_word);
            exceptions[exception_count % BATCH_SIZE] = index as u16;
            exception_count += usize::from(!is_predicted);
            end = span.end;
        }
        let mut run_start = 0;
        for &index in &exceptions[..exception_count] {
            let index = usize::from(index);
            let start = index.checked_sub(1).map_or(self.end_offset, |previous| spans[previous].end);
            let (span, is_verbatim) = (&spans[index], values[index].is_verbatim());
            self.run_length += index - run_start;
            self.push_record(&text[start..if is_verbatim { span.start } else { span.end }], is_verbatim);
            run_start = index + 1;
        }
        self.run_length += spans.len() - run_start;
        self.end_offset = end;
    }

    #[inline(always)]
    fn push_record(&mut self, literal: &[u8], is_form_next: bool) {
        while self.run_length >= LONG_RUN_LENGTH {
            self.delta.push(LONG_RUN);
            self.run_length -= LONG_RUN_LENGTH;
        }
        self.delta.push(2 * std::mem::take(&mut self.run_length) as u8 + u8::from(is_form_next));
        literal.iter().for_each(|&byte| self.delta.push(byte));
        self.delta.push(END_OF_LITERAL);
    }

    /// `None` unless the delta is under half as long as `text`.
    pub fn finish(mut self, text: &str) -> Option<Vec<u8>> {
        self.push_record(&text.as_bytes()[self.end_offset..], false);
        self.delta.shrink_to_fit();
        Some(self.delta).filter(|delta| delta.len() < text.len() / 2)
    }
}

struct DeltaDecoder<'a> {
    vocabulary: &'a Vocabulary,
    /// It has [`CHUNK_BYTES`] more than the text, as each write may pass its end.
    output: Vec<u8>,
    length: usize,
}

impl DeltaDecoder<'_> {
    #[inline(always)]
    fn write_prefix(&mut self, bytes: &[u8], length: usize) {
        let output = &mut self.output[self.length..];
        match bytes.first_chunk::<CHUNK_BYTES>().zip(output.first_chunk_mut()) {
            Some((chunk, target)) if length <= CHUNK_BYTES => *target = *chunk,
            _ => output[..length].copy_from_slice(&bytes[..length]),
        }
        self.length += length;
    }

    #[inline(never)]
    fn write_forms(&mut self, tokens: &[TokenId], are_predicted: bool) {
        for &token in tokens {
            self.output[self.length] = b' ';
            self.length += usize::from(are_predicted & self.vocabulary.is_word(token));
            let (bytes, length) = self.vocabulary.get_form_bytes(token);
            self.write_prefix(bytes, length);
        }
    }

    /// Decodes the first record of `delta`, and advances both slices past it.
    #[inline(never)]
    fn write_record(&mut self, delta: &mut &[u8], tokens: &mut &[TokenId]) {
        let (header, rest) = (delta[0], &delta[1..]);
        let (run, remaining) = tokens.split_at(usize::from(header / 2));
        self.write_forms(run, true);
        (*delta, *tokens) = (rest, remaining);
        if header != LONG_RUN {
            let length = rest.iter().take_while(|&&byte| byte != END_OF_LITERAL).count();
            self.write_prefix(rest, length);
            self.write_forms(&remaining[..usize::from(header % 2)], false);
            (*delta, *tokens) = (&rest[length + 1..], remaining.get(1..).unwrap_or_default());
        }
    }
}

/// The text of `byte_count` bytes that gave `delta` and `tokens`.
pub(crate) fn decode_source(
    mut delta: &[u8],
    mut tokens: &[TokenId],
    byte_count: usize,
    vocabulary: &Vocabulary,
) -> String {
    let mut decoder = DeltaDecoder { vocabulary, output: vec![0; byte_count + CHUNK_BYTES], length: 0 };
    while !delta.is_empty() {
        decoder.write_record(&mut delta, &mut tokens);
    }
    decoder.output.truncate(decoder.length);
    String::from_utf8(decoder.output).expect("a delta restores the bytes of a string")
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::tokenizer::{MIN_DELTA_BYTES, TokenRules, TokenizerOptions, tokenize};

    /// `text` on both sides of enough plain prose to get a delta.
    fn lengthen_text(text: &str) -> String {
        let sentence = "Incomprehensibilities notwithstanding, everything continued. ";
        [text, " ", &sentence.repeat(MIN_DELTA_BYTES / sentence.len() + 1), text].concat()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_delta_restores_the_text(
            text in "([a-zA-Zé]{1,20} ?|[.,;!?\"“”'’—-] ?|[ \t\r\n]{1,3}|[\u{0}\u{ad}\u{301}\u{feff}ﬁ中²😀]|\n\\*\\*\\* END OF THE PROJECT GUTENBERG EBOOK \\*\\*\\*\n){0,80}",
            is_stylo: bool,
        ) {
            let rules = if is_stylo { TokenRules::Stylo } else { TokenRules::Standard };
            let (text, mut vocabulary) = (lengthen_text(&text), Vocabulary::default());
            let tokens = tokenize(&text, &TokenizerOptions { rules, ..Default::default() }, &mut vocabulary);
            match tokens.source_delta {
                Some(delta) => prop_assert!(decode_source(&delta, &tokens.ids, text.len(), &vocabulary) == text),
                None => prop_assert!(tokens.excluded_ranges.iter().any(|(_, range)| range.len() > text.len() / 2)),
            }
        }
    }

    #[test]
    fn a_text_whose_tokens_were_rewritten_has_no_delta() {
        let replacements = vec![("everything".into(), "all".into())];
        let latin = "Gallia est omnis dīvīsa in partēs trēs, quārum ūnam incolunt Belgae. ".repeat(2_000);
        for (text, options) in [
            (lengthen_text(""), TokenizerOptions { replacements, ..Default::default() }),
            (lengthen_text("राम |"), TokenizerOptions::default()),
            (latin, TokenizerOptions::default()),
        ] {
            assert_eq!(tokenize(&text, &options, &mut Vocabulary::default()).source_delta, None);
        }
    }
}
