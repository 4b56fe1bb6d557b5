//! The n-gram counts of each author and of all authors together, with any works held out.

use std::sync::{Mutex, PoisonError};

use super::ngram_table::NgramTable;
use super::ngrams::{NgramExtractor, Occurrence};
use super::profile::{Profile, UsageTotals};
use super::usage::Usage;
use crate::collections::IntMap;
use crate::corpus::Corpus;
use crate::numeric::{sample_evenly, split_evenly};
use crate::settings::ModelSettings;
use crate::simd::broadcast;
use crate::sorting::{argsort_smallest, rank_by_count, sort_by};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::word_prior::WordPrior;
use crate::{Error, Progress};

/// Long works are sampled in passages of at most this many tokens.
const PASSAGE_LENGTH: usize = 512;
/// The authors share this many tokens, within the bounds for each. The ridge model's score stands for the rest.
const TOKEN_BUDGET: usize = 320_000;
const MIN_AUTHOR_TOKENS: usize = 8_000;
const MAX_AUTHOR_TOKENS: usize = 60_000;
/// The population is an even sample of at most this many authors.
const MAX_POPULATION_SIZE: usize = 24;
/// The profiles of authors outside the population are cached up to this many keys together, or about 100 MB.
const MAX_CACHED_KEYS: usize = 10_000_000;
const UNMASKED_WORD_COUNT: usize = 100;
/// The absence of the most frequent n-grams is evidence too. They are found in a sample of the population.
const FREQUENT_NGRAM_COUNT: usize = 1_000;
const FREQUENT_SAMPLE_PASSAGES: usize = 24;
pub(super) const MIN_FREQUENT_COUNT: f32 = 3.0;

/// At most about `max_token_count` tokens of `segments`, in evenly spaced passages.
pub(super) fn sample_passages<'a>(segments: &[&'a [TokenId]], max_token_count: usize) -> Vec<&'a [TokenId]> {
    let mut passages = Vec::new();
    for tokens in segments {
        passages.extend(
            split_evenly(0..tokens.len(), tokens.len().div_ceil(PASSAGE_LENGTH)).map(|range| &tokens[range]),
        );
    }
    let token_count = segments.iter().map(|tokens| tokens.len() as u64).sum::<u64>().max(1);
    let count = (passages.len() as u64 * max_token_count as u64 / token_count).max(1);
    sample_evenly(passages.len(), count as usize).map(|index| passages[index]).collect()
}

fn compute_author_budget(corpus: &Corpus) -> usize {
    (TOKEN_BUDGET / corpus.authors).clamp(MIN_AUTHOR_TOKENS, MAX_AUTHOR_TOKENS)
}

/// The passages that represent `author`, by index into `Corpus::works`. The longest works are cut first.
fn sample_works(corpus: &Corpus, author: usize) -> Vec<(usize, Vec<&[TokenId]>)> {
    let max_token_count = compute_author_budget(corpus);
    let mut folds: Vec<Vec<usize>> =
        corpus.folds[corpus.get_author_folds(author)].iter().map(|fold| fold.segments.clone()).collect();
    if corpus.folds[corpus.get_author_folds(author)].iter().any(|fold| fold.is_split) {
        folds = vec![folds.concat()];
    }
    let works: Vec<(usize, Vec<&[TokenId]>)> = (folds.iter())
        .map(|segments| {
            (
                corpus.texts[corpus.segments[segments[0]].text].work,
                segments.iter().map(|&segment| corpus.tokens(segment)).collect(),
            )
        })
        .collect();
    let lengths: Vec<usize> =
        works.iter().map(|(_, segments)| segments.iter().map(|tokens| tokens.len()).sum()).collect();
    let count_tokens = |limit: usize| lengths.iter().map(|&length| length.min(limit)).sum::<usize>();
    let mut work_limit = max_token_count;
    while work_limit > PASSAGE_LENGTH && count_tokens(work_limit) > max_token_count {
        work_limit -= work_limit / 8;
    }
    let work_count = works.len() as u64 * max_token_count as u64 / count_tokens(work_limit).max(1) as u64;
    let mut remaining = u16::MAX as usize;
    (sample_evenly(works.len(), work_count as usize).map(|index| &works[index]))
        .map(|(work, segments)| {
            let mut passages = sample_passages(segments, work_limit);
            // Passages of very unequal lengths can overshoot, and an `NgramTable` has a limit.
            passages.retain(|passage| {
                remaining.checked_sub(passage.len()).map(|rest| remaining = rest).is_some()
            });
            (*work, passages)
        })
        .filter(|(_, passages)| !passages.is_empty())
        .collect()
}

pub(super) struct ProfileIndex {
    pub extractor: NgramExtractor,
    /// The most frequent n-grams, with their mean attributes.
    pub frequent: Vec<(u32, Occurrence)>,
    /// The authors of the population in ascending order, with their profiles.
    population: Vec<(usize, Profile)>,
    totals: UsageTotals,
    /// The least recently used first.
    other_profiles: Mutex<Vec<(usize, Profile)>>,
}

