//! Checks and small transformations of decoded text.

use crate::diagnostics::ReadErrorKind;
use std::borrow::Cow;

/// `text` without the padding that DOS editors and fixed-size records append. Fails for binary data.
pub(crate) fn validate_text(text: Cow<'_, str>) -> Result<Cow<'_, str>, ReadErrorKind> {
    let end = text.trim_end_matches(['\0', '\u{1a}']).len();
    let is_only_padding = end == 0 && text.len() > 4;
    if is_only_padding || !is_readable(&text[..end]) {
        return Err(ReadErrorKind::NotText);
    }
    Ok(match text {
        Cow::Borrowed(text) => Cow::Borrowed(&text[..end]),
        Cow::Owned(mut text) => {
            text.truncate(end);
            Cow::Owned(text)
        }
    })
}

/// Whether control codes and U+FFFD together are at most about 1% of the bytes.
pub(crate) fn is_readable(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_control = |byte: u8| u8::from((byte < 0x20) & (byte.wrapping_sub(b'\t') > 4));
    // Sums that fit a byte are vectorised.
    let control_count: usize = bytes
        .chunks(240)
        .map(|chunk| usize::from(chunk.iter().map(|&byte| is_control(byte)).sum::<u8>()))
        .sum();
    let replacement_count = memchr::memmem::find_iter(bytes, "\u{fffd}").count();
    control_count + replacement_count <= bytes.len().div_ceil(100)
}

/// Converts CR line endings (classic Mac OS) to LF, for parsers that know only LF and CRLF.
pub(crate) fn normalize_line_endings(bytes: &[u8]) -> Cow<'_, [u8]> {
    let count_bytes = |byte| memchr::memchr_iter(byte, bytes).count();
    if count_bytes(b'\r') <= 2 * count_bytes(b'\n') {
        return Cow::Borrowed(bytes);
    }
    bytes.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
}

/// The lines of `text`, whether they end in LF, CRLF or CR.
pub(crate) fn split_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The offsets of `needle` in `text`. Several times as fast as `str::match_indices`, for checks on every file.
pub(crate) fn find_offsets<'a>(text: &'a str, needle: &'a str) -> impl Iterator<Item = usize> {
    memchr::memmem::find_iter(text.as_bytes(), needle)
}

/// The 1-based number of the line that contains `offset`.
pub(crate) fn get_line_number(bytes: &[u8], offset: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &bytes[..offset.min(bytes.len())]).count()
}

/// The line that contains `offset`, cut to a length that fits a message.
pub(crate) fn get_excerpt(text: &str, offset: usize) -> String {
    const CONTEXT_BYTES: usize = 60;
    let before = &text[text.floor_char_boundary(offset.saturating_sub(CONTEXT_BYTES))..offset];
    let after = &text[offset..text.ceil_char_boundary((offset + CONTEXT_BYTES).min(text.len()))];
    let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    let after = after.split(['\n', '\r']).next().unwrap_or_default();
    // A control code would be interpreted by a terminal.
    let excerpt = [before, after].concat().replace('\t', " ").replace(char::is_control, "\u{fffd}");
    excerpt.trim().to_owned()
}
