//! CSV and TSV: a text in each row, or, as in JGAAP, an author and the path of a file.

use super::columns::{Columns, create_header_error};
use super::grid::{parse_frequency_table, parse_metadata_table};
use super::non_prose::is_frequency_table;
use super::records::{RecordCollector, is_missing_value};
use crate::context::{ColumnOptions, ReadContext};
use crate::{diagnostics::ReadErrorKind, document::Content, text::get_line_number};
use csv::{ReaderBuilder, StringRecord};
use publius_common::limits::MAX_TEXT_COUNT;
use std::borrow::Cow;
use std::collections::HashSet;

/// How many rows are searched for the header, which may have titles and notes above it.
pub(super) const MAX_PREAMBLE_ROWS: usize = 30;
const HEADER_SEARCH_BYTES: usize = 1 << 16;
const UNIT_SEPARATOR: u8 = 0x1f;

struct Dialect {
    separator: u8,
    columns: Columns,
    header: Vec<String>,
    /// The offset of the first row of data.
    data_start: usize,
}

pub(crate) fn create_csv_reader(table: &str, separator: u8, has_quotes: bool) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(has_quotes);
    builder.from_reader(table.as_bytes())
}

pub(super) fn parse_table(table: &str, context: &mut ReadContext) -> Result<Content<'static>, ReadErrorKind> {
    if context.is_metadata {
        return Ok(Content::Metadata(parse_metadata_table(table)?, ReadErrorKind::NoMatchingRows));
    }
    if let Some(documents) = context.columns.text.is_none().then(|| parse_frequency_table(table)).flatten() {
        return documents.map(Content::Documents);
    }
    let records = parse_records(table, context).map_err(|kind| match kind {
        ReadErrorKind::NoTextColumn { .. } if is_frequency_table(table) => ReadErrorKind::FrequencyTable,
        kind => kind,
    });
    Content::add_metadata(records, || parse_metadata_table(table))
}

fn parse_records(table: &str, context: &mut ReadContext) -> Result<Content<'static>, ReadErrorKind> {
    let options = &context.columns;
    let top = &table[..table.floor_char_boundary(HEADER_SEARCH_BYTES)];
    let Dialect { separator, columns, header, data_start } =
        detect_dialect(top, options).ok_or_else(|| create_header_error(&find_widest_row(top), options))?;
    // With one column, a comma separates nothing.
    let separator = match columns.width {
        1 => find_row_name_separator(&table[data_start..]).unwrap_or(UNIT_SEPARATOR),
        _ => separator,
    };
    let (data, has_quotes) = match validate_quotes(&table[data_start..], separator) {
        Ok(data) => (data, true),
        // Most programs write tab-separated text without quoting, so its quotation marks are the author's.
        Err(_) if matches!(separator, b'\t' | UNIT_SEPARATOR) => (Cow::Borrowed(&table[data_start..]), false),
        Err(offset) => {
            let line = get_line_number(table.as_bytes(), data_start + offset);
            return Err(ReadErrorKind::UnclosedQuote { line });
        }
    };
    let first_column = usize::from(has_row_names(&data, separator, has_quotes, &header));
    let mut collector = RecordCollector::default();
    let mut reader = create_csv_reader(&data, separator, has_quotes);
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).map_err(|_| ReadErrorKind::Damaged)? {
        let row: Vec<&str> = record.iter().skip(first_column).collect();
        // A Markdown table has a row of dashes below its header.
        let is_rule =
            separator == b'|' && row.iter().all(|cell| cell.trim_matches([' ', '-', ':']).is_empty());
        if is_rule || row.iter().all(is_blank) || columns.is_repeated_header(&row, options) {
            continue;
        }
        let row_start = record.position().map_or(0, |position| position.byte() as usize);
        let source = data[row_start..reader.position().byte() as usize].trim_start_matches(['\r', '\n']);
        let get_line = || {
            let offset = reader.position().byte() as usize - source.len();
            get_line_number(table.as_bytes(), data_start) + get_line_number(data.as_bytes(), offset) - 1
        };
        if !row.iter().skip(columns.width).all(is_blank) {
            return Err(ReadErrorKind::ExtraCells { line: get_line() });
        }
        if columns.text.or(columns.file).is_some_and(|required| required >= row.len()) {
            return Err(ReadErrorKind::MissingCells { line: get_line() });
        }
        // R writes a missing value as NA, and the string as "NA".
        let is_present = |cell: &&str| !is_missing_value(cell) || source.contains(&format!("\"{cell}\""));
        collector
            .add_record(&columns, |index| row.get(index).copied().filter(is_present).unwrap_or("").into())?;
    }
    context.author_choices = columns.list_author_choices(&header);
    Ok(collector.into_content())
}

fn is_blank(cell: &&str) -> bool {
    cell.trim().is_empty()
}

