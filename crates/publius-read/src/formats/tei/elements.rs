//! What the names and attributes of TEI's elements mean for the text.

use crate::formats::labels::{is_listed, normalize_name};
use crate::formats::ocr::{RegionRole, classify_region};
use crate::formats::text_builder::Separator;
use crate::formats::xml::Attributes;
use crate::types::DivisionKind;

/// The elements that are left out, in any letter case, unless the user names others.
pub const DEFAULT_XML_SKIP: [&str; 23] = [
    "teiHeader",
    "header",
    "metadata",
    "meta",
    "front",
    "back",
    "note",
    "head",
    "trailer",
    "castList",
    "personae",
    "stage",
    "stagedir",
    "speaker",
    "fw",
    "del",
    "surplus",
    "gap",
    "figDesc",
    "rt",
    "facsimile",
    "standOff",
    "listApp",
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Schema {
    Tei,
    FictionBook,
    #[default]
    Unknown,
}

/// Decides which elements are left out.
#[derive(Default)]
pub(super) struct SkipList {
    names: Vec<String>,
    schema: Schema,
}

impl SkipList {
    /// `names` replaces [`DEFAULT_XML_SKIP`]. `note`, `<note>` and `tei:note` are the same name.
    pub fn new(names: Option<&[String]>) -> Self {
        let get_local_name =
            |name: &String| name.trim_matches([' ', '<', '>', '/']).rsplit(':').next().map(String::from);
        let names = match names {
            Some(names) => names.iter().filter_map(get_local_name).collect(),
            None => DEFAULT_XML_SKIP.map(String::from).to_vec(),
        };
        SkipList { names, schema: Schema::Unknown }
    }

    pub fn set_root(&mut self, root_name: &str) {
        self.schema = match root_name {
            "FictionBook" => Schema::FictionBook,
            _ if is_tei_root(root_name) => Schema::Tei,
            _ => Schema::Unknown,
        };
    }

    pub fn contains(&self, name: &str) -> bool {
        self.names.iter().any(|listed| listed.eq_ignore_ascii_case(name))
    }

    /// Whether an element with this name, as a division's child, is its heading or its speaker label.
    pub fn is_division_title(&self, name: &str) -> bool {
        match name {
            "head" | "speaker" | "SPEAKER" => true,
            // TEI's `<title>` is that of a work which the text mentions.
            "title" | "TITLE" | "heading" => self.schema != Schema::Tei,
            _ => false,
        }
    }

    /// Whether the element is left out: by its name, by that of a listed element with the same function, or
    /// because its schema reserves it for data.
    pub fn contains_element(&self, name: &str, attributes: &Attributes, is_division_title: bool) -> bool {
        let has_type =
            |types| attributes.get("type").is_some_and(|value| is_listed(&normalize_name(&value), types));
        self.contains(name)
            || match (self.schema, name) {
                (_, "title" | "TITLE" | "heading") => is_division_title && self.contains("head"),
                (
                    Schema::Tei,
                    "desc" | "index" | "interp" | "interpGrp" | "span" | "spanGrp" | "fs" | "certainty"
                    | "witDetail" | "metamark" | "binaryObject" | "formula",
                ) => name != "span" || ["from", "target"].iter().any(|name| attributes.get(name).is_some()),
                (Schema::Tei, "div" | "div1") => {
                    has_type("contents toc tableofcontents titlepage dramatispersonae")
                        && self.contains("front")
                        || has_type("apparatus errata") && self.contains("back")
                }
                (Schema::Tei, "hi") => {
                    attributes
                        .get("rend")
                        .is_some_and(|style| is_listed(&normalize_name(&style), "strikethrough overstrike"))
                        && self.contains("del")
                }
                (Schema::Tei, "ref") => {
                    has_type("note noteanchor noteref footnote fn") && self.contains("note")
                }
                (Schema::Tei, "zone") => {
                    attributes
                        .get("type")
                        .is_some_and(|label| classify_region(&label) == RegionRole::Excluded)
                        && self.contains("fw")
                }
                // DocBook and JATS.
                (Schema::Unknown, "footnote" | "endnote" | "fn") => self.contains("note"),
                (Schema::Unknown, "xref") => {
                    attributes.get("ref-type").is_some_and(|kind| kind == "fn") && self.contains("note")
                }
                (Schema::Unknown, "info" | "bookinfo" | "articleinfo") => self.contains("metadata"),
                (Schema::FictionBook, "description" | "binary" | "stylesheet") => true,
                (Schema::FictionBook, "body") => {
                    attributes.get("name").is_some_and(|name| is_listed(&name, "notes comments"))
                        && self.contains("note")
                }
                (Schema::FictionBook, "a") => has_type("note") && self.contains("note"),
                _ => false,
            }
    }
}

pub(in crate::formats) fn is_tei_root(name: &str) -> bool {
    is_listed(&name.to_ascii_lowercase(), "tei tei.2 teicorpus teicorpus.2")
}

/// What a `<gap>` stands for.
pub(super) enum Lacuna {
    /// Letters of one word.
    Letters,
    /// Whole words, or more.
    Words,
    Unknown,
}

pub(super) fn classify_lacuna(attributes: &Attributes) -> Lacuna {
    /// A longer run of lost letters probably spans several words.
    const MAX_LETTER_COUNT: usize = 8;
    let extent =
        ["quantity", "extent", "unit"].map(|name| attributes.get(name).unwrap_or_default()).join(" ");
    let extent = extent.to_lowercase();
    let count =
        extent.split(|character: char| !character.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    let mentions = |units: &str| units.split(' ').any(|unit| extent.contains(unit));
    let is_omission =
        attributes.get("reason").is_some_and(|reason| is_listed(&reason, "foreign sampling editorial"));
    if mentions("letter char lettre carac buchstab zeichen") && count.unwrap_or(1) <= MAX_LETTER_COUNT {
        Lacuna::Letters
    } else if is_omission || mentions("word line page para span lea mot ligne wort zeile seite") {
        Lacuna::Words
    } else {
        Lacuna::Unknown
    }
}

/// The rank of an editor's form, which is preferred to the source's.
pub(super) const EDITED_RANK: u8 = 2;

/// Among alternative readings, the first with the highest rank is read. Rank 0 is not a reading.
pub(super) fn get_reading_rank(name: &str) -> u8 {
    match name {
        "reg" | "corr" | "expan" | "ex" | "lem" => EDITED_RANK,
        "wit" | "witDetail" | "note" => 0,
        _ => 1,
    }
}

/// The element for the source's form, and the one for the editor's.
const READING_PAIRS: [(&str, &str); 3] = [("abbr", "expan"), ("sic", "corr"), ("orig", "reg")];

pub(super) fn get_edited_name(name: &str) -> Option<&'static str> {
    READING_PAIRS.iter().find(|pair| pair.0 == name).map(|pair| pair.1)
}

pub(super) fn get_counterpart(name: &str) -> Option<&'static str> {
    get_edited_name(name).or_else(|| READING_PAIRS.iter().find(|pair| pair.1 == name).map(|pair| pair.0))
}

