//! RTF: the body as it now stands, without notes, comments, page headers, hidden or deleted text.
//!
//! The rtf-parser crate keeps footnotes and page headers in the body and ignores each font's code page.

use super::labels::{is_generated_field, is_listed};
use crate::diagnostics::ReadErrorKind;
use encoding_rs::{Encoding, MACINTOSH, UTF_8, WINDOWS_1252};
use std::collections::HashMap;

/// Destinations whose content is not the body. Those that start with `\*` are skipped too.
const SKIPPED_DESTINATIONS: &str = "fonttbl colortbl stylesheet info pict object header headerl headerr headerf \
    footer footerl footerr footerf footnote annotation listtext pntext pn listtable revtbl filetbl \
    xe tc rxe txe nonshppict nonesttables shprslt";

const MAX_GROUP_DEPTH: usize = 1_000;

/// The state that a group inherits from its parent.
#[derive(Clone, Copy, Default)]
struct Group {
    is_skipped: bool,
    is_font_table: bool,
    is_field_instruction: bool,
    /// Inside `\upr`, whose `\ud` repeats its text in Unicode.
    has_unicode_alternative: bool,
    is_hidden: bool,
    is_deleted: bool,
    font: Option<i32>,
    /// How many characters after `\uN` are its fallback for old readers.
    fallback_length: usize,
}

struct Parser {
    text: String,
    group: Group,
    parent_groups: Vec<Group>,
    document_encoding: &'static Encoding,
    default_font: Option<i32>,
    font_encodings: HashMap<i32, &'static Encoding>,
    /// Bytes are decoded in runs, as a character may take several.
    pending_bytes: Vec<u8>,
    high_surrogate: Option<u16>,
    fallback_remaining: usize,
    field_instruction: String,
}

pub(super) fn parse_rtf(source: &[u8]) -> Result<String, ReadErrorKind> {
    let mut parser = Parser {
        text: String::new(),
        group: Group { fallback_length: 1, ..Group::default() },
        parent_groups: Vec::new(),
        document_encoding: WINDOWS_1252,
        default_font: None,
        font_encodings: HashMap::new(),
        pending_bytes: Vec::new(),
        high_surrogate: None,
        fallback_remaining: 0,
        field_instruction: String::new(),
    };
    // RTF is ASCII, but a text editor that saves it again writes UTF-8.
    let is_utf8 = simdutf8::basic::from_utf8(source).is_ok();
    let mut rest = source.trim_ascii_start();
    while let [byte, after @ ..] = rest {
        let current = std::mem::replace(&mut rest, after);
        match byte {
            b'{' => {
                parser.end_run();
                parser.parent_groups.push(parser.group);
                if parser.parent_groups.len() > MAX_GROUP_DEPTH {
                    return Err(ReadErrorKind::Damaged);
                }
            }
            b'}' => {
                parser.end_run();
                parser.group = parser.parent_groups.pop().ok_or(ReadErrorKind::Damaged)?;
                if parser.parent_groups.is_empty() {
                    return Ok(parser.text.trim().to_owned());
                }
            }
            b'\\' => rest = parser.parse_control(after),
            b'\r' | b'\n' => {}
            0x80.. if is_utf8 => {
                let (run, after) =
                    current.split_at(current.iter().take_while(|byte| !byte.is_ascii()).count());
                parser.push_text(&UTF_8.decode_without_bom_handling(run).0);
                rest = after;
            }
            &byte => parser.push_byte(byte),
        }
    }
    Err(ReadErrorKind::Damaged)
}

