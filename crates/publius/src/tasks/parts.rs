//! Finds a text's acts, scenes, chapters or speakers.

use std::ops::Range;

use hashbrown::HashMap;

use super::sections::{MIN_SECTION_TOKENS, convert_spans, split_at_headings, split_at_outermost};
use crate::input::{Division, DivisionKind};
use crate::settings::Split;
use crate::tokenizer::get_act_label;

/// A part's name, and its non-empty ranges of tokens.
type NamedPart = (String, Vec<Range<usize>>);

/// The parts of `source` in order, or none if it has no parts of that kind. `spans` holds each token's bytes.
pub(super) fn split_into_parts(
    source: &str,
    spans: &[Range<usize>],
    divisions: &[Division],
    split: Split,
) -> Vec<NamedPart> {
    let has_acts = divisions.iter().any(|division| division.kind == DivisionKind::Act);
    let divided = match split {
        Split::Speaker => return split_by_speaker(source, spans, divisions),
        Split::Act if !has_acts => None,
        _ => split_at_outermost(source, spans, divisions, split == Split::Act),
    };
    let divided = divided.filter(|sections| sections.len() > 1);
    let merges_scenes = split == Split::Act && divided.is_none();
    let mut parts = Vec::<NamedPart>::new();
    for section in divided.unwrap_or_else(|| split_at_headings(source, spans)) {
        let title = section.title.unwrap_or_else(|| (parts.len() + 1).to_string());
        let act = merges_scenes.then(|| get_act_label(&title));
        match (act, parts.last_mut()) {
            (Some(act), Some((name, ranges))) if act.as_ref().is_none_or(|act| act == name) => {
                ranges.push(section.tokens);
            }
            (act, _) => parts.push((act.flatten().unwrap_or(title), vec![section.tokens])),
        }
    }
    parts.truncate(if parts.len() > 1 { parts.len() } else { 0 });
    parts
}

/// Each speaker's speeches, in order of first appearance. A speaker with only a few words is omitted.
fn split_by_speaker(source: &str, spans: &[Range<usize>], divisions: &[Division]) -> Vec<NamedPart> {
    let Some(spans) = convert_spans(source, spans, divisions) else { return Vec::new() };
    let find_token = |offset| spans.partition_point(|span| span.start < offset);
    let (mut parts, mut indices_by_name) = (Vec::<NamedPart>::new(), HashMap::<String, usize>::new());
    for speech in divisions.iter().filter(|division| division.kind == DivisionKind::Speaker) {
        let tokens = find_token(speech.start)..find_token(speech.end);
        if let Some(name) = speech.title.as_ref().filter(|_| !tokens.is_empty()) {
            let index = *indices_by_name.entry(name.clone()).or_insert(parts.len());
            if index == parts.len() {
                parts.push((name.clone(), Vec::new()));
            }
            parts[index].1.push(tokens);
        }
    }
    parts.retain(|(_, ranges)| ranges.iter().map(Range::len).sum::<usize>() >= MIN_SECTION_TOKENS);
    parts
}
