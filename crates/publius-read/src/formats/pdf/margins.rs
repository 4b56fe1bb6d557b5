//! Removes running heads and footers, page numbers and line numbers.

use super::PARAGRAPH_GAP_RATIO;
use super::row::{Row, compute_quantile};
use crate::path::is_one_of;
use std::collections::HashMap;

/// A head or footer has at most this many rows.
const MAX_MARGIN_ROWS: usize = 3;
/// Words that may accompany a page number.
const PAGE_WORDS: &str = "p page pg of seite von sur de página pagina di van sayfa";

/// A page's first or last row.
struct Edge {
    page_index: usize,
    row_index: usize,
    y: f64,
    size: f64,
    /// Set off from the adjacent row by a gap or a smaller font, which a refrain or a line of prose is not.
    is_detached: bool,
    text: String,
}

/// What an edge shares with its counterparts on other pages.
#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Text(&'a str),
    /// The difference between a number in the row and the page index, and the row's other words. A detached row
    /// that starts or ends with the number also has a key without words, since heads change with the chapter.
    PageNumber {
        offset: i64,
        words: Option<String>,
    },
}

pub(super) fn remove_running_heads(pages: &mut [Vec<Row>], leading: f64) {
    let body_size = compute_quantile(pages.iter().flatten().map(|row| row.size), 0.5);
    for _ in 0..MAX_MARGIN_ROWS {
        let edges: Vec<Edge> =
            (0..pages.len()).flat_map(|index| list_edges(&pages[index], index, leading)).collect();
        let is_running_head = find_running_heads(&edges, pages.len(), body_size);
        for (edge, _) in edges.iter().zip(is_running_head).rev().filter(|&(_, is_head)| is_head) {
            pages[edge.page_index].remove(edge.row_index);
        }
    }
}

fn list_edges(rows: &[Row], page_index: usize, leading: f64) -> Vec<Edge> {
    let create_edge = |row_index: usize, neighbor: Option<&Row>| {
        let row = &rows[row_index];
        let is_detached = neighbor.is_none_or(|neighbor| {
            (row.y - neighbor.y).abs() > PARAGRAPH_GAP_RATIO * leading || row.size < 0.9 * neighbor.size
        });
        Edge { page_index, row_index, y: row.y, size: row.size, is_detached, text: row.join_items() }
    };
    match rows.len() {
        0 => Vec::new(),
        1 => vec![create_edge(0, None)],
        count => vec![create_edge(0, rows.get(1)), create_edge(count - 1, rows.get(count - 2))],
    }
}

fn find_running_heads(edges: &[Edge], page_count: usize, body_size: f64) -> Vec<bool> {
    let mut indices_by_key: HashMap<Key, Vec<usize>> = HashMap::new();
    for (index, edge) in edges.iter().enumerate() {
        list_keys(edge, body_size)
            .into_iter()
            .for_each(|key| indices_by_key.entry(key).or_default().push(index));
    }
    let mut is_head: Vec<bool> = edges.iter().map(is_own_page_number).collect();
    // A single page has no counterparts. If it is numbered, a detached first row in small print is its head.
    if let (1, [top, _], [is_top_head, true]) = (page_count, edges, &mut is_head[..]) {
        *is_top_head |= top.is_detached && top.size < 0.9 * body_size;
    }
    // Left and right pages may have different heads, so a short document has each only twice.
    let min_count = if page_count <= 5 { 2 } else { 3 };
    for indices in indices_by_key.values().filter(|indices| indices.len() >= min_count) {
        for (position, &index) in indices.iter().enumerate() {
            // Scanned pages shift by several points. A line of dialogue can recur too, but not on nearby pages.
            let is_counterpart = |&other_index: &usize| {
                let (edge, other) = (&edges[index], &edges[other_index]);
                (1..=2).contains(&edge.page_index.abs_diff(other.page_index))
                    && (edge.y - other.y).abs() <= 1.2 * edge.size
            };
            is_head[index] |= indices[position.saturating_sub(4)..].iter().take(9).any(is_counterpart);
        }
    }
    // Where most pages have a head, any other detached row is one too, such as a short chapter's title.
    let mut head_ys: Vec<f64> =
        edges.iter().zip(&is_head).filter(|&(_, &is_head)| is_head).map(|(edge, _)| edge.y).collect();
    head_ys.sort_by(f64::total_cmp);
    for (edge, is_head) in edges.iter().zip(&mut is_head) {
        let count_below = |y: f64| head_ys.partition_point(|&head_y| head_y < y);
        let head_count =
            count_below(edge.y + 0.3 * edge.size).saturating_sub(count_below(edge.y - 0.3 * edge.size));
        *is_head |= edge.is_detached
            && edge.size <= 1.05 * body_size
            && head_count >= 4
            && 2 * head_count > page_count;
    }
    is_head
}

