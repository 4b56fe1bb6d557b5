//! An HTML start tag, and what the standard says about an element's name.

use crate::formats::labels::{is_listed, normalize_name};
use crate::formats::text_builder::Separator;
use html5gum::StartTag;

pub(super) struct Element<'a>(pub &'a StartTag<()>);

impl Element<'_> {
    /// In lower case.
    pub fn get_name(&self) -> &[u8] {
        &self.0.name
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        str::from_utf8(self.0.attributes.get(attribute.as_bytes())?).ok()
    }

    /// The space-separated tokens of `attribute`.
    pub fn list_tokens(&self, attribute: &str) -> impl Iterator<Item = &str> {
        self.get(attribute).unwrap_or_default().split_ascii_whitespace()
    }

    /// Whether a token of `attribute`, after [`normalize_name`], is one of the space-separated `names`.
    pub fn has_name(&self, attribute: &str, names: &str) -> bool {
        self.list_tokens(attribute).any(|token| is_listed(&normalize_name(token), names))
    }
}

pub(super) fn is_void(name: &[u8]) -> bool {
    str::from_utf8(name).is_ok_and(|name| {
        is_listed(name, "br hr img meta link input wbr area base col embed source track param")
    })
}

/// Whether the start tag `next` implies the end tag of `open`.
pub(super) fn is_closed_by(open: &[u8], next: &[u8]) -> bool {
    match open {
        b"p" => get_separator(next) >= Separator::Line,
        b"li" => next == b"li",
        b"a" => next == b"a",
        b"dt" | b"dd" => matches!(next, b"dt" | b"dd"),
        b"td" | b"th" => matches!(next, b"td" | b"th" | b"tr"),
        b"tr" => next == b"tr",
        b"rt" | b"rp" => matches!(next, b"rt" | b"rp" | b"rb"),
        _ => false,
    }
}

/// The white space before and after an element.
pub(super) fn get_separator(name: &[u8]) -> Separator {
    match name {
        b"p" | b"h1" | b"h2" | b"h3" | b"h4" | b"h5" | b"h6" | b"blockquote" | b"pre" | b"hr" | b"ul"
        | b"ol" | b"dl" | b"table" | b"section" | b"article" | b"main" | b"header" | b"footer" | b"aside"
        | b"nav" | b"figure" | b"address" => Separator::Paragraph,
        b"div" | b"li" | b"dt" | b"dd" | b"tr" | b"td" | b"th" | b"caption" | b"figcaption" | b"center"
        | b"details" | b"summary" | b"form" | b"fieldset" | b"legend" => Separator::Line,
        _ => Separator::None,
    }
}
