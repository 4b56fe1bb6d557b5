//! Mail headers, quoted and forwarded messages, and signatures.
//!
//! Letters have `From:` lines, Markdown has `>` and stories have `--`, so nothing is excluded unless
//! [`is_mail`] finds a construct that only mail has.

mod attribution;
mod headers;
mod narrative;
mod patterns;
mod phrases;
mod signature;

use super::{
    Boilerplate::{self, MailHeaders, QuotedReply, Signature},
    ExcludedRanges,
};
use crate::tokenizer::lines::{Line, lines};
use attribution::{count_attribution_lines, is_message_separator};
use headers::{HeaderBlock, Position};
use patterns::{is_quoted, is_rule, starts_with_quotation};

/// Length of the prefix that [`is_mail`] examines.
const DETECTION_PREFIX_BYTES: usize = 30_000;

pub(super) fn find_ranges(text: &str) -> ExcludedRanges {
    if !is_mail(text) {
        return ExcludedRanges::new();
    }
    let all_lines: Vec<Line> = lines(text, 0).collect();
    let mut classifier = Classifier { top_headers: None, text, is_narrative: None };
    let mut ranges = ExcludedRanges::new();
    let mut index = all_lines.iter().take_while(|line| line.is_blank()).count();
    let mut position = Position::Top;
    let mut is_clearsigned = false;
    while let Some(line) = all_lines.get(index) {
        is_clearsigned |= line.text == signature::PGP_SIGNED_MESSAGE;
        let block = classifier.classify(&all_lines[index..], position);
        position = Position::Embedded;
        index += block.map_or(1, |(_, line_count)| line_count);
        let (kind, end) = match block {
            Some((kind, _)) => (kind, all_lines[index - 1].end),
            // OpenPGP's dash escape (RFC 9580, section 7.2).
            None if is_clearsigned && line.text.starts_with("- ") => (Signature, line.start + "- ".len()),
            None => continue,
        };
        match ranges.last_mut() {
            Some((last_kind, range))
                if *last_kind == kind && text[range.end..line.start].trim().is_empty() =>
            {
                range.end = end
            }
            _ => ranges.push((kind, line.start..end)),
        }
    }
    ranges
}

fn is_mail(text: &str) -> bool {
    let prefix = &text[..text.floor_char_boundary(DETECTION_PREFIX_BYTES)];
    let prefix_lines: Vec<Line> = lines(prefix, 0).collect();
    let top_index = prefix_lines.iter().take_while(|line| line.is_blank()).count();
    (top_index..prefix_lines.len()).any(|index| {
        let rest = &prefix_lines[index..];
        let line = rest[0].trimmed();
        let position = if index == top_index { Position::Top } else { Position::Embedded };
        !line.is_empty()
            && (HeaderBlock::parse(rest, position).is_some()
                || attribution::has_attribution_ending_at(&prefix_lines, index)
                || is_message_separator(line)
                || line == signature::PGP_SIGNED_MESSAGE
                || (prefix.len() == text.len() && signature::is_closing_signature(rest)))
    })
}

/// Whether another message, quoted or not, starts at `rest[0]`.
fn starts_message(rest: &[Line]) -> bool {
    is_message_separator(rest[0].trimmed())
        || count_attribution_lines(rest, true).is_some()
        || HeaderBlock::parse(rest, Position::Embedded).is_some()
}

struct Classifier<'a> {
    /// The headers of the message being classified.
    top_headers: Option<HeaderBlock<'a>>,
    text: &'a str,
    /// Decided at the first embedded message.
    is_narrative: Option<bool>,
}

