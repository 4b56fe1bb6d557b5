//! XLSX and ODS, through calamine. Each visible sheet is a table.

use super::columns::{Columns, create_header_error};
use super::frequency_table::{self, Row};
use super::metadata_table;
use super::records::{RecordCollector, is_missing_value};
use super::table::MAX_PREAMBLE_ROWS;
use crate::diagnostics::{Omission, ReadErrorKind};
use crate::limits::{ByteBudget, Limit};
use crate::{archive::Archive, context::ReadContext, document::Content};
use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx};
use publius_common::limits::MAX_TEXT_COUNT;
use std::io::Cursor;

/// A sheet of texts with this many rows is past the limit, whatever stands above its header.
const MAX_ROW_COUNT: usize = 2 * MAX_TEXT_COUNT;
const MAX_PADDED_CELLS: usize = 5_000_000;

/// The rows of a sheet that have a value. A stray cell far from the table adds one row, not a rectangle.
#[derive(Default)]
struct Sheet {
    rows: Vec<Vec<String>>,
    /// Counted from 1.
    row_numbers: Vec<usize>,
}

impl Sheet {
    /// Cells arrive row by row. They are charged to `budget`, as many may refer to one shared string.
    fn add_cell(
        &mut self,
        row_index: usize,
        column: usize,
        value: &Data,
        budget: &mut ByteBudget,
    ) -> Result<(), Limit> {
        let text = if matches!(value, Data::Error(_)) { String::new() } else { value.to_string() };
        if text.trim().is_empty() {
            return Ok(());
        }
        if self.row_numbers.last() != Some(&(row_index + 1)) {
            self.row_numbers.push(row_index + 1);
            self.rows.push(Vec::new());
        }
        let row = self.rows.last_mut().expect("a row was just added or continued");
        let padding_count = column.saturating_sub(row.len());
        budget.add_bytes(text.len() as u64 + padding_count as u64 * size_of::<String>() as u64)?;
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
        Ok(())
    }

    /// The rows with their numbers, each padded to the width of the first few, from the first column with a value.
    fn to_rows(&self) -> Vec<Row> {
        let top = || self.rows.iter().take(MAX_PREAMBLE_ROWS);
        let start = top().filter_map(|row| row.iter().position(|cell| !cell.is_empty())).min().unwrap_or(0);
        let width = top().map(Vec::len).max().unwrap_or(0);
        // A stray cell far to the right must not widen every row.
        let width = if width * self.rows.len() > MAX_PADDED_CELLS { 0 } else { width };
        let pad_row = |row: &Vec<String>| {
            (start..row.len().max(width)).map(|index| row.get(index).cloned().unwrap_or_default()).collect()
        };
        self.row_numbers.iter().copied().zip(self.rows.iter().map(pad_row)).collect()
    }

    fn is_full(&self) -> bool {
        self.rows.len() >= MAX_ROW_COUNT
    }
}

pub(crate) fn parse_spreadsheet(
    bytes: &[u8],
    context: &mut ReadContext,
) -> Result<Content<'static>, ReadErrorKind> {
    let mut archive = Archive::open(bytes)?;
    // calamine decompresses without a bound, so each part is first checked against the limit and its declared size.
    let mut budget = context.expanded_bytes;
    for (index, entry) in archive.list_entries()?.iter().enumerate() {
        if entry.name.ends_with(".xml") || entry.name.ends_with(".rels") {
            archive.read_entry(index, &mut context.expanded_bytes)?;
        }
    }
    if archive.find_entry("content.xml").is_none() {
        let workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| ReadErrorKind::Damaged)?;
        return parse_workbook(workbook, context, |workbook, name| {
            read_xlsx_sheet(workbook, name, &mut budget)
        });
    }
    match Ods::new(Cursor::new(bytes)) {
        Ok(workbook) => {
            parse_workbook(workbook, context, |workbook, name| read_ods_sheet(workbook, name, &mut budget))
        }
        Err(OdsError::Password) => Err(ReadErrorKind::Locked),
        Err(_) => Err(ReadErrorKind::Damaged),
    }
}

