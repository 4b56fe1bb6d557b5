//! The corpus and the fitted models, derived from a study's inputs on first use.

mod conventions;

use std::sync::Arc;

pub(crate) use conventions::ConventionCache;

use crate::calibration::CalibratedModel;
use crate::corpus::conventions::Conventions;
use crate::corpus::{Corpus, Document, Preprocessing};
use crate::features::Lexicons;
use crate::input::{Label, Role};
use crate::models::FitContext;
use crate::settings::limits::MAX_AUTHORS;
use crate::settings::{ModelSettings, ResolvedSettings};
use crate::sorting::sort_by;
use crate::store::{StoredText, TextStore};
use crate::{Error, Progress};

/// The selected method's model, and Savoy's four beside it.
const MAX_CACHED_MODELS: usize = 5;

/// Everything that a result depends on.
#[derive(Default)]
pub(crate) struct Inputs {
    pub store: TextStore,
    pub settings: ResolvedSettings,
    pub lexicons: Lexicons,
    pub progress: Progress,
}

impl Inputs {
    /// The texts that take part in an analysis, in order of id.
    pub fn iter_active_texts(&self) -> impl Iterator<Item = &StoredText> + Clone {
        let is_selected =
            |author| self.settings.authors.as_ref().is_none_or(|selected| selected.contains(author));
        self.store.iter().filter(move |text| {
            let label = &text.label;
            text.document().word_count > 0
                && (label.role != Role::Known || label.author.as_ref().is_some_and(is_selected))
        })
    }

    /// The known and background texts that take part.
    fn list_corpus_texts(&self) -> Vec<(Label, Arc<Document>)> {
        let texts = self.iter_active_texts().filter(|text| text.label.role != Role::Questioned);
        texts.map(|text| (text.label.clone(), Arc::clone(text.document()))).collect()
    }

    pub fn create_fit_context<'a>(
        &'a self,
        settings: &'a ModelSettings,
        corpus: &'a Arc<Corpus>,
    ) -> FitContext<'a> {
        let (vocabulary, lexicons, progress) = (&self.store.vocabulary, &self.lexicons, &self.progress);
        FitContext { settings, corpus, vocabulary, lexicons, progress }
    }

    /// Checks that there are candidates, not too many, and that the setting `authors` names only those.
    fn validate_authors(&self) -> Result<(), Error> {
        let known =
            self.store.iter().filter(|text| text.label.role == Role::Known && text.document().word_count > 0);
        let mut authors: Vec<String> = known.filter_map(|text| text.label.author.clone()).collect();
        sort_by(&mut authors, Ord::cmp);
        authors.dedup();
        if authors.is_empty() {
            return Err(Error::NoKnownTexts);
        }
        if let Some(unknown) = self.settings.authors.iter().flatten().find(|author| !authors.contains(author))
        {
            return Err(Error::UnknownAuthor { author: unknown.clone(), authors });
        }
        let count = self.settings.authors.as_ref().map_or(authors.len(), Vec::len);
        if count > MAX_AUTHORS { Err(Error::TooManyAuthors { count, limit: MAX_AUTHORS }) } else { Ok(()) }
    }
}

/// Valid until a known or background text changes, or a setting that selects or tokenizes them. A model is reused
/// if the new corpus is equivalent to its own.
#[derive(Default)]
pub(crate) struct ModelCache {
    conventions: Option<ConventionCache>,
    /// The last corpus that was built, which may have no model yet.
    last_corpus: Option<Arc<Corpus>>,
    /// The least recently used first.
    models: Vec<Arc<CalibratedModel>>,
    /// The models from before the last edits, which may have left the corpus's tokens as they were.
    previous_models: Vec<Arc<CalibratedModel>>,
    /// The sum of the fingerprints of the texts that `conventions` were last fitted on.
    corpus_checksum: u64,
}

impl ModelCache {
    pub fn invalidate_corpus(&mut self) {
        (self.conventions, self.last_corpus) = (None, None);
        self.previous_models.append(&mut self.models);
        self.previous_models.drain(..self.previous_models.len().saturating_sub(MAX_CACHED_MODELS));
    }

