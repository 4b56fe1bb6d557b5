//! Converts source text for results: byte offsets to JavaScript's, and excerpts to one line.

use std::ops::Range;

/// Converts UTF-8 offsets to UTF-16 offsets, in time proportional to the distance from the previous one.
pub(crate) struct Utf16Offsets<'a> {
    text: &'a [u8],
    byte_offset: usize,
    utf16_offset: usize,
}

impl<'a> Utf16Offsets<'a> {
    pub fn new(text: &'a str) -> Self {
        Utf16Offsets { text: text.as_bytes(), byte_offset: 0, utf16_offset: 0 }
    }

    pub fn convert(&mut self, byte_offset: usize) -> usize {
        // A leading byte counts once, or twice if its character needs a surrogate pair.
        let count_units = |range: Range<usize>| -> usize {
            self.text[range]
                .iter()
                .map(|&byte| usize::from(byte & 0xc0 != 0x80) + usize::from(byte >= 0xf0))
                .sum()
        };
        self.utf16_offset = if byte_offset >= self.byte_offset {
            self.utf16_offset + count_units(self.byte_offset..byte_offset)
        } else {
            self.utf16_offset - count_units(byte_offset..self.byte_offset)
        };
        self.byte_offset = byte_offset;
        self.utf16_offset
    }
}

/// Replaces each run of whitespace with one space.
pub(crate) fn collapse_whitespace(text: &str) -> String {
    let mut line = String::new();
    for character in text.chars().map(|character| if character.is_whitespace() { ' ' } else { character }) {
        if character != ' ' || !line.ends_with(' ') {
            line.push(character);
        }
    }
    line
}

/// `text` on one line. A long one is shortened to its start and its end.
pub(crate) fn create_excerpt(text: &str) -> String {
    const MAX_BYTES: usize = 300;
    if text.len() <= MAX_BYTES {
        return collapse_whitespace(text);
    }
    let (start, end) =
        (text.floor_char_boundary(2 * MAX_BYTES / 3), text.ceil_char_boundary(text.len() - MAX_BYTES / 3));
    format!("{} … {}", collapse_whitespace(&text[..start]), collapse_whitespace(&text[end..]))
}
