//! Markdown, by way of HTML.

use super::{html, labels::is_listed};
use crate::{document::Document, text::normalize_line_endings};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// An HTML parser reads everything up to such an element's end tag as its content.
const RAW_TEXT_ELEMENTS: [&str; 8] =
    ["title", "textarea", "script", "style", "xmp", "iframe", "noembed", "plaintext"];

pub(super) fn parse_markdown(source: &str) -> Document<'static> {
    let source = normalize_line_endings(source.as_bytes());
    let source = String::from_utf8_lossy(&source);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, list_events(strip_front_matter(&source)).into_iter());
    html::parse_page(&html)
}

/// The parser's events, without notes, directives and source code.
fn list_events(source: &str) -> Vec<Event<'_>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    let mut events = Vec::new();
    // For each unclosed `[` in the block: its index in `events`, if it opens one of Pandoc's `^[inline notes]`.
    let mut open_brackets: Vec<Option<usize>> = Vec::new();
    let (mut html_block, mut directive_end) = (String::new(), 0);
    let mut is_in_source_code = false;
    for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
        let preceding = &source[..range.start];
        match event {
            Event::FootnoteReference(_) => {}
            // A block that names no language may be verse.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(ref language)))
                if !language.is_empty()
                    && !is_listed(language, "text txt plain plaintext poem poetry verse") =>
            {
                is_in_source_code = true
            }
            Event::End(TagEnd::CodeBlock) if is_in_source_code => is_in_source_code = false,
            Event::Text(_) if is_in_source_code => {}
            Event::Text(_) if range.start < directive_end => {}
            Event::Text(_) if let Some(length) = measure_directive(source, range.start) => {
                directive_end = range.start + length
            }
            Event::Text(ref text) if &**text == "[" && !preceding.ends_with('\\') => {
                let is_note = preceding.ends_with('^') && !preceding.ends_with("\\^");
                open_brackets.push(is_note.then_some(events.len()));
                events.push(event);
            }
            Event::Text(ref text) if &**text == "]" && !preceding.ends_with('\\') => {
                match open_brackets.pop() {
                    Some(Some(note_start)) => {
                        events.truncate(note_start);
                        if let Some(Event::Text(text)) = events.last_mut() {
                            *text = text.strip_suffix('^').unwrap_or(text).to_owned().into();
                        }
                    }
                    _ => events.push(event),
                }
            }
            // In running text, `<title>` mentions the element.
            Event::InlineHtml(tag) if RAW_TEXT_ELEMENTS.iter().any(|name| is_start_tag(&tag, name)) => {
                events.extend((!tag.contains(char::is_whitespace)).then_some(Event::Text(tag)));
            }
            Event::Html(line) => html_block.push_str(&line),
            Event::End(TagEnd::HtmlBlock) => {
                events.push(Event::Html(escape_unclosed_raw_text(std::mem::take(&mut html_block)).into()));
            }
            Event::Start(
                Tag::Paragraph | Tag::Heading { .. } | Tag::Item | Tag::TableCell | Tag::CodeBlock(_),
            ) => {
                open_brackets.clear();
                events.push(event);
            }
            _ => events.push(event),
        }
    }
    events
}

/// The length of the line at `offset`, if it is a placeholder for a table of contents or the fence of a `:::` block.
fn measure_directive(source: &str, offset: usize) -> Option<usize> {
    let is_line_start = offset == 0 || source[..offset].ends_with('\n');
    let line = is_line_start.then(|| source[offset..].lines().next()).flatten()?;
    let is_contents = ["[toc]", "[[toc]]", "[[_toc_]]", "{:toc}"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(line.trim_end()));
    (is_contents || line.starts_with(":::")).then_some(line.len())
}

fn is_start_tag(html: &str, name: &str) -> bool {
    html.get(1..=name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
        && html[name.len() + 1..].starts_with(|character: char| character == '>' || character.is_whitespace())
}

/// Escapes each raw-text start tag that has no end tag in `block`, as it would hide the rest of the file.
fn escape_unclosed_raw_text(block: String) -> String {
    let lower_case = block.to_ascii_lowercase();
    let last_end_tags = RAW_TEXT_ELEMENTS.map(|name| (name, lower_case.rfind(&format!("</{name}"))));
    let (mut escaped, mut copied_length) = (String::new(), 0);
    for (offset, _) in block.match_indices('<') {
        if last_end_tags.iter().any(|&(name, end)| end < Some(offset) && is_start_tag(&block[offset..], name))
        {
            escaped.extend([&block[copied_length..offset], "&lt;"]);
            copied_length = offset + 1;
        }
    }
    escaped + &block[copied_length..]
}

/// The parser's own option would also take prose between two rules, anywhere, for front matter.
fn strip_front_matter(source: &str) -> &str {
    let mut lines = source.split_inclusive('\n');
    let Some(fence) = lines.next().map(str::trim_end).filter(|line| ["---", "+++"].contains(line)) else {
        return source;
    };
    if !lines.clone().next().is_some_and(|line| line.contains([':', '='])) {
        return source;
    }
    match lines.position(|line| [fence, "..."].contains(&line.trim_end())) {
        Some(index) => &source[source.split_inclusive('\n').take(index + 2).map(str::len).sum()..],
        None => source,
    }
}
