//! Word statistics of a population: which authors and texts are alike in style, which share a subject, and the word prior.

use std::collections::{BTreeMap, HashMap};

use publius::calibration::likelihood_ratio::WordPrior;
use publius::tokenizer::{Language, TokenId, TokenizerOptions, Vocabulary, detect_language, tokenize};

use crate::texts::{Author, Text};

/// Authors are compared by Cosine Delta on this many tokens.
const STYLE_TOKEN_COUNT: usize = 200;
/// Subjects are compared by tf-idf, hashed into this many dimensions.
const TOPIC_WIDTH: usize = 512;
/// Rarer tokens can be in neither the style vectors nor the word prior.
const MIN_ROOT_RATE: f64 = 5e-4;
/// The word prior has about this many entries, which the languages share by the root of their training weight.
const PRIOR_ENTRY_COUNT: f64 = 11_000.0;

pub struct TextStatistics {
    pub language: Option<Language>,
    /// For each author, the others, the most similar first.
    pub neighbors: Vec<Vec<usize>>,
    /// For each text, its similarity in style to its author's other texts.
    pub typicality: Vec<f32>,
    /// One unit vector for each text.
    topics: Vec<Vec<f32>>,
    /// The mean over authors of the root of a token's rate, by key in the word prior.
    root_rates: BTreeMap<u32, f64>,
}

