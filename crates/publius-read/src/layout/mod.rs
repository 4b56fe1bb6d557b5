//! From the paths of a set of files to each one's role, author and work.

mod directories;
pub mod index;
mod names;

pub(crate) use names::{create_author_inference, infer_directory_author, is_corpus_metadata};

use crate::{diagnostics::Notice, types::Role, types::parse_role};
use crate::{manifest::MANIFEST_NAME, path};
use std::collections::{BTreeMap, HashMap};

/// What is known of a set of files before their paths are looked at.
#[derive(Clone, Debug, Default)]
pub(crate) struct LayoutOptions {
    pub role: Option<Role>,
    pub author: Option<String>,
    pub is_author_inferred: bool,
    pub work: Option<String>,
    /// The paths start inside the corpus's directory.
    pub relative: bool,
}

/// A file's role, author and work.
#[derive(Clone, Debug)]
pub(crate) struct CorpusPosition {
    pub id: String,
    pub role: Role,
    /// The role is more than the default.
    pub is_role_explicit: bool,
    pub author: Option<String>,
    /// `author` is a directory's name, outside the directories named for roles.
    pub is_author_inferred: bool,
    /// An author from a name that may mean something else. The file's own header overrules it.
    pub fallback_author: Option<String>,
    pub work: Option<String>,
}

impl CorpusPosition {
    /// The position of a file whose path says nothing.
    pub fn from_id(id: &str) -> Self {
        CorpusPosition {
            id: id.into(),
            role: Role::Known,
            is_role_explicit: false,
            author: None,
            is_author_inferred: false,
            fallback_author: None,
            work: None,
        }
    }

    /// The options for the files inside a zip that has this position.
    pub fn to_inner_options(&self) -> LayoutOptions {
        LayoutOptions {
            role: self.is_role_explicit.then_some(self.role),
            author: self.author.clone(),
            is_author_inferred: self.is_author_inferred,
            work: self.work.clone(),
            relative: false,
        }
    }
}

/// A position for each path, or none for a file that is no part of the corpus.
pub(crate) fn assign_positions(
    paths: &[&str],
    options: &LayoutOptions,
    notices: &mut Vec<Notice>,
) -> Vec<Option<CorpusPosition>> {
    let studies = find_study_roots(paths);
    // The files below each role's directory, by that directory's path; the rest, under "".
    let mut groups: BTreeMap<&str, (Option<Role>, Vec<usize>)> = BTreeMap::new();
    let common = find_common_directory(paths);
    for (index, &path) in paths.iter().enumerate() {
        let role_directory = list_ancestors(path).find_map(|(root, name)| {
            let role = parse_role(name).filter(|_| studies.contains_key(root) || common.starts_with(root))?;
            Some((&path[..root.len() + name.len() + 1], Some(role)))
        });
        let is_outside_corpus = || {
            list_ancestors(path)
                .map(|(root, _)| root)
                .chain([path::split_directory(path).0])
                .any(|root| studies.contains_key(root))
        };
        if let Some((directory, role)) =
            role_directory.or_else(|| (!is_outside_corpus()).then_some(("", None)))
        {
            groups.entry(directory).or_insert((role, Vec::new())).1.push(index);
        }
    }

    // One directory that the user gave for a role has that role, whatever it is called.
    let is_given = groups.len() == 1 && options.role.is_some() && !studies.values().any(|&is_saved| is_saved);
    let has_roles = groups.keys().any(|directory| !directory.is_empty());
    let mut positions = vec![None; paths.len()];
    for (directory, (role, members)) in groups {
        let start = if role.is_none() && has_roles { common.len() } else { directory.len() };
        let relative_paths: Vec<&str> = members.iter().map(|&index| &paths[index][start..]).collect();
        let arranged = match role.filter(|&role| !is_given || Some(role) == options.role) {
            Some(role) => directories::label_paths(
                &relative_paths,
                &LayoutOptions { role: Some(role), relative: true, ..LayoutOptions::default() },
            ),
            None => directories::assign_positions(
                &relative_paths,
                &LayoutOptions { relative: options.relative || has_roles, ..options.clone() },
                notices,
            ),
        };
        for (index, position) in members.into_iter().zip(arranged) {
            positions[index] = position.map(|position| match role {
                Some(_) => CorpusPosition {
                    id: paths[index][get_id_offset(common, directory)..].to_owned(),
                    is_author_inferred: false,
                    ..position
                },
                None => position,
            });
        }
    }
    positions
}

/// How much of a path an id leaves out: the directories around every file, short of the role's own.
fn get_id_offset(common: &str, role_directory: &str) -> usize {
    common.len().min(path::split_directory(role_directory.trim_end_matches('/')).0.len())
}

/// Each directory above a file, from the top: its parent's path and its own name.
fn list_ancestors(path: &str) -> impl Iterator<Item = (&str, &str)> {
    path.match_indices('/').map(|(slash, _)| path::split_directory(&path[..slash]))
}

/// The directories that hold a study, and whether each has a manifest.
fn find_study_roots<'a>(paths: &[&'a str]) -> HashMap<&'a str, bool> {
    let mut roots = HashMap::new();
    for path in paths {
        if let (root, MANIFEST_NAME) = path::split_directory(path) {
            roots.insert(root, true);
        } else if let Some((root, _)) =
            list_ancestors(path).find(|(_, name)| parse_role(name) == Some(Role::Known))
        {
            roots.entry(root).or_insert(false);
        }
    }
    roots
}

/// The deepest directory that holds every file, with its last `/`.
fn find_common_directory<'a>(paths: &[&'a str]) -> &'a str {
    let mut common = paths.first().map_or("", |first| path::split_directory(first).0);
    for path in paths {
        while !path.starts_with(common) {
            common = path::split_directory(&common[..common.len() - 1]).0;
        }
    }
    common
}
