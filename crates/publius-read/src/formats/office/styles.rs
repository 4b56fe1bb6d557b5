//! Named styles with inheritance, as both DOCX and ODT have them.

use crate::formats::labels::{is_listed, normalize_name};
use std::collections::HashMap;

/// Bounds the work for one lookup, and ends a cycle of parents.
const MAX_INHERITANCE_DEPTH: usize = 16;

/// The properties that affect the text. `None` inherits.
#[derive(Clone, Copy, Default)]
pub(super) struct Properties {
    pub is_hidden: Option<bool>,
    /// The style marks text that the program generates, such as a table of contents.
    pub is_generated: Option<bool>,
    pub is_drop_cap: Option<bool>,
    /// From 1; 0 for body text.
    pub heading_level: Option<u8>,
}

impl Properties {
    /// What a built-in style's English name implies. Both formats store that name in every locale.
    pub fn from_style_name(name: &str) -> Self {
        const GENERATED: &str = "toc tocheading tableoffigures tableofauthorities toaheading index indexheading \
            placeholdertext pagenumber linenumber footnotereference endnotereference contents contentsheading";
        let key = normalize_name(name);
        let level =
            name.chars().next_back().and_then(|digit| digit.to_digit(10)).filter(|_| key == "heading");
        // A bare “Contents” may be the user's own style, and ODT's “Index” is also the parent of list styles.
        let is_ambiguous =
            level.is_none() && is_listed(&key, "contents index") && !name.ends_with(char::is_numeric);
        Properties {
            is_generated: (is_listed(&key, GENERATED) && !is_ambiguous).then_some(true),
            heading_level: level.map(|level| level as u8),
            ..Properties::default()
        }
    }

    pub fn inherit_from(self, parent: Properties) -> Self {
        Properties {
            is_hidden: self.is_hidden.or(parent.is_hidden),
            is_generated: self.is_generated.or(parent.is_generated),
            is_drop_cap: self.is_drop_cap.or(parent.is_drop_cap),
            heading_level: self.heading_level.or(parent.heading_level),
        }
    }
}

#[derive(Default)]
pub(super) struct Style {
    pub parent_id: Option<String>,
    pub properties: Properties,
}

#[derive(Default)]
pub(super) struct Styles(HashMap<String, Style>);

impl Styles {
    pub fn insert(&mut self, id: String, mut style: Style) {
        /// Word's limit on a style's name is 253 characters.
        const MAX_ID_BYTES: usize = 1024;
        style.parent_id.take_if(|parent_id| parent_id.len() > MAX_ID_BYTES);
        self.0.insert(id, style);
    }

    /// The properties of style `id`, with those that it inherits. An undefined style is classified by its id.
    pub fn resolve(&self, id: &str) -> Properties {
        let get_parent = |style: &&Style| self.0.get(style.parent_id.as_ref()?);
        let chain = std::iter::successors(self.0.get(id), get_parent).take(MAX_INHERITANCE_DEPTH);
        let properties = chain.map(|style| style.properties).reduce(Properties::inherit_from);
        properties.unwrap_or_else(|| Properties::from_style_name(id))
    }
}
