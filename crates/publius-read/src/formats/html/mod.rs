//! HTML: the text that a browser shows, without navigation, notes or a publisher's matter.

mod element;
mod exclusions;
mod mail;
mod style_sheet;

use super::text_builder::{Checkpoint, Separator, TextBuilder};
use crate::document::Document;
use crate::types::DivisionKind;
use element::{Element, get_separator, is_closed_by, is_void};
use exclusions::{Content, Suspect};
use html5gum::{DefaultEmitter, Token, Tokenizer};
use mail::{MailPart, classify_mail_element};
use std::collections::HashMap;
use style_sheet::StyleSheet;

/// Old pages leave thousands of elements open, so depth is not an error. This only bounds memory.
const MAX_OPEN_ELEMENTS: usize = 100_000;

pub(super) fn parse_page(html: &str) -> Document<'static> {
    let mut parser = HtmlParser::default();
    parser.push_page(html);
    // A style sheet that hides most of a page does so only until a script shows it.
    if parser.style_hidden_bytes > parser.visible_bytes && html.contains("<script") {
        parser = HtmlParser { ignores_style_sheets: true, ..HtmlParser::default() };
        parser.push_page(html);
    }
    parser.builder.into_document()
}

/// The text of a message, with `> ` before quoted lines and `--` before a signature.
pub(super) fn extract_mail_text(html: &str) -> String {
    let mut parser = HtmlParser { is_mail: true, ..HtmlParser::default() };
    parser.push_page(html);
    parser.builder.into_text()
}

/// The text of a named character reference, such as `mdash`.
pub(super) fn resolve_entity(name: &str) -> Option<String> {
    let text = Tokenizer::new(&format!("&{name};")).flatten().find_map(|token| match token {
        Token::String(text) => String::from_utf8(text.to_vec()).ok(),
        _ => None,
    });
    text.filter(|text| !text.ends_with(';'))
}

/// The state that an element's content inherits.
#[derive(Clone, Copy, Default)]
struct Scope {
    is_skipped: bool,
    is_hidden_by_style_sheet: bool,
    is_quoted: bool,
    /// Here a `<header>` or a `<footer>` is the text's, and not the site's.
    is_in_article: bool,
    is_in_internal_link: bool,
}

/// Running totals. The difference between two snapshots describes an element's content.
#[derive(Clone, Copy, Default)]
struct Counters {
    letter_count: usize,
    linked_letter_count: usize,
    internal_link_count: usize,
    superscript_count: usize,
}

struct OpenElement {
    name: Vec<u8>,
    scope: Scope,
    start: Checkpoint,
    counters_at_start: Counters,
    suspect: Option<Suspect>,
    is_drop_cap: bool,
}

/// Appends the text of one page after another to `builder`.
#[derive(Default)]
pub(super) struct HtmlParser {
    pub builder: TextBuilder,
    is_mail: bool,
    is_after_quotation_start: bool,
    open_elements: Vec<OpenElement>,
    /// How many elements of each name are open, so that a stray end tag needs no search.
    open_counts: HashMap<Vec<u8>, usize>,
    style_sheet: StyleSheet,
    ignores_style_sheets: bool,
    visible_bytes: usize,
    style_hidden_bytes: usize,
    counters: Counters,
    last_heading_start: Option<Checkpoint>,
    /// The next heading is that of an element marked as a chapter.
    is_at_chapter_start: bool,
    /// The `alt` letter of the image just read, and whether the image is marked as a drop cap.
    pending_initial: Option<(String, bool)>,
}

impl HtmlParser {
    pub fn add_style_sheet(&mut self, css: &str) {
        if !self.ignores_style_sheets {
            self.style_sheet.add_rules(css);
        }
    }

    pub fn push_page(&mut self, html: &str) {
        self.builder.push_separator(Separator::Paragraph);
        let mut tokens = Tokenizer::new_with_emitter(html, DefaultEmitter::default());
        while let Some(Ok(token)) = tokens.next() {
            match token {
                Token::StartTag(tag) => {
                    // XHTML's `<script/>` has no content, and `<noscript>` holds ordinary markup.
                    let state = html5gum::naive_next_state(&tag.name);
                    if let Some(state) = state.filter(|_| !tag.self_closing && *tag.name != b"noscript") {
                        tokens.set_state(state);
                    }
                    self.open_element(&Element(&tag));
                }
                Token::EndTag(tag)
                    if self.open_counts.get(tag.name.as_slice()).is_some_and(|&count| count > 0) =>
                {
                    while self.close_element().is_some_and(|name| name != tag.name.as_slice()) {}
                }
                Token::String(text) => self.push_text(&String::from_utf8_lossy(&text)),
                _ => {}
            }
        }
        while self.close_element().is_some() {}
    }

    fn get_scope(&self) -> Scope {
        self.open_elements.last().map(|element| element.scope).unwrap_or_default()
    }

    fn push_text(&mut self, text: &str) {
        let scope = self.get_scope();
        if self.open_elements.last().is_some_and(|element| element.name == b"style") {
            self.add_style_sheet(text);
        } else if scope.is_hidden_by_style_sheet {
            self.style_hidden_bytes += text.len();
        }
        if scope.is_skipped {
            return;
        }
        self.builder.is_quoting = scope.is_quoted || self.is_after_quotation_start;
        self.push_initial(text);
        self.builder.push_text(text);
        self.visible_bytes += text.len();
        let letter_count = text.bytes().filter(|byte| byte.is_ascii_alphabetic() || *byte >= 0xc0).count();
        self.counters.letter_count += letter_count;
        if scope.is_in_internal_link {
            self.counters.linked_letter_count += letter_count;
        }
    }

