//! The options and the state that the parsers share during one call to the reader.

use crate::decode::{Decoded, decode_bytes};
use crate::diagnostics::{Error, Omission, ReadErrorKind};
use crate::document::{Content, Document};
use crate::limits::ByteBudget;
use crate::text::{get_excerpt, validate_text};
use crate::types::ReadOptions;
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::HashMap;

/// An encoding that chardetng chose, and a line in which a wrong choice would show.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EncodingGuess {
    pub encoding: String,
    pub line: String,
}

/// What a parser has to say about one file, beside its content.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FileReport {
    pub omissions: Vec<Omission>,
    pub encoding_guess: Option<EncodingGuess>,
    pub author_choices: Vec<String>,
}

/// The table columns or JSON keys that the user named.
#[derive(Clone, Debug, Default)]
pub(crate) struct ColumnOptions {
    pub author: Option<String>,
    pub text: Option<String>,
}

#[derive(Default)]
pub(crate) struct ReadContext {
    pub columns: ColumnOptions,
    /// The other columns of the current file, if it is a table with no column of authors.
    pub author_choices: Vec<String>,
    /// The current file is a metadata table, whatever its columns are called.
    pub is_metadata: bool,
    pub xml_skip: Option<Vec<String>>,
    /// The bytes decompressed from archives or expanded from entities.
    pub expanded_bytes: ByteBudget,
    /// For each mail address, the first display name seen with it, so that one sender is one author.
    pub senders: HashMap<String, String>,
    /// What is missing from the current file.
    pub omissions: Vec<Omission>,
    /// The first guess made for the current file.
    encoding_guess: Option<EncodingGuess>,
    encoding: Option<&'static Encoding>,
}

impl ReadContext {
    pub fn new(options: &ReadOptions) -> Result<Self, Error> {
        let parse_label = |label: &str| {
            Encoding::for_label_no_replacement(label.as_bytes())
                .ok_or_else(|| ReadErrorKind::UnknownEncoding.into_error(label))
        };
        let encoding = options.encoding.as_deref().map(parse_label).transpose()?;
        let columns =
            ColumnOptions { author: options.author_column.clone(), text: options.text_column.clone() };
        Ok(ReadContext { xml_skip: options.xml_skip.clone(), columns, encoding, ..ReadContext::default() })
    }

    /// Ends the current file.
    pub fn take_report(&mut self) -> FileReport {
        FileReport {
            omissions: std::mem::take(&mut self.omissions),
            encoding_guess: self.encoding_guess.take(),
            author_choices: std::mem::take(&mut self.author_choices),
        }
    }

    /// Decodes the consecutive segments of `bytes`, which have these `lengths`, in one encoding.
    pub fn decode_segments(&mut self, mut bytes: &[u8], lengths: &[usize]) -> Content<'static> {
        let segments: Vec<&[u8]> = lengths.iter().filter_map(|&length| bytes.split_off(..length)).collect();
        let joined = segments.join(&b'\n');
        // A segment is often one name, so detection needs them all.
        let guessed = decode_bytes(&joined, self.encoding).guessed_encoding;
        let decode_segment = |segment: &&[u8]| {
            let text = decode_bytes(segment, guessed.or(self.encoding)).text.into_owned().into();
            Document { text, ..Document::default() }
        };
        let documents: Vec<Document> = segments.iter().map(decode_segment).collect();
        if let Some((encoding, first)) = guessed.zip(documents.first()) {
            self.record_guess(encoding, &first.text);
        }
        Content::Documents(documents)
    }

    /// Decodes `bytes` as a text, and records a guessed encoding for the current file's notice.
    /// The user's `encoding` option overrides `declared_label`, which is from an XML, HTML or mail header.
    pub fn decode_text<'a>(
        &mut self,
        bytes: &'a [u8],
        declared_label: Option<&str>,
    ) -> Result<Cow<'a, str>, ReadErrorKind> {
        // A declaration of UTF-8 or UTF-16 is often a template's default, and adds nothing where it is right.
        let declared = declared_label
            .and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()))
            .filter(|encoding| encoding.output_encoding() != encoding_rs::UTF_8);
        let Decoded { text, guessed_encoding } = decode_bytes(bytes, self.encoding.or(declared));
        let text = validate_text(text)?;
        if let Some(encoding) = guessed_encoding {
            self.record_guess(encoding, &text);
        }
        Ok(text)
    }

    fn record_guess(&mut self, encoding: &'static Encoding, text: &str) {
        let offset = text.find('\u{fffd}').or_else(|| text.find(|letter: char| !letter.is_ascii()));
        let line = get_excerpt(text, offset.unwrap_or(0));
        self.encoding_guess.get_or_insert(EncodingGuess { encoding: encoding.name().to_owned(), line });
    }
}
