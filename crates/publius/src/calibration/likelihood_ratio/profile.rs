//! One author's n-gram counts, and their sum over authors.

use std::sync::Arc;

use wide::bytemuck::{cast, cast_slice};

use super::compact_table::{CompactTable, SHARD_COUNT};
use super::ngram_table::{NgramEntry, NgramTable};
use super::ngrams::{FAMILY_COUNT, get_family_index};
use super::usage::{NgramCount, Usage, compute_usages};
use crate::collections::IntMap;
use crate::numeric::mix_hash;
use crate::simd::{broadcast, prefetch_words};
use crate::{Error, Progress};

/// The cache lines of this many look-ups fit the L1 cache.
const PREFETCH_BATCH_SIZE: usize = 128;

/// For each family: all occurrences; those of n-grams in one work only; those of n-grams in one chunk only.
/// The last two estimate the share of a new text that the author has never used (Good–Turing).
type Singletons = [[i32; 3]; FAMILY_COUNT];

#[inline(always)]
fn add_singletons(
    singletons: &mut Singletons,
    key: u32,
    [count, chunk_count, work_count]: [i32; 3],
    sign: i32,
) {
    let (sums, count) = (&mut singletons[get_family_index(key)], sign * count);
    sums[0] += count;
    sums[1] += count * i32::from(work_count == 1);
    sums[2] += count * i32::from(chunk_count == 1);
}

/// One author's counts, less those of any held-out works.
#[derive(Clone)]
pub(super) struct Profile {
    /// Maps a key to its index in `counts`.
    table: Arc<CompactTable>,
    /// Takes precedence over `table`, for the keys of the held-out works.
    overrides: Option<Arc<CompactTable>>,
    /// The distinct counts, which are few, as most n-grams occur once or twice. The first is empty.
    counts: Arc<Vec<NgramCount>>,
    pub token_count: f32,
    pub work_count: f32,
    pub singletons: Singletons,
}

impl Profile {
    #[inline(never)]
    pub fn new(table: &NgramTable) -> Profile {
        let (ngrams, mut singletons) = (&table.entries[1..], Singletons::default());
        let (mut counts, mut distinct) =
            (vec![NgramCount::ZERO], IntMap::<u64>::with_capacity(ngrams.len() / 16));
        let mut entries = Vec::with_capacity(ngrams.len());
        for ngram in ngrams {
            let NgramEntry { key, count, chunk_count, work_count, square_sum, .. } = *ngram;
            add_singletons(&mut singletons, key, [count as i32, chunk_count.into(), work_count.into()], 1);
            let sizes = u64::from(count) << 32 | u64::from(chunk_count) << 16 | u64::from(work_count);
            let index =
                distinct.get_or_insert_index(mix_hash(mix_hash(0, sizes), square_sum.to_bits().into())) + 1;
            if index == counts.len() {
                counts.push(ngram.get_counts());
            }
            entries.push((key, index as u32));
        }
        counts.shrink_to_fit();
        Profile {
            table: Arc::new(CompactTable::new(&entries)),
            overrides: None,
            counts: Arc::new(counts),
            token_count: table.token_count as f32,
            work_count: table.work_count as f32,
            singletons,
        }
    }

    /// `removed` counts some of this profile's works. Nothing was subtracted from `self`.
    #[inline(never)]
    pub fn subtract(&self, removed: &NgramTable) -> Profile {
        let (ngrams, mut singletons) = (&removed.entries[1..], self.singletons);
        let keys: Vec<u32> = ngrams.iter().map(|ngram| ngram.key).collect();
        let (mut counts, mut overrides) = (self.counts.to_vec(), Vec::with_capacity(keys.len()));
        counts.reserve_exact(keys.len());
        for (ngram, index) in ngrams.iter().zip(self.table.find_values(&keys)) {
            let original = counts[index as usize];
            let reduced = original - ngram.get_counts();
            let round_counts = |counts: NgramCount| {
                let [count, chunk_count, work_count, _]: [i32; 4] = cast(counts.fast_trunc_int());
                [count, chunk_count, work_count]
            };
            add_singletons(&mut singletons, ngram.key, round_counts(original), -1);
            add_singletons(&mut singletons, ngram.key, round_counts(reduced), 1);
            overrides.push((ngram.key, counts.len() as u32));
            counts.push(reduced);
        }
        Profile {
            table: Arc::clone(&self.table),
            overrides: Some(Arc::new(CompactTable::new(&overrides))),
            counts: Arc::new(counts),
            token_count: self.token_count - removed.token_count as f32,
            work_count: self.work_count - removed.work_count as f32,
            singletons,
        }
    }

