//! Recognizes XML that holds data, so that its values are not counted as prose.

use super::labels::is_listed;
use super::xml::{self, Next, Node};
use crate::context::ReadContext;
use crate::diagnostics::ReadErrorKind;

/// A value of up to this many bytes is too short to be a sentence of prose.
const MAX_FIELD_BYTES: usize = 32;
/// Fewer fields, or fewer elements with only attributes, are no evidence of data.
const MIN_FIELD_COUNT: usize = 4;
/// Typical of a word and its space.
const BYTES_PER_WORD: usize = 6;

/// Fails unless `source` can be read as prose.
pub(super) fn reject_data(
    source: &str,
    root_name: &str,
    context: &mut ReadContext,
) -> Result<(), ReadErrorKind> {
    const DATA_ROOTS: &str = "svg plist schema stylesheet transform grammar RDF mets mods modsCollection ead OAI-PMH \
        kml gpx osm graphml gexf urlset sitemapindex rss feed opml xliff tmx ncx Workbook worksheet sst \
        configuration Project score-partwise mei mediawiki";
    let root = root_name.to_owned();
    if is_listed(root_name, DATA_ROOTS) {
        return Err(ReadErrorKind::XmlData { root });
    }
    let mut statistics = Statistics::default();
    // The reader that follows reports the same unknown entities.
    let omission_count = context.omissions.len();
    xml::walk(source, context, &mut |node| {
        match node {
            Node::Open(name, attributes) => statistics.open_element(name, !attributes.is_empty()),
            Node::Close(name) => statistics.close_element(name),
            Node::Text(text) => statistics.push_text(text),
        }
        Next::Enter
    })?;
    context.omissions.truncate(omission_count);
    if statistics.is_mostly_attributes() {
        Err(ReadErrorKind::XmlAttributes { root })
    } else if statistics.is_list_of_records() {
        Err(ReadErrorKind::XmlData { root })
    } else {
        Ok(())
    }
}

#[derive(Default)]
struct OpenElement {
    has_attributes: bool,
    /// Has the same name as its previous sibling, like a line of verse and unlike a record's field.
    is_repeated: bool,
    has_text: bool,
    last_child_name: String,
}

#[derive(Default)]
struct Statistics {
    open_elements: Vec<OpenElement>,
    /// The start of the text since the last tag: enough to tell whether it is longer than a field.
    value: String,
    text_bytes: usize,
    field_bytes: usize,
    field_count: usize,
    attribute_only_count: usize,
    first_author: Option<String>,
    has_several_authors: bool,
    has_prose_elements: bool,
}

impl Statistics {
    fn open_element(&mut self, name: &str, has_attributes: bool) {
        let mut element = OpenElement { has_attributes, ..OpenElement::default() };
        if let Some(parent) = self.open_elements.last_mut() {
            element.is_repeated = parent.last_child_name == name;
            name.clone_into(&mut parent.last_child_name);
        }
        self.open_elements.push(element);
        self.value.clear();
    }

    fn push_text(&mut self, text: &str) {
        let text = text.trim_ascii();
        self.text_bytes += text.len();
        if let Some(element) = self.open_elements.last_mut() {
            element.has_text |= !text.is_empty();
        }
        if self.value.len() <= MAX_FIELD_BYTES {
            self.value.push_str(&text[..text.ceil_char_boundary(MAX_FIELD_BYTES + 1)]);
        }
    }

    fn close_element(&mut self, name: &str) {
        const PROSE_ELEMENTS: &str =
            "p para paragraph l line verse s sentence w word token c pc speaker stage stagedir";
        let Some(element) = self.open_elements.pop() else { return };
        let name = name.to_ascii_lowercase();
        let is_in_mixed_content = self.open_elements.last().is_some_and(|parent| parent.has_text);
        if element.has_text && is_listed(&name, PROSE_ELEMENTS) {
            self.has_prose_elements = true;
        } else if !element.last_child_name.is_empty() || is_in_mixed_content {
            // Neither a container nor inline markup is a field.
        } else if !element.has_text {
            let is_milestone = is_listed(&name, "lb pb cb br milestone anchor img graphic");
            self.attribute_only_count += usize::from(element.has_attributes && !is_milestone);
        } else if self.value.len() <= MAX_FIELD_BYTES && !element.is_repeated {
            self.field_count += 1;
            self.field_bytes += self.value.len();
            if is_listed(&name, "author writer sender from user username") {
                self.has_several_authors |=
                    *self.first_author.get_or_insert_with(|| self.value.clone()) != self.value;
            }
        }
    }

    fn is_mostly_attributes(&self) -> bool {
        match self.attribute_only_count {
            0 => false,
            1..MIN_FIELD_COUNT => self.text_bytes == 0,
            count => count * BYTES_PER_WORD > self.text_bytes - self.field_bytes,
        }
    }

    fn is_list_of_records(&self) -> bool {
        let is_mostly_fields = self.field_count >= MIN_FIELD_COUNT && self.field_bytes * 2 > self.text_bytes;
        !self.has_prose_elements && (is_mostly_fields || self.has_several_authors)
    }
}
