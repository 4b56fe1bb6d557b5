//! A table of features by texts, or of texts by features, such as stylo's `table_with_frequencies.txt`.

use super::columns::{Columns, normalize_heading};
use super::labels::is_listed;
use crate::context::ColumnOptions;
use crate::document::{DeclaredAuthor, Document};
use crate::types::{Role, TextKind};
use crate::{diagnostics::ReadErrorKind, layout, limits::Limit, path};
use std::collections::HashSet;
use std::fmt::Write;

/// A table with fewer features is more likely one of metadata, such as years and page counts.
const MIN_FEATURE_COUNT: usize = 10;
/// Before its numbers, a row may have a row number, an author and a name.
const MAX_LABEL_COUNT: usize = 3;
const MAX_MEAN_NAME_WORDS: usize = 5;
const MAX_PREAMBLE_ROWS: usize = 10;
/// Headings of the column of names.
const FEATURE_HEADINGS: &str =
    "word words feature features token tokens term terms type unit ngram lemma mfw";
const TEXT_HEADINGS: &str = "file files filename path text texts title doc docid document id sample";

/// A row's cells, and its 1-based line in the file.
pub(super) type Row = (usize, Vec<String>);

/// Whether `cell` is a number in any locale, perhaps with an exponent or a percent sign.
pub(super) fn is_number(cell: &str) -> bool {
    let digits = cell.trim().trim_start_matches(['-', '.', ',']);
    digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.chars().all(|letter| letter.is_ascii_digit() || ".,eE+-% \u{a0}\u{202f}".contains(letter))
}

/// Where the header and the numbers are.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub header_index: usize,
    label_count: usize,
    width: usize,
    /// The header is as wide as the first row, or as R writes it, one cell less.
    pub is_header_aligned: bool,
}

/// The shape of `rows`, or of their start, if nearly all their cells beside the names are numbers.
pub(super) fn detect_shape(rows: &[Row]) -> Option<Shape> {
    let count_labels = |(_, cells): &Row| {
        let is_label = |cell: &String| !cell.trim().is_empty() && !is_number(cell);
        cells.iter().take(MAX_LABEL_COUNT + 1).rposition(is_label).map_or(1, |index| index + 1)
    };
    let count_numbers = |cells: &[String]| cells.iter().filter(|cell| is_number(cell)).count();
    let count_filled = |cells: &[String]| cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let is_data = |row: &Row| {
        let values = row.1.get(count_labels(row)..).unwrap_or_default();
        count_labels(row) <= MAX_LABEL_COUNT && count_numbers(values) * 2 > count_filled(values)
    };
    let first_data_index = rows.iter().take(MAX_PREAMBLE_ROWS).position(is_data)?;
    // Texts may be named by numbers, and then the header looks like data.
    let has_header_above = first_data_index > 0 && count_filled(&rows[first_data_index - 1].1) > 1;
    let header_index = first_data_index - usize::from(has_header_above);
    let data = &rows[header_index + 1..];
    let label_count = data.iter().take(3).map(count_labels).min()?;
    let values = || data.iter().map(|(_, cells)| cells.get(label_count..).unwrap_or_default());
    let (number_count, filled_count): (usize, usize) =
        (values().map(count_numbers).sum(), values().map(count_filled).sum());
    let width = data[0].1.len();
    let is_header_aligned = (width - 1..=width).contains(&rows[header_index].1.len());
    (width >= label_count + 2 && number_count * 10 > filled_count * 9).then_some(Shape {
        header_index,
        label_count,
        width,
        is_header_aligned,
    })
}

