//! The word-splitting rules of R stylo 0.7.7 with its default `corpus.lang = "English.all"`.

use std::{borrow::Cow, ops::Range};

use wide::u8x16;

use super::{
    ascii_scanner::match_letters, char_class::CharClass, is_in_list, normalize_token, scanner::Scanner,
};

/// An ASCII apostrophe stays in a word only before one of these suffixes.
const CONTRACTION_SUFFIXES: &str = "t s d m ll ve re em im";

/// stylo's fixed ranges, which include `×` and `÷`. It writes a contraction's apostrophe as `^`.
#[inline(never)]
fn is_word_char(character: char) -> bool {
    matches!(u32::from(character),
        0x41..=0x5a | 0x5e | 0x61..=0x7a | 0xc0..=0x1bf | 0x1c4..=0x2af | 0x1e00..=0x1eff // Latin and `^`
        | 0x386 | 0x388..=0x3ff | 0x2c80..=0x2cf3 // Greek, Coptic
        | 0x1f00..=0x1fbc | 0x1fc2..=0x1fcc | 0x1fd0..=0x1fdb | 0x1fe0..=0x1fec | 0x1ff2..=0x1ffc // Polytonic Greek
        | 0x400..=0x481 | 0x48a..=0x527 | 0x10a0..=0x10ff // Cyrillic, Georgian
        | 0x5d0..=0x5ea | 0x5f0..=0x5f4 | 0x620..=0x65f | 0x66e..=0x6d3 | 0x6d5 | 0x6dc // Hebrew, Arabic
        | 0x3005 | 0x3031..=0x3035 | 0x3040..=0x30ff | 0x3400..=0x4dbf | 0x4e00..=0x9fff | 0xac00..=0xd7af // CJK
    )
}

pub(super) fn is_word(token: &str) -> bool {
    token.contains(is_word_char)
}

/// stylo does not normalize words. Case is left to the analyzer, so that the `case` setting still applies.
pub(super) fn normalize_stylo_token(raw_token: &str) -> Cow<'_, str> {
    if is_word(raw_token) { raw_token.replace('\'', "^").into() } else { normalize_token(raw_token) }
}

/// Finds stylo's words, and the standard scanner's punctuation between them for the `punctuation` setting.
pub(super) struct StyloScanner<'a> {
    text: &'a str,
    position: usize,
    /// The next word, or an empty range at the end of the text.
    word: Range<usize>,
}

impl<'a> StyloScanner<'a> {
    pub(super) fn new(text: &'a str, position: usize) -> Self {
        Self { text, position, word: find_word(text, position) }
    }

    /// Writes the next token spans into `buffer` and returns them. The result is empty at the end of the text.
    #[inline(never)]
    pub(super) fn next_batch<'b>(&mut self, buffer: &'b mut [Range<usize>]) -> &'b [Range<usize>] {
        let mut token_count = 0;
        while self.position < self.text.len() && token_count < buffer.len() {
            if let Some(span) = self.next_token() {
                buffer[token_count] = span;
                token_count += 1;
            }
        }
        &buffer[..token_count]
    }

    #[inline(always)]
    fn next_token(&mut self) -> Option<Range<usize>> {
        if self.position == self.word.start {
            self.position =
                self.word.end + usize::from(self.text.as_bytes().get(self.word.end) == Some(&b' '));
            return Some(std::mem::replace(&mut self.word, find_word(self.text, self.position)));
        }
        let mut gap_scanner = Scanner::new(&self.text[..self.word.start], self.position);
        let span = gap_scanner.next_token();
        self.position = gap_scanner.position();
        span.filter(|span| {
            self.text[span.clone()].starts_with(|first| !CharClass::from_char(first).is_word_start())
        })
    }
}

/// Returns the first word from `offset`: a run of word characters, single hyphens and contraction apostrophes that
/// has a word character.
fn find_word(text: &str, mut offset: usize) -> Range<usize> {
    let bytes = text.as_bytes();
    let (mut start, mut has_word_char) = (offset, false);
    // stylo's pattern consumes the letter before an apostrophe, so `shouldn't've` has only one contraction.
    let mut is_after_letter = false;
    while offset < bytes.len() {
        let character = match bytes[offset] {
            byte if byte.is_ascii_alphabetic() => {
                offset = skip_ascii_letters(bytes, offset);
                (has_word_char, is_after_letter) = (true, true);
                continue;
            }
            b' ' | b'\n' | b',' | b'.' if has_word_char => break,
            byte @ ..0x80 => char::from(byte),
            _ => text[offset..].chars().next().unwrap_or_default(),
        };
        let end = offset + character.len_utf8();
        if character == '^' || (!character.is_ascii() && is_word_char(character)) {
            (offset, has_word_char, is_after_letter) = (end, true, !matches!(character, '^' | '×' | '÷'));
        } else if character == '-' && bytes.get(end) != Some(&b'-') && bytes[..offset].last() != Some(&b'-') {
            (offset, is_after_letter) = (end, false);
        } else if character == '\''
            && is_after_letter
            && let Some(suffix_length) = match_contraction_suffix(&text[end..])
        {
            (offset, is_after_letter) = (end + suffix_length, false);
        } else if has_word_char {
            break;
        } else {
            (start, offset) = (end, end);
        }
    }
    if has_word_char { start..offset } else { offset..offset }
}

/// `offset` is at an ASCII letter. Returns a later offset up to which all bytes are ASCII letters.
#[inline(always)]
fn skip_ascii_letters(bytes: &[u8], offset: usize) -> usize {
    match bytes[offset..].first_chunk() {
        Some(&chunk) => offset + match_letters(u8x16::from_array(chunk)).trailing_ones() as usize,
        None => offset + 1,
    }
}

/// Returns the length of the word at the start of `rest`, if it is one of `CONTRACTION_SUFFIXES`.
fn match_contraction_suffix(rest: &str) -> Option<usize> {
    let word = rest.split(|character: char| !character.is_alphanumeric() && character != '_').next()?;
    (word.len() <= 2 && is_in_list(&word.to_ascii_lowercase(), CONTRACTION_SUFFIXES)).then_some(word.len())
}