/// The separator is the one under which a row of `top` names the most columns.
fn detect_dialect(top: &str, options: &ColumnOptions) -> Option<Dialect> {
    let mut best: Option<Dialect> = None;
    for separator in *b",;\t|:~^#\x1f " {
        let mut reader = create_csv_reader(top, separator, true);
        let mut record = StringRecord::new();
        for _ in 0..MAX_PREAMBLE_ROWS {
            let row_start = reader.position().byte() as usize;
            if !reader.read_record(&mut record).unwrap_or(false) {
                break;
            }
            let row: Vec<&str> = record.iter().collect();
            let is_unnamed = options.text.is_none() && options.author.is_none();
            let (columns, data_start) =
                match (Columns::from_header(&row, options), Columns::from_jgaap_row(&row)) {
                    (Some(columns), _) => (columns, reader.position().byte() as usize),
                    (None, Some(columns)) if is_unnamed => (columns, row_start),
                    _ => continue,
                };
            // Any sentence may have the word “text” between two spaces or colons.
            let is_coincidence =
                b": ".contains(&separator) && (columns.count_recognized() < columns.width || row_start > 0);
            let get_rank = |columns: &Columns| (columns.count_recognized(), columns.width > 1);
            if !is_coincidence
                && best.as_ref().is_none_or(|best| get_rank(&columns) > get_rank(&best.columns))
            {
                let header = record.iter().map(String::from).collect();
                best = Some(Dialect { separator, columns, header, data_start });
            }
        }
    }
    best
}

/// The likeliest header where none was recognised: the first of the widest rows of short cells.
fn find_widest_row(top: &str) -> Vec<String> {
    let read_rows =
        |separator| create_csv_reader(top, separator, true).into_records().take(MAX_PREAMBLE_ROWS);
    let is_short = |cell: &str| cell.split_whitespace().count() <= 4;
    let find_header = |separator| {
        let mut rows = read_rows(separator).flatten();
        rows.find(|row| row.iter().filter(|cell| !is_blank(cell)).count() > 1 && row.iter().all(is_short))
    };
    let header = b",;\t|"
        .iter()
        .copied()
        .filter_map(find_header)
        .min_by_key(|row| (row.position().map(|position| position.byte()), std::cmp::Reverse(row.len())));
    let header = header.or_else(|| read_rows(b',').next()?.ok());
    header.iter().flatten().map(String::from).collect()
}

/// The byte after R's first default row name, `"1"`, if `data` starts with that.
fn find_row_name_separator(data: &str) -> Option<u8> {
    data.trim_start().strip_prefix("\"1\"")?.bytes().next().filter(|byte| b",;\t ".contains(byte))
}

/// Whether each row starts with a unique row name that has no heading, as R's `write.table` writes them.
fn has_row_names(data: &str, separator: u8, has_quotes: bool, header: &[String]) -> bool {
    // The header and the rows may all end in a separator.
    let width = header.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
    // R quotes the name and the strings after it, unless told to quote nothing.
    let is_quoted =
        data.trim_start().starts_with('"') && data.contains(&format!("{}\"", char::from(separator)));
    let (mut names, mut has_last_cell) = (HashSet::new(), false);
    let records = create_csv_reader(data, separator, has_quotes).into_records().map_while(Result::ok);
    for record in records.filter(|record| !record.iter().all(|cell| is_blank(&cell))).take(MAX_TEXT_COUNT) {
        // An unquoted comma in a text also gives an extra cell, but a space follows that comma.
        let is_numbered =
            || record[0].parse::<u32>().is_ok() && !record.iter().any(|cell| cell.starts_with(' '));
        if record.len() != header.len() + 1
            || !(is_quoted || is_numbered())
            || !names.insert(record[0].to_owned())
        {
            return false;
        }
        has_last_cell |= !is_blank(&&record[width]);
    }
    has_last_cell
}

/// `data` without spaces around quoted cells. Fails with the offset of a quoted cell that isn't closed
/// properly, which the csv crate would silently extend over the next rows.
pub(super) fn validate_quotes(data: &str, separator: u8) -> Result<Cow<'_, str>, usize> {
    let bytes = data.as_bytes();
    let skip_spaces = |byte_offset: usize| {
        byte_offset
            + bytes[byte_offset..].iter().take_while(|&&byte| byte == b' ' && separator != b' ').count()
    };
    let find_cell_end = |byte_offset: usize| {
        memchr::memchr3(separator, b'\n', b'\r', &bytes[byte_offset..])
            .map_or(bytes.len(), |end| byte_offset + end)
    };
    let (mut trimmed, mut copied_end, mut cell_start) = (String::new(), 0, 0);
    while cell_start < bytes.len() {
        let quote_start = skip_spaces(cell_start);
        if bytes.get(quote_start) != Some(&b'"') {
            cell_start = find_cell_end(cell_start) + 1;
            continue;
        }
        let mut quote_end = quote_start;
        while bytes.get(quote_end) == Some(&b'"') {
            quote_end += memchr::memchr(b'"', &bytes[quote_end + 1..]).ok_or(quote_start)? + 2;
        }
        let cell_end = skip_spaces(quote_end);
        if cell_end != find_cell_end(cell_end) {
            return Err(quote_start);
        }
        if (quote_start, quote_end) != (cell_start, cell_end) {
            trimmed.extend([&data[copied_end..cell_start], &data[quote_start..quote_end]]);
            copied_end = cell_end;
        }
        cell_start = cell_end + 1;
    }
    Ok(if copied_end == 0 { Cow::Borrowed(data) } else { Cow::Owned(trimmed + &data[copied_end..]) })
}
