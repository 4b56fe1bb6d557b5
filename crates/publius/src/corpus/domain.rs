//! Detects a text that is out of the known texts' domain, so that its style can't be compared.

use hashbrown::HashMap;

use super::{Document, KnownText};
use crate::collections::{IntMap, SparseCounter};
use crate::numeric::{divide_or_zero, mean, sample_evenly};
use crate::sorting::rank_by_count;
use crate::tokenizer::Vocabulary;
use crate::tokenizer::{self, Language, LanguageDetection, Script, TokenId};

const COMMON_WORD_COUNT: usize = 100;
/// A text is sampled as at most `MAX_CHUNKS` chunks of `CHUNK_TOKENS` tokens.
const MAX_CHUNKS: usize = 12;
const CHUNK_TOKENS: usize = 250;
/// The number of known texts to sample, divided evenly among the candidates.
const MAX_TEXTS: usize = 300;
/// A vocabulary shift is a count of common words below `MIN_COVERAGE_RATIO` times the expected count, which must be
/// at least `MIN_EXPECTED_COMMON_WORDS`.
const MIN_COVERAGE_RATIO: f64 = 0.2;
const MIN_EXPECTED_COMMON_WORDS: f64 = 7.0;
/// A genre shift needs `MIN_GENRE_WORDS` words and a divergence above a limit: `GENRE_FACTOR` times the known texts'
/// mean divergence from their authors, clamped to `GENRE_LIMIT_BOUNDS`, plus a tolerance for small corpora.
const MIN_GENRE_WORDS: f64 = 1_000.0;
const GENRE_FACTOR: f64 = 3.0;
const GENRE_LIMIT_BOUNDS: (f64, f64) = (0.14, 0.4);
const SMALL_AUTHOR_TOLERANCE: f64 = 150.0;
const MAX_GENRE_TEXTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DomainShift {
    /// `candidate` has no text in this text's language or script.
    Language { candidate: usize },
    /// The known texts' common words occur far less often than expected.
    Vocabulary,
    /// The common words' frequencies diverge from every candidate's profile.
    Genre,
}

pub(crate) struct OutOfDomainDetector {
    /// For each candidate, the distinct scripts and confidently detected languages of the texts.
    languages: Vec<Vec<(Option<Script>, Option<Language>)>>,
    /// Maps a common word's hash to its rank.
    common_word_ranks: IntMap<u32>,
    /// For each candidate, the common words' relative frequencies.
    profiles: Vec<Vec<f64>>,
    /// The expected fraction of a new text's words that are common words.
    coverage: f64,
    /// The divergence from every candidate beyond which a text is of another genre.
    genre_limit: f64,
}

fn sample_chunks(tokens: &[TokenId]) -> impl Iterator<Item = &[TokenId]> {
    sample_evenly(tokens.len().div_ceil(CHUNK_TOKENS), MAX_CHUNKS)
        .map(|index| &tokens[index * CHUNK_TOKENS..tokens.len().min((index + 1) * CHUNK_TOKENS)])
}

fn get_script_and_language(detection: &LanguageDetection) -> (Option<Script>, Option<Language>) {
    (detection.script, detection.language.filter(|_| detection.is_confident))
}

fn is_compatible<T: PartialEq>(a: Option<T>, b: Option<T>) -> bool {
    a.is_none() || b.is_none() || a == b
}

/// The majority language. Each document's vote is its word count, capped at 1,000.
pub(crate) fn find_main_language<'a>(documents: impl Iterator<Item = &'a Document>) -> Option<Language> {
    let mut votes = HashMap::<Language, usize>::new();
    for document in documents {
        if let Some(language) = document.detection.language {
            *votes.entry(language).or_default() += document.word_count.min(1000);
        }
    }
    votes.into_iter().max_by_key(|&(language, votes)| (votes, language)).map(|(language, _)| language)
}

