//! `publius.json`: a saved study's settings, and the exact label of each file.

use crate::diagnostics::{Error, ReadErrorKind};
use crate::types::TextLabel;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub(crate) const MANIFEST_NAME: &str = "publius.json";
/// Format 2 adds labels with a `kind`, whose files a reader of format 1 would take for running text.
const LATEST_FORMAT: u64 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Manifest {
    pub format: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub xml_skip: Option<Vec<String>>,
    /// The options of the page's Explore views.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explore: Option<Box<RawValue>>,
    /// Each file's path in the study, and its label.
    #[serde(default)]
    pub texts: Vec<ManifestEntry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ManifestEntry {
    pub file: String,
    pub label: TextLabel,
    /// The CRC-32 of the file, if `label` has divisions, whose offsets an edit would invalidate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crc32: Option<u32>,
}

impl ManifestEntry {
    /// Whether `label` has divisions that were saved for another text than `text`.
    pub fn has_stale_divisions(&self, text: &str) -> bool {
        self.label.divisions.is_some()
            && self.crc32.is_some_and(|crc32| crc32 != crc32fast::hash(text.as_bytes()))
    }
}

impl Manifest {
    /// The earliest format that can hold `texts`.
    pub fn choose_format(texts: &[ManifestEntry]) -> u64 {
        if texts.iter().any(|text| text.label.kind.is_some()) { LATEST_FORMAT } else { 1 }
    }

    /// `name` is the study's, for messages.
    pub fn parse(name: &str, json: &str) -> Result<Manifest, Error> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let to_error = |cause: &dyn std::fmt::Display| {
            ReadErrorKind::MalformedManifest { cause: cause.to_string() }.into_error(name)
        };
        // A newer format may differ in everything else.
        match serde_json::from_str::<Version>(json).map_err(|cause| to_error(&cause))?.format {
            0 => return Err(to_error(&"there is no format 0")),
            1..=LATEST_FORMAT => {}
            format => return Err(Error::NewerFormat { name: name.to_owned(), format }),
        }
        let manifest: Manifest = serde_json::from_str(json).map_err(|cause| to_error(&cause))?;
        if manifest.settings.as_ref().is_some_and(|settings| !settings.get().starts_with('{')) {
            return Err(to_error(&"its settings are not an object"));
        }
        Ok(manifest)
    }
}
