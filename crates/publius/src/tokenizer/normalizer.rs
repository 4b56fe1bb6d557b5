//! Maps the typographic variants of a token to one form.

use std::borrow::Cow;

use super::{
    char_class::CharClass::{self, *},
    scanner::LINE_BREAK_SIGNS,
    unicode::to_nfkc,
};

/// Returns the form of `raw_token`. Idempotent.
pub(crate) fn normalize_token(raw_token: &str) -> Cow<'_, str> {
    let Some(first) = raw_token.chars().next() else { return raw_token.into() };
    let is_single_char = raw_token.len() == first.len_utf8();
    match CharClass::from_char(first) {
        Hyphen | Dash => "—".into(),
        Dot if is_single_char => ".".into(),
        Dot | Ellipsis => "…".into(),
        Quote | CombiningApostrophe => "\"".into(),
        Bar if first == '|' => normalize_punctuation(raw_token),
        Bar if is_single_char && first != '॥' => "।".into(),
        Bar => "॥".into(),
        // The Hebrew sof pasuq.
        Punctuation if first == '\u{5c3}' => ":".into(),
        Punctuation => normalize_punctuation(raw_token),
        _ if raw_token.bytes().all(|byte| byte.is_ascii_alphanumeric()) => raw_token.into(),
        _ => {
            let word = normalize_word_chars(raw_token);
            match to_nfkc(&word) {
                Cow::Borrowed(_) => word.into(),
                // NFKC can produce spaces, apostrophes and mapped letters.
                Cow::Owned(expanded) => to_nfkc(&normalize_word_chars(&expanded)).into_owned().into(),
            }
        }
    }
}

/// Applies NFKC unless it changes the class: `²` does not become the number 2.
fn normalize_punctuation(raw_token: &str) -> Cow<'_, str> {
    let visible: String = raw_token
        .chars()
        .filter(|&character| {
            !matches!(CharClass::from_char(character), Invisible | SoftHyphen | Space | LineEnd)
        })
        .collect();
    let normalized = to_nfkc(&visible);
    let is_punctuation = normalized.starts_with(|character| CharClass::from_char(character) == Punctuation);
    if is_punctuation { normalized.into_owned().into() } else { visible.into() }
}

/// Removes the characters that the scanner skips inside a word, and maps the variants that NFKC does not.
fn normalize_word_chars(raw_token: &str) -> String {
    let mut word = String::with_capacity(raw_token.len());
    for character in raw_token.chars() {
        match (character, CharClass::from_char(character)) {
            (_, Invisible | SoftHyphen | Hyphen | Space | LineEnd) => {}
            (_, Quote) if word.ends_with('\'') => {}
            (_, Quote) => word.push('\''),
            ('œ', _) => word.push_str("oe"),
            ('Œ', _) if raw_token.contains(char::is_lowercase) => word.push_str("Oe"),
            ('Œ', _) => word.push_str("OE"),
            // Older fonts had only the cedilla for Romanian's comma.
            ('ț', _) => word.push('ţ'),
            ('Ț', _) => word.push('Ţ'),
            ('ș', _) => word.push('ş'),
            ('Ș', _) => word.push('Ş'),
            _ if LINE_BREAK_SIGNS.contains(&character) || is_optional_vowel_mark(character) => {}
            // Persian keyboards and Arabic keyboards have different letters for yeh and kaf.
            ('\u{6cc}' | '\u{649}', _) => word.push('\u{64a}'),
            ('\u{6a9}', _) => word.push('\u{643}'),
            // Heh with hamza, alef wasla, and the decimal and thousands separators.
            ('\u{6c0}', _) => word.push_str("\u{647}\u{654}"),
            ('\u{671}', _) => word.push('\u{627}'),
            ('\u{66b}', _) => word.push('.'),
            ('\u{66c}', _) => word.push(','),
            // Yiddish digraphs.
            ('\u{5f0}', _) => word.push_str("\u{5d5}\u{5d5}"),
            ('\u{5f1}', _) => word.push_str("\u{5d5}\u{5d9}"),
            ('\u{5f2}', _) => word.push_str("\u{5d9}\u{5d9}"),
            (_, Digit) => word.push(to_ascii_digit(character)),
            _ => word.push(character),
        }
    }
    // In παῤ and δἰ, the smooth breathing marks an elision.
    for (suffix, replacement) in [("ῤ", "ρ"), ("Ρ\u{313}", "Ρ"), ("δἰ", "δι"), ("Δἰ", "Δι")] {
        if let Some(stem) = word.strip_suffix(suffix) {
            return [stem, replacement].concat();
        }
    }
    word
}

/// Whether `character` is a vowel point, a cantillation mark or a recitation mark of Hebrew, Arabic or Syriac, or a
/// Vedic accent. Most texts omit them. The combining madda and hamza, U+0653 to U+0655, are parts of letters.
fn is_optional_vowel_mark(character: char) -> bool {
    matches!(u32::from(character),
        0x591..=0x5bd | 0x5bf | 0x5c1 | 0x5c2 | 0x5c4 | 0x5c5 | 0x5c7 | 0xfb1e // Hebrew
        | 0x610..=0x61a | 0x64b..=0x652 | 0x656..=0x65f | 0x670 | 0x6d6..=0x6dc | 0x6df..=0x6e8 | 0x6ea..=0x6ed
        | 0x8ca..=0x8e1 | 0x8e3..=0x8ff // Arabic
        | 0x730..=0x74a // Syriac
        | 0x951 | 0x952 // Vedic
    )
}

/// Converts an Arabic, Persian, Indic, Thai or Lao digit, and returns any other unchanged.
fn to_ascii_digit(digit: char) -> char {
    let value = match u32::from(digit) {
        code @ (0x660..=0x669 | 0x6f0..=0x6f9 | 0xe50..=0xe59 | 0xed0..=0xed9) => code % 16,
        // Each Indic block has its zero at the same offset.
        code @ 0x966..=0xdef => (code - 0x966) % 0x80,
        _ => return digit,
    };
    char::from_digit(value, 10).unwrap_or(digit)
}
