//! WordprocessingML (ECMA-376): DOCX, and Word's flat XML files.

use super::styles::{Properties, Style, Styles};
use crate::diagnostics::{Omission, ReadErrorKind};
use crate::document::{Content, Document};
use crate::formats::dispatch::parse_file;
use crate::formats::labels::is_generated_field;
use crate::formats::package::{Package, for_each_element, read_part, resolve_reference};
use crate::formats::text_builder::{Checkpoint, Separator, TextBuilder};
use crate::formats::xml::{self, Attributes, Next, Node};
use crate::{archive::Archive, context::ReadContext, path, types::DivisionKind};
use std::collections::HashMap;

/// Part of the namespace in the Transitional, the Strict and the Word 2003 schema.
pub(in crate::formats) const NAMESPACES: [&str; 3] =
    ["/wordprocessingml/2006/main", "/wordprocessingml/main", "/word/2003/wordml"];
/// How many documents may be embedded in one another.
const MAX_EMBEDDING_DEPTH: usize = 4;

pub(in crate::formats) fn parse_docx(
    package: &mut Package,
    context: &mut ReadContext,
) -> Result<Document<'static>, ReadErrorKind> {
    parse_package(package, 0, context)
}

/// `source` is a Flat OPC or Word 2003 XML file, or a DOCX's main part.
pub(in crate::formats) fn parse_flat_xml(
    source: &str,
    context: &mut ReadContext,
) -> Result<Document<'static>, ReadErrorKind> {
    let styles = parse_styles(source, context)?;
    Parser { styles, ..Parser::default() }.parse(source, context)
}

fn parse_package(
    package: &mut Package,
    depth: usize,
    context: &mut ReadContext,
) -> Result<Document<'static>, ReadErrorKind> {
    // Word on the web writes `document2.xml`.
    let is_main_part = |name: &String| name.starts_with("word/document") && name.ends_with(".xml");
    let main_name = package.list_entries()?.into_iter().map(|entry| entry.name).find(is_main_part);
    let main_name = main_name.ok_or(ReadErrorKind::Damaged)?;
    let mut chunk_names = Vec::new();
    let relationships_name = format!("word/_rels/{}.rels", path::split_directory(&main_name).1);
    let mut styles_name = "word/styles.xml".to_owned();
    for_each_element(package, &relationships_name, context, &mut |_, attributes| {
        let Some((kind, target)) = attributes.get("Type").zip(attributes.get("Target")) else { return };
        match kind.rsplit('/').next() {
            Some("aFChunk" | "afChunk") => {
                chunk_names
                    .extend(attributes.get("Id").map(|id| (id, resolve_reference(&main_name, &target))));
            }
            Some("styles") => styles_name = resolve_reference(&main_name, &target),
            _ => {}
        }
    })?;
    let styles = parse_styles(&read_part(package, &styles_name, context)?.unwrap_or_default(), context)?;
    let mut parser = Parser { styles, ..Parser::default() };
    for (id, part) in chunk_names {
        match extract_chunk_text(package, &part, depth, context) {
            Ok(text) => drop(parser.chunks_by_id.insert(id, text)),
            Err(kind @ ReadErrorKind::LimitExceeded { .. }) => return Err(kind),
            Err(kind) => context.omissions.push(Omission::EmbeddedPart { part, kind }),
        }
    }
    parser.parse(&read_part(package, &main_name, context)?.unwrap_or_default(), context)
}

/// The text of an `<altChunk>`: a file in another format, which Word converts when it opens the document.
fn extract_chunk_text(
    package: &mut Package,
    name: &str,
    depth: usize,
    context: &mut ReadContext,
) -> Result<String, ReadErrorKind> {
    let bytes = package.read_named_entry(name, &mut context.expanded_bytes)?;
    if bytes.starts_with(b"PK") {
        if depth == MAX_EMBEDDING_DEPTH {
            return Err(ReadErrorKind::NestedZips);
        }
        return Ok(parse_package(&mut Archive::open(&bytes[..])?, depth + 1, context)?.text.into_owned());
    }
    let Content::Documents(documents) = parse_file(name, &bytes, context)? else {
        return Err(ReadErrorKind::NotDocument);
    };
    let text = documents.first().map_or("", |document| &document.text);
    // A web archive is read as a mail, whose text starts with a header block.
    let is_web_archive = path::get_extension(name).starts_with("mht") && text.starts_with("From:");
    Ok(text.split_once("\n\n").filter(|_| is_web_archive).map_or(text, |(_, body)| body).to_owned())
}