fn read_xlsx_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    budget: &mut ByteBudget,
) -> Result<Sheet, ReadErrorKind> {
    let mut sheet = Sheet::default();
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| ReadErrorKind::Damaged)?;
    while !sheet.is_full()
        && let Some(cell) = cells.next_cell().map_err(|_| ReadErrorKind::Damaged)?
    {
        let (row, column) = cell.get_position();
        sheet.add_cell(row as usize, column as usize, &cell.get_value().clone().into(), budget)?;
    }
    Ok(sheet)
}

fn read_ods_sheet(
    workbook: &mut Ods<Cursor<&[u8]>>,
    name: &str,
    budget: &mut ByteBudget,
) -> Result<Sheet, ReadErrorKind> {
    let mut sheet = Sheet::default();
    for (row, column, value) in
        workbook.worksheet_range(name).map_err(|_| ReadErrorKind::Damaged)?.used_cells()
    {
        if sheet.is_full() {
            break;
        }
        sheet.add_cell(row, column, value, budget)?;
    }
    Ok(sheet)
}

fn parse_workbook<'a, Workbook: Reader<Cursor<&'a [u8]>>>(
    mut workbook: Workbook,
    context: &mut ReadContext,
    mut read_sheet: impl FnMut(&mut Workbook, &str) -> Result<Sheet, ReadErrorKind>,
) -> Result<Content<'static>, ReadErrorKind> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut collector = RecordCollector::default();
    let (mut skipped_sheets, mut first_error, mut has_table) = (Vec::new(), None, false);
    // Only the first sheet that has a value can be a table of frequencies or metadata.
    let mut first_rows = Vec::new();
    for sheet in sheets {
        let cells = read_sheet(&mut workbook, &sheet.name)?;
        if first_rows.is_empty() {
            first_rows = cells.to_rows();
            if context.is_metadata && !first_rows.is_empty() {
                return Ok(Content::Metadata(
                    metadata_table::parse_rows(&first_rows)?,
                    ReadErrorKind::NoMatchingRows,
                ));
            }
            if let Some(documents) = frequency_table::parse_rows(&first_rows)
                .filter(|_| context.columns.text.is_none() && !cells.is_full())
            {
                return documents.map(Content::Documents);
            }
        }
        match add_records(&cells, &mut collector, context) {
            Ok(()) => has_table = true,
            Err(ReadErrorKind::NoTexts) => {}
            Err(error @ (ReadErrorKind::NoTextColumn { .. } | ReadErrorKind::MissingColumn { .. })) => {
                skipped_sheets.push(sheet.name);
                first_error.get_or_insert(error);
            }
            Err(error) => return Err(error),
        }
    }
    if has_table && !skipped_sheets.is_empty() {
        context.omissions.push(Omission::Sheets { sheets: skipped_sheets });
    }
    let records = if has_table {
        Ok(collector.into_content())
    } else {
        Err(first_error.unwrap_or(ReadErrorKind::NoTexts))
    };
    Content::add_metadata(records, || metadata_table::parse_rows(&first_rows))
}

fn add_records(
    sheet: &Sheet,
    collector: &mut RecordCollector,
    context: &mut ReadContext,
) -> Result<(), ReadErrorKind> {
    // `max_by_key` returns the last maximum, so the rows are reversed to get the first.
    let top = sheet.rows.iter().enumerate().take(MAX_PREAMBLE_ROWS).rev();
    let count_filled = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
    let (_, widest_row) =
        top.clone().max_by_key(|(_, row)| count_filled(row)).ok_or(ReadErrorKind::NoTexts)?;
    let (header_index, columns) = top
        .filter_map(|(index, row)| Some((index, Columns::from_header(row, &context.columns)?)))
        .max_by_key(|(_, columns)| columns.count_recognized())
        .ok_or_else(|| create_header_error(widest_row, &context.columns))?;
    if sheet.is_full() {
        return Err(Limit::TextCount.into());
    }
    for row in &sheet.rows[header_index + 1..] {
        // A note beside the table is no record.
        if count_filled(&row[..row.len().min(columns.width)]) > 0
            && !columns.is_repeated_header(row, &context.columns)
        {
            let get_cell =
                |index: usize| row.get(index).map(String::as_str).filter(|cell| !is_missing_value(cell));
            collector.add_record(&columns, |index| get_cell(index).unwrap_or_default().into())?;
        }
    }
    context.author_choices.extend(columns.list_author_choices(&sheet.rows[header_index]));
    Ok(())
}
