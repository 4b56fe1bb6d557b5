//! A matrix of non-negative values, quantised to 16 bits with one scale per row.
//!
//! One SIMD instruction multiplies eight pairs, and integer sums are exact in any order. The error of a dot product is
//! a few parts in 100,000 of the product of the vectors' norms.

use wide::bytemuck::{cast, cast_ref};
use wide::{f32x4, i16x8, i32x4};

use super::PackedGramMatrix;
use crate::simd::{ROUNDING_BIAS, dot};

/// Rows per panel. Their accumulators fill eight 128-bit registers.
pub(crate) const PANEL_HEIGHT: usize = 32;
/// Each vector is scaled to this norm, so that no value overflows `i16` and no dot product overflows `i32`.
const QUANTIZED_NORM: f32 = 32_000.0;
/// A block of this many tiles fits the L1 cache.
const TILES_PER_BLOCK: usize = 128;

/// One 32-bit lane per row of a panel: the `i16` values of two adjacent columns, or one accumulator.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Tile([i32x4; PANEL_HEIGHT / 4]);

pub(crate) struct QuantizedVector {
    /// `(tile index, two packed values)` for each pair of adjacent columns that is not zero.
    entries: Vec<(u32, i32)>,
    /// The offset in `entries` of each block of tiles, then the length of `entries`.
    block_offsets: Vec<usize>,
    /// The value that the integer 1 represents.
    scale: f32,
}

impl QuantizedVector {
    /// No value may be negative.
    pub fn new(values: &[f32]) -> Self {
        let scale = dot(values, values).sqrt().max(1e-15) / QUANTIZED_NORM;
        let inverse_scale = 1.0 / scale;
        let quantize = |value: f32| (value * inverse_scale + ROUNDING_BIAS).to_bits() as i32 & 0xffff;
        let (pairs, remainder) = values.as_chunks::<2>();
        let (mut entries, mut entry_count) = (vec![(0, 0); pairs.len() + 1], 0);
        for (tile, &[first, second]) in pairs.iter().enumerate() {
            let packed = quantize(first) | quantize(second) << 16;
            entries[entry_count] = (tile as u32, packed);
            entry_count += usize::from(packed != 0);
        }
        entries.truncate(entry_count);
        entries.extend(remainder.iter().map(|&value| (pairs.len() as u32, quantize(value))));
        let block_offsets = (0..=values.len().div_ceil(2 * TILES_PER_BLOCK))
            .map(|block| entries.partition_point(|entry| (entry.0 as usize) < block * TILES_PER_BLOCK))
            .collect();
        Self { entries, block_offsets, scale }
    }
}

pub(crate) struct QuantizedMatrix {
    tiles_per_panel: usize,
    /// Panel by panel.
    tiles: Vec<Tile>,
    row_scales: Vec<f32>,
}

/// Adds to `sums` the dot products of a panel's rows with `entries`.
#[inline(never)]
fn accumulate_products(panel: &[Tile], entries: &[(u32, i32)], sums: &mut Tile) {
    // Unrolled by hand, because `opt-level = "s"` unrolls no loop, not even the one in `splat`.
    let [mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h] = sums.0;
    for &(tile, packed) in entries {
        let (Tile(rows), values): (_, i16x8) =
            (&panel[tile as usize], cast([packed, packed, packed, packed]));
        a += values.dot(cast(rows[0]));
        b += values.dot(cast(rows[1]));
        c += values.dot(cast(rows[2]));
        d += values.dot(cast(rows[3]));
        e += values.dot(cast(rows[4]));
        f += values.dot(cast(rows[5]));
        g += values.dot(cast(rows[6]));
        h += values.dot(cast(rows[7]));
    }
    sums.0 = [a, b, c, d, e, f, g, h];
}

impl QuantizedMatrix {
    /// An empty matrix, with capacity for `row_capacity` rows.
    pub fn new(column_count: usize, row_capacity: usize) -> Self {
        let tiles_per_panel = column_count.div_ceil(2);
        let tiles = Vec::with_capacity(tiles_per_panel * row_capacity.div_ceil(PANEL_HEIGHT));
        Self { tiles_per_panel, tiles, row_scales: Vec::with_capacity(row_capacity) }
    }

    /// Appends `rows`, and adds to `gram` their dot products with all rows so far. Every call but the last must pass
    /// [`PANEL_HEIGHT`] rows.
    pub fn push_panel(&mut self, rows: &[QuantizedVector], gram: &mut PackedGramMatrix) {
        let (first_row, first_tile) = (self.row_scales.len(), self.tiles.len());
        self.tiles.resize(first_tile + self.tiles_per_panel, Tile::default());
        let tiles = &mut self.tiles[first_tile..];
        for (lane, row) in rows.iter().enumerate() {
            for &(tile, packed) in &row.entries {
                tiles[tile as usize].0[lane / 4].as_mut_array()[lane % 4] = packed;
            }
            self.row_scales.push(row.scale);
        }
        for panel in 0..=first_row / PANEL_HEIGHT {
            for (index, sums) in self.multiply_panel(panel, rows).iter().enumerate() {
                self.add_dequantized(panel, sums, rows[index].scale, gram.row_mut(first_row + index));
            }
        }
    }