/// A document for each text. `None` if `rows`, which are not blank, are another kind of table.
pub(super) fn parse_rows(rows: &[Row]) -> Option<Result<Vec<Document<'static>>, ReadErrorKind>> {
    let Shape { header_index, label_count, width, .. } = detect_shape(rows)?;
    let (header, data) = (&rows[header_index].1, &rows[header_index + 1..]);
    // R writes no heading for its row names.
    let padding = (header.len() + 1 == width).then_some("");
    let header: Vec<&str> = padding.into_iter().chain(header.iter().map(String::as_str)).collect();
    let named_width = header.iter().rposition(|cell| !cell.trim().is_empty())? + 1;
    let (corner, column_names) =
        (normalize_heading(header.get(label_count - 1)?), header.get(label_count..named_width)?);
    let has_text_rows =
        is_listed(&corner, TEXT_HEADINGS) || label_count > 1 && !is_listed(&corner, FEATURE_HEADINGS);
    let has_features =
        column_names.len() >= MIN_FEATURE_COUNT || !has_text_rows && data.len() >= MIN_FEATURE_COUNT;
    // A table of texts may have many columns of numbers too.
    let has_prose = |column: usize| {
        let cells = data.iter().filter_map(|(_, cells)| cells.get(column));
        cells.map(|cell| cell.split_whitespace().count()).sum::<usize>() > MAX_MEAN_NAME_WORDS * data.len()
    };
    let text_column =
        Columns::from_header(&header, &ColumnOptions::default()).and_then(|columns| columns.text);
    if text_column.is_some_and(has_prose) || !has_features || column_names.len() < 2 || data.len() < 2 {
        return None;
    }
    let values = match parse_values(data, label_count..named_width) {
        Ok(values) => values,
        Err(kind) => return Some(Err(kind)),
    };
    let get_names = |column: usize| data.iter().map(move |(_, cells)| cells[column].as_str());
    let mut table =
        Table { rows: get_names(label_count - 1).collect(), columns: column_names.to_vec(), values };
    table.remove_total_row();
    table = table.transpose();
    table.remove_total_row();
    // Now the file's columns are the rows.
    let is_transposed = is_listed(&corner, TEXT_HEADINGS)
        || !is_listed(&corner, FEATURE_HEADINGS) && !table.has_texts_as_rows();
    let is_author = |cell: &&str| normalize_heading(cell) == "author";
    let authors = header[..label_count].iter().position(is_author).filter(|_| is_transposed);
    let table = if is_transposed { table.transpose() } else { table };
    // Without its column of names, or with a row of units below its header, a table has other cells in their place.
    let is_name = |name: &&&str| !name.trim().is_empty() && !is_number(name);
    let has_names = table.columns.iter().filter(is_name).count() * 2 > table.columns.len()
        && table.rows.iter().collect::<HashSet<_>>().len() * 2 > table.rows.len();
    (table.columns.len() >= MIN_FEATURE_COUNT).then(|| match has_names {
        true => table.into_documents(authors.map(|column| get_names(column).collect())),
        false => Err(ReadErrorKind::UnnamedFrequencies),
    })
}

/// The numbers in `columns`. A blank cell is 0.
fn parse_values(data: &[Row], columns: std::ops::Range<usize>) -> Result<Vec<Vec<f64>>, ReadErrorKind> {
    let cells = || data.iter().flat_map(|(_, cells)| cells.iter().take(columns.end).skip(columns.start));
    // In a table of counts, `1,234` and `1.234` stand beside `567`, and never start with 0.
    let is_grouped = |cell: &String| {
        let mut groups = cell.trim().split([',', '.']);
        let first = groups.next().unwrap_or_default();
        groups.all(|group| group.len() == 3 && !first.starts_with('0') && (1..=3).contains(&first.len()))
    };
    let has_digit_groups =
        cells().all(is_grouped) && cells().any(|cell| is_number(cell) && !cell.contains([',', '.']));
    let parse_row = |&(line, ref cells): &Row| {
        if cells.len() < columns.end {
            return Err(ReadErrorKind::MissingCells { line });
        }
        if cells[columns.end..].iter().any(|cell| is_number(cell)) {
            return Err(ReadErrorKind::ExtraCells { line });
        }
        let parse_cell = |cell: &String| {
            let is_ignored = |letter: char| {
                letter.is_whitespace() || letter == '%' || has_digit_groups && matches!(letter, ',' | '.')
            };
            let digits = cell.replace(is_ignored, "").replace(',', ".");
            let value = if digits.is_empty() { Some(0.0) } else { digits.parse::<f64>().ok() };
            (value.filter(|value| value.is_finite() && *value >= 0.0))
                .ok_or_else(|| ReadErrorKind::NotAFrequency { line, text: cell.chars().take(40).collect() })
        };
        cells[columns.clone()].iter().map(parse_cell).collect()
    };
    data.iter().map(parse_row).collect()
}

struct Table<'a> {
    rows: Vec<&'a str>,
    columns: Vec<&'a str>,
    /// By row, then by column.
    values: Vec<Vec<f64>>,
}

impl<'a> Table<'a> {
    fn transpose(self) -> Self {
        let get_column = |column: usize| self.values.iter().map(|row| row[column]).collect();
        let values = (0..self.columns.len()).map(get_column).collect();
        Table { rows: self.columns, columns: self.rows, values }
    }

    fn sum_rows(&self) -> Vec<f64> {
        self.values.iter().map(|row| row.iter().sum()).collect()
    }

    fn sum_columns(&self) -> Vec<f64> {
        (0..self.columns.len()).map(|column| self.values.iter().map(|row| row[column]).sum()).collect()
    }

    /// Removes a last row that a spreadsheet's user added, with the sums of the others. `total` is a word too.
    fn remove_total_row(&mut self) {
        let sums = self.sum_rows();
        let (Some(name), [others @ .., last]) = (self.rows.last(), &sums[..]) else { return };
        let is_total = is_listed(&normalize_heading(name), "total totals grandtotal sum summe gesamt toplam");
        if is_total && (others.iter().sum::<f64>() / last - 1.0).abs() < 0.01 {
            self.rows.pop();
            self.values.pop();
        }
    }