impl<'a> Classifier<'a> {
    /// Returns the kind and line count of the boilerplate that starts at `rest[0]`.
    fn classify(&mut self, rest: &[Line<'a>], position: Position) -> Option<(Boilerplate, usize)> {
        let line = rest[0].trimmed();
        if line.is_empty() {
            return None;
        }
        if let Some(block) = HeaderBlock::parse(rest, position) {
            let line_count = block.line_count;
            if position == Position::Top || self.is_next_message(&block) {
                self.top_headers = Some(block);
                return Some((MailHeaders, line_count));
            }
            // Every client prints the date above a quotation. Messages in fiction often have none.
            return Some(if self.detect_narrative(rest[0].start) || !block.is_dated {
                (MailHeaders, line_count)
            } else {
                (QuotedReply, self.count_quoted_lines(rest, line_count))
            });
        }
        if is_quoted(line) {
            return Some((QuotedReply, 1));
        }
        let introduction_line_count = if is_message_separator(line) || precedes_headers(rest) {
            Some(1)
        } else {
            count_attribution_lines(rest, true)
        };
        if let Some(line_count) = introduction_line_count {
            let is_narrative = self.detect_narrative(rest[0].start);
            return Some((
                QuotedReply,
                if is_narrative { line_count } else { self.count_introduced_lines(rest, line_count) },
            ));
        }
        if line == signature::PGP_SIGNED_MESSAGE {
            let is_armor_header =
                |line: &&Line| line.text.starts_with("Hash:") || line.text.starts_with("NotDashEscaped:");
            return Some((MailHeaders, 1 + rest[1..].iter().take_while(is_armor_header).count()));
        }
        let ends_signature = |rest: &[Line]| is_quoted(rest[0].trimmed()) || starts_message(rest);
        let line_count = signature::count_signature_lines(rest, ends_signature)?;
        // In a narrative, the signature of a quoted message ends with its paragraph.
        let is_in_narrative = self.is_narrative == Some(true) && !line.starts_with("-----BEGIN PGP ");
        let lines = rest[..line_count].iter().take_while(|line| !is_in_narrative || !line.is_blank());
        Some((Signature, lines.count()))
    }

    /// Whether the author's text resumes after the embedded message at `offset`, whose end is then unknown.
    fn detect_narrative(&mut self, offset: usize) -> bool {
        let has_top_headers = self.top_headers.is_some();
        !self.top_headers.as_ref().is_some_and(|top| top.has_time)
            && *self.is_narrative.get_or_insert_with(|| {
                narrative::is_narrative(self.text, if has_top_headers { 0 } else { offset })
            })
    }

    /// Whether `block` starts the next of several concatenated messages, as opposed to a quoted one.
    fn is_next_message(&self, block: &HeaderBlock) -> bool {
        block.has_envelope || self.top_headers.as_ref().is_some_and(|top| top.is_sibling_of(block))
    }

    /// Counts an introduction of `line_count` lines, and the message that it introduces unless that is marked
    /// with `>`: the author may reply between and below marked lines.
    fn count_introduced_lines(&self, rest: &[Line], line_count: usize) -> usize {
        let mut body_index =
            line_count + rest[line_count..].iter().take_while(|line| line.is_blank()).count();
        if body_index < rest.len() {
            body_index += count_attribution_lines(&rest[body_index..], true).unwrap_or(0);
        }
        if starts_with_quotation(&rest[body_index..]) {
            line_count
        } else {
            self.count_quoted_lines(rest, body_index + 1)
        }
    }

    /// Counts the lines up to the end of an unmarked quotation, searching from `rest[start_index]`.
    fn count_quoted_lines(&self, rest: &[Line], start_index: usize) -> usize {
        let find_end = |index: usize| {
            if attribution::is_forward_end(rest[index].trimmed()) {
                return Some(index + 1);
            }
            let block = HeaderBlock::parse(&rest[index..], Position::Embedded)?;
            self.is_next_message(&block).then_some(index)
        };
        (start_index..rest.len()).find_map(find_end).unwrap_or(rest.len())
    }
}

/// Whether `rest[0]` is a rule, or a label between dashes in any language, above a header block.
fn precedes_headers(rest: &[Line]) -> bool {
    let line = rest[0].trimmed();
    let is_label = line.len() > 4 && line.starts_with("--") && line.ends_with("--");
    (is_rule(line) || is_label)
        && (1..rest.len().min(4))
            .find(|&index| !rest[index].is_blank())
            .and_then(|index| HeaderBlock::parse(&rest[index..], Position::Embedded))
            .is_some_and(|block| !block.has_envelope && block.has_subject && block.is_dated)
}
