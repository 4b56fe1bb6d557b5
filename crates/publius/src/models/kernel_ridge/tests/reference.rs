//! A plain implementation of the method: string features, dense `f64` vectors, and one direct solve per hold-out.
//!
//! It shares no code or constant with the model. It covers corpora small enough to need no subsampling or pooling,
//! in which each passage is one row, under the default settings.

use std::collections::{BTreeMap, BTreeSet};

use crate::corpus::Corpus;
use crate::tokenizer::{TokenId, Vocabulary};

/// `(family, text)`. The families are in the order of `FAMILY_WEIGHTS`, and the last two are masked.
type Feature = (usize, String);
type Matrix = Vec<Vec<f64>>;

const FAMILY_WEIGHTS: [f64; 6] = [1.1, 0.8, 0.5, 0.65, 1.0, 1.0];
const FIRST_MASKED_FAMILY: usize = 4;

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn subtract(a: &[f64], b: &[f64]) -> Vec<f64> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

fn compute_mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// Solves `matrix * x = targets` by Gauss–Jordan elimination, which needs no pivoting for a positive definite matrix.
fn solve(mut matrix: Matrix, mut targets: Vec<f64>) -> Vec<f64> {
    for pivot in 0..matrix.len() {
        let pivot_row = matrix[pivot].clone();
        for row in (0..matrix.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row]
                .iter_mut()
                .zip(&pivot_row)
                .for_each(|(value, pivot_value)| *value -= factor * pivot_value);
            targets[row] -= factor * targets[pivot];
        }
    }
    (0..matrix.len()).map(|row| targets[row] / matrix[row][row]).collect()
}

fn split_passages(tokens: &[TokenId]) -> Vec<&[TokenId]> {
    let count = (tokens.len() as f64 / 350.0).round().max(1.0) as usize;
    (0..count)
        .map(|index| &tokens[tokens.len() * index / count..tokens.len() * (index + 1) / count])
        .collect()
}

struct Vectorizer<'a> {
    vocabulary: &'a Vocabulary,
    unmasked_words: BTreeSet<String>,
    /// Each feature's occurrences per training token. Its order is that of a vector's entries.
    rates: BTreeMap<Feature, f64>,
}

impl<'a> Vectorizer<'a> {
    fn fit(passages: &[&[TokenId]], vocabulary: &'a Vocabulary) -> Self {
        let tokens = passages.concat();
        let mut word_counts = BTreeMap::<(u32, String), usize>::new();
        for &token in tokens.iter().filter(|&&token| vocabulary.is_word(token)) {
            // Ties go by the vocabulary's hash.
            *word_counts
                .entry((vocabulary.hash(token), vocabulary.form(token).to_lowercase()))
                .or_default() += 1;
        }
        let mut words: Vec<_> = word_counts.into_iter().collect();
        words.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let unmasked_words = words.into_iter().take(60).map(|((_, word), _)| word).collect();
        let mut vectorizer = Self { vocabulary, unmasked_words, rates: BTreeMap::new() };
        for passage in passages {
            for (feature, count) in vectorizer.count_features(passage) {
                *vectorizer.rates.entry(feature).or_default() += count / tokens.len() as f64;
            }
        }
        vectorizer
    }

    fn count_features(&self, passage: &[TokenId]) -> BTreeMap<Feature, f64> {
        let (mut features, mut bigram_parts) = (Vec::new(), Vec::new());
        for &token in passage {
            let text = self.vocabulary.form(token);
            let (word, padded) = (text.to_lowercase(), format!(" {text} ").chars().collect::<Vec<char>>());
            features.push((0, word.clone()));
            features.extend(padded.windows(padded.len().min(4)).map(|ngram| (1, String::from_iter(ngram))));
            features.extend(padded.windows(2).map(|ngram| (2, String::from_iter(ngram))));
            let [masked, suffix] = if !self.vocabulary.is_word(token) || self.unmasked_words.contains(&word) {
                [word.clone(), word.clone()]
            } else if padded[1].is_numeric() {
                ["<number>", "<number>"].map(String::from)
            } else if padded[1].is_uppercase() {
                ["<capitalised>", "<capitalised>"].map(String::from)
            } else {
                ["<other>".into(), format!("<-{}>", String::from_iter(&padded[padded.len() - 3..]))]
            };
            bigram_parts.push([word, masked, suffix]);
        }
        for pair in bigram_parts.windows(2) {
            features.extend((0..3).map(|part| (3 + part, format!("{}\t{}", pair[0][part], pair[1][part]))));
        }
        let mut counts = BTreeMap::new();
        features.into_iter().for_each(|feature| *counts.entry(feature).or_default() += 1.0);
        counts
    }

