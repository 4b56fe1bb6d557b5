//! The known and background texts, arranged for fitting and for cross-validation.

mod authors;
pub(crate) mod conventions;
mod document;
mod domain;
mod folds;
mod passage_index;
mod shared_passages;
mod spellings;
mod text_form;
mod work_inference;

use std::ops::Range;
use std::sync::Arc;

use disjoint::DisjointSet;
use hashbrown::HashMap;

pub(crate) use authors::index_authors;
use conventions::Conventions;
pub(crate) use document::{Document, compute_effective_length, concatenate_tokens};
pub(crate) use domain::{DomainShift, OutOfDomainDetector, find_main_language};
pub(crate) use folds::{Fold, Segment};
pub(crate) use shared_passages::Overlap;
use shared_passages::SharedPassages;
use spellings::Spellings;

use crate::input::Label;
use crate::numeric::find_equal_range;
use crate::settings::ModelSettings;
use crate::sorting::sort_by;
use crate::tokenizer::{Language, TokenId, Vocabulary};
use crate::{Error, Progress, Stage};

/// What is done to tokens before they are counted, so that a text's source can't pass for its author.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Preprocessing {
    pub foldings: Conventions,
    pub removes_shared_passages: bool,
}

pub(crate) struct KnownText {
    pub label: Label,
    /// After the corpus's preprocessing.
    pub document: Arc<Document>,
    /// Candidates come first, then the background authors.
    pub author: usize,
    /// A copy of another text: scored in an evaluation, but never trained on.
    pub is_redundant: bool,
    /// Empty for a redundant text.
    pub segments: Range<usize>,
    /// Index into `Corpus::works`.
    pub work: usize,
}

pub(crate) struct Corpus {
    /// The candidates' names, by author index.
    pub candidates: Vec<String>,
    /// The number of candidates and background authors.
    pub authors: usize,
    /// Sorted by author.
    pub texts: Vec<KnownText>,
    pub segments: Vec<Segment>,
    pub folds: Vec<Fold>,
    /// The texts that every hold-out removes together: a labelled or inferred work, with its copies.
    pub works: Vec<Vec<usize>>,
    /// Texts that get one result in an evaluation: the files of a labelled work, or one other text.
    pub labelled_works: Vec<Vec<usize>>,
    pub max_segment_length: usize,
    /// Groups of copies and near-copies.
    pub duplicates: Vec<Vec<usize>>,
    /// Groups of unlabelled texts that share names.
    pub inferred_works: Vec<Vec<usize>>,
    /// Training tokens by author.
    pub token_counts: Vec<usize>,
    pub language: Option<Language>,
    pub preprocessing: Preprocessing,
    pub shared_passages: SharedPassages,
    pub spellings: Spellings,
    pub domain: OutOfDomainDetector,
}

impl Corpus {
    /// Each known text must have an author, and each text a word. `token_map` applies `preprocessing.foldings`.
    pub fn new(
        mut inputs: Vec<(Label, Arc<Document>)>,
        language: Option<Language>,
        preprocessing: Preprocessing,
        token_map: Option<&[TokenId]>,
        vocabulary: &Vocabulary,
        progress: &Progress,
    ) -> Result<Corpus, Error> {
        progress.report(Stage::Learning, 0, 1)?;
        let language =
            language.or_else(|| find_main_language(inputs.iter().map(|(_, document)| &**document)));
        let mut spellings = Spellings::default();
        if let Some(token_map) = token_map {
            let documents = inputs.iter().map(|(_, document)| &**document);
            spellings = Spellings::new(documents, (preprocessing.foldings, token_map), language, vocabulary);
            for (_, document) in &mut inputs {
                progress.check_cancelled()?;
                *document = Arc::new(document.map_tokens(token_map, vocabulary));
            }
        }
        let (candidates, mut texts) = index_authors(inputs, vocabulary);
        let authors = texts.last().map_or(0, |text| text.author + 1);

        let (shared_passages, mut works) = SharedPassages::find(&mut texts, vocabulary, progress)?;
        for (text, ranges) in texts.iter_mut().zip(&shared_passages.ranges) {
            if preprocessing.removes_shared_passages && !ranges.is_empty() {
                progress.check_cancelled()?;
                text.document = Arc::new(text.document.remove_ranges(ranges, vocabulary));
            }
        }
        let duplicates = works.sets().into_iter().filter(|group| group.len() > 1).collect();
        let mut labelled_works = DisjointSet::with_len(texts.len());
        join_labelled_works(&texts, &mut labelled_works);
        join_labelled_works(&texts, &mut works);
        join_parts(&texts, &mut works);
        progress.check_cancelled()?;
        let inferred_works = work_inference::join_inferred_works(&texts, language, vocabulary, &mut works);
        progress.check_cancelled()?;
        let (segments, folds) = folds::split_into_folds(&mut texts, &works);
        let works = works.sets();
        for (work, members) in works.iter().enumerate() {
            members.iter().for_each(|&text| texts[text].work = work);
        }

        let mut token_counts = vec![0; authors];
        segments.iter().for_each(|segment| token_counts[segment.author] += segment.count_tokens(&texts));
        Ok(Corpus {
            labelled_works: labelled_works.sets(),
            max_segment_length: segments.iter().map(|segment| segment.range.len()).max().unwrap_or(0),
            language,
            domain: OutOfDomainDetector::fit(&texts, candidates.len(), vocabulary),
            candidates,
            authors,
            texts,
            segments,
            folds,
            works,
            duplicates,
            inferred_works,
            token_counts,
            preprocessing,
            shared_passages,
            spellings,
        })
    }

