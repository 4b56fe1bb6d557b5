//! Routes a file to the parser of its format.

use super::charset::decode_markup;
use super::detection::{detect_format, detect_text_format, identify_binary};
use super::office::{docx, odt};
use super::xml_schemas::parse_xml;
use super::{aozora, conllu, epub, html, json, latex, mail, markdown, rtf, subtitles, table, whatsapp};
use crate::{archive::Archive, context::ReadContext, diagnostics::ReadErrorKind};
use crate::{decode::as_utf8, text::validate_text, types::ParserModule};
use crate::{document::Content, format::Format, limits::Limit};

/// What handles a file.
pub(crate) enum Route<'a> {
    /// Plain UTF-8 text, or a file that is refused.
    Parsed(Result<Content<'a>, ReadErrorKind>),
    Zip,
    Pdf,
    Parser(ParserModule),
}

/// Calls no parser and no decoder, so that the module which runs the reader links none.
pub(crate) fn route_file<'a>(name: &str, bytes: &'a [u8], context: &ReadContext) -> Route<'a> {
    let format = detect_format(name, bytes);
    let text = (matches!(format, Format::Plain | Format::Unknown) && !context.is_metadata)
        .then(|| as_utf8(bytes))
        .flatten();
    match (text.map_or(format.clone(), |text| detect_text_format(format, text, &context.columns)), text) {
        (Format::Plain | Format::Unknown, Some(text)) => {
            Route::Parsed(validate_text(text.into()).map(Content::from_text))
        }
        (Format::Unsupported(kind), _) => Route::Parsed(Err(kind)),
        (format, _)
            if context.is_metadata
                && (format == Format::Json || !format.is_textual() && format != Format::Spreadsheet) =>
        {
            Route::Parsed(Err(ReadErrorKind::NoMetadata))
        }
        (Format::Zip, _) => Route::Zip,
        (Format::Pdf, _) => Route::Pdf,
        (Format::Spreadsheet, _) => Route::Parser(ParserModule::Sheets),
        _ => Route::Parser(ParserModule::Formats),
    }
}

/// Parses any format of [`ParserModule::Formats`].
pub(crate) fn parse_file<'a>(
    name: &str,
    bytes: &'a [u8],
    context: &mut ReadContext,
) -> Result<Content<'a>, ReadErrorKind> {
    let format = detect_format(name, bytes);
    if format.is_textual() || matches!(format, Format::Mail | Format::Rtf) {
        Limit::TextBytes.check(bytes.len() as u64)?;
    }
    Ok(match format {
        Format::Unsupported(kind) => return Err(kind),
        Format::Zip | Format::Pdf | Format::Spreadsheet => return Err(ReadErrorKind::NotText),
        Format::Rtf if bytes.starts_with(b"{") => Content::from_text(rtf::parse_rtf(bytes)?),
        Format::Mail => Content::Documents(mail::read(bytes, context)?),
        Format::Docx => docx::parse_docx(&mut Archive::open(bytes)?, context)?.into(),
        Format::Odt => odt::parse_odt(&mut Archive::open(bytes)?, context)?.into(),
        Format::Epub => epub::parse_epub(&mut Archive::open(bytes)?, context)?.into(),
        format => return parse_text(format, bytes, context),
    })
}

fn parse_text<'a>(
    format: Format,
    bytes: &'a [u8],
    context: &mut ReadContext,
) -> Result<Content<'a>, ReadErrorKind> {
    let text = decode_markup(bytes, context).map_err(|_| identify_binary(bytes))?;
    Ok(match detect_text_format(format, &text, &context.columns) {
        _ if context.is_metadata => table::parse_table(&text, context)?,
        Format::Unsupported(kind) => return Err(kind),
        Format::Table => table::parse_table(&text, context)?,
        Format::Json => json::parse_json(&text, context)?,
        Format::WhatsApp => Content::Documents(whatsapp::parse_chat(&text)?),
        Format::Rtf => Content::from_text(rtf::parse_rtf(text.as_bytes())?),
        Format::Latex => Content::from_text(latex::parse_latex(&text, context)),
        Format::Subtitles => Content::from_text(subtitles::parse_subtitles(&text)?),
        Format::Conllu => Content::from_text(conllu::parse_conllu(&text)?),
        Format::Aozora => Content::from_text(aozora::parse_aozora(&text)),
        Format::Markdown => markdown::parse_markdown(&text).into(),
        Format::Html => html::parse_page(&text).into(),
        Format::Xml => parse_xml(&text, context)?,
        _ => Content::from_text(text),
    })
}
