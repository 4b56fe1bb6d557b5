//! The rate of common words and marks in each language of the training corpora. With no other author to compare,
//! it is the only measure of how typical a shared habit is.

use std::sync::LazyLock;

use crate::collections::IntMap;
use crate::numeric::{hash_chars, mix_hash};
use crate::sorting::sort_by;
use crate::tokenizer::{Language, TokenId, Vocabulary};

/// An entry is 16 bits: the distance from the previous entry's key, then its level. Level 0 only advances the key.
const KEY_BITS: u32 = 22;
const LEVEL_BITS: u32 = 5;
const MAX_KEY_DISTANCE: u32 = (1 << (16 - LEVEL_BITS)) - 1;
pub(crate) const MAX_LEVEL: u32 = (1 << LEVEL_BITS) - 1;
/// Level n stands for the rate `MIN_RATE × LEVEL_RATIO ^ n`, per token.
const MIN_RATE: f32 = 3e-5;
const LEVEL_RATIO: f32 = 1.3;

/// Maps a hash of a language and a token to a quantized rate. It stores no word.
pub struct WordPrior {
    levels: IntMap<u32>,
    rates: Vec<f32>,
}

impl WordPrior {
    /// The table that `cargo fit` wrote.
    pub fn get_stored() -> &'static WordPrior {
        static STORED: LazyLock<WordPrior> = LazyLock::new(|| {
            WordPrior::decode(include_bytes!("calibration/likelihood_ratio/weights/word_prior.bin"))
        });
        &STORED
    }

    pub fn get_key(language: Language, token: TokenId, vocabulary: &Vocabulary) -> u32 {
        Self::combine_hashes(Self::hash_language(language), vocabulary.hash(token))
    }

    pub(crate) fn hash_language(language: Language) -> u64 {
        hash_chars(language.code().chars())
    }

    #[inline(always)]
    pub(crate) fn combine_hashes(language: u64, token: u32) -> u32 {
        (mix_hash(language, token.into()) >> (64 - KEY_BITS)) as u32
    }

    /// The bytes of a table of `(key, rate)`. Of equal keys, it keeps the highest rate.
    pub fn encode(mut entries: Vec<(u32, f32)>) -> Vec<u8> {
        sort_by(&mut entries, |a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        entries.dedup_by_key(|entry| entry.0);
        let (mut codes, mut previous) = (Vec::new(), 0);
        for (key, rate) in entries {
            while key - previous > MAX_KEY_DISTANCE {
                codes.push(MAX_KEY_DISTANCE << LEVEL_BITS);
                previous += MAX_KEY_DISTANCE;
            }
            let level = ((rate / MIN_RATE).log(LEVEL_RATIO).round() as u32).min(MAX_LEVEL);
            codes.push((key - previous) << LEVEL_BITS | level);
            previous = key;
        }
        codes.into_iter().flat_map(|code| (code as u16).to_le_bytes()).collect()
    }

    pub fn decode(bytes: &[u8]) -> WordPrior {
        let (mut levels, mut key) = (IntMap::with_capacity(bytes.len() / 2), 0);
        for &code in bytes.as_chunks().0 {
            let code = u32::from(u16::from_le_bytes(code));
            key += code >> LEVEL_BITS;
            if code & MAX_LEVEL > 0 {
                levels.add(key, code & MAX_LEVEL);
            }
        }
        let mut rates = vec![0.0, MIN_RATE * LEVEL_RATIO];
        (1..MAX_LEVEL as usize).for_each(|level| rates.push(rates[level] * LEVEL_RATIO));
        WordPrior { levels, rates }
    }

    pub(crate) fn contains(&self, language: Language, token: TokenId, vocabulary: &Vocabulary) -> bool {
        self.get_level(Self::get_key(language, token, vocabulary)) > 0
    }

    /// 0 for a token that the table lacks.
    #[inline(always)]
    pub(crate) fn get_level(&self, key: u32) -> u32 {
        self.levels.get(key)
    }

    #[inline(always)]
    pub(crate) fn get_rate(&self, level: u32) -> f32 {
        self.rates[level as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_each_rate_to_within_one_level() {
        let entries = vec![(4_000_000, 0.05), (0, 1e-3), (2_047, 2e-4), (4_095, 0.01), (4_095, 1e-4)];
        let prior = WordPrior::decode(&WordPrior::encode(entries.clone()));
        for (key, rate) in &entries[..4] {
            let ratio = prior.get_rate(prior.get_level(*key)) / rate;
            assert!((0.87..1.15).contains(&ratio), "key {key}: ratio {ratio}");
        }
        assert_eq!([1, 4_094, 6_142].map(|key| prior.get_level(key)), [0; 3]);
    }
}