    fn has_counts(&self) -> bool {
        self.values.iter().flatten().all(|value| value.fract() == 0.0)
    }

    /// The texts' relative frequencies have similar sums, while the features' follow Zipf's law. The sums of counts
    /// vary with the texts' lengths too, so there the names decide if they can.
    fn has_texts_as_rows(&self) -> bool {
        let compute_title_share = |names: &[&str]| {
            let is_title = |name: &&&str| {
                name.contains(|letter: char| letter == '_' || letter.is_ascii_digit())
                    || name.contains(char::is_uppercase) && name.contains(char::is_lowercase)
            };
            names.iter().filter(is_title).count() as f64 / names.len() as f64
        };
        let compute_spread = |sums: Vec<f64>| {
            let logarithms = sums.iter().filter(|sum| **sum > 0.0).map(|sum| sum.ln());
            let count = logarithms.clone().count() as f64;
            let mean = logarithms.clone().sum::<f64>() / count;
            logarithms.map(|logarithm| (logarithm - mean).powi(2)).sum::<f64>() / count
        };
        let title_difference = compute_title_share(&self.rows) - compute_title_share(&self.columns);
        if self.has_counts() && title_difference.abs() > 0.5 {
            return title_difference > 0.0;
        }
        compute_spread(self.sum_rows()) < compute_spread(self.sum_columns())
    }

    /// Converts each row to percentages. Counts, and rates on another scale, become shares of the row's sum.
    fn convert_to_percentages(&mut self) {
        let (sums, has_counts) = (self.sum_rows(), self.has_counts());
        // The margins allow for rounding.
        let max_sum = sums.iter().copied().fold(0.0, f64::max);
        for (row, sum) in self.values.iter_mut().zip(sums) {
            let total = match max_sum {
                _ if has_counts => sum.max(1.0),
                ..1.05 => 1.0,
                ..105.0 => continue,
                _ => sum.max(f64::MIN_POSITIVE),
            };
            row.iter_mut().for_each(|value| *value = (100.0 * *value / total).min(100.0));
        }
    }

    /// The columns' indices with the most frequent first. A table that is already roughly so keeps its own order,
    /// by which stylo selects features.
    fn order_features(&self) -> Vec<usize> {
        let sums = self.sum_columns();
        let mut order: Vec<usize> = (0..sums.len()).collect();
        order.sort_by(|&first, &second| sums[second].total_cmp(&sums[first]));
        let displacement: u64 =
            order.iter().enumerate().map(|(rank, &index)| rank.abs_diff(index) as u64).sum();
        // A random order displaces a feature by a third of the table on average.
        let is_sorted = displacement * 6 < (sums.len() as u64).pow(2) && order[0] <= sums.len() / 10;
        if is_sorted { (0..sums.len()).collect() } else { order }
    }

    /// The rows are texts. Without `authors`, their names give the authors, as file names would.
    fn into_documents(mut self, authors: Option<Vec<&str>>) -> Result<Vec<Document<'static>>, ReadErrorKind> {
        Limit::TextCount.check(self.rows.len() as u64)?;
        self.convert_to_percentages();
        let features: Vec<(usize, String)> = self
            .order_features()
            .into_iter()
            .map(|index| (index, self.columns[index].replace(['\n', '\r'], " ")))
            .collect();
        let name_bytes: usize = features.iter().map(|(_, name)| name.len() + 3).sum();
        Limit::TextBytes.check(name_bytes as u64 * self.rows.len() as u64)?;
        let infer_author = layout::create_author_inference(&self.rows, true);
        let create_document = |(index, (name, values)): (usize, (&&str, &Vec<f64>))| {
            let mut text = String::new();
            for (column, feature) in &features {
                let _ = writeln!(text, "{feature}\t{}", values[*column]);
            }
            // These are the prefixes that Publius's own tables have.
            let role = [("Questioned_", Role::Questioned), ("Background_", Role::Background)]
                .into_iter()
                .find_map(|(prefix, role)| name.starts_with(prefix).then_some(role));
            let author = match &authors {
                Some(authors) => path::normalize_label(authors[index]),
                None => infer_author(name).filter(|_| role.is_none()),
            };
            Document {
                text: text.into(),
                author: DeclaredAuthor::Record(author),
                number: Some(index + 1),
                title: path::normalize_label(name),
                role,
                kind: Some(TextKind::Frequencies),
                ..Document::default()
            }
        };
        Ok(self.rows.iter().zip(&self.values).enumerate().map(create_document).collect())
    }
}
