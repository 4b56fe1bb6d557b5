//! The forward pass of both networks. `publius-train` has the differentiable version, and tests that they agree.

use std::sync::LazyLock;

use wide::bytemuck::cast_slice;
use wide::f32x4;

use super::layers::{Layer, LayerShape, apply_relu, decode_layers};
use super::ngrams::FAMILY_COUNT;
use super::row_inputs::ROW_WIDTH;
use super::score_features::{CONTEXT_WIDTH, SCORE_FEATURE_WIDTH};
use super::signatures::{ROW_CONTEXT_WIDTH, Row, SUMMARY_WIDTH};
use crate::calibration::LikelihoodRatios;
use crate::numeric::argmax;
use crate::simd::broadcast;

pub const ROW_HIDDEN_WIDTH: usize = 32;
/// The width of one family's pooled vector.
pub const FAMILY_WIDTH: usize = 16;
/// The width of the vectors that describe one author.
pub const EMBEDDING_WIDTH: usize = 32;
/// A pair's outputs: its log ratio; two for the shape of [`compute_tail_penalty`]; the logit of distant rivals.
pub const OUTPUT_WIDTH: usize = 4;
/// Pooled vectors are means, which vary little; this brings their projection to the scale of the other inputs.
pub const POOLING_GAIN: f32 = 4.0;
/// The first candidate's ratio is kept within a factor of 10,000 of 1, beyond which no corpus can validate it.
const MAX_LOG_RATIO: f64 = 4.0 * std::f64::consts::LN_10;

/// A text beside one author.
#[derive(Clone)]
pub struct Pair {
    pub author: usize,
    /// The score features; for the n-gram network, followed by the summary of `rows`.
    pub features: Vec<f32>,
    /// Empty for the score network.
    pub rows: Vec<Row>,
}

/// A network's input for one text.
#[derive(Clone)]
pub struct Sample {
    /// The shortlist. The first is the candidate with the highest score.
    pub pairs: Vec<Pair>,
    /// The other candidates that are not held out, each with its gap to the first.
    pub tail: Vec<(usize, f32)>,
    /// Authors from this index on are background.
    pub candidate_count: usize,
    /// Grows with the root of the text's length.
    pub length_scale: f32,
}

/// How far a candidate outside the shortlist is below the best one in it: linear in `gap`, then logarithmic.
fn compute_tail_penalty(gap: f64, log_slope: f64, log_range: f64) -> f64 {
    let range = (log_range.clamp(-4.0, 4.0) + 2.0).exp();
    range * (1.0 + log_slope.clamp(-6.0, 6.0).exp() * gap / range).ln()
}

impl Sample {
    /// `outputs` has [`OUTPUT_WIDTH`] values for each pair.
    fn collect_ratios(&self, outputs: &[Vec<f32>]) -> LikelihoodRatios {
        let mut log_ratios = vec![f64::NEG_INFINITY; self.candidate_count];
        for (pair, output) in
            self.pairs.iter().zip(outputs).filter(|(pair, _)| pair.author < self.candidate_count)
        {
            log_ratios[pair.author] = output[0].into();
        }
        let first = argmax(&log_ratios);
        let maximum = log_ratios[first];
        for &(author, gap) in &self.tail {
            log_ratios[author] =
                maximum - compute_tail_penalty(gap.into(), outputs[0][1].into(), outputs[0][2].into());
        }
        let shift = maximum.clamp(-MAX_LOG_RATIO, MAX_LOG_RATIO) - maximum;
        log_ratios.iter_mut().for_each(|log_ratio| *log_ratio += shift);
        let is_isolated = |(pair, output): (&Pair, &Vec<f32>)| pair.author == first && output[3] > 0.0;
        LikelihoodRatios { log_ratios, has_distant_rivals: self.pairs.iter().zip(outputs).any(is_isolated) }
    }
}

/// Maps the first candidate's score features to ratios that keep the method's ranking.
pub struct ScoreNetwork {
    layers: Vec<Layer>,
}

impl ScoreNetwork {
    pub const SHAPES: [LayerShape; 3] = [(SCORE_FEATURE_WIDTH, 48), (48, 32), (32, OUTPUT_WIDTH)];

