//! Finds passages that a text shares with indexed texts, ignoring case and punctuation.
//!
//! A sample of each text's word shingles is indexed by hash. A hit is a seed, which is extended in both directions
//! by comparing the words themselves, across small differences. Only a shingle's first occurrence is indexed, so a
//! footer in any number of texts takes linear time.

use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use super::Document;
use crate::tokenizer::{Script, TokenId, Vocabulary};

const SHINGLE_WORDS: usize = 6;
const SHIFT_BITS: u32 = 64u32.div_ceil(SHINGLE_WORDS as u32);
/// The shortest shared passage, in words; a shorter one is a phrase, which is style. At the start or the end of both
/// texts, where letterheads and sign-offs stand, one shingle is enough. Both are doubled for unspaced scripts.
const MIN_PASSAGE_WORDS: usize = 10;
/// In a text of over `LONG_TEXT_WORDS`, where long phrases often recur and have little effect, the minimum is higher.
const LONG_TEXT_WORDS: usize = 1_000;
const MIN_LONG_TEXT_PASSAGE_WORDS: usize = 14;
/// A difference between two passages is at most this many words on each side, and is followed by `RESYNC_WORDS`
/// equal words. Each one lengthens the minimum passage by `GAP_PENALTY_WORDS`.
const MAX_GAP_WORDS: usize = 3;
const RESYNC_WORDS: usize = 3;
const GAP_PENALTY_WORDS: usize = 2;
/// About this many shingles are indexed, shared among the texts, but at least one in `MAX_SAMPLING_INTERVAL`.
const SHINGLE_BUDGET: usize = 200_000;
const MIN_SHINGLES_PER_TEXT: usize = 64;
const MAX_SAMPLING_INTERVAL: usize = 48;

#[derive(Clone)]
pub(crate) struct PassageMatch {
    /// Token indices in the text that was searched.
    pub range: Range<usize>,
    /// The key of the indexed text, and the token indices in it.
    pub source: usize,
    pub source_range: Range<usize>,
}

pub(super) struct PassageIndex {
    shingles_per_text: usize,
    /// From a shingle's hash to an index into `documents` and the index of its last token.
    postings: HashMap<u32, (u32, u32)>,
    documents: Vec<(usize, Arc<Document>)>,
    keys_by_fingerprint: HashMap<u64, usize>,
}

/// One in this many shingles of a text is sampled.
fn choose_interval(token_count: usize, shingles_per_text: usize) -> usize {
    (token_count / shingles_per_text).clamp(1, MAX_SAMPLING_INTERVAL)
}

impl PassageIndex {
    /// `lengths` are the token counts of the texts to insert.
    pub fn new(lengths: &[usize]) -> Self {
        let shingles_per_text = (SHINGLE_BUDGET / lengths.len().max(1)).max(MIN_SHINGLES_PER_TEXT);
        let sampled_count: usize =
            lengths.iter().map(|&length| length / choose_interval(length, shingles_per_text)).sum();
        PassageIndex {
            shingles_per_text,
            // No shingle ends in punctuation.
            postings: HashMap::with_capacity(sampled_count * 7 / 8),
            documents: Vec::new(),
            keys_by_fingerprint: HashMap::new(),
        }
    }

    /// Returns the passages that `document` shares with the texts indexed so far, then indexes it under `key`.
    /// Insert texts longest first, as a shorter text's sample includes all that a longer one's does.
    pub fn insert(
        &mut self,
        key: usize,
        document: &Arc<Document>,
        vocabulary: &Vocabulary,
    ) -> Vec<PassageMatch> {
        let shingles = self.sample_shingles(&document.tokens, vocabulary);
        let matches = self.extend_seeds(document, &shingles, vocabulary);
        self.keys_by_fingerprint.entry(document.fingerprint).or_insert(key);
        for (hash, position) in shingles {
            self.postings.entry(hash).or_insert((self.documents.len() as u32, position));
        }
        self.documents.push((key, Arc::clone(document)));
        matches
    }

    /// The passages that `document` shares with the indexed texts, in order and disjoint.
    pub fn find_matches(&self, document: &Document, vocabulary: &Vocabulary) -> Vec<PassageMatch> {
        self.extend_seeds(document, &self.sample_shingles(&document.tokens, vocabulary), vocabulary)
    }

    /// The hash and the last token's index of each shingle whose hash is below a threshold.
    #[inline(never)]
    fn sample_shingles(&self, tokens: &[TokenId], vocabulary: &Vocabulary) -> Vec<(u32, u32)> {
        let interval = choose_interval(tokens.len(), self.shingles_per_text);
        let (threshold, mut window, mut shingles) = ((u64::MAX - 1) / interval as u64, 0u64, Vec::new());
        for (index, &token) in tokens.iter().enumerate() {
            let hash = vocabulary.hash(token);
            // Each word shifts the earlier ones, until they leave the 64 bits. A branch here would be mispredicted.
            let word_bit = hash & 1;
            window = (window << (word_bit * SHIFT_BITS)).wrapping_add(u64::from(hash * word_bit));
            let mixed = window.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            // Punctuation sets every bit, which is above any threshold.
            if mixed | u64::from(word_bit).wrapping_sub(1) <= threshold {
                shingles.push(((mixed >> 26) as u32, index as u32));
            }
        }
        shingles
    }

