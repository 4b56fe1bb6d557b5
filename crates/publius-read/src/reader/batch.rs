//! One set of files that is laid out as a whole: those that the caller listed, or those in a zip.

use crate::archive::Archive;
use crate::diagnostics::{Error, Notice, NoticeKind, ReadErrorKind};
use crate::layout::{self, CorpusPosition, LayoutOptions, index::FileIndex};
use crate::limits::{ByteBudget, Limit};
use crate::manifest::{MANIFEST_NAME, ManifestEntry};
use crate::path;
use crate::types::{ListedFile, Role};
use crate::{document::IndexRow, format::Format};
use std::collections::{HashMap, HashSet, VecDeque};

#[derive(Clone)]
pub(super) struct Entry {
    /// Its index in the caller's list, or in the zip.
    pub index: usize,
    pub path: String,
    pub format: Format,
    /// None for a study's manifest.
    pub position: Option<CorpusPosition>,
    /// From a study's manifest. Such a file is a text as it stands.
    pub saved: Option<ManifestEntry>,
    /// A metadata table beside a study's directories, or one that the caller gave as such.
    pub is_metadata: bool,
}

pub(super) struct Batch {
    pub archive: Option<Archive<Vec<u8>>>,
    /// The zip's name; empty for the caller's files.
    pub name: String,
    /// Goes before each id, to tell this zip's files from others.
    pub id_prefix: String,
    /// Manifests and tables come first, since they label the others.
    pub queue: VecDeque<Entry>,
    pub has_one_file: bool,
    /// The authors in the names of files that have no header to override them.
    pub file_name_authors: HashSet<String>,
    file_index: Option<FileIndex>,
}

impl Batch {
    /// `text_bytes` is the text read so far: files that would take it past a limit are refused unread.
    pub fn new(
        name: String,
        files: Vec<ListedFile>,
        options: &LayoutOptions,
        mut text_bytes: ByteBudget,
        notices: &mut Vec<Notice>,
    ) -> Result<Batch, Error> {
        let is_file = |file: &ListedFile| !file.name.ends_with(['/', '\\']);
        let files: Vec<(usize, String, u64)> = (files.iter().enumerate())
            .filter(|(_, file)| is_file(file))
            .map(|(index, file)| (index, path::normalize_path(&file.name), file.size.unwrap_or(0)))
            .filter(|(_, path, _)| !path::is_system_file(path))
            .collect();
        let paths: Vec<&str> = files.iter().map(|(_, path, _)| path.as_str()).collect();
        let positions = layout::assign_positions(&paths, options, notices);

        let (mut queue, mut outside_files) = (Vec::new(), Vec::new());
        let (mut text_count, mut authors, mut file_name_authors) = (0, HashSet::new(), HashSet::new());
        for ((index, path, size), position) in files.into_iter().zip(positions) {
            let mut format = Format::from_path(&path);
            let is_named_metadata = || path::get_stem(&path).to_ascii_lowercase().contains("metadata");
            let is_table = matches!(format, Format::Table | Format::Spreadsheet);
            let is_metadata = position.is_none() && is_table && is_named_metadata();
            let position = position.or_else(|| is_metadata.then(|| CorpusPosition::from_id(&path)));
            // An unknown extension is seldom a text's, so the file counts only once it has been read as one.
            let is_foreign = format == Format::Unknown && !path::get_extension(&path).is_empty();
            if is_foreign && Limit::TextBytes.check(size).is_err() {
                format = Format::Unsupported(ReadErrorKind::OversizedUnknownFile);
            }
            match &position {
                None if path::split_directory(&path).1 == MANIFEST_NAME => {}
                None => {
                    outside_files.push(path);
                    continue;
                }
                Some(_) if format.is_tabular() || matches!(format, Format::Unsupported(_)) => {}
                Some(position) => {
                    text_count += 1;
                    authors.extend(position.author.clone().filter(|_| position.role == Role::Known));
                    file_name_authors.extend(
                        position
                            .fallback_author
                            .clone()
                            .filter(|_| !matches!(format, Format::Xml | Format::Mail)),
                    );
                }
            }
            let checks = [
                text_bytes.add_bytes(if format.is_textual() && !is_foreign { size } else { 0 }),
                Limit::TextBytes.check(if matches!(format, Format::Zip | Format::Unsupported(_)) {
                    0
                } else {
                    size
                }),
                Limit::TextCount.check(text_count),
                Limit::AuthorCount.check(authors.len() as u64),
            ];
            if let Some(limit) = checks.into_iter().find_map(Result::err) {
                return Err(ReadErrorKind::from(limit).into_error(if name.is_empty() {
                    &path
                } else {
                    &name
                }));
            }
            queue.push(Entry { index, path, format, position, saved: None, is_metadata });
        }
        if !outside_files.is_empty() {
            notices.push(NoticeKind::StrayFiles { files: outside_files.clone() }.into_notice(outside_files));
        }
        queue.sort_by_key(|entry| (entry.position.is_some(), !entry.format.is_tabular()));
        let has_one_file = queue.len() == 1;
        Ok(Batch {
            archive: None,
            name,
            id_prefix: String::new(),
            queue: queue.into(),
            has_one_file,
            file_name_authors,
            file_index: None,
        })
    }

    /// Gives files the labels that a manifest in `directory` has for them.
    pub fn apply_saved_labels(&mut self, directory: &str, texts: Vec<ManifestEntry>) {
        let mut labels: HashMap<String, ManifestEntry> = texts
            .into_iter()
            .map(|saved| (path::fold_path(&format!("{directory}{}", saved.file)), saved))
            .collect();
        for entry in &mut self.queue {
            entry.saved = labels.remove(&path::fold_path(&entry.path)).or(entry.saved.take());
        }
    }

    /// Gives files the labels that a table has for them, and returns the paths that match no file.
    pub fn apply_index_labels(&mut self, table: &Entry, rows: Vec<IndexRow>) -> Vec<String> {
        // Indexed from the back, so that indices stay valid as the queue is consumed.
        let files = || FileIndex::new(self.queue.iter().rev().map(|entry| entry.path.as_str()));
        let listed = rows.iter().map(|row| row.file.as_str());
        let found = self
            .file_index
            .get_or_insert_with(files)
            .resolve_paths(path::split_directory(&table.path).0, listed);
        let (mut missing, mut claimed) = (Vec::new(), HashSet::new());
        for (row, file) in rows.into_iter().zip(found) {
            let entry = file.and_then(|file| self.queue.iter_mut().nth_back(file));
            let Some(position) = entry.and_then(|entry| entry.position.as_mut()) else {
                missing.push(row.file);
                continue;
            };
            let is_disputed = !claimed.insert(file) && position.author != row.author;
            if position.role == Role::Known {
                position.role =
                    row.role.unwrap_or(if row.author.is_some() { Role::Known } else { Role::Questioned });
            }
            position.is_author_inferred = false;
            // A file that two rows give to two authors waits for a label.
            (position.author, position.fallback_author, position.work) =
                (row.author.filter(|_| !is_disputed), None, row.work);
        }
        missing
    }
}
