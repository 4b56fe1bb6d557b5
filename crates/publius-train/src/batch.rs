//! Packs examples into padded tensors.

use candle_core::{Device, Result, Tensor};
use publius::calibration::likelihood_ratio::network::{Pair, Sample};
use publius::calibration::likelihood_ratio::{ROW_CONTEXT_WIDTH, SCORE_FEATURE_WIDTH};

use crate::row_encoder::{PairRows, take_rows};
use crate::samples::{Example, Truth};

/// Added to the logit of padding, so that a softmax ignores it.
pub const MASKED_LOGIT: f32 = -1e5;

pub struct TrainingSample {
    /// Its pairs' rows are in `rows`.
    sample: Sample,
    rows: Vec<PairRows>,
    truth: Truth,
}

impl TrainingSample {
    /// For the score network and, with the default method, for the n-gram network.
    pub fn split_example(Example { score_sample, ngram_sample, truth, .. }: Example) -> (Self, Option<Self>) {
        let ngram_sample = ngram_sample.map(|mut sample| {
            let rows = sample.pairs.iter_mut().map(take_rows).collect();
            TrainingSample { sample, rows, truth: truth.clone() }
        });
        (TrainingSample { sample: score_sample, rows: Vec::new(), truth }, ngram_sample)
    }
}

/// A slot is a position in a sample's shortlist.
pub struct Batch {
    /// Empty for the score network.
    pub rows: Vec<PairRows>,
    /// `[pair, ROW_CONTEXT_WIDTH]`.
    pub row_context: Tensor,
    /// `[sample × slot]`: the index of the pair.
    pub pair_indices: Tensor,
    /// `[sample, slot, feature]`.
    pub features: Tensor,
    /// `[sample, slot]`: 1 if the slot is filled; 1 if by a candidate; 1 if by an isolated candidate.
    pub slot_mask: Tensor,
    pub candidate_mask: Tensor,
    pub isolated: Tensor,
    /// `[sample, tail]`: each gap; then 0, or `MASKED_LOGIT` for padding.
    pub tail_gaps: Tensor,
    pub tail_mask: Tensor,
    /// `[sample, 1]`.
    pub length_scales: Tensor,
    pub log_prior_odds: Tensor,
    /// `[sample]`: an index into the slots, then the tail, then the outsider.
    pub labels: Tensor,
}

/// `[list, item]`, padded to the longest list and to one item at least.
fn pad_lists(lists: Vec<Vec<f32>>, padding: f32) -> Result<Tensor> {
    let (count, width) = (lists.len(), lists.iter().map(Vec::len).max().unwrap_or(0).max(1));
    let mut values = vec![padding; count * width];
    values.chunks_mut(width).zip(lists).for_each(|(slots, list)| slots[..list.len()].copy_from_slice(&list));
    Tensor::from_vec(values, (count, width), &Device::Cpu)
}

impl Batch {
    /// `samples` is not empty, and all are for one network.
    pub fn new(samples: &[&TrainingSample]) -> Result<Batch> {
        let pack_lists = |get_list: &dyn Fn(&Sample, &Truth) -> Vec<f32>, padding: f32| {
            pad_lists(samples.iter().map(|entry| get_list(&entry.sample, &entry.truth)).collect(), padding)
        };
        let pack_slots = |is_set: &dyn Fn(&Pair, &Truth) -> bool| {
            pack_lists(
                &|sample, truth| sample.pairs.iter().map(|pair| is_set(pair, truth).into()).collect(),
                0.0,
            )
        };
        let slot_mask = pack_slots(&|_, _| true)?;
        let tail_gaps = pack_lists(&|sample, _| sample.tail.iter().map(|entry| entry.1).collect(), 0.0)?;
        let (slot_count, tail_count) = (slot_mask.dim(1)?, tail_gaps.dim(1)?);
        let (mut pair_indices, mut labels, mut first_pair) = (Vec::new(), Vec::new(), 0);
        for TrainingSample { sample, truth, .. } in samples {
            pair_indices
                .extend((0..slot_count).map(|slot| (first_pair + slot.min(sample.pairs.len() - 1)) as u32));
            first_pair += sample.pairs.len();
            let slot = sample.pairs.iter().position(|pair| Some(pair.author) == truth.author);
            let in_tail = sample.tail.iter().position(|entry| Some(entry.0) == truth.author);
            labels.push(slot.unwrap_or(slot_count + in_tail.unwrap_or(tail_count)) as u32);
        }
        let get_row_context = |pair: &Pair| {
            pair.features.iter().copied().skip(SCORE_FEATURE_WIDTH).take(ROW_CONTEXT_WIDTH).collect()
        };
        let features = pack_lists(
            &|sample, _| sample.pairs.iter().flat_map(|pair| pair.features.clone()).collect(),
            0.0,
        )?;
        Ok(Batch {
            rows: samples.iter().flat_map(|entry| entry.rows.clone()).collect(),
            row_context: pad_lists(
                samples.iter().flat_map(|entry| &entry.sample.pairs).map(get_row_context).collect(),
                0.0,
            )?,
            pair_indices: Tensor::new(pair_indices, &Device::Cpu)?,
            features: features.reshape((samples.len(), slot_count, ()))?,
            slot_mask,
            candidate_mask: pack_slots(&|pair, truth| pair.author < truth.is_isolated.len())?,
            isolated: pack_slots(&|pair, truth| truth.is_isolated.get(pair.author) == Some(&true))?,
            tail_gaps,
            tail_mask: pack_lists(&|sample, _| vec![0.0; sample.tail.len()], MASKED_LOGIT)?,
            length_scales: pack_lists(&|sample, _| vec![sample.length_scale], 0.0)?,
            log_prior_odds: pack_lists(&|_, truth| vec![truth.log_prior_odds as f32], 0.0)?,
            labels: Tensor::new(labels, &Device::Cpu)?,
        })
    }
}
