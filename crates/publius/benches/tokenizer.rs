//! The SIMD scanner beside the scalar scanner, and `TokenCache` beside hashbrown with foldhash.
//!
//! The input is the file that `PUBLIUS_BENCH_TEXT` names, or 8 MB of generated prose with Zipf-distributed words.

// The tokenizer's private modules are compiled into this benchmark, which uses only part of them.
#![allow(dead_code, unused_imports)]

#[path = "../src/tokenizer/ascii_scanner.rs"]
mod ascii_scanner;
#[path = "../src/tokenizer/char_class.rs"]
mod char_class;
#[path = "../src/tokenizer/elision.rs"]
mod elision;
#[path = "../src/tokenizer/lines.rs"]
mod lines;
#[path = "../src/tokenizer/scanner.rs"]
mod scanner;
#[path = "../src/tokenizer/script.rs"]
mod script;
#[path = "../src/tokenizer/token_cache.rs"]
mod token_cache;
#[path = "../src/tokenizer/unicode.rs"]
mod unicode;

use std::{env, fs, hash::BuildHasher, ops::Range, sync::LazyLock};

use divan::{Bencher, black_box, counter::BytesCount};
use foldhash::fast::FixedState;
use hashbrown::HashMap;
use lines::is_in_list;
use scanner::{BATCH_SIZE, Scanner};
use script::Script;
use token_cache::{CacheValue, TokenCache, load_key};

type TokenId = u32;

static TEXT: LazyLock<String> = LazyLock::new(|| match env::var("PUBLIUS_BENCH_TEXT") {
    Ok(path) => fs::read_to_string(path).expect("PUBLIUS_BENCH_TEXT must name a UTF-8 file"),
    Err(_) => generate_prose(8_000_000),
});

/// The spans of `TEXT` that are short enough for a cache key.
static SPANS: LazyLock<Vec<Range<usize>>> = LazyLock::new(|| {
    let mut spans = Vec::new();
    for_each_batch::<true>(|batch| spans.extend_from_slice(batch));
    spans.retain(|span| load_key(TEXT.as_bytes(), span).is_some());
    spans
});

fn generate_prose(byte_count: usize) -> String {
    const VOCABULARY_SIZE: f64 = 50_000.0;
    let hasher = FixedState::with_seed(1);
    let mut text = String::new();
    while text.len() < byte_count {
        let random = hasher.hash_one(text.len());
        let rank = VOCABULARY_SIZE.powf((random >> 40) as f64 / f64::from(1 << 24)) as u32;
        let length = 2 + rank.ilog2() / 3 + rank % 2;
        text.extend((0..length).map(|index| char::from(b'a' + (hasher.hash_one((rank, index)) % 26) as u8)));
        text += match random % 100 {
            0 => "'s ",
            1 => "-",
            2 => "\" ",
            3..8 => ". ",
            8..16 => ", ",
            _ => " ",
        };
    }
    text
}

fn for_each_batch<const USE_SIMD: bool>(mut visit: impl FnMut(&[Range<usize>])) {
    let mut scanner = Scanner::new(&TEXT, 0);
    let mut buffer = [const { 0..0 }; _];
    while let batch @ [_, ..] = scanner.next_batch::<USE_SIMD>(&mut buffer) {
        visit(batch);
    }
}

#[divan::bench(consts = [true, false], sample_count = 15)]
fn scan_with_simd<const USE_SIMD: bool>(bencher: Bencher) {
    bencher
        .counter(BytesCount::of_str(&*TEXT))
        .bench(|| for_each_batch::<USE_SIMD>(|batch| _ = black_box(batch)));
}

type InternBatch<Table> = fn(&mut Table, &'static [u8], &[Range<usize>], &mut [CacheValue]);

/// Times `intern_batch` over `SPANS`, starting each sample from `create_table(expected_form_count)`.
fn bench_interning<Table>(
    bencher: Bencher,
    create_table: fn(usize) -> Table,
    intern_batch: InternBatch<Table>,
) {
    let (text, spans) = (TEXT.as_bytes(), &SPANS[..]);
    bencher.counter(BytesCount::new(text.len())).bench_local(|| {
        let mut table = create_table(12 * text.len().isqrt());
        let mut values = [CacheValue::MISS; BATCH_SIZE];
        for batch in spans.chunks(BATCH_SIZE) {
            black_box(intern_batch)(&mut table, text, batch, &mut values);
        }
    });
}

type StringTable = HashMap<&'static [u8], CacheValue>;

#[inline(always)]
fn intern_string(table: &mut StringTable, token: &'static [u8]) -> CacheValue {
    let new_value = CacheValue::new(table.len() as TokenId, true, true);
    *table.entry(token).or_insert(new_value)
}

/// As in `Vocabulary`, a cache miss falls back to the string table.
#[divan::bench(sample_count = 15)]
fn intern_with_token_cache(bencher: Bencher) {
    let create_table = |capacity| {
        let mut cache = TokenCache::default();
        cache.reserve(capacity);
        (cache, StringTable::with_capacity(capacity))
    };
    bench_interning(bencher, create_table, |(cache, strings), text, spans, values| {
        cache.get_batch(text, spans, values);
        for index in 0..spans.len() {
            if values[index] == CacheValue::MISS {
                let key = load_key(text, &spans[index]).unwrap();
                values[index] =
                    cache.get_or_insert_with(key, || intern_string(strings, &text[spans[index].clone()]));
            }
        }
    });
}

/// The same padded 16-byte keys in a hashbrown map.
#[divan::bench(sample_count = 15)]
fn intern_with_hashbrown_packed_keys(bencher: Bencher) {
    let create_table = |capacity| (HashMap::with_capacity(capacity), StringTable::with_capacity(capacity));
    bench_interning(bencher, create_table, |(cache, strings), text, spans, values| {
        for index in 0..spans.len() {
            let key = u128::from_le_bytes(load_key(text, &spans[index]).unwrap().to_array());
            values[index] = match cache.get(&key) {
                Some(&value) => value,
                None => *cache.entry(key).or_insert(intern_string(strings, &text[spans[index].clone()])),
            };
        }
    });
}

#[divan::bench(sample_count = 15)]
fn intern_with_hashbrown_strings(bencher: Bencher) {
    bench_interning(bencher, StringTable::with_capacity, |strings, text, spans, values| {
        for index in 0..spans.len() {
            values[index] = intern_string(strings, &text[spans[index].clone()]);
        }
    });
}

fn main() {
    divan::main();
}
