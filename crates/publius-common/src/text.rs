//! A text's role, kind and divisions.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Known,
    Questioned,
    /// By an author who is not a candidate.
    Background,
}

/// What a text holds, if it is not running text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TextKind {
    /// One column of a frequency table. Each line is a feature, a tab and its percentage of the text, with the
    /// features that are most frequent in the corpus first.
    Frequencies,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DivisionKind {
    Act,
    Scene,
    Chapter,
    /// Any other part, such as a book, a prologue or the text under a heading.
    Section,
    /// One speech. Its title is the speaker's name.
    Speaker,
}

/// A part of a text that its markup delimits. Divisions nest by their offsets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Division {
    pub kind: DivisionKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// This and `end` are offsets into the text, in UTF-16 code units.
    pub start: usize,
    pub end: usize,
}
