//! Distinguishes an apostrophe at the edge of a word from a quotation mark.
//!
//! Editions print both with any of the same characters, so only the adjacent word is evidence, never the shape of
//! the mark. Where the word is ambiguous (`boys'`, `'em`), the mark is a quotation mark.

use super::Script;

const WORDS_AFTER_APOSTROPHE: &[&str] =
    &["tis", "twas", "twere", "twill", "twould", "twixt", "gainst", "neath"];
const WORDS_BEFORE_APOSTROPHE: &[&str] = &["o", "th", "i", "t", "wi", "δι", "Δι"];
/// At least the length of every word in the two lists, plus one.
const MAX_CONTEXT_LENGTH: usize = 8;

/// Whether a mark between `before` and `after` marks an elision.
pub(super) fn is_elision_mark(before: &str, after: &str) -> bool {
    let previous_length: usize = measure_word(before.chars().rev());
    let (head, previous_word) = before.split_at(before.len() - previous_length);
    let Some(last) = previous_word.chars().next_back() else {
        let next_word = &after[..measure_word(after.chars())];
        return WORDS_AFTER_APOSTROPHE.iter().any(|word| word.eq_ignore_ascii_case(next_word));
    };
    // No Greek word ends in a consonant other than ν, ρ, ς, ξ or ψ. A final ρ is most often an elided παρά.
    (is_greek_consonant(last) && !"νςσξψΝΣΞΨ".contains(last))
        || (WORDS_BEFORE_APOSTROPHE.contains(&previous_word)
            && head.chars().next_back().is_none_or(char::is_whitespace))
}

fn measure_word(characters: impl Iterator<Item = char>) -> usize {
    characters
        .take(MAX_CONTEXT_LENGTH)
        .take_while(|character| character.is_alphabetic())
        .map(char::len_utf8)
        .sum()
}

pub(super) fn is_greek_consonant(character: char) -> bool {
    Script::from_char(character) == Script::Greek && "βγδζθκλμνξπρσςτφχψΒΓΔΖΘΚΛΜΝΞΠΡΣΤΦΧΨ".contains(character)
}
