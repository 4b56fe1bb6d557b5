//! The public facade. Edits go to the store, and queries to the tasks.

mod pool;

use crate::cache::{Inputs, ModelCache};
use crate::calibration::likelihood_ratio::{QuestionSamples, WordPrior};
use crate::corpus::Document;
use crate::features::Stemmer;
use crate::input::{Division, Label, Role};
use crate::models::Scratch;
use crate::report::{
    ClusterQuery, Clustering, CommonWords, Concordance, Contrast, ContrastQuery, Distinction, Explanation,
    ExplorationQuery, Inspection, MethodRecord, MixtureFigure, NumberTable, Occurrences, Part, Projection,
    ProjectionQuery, Report, Robustness, RollingReport, Segmentation, SideBySide, TextMap, TrackRecord,
    Windows, WordTable,
};
use crate::settings::{AllSettings, ResolvedSettings};
use crate::store::Invalidation;
use crate::tasks::attribution::ResultCache;
use crate::tasks::explore::{self, CountCache, ExplorationContext};
use crate::tasks::{
    TaskContext, arrangement, attribution, comparison, concordance, evaluation, explanation, inspection, map,
    rolling, tables, track_record, training_samples,
};
use crate::{Error, Progress};

/// Known and questioned texts, with the settings to analyse them by. An edit invalidates only what depends on it.
/// See the crate's example.
#[derive(Default)]
pub struct Study {
    inputs: Inputs,
    models: ModelCache,
    results: ResultCache,
    scratch: Scratch,
    /// As they were given. Their default method depends on whether the texts are a frequency table's.
    settings: AllSettings,
    are_settings_for_table: bool,
    counts: CountCache,
}

/// Edits. One that fails changes nothing.
impl Study {
    pub fn on_progress(&mut self, progress: Progress) {
        self.inputs.progress = progress;
    }

    /// Adds a text, or replaces the one with its id.
    pub fn put(&mut self, label: Label, source: impl Into<String>) -> Result<(), Error> {
        self.inputs.store.put(label, source.into()).map(|invalidation| self.invalidate_caches(invalidation))
    }

    /// As [`Study::put`], from UTF-8.
    pub fn put_utf8(&mut self, label: Label, utf8: Vec<u8>) -> Result<(), Error> {
        let source =
            String::from_utf8(utf8).map_err(|_| Error::InvalidUtf8 { title: label.title.clone() })?;
        self.put(label, source)
    }

    /// Changes a text's author, title, role or work, without tokenizing it again.
    pub fn relabel(&mut self, label: Label) -> Result<(), Error> {
        self.inputs.store.relabel(label).map(|invalidation| self.invalidate_caches(invalidation))
    }

    /// Sets the acts, scenes or chapters of the text `id`. They are discarded when its source changes.
    pub fn set_divisions(&mut self, id: &str, divisions: Vec<Division>) -> Result<(), Error> {
        self.inputs
            .store
            .set_divisions(id, divisions)
            .map(|invalidation| self.invalidate_caches(invalidation))
    }

    pub fn remove(&mut self, id: &str) {
        self.counts = CountCache::default();
        let invalidation = self.inputs.store.remove(id);
        self.invalidate_caches(invalidation);
    }

    /// Replaces all the settings.
    pub fn configure(&mut self, settings: AllSettings) -> Result<(), Error> {
        let is_table = self.inputs.store.has_frequencies();
        let resolve = if is_table { ResolvedSettings::resolve_for_table } else { ResolvedSettings::resolve };
        let (old, new) = (&self.inputs.settings, resolve(&settings)?);
        (self.settings, self.are_settings_for_table) = (settings, is_table);
        let invalidation = if old.tokenizer_options != new.tokenizer_options {
            self.inputs.store.clear_tokens()
        } else if old.arrangement != new.arrangement {
            self.inputs.store.clear_derived()
        } else if (&old.language, &old.authors) != (&new.language, &new.authors) {
            Invalidation::Corpus
        } else if *old != new {
            Invalidation::Results
        } else {
            Invalidation::None
        };
        self.inputs.settings = new;
        self.invalidate_caches(invalidation);
        Ok(())
    }

    /// Loads a lexicon that [`Error::NeedsLexicon`] named.
    pub fn load_lexicon(&mut self, name: &str, text: &str) -> Result<(), Error> {
        self.inputs.lexicons.load(name, text)
    }

