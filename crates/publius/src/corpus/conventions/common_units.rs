//! Finds a convention that no rule names, by its effect: an author's commonest word, or a common letter, is frequent in
//! one sample and all but absent from another. Style hardly ever does that.

use super::indicators::AbsenceThresholds;
use crate::collections::SparseCounter;
use crate::tokenizer::{Language, Vocabulary, is_in_list, to_lower_case};

const LETTER_THRESHOLDS: AbsenceThresholds =
    AbsenceThresholds { min_rate: 0.02, min_expected: 30.0, max_rate_ratio: 0.02 };
const WORD_THRESHOLDS: AbsenceThresholds =
    AbsenceThresholds { min_rate: 0.04, min_expected: 20.0, max_rate_ratio: 0.02 };

/// A sample's counts of letters and words.
pub(super) struct CommonUnits {
    /// By the low byte of the lower-case letter, which is distinct within an alphabet.
    letters: [f32; 256],
    letter_count: f32,
    /// Each token's case-insensitive hash, with its count.
    words: Vec<(u32, f32)>,
    word_count: f32,
    /// The hash of the commonest word but for pronouns, which depend on who is speaking, and its count.
    pub commonest_word: (u32, f32),
}

fn is_pronoun(form: &str) -> bool {
    let word = to_lower_case(form, None);
    Language::iter_pronoun_lists().any(|(_, pronouns)| is_in_list(&word, pronouns))
}

impl CommonUnits {
    /// Drains `counter`, which holds the sample's tokens.
    #[inline(never)]
    pub fn new(counter: &mut SparseCounter, vocabulary: &Vocabulary) -> CommonUnits {
        let mut units = CommonUnits {
            letters: [0.0; 256],
            letter_count: 0.0,
            words: Vec::new(),
            word_count: 0.0,
            commonest_word: (0, 0.0),
        };
        counter.drain(|token, count| {
            if vocabulary.is_word(token) {
                units.add_word(vocabulary.form(token), vocabulary.hash(token), count as f32);
            }
        });
        units
    }

    fn add_word(&mut self, form: &str, hash: u32, count: f32) {
        self.words.push((hash, count));
        self.word_count += count;
        if count > self.commonest_word.1.max(WORD_THRESHOLDS.min_expected - 1.0) && !is_pronoun(form) {
            self.commonest_word = (hash, count);
        }
        // A Han character is a word, and a name can make it common.
        for letter in form.chars().filter(|&letter| letter < '\u{3400}' && letter.is_alphabetic()) {
            let lower = if letter.is_ascii() {
                letter.to_ascii_lowercase()
            } else {
                letter.to_lowercase().next().unwrap_or(letter)
            };
            self.letters[usize::from(lower as u8)] += count;
            self.letter_count += count;
        }
    }

    fn count_word(&self, hash: u32) -> (f32, f32) {
        (self.words.iter().filter(|word| word.0 == hash).map(|word| word.1).sum(), self.word_count)
    }

    /// Compares every letter, and the words whose hashes are `common_words`.
    pub fn differs_from(&self, other: &CommonUnits, common_words: &[u32]) -> bool {
        let mut letters = self.letters.iter().zip(&other.letters).filter(|(a, b)| *a + *b > 0.0);
        common_words
            .iter()
            .any(|&hash| WORD_THRESHOLDS.separates(self.count_word(hash), other.count_word(hash)))
            || letters
                .any(|(&a, &b)| LETTER_THRESHOLDS.separates((a, self.letter_count), (b, other.letter_count)))
    }
}
