//! The features of a set of texts, counted once for any number of features and any distance.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use hashbrown::HashMap;

use super::editions::list_edition_variables;
use super::variables::Variable;
use crate::cache::{ConventionCache, Inputs};
use crate::corpus::conventions::Conventions;
use crate::corpus::{Corpus, Document, KnownText, Preprocessing};
use crate::diagnostics::{Notice, NoticeKind};
use crate::features::{FeatureCounts, FeatureSet, NgramScratch};
use crate::input::{Label, Role};
use crate::models::FrequencyTable;
use crate::settings::{Method, ModelSettings, ResolvedSettings, Selection};
use crate::sorting::sort_by;
use crate::store::StoredText;
use crate::tasks::notices::{create_language_notice, list_titles};
use crate::tasks::source_notices::{create_recurring_passage_notice, list_corpus_convention_notices};
use crate::tasks::windows::list_word_boundaries;
use crate::tokenizer::Language;
use crate::{Error, Stage};

/// At least this many of the most frequent features are counted, so that a query can change their number at once.
const MIN_COUNTED_FEATURES: usize = 5_000;

pub(super) struct Slice {
    pub text: usize,
    /// Its position among the slices of `text`.
    pub index: usize,
    /// The distinct features.
    pub features: Vec<u32>,
}

pub(super) struct CountedTexts {
    /// The labels and the unprocessed documents that were counted.
    sources: Vec<(Label, Arc<Document>)>,
    settings: ModelSettings,
    language: Option<Language>,
    pub corpus: Corpus,
    /// For each text, its index in `corpus`.
    corpus_indices: Vec<usize>,
    pub features: FeatureSet,
    segment_counts: Vec<FeatureCounts>,
    pub notices: Vec<Notice>,
    edition_variables: OnceCell<Vec<Variable>>,
    /// The last result of [`Self::get_slices`], with its length.
    slices: RefCell<Option<(usize, Rc<Vec<Slice>>)>>,
}

/// The settings to count with: the same for every distance, and for every number of features up to `min_count`.
fn widen_settings(settings: &ModelSettings, min_count: usize) -> ModelSettings {
    let selection = match &settings.selection {
        Selection::Top(count) => Selection::Top(min_count.max(*count)),
        other => other.clone(),
    };
    ModelSettings { method: Method::DEFAULT_FOR_EXPLORATION, selection, ..settings.clone() }
}

/// Makes `text` a known text with an author of its own, so that no role, author or work affects a count.
fn isolate_text(text: &StoredText) -> (Label, Arc<Document>) {
    let label = Label {
        role: Role::Known,
        author: Some(text.label.id.clone()),
        work: None,
        source_id: None,
        ..text.label.clone()
    };
    (label, Arc::clone(text.document()))
}

impl CountedTexts {
    /// Each of `ids` is that of a text with words.
    pub fn new(inputs: &mut Inputs, ids: &[String], settings: &ResolvedSettings) -> Result<Self, Error> {
        let (language, settings) = (settings.language, widen_settings(&settings.model, MIN_COUNTED_FEATURES));
        let sources: Vec<_> = ids.iter().filter_map(|id| inputs.store.get(id)).map(isolate_text).collect();
        let conventions = ConventionCache::new(inputs, sources.clone())?;
        let foldings =
            if settings.folds_conventions { conventions.get_foldings(None) } else { Conventions::empty() };
        let token_map = Some(foldings.to_token_foldings())
            .filter(|foldings| !foldings.is_empty())
            .map(|foldings| conventions.create_token_map(&sources, foldings, &mut inputs.store.vocabulary));

        let Inputs { store, lexicons, progress, .. } = &*inputs;
        let preprocessing =
            Preprocessing { foldings, removes_shared_passages: settings.removes_shared_passages };
        let token_map = token_map.as_ref().map(|map| map.as_slice());
        let corpus =
            Corpus::new(sources.clone(), language, preprocessing, token_map, &store.vocabulary, progress)?;
        let (features, segment_counts) = FeatureSet::select(
            &corpus.adapt_settings(&settings),
            &corpus,
            &store.vocabulary,
            lexicons,
            progress,
        )?;

        let mut notices = Vec::new();
        for group in &corpus.duplicates {
            let ids = corpus.list_sorted_ids(group.iter().copied());
            notices.push(Notice::new(&NoticeKind::ExploredCopies { titles: list_titles(store, &ids) }, ids));
        }
        sort_by(&mut notices, |a, b| a.ids.cmp(&b.ids));
        let texts = ids.iter().filter_map(|id| store.get(id));
        notices.extend(corpus.language.and_then(|main| create_language_notice(texts, main)));
        notices.extend(list_corpus_convention_notices(inputs, &corpus, &conventions, &settings));
        notices.extend(create_recurring_passage_notice(inputs, &corpus));

        let indices: HashMap<&str, usize> =
            corpus.texts.iter().map(|text| text.label.id.as_str()).zip(0..).collect();
        let corpus_indices = ids.iter().map(|id| indices[id.as_str()]).collect();
        drop(indices);
        Ok(Self {
            sources,
            settings,
            language,
            corpus,
            corpus_indices,
            features,
            segment_counts,
            notices,
            edition_variables: OnceCell::new(),
            slices: RefCell::new(None),
        })
    }

