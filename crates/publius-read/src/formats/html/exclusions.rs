//! Which HTML elements hold no words of the author. Names are compared after `normalize_name`.

use super::element::Element;
use super::style_sheet::find_visibility;
use crate::formats::labels::{is_listed, is_number_label, normalize_name};

/// Terms of the EPUB 3 Structural Semantics Vocabulary. ARIA's `doc-` roles use the same ones.
const EXCLUDED_SEMANTICS: &str = "toc tocbrief landmarks pagelist loa loi lot lov index bibliography \
    noteref backlink footnote footnotes endnote endnotes rearnote rearnotes pagebreak pageheader pagefooter \
    cover titlepage halftitlepage copyrightpage seriespage imprint imprimatur colophon contributors credits \
    othercredits errata";
const EXCLUDED_ROLES: &str = "navigation banner contentinfo complementary search menu menubar";
/// As a class or an id.
const EXCLUDED_NAMES: &str = "nav navbar navigation breadcrumb breadcrumbs toc tableofcontents pagenum footnotes \
    endnotes";
/// As a class only: an id may be derived from the author's heading.
const EXCLUDED_CLASSES: &str = "footnote endnote footnotedefinition footnoteref fnanchor sdfootnoteanc sdendnoteanc \
    sidenote marginnote transnote tnote reflist mweditsection colophon imprint copyright copyrightpage titlepage \
    sronly visuallyhidden screenreadertext msofootnotetext msofootnotereference msoendnotetext msoendnotereference \
    msocommenttext msocommentreference msotoc msotocheading msoplaceholdertext commentsarea commentlist commentbody \
    commentrespond sharedaddy cookiebanner cookienotice cookieconsent";
/// As the id of a `<div>` outside an article: the site's frame, and its readers' comments.
const SITE_PART_IDS: &str = "header footer sidebar masthead menu comments disqusthread";

/// Whether the start tag alone shows that the element is left out.
pub(super) fn is_excluded(element: &Element, is_in_article: bool) -> bool {
    match element.get_name() {
        b"script" | b"style" | b"title" | b"nav" | b"noscript" | b"template" | b"svg" | b"iframe"
        | b"object" | b"select" | b"datalist" | b"button" | b"textarea" | b"dialog" | b"audio" | b"video"
        | b"canvas" | b"rt" | b"rp" | b"del" | b"noframes" | b"xml" | b"annotation" => true,
        b"header" | b"footer" | b"aside" if !is_in_article => true,
        _ if element.0.attributes.is_empty() => false,
        // A page's classes describe its layout, and scripts reveal a hidden `<body>`.
        b"html" | b"body" => has_excluded_semantics(element),
        name => {
            has_excluded_semantics(element)
                || element.has_name("class", EXCLUDED_NAMES)
                || element.has_name("class", EXCLUDED_CLASSES)
                || element.get("id").is_some_and(is_excluded_id)
                || name == b"div" && !is_in_article && element.has_name("id", SITE_PART_IDS)
                // LibreOffice's page headers and footers.
                || name == b"div" && element.has_name("title", "header footer")
                || element.get("hidden").is_some_and(|state| state != "until-found")
                || element.get("style").and_then(find_visibility) == Some(false)
        }
    }
}

/// A numbered id, such as `toc3` or Word's `_Toc123`, is the target of a link and holds the author's text.
/// LibreOffice's notes are the exception.
fn is_excluded_id(id: &str) -> bool {
    let name = normalize_name(id);
    is_listed(&name, "sdfootnote sdendnote tableofcontents")
        || is_listed(&name, EXCLUDED_NAMES) && !id.contains(char::is_numeric)
}

fn has_excluded_semantics(element: &Element) -> bool {
    let mut publishing_roles = element.list_tokens("role").filter_map(|role| role.strip_prefix("doc-"));
    element.has_name("epub:type", EXCLUDED_SEMANTICS)
        || element.has_name("role", EXCLUDED_ROLES)
        || publishing_roles.any(|role| is_listed(&normalize_name(role), EXCLUDED_SEMANTICS))
}

/// What an element may be. Its content decides: `class="pagebreak"` also marks a paragraph that starts a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Suspect {
    /// A page or line number, by its class or id.
    NumberLabel,
    /// Any other `<span>`, which may hold Project Gutenberg's `[Pg 12]`.
    Span,
    /// A link to a fragment, or a superscript.
    NoteCall { is_target_a_note: bool },
    /// A list of links into the same document.
    Contents,
}

/// A closed element's content.
pub(super) struct Content<'a> {
    pub text: &'a str,
    pub letter_count: usize,
    pub linked_letter_count: usize,
    /// This and `has_superscript` include the element itself.
    pub internal_link_count: usize,
    pub has_superscript: bool,
}

pub(super) fn find_suspect(element: &Element) -> Option<Suspect> {
    let is_number_name = |token: &str| {
        let name = normalize_name(token);
        is_listed(&name, "page pg pb pagina pagination folio seite ln lnum vnum")
            || "pagenum pageno pagenr pagebreak pagemark seitenzahl linenum lineno linenr versenum verseno"
                .split(' ')
                .any(|part| name.contains(part))
    };
    if element.list_tokens("class").chain(element.list_tokens("id")).any(is_number_name) {
        return Some(Suspect::NumberLabel);
    }
    match element.get_name() {
        b"span" => Some(Suspect::Span),
        b"sup" => Some(Suspect::NoteCall { is_target_a_note: false }),
        b"a" => {
            let target = normalize_name(element.get("href")?.split_once('#')?.1);
            let is_target_a_note = is_listed(&target, "fn ftn edn note footnote endnote citenote");
            Some(Suspect::NoteCall { is_target_a_note })
        }
        b"ul" | b"ol" | b"dl" | b"table" | b"p" => Some(Suspect::Contents),
        _ => None,
    }
}

impl Suspect {
    pub fn is_confirmed_by(self, content: &Content) -> bool {
        /// Enough for `[note 12]`.
        const MAX_CALL_BYTES: usize = 12;
        let text = content.text;
        match self {
            Suspect::NumberLabel => is_number_label(text),
            Suspect::Span => text.starts_with("[Pg") && is_number_label(text),
            Suspect::NoteCall { is_target_a_note } => {
                let is_bracketed = text.starts_with('[') && text.ends_with(']');
                let is_mark = || text.chars().filter(|character| character.is_alphabetic()).count() < 2;
                let is_symbol = || text.starts_with(['*', '†', '‡', '↩', '↑', '¶', '#']);
                content.internal_link_count > 0
                    && text.len() <= MAX_CALL_BYTES
                    && (is_bracketed
                        || is_mark() && (content.has_superscript || is_target_a_note || is_symbol()))
            }
            Suspect::Contents => {
                content.internal_link_count >= 2
                    && content.linked_letter_count * 10 > content.letter_count * 9
            }
        }
    }
}

pub(super) fn is_contents_title(text: &str) -> bool {
    const TITLES: &str = "contents tableofcontents inhalt inhaltsverzeichnis sommaire tabledesmatières indice índice \
        sommario sumário contenido inhoud inhoudsopgave innehåll innhold indhold obsah spistreści tartalom cuprins \
        i\u{307}çindekiler içindekiler содержание оглавление зміст περιεχόμενα 目次 目录 目錄";
    text.len() < 64 && is_listed(&normalize_name(text), TITLES)
}
