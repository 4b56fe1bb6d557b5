//! The row layers of the n-gram network as one operation, with its gradient.
//!
//! They are most of the cost of a step. Fused, they need no padding, and their activations stay in the cache.

use std::sync::Arc;

use candle_core::{CpuStorage, CustomOp3, Device, Layout, Result, Shape, Tensor};
use half::f16;
use half::slice::HalfFloatSliceExt;
use publius::calibration::likelihood_ratio::network::{FAMILY_WIDTH, Pair, ROW_HIDDEN_WIDTH};
use publius::calibration::likelihood_ratio::{FAMILY_COUNT, ROW_WIDTH};
use wide::f32x8;

/// A family's rows are padded with weightless ones to a multiple of this.
const TILE_HEIGHT: usize = 4;
const FAMILY_LAYER_SIZE: usize = (ROW_HIDDEN_WIDTH + 1) * FAMILY_WIDTH;

/// One pair's rows of one family.
#[derive(Default)]
pub struct FamilyRows {
    pub inputs: Vec<f16>,
    pub weights: Vec<f32>,
}

pub type PairRows = Arc<[FamilyRows; FAMILY_COUNT]>;

/// Moves the rows out of `pair`, at half the precision and size.
pub fn take_rows(pair: &mut Pair) -> PairRows {
    let mut families: [FamilyRows; FAMILY_COUNT] = Default::default();
    for rows in std::mem::take(&mut pair.rows).chunk_by(|a, b| a.family == b.family) {
        let mut inputs = vec![f16::ZERO; rows.len().next_multiple_of(TILE_HEIGHT) * ROW_WIDTH];
        inputs
            .chunks_mut(ROW_WIDTH)
            .zip(rows)
            .for_each(|(slots, row)| slots.convert_from_f32_slice(&row.inputs));
        let weights = (0..inputs.len() / ROW_WIDTH)
            .map(|index| rows.get(index).map_or(0.0, |row| row.weight))
            .collect();
        families[rows[0].family] = FamilyRows { inputs, weights };
    }
    Arc::new(families)
}

/// Takes the first layer's weights `[ROW_WIDTH, hidden]`, its biases `[pair, family, hidden]` and the family layers
/// `[family, hidden + 1, FAMILY_WIDTH]`. Gives the pooled vectors, `[pair, family × FAMILY_WIDTH]`.
pub struct RowEncoder {
    pub pairs: Vec<PairRows>,
}

/// By rows.
#[derive(Default)]
struct Activations {
    inputs: Vec<f32>,
    hidden: Vec<f32>,
    outputs: Vec<f32>,
}

/// `sums += left × right`, where `sums` and `right` are by rows of `N` values. `left(row, k)` gives [`TILE_HEIGHT`]
/// values of column `k`. On matrices this small, a call to faer costs more than the arithmetic.
#[inline(always)]
fn add_product<const N: usize>(
    sums: &mut [f32],
    left: impl Fn(usize, usize) -> [f32; TILE_HEIGHT],
    right: &[f32],
) {
    let load = |values: &[f32; N], block: usize| {
        [0, 1].map(|half| f32x8::from_array(values.as_chunks().0[2 * block + half]))
    };
    for (index, tile) in sums.as_chunks_mut::<N>().0.as_chunks_mut::<TILE_HEIGHT>().0.iter_mut().enumerate() {
        for block in 0..N / 16 {
            let mut lanes = tile.each_ref().map(|row| load(row, block));
            for (k, row) in right.as_chunks::<N>().0.iter().enumerate() {
                let [low, high] = load(row, block);
                for (lanes, factor) in lanes.iter_mut().zip(left(index * TILE_HEIGHT, k)) {
                    *lanes = [
                        low.mul_add(f32x8::splat(factor), lanes[0]),
                        high.mul_add(f32x8::splat(factor), lanes[1]),
                    ];
                }
            }
            for (row, lanes) in tile.iter_mut().zip(lanes) {
                row.as_chunks_mut::<16>().0[block] = wide::bytemuck::cast(lanes);
            }
        }
    }
}

