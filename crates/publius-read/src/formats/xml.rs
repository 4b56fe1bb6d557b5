//! Walks any XML, with its entities expanded. Nothing that it refers to is fetched.

use super::html;
use crate::context::ReadContext;
use crate::diagnostics::{Omission, ReadErrorKind};
use crate::limits::Limit;
use crate::text::get_line_number;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// Maximum nesting of entity references.
const MAX_ENTITY_DEPTH: usize = 16;

/// An element's name is its local name, with no namespace prefix.
pub(super) enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.attributes_raw().trim_ascii().is_empty()
    }

    /// The value of the first attribute whose local name is `name`.
    pub fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .map_while(Result::ok)
            .find(|attribute| attribute.key.local_name().into_inner() == name)?;
        Some(
            found
                .normalized_value(XmlVersion::Explicit1_0)
                .map_or_else(|_| found.value.to_string(), Into::into),
        )
    }
}

/// The visitor's result for a [`Node::Open`]. A skipped element yields no content and no [`Node::Close`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Enter,
    Skip,
}

/// Returns an empty string if `xml` has no element.
pub(super) fn find_root_name(xml: &str) -> String {
    let mut reader = Reader::from_str(xml);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => return tag.local_name().into_inner().to_owned(),
            Ok(Event::Eof) | Err(_) => return String::new(),
            Ok(_) => {}
        }
    }
}

/// Calls `visit` with each node of `xml`, in document order.
pub(super) fn walk(
    xml: &str,
    context: &mut ReadContext,
    visit: &mut dyn FnMut(Node) -> Next,
) -> Result<(), ReadErrorKind> {
    let mut walker = Walker {
        visit,
        context,
        depth: 0,
        skipped_depth: None,
        entities: HashMap::new(),
        undeclared_entities: BTreeSet::new(),
        remaining_expansion_bytes: xml.len().saturating_mul(10).max(1 << 20),
    };
    walker.parse(xml, 0)?;
    if !walker.undeclared_entities.is_empty() {
        let entities: Vec<String> =
            walker.undeclared_entities.iter().map(|name| format!("&{name};")).collect();
        context.omissions.push(Omission::UndeclaredEntities { entities });
    }
    Ok(())
}

struct Walker<'a> {
    visit: &'a mut dyn FnMut(Node) -> Next,
    context: &'a mut ReadContext,
    depth: u64,
    /// The depth of the element that is being skipped.
    skipped_depth: Option<u64>,
    entities: HashMap<String, Rc<str>>,
    undeclared_entities: BTreeSet<String>,
    /// How many more bytes the entities may expand to.
    remaining_expansion_bytes: usize,
}

impl Walker<'_> {
    fn parse(&mut self, xml: &str, entity_depth: usize) -> Result<(), ReadErrorKind> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        let to_error = |offset: u64, cause: String| ReadErrorKind::MalformedXml {
            line: get_line_number(xml.as_bytes(), offset as usize),
            cause,
        };
        let outer_depth = self.depth;
        loop {
            match reader.read_event().map_err(|cause| to_error(reader.error_position(), cause.to_string()))? {
                Event::Start(tag) => self.open_element(&tag)?,
                Event::End(tag) => self.close_element(tag.local_name().into_inner()),
                Event::Text(text) => self.visit_text(&text),
                Event::CData(text) => self.visit_text(&text),
                Event::DocType(subset) => self.declare_entities(&subset),
                Event::GeneralRef(reference) => match reference.resolve_char_ref() {
                    Ok(Some(character)) => self.visit_text(character.encode_utf8(&mut [0; 4])),
                    _ => self.expand_entity(&reference, entity_depth)?,
                },
                Event::Eof if self.depth == outer_depth => return Ok(()),
                Event::Eof => {
                    return Err(to_error(reader.buffer_position(), "it ends inside an element".into()));
                }
                _ => {}
            }
        }
    }

    fn open_element(&mut self, tag: &BytesStart) -> Result<(), ReadErrorKind> {
        self.depth += 1;
        let node = Node::Open(tag.local_name().into_inner(), Attributes(tag));
        if self.skipped_depth.is_none() && (self.visit)(node) == Next::Skip {
            self.skipped_depth = Some(self.depth);
        }
        Ok(Limit::XmlDepth.check(self.depth)?)
    }

    fn close_element(&mut self, name: &str) {
        match self.skipped_depth {
            None => drop((self.visit)(Node::Close(name))),
            Some(depth) if depth == self.depth => self.skipped_depth = None,
            Some(_) => {}
        }
        self.depth = self.depth.saturating_sub(1);
    }

    fn visit_text(&mut self, text: &str) {
        if self.skipped_depth.is_none() {
            (self.visit)(Node::Text(text));
        }
    }

    /// Records each `<!ENTITY name "value">` of the internal subset. External entities stay undeclared.
    fn declare_entities(&mut self, subset: &str) {
        let mut parts = subset.split("<!--");
        let outside_comments =
            parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once("-->")?.1)));
        for declaration in outside_comments.flat_map(|part| part.split("<!ENTITY").skip(1)) {
            let Some((name, rest)) = declaration.trim_start().split_once(char::is_whitespace) else {
                continue;
            };
            let value = ['"', '\'']
                .into_iter()
                .find_map(|quote| rest.trim_start().strip_prefix(quote)?.split_once(quote));
            if let Some((value, _)) = value {
                // `&#38;#38;` is how the standard declares an ampersand.
                self.entities.entry(name.to_owned()).or_insert_with(|| value.replace("&#38;#", "&#").into());
            }
        }
    }

    fn expand_entity(&mut self, name: &str, entity_depth: usize) -> Result<(), ReadErrorKind> {
        if self.skipped_depth.is_some() {
            return Ok(());
        }
        if let Some(text) = quick_xml::escape::resolve_xml_entity(name) {
            self.visit_text(text);
        } else if let Some(value) = self.entities.get(name).cloned() {
            let cost = value.len() + 1;
            let remaining =
                self.remaining_expansion_bytes.checked_sub(cost).filter(|_| entity_depth < MAX_ENTITY_DEPTH);
            self.remaining_expansion_bytes = remaining.ok_or(ReadErrorKind::EntityExpansion)?;
            self.context.expanded_bytes.add_bytes(cost as u64)?;
            self.parse(&value, entity_depth + 1)?;
        } else if name.contains(char::is_whitespace) {
            // A bare ampersand, and a semicolon further on.
            self.visit_text(&format!("&{name};"));
        } else if let Some(text) = html::resolve_entity(name) {
            // The DTDs that TEI files name, and that are not fetched, declare the same names as HTML.
            self.visit_text(&text);
        } else {
            self.undeclared_entities.insert(name.to_owned());
        }
        Ok(())
    }
}
