//! Groups the questioned files into the units that get one result each, and preprocesses them.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

use super::verdict::SourceChecks;
use crate::Error;
use crate::cache::{ConventionCache, Inputs};
use crate::corpus::conventions::Deviation;
use crate::corpus::{Corpus, Document, DomainShift, KnownText, Overlap, concatenate_tokens};
use crate::input::{Label, Role};
use crate::store::{StoredText, TextStore};
use crate::tokenizer::{TokenId, Vocabulary, find_token_spans};
use crate::validation::TRIAL_LENGTHS;

/// A questioned text, or the files of a questioned work.
pub(super) struct Question<'a> {
    pub id: String,
    pub title: &'a str,
    pub files: Vec<&'a StoredText>,
}

impl<'a> Question<'a> {
    pub fn from_file(text: &'a StoredText) -> Self {
        Question { id: text.label.id.clone(), title: &text.label.title, files: vec![text] }
    }
}

/// A questioned file after the preprocessing of a corpus.
pub(super) struct ComparableText<'a> {
    pub text: &'a StoredText,
    /// A whole copy of known text keeps all its tokens, so that it can still be ranked.
    pub document: Arc<Document>,
    pub overlap: Overlap,
    pub deviation: Deviation,
}

impl<'a> ComparableText<'a> {
    pub fn new(
        text: &'a StoredText,
        corpus: &Corpus,
        conventions: &ConventionCache,
        vocabulary: &Vocabulary,
    ) -> Self {
        let mut document = Arc::clone(text.document());
        if let Some(token_map) = conventions.get_token_map(corpus.preprocessing.foldings) {
            document = Arc::new(document.map_tokens(token_map, vocabulary));
        }
        let overlap = corpus.shared_passages.find_overlap(&document, vocabulary);
        if corpus.preprocessing.removes_shared_passages
            && !overlap.is_whole_copy
            && !overlap.passages.is_empty()
        {
            document = Arc::new(document.remove_ranges(&overlap.passages, vocabulary));
        }
        ComparableText { text, document, overlap, deviation: conventions.get_deviation(&text.label) }
    }

    /// Whether it holds no evidence of style under the preprocessing of `corpus`.
    pub fn is_excluded_copy(&self, corpus: &Corpus) -> bool {
        self.overlap.is_whole_copy && corpus.preprocessing.removes_shared_passages
    }

    /// The bytes in `source`, which is that of `text`, of each token of `document`.
    pub fn find_spans(&self, source: &str, inputs: &Inputs) -> Vec<Range<usize>> {
        self.document.select_retained(&find_token_spans(source, &inputs.settings.tokenizer_options))
    }
}

pub(super) struct ComparableQuestion<'a> {
    pub files: Vec<ComparableText<'a>>,
    pub domain_shift: OnceCell<Option<DomainShift>>,
}

impl<'a> ComparableQuestion<'a> {
    /// The files that are not whole copies of known text, or all of them if there is none.
    pub fn list_scored_files(&self, corpus: &Corpus) -> Vec<&ComparableText<'a>> {
        let original: Vec<_> = self.files.iter().filter(|file| !file.is_excluded_copy(corpus)).collect();
        if original.is_empty() { self.files.iter().collect() } else { original }
    }

    pub fn list_documents(&self, corpus: &Corpus) -> Vec<&Document> {
        self.list_scored_files(corpus).into_iter().map(|file| &*file.document).collect()
    }

    pub fn get_tokens(&self, corpus: &Corpus, vocabulary: &Vocabulary) -> Cow<'_, [TokenId]> {
        concatenate_tokens(&self.list_documents(corpus), vocabulary)
    }

    pub fn detect_domain_shift(&self, corpus: &Corpus, vocabulary: &Vocabulary) -> Option<DomainShift> {
        *self.domain_shift.get_or_init(|| {
            corpus.domain.detect_shift(
                &self.list_documents(corpus),
                &self.get_tokens(corpus, vocabulary),
                vocabulary,
            )
        })
    }

    /// Whether it is a column of a frequency table, and far shorter than most known ones. Columns can't be cut to its
    /// length for trials, so its length counts as a difference that has no folding.
    fn is_short_column(&self, corpus: &Corpus) -> bool {
        const MAX_LENGTH_RATIO: usize = 3;
        let length: usize = self.files.iter().map(|file| file.document.word_count).sum();
        let is_far_longer = |text: &&KnownText| text.document.word_count > MAX_LENGTH_RATIO * length;
        self.files[0].text.label.kind.is_some()
            && length < TRIAL_LENGTHS[TRIAL_LENGTHS.len() - 1]
            && 2 * corpus.texts.iter().filter(is_far_longer).count() > corpus.texts.len()
    }

    pub fn check_source(&self, corpus: &Corpus, vocabulary: &Vocabulary) -> SourceChecks {
        let is_copy = self.files.iter().all(|file| file.is_excluded_copy(corpus));
        let skipped = self.files.iter().filter(|file| !is_copy && file.is_excluded_copy(corpus));
        SourceChecks {
            is_comparable: !is_copy && self.detect_domain_shift(corpus, vocabulary).is_none(),
            unfoldable_share: self
                .files
                .iter()
                .map(|file| file.deviation.unfoldable_share)
                .fold(if self.is_short_column(corpus) { 1.0 } else { 0.0 }, f64::max),
            removed_word_count: self.files.iter().map(|file| file.document.removed_word_count).sum::<usize>()
                + skipped.map(|file| file.document.word_count).sum::<usize>(),
        }
    }
}

/// The id of the work whose first file is `first`: its directory, or else its name. It differs from every text's id.
pub(super) fn create_work_id(store: &TextStore, first: &Label) -> String {
    let work = first.work.as_deref().unwrap_or_default();
    let mut id = match (first.id.rfind(&format!("{work}/")), &first.author) {
        (Some(start), _) => first.id[..start + work.len()].to_owned(),
        (None, Some(author)) => format!("{author}/{work}"),
        (None, None) => work.to_owned(),
    };
    while store.get(&id).is_some() {
        id.push('/');
    }
    id
}

/// In order of each question's first file.
pub(super) fn list_questions(inputs: &Inputs) -> Vec<Question<'_>> {
    let (mut questions, mut indices_by_work) = (Vec::<Question>::new(), HashMap::new());
    for text in inputs.iter_active_texts().filter(|text| text.label.role == Role::Questioned) {
        let index =
            text.label.work.as_ref().map(|work| *indices_by_work.entry(work).or_insert(questions.len()));
        match index.and_then(|index| questions.get_mut(index)) {
            Some(question) => question.files.push(text),
            None => questions.push(Question::from_file(text)),
        }
    }
    for question in questions.iter_mut().filter(|question| question.files.len() > 1) {
        let label = &question.files[0].label;
        question.id = create_work_id(&inputs.store, label);
        question.title = label.work.as_deref().unwrap_or_default();
    }
    questions
}

/// A questioned file or work, by the id of its result.
pub(super) fn find_question<'a>(inputs: &'a Inputs, id: &str) -> Result<Question<'a>, Error> {
    match inputs.store.get(id).filter(|text| text.label.role == Role::Questioned) {
        Some(text) if text.document().word_count == 0 => Err(Error::NoQuestionedTexts),
        Some(text) => Ok(Question::from_file(text)),
        None => (list_questions(inputs).into_iter())
            .find(|question| question.id == id)
            .ok_or_else(|| Error::UnknownText { id: id.to_owned() }),
    }
}
