//! Identifies a file's format. Its content takes precedence over its extension.

use super::{aozora, conllu, json, latex, mail, non_prose, subtitles, whatsapp};
use crate::context::ColumnOptions;

use crate::{archive::Archive, diagnostics::ReadErrorKind, format::Format, path};

/// The format by magic number, or else by `name`. A text format is refined by [`detect_text_format`].
pub(crate) fn detect_format(name: &str, bytes: &[u8]) -> Format {
    match (Format::from_path(name), bytes) {
        (unsupported @ Format::Unsupported(_), _) => unsupported,
        (format, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..]) => detect_package(&format, bytes),
        (_, [b'%', b'P', b'D', b'F', b'-', ..]) => Format::Pdf,
        (_, [b'{', b'\\', b'r', b't', b'f', ..]) => Format::Rtf,
        (_, [0xd0, 0xcf, 0x11, 0xe0, ..]) => detect_compound_file(name, bytes),
        (format, _) if format.is_package() || format == Format::Zip => {
            Format::Unsupported(ReadErrorKind::Damaged)
        }
        (Format::Unknown | Format::Plain, _) if mail::is_mail(bytes) => Format::Mail,
        (format, _) => format,
    }
}

/// How much of a text is examined. A format shows at its start.
const SAMPLE_BYTES: usize = 1 << 14;

/// The format of decoded `text`, whose extension stands for `format`.
pub(super) fn detect_text_format(format: Format, text: &str, columns: &ColumnOptions) -> Format {
    let sample = text.trim_start();
    let sample = &sample[..sample.floor_char_boundary(SAMPLE_BYTES)];
    let has_prefix =
        |prefix: &str| sample.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    let is_tagged = sample.starts_with('<') && !non_prose::is_vertical(sample);
    match format {
        Format::Html | Format::Markdown if is_tagged => format,
        _ if has_prefix("<!doctype html") || has_prefix("<html") => Format::Html,
        _ if is_tagged && (format == Format::Xml || has_prefix("<?xml") || has_prefix("<tei")) => Format::Xml,
        _ if has_prefix("{\\rtf") => Format::Rtf,
        _ if json::is_json(
            if format == Format::Markdown { sample } else { json::strip_wrapping(sample) },
            text.len() > SAMPLE_BYTES,
        ) =>
        {
            Format::Json
        }
        _ if conllu::is_conllu(sample) => Format::Conllu,
        _ if subtitles::is_subtitles(sample) => Format::Subtitles,
        _ if whatsapp::is_chat(sample) => Format::WhatsApp,
        _ if latex::is_latex(sample) => Format::Latex,
        Format::Table => format,
        Format::Html | Format::Json | Format::Latex if !sample.starts_with('<') => format,
        // A text that was only renamed .rtf has no markup.
        _ => detect_plain_text_variant(
            if format == Format::Rtf { Format::Plain } else { format },
            text,
            sample,
            columns,
        ),
    }
}

fn detect_plain_text_variant(format: Format, text: &str, sample: &str, columns: &ColumnOptions) -> Format {
    if non_prose::has_table_header(sample, columns) && format != Format::Markdown
        || non_prose::is_frequency_table(text)
    {
        Format::Table
    } else if let Some(kind) = non_prose::identify_non_prose(sample) {
        Format::Unsupported(kind)
    } else if !matches!(format, Format::Plain | Format::Unknown) {
        format
    } else if let Some(format) = detect_markup_fragment(text.trim()) {
        format
    } else if non_prose::has_regular_columns(sample) {
        Format::Table
    } else if non_prose::has_dense_markers(
        sample,
        &["<br>", "<br/>", "<br />", "</p>", "</div>", "</span>", "</a>"],
    ) {
        Format::Html
    } else if aozora::is_aozora(sample) {
        Format::Aozora
    } else {
        format
    }
}

/// HTML or XML with no declaration: `text` starts with a start tag and ends with an end tag.
fn detect_markup_fragment(text: &str) -> Option<Format> {
    let name = text.strip_prefix('<')?.split(['>', ' ', '\n', '\r']).next()?;
    let is_name =
        |name: &str| name.starts_with(char::is_alphabetic) && name.len() <= 40 && !name.contains(['@', '/']);
    let last_name = text.strip_suffix('>')?.rsplit_once("</")?.1;
    let is_html =
        path::is_one_of(name, "p div span body head article section h1 h2 h3 table ul b i em font pre");
    (is_name(name) && is_name(last_name)).then_some(if is_html { Format::Html } else { Format::Xml })
}

/// The most specific error for `bytes` that don't decode to a text.
pub(super) fn identify_binary(bytes: &[u8]) -> ReadErrorKind {
    match infer::get(bytes).map(|found| Format::from_extension(found.extension())) {
        Some(Format::Unsupported(kind)) => kind,
        _ => ReadErrorKind::NotText,
    }
}

fn detect_package(format: &Format, bytes: &[u8]) -> Format {
    let archive = match Archive::open(bytes) {
        Ok(archive) => archive,
        Err(kind) => return Format::Unsupported(kind),
    };
    let has_entry = |name| archive.find_entry(name).is_some();
    // OpenDocument requires its media type as the first entry, uncompressed.
    let is_ods = memchr::memmem::find(&bytes[..bytes.len().min(200)], b"opendocument.spreadsheet").is_some();
    if has_entry("xl/workbook.xml")
        || (has_entry("content.xml") && (is_ods || *format == Format::Spreadsheet))
    {
        Format::Spreadsheet
    } else if has_entry("META-INF/container.xml") {
        Format::Epub
    } else if has_entry("[Content_Types].xml") || has_entry("word/document.xml") {
        Format::Docx
    } else if has_entry("content.xml") && (has_entry("mimetype") || format.is_package()) {
        Format::Odt
    } else if format.is_package() {
        Format::Unsupported(ReadErrorKind::Damaged)
    } else {
        Format::Zip
    }
}

/// Microsoft's Compound File Binary container, which also wraps a DOCX that has a password.
fn detect_compound_file(name: &str, bytes: &[u8]) -> Format {
    if memchr::memmem::find(bytes, b"E\0n\0c\0r\0y\0p\0t\0e\0d\0P").is_some() {
        Format::Unsupported(ReadErrorKind::Locked)
    } else if path::get_extension(name) == "msg" {
        Format::Unsupported(ReadErrorKind::Outlook)
    } else if Format::from_path(name) == Format::Spreadsheet {
        Format::from_extension("xls")
    } else {
        Format::from_extension("doc")
    }
}
