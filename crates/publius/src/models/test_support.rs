//! Small corpora for the models' unit tests.

use std::sync::Arc;

use super::FitContext;
use crate::corpus::{Corpus, Document};
use crate::features::Lexicons;
use crate::input::Label;
use crate::settings::{AllSettings, ResolvedSettings};
use crate::tokenizer::{TokenId, TokenizerOptions, Vocabulary};
use crate::{Error, Progress};

pub(crate) struct Fixture {
    pub corpus: Arc<Corpus>,
    pub vocabulary: Vocabulary,
}

impl Fixture {
    /// `texts` are `(author index, text)`, in order of author. They keep that order whatever they contain.
    pub fn new(texts: impl IntoIterator<Item = (usize, String)>) -> Self {
        let mut vocabulary = Vocabulary::default();
        let documents = texts.into_iter().enumerate().map(|(index, (author, text))| {
            let document =
                Document::new(&text, &TokenizerOptions::default(), &mut vocabulary, &Default::default())
                    .unwrap();
            let document = Document { fingerprint: index as u64, ..document };
            (Label::known(&format!("{author:03}"), &index.to_string()), Arc::new(document))
        });
        Self {
            corpus: Arc::new(
                Corpus::new(
                    documents.collect(),
                    None,
                    Default::default(),
                    None,
                    &vocabulary,
                    &Default::default(),
                )
                .unwrap(),
            ),
            vocabulary,
        }
    }

    pub fn tokenize(&mut self, text: &str) -> Vec<TokenId> {
        Document::new(text, &TokenizerOptions::default(), &mut self.vocabulary, &Default::default())
            .unwrap()
            .tokens
    }

    pub fn fit_model<M>(&self, settings: &AllSettings, fit: fn(FitContext) -> Result<M, Error>) -> M {
        fit(FitContext {
            settings: &ResolvedSettings::resolve(settings).unwrap().model,
            corpus: &self.corpus,
            vocabulary: &self.vocabulary,
            lexicons: &Lexicons::default(),
            progress: &Progress::default(),
        })
        .unwrap()
    }
}