    fn transform(&self, tokens: &[TokenId]) -> Vec<f64> {
        let mut vector = vec![0.0; self.rates.len()];
        for passage in split_passages(tokens) {
            let counts = self.count_features(passage);
            for (value, (feature, rate)) in vector.iter_mut().zip(&self.rates) {
                let count = counts.get(feature).copied().unwrap_or(0.0);
                let k = 0.3 + rate * passage.len() as f64;
                let scale = FAMILY_WEIGHTS[feature.0] * (0.0005 / (rate + 0.0005)).sqrt();
                *value += count * (1.0 + k) / (count + k) * scale / tokens.len() as f64;
            }
        }
        vector
    }
}

struct Row {
    segment: usize,
    author: usize,
    fold: usize,
    weight: f64,
    vector: Vec<f64>,
}

/// One score per author in each field.
pub struct ReferenceScores {
    pub primary: Vec<f64>,
    pub masked: Vec<f64>,
    pub centroid: Vec<f64>,
}

pub struct ReferenceModel<'a> {
    corpus: &'a Corpus,
    vectorizer: Vectorizer<'a>,
    rows: Vec<Row>,
    mean: Vec<f64>,
    variance: f64,
    /// The kernel with the ridge penalty on its diagonal, before padding.
    kernel: Matrix,
    pub paddings: Vec<f64>,
}

impl<'a> ReferenceModel<'a> {
    pub fn fit(corpus: &'a Corpus, vocabulary: &'a Vocabulary) -> Self {
        let (segments, passages): (Vec<usize>, Vec<&[TokenId]>) = (0..corpus.segments.len())
            .flat_map(|segment| {
                split_passages(corpus.tokens(segment)).into_iter().map(move |passage| (segment, passage))
            })
            .unzip();
        let vectorizer = Vectorizer::fit(&passages, vocabulary);
        let create_row = |(&segment, passage): (&usize, &&[TokenId])| {
            let (author, fold) = (corpus.segments[segment].author, corpus.segments[segment].fold);
            let author_length: usize =
                corpus.get_author_segments(author).map(|segment| corpus.tokens(segment).len()).sum();
            let weight = passage.len() as f64 / (author_length * corpus.authors) as f64;
            Row { segment, author, fold, weight, vector: vectorizer.transform(passage) }
        };
        let rows: Vec<Row> = segments.iter().zip(&passages).map(create_row).collect();
        let mean: Vec<f64> = (0..vectorizer.rates.len())
            .map(|feature| rows.iter().map(|row| row.weight * row.vector[feature]).sum())
            .collect();
        let centered: Matrix = rows.iter().map(|row| subtract(&row.vector, &mean)).collect();
        let variance: f64 =
            rows.iter().zip(&centered).map(|(row, vector)| row.weight * dot(vector, vector)).sum();
        let mut kernel: Matrix =
            centered.iter().map(|a| centered.iter().map(|b| dot(a, b) / variance + 1.0).collect()).collect();
        for (index, row) in rows.iter().enumerate() {
            kernel[index][index] += 0.2 / (row.weight * rows.len() as f64);
        }
        let mut model = Self { corpus, vectorizer, rows, mean, variance, kernel, paddings: Vec::new() };
        model.paddings = model.compute_paddings();
        model
    }

    /// All ordered pairs of the author's rows.
    fn list_row_pairs(&self, author: usize) -> Vec<(usize, usize)> {
        let rows = (0..self.rows.len()).filter(|&row| self.rows[row].author == author);
        rows.clone().flat_map(|i| rows.clone().map(move |j| (i, j))).collect()
    }

    fn compute_centroid_variance(&self, author: usize, held_out: &[usize]) -> f64 {
        let compute_weighted_mean = |includes: &dyn Fn(&Row, &Row) -> bool| {
            let (mut sum, mut total_weight) = (0.0, 0.0);
            for (i, j) in self
                .list_row_pairs(author)
                .into_iter()
                .filter(|&(i, j)| includes(&self.rows[i], &self.rows[j]))
            {
                sum += self.rows[i].weight * self.rows[j].weight * self.kernel[i][j];
                total_weight += self.rows[i].weight * self.rows[j].weight;
            }
            sum / total_weight
        };
        let between_folds = compute_weighted_mean(&|a, b| a.fold != b.fold);
        let mut fold_weights = BTreeMap::<usize, f64>::new();
        for row in self.rows.iter().filter(|row| row.author == author && !held_out.contains(&row.segment)) {
            *fold_weights.entry(row.fold).or_default() += row.weight;
        }
        let total_weight: f64 = fold_weights.values().sum();
        let compute_term = |(&fold, weight): (&usize, &f64)| {
            let within_fold = compute_weighted_mean(&|a, b| a.fold == fold && b.fold == fold);
            (weight / total_weight).powi(2) * (within_fold - between_folds).max(0.0)
        };
        fold_weights.iter().map(compute_term).sum()
    }

