//! Dense layers, and their storage as 8-bit integers.

use wide::f32x4;

use crate::simd::broadcast;

/// Outputs are computed in blocks of this many.
const BLOCK_WIDTH: usize = 16;

/// The numbers of inputs and of outputs.
pub type LayerShape = (usize, usize);

pub(super) struct Layer {
    shape: LayerShape,
    /// For each block of outputs: each input's weights, then the biases.
    weights: Vec<[f32x4; BLOCK_WIDTH / 4]>,
}

/// Appends one output's weights and bias: the upper half of an `f32` scale, then a signed byte for each value.
pub fn encode_unit(values: &[f32], bytes: &mut Vec<u8>) {
    let maximum = values.iter().fold(f32::MIN_POSITIVE, |maximum, value| maximum.max(value.abs()));
    let scale_bits = (maximum / 127.0).to_bits().div_ceil(1 << 16);
    bytes.extend((scale_bits as u16).to_le_bytes());
    bytes.extend(values.iter().map(|value| (value / f32::from_bits(scale_bits << 16)).round() as i8 as u8));
}

/// `None` unless `bytes` holds exactly one [encoded unit](encode_unit) for each output of `shapes`.
pub(super) fn decode_layers(mut bytes: &[u8], shapes: &[LayerShape]) -> Option<Vec<Layer>> {
    let mut layers = Vec::new();
    for &(input_count, output_count) in shapes {
        let mut weights =
            vec![[f32x4::ZERO; BLOCK_WIDTH / 4]; output_count.div_ceil(BLOCK_WIDTH) * (input_count + 1)];
        let values: &mut [f32] = wide::bytemuck::cast_slice_mut(&mut weights);
        for output in 0..output_count {
            let unit = bytes.split_off(..input_count + 3)?;
            let scale = f32::from_le_bytes([0, 0, unit[0], unit[1]]);
            for (input, &byte) in unit[2..].iter().enumerate() {
                let row = output / BLOCK_WIDTH * (input_count + 1) + input;
                values[row * BLOCK_WIDTH + output % BLOCK_WIDTH] = scale * f32::from(byte as i8);
            }
        }
        layers.push(Layer { shape: (input_count, output_count), weights });
    }
    bytes.is_empty().then_some(layers)
}

impl Layer {
    /// Adds the outputs of block `block` to `sums`.
    #[inline(always)]
    pub fn accumulate_block(&self, block: usize, inputs: &[f32], sums: [f32x4; 4]) -> [f32x4; 4] {
        let weights = &self.weights[block * (inputs.len() + 1)..][..=inputs.len()];
        let bias = &weights[inputs.len()];
        let [mut a, mut b, mut c, mut d] =
            [sums[0] + bias[0], sums[1] + bias[1], sums[2] + bias[2], sums[3] + bias[3]];
        for index in 0..inputs.len() {
            let (input, row) = (broadcast(inputs[index]), &weights[index]);
            (a, b, c, d) = (a + row[0] * input, b + row[1] * input, c + row[2] * input, d + row[3] * input);
        }
        [a, b, c, d]
    }

    #[inline(never)]
    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        assert_eq!(inputs.len(), self.shape.0, "a layer has a fixed number of inputs");
        let mut outputs = Vec::with_capacity(self.shape.1 + BLOCK_WIDTH);
        for block in 0..self.shape.1.div_ceil(BLOCK_WIDTH) {
            outputs.extend_from_slice(wide::bytemuck::cast_slice(&self.accumulate_block(
                block,
                inputs,
                [f32x4::ZERO; 4],
            )));
        }
        outputs.truncate(self.shape.1);
        outputs
    }

    /// [`Layer::apply`], then ReLU.
    pub fn activate(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = self.apply(inputs);
        outputs.iter_mut().filter(|output| **output < 0.0).for_each(|output| *output = 0.0);
        outputs
    }
}

#[inline(always)]
pub(super) fn apply_relu([a, b, c, d]: [f32x4; 4]) -> [f32x4; 4] {
    [a.fast_max(f32x4::ZERO), b.fast_max(f32x4::ZERO), c.fast_max(f32x4::ZERO), d.fast_max(f32x4::ZERO)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decoded_layer_matches_the_plain_product() {
        let get_weight = |output: usize, input: usize| ((output * 7 + input * 3) % 11) as f32 / 5.0 - 1.0;
        let mut bytes = Vec::new();
        (0..19)
            .for_each(|output| encode_unit(&[0, 1, 2, 3].map(|input| get_weight(output, input)), &mut bytes));
        let inputs = [0.5, -1.0, 2.0, 1.0];
        let outputs = decode_layers(&bytes, &[(3, 19)]).unwrap()[0].apply(&inputs[..3]);
        assert_eq!(outputs.len(), 19);
        for (output, value) in outputs.iter().enumerate() {
            let expected: f32 = (0..4).map(|input| get_weight(output, input) * inputs[input]).sum();
            assert!((value - expected).abs() < 0.02, "output {output}: {value}, expected {expected}");
        }
        assert!(decode_layers(&bytes, &[(3, 18)]).is_none() && decode_layers(&bytes, &[(4, 19)]).is_none());
    }
}
