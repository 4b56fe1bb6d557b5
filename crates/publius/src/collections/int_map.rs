/// The number of keys that the batch methods process per pass.
const BATCH_SIZE: usize = 256;

/// An open-addressing hash map from integers to non-zero `u32` values, with linear probing. The value 0 means absent.
/// A look-up touches one cache line, whereas a Swiss table's touches two.
pub(crate) struct IntMap<K> {
    /// The load factor is at most 1/2.
    slots: Vec<(K, u32)>,
    len: u32,
}

impl<K: Copy + Default + PartialEq + Into<u64>> Default for IntMap<K> {
    fn default() -> Self {
        IntMap::with_capacity(256)
    }
}

impl<K: Copy + Default + PartialEq + Into<u64>> IntMap<K> {
    pub fn with_capacity(capacity: usize) -> Self {
        IntMap { slots: vec![(K::default(), 0); (2 * capacity).next_power_of_two().max(2)], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// The entries whose value is at least `min_value`, which must not be 0. Their order is unspecified.
    pub fn collect_at_least(&self, min_value: u32) -> Vec<(K, u32)> {
        let (mut entries, mut count) = (vec![(K::default(), 0); self.len() + 1], 0);
        for &slot in &self.slots {
            entries[count] = slot;
            count += usize::from(slot.1 >= min_value);
        }
        entries.truncate(count);
        entries
    }

    #[inline(always)]
    fn get_first_probe(key: K, slot_count: usize) -> usize {
        (key.into().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - slot_count.trailing_zeros())) as usize
    }

    /// The index of the slot that holds `key`, or of the empty slot where it would be inserted.
    #[inline(always)]
    fn find_slot(&self, key: K) -> usize {
        let mut index = Self::get_first_probe(key, self.slots.len());
        while self.slots[index].1 != 0 && self.slots[index].0 != key {
            index = (index + 1) & (self.slots.len() - 1);
        }
        index
    }

    #[inline(always)]
    pub fn get(&self, key: K) -> u32 {
        self.slots[self.find_slot(key)].1
    }

    /// Adds `amount`, which must not be 0, to the value of `key`, and inserts the key if it is absent.
    #[inline(always)]
    pub fn add(&mut self, key: K, amount: u32) {
        let index = self.find_slot(key);
        match &mut self.slots[index].1 {
            0 => self.insert(index, key, amount),
            value => *value += amount,
        }
    }

    /// The insertion index of `key`, from 0. All keys of the map must be inserted by this method.
    #[inline(always)]
    pub fn get_or_insert_index(&mut self, key: K) -> usize {
        let index = self.find_slot(key);
        if let Some(insertion_index) = self.slots[index].1.checked_sub(1) {
            return insertion_index as usize;
        }
        self.insert(index, key, self.len + 1);
        self.len() - 1
    }

    /// The value of `key` less 1, which is its insertion index if [`Self::get_or_insert_index`] inserted it.
    #[inline(always)]
    pub fn get_index(&self, key: K) -> Option<usize> {
        (self.get(key) as usize).checked_sub(1)
    }

    #[inline(always)]
    fn insert(&mut self, index: usize, key: K, value: u32) {
        self.len += 1;
        self.slots[index] = (key, value);
        if 2 * self.len() > self.slots.len() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let new_slots = vec![(K::default(), 0); 2 * self.slots.len()];
        let old_slots = std::mem::replace(&mut self.slots, new_slots);
        for slot in old_slots.into_iter().filter(|slot| slot.1 != 0) {
            let index = self.find_slot(slot.0);
            self.slots[index] = slot;
        }
    }
}

// Most keys are found at the first probe. A branchless pass handles those, so that their cache misses overlap, and a
// second pass handles the collisions.
impl IntMap<u32> {
    /// Replaces each key by its value.
    pub fn get_all(&self, keys: &mut [u32]) {
        let (slots, mut collisions) = (&self.slots[..], [(0, 0); BATCH_SIZE]);
        for batch in keys.chunks_mut(BATCH_SIZE) {
            let mut count = 0;
            for (position, key) in batch.iter_mut().enumerate() {
                let (slot_key, value) = slots[Self::get_first_probe(*key, slots.len())];
                collisions[count % BATCH_SIZE] = (position, *key);
                count += usize::from((slot_key != *key) & (value != 0));
                *key = value;
            }
            for &(position, key) in &collisions[..count] {
                batch[position] = self.get(key);
            }
        }
    }

    /// Adds 1 to each key's value.
    #[inline(never)]
    pub fn increment_all(&mut self, keys: &[u32]) {
        let mut misses = [0; BATCH_SIZE];
        for batch in keys.chunks(BATCH_SIZE) {
            let (slots, mut count) = (&mut self.slots[..], 0);
            for &key in batch {
                let (slot_key, value) = &mut slots[Self::get_first_probe(key, slots.len())];
                let is_hit = (*slot_key == key) & (*value != 0);
                *value += u32::from(is_hit);
                misses[count % BATCH_SIZE] = key;
                count += usize::from(!is_hit);
            }
            for &key in &misses[..count] {
                self.add(key, 1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numeric::mix_hash;

    #[test]
    fn insertion_indices_are_stable_as_the_map_grows() {
        let mut map = IntMap::<u32>::default();
        assert!(
            (0..5_000)
                .chain(0..5_000)
                .all(|insertion_index| map.get_or_insert_index(insertion_index as u32 * 1024)
                    == insertion_index)
        );
        assert_eq!((map.get_index(2048), map.get_index(7), map.len()), (Some(2), None, 5_000));
    }

    #[test]
    fn batch_methods_match_the_standard_hash_map() {
        let keys: Vec<u32> =
            (0..20_000).map(|position| (mix_hash(1, position) % 3_000).pow(2) as u32).collect();
        let (mut map, mut expected) = (IntMap::default(), std::collections::HashMap::new());
        map.increment_all(&keys);
        keys.iter().for_each(|&key| *expected.entry(key).or_insert(0) += 1);
        let queries: Vec<u32> = keys.into_iter().chain(0..2_000).collect();
        let mut actual = queries.clone();
        map.get_all(&mut actual);
        assert!(queries.iter().zip(actual).all(|(key, count)| count == *expected.get(key).unwrap_or(&0)));
        assert_eq!(map.collect_at_least(1).len(), expected.len());
    }
}
