//! Finds, among the files given, those that a table lists.

use crate::path;
use std::collections::HashMap;

/// Files, by their indices.
pub(crate) struct FileIndex {
    by_path: HashMap<String, usize>,
    /// None where several files have the same suffix.
    by_suffix: HashMap<String, Option<usize>>,
}

impl FileIndex {
    pub fn new<'a>(files: impl Iterator<Item = &'a str>) -> FileIndex {
        let mut file_index = FileIndex { by_path: HashMap::new(), by_suffix: HashMap::new() };
        for (index, file) in files.map(path::fold_path).enumerate() {
            let bare = Some(path::get_stem(&file)).filter(|&stem| stem != path::split_directory(&file).1);
            for suffix in list_suffixes(&file).chain(bare) {
                file_index
                    .by_suffix
                    .entry(suffix.to_owned())
                    .and_modify(|only| *only = None)
                    .or_insert(Some(index));
            }
            file_index.by_path.insert(file, index);
        }
        file_index
    }

    /// The file that each listed path means. `directory` is the table's.
    pub fn resolve_paths<'a>(
        &self,
        directory: &str,
        listed: impl Iterator<Item = &'a str>,
    ) -> Vec<Option<usize>> {
        let matches: Vec<Option<(usize, usize)>> =
            listed.map(|listed| self.find_match(directory, listed)).collect();
        // A missing `B/1.txt` must not take `A/1.txt` from the row that names it.
        let mut best = HashMap::new();
        for &(file, length) in matches.iter().flatten() {
            best.entry(file).and_modify(|best| *best = length.max(*best)).or_insert(length);
        }
        matches
            .into_iter()
            .map(|found| found.filter(|(file, length)| *length == best[file]).map(|found| found.0))
            .collect()
    }

    /// A file, and how much of its path matches. A table's paths are often those of another computer,
    /// so the longest suffix decides.
    fn find_match(&self, directory: &str, listed: &str) -> Option<(usize, usize)> {
        if let Some(&file) =
            self.by_path.get(&path::fold_path(&path::normalize_path(&format!("{directory}{listed}"))))
        {
            return Some((file, usize::MAX));
        }
        let listed = path::fold_path(&path::normalize_path(listed));
        let (only, length) =
            list_suffixes(&listed).find_map(|suffix| Some((*self.by_suffix.get(suffix)?, suffix.len())))?;
        Some((only?, length))
    }
}

/// The longest first.
fn list_suffixes(path: &str) -> impl Iterator<Item = &str> {
    [path].into_iter().chain(path.match_indices('/').map(|(slash, _)| &path[slash + 1..]))
}
