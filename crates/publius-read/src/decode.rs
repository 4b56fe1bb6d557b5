//! Bytes to characters.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;

/// How many bytes chardetng sees after the first non-ASCII one. It processes only a few MB a second.
const DETECTION_SAMPLE_BYTES: usize = 1 << 16;

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The encoding, if chardetng chose it and `bytes` are not valid UTF-8.
    pub guessed_encoding: Option<&'static Encoding>,
}

/// The text of `bytes` if they are valid UTF-8, without a byte-order mark.
///
/// UTF-16 and ISO-2022-JP can be valid UTF-8 too, so bytes with a NUL or an ESC don't qualify.
pub(crate) fn as_utf8(bytes: &[u8]) -> Option<&str> {
    let text =
        simdutf8::basic::from_utf8(bytes).ok().filter(|_| memchr::memchr2(0, 0x1b, bytes).is_none())?;
    Some(text.trim_start_matches('\u{feff}'))
}

/// Decodes by the first that applies: valid UTF-8, a byte-order mark, `encoding`, chardetng's guess.
///
/// UTF-8 precedes `encoding` because editors convert a file and leave its declaration unchanged.
pub(crate) fn decode_bytes<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Decoded<'a> {
    if let Some(text) = as_utf8(bytes) {
        return Decoded { text: text.into(), guessed_encoding: None };
    }
    let stated = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(encoding);
    let encoding = stated.unwrap_or_else(|| {
        let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTION_SAMPLE_BYTES);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(&bytes[..sample_end], sample_end == bytes.len());
        detector.guess(None, Utf8Detection::Allow)
    });
    let (text, had_errors) = encoding.decode_with_bom_removal(bytes);
    let is_guessed = stated.is_none() && (encoding != UTF_8 || had_errors);
    Decoded { text, guessed_encoding: is_guessed.then_some(encoding) }
}
