//! A text's row in a metadata table.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Values by column, in the order of insertion. Column names are case-insensitive. It serializes as a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metadata(Vec<(String, String)>);

impl Metadata {
    /// Compares two column names or values, ignoring case and surrounding whitespace.
    pub fn is_same_name(first: &str, second: &str) -> bool {
        let fold_case = |name| str::trim(name).chars().flat_map(char::to_lowercase);
        fold_case(first).eq(fold_case(second))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, column: &str) -> Option<&str> {
        self.iter().find(|(name, _)| Self::is_same_name(name, column)).map(|(_, value)| value)
    }

    /// Sets a column's value. A blank `value` is a missing one, and changes nothing.
    pub fn insert(&mut self, column: &str, value: &str) {
        if value.trim().is_empty() {
            return;
        }
        match self.0.iter_mut().find(|(name, _)| Self::is_same_name(name, column)) {
            Some((_, previous)) => value.clone_into(previous),
            None => self.0.push((column.to_owned(), value.to_owned())),
        }
    }

    /// Each column with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.0.iter().map(|(column, value)| (column.as_str(), value.as_str()))
    }
}

impl<'a> Extend<(&'a str, &'a str)> for Metadata {
    fn extend<Entries: IntoIterator<Item = (&'a str, &'a str)>>(&mut self, entries: Entries) {
        entries.into_iter().for_each(|(column, value)| self.insert(column, value));
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Metadata {
    fn from_iter<Entries: IntoIterator<Item = (&'a str, &'a str)>>(entries: Entries) -> Self {
        let mut metadata = Metadata::default();
        metadata.extend(entries);
        metadata
    }
}

impl Serialize for Metadata {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Metadata {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct MetadataVisitor;

        impl<'de> Visitor<'de> for MetadataVisitor {
            type Value = Metadata;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an object of strings")
            }

            /// JavaScript passes a missing field as `undefined`.
            fn visit_none<E>(self) -> Result<Metadata, E> {
                Ok(Metadata::default())
            }

            fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Metadata, D::Error> {
                deserializer.deserialize_map(self)
            }

            fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Metadata, Map::Error> {
                let mut metadata = Metadata::default();
                while let Some((column, value)) = map.next_entry::<String, String>()? {
                    metadata.insert(&column, &value);
                }
                Ok(metadata)
            }
        }

        deserializer.deserialize_option(MetadataVisitor)
    }
}