impl OutOfDomainDetector {
    #[inline(never)]
    pub(super) fn fit(
        texts: &[KnownText],
        candidate_count: usize,
        vocabulary: &Vocabulary,
    ) -> OutOfDomainDetector {
        // Background texts say nothing about how far a candidate's own texts vary.
        let texts = &texts[..texts.partition_point(|text| text.author < candidate_count)];
        let (mut languages, mut samples, mut counter) = (Vec::new(), Vec::new(), SparseCounter::default());
        counter.reserve_keys(vocabulary.len());
        for author_texts in texts.chunk_by(|a, b| a.author == b.author) {
            let mut distinct_pairs = Vec::new();
            for script_and_language in
                author_texts.iter().map(|text| get_script_and_language(&text.document.detection))
            {
                if !distinct_pairs.contains(&script_and_language) {
                    distinct_pairs.push(script_and_language);
                }
            }
            languages.push(distinct_pairs);
            let distinct_texts: Vec<&KnownText> =
                author_texts.iter().filter(|text| !text.is_redundant).collect();
            let text_indices = sample_evenly(distinct_texts.len(), MAX_TEXTS.div_ceil(candidate_count));
            let sample: Vec<&[TokenId]> =
                text_indices.flat_map(|text| sample_chunks(&distinct_texts[text].document.tokens)).collect();
            sample.iter().for_each(|chunk| counter.increment_all(chunk));
            samples.push(sample);
        }
        let mut totals = IntMap::<u32>::default();
        counter.drain(|token, count| {
            if vocabulary.is_word(token) {
                totals.add(vocabulary.hash(token), count);
            }
        });
        let word_count: f64 = totals.collect_at_least(1).into_iter().map(|(_, count)| f64::from(count)).sum();
        let (mut common_word_ranks, mut common_word_count) =
            (IntMap::with_capacity(8 * COMMON_WORD_COUNT), 0.0);
        for (hash, count) in rank_by_count(&totals, 3).take(COMMON_WORD_COUNT) {
            common_word_ranks.get_or_insert_index(hash);
            // Discounting each count by 2 corrects the selection bias of the most frequent words.
            common_word_count += f64::from(count - 2);
        }
        let coverage = divide_or_zero(common_word_count, word_count);
        let mut detector = OutOfDomainDetector {
            languages,
            common_word_ranks,
            profiles: Vec::new(),
            coverage,
            genre_limit: f64::INFINITY,
        };
        let (profiles, sizes): (_, Vec<f64>) =
            samples.iter().map(|sample| detector.compute_frequencies(sample, vocabulary)).unzip();
        let smallest_size = sizes.into_iter().fold(f64::MAX, f64::min).max(1.0);
        detector.profiles = profiles;
        let divergences = sample_evenly(texts.len(), MAX_GENRE_TEXTS).map(|text| {
            let (frequencies, word_count) =
                detector.compute_text_frequencies(&texts[text].document.tokens, vocabulary);
            compute_divergence(&frequencies, word_count, &detector.profiles[texts[text].author])
        });
        // With under three texts for each candidate, a text dominates its profile and its divergence is biased low.
        let mean_divergence =
            if texts.len() < 3 * candidate_count { f64::INFINITY } else { mean(divergences) };
        detector.genre_limit = (GENRE_FACTOR * mean_divergence)
            .clamp(GENRE_LIMIT_BOUNDS.0, GENRE_LIMIT_BOUNDS.1)
            + SMALL_AUTHOR_TOLERANCE / smallest_size
            + 1.0 / texts.len() as f64;
        detector
    }