    /// Whether fitting and validating a model give the same on `other`, which shares this corpus's vocabulary. The
    /// names, titles and sources may differ.
    pub fn is_equivalent(&self, other: &Corpus) -> bool {
        let is_same_text = |(a, b): (&KnownText, &KnownText)| {
            (a.author, a.is_redundant, a.work, a.label.kind)
                == (b.author, b.is_redundant, b.work, b.label.kind)
                && a.document.fingerprint == b.document.fingerprint
                && (Arc::ptr_eq(&a.document, &b.document) || a.document.tokens == b.document.tokens)
        };
        (self.candidates.len(), self.texts.len()) == (other.candidates.len(), other.texts.len())
            && (self.language, self.preprocessing) == (other.language, other.preprocessing)
            && (&self.segments, &self.folds) == (&other.segments, &other.folds)
            && self.labelled_works == other.labelled_works
            && self.texts.iter().zip(&other.texts).all(is_same_text)
    }

    /// `settings`, ignoring punctuation where this corpus folds it.
    pub fn adapt_settings(&self, settings: &ModelSettings) -> ModelSettings {
        let folds_punctuation = self.preprocessing.foldings.contains(Conventions::PUNCTUATION);
        ModelSettings {
            keep_punctuation: settings.keep_punctuation && !folds_punctuation,
            ..settings.clone()
        }
    }

    pub fn tokens(&self, segment: usize) -> &[TokenId] {
        let segment = &self.segments[segment];
        &self.texts[segment.text].document.tokens[segment.range.clone()]
    }

    /// The author's texts that are not redundant.
    pub fn iter_training_texts(&self, author: usize) -> impl Iterator<Item = &KnownText> {
        self.texts[find_equal_range(&self.texts, author, |text| text.author)]
            .iter()
            .filter(|text| !text.is_redundant)
    }

    pub fn list_sorted_ids(&self, texts: impl Iterator<Item = usize>) -> Vec<String> {
        let mut ids: Vec<String> = texts.map(|text| self.texts[text].label.id.clone()).collect();
        sort_by(&mut ids, Ord::cmp);
        ids
    }

    pub fn get_work_segments(&self, work: usize) -> Vec<usize> {
        self.works[work].iter().flat_map(|&text| self.texts[text].segments.clone()).collect()
    }

    /// For an exact copy, its author's first text with the same tokens; otherwise the text itself.
    fn find_original(&self, text: usize) -> &KnownText {
        let copy = &self.texts[text];
        let get_key = |text: &KnownText| (text.author, text.document.fingerprint);
        let first = &self.texts[self.texts[..text].partition_point(|other| get_key(other) < get_key(copy))];
        if copy.is_redundant && first.document.tokens == copy.document.tokens { first } else { copy }
    }

    /// The sorted segments whose tokens are exactly those of `texts`. Empty if one of `texts` is a near-copy.
    pub fn find_exact_segments(&self, texts: &[usize]) -> Vec<usize> {
        let originals = texts.iter().map(|&text| self.find_original(text));
        if originals.clone().any(|text| text.is_redundant) {
            return Vec::new();
        }
        let mut segments: Vec<usize> = originals.flat_map(|text| text.segments.clone()).collect();
        sort_by(&mut segments, Ord::cmp);
        segments.dedup();
        segments
    }

    pub fn get_author_segments(&self, author: usize) -> Range<usize> {
        find_equal_range(&self.segments, author, |segment| segment.author)
    }

    pub fn get_author_folds(&self, author: usize) -> Range<usize> {
        find_equal_range(&self.folds, author, |fold| fold.author)
    }

    /// The author's training tokens outside the segments `held_out`.
    pub fn count_remaining_tokens(&self, author: usize, held_out: &[usize]) -> usize {
        let segments = held_out.iter().map(|&segment| &self.segments[segment]);
        let removed = segments
            .filter(|segment| segment.author == author)
            .map(|segment| segment.count_tokens(&self.texts));
        self.token_counts[author] - removed.sum::<usize>()
    }
}

/// Joins the samples and parts of each text.
fn join_parts(texts: &[KnownText], groups: &mut DisjointSet) {
    let mut first_parts = HashMap::<&str, usize>::new();
    for (index, text) in texts.iter().enumerate() {
        if let Some(source_id) = &text.label.source_id {
            groups.join(index, *first_parts.entry(source_id).or_insert(index));
        }
    }
}

/// Joins the texts that have the same author and work label.
fn join_labelled_works(texts: &[KnownText], groups: &mut DisjointSet) {
    let mut first_files = HashMap::new();
    for (index, text) in texts.iter().enumerate() {
        if let Some(work) = &text.label.work {
            groups.join(index, *first_files.entry((text.author, work)).or_insert(index));
        }
    }
}
