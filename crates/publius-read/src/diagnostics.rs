//! Every error and notice of the crate: a code, its parameters, and the English message composed from them.
//!
//! A variant's fields are its `parameters`, so each is a string, a number or a list of strings.
//! Each message names the cause and the remedy.

use crate::limits::Limit;
pub use publius_common::{Notice, Parameter, Parameters};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A failure that aborts the whole call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum Error {
    #[error("With “{name}” the input passes the limit of {}", describe_limit(*limit, *maximum))]
    TooLarge { name: String, limit: Limit, maximum: u64 },
    #[error(
        "“{name}” is a study in format {format}, from a newer Publius; this one reads formats 1 and 2. \
         Update Publius to open it."
    )]
    NewerFormat { name: String, format: u64 },
    #[error("“{name}” {kind}")]
    Malformed {
        name: String,
        #[serde(flatten)]
        kind: ReadErrorKind,
    },
}

impl Error {
    /// A stable identifier for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLarge { .. } => "too-large",
            Self::NewerFormat { .. } => "newer-format",
            Self::Malformed { .. } => "malformed",
        }
    }

    pub fn parameters(&self) -> Parameters {
        to_parameters(to_fields(self))
    }
}

/// Why one file can't be read; the parameter `reason`. The message follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ReadErrorKind {
    #[error("passes the limit of {}", describe_limit(*limit, limit.get_maximum()))]
    LimitExceeded { limit: Limit },
    #[error("holds no readable text. If it is a text, name its encoding, or save it again as UTF-8.")]
    NotText,
    #[error(
        "is not the name of an encoding. Use a WHATWG label, such as windows-1254, macintosh or utf-16le."
    )]
    UnknownEncoding,
    #[error("could not be understood. {cause}.")]
    InvalidArgument { cause: String },
    #[error("is an image. Run text recognition (OCR) on it, and give the text.")]
    Image,
    #[error("is a scanned PDF, with no text layer. Run text recognition (OCR) on it, and give the result.")]
    ScannedPdf,
    #[error("is a PDF whose fonts don't say which letters they draw. Run text recognition (OCR) on it.")]
    PdfFonts,
    #[error(
        "is in a format that Publius can't read (.{extension}). Open it in the program that made it, and save \
         it as DOCX, ODT or plain text."
    )]
    UnsupportedDocument { extension: String },
    #[error(
        "is a spreadsheet in a format that Publius can't read. Save it as XLSX, ODS or CSV, with a column headed “text” and one headed “author”."
    )]
    Spreadsheet,
    #[error("is an Outlook file. Save the messages as .eml or mbox.")]
    Outlook,
    #[error("is an archive of a kind that Publius can't open. Unpack it, or pack it as an ordinary zip.")]
    UnsupportedArchive,
    #[error(
        "is program code, data or media, not a document. If it has prose in it, copy that into a new file."
    )]
    NotDocument,
    #[error(
        "is of an unknown kind, and larger than all the texts together may be. If it is a text, split it."
    )]
    OversizedUnknownFile,
    #[error("is locked by a password or by DRM. Give a copy without the lock.")]
    Locked,
    #[error("is damaged or incomplete. Download or save it again.")]
    Damaged,
    #[error("could not be opened ({cause}). Check that it is still there and that you may read it.")]
    LoadFailed { cause: String },
    #[error("lies inside too many zips. Unpack it, and give the files.")]
    NestedZips,
    #[error("is a message in more than 1,000 parts. Save its text alone.")]
    TooManyParts,
    #[error("holds no texts. Check that it is the file that you meant.")]
    NoTexts,
    #[error("is not well-formed XML on line {line} ({cause}). Mend it in an XML editor.")]
    MalformedXml { line: usize, cause: String },
    #[error("declares entities that expand to far more than its own size. Remove them, or write them out.")]
    EntityExpansion,
    #[error(
        "is XML data (<{root}>), not a document. If it holds texts, export them as CSV, with a column headed \
         “text” and one headed “author”."
    )]
    XmlData { root: String },
    #[error(
        "is XML (<{root}>) with its content in attributes, not as running text. Give the edition that it was \
         made from, or export its running text."
    )]
    XmlAttributes { root: String },
    #[error(
        "has a publius.json that can't be understood ({cause}). Mend it, or remove it to read the texts alone."
    )]
    MalformedManifest { cause: String },
    #[error(
        "has no column or key of texts among: {}. Head that column “text”, or name it as the text column; or list \
         an author and a file in each row.",
        format_columns(columns)
    )]
    NoTextColumn { columns: Vec<String> },
    #[error("has no column or key “{column}”. Name one of these: {}.", format_columns(columns))]
    MissingColumn { column: String, columns: Vec<String> },
    #[error("is not valid JSON on line {line}. Mend that line, or export the file again.")]
    MalformedJson { line: usize },
    #[error("is CoNLL-U, but line {line} is not a token with ten tab-separated columns. Mend that line.")]
    MalformedConllu { line: usize },
    #[error(
        "is a table of numbers, but not one of word frequencies, which needs a header, two texts and ten words. Give \
         such a table, or the texts themselves."
    )]
    FrequencyTable,
    #[error(
        "has “{text}” on line {line}, which is not a frequency. Use counts or percentages, and 0 for none."
    )]
    NotAFrequency { line: usize, text: String },
    #[error(
        "is a table of numbers without names. Put the texts' names in its first row, and the words in its first column."
    )]
    UnnamedFrequencies,
    #[error("is a frequency table beside running texts. To analyse it, give it alone.")]
    TableBesideTexts,
    #[error(
        "is not a metadata table. Give CSV, TSV, XLSX or ODS with a header, a column of file names and at least one \
         other column."
    )]
    NoMetadata,
    #[error(
        "has no column that names the texts. Give it a column of file names or titles, and add the texts first."
    )]
    NoMatchingRows,
    #[error(
        "is markup or columns that Publius can't read ({format}). Give a copy that holds only the running text; \
         renaming the file is not enough."
    )]
    UnsupportedMarkup { format: String },
    #[error("has more cells than its header on line {line}. {RESAVE_TABLE}")]
    ExtraCells { line: usize },
    #[error("has fewer cells than its header on line {line}. {RESAVE_TABLE}")]
    MissingCells { line: usize },
    #[error("has a quotation mark that opens a cell and doesn't close it on line {line}. {RESAVE_TABLE}")]
    UnclosedQuote { line: usize },
    #[error("has the role “{role}”. Use known, questioned or background.")]
    UnknownRole { role: String },
    #[error(
        "has “{text}” on line {line}, which is not a pair. Write a spelling and its replacement: doe, do"
    )]
    NotAPair { line: usize, text: String },
    #[error("has no entries. Write one on each line.")]
    EmptyList,
    #[error("is not in a format for lists. Give plain text or CSV, with one entry on each line.")]
    NotAList,
}

