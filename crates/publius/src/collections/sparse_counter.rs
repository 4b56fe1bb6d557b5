/// Counters for small integer keys, which are cleared in time proportional to the number of distinct keys added.
#[derive(Default)]
pub(crate) struct SparseCounter {
    counts: Vec<u32>,
    /// `distinct_keys[..distinct_count]` have non-zero counts. It is one longer than `counts`, because the next key
    /// is written before it is known to be new.
    distinct_keys: Vec<u32>,
    distinct_count: usize,
}

impl SparseCounter {
    /// Makes the keys `0..key_count` valid.
    pub fn reserve_keys(&mut self, key_count: usize) {
        if self.distinct_keys.len() <= key_count {
            self.counts.resize(key_count, 0);
            self.distinct_keys.resize(key_count + 1, 0);
        }
    }

    /// `count` must not be 0. This is branchless, because whether `key` is new is unpredictable.
    #[inline(always)]
    pub fn add(&mut self, key: u32, count: u32) {
        let slot = &mut self.counts[key as usize];
        self.distinct_keys[self.distinct_count] = key;
        self.distinct_count += usize::from(*slot == 0);
        *slot += count;
    }

    /// Adds `count` to each of `keys`.
    #[inline(always)]
    pub fn add_all(&mut self, keys: &[u32], count: u32) {
        let (counts, distinct_keys, mut distinct_count) =
            (&mut self.counts[..], &mut self.distinct_keys[..], self.distinct_count);
        for &key in keys {
            let slot = &mut counts[key as usize];
            distinct_keys[distinct_count] = key;
            distinct_count += usize::from(*slot == 0);
            *slot += count;
        }
        self.distinct_count = distinct_count;
    }

    /// Adds 1 to each of `keys`. It is never inlined, so that V8 can optimise it while its caller is still running.
    #[inline(never)]
    pub fn increment_all(&mut self, keys: &[u32]) {
        self.add_all(keys, 1);
    }

    /// [`Self::increment_all`] for an empty counter. It is faster for many keys, but leaves their order unspecified.
    #[inline(never)]
    pub fn fill(&mut self, keys: &[u32]) {
        if keys.len() < self.counts.len() / 2 {
            return self.increment_all(keys);
        }
        let counts = &mut self.counts[..];
        for &key in keys {
            counts[key as usize] += 1;
        }
        for (key, &count) in counts.iter().enumerate() {
            self.distinct_keys[self.distinct_count] = key as u32;
            self.distinct_count += usize::from(count != 0);
        }
    }

    /// Calls `visit(key, count)` for each key, in order of first insertion, and clears the counter.
    #[inline(always)]
    pub fn drain(&mut self, mut visit: impl FnMut(u32, u32)) {
        for &key in &self.distinct_keys[..std::mem::take(&mut self.distinct_count)] {
            visit(key, std::mem::take(&mut self.counts[key as usize]));
        }
    }

    /// Drains the counter into a vector.
    pub fn take<K: From<u32>>(&mut self) -> Vec<(K, u32)> {
        let mut entries = Vec::with_capacity(self.distinct_count);
        self.drain(|key, count| entries.push((key.into(), count)));
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counter_with_every_key_in_use_still_counts_and_is_empty_after_take() {
        let mut counter = SparseCounter::default();
        counter.reserve_keys(2);
        counter.add_all(&[1, 0, 1], 2);
        counter.add(0, 1);
        assert_eq!((counter.take(), counter.take::<u32>()), (vec![(1u32, 4), (0, 3)], vec![]));
    }
}
