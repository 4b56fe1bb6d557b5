//! The differentiable version of `publius::calibration::likelihood_ratio::network`, and the loss.

use candle_core::{D, DType, Device, Result, Tensor, Var};
use candle_nn::loss::cross_entropy;
use candle_nn::ops::softmax;
use fastrand::Rng;
use publius::calibration::likelihood_ratio::network::{NgramLayer, NgramNetwork, POOLING_GAIN, ScoreNetwork};
use publius::calibration::likelihood_ratio::{
    CONTEXT_WIDTH, FAMILY_COUNT, LayerShape, ROW_CONTEXT_WIDTH, ROW_WIDTH, encode_unit,
};

use crate::batch::{Batch, MASKED_LOGIT};
use crate::row_encoder::RowEncoder;

/// The weight of the loss on distant rivals, beside the cross-entropy of the authors.
const ISOLATION_LOSS_WEIGHT: f64 = 0.1;

pub struct Model {
    /// For each layer, `[input + 1, output]`. The last row is the bias.
    pub layers: Vec<Var>,
}

impl Model {
    fn new(shapes: &[LayerShape], rng: &mut Rng) -> Result<Model> {
        let create_layer = |&(input_count, output_count): &LayerShape| {
            let bound = (if output_count < 8 { 0.1 } else { 2.0 } / input_count as f32).sqrt();
            let values =
                (0..(input_count + 1) * output_count).map(|_| bound * (2.0 * rng.f32() - 1.0)).collect();
            Var::from_vec(values, (input_count + 1, output_count), &Device::Cpu)
        };
        Ok(Model { layers: shapes.iter().map(create_layer).collect::<Result<_>>()? })
    }

    /// The score network and the n-gram network, with seeded random weights.
    pub fn create_both() -> Result<[Model; 2]> {
        let rng = &mut Rng::with_seed(0);
        Ok([Model::new(&ScoreNetwork::SHAPES, rng)?, Model::new(&NgramNetwork::list_shapes(), rng)?])
    }

    /// The bytes that the core decodes.
    pub fn encode(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for layer in &self.layers {
            layer.t()?.to_vec2::<f32>()?.iter().for_each(|unit| encode_unit(unit, &mut bytes));
        }
        Ok(bytes)
    }

    /// Applies layer `index` to the last dimension of `inputs`.
    fn apply_layer(&self, index: usize, inputs: &Tensor) -> Result<Tensor> {
        let (layer, mut shape) = (&self.layers[index], inputs.dims().to_vec());
        let input_count = shape.pop().unwrap_or(0);
        shape.push(layer.dim(1)?);
        let products =
            inputs.contiguous()?.reshape(((), input_count))?.matmul(&layer.narrow(0, 0, input_count)?)?;
        products.broadcast_add(&layer.narrow(0, input_count, 1)?)?.reshape(shape)
    }

    /// The arguments of [`RowEncoder`].
    pub fn collect_row_parameters(&self, batch: &Batch) -> Result<[Tensor; 3]> {
        let (row_layer, context_layer) =
            (&self.layers[NgramLayer::Row as usize], &self.layers[NgramLayer::RowContext as usize]);
        // Both layers' biases, and the context, are constant over a pair's rows. The family is a one-hot input.
        let bias = (row_layer.narrow(0, ROW_WIDTH, 1)?
            + context_layer.narrow(0, ROW_CONTEXT_WIDTH + FAMILY_COUNT, 1)?)?;
        let family_biases = context_layer.narrow(0, ROW_CONTEXT_WIDTH, FAMILY_COUNT)?.broadcast_add(&bias)?;
        let context = batch.row_context.matmul(&context_layer.narrow(0, 0, ROW_CONTEXT_WIDTH)?)?;
        let family_layers: Vec<&Tensor> =
            self.layers[NgramLayer::FirstFamily as usize..].iter().map(Var::as_tensor).collect();
        Ok([
            row_layer.narrow(0, 0, ROW_WIDTH)?,
            context.unsqueeze(1)?.broadcast_add(&family_biases)?,
            Tensor::stack(&family_layers, 0)?,
        ])
    }

    fn pool_rows(&self, batch: &Batch) -> Result<Tensor> {
        let [weights, biases, layers] = self.collect_row_parameters(batch)?;
        weights.apply_op3(&biases, &layers, RowEncoder { pairs: batch.rows.clone() })
    }

