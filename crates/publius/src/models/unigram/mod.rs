//! The `unigram` method: Tür's unigram language models, which are multinomial naive Bayes with a uniform prior.
//!
//! The score is Σ ln P(word | author) / the number of words, and the distance is its negation. P is the word's relative
//! frequency in the author's texts, or a [tuned](oov) constant if it is out of that author's vocabulary (OOV).
//! The models are as sensitive to topic as to style.

mod oov;
#[cfg(test)]
mod tests;
mod tuning;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use hashbrown::HashMap;
use oov::OuterFolds;
use tuning::PartialLikelihood;

use super::pairwise::build_distance_matrix;
use super::{
    AuthorScores, ExplainRequest, Explainer, FeatureAttribution, FitContext, HoldoutScorer, PairwiseMetric,
    ScoreRequest, Scorer, Scratch, group_by_held_out,
};
use crate::collections::{JaggedArray, SparseCounter};
use crate::corpus::Corpus;
use crate::features::{FeatureCounts, FeatureSet};
use crate::numeric::{divide_or_zero, mean};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress};

pub(crate) struct UnigramModel {
    corpus: Arc<Corpus>,
    /// The words. A word's index is its feature index.
    pub features: FeatureSet,
    segment_counts: Vec<FeatureCounts>,
    /// For each word, the authors who use it.
    postings: JaggedArray<Posting>,
    no_holdout: Holdout,
    tunes_per_author: bool,
    /// Memoises [`Self::get_oov_log_probabilities`].
    oov_cache: Mutex<HashMap<OuterFolds, Arc<[f64]>>>,
}

/// One author's count of one word.
#[derive(Clone, Copy, Default)]
struct Posting {
    author: u32,
    count: u32,
    log_count: f64,
}

impl Posting {
    fn new(author: u32, count: u32) -> Self {
        Self { author, count, log_count: f64::from(count).ln() }
    }
}

/// The effect of holding out some segments. The vectors have one entry per author.
#[derive(Clone, Default)]
struct Holdout {
    /// The counts to subtract, by `(word, author)`.
    removed_counts: HashMap<(u32, u32), u32>,
    is_affected: Vec<bool>,
    /// The numbers of words and segments that remain.
    word_counts: Vec<f64>,
    segment_counts: Vec<usize>,
}

impl Holdout {
    fn get_remaining_count(&self, word: u32, posting: &Posting) -> u32 {
        posting.count - self.removed_counts.get(&(word, posting.author)).unwrap_or(&0)
    }

    /// Returns one likelihood per author.
    fn compute_likelihoods(
        &self,
        sample: &FeatureCounts,
        postings: &JaggedArray<Posting>,
    ) -> Vec<PartialLikelihood> {
        let word_count = f64::from(sample.unit_count);
        let mut likelihoods =
            vec![PartialLikelihood { in_vocabulary: 0.0, oov_count: word_count }; self.word_counts.len()];
        for &(word, sample_count) in &sample.entries {
            for posting in postings.get(word as usize) {
                let author = posting.author as usize;
                let removed = if self.is_affected[author] {
                    self.removed_counts.get(&(word, posting.author))
                } else {
                    None
                };
                let log_count =
                    removed.map_or(posting.log_count, |removed| f64::from(posting.count - removed).ln());
                if log_count >= 0.0 {
                    likelihoods[author].in_vocabulary += f64::from(sample_count) * log_count;
                    likelihoods[author].oov_count -= f64::from(sample_count);
                }
            }
        }
        for (author, likelihood) in likelihoods.iter_mut().enumerate() {
            likelihood.in_vocabulary -=
                (word_count - likelihood.oov_count) * self.word_counts[author].max(1.0).ln();
            if self.segment_counts[author] == 0 {
                likelihood.in_vocabulary = f64::NEG_INFINITY;
            }
        }
        likelihoods
    }
}

