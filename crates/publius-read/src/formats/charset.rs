//! The encoding that an XML or HTML file declares.

use crate::{context::ReadContext, decode::as_utf8, diagnostics::ReadErrorKind};
use quick_xml::{Reader, events::Event};
use std::borrow::Cow;

/// The HTML standard requires the declaration to lie within this many bytes of the start.
const PRESCAN_BYTES: usize = 1024;

/// Decodes `bytes`, which may be XML or HTML with a declared encoding.
pub(super) fn decode_markup<'a>(
    bytes: &'a [u8],
    context: &mut ReadContext,
) -> Result<Cow<'a, str>, ReadErrorKind> {
    let needs_label = bytes.trim_ascii_start().starts_with(b"<") && as_utf8(bytes).is_none();
    let label = needs_label.then(|| find_declared_label(bytes)).flatten();
    context.decode_text(bytes, label.as_deref())
}

/// The label in the XML declaration or in a `<meta>` element.
fn find_declared_label(bytes: &[u8]) -> Option<String> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(PRESCAN_BYTES)]).to_ascii_lowercase();
    let mut reader = Reader::from_str(&start);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    loop {
        let label = match reader.read_event().ok()? {
            Event::Decl(declaration) => declaration.encoding().and_then(Result::ok).map(Cow::into_owned),
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().into_inner() == "meta" => {
                tag.html_attributes().flatten().find_map(|attribute| match attribute.key.into_inner() {
                    "charset" => Some(attribute.value.trim_end_matches('/').to_owned()),
                    "content" => Some(attribute.value.split_once("charset=")?.1.to_owned()),
                    _ => None,
                })
            }
            Event::Eof => return None,
            _ => None,
        };
        if label.is_some() {
            return label;
        }
    }
}
