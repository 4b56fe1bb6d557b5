//! Splits a text at its own divisions, and names each section.

use std::cmp::Reverse;
use std::ops::Range;

use crate::input::{Division, DivisionKind};
use crate::offsets::{Utf16Offsets, collapse_whitespace};
use crate::sorting::sort_by;
use crate::tokenizer::{find_section_starts, list_section_titles};

/// A shorter section, such as a lone title, is merged with the next.
pub(super) const MIN_SECTION_TOKENS: usize = 30;
/// A title names at most this many nested divisions, the innermost ones.
const MAX_TITLE_DEPTH: usize = 3;
const MAX_NAME_CHARS: usize = 60;

pub(super) struct Section {
    pub tokens: Range<usize>,
    pub title: Option<String>,
}

/// Splits at the heading lines of `source`. `spans` holds each token's bytes in `source`.
pub(super) fn split_at_headings(source: &str, spans: &[Range<usize>]) -> Vec<Section> {
    let find_token = |offset| spans.partition_point(|span| span.start < offset);
    let ranges = split_tokens(find_section_starts(source).into_iter().map(find_token), spans.len());
    let passages = ranges.iter().map(|range| &source[spans[range.start].start..spans[range.end - 1].end]);
    let titles = list_section_titles(passages);
    ranges
        .into_iter()
        .zip(titles)
        .map(|(tokens, title)| Section { tokens, title: Some(shorten_name(&title)) })
        .collect()
}

/// Splits at the outermost scenes and chapters, and at the other divisions outside them. Returns `None` if the
/// offsets in `divisions` belong to another version of `source`.
pub(super) fn split_at_divisions(
    source: &str,
    spans: &[Range<usize>],
    divisions: &[Division],
) -> Option<Vec<Section>> {
    split_at_outermost(source, spans, divisions, false)
}

/// `spans` in UTF-16 code units, or `None` if the offsets in `divisions` belong to another version of `source`.
pub(super) fn convert_spans(
    source: &str,
    spans: &[Range<usize>],
    divisions: &[Division],
) -> Option<Vec<Range<usize>>> {
    let mut offsets = Utf16Offsets::new(source);
    let spans: Vec<Range<usize>> =
        spans.iter().map(|span| offsets.convert(span.start)..offsets.convert(span.end)).collect();
    are_aligned(divisions, &spans, offsets.convert(source.len())).then_some(spans)
}

/// As [`split_at_divisions`]. With `keeps_acts`, an act is not split further.
pub(super) fn split_at_outermost(
    source: &str,
    spans: &[Range<usize>],
    divisions: &[Division],
    keeps_acts: bool,
) -> Option<Vec<Section>> {
    let spans = convert_spans(source, spans, divisions)?;
    let find_token = |offset| spans.partition_point(|span| span.start < offset);
    let parts = list_parts(divisions, keeps_acts, find_token);
    let mut boundaries: Vec<usize> =
        parts.iter().flat_map(|part| [part.tokens.start, part.tokens.end]).collect();
    sort_by(&mut boundaries, Ord::cmp);
    let (mut remaining_parts, mut enclosing_parts) = (parts.iter().peekable(), Vec::<&Part>::new());
    let create_section = |tokens: Range<usize>| {
        // A merged section is named after its larger part.
        let middle = tokens.start.midpoint(tokens.end);
        while enclosing_parts.pop_if(|part| part.tokens.end <= middle).is_some() {}
        while let Some(part) = remaining_parts.next_if(|part| part.tokens.start <= middle) {
            enclosing_parts.extend(Some(part).filter(|part| middle < part.tokens.end));
        }
        let innermost = &enclosing_parts[enclosing_parts.len().saturating_sub(MAX_TITLE_DEPTH)..];
        Section { tokens, title: compose_title(innermost, spans.len()) }
    };
    Some(split_tokens(boundaries, spans.len()).into_iter().map(create_section).collect())
}