impl Parser {
    /// Parses the control word or symbol at the start of `source`, which follows a backslash. Returns the rest.
    fn parse_control<'a>(&mut self, source: &'a [u8]) -> &'a [u8] {
        let (word, rest) =
            source.split_at(source.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
        if word.is_empty() {
            return self.parse_symbol(source);
        }
        let sign_length = usize::from(matches!(rest, [b'-', b'0'..=b'9', ..]));
        let digit_count = rest[sign_length..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = rest.split_at(sign_length + digit_count);
        let value = str::from_utf8(digits).ok().and_then(|digits| digits.parse::<i32>().ok());
        let rest = rest.strip_prefix(b" ").unwrap_or(rest);
        if word == b"bin" {
            return rest.get(value.unwrap_or(0).max(0) as usize..).unwrap_or_default();
        }
        self.apply_word(str::from_utf8(word).unwrap_or_default(), value);
        rest
    }

    fn parse_symbol<'a>(&mut self, source: &'a [u8]) -> &'a [u8] {
        let [symbol, rest @ ..] = source else { return source };
        match symbol {
            b'\'' => {
                let digits = rest.get(..2).and_then(|digits| str::from_utf8(digits).ok());
                if let Some(byte) = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
                    self.push_byte(byte);
                    return &rest[2..];
                }
            }
            b'\\' | b'{' | b'}' => self.push_byte(*symbol),
            b'*' => self.group.is_skipped = true,
            b'~' => self.push_text("\u{a0}"),
            b'_' => self.push_text("-"),
            b'\r' | b'\n' => self.push_text("\n"),
            _ => {}
        }
        rest
    }

    fn apply_word(&mut self, word: &str, value: Option<i32>) {
        self.flush_bytes();
        let is_enabled = value != Some(0);
        let get_encoding =
            |code_page: Option<i32>| codepage::to_encoding_no_replacement(code_page?.try_into().ok()?);
        match word {
            "mac" => self.document_encoding = MACINTOSH,
            "ansicpg" => self.document_encoding = get_encoding(value).unwrap_or(self.document_encoding),
            "deff" => self.default_font = value,
            "f" => self.group.font = value,
            "fcharset" | "cpg" if self.group.is_font_table => {
                let code_page = if word == "cpg" { value } else { value.and_then(get_code_page) };
                self.font_encodings.extend(self.group.font.zip(get_encoding(code_page)));
            }
            "plain" => self.group = Group { font: None, is_hidden: false, is_deleted: false, ..self.group },
            "field" => self.field_instruction.clear(),
            "fldinst" => self.group = Group { is_skipped: true, is_field_instruction: true, ..self.group },
            "fldrslt" => {
                self.group.is_skipped |= is_generated_field(&std::mem::take(&mut self.field_instruction))
            }
            "upr" => {
                self.group.has_unicode_alternative = !std::mem::replace(&mut self.group.is_skipped, true)
            }
            "ud" => self.group.is_skipped &= !std::mem::take(&mut self.group.has_unicode_alternative),
            "v" => self.group.is_hidden = is_enabled,
            "deleted" => self.group.is_deleted = is_enabled,
            "uc" => self.group.fallback_length = value.unwrap_or(1).max(0) as usize,
            // The parameter is a signed 16-bit number.
            "u" => self.push_code_unit(value.unwrap_or(0) as u16),
            "par" | "sect" | "page" | "row" => self.push_text("\n\n"),
            "line" | "cell" | "nestcell" => self.push_text("\n"),
            "tab" | "emspace" | "enspace" | "qmspace" => self.push_text(" "),
            "emdash" => self.push_text("—"),
            "endash" => self.push_text("–"),
            "lquote" => self.push_text("‘"),
            "rquote" => self.push_text("’"),
            "ldblquote" => self.push_text("“"),
            "rdblquote" => self.push_text("”"),
            "bullet" => self.push_text("•"),
            "zwnj" => self.push_text("\u{200c}"),
            "zwj" => self.push_text("\u{200d}"),
            _ if is_listed(word, SKIPPED_DESTINATIONS) => {
                self.group.is_skipped = true;
                self.group.is_font_table |= word == "fonttbl";
            }
            _ => {}
        }
    }

    /// Whether the next character belongs to the body. Consumes one character of a `\uN` fallback.
    fn accept_character(&mut self) -> bool {
        let is_fallback = self.fallback_remaining > 0;
        self.fallback_remaining -= usize::from(is_fallback);
        !(is_fallback || self.group.is_skipped || self.group.is_hidden || self.group.is_deleted)
    }

    fn push_byte(&mut self, byte: u8) {
        if self.group.is_field_instruction {
            self.field_instruction.push(char::from(byte));
        }
        if self.accept_character() {
            self.pending_bytes.push(byte);
        }
    }

    fn push_text(&mut self, text: &str) {
        self.flush_bytes();
        if self.accept_character() {
            self.text.push_str(text);
        }
    }

    fn push_code_unit(&mut self, unit: u16) {
        self.fallback_remaining = 0;
        if (0xd800..0xdc00).contains(&unit) {
            self.high_surrogate = Some(unit);
        } else {
            let units = self.high_surrogate.take().into_iter().chain([unit]);
            self.push_text(&char::decode_utf16(units).flatten().collect::<String>());
        }
        self.fallback_remaining = self.group.fallback_length;
    }

    fn flush_bytes(&mut self) {
        if self.pending_bytes.is_empty() {
            return;
        }
        let font_encoding =
            self.group.font.or(self.default_font).and_then(|font| self.font_encodings.get(&font));
        let encoding = font_encoding.copied().unwrap_or(self.document_encoding);
        self.text.push_str(&encoding.decode_without_bom_handling(&self.pending_bytes).0);
        self.pending_bytes.clear();
    }

    /// A group's boundary ends both a run of bytes and a `\uN` fallback.
    fn end_run(&mut self) {
        self.flush_bytes();
        self.fallback_remaining = 0;
    }
}

/// The Windows code page for a value of `\fcharset`.
fn get_code_page(charset: i32) -> Option<i32> {
    Some(match charset {
        0 => 1252,
        77 => 10000,
        128 => 932,
        129 => 949,
        134 => 936,
        136 => 950,
        161 => 1253,
        162 => 1254,
        163 => 1258,
        177 => 1255,
        178 => 1256,
        186 => 1257,
        204 => 1251,
        222 => 874,
        238 => 1250,
        _ => return None,
    })
}
