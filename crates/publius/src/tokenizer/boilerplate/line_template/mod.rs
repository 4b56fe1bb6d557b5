//! Finds a template that recurs at the start or the end of lines: a time stamp, a chat prefix, a line or verse number.
//!
//! Templates are inferred from a sample of bounded size, so a text without one is not scanned in full.

mod running_head;
mod shape;

use std::ops::{Range, RangeInclusive};

use shape::{
    Edge, Shape,
    Symbol::{self, *},
    can_have_template, compute_shape,
};

use crate::tokenizer::{
    lines::{Line, lines},
    normalize_token,
};

/// The sample is this many evenly spaced windows, each of at least `WINDOW_BYTES` and `WINDOW_LINE_COUNT` lines.
const WINDOW_COUNT: usize = 8;
const WINDOW_BYTES: usize = 2048;
const WINDOW_LINE_COUNT: usize = 16;
const MIN_LINE_COUNT: usize = 4;
/// A template's first number is among this many symbols.
const MAX_ANCHOR_LENGTH: usize = 6;
/// A template is extended by a symbol that this percentage of its lines have next.
const MIN_AGREEMENT_PERCENT: usize = 75;
/// The percentage of lines or paragraphs that must match a time stamp with a delimiter, and any other template.
const MIN_DELIMITED_COVERAGE_PERCENT: usize = 5;
const MIN_COVERAGE_PERCENT: usize = 50;
/// Consecutive numbers on a smaller percentage of the lines or paragraphs are the author's own list.
const MIN_CONSECUTIVE_COVERAGE_PERCENT: usize = 85;
/// The intervals at which editions number lines.
const NUMBERING_STEPS: [usize; 5] = [1, 3, 4, 5, 10];
const YEARS: RangeInclusive<usize> = 1000..=2100;
/// A series of fewer numbers that are all in `YEARS` is not a line numbering.
const MIN_YEAR_LIKE_LINE_NUMBER_COUNT: usize = 20;
/// An IRC nickname, the only template without a number.
const NICKNAME: [Symbol; 3] = [Punctuation('<'), Label, Punctuation('>')];

struct Template<'a> {
    edge: Edge,
    symbols: Vec<Symbol<'a>>,
}

/// Non-blank lines, each with whether it starts a paragraph.
type Sample<'a> = [(Line<'a>, bool)];

struct ShapedLine<'a> {
    shape: Shape<'a>,
    is_paragraph_edge: bool,
}

/// Returns the sorted, disjoint byte ranges that match a template.
pub(super) fn find_ranges(text: &str) -> Vec<Range<usize>> {
    let sample = sample_lines(text);
    let templates = [Edge::Start, Edge::End].map(|edge| (edge, infer_templates(text, &sample, edge)));
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let head_keys = running_head::infer_keys(sample.iter().map(|(line, _)| line.trimmed()));
    if head_keys.is_empty() && templates.iter().all(|(_, templates)| templates.is_empty()) {
        return ranges;
    }
    for line in lines(text, 0) {
        let previous_end = ranges.last().map(|range| range.end);
        for (edge, templates) in &templates {
            if templates.is_empty() || !can_have_template(&line, *edge) {
                continue;
            }
            let shape = compute_shape(&line, *edge);
            let Some(range) = templates.iter().find_map(|template| template.match_shape(&shape)) else {
                continue;
            };
            match ranges.last_mut() {
                Some(previous) if previous.end >= range.start => previous.end = previous.end.max(range.end),
                _ => ranges.push(range),
            }
        }
        // A numbered refrain matches a template, and loses only its number.
        let may_be_head = !head_keys.is_empty() && ranges.last().map(|range| range.end) == previous_end;
        if may_be_head
            && running_head::compute_key(line.trimmed()).is_some_and(|key| head_keys.contains(&key))
        {
            ranges.push(line.start..line.end);
        }
    }
    ranges
}

