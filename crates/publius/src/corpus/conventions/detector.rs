//! Compares each text's conventions with those of the known authors.

use super::Conventions;
use super::common_units::CommonUnits;
use super::indicators::IndicatorCounts;
use super::variants::{VariantCounts, VariantKeys};
use crate::collections::SparseCounter;
use crate::numeric::sample_evenly;
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress};

/// A text is sampled in chunks of this many tokens, evenly spaced.
const CHUNK_TOKENS: usize = 250;
const MAX_CHUNKS_PER_TEXT: usize = 4;
/// The chunks sampled from all known texts for their spellings, shared among the authors within these bounds.
const SPELLING_CHUNK_BUDGET: usize = 400;
const MIN_CHUNKS_PER_AUTHOR: usize = 2;
const MAX_CHUNKS_PER_AUTHOR: usize = 60;
/// The chunks sampled from an author for the commonest letters and words.
const COMMON_UNIT_CHUNKS: usize = 8;
/// Each text is compared with at most this many authors.
const MAX_REFERENCE_AUTHORS: usize = 16;
/// A text deviates in a convention if it differs from this fraction of the reference authors.
const MIN_MISMATCH_FRACTION: f64 = 0.3;
/// The known texts differ in a convention if deviating texts are this fraction of one author's tokens, or if two
/// authors have any and they are `MIN_CORPUS_FRACTION` of all texts.
const MIN_AUTHOR_FRACTION: f64 = 0.2;
const MIN_CORPUS_FRACTION: f64 = 0.03;

/// How one text differs from the known authors.
#[derive(Clone, Copy, Default)]
pub(crate) struct Deviation {
    pub conventions: Conventions,
    /// Those of `conventions` in which it differs from most of the authors.
    pub minority_conventions: Conventions,
    /// The fraction of the authors from whom it differs in a convention that has no folding.
    pub unfoldable_share: f64,
}

/// A value for each token, computed on first use.
struct TokenMemo<T> {
    /// By token id: 0, or 1 more than an index into `values`.
    slots: Vec<u32>,
    values: Vec<T>,
}

impl<T> Default for TokenMemo<T> {
    fn default() -> Self {
        TokenMemo { slots: Vec::new(), values: Vec::new() }
    }
}

impl<T> TokenMemo<T> {
    #[inline(always)]
    fn get_or_insert_with(&mut self, token: TokenId, compute: impl FnOnce() -> T) -> &T {
        let index = token as usize;
        if self.slots.get(index).is_none_or(|&slot| slot == 0) {
            self.slots.resize(self.slots.len().max(index + 1), 0);
            self.values.push(compute());
            self.slots[index] = self.values.len() as u32;
        }
        &self.values[self.slots[index] as usize - 1]
    }
}

#[derive(Default)]
struct Sampler {
    counter: SparseCounter,
    indicators: TokenMemo<IndicatorCounts>,
    keys: TokenMemo<VariantKeys>,
}

impl Sampler {
    /// Counts at most `chunk_count` chunks of `texts` into `counter`.
    fn count_chunks(&mut self, texts: &[&[TokenId]], chunk_count: usize, vocabulary: &Vocabulary) {
        self.counter.reserve_keys(vocabulary.len());
        for tokens in sample_evenly(texts.len(), chunk_count).map(|index| texts[index]) {
            for chunk in sample_evenly(tokens.len().div_ceil(CHUNK_TOKENS), chunk_count.div_ceil(texts.len()))
            {
                self.counter.increment_all(
                    &tokens[chunk * CHUNK_TOKENS..tokens.len().min((chunk + 1) * CHUNK_TOKENS)],
                );
            }
        }
    }

    #[inline(never)]
    fn count_indicators(&mut self, tokens: &[TokenId], vocabulary: &Vocabulary) -> IndicatorCounts {
        self.count_chunks(&[tokens], MAX_CHUNKS_PER_TEXT, vocabulary);
        let mut total = IndicatorCounts::default();
        self.counter.drain(|token, count| {
            let compute = || IndicatorCounts::from_token(vocabulary.form(token), vocabulary.is_word(token));
            total.add_scaled(self.indicators.get_or_insert_with(token, compute), count);
        });
        total
    }

