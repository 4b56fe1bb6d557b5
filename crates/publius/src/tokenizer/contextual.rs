//! The normalizations that depend on a token's context, and so run on ids, after `normalizer`.

use super::{Script, TokenId, Vocabulary};

/// Vowels with a macron or a breve, parallel to `PLAIN_VOWELS`.
const MARKED_VOWELS: &str = "āēīōūȳǣăĕĭŏŭĀĒĪŌŪȲǢĂĔĬŎŬᾱῑῡᾰῐῠᾹῙῩᾸῘῨ";
const PLAIN_VOWELS: &str = "aeiouyæaeiouAEIOUYÆAEIOUαιυαιυΑΙΥΑΙΥ";
const COMBINING_LENGTH_MARKS: [char; 2] = ['\u{304}', '\u{306}'];
/// A single word, such as an entry in a word list, does not identify its orthography.
const MIN_WORD_COUNT: usize = 2;
/// Length marks are kept if there is a word with another diacritic for every so many marked words.
const MIN_MARKED_WORDS_PER_OTHER_DIACRITIC: usize = 10;
/// Length marks are kept if at least this percentage of the words could be Polynesian.
const MIN_POLYNESIAN_PERCENT: usize = 80;

const IS_WORD: u8 = 1;
const HAS_LENGTH_MARK: u8 = 1 << 1;
const HAS_OTHER_DIACRITIC: u8 = 1 << 2;
const HAS_POLYNESIAN_SPELLING: u8 = 1 << 3;

/// Each form's spelling flags. Nothing is stored until the vocabulary has a form with a length mark.
#[derive(Default)]
pub(super) struct SpellingCache {
    /// The number of leading forms known to have no length mark.
    unmarked_form_count: usize,
    flags: Vec<u8>,
}

fn strip_length_mark(character: char) -> Option<char> {
    if COMBINING_LENGTH_MARKS.contains(&character) {
        return None;
    }
    let is_in_range = matches!(character, 'Ā'..='ȳ' | 'ᾰ'..='Ῡ');
    let index = is_in_range.then(|| MARKED_VOWELS.chars().position(|vowel| vowel == character)).flatten();
    index.and_then(|index| PLAIN_VOWELS.chars().nth(index)).or(Some(character))
}

fn has_length_mark(form: &str) -> bool {
    !form.is_ascii() && form.chars().any(|character| strip_length_mark(character) != Some(character))
}

fn compute_spelling_flags(form: &str) -> u8 {
    if !form.starts_with(char::is_alphabetic) {
        return 0;
    }
    let letters = || form.chars().filter_map(strip_length_mark).map(|letter| letter.to_ascii_lowercase());
    // Latin editions print these.
    let is_other_diacritic = |letter: char| {
        !letter.is_ascii() && !"æÆëËïüäö".contains(letter) && Script::from_char(letter) == Script::Latin
    };
    let is_polynesian = letters().next_back().is_some_and(|last| "aeiou".contains(last))
        && !letters().any(|letter| "bcdqx".contains(letter));
    IS_WORD
        | (u8::from(has_length_mark(form)) * HAS_LENGTH_MARK)
        | (u8::from(letters().any(is_other_diacritic)) * HAS_OTHER_DIACRITIC)
        | (u8::from(is_polynesian) * HAS_POLYNESIAN_SPELLING)
}

/// Removes macrons and breves where an editor added them, as in Latin and Greek, and keeps them where they are part
/// of the orthography. Such a text has other diacritics too (Latvian, Lithuanian, Romanian, Vietnamese, Esperanto),
/// or open syllables and few consonants (Māori, Hawaiian, Samoan). The decision depends on `ids` alone.
/// Returns whether it changed any.
pub(super) fn remove_editorial_length_marks(ids: &mut [TokenId], vocabulary: &mut Vocabulary) -> bool {
    let mut is_rewritten = false;
    let mut cache = std::mem::take(&mut vocabulary.spelling_cache);
    let form_count = vocabulary.len();
    let get_form = |index: usize| vocabulary.form(index as TokenId);
    cache.unmarked_form_count = (cache.unmarked_form_count..form_count)
        .find(|&index| has_length_mark(get_form(index)))
        .unwrap_or(form_count);
    if cache.unmarked_form_count < form_count {
        cache
            .flags
            .extend((cache.flags.len()..form_count).map(|index| compute_spelling_flags(get_form(index))));
        is_rewritten = has_editorial_length_marks(ids, &cache.flags);
        if is_rewritten {
            for id in ids.iter_mut().filter(|id| cache.flags[**id as usize] & HAS_LENGTH_MARK != 0) {
                let form: String = vocabulary.form(*id).chars().filter_map(strip_length_mark).collect();
                *id = vocabulary.intern(&form);
            }
        }
    }
    vocabulary.spelling_cache = cache;
    is_rewritten
}

#[inline(never)]
fn has_editorial_length_marks(ids: &[TokenId], flags: &[u8]) -> bool {
    if ids.iter().all(|&id| flags[id as usize] & HAS_LENGTH_MARK == 0) {
        return false;
    }
    let mut counts_by_flags = [0; 16];
    for &id in ids {
        counts_by_flags[usize::from(flags[id as usize])] += 1;
    }
    let count_words = |flag: u8| -> usize {
        (0..).zip(counts_by_flags).filter(|(flags, _)| flags & flag != 0).map(|(_, count)| count).sum()
    };
    let word_count = count_words(IS_WORD);
    word_count >= MIN_WORD_COUNT
        && count_words(HAS_OTHER_DIACRITIC)
            < count_words(HAS_LENGTH_MARK).div_ceil(MIN_MARKED_WORDS_PER_OTHER_DIACRITIC)
        && (count_words(HAS_POLYNESIAN_SPELLING) as u64) * 100
            < (word_count as u64) * MIN_POLYNESIAN_PERCENT as u64
}

/// Replaces `|` and `||` with a danda and a double danda where the previous word is in a script that uses them.
/// Returns whether it changed any.
pub(super) fn replace_bars_with_dandas(ids: &mut [TokenId], vocabulary: &mut Vocabulary) -> bool {
    let (mut is_after_indic_word, mut is_rewritten) = (false, false);
    for id in ids {
        let form = vocabulary.form(*id);
        match form {
            "|" if is_after_indic_word => (*id, is_rewritten) = (vocabulary.intern("।"), true),
            "||" if is_after_indic_word => (*id, is_rewritten) = (vocabulary.intern("॥"), true),
            _ => {
                if let Some(first) = form.chars().next().filter(|first| first.is_alphabetic()) {
                    is_after_indic_word = Script::from_char(first).is_indic();
                }
            }
        }
    }
    is_rewritten
}
