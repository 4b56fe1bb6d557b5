//! A warning that accompanies a result.

use serde::{Deserialize, Serialize};

use crate::Parameters;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Notice {
    pub code: String,
    /// In English.
    pub message: String,
    /// The texts or files that it concerns.
    pub ids: Vec<String>,
    /// What `message` is composed from. `reason` names the template; `lines` holds excerpts to show beside it.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string | number | string[]>"))]
    pub parameters: Parameters,
}

/// A crate's catalogue of notices.
pub trait NoticeSource {
    fn to_notice(&self, ids: Vec<String>) -> Notice;
}

impl Notice {
    pub fn new(kind: &impl NoticeSource, ids: Vec<String>) -> Notice {
        kind.to_notice(ids)
    }
}