impl UnigramModel {
    pub fn fit(
        FitContext { settings, corpus, vocabulary, lexicons, progress }: FitContext,
    ) -> Result<Self, Error> {
        let (features, segment_counts) =
            FeatureSet::select(settings, corpus, vocabulary, lexicons, progress)?;
        let (mut counter, mut entries, mut no_holdout) =
            (SparseCounter::default(), Vec::new(), Holdout::default());
        counter.reserve_keys(features.names.len());
        for author in 0..corpus.authors {
            let segments = &segment_counts[corpus.get_author_segments(author)];
            segments
                .iter()
                .flat_map(|counts| &counts.entries)
                .for_each(|&(word, count)| counter.add(word, count));
            counter.drain(|word, count| entries.push((word, Posting::new(author as u32, count))));
            no_holdout.word_counts.push(segments.iter().map(|counts| f64::from(counts.unit_count)).sum());
            no_holdout.segment_counts.push(segments.len());
            no_holdout.is_affected.push(false);
        }
        let postings = JaggedArray::from_entries(features.names.len(), |builder| {
            entries.iter().for_each(|&(word, posting)| builder.add(word, posting));
        });
        Ok(Self {
            corpus: corpus.clone(),
            features,
            segment_counts,
            postings,
            no_holdout,
            tunes_per_author: settings.tune_per_author,
            oov_cache: Mutex::default(),
        })
    }

    /// Each author's probability of a word that is out of that author's vocabulary.
    pub fn get_oov_probabilities(&self) -> Vec<f64> {
        self.get_oov_log_probabilities(&[]).iter().map(|log_probability| log_probability.exp()).collect()
    }

    /// The word's relative frequency in the author's texts. It is 0 for `None`, a word that is not a feature.
    pub fn get_word_probability(&self, word: Option<usize>, author: usize) -> f64 {
        self.compute_frequency(word, author, &self.no_holdout)
    }

    /// Each author's `max_count` most frequent words, with their counts.
    pub fn list_top_words(&self, max_count: usize) -> Vec<Vec<(&str, u32)>> {
        let mut words_by_author = vec![Vec::new(); self.corpus.authors];
        for (word, name) in self.features.names.iter().enumerate() {
            for posting in self.postings.get(word) {
                words_by_author[posting.author as usize].push((name.as_str(), posting.count));
            }
        }
        for words in &mut words_by_author {
            words.sort_unstable_by_key(|&(name, count)| (Reverse(count), name));
            words.truncate(max_count);
        }
        words_by_author
    }

    fn hold_out(&self, segments: &[usize]) -> Holdout {
        let mut holdout = self.no_holdout.clone();
        for &segment in segments {
            let (author, counts) = (self.corpus.segments[segment].author, &self.segment_counts[segment]);
            for &(word, count) in &counts.entries {
                *holdout.removed_counts.entry((word, author as u32)).or_default() += count;
            }
            holdout.word_counts[author] -= f64::from(counts.unit_count);
            holdout.segment_counts[author] -= 1;
            holdout.is_affected[author] = true;
        }
        holdout
    }

    fn compute_frequency(&self, word: Option<usize>, author: usize, holdout: &Holdout) -> f64 {
        let count = word.and_then(|word| {
            let posting = self.postings.get(word).iter().find(|posting| posting.author as usize == author)?;
            Some(holdout.get_remaining_count(word as u32, posting))
        });
        divide_or_zero(count.unwrap_or(0).into(), holdout.word_counts[author])
    }

    fn score_counts(
        &self,
        counts: &FeatureCounts,
        holdout: &Holdout,
        oov_log_probabilities: &[f64],
    ) -> AuthorScores {
        let compute_distance = |(likelihood, &oov_log_probability): (&PartialLikelihood, &f64)| {
            // A sample with no counted word is scored as one OOV word, equally for all remaining authors.
            if counts.unit_count == 0 {
                return -likelihood.in_vocabulary - oov_log_probabilities.iter().copied().fold(0.0, f64::min);
            }
            likelihood.evaluate(oov_log_probability).abs() / f64::from(counts.unit_count)
        };
        let likelihoods = holdout.compute_likelihoods(counts, &self.postings);
        AuthorScores::from_distances(
            likelihoods.iter().zip(oov_log_probabilities).map(compute_distance).collect(),
        )
    }
}

impl Scorer for UnigramModel {
    fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.features.extend_vocabulary(vocabulary);
    }

    fn score(&self, tokens: &[TokenId], scratch: &mut Scratch) -> AuthorScores {
        let counts = self.features.count(tokens, &mut scratch.ngrams);
        self.score_counts(&counts, &self.no_holdout, &self.get_oov_log_probabilities(&[]))
    }
}