/// The kind of division that the element opens. A section also has the file's own word for it, such as `Prologue`.
pub(super) fn classify_division(
    name: &str,
    attributes: &Attributes,
) -> Option<(DivisionKind, Option<String>)> {
    let type_name = match name {
        "sp" | "u" | "SPEECH" | "speech" => return Some((DivisionKind::Speaker, None)),
        "div" | "div0" | "div1" | "div2" | "div3" | "div4" | "div5" | "div6" | "div7" => {
            // Perseus and EpiDoc write `type="textpart" subtype="chapter"`.
            let type_name = attributes.get("type").filter(|value| value != "textpart");
            type_name.or_else(|| attributes.get("subtype")).unwrap_or_default()
        }
        "milestone" => attributes.get("unit")?,
        "act" | "ACT" | "scene" | "SCENE" | "chapter" | "section" | "sec" | "PROLOGUE" | "EPILOGUE" => {
            name.to_owned()
        }
        _ => return None,
    };
    let key = normalize_name(&type_name);
    if is_listed(&key, "act acte akt aufzug atto acto ato actus jornada bedrijf") {
        Some((DivisionKind::Act, None))
    } else if is_listed(&key, "scene scène szene auftritt scena escena cena scaena toneel") {
        Some((DivisionKind::Scene, None))
    } else if is_listed(&key, "chapter chap chapitre kapitel capitolo capitulo capítulo caput hoofdstuk") {
        Some((DivisionKind::Chapter, None))
    } else {
        let mut characters =
            type_name.chars().map(|character| if character == '_' { ' ' } else { character });
        let title = characters.next().map(|first| first.to_uppercase().chain(characters).collect());
        (name != "milestone").then_some((DivisionKind::Section, title))
    }
}

/// The white space before and after an element.
pub(super) fn get_separator(name: &str) -> Separator {
    match name {
        "p" | "P" | "para" | "ab" | "head" | "heading" | "trailer" | "div" | "div0" | "div1" | "div2"
        | "div3" | "div4" | "div5" | "div6" | "div7" | "lg" | "sp" | "SPEECH" | "speech" | "act" | "ACT"
        | "scene" | "SCENE" | "chapter" | "section" | "body" | "list" | "table" | "opener" | "closer"
        | "epigraph" | "surface" | "zone" => Separator::Paragraph,
        "l" | "line" | "LINE" | "lb" | "br" | "pb" | "cb" | "item" | "row" | "cell" | "u" | "salute"
        | "signed" | "dateline" | "byline" | "addrLine" | "speaker" => Separator::Line,
        "space" | "stage" => Separator::Space,
        _ => Separator::None,
    }
}

/// Whether the element can hold part of a word. Two other adjacent elements, such as `<w>` and `<w>`, are two words.
pub(super) fn is_inline(name: &str) -> bool {
    matches!(
        name,
        "hi" | "c"
            | "g"
            | "m"
            | "pc"
            | "seg"
            | "supplied"
            | "unclear"
            | "add"
            | "del"
            | "subst"
            | "restore"
            | "retrace"
            | "mod"
            | "ex"
            | "am"
            | "choice"
            | "app"
            | "corr"
            | "reg"
            | "damage"
            | "emph"
            | "anchor"
            | "milestone"
            | "handShift"
            | "addSpan"
            | "delSpan"
            | "damageSpan"
            | "lb"
            | "pb"
            | "cb"
            | "ruby"
            | "rb"
            | "b"
            | "i"
            | "em"
            | "strong"
            | "span"
            | "sup"
            | "sub"
    )
}
