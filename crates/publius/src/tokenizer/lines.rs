//! Iterates over lines that end in LF, CRLF or CR.

use std::iter;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub start: usize,
    /// The offset of the next line.
    pub end: usize,
    /// Excludes the line terminator.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Returns `text` without surrounding whitespace or a byte-order mark.
    pub(super) fn trimmed(&self) -> &'a str {
        self.text.trim_start_matches('\u{feff}').trim()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.trimmed().is_empty()
    }
}

/// Iterates over the lines of `text` from the byte offset `start`.
pub(super) fn lines(text: &str, mut start: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let terminator_length =
            if rest[length..].starts_with("\r\n") { 2 } else { usize::from(length < rest.len()) };
        let line = Line { start, end: start + length + terminator_length, text: &rest[..length] };
        start = line.end;
        Some(line)
    })
}

/// Whether `word` is in the space-separated `list`.
pub(crate) fn is_in_list(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == word.as_bytes())
}
