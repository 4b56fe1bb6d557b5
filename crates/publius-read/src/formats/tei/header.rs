//! The people in a TEI header: the authors, a letter's senders and a play's characters.

use super::metadata::MetadataCollector;
use crate::formats::labels::{is_anonymous, is_listed};
use crate::formats::text_builder::{Separator, TextBuilder};
use crate::formats::xml::Attributes;
use crate::path;
use std::collections::{HashMap, HashSet};

/// Whether an element with this name and number of ancestors is a header, or describes the text as one does.
pub(super) fn is_header(name: &str, depth: usize) -> bool {
    matches!(name, "teiHeader" | "standOff")
        || depth == 1 && is_listed(&name.to_ascii_lowercase(), "header metadata meta")
}

/// What an open element of the header is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Other,
    /// An `<author>` inside it wrote this text, and not one of its sources.
    TitleStatement,
    /// `<correspAction type="sent">`.
    Sending,
    /// The element that `Header::entry` describes.
    Entry,
    /// A descendant of that element, outside any name element.
    InEntry,
    InName,
    /// Part of an entry that is not a name, such as a date or an identifier.
    Ignored,
}

enum EntryKind {
    Author,
    Sender,
    Character { id: String },
}

/// An element that names people.
struct Entry {
    kind: EntryKind,
    identity: Identity,
    /// All of its text, but for ignored elements.
    text: TextBuilder,
    /// The text of each name element that stands for another person.
    names: Vec<TextBuilder>,
    first_name_identity: Identity,
    has_variant_names: bool,
}

/// The attributes that tell two forms of one name from the names of two people.
#[derive(Clone, Default)]
struct Identity {
    reference: Option<String>,
    language: Option<String>,
    name_type: Option<String>,
}

impl Identity {
    fn new(attributes: &Attributes) -> Self {
        let reference = attributes.get("ref").or_else(|| attributes.get("key"));
        Identity { reference, language: attributes.get("lang"), name_type: attributes.get("type") }
    }

    fn is_variant_of(&self, other: &Identity) -> bool {
        match (&self.reference, &other.reference) {
            (Some(reference), Some(other_reference)) => reference == other_reference,
            _ => self.language != other.language || self.name_type != other.name_type,
        }
    }
}

#[derive(Default)]
pub(super) struct Header {
    pub metadata: MetadataCollector,
    states: Vec<State>,
    entry: Option<Entry>,
    authors: Vec<String>,
    first_author_identity: Option<Identity>,
    senders: Vec<String>,
    names_by_id: HashMap<String, String>,
}

impl Header {
    pub fn open_element(&mut self, name: &str, attributes: &Attributes) {
        self.metadata.open_element(name, attributes);
        let state = match (self.states.last(), name) {
            (None, "standOff") => State::Ignored,
            (None, "teiHeader") => State::Other,
            (None, _) => State::TitleStatement,
            (Some(State::Ignored), _) => State::Ignored,
            (Some(&parent @ (State::Entry | State::InEntry | State::InName)), _) => self
                .entry
                .as_mut()
                .map_or(State::Ignored, |entry| entry.open_element(name, attributes, parent)),
            (Some(State::TitleStatement), _) if name.eq_ignore_ascii_case("author") => {
                let role = attributes.get("role").unwrap_or_default().to_lowercase();
                let is_author = !is_listed(&role, "editor edt translator trl illustrator ill");
                if is_author { self.open_entry(EntryKind::Author, attributes) } else { State::Ignored }
            }
            (Some(State::TitleStatement), _) => State::TitleStatement,
            (Some(State::Sending), "persName" | "orgName" | "name") => {
                self.open_entry(EntryKind::Sender, attributes)
            }
            // A source's `<titleStmt>` lies deeper than `teiHeader/fileDesc`.
            (_, "titleStmt") if self.states.len() <= 2 => State::TitleStatement,
            (_, "correspAction") if attributes.get("type").is_some_and(|value| value == "sent") => {
                State::Sending
            }
            (_, "person" | "personGrp") => match attributes.get("id") {
                Some(id) => self.open_entry(EntryKind::Character { id }, attributes),
                None => State::Ignored,
            },
            _ => State::Other,
        };
        self.states.push(state);
    }

