//! OpenDocument text, packaged or flat.

use super::styles::{Properties, Style, Styles};
use crate::formats::package::{Package, for_each_element, read_part};
use crate::formats::text_builder::{Checkpoint, Separator, TextBuilder};
use crate::formats::xml::{self, Attributes, Next, Node};
use crate::{context::ReadContext, diagnostics::ReadErrorKind, document::Document, types::DivisionKind};

pub(in crate::formats) const ODF_NAMESPACE: &str = "urn:oasis:names:tc:opendocument:xmlns:office";

pub(in crate::formats) fn parse_odt(
    package: &mut Package,
    context: &mut ReadContext,
) -> Result<Document<'static>, ReadErrorKind> {
    let mut is_encrypted = false;
    for_each_element(package, "META-INF/manifest.xml", context, &mut |name, _| {
        is_encrypted |= name == "encryption-data"
    })?;
    if is_encrypted {
        return Err(ReadErrorKind::Locked);
    }
    let mut parser = Parser::default();
    parser.parse(&read_part(package, "styles.xml", context)?.unwrap_or_default(), context)?;
    parser.parse(&read_part(package, "content.xml", context)?.ok_or(ReadErrorKind::Damaged)?, context)?;
    Ok(parser.builder.into_document())
}

pub(in crate::formats) fn parse_flat_xml(
    source: &str,
    context: &mut ReadContext,
) -> Result<Document<'static>, ReadErrorKind> {
    let mut parser = Parser::default();
    parser.parse(source, context)?;
    Ok(parser.builder.into_document())
}

/// The state that an element's content inherits.
#[derive(Clone, Copy, Default)]
struct Scope {
    is_in_paragraph: bool,
    /// The element is a paragraph, or a span or link in one.
    is_text_container: bool,
    is_hidden: bool,
}

struct Paragraph {
    start: Checkpoint,
    heading_level: Option<u8>,
    /// A `<hidden-paragraph>` field anywhere in it hides all of it.
    is_hidden: bool,
}

#[derive(Default)]
struct Parser {
    builder: TextBuilder,
    /// A name is unique only within a style family.
    paragraph_styles: Styles,
    text_styles: Styles,
    /// The family, the name and the content of the open `<style>`.
    open_style: Option<(String, String, Style)>,
    scopes: Vec<Scope>,
    paragraphs: Vec<Paragraph>,
    is_spreadsheet: bool,
}

impl Parser {
    fn parse(&mut self, source: &str, context: &mut ReadContext) -> Result<(), ReadErrorKind> {
        xml::walk(source, context, &mut |node| {
            let scope = self.scopes.last().copied().unwrap_or_default();
            match node {
                Node::Open(name, attributes) if is_excluded(name, &attributes, scope) => return Next::Skip,
                Node::Open(name, attributes) => self.open_element(name, &attributes, scope),
                Node::Close(name) => self.close_element(name),
                Node::Text(text) if scope.is_in_paragraph && !scope.is_hidden => self.builder.push_text(text),
                Node::Text(_) => {}
            }
            Next::Enter
        })?;
        if self.is_spreadsheet { Err(ReadErrorKind::Spreadsheet) } else { Ok(()) }
    }

    fn open_element(&mut self, name: &str, attributes: &Attributes, mut scope: Scope) {
        let get_value = |attribute| attributes.get(attribute).unwrap_or_default();
        scope.is_text_container = matches!(name, "p" | "h" | "span" | "a");
        match name {
            "style" => {
                let (family, name) = (get_value("family"), get_value("name"));
                let properties = Properties::from_style_name(&name);
                self.open_style = Some((
                    family,
                    name,
                    Style { parent_id: attributes.get("parent-style-name"), properties },
                ));
            }
            "text-properties" if let Some((.., style)) = &mut self.open_style => {
                // The only condition defined for a style is `none`, which hides the text.
                style.properties.is_hidden = attributes.get("display").map(|display| display != "true");
            }
            "spreadsheet" => self.is_spreadsheet = true,
            "p" | "h" => {
                let style = self.paragraph_styles.resolve(&get_value("style-name"));
                scope.is_hidden |= style.is_hidden == Some(true) || style.is_generated == Some(true);
                scope.is_in_paragraph = true;
                self.builder.push_separator(Separator::Paragraph);
                let heading_level = (name == "h").then(|| get_value("outline-level").parse().unwrap_or(1));
                self.paragraphs.push(Paragraph {
                    start: self.builder.create_checkpoint(),
                    heading_level,
                    is_hidden: false,
                });
            }
            "span" => {
                scope.is_hidden =
                    self.text_styles.resolve(&get_value("style-name")).is_hidden.unwrap_or(scope.is_hidden);
            }
            "hidden-paragraph" if let Some(paragraph) = self.paragraphs.last_mut() => {
                paragraph.is_hidden |= get_value("is-hidden") == "true";
            }
            "s" | "tab" if !scope.is_hidden => self.builder.push_separator(Separator::Space),
            "line-break" if !scope.is_hidden => self.builder.push_line_break(),
            _ => {}
        }
        self.scopes.push(scope);
    }

    fn close_element(&mut self, name: &str) {
        self.scopes.pop();
        match name {
            "style" if let Some((family, name, style)) = self.open_style.take() => match family.as_str() {
                "paragraph" => self.paragraph_styles.insert(name, style),
                "text" => self.text_styles.insert(name, style),
                _ => {}
            },
            "p" | "h" if let Some(paragraph) = self.paragraphs.pop() => {
                if paragraph.is_hidden {
                    self.builder.roll_back(paragraph.start);
                } else if let Some(level) = paragraph.heading_level {
                    self.builder.end_heading(level, DivisionKind::Section, paragraph.start);
                }
                self.builder.push_separator(Separator::Paragraph);
            }
            _ => {}
        }
    }
}

fn is_excluded(name: &str, attributes: &Attributes, parent: Scope) -> bool {
    let has_value = |attribute, expected| attributes.get(attribute).is_some_and(|value| value == expected);
    match name {
        "note" | "note-ref" | "annotation" | "tracked-changes" | "ruby-text" | "master-styles" | "forms"
        | "script" | "desc" | "binary-data" | "image" | "object" | "number" | "page-number"
        | "page-count" | "placeholder" | "table-of-content" | "alphabetical-index" | "illustration-index"
        | "table-index" | "object-index" | "user-index" | "bibliography" => true,
        // A drawing's `<svg:title>`, as opposed to the field `<text:title>`.
        "title" => !parent.is_text_container,
        "hidden-text" => !has_value("is-hidden", "false"),
        "section" => has_value("display", "none") || has_value("is-hidden", "true"),
        _ => false,
    }
}