const RESAVE_TABLE: &str = "Save it again from a spreadsheet, which quotes its cells properly.";

impl From<Limit> for ReadErrorKind {
    fn from(limit: Limit) -> Self {
        Self::LimitExceeded { limit }
    }
}

impl ReadErrorKind {
    /// The fatal error for the input `name`, where skipping that input is not an option.
    pub fn into_error(self, name: &str) -> Error {
        let name = name.to_owned();
        match self {
            Self::LimitExceeded { limit } => Error::TooLarge { name, limit, maximum: limit.get_maximum() },
            kind => Error::Malformed { name, kind },
        }
    }
}

/// What is missing from a file that was read; the parameter `omission`. The message follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "omission", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Omission {
    #[error(
        "was read without {}, which it does not spell out itself. Declare each entity's text in the file.",
        format_names(entities)
    )]
    UndeclaredEntities { entities: Vec<String> },
    #[error(
        "has a <delSpan> whose end is missing ({}), so the deleted words were counted. Add an <anchor> with that id.",
        format_names(targets)
    )]
    UnresolvedSpans { targets: Vec<String> },
    #[error("was read without its part “{part}”, which {kind}")]
    EmbeddedPart {
        part: String,
        #[serde(flatten)]
        kind: ReadErrorKind,
    },
    #[error(
        "was edited after the study was saved, so its saved chapters and scenes were dropped. To restore them, \
         add the original file again."
    )]
    StaleDivisions,
    #[error("was read without its message {number}, which {kind}")]
    Message {
        number: usize,
        #[serde(flatten)]
        kind: ReadErrorKind,
    },
    #[error(
        "has no text on {blank_page_count} of its {page_count} pages. If they are scans, run text recognition \
         (OCR) on it."
    )]
    BlankPages { blank_page_count: usize, page_count: usize },
    #[error(
        "holds several files under one name, and only the last of them was read. Give each a name of its own."
    )]
    DuplicateEntries,
    #[error("was read without the sheets that have no column headed “text”: {}.", format_names(sheets))]
    Sheets { sheets: Vec<String> },
    #[error("was read without the files that it includes: {}. Give those files too.", format_names(files))]
    IncludedFiles { files: Vec<String> },
}