    /// Without the feature `stemmers`, [`Error::NeedsLexicon`] asks for this as `stems`.
    pub fn load_stemmer(&mut self, stemmer: Stemmer) {
        self.inputs.lexicons.load_stemmer(stemmer);
    }

    fn invalidate_caches(&mut self, invalidation: Invalidation) {
        if invalidation >= Invalidation::Results {
            self.results = ResultCache::default();
        }
        match invalidation {
            Invalidation::None | Invalidation::Results => {}
            Invalidation::Corpus => self.models.invalidate_corpus(),
            Invalidation::Vocabulary => self.models = ModelCache::default(),
        }
    }
}

/// Queries. An `id` is that of a questioned text or work in the result of [`Study::attribute`].
impl Study {
    fn tokenize_texts(&mut self) -> Result<(), Error> {
        if self.inputs.store.has_frequencies() != self.are_settings_for_table {
            self.configure(self.settings.clone())?;
        }
        if self.are_settings_for_table {
            self.inputs.settings.validate_for_table()?;
        }
        self.inputs.store.tokenize_texts(&self.inputs.settings.tokenizer_options, &self.inputs.progress)?;
        arrangement::arrange_texts(&mut self.inputs)
    }

    /// Runs `query` with the given text `id` beside its samples or parts, if its label `is_eligible`.
    fn with_whole_text<Output>(
        &mut self,
        id: &str,
        is_eligible: fn(&Label) -> bool,
        query: impl FnOnce(&mut Self) -> Result<Output, Error>,
    ) -> Result<Output, Error> {
        self.tokenize_texts()?;
        let is_included = self.inputs.store.include_whole_text(id, is_eligible);
        let output = query(self);
        if is_included {
            self.inputs.store.exclude_whole_text(id);
        }
        output
    }

    fn create_context(&mut self) -> Result<TaskContext<'_>, Error> {
        self.create_context_with(self.inputs.settings.model.folds_conventions)
    }

    /// `will_fold` is true for a query that runs every method, as the default one folds conventions.
    fn create_context_with(&mut self, will_fold: bool) -> Result<TaskContext<'_>, Error> {
        self.tokenize_texts()?;
        let Study { inputs, models, results, scratch, .. } = self;
        models.prepare(inputs, will_fold)?;
        Ok(TaskContext::new(inputs, models, results, scratch))
    }

    /// Each text's length, language and opening; with `tokens`, the units that the settings count.
    pub fn inspect(&mut self, tokens: bool) -> Result<Inspection, Error> {
        self.tokenize_texts()?;
        inspection::inspect_texts(&self.inputs, tokens)
    }

    /// The samples and parts that the settings `split` and `sampleSize` make, each with its text.
    pub fn parts(&mut self) -> Result<Vec<Part>, Error> {
        self.tokenize_texts()?;
        Ok(arrangement::list_parts(&self.inputs.store))
    }

    /// Ranks the candidates for each questioned text or work.
    pub fn attribute(&mut self) -> Result<Report, Error> {
        attribution::attribute_questions(&mut self.create_context()?)
    }

    /// Holds out each known text or work in turn, and attributes it.
    pub fn evaluate(&mut self) -> Result<Report, Error> {
        evaluation::evaluate_known_texts(&mut self.create_context()?)
    }

    /// Leave-one-out accuracy, confusion and reliability on the known texts.
    pub fn track_record(&mut self) -> Result<TrackRecord, Error> {
        track_record::compute_track_record(&mut self.create_context()?)
    }

    /// Attributes each window of one questioned file, which the settings `split` and `sampleSize` leave whole.
    pub fn rolling(&mut self, id: &str, windows: &Windows) -> Result<RollingReport, Error> {
        self.inputs.store.require_running_text()?;
        let is_questioned = |label: &Label| label.role == Role::Questioned;
        self.with_whole_text(id, is_questioned, |study| {
            rolling::attribute_windows(&mut study.create_context()?, id, windows)
        })
    }

    /// The evidence on a questioned text or work. The authors default to its first two candidates.
    pub fn explain(
        &mut self,
        id: &str,
        first: Option<&str>,
        second: Option<&str>,
    ) -> Result<Explanation, Error> {
        explanation::explain_question(&mut self.create_context()?, id, first, second)
    }

    /// A feature that [`Study::explain`] named, in context in one author's texts.
    pub fn concordance(&mut self, feature: &str, author: &str) -> Result<Concordance, Error> {
        self.inputs.store.require_running_text()?;
        concordance::build_concordance(&mut self.create_context()?, feature, author)
    }

    /// Savoy's Figure 4 for a questioned text or work. `None` where the known texts are too few.
    pub fn mixture(&mut self, id: &str) -> Result<Option<MixtureFigure>, Error> {
        comparison::build_mixture_figure(&mut self.create_context()?, id)
    }

    /// Each questioned text under Savoy's four methods, as in his Table 5.
    pub fn side_by_side(&mut self) -> Result<Vec<SideBySide>, Error> {
        comparison::attribute_side_by_side(&mut self.create_context()?)
    }

    /// Leave-one-out under every method, with Savoy's two rules, as in his Tables 1 and 3.
    pub fn compare_methods(&mut self) -> Result<Vec<MethodRecord>, Error> {
        comparison::compare_methods(&mut self.create_context_with(true)?)
    }

    /// The first candidate for a questioned text or work under each method, from 100 to 1,000 features.
    pub fn robustness(&mut self, id: &str) -> Result<Robustness, Error> {
        comparison::measure_robustness(&mut self.create_context_with(true)?, id)
    }

    /// The texts in two dimensions and as a tree, by the method's distances. A very large study is sampled.
    pub fn map(&mut self) -> Result<TextMap, Error> {
        map::build_map(&mut self.create_context()?)
    }

    /// Each candidate's most frequent words, as in Tür's Table 1.
    pub fn common_words(&mut self, count: usize) -> Result<Vec<CommonWords>, Error> {
        tables::list_common_words(&mut self.create_context()?, count)
    }

    /// The probability of each word of a passage under each candidate's model, as in Tür's Table 2.
    pub fn word_table(&mut self, passage: &str) -> Result<WordTable, Error> {
        let Inputs { store, settings, progress, .. } = &mut self.inputs;
        let document = Document::new(passage, &settings.tokenizer_options, &mut store.vocabulary, progress)?;
        tables::build_word_table(&mut self.create_context()?, &document)
    }

    /// Features by texts, in percent. `recommended` has no such table, and gives Delta's.
    pub fn frequency_table(&mut self) -> Result<NumberTable, Error> {
        tables::build_frequency_table(&mut self.create_context()?)
    }

    /// Texts by texts, under the selected method.
    pub fn distance_table(&mut self) -> Result<NumberTable, Error> {
        tables::build_distance_table(&mut self.create_context()?)
    }

    /// The likelihood-ratio networks' inputs for each questioned text, for training them. Call it before any other query.
    pub fn extract_samples(&mut self, prior: &'static WordPrior) -> Result<Vec<QuestionSamples>, Error> {
        training_samples::extract_samples(&mut self.create_context()?, prior)
    }
}

