use serde::Serialize;

use super::Notice;
use crate::input::{Label, Metadata, Role};
pub use crate::tokenizer::Boilerplate;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    pub texts: Vec<InspectedText>,
    /// The texts that the settings cut into samples or parts, or filtered out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub replaced: Vec<InspectedText>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct InspectedText {
    pub id: String,
    pub role: Role,
    pub author: Option<String>,
    pub title: String,
    #[serde(skip_serializing_if = "Metadata::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, string>"))]
    pub metadata: Metadata,
    /// For a sample or a part, the id of the text that it was cut from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_id: Option<String>,
    pub words: usize,
    /// An ISO 639-1 code, or `und` where the language was not recognised.
    pub language: String,
    /// The start of the counted text.
    pub preview: String,
    pub left_out: Vec<LeftOut>,
    /// The units counted, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tokens: Option<Vec<String>>,
}

/// A range of a text that is excluded as not its author's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct LeftOut {
    pub kind: Boilerplate,
    pub start: usize,
    pub end: usize,
}

/// A sample or a part. Results give offsets into its own `text`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Part {
    pub label: Label,
    pub text: String,
}
