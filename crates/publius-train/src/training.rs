//! The training loop. A thread pool samples episodes into a replay buffer, from which each step draws its batch.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use candle_core::backprop::GradStore;
use candle_core::{Device, Tensor, Var, safetensors};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;
use publius::calibration::likelihood_ratio::WordPrior;
use rayon::prelude::*;

use crate::batch::{Batch, TrainingSample};
use crate::corpus::Population;
use crate::model::Model;
use crate::samples::sample_training_examples;

/// Episodes are sampled in rounds of this many.
const ROUND_SIZE: usize = 200;
const BATCH_SIZE: usize = 128;
/// The replay buffers' sizes, for the score network and the n-gram network. The second takes about 6 GB.
const BUFFER_SIZES: [usize; 2] = [400_000, 70_000];
const PEAK_LEARNING_RATE: f64 = 0.004;
/// The result is the mean of the weights over this last share of the rounds, which does better on new corpora than any one.
const AVERAGED_SHARE: f64 = 0.5;
/// A larger gradient of one network is scaled down to this norm, so that one extreme sample can't derail training.
const MAX_GRADIENT_NORM: f64 = 1.5;
const WARM_UP_STEP_COUNT: f64 = 100.0;

pub struct TrainingOptions {
    pub episode_count: usize,
    pub steps_per_episode: f64,
    /// Saved after each round, and resumed from if it exists.
    pub checkpoint: Option<PathBuf>,
}

/// For the score network and the n-gram network.
type Round = [Vec<TrainingSample>; 2];

/// Sends each round in order, until the receiver is dropped.
fn send_rounds(
    populations: &[Population],
    prior: &'static WordPrior,
    rounds: std::ops::Range<usize>,
    sender: SyncSender<Result<Round>>,
) {
    for round in rounds {
        let sample_episode = |seed: usize| {
            let examples = sample_training_examples(populations, prior, seed as u64)?;
            Ok(examples.into_iter().map(TrainingSample::split_example).collect::<Vec<_>>())
        };
        let seeds = (round * ROUND_SIZE..(round + 1) * ROUND_SIZE).into_par_iter().with_max_len(1);
        let samples = seeds.map(sample_episode).collect::<Result<Vec<_>>>().map(|episodes| {
            let (score_samples, ngram_samples): (Vec<_>, Vec<_>) = episodes.into_iter().flatten().unzip();
            [score_samples, ngram_samples.into_iter().flatten().collect()]
        });
        if sender.send(samples).is_err() {
            return;
        }
    }
}

fn list_variables(models: &[Model; 2]) -> impl Iterator<Item = (String, &Var)> {
    models
        .iter()
        .flat_map(|model| &model.layers)
        .enumerate()
        .map(|(index, layer)| (format!("layer {index}"), layer))
}

/// Returns the index of the next round.
fn load_checkpoint(models: &[Model; 2], options: &TrainingOptions) -> Result<usize> {
    let Some(path) = options.checkpoint.as_ref().filter(|path| path.exists()) else { return Ok(0) };
    let tensors = safetensors::load(path, &Device::Cpu)?;
    list_variables(models).try_for_each(|(name, layer)| layer.set(&tensors[&name]))?;
    Ok(tensors["next round"].to_scalar::<u32>()? as usize)
}

fn save_checkpoint(models: &[Model; 2], options: &TrainingOptions, next_round: usize) -> Result<()> {
    let Some(path) = &options.checkpoint else { return Ok(()) };
    let mut tensors: HashMap<_, _> =
        list_variables(models).map(|(name, layer)| (name, layer.as_tensor().clone())).collect();
    tensors.insert("next round".into(), Tensor::new(next_round as u32, &Device::Cpu)?);
    Ok(safetensors::save(&tensors, path)?)
}

/// The mean cross-entropy of the authors, on every eighth of `samples`.
fn measure_loss(model: &Model, samples: &[TrainingSample]) -> Result<f32> {
    let mut sum = 0.0;
    let samples: Vec<&TrainingSample> = samples.iter().step_by(8).collect();
    for batch in samples.chunks(BATCH_SIZE) {
        sum += batch.len() as f32 * model.compute_losses(&Batch::new(batch)?)?.0.to_scalar::<f32>()?;
    }
    Ok(sum / samples.len() as f32)
}

