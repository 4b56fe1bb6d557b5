//! Converts a line from visual order, in which a PDF stores it, to logical order.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const BRACKET_PAIRS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('«', '»')];
/// An invisible Arabic letter. Digits after it are ordered by the rules for Arabic numbers.
const ARABIC_LETTER_MARK: char = '\u{61c}';

/// The fraction of the strongly directional characters that are right-to-left.
pub(super) fn get_rtl_share<'a>(texts: impl Iterator<Item = &'a str>) -> f64 {
    let (mut ltr_count, mut rtl_count) = (0u32, 0u32);
    for character in texts.flat_map(str::chars).filter(|character| character.is_alphabetic()) {
        let is_rtl = character >= '\u{590}' && matches!(bidi_class(character), BidiClass::R | BidiClass::AL);
        *(if is_rtl { &mut rtl_count } else { &mut ltr_count }) += 1;
    }
    f64::from(rtl_count) / f64::from((ltr_count + rtl_count).max(1))
}

/// The Unicode Bidirectional Algorithm's reordering is its own inverse, except where a number adjoins a
/// left-to-right word in right-to-left text: there two logical orders look the same.
pub(super) fn to_logical_order(line: String, is_rtl_page: bool) -> String {
    let rtl_share = get_rtl_share([line.as_str()].into_iter());
    let has_letters = || line.contains(char::is_alphabetic);
    if rtl_share == 0.0 && (!is_rtl_page || has_letters()) {
        return line;
    }
    let is_rtl = if is_rtl_page { rtl_share > 0.15 || !has_letters() } else { rtl_share > 0.85 };
    let is_arabic = is_rtl && line.contains(|character| bidi_class(character) == BidiClass::AL);
    let line = if is_arabic { format!("{ARABIC_LETTER_MARK}{line}") } else { line };
    let info = ParagraphBidiInfo::new(&line, Some(if is_rtl { Level::rtl() } else { Level::ltr() }));
    let mut characters: Vec<char> = info
        .reorder_line(0..line.len())
        .chars()
        .filter(|&character| character != ARABIC_LETTER_MARK)
        .collect();
    orient_brackets(&mut characters);
    characters.into_iter().collect()
}

/// Right-to-left text draws brackets mirrored, and a font may map them either way. A bracket that touches only
/// the following word opens, and one that touches only the preceding word closes.
fn orient_brackets(characters: &mut [char]) {
    for index in 0..characters.len() {
        let pair = BRACKET_PAIRS.iter().find(|(open, close)| [*open, *close].contains(&characters[index]));
        let Some(&(open, close)) = pair else { continue };
        let follows_space = index == 0 || characters[index - 1].is_whitespace();
        let next = characters.get(index + 1).copied().unwrap_or(' ');
        if next.is_alphanumeric() || (follows_space && !next.is_whitespace()) {
            characters[index] = open;
        } else if !follows_space {
            characters[index] = close;
        }
    }
}
