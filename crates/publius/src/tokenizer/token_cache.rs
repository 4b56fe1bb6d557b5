//! A bounded, open-addressing cache from a token's raw bytes to its id. A hit skips normalization and string
//! comparison. `benches/tokenizer.rs` compares it with hashbrown.

use std::ops::Range;

use wide::{bytemuck::cast, u8x16};

use super::TokenId;

/// A token's bytes, zero-padded. Longer tokens are not cached.
type Key = [u8; 16];

/// Invalid UTF-8, so it matches no slot.
const INVALID_KEY: Key = [u8::MAX; 16];
const MIN_SLOT_COUNT: usize = 1 << 10;
const MAX_SLOT_COUNT: usize = 1 << 18;
/// An insertion that finds this many occupied slots evicts the last, which bounds the probe length on any input.
const MAX_PROBE_COUNT: usize = 6;

/// `id << 2 | is_verbatim << 1 | is_word`.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct CacheValue(u32);

impl CacheValue {
    pub(super) const MISS: CacheValue = CacheValue(u32::MAX);

    pub(super) fn new(id: TokenId, is_verbatim: bool, is_word: bool) -> CacheValue {
        CacheValue(id << 2 | u32::from(is_verbatim) << 1 | u32::from(is_word))
    }

    #[inline(always)]
    pub(super) fn id(self) -> TokenId {
        self.0 >> 2
    }

    /// Whether the token's bytes are those of its form.
    #[inline(always)]
    pub(super) fn is_verbatim(self) -> bool {
        self.0 & 2 == 2
    }

    #[inline(always)]
    pub(super) fn is_word(self) -> bool {
        self.0 & 1 == 1
    }
}

#[derive(Default)]
pub(super) struct TokenCache {
    slots: Vec<(Key, CacheValue)>,
}

impl TokenCache {
    /// Grows to hold `form_count` entries. Growing clears the cache, so frequent tokens regain their primary slots.
    pub(super) fn reserve(&mut self, form_count: usize) {
        let slot_count =
            (form_count + form_count / 2).next_power_of_two().clamp(MIN_SLOT_COUNT, MAX_SLOT_COUNT);
        if self.slots.len() < slot_count {
            self.slots = vec![Default::default(); slot_count];
        }
    }

    /// Writes each span's value, or `MISS` if its key is not in its primary slot. The loop does not branch on a
    /// slot's contents, so the processor overlaps its memory loads.
    #[inline(never)]
    pub(super) fn get_batch(&self, text: &[u8], spans: &[Range<usize>], values: &mut [CacheValue]) {
        let (slots, values) = (&self.slots[..], &mut values[..spans.len()]);
        for index in 0..spans.len() {
            let key = load_key(text, &spans[index]).unwrap_or(u8x16::from_array(INVALID_KEY));
            let (slot_key, value) = &slots[hash_key(key) & (slots.len() - 1)];
            values[index] = CacheValue(value.0 | u32::from(is_equal(slot_key, key)).wrapping_sub(1));
        }
    }

    #[inline(always)]
    pub(super) fn get_or_insert_with(
        &mut self,
        key: u8x16,
        compute: impl FnOnce() -> CacheValue,
    ) -> CacheValue {
        let (primary_index, mask) = (hash_key(key), self.slots.len() - 1);
        let mut index = primary_index;
        loop {
            let (slot_key, value) = &mut self.slots[index & mask];
            if is_equal(slot_key, key) {
                return *value;
            }
            index += 1;
            if slot_key[0] == 0 || index == primary_index + MAX_PROBE_COUNT {
                (*slot_key, *value) = (key.to_array(), compute());
                return *value;
            }
        }
    }
}

#[inline(always)]
fn is_equal(slot_key: &Key, key: u8x16) -> bool {
    u8x16::from_array(*slot_key) == key
}

/// Fibonacci hashing, to a value below `MAX_SLOT_COUNT`.
#[inline(always)]
fn hash_key(key: u8x16) -> usize {
    let [low, high]: [u64; 2] = cast(key);
    let product = low.wrapping_add(high << 3).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product >> (64 - MAX_SLOT_COUNT.ilog2())) as usize
}

/// Returns `None` if `span` is longer than a key, or starts within a key's length of the end of `text`.
/// No token ends in a zero byte, so padding is unambiguous.
#[inline(always)]
pub(super) fn load_key(text: &[u8], span: &Range<usize>) -> Option<u8x16> {
    static MASKS: [Key; 17] = {
        let mut masks = [[0; 16]; 17];
        let mut length = 1;
        while length <= 16 {
            masks[length] = (u128::MAX >> (128 - 8 * length)).to_le_bytes();
            length += 1;
        }
        masks
    };
    let mask = MASKS.get(span.end - span.start)?;
    Some(u8x16::from_array(*text.get(span.start..)?.first_chunk()?) & u8x16::from_array(*mask))
}