impl ProfileIndex {
    pub fn new(
        corpus: &Corpus,
        settings: &ModelSettings,
        prior: &'static WordPrior,
        vocabulary: &Vocabulary,
        progress: &Progress,
    ) -> Result<ProfileIndex, Error> {
        let authors: Vec<usize> = sample_evenly(corpus.authors, MAX_POPULATION_SIZE).collect();
        let samples: Vec<Vec<Vec<&[TokenId]>>> = (authors.iter())
            .map(|&author| sample_works(corpus, author).into_iter().map(|(_, passages)| passages).collect())
            .collect();
        let passages: Vec<&[TokenId]> = samples.iter().flatten().flatten().copied().collect();
        let extractor = NgramExtractor {
            keep_case: settings.keep_case,
            keep_punctuation: settings.keep_punctuation,
            unmasked_words: find_frequent_words(&passages, vocabulary),
            prior,
            language: corpus.language.map(WordPrior::hash_language),
        };
        let mut population = Vec::with_capacity(authors.len());
        for (author, works) in authors.into_iter().zip(&samples) {
            progress.check_cancelled()?;
            population.push((author, Profile::new(&NgramTable::new(works, false, &extractor, vocabulary))));
        }
        let totals =
            UsageTotals::new(&population.iter().map(|(_, profile)| profile).collect::<Vec<_>>(), progress)?;
        let frequent = find_frequent_ngrams(&passages, &extractor, vocabulary);
        Ok(ProfileIndex { extractor, frequent, population, totals, other_profiles: Mutex::default() })
    }

    /// `author` is outside the population.
    fn get_other_profile(&self, author: usize, corpus: &Corpus, vocabulary: &Vocabulary) -> Profile {
        let mut others = self.other_profiles.lock().unwrap_or_else(PoisonError::into_inner);
        let profile = match others.iter().position(|entry| entry.0 == author) {
            Some(index) => others.remove(index).1,
            None => {
                while others.iter().map(|(_, profile)| profile.get_key_count()).sum::<usize>()
                    > MAX_CACHED_KEYS
                {
                    others.remove(0);
                }
                let works: Vec<_> =
                    sample_works(corpus, author).into_iter().map(|(_, passages)| passages).collect();
                Profile::new(&NgramTable::new(&works, false, &self.extractor, vocabulary))
            }
        };
        others.push((author, profile.clone()));
        profile
    }
}

fn find_frequent_words(passages: &[&[TokenId]], vocabulary: &Vocabulary) -> IntMap<u32> {
    let (mut counts, mut frequent) = (IntMap::default(), IntMap::default());
    for &token in passages.iter().copied().flatten().filter(|&&token| vocabulary.is_word(token)) {
        counts.add(vocabulary.hash(token), 1);
    }
    for (hash, _) in rank_by_count(&counts, MIN_FREQUENT_COUNT as u32).take(UNMASKED_WORD_COUNT) {
        frequent.add(hash, 1);
    }
    frequent
}

fn find_frequent_ngrams(
    passages: &[&[TokenId]],
    extractor: &NgramExtractor,
    vocabulary: &Vocabulary,
) -> Vec<(u32, Occurrence)> {
    let sample =
        sample_evenly(passages.len(), FREQUENT_SAMPLE_PASSAGES).map(|index| passages[index]).collect();
    let table = NgramTable::new(&[sample], true, extractor, vocabulary);
    let negated_counts: Vec<f64> = table.entries.iter().map(|entry| -f64::from(entry.count)).collect();
    (argsort_smallest(&negated_counts, FREQUENT_NGRAM_COUNT.min(table.entries.len() - 1)).into_iter())
        .map(|index| {
            let (entry, occurrence) = (&table.entries[index], table.occurrences[index]);
            (
                entry.key,
                Occurrence {
                    attributes: occurrence.attributes / broadcast(entry.count as f32),
                    ..occurrence
                },
            )
        })
        .collect()
}

/// A [`ProfileIndex`] without the works of some segments.
pub(super) struct HoldoutIndex<'a> {
    pub index: &'a ProfileIndex,
    corpus: &'a Corpus,
    vocabulary: &'a Vocabulary,
    held_out_works: Vec<usize>,
    /// The population's authors who lose a work: the index into `population`, and what remains.
    reduced: Vec<(usize, Profile)>,
    /// The population's numbers of tokens, works and authors.
    pub sizes: [f32; 3],
}

impl<'a> HoldoutIndex<'a> {
    pub fn new(
        index: &'a ProfileIndex,
        held_out: &[usize],
        corpus: &'a Corpus,
        vocabulary: &'a Vocabulary,
    ) -> Self {
        let segments = || held_out.iter().map(|&segment| &corpus.segments[segment]);
        let mut held_out_works: Vec<usize> =
            segments().map(|segment| corpus.texts[segment.text].work).collect();
        sort_by(&mut held_out_works, Ord::cmp);
        let mut result =
            HoldoutIndex { index, corpus, vocabulary, held_out_works, reduced: Vec::new(), sizes: [0.0; 3] };
        for (member, (author, profile)) in index.population.iter().enumerate() {
            let mut profile = profile;
            if segments().any(|segment| segment.author == *author) {
                result.reduced.push((member, result.remove_held_out(*author, profile)));
                profile = &result.reduced[result.reduced.len() - 1].1;
            }
            let sizes = [profile.token_count, profile.work_count, f32::from(profile.token_count > 0.0)];
            result.sizes = [0, 1, 2].map(|index| result.sizes[index] + sizes[index]);
        }
        result
    }