    fn compute_paddings(&self) -> Vec<f64> {
        let authors = 0..self.corpus.authors;
        let has_single_work =
            |author: usize| self.corpus.folds.iter().any(|fold| fold.author == author && fold.is_split);
        let mut topic_variances = Vec::new();
        for author in authors.clone().filter(|&author| !has_single_work(author)) {
            let (mut within, mut between) = (Vec::new(), Vec::new());
            for (i, j) in self.list_row_pairs(author).into_iter().filter(|(i, j)| i != j) {
                if self.rows[i].fold == self.rows[j].fold { &mut within } else { &mut between }
                    .push(self.kernel[i][j]);
            }
            if !within.is_empty() {
                topic_variances.push(compute_mean(&within) - compute_mean(&between));
            }
        }
        let imputed = 0.5 * compute_mean(&topic_variances).max(0.0);
        let variances: Vec<f64> = authors
            .map(|author| {
                self.compute_centroid_variance(author, &[]) + f64::from(has_single_work(author)) * imputed
            })
            .collect();
        let mut descending = variances.clone();
        descending.sort_by(|a, b| b.total_cmp(a));
        let target = descending[variances.len().saturating_sub(10) / 4];
        variances.iter().map(|variance| (target - variance).max(0.0)).collect()
    }

    /// Solves for each author's dual coefficients on `rows`.
    fn solve_dual(&self, rows: &[usize], paddings: &[f64]) -> Matrix {
        let get_entry = |i: usize, j: usize| {
            self.kernel[i][j]
                + f64::from(self.rows[i].author == self.rows[j].author) * paddings[self.rows[i].author]
        };
        let matrix: Matrix = rows.iter().map(|&i| rows.iter().map(|&j| get_entry(i, j)).collect()).collect();
        (0..self.corpus.authors)
            .map(|author| solve(matrix.clone(), self.encode_targets(rows, author)))
            .collect()
    }

    fn encode_targets(&self, rows: &[usize], author: usize) -> Vec<f64> {
        rows.iter().map(|&row| f64::from(self.rows[row].author == author)).collect()
    }

    /// Scores `tokens` by solving again without the rows of `held_out`.
    pub fn score(&self, tokens: &[TokenId], held_out: &[usize]) -> ReferenceScores {
        let rows: Vec<usize> =
            (0..self.rows.len()).filter(|&row| !held_out.contains(&self.rows[row].segment)).collect();
        let mut paddings = self.paddings.clone();
        if let Some(&segment) = held_out.first() {
            let author = self.corpus.segments[segment].author;
            let added_variance = self.compute_centroid_variance(author, held_out)
                - self.compute_centroid_variance(author, &[]);
            let sensitivity =
                dot(&self.solve_dual(&rows, &paddings)[author], &self.encode_targets(&rows, author));
            paddings[author] -= added_variance.max(0.0).min((1.0 - 1.0 / 2.5) / sensitivity);
        }
        let dual = self.solve_dual(&rows, &paddings);

        let vector = self.vectorizer.transform(tokens);
        let centered = subtract(&vector, &self.mean);
        let masked: Vec<f64> = (centered.iter().zip(self.vectorizer.rates.keys()))
            .map(|(value, feature)| value * f64::from(feature.0 >= FIRST_MASKED_FAMILY))
            .collect();
        let predict = |sample: &[f64], intercept: f64| -> Vec<f64> {
            let kernel: Vec<f64> = (rows.iter())
                .map(|&row| {
                    dot(sample, &subtract(&self.rows[row].vector, &self.mean)) / self.variance + intercept
                })
                .collect();
            dual.iter().map(|coefficients| dot(coefficients, &kernel)).collect()
        };
        let compute_centroid_score = |author: usize| {
            let author_rows = rows.iter().map(|&row| &self.rows[row]).filter(|row| row.author == author);
            let total_weight: f64 = author_rows.clone().map(|row| row.weight).sum();
            author_rows.map(|row| row.weight * dot(&vector, &row.vector)).sum::<f64>()
                / total_weight
                / self.variance
        };
        let mut scores = ReferenceScores {
            primary: predict(&centered, 1.0),
            masked: predict(&masked, 0.0),
            centroid: (0..self.corpus.authors).map(compute_centroid_score).collect(),
        };
        for author in
            (0..self.corpus.authors).filter(|&author| rows.iter().all(|&row| self.rows[row].author != author))
        {
            [scores.primary[author], scores.masked[author], scores.centroid[author]] = [f64::NEG_INFINITY; 3];
        }
        scores
    }
}
