//! Distinguishes a story or an essay that quotes a message from a pasted reply that has no headers.

use crate::tokenizer::{lines::lines, sections::is_heading};

/// No pasted thread is longer.
const MAX_THREAD_BYTES: usize = 100_000;
/// A longer reply has a greeting or a sign-off.
const MAX_BARE_REPLY_BYTES: usize = 2_000;
/// As `MAX_BARE_REPLY_BYTES`, for a reply that ends in a colon, such as "See below:".
const MAX_LEAD_IN_BYTES: usize = 200;
const MAX_SALUTATION_CHARACTERS: usize = 40;
const MIN_DIALOGUE_LINES: usize = 2;

/// Whether `text` is a narrative. Its first embedded message starts at `message_offset`.
pub(super) fn is_narrative(text: &str, message_offset: usize) -> bool {
    if text.len() > MAX_THREAD_BYTES {
        return true;
    }
    let preceding = text[..message_offset].trim();
    let preceding_lines = lines(preceding, 0).map(|line| line.trimmed());
    let first_line = preceding_lines.clone().next().unwrap_or_default();
    if is_heading(first_line, false) {
        return true;
    }
    let last_line = preceding_lines.last().unwrap_or_default();
    if is_greeting(first_line) || is_sign_off(last_line) {
        return false;
    }
    let dialogue_line_count = lines(text, 0)
        .filter(|line| line.trimmed().starts_with(['"', '“', '‘', '„', '«', '»', '—', '「']))
        .count();
    let max_reply_bytes =
        if last_line.ends_with([':', '：']) { MAX_LEAD_IN_BYTES } else { MAX_BARE_REPLY_BYTES };
    preceding.len() > max_reply_bytes || dialogue_line_count >= MIN_DIALOGUE_LINES
}

fn is_short(line: &str) -> bool {
    line.chars().nth(MAX_SALUTATION_CHARACTERS).is_none()
}

/// `Dear Bo,` or `Hallo!`.
fn is_greeting(line: &str) -> bool {
    is_short(line) && line.ends_with([',', '!', ':', '，', '：'])
}

/// A name, or the last line of a signature: it does not end a sentence. An empty `line` has no text above it.
fn is_sign_off(line: &str) -> bool {
    !line.ends_with(['.', '!', '?', ':', '…', '"', '”', '’', '“', '»', '«', '。', '：', '」'])
}