/// `boundaries` are token indices in ascending order.
fn split_tokens(boundaries: impl IntoIterator<Item = usize>, token_count: usize) -> Vec<Range<usize>> {
    let (mut ranges, mut start) = (Vec::new(), 0);
    for boundary in boundaries {
        if boundary >= start + MIN_SECTION_TOKENS && boundary + MIN_SECTION_TOKENS <= token_count {
            ranges.push(start..boundary);
            start = boundary;
        }
    }
    ranges.extend((start < token_count).then_some(start..token_count));
    ranges
}

/// An edit shifts the later offsets, and most of them then fall inside a token or on the space after one.
fn are_aligned(divisions: &[Division], spans: &[Range<usize>], text_length: usize) -> bool {
    let is_misaligned = |division: &&Division| {
        let index = spans.partition_point(|span| span.start <= division.start);
        spans[..index].last().is_some_and(|span| span.start < division.start && division.start <= span.end)
    };
    divisions.iter().all(|division| division.start <= division.end && division.end <= text_length)
        && divisions.iter().filter(is_misaligned).count() * 3 <= divisions.len()
}

/// A division that delimits sections.
struct Part {
    kind: DivisionKind,
    tokens: Range<usize>,
    name: Option<String>,
}

/// In order of start, a part before those that it contains.
fn list_parts(divisions: &[Division], keeps_acts: bool, find_token: impl Fn(usize) -> usize) -> Vec<Part> {
    let mut divisions: Vec<&Division> =
        divisions.iter().filter(|division| division.kind != DivisionKind::Speaker).collect();
    let get_key = |division: &Division| (division.start, Reverse(division.end));
    sort_by(&mut divisions, |left, right| get_key(left).cmp(&get_key(right)));
    let (mut parts, mut leaf_end) = (Vec::new(), 0);
    let (mut act_count, mut scene_count, mut chapter_count) = (0, 0, 0);
    for division in divisions {
        if division.start < leaf_end {
            continue;
        }
        let Division { kind, number, title, start, end } = division;
        let (number, title) = (number.as_deref().map(shorten_name), title.as_deref().map(shorten_name));
        let format_number = |word: &str, number: &String| {
            if number.contains(' ') { number.clone() } else { format!("{word} {number}") }
        };
        // A play's headings vary in spelling and often leave out the act, so its numbers come first.
        let name = match kind {
            DivisionKind::Act => {
                (act_count, scene_count) = (act_count + 1, 0);
                leaf_end = if keeps_acts { *end } else { leaf_end };
                number
                    .map(|number| format_number("Act", &number))
                    .or(title)
                    .or(Some(format!("Act {act_count}")))
            }
            DivisionKind::Scene => {
                (scene_count, leaf_end) = (scene_count + 1, *end);
                number
                    .map(|number| format_number("Scene", &number))
                    .or(title)
                    .or(Some(format!("Scene {scene_count}")))
            }
            DivisionKind::Chapter => {
                (chapter_count, leaf_end) = (chapter_count + 1, *end);
                title.or(Some(format_number("Chapter", &number.unwrap_or_else(|| chapter_count.to_string()))))
            }
            DivisionKind::Section | DivisionKind::Speaker => title.or(number),
        };
        parts.push(Part { kind: *kind, tokens: find_token(*start)..find_token(*end), name });
    }
    parts
}

/// Joins the names of nested `parts`. An outer part that holds nearly all the text is the work, and is omitted.
fn compose_title(parts: &[&Part], token_count: usize) -> Option<String> {
    let is_work =
        |part: &Part| part.kind == DivisionKind::Section && part.tokens.len() * 10 > token_count * 9;
    let (innermost, outer_parts) = parts.split_last()?;
    let outer_names =
        outer_parts.iter().filter(|part| !is_work(part)).filter_map(|part| part.name.as_deref());
    let names: Vec<&str> = outer_names
        .map(|name| name.trim_end_matches(['.', ',', ':']))
        .chain(innermost.name.as_deref())
        .collect();
    (!names.is_empty()).then(|| names.join(", "))
}

fn shorten_name(name: &str) -> String {
    collapse_whitespace(&name.chars().take(MAX_NAME_CHARS).collect::<String>()).trim().to_owned()
}
