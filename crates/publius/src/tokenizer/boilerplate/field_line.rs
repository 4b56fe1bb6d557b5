//! Finds a line of short fields at the start or the end of a text, such as `Ticket 417 | Priority: low | Agent 3`.
//! Its values differ from text to text, so it is no shared passage.

use std::ops::Range;

use crate::tokenizer::lines::lines;

/// It lies within this many bytes of an end of the text.
const MAX_EDGE_DISTANCE: usize = 400;
const SEPARATORS: [char; 3] = ['|', '·', '•'];
const MIN_FIELD_COUNT: usize = 3;
const MAX_FIELD_BYTES: usize = 40;
/// This many fields have a digit or a colon. A numbered verse, in a script whose marks are separators, has one.
const MIN_VALUE_COUNT: usize = 2;

fn is_field_line(line: &str) -> bool {
    let fields = || line.split(SEPARATORS).map(str::trim).filter(|field| !field.is_empty());
    let has_value =
        |field: &&str| field.contains(|character: char| character.is_ascii_digit() || character == ':');
    fields().count() >= MIN_FIELD_COUNT
        && fields().all(|field| field.len() <= MAX_FIELD_BYTES)
        && fields().filter(has_value).count() >= MIN_VALUE_COUNT
}

/// Returns sorted, disjoint byte ranges.
pub(super) fn find_ranges(text: &str) -> Vec<Range<usize>> {
    let head = &text[..text.floor_char_boundary(MAX_EDGE_DISTANCE)];
    let head_end = if head.len() == text.len() { text.len() } else { head.rfind(['\n', '\r']).unwrap_or(0) };
    let tail_start = text.floor_char_boundary(text.len().saturating_sub(MAX_EDGE_DISTANCE)).max(head_end);
    // The tail's first line is partial.
    let edge_lines = lines(&text[..head_end], 0).chain(lines(text, tail_start).skip(1));
    edge_lines
        .filter(|line| is_field_line(line.text))
        .map(|line| line.start..line.start + line.text.len())
        .collect()
}