fn compute_dot_product(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn normalize_vector(vector: Vec<f32>) -> Vec<f32> {
    let norm = compute_dot_product(&vector, &vector).sqrt().max(f32::MIN_POSITIVE);
    vector.into_iter().map(|value| value / norm).collect()
}

/// Each key's share of `keys`.
fn compute_rates(keys: impl Iterator<Item = u32>) -> HashMap<u32, f32> {
    let (mut rates, mut total) = (HashMap::new(), 0.0);
    for key in keys {
        *rates.entry(key).or_default() += 1.0;
        total += 1.0;
    }
    rates.values_mut().for_each(|rate| *rate /= total);
    rates
}

fn average_root_rates(authors: &[HashMap<u32, f32>]) -> BTreeMap<u32, f64> {
    let mut means = HashMap::new();
    for (&key, &rate) in authors.iter().flatten() {
        *means.entry(key).or_default() += f64::from(rate).sqrt() / authors.len() as f64;
    }
    means.into_iter().filter(|&(_, mean)| mean > MIN_ROOT_RATE).collect()
}

fn list_highest(values: BTreeMap<u32, f64>, count: usize) -> Vec<(u32, f64)> {
    let mut entries: Vec<_> = values.into_iter().collect();
    entries.sort_by(|a, b| b.1.total_cmp(&a.1));
    entries.truncate(count);
    entries
}

/// One unit vector for each of `samples`, which hold token rates.
fn embed_styles(samples: &[HashMap<u32, f32>]) -> Vec<Vec<f32>> {
    let mut vectors = vec![Vec::new(); samples.len()];
    for (token, mean) in list_highest(average_root_rates(samples), STYLE_TOKEN_COUNT) {
        let column = samples.iter().map(|rates| rates.get(&token).unwrap_or(&0.0).sqrt() - mean as f32);
        vectors
            .iter_mut()
            .zip(normalize_vector(column.collect()))
            .for_each(|(vector, value)| vector.push(value));
    }
    vectors.into_iter().map(normalize_vector).collect()
}

fn compute_typicality(authors: &[Author], text_rates: &[HashMap<u32, f32>]) -> Vec<f32> {
    let (vectors, mut typicality) = (embed_styles(text_rates), vec![0.0; text_rates.len()]);
    for author in authors {
        let texts = || author.known.iter().chain(&author.questioned);
        for &text in texts() {
            typicality[text] =
                texts().map(|&other| compute_dot_product(&vectors[text], &vectors[other])).sum();
        }
    }
    typicality
}

fn find_neighbors(authors: &[HashMap<u32, f32>]) -> Vec<Vec<usize>> {
    let vectors = embed_styles(authors);
    let rank_others = |author: usize| {
        let similarities: Vec<f32> =
            vectors.iter().map(|other| compute_dot_product(&vectors[author], other)).collect();
        let mut others: Vec<usize> = (0..authors.len()).filter(|&other| other != author).collect();
        others.sort_by(|&a, &b| similarities[b].total_cmp(&similarities[a]));
        others
    };
    (0..authors.len()).map(rank_others).collect()
}

fn embed_topics(texts: &[Vec<TokenId>], vocabulary: &Vocabulary) -> Vec<Vec<f32>> {
    let mut sorted = texts.to_vec();
    let mut text_counts = vec![0.0f32; vocabulary.len()];
    for tokens in &mut sorted {
        tokens.sort_unstable();
        tokens.chunk_by(PartialEq::eq).for_each(|run| text_counts[run[0] as usize] += 1.0);
    }
    let embed_text = |tokens: &Vec<TokenId>| {
        let mut vector = vec![0.0; TOPIC_WIDTH];
        for run in tokens.chunk_by(PartialEq::eq).filter(|run| text_counts[run[0] as usize] > 1.0) {
            let token = run[0] as usize;
            let weight =
                (run.len() as f32).sqrt() * ((texts.len() as f32 / text_counts[token]).ln() - 1.0).max(0.0);
            vector[token % TOPIC_WIDTH] +=
                if (token / TOPIC_WIDTH).is_multiple_of(2) { weight } else { -weight };
        }
        normalize_vector(vector)
    };
    sorted.iter().map(embed_text).collect()
}

impl TextStatistics {
    pub fn new(authors: &[Author], texts: &[Text]) -> TextStatistics {
        let (mut vocabulary, options) = (Vocabulary::default(), TokenizerOptions::default());
        let tokens: Vec<_> =
            texts.iter().map(|text| tokenize(&text.content, &options, &mut vocabulary).ids).collect();
        let language = detect_language(&tokens.concat(), &vocabulary).language;
        let get_key = |&token: &TokenId| {
            language.map_or(token, |language| WordPrior::get_key(language, token, &vocabulary))
        };
        let rates: Vec<_> = (authors.iter())
            .map(|author| {
                compute_rates(
                    author
                        .known
                        .iter()
                        .chain(&author.questioned)
                        .flat_map(|&text| &tokens[text])
                        .map(get_key),
                )
            })
            .collect();
        let text_rates: Vec<_> = tokens.iter().map(|text| compute_rates(text.iter().map(get_key))).collect();
        TextStatistics {
            language,
            typicality: compute_typicality(authors, &text_rates),
            neighbors: find_neighbors(&rates),
            topics: embed_topics(&tokens, &vocabulary),
            root_rates: average_root_rates(&rates),
        }
    }

    pub fn compare_topics(&self, first: usize, second: usize) -> f32 {
        compute_dot_product(&self.topics[first], &self.topics[second])
    }
}

/// The encoded [`WordPrior`], from each population's training weight and statistics.
pub fn fit_word_prior<'a>(populations: impl Iterator<Item = (f64, &'a TextStatistics)>) -> Vec<u8> {
    let mut languages = BTreeMap::<Language, (f64, BTreeMap<u32, f64>)>::new();
    for (population_weight, statistics) in populations.filter(|&(weight, _)| weight > 0.0) {
        let Some(language) = statistics.language else { continue };
        let (weight, sums) = languages.entry(language).or_default();
        *weight += population_weight;
        for (&key, root_rate) in &statistics.root_rates {
            *sums.entry(key).or_default() += population_weight * root_rate;
        }
    }
    let total: f64 = languages.values().map(|(weight, _)| weight.sqrt()).sum();
    let entries = languages.into_values().flat_map(|(weight, sums)| {
        let entries = list_highest(sums, (PRIOR_ENTRY_COUNT * weight.sqrt() / total) as usize);
        entries.into_iter().map(move |(key, sum)| (key, (sum / weight).powi(2) as f32))
    });
    WordPrior::encode(entries.collect())
}
