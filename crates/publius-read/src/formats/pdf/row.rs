//! Groups items by baseline, and joins the items of a row.

use super::PdfItem;

/// Baselines this close are one row, which includes superscripts and subscripts.
const BASELINE_TOLERANCE_EM: f64 = 0.5;
/// A wider gap between items is a space.
const MIN_SPACE_EM: f64 = 0.12;
/// Items that overlap by more than this are overprinted, not kerned.
const MIN_OVERLAP_EM: f64 = 0.15;
/// Bounds the search for an overprinted copy, and so the work per item.
const MAX_OVERPRINT_BYTES: usize = 600;
/// TeX's default fonts draw an accent as a separate glyph: the spacing form, and its combining form.
const ACCENTS: [(char, char); 9] = [
    ('`', '\u{300}'),
    ('´', '\u{301}'),
    ('ˆ', '\u{302}'),
    ('˜', '\u{303}'),
    ('˘', '\u{306}'),
    ('¨', '\u{308}'),
    ('˚', '\u{30a}'),
    ('ˇ', '\u{30c}'),
    ('¸', '\u{327}'),
];

/// The items on one baseline, sorted by `x`. Never empty.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub items: Vec<&'a PdfItem>,
    /// The baseline and the font size of the widest item.
    pub y: f64,
    pub size: f64,
}

/// Returns 0 for no values.
pub(super) fn compute_quantile(values: impl Iterator<Item = f64>, fraction: f64) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get((values.len() as f64 * fraction) as usize).copied().unwrap_or_default()
}

/// Moves each drop cap from its own baseline to the first line beside it.
pub(super) fn raise_drop_caps(items: &mut [PdfItem]) {
    const MAX_DROP_CAPS_PER_PAGE: usize = 30;
    let body_size = compute_quantile(items.iter().map(|item| item.size), 0.4);
    let is_drop_cap = |item: &PdfItem| item.size > 1.8 * body_size && item.text.chars().count() <= 2;
    let indices: Vec<usize> = (0..items.len()).filter(|&index| is_drop_cap(&items[index])).collect();
    for &index in indices.iter().take(MAX_DROP_CAPS_PER_PAGE) {
        let cap = &items[index];
        let is_beside = |item: &&PdfItem| {
            !is_drop_cap(item)
                && (item.x - cap.right()).abs() < 1.5 * body_size
                && (-0.5 * body_size..0.8 * cap.size).contains(&(item.y - cap.y))
        };
        if let Some(first_line) = items.iter().filter(is_beside).max_by(|a, b| a.y.total_cmp(&b.y)) {
            items[index] = PdfItem {
                width: first_line.x - cap.x,
                y: first_line.y,
                size: first_line.size,
                ..cap.clone()
            };
        }
    }
}

/// Returns the rows from top to bottom.
pub(super) fn group_rows(mut items: Vec<&PdfItem>) -> Vec<Row<'_>> {
    items.sort_by(|a, b| b.y.total_cmp(&a.y));
    let mut rows: Vec<Row> = Vec::new();
    let mut max_width = 0.0;
    for item in items {
        match rows.last_mut() {
            Some(row)
                if row.y - item.y
                    <= BASELINE_TOLERANCE_EM * row.size.max(item.size).min(1.5 * row.size.min(item.size)) =>
            {
                row.items.push(item);
                if item.width > max_width {
                    (row.y, row.size, max_width) = (item.y, item.size, item.width);
                }
            }
            _ => {
                rows.push(Row { items: vec![item], y: item.y, size: item.size });
                max_width = item.width;
            }
        }
    }
    rows.iter_mut().for_each(|row| row.items.sort_by(|a, b| a.x.total_cmp(&b.x)));
    rows
}

impl Row<'_> {
    /// Returns the text in visual order, without overprinted copies and footnote markers.
    pub fn join_items(&self) -> String {
        let mut text = String::new();
        let mut right = f64::NEG_INFINITY;
        for item in &self.items {
            let mut addition = item.text.trim();
            let gap = item.x - right;
            if gap > MIN_SPACE_EM * item.size && !text.is_empty() && !text.ends_with(' ') {
                text.push(' ');
            } else if -gap > MIN_OVERLAP_EM * item.size {
                addition = strip_overprinted_prefix(&text, item, -gap);
                addition = compose_accent(&mut text, addition);
            }
            if !self.is_footnote_marker(item) {
                text.push_str(addition);
            }
            right = right.max(item.right());
        }
        text.truncate(text.trim_end().len());
        text
    }

    fn is_footnote_marker(&self, item: &PdfItem) -> bool {
        item.size < 0.85 * self.size
            && item.y - self.y > 0.2 * self.size
            && item.text.chars().all(char::is_numeric)
    }
}

/// Returns the part of `item` that does not repeat the end of `text`, which it overlaps by `overlap` points.
/// Producers simulate bold or a shadow by drawing a line, a word or each glyph twice.
fn strip_overprinted_prefix<'a>(text: &str, item: &'a PdfItem, overlap: f64) -> &'a str {
    let addition = item.text.trim();
    let tail = &text[text.floor_char_boundary(text.len().saturating_sub(MAX_OVERPRINT_BYTES))..];
    if overlap > item.width - MIN_OVERLAP_EM * item.size && tail.contains(addition) {
        return "";
    }
    let expected_length = addition.len() as f64 * overlap / item.width;
    let get_error = |length: usize| (length as f64 - expected_length).abs();
    let length = (1..=addition.len().min(tail.len()))
        .filter(|&length| addition.get(..length).is_some_and(|prefix| tail.ends_with(prefix)))
        .min_by(|&a, &b| get_error(a).total_cmp(&get_error(b)));
    &addition[length.unwrap_or(0)..]
}

/// If `text` ends in a spacing accent, attaches it to the first letter of `addition`. Returns the rest.
fn compose_accent<'a>(text: &mut String, addition: &'a str) -> &'a str {
    let combining = ACCENTS.iter().find(|(spacing, _)| text.ends_with(*spacing));
    let (Some(&(_, combining)), Some(letter)) = (combining, addition.chars().next()) else { return addition };
    text.pop();
    text.extend([if letter == 'ı' { 'i' } else { letter }, combining]);
    &addition[letter.len_utf8()..]
}
