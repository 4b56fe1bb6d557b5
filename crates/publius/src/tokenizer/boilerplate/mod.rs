//! Detects boilerplate: the ranges of a text that its author did not write.

mod field_line;
mod gutenberg;
mod line_template;
mod mail;

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A kind of text that is not the author's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Boilerplate {
    Gutenberg,
    MailHeaders,
    QuotedReply,
    Signature,
    LineTemplate,
}

type ExcludedRanges = Vec<(Boilerplate, Range<usize>)>;

/// Returns sorted, disjoint byte ranges.
pub(super) fn find(text: &str) -> ExcludedRanges {
    let ranges = gutenberg::find_ranges(text);
    let ranges = if ranges.is_empty() { mail::find_ranges(text) } else { ranges };
    add_line_templates(
        line_template::find_ranges(text),
        add_line_templates(field_line::find_ranges(text), ranges),
    )
}

/// Merges into `ranges` each of `templates` that overlaps none of them.
fn add_line_templates(templates: Vec<Range<usize>>, ranges: ExcludedRanges) -> ExcludedRanges {
    let mut merged = Vec::new();
    let mut ranges = ranges.into_iter().peekable();
    for template in templates {
        while let Some(previous) = ranges.next_if(|(_, range)| range.end <= template.start) {
            merged.push(previous);
        }
        if ranges.peek().is_none_or(|(_, range)| template.end <= range.start) {
            merged.push((Boilerplate::LineTemplate, template));
        }
    }
    merged.extend(ranges);
    merged
}

/// Like `str::strip_prefix`, but ignores ASCII case.
fn strip_prefix_ignore_case<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    line.split_at_checked(prefix.len())
        .filter(|(head, _)| head.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

fn starts_with_any(line: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| strip_prefix_ignore_case(line, prefix).is_some())
}
