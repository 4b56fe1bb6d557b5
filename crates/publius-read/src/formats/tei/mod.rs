//! TEI, and prose in XML of no known schema.

mod elements;
mod header;
mod metadata;

pub use elements::DEFAULT_XML_SKIP;
pub(super) use elements::is_tei_root;

use super::labels::is_listed;
use super::text_builder::{Checkpoint, Separator, TextBuilder};
use super::xml::{self, Attributes, Next, Node};
use crate::context::ReadContext;
use crate::diagnostics::Omission;
use crate::document::{DeclaredAuthor, Document};
use crate::types::DivisionKind;
use crate::{diagnostics::ReadErrorKind, limits::Limit};
use elements::{Lacuna, SkipList};
use header::Header;
use std::collections::BTreeSet;

/// Returns one document, or one for each `<TEI>` of a `<teiCorpus>`.
pub(super) fn parse_documents(
    source: &str,
    context: &mut ReadContext,
) -> Result<Vec<Document<'static>>, ReadErrorKind> {
    let mut parser = parse(source, BTreeSet::new(), context)?;
    if !parser.unresolved_span_targets.is_empty() {
        // A deletion with no end would remove the rest of the text.
        let targets = parser.unresolved_span_targets;
        context.omissions.push(Omission::UnresolvedSpans { targets: targets.iter().cloned().collect() });
        parser = parse(source, targets, context)?;
    }
    Ok(parser.documents)
}

fn parse(
    source: &str,
    ignored_span_targets: BTreeSet<String>,
    context: &mut ReadContext,
) -> Result<Parser, ReadErrorKind> {
    let skip_list = SkipList::new(context.xml_skip.as_deref());
    let mut parser = Parser { skip_list, ignored_span_targets, ..Parser::default() };
    xml::walk(source, context, &mut |node| {
        match node {
            Node::Open(name, attributes) => return parser.open_element(name, &attributes),
            Node::Close(name) => parser.close_element(name),
            Node::Text(text) => parser.push_text(text),
        }
        Next::Enter
    })?;
    Limit::TextCount.check(parser.documents.len() as u64)?;
    if parser.documents.is_empty() {
        parser.finish_document(None);
    }
    Ok(parser)
}

/// The state that an element's descendants inherit.
#[derive(Clone, Copy, Default)]
struct Inherited {
    is_skipped: bool,
    is_in_header: bool,
    is_in_word: bool,
    is_in_expansion: bool,
    is_in_abbreviation: bool,
    /// Inside `<restore>`, which cancels a deletion.
    is_restored: bool,
}

/// The state of one open element.
#[derive(Default)]
struct Scope {
    inherited: Inherited,
    start: Option<Checkpoint>,
    /// Set if the children are alternative readings: the index into `Parser::choices`.
    choice_index: Option<usize>,
    division_index: Option<usize>,
    /// Set for a division with no heading: its title.
    default_title: Option<String>,
    /// Set for a heading or a speaker label: the division that it names.
    named_division_index: Option<usize>,
    /// The content is needed for a title only, and is removed when the element closes.
    is_removed_on_close: bool,
    /// White space between the children is indentation.
    ignores_white_space: bool,
    joins_next: bool,
    /// The id by which this element ends a `<delSpan>`.
    span_target: Option<String>,
}

/// A `<choice>` or an `<app>`.
struct Choice {
    start: Checkpoint,
    best_rank: u8,
}

