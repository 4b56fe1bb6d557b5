//! The files that training writes, and the checksums that tie them to the features that they were trained on.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use fastrand::Rng;
use publius::calibration::likelihood_ratio::WordPrior;
use publius::calibration::likelihood_ratio::network::{NgramNetwork, ScoreNetwork};
use publius::settings::{AllSettings, Method};

use crate::episode::Episode;
use crate::samples::{Example, extract_examples};
use crate::scenario::Scenario;
use crate::synthetic::create_population;

pub const CHECKSUM_FILE: &str = "feature_checksums.txt";

pub struct Networks {
    pub score: ScoreNetwork,
    pub ngram: NgramNetwork,
    pub prior: &'static WordPrior,
}

/// A prior that lives as long as the process, as the core requires.
pub fn decode_prior(bytes: &[u8]) -> &'static WordPrior {
    Box::leak(Box::new(WordPrior::decode(bytes)))
}

/// The examples of a fixed synthetic case, under the default method and Delta.
pub fn extract_probe_examples(prior: &'static WordPrior) -> Result<Vec<Example>> {
    let scenario = Scenario {
        candidate_count: 7,
        background_count: 2,
        text_count: 3,
        other_text_count: 2,
        known_length: 1_500,
        question_count: 6,
        question_lengths: vec![900],
        outsider_share: 0.3,
        ..Scenario::default()
    };
    let episode = Episode::sample(&create_population(), None, &scenario, &mut Rng::with_seed(0))
        .context("the probe has no candidate")?;
    extract_examples(
        &episode,
        [None, Some(Method::Delta)].map(|method| AllSettings { method, ..AllSettings::default() }).into(),
        prior,
    )
}

/// The mean magnitude of each input of both networks on the probe.
pub fn compute_checksums(prior: &'static WordPrior) -> Result<Vec<f32>> {
    let average = |vectors: Vec<&[f32]>| -> Vec<f32> {
        let sum_input = |input: usize| vectors.iter().map(|vector| vector[input].abs()).sum::<f32>();
        (0..vectors[0].len()).map(|input| sum_input(input) / vectors.len() as f32).collect()
    };
    let examples = extract_probe_examples(prior)?;
    let pairs = || examples.iter().flat_map(|example| &example.ngram_sample).flat_map(|sample| &sample.pairs);
    Ok([
        average(examples.iter().map(|example| &example.score_sample.pairs[0].features[..]).collect()),
        average(pairs().map(|pair| &pair.features[..]).collect()),
        average(pairs().flat_map(|pair| &pair.rows).map(|row| &row.inputs[..]).collect()),
    ]
    .concat())
}

impl Networks {
    /// Writes the encoded score network, n-gram network and word prior to `directory`, with their checksums.
    pub fn write(directory: &Path, [score, ngram, prior]: [Vec<u8>; 3]) -> Result<()> {
        let checksums: String =
            compute_checksums(decode_prior(&prior))?.iter().map(|value| format!("{value:.4}\n")).collect();
        let files = [
            ("score_network.bin", score),
            ("ngram_network.bin", ngram),
            ("word_prior.bin", prior),
            (CHECKSUM_FILE, checksums.into_bytes()),
        ];
        files.into_iter().try_for_each(|(name, bytes)| {
            fs::write(directory.join(name), bytes)
                .with_context(|| format!("can't write {name} in {}", directory.display()))
        })
    }

    pub fn read(directory: &Path) -> Result<Networks> {
        let read_file = |name: &str| {
            fs::read(directory.join(name))
                .with_context(|| format!("can't read {name} in {}", directory.display()))
        };
        Ok(Networks {
            score: ScoreNetwork::decode(&read_file("score_network.bin")?)
                .context("score_network.bin does not fit the layers")?,
            ngram: NgramNetwork::decode(&read_file("ngram_network.bin")?)
                .context("ngram_network.bin does not fit the layers")?,
            prior: decode_prior(&read_file("word_prior.bin")?),
        })
    }
}
