//! The steps by which workers with memories of their own share a study's work. They only fill its caches, so the query
//! that follows has the same result however the work was shared, or if it was not.

use super::Study;
use crate::Error;
use crate::cache::Inputs;
use crate::store::leases::TextBatch;
use crate::tasks::TaskContext;
use crate::tasks::workload::{self, ScoredItem, Workload};

const MALFORMED_BATCH: &str = "a batch comes unchanged from a study in the same build";

/// Tokenizing. The borrower is another `Study` with the same settings.
#[doc(hidden)]
impl Study {
    /// The bytes of the texts that are neither tokenized nor lent.
    pub fn count_available_bytes(&self) -> usize {
        self.inputs.store.count_available_bytes()
    }

    /// About `max_bytes` of text for [`Study::tokenize_batch`]. `None` if there is none to lend.
    pub fn lease_texts(&mut self, max_bytes: usize) -> Option<Vec<u8>> {
        self.inputs.store.lease_texts(max_bytes).and_then(|batch| postcard::to_vec(&batch).ok())
    }

    /// The borrower's step. Its result is for [`Study::import_tokens`].
    pub fn tokenize_batch(&mut self, batch: &[u8]) -> Vec<u8> {
        let Inputs { store, settings, .. } = &mut self.inputs;
        let Ok(batch) = postcard::from_bytes::<TextBatch>(batch) else { panic!("{MALFORMED_BATCH}") };
        let encoded = batch.tokenize(&settings.tokenizer_options, &mut store.vocabulary, |tokens| {
            postcard::to_vec(tokens).ok()
        });
        encoded.expect(MALFORMED_BATCH)
    }

    pub fn import_tokens(&mut self, batch: &[u8]) {
        let Ok(batch) = postcard::from_bytes(batch) else { panic!("{MALFORMED_BATCH}") };
        self.inputs.store.import_tokens(batch, &self.inputs.settings.tokenizer_options);
    }

    /// The lender's own step: tokenizes about `max_bytes` of the texts that are not lent.
    pub fn tokenize_available(&mut self, max_bytes: usize) -> Result<(), Error> {
        let Inputs { store, settings, progress, .. } = &mut self.inputs;
        store.tokenize_available(max_bytes, &settings.tokenizer_options, progress)
    }
}

/// Scoring. The other workers hold copies of this study. Each starts with [`Study::list_pending`], and no edit may follow that.
#[doc(hidden)]
impl Study {
    /// The context of the last [`Study::list_pending`], without the pass over all texts that prepares one.
    fn resume_context(&mut self) -> TaskContext<'_> {
        TaskContext::new(&self.inputs, &mut self.models, &mut self.results, &mut self.scratch)
    }

    /// The items that `workload` has yet to score, in the order in which it would.
    pub fn list_pending(&mut self, workload: Workload) -> Result<Vec<u32>, Error> {
        workload::list_pending(&mut self.create_context()?, workload)
    }

    pub fn score_items(&mut self, workload: Workload, items: &[u32]) -> Result<Vec<ScoredItem>, Error> {
        workload::score_items(&mut self.resume_context(), workload, items)
    }

    /// Keeps results of [`Study::score_items`] for the query.
    pub fn import_scores(&mut self, workload: Workload, scored: Vec<ScoredItem>) -> Result<(), Error> {
        workload::import_scores(&mut self.resume_context(), workload, scored)
    }
}
