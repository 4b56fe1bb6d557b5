//! A work's date and genre, from a TEI header or `<standOff>`.

use crate::formats::labels::is_listed;
use crate::formats::xml::Attributes;
use crate::{path, types::Metadata};

const MAX_VALUE_BYTES: usize = 200;

/// A column, and the rank of this source for it. The lowest rank wins, and then the first in the file.
type Source = (&'static str, u8);

#[derive(Default)]
pub(super) struct MetadataCollector {
    /// For each open element, the source that a `<date>` or `<term>` inside it would be.
    contexts: Vec<Option<Source>>,
    /// The element whose text is a value: its depth, its source and its text so far.
    open_value: Option<(usize, Source, String)>,
    values: Vec<(Source, String)>,
}

impl MetadataCollector {
    pub fn open_element(&mut self, name: &str, attributes: &Attributes) {
        let get_attribute = |key| attributes.get(key).unwrap_or_default().to_lowercase();
        let (kind, inherited) = (get_attribute("type"), self.contexts.last().copied().flatten());
        let is_genre = kind.contains("genre") || get_attribute("scheme").contains("genre");
        // The other dates of a header are those of the digital file, or of a modern edition.
        let event_rank = ["written sent", "premiere", "print firstedition originalsource"]
            .iter()
            .position(|kinds| is_listed(&kind, kinds))
            .map(|rank| ("date", rank as u8 + 1));
        let context = match name {
            "creation" => Some(("date", 0)),
            "bibl" | "biblStruct" | "correspAction" => event_rank,
            "keywords" if is_genre => Some(("genre", 1)),
            _ => inherited,
        };
        let source = match name {
            "origDate" => Some(("date", 0)),
            "event" => event_rank,
            "date" => event_rank.or(inherited.filter(|(column, _)| *column == "date")),
            "genre" => Some(("genre", 0)),
            "term" | "classCode" if is_genre => Some(("genre", 0)),
            "term" => inherited.filter(|(column, _)| *column == "genre"),
            _ => None,
        };
        self.contexts.push(context);
        let Some(source) = source.filter(|_| self.open_value.is_none()) else { return };
        match ["when", "notBefore", "from", "notAfter"].into_iter().find_map(|key| attributes.get(key)) {
            Some(date) => self.add_value(source, &date),
            None if name == "event" => {}
            None => self.open_value = Some((self.contexts.len(), source, String::new())),
        }
    }

    pub fn push_text(&mut self, text: &str) {
        if let Some((.., value)) =
            self.open_value.as_mut().filter(|(.., value)| value.len() < MAX_VALUE_BYTES)
        {
            *value += text;
        }
    }

    pub fn close_element(&mut self) {
        if let Some((_, source, value)) = self.open_value.take_if(|(depth, ..)| *depth == self.contexts.len())
        {
            self.add_value(source, &value);
        }
        self.contexts.pop();
    }

    fn add_value(&mut self, source: Source, value: &str) {
        if !self.values.iter().any(|(other, _)| *other == source) {
            let value = path::normalize_label(&value[..value.floor_char_boundary(MAX_VALUE_BYTES)]);
            self.values.extend(value.map(|value| (source, value)));
        }
    }

    pub fn take_metadata(&mut self) -> Metadata {
        let values = std::mem::take(&mut self.values);
        let find_best = |column| {
            let sources = values.iter().filter(|((other, _), _)| *other == column);
            sources.min_by_key(|((_, rank), _)| *rank).map(|(_, value)| (column, value.as_str()))
        };
        ["date", "genre"].into_iter().filter_map(find_best).collect()
    }
}
