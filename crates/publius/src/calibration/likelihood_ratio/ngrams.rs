//! Hashes the n-grams that the network compares.

use wide::f32x4;

use crate::collections::IntMap;
use crate::numeric::mix_hash;
use crate::simd::broadcast;
use crate::tokenizer::{TokenId, Vocabulary};
use crate::word_prior::{MAX_LEVEL, WordPrior};

/// Burstiness is measured over chunks of this many tokens.
const CHUNK_LENGTH: usize = 128;
/// Character n-grams are taken from this many characters of a token at most.
const MAX_WORD_LENGTH: usize = 30;
/// A word with this level in the [`WordPrior`], a rate of about 0.0015, is never masked.
const MIN_UNMASKED_LEVEL: u32 = 15;
const FAMILY_BITS: u32 = 4;
pub const FAMILY_COUNT: usize = 10;
pub(super) const NO_TOKEN: TokenId = TokenId::MAX;

#[derive(Clone, Copy)]
pub(super) enum Family {
    Word,
    Mark,
    WordBigram,
    WordTrigram,
    /// Each infrequent word is replaced by its case.
    MaskedBigram,
    MaskedTrigram,
    /// Each infrequent word is replaced by its last two characters.
    SuffixBigram,
    /// A word's length and case with the mark before it, or a mark with the length of the clause that it ends.
    Shape,
    /// Character n-grams run across tokens, which are joined by one space.
    CharBigram,
    CharFourGram,
}

impl Family {
    #[inline(always)]
    pub fn make_key(self, first: u64, second: u64) -> u32 {
        ((mix_hash(first, second) >> 32) as u32) << FAMILY_BITS | self as u32
    }
}

#[inline(always)]
pub(super) fn get_family_index(key: u32) -> usize {
    (key & ((1 << FAMILY_BITS) - 1)) as usize
}

/// One occurrence of an n-gram, apart from its key.
#[derive(Clone, Copy, Default)]
pub(super) struct Occurrence {
    /// The index of its last token in the passage.
    pub position: u32,
    /// Its last two tokens. The first is [`NO_TOKEN`] at the start of a passage.
    pub tokens: [TokenId; 2],
    /// Means over its tokens: capitalized and infrequent; punctuation; length; level in the prior.
    pub attributes: f32x4,
    /// The rate in the prior, for a word or mark; otherwise 0.
    pub prior_rate: f32,
}

pub(super) struct NgramExtractor {
    pub keep_case: bool,
    pub keep_punctuation: bool,
    /// The corpus's frequent words, by [`Vocabulary::hash`].
    pub unmasked_words: IntMap<u32>,
    pub prior: &'static WordPrior,
    /// From [`WordPrior::hash_language`].
    pub language: Option<u64>,
}

impl NgramExtractor {
    /// Calls `visit` for each chunk of `passage`.
    #[inline(never)]
    pub fn visit_chunks(
        &self,
        passage: &[TokenId],
        keeps_occurrences: bool,
        vocabulary: &Vocabulary,
        visit: &mut dyn FnMut(&Chunk),
    ) {
        let mut chunk =
            Chunk { keys: Vec::with_capacity(20 * CHUNK_LENGTH), runs: Vec::with_capacity(4 * CHUNK_LENGTH) };
        let (mut words, mut masks, mut previous_suffix) = ([0u64; 2], [0u64; 2], 0u64);
        let (mut window, mut clause_length) = (u64::from(b' '), 0u32);
        let (mut history, mut previous_token) = ([f32x4::ZERO; 2], NO_TOKEN);
        for (position, &token) in passage.iter().enumerate() {
            if position % CHUNK_LENGTH == 0 && position > 0 {
                visit(&chunk);
                chunk.keys.clear();
                chunk.runs.clear();
            }
            let (hash, is_word) = (vocabulary.hash(token), vocabulary.is_word(token));
            if !is_word && !self.keep_punctuation {
                continue;
            }
            let (mut length, mut case, mut suffix) = (0, 0, 0);
            for character in vocabulary.form(token).chars().take(MAX_WORD_LENGTH).chain([' ']) {
                let is_upper_case = character.is_uppercase();
                case |= u64::from(is_upper_case) << length.min(1);
                let code = match is_upper_case && !self.keep_case {
                    true => character.to_lowercase().next().unwrap_or(character),
                    false => character,
                };
                suffix = window & 0xffff_ffff;
                window = window << 16 | u64::from(code) & 0xffff;
                chunk.keys.push(Family::CharBigram.make_key(0, window & 0xffff_ffff));
                chunk.keys.push(Family::CharFourGram.make_key(0, window));
                length += 1;
            }
            let level = self
                .language
                .map_or(0, |language| self.prior.get_level(WordPrior::combine_hashes(language, hash)));
            let is_unmasked = !is_word || level >= MIN_UNMASKED_LEVEL || self.unmasked_words.get(hash) != 0;
            let word = u64::from(hash) << 2;
            let (mask, suffix) = if is_unmasked { (word, word) } else { (1 + (case & 1), suffix << 2 | 3) };
            let shape = if is_word {
                let shape = (length.min(13) as u64) << 2 | if self.keep_case { case } else { 0 };
                Family::Shape.make_key(if clause_length == 0 { words[0] } else { 1 }, shape)
            } else {
                Family::Shape.make_key(word, 64 + u64::from((clause_length + 1).saturating_pow(2).ilog2()))
            };
            chunk.keys.extend_from_slice(&[
                shape,
                if is_word { Family::Word } else { Family::Mark }.make_key(0, word),
                Family::WordBigram.make_key(words[0], word),
                Family::MaskedBigram.make_key(masks[0], mask),
                Family::SuffixBigram.make_key(previous_suffix, suffix),
                Family::WordTrigram.make_key(mix_hash(words[1], words[0]), word),
                Family::MaskedTrigram.make_key(mix_hash(masks[1], masks[0]), mask),
            ]);
            if keeps_occurrences {
                let one = f32x4::from_array([
                    f32::from(case & 1 == 1 && !is_unmasked),
                    f32::from(!is_word),
                    length.min(13) as f32 / 4.0 - 1.25,
                    2.0 * level as f32 / MAX_LEVEL as f32,
                ]);
                let (two, end) = (one + history[0], chunk.keys.len());
                let occurrence = Occurrence {
                    position: position as u32,
                    tokens: [previous_token, token],
                    attributes: one,
                    prior_rate: 0.0,
                };
                chunk.runs.extend_from_slice(&[
                    (end - 6, occurrence),
                    (end - 5, Occurrence { prior_rate: self.prior.get_rate(level), ..occurrence }),
                    (end - 2, Occurrence { attributes: two * broadcast(0.5), ..occurrence }),
                    (end, Occurrence { attributes: (two + history[1]) * broadcast(1.0 / 3.0), ..occurrence }),
                ]);
                history = [one, history[0]];
            }
            (words, masks) = ([word, words[0]], [mask, masks[0]]);
            (previous_suffix, previous_token) = (suffix, token);
            clause_length = if is_word { clause_length + 1 } else { 0 };
        }
        visit(&chunk);
    }
}

/// The n-grams of up to [`CHUNK_LENGTH`] tokens.
#[derive(Default)]
pub(super) struct Chunk {
    pub keys: Vec<u32>,
    /// If requested, each run of keys that span the same tokens: its end in `keys`, and its occurrence.
    pub runs: Vec<(usize, Occurrence)>,
}
