//! The parts of a DOCX, an ODT or an EPUB.

use super::charset::decode_markup;
use super::xml::{self, Attributes, Next, Node};
use crate::{archive::Archive, context::ReadContext, diagnostics::ReadErrorKind, path};
use percent_encoding::percent_decode_str;

pub(super) type Package<'a> = Archive<&'a [u8]>;

/// The decoded text of the part `name`; `None` if there is no such part.
pub(super) fn read_part(
    package: &mut Package,
    name: &str,
    context: &mut ReadContext,
) -> Result<Option<String>, ReadErrorKind> {
    let Some(index) = package.find_entry(name) else { return Ok(None) };
    let bytes = package.read_entry(index, &mut context.expanded_bytes)?;
    Ok(Some(decode_markup(&bytes, context)?.into_owned()))
}

/// Calls `visit` with each start tag of the XML part `name`, if there is such a part.
pub(super) fn for_each_element(
    package: &mut Package,
    name: &str,
    context: &mut ReadContext,
    visit: &mut dyn FnMut(&str, &Attributes),
) -> Result<(), ReadErrorKind> {
    let source = read_part(package, name, context)?.unwrap_or_default();
    xml::walk(&source, context, &mut |node| {
        if let Node::Open(name, attributes) = node {
            visit(name, &attributes);
        }
        Next::Enter
    })
}

/// The name of the part that the URL `reference` in the part `base` points to.
pub(super) fn resolve_reference(base: &str, reference: &str) -> String {
    /// The longest path that common file systems take. It bounds the work for each reference.
    const MAX_BASE_BYTES: usize = 4096;
    let is_relative = !reference.starts_with('/') && base.len() <= MAX_BASE_BYTES;
    let directory = if is_relative { path::split_directory(base).0 } else { "" };
    let file = percent_decode_str(reference.split('#').next().unwrap_or_default()).decode_utf8_lossy();
    path::normalize_path(&format!("{directory}{file}"))
}
