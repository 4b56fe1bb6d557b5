//! Character classes for the scanner and the normalizer.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{Script, unicode::is_combining};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CharClass {
    /// A letter of a script that separates its words or syllables.
    Letter,
    Digit,
    /// A letter of a script written without spaces, which starts a token.
    Unspaced,
    /// A Thai or Lao vowel written before its consonant, or a sign that stacks the next consonant.
    Prefix,
    /// A combining mark, which attaches to the preceding character.
    Combining,
    /// A vowel or tone sign of an unspaced script, which attaches to the preceding letter.
    DependentSign,
    Space,
    LineEnd,
    Invisible,
    SoftHyphen,
    Hyphen,
    Dash,
    /// A quotation mark or an apostrophe. Editions interchange them, so no rule depends on which it is.
    Quote,
    /// A smooth breathing, which Greek editions also put on a consonant to mark elision.
    CombiningApostrophe,
    /// A danda, or the vertical bar that is typed for one.
    Bar,
    Dot,
    Ellipsis,
    Punctuation,
}

use CharClass::*;

const CLASSES: [CharClass; 18] = [
    Letter,
    Digit,
    Unspaced,
    Prefix,
    Combining,
    DependentSign,
    Space,
    LineEnd,
    Invisible,
    SoftHyphen,
    Hyphen,
    Dash,
    Quote,
    CombiningApostrophe,
    Bar,
    Dot,
    Ellipsis,
    Punctuation,
];

/// Each character's index in `CLASSES` plus one, or 0. Filled lazily, so it adds nothing to the binary.
static CLASS_CACHE: [AtomicU8; char::MAX as usize + 1] = [const { AtomicU8::new(0) }; _];

impl CharClass {
    #[inline(always)]
    pub(super) fn from_char(character: char) -> CharClass {
        let cached = CLASS_CACHE[character as usize].load(Relaxed);
        match CLASSES.get(usize::from(cached).wrapping_sub(1)) {
            Some(&class) => class,
            None => Self::classify_and_cache(character),
        }
    }

    #[cold]
    fn classify_and_cache(character: char) -> CharClass {
        let class = classify_char(character);
        CLASS_CACHE[character as usize].store(class as u8 + 1, Relaxed);
        class
    }

    pub(super) fn is_word_start(self) -> bool {
        matches!(self, Letter | Digit | Unspaced | Prefix)
    }
}

fn classify_char(character: char) -> CharClass {
    match character {
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => LineEnd,
        '\u{ad}' => SoftHyphen,
        // Underscores mark italics; the Arabic tatweel only elongates a word.
        '_' | '＿' | '\u{640}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' => Invisible,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => Invisible,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffc}' | '\u{e0000}'..='\u{e01ef}' => Invisible,
        // The Tibetan tsheg separates syllables, and the Ethiopic word space words.
        '\u{f0b}' | '\u{f0c}' | '\u{1361}' | '\u{3164}' | '\u{ffa0}' => Space,
        // The Hebrew maqaf and paseq separate words that unpointed texts separate with a space.
        '\u{5be}' | '\u{5c0}' => Space,
        '-' | '\u{2010}' | '\u{2011}' | '\u{58a}' | '\u{2e17}' | '﹣' | '－' => Hyphen,
        '\u{2012}'..='\u{2015}' | '−' | '─' | '\u{2e3a}' | '\u{2e3b}' | '﹘' | '︱' => Dash,
        '\'' | '`' | '´' | '‘'..='‟' | 'ʹ' | '\u{374}' | 'ʻ' | 'ʼ' | '′' | '″' | '＇' | '｀' => {
            Quote
        }
        '"' | '«' | '»' | '‹' | '›' | '＂' | '⹂' | '❛'..='❠' | '❮' | '❯' => Quote,
        '「'..='』' | '｢' | '｣' | '〝'..='〟' | '﹁'..='﹄' => Quote,
        // The Hebrew geresh and gershayim, and the spacing Greek koronis, breathing and accents.
        '\u{5f3}' | '\u{5f4}' | '\u{1fbd}' | '\u{1fbf}' | '\u{1fef}' | '\u{1ffd}' => Quote,
        '\u{313}' | '\u{315}' | '\u{343}' => CombiningApostrophe,
        // The Bengali numerator four is typed for the danda.
        '|' | '।' | '॥' | '৷' => Bar,
        '.' | '．' | '\u{2024}' => Dot,
        '…' | '⋯' | '︙' => Ellipsis,
        'เ'..='ไ' | 'ເ'..='ໄ' | '\u{17d2}' | '\u{1039}' => Prefix,
        '\u{e30}'..='\u{e3a}' | '\u{e45}' | '\u{e47}'..='\u{e4e}' => DependentSign,
        '\u{eb0}'..='\u{ebd}' | '\u{ec8}'..='\u{ece}' => DependentSign,
        '\u{102b}'..='\u{103e}' | '\u{17b4}'..='\u{17d3}' => DependentSign,
        // Half-width voicing signs, and the Quranic small waw and yeh.
        '\u{ff9e}' | '\u{ff9f}' | '\u{6e5}' | '\u{6e6}' => Combining,
        // Footnote references and fractions are not part of the adjacent word or number.
        '²' | '³' | '¹' | '¼'..='¾' | '⁰'..='₎' | '⅐'..='⅟' | '①'..='⓿' => Punctuation,
        _ if character.is_whitespace() || character.is_control() => Space,
        _ if is_combining(character) => Combining,
        // PDFs contain Kangxi radicals instead of the identical ideographs.
        '\u{2f00}'..='\u{2fd5}' => Unspaced,
        _ if character.is_alphabetic() => {
            if Script::from_char(character).is_unspaced() {
                Unspaced
            } else {
                Letter
            }
        }
        _ if character.is_numeric() => Digit,
        _ => Punctuation,
    }
}