    /// Each vector's dot product with each row.
    pub fn compute_products(&self, vectors: &[QuantizedVector]) -> Vec<Vec<f32>> {
        let mut products = vec![vec![0.0; self.row_scales.len()]; vectors.len()];
        for panel in 0..self.row_scales.len().div_ceil(PANEL_HEIGHT) {
            for (index, sums) in self.multiply_panel(panel, vectors).iter().enumerate() {
                self.add_dequantized(panel, sums, vectors[index].scale, &mut products[index]);
            }
        }
        products
    }

    /// Returns one tile of integer sums per vector. Blocks are outermost, so that each is loaded into the cache once.
    fn multiply_panel(&self, panel: usize, vectors: &[QuantizedVector]) -> Vec<Tile> {
        let tiles = &self.tiles[panel * self.tiles_per_panel..];
        let mut sums = vec![Tile::default(); vectors.len()];
        for block in 0..self.tiles_per_panel.div_ceil(TILES_PER_BLOCK) {
            for (QuantizedVector { entries, block_offsets, .. }, sums) in vectors.iter().zip(&mut sums) {
                accumulate_products(tiles, &entries[block_offsets[block]..block_offsets[block + 1]], sums);
            }
        }
        sums
    }

    /// Adds a panel's `sums` to the entries of `products` for its rows, as far as `products` extends.
    #[inline(never)]
    fn add_dequantized(&self, panel: usize, sums: &Tile, vector_scale: f32, products: &mut [f32]) {
        let sums: &[i32; PANEL_HEIGHT] = cast_ref(&sums.0);
        let (products, scales) =
            (&mut products[panel * PANEL_HEIGHT..], &self.row_scales[panel * PANEL_HEIGHT..]);
        for lane in 0..PANEL_HEIGHT.min(products.len()).min(scales.len()) {
            products[lane] += sums[lane] as f32 * scales[lane] * vector_scale;
        }
    }

    pub fn get_column(&self, column: usize) -> Vec<f32> {
        let shift = 16 * (column as u32 % 2);
        let mut values = vec![0.0; self.row_scales.len().next_multiple_of(PANEL_HEIGHT)];
        for (panel, values) in values.as_chunks_mut::<PANEL_HEIGHT>().0.iter_mut().enumerate() {
            let tile = &self.tiles[panel * self.tiles_per_panel + column / 2];
            for (values, &packed) in values.as_chunks_mut::<4>().0.iter_mut().zip(&tile.0) {
                *values = ((packed >> shift) & i32x4::splat(0xffff)).round_float().to_array();
            }
        }
        let (scale_chunks, remaining_scales) = self.row_scales.as_chunks::<4>();
        for (values, &scales) in values.as_chunks_mut::<4>().0.iter_mut().zip(scale_chunks) {
            *values = (f32x4::from_array(*values) * f32x4::from_array(scales)).to_array();
        }
        values[4 * scale_chunks.len()..]
            .iter_mut()
            .zip(remaining_scales)
            .for_each(|(value, scale)| *value *= scale);
        values.truncate(self.row_scales.len());
        values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numeric::mix_hash;

    #[test]
    fn products_and_columns_match_the_unquantized_values() {
        const ROW_COUNT: usize = 70;
        const COLUMN_COUNT: usize = 301;
        // Row 5 is zero, row 6 has a single value, and the others differ greatly in norm.
        let generate_value = |row: usize, column: usize| match row {
            5 => 0.0,
            6 => f32::from(column == 1),
            _ => {
                (mix_hash(row as u64, column as u64) % 100).saturating_sub(60) as f32 / (1 + row * row) as f32
            }
        };
        let rows: Vec<Vec<f32>> = (0..ROW_COUNT)
            .map(|row| (0..COLUMN_COUNT).map(|column| generate_value(row, column)).collect())
            .collect();
        let vectors: Vec<_> = rows.iter().map(|row| QuantizedVector::new(row)).collect();
        let (mut matrix, mut gram) =
            (QuantizedMatrix::new(COLUMN_COUNT, ROW_COUNT), PackedGramMatrix::new(ROW_COUNT));
        vectors.chunks(PANEL_HEIGHT).for_each(|panel| matrix.push_panel(panel, &mut gram));

        let norms: Vec<f32> = rows.iter().map(|row| dot(row, row).sqrt()).collect();
        for (i, products) in matrix.compute_products(&vectors).into_iter().enumerate() {
            for actual in [products, gram.multiply_sparse(&[(i, 1.0)])] {
                assert!(
                    (0..ROW_COUNT)
                        .all(|j| (actual[j] - dot(&rows[i], &rows[j])).abs() <= 2e-4 * norms[i] * norms[j])
                );
            }
        }
        for column in [0, 1, COLUMN_COUNT - 1] {
            let actual = matrix.get_column(column);
            assert!((0..ROW_COUNT).all(|row| (actual[row] - rows[row][column]).abs() <= 1e-4 * norms[row]));
        }
    }
}