    pub fn decode(bytes: &[u8]) -> Option<ScoreNetwork> {
        decode_layers(bytes, &Self::SHAPES).map(|layers| ScoreNetwork { layers })
    }

    /// The weights that `cargo fit` wrote.
    pub fn get_stored() -> &'static ScoreNetwork {
        static STORED: LazyLock<ScoreNetwork> = LazyLock::new(|| {
            ScoreNetwork::decode(include_bytes!("weights/score_network.bin"))
                .expect("the weights fit the layers")
        });
        &STORED
    }

    pub fn predict(&self, sample: &Sample) -> LikelihoodRatios {
        let hidden = self.layers[1].activate(&self.layers[0].activate(&sample.pairs[0].features));
        sample.collect_ratios(&[self.layers[2].apply(&hidden)])
    }
}

/// The layers of [`NgramNetwork`], in stored order. One layer for each family follows the last.
#[derive(Clone, Copy)]
pub enum NgramLayer {
    Row,
    RowContext,
    Pooling,
    Direct,
    PairHidden,
    PairOutput,
    HeadFirst,
    HeadSecond,
    HeadOutput,
    FirstFamily,
}

/// Maps each row to a vector and averages those by family. A head then compares the shortlisted authors.
pub struct NgramNetwork {
    layers: Vec<Layer>,
}

/// One family's row encoder, conditioned on one pair.
pub(super) struct RowEncoder<'a> {
    layers: [&'a Layer; 2],
    context: [[f32x4; 4]; 2],
}

impl RowEncoder<'_> {
    #[inline(never)]
    pub fn encode(&self, inputs: &[f32; ROW_WIDTH]) -> [f32x4; 4] {
        let hidden = [
            apply_relu(self.layers[0].accumulate_block(0, inputs, self.context[0])),
            apply_relu(self.layers[0].accumulate_block(1, inputs, self.context[1])),
        ];
        apply_relu(self.layers[1].accumulate_block(0, cast_slice(&hidden), [f32x4::ZERO; 4]))
    }
}

/// Σ weight × vector.
fn combine_vectors(vectors: &[Vec<f32>], get_weight: &dyn Fn(usize) -> f32) -> Vec<f32> {
    let mut sums = vec![0.0; vectors[0].len()];
    for (index, vector) in vectors.iter().enumerate() {
        let weight = get_weight(index);
        sums.iter_mut().zip(vector).for_each(|(sum, value)| *sum += weight * value);
    }
    sums
}

impl NgramNetwork {
    pub fn list_shapes() -> Vec<LayerShape> {
        let pair_width = 2 * EMBEDDING_WIDTH + SCORE_FEATURE_WIDTH + SUMMARY_WIDTH;
        let mut shapes = vec![
            (ROW_WIDTH, ROW_HIDDEN_WIDTH),
            (ROW_CONTEXT_WIDTH + FAMILY_COUNT, ROW_HIDDEN_WIDTH),
            (FAMILY_COUNT * FAMILY_WIDTH, EMBEDDING_WIDTH),
            (pair_width, 1),
            (pair_width, 96),
            (96, EMBEDDING_WIDTH),
            (4 * EMBEDDING_WIDTH + CONTEXT_WIDTH, 64),
            (64, 32),
            (32, OUTPUT_WIDTH),
        ];
        shapes.extend([(ROW_HIDDEN_WIDTH, FAMILY_WIDTH); FAMILY_COUNT]);
        shapes
    }

    pub fn decode(bytes: &[u8]) -> Option<NgramNetwork> {
        decode_layers(bytes, &Self::list_shapes()).map(|layers| NgramNetwork { layers })
    }