    fn open_entry(&mut self, kind: EntryKind, attributes: &Attributes) -> State {
        self.entry = Some(Entry {
            kind,
            identity: Identity::new(attributes),
            text: TextBuilder::default(),
            names: Vec::new(),
            first_name_identity: Identity::default(),
            has_variant_names: false,
        });
        State::Entry
    }

    pub fn push_text(&mut self, text: &str) {
        self.metadata.push_text(text);
        let (Some(entry), Some(&state)) = (&mut self.entry, self.states.last()) else { return };
        if state != State::Ignored {
            entry.text.push_text(text);
        }
        if let Some(name) = entry.names.last_mut().filter(|_| state == State::InName) {
            name.push_text(text);
        }
    }

    pub fn close_element(&mut self) {
        self.metadata.close_element();
        let is_entry = self.states.pop() == Some(State::Entry);
        let Some(entry) = self.entry.take_if(|_| is_entry) else { return };
        let is_character = matches!(entry.kind, EntryKind::Character { .. });
        let has_several_names = entry.names.len() > 1 || entry.has_variant_names;
        let builders = if is_character || has_several_names { entry.names } else { vec![entry.text] };
        let mut names =
            builders.into_iter().filter_map(|name| path::normalize_label(&name.into_text())).peekable();
        match entry.kind {
            EntryKind::Character { id } => self.names_by_id.extend(names.next().map(|name| (id, name))),
            EntryKind::Sender => self.senders.extend(names),
            EntryKind::Author if names.peek().is_none() => {}
            EntryKind::Author => {
                // A language on only one of two `<author>` elements may be that of a foreign co-author.
                let is_variant = self.first_author_identity.as_ref().is_some_and(|first| {
                    let identity = &entry.identity;
                    let is_comparable = first.reference.is_some() && identity.reference.is_some()
                        || first.language.is_some() && identity.language.is_some();
                    is_comparable && identity.is_variant_of(first)
                });
                self.authors.extend(names.filter(|_| !is_variant));
                self.first_author_identity.get_or_insert(entry.identity);
            }
        }
    }

    /// The distinct authors, or else the senders. The list is empty for an anonymous text, and `None` if the header
    /// has neither element.
    pub fn take_authors(&mut self) -> Option<Vec<String>> {
        self.first_author_identity = None;
        let lists = [std::mem::take(&mut self.authors), std::mem::take(&mut self.senders)];
        if lists.iter().all(Vec::is_empty) {
            return None;
        }
        let named_list = lists.into_iter().find(|names| names.iter().any(|name| !is_anonymous(name)));
        let (mut names, mut seen) = (named_list.unwrap_or_default(), HashSet::new());
        names.retain(|name| seen.insert(name.clone()));
        Some(names)
    }

    /// The names for a `who` attribute. An id that the header does not describe stands for itself.
    pub fn resolve_speakers(&self, pointers: &str) -> String {
        const MAX_SPEAKER_COUNT: usize = 8;
        const MAX_NAME_BYTES: usize = 320;
        let ids =
            pointers.split_ascii_whitespace().take(MAX_SPEAKER_COUNT).map(|id| id.trim_start_matches('#'));
        let names = ids.map(|id| self.names_by_id.get(id).map_or(id, String::as_str));
        names.map(|name| &name[..name.floor_char_boundary(MAX_NAME_BYTES)]).collect::<Vec<_>>().join(" & ")
    }
}

impl Entry {
    fn open_element(&mut self, name: &str, attributes: &Attributes, parent: State) -> State {
        if is_listed(name, "idno note date birth death floruit affiliation email ptr") {
            return State::Ignored;
        }
        let identity = Identity::new(attributes);
        let is_name_part = identity.name_type.as_ref().is_some_and(|name_type| {
            is_listed(name_type, "forename surname first last middle given family firstname lastname")
        });
        let starts_name =
            parent != State::InName && is_listed(name, "persName orgName name") && !is_name_part;
        if starts_name && self.names.is_empty() {
            self.first_name_identity = identity;
        } else if starts_name && identity.is_variant_of(&self.first_name_identity) {
            self.has_variant_names = true;
            return State::Ignored;
        }
        if starts_name {
            self.names.push(TextBuilder::default());
        }
        for builder in self.names.last_mut().into_iter().chain([&mut self.text]) {
            builder.push_separator(Separator::Space);
        }
        if starts_name || parent == State::InName { State::InName } else { State::InEntry }
    }
}