fn parse_styles(source: &str, context: &mut ReadContext) -> Result<Styles, ReadErrorKind> {
    let (mut styles, mut open_style) = (Styles::default(), None);
    xml::walk(source, context, &mut |node| {
        match (node, &mut open_style) {
            (Node::Open("body" | "tblStylePr" | "pPrChange" | "rPrChange", _), _) => return Next::Skip,
            (Node::Open("style", attributes), _) => {
                open_style = attributes.get("styleId").map(|id| (id, Style::default()))
            }
            (Node::Open("basedOn", attributes), Some((_, style))) => style.parent_id = attributes.get("val"),
            (Node::Open("name", attributes), Some((_, style))) => {
                let name = attributes.get("val").unwrap_or_default();
                style.properties = style.properties.inherit_from(Properties::from_style_name(&name));
            }
            (Node::Open(name, attributes), Some((_, style))) => {
                set_property(&mut style.properties, name, &attributes)
            }
            (Node::Close("style"), _) => {
                open_style.take().into_iter().for_each(|(id, style)| styles.insert(id, style))
            }
            _ => {}
        }
        Next::Enter
    })?;
    Ok(styles)
}

/// Applies a child of `<pPr>` or `<rPr>`.
fn set_property(properties: &mut Properties, name: &str, attributes: &Attributes) {
    match name {
        "vanish" => properties.is_hidden = Some(is_switched_on(attributes)),
        "framePr" => properties.is_drop_cap = attributes.get("dropCap").map(|position| position != "none"),
        "outlineLvl" => {
            // Levels run from 0, and 9 is body text.
            let level = attributes.get("val").and_then(|level| level.parse::<u8>().ok());
            properties.heading_level = level.map(|level| if level < 9 { level + 1 } else { 0 });
        }
        _ => {}
    }
}

fn is_switched_on(attributes: &Attributes) -> bool {
    !matches!(attributes.get("val").as_deref(), Some("0" | "false" | "off"))
}

struct Paragraph {
    start: Checkpoint,
    /// Those of its style, and those set on it directly.
    properties: Properties,
    /// With its mark deleted, the paragraph runs on into the next.
    is_mark_deleted: bool,
}

#[derive(Default)]
struct Run {
    style: Properties,
    direct: Properties,
}

/// A complex field, which `<fldChar>` elements delimit across runs and paragraphs.
struct Field {
    instruction: String,
    /// True up to the field's result, and for a generated result.
    is_hidden: bool,
}

#[derive(Default)]
struct Parser {
    builder: TextBuilder,
    styles: Styles,
    chunks_by_id: HashMap<String, String>,
    /// A text box nests paragraphs and runs inside a run.
    paragraphs: Vec<Paragraph>,
    runs: Vec<Run>,
    fields: Vec<Field>,
    hidden_field_count: usize,
    /// For each open content control, simple field or tracked deletion: whether its content is left out.
    excluded_ranges: Vec<bool>,
    is_in_paragraph_properties: bool,
    is_in_text: bool,
    is_in_instruction: bool,
    continues_paragraph: bool,
}

