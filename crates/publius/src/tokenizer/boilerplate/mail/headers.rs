//! Blocks of `Name: value` lines, at the top of a message or above a quoted one.

use std::sync::LazyLock;

use hashbrown::HashMap;

use super::{
    patterns::{has_address, has_bracketed_address, has_date, has_time},
    phrases::{self, fold_case, split_entries},
};
use crate::tokenizer::lines::Line;

const MAX_NAME_BYTES: usize = 40;
/// Bounds the work per line in a transcript whose lines all look like fields.
const MAX_EMBEDDED_FIELDS: usize = 20;
/// Maximum number of consecutive lines that continue a value without indentation.
const MAX_WRAPPED_LINES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    /// At the first non-blank line of the text.
    Top,
    Embedded,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Sender,
    Subject,
    Sent,
    Technical,
    Other,
    Unknown,
}

static FIELD_BY_NAME: LazyLock<HashMap<&str, Field>> = LazyLock::new(|| {
    let mut fields = HashMap::new();
    for (names, field) in [
        (phrases::SENDER_FIELDS, Field::Sender),
        (phrases::SUBJECT_FIELDS, Field::Subject),
        (phrases::SENT_FIELDS, Field::Sent),
        (phrases::TECHNICAL_FIELDS, Field::Technical),
        (phrases::OTHER_FIELDS, Field::Other),
    ] {
        fields.extend(split_entries(names).map(|name| (name, field)));
    }
    fields
});

/// Parses `Name: value`. An unknown name must be a single word. Clients mark a bold name as `*Name:*`.
fn parse_field(line: &str) -> Option<(Field, &str)> {
    let head = &line.as_bytes()[..line.len().min(MAX_NAME_BYTES)];
    // 0xEF is the first byte of the full-width colon.
    let (name, rest) = line.split_at(memchr::memchr2(b':', 0xEF, head)?);
    let value = rest.strip_prefix([':', '：'])?;
    let name = name.trim_matches(|character: char| character == '*' || character.is_whitespace());
    let is_word = || {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|character| character.is_alphanumeric() || character == '-')
    };
    let field =
        FIELD_BY_NAME.get(fold_case(name).as_str()).copied().or(is_word().then_some(Field::Unknown))?;
    Some((field, value.trim()))
}

/// The line that starts a message in an mbox file. Pipermail writes `at` for `@`.
fn is_envelope(line: &str) -> bool {
    line.starts_with("From ") && line.ends_with(|last: char| last.is_ascii_digit()) && has_time(line)
}

#[derive(Default)]
pub(super) struct HeaderBlock<'a> {
    pub line_count: usize,
    pub has_envelope: bool,
    pub has_subject: bool,
    pub has_time: bool,
    pub is_dated: bool,
    has_sent_field: bool,
    has_technical_field: bool,
    has_address: bool,
    sender: Option<&'a str>,
    fields: Vec<Field>,
}

impl<'a> HeaderBlock<'a> {
    /// Parses the block that starts at `rest[0]`, unless it could be the heading of a letter or a memorandum.
    pub fn parse(rest: &[Line<'a>], position: Position) -> Option<Self> {
        let first_line = rest[0].trimmed();
        let mut block = Self { has_envelope: is_envelope(first_line), ..Self::default() };
        let mut starts_with_mailbox = false;
        if !block.has_envelope {
            let (field, value) = parse_field(first_line)?;
            let is_extension = position == Position::Top && first_line.starts_with(['X', 'x']);
            starts_with_mailbox = value.ends_with('>') && has_bracketed_address(value);
            if field == Field::Unknown && !is_extension && !starts_with_mailbox {
                return None;
            }
        }
        let max_line_count = if position == Position::Top || block.has_envelope { 1000 } else { 100 };
        block.read_fields(&rest[..rest.len().min(max_line_count)], position);

        let known_count = block.fields.iter().filter(|&&field| field != Field::Unknown).count();
        let has_sender = block.sender.is_some();
        let is_electronic = block.has_address || block.has_technical_field;
        let is_mail = if position == Position::Top || block.has_envelope {
            known_count >= 2 && (is_electronic || block.has_sent_field || (has_sender && block.has_subject))
        } else {
            let is_timestamped = block.has_subject && (block.has_sent_field || block.has_time);
            known_count >= 3 && has_sender && (is_electronic || is_timestamped)
        };
        // In a language that the lists lack: a mailbox, a timestamp and two more fields.
        let has_mail_structure =
            starts_with_mailbox && block.has_time && block.fields.len() >= 4 && known_count < 3;
        block.has_subject |= has_mail_structure;
        (is_mail || has_mail_structure).then_some(block)
    }

    fn read_fields(&mut self, lines: &[Line<'a>], position: Position) {
        self.line_count = usize::from(self.has_envelope);
        let is_transport_format = position == Position::Top || self.has_envelope;
        for (index, line) in lines.iter().enumerate().skip(self.line_count) {
            let text = line.trimmed();
            let is_adjacent = index == self.line_count;
            // Clients put the sender first and the subject last, so only between them may a line be skipped.
            let is_incomplete = self.sender.is_some() && !self.has_subject;
            if text.is_empty() {
                // A conversion from HTML may leave blank lines between fields.
                if is_transport_format || !is_incomplete || index > self.line_count + 2 {
                    return;
                }
                continue;
            }
            let is_folded = is_adjacent && !self.fields.is_empty() && line.text.starts_with([' ', '\t']);
            if !is_transport_format && self.fields.len() == MAX_EMBEDDED_FIELDS {
                return;
            }
            match parse_field(text) {
                Some((Field::Sender, _)) if self.sender.is_some() && !is_folded => return,
                Some((field, value))
                    if !(is_folded && field == Field::Unknown)
                        && (is_adjacent || field != Field::Unknown) =>
                {
                    self.add_field(field, value)
                }
                _ if is_folded => {}
                // An unindented line belongs to the block only if a known field follows it.
                _ if is_incomplete
                    && index < self.line_count + MAX_WRAPPED_LINES
                    && !lines[index - 1].is_blank() =>
                {
                    continue;
                }
                _ => return,
            }
            self.has_address |= lines[self.line_count..=index].iter().any(|line| has_address(line.text));
            self.line_count = index + 1;
        }
    }

    fn add_field(&mut self, field: Field, value: &'a str) {
        self.fields.push(field);
        self.has_time |= field != Field::Subject && has_time(value) && has_date(value);
        self.is_dated |=
            field == Field::Sent || (field != Field::Subject && !has_address(value) && has_date(value));
        match field {
            Field::Sender => self.sender = Some(value),
            Field::Subject => self.has_subject = true,
            Field::Sent => self.has_sent_field = true,
            Field::Technical => self.has_technical_field = true,
            Field::Other | Field::Unknown => {}
        }
    }

    /// Whether both blocks have the same sender, and `other` the same layout or raw headers, as when one author's messages are concatenated.
    pub fn is_sibling_of(&self, other: &Self) -> bool {
        let has_same_layout = self.fields.iter().take(3).eq(other.fields.iter().take(3));
        !other.has_sent_field && self.sender == other.sender && (has_same_layout || other.has_technical_field)
    }
}
