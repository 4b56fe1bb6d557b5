//! Finds the most frequent units of a corpus exactly, in bounded memory.
//!
//! Terms are few, and are counted in an array. N-grams are counted in a hash table while they fit one. Otherwise a
//! first scan counts them by hash bucket, which bounds each one's count from above, as in a count-min sketch with one
//! row. Further scans count the n-grams of the fullest buckets, until no other bucket can hold a selected one.

use std::cmp::Ordering;

use super::ngrams::{NgramExtractor, UnitKey};
use crate::collections::IntMap;
use crate::corpus::Corpus;
use crate::settings::limits::MAX_FEATURES;
use crate::sorting::{select_nth_largest, sort_by};
use crate::{Error, Progress, Stage};

/// The distinct n-grams that the first scan counts exactly, unless more features are asked for. Each later scan counts
/// `CAPACITY_GROWTH` times as many, up to [`MAX_FEATURES`].
const INITIAL_CAPACITY: usize = 1 << 18;
const CAPACITY_GROWTH: usize = 4;
/// Buckets take one byte each.
const MAX_BUCKET_COUNT: usize = 1 << 26;

pub(super) struct NamedUnit {
    pub key: UnitKey,
    count: u32,
    pub name: String,
}

/// The more frequent unit comes first. Names break ties.
fn compare_units(a: &NamedUnit, b: &NamedUnit) -> Ordering {
    b.count.cmp(&a.count).then_with(|| a.name.cmp(&b.name))
}

#[derive(Clone, Copy, Default)]
pub(super) struct UnitStatistics {
    key: UnitKey,
    count: u32,
    document_frequency: u32,
    /// 1 + the index of the last text that contained the unit.
    last_text: u32,
}

impl UnitStatistics {
    /// The occurrences in one text must be added consecutively.
    #[inline(always)]
    pub fn add(&mut self, key: UnitKey, count: u32, text: usize) {
        let last_text = text as u32 + 1;
        let document_frequency = self.document_frequency + u32::from(self.last_text != last_text);
        *self = UnitStatistics { key, count: self.count + count, document_frequency, last_text };
    }
}

/// `indices` maps keys to indices into `statistics`.
#[inline(never)]
fn add_ngrams(
    keys: &[UnitKey],
    text: usize,
    indices: &mut IntMap<UnitKey>,
    statistics: &mut Vec<UnitStatistics>,
) {
    for &key in keys {
        let index = indices.get_or_insert_index(key);
        if index == statistics.len() {
            statistics.push(UnitStatistics::default());
        }
        statistics[index].add(key, 1, text);
    }
}

/// Upper bounds on the counts of n-grams.
struct CountSketch {
    /// Occurrences by hash bucket, saturating. A bucket that was taken is 0.
    buckets: Vec<u8>,
    /// The mean number of occurrences in a bucket, rounded up.
    load: usize,
}

impl CountSketch {
    #[inline(always)]
    fn get_bucket(key: UnitKey, bucket_count: usize) -> usize {
        (key.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - bucket_count.trailing_zeros())) as usize
    }

    /// No n-gram in a remaining bucket occurs more often.
    fn get_max_count(&self) -> u32 {
        match self.buckets.iter().copied().max().unwrap_or(0) {
            u8::MAX => u32::MAX,
            count => count.into(),
        }
    }

    /// Removes the fullest buckets, which hold at most about `capacity` distinct n-grams. Returns them as a bit set.
    fn take_fullest(&mut self, capacity: usize, progress: &Progress) -> Result<Vec<u64>, Error> {
        const CHUNK_LENGTH: usize = 1 << 20;
        let mut histogram = [0; 1 << u8::BITS];
        for chunk in self.buckets.chunks(CHUNK_LENGTH) {
            progress.check_cancelled()?;
            chunk.iter().for_each(|&count| histogram[usize::from(count)] += 1);
        }
        // From here on, the histogram holds the number of buckets to take.
        let mut remaining = capacity;
        for count in (1..histogram.len()).rev() {
            let distinct_count = count.min(2 * self.load + 2);
            histogram[count] = remaining.div_ceil(distinct_count).min(histogram[count]);
            remaining = remaining.saturating_sub(histogram[count] * distinct_count);
        }
        histogram[0] = 0;
        let mut taken = vec![0; self.buckets.len().div_ceil(64)];
        for (index, count) in self.buckets.iter_mut().enumerate() {
            if index % CHUNK_LENGTH == 0 {
                progress.check_cancelled()?;
            }
            if let quota @ 1.. = &mut histogram[usize::from(*count)] {
                (*quota, *count) = (*quota - 1, 0);
                taken[index / 64] |= 1 << (index % 64);
            }
        }
        Ok(taken)
    }
}

/// Collects the most frequent units that pass the culling.
pub(super) struct UnitSelector<'a> {
    pub extractor: &'a NgramExtractor,
    pub corpus: &'a Corpus,
    pub progress: &'a Progress,
    pub max_count: usize,
    pub min_document_frequency: f64,
}