    pub fn get_key_count(&self) -> usize {
        self.table.get_key_count()
    }

    /// Each key's usage, padded to a multiple of 4.
    pub fn find_usages(&self, keys: &[u32]) -> Vec<Usage> {
        let mut indices = self.table.find_values(keys);
        if let Some(overrides) = &self.overrides {
            // An override's index is above every other.
            indices
                .iter_mut()
                .zip(overrides.find_values(keys))
                .for_each(|(index, other)| *index = other.max(*index));
        }
        std::hint::black_box(prefetch_words(cast_slice(&self.counts)));
        compute_usages(&self.counts, &indices, self.token_count, self.work_count)
    }
}

/// Each n-gram's usage, summed over several authors.
pub(super) struct UsageTotals {
    /// Maps a key to its index in `usages`.
    table: CompactTable,
    /// Each author's distinct usages, which serve the n-grams that no other author has; then the other n-grams' sums.
    /// The first is empty.
    usages: Vec<Usage>,
}

impl UsageTotals {
    /// Nothing was subtracted from `profiles`. They are merged one shard at a time, which stays in the cache.
    pub fn new(profiles: &[&Profile], progress: &Progress) -> Result<UsageTotals, Error> {
        let (mut usages, mut offsets) = (vec![Usage::default()], Vec::new());
        for profile in profiles {
            offsets.push(usages.len() as u32);
            let indices: Vec<u32> = (0..profile.counts.len() as u32).collect();
            usages.extend(compute_usages(&profile.counts, &indices, profile.token_count, profile.work_count));
        }
        let key_count: usize = profiles.iter().map(|profile| profile.get_key_count()).sum();
        // Growing would copy them, so the capacity is ample; memory that is never written costs nothing.
        usages.reserve_exact(key_count / 5);
        let mut merger = ShardMerger {
            first_sum: usages.len() as u32,
            usages,
            entries: Vec::with_capacity(key_count),
            indices: IntMap::with_capacity(0),
        };
        for shard in 0..SHARD_COUNT {
            progress.check_cancelled()?;
            merger.indices = IntMap::with_capacity(key_count / SHARD_COUNT);
            for (profile, &offset) in profiles.iter().zip(&offsets) {
                merger.add_entries(profile.table.get_entries(shard..shard + 1), offset);
            }
        }
        merger.usages.shrink_to_fit();
        Ok(UsageTotals { table: CompactTable::new(&merger.entries), usages: merger.usages })
    }

    #[inline(never)]
    pub fn find_usages(&self, keys: &[u32]) -> Vec<Usage> {
        let mut indices = Vec::with_capacity(keys.len());
        for keys in keys.chunks(PREFETCH_BATCH_SIZE) {
            self.table.prefetch_keys(keys);
            indices.extend_from_slice(&self.table.find_values(keys));
        }
        indices.iter().map(|&index| self.usages[index as usize]).collect()
    }
}

struct ShardMerger {
    usages: Vec<Usage>,
    /// From this index on, each of `usages` belongs to one key.
    first_sum: u32,
    entries: Vec<(u32, u32)>,
    /// Maps a key of the current shard to its rank among those, which are the last of `entries`.
    indices: IntMap<u32>,
}

impl ShardMerger {
    /// The usage of `keys[i]` is at `offset + values[i]`.
    #[inline(never)]
    fn add_entries(&mut self, (keys, values): (&[u32], &[u32]), offset: u32) {
        let first_entry = self.entries.len() - self.indices.len();
        for (&key, &value) in keys.iter().zip(values) {
            let Some((_, total)) = self.entries.get_mut(first_entry + self.indices.get_or_insert_index(key))
            else {
                self.entries.push((key, offset + value));
                continue;
            };
            let mut sum = self.usages[*total as usize];
            sum.add_scaled(&self.usages[(offset + value) as usize], broadcast(1.0));
            if *total < self.first_sum {
                *total = self.usages.len() as u32;
                self.usages.push(sum);
            } else {
                self.usages[*total as usize] = sum;
            }
        }
    }
}