    /// The notices name the texts, so a new title also makes the counts stale.
    pub fn is_valid_for(&self, texts: &[&StoredText], settings: &ResolvedSettings) -> bool {
        let is_same = |((label, document), text): (&(Label, Arc<Document>), &&StoredText)| {
            (&label.id, &label.title) == (&text.label.id, &text.label.title)
                && Arc::ptr_eq(document, text.document())
        };
        self.settings == widen_settings(&settings.model, FeatureSet::get_max_count(&self.settings.selection))
            && self.language == settings.language
            && self.sources.len() == texts.len()
            && self.sources.iter().zip(texts).all(is_same)
    }

    pub fn iter_ids(&self) -> impl Iterator<Item = &String> {
        self.sources.iter().map(|(label, _)| &label.id)
    }

    /// The text at `index`, after preprocessing.
    pub fn get_text(&self, index: usize) -> &KnownText {
        &self.corpus.texts[self.corpus_indices[index]]
    }

    /// The counts of each segment of the text at `index`.
    pub fn get_counts(&self, index: usize) -> &[FeatureCounts] {
        &self.segment_counts[self.get_text(index).segments.clone()]
    }

    pub fn get_feature_name(&self, feature: usize) -> String {
        self.corpus.spellings.to_display_name(&self.features.names[feature])
    }

    /// The number of features that a query can use without counting again, and at least `used_count`.
    pub fn count_available_features(&self, used_count: usize) -> usize {
        self.features.names.len().min(MIN_COUNTED_FEATURES).max(used_count)
    }

    /// The table of the first `feature_count` features. Some of the first `min_feature_count` must vary.
    pub fn create_table(
        &self,
        feature_count: usize,
        min_feature_count: usize,
    ) -> Result<FrequencyTable, Error> {
        let texts: Vec<&[FeatureCounts]> =
            (0..self.sources.len()).map(|index| self.get_counts(index)).collect();
        let table = FrequencyTable::new(&texts, feature_count)?;
        if table.has_variance(min_feature_count) { Ok(table) } else { Err(Error::NoVariance) }
    }

    /// Consecutive slices of `length` words. As in stylo, a text's shorter remainder is dropped.
    pub fn get_slices(&self, inputs: &Inputs, length: usize) -> Result<Rc<Vec<Slice>>, Error> {
        let cached = self.slices.take().filter(|(cached_length, _)| *cached_length == length);
        let slices = match cached {
            Some((_, slices)) => slices,
            None => Rc::new(self.cut_slices(inputs, length)?),
        };
        self.slices.replace(Some((length, Rc::clone(&slices))));
        Ok(slices)
    }

    fn cut_slices(&self, inputs: &Inputs, length: usize) -> Result<Vec<Slice>, Error> {
        let (mut slices, mut scratch) = (Vec::new(), NgramScratch::default());
        for text in 0..self.sources.len() {
            inputs.progress.report(Stage::Attributing, text, self.sources.len())?;
            let tokens = &self.get_text(text).document.tokens;
            let boundaries = list_word_boundaries(tokens, length, &inputs.store.vocabulary);
            for (index, &[start, end]) in boundaries.array_windows().enumerate() {
                let counts = self.features.count(&tokens[start..end], &mut scratch);
                slices.push(Slice {
                    text,
                    index,
                    features: counts.entries.iter().map(|entry| entry.0).collect(),
                });
            }
        }
        Ok(slices)
    }

    /// The occurrences of `feature` in the text at `index`.
    pub fn count_feature(&self, index: usize, feature: usize) -> usize {
        let count_segment = |FeatureCounts { entries, .. }: &FeatureCounts| {
            entries
                .binary_search_by_key(&feature, |entry| entry.0 as usize)
                .map_or(0, |found| entries[found].1 as usize)
        };
        self.get_counts(index).iter().map(count_segment).sum()
    }

    /// `texts` are those that were counted.
    pub fn get_edition_variables(
        &self,
        inputs: &Inputs,
        texts: &[&StoredText],
    ) -> Result<&[Variable], Error> {
        if let Some(variables) = self.edition_variables.get() {
            return Ok(variables);
        }
        let variables = list_edition_variables(inputs, texts)?;
        Ok(self.edition_variables.get_or_init(|| variables))
    }
}
