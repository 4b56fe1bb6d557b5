//! The scanner's SIMD fast path: finds the tokens of simple ASCII prose 64 bytes at a time. `scanner` defines the
//! rules and handles every other byte. `benches/tokenizer.rs` compares the two.

use std::ops::Range;

use wide::u8x16;

pub(super) const BLOCK_SIZE: usize = 64;

/// One bit per byte of a block, for each byte class.
#[derive(Default)]
struct ByteMasks {
    letters: u64,
    spaces: u64,
    dots: u64,
    /// Punctuation that is always a one-byte token.
    punctuation: u64,
}

impl ByteMasks {
    #[inline(always)]
    fn classify_chunk(&mut self, block: &[u8; BLOCK_SIZE], chunk_index: usize) {
        let bytes = u8x16::from_array(block.as_chunks().0[chunk_index]);
        let splat = u8x16::splat;
        let shift = 16 * chunk_index;
        let spaces = bytes.simd_eq(splat(b' ')) | bytes.simd_eq(splat(b'\n')) | bytes.simd_eq(splat(b'\r'));
        let punctuation = bytes.simd_eq(splat(b','))
            | bytes.simd_eq(splat(b';'))
            | bytes.simd_eq(splat(b':'))
            | bytes.simd_eq(splat(b'!'))
            | bytes.simd_eq(splat(b'?'));
        self.letters |= u64::from(match_letters(bytes)) << shift;
        self.spaces |= u64::from(spaces.to_bitmask()) << shift;
        self.dots |= u64::from(bytes.simd_eq(splat(b'.')).to_bitmask()) << shift;
        self.punctuation |= u64::from(punctuation.to_bitmask()) << shift;
    }
}

/// Returns a bit for each of `bytes` that is an ASCII letter.
#[inline(always)]
pub(super) fn match_letters(bytes: u8x16) -> u32 {
    let alphabet_index = (bytes | u8x16::splat(0x20)) - u8x16::splat(b'a');
    alphabet_index.min(u8x16::splat(25)).simd_eq(alphabet_index).to_bitmask()
}

pub(super) struct BlockScan {
    pub token_count: usize,
    /// The offset of the first token that was not written.
    pub position: usize,
    /// Whether the scalar scanner must handle the token at `position`.
    pub needs_scalar_scan: bool,
}

/// Writes the token spans of `block`, whose offset `start` is not inside a token. The last token before the end of
/// the block or an unsupported byte is not written, as it may continue.
#[inline(always)]
pub(super) fn scan_block(
    block: &[u8; BLOCK_SIZE],
    start: usize,
    spans: &mut [Range<usize>; BLOCK_SIZE],
) -> BlockScan {
    let mut masks = ByteMasks::default();
    // Unrolled manually, as a size-optimized build unrolls no loop.
    masks.classify_chunk(block, 0);
    masks.classify_chunk(block, 1);
    masks.classify_chunk(block, 2);
    masks.classify_chunk(block, 3);
    let ByteMasks { letters, spaces, dots, punctuation } = masks;
    // The addition carries each dot's bit across the spaces after it, which detects a possible ellipsis.
    let repeated_dots = spaces.wrapping_add(dots << 1) & dots;
    let unsupported = !(letters | spaces | dots | punctuation) | repeated_dots;
    let supported_prefix = unsupported.wrapping_sub(1) & !unsupported;
    let mut first_bytes = (letters & !(letters << 1) | dots | punctuation) & supported_prefix;
    let mut last_bytes = letters & !(letters >> 1) | dots | punctuation;
    let token_count = (first_bytes.count_ones() as usize).saturating_sub(1);
    for span in &mut spans[..token_count] {
        *span =
            start + first_bytes.trailing_zeros() as usize..start + last_bytes.trailing_zeros() as usize + 1;
        first_bytes &= first_bytes - 1;
        last_bytes &= last_bytes - 1;
    }
    let position = start + (first_bytes | !supported_prefix).trailing_zeros() as usize;
    BlockScan { token_count, position, needs_scalar_scan: unsupported != 0 || position == start }
}