    /// The common words' relative frequencies in `chunks`, and the word count.
    #[inline(never)]
    fn compute_frequencies(&self, chunks: &[&[TokenId]], vocabulary: &Vocabulary) -> (Vec<f64>, f64) {
        // The first count is that of all the other tokens.
        let (mut counts, mut word_count, mut buffer) = ([0u32; 1 + COMMON_WORD_COUNT], 0, [0; CHUNK_TOKENS]);
        for &chunk in chunks {
            let keys = &mut buffer[..chunk.len()];
            for index in 0..chunk.len() {
                keys[index] = vocabulary.hash(chunk[index]);
                word_count += keys[index] & 1;
            }
            self.common_word_ranks.get_all(keys);
            for &mut rank in keys {
                counts[rank as usize] += 1;
            }
        }
        let to_frequency = |&count: &u32| divide_or_zero(count.into(), word_count.into());
        (counts[1..=self.common_word_ranks.len()].iter().map(to_frequency).collect(), word_count.into())
    }

    fn compute_text_frequencies(&self, tokens: &[TokenId], vocabulary: &Vocabulary) -> (Vec<f64>, f64) {
        self.compute_frequencies(&sample_chunks(tokens).collect::<Vec<_>>(), vocabulary)
    }

    /// `tokens` are those of `documents`, of which the longest gives the language.
    pub fn detect_shift(
        &self,
        documents: &[&Document],
        tokens: &[TokenId],
        vocabulary: &Vocabulary,
    ) -> Option<DomainShift> {
        let longest = documents.iter().max_by_key(|document| (document.word_count, document.fingerprint))?;
        // The columns of one frequency table have the same words, and no tokens to compare.
        if vocabulary.get_column_length(tokens).is_some() {
            return None;
        }
        self.detect_language_shift(&longest.detection).or_else(|| self.detect_style_shift(tokens, vocabulary))
    }

    /// As `detect_shift`, but detects the language from `tokens`.
    pub fn detect_passage_shift(&self, tokens: &[TokenId], vocabulary: &Vocabulary) -> Option<DomainShift> {
        let detection = tokenizer::detect_language(tokens, vocabulary);
        self.detect_language_shift(&detection).or_else(|| self.detect_style_shift(tokens, vocabulary))
    }

    /// A language mismatch is no evidence against a candidate, so a single incomparable candidate is a shift.
    fn detect_language_shift(&self, detection: &LanguageDetection) -> Option<DomainShift> {
        let (script, language) = get_script_and_language(detection);
        let is_incomparable = |pairs: &Vec<(Option<Script>, Option<Language>)>| {
            let iter_languages = || pairs.iter().filter_map(|script_and_language| script_and_language.1);
            let lacks_language = language.is_some_and(|language| {
                iter_languages().next().is_some()
                    && iter_languages().all(|known_language| known_language != language)
            });
            lacks_language
                || !pairs.iter().any(|script_and_language| is_compatible(script_and_language.0, script))
        };
        self.languages.iter().position(is_incomparable).map(|candidate| DomainShift::Language { candidate })
    }

    fn detect_style_shift(&self, tokens: &[TokenId], vocabulary: &Vocabulary) -> Option<DomainShift> {
        let (frequencies, word_count) = self.compute_text_frequencies(tokens, vocabulary);
        let has_low_coverage = frequencies.iter().sum::<f64>() < MIN_COVERAGE_RATIO * self.coverage;
        if has_low_coverage && self.coverage * word_count >= MIN_EXPECTED_COMMON_WORDS {
            return Some(DomainShift::Vocabulary);
        }
        (word_count >= MIN_GENRE_WORDS
            && self
                .profiles
                .iter()
                .all(|profile| compute_divergence(&frequencies, word_count, profile) > self.genre_limit))
        .then_some(DomainShift::Genre)
    }
}

/// The symmetric chi-squared divergence of `frequencies` from `profile`, less the sampling variance at `word_count`.
fn compute_divergence(frequencies: &[f64], word_count: f64, profile: &[f64]) -> f64 {
    let inverse_count = 1.0 / word_count.max(1.0);
    let terms = frequencies.iter().zip(profile).map(|(&observed, &expected)| {
        ((observed - expected).powi(2) - observed * inverse_count)
            / (observed + expected + 2.0 * inverse_count)
    });
    divide_or_zero(terms.sum(), profile.iter().sum())
}
