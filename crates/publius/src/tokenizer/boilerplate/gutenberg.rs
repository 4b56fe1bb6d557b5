//! Project Gutenberg's header, credits and licence.

use memchr::memmem;

use super::{ExcludedRanges, starts_with_any, strip_prefix_ignore_case};
use crate::{
    tokenizer::Boilerplate,
    tokenizer::lines::{Line, lines},
};

/// Maximum number of bytes before the project's name in a marker line.
const MAX_MARKER_PREFIX_BYTES: usize = 80;
const CREDIT_PREFIXES: [&str; 8] = [
    "produced by",
    "e-text prepared by",
    "etext prepared by",
    "this etext was",
    "this e-text was",
    "this ebook was",
    "transcribed from",
    "scanned by",
];

#[derive(PartialEq)]
enum Marker {
    /// The first line of a header.
    Title,
    Start,
    End,
}

/// Each of several concatenated books has its own header and licence.
pub(super) fn find_ranges(text: &str) -> ExcludedRanges {
    let mut ranges = ExcludedRanges::new();
    // Start offset of the unterminated range, and whether it is a licence.
    let mut open_range: Option<(usize, bool)> = None;
    let mut header_end_offset = 0;
    for (marker, line) in find_markers(text) {
        match marker {
            _ if line.start < header_end_offset => {}
            Marker::Title => open_range = open_range.or(Some((line.start, false))),
            Marker::End => {
                open_range = open_range.filter(|&(_, is_license)| is_license).or(Some((line.start, true)))
            }
            Marker::Start => {
                let is_first_header = ranges.is_empty() && line.start < 30_000;
                let start = open_range.take().map_or(line.start, |(start, _)| start);
                header_end_offset = find_header_end(text, line);
                ranges.push((
                    Boilerplate::Gutenberg,
                    if is_first_header { 0 } else { start }..header_end_offset,
                ));
            }
        }
    }
    if let Some((start, true)) = open_range {
        ranges.push((Boilerplate::Gutenberg, start..text.len()));
    }
    ranges
}

fn find_markers(text: &str) -> Vec<(Marker, Line<'_>)> {
    let bytes = text.as_bytes();
    let mut markers: Vec<(Marker, Line)> = Vec::new();
    let names = ["Gutenberg", "GUTENBERG", "SMALL PRINT!"];
    let mut name_offsets: Vec<usize> = names.iter().flat_map(|name| memmem::find_iter(bytes, name)).collect();
    name_offsets.sort_unstable();
    for offset in name_offsets {
        let from = offset.saturating_sub(MAX_MARKER_PREFIX_BYTES);
        let line_start = memchr::memrchr2(b'\n', b'\r', &bytes[from..offset]).map(|end| from + end + 1);
        let Some(line) = line_start.or((from == 0).then_some(0)).and_then(|start| lines(text, start).next())
        else {
            continue;
        };
        if let Some(marker) = parse_marker(line.trimmed()) {
            markers.push((marker, line));
        }
    }
    markers
}

fn parse_marker(line: &str) -> Option<Marker> {
    let words = line.trim_start_matches(['*', ' ', '\\']);
    let has_asterisks = words.len() < line.len();
    let names_project = |rest: &str| {
        let rest = strip_prefix_ignore_case(rest, "the ")
            .or(strip_prefix_ignore_case(rest, "this "))
            .unwrap_or(rest);
        starts_with_any(rest, &["project gutenberg", "copyrighted project gutenberg"])
    };
    if has_asterisks && starts_with_any(words, &["end*the small print", "end the small print"]) {
        Some(Marker::Start)
    } else if strip_prefix_ignore_case(words, "start of ").is_some_and(names_project) {
        (has_asterisks || words.starts_with("START")).then_some(Marker::Start)
    } else if strip_prefix_ignore_case(words, "end of ").is_some_and(names_project) && !words.starts_with('e')
    {
        Some(Marker::End)
    } else {
        starts_with_any(words, &["the project gutenberg e", "project gutenberg's "]).then_some(Marker::Title)
    }
}

/// Returns the offset after the start marker, which may wrap, and after the credits paragraph.
fn find_header_end(text: &str, marker: Line) -> usize {
    let closing = lines(text, marker.start).take(3).find(|line| line.trimmed().ends_with('*'));
    let end = closing.unwrap_or(marker).end;
    let mut paragraph = lines(text, end).skip_while(Line::is_blank).take(8).peekable();
    if !paragraph.peek().is_some_and(|line| starts_with_any(line.trimmed(), &CREDIT_PREFIXES)) {
        return end;
    }
    paragraph.find(Line::is_blank).map_or(end, |blank| blank.start)
}
