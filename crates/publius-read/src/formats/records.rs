//! Records with named columns, to texts or to labels of other files. CSV, JSON and spreadsheets share it.

use super::{columns::Columns, html, labels::is_anonymous};
use crate::document::{Content, DeclaredAuthor, Document, IndexRow};
use crate::{diagnostics::ReadErrorKind, limits::Limit, path, text::find_offsets, types::parse_role};
use std::borrow::Cow;

/// Whether `cell` is how R, pandas, SQL or a spreadsheet writes a missing value.
pub(super) fn is_missing_value(cell: &str) -> bool {
    ["NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "\\N"].contains(&cell.trim())
}

/// What a forum's export has for a deleted account or post.
const DELETION_MARKERS: [&str; 2] = ["[deleted]", "[removed]"];

/// Whether `name` may stand for many people. Two letters, such as `NA` or `SN`, may be initials.
pub(crate) fn is_placeholder_author(name: &str) -> bool {
    DELETION_MARKERS.contains(&name) || (name.len() != 2 && is_anonymous(name))
}

#[derive(Default)]
pub(super) struct RecordCollector {
    documents: Vec<Document<'static>>,
    index_rows: Vec<IndexRow>,
}

impl RecordCollector {
    /// `get_cell` returns the record's value in a column, or "" for none.
    pub fn add_record<'a>(
        &mut self,
        columns: &Columns,
        get_cell: impl Fn(usize) -> Cow<'a, str>,
    ) -> Result<(), ReadErrorKind> {
        let get_cell = |column: Option<usize>| column.map(&get_cell).unwrap_or_default();
        let get_label = |column| path::normalize_label(&decode_entities(&get_cell(column)));
        let check_role = |role: String| parse_role(&role).ok_or(ReadErrorKind::UnknownRole { role });
        let role = get_label(columns.role).map(check_role).transpose()?;
        let (author, work) = (get_label(columns.author), get_label(columns.work));
        let number = self.documents.len() + self.index_rows.len() + 1;
        Limit::TextCount.check(number as u64)?;
        let file = get_cell(columns.file);
        if columns.text.is_none() {
            self.index_rows.push(IndexRow { file: file.trim().to_owned(), author, work, role });
            return Ok(());
        }
        let text = get_cell(columns.text);
        if DELETION_MARKERS.contains(&text.trim()) {
            return Ok(());
        }
        self.documents.push(Document {
            text: remove_markup(&text).into(),
            author: if columns.author.is_some() {
                DeclaredAuthor::Record(author.filter(|name| !is_placeholder_author(name)))
            } else {
                DeclaredAuthor::None
            },
            number: Some(number),
            title: get_label(columns.title).or_else(|| path::normalize_label(path::get_stem(&file))),
            work,
            role,
            ..Document::default()
        });
        Ok(())
    }

    pub fn into_content(self) -> Content<'static> {
        if self.documents.is_empty() && !self.index_rows.is_empty() {
            Content::Index(self.index_rows, None)
        } else {
            Content::Documents(self.documents)
        }
    }
}

/// Texts exported from a website keep its tags and character references.
fn remove_markup(cell: &str) -> String {
    const HTML_TAGS: &str = "br> br/> /p> /div> /a> /span> /li> /blockquote> /b> /i> /em> /strong>";
    let is_html = find_offsets(cell, "<")
        .map(|byte_offset| &cell[byte_offset + 1..])
        .any(|rest| rest.starts_with("br />") || HTML_TAGS.split(' ').any(|tag| rest.starts_with(tag)));
    if is_html { html::parse_page(cell).text.into_owned() } else { decode_entities(cell).into_owned() }
}

/// Decodes the character references that end in a semicolon. `AT&T`, `&c.` and `?a=1&copy=2` are unchanged.
pub(super) fn decode_entities(text: &str) -> Cow<'_, str> {
    const MAX_NAME_LENGTH: usize = 32;
    let (mut decoded, mut copied_end) = (String::new(), 0);
    for start in memchr::memchr_iter(b'&', text.as_bytes()) {
        let rest = &text[start + 1..];
        let is_name_byte = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'#';
        let length = rest.bytes().take(MAX_NAME_LENGTH).take_while(is_name_byte).count();
        if rest[length..].starts_with(';')
            && let Some(replacement) = html::resolve_entity(&rest[..length])
        {
            decoded.extend([&text[copied_end..start], &replacement]);
            copied_end = start + length + 2;
        }
    }
    if copied_end == 0 { text.into() } else { (decoded + &text[copied_end..]).into() }
}
