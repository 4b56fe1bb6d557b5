//! SubRip, WebVTT and SubViewer: the text of the cues, without numbers, timings, notes or styling.

use super::records::decode_entities;
use crate::{diagnostics::ReadErrorKind, text::split_lines};

/// Whether `sample`, the start of a file, has a WebVTT signature or starts with a cue.
pub(super) fn is_subtitles(sample: &str) -> bool {
    let lines = split_lines(sample).filter(|line| !line.trim().is_empty());
    sample.split_whitespace().next() == Some("WEBVTT") || lines.take(4).any(is_timing)
}

/// `00:00:01,000 --> 00:00:03,200` with optional settings after it, or SubViewer's `0:00:01.000,0:00:03.200`.
fn is_timing(line: &str) -> bool {
    let is_time = |text: &str| {
        text.len() >= 5
            && text.contains(':')
            && (text.contains([',', '.']) || text.matches(':').count() == 2)
            && text.bytes().all(|byte| byte.is_ascii_digit() || b":,.".contains(&byte))
    };
    match line.split_once("-->") {
        Some((start, rest)) => is_time(start.trim()) && rest.split_whitespace().next().is_some_and(is_time),
        None => line.trim().split_once(',').is_some_and(|(start, end)| is_time(start) && is_time(end)),
    }
}

pub(super) fn parse_subtitles(source: &str) -> Result<String, ReadErrorKind> {
    let is_webvtt = source.trim_start().starts_with("WEBVTT");
    // YouTube's automatic captions time each word, and repeat each line in the next cues as it scrolls.
    let is_scrolling = is_webvtt && source.contains("><c>");
    let mut kept_lines: Vec<String> = Vec::new();
    let (mut is_in_cue, mut has_cues) = (false, false);
    let mut lines = split_lines(source).peekable();
    while let Some(line) = lines.next() {
        if is_timing(line) {
            (is_in_cue, has_cues) = (true, true);
            continue;
        }
        // In WebVTT an empty line ends a cue, and an identifier, a note or a style sheet may follow.
        is_in_cue &= !(is_webvtt && line.is_empty());
        let is_cue_number = line.trim().parse::<u32>().is_ok() && {
            while !is_webvtt && lines.next_if(|next| next.trim().is_empty()).is_some() {}
            lines.peek().is_some_and(|next| is_timing(next))
        };
        if !is_in_cue || is_cue_number {
            continue;
        }
        let text =
            decode_entities(&remove_tags(&line.replace("\\N", "\n").replace("\\h", " "))).trim().to_owned();
        if !text.is_empty() && !(is_scrolling && kept_lines.last() == Some(&text)) {
            kept_lines.push(text);
        }
    }
    if has_cues { Ok(kept_lines.join("\n")) } else { Err(ReadErrorKind::NoTexts) }
}

/// Removes `<i>`, `<v Speaker>`, `<00:01.000>`, `{\an8}`, `[Music]` and ruby annotations. `a < b` is unchanged.
fn remove_tags(line: &str) -> String {
    const MAX_TAG_LENGTH: usize = 200;
    let (mut text, mut rest, mut is_in_ruby_text) = (String::new(), line, false);
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        let terminator = match letter {
            '<' if after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '/') => Some(b'>'),
            '[' => Some(b']'),
            '{' if after.starts_with('\\') => Some(b'}'),
            _ => None,
        };
        match terminator.and_then(|end| after.bytes().take(MAX_TAG_LENGTH).position(|byte| byte == end)) {
            Some(length) => {
                is_in_ruby_text = &after[..length] == "rt";
                text.extend((letter == '<' && after.starts_with("br")).then_some('\n'));
                rest = &after[length + 1..];
            }
            None => {
                text.extend((!is_in_ruby_text).then_some(letter));
                rest = after;
            }
        }
    }
    text
}
