//! What a parser returns for one file.

use crate::diagnostics::ReadErrorKind;
use crate::types::{Division, Metadata, Role, TextKind};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The author that a file itself states for a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DeclaredAuthor {
    #[default]
    None,
    /// In the file's header. The author's directory overrides it.
    Header(String),
    /// The header names several, so the text stays unlabelled.
    Multiple(Vec<String>),
    /// For one record among several in the file. Nothing overrides it.
    Record(Option<String>),
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Document<'a> {
    #[serde(with = "utf8_bytes")]
    pub text: Cow<'a, str>,
    pub author: DeclaredAuthor,
    /// The 1-based number of the text, in a format that can hold several.
    pub number: Option<usize>,
    pub title: Option<String>,
    pub work: Option<String>,
    pub role: Option<Role>,
    pub metadata: Metadata,
    pub kind: Option<TextKind>,
    pub divisions: Vec<Division>,
}

impl Document<'_> {
    pub fn into_owned(self) -> Document<'static> {
        let Document { text, author, number, title, work, role, metadata, kind, divisions } = self;
        Document {
            text: text.into_owned().into(),
            author,
            number,
            title,
            work,
            role,
            metadata,
            kind,
            divisions,
        }
    }
}

/// A table's row that labels another file.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct IndexRow {
    pub file: String,
    /// None for a questioned text.
    pub author: Option<String>,
    pub work: Option<String>,
    pub role: Option<Role>,
}

/// A table whose rows describe other texts. Each row has a cell for each column, empty if it has no value.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct MetadataTable {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Content<'a> {
    Documents(Vec<Document<'a>>),
    /// A table that gives other files their authors, and the whole of it if it has a header.
    Index(Vec<IndexRow>, Option<MetadataTable>),
    /// A table with no texts, and the error to report if it describes no other text either.
    Metadata(MetadataTable, ReadErrorKind),
}

impl<'a> From<Document<'a>> for Content<'a> {
    fn from(document: Document<'a>) -> Self {
        Content::Documents(vec![document])
    }
}

impl<'a> Content<'a> {
    /// The content of a table, given the outcome of looking for texts and authors in it.
    pub fn add_metadata(
        records: Result<Self, ReadErrorKind>,
        parse_metadata: impl FnOnce() -> Result<MetadataTable, ReadErrorKind>,
    ) -> Result<Self, ReadErrorKind> {
        use ReadErrorKind::{FrequencyTable, MissingColumn, NoTextColumn};
        match records {
            Ok(Content::Index(rows, _)) => Ok(Content::Index(rows, parse_metadata().ok())),
            Err(kind @ (NoTextColumn { .. } | MissingColumn { .. } | FrequencyTable)) => {
                parse_metadata().map_or(Err(kind.clone()), |table| Ok(Content::Metadata(table, kind)))
            }
            other => other,
        }
    }

    pub fn from_text(text: impl Into<Cow<'a, str>>) -> Self {
        Content::Documents(vec![Document { text: text.into(), ..Document::default() }])
    }
}

/// Passes a text between WebAssembly modules as bytes. As a JavaScript string it would be transcoded twice.
mod utf8_bytes {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::borrow::Cow;

    pub fn serialize<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(text.as_bytes())
    }

    pub fn deserialize<'de, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Cow<'a, str>, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?.into_vec();
        String::from_utf8(bytes).map(Cow::Owned).map_err(D::Error::custom)
    }
}
