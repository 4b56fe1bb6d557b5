//! Joins a metadata table to the texts that its rows name.

use crate::diagnostics::{Notice, NoticeKind};
use crate::document::MetadataTable;
use crate::formats::records::is_placeholder_author;
use crate::layout::index::FileIndex;
use crate::path;
use crate::types::{Metadata, Role, TextLabel};
use std::collections::HashMap;

/// A text's role and label, and what a table has done to the label.
pub(super) struct LabeledText {
    pub role: Role,
    pub label: TextLabel,
    pub is_changed: bool,
    pub has_stated_author: bool,
}

impl LabeledText {
    pub fn new(role: Role, label: TextLabel) -> Self {
        LabeledText { role, label, is_changed: false, has_stated_author: false }
    }
}

/// Finds texts by their paths, with or without the extension, or by their titles or works.
struct TextIndex {
    by_path: FileIndex,
    by_bare_path: FileIndex,
    by_title: HashMap<String, Vec<usize>>,
    by_work: HashMap<String, Vec<usize>>,
}

fn remove_extension(file: &str) -> &str {
    &file[..path::split_directory(file).0.len() + path::get_stem(file).len()]
}

impl TextIndex {
    fn new(texts: &[LabeledText]) -> Self {
        let ids = || texts.iter().map(|text| text.label.id.as_str());
        let group_by = |get_name: fn(&TextLabel) -> Option<&String>| {
            let mut groups = HashMap::<String, Vec<usize>>::new();
            for (index, text) in texts.iter().enumerate() {
                if let Some(name) = get_name(&text.label) {
                    groups.entry(path::fold_path(name)).or_default().push(index);
                }
            }
            groups
        };
        TextIndex {
            by_path: FileIndex::new(ids()),
            by_bare_path: FileIndex::new(ids().map(remove_extension)),
            by_title: group_by(|label| Some(&label.title)),
            by_work: group_by(|label| label.work.as_ref()),
        }
    }

    /// For each of `names`, the indices of its texts. No text has two names: the first keeps it.
    fn match_names(&self, names: &[&str], text_count: usize) -> Vec<Vec<usize>> {
        let by_path = self.by_path.resolve_paths("", names.iter().copied());
        let by_bare_path = self.by_bare_path.resolve_paths("", names.iter().copied().map(remove_extension));
        let mut is_taken = vec![false; text_count];
        let match_name = |(row, name): (usize, &&str)| {
            let find_title =
                |name| self.by_title.get(&path::fold_path(name)).filter(|texts| texts.len() == 1);
            let mut texts = match by_path[row].or(by_bare_path[row]) {
                Some(text) => vec![text],
                None => (find_title(name).or_else(|| find_title(remove_extension(name))))
                    .or_else(|| self.by_work.get(&path::fold_path(name)))
                    .map_or_else(
                        Vec::new,
                        |texts| if is_taken[texts[0]] { Vec::new() } else { texts.clone() },
                    ),
            };
            texts.retain(|&text| !std::mem::replace(&mut is_taken[text], true));
            texts
        };
        names.iter().enumerate().map(match_name).collect()
    }
}

/// Applies `table`, which is in the file `name`, by the column that names the most texts. Returns the notices on the
/// rows and the texts that have no counterpart, or `None` if under `min_share` of the fewer of them have one.
pub(super) fn apply_table(
    name: &str,
    table: &MetadataTable,
    texts: &mut [LabeledText],
    min_share: f64,
) -> Option<Vec<Notice>> {
    let index = TextIndex::new(texts);
    let list_cells = |column: usize| table.rows.iter().map(|row| row[column].as_str()).collect::<Vec<_>>();
    let count_matches = |matches: &[Vec<usize>]| matches.iter().map(Vec::len).sum::<usize>();
    // Of equal columns the first is taken, unless it only numbers the rows.
    let is_numbering =
        |column: usize| (1..).zip(list_cells(column)).all(|(number, cell)| cell.parse() == Ok(number));
    let (key_column, matches) = (0..table.columns.len())
        .rev()
        .map(|column| (column, index.match_names(&list_cells(column), texts.len())))
        .max_by_key(|(column, matches)| (count_matches(matches), !is_numbering(*column)))?;
    if (count_matches(&matches) as f64) < (min_share * table.rows.len().min(texts.len()) as f64).max(1.0) {
        return None;
    }
    let (mut unmatched_rows, mut has_row) = (Vec::new(), vec![false; texts.len()]);
    for (row, matched) in table.rows.iter().zip(matches) {
        if matched.is_empty() {
            unmatched_rows.extend(row[key_column..].iter().chain(row).find(|cell| !cell.is_empty()).cloned());
        }
        for text in matched {
            let cells = table.columns.iter().zip(row).enumerate().filter(|(column, _)| *column != key_column);
            cells.for_each(|(_, (column, value))| apply_cell(&mut texts[text], column, value));
            has_row[text] = true;
        }
    }
    let unmatched_ids: Vec<String> = texts
        .iter()
        .zip(has_row)
        .filter(|(_, has_row)| !has_row)
        .map(|(text, _)| text.label.id.clone())
        .collect();
    let mut notices = Vec::new();
    if !unmatched_rows.is_empty() {
        let kind = NoticeKind::UnmatchedRows { name: name.into(), rows: unmatched_rows };
        notices.push(kind.into_notice(vec![name.into()]));
    }
    if !unmatched_ids.is_empty() {
        let kind = NoticeKind::MissingRows { name: name.into(), files: unmatched_ids.clone() };
        notices.push(kind.into_notice(unmatched_ids));
    }
    Some(notices)
}

/// The columns `author` and `work` set the label's own fields.
fn apply_cell(
    LabeledText { role, label, is_changed, has_stated_author }: &mut LabeledText,
    column: &str,
    value: &str,
) {
    if column.is_empty() || value.is_empty() {
        return;
    }
    if Metadata::is_same_name(column, "work") {
        label.work = Some(value.into());
    } else if Metadata::is_same_name(column, "author") && *role != Role::Questioned {
        *has_stated_author = true;
        label.author = Some(value.to_owned()).filter(|name| !is_placeholder_author(name));
    } else {
        label.metadata.insert(column, value);
    }
    *is_changed = true;
}
