//! The n-grams of a text, with all that is known of them before an author is chosen.

use hashbrown::HashSet;
use wide::f32x4;

use super::compact_table::{CompactTable, SHARD_COUNT};
use super::ngram_table::NgramTable;
use super::profile_index::{HoldoutIndex, MIN_FREQUENT_COUNT, sample_passages};
use super::usage::Usage;
use crate::simd::broadcast;
use crate::tokenizer::{TokenId, Vocabulary};

/// A longer text is sampled, down to this many tokens, and to a quarter of what a profile may hold.
const MAX_QUERY_TOKENS: usize = 6_000;
/// A token that ends a repeat of this many tokens is dropped, so that pasting a line ten times adds no certainty.
const REPEAT_LENGTH: usize = 8;

/// One n-gram of a [`Query`]. It is additive, so it can also be a mean over n-grams.
#[derive(Clone, Copy, Default)]
pub(super) struct QueryNgram {
    /// Its count in the text, the chunks that hold it, the root of the count, and of the count that the prior expects.
    pub observed: f32x4,
    pub attributes: f32x4,
    pub total: Usage,
}

impl QueryNgram {
    #[inline(always)]
    pub fn get_count(&self) -> f32 {
        self.observed.to_array()[0]
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &QueryNgram, factor: f32x4) {
        self.observed += other.observed * factor;
        self.attributes += other.attributes * factor;
        self.total.add_scaled(&other.total, factor);
    }
}

/// The n-grams of a text and the frequent ones that it lacks, in the order of a [`CompactTable`].
pub(super) struct Query {
    pub keys: Vec<u32>,
    /// Parallel to `keys`, and padded to a multiple of 4.
    pub ngrams: Vec<QueryNgram>,
    /// Parallel to `keys`.
    pub tokens: Vec<[TokenId; 2]>,
    pub token_count: f32,
    /// The share of the tokens that the prior lists.
    pub prior_coverage: f32,
}

fn remove_repeats(passages: &[&[TokenId]], vocabulary: &Vocabulary) -> Vec<Vec<TokenId>> {
    let mut seen = HashSet::with_capacity(passages.iter().map(|passage| passage.len()).sum());
    let filter_passage = |passage: &&[TokenId]| {
        let mut shingle = 0u64;
        let is_new = |&token: &TokenId| {
            shingle = (shingle << (64 / REPEAT_LENGTH)).wrapping_add(vocabulary.hash(token).into());
            seen.insert(shingle)
        };
        passage.iter().copied().filter(is_new).collect::<Vec<_>>()
    };
    passages.iter().map(filter_passage).collect()
}

impl Query {
    #[inline(never)]
    pub fn new(tokens: &[TokenId], index: &HoldoutIndex, vocabulary: &Vocabulary) -> Query {
        let max_token_count = MAX_QUERY_TOKENS.min(index.get_author_budget() / 4);
        let passages = remove_repeats(&sample_passages(&[tokens], max_token_count), vocabulary);
        let work = passages.iter().map(Vec::as_slice).collect();
        let mut table = NgramTable::new(&[work], true, &index.index.extractor, vocabulary);
        table.insert_absent(&index.index.frequent);
        let unsorted: Vec<(u32, u32)> =
            table.entries.iter().zip(0..).skip(1).map(|(entry, index)| (entry.key, index)).collect();
        let sorted = CompactTable::new(&unsorted);
        let (keys, entry_indices) = sorted.get_entries(0..SHARD_COUNT);
        let mut query = Query {
            keys: Vec::with_capacity(keys.len()),
            ngrams: Vec::with_capacity(keys.len().next_multiple_of(4)),
            tokens: Vec::with_capacity(keys.len()),
            token_count: table.token_count.max(1) as f32,
            prior_coverage: 0.0,
        };
        for (&entry_index, total) in entry_indices.iter().zip(index.find_totals(keys)) {
            let (entry, occurrence) =
                (&table.entries[entry_index as usize], &table.occurrences[entry_index as usize]);
            if (entry.count == 0) & (total.counts.to_array()[0] < MIN_FREQUENT_COUNT) {
                continue;
            }
            let (count, prior_count) = (entry.count as i32 as f32, occurrence.prior_rate * query.token_count);
            let observed = [count, entry.chunk_count.into(), count.sqrt(), prior_count.sqrt()];
            let attributes = occurrence.attributes * broadcast(1.0 / entry.count.max(1) as i32 as f32);
            query.prior_coverage += count * f32::from(occurrence.prior_rate > 0.0);
            query.keys.push(entry.key);
            query.ngrams.push(QueryNgram { observed: f32x4::from_array(observed), attributes, total });
            query.tokens.push(occurrence.tokens);
        }
        query.ngrams.resize(query.keys.len().next_multiple_of(4), QueryNgram::default());
        query.prior_coverage /= query.token_count;
        query
    }
}
