//! Reading order by recursive XY-cut: finds a gutter that consecutive rows share, and reads each side in turn.

use super::PdfItem;
use super::row::{Row, compute_quantile, group_rows};
use std::ops::Range;

const MIN_GUTTER_EM: f64 = 0.8;
/// Gaps in justified text can align by chance, so a gutter narrower than this requires more rows.
const WIDE_GUTTER_EM: f64 = 1.5;
/// Narrower blocks are speakers' names, numbers or table cells, and are read with their row.
const MIN_COLUMN_WIDTH_EM: f64 = 8.0;
/// These two bound the work per page.
const MAX_GUTTER_CANDIDATES: usize = 6;
const MAX_DEPTH: usize = 12;

/// A gutter at `x` that separates two columns within `rows`.
struct Cut {
    rows: Range<usize>,
    x: f64,
    /// The number of lines in the shorter column.
    line_count: usize,
}

pub(super) fn sort_into_reading_order(rows: Vec<Row>, is_rtl: bool) -> Vec<Row> {
    let mut ordered = Vec::with_capacity(rows.len());
    append_in_reading_order(&rows, is_rtl, 0, &mut ordered);
    ordered
}

fn append_in_reading_order<'a>(rows: &[Row<'a>], is_rtl: bool, depth: usize, ordered: &mut Vec<Row<'a>>) {
    let Some(cut) = (depth < MAX_DEPTH).then(|| find_best_cut(rows, is_rtl)).flatten() else {
        return ordered.extend_from_slice(rows);
    };
    let [first, second] = split_columns(&rows[cut.rows.clone()], cut.x, is_rtl);
    for block in [&rows[..cut.rows.start], &first, &second, &rows[cut.rows.end..]] {
        append_in_reading_order(block, is_rtl, depth + 1, ordered);
    }
}

/// Returns the columns in reading order. Rows are regrouped, since the columns' baselines need not align.
fn split_columns<'a>(rows: &[Row<'a>], x: f64, is_rtl: bool) -> [Vec<Row<'a>>; 2] {
    let (first, second) = rows.iter().flat_map(|row| &row.items).partition(|item| (item.x < x) != is_rtl);
    [first, second].map(group_rows)
}

fn find_best_cut(rows: &[Row], is_rtl: bool) -> Option<Cut> {
    let size = compute_quantile(rows.iter().map(|row| row.size), 0.5);
    let mut best_cut: Option<Cut> = None;
    for x in list_gutter_candidates(rows, size, is_rtl) {
        let half_width = 0.4 * MIN_GUTTER_EM * size;
        let crosses =
            |row: &Row| row.items.iter().any(|item| item.x < x + half_width && item.right() > x - half_width);
        let mut start = 0;
        for run in rows.split(crosses) {
            let line_count = count_column_lines(run, x, size, is_rtl);
            if line_count > best_cut.as_ref().map_or(0, |cut| cut.line_count) {
                best_cut = Some(Cut { rows: start..start + run.len(), x, line_count });
            }
            start += run.len() + 1;
        }
    }
    best_cut
}

/// Returns positions just outside the most frequent line starts that could belong to a second column.
fn list_gutter_candidates(rows: &[Row], size: f64, is_rtl: bool) -> Vec<f64> {
    // Mirrored for right-to-left pages, so that lines always start at their lower coordinate.
    let get_extent = |item: &PdfItem| if is_rtl { (-item.right(), -item.x) } else { (item.x, item.right()) };
    let mut starts = Vec::new();
    for row in rows {
        let mut extents: Vec<(f64, f64)> = row.items.iter().map(|item| get_extent(item)).collect();
        extents.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut previous_end = f64::NEG_INFINITY;
        for (start, end) in extents {
            starts.extend((start - previous_end >= MIN_GUTTER_EM * size).then_some(start));
            previous_end = previous_end.max(end);
        }
    }
    starts.sort_by(f64::total_cmp);
    let min_start = starts.first().map_or(0.0, |first| first + MIN_COLUMN_WIDTH_EM * size);
    starts.retain(|&start| start > min_start);
    let mut clusters: Vec<&[f64]> = starts.chunk_by(|a, b| b - a < 0.1 * size).collect();
    clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster.len()));
    let direction = if is_rtl { -1.0 } else { 1.0 };
    let to_gutter = |cluster: &&[f64]| direction * (cluster[0] - 0.5 * MIN_GUTTER_EM * size);
    clusters.iter().take(MAX_GUTTER_CANDIDATES).map(to_gutter).collect()
}

/// Returns the shorter column's line count if `x` divides `rows` into two columns of prose, and otherwise 0.
fn count_column_lines(rows: &[Row], x: f64, size: f64, is_rtl: bool) -> usize {
    if rows.len() < 2 {
        return 0;
    }
    let [first, second] = split_columns(rows, x, is_rtl);
    let ([first_top, .., first_bottom], [second_top, ..]) = (&first[..], &second[..]) else { return 0 };
    let is_wide = |column: &[Row]| {
        let widths = column.iter().map(|row| row.items.iter().map(|item| item.width).sum());
        compute_quantile(widths, 0.75) >= MIN_COLUMN_WIDTH_EM * size
    };
    // An address block or an indented half-line of verse has no line of the other side beside it.
    let is_beside_first = |row: &&Row| first_bottom.y - size < row.y && row.y < first_top.y + size;
    let parallel_count = second.iter().filter(is_beside_first).count().min(first.len());
    let items = || rows.iter().flat_map(|row| &row.items);
    let gutter_start = items().filter(|item| item.x < x).map(|item| item.right()).fold(f64::MIN, f64::max);
    let gutter_end = items().map(|item| item.x).filter(|&start| start >= x).fold(f64::MAX, f64::min);
    let min_line_count = match gutter_end - gutter_start >= WIDE_GUTTER_EM * size {
        // The last page's second column may be short, but it starts at the top.
        true if (first_top.y - second_top.y).abs() < size => 1,
        true => 3,
        false => 4,
    };
    // In dialogue that alternates between two indents, each side has gaps where the other has lines.
    let is_continuous = |column: &[Row]| {
        let distances = column.array_windows().map(|[upper, lower]| upper.y - lower.y);
        compute_quantile(distances, 0.25) < 2.8 * size
    };
    let is_prose = [&first, &second].iter().all(|column| is_wide(column) && is_continuous(column));
    if is_prose && parallel_count >= min_line_count { parallel_count } else { 0 }
}
