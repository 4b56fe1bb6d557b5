//! Recognises the files that need no reader, so that a page can open a corpus of them without downloading one.

use super::{detection::detect_text_format, mail::is_mail};
use crate::{context::ColumnOptions, decode::as_utf8, format::Format, layout, mojibake, path, text};

/// Whether [`crate::Reader`] gives the `.txt` file at `path` as it stands, less a byte-order mark, with no notice.
pub fn is_plain_text(path: &str, bytes: &[u8]) -> bool {
    let is_special_path =
        path::is_system_file(path) || path::is_in_mail_store(path) || layout::is_corpus_metadata(path);
    let has_magic_number = matches!(bytes, [b'P', b'K', 3 | 5, ..] | [b'%', b'P', b'D', b'F', ..]);
    let is_prose = |text: &str| {
        detect_text_format(Format::Plain, text, &ColumnOptions::default()) == Format::Plain
            && text::validate_text(text.into()).is_ok_and(|valid| valid.len() == text.len())
            && mojibake::find_mojibake(text).is_none()
    };
    !is_special_path && !has_magic_number && !is_mail(bytes) && as_utf8(bytes).is_some_and(is_prose)
}
