//! Gives each text its id, title, author and work, and enforces the limits on their totals.

use crate::diagnostics::{Notice, NoticeKind};
use crate::document::{DeclaredAuthor, Document};
use crate::layout::CorpusPosition;
use crate::limits::{ByteBudget, Limit};
use crate::path::{self, NameAllocator};
use crate::types::{Role, TextLabel};
use std::collections::{BTreeSet, HashSet};

#[derive(Default)]
pub(super) struct Labeler {
    ids: NameAllocator,
    known_authors: HashSet<String>,
    text_count: u64,
    pub text_bytes: ByteBudget,
    /// The id and author of each text whose author was taken from a name.
    inferred_authors: Vec<(String, String)>,
}

impl Labeler {
    /// The label of a `document` in `file`. `file_name_authors` are those that other files get from their names.
    pub fn create_label(
        &mut self,
        file: &str,
        (position, role): (&CorpusPosition, Role),
        (document, document_count): (&Document, usize),
        file_name_authors: &HashSet<String>,
    ) -> TextLabel {
        let stem = path::get_stem(file);
        let (id, title) = match document.number {
            // Results are in order of id, and a frequency table's columns keep theirs.
            Some(number) if document.kind.is_some() => {
                let width = document_count.to_string().len();
                (format!("{file}#{number:0width$}"), format!("{stem} {number}"))
            }
            Some(number) => (format!("{file}#{number}"), format!("{stem} {number}")),
            None => (file.to_owned(), stem.to_owned()),
        };
        let id = self.allocate_id(&id);
        let (author, is_inferred) = match (&document.author, &position.author, &position.fallback_author) {
            _ if role == Role::Questioned => (None, false),
            (DeclaredAuthor::Record(author), ..) => (author.as_ref(), document.kind.is_some()),
            (_, Some(author), _) => (Some(author), position.is_author_inferred),
            (DeclaredAuthor::None, _, fallback) => (fallback.as_ref(), true),
            // `Austen_Emma.xml` joins `Austen_Persuasion.txt`, though its header says “Jane Austen”.
            (DeclaredAuthor::Header(_), _, Some(fallback)) if file_name_authors.contains(fallback) => {
                (Some(fallback), true)
            }
            (DeclaredAuthor::Header(author), ..) => (Some(author), false),
            (DeclaredAuthor::Multiple(_), ..) => (None, false),
        };
        if let Some(author) = author.filter(|_| is_inferred) {
            self.inferred_authors.push((id.clone(), author.clone()));
        }
        TextLabel {
            id,
            title: document.title.clone().unwrap_or(title),
            author: author.cloned(),
            work: document.work.clone().or_else(|| position.work.clone()),
            metadata: document.metadata.clone(),
            kind: document.kind,
            divisions: None,
        }
    }

    pub fn has_texts(&self) -> bool {
        self.text_count > 0
    }

    /// `requested`, with a number after it if another text has that id.
    pub fn allocate_id(&mut self, requested: &str) -> String {
        self.ids.allocate_name(requested, str::to_owned)
    }

    pub fn count_text(&mut self, role: Role, label: &TextLabel, text: &str) -> Result<(), Limit> {
        self.text_count += 1;
        self.known_authors.extend(label.author.clone().filter(|_| role == Role::Known));
        Limit::TextCount.check(self.text_count)?;
        Limit::AuthorCount.check(self.known_authors.len() as u64)?;
        self.text_bytes.add_bytes(text.len() as u64)
    }

    /// Drops the inferred authors of the texts `ids`, for which a table has stated one.
    pub fn confirm_authors(&mut self, ids: &HashSet<&str>) {
        self.inferred_authors.retain(|(id, _)| !ids.contains(id.as_str()));
    }

    pub fn take_inferred_author_notice(&mut self) -> Option<Notice> {
        let (ids, authors): (Vec<String>, BTreeSet<String>) = self.inferred_authors.drain(..).unzip();
        let authors = authors.into_iter().collect();
        (!ids.is_empty()).then(|| NoticeKind::InferredAuthor { authors }.into_notice(ids))
    }
}
