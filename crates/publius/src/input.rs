//! The labels that a caller gives each text of a study.

pub use publius_common::{Division, DivisionKind, Metadata, Role, TextKind};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Label {
    /// Unique in the study; for a file, its path in the corpus.
    pub id: String,
    pub role: Role,
    pub title: String,
    /// A known text without an author is inspected and explored, but is no candidate's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Texts with the same role, author and work are held out together and get one result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<String>,
    /// Values by column, such as `genre` or `date`, for the settings `groupBy` and `filter`.
    #[serde(default, skip_serializing_if = "Metadata::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub metadata: Metadata,
    /// `None` for running text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<TextKind>,
    /// For a sample or a part, the id of the text that it was cut from. The study sets it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source_id: Option<String>,
}

impl Label {
    /// A text of known authorship, with the id `author/title`.
    pub fn known(author: &str, title: &str) -> Label {
        Label {
            id: format!("{author}/{title}"),
            role: Role::Known,
            author: Some(author.into()),
            ..Label::questioned(title)
        }
    }

    /// A text to attribute, with its title as its id.
    pub fn questioned(title: &str) -> Label {
        Label {
            id: title.into(),
            role: Role::Questioned,
            title: title.into(),
            author: None,
            work: None,
            metadata: Metadata::default(),
            kind: None,
            source_id: None,
        }
    }

    /// The value in a column of the metadata. Without such a column, `author`, `work` and `title` are the label's own.
    pub fn get_column(&self, column: &str) -> Option<&str> {
        let mut fields = self.iter_fields().filter(|(name, _)| Metadata::is_same_name(name, column));
        self.metadata.get(column).or_else(|| fields.next().map(|(_, value)| value))
    }

    /// The names for which [`Label::get_column`] has a value.
    pub fn iter_columns(&self) -> impl Iterator<Item = &str> {
        self.metadata.iter().chain(self.iter_fields()).map(|(column, _)| column)
    }

    fn iter_fields(&self) -> impl Iterator<Item = (&str, &str)> {
        let fields =
            [("author", self.author.as_ref()), ("work", self.work.as_ref()), ("title", Some(&self.title))];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?.as_str())))
    }
}
