//! The limits on one call to the reader.

use publius_common::limits::{
    MAX_AUTHOR_COUNT, MAX_DIVISION_COUNT, MAX_TEXT_BYTES, MAX_TEXT_COUNT, MAX_XML_DEPTH,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limit {
    TextBytes,
    TextCount,
    AuthorCount,
    DivisionCount,
    XmlDepth,
}

impl Limit {
    pub(crate) fn get_maximum(self) -> u64 {
        (match self {
            Self::TextBytes => MAX_TEXT_BYTES,
            Self::TextCount => MAX_TEXT_COUNT,
            Self::AuthorCount => MAX_AUTHOR_COUNT,
            Self::DivisionCount => MAX_DIVISION_COUNT,
            Self::XmlDepth => MAX_XML_DEPTH,
        }) as u64
    }

    /// Fails with `self` if `count` exceeds the maximum. `?` converts that to a `ReadErrorKind`.
    pub(crate) fn check(self, count: u64) -> Result<(), Limit> {
        if count > self.get_maximum() { Err(self) } else { Ok(()) }
    }
}

/// A running total of bytes, bounded by [`Limit::TextBytes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ByteBudget {
    total: u64,
}

impl ByteBudget {
    pub fn add_bytes(&mut self, byte_count: u64) -> Result<(), Limit> {
        self.total = self.total.saturating_add(byte_count);
        Limit::TextBytes.check(self.total)
    }
}
