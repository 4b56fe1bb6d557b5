//! Each container in `collections/`, and `sorting::sort_by`, beside a library's equivalent.
//!
//! `cargo bench-wasm --bench collections` compiles them as the engine is compiled, and runs them under Node.

// The crate's private modules are compiled into this benchmark, which uses only part of them.
#![allow(dead_code, unused_imports)]

#[path = "../src/collections/mod.rs"]
mod collections;
#[path = "../src/numeric.rs"]
mod numeric;
#[path = "../src/sorting.rs"]
mod sorting;

use std::sync::LazyLock;

use collections::{IntMap, JaggedArray, SparseCounter};
use divan::{Bencher, black_box};
use hashbrown::HashMap;
use numeric::mix_hash;

const VOCABULARY_SIZE: usize = 50_000;
const PASSAGE_LENGTH: usize = 350;

/// Zipf-distributed token ids.
static TOKENS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let draw_token =
        |index| (VOCABULARY_SIZE as f64).powf((mix_hash(1, mix_hash(2, index)) >> 11) as f64 / 2f64.powi(53));
    (0..1_000_000).map(|index| draw_token(index) as u32 - 1).collect()
});

static BIGRAM_KEYS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    TOKENS.windows(2).map(|pair| (mix_hash(pair[0].into(), pair[1].into()) >> 32) as u32).collect()
});

fn main() {
    LazyLock::force(&BIGRAM_KEYS);
    divan::main();
}

/// Counts all bigram keys, then looks each one up, as fitting the default method does.
mod count_and_look_up_bigrams {
    use super::*;

    #[divan::bench(sample_count = 10)]
    fn int_map() -> Vec<u32> {
        let (mut counts, mut keys) = (IntMap::default(), BIGRAM_KEYS.clone());
        keys.chunks(PASSAGE_LENGTH).for_each(|keys| counts.increment_all(keys));
        keys.chunks_mut(PASSAGE_LENGTH).for_each(|keys| counts.get_all(keys));
        keys
    }

    #[divan::bench(sample_count = 10)]
    fn hashbrown() -> Vec<u32> {
        let (mut counts, mut keys) = (HashMap::<u32, u32>::new(), BIGRAM_KEYS.clone());
        for passage in keys.chunks(PASSAGE_LENGTH) {
            black_box(passage).iter().for_each(|&key| *counts.entry(key).or_default() += 1);
        }
        for passage in keys.chunks_mut(PASSAGE_LENGTH) {
            black_box(passage).iter_mut().for_each(|key| *key = counts.get(key).copied().unwrap_or(0));
        }
        keys
    }
}

/// Counts each passage's tokens, then drains the counts.
mod count_passages {
    use super::*;

    #[divan::bench(sample_count = 20)]
    fn sparse_counter() -> u32 {
        let (mut counter, mut checksum) = (SparseCounter::default(), 0);
        counter.reserve_keys(VOCABULARY_SIZE);
        for passage in TOKENS.chunks(PASSAGE_LENGTH) {
            counter.increment_all(passage);
            counter.drain(|token, count| checksum ^= token + count);
        }
        checksum
    }

    #[divan::bench(sample_count = 20)]
    fn hashbrown() -> u32 {
        let (mut counts, mut checksum) = (HashMap::<u32, u32>::new(), 0);
        for passage in TOKENS.chunks(PASSAGE_LENGTH) {
            passage.iter().for_each(|&token| *counts.entry(token).or_default() += 1);
            counts.drain().for_each(|(token, count)| checksum ^= token + count);
        }
        checksum
    }
}

/// Builds a short row of features per vocabulary entry, visits the row of each token, and drops the rows.
mod index_rows {
    use super::*;

    fn generate_row(token: usize) -> std::ops::Range<u32> {
        token as u32..(token + 5 + token % 16) as u32
    }

    #[inline(always)]
    fn visit_rows<'a>(get_row: impl Fn(usize) -> &'a [u32]) -> u32 {
        TOKENS.iter().fold(0, |checksum, &token| get_row(token as usize).iter().fold(checksum, |a, b| a ^ b))
    }

    #[divan::bench(sample_count = 20)]
    fn jagged_array() -> u32 {
        let mut rows = JaggedArray::default();
        (0..VOCABULARY_SIZE).for_each(|token| rows.push(generate_row(token)));
        visit_rows(|token| rows.get(token))
    }

    #[divan::bench(sample_count = 20)]
    fn nested_vectors() -> u32 {
        let rows: Vec<Vec<u32>> = (0..VOCABULARY_SIZE).map(|token| generate_row(token).collect()).collect();
        visit_rows(|token| &rows[token])
    }
}

/// `sorting::sort_by` exists to reduce the download. This shows what it costs in time.
mod sort_records {
    use super::*;

    fn generate_records() -> Vec<(u32, u32)> {
        TOKENS.iter().copied().zip(BIGRAM_KEYS.iter().copied()).take(20_000).collect()
    }

    #[divan::bench(sample_count = 20)]
    fn shared_instance(bencher: Bencher) {
        bencher
            .with_inputs(generate_records)
            .bench_refs(|records| sorting::sort_by(records, |a, b| b.cmp(a)));
    }

    #[divan::bench(sample_count = 20)]
    fn standard_library(bencher: Bencher) {
        bencher.with_inputs(generate_records).bench_refs(|records| records.sort_by(|a, b| b.cmp(a)));
    }
}
