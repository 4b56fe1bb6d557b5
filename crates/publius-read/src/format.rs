//! The formats, and the file extensions that stand for them.

use crate::{diagnostics::ReadErrorKind, path};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Plain,
    Markdown,
    Html,
    Xml,
    Mail,
    Table,
    Json,
    Spreadsheet,
    Rtf,
    Latex,
    Subtitles,
    Conllu,
    WhatsApp,
    Aozora,
    Docx,
    Odt,
    Epub,
    Pdf,
    Zip,
    /// The extension says nothing.
    Unknown,
    /// The file is skipped without being loaded.
    Unsupported(ReadErrorKind),
}

impl Format {
    pub fn from_path(path: &str) -> Format {
        Format::from_extension(&path::get_extension(path))
    }

    pub fn from_extension(extension: &str) -> Format {
        match extension {
            "txt" | "text" => Format::Plain,
            "md" | "markdown" | "mdown" | "mkd" | "rmd" | "qmd" => Format::Markdown,
            "html" | "htm" | "xhtml" | "shtml" => Format::Html,
            "xml" | "tei" | "fodt" => Format::Xml,
            "eml" | "emlx" | "mbox" | "mbx" | "mht" | "mhtml" => Format::Mail,
            "csv" | "tsv" | "tab" => Format::Table,
            "docx" | "docm" | "dotx" => Format::Docx,
            "odt" | "ott" => Format::Odt,
            "json" | "jsonl" | "ndjson" => Format::Json,
            "xlsx" | "xlsm" | "ods" => Format::Spreadsheet,
            "rtf" => Format::Rtf,
            "tex" | "ltx" | "latex" => Format::Latex,
            "srt" | "vtt" | "sbv" => Format::Subtitles,
            "conllu" => Format::Conllu,
            "epub" => Format::Epub,
            "pdf" => Format::Pdf,
            "zip" => Format::Zip,
            _ => get_unsupported_kind(extension).map_or(Format::Unknown, Format::Unsupported),
        }
    }

    /// Whether the format is a zip that holds one document.
    pub fn is_package(&self) -> bool {
        matches!(self, Format::Docx | Format::Odt | Format::Epub | Format::Spreadsheet)
    }

    /// Whether the file has records, which may be texts or may label other files.
    pub fn is_tabular(&self) -> bool {
        matches!(self, Format::Table | Format::Json | Format::Spreadsheet)
    }

    /// Whether the file's size is that of its text and markup. A mailbox's is mostly attachments, an RTF file's pictures.
    pub fn is_textual(&self) -> bool {
        !self.is_package()
            && !matches!(
                self,
                Format::Mail | Format::Rtf | Format::Pdf | Format::Zip | Format::Unsupported(_)
            )
    }
}

fn get_unsupported_kind(extension: &str) -> Option<ReadErrorKind> {
    Some(match extension {
        "jpg" | "jpeg" | "png" | "gif" | "tif" | "tiff" | "bmp" | "webp" | "heic" | "avif" | "jp2"
        | "svg" | "djvu" | "psd" | "dng" | "cr2" | "nef" | "ico" => ReadErrorKind::Image,
        "doc" | "pages" | "wpd" | "wps" | "mobi" | "azw3" | "pptx" | "ppt" | "odp" => {
            ReadErrorKind::UnsupportedDocument { extension: extension.to_owned() }
        }
        "xls" | "xlsb" | "fods" | "numbers" => ReadErrorKind::Spreadsheet,
        "rst" | "adoc" | "asciidoc" | "wiki" | "mediawiki" | "textile" | "bib" | "ris" | "vcf" | "ics"
        | "ass" | "ssa" | "ttl" | "usfm" | "cha" | "textgrid" => {
            ReadErrorKind::UnsupportedMarkup { format: format!(".{extension}") }
        }
        "pst" | "ost" => ReadErrorKind::Outlook,
        "gz" | "tgz" | "tar" | "bz2" | "xz" | "zst" | "7z" | "rar" => ReadErrorKind::UnsupportedArchive,
        "js" | "css" | "py" | "ipynb" | "rdata" | "rproj" | "yml" | "yaml" | "xsl" | "xslt" | "xsd"
        | "dtd" | "rng" | "exe" | "mp3" | "mp4" | "mov" | "wav" | "ttf" | "otf" | "woff" | "woff2"
        | "opus" | "ogg" | "m4a" | "aac" | "flac" | "mkv" | "avi" | "webm" | "iso" | "dmg" | "sqlite"
        | "parquet" | "rds" | "pkl" | "npy" | "toml" | "sql" | "sty" | "cls" | "aux" | "r" | "sh" => {
            ReadErrorKind::NotDocument
        }
        _ => return None,
    })
}