/// Queries on any texts, of every role and with or without authors. They share one cache of counts.
impl Study {
    fn create_exploration_context(&mut self) -> Result<ExplorationContext<'_>, Error> {
        self.tokenize_texts()?;
        Ok(ExplorationContext { inputs: &mut self.inputs, settings: &self.settings, cache: &mut self.counts })
    }

    /// A tree of the texts or a consensus of trees, and the network of nearest neighbours.
    pub fn cluster(&mut self, query: &ClusterQuery) -> Result<Clustering, Error> {
        explore::cluster_texts(self.create_exploration_context()?, query)
    }

    /// Principal components, or classical multidimensional scaling.
    pub fn project(&mut self, query: &ProjectionQuery) -> Result<Projection, Error> {
        explore::project_texts(self.create_exploration_context()?, query)
    }

    /// The words that one group of texts prefers and avoids against another, by Zeta.
    pub fn contrast(&mut self, query: &ContrastQuery) -> Result<Contrast, Error> {
        explore::contrast_groups(self.create_exploration_context()?, query)
    }

    /// Where the style of the text `id` changes by more than chance explains.
    pub fn segment(&mut self, id: &str) -> Result<Segmentation, Error> {
        self.with_whole_text(
            id,
            |_| true,
            |study| explore::segment_text(study.create_exploration_context()?, id),
        )
    }

    /// The features that set the texts `ids` apart from the rest.
    pub fn distinguish(&mut self, ids: &[String], query: &ExplorationQuery) -> Result<Distinction, Error> {
        explore::distinguish_texts(self.create_exploration_context()?, ids, query)
    }

    /// A feature that one of these queries named, in context in the texts `ids`.
    pub fn occurrences(&mut self, feature: &str, ids: &[String]) -> Result<Occurrences, Error> {
        explore::find_occurrences(self.create_exploration_context()?, feature, ids)
    }
}
