//! The options, files and labels of the public interface.

pub use publius_common::{Division, DivisionKind, Metadata, Role, TextKind};
use serde::{Deserialize, Serialize};

/// The role that a directory's name or a table's cell stands for.
pub(crate) fn parse_role(name: &str) -> Option<Role> {
    const NAMES: [(&str, Role); 5] = [
        ("known", Role::Known),
        ("primary_set", Role::Known),
        ("questioned", Role::Questioned),
        ("secondary_set", Role::Questioned),
        ("background", Role::Background),
    ];
    NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, role)| role)
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct ReadOptions {
    /// Where the files were dropped, or which argument of the command they are. A study keeps its own roles.
    pub role: Option<Role>,
    /// The author of all the known texts. Their directories are then works.
    pub author: Option<String>,
    /// The names start inside the corpus's directory, so a lone directory among them is an author or a work.
    pub relative: bool,
    /// The XML elements to leave out, instead of the default ones.
    pub xml_skip: Option<Vec<String>>,
    /// A WHATWG encoding label, for files and for names in a zip that are not valid UTF-8.
    pub encoding: Option<String>,
    /// The table column or JSON key that holds the authors.
    pub author_column: Option<String>,
    /// The table column or JSON key that holds the texts.
    pub text_column: Option<String>,
    /// The files are metadata tables, and it is an error if one can't be used.
    pub is_metadata: bool,
    /// Texts that were read earlier, which a metadata table among the files may describe too.
    pub earlier_texts: Option<Vec<EarlierText>>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EarlierText {
    pub role: Role,
    pub label: TextLabel,
}

/// A file that the caller can load.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListedFile {
    /// A path, with `/` between its parts.
    pub name: String,
    /// In bytes. Where it is given, too much text is refused before any is loaded.
    #[serde(default)]
    pub size: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TextLabel {
    /// For a file, its path in the corpus.
    pub id: String,
    pub title: String,
    /// A known text without one waits for a label.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub work: Option<String>,
    /// Values by column, from a metadata table or the file's header.
    #[serde(default, skip_serializing_if = "Metadata::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub metadata: Metadata,
    /// `None` for running text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<TextKind>,
    /// Valid only for the text as it was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub divisions: Option<Vec<Division>>,
}

/// The WebAssembly module that has a file's parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ParserModule {
    /// Legacy encodings, and every format but plain text, zip, PDF and spreadsheets.
    Formats,
    Sheets,
}
