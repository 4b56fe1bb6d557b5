//! Selects features among the units of a corpus, and counts them, like scikit-learn's `CountVectorizer`.

use std::ops::Range;

use hashbrown::HashMap;

use super::frequent_units::{UnitSelector, UnitStatistics};
use super::ngrams::{NgramExtractor, NgramScratch, UnitKey, resolve_word_list};
use super::tabulated::TabulatedFeatures;
use crate::collections::IntMap;
use crate::corpus::Corpus;
use crate::features::Lexicons;
use crate::settings::limits::MAX_TABLE_CELLS;
use crate::settings::{Method, ModelSettings, Selection};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress, Stage};

/// Most look-ups in a small feature set miss, and a low load factor ends those at the first probe.
const MIN_INDEX_CAPACITY: usize = 2_048;

/// A sparse count vector.
#[derive(Clone, Default)]
pub(crate) struct FeatureCounts {
    /// `(feature index, count)`, in ascending order of index.
    pub entries: Vec<(u32, u32)>,
    /// The text's length in units. It includes those that are not features, unless the feature set ignores them.
    pub unit_count: u32,
    /// For a frequency table, whose counts `entries` rounds: the count by feature index. Otherwise empty.
    pub exact_counts: Vec<f64>,
}

impl FeatureCounts {
    /// `entries`, with a frequency table's exact counts.
    pub fn iter(&self) -> impl Iterator<Item = (usize, f64)> {
        self.entries.iter().map(|&(feature, count)| {
            (feature as usize, self.exact_counts.get(feature as usize).copied().unwrap_or(f64::from(count)))
        })
    }
}

pub(crate) struct FeatureSet {
    extractor: NgramExtractor,
    /// By feature index: in descending order of corpus frequency, then by name.
    pub names: Vec<String>,
    indices_by_key: IntMap<UnitKey>,
    /// Set for a unigram model with a restricted selection, which would otherwise treat them as out of vocabulary.
    ignores_other_units: bool,
    /// Set if the texts are the columns of a frequency table, which have no units to extract.
    tabulated: Option<TabulatedFeatures>,
}

/// Adds the term counts of one segment of the text with the index `text`.
#[inline(never)]
fn add_term_counts(statistics: &mut [UnitStatistics], counts: &[(u32, u32)], text: usize) {
    for &(term, count) in counts {
        statistics[term as usize].add(term.into(), count, text);
    }
}

impl FeatureSet {
    /// Returns the features, and their counts in each segment of `corpus`.
    pub fn select(
        settings: &ModelSettings,
        corpus: &Corpus,
        vocabulary: &Vocabulary,
        lexicons: &Lexicons,
        progress: &Progress,
    ) -> Result<(Self, Vec<FeatureCounts>), Error> {
        let mut extractor = NgramExtractor::new(settings, corpus.language, lexicons)?;
        extractor.extend_with_progress(vocabulary, progress)?;
        if corpus.texts.iter().any(|text| text.label.kind.is_some()) {
            let max_count = Self::get_max_count(&settings.selection);
            let (table, names) = TabulatedFeatures::select(settings, max_count, corpus, vocabulary)?;
            let counts =
                (0..corpus.segments.len()).map(|segment| table.count(corpus.tokens(segment))).collect();
            let (indices_by_key, tabulated) = (IntMap::default(), Some(table));
            return Ok((
                Self { extractor, names, indices_by_key, ignores_other_units: false, tabulated },
                counts,
            ));
        }
        let text_count = corpus.texts.iter().filter(|text| !text.is_redundant).count();
        let selector = UnitSelector {
            extractor: &extractor,
            corpus,
            progress,
            max_count: Self::get_max_count(&settings.selection),
            min_document_frequency: settings.culling * text_count as f64 / 100.0,
        };
        let mut listed_keys = None;
        if let Selection::List(list) = &settings.selection {
            let keys = listed_keys.insert(IntMap::default());
            for entry in resolve_word_list(list, corpus.language)? {
                for key in
                    extractor.analyze_list_entry(&entry).iter().filter_map(|name| extractor.find_key(name))
                {
                    keys.get_or_insert_index(key);
                }
            }
        }
        // Each segment's terms are counted once. Its n-grams would take too much memory, and are scanned again.
        let (mut term_counts, mut scratch) = (Vec::new(), NgramScratch::default());
        let units = match (extractor.get_dense_key_count(), &listed_keys) {
            (None, None) => selector.select_ngrams()?,
            (None, Some(keys)) => selector.select_listed_ngrams(keys)?,
            (Some(term_count), _) => {
                let mut statistics = vec![UnitStatistics::default(); term_count];
                for (index, segment) in corpus.segments.iter().enumerate() {
                    progress.report(Stage::Learning, index, corpus.segments.len())?;
                    term_counts.push(extractor.count_terms(corpus.tokens(index), &mut scratch));
                    add_term_counts(&mut statistics, &term_counts[index], segment.text);
                }
                if let Some(keys) = &listed_keys {
                    statistics =
                        keys.collect_at_least(1).iter().map(|&(term, _)| statistics[term as usize]).collect();
                }
                selector.merge_units(Vec::new(), statistics)?
            }
        };
        if units.is_empty() {
            return Err(Error::NoFeatures);
        }

        let mut indices_by_key = IntMap::with_capacity(units.len().max(MIN_INDEX_CAPACITY));
        for unit in &units {
            indices_by_key.get_or_insert_index(unit.key);
        }
        let is_restricted = settings.selection != Selection::All || settings.culling > 0.0;
        let features = Self {
            extractor,
            names: units.into_iter().map(|unit| unit.name).collect(),
            indices_by_key,
            ignores_other_units: settings.method == Method::Unigram && is_restricted,
            tabulated: None,
        };
        let (mut term_counts, mut segment_counts, mut entry_count) = (term_counts.into_iter(), Vec::new(), 0);
        for segment in &corpus.segments {
            progress.check_cancelled()?;
            let tokens = &corpus.texts[segment.text].document.tokens;
            let counts = match term_counts.next() {
                Some(counts) => features.retain_features(&counts),
                None => features.count_ngrams(tokens, segment.range.clone(), progress, &mut scratch)?,
            };
            entry_count += counts.entries.len();
            if entry_count > MAX_TABLE_CELLS {
                let (rows, features) = (corpus.segments.len(), features.names.len());
                return Err(Error::TooManyCells { rows, features, limit: MAX_TABLE_CELLS });
            }
            segment_counts.push(counts);
        }
        Ok((features, segment_counts))
    }

