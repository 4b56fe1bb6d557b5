//! Trains the likelihood-ratio networks on simulated cases, and measures them on corpora that they never saw.

mod artefacts;
mod batch;
mod corpus;
mod episode;
mod evaluation;
mod metrics;
mod model;
mod random;
mod row_encoder;
mod samples;
mod scenario;
mod statistics;
mod synthetic;
#[cfg(test)]
mod tests;
mod texts;
mod training;
mod weights;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use training::TrainingOptions;
use weights::{Networks, decode_prior};

const USAGE: &str = "usage: cargo fit [OPTION...] DIRECTORY

DIRECTORY holds one directory for each corpus in crates/publius-train/corpora.tsv.

  --episodes N       train on N episodes; with 0, only measure the existing weights
  --steps RATIO      take this many steps for each episode
  --checkpoint FILE  save progress to FILE, and resume from it
  --output DIRECTORY use this for the weights, and print the table instead of writing docs/accuracy.md";
const DEFAULT_EPISODE_COUNT: usize = 22_000;
const DEFAULT_STEPS_PER_EPISODE: f64 = 1.3;
const WEIGHTS_DIRECTORY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../publius/src/calibration/likelihood_ratio/weights");
const ACCURACY_PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/accuracy.md");
/// The lines of the accuracy page between which the table stands.
const TABLE_MARKERS: [&str; 2] = ["<!-- written by cargo fit -->\n", "<!-- end of cargo fit -->"];

fn write_accuracy_page(table: &str) -> Result<()> {
    let (page, [start, end]) = (fs::read_to_string(ACCURACY_PAGE)?, TABLE_MARKERS);
    let ((before, _), (_, after)) = page
        .split_once(start)
        .zip(page.split_once(end))
        .context("docs/accuracy.md lacks the table's markers")?;
    Ok(fs::write(ACCURACY_PAGE, format!("{before}{start}\n{table}\n{end}{after}"))?)
}

fn main() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let options = TrainingOptions {
        episode_count: arguments.opt_value_from_str("--episodes")?.unwrap_or(DEFAULT_EPISODE_COUNT),
        steps_per_episode: arguments.opt_value_from_str("--steps")?.unwrap_or(DEFAULT_STEPS_PER_EPISODE),
        checkpoint: arguments.opt_value_from_str("--checkpoint")?,
    };
    let output_directory: Option<PathBuf> = arguments.opt_value_from_str("--output")?;
    let root: PathBuf = arguments.free_from_str().context(USAGE)?;
    ensure!(arguments.finish().is_empty() && root.is_dir(), USAGE);

    let weights_directory = output_directory.clone().unwrap_or(WEIGHTS_DIRECTORY.into());
    let populations = corpus::read_populations(&root)?;
    if options.episode_count > 0 {
        let prior = statistics::fit_word_prior(
            populations.iter().map(|population| (population.weight, &population.statistics)),
        );
        let [score, ngram] = training::train_networks(&populations, decode_prior(&prior), &options)?;
        Networks::write(&weights_directory, [score.encode()?, ngram.encode()?, prior])?;
    }
    let table = evaluation::format_table(&populations, &Networks::read(&weights_directory)?)?;
    match output_directory {
        Some(_) => print!("{table}"),
        None => write_accuracy_page(&table)?,
    }
    Ok(())
}
