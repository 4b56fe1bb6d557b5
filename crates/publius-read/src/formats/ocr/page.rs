//! PAGE XML. A region, its lines, their words and their glyphs may each repeat the same text.

use super::{Layout, RegionRole, classify_region, parse_index};
use crate::context::ReadContext;
use crate::diagnostics::ReadErrorKind;
use crate::formats::xml::{self, Attributes, Next, Node};

pub(in crate::formats) fn extract_text(
    source: &str,
    context: &mut ReadContext,
) -> Result<String, ReadErrorKind> {
    let mut parser = Parser::default();
    xml::walk(source, context, &mut |node| {
        match node {
            Node::Open("Metadata" | "Layers" | "Relations" | "Graphemes", _) => return Next::Skip,
            Node::Open(name, attributes) => parser.open_element(name, &attributes),
            Node::Close(name) => parser.close_element(name),
            Node::Text(text) => parser.push_text(text),
        }
        Next::Enter
    })?;
    Ok(parser.layout.into_text())
}

/// The text of a region, a line, a word or a glyph.
#[derive(Default)]
struct Transcription {
    /// Of its `<TextEquiv>` elements, the one with the lowest `index` is the main one.
    main: Option<(i64, String)>,
    /// For a line or a word: its children's text.
    children_text: String,
    /// For a region: whether a line or a region in it has text.
    has_transcribed_children: bool,
}

#[derive(Default)]
struct Parser {
    layout: Layout,
    transcriptions: Vec<Transcription>,
    /// The index and the text of the open `<TextEquiv>`.
    equivalent: Option<(i64, String)>,
    is_in_text: bool,
}

impl Parser {
    fn open_element(&mut self, name: &str, attributes: &Attributes) {
        match name {
            "Page" => self.layout.page_count += 1,
            "TextEquiv" => {
                self.equivalent = Some((parse_index(attributes).unwrap_or_default(), String::new()))
            }
            "PlainText" | "Unicode" => {
                self.is_in_text = true;
                // `<Unicode>` follows `<PlainText>`, which is its ASCII form.
                self.equivalent.iter_mut().for_each(|(_, text)| text.clear());
            }
            "Word" | "Glyph" => self.transcriptions.push(Transcription::default()),
            _ if is_order_group(name) => {
                self.layout.open_order_group(attributes.get("regionRef"), attributes)
            }
            _ if is_layout_element(name) => {
                let custom = attributes.get("custom").unwrap_or_default();
                let labels = [attributes.get("type"), find_custom_property(&custom, "structure", "type")];
                let role = match name {
                    "TextLine" | "TextRegion" | "TableRegion" | "UnknownRegion" | "CustomRegion" => {
                        labels.iter().flatten().map(|label| classify_region(label)).max().unwrap_or_default()
                    }
                    _ => RegionRole::Excluded,
                };
                let position = parse_index(attributes)
                    .or_else(|| find_custom_property(&custom, "readingOrder", "index")?.parse().ok());
                self.layout.open_element(attributes.get("id"), role, position);
                self.transcriptions.push(Transcription::default());
            }
            _ => {}
        }
    }

    fn push_text(&mut self, text: &str) {
        if let Some((_, equivalent)) = self.equivalent.as_mut().filter(|_| self.is_in_text) {
            equivalent.push_str(text);
        }
    }

    fn close_element(&mut self, name: &str) {
        match name {
            "PlainText" | "Unicode" => self.is_in_text = false,
            "TextEquiv" => {
                if let Some((index, text)) = self.equivalent.take()
                    && let Some(transcription) = self.transcriptions.last_mut()
                    && !text.trim().is_empty()
                    && transcription.main.as_ref().is_none_or(|(main_index, _)| index < *main_index)
                {
                    transcription.main = Some((index, text));
                }
            }
            _ if is_order_group(name) => self.layout.close_order_group(),
            _ if matches!(name, "Word" | "Glyph") || is_layout_element(name) => {
                self.close_transcription(name)
            }
            _ => {}
        }
    }

    fn close_transcription(&mut self, name: &str) {
        let Some(transcription) = self.transcriptions.pop() else { return };
        let text = transcription.main.map_or(transcription.children_text, |(_, text)| text);
        let parent = self.transcriptions.last_mut();
        if matches!(name, "Word" | "Glyph") {
            if let Some(parent) = parent {
                parent.children_text.extend([if name == "Word" { " " } else { "" }, text.trim()]);
            }
            return;
        }
        if let Some(parent) = parent {
            parent.has_transcribed_children |=
                transcription.has_transcribed_children || !text.trim().is_empty();
        }
        if let Some(element) =
            self.layout.get_open_element().filter(|_| !transcription.has_transcribed_children)
        {
            element.text = text;
        }
        self.layout.close_element();
    }
}

fn is_order_group(name: &str) -> bool {
    matches!(
        name.trim_end_matches("Indexed"),
        "ReadingOrder" | "OrderedGroup" | "UnorderedGroup" | "RegionRef"
    )
}

fn is_layout_element(name: &str) -> bool {
    name == "TextLine" || name.ends_with("Region")
}

/// Reads Transkribus's and eScriptorium's `custom="readingOrder {index:0;} structure {type:header;}"`.
fn find_custom_property(custom: &str, group: &str, property: &str) -> Option<String> {
    let mut groups = custom.split('}').filter_map(|rule| rule.split_once('{'));
    let (_, declarations) = groups.find(|(name, _)| name.trim() == group)?;
    let mut properties = declarations.split(';').filter_map(|declaration| declaration.split_once(':'));
    properties.find(|(name, _)| name.trim() == property).map(|(_, value)| value.trim().to_owned())
}