    /// The weights that `cargo fit` wrote.
    pub fn get_stored() -> &'static NgramNetwork {
        static STORED: LazyLock<NgramNetwork> = LazyLock::new(|| {
            NgramNetwork::decode(include_bytes!("weights/ngram_network.bin"))
                .expect("the weights fit the layers")
        });
        &STORED
    }

    fn get_layer(&self, layer: NgramLayer) -> &Layer {
        &self.layers[layer as usize]
    }

    pub(super) fn create_encoder(&self, pair: &Pair, family: usize) -> RowEncoder<'_> {
        let mut inputs = [0.0; ROW_CONTEXT_WIDTH + FAMILY_COUNT];
        inputs[..ROW_CONTEXT_WIDTH]
            .copy_from_slice(&pair.features[SCORE_FEATURE_WIDTH..][..ROW_CONTEXT_WIDTH]);
        inputs[ROW_CONTEXT_WIDTH + family] = 1.0;
        let context_layer = self.get_layer(NgramLayer::RowContext);
        RowEncoder {
            layers: [
                self.get_layer(NgramLayer::Row),
                &self.layers[NgramLayer::FirstFamily as usize + family],
            ],
            context: [0, 1].map(|block| context_layer.accumulate_block(block, &inputs, [f32x4::ZERO; 4])),
        }
    }

    /// Each family's mean row vector.
    pub(super) fn pool_rows(&self, pair: &Pair) -> Vec<f32> {
        let mut pooled = [[f32x4::ZERO; 4]; FAMILY_COUNT];
        for rows in pair.rows.chunk_by(|a, b| a.family == b.family) {
            let (encoder, sums) = (self.create_encoder(pair, rows[0].family), &mut pooled[rows[0].family]);
            for row in rows {
                let ([a, b, c, d], weight) = (encoder.encode(&row.inputs), broadcast(row.weight));
                *sums =
                    [sums[0] + a * weight, sums[1] + b * weight, sums[2] + c * weight, sums[3] + d * weight];
            }
        }
        cast_slice(&pooled).to_vec()
    }

    /// The outputs of each pair, given its [pooled rows](Self::pool_rows).
    pub(super) fn compare_authors(&self, sample: &Sample, pooled: &[Vec<f32>]) -> Vec<Vec<f32>> {
        let share = 1.0 / pooled.len() as f32;
        let embeddings: Vec<_> =
            pooled.iter().map(|pooled| self.get_layer(NgramLayer::Pooling).apply(pooled)).collect();
        let (mut direct, mut vectors) = (Vec::new(), Vec::new());
        for (index, pair) in sample.pairs.iter().enumerate() {
            let get_indicator = |other: usize| f32::from(other == index);
            let inputs = [
                &combine_vectors(&embeddings, &|other| get_indicator(other) * POOLING_GAIN)[..],
                &combine_vectors(&embeddings, &|other| {
                    (get_indicator(other) - share) * POOLING_GAIN * sample.length_scale
                }),
                &pair.features,
            ]
            .concat();
            direct.push(f64::from(self.get_layer(NgramLayer::Direct).apply(&inputs)[0]));
            let hidden = self.get_layer(NgramLayer::PairHidden).activate(&inputs);
            vectors.push(self.get_layer(NgramLayer::PairOutput).apply(&hidden));
        }
        let mean = combine_vectors(&vectors, &|_| share);
        let deviations: Vec<Vec<f32>> = vectors
            .iter()
            .map(|vector| vector.iter().zip(&mean).map(|(a, b)| (a - b).abs()).collect())
            .collect();
        let deviation = combine_vectors(&deviations, &|_| share);
        let compute_output = |(index, pair): (usize, &Pair)| {
            // A softmax over the other authors. An author with none is compared with itself.
            let mut logits = direct.clone();
            logits[index] -= 1e4;
            let maximum = logits[argmax(&logits)];
            logits.iter_mut().for_each(|logit| *logit = (*logit - maximum).exp());
            let total: f64 = logits.iter().sum();
            let lead = combine_vectors(&vectors, &|other| {
                f32::from(other == index) - (logits[other] / total) as f32
            });
            let inputs =
                [&vectors[index][..], &mean, &lead, &deviation, &pair.features[..CONTEXT_WIDTH]].concat();
            let hidden = self.get_layer(NgramLayer::HeadFirst).activate(&inputs);
            let hidden = self.get_layer(NgramLayer::HeadSecond).activate(&hidden);
            let mut output = self.get_layer(NgramLayer::HeadOutput).apply(&hidden);
            output[0] += direct[index] as f32;
            output
        };
        sample.pairs.iter().enumerate().map(compute_output).collect()
    }

    pub fn predict(&self, sample: &Sample) -> LikelihoodRatios {
        let pooled: Vec<_> = sample.pairs.iter().map(|pair| self.pool_rows(pair)).collect();
        sample.collect_ratios(&self.compare_authors(sample, &pooled))
    }
}