/// `matrix`, by rows of `K` values, as the left operand of [`add_product`].
#[inline(always)]
fn view_rows<const K: usize>(matrix: &[f32]) -> impl Fn(usize, usize) -> [f32; TILE_HEIGHT] {
    let tiles = matrix.as_chunks::<K>().0.as_chunks::<TILE_HEIGHT>().0;
    move |row, k| tiles[row / TILE_HEIGHT].each_ref().map(|values| values[k])
}

/// The same for its transpose.
#[inline(always)]
fn view_columns<const K: usize>(matrix: &[f32]) -> impl Fn(usize, usize) -> [f32; TILE_HEIGHT] {
    let rows = matrix.as_chunks::<K>().0;
    move |column, k| rows[k].as_chunks().0[column / TILE_HEIGHT]
}

/// Sets `outputs` to ReLU(`inputs` × `weights` + `bias`), for a layer with `K` inputs and `N` outputs.
fn apply_layer<const K: usize, const N: usize>(
    inputs: &[f32],
    weights: &[f32],
    bias: &[f32],
    outputs: &mut Vec<f32>,
) {
    outputs.resize(inputs.len() / K * N, 0.0);
    outputs.as_chunks_mut::<N>().0.fill(bias.as_chunks().0[0]);
    add_product::<N>(outputs, view_rows::<K>(inputs), &weights[..K * N]);
    outputs.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32], values: &[f32; N], factor: f32) {
    let sums = &mut sums.as_chunks_mut::<N>().0[0];
    *sums = std::array::from_fn(|index| sums[index] + factor * values[index]);
}

impl RowEncoder {
    /// Calls `visit(pair × FAMILY_COUNT + family, row weights, activations)` for each family with rows.
    fn visit_activations(
        &self,
        [weights, biases, layers]: [&[f32]; 3],
        mut visit: impl FnMut(usize, &[f32], &mut Activations),
    ) {
        let mut buffers = Activations::default();
        for (index, rows) in self
            .pairs
            .iter()
            .flat_map(|pair| pair.iter())
            .enumerate()
            .filter(|(_, rows)| !rows.weights.is_empty())
        {
            buffers.inputs.resize(rows.inputs.len(), 0.0);
            rows.inputs.convert_to_f32_slice(&mut buffers.inputs);
            let bias = &biases[index * ROW_HIDDEN_WIDTH..][..ROW_HIDDEN_WIDTH];
            apply_layer::<ROW_WIDTH, ROW_HIDDEN_WIDTH>(&buffers.inputs, weights, bias, &mut buffers.hidden);
            let (weights, bias) = get_family_layer(layers, index);
            apply_layer::<ROW_HIDDEN_WIDTH, FAMILY_WIDTH>(
                &buffers.hidden,
                weights,
                bias,
                &mut buffers.outputs,
            );
            visit(index, &rows.weights, &mut buffers);
        }
    }
}

/// The weights and the bias.
fn get_family_layer(layers: &[f32], index: usize) -> (&[f32], &[f32]) {
    layers[index % FAMILY_COUNT * FAMILY_LAYER_SIZE..][..FAMILY_LAYER_SIZE]
        .split_at(ROW_HIDDEN_WIDTH * FAMILY_WIDTH)
}