impl HoldoutScorer for UnigramModel {
    fn score_batch(
        &self,
        requests: &[ScoreRequest],
        scratch: &mut Scratch,
    ) -> Result<Vec<AuthorScores>, Error> {
        let mut results = Vec::with_capacity(requests.len());
        for run in group_by_held_out(requests) {
            let held_out = run[0].held_out;
            let (holdout, oov_log_probabilities) =
                (self.hold_out(held_out), self.get_oov_log_probabilities(held_out));
            for request in run {
                let counts = match *request.source_segments {
                    [segment] => Cow::Borrowed(&self.segment_counts[segment]),
                    _ => Cow::Owned(self.features.count(request.tokens, &mut scratch.ngrams)),
                };
                results.push(self.score_counts(&counts, &holdout, &oov_log_probabilities));
            }
        }
        Ok(results)
    }
}

impl Explainer for UnigramModel {
    /// An occurrence contributes its log likelihood ratio, divided by the number of words. With no competitor, the
    /// ratio is to the sample's mean log probability.
    fn explain_score(
        &self,
        request: &ExplainRequest,
        _: &Vocabulary,
        _: &mut Scratch,
    ) -> Result<FeatureAttribution, Error> {
        let ExplainRequest { tokens, held_out, author, competitor, include_tokens } = *request;
        let (holdout, oov_log_probabilities) =
            (self.hold_out(held_out), self.get_oov_log_probabilities(held_out));
        let get_log_probability = |word, author| {
            let frequency = self.compute_frequency(word, author, &holdout);
            if frequency > 0.0 { frequency.ln() } else { oov_log_probabilities[author] }
        };
        let mut occurrences = Vec::new();
        self.features.scan(tokens, |word, range, get_name| occurrences.push((word, range.start, get_name())));
        let mean_log_probability =
            mean(occurrences.iter().map(|&(word, ..)| get_log_probability(word, author)));
        let word_count = occurrences.len() as f64;
        let mut token_contributions = vec![0.0; if include_tokens { tokens.len() } else { 0 }];
        let mut contributions_by_name = HashMap::<String, f64>::new();
        for (word, position, name) in occurrences {
            let baseline =
                competitor.map_or(mean_log_probability, |competitor| get_log_probability(word, competitor));
            let contribution = (get_log_probability(word, author) - baseline) / word_count;
            if include_tokens {
                token_contributions[position] += contribution;
            }
            *contributions_by_name.entry(name).or_default() += contribution;
        }
        let (names, contributions): (Vec<String>, Vec<f64>) = contributions_by_name.into_iter().unzip();
        Ok(FeatureAttribution::new(&contributions, &|index| names[index].clone(), token_contributions))
    }

    fn find_occurrences(
        &self,
        features: &[String],
        tokens: &[TokenId],
        visit: &mut dyn FnMut(usize, Range<usize>),
    ) {
        self.features.find_occurrences(features, tokens, visit);
    }
}

impl PairwiseMetric for UnigramModel {
    /// The Hellinger distance √(1 − Σ √(p p′)) between the samples' own word distributions, which needs no smoothing.
    fn compute_pairwise_distances(
        &self,
        samples: &[&[TokenId]],
        progress: &Progress,
        scratch: &mut Scratch,
    ) -> Result<Vec<Vec<f64>>, Error> {
        let compute_root_frequencies = |tokens: &&[TokenId]| -> Vec<(u32, f64)> {
            let entries = self.features.count(tokens, &mut scratch.ngrams).entries;
            let total: f64 = entries.iter().map(|&(_, count)| f64::from(count)).sum();
            entries.iter().map(|&(word, count)| (word, (f64::from(count) / total).sqrt())).collect()
        };
        let vectors: Vec<Vec<(u32, f64)>> = samples.iter().map(compute_root_frequencies).collect();
        let entries_by_word = JaggedArray::from_entries(self.postings.len(), |builder| {
            for (sample, vector) in vectors.iter().enumerate() {
                vector.iter().for_each(|&(word, value)| builder.add(word, (sample, value)));
            }
        });
        build_distance_matrix(vectors.len(), progress, |row| {
            let mut products = vec![0.0; row];
            for &(word, row_value) in &vectors[row] {
                for &(column, value) in
                    entries_by_word.get(word as usize).iter().take_while(|entry| entry.0 < row)
                {
                    products[column] += row_value * value;
                }
            }
            products.into_iter().map(|product| (1.0 - product).max(0.0).sqrt()).collect()
        })
    }
}
