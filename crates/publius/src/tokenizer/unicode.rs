//! Unicode normalization. WebAssembly uses the JavaScript host's tables, which would be a tenth of the download.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(super) enum NormalForm {
    Nfd,
    Nfkc,
    Nfkd,
}

/// ICU reorders a run of combining marks in quadratic time, so longer input is normalized in chunks. No word is
/// this long.
const MAX_CHUNK_BYTES: usize = 1024;

pub(super) fn normalize_unicode(mut text: &str, form: NormalForm) -> String {
    let mut normalized = String::new();
    while !text.is_empty() {
        let (chunk, rest) = text.split_at(text.floor_char_boundary(MAX_CHUNK_BYTES));
        normalized += &normalize_chunk(chunk, form);
        text = rest;
    }
    normalized
}

#[cfg(all(target_arch = "wasm32", feature = "js"))]
fn normalize_chunk(text: &str, form: NormalForm) -> String {
    js_sys::JsString::from(text).normalize(["NFD", "NFKC", "NFKD"][form as usize]).into()
}

#[cfg(not(all(target_arch = "wasm32", feature = "js")))]
fn normalize_chunk(text: &str, form: NormalForm) -> String {
    use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
    match form {
        NormalForm::Nfd => DecomposingNormalizerBorrowed::new_nfd().normalize(text).into(),
        NormalForm::Nfkc => ComposingNormalizerBorrowed::new_nfkc().normalize(text).into(),
        NormalForm::Nfkd => DecomposingNormalizerBorrowed::new_nfkd().normalize(text).into(),
    }
}

/// Returns the NFKC form, borrowed if `text` is already normalized.
pub(super) fn to_nfkc(text: &str) -> Cow<'_, str> {
    let normalized = (!text.chars().all(is_nfkc_stable)).then(|| normalize_unicode(text, NormalForm::Nfkc));
    normalized.filter(|normalized| normalized != text).map_or(text.into(), Cow::Owned)
}

/// Strips the diacritics from Latin, Greek and Cyrillic letters, and replaces the Latin letters that ASCII lacks.
pub(crate) fn remove_accents(word: &str) -> Cow<'_, str> {
    const REPLACEMENTS: [(char, &str); 12] = [
        ('ı', "i"),
        ('ß', "ss"),
        ('ø', "o"),
        ('Ø', "O"),
        ('ł', "l"),
        ('Ł', "L"),
        ('đ', "d"),
        ('Đ', "D"),
        ('æ', "ae"),
        ('Æ', "Ae"),
        ('œ', "oe"),
        ('Œ', "Oe"),
    ];
    let may_have_accent = |letter| matches!(letter, '\u{c0}'..='\u{40f}' | 'Й' | 'й' | '\u{450}'..='\u{4ff}' | '\u{1e00}'..='\u{1fff}');
    if !word.contains(may_have_accent) {
        return word.into();
    }
    let mut stripped = String::with_capacity(word.len());
    for letter in normalize_unicode(word, NormalForm::Nfd)
        .chars()
        .filter(|letter| !('\u{300}'..='\u{36f}').contains(letter))
    {
        match REPLACEMENTS.iter().find(|(special, _)| *special == letter) {
            Some((_, replacement)) => stripped.push_str(replacement),
            None => stripped.push(letter),
        }
    }
    stripped.into()
}

/// Whether `character` is in a common set of which every sequence is in NFKC.
fn is_nfkc_stable(character: char) -> bool {
    matches!(u32::from(character),
        0..=0x7f | 0xc0..=0x131 | 0x134..=0x13e | 0x141..=0x148 | 0x14a..=0x17e | 0x1ea0..=0x1eff // Latin
        | 0x388..=0x3ce | 0x400..=0x482 | 0x5d0..=0x5ea // Greek, Cyrillic, Hebrew
        | 0x621..=0x64a | 0x679..=0x6d3 // Arabic
        | 0x4e00..=0x9fff | 0xac00..=0xd7a3 // Chinese, Korean
    )
}

/// Whether `character` has a non-zero combining class. The iota subscript has the highest class, so canonical
/// ordering moves any other combining mark before it.
pub(super) fn is_combining(character: char) -> bool {
    const IOTA_SUBSCRIPT: char = '\u{345}';
    let is_reordered = || {
        !normalize_unicode(&String::from_iter([IOTA_SUBSCRIPT, character]), NormalForm::Nfd)
            .starts_with(IOTA_SUBSCRIPT)
    };
    !is_nfkc_stable(character) && (character == IOTA_SUBSCRIPT || is_reordered())
}

#[cfg(test)]
mod tests {
    use icu_normalizer::properties::CanonicalCombiningClassMapBorrowed;

    use super::*;

    fn list_characters() -> impl Iterator<Item = char> {
        '\0'..'\u{20000}'
    }

    #[test]
    fn stable_characters_are_unchanged_by_nfkc_and_never_compose() {
        let classes = CanonicalCombiningClassMapBorrowed::new();
        for character in list_characters() {
            let string = character.to_string();
            assert!(
                !normalize_unicode(&string, NormalForm::Nfd).chars().skip(1).any(is_nfkc_stable),
                "{character}"
            );
            if is_nfkc_stable(character) {
                assert_eq!(
                    (normalize_unicode(&string, NormalForm::Nfkc), classes.get_u8(character)),
                    (string, 0)
                );
            }
        }
    }

    #[test]
    fn combining_marks_are_reordered_only_within_a_chunk() {
        let (above, below, pair_count) = ("\u{301}", "\u{323}", MAX_CHUNK_BYTES / 4);
        let text = [above, below].concat().repeat(3 * pair_count);
        let expected = (below.repeat(pair_count) + &above.repeat(pair_count)).repeat(3);
        assert_eq!(normalize_unicode(&text, NormalForm::Nfkc), expected);
    }

    #[test]
    fn is_combining_matches_icu_except_for_three_composite_tibetan_marks() {
        let classes = CanonicalCombiningClassMapBorrowed::new();
        let mismatches = list_characters()
            .filter(|&character| is_combining(character) != (classes.get_u8(character) != 0));
        assert_eq!(String::from_iter(mismatches), "\u{f73}\u{f75}\u{f81}");
    }
}