    fn count_common_units(
        &mut self,
        texts: &[&[TokenId]],
        chunk_count: usize,
        vocabulary: &Vocabulary,
    ) -> CommonUnits {
        self.count_chunks(texts, chunk_count, vocabulary);
        CommonUnits::new(&mut self.counter, vocabulary)
    }

    #[inline(never)]
    fn count_words(
        &mut self,
        texts: &[&[TokenId]],
        chunk_count: usize,
        vocabulary: &Vocabulary,
    ) -> Vec<(VariantKeys, u32)> {
        self.count_chunks(texts, chunk_count, vocabulary);
        // In a large sample, words that occur once are most of the work and little of the evidence.
        let min_count = if chunk_count > MAX_CHUNKS_PER_TEXT
            && texts.iter().map(|tokens| tokens.len()).sum::<usize>() > 2 * MAX_CHUNKS_PER_TEXT * CHUNK_TOKENS
        {
            2
        } else {
            1
        };
        let mut words = Vec::new();
        self.counter.drain(|token, count| {
            // A possessive would pass for another spelling of the plural.
            if count >= min_count && vocabulary.is_word(token) && !vocabulary.form(token).ends_with("'s") {
                words.push((
                    *self.keys.get_or_insert_with(token, || VariantKeys::from_word(vocabulary.form(token))),
                    count,
                ));
            }
        });
        words
    }
}

struct ReferenceAuthor {
    author: usize,
    /// Pooled over the author's texts.
    indicators: IndicatorCounts,
    units: CommonUnits,
}

pub(crate) struct ConventionDetector {
    /// The conventions in which the known texts differ from one another.
    pub corpus_conventions: Conventions,
    reference_authors: Vec<ReferenceAuthor>,
    pooled_spellings: VariantCounts,
    sampler: Sampler,
}

impl ConventionDetector {
    /// `authors` holds each author's texts. Also returns each text's deviation, in the same order.
    pub fn fit(
        authors: &[Vec<&[TokenId]>],
        vocabulary: &Vocabulary,
        progress: &Progress,
    ) -> Result<(Self, Vec<Deviation>), Error> {
        let (mut sampler, mut counts) = (Sampler::default(), vec![Vec::new(); authors.len()]);
        for (texts, counts) in authors.iter().zip(&mut counts) {
            for tokens in texts {
                progress.check_cancelled()?;
                counts.push(sampler.count_indicators(tokens, vocabulary));
            }
        }
        let create_reference = |author: usize| {
            let mut indicators = IndicatorCounts::default();
            counts[author].iter().for_each(|text| indicators.add_scaled(text, 1));
            let units = sampler.count_common_units(&authors[author], COMMON_UNIT_CHUNKS, vocabulary);
            ReferenceAuthor { author, indicators, units }
        };
        let mut detector = ConventionDetector {
            corpus_conventions: Conventions::empty(),
            reference_authors: sample_evenly(authors.len(), MAX_REFERENCE_AUTHORS)
                .map(create_reference)
                .collect(),
            pooled_spellings: VariantCounts::default(),
            sampler,
        };
        let mut deviations: Vec<Vec<Deviation>> = Vec::new();
        for (author, spellings) in detector.compare_spellings(authors, vocabulary).into_iter().enumerate() {
            progress.check_cancelled()?;
            let units = detector.sampler.count_common_units(&authors[author], COMMON_UNIT_CHUNKS, vocabulary);
            let unit_differences = detector.compare_units(&units);
            let compare =
                |text| detector.compare_indicators(text, &unit_differences, Some(author), spellings);
            deviations.push(counts[author].iter().map(compare).collect());
        }
        let is_widespread = |&convention: &Conventions| is_widespread(convention, &deviations, &counts);
        detector.corpus_conventions = Conventions::all().iter().filter(is_widespread).collect();
        Ok((detector, deviations.concat()))
    }

    /// How a questioned text differs from the known authors.
    pub fn detect_deviation(&mut self, tokens: &[TokenId], vocabulary: &Vocabulary) -> Deviation {
        let words = self.sampler.count_words(&[tokens], MAX_CHUNKS_PER_TEXT, vocabulary);
        let counts = self.sampler.count_indicators(tokens, vocabulary);
        let units = self.sampler.count_common_units(&[tokens], MAX_CHUNKS_PER_TEXT, vocabulary);
        self.compare_indicators(
            &counts,
            &self.compare_units(&units),
            None,
            self.pooled_spellings.compare(&words),
        )
    }

