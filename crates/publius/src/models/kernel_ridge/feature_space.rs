//! Assigns an id to each feature key of the training passages, and maps tokens to those ids.

use std::ops::Range;

use super::PerGroup;
use super::feature_keys::{Bigrams, FeatureFamily, KeyExtractor, TokenKeys};
use crate::collections::{IntMap, JaggedArray};
use crate::models::FitContext;
use crate::sorting::{rank_by_count, sort_by};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress, Stage};

/// The masked families leave this many of the most frequent words unmasked.
const UNMASKED_WORD_COUNT: usize = 60;
/// An explanation may cite the absence of this many of the most frequent words and punctuation tokens.
const FREQUENT_TOKEN_COUNT: usize = 400;
/// A bigram's minimum count starts at 1, and rises by 1 per this many training tokens. That bounds memory.
const TOKENS_PER_MIN_COUNT_STEP: usize = 600_000;
const MAX_MIN_BIGRAM_COUNT: usize = 3;
/// A large corpus has about one distinct word bigram in this many tokens.
const TOKENS_PER_WORD_BIGRAM: usize = 4;
/// Distinct tokens analysed between two checks for cancellation.
const TOKENS_PER_STEP: usize = 1 << 13;

/// The id of every key that is not a feature. Its value is always 0.
pub(super) const UNKNOWN_FEATURE: u32 = 0;

#[derive(Clone, Copy)]
pub(super) struct Feature {
    pub family: FeatureFamily,
    key: u32,
    /// Occurrences in the training passages.
    pub count: u32,
}

/// Decides which features are stored as dense columns. That affects scores only through rounding.
pub(super) struct DensePolicy {
    /// Features with at least `min_count` occurrences are dense, up to `max_features` of them.
    pub min_count: u32,
    pub max_features: usize,
    /// Features with at least this many occurrences are dense regardless of the other two fields.
    pub always_dense_count: u32,
}

pub(super) struct FeatureSpace {
    extractor: KeyExtractor,
    /// In descending order of count.
    pub frequent_tokens: Vec<TokenId>,
    /// By token id.
    pub token_keys: Vec<TokenKeys>,
    /// By token id.
    unigram_features: JaggedArray<u32>,
    /// Maps keys to feature ids: index 0 for all unigram families, then one map per bigram family.
    ids_by_key: [IntMap<u32>; 4],
    /// The ranges of feature ids. They are consecutive: `dense[0]`, `dense[1]`, `sparse[0]`, `sparse[1]`.
    pub dense: PerGroup<Range<usize>>,
    pub sparse: PerGroup<Range<usize>>,
}

impl FeatureSpace {
    /// Returns the space and its features, by id.
    pub fn fit(
        FitContext { settings, corpus, vocabulary, progress, .. }: FitContext,
        passages: &[&[TokenId]],
        policy: DensePolicy,
    ) -> Result<(Self, Vec<Feature>), Error> {
        let mut token_counts = vec![0; vocabulary.len()];
        passages.iter().for_each(|passage| count_tokens(passage, &mut token_counts));
        let (unmasked_words, frequent_tokens) = find_frequent_tokens(&token_counts, vocabulary);
        let mut space = Self {
            extractor: KeyExtractor::new(settings, corpus.language, unmasked_words),
            frequent_tokens,
            token_keys: Vec::new(),
            unigram_features: JaggedArray::default(),
            ids_by_key: Default::default(),
            dense: Default::default(),
            sparse: Default::default(),
        };
        // A token has one more unigram key than twice its length. The spare capacity is for later texts' tokens.
        let (token_count, key_count) =
            (vocabulary.len() + TOKENS_PER_STEP, 2 * vocabulary.count_chars() + vocabulary.len());
        space.token_keys.reserve(token_count);
        space.unigram_features.reserve(token_count, key_count + 16 * TOKENS_PER_STEP);
        while space.token_keys.len() < vocabulary.len() {
            progress.check_cancelled()?;
            space
                .extract_new_keys(vocabulary, vocabulary.len().min(space.token_keys.len() + TOKENS_PER_STEP));
        }
        let candidates = space.count_features(passages, &token_counts, progress)?;
        progress.check_cancelled()?;
        let features = space.assign_ids(candidates, policy);
        progress.check_cancelled()?;
        space.ids_by_key[0].get_all(space.unigram_features.items_mut());
        Ok((space, features))
    }