fn clip_gradients(model: &Model, gradients: &mut GradStore) -> Result<()> {
    let mut square_sum = 0.0;
    for gradient in model.layers.iter().filter_map(|layer| gradients.get(layer)) {
        square_sum += f64::from(gradient.sqr()?.sum_all()?.to_scalar::<f32>()?);
    }
    let factor = (MAX_GRADIENT_NORM / square_sum.sqrt()).min(1.0);
    for layer in &model.layers {
        if let Some(gradient) = gradients.remove(layer) {
            gradients.insert(layer, (gradient * factor)?);
        }
    }
    Ok(())
}

/// Returns the score network and the n-gram network.
pub fn train_networks(
    populations: &[Population],
    prior: &'static WordPrior,
    options: &TrainingOptions,
) -> Result<[Model; 2]> {
    let start_time = Instant::now();
    let models = Model::create_both()?;
    let rounds = load_checkpoint(&models, options)?..options.episode_count.div_ceil(ROUND_SIZE);
    let parameters = ParamsAdamW { beta2: 0.99, weight_decay: 0.06, ..ParamsAdamW::default() };
    let mut optimizer =
        AdamW::new(list_variables(&models).map(|(_, layer)| layer.clone()).collect(), parameters)?;
    let (mut buffers, mut rng) = ([VecDeque::new(), VecDeque::new()], Rng::with_seed(rounds.start as u64));
    let (mut step_count, mut step_time) = (0.0, Duration::ZERO);
    let mut snapshots: Vec<Vec<Tensor>> = Vec::new();
    // A pool of its own, so that a step's parallel work never queues behind an episode.
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(std::thread::available_parallelism()?.get()).build()?;
    std::thread::scope(|scope| -> Result<()> {
        let (sender, receiver) = sync_channel(1);
        scope.spawn(|| pool.install(|| send_rounds(populations, prior, rounds.clone(), sender)));
        for round in rounds.clone() {
            let (samples, round_start) = (receiver.recv()??, Instant::now());
            let (score_loss, ngram_loss) =
                (measure_loss(&models[0], &samples[0])?, measure_loss(&models[1], &samples[1])?);
            ensure!((score_loss + ngram_loss).is_finite(), "the loss is not finite in round {round}");
            for ((buffer, samples), size) in buffers.iter_mut().zip(samples).zip(BUFFER_SIZES) {
                buffer.extend(samples);
                buffer.drain(..buffer.len().saturating_sub(size));
            }
            // A nearly empty buffer would be overfitted.
            let fill = ((round + 1 - rounds.start) as f64 / 4.0).min(1.0);
            for _ in 0..(fill * options.steps_per_episode * ROUND_SIZE as f64) as usize {
                step_count += 1.0;
                let decay = 1.0 - (round as f64 + 0.5) / rounds.end as f64;
                optimizer.set_learning_rate(
                    PEAK_LEARNING_RATE * (step_count / WARM_UP_STEP_COUNT).min(1.0) * decay,
                );
                let mut losses = Vec::new();
                for (model, buffer) in models.iter().zip(&buffers) {
                    let samples: Vec<_> =
                        (0..BATCH_SIZE).map(|_| &buffer[rng.usize(..buffer.len())]).collect();
                    losses.push(model.compute_losses(&Batch::new(&samples)?)?.1);
                }
                let mut gradients = (&losses[0] + &losses[1])?.backward()?;
                models.iter().try_for_each(|model| clip_gradients(model, &mut gradients))?;
                optimizer.step(&gradients)?;
            }
            if (round + 1) as f64 > (1.0 - AVERAGED_SHARE) * rounds.end as f64 {
                snapshots.push(
                    list_variables(&models)
                        .map(|(_, layer)| layer.as_detached_tensor().copy())
                        .collect::<Result<_, _>>()?,
                );
            }
            save_checkpoint(&models, options, round + 1)?;
            step_time += round_start.elapsed();
            eprintln!(
                "{} episodes; loss on new ones: score {score_loss:.4}, n-gram {ngram_loss:.4}; {} s, {} s of them in steps",
                (round + 1) * ROUND_SIZE,
                start_time.elapsed().as_secs(),
                step_time.as_secs(),
            );
        }
        Ok(())
    })?;
    for (index, (_, layer)) in list_variables(&models).enumerate().filter(|_| !snapshots.is_empty()) {
        let versions: Vec<&Tensor> = snapshots.iter().map(|snapshot| &snapshot[index]).collect();
        layer.set(&Tensor::stack(&versions, 0)?.mean(0)?)?;
    }
    Ok(models)
}
