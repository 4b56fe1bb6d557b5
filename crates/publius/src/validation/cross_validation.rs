//! A fitted model with its hold-out scores, each computed on first use.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::ScoringContext;
use super::length_trials::{TRIAL_LENGTHS, TrialSelection, ValidationSample, run_trials};
use crate::corpus::{Corpus, Document, concatenate_tokens};
use crate::models::{AuthorScores, FittedModel, ScoreRequest, choose_batch_size};
use crate::numeric::mean;
use crate::report::Tested;
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Stage};

/// A labelled work or single text, which gets one result in an evaluation.
pub(crate) struct HeldOutWork {
    /// Index into `Corpus::works`: the group that is held out with it.
    pub work: usize,
    pub author: usize,
    pub texts: Vec<usize>,
    /// Whether its author is still a candidate when it is held out.
    pub has_other_work: bool,
    /// Whether it counts towards accuracy: it has another work, and is not a copy, which would count twice.
    pub is_testable: bool,
    scores: OnceLock<AuthorScores>,
    /// The candidate with the highest likelihood ratio when it is held out, once a query has found it.
    pub first_candidate: OnceLock<usize>,
}

impl HeldOutWork {
    fn new(work: usize, author: usize, texts: &[usize], has_other_work: bool, is_testable: bool) -> Self {
        let (texts, scores, first_candidate) = (texts.to_vec(), OnceLock::new(), OnceLock::new());
        HeldOutWork { work, author, texts, has_other_work, is_testable, scores, first_candidate }
    }
}

pub(crate) struct CrossValidator {
    pub corpus: Arc<Corpus>,
    pub model: FittedModel,
    /// Sorted by author.
    pub works: Vec<HeldOutWork>,
    trials: [OnceLock<Vec<ValidationSample>>; TRIAL_LENGTHS.len()],
}

impl CrossValidator {
    pub fn new(corpus: Arc<Corpus>, model: FittedModel) -> Self {
        let mut works = Vec::new();
        for texts in &corpus.labelled_works {
            let (work, author) = (corpus.texts[texts[0]].work, corpus.texts[texts[0]].author);
            if author < corpus.candidates.len() {
                let has_other_work =
                    corpus.count_remaining_tokens(author, &corpus.get_work_segments(work)) > 0;
                let is_testable =
                    has_other_work && texts.iter().any(|&text| !corpus.texts[text].is_redundant);
                works.push(HeldOutWork::new(work, author, texts, has_other_work, is_testable));
            }
        }
        CrossValidator { corpus, model, works, trials: Default::default() }
    }

    pub fn list_testable_works(&self) -> Vec<&HeldOutWork> {
        self.works.iter().filter(|work| work.is_testable).collect()
    }

    /// The background's works, without copies and those that are also a candidate's. Sorted by author.
    pub fn list_background_works(&self) -> Vec<HeldOutWork> {
        let corpus = &self.corpus;
        let is_background = |&text: &usize| corpus.texts[text].author >= corpus.candidates.len();
        let create_work = |texts: &Vec<usize>| {
            let (work, author) = (corpus.texts[texts[0]].work, corpus.texts[texts[0]].author);
            let is_testable = corpus.works[work].iter().all(is_background)
                && texts.iter().any(|&text| !corpus.texts[text].is_redundant);
            is_testable.then(|| HeldOutWork::new(work, author, texts, false, is_testable))
        };
        corpus.labelled_works.iter().filter_map(create_work).collect()
    }

    pub fn get_documents(&self, work: &HeldOutWork) -> Vec<&Document> {
        work.texts.iter().map(|&text| &*self.corpus.texts[text].document).collect()
    }

    pub fn get_tokens(&self, work: &HeldOutWork, vocabulary: &Vocabulary) -> Cow<'_, [TokenId]> {
        concatenate_tokens(&self.get_documents(work), vocabulary)
    }

    /// Scores each of `works` with the segments `get_held_out(work)` held out.
    pub fn score_works(
        &self,
        works: &[&HeldOutWork],
        get_held_out: &dyn Fn(&HeldOutWork) -> Vec<usize>,
        context: &mut ScoringContext,
    ) -> Result<Vec<AuthorScores>, Error> {
        let mut scores = Vec::with_capacity(works.len());
        for batch in works.chunks(choose_batch_size(
            self.corpus.token_counts.iter().sum::<usize>() / self.corpus.works.len(),
        )) {
            context.progress.report(Stage::Testing, scores.len(), works.len())?;
            let inputs: Vec<_> = (batch.iter())
                .map(|work| {
                    let tokens = self.get_tokens(work, context.vocabulary);
                    (tokens, get_held_out(work), self.corpus.find_exact_segments(&work.texts))
                })
                .collect();
            let requests: Vec<_> = (inputs.iter())
                .map(|(tokens, held_out, source_segments)| ScoreRequest { tokens, held_out, source_segments })
                .collect();
            scores.extend(self.model.score_batch(&requests, context.scratch)?);
        }
        Ok(scores)
    }

    /// Leave-one-work-out scores for each of `works`.
    pub fn get_loo_scores<'a>(
        &self,
        works: &[&'a HeldOutWork],
        context: &mut ScoringContext,
    ) -> Result<Vec<&'a AuthorScores>, Error> {
        let pending: Vec<&HeldOutWork> =
            works.iter().copied().filter(|work| work.scores.get().is_none()).collect();
        let scores = self.score_works(&pending, &|work| self.corpus.get_work_segments(work.work), context)?;
        for (work, scores) in pending.iter().zip(scores) {
            work.scores.get_or_init(|| scores);
        }
        Ok(works.iter().filter_map(|work| work.scores.get()).collect())
    }

    pub fn get_trials(
        &self,
        selection: TrialSelection,
        context: &mut ScoringContext,
    ) -> Result<Vec<&ValidationSample>, Error> {
        let cell = &self.trials[selection.length_index];
        let samples = match cell.get() {
            Some(samples) => samples,
            None => {
                let samples =
                    run_trials(&self.corpus, &*self.model, TRIAL_LENGTHS[selection.length_index], context)?;
                cell.get_or_init(|| samples)
            }
        };
        Ok(samples.iter().filter(|sample| selection.contains(sample)).collect())
    }

    pub fn summarize_trials(
        &self,
        selection: TrialSelection,
        context: &mut ScoringContext,
    ) -> Result<Tested, Error> {
        let samples = self.get_trials(selection, context)?;
        Ok(Tested {
            right: samples.iter().filter(|sample| sample.is_correct).count(),
            passages: samples.len(),
            words: mean(samples.iter().map(|sample| sample.word_count as f64)).round() as usize,
        })
    }
}
