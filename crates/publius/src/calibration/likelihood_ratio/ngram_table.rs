//! Counts n-grams, with their spread over chunks and works.
//!
//! Look-ups are made for many keys at once and without branches, so that their cache misses overlap.

use super::ngrams::{Chunk, NgramExtractor, Occurrence};
use super::usage::NgramCount;
use crate::collections::IntMap;
use crate::tokenizer::{TokenId, Vocabulary};

#[derive(Clone, Copy, Default)]
pub(super) struct NgramEntry {
    pub key: u32,
    /// This and the next three are the parts of an [`NgramCount`].
    pub count: u32,
    pub chunk_count: u16,
    pub work_count: u16,
    pub square_sum: f32,
    count_in_work: u32,
    last_chunk: u16,
}

impl NgramEntry {
    #[inline(always)]
    pub fn get_counts(&self) -> NgramCount {
        NgramCount::from_array([
            self.count as i32 as f32,
            self.chunk_count.into(),
            self.work_count.into(),
            self.square_sum,
        ])
    }
}

/// The n-gram counts of some works, which have fewer than 2¹⁶ tokens together.
pub(super) struct NgramTable {
    /// Maps a key to its index in `entries`.
    indices: IntMap<u32>,
    /// The first is empty, and stands for every absent key.
    pub entries: Vec<NgramEntry>,
    /// If requested, each entry's last occurrence, with `attributes` summed over all of them.
    pub occurrences: Vec<Occurrence>,
    pub token_count: usize,
    pub work_count: usize,
    chunk_count: u16,
}

impl NgramTable {
    /// Each of `works` is a list of passages.
    pub fn new(
        works: &[Vec<&[TokenId]>],
        keeps_occurrences: bool,
        extractor: &NgramExtractor,
        vocabulary: &Vocabulary,
    ) -> NgramTable {
        let token_count = works.iter().flatten().map(|passage| passage.len()).sum::<usize>();
        // The distinct keys grow more slowly than the text.
        let capacity = (10 * token_count).min(4_000 + 6 * token_count).min(16_000 + 2 * token_count);
        let mut table = NgramTable {
            indices: IntMap::with_capacity(capacity),
            entries: Vec::with_capacity(capacity + 1),
            occurrences: Vec::with_capacity(if keeps_occurrences { capacity + 1 } else { 0 }),
            token_count,
            work_count: works.len(),
            chunk_count: 0,
        };
        table.entries.push(NgramEntry::default());
        let mut indices = Vec::new();
        for passages in works {
            let last_earlier_chunk = table.chunk_count;
            let inverse_length = 1.0 / passages.iter().map(|passage| passage.len()).sum::<usize>() as f32;
            for passage in passages {
                extractor.visit_chunks(passage, keeps_occurrences, vocabulary, &mut |chunk| {
                    indices.clone_from(&chunk.keys);
                    table.insert_keys(&chunk.keys, &mut indices);
                    table.add_counts(&indices, last_earlier_chunk, inverse_length);
                    if keeps_occurrences {
                        table.add_occurrences(chunk, &indices);
                    }
                });
            }
        }
        table
    }

    /// Replaces `indices`, a copy of `keys`, by their indices in `entries`.
    #[inline(never)]
    fn insert_keys(&mut self, keys: &[u32], indices: &mut [u32]) {
        self.indices.get_all(indices);
        let (mut absent, mut absent_count) = (vec![0; keys.len() + 1], 0);
        for (position, &index) in indices.iter().enumerate() {
            absent[absent_count] = position as u32;
            absent_count += usize::from(index == 0);
        }
        for &position in &absent[..absent_count] {
            let key = keys[position as usize];
            let index = self.indices.get_or_insert_index(key) + 1;
            if index == self.entries.len() {
                self.entries.push(NgramEntry { key, ..NgramEntry::default() });
            }
            indices[position as usize] = index as u32;
        }
    }

    #[inline(never)]
    fn add_counts(&mut self, indices: &[u32], last_earlier_chunk: u16, inverse_length: f32) {
        self.chunk_count += 1;
        let (chunk, entries) = (self.chunk_count, &mut self.entries[..]);
        for &index in indices {
            let entry = &mut entries[index as usize];
            let is_same_work = entry.last_chunk > last_earlier_chunk;
            let earlier_count = entry.count_in_work * u32::from(is_same_work);
            entry.count += 1;
            entry.count_in_work = earlier_count + 1;
            entry.square_sum += (2 * earlier_count + 1) as i32 as f32 * inverse_length;
            entry.work_count += u16::from(!is_same_work);
            entry.chunk_count += u16::from(entry.last_chunk != chunk);
            entry.last_chunk = chunk;
        }
    }

    #[inline(never)]
    fn add_occurrences(&mut self, chunk: &Chunk, indices: &[u32]) {
        self.occurrences.resize(self.entries.len(), Occurrence::default());
        let (occurrences, mut start) = (&mut self.occurrences[..], 0);
        for &(end, occurrence) in &chunk.runs {
            for &index in &indices[start..end] {
                let last = &mut occurrences[index as usize];
                *last = Occurrence { attributes: last.attributes + occurrence.attributes, ..occurrence };
            }
            start = end;
        }
    }

    /// Adds an entry with no counts for each of `ngrams` that is absent. The table must keep occurrences.
    pub fn insert_absent(&mut self, ngrams: &[(u32, Occurrence)]) {
        self.occurrences.resize(self.entries.len(), Occurrence::default());
        for &(key, occurrence) in ngrams {
            if self.indices.get_or_insert_index(key) + 1 == self.entries.len() {
                self.entries.push(NgramEntry { key, ..NgramEntry::default() });
                self.occurrences.push(occurrence);
            }
        }
    }
}
