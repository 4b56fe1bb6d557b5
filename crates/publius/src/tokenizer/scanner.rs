//! Finds the byte span of each token. `normalizer` maps a span to its form.

use std::ops::Range;

use super::{
    Script,
    ascii_scanner::{BLOCK_SIZE, scan_block},
    char_class::CharClass::{self, *},
    elision::{is_elision_mark, is_greek_consonant},
    is_in_list,
};

/// Characters that transcriptions put where a word was broken at the end of a line. `=` must end the line.
pub(super) const LINE_BREAK_SIGNS: [char; 4] = ['¬', '∣', '¦', '='];

/// Tokens per batch. V8 switches to a function's optimized code only between calls, so each call must be short.
pub(super) const BATCH_SIZE: usize = 1024;

pub(super) struct Scanner<'a> {
    text: &'a str,
    position: usize,
}

/// A character, its class, and the offset after it.
#[derive(Clone, Copy)]
struct ScannedChar {
    character: char,
    class: CharClass,
    end: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, position: usize) -> Self {
        Self { text, position }
    }

    pub(super) fn position(&self) -> usize {
        self.position
    }

    /// Writes the next token spans into `buffer` and returns them. The result is empty at the end of the text.
    /// `USE_SIMD` does not change the result; tests and benchmarks disable it.
    #[inline(never)]
    pub(super) fn next_batch<'b, const USE_SIMD: bool>(
        &mut self,
        buffer: &'b mut [Range<usize>; BATCH_SIZE],
    ) -> &'b [Range<usize>] {
        let bytes = self.text.as_bytes();
        let mut token_count = 0;
        while self.position < bytes.len()
            && let Some(unused) = buffer[token_count..].first_chunk_mut()
        {
            if USE_SIMD
                && let Some(block) = bytes[self.position..].first_chunk::<BLOCK_SIZE>()
                && block[0].is_ascii()
            {
                let block_scan = scan_block(block, self.position, unused);
                token_count += block_scan.token_count;
                self.position = block_scan.position;
                if !block_scan.needs_scalar_scan {
                    continue;
                }
            }
            if let Some(token) = self.next_token() {
                buffer[token_count] = token;
                token_count += 1;
            }
        }
        &buffer[..token_count]
    }

    /// Advances past one token, or past one character that starts none.
    #[inline(always)]
    pub(super) fn next_token(&mut self) -> Option<Range<usize>> {
        let start = self.position;
        let first = self.decode_char(start);
        self.position = first.end;
        let end = self.find_token_end(start, first)?;
        self.position = end + usize::from(self.text.as_bytes().get(end) == Some(&b' '));
        Some(start..end)
    }

    /// At the end of the text, returns zero-length punctuation.
    #[inline(always)]
    fn decode_char(&self, offset: usize) -> ScannedChar {
        let (character, end) = match self.text.as_bytes().get(offset) {
            None => return ScannedChar { character: '\0', class: Punctuation, end: offset },
            Some(&byte @ ..0x80) => (char::from(byte), offset + 1),
            Some(_) => {
                let character = self.text[offset..].chars().next().unwrap_or_default();
                (character, offset + character.len_utf8())
            }
        };
        ScannedChar { character, class: CharClass::from_char(character), end }
    }

    /// Returns the first character from `offset` that is visible and fails `is_skipped`.
    #[inline(always)]
    fn skip_while(&self, offset: usize, mut is_skipped: impl FnMut(ScannedChar) -> bool) -> ScannedChar {
        let mut current = self.decode_char(offset);
        while matches!(current.class, Invisible | SoftHyphen) || is_skipped(current) {
            current = self.decode_char(current.end);
        }
        current
    }

    fn next_visible(&self, offset: usize) -> ScannedChar {
        self.skip_while(offset, |_| false)
    }

    fn next_non_space(&self, offset: usize) -> ScannedChar {
        self.skip_while(offset, |current| matches!(current.class, Space | LineEnd))
    }

    /// Returns the end offset of the token that starts with `first` at `start`, or `None` if there is none.
    #[inline(always)]
    fn find_token_end(&self, start: usize, first: ScannedChar) -> Option<usize> {
        Some(match first.class {
            Space | LineEnd | Invisible | SoftHyphen | Combining | DependentSign => return None,
            Letter | Digit => self.find_word_end(first.end, first.character),
            Unspaced | Prefix => self.find_cluster_end(first),
            Hyphen if self.is_maqaf(start, first.end) => return None,
            Hyphen | Dash => self.find_run_end(first.end, |class| matches!(class, Hyphen | Dash)),
            Dot | Ellipsis => self.find_dots_end(first),
            Quote | CombiningApostrophe => return self.find_quote_end(start, first.end),
            Bar => {
                Some(self.next_visible(first.end)).filter(|second| second.class == Bar).unwrap_or(first).end
            }
            Punctuation => self.find_run_end(first.end, |class| class == Combining),
        })
    }

    /// A run of quotation marks is one token, since TeX's `''` cannot be distinguished from two nested marks.
    /// An elision mark is no token.
    fn find_quote_end(&self, start: usize, first_end: usize) -> Option<usize> {
        let (before, after) = (&self.text[..start], &self.text[first_end..]);
        (!is_elision_mark(before, after)).then(|| self.find_run_end(first_end, |class| class == Quote))
    }

    /// Whether the hyphen in `start..end` is typed for a maqaf: it is single and follows a Hebrew letter.
    fn is_maqaf(&self, start: usize, end: usize) -> bool {
        self.text[..start].ends_with(is_hebrew) && !matches!(self.decode_char(end).class, Hyphen | Dash)
    }

    /// Whitespace does not end a run, so the result is independent of line wrapping.
    fn find_run_end(&self, mut end: usize, is_member: impl Fn(CharClass) -> bool) -> usize {
        loop {
            let next = self.next_non_space(end);
            if !is_member(next.class) {
                return end;
            }
            end = next.end;
        }
    }

    /// `last` is the last letter or digit before `end`.
    fn find_word_end(&self, mut end: usize, mut last: char) -> usize {
        loop {
            let next = self.decode_char(end);
            let accepted = match next.class {
                Letter | Digit => next,
                Combining => ScannedChar { character: last, ..next },
                Space | LineEnd => return end,
                _ => match self.find_continuation(end, last) {
                    Some(current) => current,
                    None => return end,
                },
            };
            (end, last) = (accepted.end, accepted.character);
        }
    }

    /// Returns the character that continues a word after the joining characters at `offset`.
    fn find_continuation(&self, offset: usize, last: char) -> Option<ScannedChar> {
        let joiner = self.next_visible(offset);
        let next = || self.next_visible(joiner.end);
        let next_if = |class: CharClass| Some(next()).filter(|current| current.class == class);
        let is_after_digit = CharClass::from_char(last) == Digit;
        match joiner.class {
            Letter | Digit => Some(joiner),
            // ρ takes a breathing, and Unicode composes the two.
            CombiningApostrophe if is_greek_consonant(last) && !matches!(last, 'ρ' | 'Ρ') => None,
            Combining | CombiningApostrophe => Some(ScannedChar { character: last, ..joiner }),
            Quote if !Script::from_char(last).has_inner_apostrophes() => None,
            Quote => {
                let next = self.skip_while(joiner.end, |current| current.class == Quote);
                match next.class {
                    Hyphen if !is_hebrew(last) => self.join_across_hyphen(next.end, last),
                    Letter if Script::from_char(next.character).has_inner_apostrophes() => Some(next),
                    _ => None,
                }
            }
            Hyphen if !is_after_digit && !is_hebrew(last) => self.join_across_hyphen(joiner.end, last),
            Space | LineEnd if self.text[offset..joiner.end].contains('\u{ad}') => {
                self.join_across_hyphen(offset, last)
            }
            Dot if is_after_digit => next_if(Digit),
            Punctuation
                if is_after_digit && matches!(joiner.character, ',' | '，' | '\u{66b}' | '\u{66c}') =>
            {
                next_if(Digit)
            }
            Punctuation if !is_after_digit && LINE_BREAK_SIGNS.contains(&joiner.character) => {
                let is_line_break = joiner.character != '=' || next().class == LineEnd;
                self.join_across_hyphen(joiner.end, last).filter(|_| is_line_break)
            }
            // Catalan col·legi.
            Punctuation if joiner.character == '·' && matches!(last, 'l' | 'L') => next_if(Letter),
            _ => None,
        }
    }

    /// `exam-⏎ple` and `well-⏎known` are indistinguishable, so a hyphen joins letters in every position, which makes
    /// the tokens independent of line wrapping. A lower-to-upper case transition is a word boundary.
    fn join_across_hyphen(&self, offset: usize, last: char) -> Option<ScannedChar> {
        let (mut line_end_count, mut has_space, mut previous) = (0, false, '-');
        let next = self.skip_while(offset, |current| {
            line_end_count +=
                usize::from(current.class == LineEnd && (previous, current.character) != ('\r', '\n'));
            has_space |= current.class == Space;
            previous = current.character;
            matches!(current.class, Space | LineEnd)
        });
        let is_joined = match line_end_count {
            // Unwrapped lines, "exam- ple", but not a suspended hyphen, "pre- and post-war".
            0 if has_space => next.character.is_lowercase() && !self.is_conjunction(next),
            0 | 1 => true,
            // A page break.
            _ => next.character.is_lowercase(),
        };
        let is_word_boundary = last.is_lowercase() && next.character.is_uppercase();
        (is_joined && next.class == Letter && !is_word_boundary).then_some(next)
    }

    fn is_conjunction(&self, first: ScannedChar) -> bool {
        let rest = &self.text[first.end - first.character.len_utf8()..];
        let word = rest.split(|character: char| !character.is_alphabetic()).next().unwrap_or(rest);
        is_in_list(word, "and or to und oder bis en of og och eller ja tai és ve veya et ou и или")
    }

    /// A cluster is a letter of an unspaced script with its prefix, stacked consonants and dependent signs.
    fn find_cluster_end(&self, mut last: ScannedChar) -> usize {
        loop {
            let next = self.next_non_space(last.end);
            let is_stacker = matches!(next.character, '\u{17d2}' | '\u{1039}');
            let has_prefix = last.class == Prefix && next.class == Unspaced;
            if !(has_prefix || is_stacker || matches!(next.class, Combining | DependentSign)) {
                return last.end;
            }
            last = next;
        }
    }

    /// Three dots or more, spaced or not, are one ellipsis.
    fn find_dots_end(&self, first: ScannedChar) -> usize {
        let (mut dot_count, mut end, mut next) = (0, first.end, first);
        while matches!(next.class, Dot | Ellipsis) {
            dot_count += if next.class == Dot { 1 } else { 3 };
            end = next.end;
            next = self.next_non_space(end);
        }
        if dot_count >= 3 { end } else { first.end }
    }
}

fn is_hebrew(character: char) -> bool {
    Script::from_char(character) == Script::Hebrew
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn simd_and_scalar_scans_return_the_same_spans(
            text in "([a-zA-Z]{1,9}[ ,]|[a-z]{1,4}|[ \n\r]{1,2}|[.,;:!?\"] ?){0,60}\
                     ((.|[a-z]{70}| {70}|[-'_1@`{é…\u{301}\u{ad}])([a-z]{1,5} ?|[.,;:!?\" \n]){0,30}){0,12}"
        ) {
            let (mut simd_spans, mut scalar_spans) = (Vec::new(), Vec::new());
            let mut scanner = Scanner::new(&text, 0);
            while let batch @ [_, ..] = scanner.next_batch::<true>(&mut [const { 0..0 }; _]) {
                simd_spans.extend_from_slice(batch);
            }
            scanner.position = 0;
            while let batch @ [_, ..] = scanner.next_batch::<false>(&mut [const { 0..0 }; _]) {
                scalar_spans.extend_from_slice(batch);
            }
            prop_assert_eq!(simd_spans, scalar_spans);
        }
    }
}