#[derive(Default)]
struct Parser {
    skip_list: SkipList,
    scopes: Vec<Scope>,
    choices: Vec<Choice>,
    builder: TextBuilder,
    /// The text of `<sourceDoc>`. While that element is open, this is swapped with `builder`.
    source_doc_builder: TextBuilder,
    header: Header,
    /// The authors in the header of a `<teiCorpus>`.
    corpus_authors: Option<Vec<String>>,
    is_corpus: bool,
    /// The last node was the end of an element that cannot be part of a word.
    is_after_word_boundary: bool,
    /// If the last node was the end of one half of a pair such as `<abbr>` and `<expan>`: the other half's
    /// name, and the start of the pair.
    expected_counterpart: Option<(&'static str, Checkpoint)>,
    /// The ids at which the open `<delSpan>` elements end.
    open_span_targets: BTreeSet<String>,
    unresolved_span_targets: BTreeSet<String>,
    ignored_span_targets: BTreeSet<String>,
    documents: Vec<Document<'static>>,
}

impl Parser {
    fn open_element(&mut self, name: &str, attributes: &Attributes) -> Next {
        let inherited = self.scopes.last().map(|parent| parent.inherited).unwrap_or_default();
        let mut scope = Scope { inherited, ..Scope::default() };
        if self.scopes.is_empty() {
            self.skip_list.set_root(name);
        }
        if !self.open_span_targets.is_empty() {
            scope.span_target = attributes.get("id").filter(|id| self.open_span_targets.contains(id));
        }
        scope.inherited.is_in_header |= header::is_header(name, self.scopes.len());
        if scope.inherited.is_in_header {
            self.header.open_element(name, attributes);
        }
        if !inherited.is_skipped {
            scope.inherited.is_skipped = !self.enter_element(name, attributes, &mut scope);
        }
        // A skipped element may still hold an author's name, or the end of a span.
        if scope.inherited.is_skipped && !scope.inherited.is_in_header && self.open_span_targets.is_empty() {
            return Next::Skip;
        }
        self.scopes.push(scope);
        Next::Enter
    }

    /// Returns whether the element's content is read.
    fn enter_element(&mut self, name: &str, attributes: &Attributes, scope: &mut Scope) -> bool {
        let counterpart = self.expected_counterpart.take().filter(|(expected, _)| *expected == name);
        let parent_division_index = self.scopes.last().and_then(|parent| parent.division_index);
        let is_title = parent_division_index.is_some() && self.skip_list.is_division_title(name);
        let is_skipped = !self.scopes.is_empty()
            && !(name == "del" && scope.inherited.is_restored)
            && self.skip_list.contains_element(name, attributes, is_title);
        if name == "gap" && is_skipped {
            match elements::classify_lacuna(attributes) {
                Lacuna::Letters => self.builder.push_illegible_letters(),
                Lacuna::Words => self.builder.push_separator(Separator::Space),
                Lacuna::Unknown => self.builder.push_lacuna(),
            }
        }
        if is_skipped && !is_title {
            self.builder.push_separator(elements::get_separator(name));
            return false;
        }
        if !self.select_reading(name, attributes, counterpart.map(|(_, start)| start), scope) {
            return false;
        }
        self.separate_from_previous(name, attributes, scope);
        scope.start = Some(self.builder.create_checkpoint());
        scope.named_division_index = parent_division_index.filter(|_| is_title);
        scope.is_removed_on_close = is_skipped;
        self.open_division(name, attributes, scope);
        match name {
            "teiCorpus" => self.is_corpus = true,
            "TEI" | "TEI.2" if self.is_corpus && self.corpus_authors.is_none() => {
                self.corpus_authors = Some(self.header.take_authors().unwrap_or_default());
            }
            "sourceDoc" => std::mem::swap(&mut self.builder, &mut self.source_doc_builder),
            "delSpan" if self.skip_list.contains("del") => {
                let pointer = attributes.get("spanTo").or_else(|| attributes.get("to"));
                let target = pointer.map(|pointer| pointer.trim().trim_start_matches('#').to_owned());
                self.open_span_targets.extend(target.filter(|id| !self.ignored_span_targets.contains(id)));
            }
            "w" => scope.inherited.is_in_word = true,
            "expan" => scope.inherited.is_in_expansion = true,
            "abbr" => scope.inherited.is_in_abbreviation = true,
            "restore" => scope.inherited.is_restored = true,
            _ => {}
        }
        scope.ignores_white_space = matches!(name, "subst" | "ruby");
        // TEI P4 gives the edited form in an attribute: `<abbr expan="harbour">`.
        if let Some(edited_name) = elements::get_edited_name(name)
            && let Some(edited_form) =
                attributes.get(edited_name).filter(|_| !self.skip_list.contains(edited_name))
        {
            self.append_text(&edited_form);
            return false;
        }
        true
    }