    /// The largest number of features that `selection` allows.
    pub fn get_max_count(selection: &Selection) -> usize {
        match selection {
            Selection::Top(count) => *count,
            Selection::All | Selection::List(_) => usize::MAX,
        }
    }

    pub fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.extractor.extend_vocabulary(vocabulary);
        self.tabulated.iter_mut().for_each(|table| table.extend_vocabulary(vocabulary));
    }

    pub fn count(&self, tokens: &[TokenId], scratch: &mut NgramScratch) -> FeatureCounts {
        if let Some(table) = &self.tabulated {
            return table.count(tokens);
        }
        if self.extractor.get_dense_key_count().is_some() {
            return self.retain_features(&self.extractor.count_terms(tokens, scratch));
        }
        self.count_ngrams(tokens, 0..tokens.len(), &Progress::default(), scratch)
            .expect("a Progress without a listener never cancels")
    }

    /// After an error, `scratch` is unusable.
    fn count_ngrams(
        &self,
        tokens: &[TokenId],
        segment: Range<usize>,
        progress: &Progress,
        scratch: &mut NgramScratch,
    ) -> Result<FeatureCounts, Error> {
        let (counter, mut packed, mut other_count) = (&mut scratch.feature_counter, Vec::new(), 0);
        counter.reserve_keys(self.names.len());
        self.extractor.scan_keys(tokens, segment, progress, &mut |keys| {
            for &key in keys {
                match self.indices_by_key.get(key) {
                    0 => other_count += 1,
                    value => counter.add(value - 1, 1),
                }
            }
        })?;
        let mut total_count = other_count;
        counter.drain(|feature, count| {
            total_count += count;
            packed.push(pack_entry(feature as usize, count));
        });
        Ok(self.unpack_entries(packed, total_count))
    }

    /// Calls `visit(feature index, token range, get_name)` for each unit. The index is `None` if it is not a feature.
    pub fn scan(
        &self,
        tokens: &[TokenId],
        mut visit: impl FnMut(Option<usize>, Range<usize>, &dyn Fn() -> String),
    ) {
        self.extractor.scan_units(tokens, |key, range, get_name| {
            let feature = self.indices_by_key.get_index(key);
            if feature.is_some() || !self.ignores_other_units {
                visit(feature, range, get_name);
            }
        });
    }

    /// Calls `visit(index into names, token range)` for each occurrence of a unit in `names`.
    pub fn find_occurrences(
        &self,
        names: &[String],
        tokens: &[TokenId],
        visit: &mut dyn FnMut(usize, Range<usize>),
    ) {
        let find_name = |name: &String| names.iter().position(|candidate| candidate == name);
        if let Some(table) = &self.tabulated {
            for (token, placeholder) in tokens.chunks(1).enumerate() {
                for (feature, count) in table.count(placeholder).entries {
                    let index = find_name(&self.names[feature as usize]);
                    index
                        .into_iter()
                        .for_each(|index| (0..count.max(1)).for_each(|_| visit(index, token..token + 1)));
                }
            }
            return;
        }
        let mut name_indices = HashMap::<usize, Option<usize>>::new();
        self.scan(tokens, |feature, range, get_name| {
            let name_index = match feature {
                Some(feature) => {
                    *name_indices.entry(feature).or_insert_with(|| find_name(&self.names[feature]))
                }
                None => find_name(&get_name()),
            };
            if let Some(index) = name_index {
                visit(index, range);
            }
        });
    }

    fn retain_features(&self, term_counts: &[(u32, u32)]) -> FeatureCounts {
        let (mut packed, mut total_count) = (Vec::new(), 0);
        for &(term, count) in term_counts {
            total_count += count;
            if let Some(feature) = self.indices_by_key.get_index(term.into()) {
                packed.push(pack_entry(feature, count));
            }
        }
        self.unpack_entries(packed, total_count)
    }

    /// `total_count` includes the units that are not features.
    fn unpack_entries(&self, mut packed: Vec<u64>, total_count: u32) -> FeatureCounts {
        packed.sort_unstable();
        let entries: Vec<(u32, u32)> =
            packed.into_iter().map(|entry| ((entry >> 32) as u32, entry as u32)).collect();
        let unit_count =
            if self.ignores_other_units { entries.iter().map(|entry| entry.1).sum() } else { total_count };
        FeatureCounts { entries, unit_count, exact_counts: Vec::new() }
    }
}

/// The sort of `u64` is fast, and already in the binary.
#[inline(always)]
fn pack_entry(feature: usize, count: u32) -> u64 {
    (feature as u64) << 32 | u64::from(count)
}
