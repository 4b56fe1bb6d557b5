//! The steps that a [`crate::Reader`] returns.

use crate::types::{ParserModule, Role, TextLabel};
use crate::{diagnostics::Notice, parser::ParseRequest};
use serde::Serialize;

/// A text, as UTF-8.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum TextBody {
    /// A range of the bytes last supplied, which needed no conversion.
    Range { start: usize, end: usize },
    Bytes(
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        Vec<u8>,
    ),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ReadStep {
    /// Answer with `supply_bytes` or `report_load_error`. `file` is an index in the list.
    Load {
        file: usize,
    },
    /// Answer with `supply_pdf`.
    Pdf {
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        bytes: Vec<u8>,
    },
    /// Pass `request` to a [`crate::Parser`], and answer with `supply_parsed`.
    Parse {
        module: ParserModule,
        #[cfg_attr(feature = "typescript", tsify(type = "object"))]
        request: ParseRequest,
    },
    Text {
        role: Role,
        label: TextLabel,
        body: TextBody,
    },
    /// `settings`, `xml_skip` and `explore` are those of a saved study; the first and the last are JSON.
    Done {
        notices: Vec<Notice>,
        /// The labels, without divisions, that a metadata table changed: of the texts above, and of earlier ones.
        relabeled: Vec<TextLabel>,
        #[serde(rename = "relabeledEarlier")]
        relabeled_earlier: Vec<TextLabel>,
        settings: Option<String>,
        #[serde(rename = "xmlSkip")]
        xml_skip: Option<Vec<String>>,
        explore: Option<String>,
    },
}
