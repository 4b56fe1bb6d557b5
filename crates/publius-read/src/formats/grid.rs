//! Delimited text as rows of cells, for the tables that have no heading by which to recognise their separator.

use super::frequency_table::{self, Row};
use super::metadata_table;
use super::table::validate_quotes;
use crate::document::{Document, MetadataTable};
use crate::{diagnostics::ReadErrorKind, text::get_line_number};
use csv::ReaderBuilder;

/// In order of preference. A comma may also be a decimal separator, and a space part of a name.
const SEPARATORS: [u8; 5] = *b"\t;|, ";
/// The rows that decide the separator.
const SAMPLE_ROW_COUNT: usize = 30;

/// The rows that are not blank.
fn read_rows(table: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    // R's `write.table` separates by spaces, and escapes a quotation mark with a backslash.
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .escape((separator == b' ').then_some(b'\\'));
    let records = builder.from_reader(table.as_bytes()).into_records().map_while(Result::ok);
    records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty())).map(move |record| {
        let cells = record.iter().filter(|cell| separator != b' ' || !cell.is_empty());
        // A record's position is before the line breaks that precede it.
        let position = record.position().map_or((0, 0), |position| (position.line(), position.byte()));
        let skipped = table[position.1 as usize..].bytes().take_while(|byte| b"\r\n".contains(byte));
        let line = position.0 as usize + skipped.filter(|&byte| byte == b'\n').count();
        (line, cells.map(String::from).collect())
    })
}

fn read_sample(table: &str, separator: u8) -> Vec<Row> {
    read_rows(table, separator).take(SAMPLE_ROW_COUNT).collect()
}

/// `None` if `table` is not a frequency table.
pub(super) fn parse_frequency_table(table: &str) -> Option<Result<Vec<Document<'static>>, ReadErrorKind>> {
    let shapes = SEPARATORS.into_iter().filter_map(|separator| {
        Some((separator, frequency_table::detect_shape(&read_sample(table, separator))?))
    });
    let (separator, _) = shapes.min_by_key(|(_, shape)| (!shape.is_header_aligned, shape.header_index))?;
    frequency_table::parse_rows(&read_rows(table, separator).collect::<Vec<_>>())
}

/// The separator is the one that gives the most rows one width of several cells.
pub(super) fn parse_metadata_table(table: &str) -> Result<MetadataTable, ReadErrorKind> {
    let count_regular_rows = |separator: &u8| {
        let widths: Vec<usize> =
            read_sample(table, *separator).iter().map(|(_, cells)| cells.len()).collect();
        let count_rows = |width: &usize| widths.iter().filter(|other| *other == width).count();
        let row_count = widths.iter().filter(|width| **width > 1).map(count_rows).max().unwrap_or(0);
        let is_delimited = *separator != b' ' || table.trim_start().starts_with('"');
        if is_delimited { row_count } else { row_count.min(1) }
    };
    // `max_by_key` returns the last maximum.
    let separator = SEPARATORS.into_iter().rev().max_by_key(count_regular_rows).unwrap_or(b',');
    let trimmed = match validate_quotes(table, separator) {
        Ok(trimmed) => trimmed,
        Err(offset) => {
            return Err(ReadErrorKind::UnclosedQuote { line: get_line_number(table.as_bytes(), offset) });
        }
    };
    metadata_table::parse_rows(&read_rows(&trimmed, separator).collect::<Vec<_>>())
}
