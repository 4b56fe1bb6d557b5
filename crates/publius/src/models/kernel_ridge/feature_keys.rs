//! Hashes tokens and token bigrams into 32-bit feature keys.

use std::ops::Range;

use crate::collections::IntMap;
use crate::numeric::{hash_chars, mix_hash};
use crate::settings::ModelSettings;
use crate::tokenizer::{Language, TokenId, Vocabulary, to_lower_case};

/// Character n-grams are taken from this many characters of a token at most.
const MAX_WORD_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FeatureFamily {
    /// A word or punctuation token, in lower case.
    Word,
    /// Character n-grams of a token padded with a space at each end (scikit-learn's `char_wb`).
    CharFourGram,
    CharBigram,
    WordBigram,
    /// A bigram in which each infrequent word is replaced by its class: number, capitalised or other.
    MaskedBigram,
    /// The same, but a word of the class "other" keeps its last two characters, a proxy for its part of speech.
    SuffixBigram,
}

impl FeatureFamily {
    /// The families that depend on one token alone.
    const UNIGRAM_FAMILIES: [Self; 3] = [Self::Word, Self::CharFourGram, Self::CharBigram];
    pub const BIGRAM_FAMILIES: [Self; 3] = [Self::WordBigram, Self::MaskedBigram, Self::SuffixBigram];

    pub fn is_masked(self) -> bool {
        matches!(self, Self::MaskedBigram | Self::SuffixBigram)
    }

    pub fn from_unigram_key(key: u32) -> Self {
        Self::UNIGRAM_FAMILIES[key as usize % 4]
    }

    /// The unigram families share one key space, with the family in the two lowest bits.
    #[inline(always)]
    fn make_unigram_key(self, hash: u64) -> u32 {
        ((hash >> 32) as u32) << 2 | self as u32
    }
}

const NUMBER_MASK: u32 = 1;
const CAPITALIZED_MASK: u32 = 2;
const OTHER_WORD_MASK: u32 = 3;

/// A token's key in each bigram family. All are zero for punctuation that the settings ignore.
#[derive(Clone, Copy, Default)]
pub(super) struct TokenKeys {
    pub word: u32,
    masked: u32,
    suffix: u32,
}

impl TokenKeys {
    #[inline(always)]
    pub fn is_counted(&self) -> bool {
        self.masked != 0
    }

    /// True for frequent words and punctuation.
    pub fn is_unmasked(&self) -> bool {
        self.masked > OTHER_WORD_MASK
    }

    /// True for an infrequent word that is neither a number nor capitalised.
    pub fn is_other_word(&self) -> bool {
        self.masked == OTHER_WORD_MASK
    }
}

/// Hashes a lower-case word. The result is greater than every mask.
pub(super) fn hash_word(word: &str) -> u32 {
    hash_chars(word.chars()) as u32 | (OTHER_WORD_MASK + 1)
}

/// The bigrams of a passage's counted tokens.
#[derive(Default)]
pub(super) struct Bigrams {
    /// For each of [`FeatureFamily::BIGRAM_FAMILIES`], each bigram's key, which the caller may replace by a feature id.
    pub by_family: [Vec<u32>; 3],
    /// The counted tokens' indices in the passage.
    pub positions: Vec<u32>,
}

impl Bigrams {
    /// Replaces the contents with the keys of `passage`. `token_keys` is indexed by token id.
    pub fn extract_keys(&mut self, token_keys: &[TokenKeys], passage: &[TokenId]) {
        let [words, masked, suffixes] = &mut self.by_family;
        for buffer in [&mut *words, masked, suffixes, &mut self.positions] {
            buffer.resize(passage.len(), 0);
        }
        let (positions, mut token_count) = (&mut self.positions[..], 0);
        for (position, &token) in passage.iter().enumerate() {
            positions[token_count] = position as u32;
            token_count += usize::from(token_keys[token as usize].is_counted());
        }
        self.positions.truncate(token_count);
        let Some((&first_position, positions)) = self.positions.split_first() else {
            return self.by_family.iter_mut().for_each(Vec::clear);
        };
        let count = positions.len();
        let (words, masked, suffixes) = (&mut words[..count], &mut masked[..count], &mut suffixes[..count]);
        let mut previous = token_keys[passage[first_position as usize] as usize];
        for index in 0..count {
            let current = token_keys[passage[positions[index] as usize] as usize];
            words[index] = hash_bigram(previous.word, current.word);
            masked[index] = hash_bigram(previous.masked, current.masked);
            suffixes[index] = hash_bigram(previous.suffix, current.suffix);
            previous = current;
        }
        self.by_family.iter_mut().for_each(|keys| keys.truncate(count));
    }

    /// Yields each bigram's range in the passage, with its entry in each family.
    pub fn iter(&self) -> impl Iterator<Item = (Range<usize>, [u32; 3])> {
        let [words, masked, suffixes] = &self.by_family;
        (0..words.len()).map(move |index| {
            let range = self.positions[index] as usize..self.positions[index + 1] as usize + 1;
            (range, [words[index], masked[index], suffixes[index]])
        })
    }
}

#[inline(always)]
fn hash_bigram(first: u32, second: u32) -> u32 {
    ((u64::from(first) << 32 | u64::from(second)).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32) as u32
}

pub(super) struct KeyExtractor {
    keep_case: bool,
    keep_punctuation: bool,
    language: Option<Language>,
    /// The set of words that are never masked, by [`Vocabulary::hash`].
    unmasked_words: IntMap<u32>,
}

impl KeyExtractor {
    pub fn new(settings: &ModelSettings, language: Option<Language>, unmasked_words: IntMap<u32>) -> Self {
        Self {
            keep_case: settings.keep_case,
            keep_punctuation: settings.keep_punctuation,
            language,
            unmasked_words,
        }
    }

    /// Returns the token's bigram keys, and appends its unigram keys to `unigram_keys`, the word's own first.
    #[inline(never)]
    pub fn extract_keys(
        &self,
        token: TokenId,
        vocabulary: &Vocabulary,
        unigram_keys: &mut Vec<u32>,
    ) -> TokenKeys {
        let (text, is_word) = (vocabulary.form(token), vocabulary.is_word(token));
        if !is_word && !self.keep_punctuation {
            return TokenKeys::default();
        }
        let lower_case = to_lower_case(text, self.language);
        let (mut buffer, mut length) = ([' '; MAX_WORD_LENGTH + 2], 0);
        for character in if self.keep_case { text } else { &lower_case }.chars().take(MAX_WORD_LENGTH) {
            length += 1;
            buffer[length] = character;
        }
        let (padded, word) = (&buffer[..length + 2], hash_word(&lower_case));
        unigram_keys.push(FeatureFamily::Word.make_unigram_key(mix_hash(0, word.into())));
        for (family, size) in
            [(FeatureFamily::CharFourGram, padded.len().min(4)), (FeatureFamily::CharBigram, 2)]
        {
            for ngram in padded.windows(size) {
                unigram_keys.push(family.make_unigram_key(hash_chars(ngram.iter().copied())));
            }
        }
        let (masked, suffix) = if !is_word || self.unmasked_words.get(vocabulary.hash(token)) != 0 {
            (word, word)
        } else if padded[1].is_numeric() {
            (NUMBER_MASK, NUMBER_MASK)
        } else if padded[1].is_uppercase() {
            (CAPITALIZED_MASK, CAPITALIZED_MASK)
        } else {
            (OTHER_WORD_MASK, hash_chars(padded[padded.len().saturating_sub(3)..].iter().copied()) as u32)
        };
        TokenKeys { word, masked, suffix }
    }
}