    fn remove_held_out(&self, author: usize, profile: &Profile) -> Profile {
        let works =
            if self.held_out_works.is_empty() { Vec::new() } else { sample_works(self.corpus, author) };
        let works: Vec<_> = (works.into_iter())
            .filter_map(|(work, passages)| {
                self.held_out_works.binary_search(&work).is_ok().then_some(passages)
            })
            .collect();
        let count_ngrams = |works| NgramTable::new(works, false, &self.index.extractor, self.vocabulary);
        match works.len() {
            0 => profile.clone(),
            count if count as f32 == profile.work_count => Profile::new(&count_ngrams(&[])),
            _ => profile.subtract(&count_ngrams(&works)),
        }
    }

    /// The greatest number of tokens in a profile, roughly.
    pub fn get_author_budget(&self) -> usize {
        compute_author_budget(self.corpus)
    }

    /// Also returns whether the author is part of the population.
    pub fn get_profile(&self, author: usize) -> (Profile, bool) {
        let population = &self.index.population;
        match population.iter().position(|entry| entry.0 == author) {
            Some(member) => {
                let reduced = self.reduced.iter().find(|entry| entry.0 == member);
                (reduced.unwrap_or(&population[member]).1.clone(), true)
            }
            None => {
                let profile = self.index.get_other_profile(author, self.corpus, self.vocabulary);
                (self.remove_held_out(author, &profile), false)
            }
        }
    }

    /// Each key's sum over the population.
    #[inline(never)]
    pub fn find_totals(&self, keys: &[u32]) -> Vec<Usage> {
        let mut totals = self.index.totals.find_usages(keys);
        for (member, reduced) in &self.reduced {
            for (profile, sign) in [(&self.index.population[*member].1, -1.0), (reduced, 1.0)] {
                for (total, usage) in totals.iter_mut().zip(&profile.find_usages(keys)) {
                    total.add_scaled(usage, broadcast(sign));
                }
            }
        }
        totals
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calibration::likelihood_ratio::ngrams::Family;
    use crate::models::test_support::Fixture;
    use crate::numeric::mix_hash;
    use crate::settings::ResolvedSettings;

    /// The total, and author 0's own usage and singletons, for each word of the texts.
    fn list_word_statistics(seeds: &[u64], held_out: &[usize]) -> Vec<f32> {
        let words = ["the", "of", "and", "river", "horse", "upon", "while", "stone", "but", "not", "road"];
        let create_text = |seed: u64| {
            let get_word = |index| words[(mix_hash(seed, index) % (6 + seed)) as usize];
            (0..200 + 30 * seed).map(get_word).collect::<Vec<_>>().join(" ")
        };
        let mut fixture = Fixture::new(seeds.iter().map(|&seed| (seed as usize / 3, create_text(seed))));
        let tokens = fixture.tokenize(&words.join(" "));
        let Fixture { corpus, vocabulary } = &fixture;
        let get_key = |&token: &TokenId| Family::Word.make_key(0, u64::from(vocabulary.hash(token)) << 2);
        let keys: Vec<u32> = tokens.iter().map(get_key).collect();
        let settings = ResolvedSettings::default().model;
        let profiles =
            ProfileIndex::new(corpus, &settings, WordPrior::get_stored(), vocabulary, &Progress::default())
                .unwrap();
        let index = HoldoutIndex::new(&profiles, held_out, corpus, vocabulary);
        let (profile, _) = index.get_profile(0);
        let own = profile.find_usages(&keys).into_iter();
        let usages = own.chain(index.find_totals(&keys)).flat_map(|usage| [usage.counts, usage.moments]);
        let singletons = profile.singletons[Family::Word as usize].map(|sum| sum as f32);
        usages.flat_map(|lanes| lanes.to_array()).chain(index.sizes).chain(singletons).collect()
    }

    #[test]
    fn holding_out_a_work_or_an_author_equals_counting_without_it() {
        let all = list_word_statistics(&[0, 1, 2, 3, 4, 5], &[]);
        for (held_out, remaining) in [(&[2][..], &[0, 1, 3, 4, 5][..]), (&[3, 4, 5], &[0, 1, 2])] {
            let actual = list_word_statistics(&[0, 1, 2, 3, 4, 5], held_out);
            let expected = list_word_statistics(remaining, &[]);
            assert!(
                actual.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-3),
                "{actual:?}\n{expected:?}"
            );
            assert_ne!(actual, all);
        }
    }
}