    /// Starts a query, once the texts are tokenized. `will_fold` says whether it uses a model that folds conventions.
    pub fn prepare(&mut self, inputs: &mut Inputs, will_fold: bool) -> Result<(), Error> {
        let conventions = match &mut self.conventions {
            Some(conventions) => conventions,
            empty => {
                inputs.validate_authors()?;
                let texts = inputs.list_corpus_texts();
                let checksum =
                    texts.iter().fold(0, |sum, (_, document)| document.fingerprint.wrapping_add(sum));
                // This only frees them early. `Corpus::is_equivalent` decides whether one is reused.
                if std::mem::replace(&mut self.corpus_checksum, checksum) != checksum {
                    self.previous_models.clear();
                }
                empty.insert(ConventionCache::new(inputs, texts)?)
            }
        };
        conventions.update(inputs, will_fold)
    }

    pub fn conventions(&self) -> &ConventionCache {
        self.conventions.as_ref().expect("every query starts with prepare")
    }

    /// `foldings` is from [`ConventionCache::get_foldings`], and applies only if `settings` fold conventions.
    pub fn get_corpus(
        &mut self,
        inputs: &Inputs,
        settings: &ModelSettings,
        foldings: Conventions,
    ) -> Result<Arc<Corpus>, Error> {
        let foldings = if settings.folds_conventions { foldings } else { Conventions::empty() };
        let preprocessing =
            Preprocessing { foldings, removes_shared_passages: settings.removes_shared_passages };
        let mut cached = self.models.iter().map(|model| &model.validator.corpus).chain(&self.last_corpus);
        if let Some(corpus) = cached.find(|corpus| corpus.preprocessing == preprocessing) {
            return Ok(Arc::clone(corpus));
        }
        let (texts, token_map) = (inputs.list_corpus_texts(), self.conventions().get_token_map(foldings));
        let corpus = Corpus::new(
            texts,
            inputs.settings.language,
            preprocessing,
            token_map,
            &inputs.store.vocabulary,
            &inputs.progress,
        )?;
        Ok(Arc::clone(self.last_corpus.insert(Arc::new(corpus))))
    }

    /// The parameters are as for [`Self::get_corpus`].
    pub fn get_model(
        &mut self,
        inputs: &Inputs,
        settings: &ModelSettings,
        foldings: Conventions,
    ) -> Result<Arc<CalibratedModel>, Error> {
        let corpus = self.get_corpus(inputs, settings, foldings)?;
        let settings = &corpus.adapt_settings(settings);
        let is_match = |model: &Arc<CalibratedModel>| {
            model.settings == *settings && Arc::ptr_eq(&model.validator.corpus, &corpus)
        };
        let mut model = match self.models.iter().position(is_match) {
            Some(index) => self.models.remove(index),
            None => Arc::new(self.reuse_or_fit_model(inputs.create_fit_context(settings, &corpus))?),
        };
        // A model with another owner was already extended during this query.
        if let Some(model) = Arc::get_mut(&mut model) {
            model.validator.model.extend_vocabulary(&inputs.store.vocabulary);
        }
        if self.models.len() == MAX_CACHED_MODELS {
            // Prefers to evict a model of another method than the selected one.
            self.models.remove(usize::from(self.models[0].settings.method == inputs.settings.model.method));
        }
        self.models.push(Arc::clone(&model));
        Ok(model)
    }

    fn reuse_or_fit_model(&mut self, context: FitContext) -> Result<CalibratedModel, Error> {
        let is_comparable =
            |model: &CalibratedModel| model.corpus().preprocessing == context.corpus.preprocessing;
        self.previous_models
            .retain(|model| !is_comparable(model) || model.corpus().is_equivalent(context.corpus));
        let index = self
            .previous_models
            .iter()
            .position(|model| is_comparable(model) && model.settings == *context.settings);
        if let Some(mut model) = index.and_then(|index| Arc::into_inner(self.previous_models.remove(index))) {
            model.validator.corpus = Arc::clone(context.corpus);
            return Ok(model);
        }
        CalibratedModel::fit(context)
    }
}
