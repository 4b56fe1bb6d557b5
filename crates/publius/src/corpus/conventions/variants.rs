//! Detects a convention from spellings: one sample writes frequent words in ways that the other almost never does.

use hashbrown::HashMap;

use super::{Conventions, fold_word};
use crate::numeric::{hash_chars, mix_hash};

/// Each level merges spellings that the previous one tells apart.
struct Level {
    convention: Conventions,
    /// A word is evidence if the reference has this many tokens of it, in any spelling.
    min_reference_count: u32,
    /// The fraction of such tokens that must be in a foreign spelling.
    min_foreign_share: f64,
}

const LEVELS: [Level; 3] = [
    Level { convention: Conventions::CAPITALS, min_reference_count: 30, min_foreign_share: 0.12 },
    Level { convention: Conventions::LETTER_FORMS, min_reference_count: 4, min_foreign_share: 0.04 },
    Level { convention: Conventions::SPELLING, min_reference_count: 4, min_foreign_share: 0.035 },
];
/// A spelling is foreign if it is at most one in this many of the reference's tokens of its word.
const FOREIGN_RARITY: u32 = 50;
/// The distinct foreign spellings required, so that no single word decides.
const MIN_FOREIGN_TYPES: usize = 10;

/// Hashes of a word as written, and after the folding of each of [`LEVELS`].
#[derive(Clone, Copy)]
pub(super) struct VariantKeys([u32; LEVELS.len() + 1]);

impl VariantKeys {
    pub fn from_word(word: &str) -> Self {
        let lower = fold_word(word, Conventions::CAPITALS | Conventions::ACCENTS);
        let spellings = [
            &fold_word(word, Conventions::ACCENTS),
            &lower,
            &fold_word(&lower, Conventions::LETTER_FORMS),
            &fold_word(&lower, Conventions::LETTER_FORMS | Conventions::SPELLING),
        ];
        VariantKeys(std::array::from_fn(|level| {
            mix_hash(level as u64, hash_chars(spellings[level].chars())) as u32
        }))
    }
}

/// Token counts by the keys of every level.
#[derive(Default)]
pub(super) struct VariantCounts(HashMap<u32, u32>);

impl VariantCounts {
    #[inline(never)]
    pub fn add_words(&mut self, words: &[(VariantKeys, u32)]) {
        for (keys, count) in words {
            keys.0.iter().for_each(|&key| *self.0.entry(key).or_default() += count);
        }
    }

    /// The conventions in which a sample, given as words with their counts, differs from this reference.
    pub fn compare(&self, words: &[(VariantKeys, u32)]) -> Conventions {
        let get_count = |key| self.0.get(&key).copied().unwrap_or(0);
        let mut differences = Conventions::empty();
        for (index, level) in LEVELS.iter().enumerate() {
            let (mut token_count, mut foreign_count, mut foreign_types) = (0, 0, 0);
            for (keys, count) in words {
                let word_count = get_count(keys.0[index + 1]);
                if word_count >= level.min_reference_count {
                    let is_foreign = get_count(keys.0[index]) * FOREIGN_RARITY <= word_count;
                    token_count += count;
                    foreign_count += if is_foreign { *count } else { 0 };
                    foreign_types += usize::from(is_foreign);
                }
            }
            let is_frequent = f64::from(foreign_count) >= level.min_foreign_share * f64::from(token_count);
            differences.set(level.convention, is_frequent && foreign_types >= MIN_FOREIGN_TYPES);
        }
        differences
    }
}
