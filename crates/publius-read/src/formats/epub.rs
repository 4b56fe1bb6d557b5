//! EPUB 2 and 3: the spine's documents in reading order, as one text.

use super::html::HtmlParser;
use super::labels::{is_listed, normalize_name};
use super::package::{Package, for_each_element, read_part, resolve_reference};
use super::xml::Attributes;
use crate::{context::ReadContext, diagnostics::ReadErrorKind, document::Document, path};
use std::collections::{HashMap, HashSet};

/// A longer file that is marked as a title page or the like also holds the start of the book.
const MAX_PUBLISHER_PAGE_BYTES: usize = 10_000;

/// What EPUB 2's guide, or EPUB 3's landmarks, say that a whole file is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Landmark {
    /// Contents, notes or an index, of any length.
    Apparatus,
    PublisherPage,
    /// The start of the body, whatever else is in that file.
    Body,
}

#[derive(Default)]
struct Publication {
    spine: Vec<String>,
    style_sheets: Vec<String>,
    landmarks: HashMap<String, Landmark>,
}

pub(super) fn parse_epub(
    package: &mut Package,
    context: &mut ReadContext,
) -> Result<Document<'static>, ReadErrorKind> {
    let Publication { spine, style_sheets, mut landmarks } = parse_publication(package, context)?;
    // Books with no DRM list their obfuscated fonts here.
    let mut encrypted_parts = HashSet::new();
    for_each_element(package, "META-INF/encryption.xml", context, &mut |_, attributes| {
        encrypted_parts.extend(attributes.get("URI").map(|uri| resolve_reference("", &uri)));
    })?;
    if spine.iter().any(|name| encrypted_parts.contains(name)) {
        return Err(ReadErrorKind::Locked);
    }
    let mut parser = HtmlParser::default();
    for index in style_sheets.iter().filter_map(|name| package.find_entry(name)).collect::<Vec<_>>() {
        // In another encoding, only the selectors that are not ASCII are lost.
        parser.add_style_sheet(&String::from_utf8_lossy(
            &package.read_entry(index, &mut context.expanded_bytes)?,
        ));
    }
    // In a book of one file, every landmark points to that file.
    if let [name] = &spine[..] {
        landmarks.insert(name.clone(), Landmark::Body);
    }
    for name in &spine {
        let landmark = landmarks.get(name).copied().unwrap_or_else(|| classify_file_name(name));
        if landmark == Landmark::Apparatus {
            continue;
        }
        let start = parser.builder.create_checkpoint();
        parser.push_page(&read_part(package, name, context)?.ok_or(ReadErrorKind::Damaged)?);
        if landmark == Landmark::PublisherPage
            && parser.builder.get_text_since(start).len() <= MAX_PUBLISHER_PAGE_BYTES
        {
            parser.builder.roll_back(start);
        }
    }
    Ok(parser.builder.into_document())
}

/// Many EPUB 2 books mark a publisher's page by its file name alone.
fn classify_file_name(name: &str) -> Landmark {
    const NAMES: &str =
        "titlepage halftitle halftitlepage copyright copyrightpage uncopyright colophon imprint impressum";
    if is_listed(&normalize_name(path::get_stem(name)), NAMES) {
        Landmark::PublisherPage
    } else {
        Landmark::Body
    }
}

fn parse_publication(package: &mut Package, context: &mut ReadContext) -> Result<Publication, ReadErrorKind> {
    let mut root_name = None;
    for_each_element(package, "META-INF/container.xml", context, &mut |name, attributes| {
        if name == "rootfile" && root_name.is_none() {
            root_name = attributes.get("full-path");
        }
    })?;
    let root_name =
        root_name.filter(|name| package.find_entry(name).is_some()).ok_or(ReadErrorKind::Damaged)?;
    let mut publication = Publication::default();
    let (mut names_by_id, mut spine_ids, mut navigation_name) = (HashMap::new(), Vec::new(), None);
    for_each_element(package, &root_name, context, &mut |name, attributes| {
        let has_token =
            |attribute, token| attributes.get(attribute).is_some_and(|tokens| is_listed(token, &tokens));
        let get_part_name = || attributes.get("href").map(|href| resolve_reference(&root_name, &href));
        match name {
            "item" if has_token("properties", "nav") => navigation_name = get_part_name(),
            "item" if has_token("media-type", "text/css") => publication.style_sheets.extend(get_part_name()),
            "item"
                if !attributes
                    .get("media-type")
                    .is_some_and(|media_type| media_type.starts_with("image/")) =>
            {
                names_by_id.extend(attributes.get("id").zip(get_part_name()));
            }
            "itemref" if !has_token("linear", "no") => spine_ids.extend(attributes.get("idref")),
            "reference" => publication.add_landmark(&root_name, attributes),
            _ => {}
        }
    })?;
    publication.spine = spine_ids.iter().filter_map(|id| names_by_id.remove(id)).collect();
    if let Some(navigation_name) = navigation_name {
        let result = for_each_element(package, &navigation_name, context, &mut |name, attributes| {
            if name == "a" {
                publication.add_landmark(&navigation_name, attributes);
            }
        });
        // The book can be read without its landmarks.
        if let Err(kind @ ReadErrorKind::LimitExceeded { .. }) = result {
            return Err(kind);
        }
    }
    Ok(publication)
}

impl Publication {
    /// `attributes` are those of a link in the part `base`.
    fn add_landmark(&mut self, base: &str, attributes: &Attributes) {
        let Some((types, href)) = attributes.get("type").zip(attributes.get("href")) else { return };
        let has_type = |list| types.split_ascii_whitespace().any(|name| is_listed(name, list));
        let landmark = if has_type("text bodymatter") {
            Landmark::Body
        } else if href.contains('#') {
            // With a fragment, the landmark is only part of the file.
            return;
        } else if has_type("toc loi lot index notes endnotes rearnotes footnotes bibliography") {
            Landmark::Apparatus
        } else if has_type("cover title-page titlepage halftitlepage copyright-page imprint colophon") {
            Landmark::PublisherPage
        } else {
            return;
        };
        let entry = self.landmarks.entry(resolve_reference(base, &href)).or_insert(landmark);
        *entry = landmark.max(*entry);
    }
}