fn sample_lines(text: &str) -> Vec<(Line<'_>, bool)> {
    let (mut sample, mut end) = (Vec::new(), 0);
    for window_index in 0..WINDOW_COUNT {
        let start = text.floor_char_boundary(text.len() / WINDOW_COUNT * window_index).max(end);
        let (mut line_count, mut is_after_blank_line) = (0, start == 0);
        // Unless the window continues the previous one, its first line is partial.
        for line in lines(text, start).skip(usize::from(start > end)) {
            if line_count >= WINDOW_LINE_COUNT && line.start >= start + WINDOW_BYTES {
                break;
            }
            let is_blank = line.is_blank();
            if !is_blank {
                sample.push((line, is_after_blank_line));
            }
            (line_count, is_after_blank_line, end) = (line_count + 1, is_blank, line.end);
        }
    }
    sample
}

fn infer_templates<'a>(text: &'a str, sample: &Sample<'a>, edge: Edge) -> Vec<Template<'a>> {
    let indices: Vec<usize> =
        (0..sample.len()).filter(|&index| can_have_template(&sample[index].0, edge)).collect();
    if indices.len() < MIN_LINE_COUNT {
        return Vec::new();
    }
    // Lines are grouped by their anchor: the symbols up to the first number.
    let mut groups: Vec<(Vec<Symbol>, Vec<ShapedLine>)> = Vec::new();
    for index in indices {
        let shape = compute_shape(&sample[index].0, edge);
        let mut anchor: Vec<Symbol> =
            shape.iter().take(MAX_ANCHOR_LENGTH).map(|(symbol, _)| *symbol).collect();
        match anchor.iter().position(|&symbol| symbol == Number) {
            _ if anchor.starts_with(&NICKNAME) => anchor.truncate(NICKNAME.len()),
            // Words after the last number of a line are a short message.
            Some(number_index) if edge == Edge::End && anchor[..number_index].contains(&Label) => continue,
            Some(number_index) => anchor.truncate(number_index + 1),
            None => continue,
        }
        let is_paragraph_edge = sample.get(index + usize::from(edge == Edge::End)).is_none_or(|line| line.1);
        let line = ShapedLine { shape, is_paragraph_edge };
        match groups.iter_mut().find(|(group_anchor, _)| *group_anchor == anchor) {
            Some((_, lines)) => lines.push(line),
            None => groups.push((anchor, vec![line])),
        }
    }
    let mut templates = Vec::new();
    for (symbols, mut lines) in groups.into_iter().filter(|(_, lines)| lines.len() >= MIN_LINE_COUNT) {
        let mut template = Template { edge, symbols };
        template.extend_to_common_shape(&mut lines);
        if template.is_boilerplate(text, &lines, sample) {
            templates.push(template);
        }
    }
    templates
}

impl<'a> Template<'a> {
    /// Appends the symbols that most of `lines` share, retains those lines, and trims any running text.
    fn extend_to_common_shape(&mut self, lines: &mut Vec<ShapedLine<'a>>) {
        let (anchor_length, initial_count) = (self.symbols.len(), lines.len());
        let min_count = (initial_count * MIN_AGREEMENT_PERCENT).div_ceil(100).max(MIN_LINE_COUNT);
        loop {
            let index = self.symbols.len();
            let get_next = |line: &ShapedLine<'a>| line.shape.get(index).map(|(symbol, _)| *symbol);
            let count_lines = |symbol| lines.iter().filter(|line| get_next(line) == Some(symbol)).count();
            let Some(symbol) =
                lines.iter().filter_map(get_next).find(|&symbol| count_lines(symbol) >= min_count)
            else {
                break;
            };
            lines.retain(|line| get_next(line) == Some(symbol));
            self.symbols.push(symbol);
        }
        while self.symbols.len() > anchor_length && !self.has_valid_end() {
            self.symbols.pop();
        }
    }

    fn has_valid_end(&self) -> bool {
        match (&self.symbols[..], self.edge) {
            ([.., Number | CalendarWord], _) | ([.., Number, Punctuation('.')], Edge::Start) => true,
            // "Sent 3 May". After a stamp at the start of a line, a repeated word is anaphora.
            ([.., Word(_)], Edge::End) => self.is_stamp(),
            ([.., Label, LineBoundary], _) => false,
            // "12 Yes: ..." is a numbered line, without a speaker.
            ([.., Label, last], _) => last.is_delimiter() && self.is_stamp(),
            ([.., last], _) => last.is_delimiter(),
            ([], _) => false,
        }
    }