    pub fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        let first_new_key = self.unigram_features.items_mut().len();
        self.extract_new_keys(vocabulary, vocabulary.len());
        self.ids_by_key[0].get_all(&mut self.unigram_features.items_mut()[first_new_key..]);
    }

    pub fn get_feature_count(&self) -> usize {
        self.sparse[1].end
    }

    pub fn get_dense_count(&self) -> usize {
        self.dense[1].end
    }

    /// The token's word feature, then its character n-grams. Empty for punctuation that the settings ignore.
    #[inline(always)]
    pub fn get_unigram_features(&self, token: TokenId) -> &[u32] {
        self.unigram_features.get(token as usize)
    }

    /// Fills `bigrams` with the feature ids of the passage's bigrams.
    pub fn extract_bigram_features(&self, passage: &[TokenId], bigrams: &mut Bigrams) {
        bigrams.extract_keys(&self.token_keys, passage);
        self.ids_by_key[1..].iter().zip(&mut bigrams.by_family).for_each(|(ids, keys)| ids.get_all(keys));
    }

    /// Appends the keys of the tokens below `end` that have none. The caller replaces the new `unigram_features` by ids.
    fn extract_new_keys(&mut self, vocabulary: &Vocabulary, end: usize) {
        let mut keys = Vec::new();
        for token in self.token_keys.len() as TokenId..end as TokenId {
            keys.clear();
            self.token_keys.push(self.extractor.extract_keys(token, vocabulary, &mut keys));
            self.unigram_features.push(keys.iter().copied());
        }
    }

    fn count_features(
        &self,
        passages: &[&[TokenId]],
        token_counts: &[u32],
        progress: &Progress,
    ) -> Result<Vec<Feature>, Error> {
        let mut unigram_counts = IntMap::<u32>::default();
        for (token, &count) in token_counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            self.unigram_features.get(token).iter().for_each(|&key| unigram_counts.add(key, count));
        }
        let token_count: usize = passages.iter().map(|passage| passage.len()).sum();
        let mut bigram_counts = [
            IntMap::with_capacity(token_count / TOKENS_PER_WORD_BIGRAM),
            IntMap::default(),
            IntMap::default(),
        ];
        let mut bigrams = Bigrams::default();
        for (index, passage) in passages.iter().enumerate() {
            // This is the first fifth of fitting.
            progress.report(Stage::Learning, index, 5 * passages.len())?;
            bigrams.extract_keys(&self.token_keys, passage);
            bigram_counts
                .iter_mut()
                .zip(&bigrams.by_family)
                .for_each(|(counts, keys)| counts.increment_all(keys));
        }
        let min_count = (1 + token_count / TOKENS_PER_MIN_COUNT_STEP).min(MAX_MIN_BIGRAM_COUNT) as u32;
        let mut features: Vec<Feature> = (unigram_counts.collect_at_least(1).into_iter())
            .map(|(key, count)| Feature { family: FeatureFamily::from_unigram_key(key), key, count })
            .collect();
        for (counts, family) in bigram_counts.into_iter().zip(FeatureFamily::BIGRAM_FAMILIES) {
            features.extend(counts.collect_at_least(min_count).into_iter().map(|(key, count)| Feature {
                family,
                key,
                count,
            }));
        }
        Ok(features)
    }

    /// Returns the features in order of id. Frequent features get low ids, for cache locality.
    fn assign_ids(&mut self, candidates: Vec<Feature>, policy: DensePolicy) -> Vec<Feature> {
        let min_count = policy.min_count.min(policy.always_dense_count);
        let (mut dense, mut sparse): (Vec<Feature>, Vec<Feature>) =
            candidates.into_iter().partition(|feature| feature.count >= min_count);
        // The order must not depend on token ids, because floating-point sums follow it.
        sort_by(&mut dense, |a, b| (b.count, a.family, a.key).cmp(&(a.count, b.family, b.key)));
        let min_dense_count = dense.partition_point(|feature| feature.count >= policy.always_dense_count);
        sparse.extend(dense.drain(policy.max_features.clamp(min_dense_count, dense.len())..));

        let mut features = Vec::with_capacity(1 + dense.len() + sparse.len());
        // The entry for `UNKNOWN_FEATURE`.
        features.push(Feature { family: FeatureFamily::MaskedBigram, key: 0, count: 0 });
        let mut start = 0;
        for (ranges, members) in [(&mut self.dense, dense), (&mut self.sparse, sparse)] {
            for (range, is_masked) in ranges.iter_mut().zip([true, false]) {
                features.extend(members.iter().filter(|feature| feature.family.is_masked() == is_masked));
                (*range, start) = (start..features.len(), features.len());
            }
        }
        let get_map_index =
            |feature: &Feature| (feature.family as usize).saturating_sub(FeatureFamily::CharBigram as usize);
        let mut map_sizes = [0; 4];
        features.iter().for_each(|feature| map_sizes[get_map_index(feature)] += 1);
        self.ids_by_key = map_sizes.map(IntMap::with_capacity);
        for (id, feature) in (0..).zip(&features).filter(|&(id, _)| id != UNKNOWN_FEATURE) {
            self.ids_by_key[get_map_index(feature)].add(feature.key, id);
        }
        features
    }
}

#[inline(never)]
fn count_tokens(passage: &[TokenId], counts: &mut [u32]) {
    for &token in passage {
        counts[token as usize] += 1;
    }
}

/// Returns the hashes of the words to leave unmasked, and the frequent tokens. Both are ranked without regard to case.
fn find_frequent_tokens(token_counts: &[u32], vocabulary: &Vocabulary) -> (IntMap<u32>, Vec<TokenId>) {
    let occurring = (0..).zip(token_counts.iter().copied()).filter(|&(_, count)| count > 0);
    let mut counts_by_hash = IntMap::<u32>::default();
    occurring.clone().for_each(|(token, count)| counts_by_hash.add(vocabulary.hash(token), count));
    let (mut unmasked_words, mut frequent_hashes) = (IntMap::default(), IntMap::default());
    for (rank, (hash, _)) in rank_by_count(&counts_by_hash, 1).enumerate() {
        let is_word = hash & 1 == 1;
        if is_word && unmasked_words.len() < UNMASKED_WORD_COUNT {
            unmasked_words.get_or_insert_index(hash);
        }
        if rank < FREQUENT_TOKEN_COUNT {
            frequent_hashes.get_or_insert_index(hash);
        }
    }
    let mut frequent_tokens: Vec<TokenId> = occurring
        .map(|(token, _)| token)
        .filter(|&token| frequent_hashes.get(vocabulary.hash(token)) != 0)
        .collect();
    // Ties go by text, because token ids depend on the order in which the texts were loaded.
    let get_sort_key = |token: TokenId| (!token_counts[token as usize], vocabulary.form(token));
    sort_by(&mut frequent_tokens, |&a, &b| get_sort_key(a).cmp(&get_sort_key(b)));
    (unmasked_words, frequent_tokens)
}
