//! The lines that introduce a quoted or forwarded message.

use super::{
    super::{starts_with_any, strip_prefix_ignore_case},
    patterns::{has_address, has_bracketed_address, has_date, has_time, is_quoted, starts_with_quotation},
    phrases::{
        ATTRIBUTION_PREFIXES, ATTRIBUTION_VERBS, FORWARD_INTRODUCTIONS, SEPARATOR_LABELS, fold_case,
        split_entries,
    },
};
use crate::tokenizer::lines::Line;

const MAX_ATTRIBUTION_LINES: usize = 3;
const MAX_ATTRIBUTION_LINE_BYTES: usize = 300;
/// Proton Mail uses U+2010.
const DASHES: [char; 2] = ['-', '\u{2010}'];

/// Returns the case-folded text after three or more dashes. Two may start a line of dialogue.
fn parse_dashed_label(line: &str) -> Option<String> {
    let label = line
        .strip_prefix(DASHES)?
        .strip_prefix(DASHES)?
        .strip_prefix(DASHES)?
        .trim_start_matches(DASHES)
        .trim_start();
    Some(fold_case(&label[..label.floor_char_boundary(100)]))
}

/// A line such as `-----Original Message-----` or `Begin forwarded message:`.
pub(super) fn is_message_separator(line: &str) -> bool {
    if let Some(label) = parse_dashed_label(line) {
        return split_entries(SEPARATOR_LABELS).any(|entry| label.starts_with(entry));
    }
    line.strip_suffix(':').filter(|label| (15..80).contains(&label.len())).is_some_and(|label| {
        let label = fold_case(label.trim_end());
        split_entries(FORWARD_INTRODUCTIONS).any(|entry| label == entry)
    })
}

/// Mutt's line below a forwarded message.
pub(super) fn is_forward_end(line: &str) -> bool {
    parse_dashed_label(line).is_some_and(|label| label.starts_with("end forwarded message"))
}

/// What the lines of a possible attribution contain.
#[derive(Clone, Copy, Default)]
struct Evidence {
    has_verb: bool,
    has_address: bool,
    has_bracketed_address: bool,
    has_date: bool,
    has_time: bool,
}

impl Evidence {
    fn collect(lines: &[Line]) -> Self {
        let any_line = |test: fn(&str) -> bool| lines.iter().any(|line| test(line.text));
        Self {
            has_verb: any_line(|line| split_entries(ATTRIBUTION_VERBS).any(|verb| line.contains(verb))),
            has_address: any_line(has_address),
            has_bracketed_address: any_line(has_bracketed_address),
            has_date: any_line(has_date),
            has_time: any_line(has_time),
        }
    }
}

/// Whether an attribution ends at `lines[index]`. For a scan of a whole text this is faster than
/// [`count_attribution_lines`], since few lines end in a colon.
pub(super) fn has_attribution_ending_at(lines: &[Line], index: usize) -> bool {
    ends_attribution(lines[index].trimmed())
        && ((index + 1).saturating_sub(MAX_ATTRIBUTION_LINES)..=index)
            .any(|start| count_attribution_lines(&lines[start..], false).is_some())
}

fn ends_attribution(line: &str) -> bool {
    // Right-to-left clients close with direction marks. Zoho has dashes instead of a colon.
    let line = line.trim_end_matches(['\u{200e}', '\u{200f}', '\u{202c}']);
    line.ends_with([':', '：'])
        || (line.starts_with("---- ") && line.ends_with(" ---"))
        || line.ends_with("wrote ----")
}

/// Counts the lines of an attribution such as "On 4 Mar 2024 at 9:14, Ann <ann@example.org> wrote:", which may
/// be wrapped. An essay also has "In 1787 Madison wrote:", so outside known mail more evidence is required.
pub(super) fn count_attribution_lines(rest: &[Line], is_known_mail: bool) -> Option<usize> {
    let candidates = rest.iter().take(MAX_ATTRIBUTION_LINES).map(Line::trimmed);
    let line_count = 1 + candidates
        .take_while(|line| !line.is_empty() && line.len() < MAX_ATTRIBUTION_LINE_BYTES)
        .position(ends_attribution)?;
    let (lines, body) = rest.split_at(line_count);
    let is_marked = starts_with_quotation(body);
    if !is_marked && !lines.iter().any(|line| line.text.contains('@') || is_known_mail) {
        return None;
    }
    let first_line = lines[0].trimmed().trim_start_matches(['>', ' ']);
    let starts_with_date = starts_with_any(first_line, ATTRIBUTION_PREFIXES);
    if line_count > 1 && !is_wrapped(lines, starts_with_date) {
        return None;
    }
    let Evidence { has_verb, has_address, has_bracketed_address, has_date, has_time } =
        Evidence::collect(lines);
    let has_timestamp = has_date && has_time;
    let is_attribution = if !is_marked {
        (has_verb && has_address && (has_time || (has_date && has_bracketed_address)))
            || (has_bracketed_address && has_timestamp && lines[line_count - 1].trimmed().ends_with(">:"))
            || (is_known_mail && has_verb && has_timestamp && starts_with_date)
    } else if has_bracketed_address || (has_verb && (has_address || has_timestamp)) {
        true
    } else if is_known_mail {
        has_verb || has_timestamp
    } else {
        let is_adjacent = body.first().is_some_and(|line| !line.is_blank());
        let is_short_english = strip_prefix_ignore_case(first_line, "on ").is_some()
            && first_line.len() < 80
            && !first_line.contains(". ");
        has_verb && ((starts_with_date && has_time) || (is_short_english && (has_date || is_adjacent)))
    };
    is_attribution.then_some(line_count)
}

/// Whether `lines[0]` starts the attribution, as opposed to being the author's last line above it. It must
/// supply the date or the address that the other lines lack.
fn is_wrapped(lines: &[Line], starts_with_date: bool) -> bool {
    let first_line = lines[0].trimmed();
    if is_quoted(first_line) != is_quoted(lines[1].trimmed()) {
        return false;
    }
    let (first, others) = (Evidence::collect(&lines[..1]), Evidence::collect(&lines[1..]));
    let supplies_date = first.has_date && !others.has_date && (first.has_time || starts_with_date);
    let supplies_address = first.has_bracketed_address && !others.has_address;
    let ends_sentence = first_line.ends_with(['.', '!', '?']) && !starts_with_date;
    (supplies_date || supplies_address || first_line.ends_with('<')) && !ends_sentence
}
