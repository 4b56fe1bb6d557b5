//! Measures trained weights on the validation populations, through the core's own forward pass.

use anyhow::Result;
use fastrand::Rng;
use publius::calibration::LikelihoodRatios;
use publius::settings::AllSettings;
use rayon::prelude::*;

use crate::corpus::Population;
use crate::episode::Episode;
use crate::metrics::{COLUMNS, Outcome, compute_metrics};
use crate::random::Draw;
use crate::samples::{draw_distant_population, draw_published_method, extract_examples};
use crate::scenario::{Labels, Scenario};
use crate::weights::Networks;

const EPISODE_COUNT: u64 = 60;

/// One table: a change to the small cases.
struct Benchmark {
    title: &'static str,
    uses_published_methods: bool,
    adapt_scenario: fn(&mut Scenario),
}

fn keep_one_candidate(scenario: &mut Scenario) {
    (scenario.candidate_count, scenario.outsider_share) = (1, 0.5);
}

const BENCHMARKS: [Benchmark; 10] = {
    const fn create(title: &'static str, adapt_scenario: fn(&mut Scenario)) -> Benchmark {
        Benchmark { title, uses_published_methods: false, adapt_scenario }
    }
    [
        create("2 to 10 candidates", |_| {}),
        create("One candidate", keep_one_candidate),
        create("One, with 20 background authors", |scenario| {
            keep_one_candidate(scenario);
            scenario.background_count = 20;
        }),
        create("One, with 5 of another genre", |scenario| {
            keep_one_candidate(scenario);
            scenario.distant_background_count = 5;
        }),
        create("Outsiders near in style", |scenario| scenario.close_outsider_share = 1.0),
        create("A wrong candidate's subject", |scenario| scenario.shared_topic_share = 1.0),
        create("A source artefact", |scenario| scenario.has_artefact = true),
        create("Unlabelled chapters", |scenario| {
            (scenario.chapter_count, scenario.text_count) = (6, scenario.text_count.min(2))
        }),
        create("One author under several labels", |scenario| {
            (scenario.labels, scenario.candidate_count) = (Labels::OneAuthor, 2)
        }),
        Benchmark {
            title: "2 to 10, the published methods",
            uses_published_methods: true,
            adapt_scenario: |_| {},
        },
    ]
};

fn sample_small_case(rng: &mut Rng) -> Scenario {
    Scenario {
        candidate_count: rng.draw_item(&[2, 3, 5, 10]),
        text_count: rng.draw_item(&[1, 2, 3, 5, 8]),
        other_text_count: 3,
        known_length: 30_000,
        is_uneven: rng.usize(..3) == 0,
        question_count: 20,
        question_lengths: vec![300, 1_000, 3_000, 10_000],
        outsider_share: 0.2,
        ..Scenario::default()
    }
}

fn run_episode(
    benchmark: &Benchmark,
    population: &Population,
    populations: &[Population],
    networks: &Networks,
    seed: u64,
) -> Result<Vec<Outcome>> {
    let rng = &mut Rng::with_seed(seed);
    let mut scenario = sample_small_case(rng);
    (benchmark.adapt_scenario)(&mut scenario);
    let distant = draw_distant_population(populations, population, rng);
    let is_possible = distant.is_some() || scenario.distant_background_count == 0;
    let Some(episode) = Episode::sample(population, distant, &scenario, rng).filter(|_| is_possible) else {
        return Ok(Vec::new());
    };
    let method = benchmark.uses_published_methods.then(|| draw_published_method(rng));
    let examples =
        extract_examples(&episode, vec![AllSettings { method, ..AllSettings::default() }], networks.prior)?;
    let outcomes = examples.iter().map(|example| {
        let ratios = match &example.ngram_sample {
            _ if !example.is_comparable => {
                LikelihoodRatios::create_neutral(&vec![0.0; example.truth.is_isolated.len()])
            }
            Some(sample) => networks.ngram.predict(sample),
            None => networks.score.predict(&example.score_sample),
        };
        Outcome::new(&ratios, example.truth.author, scenario.outsider_share)
    });
    Ok(outcomes.collect())
}

/// A Markdown table with a row for each benchmark and validation population.
pub fn format_table(populations: &[Population], networks: &Networks) -> Result<String> {
    let mut table =
        format!("| Case | Corpus | {} |\n|---|---|{}\n", COLUMNS.join(" | "), "--:|".repeat(COLUMNS.len()));
    for benchmark in &BENCHMARKS {
        let mut title = benchmark.title;
        for population in populations.iter().filter(|population| population.weight == 0.0) {
            let episodes = (0..EPISODE_COUNT)
                .into_par_iter()
                .map(|seed| run_episode(benchmark, population, populations, networks, seed));
            let outcomes: Vec<Outcome> =
                episodes.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
            if !outcomes.is_empty() {
                let cells = compute_metrics(&outcomes)
                    .map(|value| if value.is_nan() { "–".into() } else { format!("{value:.3}") });
                table += &format!(
                    "| {} | `{}` | {} |\n",
                    std::mem::take(&mut title),
                    population.corpus,
                    cells.join(" | ")
                );
            }
        }
    }
    Ok(table)
}
