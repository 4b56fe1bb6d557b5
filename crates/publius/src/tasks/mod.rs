//! The queries. Each is a function from a [`TaskContext`] to plain data in `report`.

pub(crate) mod arrangement;
pub(crate) mod attribution;
pub(crate) mod comparison;
pub(crate) mod concordance;
mod copied_parts;
pub(crate) mod evaluation;
pub(crate) mod explanation;
pub(crate) mod explore;
pub(crate) mod inspection;
pub(crate) mod map;
mod mixed_authorship;
mod notices;
mod part_scoring;
mod parts;
mod question;
pub(crate) mod rolling;
mod sections;
mod source_notices;
pub(crate) mod tables;
pub(crate) mod track_record;
pub(crate) mod training_samples;
mod verdict;
mod verification;
mod windows;
pub(crate) mod workload;

use std::sync::Arc;

use attribution::ResultCache;
use hashbrown::HashMap;
use question::{ComparableQuestion, ComparableText, Question};

use crate::Error;
use crate::cache::{Inputs, ModelCache};
use crate::calibration::CalibratedModel;
use crate::corpus::{Corpus, Document};
use crate::input::{Label, Role};
use crate::models::Scratch;
use crate::settings::{Method, ModelSettings};
use crate::sorting::sort_by;
use crate::store::StoredText;
use crate::validation::ScoringContext;

/// A study during one query. Every text is tokenized, and only the caches and the scratch space can change.
pub(crate) struct TaskContext<'a> {
    pub inputs: &'a Inputs,
    models: &'a mut ModelCache,
    results: &'a mut ResultCache,
    scoring: ScoringContext<'a>,
}

impl<'a> TaskContext<'a> {
    pub fn new(
        inputs: &'a Inputs,
        models: &'a mut ModelCache,
        results: &'a mut ResultCache,
        scratch: &'a mut Scratch,
    ) -> Self {
        let scoring =
            ScoringContext { vocabulary: &inputs.store.vocabulary, progress: &inputs.progress, scratch };
        TaskContext { inputs, models, results, scoring }
    }

    fn get_corpus(
        &mut self,
        settings: &ModelSettings,
        questioned: Option<&Label>,
    ) -> Result<Arc<Corpus>, Error> {
        self.models.get_corpus(self.inputs, settings, self.models.conventions().get_foldings(questioned))
    }

    /// The model for the study's own settings, for comparing the known texts with one another.
    fn get_model(&mut self) -> Result<Arc<CalibratedModel>, Error> {
        self.get_model_for_method(self.inputs.settings.model.method, None)
    }

    /// The model for `method`, on the study's features where that method can use them. With `questioned`, it also
    /// folds the conventions in which that text differs.
    fn get_model_for_method(
        &mut self,
        method: Method,
        questioned: Option<&Label>,
    ) -> Result<Arc<CalibratedModel>, Error> {
        if method.needs_running_text() {
            self.inputs.store.require_running_text()?;
        }
        let foldings = self.models.conventions().get_foldings(questioned);
        self.models.get_model(self.inputs, &self.inputs.settings.model.for_method(method), foldings)
    }

    /// The model that scores `question` under the study's own settings, and the question as that model sees it.
    fn prepare_question(
        &mut self,
        question: &Question<'a>,
    ) -> Result<(Arc<CalibratedModel>, ComparableQuestion<'a>), Error> {
        self.prepare_question_for_method(question, self.inputs.settings.model.method)
    }

    fn prepare_question_for_method(
        &mut self,
        question: &Question<'a>,
        method: Method,
    ) -> Result<(Arc<CalibratedModel>, ComparableQuestion<'a>), Error> {
        let model = self.get_model_for_method(method, Some(&question.files[0].label))?;
        let comparable = self.preprocess_question(model.corpus(), question);
        Ok((model, comparable))
    }

    fn preprocess_question(&self, corpus: &Corpus, question: &Question<'a>) -> ComparableQuestion<'a> {
        let preprocess = |text: &&'a StoredText| {
            ComparableText::new(text, corpus, self.models.conventions(), self.scoring.vocabulary)
        };
        ComparableQuestion {
            files: question.files.iter().map(preprocess).collect(),
            domain_shift: Default::default(),
        }
    }

    /// The documents of `texts`, of any role, after the preprocessing of `corpus`.
    fn preprocess_texts(&self, corpus: &Corpus, texts: &[&StoredText]) -> Vec<Arc<Document>> {
        let known: HashMap<_, _> = corpus.texts.iter().map(|text| (&text.label.id, &text.document)).collect();
        let preprocess = |text: &&StoredText| match text.label.role {
            Role::Questioned => {
                ComparableText::new(text, corpus, self.models.conventions(), self.scoring.vocabulary).document
            }
            Role::Known | Role::Background => Arc::clone(known[&text.label.id]),
        };
        texts.iter().map(preprocess).collect()
    }
}

/// The index of the candidate named `author`.
fn find_candidate(corpus: &Corpus, author: &str) -> Result<usize, Error> {
    corpus.candidates.iter().position(|name| name == author).ok_or_else(|| {
        let mut authors = corpus.candidates.clone();
        sort_by(&mut authors, Ord::cmp);
        Error::UnknownAuthor { author: author.to_owned(), authors }
    })
}