impl UnitSelector<'_> {
    /// Calls `visit(keys, index of the text)` for the n-grams of the corpus. It stops after a segment in which that
    /// returns false.
    fn scan_corpus(&self, visit: &mut dyn FnMut(&[UnitKey], usize) -> bool) -> Result<(), Error> {
        for (index, segment) in self.corpus.segments.iter().enumerate() {
            self.progress.report(Stage::Learning, index, self.corpus.segments.len())?;
            let (tokens, mut continues) = (&self.corpus.texts[segment.text].document.tokens, true);
            self.extractor.scan_keys(tokens, segment.range.clone(), self.progress, &mut |keys| {
                continues = visit(keys, segment.text)
            })?;
            if !continues {
                break;
            }
        }
        Ok(())
    }

    /// The statistics of the n-grams that pass `is_counted`, or `None` if there are more than `capacity`.
    fn count_ngrams(
        &self,
        capacity: usize,
        is_counted: impl Fn(UnitKey) -> bool,
    ) -> Result<Option<Vec<UnitStatistics>>, Error> {
        let (mut indices, mut statistics) = (IntMap::<UnitKey>::default(), Vec::<UnitStatistics>::new());
        let mut counted = Vec::new();
        self.scan_corpus(&mut |keys, text| {
            // Branchless, so that the filter's cache misses overlap.
            counted.resize(keys.len(), 0);
            let mut count = 0;
            for &key in keys {
                counted[count] = key;
                count += usize::from(is_counted(key));
            }
            if statistics.len() <= capacity {
                add_ngrams(&counted[..count], text, &mut indices, &mut statistics);
            }
            statistics.len() <= capacity
        })?;
        Ok((statistics.len() <= capacity).then_some(statistics))
    }

    fn build_sketch(&self, bucket_limit: usize) -> Result<CountSketch, Error> {
        let token_count: usize = self.corpus.token_counts.iter().sum();
        let bucket_count = token_count.clamp(2, bucket_limit).next_power_of_two();
        let (mut buckets, mut unit_count) = (vec![0u8; bucket_count], 0);
        self.scan_corpus(&mut |keys, _| {
            for &key in keys {
                let count = &mut buckets[CountSketch::get_bucket(key, bucket_count)];
                *count += u8::from(*count < u8::MAX);
            }
            unit_count += keys.len();
            true
        })?;
        Ok(CountSketch { buckets, load: unit_count.div_ceil(bucket_count) })
    }

    /// The selected n-grams among `keys`, in order.
    pub fn select_listed_ngrams(&self, keys: &IntMap<UnitKey>) -> Result<Vec<NamedUnit>, Error> {
        let statistics = self.count_ngrams(usize::MAX, |key| keys.get(key) != 0)?;
        self.merge_units(Vec::new(), statistics.unwrap_or_default())
    }

    /// The selected n-grams, in order.
    pub fn select_ngrams(&self) -> Result<Vec<NamedUnit>, Error> {
        let capacity = self.max_count.saturating_mul(CAPACITY_GROWTH).clamp(INITIAL_CAPACITY, MAX_FEATURES);
        self.select_ngrams_within(capacity, MAX_BUCKET_COUNT)
    }

    fn select_ngrams_within(
        &self,
        mut capacity: usize,
        bucket_limit: usize,
    ) -> Result<Vec<NamedUnit>, Error> {
        if let Some(statistics) = self.count_ngrams(capacity, |_| true)? {
            return self.merge_units(Vec::new(), statistics);
        }
        if self.max_count > MAX_FEATURES && self.min_document_frequency <= 1.0 {
            return Err(Error::TooManyFeatures { limit: MAX_FEATURES });
        }
        let (mut sketch, mut units) = (self.build_sketch(bucket_limit)?, Vec::<NamedUnit>::new());
        loop {
            let min_count = units.get(self.max_count - 1).map_or(1, |last| last.count);
            let max_count = sketch.get_max_count();
            if max_count < min_count || f64::from(max_count) < self.min_document_frequency {
                return Ok(units);
            }
            let taken = sketch.take_fullest(capacity, self.progress)?;
            let is_taken = |key| {
                let bucket = CountSketch::get_bucket(key, sketch.buckets.len());
                taken[bucket / 64] >> (bucket % 64) & 1 == 1
            };
            units = self.merge_units(units, self.count_ngrams(usize::MAX, is_taken)?.unwrap_or_default())?;
            capacity = (CAPACITY_GROWTH * capacity).min(MAX_FEATURES);
        }
    }

    /// The best of `units`, which are in order, and of the other units that `statistics` describe.
    pub fn merge_units(
        &self,
        mut units: Vec<NamedUnit>,
        mut statistics: Vec<UnitStatistics>,
    ) -> Result<Vec<NamedUnit>, Error> {
        statistics.retain(|unit| {
            unit.count > 0 && f64::from(unit.document_frequency) >= self.min_document_frequency
        });
        // Names break ties, but are costly to find, so units below the last selected count are dropped first.
        let counts = statistics.iter().map(|unit| unit.count).chain(units.iter().map(|unit| unit.count));
        let min_count = select_nth_largest(counts.map(u64::from).collect(), self.max_count);
        statistics.retain(|unit| u64::from(unit.count) >= min_count);
        if self.max_count.min(units.len() + statistics.len()) > MAX_FEATURES {
            return Err(Error::TooManyFeatures { limit: MAX_FEATURES });
        }
        let retain_best = |units: &mut Vec<NamedUnit>| {
            sort_by(units, compare_units);
            units.truncate(self.max_count);
        };
        // The index in `units` of one that is no better than `max_count` of them.
        let mut cutoff = (units.len() == self.max_count).then(|| units.len() - 1);
        self.resolve_names(statistics, &mut |unit| {
            if cutoff.is_none_or(|index| compare_units(&unit, &units[index]).is_lt()) {
                units.push(unit);
            }
            if units.len() / 2 >= self.max_count {
                retain_best(&mut units);
                cutoff = Some(self.max_count - 1);
            }
        })?;
        retain_best(&mut units);
        Ok(units)
    }

    /// An n-gram's key is a hash, so its name is taken from its first occurrence.
    fn resolve_names(
        &self,
        mut statistics: Vec<UnitStatistics>,
        visit: &mut dyn FnMut(NamedUnit),
    ) -> Result<(), Error> {
        let mut indices = IntMap::<UnitKey>::default();
        for &UnitStatistics { key, count, .. } in &statistics {
            match self.extractor.get_name(key) {
                Some(name) => visit(NamedUnit { key, count, name: name.to_owned() }),
                None => _ = indices.get_or_insert_index(key),
            }
        }
        let mut unresolved_count = indices.len();
        for segment in &self.corpus.segments {
            if unresolved_count == 0 {
                break;
            }
            let tokens = &self.corpus.texts[segment.text].document.tokens;
            self.extractor.scan_segment(tokens, segment.range.clone(), self.progress, |key, get_name| {
                let take_count = |index: usize| std::mem::take(&mut statistics[index].count);
                if let Some(count @ 1..) = indices.get_index(key).map(take_count) {
                    unresolved_count -= 1;
                    visit(NamedUnit { key, count, name: get_name() });
                }
            })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::sync::Arc;

    use super::*;
    use crate::corpus::Document;
    use crate::input::Label;
    use crate::numeric::mix_hash;
    use crate::settings::{ModelSettings, ResolvedSettings, Unit};
    use crate::tokenizer::Vocabulary;

    #[test]
    fn a_small_table_and_sketch_select_the_same_ngrams_as_a_plain_count() {
        let (mut vocabulary, progress) = (Vocabulary::default(), Progress::default());
        let create_text = |text: u64| {
            let words =
                (0..400).map(|index| mix_hash(text, index)).map(|hash| hash % 12 * ((hash >> 32) % 3));
            let source: String = words.map(|word| format!("w{word} ")).collect();
            let document = Document::new(&source, &Default::default(), &mut vocabulary, &progress).unwrap();
            (Label::known(&(text % 2).to_string(), &text.to_string()), Arc::new(document))
        };
        let texts = (0..6).map(create_text).collect();
        let corpus = Corpus::new(texts, None, Default::default(), None, &vocabulary, &progress).unwrap();
        for unit in [Unit::Words(2), Unit::Words(7), Unit::Chars(3), Unit::Chars(10)] {
            let settings = ModelSettings { unit, ..ResolvedSettings::default().model };
            let mut extractor = NgramExtractor::new(&settings, None, &Default::default()).unwrap();
            extractor.extend_vocabulary(&vocabulary);
            let mut texts_by_name = BTreeMap::<String, Vec<usize>>::new();
            for (index, text) in corpus.texts.iter().enumerate().filter(|(_, text)| !text.is_redundant) {
                for name in extractor.list_names(&text.document.tokens) {
                    texts_by_name.entry(name).or_default().push(index);
                }
            }
            for (max_count, min_document_frequency) in [(1, 0.0), (40, 0.0), (900, 0.0), (usize::MAX, 2.0)] {
                let mut expected: Vec<(&str, usize)> = (texts_by_name.iter())
                    .filter(|(_, texts)| {
                        texts.chunk_by(|a, b| a == b).count() as f64 >= min_document_frequency
                    })
                    .map(|(name, texts)| (name.as_str(), texts.len()))
                    .collect();
                expected.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
                expected.truncate(max_count);
                let (extractor, corpus, progress) = (&extractor, &corpus, &progress);
                let selector =
                    UnitSelector { extractor, corpus, progress, max_count, min_document_frequency };
                for (capacity, bucket_limit) in [(MAX_FEATURES, 2), (3, 8), (10, 1 << 10)] {
                    let units = selector.select_ngrams_within(capacity, bucket_limit).unwrap();
                    let actual: Vec<_> =
                        units.iter().map(|unit| (&*unit.name, unit.count as usize)).collect();
                    assert_eq!(actual, expected, "{unit:?}, {max_count} features, capacity {capacity}");
                }
            }
        }
    }
}