impl Parser {
    fn parse(mut self, source: &str, context: &mut ReadContext) -> Result<Document<'static>, ReadErrorKind> {
        xml::walk(source, context, &mut |node| {
            match node {
                // `Fallback` repeats a text box for older versions of Word.
                Node::Open(
                    "Fallback" | "rt" | "oMath" | "pPrChange" | "rPrChange" | "tabs" | "sectPr" | "sdtEndPr"
                    | "styles" | "numbering" | "lists" | "theme" | "hdr" | "ftr" | "footnote" | "endnote"
                    | "comments" | "glossaryDocument",
                    _,
                ) => return Next::Skip,
                Node::Open(name, attributes) if self.is_in_paragraph_properties => {
                    self.set_paragraph_property(name, &attributes)
                }
                Node::Open(name, attributes) => self.open_element(name, &attributes),
                Node::Close("pPr") => self.is_in_paragraph_properties = false,
                Node::Close(name) if !self.is_in_paragraph_properties => self.close_element(name),
                Node::Text(text) if self.is_in_text => self.builder.push_text(text),
                Node::Text(text) if self.is_in_instruction => {
                    self.fields.last_mut().into_iter().for_each(|field| field.instruction.push_str(text));
                }
                _ => {}
            }
            Next::Enter
        })?;
        // An unterminated field would have hidden the rest of the document.
        if self.hidden_field_count > 0 {
            Err(ReadErrorKind::Damaged)
        } else {
            Ok(self.builder.into_document())
        }
    }

    fn set_paragraph_property(&mut self, name: &str, attributes: &Attributes) {
        let Some(paragraph) = self.paragraphs.last_mut() else { return };
        match name {
            "pStyle" => {
                let style = self.styles.resolve(&attributes.get("val").unwrap_or_default());
                paragraph.properties = paragraph.properties.inherit_from(style);
            }
            "del" | "moveFrom" => paragraph.is_mark_deleted = true,
            // Here it hides only the paragraph mark.
            "vanish" => {}
            _ => set_property(&mut paragraph.properties, name, attributes),
        }
    }

    fn open_element(&mut self, name: &str, attributes: &Attributes) {
        let get_value = |attribute| attributes.get(attribute).unwrap_or_default();
        match name {
            "p" => {
                if !std::mem::take(&mut self.continues_paragraph) {
                    self.builder.push_separator(Separator::Paragraph);
                }
                let start = self.builder.create_checkpoint();
                self.paragraphs.push(Paragraph {
                    start,
                    properties: Properties::default(),
                    is_mark_deleted: false,
                });
            }
            "pPr" => self.is_in_paragraph_properties = true,
            "r" => self.runs.push(Run::default()),
            "rStyle" if let Some(run) = self.runs.last_mut() => {
                run.style = self.styles.resolve(&get_value("val"))
            }
            "vanish" if let Some(run) = self.runs.last_mut() => {
                set_property(&mut run.direct, name, attributes)
            }
            "sdt" => self.open_range(false),
            "del" | "moveFrom" => self.open_range(true),
            "fldSimple" => self.open_range(is_generated_field(&get_value("instr"))),
            "showingPlcHdr" | "docPartGallery" if let Some(is_excluded) = self.excluded_ranges.last_mut() => {
                const GALLERIES: [&str; 3] = ["Table of Contents", "Cover Pages", "Bibliographies"];
                let is_placeholder = name == "showingPlcHdr" && is_switched_on(attributes);
                *is_excluded |= is_placeholder || GALLERIES.contains(&get_value("val").as_str());
            }
            "fldChar" => self.advance_field(&get_value("fldCharType")),
            "instrText" => self.is_in_instruction = true,
            "t" | "tab" | "ptab" | "br" | "cr" | "noBreakHyphen" | "altChunk" if self.is_hidden() => {}
            "t" => self.is_in_text = true,
            "tab" | "ptab" => self.builder.push_separator(Separator::Space),
            "br" | "cr" => self.builder.push_line_break(),
            "noBreakHyphen" => self.builder.push_text("-"),
            "altChunk" => {
                for paragraph in self.chunks_by_id.remove(&get_value("id")).unwrap_or_default().split("\n\n")
                {
                    self.builder.push_separator(Separator::Paragraph);
                    self.builder.push_text(paragraph);
                }
            }
            _ => {}
        }
    }

    fn open_range(&mut self, is_excluded: bool) {
        self.excluded_ranges.push(is_excluded || self.excluded_ranges.last() == Some(&true));
    }

    fn advance_field(&mut self, marker: &str) {
        let field = match marker {
            "begin" => Some(Field { instruction: String::new(), is_hidden: true }),
            "separate" | "end" => {
                let field = self.fields.pop();
                self.hidden_field_count -= usize::from(field.as_ref().is_some_and(|field| field.is_hidden));
                let to_result = |field: Field| Field {
                    is_hidden: is_generated_field(&field.instruction),
                    instruction: String::new(),
                };
                field.filter(|_| marker == "separate").map(to_result)
            }
            _ => None,
        };
        self.hidden_field_count += usize::from(field.as_ref().is_some_and(|field| field.is_hidden));
        self.fields.extend(field);
    }

    fn is_hidden(&self) -> bool {
        let paragraph = self.paragraphs.last().map(|paragraph| paragraph.properties).unwrap_or_default();
        let (style, direct) = self.runs.last().map(|run| (run.style, run.direct)).unwrap_or_default();
        // `vanish` is a toggle property: a character style reverses the paragraph style's value.
        let is_hidden_by_style = (paragraph.is_hidden == Some(true)) != (style.is_hidden == Some(true));
        direct.is_hidden.unwrap_or(is_hidden_by_style)
            || style.is_generated.or(paragraph.is_generated) == Some(true)
            || self.hidden_field_count > 0
            || self.excluded_ranges.last() == Some(&true)
    }

    fn close_element(&mut self, name: &str) {
        match name {
            "t" => self.is_in_text = false,
            "instrText" => self.is_in_instruction = false,
            "r" => drop(self.runs.pop()),
            "sdt" | "del" | "moveFrom" | "fldSimple" => drop(self.excluded_ranges.pop()),
            "p" if let Some(paragraph) = self.paragraphs.pop() => {
                if paragraph.properties.is_drop_cap == Some(true) {
                    self.builder.end_drop_cap();
                } else if let Some(level @ 1..) = paragraph.properties.heading_level {
                    self.builder.end_heading(level, DivisionKind::Section, paragraph.start);
                }
                self.continues_paragraph = paragraph.is_mark_deleted;
                if !paragraph.is_mark_deleted {
                    self.builder.push_separator(Separator::Paragraph);
                }
            }
            _ => {}
        }
    }
}
