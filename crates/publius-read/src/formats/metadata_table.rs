//! A table with a row for each text, and any columns.

use super::frequency_table::Row;
use super::records::is_missing_value;
use super::table::MAX_PREAMBLE_ROWS;
use crate::{diagnostics::ReadErrorKind, document::MetadataTable, limits::Limit, path};

const MAX_COLUMN_COUNT: usize = 200;

/// `rows` are not blank. The header is the first that fills most of the table's width; titles may stand above it.
pub(super) fn parse_rows(rows: &[Row]) -> Result<MetadataTable, ReadErrorKind> {
    let count_filled = |(_, cells): &Row| cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let max_filled = rows.iter().take(MAX_PREAMBLE_ROWS).map(count_filled).max().unwrap_or(0);
    let is_header = |row: &Row| {
        count_filled(row) * 2 > max_filled || count_filled(row) + 1 == max_filled && row.1.len() == 1
    };
    let header_index = rows.iter().position(is_header).filter(|_| max_filled > 1);
    let Some([(_, header), data @ ..]) = header_index.map(|index| &rows[index..]) else {
        return Err(ReadErrorKind::NoMetadata);
    };
    Limit::TextCount.check(data.len() as u64)?;
    // R writes no heading for its row names.
    let has_row_names = data.iter().all(|(_, cells)| cells.len() == header.len() + 1)
        && data.iter().any(|(_, cells)| !cells[header.len()].trim().is_empty());
    let normalize_cell = |cell: &String| path::normalize_label(cell).unwrap_or_default();
    let columns: Vec<String> =
        has_row_names.then(String::new).into_iter().chain(header.iter().map(normalize_cell)).collect();
    let parse_row = |&(line, ref cells): &Row| {
        if cells.iter().skip(columns.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(ReadErrorKind::ExtraCells { line });
        }
        let get_cell =
            |index| cells.get(index).filter(|cell: &&String| !is_missing_value(cell)).map(normalize_cell);
        Ok((0..columns.len().min(MAX_COLUMN_COUNT))
            .map(|index| get_cell(index).unwrap_or_default())
            .collect())
    };
    let rows = data.iter().filter(|(_, cells)| cells != header).map(parse_row).collect::<Result<_, _>>()?;
    Ok(MetadataTable { columns: columns.into_iter().take(MAX_COLUMN_COUNT).collect(), rows })
}
