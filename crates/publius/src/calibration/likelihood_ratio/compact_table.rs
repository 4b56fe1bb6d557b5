//! A read-only map from n-gram keys to indices in about ten bytes for each key, so that hundreds of authors' tables can
//! stay in memory. Keys are stored nearly in ascending order, so looking up sorted keys reads the table sequentially.

use std::ops::Range;

use wide::bytemuck::cast;
use wide::i32x4;

/// The mean number of keys in a bucket. Few buckets then exceed `WINDOW_LENGTH`.
const BUCKET_LOAD: usize = 2;
/// A look-up compares this many keys at once.
const WINDOW_LENGTH: usize = 8;
/// A shard is the keys with the same highest byte. No bucket spans two.
pub(super) const SHARD_COUNT: usize = 256;

pub(super) struct CompactTable {
    /// Each bucket's first index in `keys`, then their number.
    offsets: Vec<u32>,
    /// In order of bucket, then padding for the last window.
    keys: Vec<u32>,
    /// Parallel to `keys`.
    values: Vec<u32>,
}

/// A key's upper bits are a hash.
#[inline(always)]
fn get_bucket(key: u32, bucket_count: usize) -> usize {
    ((u64::from(key) * bucket_count as u64) >> 32) as usize
}

impl CompactTable {
    /// Each of `entries` is a key and its value. Within a bucket, they keep their order.
    #[inline(never)]
    pub fn new(entries: &[(u32, u32)]) -> CompactTable {
        let bucket_count = (entries.len() / BUCKET_LOAD + 1).next_multiple_of(SHARD_COUNT);
        let mut offsets = vec![0; bucket_count + 1];
        entries.iter().for_each(|entry| offsets[get_bucket(entry.0, bucket_count)] += 1);
        let mut total = 0;
        for offset in &mut offsets {
            total += *offset;
            *offset = total;
        }
        let padded_length = entries.len() + WINDOW_LENGTH + 1;
        let (mut keys, mut values) = (vec![0; padded_length], vec![0; padded_length]);
        for &(key, value) in entries.iter().rev() {
            let offset = &mut offsets[get_bucket(key, bucket_count)];
            *offset -= 1;
            (keys[*offset as usize], values[*offset as usize]) = (key, value);
        }
        CompactTable { offsets, keys, values }
    }

    pub fn get_key_count(&self) -> usize {
        self.offsets[self.offsets.len() - 1] as usize
    }

    /// The keys of `shards`, and their values.
    pub fn get_entries(&self, shards: Range<usize>) -> (&[u32], &[u32]) {
        let get_offset = |shard: usize| self.offsets[shard * (self.offsets.len() / SHARD_COUNT)] as usize;
        let range = get_offset(shards.start)..get_offset(shards.end);
        (&self.keys[range.clone()], &self.values[range])
    }

    /// Speeds up [`Self::find_values`] where `keys` are too few to read the table sequentially. WebAssembly has no
    /// prefetch instruction, but the cache misses of a short loop overlap.
    #[inline(never)]
    pub fn prefetch_keys(&self, keys: &[u32]) {
        let (offsets, stored_keys, values) = (&self.offsets[..], &self.keys[..], &self.values[..]);
        let mut starts = keys.to_vec();
        starts.iter_mut().for_each(|slot| *slot = offsets[get_bucket(*slot, offsets.len() - 1)]);
        std::hint::black_box(
            starts.iter().fold(0, |bits, &start| bits | stored_keys[start as usize] | values[start as usize]),
        );
    }

    /// Each key's value, which is 0 for an absent key.
    #[inline(never)]
    pub fn find_values(&self, keys: &[u32]) -> Vec<u32> {
        let (offsets, stored_keys, values) = (&self.offsets[..], &self.keys[..], &self.values[..]);
        let mut found = keys.to_vec();
        for slot in &mut found {
            let (key, bucket) = (*slot, get_bucket(*slot, offsets.len() - 1));
            let (end, start) = (offsets[bucket + 1] as usize, offsets[bucket] as usize);
            let position = if end - start <= WINDOW_LENGTH {
                let [low, high]: [i32x4; 2] =
                    cast(*stored_keys[start..].first_chunk::<WINDOW_LENGTH>().expect("the keys are padded"));
                let target: i32x4 = cast([key, key, key, key]);
                let mask = low.simd_eq(target).to_bitmask() | high.simd_eq(target).to_bitmask() << 4;
                start + (mask | 1 << WINDOW_LENGTH).trailing_zeros() as usize
            } else {
                start + stored_keys[start..end].iter().take_while(|&&other| other != key).count()
            };
            *slot = values[position] & u32::from(position >= end).wrapping_sub(1);
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numeric::mix_hash;

    fn list_entries() -> Vec<(u32, u32)> {
        let spread_keys = (0..1_500).map(|index| mix_hash(3, index) as u32);
        let keys = spread_keys.chain((1..40).map(|index| 2 * index)).chain([u32::MAX]);
        keys.map(|key| (key, key % 7 + 1)).collect()
    }

    #[test]
    fn finds_each_key_and_no_other_even_in_a_crowded_bucket() {
        let entries = list_entries();
        for entries in [&entries[..], &entries[..1], &[]] {
            let queries: Vec<u32> = entries.iter().flat_map(|&(key, _)| [key, key ^ 1]).chain([0]).collect();
            for (&key, value) in queries.iter().zip(CompactTable::new(entries).find_values(&queries)) {
                let expected = entries.iter().find(|entry| entry.0 == key).map_or(0, |entry| entry.1);
                assert_eq!(value, expected, "key {key}");
            }
        }
    }

    #[test]
    fn a_shard_has_exactly_the_keys_with_its_highest_byte() {
        let entries = list_entries();
        let table = CompactTable::new(&entries);
        for shard in 0..SHARD_COUNT {
            let (keys, _) = table.get_entries(shard..shard + 1);
            assert!(keys.iter().all(|key| key >> 24 == shard as u32));
            assert_eq!(keys.len(), entries.iter().filter(|entry| entry.0 >> 24 == shard as u32).count());
        }
    }
}