fn split_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn list_keys(edge: &Edge, body_size: f64) -> Vec<Key<'_>> {
    const MAX_NUMBERS_PER_ROW: usize = 8;
    // A salutation or a line of dialogue may recur at the same position too.
    let is_prose = edge.size >= 0.95 * body_size && edge.text.ends_with([',', ';', '!', '”']);
    let mut keys = Vec::from_iter((edge.is_detached && !is_prose).then_some(Key::Text(&edge.text)));
    let words: Vec<&str> = split_words(&edge.text).collect();
    let other_words: String = words.iter().copied().filter(|word| parse_number(word).is_none()).collect();
    let numbers = words.iter().enumerate().filter_map(|(index, word)| Some((index, parse_number(word)?)));
    for (index, number) in numbers.take(MAX_NUMBERS_PER_ROW) {
        let offset = i64::from(number) - edge.page_index as i64;
        keys.push(Key::PageNumber { offset, words: Some(other_words.clone()) });
        if edge.is_detached
            && edge.size <= 1.05 * body_size
            && (index == 0 || index + 1 == words.len())
            && words.len() <= 12
        {
            keys.push(Key::PageNumber { offset, words: None });
        }
    }
    keys
}

/// `7`, `- 7 -` or `Page 7 of 9` on the seventh page, which needs no counterpart.
fn is_own_page_number(edge: &Edge) -> bool {
    let mut words = split_words(&edge.text).filter(|word| !is_one_of(word, PAGE_WORDS));
    edge.is_detached
        && words.next().is_some_and(|word| word.parse() == Ok(edge.page_index + 1))
        && words.next().is_none_or(|total| total.parse::<u16>().is_ok())
        && words.next().is_none()
}

/// Parses ASCII, Arabic-Indic, Persian, Devanagari or full-width digits, or a lower-case Roman numeral.
fn parse_number(word: &str) -> Option<u32> {
    const ZEROS: [char; 5] = ['0', '٠', '۰', '०', '０'];
    let parse_digit = |character: char| {
        ZEROS
            .iter()
            .find_map(|&zero| u32::from(character).checked_sub(zero.into()).filter(|&digit| digit < 10))
    };
    let decimal = word
        .chars()
        .try_fold(0u32, |number, character| number.checked_mul(10)?.checked_add(parse_digit(character)?));
    decimal.or_else(|| {
        const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
        let units = word.trim_start_matches('x');
        let number = 10 * (word.len() - units.len()) + UNITS.iter().position(|&numeral| numeral == units)?;
        u32::try_from(number).ok()
    })
}

/// Removes a column of numbers, in either margin, that increase by 1, 5 or 10.
pub(super) fn remove_line_numbers(rows: &mut Vec<Row>) {
    const MIN_NUMBER_COUNT: usize = 3;
    for is_left_margin in [true, false] {
        let parse_line_number = |row: &Row| {
            let (item, gap) = match row.items[..] {
                [only] => (only, f64::INFINITY),
                [first, second, ..] if is_left_margin => (first, second.x - first.right()),
                [.., previous, last] => (last, last.x - previous.right()),
                [] => return None,
            };
            let number = item.text.trim().parse::<u16>().ok().filter(|_| gap > 0.8 * row.size)?;
            Some((number, item.x))
        };
        let numbers: Vec<_> = rows
            .iter()
            .enumerate()
            .filter_map(|(index, row)| Some((index, parse_line_number(row)?)))
            .collect();
        let is_next = |&(_, (number, x)): &(usize, (u16, f64)),
                       &(index, (next, next_x)): &(usize, (u16, f64))| {
            matches!(next.wrapping_sub(number), 1 | 5 | 10) && (next_x - x).abs() < 1.5 * rows[index].size
        };
        let sequences = numbers.chunk_by(is_next).filter(|sequence| sequence.len() >= MIN_NUMBER_COUNT);
        for index in sequences.flatten().map(|&(index, _)| index).collect::<Vec<_>>() {
            let items = &mut rows[index].items;
            items.remove(if is_left_margin { 0 } else { items.len() - 1 });
        }
        rows.retain(|row| !row.items.is_empty());
    }
}
