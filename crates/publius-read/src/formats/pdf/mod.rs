//! Reconstructs a PDF's text from the positioned items that the caller extracts with pdf.js.
//!
//! Distances are in points, or in em (multiples of the font size) where a name ends in `_EM`.

mod bidi;
mod columns;
mod margins;
mod row;

use crate::context::ReadContext;
use crate::diagnostics::{Omission, ReadErrorKind};
use crate::text::is_readable;
use row::Row;
use serde::Deserialize;

/// A run of glyphs on one baseline. The x axis follows the writing direction, and the y axis points up.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PdfItem {
    /// In visual order, from left to right, also for right-to-left scripts.
    pub text: String,
    /// The left edge.
    pub x: f64,
    /// The baseline.
    pub y: f64,
    pub width: f64,
    /// The font size.
    pub size: f64,
}

impl PdfItem {
    fn right(&self) -> f64 {
        self.x + self.width
    }
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PdfOutcome {
    Pages(Vec<Vec<PdfItem>>),
    Locked,
    Damaged,
}

/// Baselines that are more than this many times the leading apart belong to different paragraphs.
const PARAGRAPH_GAP_RATIO: f64 = 1.3;

pub(crate) fn read(outcome: PdfOutcome, context: &mut ReadContext) -> Result<String, ReadErrorKind> {
    let mut page_items = match outcome {
        PdfOutcome::Pages(pages) => pages,
        PdfOutcome::Locked => return Err(ReadErrorKind::Locked),
        PdfOutcome::Damaged => return Err(ReadErrorKind::Damaged),
    };
    for items in &mut page_items {
        items.retain(|item| {
            [item.x, item.y, item.width, item.size].iter().all(|value| value.is_finite())
                && !item.text.trim().is_empty()
        });
        row::raise_drop_caps(items);
    }
    let mut pages: Vec<Vec<Row>> =
        page_items.iter().map(|items| row::group_rows(items.iter().collect())).collect();
    let leading = estimate_leading(&pages);
    margins::remove_running_heads(&mut pages, leading);
    pages.iter_mut().for_each(margins::remove_line_numbers);

    let blank_page_count = pages.iter().filter(|rows| rows.is_empty()).count();
    if blank_page_count == pages.len() {
        return Err(ReadErrorKind::ScannedPdf);
    }
    if blank_page_count * 4 > pages.len() {
        context.omissions.push(Omission::BlankPages { blank_page_count, page_count: pages.len() });
    }

    let is_rtl = |rows: &[Row]| {
        bidi::get_rtl_share(rows.iter().flat_map(|row| &row.items).map(|item| &*item.text)) > 0.5
    };
    let rtl_flags: Vec<bool> = pages.iter().map(|rows| is_rtl(rows)).collect();
    let pages: Vec<Vec<Row>> = pages
        .into_iter()
        .zip(&rtl_flags)
        .map(|(rows, &is_rtl)| columns::sort_into_reading_order(rows, is_rtl))
        .collect();
    let text = join_rows(&pages, &rtl_flags);
    let private_use_count =
        text.chars().filter(|character| ('\u{e000}'..='\u{f8ff}').contains(character)).count();
    if is_readable(&text) && private_use_count * 10 <= text.len() {
        Ok(text)
    } else {
        Err(ReadErrorKind::PdfFonts)
    }
}

/// A page or column break gives a single line feed, so that the tokenizer can rejoin a hyphenated word.
fn join_rows(pages: &[Vec<Row>], rtl_flags: &[bool]) -> String {
    let leading = estimate_leading(pages);
    let mut text = String::new();
    for (rows, &is_rtl) in pages.iter().zip(rtl_flags) {
        let mut previous_y = f64::NEG_INFINITY;
        for row in rows {
            if !text.is_empty() {
                text.push_str(if previous_y - row.y > PARAGRAPH_GAP_RATIO * leading { "\n\n" } else { "\n" });
            }
            text.push_str(&bidi::to_logical_order(row.join_items(), is_rtl));
            previous_y = row.y;
        }
    }
    text
}

/// The distance between baselines within a paragraph: the lower quartile, as many paragraphs have one line.
fn estimate_leading(pages: &[Vec<Row>]) -> f64 {
    const MAX_LEADING_EM: f64 = 2.5;
    let distances = pages
        .iter()
        .flat_map(|rows| rows.array_windows())
        .filter(|[upper, lower]| upper.y - lower.y > 0.8 * lower.size)
        .map(|[upper, lower]| (upper.y - lower.y).min(MAX_LEADING_EM * lower.size));
    row::compute_quantile(distances, 0.25)
}