    /// For each reference author, whether a common letter or word tells `units` from it.
    fn compare_units(&self, units: &CommonUnits) -> Vec<bool> {
        let (references, mut words) =
            (self.reference_authors.iter().map(|reference| &reference.units), Vec::new());
        for (hash, _) in references.clone().map(|reference| reference.commonest_word) {
            words.extend((!words.contains(&hash)).then_some(hash));
        }
        references.map(|reference| units.differs_from(reference, &words)).collect()
    }

    /// Compares each author's spellings with those of the author with the largest sample, in both directions. If any
    /// two authors differ, one of them differs from that one.
    fn compare_spellings(
        &mut self,
        authors: &[Vec<&[TokenId]>],
        vocabulary: &Vocabulary,
    ) -> Vec<Conventions> {
        let chunk_count = (SPELLING_CHUNK_BUDGET / authors.len().max(1))
            .clamp(MIN_CHUNKS_PER_AUTHOR, MAX_CHUNKS_PER_AUTHOR);
        let samples: Vec<_> =
            authors.iter().map(|texts| self.sampler.count_words(texts, chunk_count, vocabulary)).collect();
        samples.iter().for_each(|words| self.pooled_spellings.add_words(words));
        let Some(anchor) = samples.iter().max_by_key(|words| words.len()) else { return Vec::new() };
        let count_variants = |words| {
            let mut counts = VariantCounts::default();
            counts.add_words(words);
            counts
        };
        let anchor_counts = count_variants(anchor);
        samples
            .iter()
            .map(|words| anchor_counts.compare(words) | count_variants(words).compare(anchor))
            .collect()
    }

    /// `spellings` are the differences already found for the text, whose `author` is not compared with it.
    fn compare_indicators(
        &self,
        counts: &IndicatorCounts,
        unit_differences: &[bool],
        author: Option<usize>,
        spellings: Conventions,
    ) -> Deviation {
        let compare = |(reference, &differs_in_units): (&ReferenceAuthor, &bool)| {
            let difference = counts.compare(&reference.indicators);
            let is_unexplained =
                differs_in_units && Conventions::PUNCTUATION.contains(difference | spellings);
            difference | if is_unexplained { Conventions::SCRIPT_VARIANT } else { Conventions::empty() }
        };
        let others = self.reference_authors.iter().zip(unit_differences);
        let differences: Vec<Conventions> =
            others.filter(|(reference, _)| Some(reference.author) != author).map(compare).collect();
        let get_share = |conventions| {
            let count = differences.iter().filter(|difference| difference.intersects(conventions)).count();
            count as f64 / differences.len().max(1) as f64
        };
        let mut deviation =
            Deviation { conventions: spellings, minority_conventions: spellings, unfoldable_share: 0.0 };
        for convention in differences.iter().copied().collect::<Conventions>() {
            let share = get_share(convention);
            deviation.conventions |=
                if share >= MIN_MISMATCH_FRACTION { convention } else { Conventions::empty() };
            deviation.minority_conventions |= if share > 0.5 { convention } else { Conventions::empty() };
        }
        Deviation { unfoldable_share: get_share(Conventions::UNFOLDABLE), ..deviation }
    }
}

/// Whether enough known texts deviate in `convention` for it to pass for an author. Both slices are by author.
fn is_widespread(
    convention: Conventions,
    deviations: &[Vec<Deviation>],
    counts: &[Vec<IndicatorCounts>],
) -> bool {
    let (mut author_count, mut deviating_count, mut text_count) = (0, 0, 0);
    for (deviations, counts) in deviations.iter().zip(counts) {
        let deviating =
            deviations.iter().zip(counts).filter(|(deviation, _)| deviation.conventions.contains(convention));
        let deviating_tokens: u32 = deviating.clone().map(|(_, counts)| counts.get_token_count()).sum();
        let all_tokens: u32 = counts.iter().map(IndicatorCounts::get_token_count).sum();
        if f64::from(deviating_tokens) >= MIN_AUTHOR_FRACTION * f64::from(all_tokens) {
            return true;
        }
        author_count += usize::from(deviating_tokens > 0);
        deviating_count += deviating.count();
        text_count += counts.len();
    }
    author_count > 1 && deviating_count as f64 >= MIN_CORPUS_FRACTION * text_count as f64
}
