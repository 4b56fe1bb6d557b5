//! Each text's conventions, and the token maps that fold them.

use std::sync::Arc;

use hashbrown::HashMap;

use super::Inputs;
use crate::Error;
use crate::corpus::conventions::{ConventionDetector, Conventions, Deviation, TokenMap};
use crate::corpus::{Document, find_main_language, index_authors};
use crate::input::{Label, Role};
use crate::sorting::sort_by;
use crate::tokenizer::{Language, TokenId, Vocabulary};

/// Old and modern texts are compared on their common words only where each group has this many tokens. Smaller
/// groups have too few words in common.
const MIN_GROUP_TOKENS: usize = 40_000;

/// Valid for as long as the corpus is. Questioned texts are added by [`ConventionCache::update`].
pub(crate) struct ConventionCache {
    detector: ConventionDetector,
    language: Option<Language>,
    /// By text id. An entry is valid while the text has the same document.
    deviations: HashMap<String, (Arc<Document>, Deviation)>,
    /// For each questioned work, the union over its files, which are scored together.
    work_conventions: HashMap<String, Conventions>,
    token_maps: HashMap<Conventions, TokenMap>,
}

impl ConventionCache {
    pub fn new(inputs: &Inputs, texts: Vec<(Label, Arc<Document>)>) -> Result<Self, Error> {
        let vocabulary = &inputs.store.vocabulary;
        let (_, texts) = index_authors(texts, vocabulary);
        let by_author = texts.chunk_by(|a, b| a.author == b.author);
        let authors: Vec<Vec<_>> =
            by_author.map(|texts| texts.iter().map(|text| &text.document.tokens[..]).collect()).collect();
        let (detector, deviations) = ConventionDetector::fit(&authors, vocabulary, &inputs.progress)?;
        Ok(ConventionCache {
            detector,
            language: inputs
                .settings
                .language
                .or_else(|| find_main_language(texts.iter().map(|text| &*text.document))),
            deviations: (texts.into_iter().zip(deviations))
                .map(|(text, deviation)| (text.label.id, (text.document, deviation)))
                .collect(),
            work_conventions: HashMap::new(),
            token_maps: HashMap::new(),
        })
    }

    /// Examines the questioned texts that are new or changed. With `will_fold`, also extends the token maps that any
    /// text needs to the whole vocabulary.
    pub fn update(&mut self, inputs: &mut Inputs, will_fold: bool) -> Result<(), Error> {
        self.deviations.retain(|id, (document, _)| {
            inputs.store.get(id).is_some_and(|text| Arc::ptr_eq(text.document(), document))
        });
        self.work_conventions.clear();
        for text in inputs.iter_active_texts().filter(|text| text.label.role == Role::Questioned) {
            inputs.progress.check_cancelled()?;
            let (_, deviation) = self.deviations.entry_ref(&text.label.id).or_insert_with(|| {
                (
                    Arc::clone(text.document()),
                    self.detector.detect_deviation(&text.document().tokens, &inputs.store.vocabulary),
                )
            });
            if let Some(work) = &text.label.work {
                *self.work_conventions.entry_ref(work).or_default() |= deviation.conventions;
            }
        }
        if will_fold {
            for foldings in self.list_foldings(inputs).into_iter().map(Conventions::to_token_foldings) {
                match self.token_maps.get_mut(&foldings) {
                    Some(map) => map.extend(&mut inputs.store.vocabulary),
                    None if foldings.is_empty() => {}
                    None => {
                        let texts = inputs.list_corpus_texts();
                        let map = self.create_token_map(&texts, foldings, &mut inputs.store.vocabulary);
                        self.token_maps.insert(foldings, map);
                    }
                }
            }
        }
        Ok(())
    }

    /// `texts` are those that [`Self::new`] was given.
    pub fn create_token_map(
        &self,
        texts: &[(Label, Arc<Document>)],
        foldings: Conventions,
        vocabulary: &mut Vocabulary,
    ) -> TokenMap {
        let mut groups = [Vec::new(), Vec::new()];
        for (label, document) in texts {
            let deviates = self.get_deviation(label).minority_conventions.contains(Conventions::SPELLING);
            groups[usize::from(deviates)].push(&document.tokens[..]);
        }
        let mut map = TokenMap::new(foldings, vocabulary);
        let is_ample = |group: &Vec<&[TokenId]>| {
            group.iter().map(|tokens| tokens.len()).sum::<usize>() >= MIN_GROUP_TOKENS
        };
        if self.get_corpus_conventions().contains(Conventions::SPELLING) && groups.iter().all(is_ample) {
            map.retain_common_words(&groups, vocabulary);
        }
        map
    }

    /// The conventions in which the known texts differ from one another.
    pub fn get_corpus_conventions(&self) -> Conventions {
        self.detector.corpus_conventions
    }

    pub fn get_deviation(&self, label: &Label) -> Deviation {
        self.deviations.get(&label.id).map(|(_, deviation)| *deviation).unwrap_or_default()
    }

    /// The foldings for comparing the known texts with one another, and with the `questioned` text if there is one.
    pub fn get_foldings(&self, questioned: Option<&Label>) -> Conventions {
        let own = questioned.map(|label| {
            let of_work = label.work.as_ref().and_then(|work| self.work_conventions.get(work));
            of_work.copied().unwrap_or_else(|| self.get_deviation(label).conventions)
        });
        (self.get_corpus_conventions() | own.unwrap_or_default()).to_foldings(self.language)
    }

    /// Every distinct result of [`Self::get_foldings`], with that for the known texts alone first.
    pub fn list_foldings(&self, inputs: &Inputs) -> Vec<Conventions> {
        let questioned = inputs.iter_active_texts().filter(|text| text.label.role == Role::Questioned);
        let mut foldings: Vec<_> = questioned
            .map(|text| Some(&text.label))
            .chain([None])
            .map(|label| self.get_foldings(label))
            .collect();
        sort_by(&mut foldings, |a, b| a.bits().cmp(&b.bits()));
        foldings.dedup();
        foldings
    }

    /// `None` where `foldings` changes no token.
    pub fn get_token_map(&self, foldings: Conventions) -> Option<&[TokenId]> {
        let foldings = foldings.to_token_foldings();
        (!foldings.is_empty()).then(|| self.token_maps[&foldings].as_slice())
    }
}