    /// Returns false for a reading that loses to an alternative. A reading that wins replaces the one before it.
    /// `pair_start` is set if the element directly follows its counterpart, outside a `<choice>`.
    fn select_reading(
        &mut self,
        name: &str,
        attributes: &Attributes,
        pair_start: Option<Checkpoint>,
        scope: &mut Scope,
    ) -> bool {
        let rank = elements::get_reading_rank(name);
        let parent = self.scopes.last();
        let replaced_start = match (parent.and_then(|parent| parent.choice_index), pair_start) {
            (Some(index), _) if name == "rdgGrp" => {
                scope.choice_index = Some(index);
                None
            }
            (Some(index), _) if rank <= self.choices[index].best_rank => return false,
            (Some(index), _) => {
                self.choices[index].best_rank = rank;
                Some(self.choices[index].start)
            }
            (None, Some(_)) if rank < elements::EDITED_RANK => return false,
            (None, Some(start)) => Some(start),
            (None, None) => {
                let Inherited { is_in_abbreviation, is_in_expansion, .. } = scope.inherited;
                let follows_abbreviated_form = || {
                    let start = parent.and_then(|parent| parent.start);
                    is_in_abbreviation
                        && start.is_some_and(|start| !self.builder.get_text_since(start).is_empty())
                };
                match name {
                    // An abbreviation marker is no part of the expanded word.
                    "am" if is_in_expansion || !is_in_abbreviation => return false,
                    "expan" if follows_abbreviated_form() => return false,
                    _ => None,
                }
            }
        };
        if let Some(start) = replaced_start {
            self.builder.roll_back(start);
            self.is_after_word_boundary = false;
        }
        // Such an apparatus entry refers to a passage that stands elsewhere.
        if name == "app" && attributes.get("from").or_else(|| attributes.get("loc")).is_some() {
            return false;
        }
        if matches!(name, "choice" | "app") {
            scope.choice_index = Some(self.choices.len());
            self.choices.push(Choice { start: self.builder.create_checkpoint(), best_rank: 0 });
        }
        true
    }

    fn separate_from_previous(&mut self, name: &str, attributes: &Attributes, scope: &mut Scope) {
        let has_value =
            |attribute, values| attributes.get(attribute).is_some_and(|value| is_listed(&value, values));
        let is_milestone = matches!(name, "lb" | "pb" | "cb" | "gb" | "milestone");
        let is_token = matches!(name, "w" | "pc");
        if is_milestone && (has_value("break", "no") || has_value("type", "inWord inword nobreak worddiv"))
            || is_token && has_value("part", "M F")
        {
            self.builder.join_divided_word();
        } else if is_token && has_value("join", "left both") {
            self.builder.join_next();
        } else if matches!(name, "lb" | "pb" | "cb" | "line") {
            self.builder.end_printed_line();
        } else {
            if self.is_after_word_boundary && !scope.inherited.is_in_word && !elements::is_inline(name) {
                self.builder.push_separator(Separator::Space);
            }
            self.builder.push_separator(elements::get_separator(name));
        }
        scope.joins_next = is_token && has_value("join", "right both");
        self.is_after_word_boundary = false;
    }

    fn open_division(&mut self, name: &str, attributes: &Attributes, scope: &mut Scope) {
        let Some((kind, type_name)) = elements::classify_division(name, attributes) else { return };
        let number = attributes.get("n").filter(|_| kind != DivisionKind::Speaker);
        if name == "milestone" {
            let level = if kind == DivisionKind::Act { 1 } else { 2 };
            self.builder.open_division_at_level(level, kind, number.as_deref());
            return;
        }
        let index = self.builder.open_division(kind, number.as_deref());
        scope.division_index = Some(index);
        scope.default_title =
            type_name.map(|type_name| format!("{type_name} {}", number.unwrap_or_default()));
        if let Some(pointers) = attributes.get("who").filter(|_| kind == DivisionKind::Speaker) {
            self.builder.set_division_title(index, &self.header.resolve_speakers(&pointers));
        }
    }