    /// Writes the letter of a pictorial initial that `next_text` continues.
    fn push_initial(&mut self, next_text: &str) {
        let Some((initial, is_marked)) = self.pending_initial.take() else { return };
        if is_marked && next_text.trim_ascii().is_empty() {
            self.pending_initial = Some((initial, is_marked));
        // Project Gutenberg repeats the letter in the text, and hides it with a style.
        } else if (is_marked || next_text.starts_with(char::is_alphabetic))
            && !next_text.trim_ascii_start().starts_with(&initial)
        {
            self.builder.push_text(&initial);
            self.builder.end_drop_cap();
        }
    }

    fn open_element(&mut self, element: &Element) {
        let name = element.get_name();
        while self.open_elements.last().is_some_and(|open| is_closed_by(&open.name, name)) {
            self.close_element();
        }
        let mut scope = self.get_scope();
        if !scope.is_skipped {
            if name == b"br" {
                self.builder.push_line_break()
            } else {
                self.builder.push_separator(get_separator(name))
            }
            let is_excluded = exclusions::is_excluded(element, scope.is_in_article);
            scope.is_hidden_by_style_sheet = !is_excluded && self.style_sheet.hides(element);
            scope.is_skipped = is_excluded || scope.is_hidden_by_style_sheet;
        }
        let (start, counters_at_start) = (self.builder.create_checkpoint(), self.counters);
        let is_drop_cap =
            !scope.is_skipped && element.has_name("class", "dropcap dropcaps dropcapital initial lettrine");
        if !scope.is_skipped {
            self.enter_element(element, is_drop_cap, &mut scope);
        }
        if !is_void(name) && !element.0.self_closing && self.open_elements.len() < MAX_OPEN_ELEMENTS {
            let suspect = exclusions::find_suspect(element).filter(|_| !scope.is_skipped);
            *self.open_counts.entry(name.to_vec()).or_default() += 1;
            self.open_elements.push(OpenElement {
                name: name.to_vec(),
                scope,
                start,
                counters_at_start,
                suspect,
                is_drop_cap,
            });
        }
    }

    fn enter_element(&mut self, element: &Element, is_drop_cap: bool, scope: &mut Scope) {
        match element.get_name() {
            b"article" | b"main" | b"section" => scope.is_in_article = true,
            b"sup" => self.counters.superscript_count += 1,
            b"a" if element.get("href").is_some_and(|href| !href.contains(':') && !href.starts_with('/')) => {
                scope.is_in_internal_link = true;
                self.counters.internal_link_count += 1;
            }
            b"img" => {
                let is_marked =
                    is_drop_cap || self.open_elements.last().is_some_and(|parent| parent.is_drop_cap);
                let letter = element.get("alt").filter(|alt| is_initial(alt));
                self.pending_initial = letter.map(|letter| (letter.to_owned(), is_marked));
            }
            _ => {}
        }
        self.is_at_chapter_start |=
            element.has_name("epub:type", "chapter") || element.has_name("role", "docchapter");
        if self.is_mail && !scope.is_quoted && !self.is_after_quotation_start {
            match classify_mail_element(element) {
                MailPart::Body => {}
                MailPart::Quotation => scope.is_quoted = true,
                MailPart::QuotationStart => self.is_after_quotation_start = true,
                MailPart::Signature => {
                    self.builder.is_quoting = false;
                    self.builder.push_text("\n--\n");
                }
            }
        }
    }

    /// Returns the name of the closed element.
    fn close_element(&mut self) -> Option<Vec<u8>> {
        let element = self.open_elements.pop()?;
        *self.open_counts.get_mut(&element.name)? -= 1;
        if element.scope.is_skipped {
            return Some(element.name);
        }
        let text = self.builder.get_text_since(element.start);
        let (before, after) = (element.counters_at_start, self.counters);
        let content = Content {
            text,
            letter_count: after.letter_count - before.letter_count,
            linked_letter_count: after.linked_letter_count - before.linked_letter_count,
            internal_link_count: after.internal_link_count - before.internal_link_count,
            has_superscript: after.superscript_count > before.superscript_count,
        };
        let is_block = get_separator(&element.name) != Separator::None;
        if element.suspect.is_some_and(|suspect| suspect.is_confirmed_by(&content)) {
            self.builder.remove_text_since(element.start);
            self.counters = before;
            if let Some(start) =
                self.last_heading_start.take_if(|_| element.suspect == Some(Suspect::Contents))
                && exclusions::is_contents_title(self.builder.get_text_since(start))
            {
                self.builder.remove_text_since(start);
            }
        } else if element.is_drop_cap && is_block && is_initial(text) {
            self.builder.end_drop_cap();
        } else if let [b'h', digit @ b'1'..=b'6'] = element.name[..] {
            let is_chapter = std::mem::take(&mut self.is_at_chapter_start);
            let kind = if is_chapter { DivisionKind::Chapter } else { DivisionKind::Section };
            self.builder.end_heading(digit - b'0', kind, element.start);
            self.last_heading_start = Some(element.start);
        }
        self.builder.push_separator(get_separator(&element.name));
        Some(element.name)
    }
}

/// Whether `text` is one capital letter, perhaps after a quotation mark.
fn is_initial(text: &str) -> bool {
    let mut characters = text.chars().rev();
    characters.next().is_some_and(char::is_uppercase)
        && characters.next().is_none_or(|mark| !mark.is_alphanumeric() && !mark.is_whitespace())
        && characters.next().is_none()
}