    #[inline(never)]
    fn extend_seeds(
        &self,
        document: &Document,
        shingles: &[(u32, u32)],
        vocabulary: &Vocabulary,
    ) -> Vec<PassageMatch> {
        let tokens = &document.tokens[..];
        if let Some(&source) = self.keys_by_fingerprint.get(&document.fingerprint) {
            return vec![PassageMatch { range: 0..tokens.len(), source, source_range: 0..tokens.len() }];
        }
        let scale = if document.detection.script.is_some_and(Script::is_unspaced) { 2 } else { 1 };
        let min_inner_words = if document.word_count > LONG_TEXT_WORDS {
            MIN_LONG_TEXT_PASSAGE_WORDS
        } else {
            MIN_PASSAGE_WORDS
        };
        let (mut matches, mut searched_until) = (Vec::new(), 0);
        for &(hash, position) in shingles {
            let position = position as usize;
            let Some(&(index, source_position)) =
                self.postings.get(&hash).filter(|_| position >= searched_until)
            else {
                continue;
            };
            let ((source, other), other_position) =
                (&self.documents[index as usize], source_position as usize);
            let other = &other.tokens[..];
            // The backward extension stops at the previous match, which keeps the total work linear.
            let floor = matches.last().map_or(0, |previous: &PassageMatch| previous.range.end);
            let before = align_words(
                tokens[floor..=position].iter().rev(),
                other[..=other_position].iter().rev(),
                vocabulary,
            );
            let after =
                align_words(tokens[position + 1..].iter(), other[other_position + 1..].iter(), vocabulary);
            let range = position + 1 - before.lengths.0..position + 1 + after.lengths.0;
            let source_range = other_position + 1 - before.lengths.1..other_position + 1 + after.lengths.1;
            let is_at_edge = (before.reaches_both_ends && floor == 0) || after.reaches_both_ends;
            let min_words = if is_at_edge { SHINGLE_WORDS } else { min_inner_words };
            let gap_penalty = GAP_PENALTY_WORDS * (before.gap_count + after.gap_count);
            searched_until = range.end;
            if before.word_count + after.word_count >= scale * (min_words + gap_penalty) {
                matches.push(PassageMatch { range, source: *source, source_range });
            }
        }
        matches
    }
}

/// The common prefix of two token sequences.
#[derive(Default)]
struct Alignment {
    /// The tokens consumed from each sequence.
    lengths: (usize, usize),
    word_count: usize,
    gap_count: usize,
    reaches_both_ends: bool,
}

fn align_words<'a, Tokens: Iterator<Item = &'a TokenId> + Clone>(
    first: Tokens,
    second: Tokens,
    vocabulary: &Vocabulary,
) -> Alignment {
    let iter_words = |tokens: Tokens| {
        tokens.map(|&token| vocabulary.hash(token)).enumerate().filter(|(_, hash)| hash & 1 == 1)
    };
    let (mut first, mut second, mut alignment) =
        (iter_words(first), iter_words(second), Alignment::default());
    loop {
        let (first_before, second_before) = (first.clone(), second.clone());
        match (first.next(), second.next()) {
            (Some((first_index, a)), Some((second_index, b))) if a == b => {
                alignment.lengths = (first_index + 1, second_index + 1);
                alignment.word_count += 1;
            }
            (None, None) => return Alignment { reaches_both_ends: true, ..alignment },
            _ => {
                (first, second) = (first_before, second_before);
                let Some((first_gap, second_gap)) = find_gap(first.clone(), second.clone()) else {
                    return alignment;
                };
                first.by_ref().take(first_gap).for_each(drop);
                second.by_ref().take(second_gap).for_each(drop);
                alignment.gap_count += 1;
            }
        }
    }
}

/// The numbers of words to skip in each sequence, after which `RESYNC_WORDS` are equal.
fn find_gap<Words: Iterator<Item = (usize, u32)>>(first: Words, second: Words) -> Option<(usize, usize)> {
    // Word hashes are odd, so the two even fillers match nothing.
    let look_ahead = |mut words: Words, filler: u32| -> [u32; MAX_GAP_WORDS + RESYNC_WORDS] {
        std::array::from_fn(|_| words.next().map_or(filler, |(_, hash)| hash))
    };
    let (first, second) = (look_ahead(first, 0), look_ahead(second, 2));
    let mut gaps = (0..=MAX_GAP_WORDS).flat_map(|a| (0..=MAX_GAP_WORDS).map(move |b| (a, b)));
    gaps.find(|&(a, b)| first[a..a + RESYNC_WORDS] == second[b..b + RESYNC_WORDS])
}
