//! Runs the engine on episodes, and pairs each questioned text's network inputs with its true author.

use anyhow::Result;
use fastrand::Rng;
use publius::calibration::likelihood_ratio::WordPrior;
use publius::calibration::likelihood_ratio::network::Sample;
use publius::input::Label;
use publius::settings::{AllSettings, FeatureCount, Method};
use publius::{Error, Study};

use crate::corpus::Population;
use crate::episode::Episode;
use crate::random::Draw;
use crate::scenario::Scenario;

/// The share of the training episodes that are also scored by a published method.
const PUBLISHED_METHOD_SHARE: f64 = 0.4;
/// The share whose language is set to one that the word prior lacks, as most languages are.
const UNLISTED_LANGUAGE_SHARE: f64 = 0.15;
const UNLISTED_LANGUAGE: &str = "zu";

pub struct Example {
    pub score_sample: Sample,
    pub ngram_sample: Option<Sample>,
    pub is_comparable: bool,
    pub truth: Truth,
}

#[derive(Clone)]
pub struct Truth {
    /// The true author's index, or `None` for an outsider.
    pub author: Option<usize>,
    pub log_prior_odds: f64,
    /// For each candidate, whether every other author is from another circle.
    pub is_isolated: Vec<bool>,
}

/// One example for each of `settings` and each questioned text that has a word.
pub fn extract_examples(
    episode: &Episode,
    settings: Vec<AllSettings>,
    prior: &'static WordPrior,
) -> Result<Vec<Example>> {
    let (mut study, mut examples) = (Study::default(), Vec::new());
    for (label, text) in &episode.texts {
        study.put(label.clone(), text)?;
    }
    for (index, question) in episode.questions.iter().enumerate() {
        study.put(Label::questioned(&index.to_string()), &question.text)?;
    }
    for settings in settings {
        study.configure(settings)?;
        let questions = match study.extract_samples(prior) {
            Err(Error::NoFeatures | Error::NoKnownTexts | Error::NoImpostors { .. }) => continue,
            questions => questions?,
        };
        for samples in questions {
            let question = &episode.questions[samples.id.parse::<usize>()?];
            examples.push(Example {
                truth: Truth {
                    author: samples.candidates.iter().position(|name| Some(name) == question.author.as_ref()),
                    is_isolated: samples
                        .candidates
                        .iter()
                        .map(|name| episode.isolated.contains(name))
                        .collect(),
                    log_prior_odds: question.log_prior_odds,
                },
                is_comparable: samples.is_comparable,
                score_sample: samples.score_sample,
                ngram_sample: samples.ngram_sample,
            });
        }
    }
    Ok(examples)
}

/// By weight, so never a validation population. `None` if `is_eligible` accepts no other.
fn draw_population<'a>(
    populations: &'a [Population],
    is_eligible: impl Fn(&Population) -> bool,
    rng: &mut Rng,
) -> Option<&'a Population> {
    let mut eligible =
        populations.iter().filter(|population| population.weight > 0.0 && is_eligible(population));
    let mut remaining = rng.f64() * eligible.clone().map(|population| population.weight).sum::<f64>();
    eligible.find(|population| {
        remaining -= population.weight;
        remaining <= 0.0
    })
}

/// A training population in the language of `population`, and in another genre.
pub fn draw_distant_population<'a>(
    populations: &'a [Population],
    population: &Population,
    rng: &mut Rng,
) -> Option<&'a Population> {
    let language = population.statistics.language;
    draw_population(
        populations,
        |other| {
            language.is_some() && other.statistics.language == language && other.genre != population.genre
        },
        rng,
    )
}

pub fn draw_published_method(rng: &mut Rng) -> Method {
    rng.draw_item(
        &Method::ALL.into_iter().filter(|&method| method != Method::Recommended).collect::<Vec<_>>(),
    )
}

/// The examples of one training episode. The same `seed` gives the same examples.
pub fn sample_training_examples(
    populations: &[Population],
    prior: &'static WordPrior,
    seed: u64,
) -> Result<Vec<Example>> {
    let rng = &mut Rng::with_seed(seed);
    let Some(population) = draw_population(populations, |_| true, rng) else { return Ok(Vec::new()) };
    let (distant, scenario) =
        (draw_distant_population(populations, population, rng), Scenario::sample_for_training(rng));
    let Some(episode) = Episode::sample(population, distant, &scenario, rng) else { return Ok(Vec::new()) };
    let language = rng.draw_chance(UNLISTED_LANGUAGE_SHARE).then(|| UNLISTED_LANGUAGE.to_owned());
    let mut settings = vec![AllSettings { language, ..AllSettings::default() }];
    if rng.draw_chance(PUBLISHED_METHOD_SHARE) {
        let features =
            rng.draw_chance(0.25).then(|| FeatureCount::Top(rng.draw_log_uniform(40.0, 3_000.0).round()));
        settings.push(AllSettings {
            method: Some(draw_published_method(rng)),
            features,
            ..settings[0].clone()
        });
    }
    let mut examples = extract_examples(&episode, settings, prior)?;
    examples.retain(|example| example.is_comparable);
    Ok(examples)
}
