//! The file formats around messages: mbox, including pipermail's archives, and Apple Mail's `.emlx`.

use crate::{path::is_one_of, text::normalize_line_endings};
use memchr::memmem;

/// Headers that only software writes, so a letter or a memorandum has none.
const TRANSPORT_HEADERS: &str = "Received Return-Path Delivered-To Message-ID MIME-Version";

/// Whether `bytes` start with an mbox envelope, or with a header block that has `From` and a transport header.
pub(in crate::formats) fn is_mail(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let has_envelope = bytes.starts_with(b"From ");
    if !has_envelope && parse_header_name(bytes).is_none() {
        return false;
    }
    let bytes = normalize_line_endings(bytes);
    if has_envelope {
        return starts_with_envelope(&bytes, "From");
    }
    let mut names = bytes
        .split(|&byte| byte == b'\n')
        .take_while(|line| !line.trim_ascii().is_empty())
        .filter(|line| !line[0].is_ascii_whitespace())
        .map_while(parse_header_name);
    names.clone().any(|name| name.eq_ignore_ascii_case("From"))
        && names.any(|name| is_one_of(name, TRANSPORT_HEADERS))
}

pub(super) fn parse_header_name(line: &[u8]) -> Option<&str> {
    let length =
        line.iter().position(|&byte| !byte.is_ascii_alphanumeric() && !matches!(byte, b'-' | b'_'))?;
    str::from_utf8(&line[..length]).ok().filter(|name| !name.is_empty() && line[length] == b':')
}

fn split_first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    memchr::memchr(b'\n', bytes).map_or((bytes, &[]), |end| (&bytes[..end], &bytes[end + 1..]))
}

/// Not every program escapes body lines that start with `From `, so a header must follow, and either the
/// envelope has a time or that header is a transport header, an extension or in `first_headers`.
fn starts_with_envelope(bytes: &[u8], first_headers: &str) -> bool {
    let Some((envelope, rest)) = bytes.strip_prefix(b"From ").map(split_first_line) else { return false };
    let has_time =
        || envelope.windows(4).any(|window| matches!(window, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9']));
    parse_header_name(rest).is_some_and(|name| {
        has_time()
            || name.starts_with("X-")
            || is_one_of(name, TRANSPORT_HEADERS)
            || is_one_of(name, first_headers)
    })
}

/// Returns the messages without their envelope lines, or `None` if `bytes` are not an mbox.
pub(super) fn split_mbox(bytes: &[u8]) -> Option<Vec<&[u8]>> {
    const FIRST_HEADERS: &str = "From To Date Subject";
    if !starts_with_envelope(bytes, FIRST_HEADERS) {
        return None;
    }
    let later_offsets = memmem::find_iter(bytes, "\nFrom ")
        .map(|offset| offset + 1)
        .filter(|&offset| starts_with_envelope(&bytes[offset..], FIRST_HEADERS));
    let offsets: Vec<usize> = [0].into_iter().chain(later_offsets).chain([bytes.len()]).collect();
    Some(offsets.array_windows().map(|&[start, end]| split_first_line(&bytes[start..end]).1).collect())
}

/// An `.emlx` file is a byte count, a message and a property list. The count is not used, since converting line
/// endings invalidates it.
pub(super) fn strip_emlx_framing(bytes: &[u8]) -> &[u8] {
    let (first_line, message) = split_first_line(bytes);
    if !first_line.trim_ascii().iter().all(u8::is_ascii_digit) || parse_header_name(message).is_none() {
        return bytes;
    }
    let plist_offset = memmem::rfind(message, b"<?xml")
        .filter(|&offset| memmem::find(&message[offset..], b"<plist").is_some());
    &message[..plist_offset.unwrap_or(message.len())]
}