/// The variant's name is the notice's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum NoticeKind {
    #[error("“{name}” was left out: it {kind}")]
    Unreadable {
        name: String,
        #[serde(flatten)]
        kind: ReadErrorKind,
    },
    #[error(
        "“{name}” lists files that were not given with it: {}. Give the folder or the zip that holds both the \
         table and its files.",
        format_names(files)
    )]
    #[serde(rename = "unreadable")]
    MissingFiles { name: String, files: Vec<String> },
    #[error(
        "“{name}” has rows that match no text, or a text that an earlier row has: {}. Check those file names.",
        format_names(rows)
    )]
    UnmatchedRows { name: String, rows: Vec<String> },
    #[error("“{name}” has no row for {}. Add a row for each, or they have no metadata.", format_names(files))]
    MissingRows { name: String, files: Vec<String> },
    #[error("“{name}” {omission}")]
    PartlyRead {
        name: String,
        #[serde(flatten)]
        omission: Omission,
    },
    #[error(
        "“{name}” is not valid UTF-8, and was read as {encoding}. Check this line: {}. If it is garbled, name the \
         right encoding.",
        format_names(lines)
    )]
    EncodingGuessed { name: String, encoding: String, lines: Vec<String> },
    #[error(
        "“{name}” names several authors: {}. Give it one, or put it in an author's folder.",
        format_names(authors)
    )]
    SeveralAuthors { name: String, authors: Vec<String> },
    #[error("“{name}” is a second study. Its texts were added, but not its settings.")]
    SeveralStudies { name: String },
    #[error(
        "“{name}” was saved after being opened in the wrong encoding, so some of its letters are garbled: {}. \
         Use a copy from before that, or repair it.",
        format_names(lines)
    )]
    GarbledText { name: String, lines: Vec<String> },
    #[error(
        "Authors were taken from the names of files or folders: {}. If one is wrong, relabel its texts, or put \
         them in known/AUTHOR/.",
        format_list(authors, 10)
    )]
    InferredAuthor { authors: Vec<String> },
    #[error(
        "“{name}” has no column or key headed “author”. If one of these holds the authors, name it as the author \
         column: {}.",
        format_columns(columns)
    )]
    NoAuthorColumn { name: String, columns: Vec<String> },
    #[error(
        "Left out, as no part of the corpus: {}. Put any text among them in an author's folder, or with the \
         questioned texts.",
        format_names(files)
    )]
    StrayFiles { files: Vec<String> },
    #[error(
        "“{name}” was read as one author, and the folders in it as works. If those are authors, give the \
         folder “{name}” itself."
    )]
    OneAuthor { name: String },
}

impl NoticeKind {
    pub fn into_notice(self, ids: Vec<String>) -> Notice {
        let mut fields = to_fields(&self);
        let Some(Value::String(code)) = fields.remove("code") else {
            unreachable!("`code` is the serde tag")
        };
        Notice { code, message: self.to_string(), ids, parameters: to_parameters(fields) }
    }
}

fn to_fields(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("every diagnostic serializes to a map"),
    }
}

fn to_parameters(fields: Map<String, Value>) -> Parameters {
    let to_text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let to_parameter = |value: &Value| match value {
        Value::Array(items) => Parameter::List(items.iter().map(to_text).collect()),
        _ => value.as_f64().map_or_else(|| Parameter::Text(to_text(value)), Parameter::Number),
    };
    fields.into_iter().map(|(name, value)| (name, to_parameter(&value))).collect()
}

fn describe_limit(limit: Limit, maximum: u64) -> String {
    let count = match maximum {
        ..1000 => maximum.to_string(),
        _ => format!("{},{:03}", maximum / 1000, maximum % 1000),
    };
    match limit {
        Limit::TextBytes => {
            format!(
                "{} MB of text, counted after unzipping. Give fewer or shorter texts.",
                maximum / 1_000_000
            )
        }
        Limit::TextCount => {
            format!("{count} texts. Give fewer, or join an author's short texts into longer ones.")
        }
        Limit::AuthorCount => format!("{count} authors. Keep only the plausible candidates."),
        Limit::DivisionCount => format!("{count} chapters, scenes and speeches in one text. Split the file."),
        Limit::XmlDepth => format!("{count} levels of XML. Flatten its markup."),
    }
}

fn format_names(names: &[String]) -> String {
    format_list(names, 3)
}

fn format_columns(columns: &[String]) -> String {
    if columns.is_empty() { "(none found)".to_owned() } else { format_list(columns, 20) }
}

/// The first `max_shown` of `names`, quoted, and the count of the rest.
fn format_list(names: &[String], max_shown: usize) -> String {
    let shown: Vec<String> = names.iter().take(max_shown).map(|name| format!("“{name}”")).collect();
    match names.len().saturating_sub(max_shown) {
        0 => shown.join(", "),
        hidden_count => format!("{} and {hidden_count} more", shown.join(", ")),
    }
}
