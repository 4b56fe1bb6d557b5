//! The layout formats of text recognition, ALTO and PAGE: lines in nested regions, with a reading order.

pub(super) mod alto;
pub(super) mod page;

use super::labels::{is_listed, is_number_label, normalize_name};
use super::text_builder::{Separator, TextBuilder};
use super::xml::Attributes;
use std::collections::HashMap;

/// A nested region has the greater of its own role and its parent's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RegionRole {
    #[default]
    Body,
    DropCap,
    /// Running heads, page numbers, catchwords, notes and the like.
    Excluded,
}

/// `label` is one of PAGE's region types, a SegmOnto zone such as `MarginTextZone:note`, or a similar ALTO tag.
pub(super) fn classify_region(label: &str) -> RegionRole {
    const EXCLUDED: &str = "header footer pageheader pagefooter pagenumber pagenum numbering runningtitle runninghead \
        signaturemark quiremarks catchword marginalia margintext margin footnote footnotecontinued endnote \
        tocentry tableofcontents listlabel caption credit stamp seal digitizationartefact advertisement advert \
        illustration graphic";
    let name = normalize_name(label.split([':', '#']).next().unwrap_or_default());
    match name.trim_end_matches("zone") {
        "dropcapital" | "dropcapitalline" | "dropcap" => RegionRole::DropCap,
        name if is_listed(name, EXCLUDED) => RegionRole::Excluded,
        _ => RegionRole::Body,
    }
}

/// A region or a line.
#[derive(Default)]
struct Element {
    id: Option<String>,
    parent_index: Option<usize>,
    page_index: usize,
    role: RegionRole,
    /// The position among its siblings, where the file gives one.
    sibling_position: Option<i64>,
    /// Empty for a region that has lines.
    text: String,
}

/// Orders the lines, by its fields in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    page_index: usize,
    /// The index in the reading order of the element, or of its nearest ancestor that is listed there.
    rank: usize,
    region_position: Option<i64>,
    region_index: usize,
    line_position: Option<i64>,
}

/// A position in a group of the reading order, and the ids that stand there.
type GroupMember = (i64, Vec<String>);
/// A group's position, and its members.
type OrderGroup = (i64, Vec<GroupMember>);

#[derive(Default)]
struct Layout {
    /// In document order, so a parent precedes its children.
    elements: Vec<Element>,
    open_indices: Vec<usize>,
    page_count: usize,
    /// The ids of elements, in reading order.
    ordered_ids: Vec<String>,
    open_groups: Vec<OrderGroup>,
}

impl Layout {
    fn open_element(&mut self, id: Option<String>, role: RegionRole, sibling_position: Option<i64>) {
        let parent_index = self.open_indices.last().copied();
        let role = role.max(parent_index.map_or(RegionRole::Body, |index| self.elements[index].role));
        self.open_indices.push(self.elements.len());
        let page_index = self.page_count;
        self.elements.push(Element {
            id,
            parent_index,
            page_index,
            role,
            sibling_position,
            text: String::new(),
        });
    }

    fn close_element(&mut self) {
        self.open_indices.pop();
    }

    fn get_open_element(&mut self) -> Option<&mut Element> {
        self.elements.get_mut(*self.open_indices.last()?)
    }

    /// Opens `<ReadingOrder>`, a group in it, or a reference. `ids` are those that it refers to itself.
    fn open_order_group(&mut self, ids: Option<String>, attributes: &Attributes) {
        let ids = ids.iter().flat_map(|ids| ids.split_ascii_whitespace()).map(String::from).collect();
        self.open_groups.push((parse_index(attributes).unwrap_or_default(), vec![(i64::MIN, ids)]));
    }

    fn close_order_group(&mut self) {
        let Some((position, mut members)) = self.open_groups.pop() else { return };
        members.sort_by_key(|member| member.0);
        let ids = members.into_iter().flat_map(|member| member.1);
        match self.open_groups.last_mut() {
            Some(parent) => parent.1.push((position, ids.collect())),
            None => self.ordered_ids.extend(ids),
        }
    }

    /// The elements with body text. On each page, those that the reading order omits follow the others.
    fn list_lines_in_order(&self) -> Vec<&Element> {
        // Of an id's repeated references, the first counts.
        let ranks_by_id: HashMap<&str, usize> =
            self.ordered_ids.iter().enumerate().rev().map(|(rank, id)| (id.as_str(), rank)).collect();
        let mut keys: Vec<SortKey> = Vec::new();
        for (index, element) in self.elements.iter().enumerate() {
            let outermost_key = SortKey {
                page_index: element.page_index,
                rank: usize::MAX,
                region_position: element.sibling_position,
                region_index: index,
                line_position: None,
            };
            let mut key = match element.parent_index.map(|parent_index| keys[parent_index]) {
                Some(parent_key) if element.text.is_empty() => SortKey { region_index: index, ..parent_key },
                Some(parent_key) => SortKey { line_position: element.sibling_position, ..parent_key },
                None => outermost_key,
            };
            key.rank =
                element.id.as_ref().and_then(|id| ranks_by_id.get(id.as_str())).copied().unwrap_or(key.rank);
            keys.push(key);
        }
        let mut lines: Vec<_> = self.elements.iter().zip(keys).collect();
        lines.retain(|(line, _)| line.role != RegionRole::Excluded && !line.text.trim().is_empty());
        lines.sort_by_key(|(_, key)| *key);
        lines.into_iter().map(|(line, _)| line).collect()
    }

    fn into_text(self) -> String {
        let lines = self.list_lines_in_order();
        let mut builder = TextBuilder::default();
        for page in lines.chunk_by(|left, right| left.page_index == right.page_index) {
            let regions: Vec<_> = page
                .chunk_by(|left, right| {
                    left.parent_index.is_some() && left.parent_index == right.parent_index
                })
                .collect();
            for (index, region) in regions.iter().enumerate() {
                // Many programs do not label the page number.
                let is_at_edge = index == 0 || index + 1 == regions.len();
                if is_at_edge && matches!(region, [line] if is_page_number(&line.text)) {
                    continue;
                }
                builder.push_separator(Separator::Paragraph);
                for line in *region {
                    for printed_line in line.text.lines() {
                        builder.push_text(printed_line.trim());
                        builder.end_printed_line();
                    }
                    if line.role == RegionRole::DropCap {
                        builder.end_drop_cap();
                    }
                }
            }
        }
        builder.into_text()
    }
}

fn is_page_number(text: &str) -> bool {
    is_number_label(text) && text.contains(char::is_numeric)
}

fn parse_index(attributes: &Attributes) -> Option<i64> {
    attributes.get("index")?.trim().parse().ok()
}