    fn compare_authors(&self, batch: &Batch) -> Result<Tensor> {
        let apply = |layer: NgramLayer, inputs: &Tensor| self.apply_layer(layer as usize, inputs);
        let (sample_count, slot_count) = batch.slot_mask.dims2()?;
        let shares = batch.slot_mask.broadcast_div(&batch.slot_mask.sum_keepdim(1)?)?.unsqueeze(1)?;
        let average = |vectors: &Tensor| shares.matmul(vectors)?.broadcast_as(vectors.shape())?.contiguous();
        let embeddings = (apply(NgramLayer::Pooling, &self.pool_rows(batch)?)? * f64::from(POOLING_GAIN))?;
        let embeddings =
            embeddings.index_select(&batch.pair_indices, 0)?.reshape((sample_count, slot_count, ()))?;
        let contrasts =
            (&embeddings - average(&embeddings)?)?.broadcast_mul(&batch.length_scales.unsqueeze(2)?)?;
        let inputs = Tensor::cat(&[&embeddings, &contrasts, &batch.features], 2)?;
        let direct = apply(NgramLayer::Direct, &inputs)?;
        let vectors = apply(NgramLayer::PairOutput, &apply(NgramLayer::PairHidden, &inputs)?.relu()?)?;
        let mean = average(&vectors)?;
        let deviation = average(&(&vectors - &mean)?.abs()?)?;
        let logits = mask_logits(&direct.squeeze(2)?, &batch.slot_mask)?.unsqueeze(1)?;
        let attention = softmax(
            &logits.broadcast_sub(&(Tensor::eye(slot_count, DType::F32, logits.device())? * 1e4)?)?,
            D::Minus1,
        )?;
        let lead = (&vectors - attention.matmul(&vectors)?)?;
        let context = batch.features.narrow(2, 0, CONTEXT_WIDTH)?.contiguous()?;
        let hidden =
            apply(NgramLayer::HeadFirst, &Tensor::cat(&[&vectors, &mean, &lead, &deviation, &context], 2)?)?
                .relu()?;
        let outputs = apply(NgramLayer::HeadOutput, &apply(NgramLayer::HeadSecond, &hidden)?.relu()?)?;
        &outputs + direct.pad_with_zeros(2, 0, outputs.dim(2)? - 1)?
    }

    /// The log ratios as `[sample, slot + tail]`, and the logits of distant rivals as `[sample, slot]`.
    pub fn forward(&self, batch: &Batch) -> Result<(Tensor, Tensor)> {
        let outputs = match batch.rows.is_empty() {
            true => self.apply_layer(
                2,
                &self.apply_layer(1, &self.apply_layer(0, &batch.features)?.relu()?)?.relu()?,
            )?,
            false => self.compare_authors(batch)?,
        };
        let get_output = |index: usize| outputs.narrow(2, index, 1)?.squeeze(2)?.contiguous();
        let shortlisted = mask_logits(&get_output(0)?, &batch.candidate_mask)?;
        let slope = get_output(1)?.narrow(1, 0, 1)?.clamp(-6f32, 6f32)?.exp()?;
        let range = (get_output(2)?.narrow(1, 0, 1)?.clamp(-4f32, 4f32)? + 2.0)?.exp()?;
        let penalties =
            (batch.tail_gaps.broadcast_mul(&(slope / &range)?)? + 1.0)?.log()?.broadcast_mul(&range)?;
        let tail = (shortlisted.max_keepdim(1)?.broadcast_sub(&penalties)? + &batch.tail_mask)?;
        Ok((Tensor::cat(&[shortlisted, tail], 1)?, get_output(3)?))
    }

    /// The cross-entropy of the authors, and the loss to minimize.
    pub fn compute_losses(&self, batch: &Batch) -> Result<(Tensor, Tensor)> {
        let (log_ratios, isolation_logits) = self.forward(batch)?;
        let logits = log_ratios.broadcast_add(&batch.log_prior_odds)?.pad_with_zeros(1, 0, 1)?;
        let author_loss = cross_entropy(&logits, &batch.labels)?;
        let signed = (isolation_logits * batch.isolated.affine(-2.0, 1.0)?)?;
        let softplus = (signed.relu()? + (signed.abs()?.neg()?.exp()? + 1.0)?.log()?)?;
        let isolation_loss = (softplus * &batch.candidate_mask)?.sum(1)?.mean_all()?;
        Ok((author_loss.detach(), (author_loss + (isolation_loss * ISOLATION_LOSS_WEIGHT)?)?))
    }
}

/// `mask` is 1 for the logits to keep, and 0 for the others.
fn mask_logits(logits: &Tensor, mask: &Tensor) -> Result<Tensor> {
    logits + mask.affine(-f64::from(MASKED_LOGIT), f64::from(MASKED_LOGIT))?
}