    /// Whether the template has a time, a date, a chapter and verse, or a nickname.
    fn is_stamp(&self) -> bool {
        let is_stamp_start = |index: usize| {
            matches!(
                self.symbols[index..],
                [Number, Punctuation(':' | '：' | '/' | '-'), Number, ..]
                    // Not a decimal fraction.
                    | [Number, Punctuation('.'), Number, Punctuation('.' | ':' | '[' | ']' | '(' | ')'), ..]
                    | [Number, CalendarWord, ..]
                    | [CalendarWord, Number, ..]
                    | [Number, Label, Number, Label | Punctuation(']' | ')' | '|' | '>' | ':'), ..]
            )
        };
        self.symbols.starts_with(&NICKNAME) || (0..self.symbols.len()).any(is_stamp_start)
    }

    /// Distinguishes a template from sentences that start or end alike, and from an author's numbered list.
    fn is_boilerplate(&self, text: &str, lines: &[ShapedLine], sample: &Sample) -> bool {
        let paragraph_count = sample.iter().filter(|line| line.1).count();
        let paragraph_edge_count = lines.iter().filter(|line| line.is_paragraph_edge).count();
        let has_coverage = |percent: usize, step: usize| {
            lines.len() * step * 100 >= sample.len() * percent
                || (paragraph_edge_count >= MIN_LINE_COUNT
                    && paragraph_edge_count * 100 >= paragraph_count * percent)
        };
        let is_delimited = self.symbols.last().is_some_and(|last| last.is_delimiter());
        if is_delimited && self.is_stamp() {
            return has_coverage(MIN_DELIMITED_COVERAGE_PERCENT, 1);
        }
        let Some(number_index) = self.symbols.iter().position(|&symbol| symbol == Number) else {
            return false;
        };
        let numbers: Vec<usize> = lines
            .iter()
            .filter_map(|line| normalize_token(&text[line.shape[number_index].1.clone()]).parse().ok())
            .collect();
        let is_year = numbers.len() < MIN_YEAR_LIKE_LINE_NUMBER_COUNT
            && numbers.iter().all(|number| YEARS.contains(number))
            && self.symbols.iter().filter(|&&symbol| symbol == Number).count() < 3;
        // "At 10:30 we left", "... left at 10:30."
        let is_in_sentence = |line: &ShapedLine| match self.edge {
            Edge::Start => {
                text[line.shape[self.symbols.len() - 1].1.end..]
                    .trim_start_matches([' ', ','])
                    .starts_with(char::is_lowercase)
                    && self.symbols[0] == Label
            }
            Edge::End => matches!(self.symbols[0], Punctuation('.' | '!' | '?' | ',' | ';')),
        };
        if is_year
            || (!is_delimited && lines.iter().filter(|line| is_in_sentence(line)).count() * 4 > lines.len())
        {
            return false;
        }
        let is_numbering = |step: usize| {
            let step_count =
                numbers.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(step)).count();
            step_count * 2 >= lines.len()
                && !self.symbols.contains(&Label)
                && has_coverage(
                    if step == 1 { MIN_CONSECUTIVE_COVERAGE_PERCENT } else { MIN_COVERAGE_PERCENT },
                    step,
                )
        };
        if self.is_stamp() {
            has_coverage(MIN_COVERAGE_PERCENT, 1)
        } else {
            NUMBERING_STEPS.into_iter().any(is_numbering)
        }
    }

    /// Returns the range of the template in `shape`. A line that diverges after a stamp's last number, such as a status
    /// message without a speaker, matches up to the last delimiter before that.
    fn match_shape(&self, shape: &Shape) -> Option<Range<usize>> {
        let last_number_index =
            self.symbols.iter().rposition(|symbol| matches!(symbol, Number | CalendarWord));
        let required_length =
            last_number_index.filter(|_| self.is_stamp()).map_or(self.symbols.len(), |index| index + 1);
        let mut length =
            self.symbols.iter().zip(shape).take_while(|(symbol, (actual, _))| *symbol == actual).count();
        while length > required_length && self.symbols[length - 1] == Label {
            length -= 1;
        }
        let (outer, inner) = (&shape.first()?.1, &shape[..length].last()?.1);
        (length >= required_length).then(|| outer.start.min(inner.start)..outer.end.max(inner.end))
    }
}
