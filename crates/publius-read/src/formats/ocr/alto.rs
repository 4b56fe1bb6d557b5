//! ALTO, versions 1 to 4: each word is the `CONTENT` attribute of a `<String>`.

use super::{Layout, RegionRole, classify_region};
use crate::context::ReadContext;
use crate::diagnostics::ReadErrorKind;
use crate::formats::xml::{self, Attributes, Next, Node};
use std::collections::{HashMap, HashSet};

pub(in crate::formats) fn extract_text(
    source: &str,
    context: &mut ReadContext,
) -> Result<String, ReadErrorKind> {
    let mut parser = Parser::default();
    xml::walk(source, context, &mut |node| {
        match node {
            Node::Open(
                "TopMargin" | "BottomMargin" | "LeftMargin" | "RightMargin" | "InnerMargin" | "OuterMargin",
                _,
            ) => {
                return Next::Skip;
            }
            Node::Open(name, attributes) => parser.open_element(name, &attributes),
            Node::Close("ReadingOrder" | "OrderedGroup" | "UnorderedGroup" | "ElementRef") => {
                parser.layout.close_order_group();
            }
            Node::Close("ComposedBlock" | "TextBlock" | "TextLine") => parser.layout.close_element(),
            _ => {}
        }
        Next::Enter
    })?;
    if parser.layout.ordered_ids.is_empty() && !parser.next_ids.is_empty() {
        parser.layout.ordered_ids = parser.follow_next_ids();
    }
    Ok(parser.layout.into_text())
}

#[derive(Default)]
struct Parser {
    layout: Layout,
    roles_by_tag_id: HashMap<String, RegionRole>,
    /// The `IDNEXT` of each block that has one.
    next_ids: HashMap<String, String>,
    /// Some files have no `<SP>`, and separate all of their strings.
    has_space_elements: bool,
    is_after_space: bool,
    /// The line with the first part of a hyphenated word, and whether the whole word was written there.
    first_part: Option<(usize, bool)>,
}

impl Parser {
    fn open_element(&mut self, name: &str, attributes: &Attributes) {
        match name {
            "LayoutTag" | "StructureTag" | "OtherTag" => {
                let role = classify_attributes(attributes, ["LABEL", "TYPE"]);
                self.roles_by_tag_id.extend(attributes.get("ID").map(|id| (id, role)));
            }
            "ReadingOrder" | "OrderedGroup" | "UnorderedGroup" | "ElementRef" => {
                self.layout.open_order_group(attributes.get("REF"), attributes);
            }
            "Page" => self.layout.page_count += 1,
            "ComposedBlock" | "TextBlock" | "TextLine" => {
                let tag_ids = attributes.get("TAGREFS").unwrap_or_default();
                let tag_roles =
                    tag_ids.split_ascii_whitespace().filter_map(|id| self.roles_by_tag_id.get(id));
                let role = tag_roles.copied().fold(classify_attributes(attributes, ["TYPE"]), Ord::max);
                self.next_ids.extend(attributes.get("ID").zip(attributes.get("IDNEXT")));
                self.layout.open_element(attributes.get("ID"), role, None);
            }
            "SP" => (self.has_space_elements, self.is_after_space) = (true, true),
            "String" => self.push_string(attributes),
            "HYP" if !matches!(self.first_part, Some((_, true))) => self.mark_continuation(),
            _ => {}
        }
    }

    fn push_string(&mut self, attributes: &Attributes) {
        let content = attributes.get("CONTENT").unwrap_or_default();
        let substitute = attributes.get("SUBS_CONTENT").filter(|substitute| !substitute.trim().is_empty());
        let is_punctuation = |character: char| !character.is_alphanumeric();
        match (attributes.get("SUBS_TYPE").as_deref(), substitute) {
            (Some("HypPart1"), substitute) => {
                self.first_part = self.layout.open_indices.last().map(|&index| (index, substitute.is_some()));
                match substitute {
                    // The punctuation around the word is in the parts, and not always in the substitute.
                    Some(word) => {
                        let prefix =
                            &content[..content.len() - content.trim_start_matches(is_punctuation).len()];
                        self.push_word(&[prefix, word.trim_matches(is_punctuation)].concat());
                    }
                    None => {
                        self.push_word(&content);
                        self.mark_continuation();
                    }
                }
            }
            (Some("HypPart2"), substitute) => match self.first_part.take() {
                Some((line_index, true)) => {
                    let suffix = &content[content.trim_end_matches(is_punctuation).len()..];
                    self.layout.elements[line_index].text.push_str(suffix);
                }
                // The previous page's file has the whole word.
                None if substitute.is_some() => {}
                _ => self.push_word(&content),
            },
            (Some("Abbreviation"), Some(expansion)) => self.push_word(&expansion),
            _ => self.push_word(&content),
        }
    }

    fn push_word(&mut self, word: &str) {
        let is_adjacent = self.has_space_elements && !std::mem::take(&mut self.is_after_space);
        let Some(line) = self.layout.get_open_element() else { return };
        let is_between_words =
            line.text.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric);
        if !line.text.is_empty() && (!is_adjacent || is_between_words) {
            line.text.push(' ');
        }
        line.text.push_str(word);
    }

    /// Ends the open line with a soft hyphen, in place of any printed hyphen.
    fn mark_continuation(&mut self) {
        if let Some(line) = self.layout.get_open_element() {
            line.text.truncate(line.text.trim_end_matches(['-', '‐', '¬', '⸗', '=', '\u{ad}']).len());
            line.text.push('\u{ad}');
        }
    }

    /// The ids of the outermost and the linked blocks, with each chain of `IDNEXT` links at its head's position.
    fn follow_next_ids(&self) -> Vec<String> {
        let successors: HashSet<&String> = self.next_ids.values().collect();
        let (mut ordered_ids, mut visited) = (Vec::new(), HashSet::new());
        for element in &self.layout.elements {
            let is_head = |id: &&String| {
                !successors.contains(id)
                    && (element.parent_index.is_none() || self.next_ids.contains_key(*id))
            };
            let chain =
                std::iter::successors(element.id.as_ref().filter(is_head), |id| self.next_ids.get(*id));
            ordered_ids.extend(chain.take_while(|id| visited.insert(*id)).cloned());
        }
        ordered_ids
    }
}

fn classify_attributes<const COUNT: usize>(attributes: &Attributes, names: [&str; COUNT]) -> RegionRole {
    let labels = names.into_iter().filter_map(|name| attributes.get(name));
    labels.map(|label| classify_region(&label)).max().unwrap_or_default()
}