impl CustomOp3 for RowEncoder {
    fn name(&self) -> &'static str {
        "row-encoder"
    }

    fn cpu_fwd(
        &self,
        a: &CpuStorage,
        la: &Layout,
        b: &CpuStorage,
        lb: &Layout,
        c: &CpuStorage,
        lc: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let [a, b, c] =
            [(a, la), (b, lb), (c, lc)].map(|(storage, layout)| match layout.contiguous_offsets() {
                Some((start, end)) => Ok(&storage.as_slice::<f32>()?[start..end]),
                None => candle_core::bail!("the row encoder needs contiguous tensors"),
            });
        let mut pooled = vec![0.0; self.pairs.len() * FAMILY_COUNT * FAMILY_WIDTH];
        self.visit_activations([a?, b?, c?], |index, weights, buffers| {
            for (outputs, &weight) in buffers.outputs.as_chunks::<FAMILY_WIDTH>().0.iter().zip(weights) {
                add_scaled(&mut pooled[index * FAMILY_WIDTH..][..FAMILY_WIDTH], outputs, weight);
            }
        });
        Ok((CpuStorage::F32(pooled), (self.pairs.len(), FAMILY_COUNT * FAMILY_WIDTH).into()))
    }

    fn bwd(
        &self,
        a: &Tensor,
        b: &Tensor,
        c: &Tensor,
        _: &Tensor,
        gradient: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        let [weights, biases, layers, gradient] =
            [a, b, c, gradient].map(|tensor| tensor.flatten_all()?.to_vec1::<f32>());
        let (weights, biases, layers, gradient) = (weights?, biases?, layers?, gradient?);
        let [mut weight_sums, mut bias_sums, mut layer_sums] =
            [&weights, &biases, &layers].map(|values| vec![0.0; values.len()]);
        let transposed = c.narrow(1, 0, ROW_HIDDEN_WIDTH)?.t()?.flatten_all()?.to_vec1::<f32>()?;
        let mut hidden_gradient = Vec::new();
        self.visit_activations(
            [&weights, &biases, &layers],
            |index, row_weights, Activations { inputs, hidden, outputs }| {
                let layer_sum =
                    &mut layer_sums[index % FAMILY_COUNT * FAMILY_LAYER_SIZE..][..FAMILY_LAYER_SIZE];
                let (layer_weight_sum, layer_bias_sum) =
                    layer_sum.split_at_mut(ROW_HIDDEN_WIDTH * FAMILY_WIDTH);
                let gradient = gradient.as_chunks::<FAMILY_WIDTH>().0[index];
                // Each output is replaced by the gradient before its ReLU.
                for (outputs, weight) in outputs.as_chunks_mut::<FAMILY_WIDTH>().0.iter_mut().zip(row_weights)
                {
                    *outputs =
                        std::array::from_fn(
                            |unit| if outputs[unit] > 0.0 { weight * gradient[unit] } else { 0.0 },
                        );
                    add_scaled(layer_bias_sum, outputs, 1.0);
                }
                add_product::<FAMILY_WIDTH>(
                    layer_weight_sum,
                    view_columns::<ROW_HIDDEN_WIDTH>(hidden),
                    outputs,
                );
                hidden_gradient.clear();
                hidden_gradient.resize(hidden.len(), 0.0);
                let transposed = &transposed[index % FAMILY_COUNT * FAMILY_WIDTH * ROW_HIDDEN_WIDTH..]
                    [..FAMILY_WIDTH * ROW_HIDDEN_WIDTH];
                add_product::<ROW_HIDDEN_WIDTH>(
                    &mut hidden_gradient,
                    view_rows::<FAMILY_WIDTH>(outputs),
                    transposed,
                );
                hidden_gradient
                    .iter_mut()
                    .zip(&*hidden)
                    .for_each(|(value, &hidden)| *value = if hidden > 0.0 { *value } else { 0.0 });
                for row in hidden_gradient.as_chunks::<ROW_HIDDEN_WIDTH>().0 {
                    add_scaled(&mut bias_sums[index * ROW_HIDDEN_WIDTH..][..ROW_HIDDEN_WIDTH], row, 1.0);
                }
                add_product::<ROW_HIDDEN_WIDTH>(
                    &mut weight_sums,
                    view_columns::<ROW_WIDTH>(inputs),
                    &hidden_gradient,
                );
            },
        );
        let create_tensor =
            |values: Vec<f32>, like: &Tensor| Tensor::from_vec(values, like.shape(), &Device::Cpu).map(Some);
        Ok((create_tensor(weight_sums, a)?, create_tensor(bias_sums, b)?, create_tensor(layer_sums, c)?))
    }
}
