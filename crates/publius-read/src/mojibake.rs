//! Finds UTF-8 that was decoded as Windows-1252 or Mac OS Roman and saved again: `é` as `Ã©` or `√©`.

use crate::text::find_offsets;

/// Windows-1252's characters for the bytes 0x80 to 0x9F. The rest of UTF-8's continuation bytes map to themselves.
const WINDOWS_1252_CONTINUATIONS: &str = "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ";

/// The offset of the first garbled character, if there are enough of them to rule out a coincidence.
pub(crate) fn find_mojibake(text: &str) -> Option<usize> {
    let find_sequence = |sequence: &str| find_offsets(text, sequence).next();
    if text.is_ascii() {
        return None;
    }
    // Every character from U+00C0 to U+00FF starts with this byte.
    let mut offsets = memchr::memchr_iter(0xc3, text.as_bytes()).filter(|&byte_offset| {
        text.as_bytes().get(byte_offset + 2) >= Some(&0x80) && is_garbled_sequence(&text[byte_offset..])
    });
    let first = offsets.next();
    // `É»`, `ß“` and `é…»` occur in sound text, but far less often than its other non-ASCII characters.
    let count_non_ascii = || text.bytes().filter(|&byte| byte >= 0xc0).count();
    let is_frequent = |count: usize| count >= 2 && count * 10 >= count_non_ascii();
    match first {
        Some(_) if is_frequent(1 + offsets.count()) => first,
        Some(_) => ["â€", "Ã©", "Ã¼", "Ã¤", "Ã¶", "Ã±", "Ã§", "Ä±"].into_iter().find_map(find_sequence),
        None => find_mac_roman_mojibake(text),
    }
}

/// Mac OS Roman renders `’` as `‚Äô`, and `é`, `è`, `ü`, `ä`, `ö`, `ñ` and `ç` as `√` and a symbol.
fn find_mac_roman_mojibake(text: &str) -> Option<usize> {
    let find_pair = |first: &str, seconds: &str| {
        let is_pair = |&byte_offset: &usize| {
            text[byte_offset + first.len()..].starts_with(|letter| seconds.contains(letter))
        };
        find_offsets(text, first).find(is_pair)
    };
    find_pair("√", "©®º§∂±ß").or_else(|| find_pair("‚Ä", "ôúù"))
}

/// Whether `text` starts with the Windows-1252 rendering of one multi-byte UTF-8 character.
fn is_garbled_sequence(text: &str) -> bool {
    let is_continuation = |letter: char| {
        ('\u{80}'..='\u{bf}').contains(&letter)
            || (letter > 'ÿ' && WINDOWS_1252_CONTINUATIONS.contains(letter))
    };
    let mut letters = text.chars();
    // The lead bytes of Latin, Greek, Cyrillic, Hebrew and Arabic; then of punctuation, Indic and CJK.
    let continuation_count = match letters.next() {
        Some('Â'..='Å' | 'Î'..='Ñ' | '×'..='Ù') => 1,
        Some('à'..='í') => 2,
        _ => return false,
    };
    let continuations: [Option<char>; 2] = [letters.next(), letters.next()];
    let continuations = &continuations[..continuation_count];
    let is_punctuation =
        |letter: &Option<char>| letter.is_some_and(|letter| "\u{a0}»«…’”“—–".contains(letter));
    continuations.iter().all(|letter| letter.is_some_and(is_continuation))
        && (text.starts_with('Â') || !continuations.iter().all(is_punctuation))
}
