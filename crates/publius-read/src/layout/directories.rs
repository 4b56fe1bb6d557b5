//! The files of one role: a directory for each author, and one below it for each work.

use super::{CorpusPosition, LayoutOptions, names};
use crate::diagnostics::{Notice, NoticeKind};
use crate::format::Format;
use crate::path;
use crate::types::Role;
use std::collections::HashSet;

/// As [`label_paths`], for files that may lie in a lone top directory.
pub(super) fn assign_positions(
    paths: &[&str],
    options: &LayoutOptions,
    notices: &mut Vec<Notice>,
) -> Vec<Option<CorpusPosition>> {
    let mut paths = paths.to_vec();
    let mut is_inside = options.relative;
    let mut parent_name = "";
    while let Some(sole) = SoleDirectory::find(&paths) {
        let has_only_table = sole.files.is_empty() && paths.iter().any(|path| names::is_stylo_table(path));
        if sole.name != parent_name && !has_only_table && !sole.is_corpus_root(options, is_inside) {
            return sole.label_paths(&paths, options, notices);
        }
        for path in &mut paths {
            *path = path.strip_prefix(sole.name).and_then(|rest| rest.strip_prefix('/')).unwrap_or(path);
        }
        (is_inside, parent_name) = (true, sole.name);
    }
    label_paths(&paths, &LayoutOptions { relative: is_inside, ..options.clone() })
}

/// Labels files whose paths start inside the corpus's directory.
pub(super) fn label_paths(paths: &[&str], options: &LayoutOptions) -> Vec<Option<CorpusPosition>> {
    let role = options.role.unwrap_or(Role::Known);
    let has_texts = paths.iter().any(|path| !names::is_corpus_metadata(path) || names::is_stylo_table(path));
    let infer_file_author = names::create_author_inference(paths, options.relative);
    let position = |path: &str| {
        // The directories of a mail store name neither author nor work.
        let parent = if path::is_in_mail_store(path) { "" } else { path::split_directory(path).0 };
        let mut directories = parent.split('/').map(path::normalize_label);
        let (author, fallback_author) = match role {
            Role::Questioned => (None, None),
            _ => (options.author.clone().or_else(|| directories.next().flatten()), infer_file_author(path)),
        };
        CorpusPosition {
            id: path.to_owned(),
            role,
            is_role_explicit: options.role.is_some(),
            is_author_inferred: options.author.is_none() || options.is_author_inferred,
            author,
            fallback_author,
            work: options.work.clone().or(directories.next().flatten()),
        }
    };
    // The reader leaves out a frequency table if there turn out to be other texts.
    let may_be_corpus = |path: &str| {
        let is_auxiliary =
            |other: &&str| names::is_corpus_metadata(other) || Format::from_path(other).is_tabular();
        names::is_stylo_table(path) && paths.iter().all(is_auxiliary)
    };
    let is_outside_corpus = |path: &str| {
        has_texts && !path.contains('/') && names::is_corpus_metadata(path) && !may_be_corpus(path)
    };
    paths.iter().map(|path| (!is_outside_corpus(path)).then(|| position(path))).collect()
}

/// A directory that holds all the texts. It is either the corpus's root, or one author's or one work's.
struct SoleDirectory<'a> {
    name: &'a str,
    files: Vec<&'a str>,
    directories: HashSet<&'a str>,
}

impl<'a> SoleDirectory<'a> {
    fn find(paths: &[&'a str]) -> Option<Self> {
        let is_auxiliary = |path: &str| {
            names::is_corpus_metadata(path)
                || Format::from_path(path).is_tabular()
                || matches!(Format::from_path(path), Format::Unsupported(_))
        };
        let name = paths.iter().find_map(|path| path.split_once('/'))?.0;
        let mut sole = SoleDirectory { name, files: Vec::new(), directories: HashSet::new() };
        for path in paths {
            match path.split_once('/') {
                Some((top, rest)) if top == name => match rest.split_once('/') {
                    Some((directory, _)) => drop(sole.directories.insert(directory)),
                    None if is_auxiliary(rest) => {}
                    None => sole.files.push(rest),
                },
                None if is_auxiliary(path) => {}
                _ => return None,
            }
        }
        Some(sole)
    }

    fn is_corpus_root(&self, options: &LayoutOptions, is_inside: bool) -> bool {
        if names::is_root_name(self.name) {
            return true;
        }
        match (options.role.unwrap_or(Role::Known), &options.author) {
            // The directory that was given is the questioned directory itself.
            (Role::Questioned, _) => !is_inside,
            (_, Some(author)) => path::normalize_label(self.name).as_ref() == Some(author),
            (Role::Background, None) if !is_inside => true,
            _ if self.directories.is_empty() => {
                names::is_collection_name(self.name) || names::has_author_prefixes(&self.files, is_inside)
            }
            _ => !is_inside && (self.directories.len() > 1 || self.files.is_empty()),
        }
    }

    fn label_paths(
        &self,
        paths: &[&str],
        options: &LayoutOptions,
        notices: &mut Vec<Notice>,
    ) -> Vec<Option<CorpusPosition>> {
        let mut positions = label_paths(paths, options);
        if options.author.is_some() || options.role == Some(Role::Questioned) {
            return positions;
        }
        if self.directories.is_empty() {
            for position in positions.iter_mut().flatten().filter(|position| position.author.is_some()) {
                position.fallback_author = position.author.take();
            }
        } else if self.directories.len() > 1 && self.files.is_empty() {
            notices.push(NoticeKind::OneAuthor { name: self.name.to_owned() }.into_notice(Vec::new()));
        }
        positions
    }
}