    fn close_element(&mut self, name: &str) {
        let Some(scope) = self.scopes.pop() else { return };
        if scope.inherited.is_in_header {
            self.header.close_element();
        }
        if let Some(target) = &scope.span_target {
            self.open_span_targets.remove(target);
        }
        let Some(start) = scope.start.filter(|_| !scope.inherited.is_skipped) else { return };
        if let Some(index) = scope.named_division_index {
            self.builder.set_division_title_from(index, start);
        }
        if scope.is_removed_on_close {
            self.builder.roll_back(start);
        }
        if let Some(index) = scope.division_index {
            self.builder.set_division_title(index, &scope.default_title.unwrap_or_default());
            self.builder.close_division(index);
        }
        if scope.joins_next {
            self.builder.join_next();
        }
        if !matches!(name, "lb" | "pb" | "cb") {
            self.builder.push_separator(elements::get_separator(name));
        }
        self.is_after_word_boundary = !elements::is_inline(name);
        let is_in_expansion = self.scopes.last().is_some_and(|parent| parent.inherited.is_in_expansion);
        self.expected_counterpart = elements::get_counterpart(name)
            .filter(|_| !is_in_expansion)
            .map(|counterpart| (counterpart, start));
        match name {
            "choice" | "app" => drop(self.choices.pop()),
            "sourceDoc" => std::mem::swap(&mut self.builder, &mut self.source_doc_builder),
            "TEI" | "TEI.2" if self.is_corpus => self.finish_document(Some(self.documents.len() + 1)),
            _ => {}
        }
    }

    fn push_text(&mut self, text: &str) {
        let Some(scope) = self.scopes.last() else { return self.append_text(text) };
        if scope.inherited.is_in_header {
            self.header.push_text(text);
        }
        let is_indentation = || {
            text.trim_ascii().is_empty()
                && (scope.ignores_white_space || scope.inherited.is_in_word && text.contains(['\n', '\r']))
        };
        if !scope.inherited.is_skipped && scope.choice_index.is_none() && !is_indentation() {
            self.append_text(text);
        }
    }

    fn append_text(&mut self, text: &str) {
        if self.open_span_targets.is_empty() {
            self.builder.push_text(text);
        }
        (self.is_after_word_boundary, self.expected_counterpart) = (false, None);
    }

    /// `number` is the position in a `<teiCorpus>`.
    fn finish_document(&mut self, number: Option<usize>) {
        self.unresolved_span_targets.append(&mut self.open_span_targets);
        // Two authors are enough to leave a text unlabelled.
        let inherit_authors = || self.corpus_authors.iter().flatten().take(2).cloned().collect();
        let metadata = self.header.metadata.take_metadata();
        let own_authors = self.header.take_authors();
        let is_anonymous = own_authors.as_ref().is_some_and(Vec::is_empty);
        let mut authors = own_authors.unwrap_or_else(inherit_authors);
        let author = match authors.len() {
            0 if is_anonymous && number.is_some() => DeclaredAuthor::Record(None),
            0 => DeclaredAuthor::None,
            1 if number.is_some() => DeclaredAuthor::Record(authors.pop()),
            1 => DeclaredAuthor::Header(authors.remove(0)),
            _ => DeclaredAuthor::Multiple(authors),
        };
        // `<sourceDoc>` transcribes the same words as `<text>`, by their position on the page.
        let builders = (std::mem::take(&mut self.builder), std::mem::take(&mut self.source_doc_builder));
        let builder = if builders.0.is_empty() { builders.1 } else { builders.0 };
        // One document past the limit is enough to refuse the file.
        if Limit::TextCount.check(self.documents.len() as u64).is_ok() {
            self.documents.push(Document { author, number, metadata, ..builder.into_document() });
        }
    }
}
