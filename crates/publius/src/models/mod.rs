//! The attribution methods. [`fit_model`] fits one to a [`Corpus`]. Validation, calibration and the tasks see it
//! only through four traits: [`Scorer`], [`HoldoutScorer`], [`Explainer`] and [`PairwiseMetric`].
//!
//! Authors and segments are indices into the corpus. A fitted model is `Send + Sync`: whatever a call mutates is
//! in the caller's [`Scratch`].
//!
//! Hot loops are in `inline(never)` functions that are called often. V8 has no on-stack replacement for WebAssembly,
//! so it can optimise a function only between calls.

mod explanation;
mod frequency;
mod impostors;
mod kernel_ridge;
mod pairwise;
mod scores;
#[cfg(test)]
pub(crate) mod test_support;
mod unigram;

use std::ops::{Deref, DerefMut, Range};
use std::sync::Arc;

pub(crate) use explanation::{ExplainRequest, FeatureAttribution};
pub(crate) use frequency::{FrequencyModel, FrequencyTable};
use impostors::ImpostorsModel;
use kernel_ridge::KernelRidgeModel;
pub(crate) use scores::{AuthorScores, ScoreVector};
pub(crate) use unigram::UnigramModel;

use crate::corpus::Corpus;
use crate::features::{Lexicons, NgramScratch};
use crate::settings::{Method, ModelSettings};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::{Error, Progress};

/// The number of requests beyond which [`HoldoutScorer::score_batch`] gets no faster per request.
const MAX_BATCH_SIZE: usize = 48;
/// A batch can't be cancelled, so it has about this many tokens at most.
const MAX_BATCH_TOKENS: usize = 60_000;

/// How many requests of `token_count` tokens each to pass to [`HoldoutScorer::score_batch`] at a time.
pub(crate) fn choose_batch_size(token_count: usize) -> usize {
    (MAX_BATCH_TOKENS / token_count.max(1)).clamp(1, MAX_BATCH_SIZE)
}

/// The inputs of fitting. A model retains only `corpus`.
#[derive(Clone, Copy)]
pub(crate) struct FitContext<'a> {
    pub settings: &'a ModelSettings,
    pub corpus: &'a Arc<Corpus>,
    /// The vocabulary that the corpus's token ids refer to.
    pub vocabulary: &'a Vocabulary,
    pub lexicons: &'a Lexicons,
    pub progress: &'a Progress,
}

/// Reusable buffers. One value serves any number of models and never affects a result. It grows to the size of the
/// largest vocabulary and feature set that it is used with, so keep it between calls.
#[derive(Default)]
pub(crate) struct Scratch {
    ngrams: NgramScratch,
    vectorizer: kernel_ridge::VectorizerScratch,
}

/// A sample to score as if the model had been fitted without some segments.
#[derive(Clone, Copy)]
pub(crate) struct ScoreRequest<'a> {
    pub tokens: &'a [TokenId],
    /// The segments to exclude from the model, in ascending order.
    pub held_out: &'a [usize],
    /// If `tokens` is exactly these segments of one author, in ascending order, the counts from fitting are reused.
    /// Empty for any other text.
    pub source_segments: &'a [usize],
}

pub(crate) trait Scorer: Send + Sync {
    /// Indexes the tokens added to `vocabulary` since fitting. Call it before passing any of them to the model.
    fn extend_vocabulary(&mut self, vocabulary: &Vocabulary);

    /// The token ranges that [`Scorer::score`] counts in a sample of `token_count` tokens.
    fn list_scored_ranges(&self, token_count: usize) -> Vec<Range<usize>> {
        std::iter::once(0..token_count).collect()
    }

    /// Scores a sample against every author, with no segment held out.
    fn score(&self, tokens: &[TokenId], scratch: &mut Scratch) -> AuthorScores;
}

pub(crate) trait HoldoutScorer {
    /// Returns one result per request, without refitting. Consecutive requests with equal `held_out` share one
    /// downdate of the model. A result does not depend on the other requests in the batch.
    fn score_batch(
        &self,
        requests: &[ScoreRequest],
        scratch: &mut Scratch,
    ) -> Result<Vec<AuthorScores>, Error>;
}

pub(crate) trait Explainer {
    /// Attributes the difference between two authors' scores to features and, on request, to tokens.
    fn explain_score(
        &self,
        request: &ExplainRequest,
        vocabulary: &Vocabulary,
        scratch: &mut Scratch,
    ) -> Result<FeatureAttribution, Error>;

    /// Calls `visit(index into features, token range)` for each occurrence in `tokens` of a feature that
    /// [`Explainer::explain_score`] named.
    fn find_occurrences(
        &self,
        features: &[String],
        tokens: &[TokenId],
        visit: &mut dyn FnMut(usize, Range<usize>),
    );
}

pub(crate) trait PairwiseMetric {
    /// Returns the symmetric matrix of distances between `samples`, by rows, with a zero diagonal.
    fn compute_pairwise_distances(
        &self,
        samples: &[&[TokenId]],
        progress: &Progress,
        scratch: &mut Scratch,
    ) -> Result<Vec<Vec<f64>>, Error>;
}

/// All that a [`Method`] provides.
pub(crate) trait Model: Scorer + HoldoutScorer + Explainer + PairwiseMetric {}

impl<T: Scorer + HoldoutScorer + Explainer + PairwiseMetric> Model for T {}

/// A fitted model of any method. It dereferences to `dyn Model`; match on it for one method's own tables.
pub(crate) enum FittedModel {
    KernelRidge(Box<KernelRidgeModel>),
    Frequency(Box<FrequencyModel>),
    Unigram(Box<UnigramModel>),
    Impostors(Box<ImpostorsModel>),
}

const _: () = {
    const fn assert_send_sync<T: Send + Sync>() {}
    assert_send_sync::<FittedModel>();
};

impl Deref for FittedModel {
    type Target = dyn Model;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::KernelRidge(model) => &**model,
            Self::Frequency(model) => &**model,
            Self::Unigram(model) => &**model,
            Self::Impostors(model) => &**model,
        }
    }
}

impl DerefMut for FittedModel {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::KernelRidge(model) => &mut **model,
            Self::Frequency(model) => &mut **model,
            Self::Unigram(model) => &mut **model,
            Self::Impostors(model) => &mut **model,
        }
    }
}

/// Fits the model of `context.settings.method`.
pub(crate) fn fit_model(context: FitContext) -> Result<FittedModel, Error> {
    Ok(match context.settings.method {
        Method::Recommended => FittedModel::KernelRidge(Box::new(KernelRidgeModel::fit(context)?)),
        Method::Unigram => FittedModel::Unigram(Box::new(UnigramModel::fit(context)?)),
        Method::Impostors => FittedModel::Impostors(Box::new(ImpostorsModel::fit(context)?)),
        Method::Delta
        | Method::Kld
        | Method::Labbe
        | Method::Bayes
        | Method::CosineDelta
        | Method::Eder
        | Method::Argamon
        | Method::Minmax => FittedModel::Frequency(Box::new(FrequencyModel::fit(context)?)),
    })
}

/// The runs of consecutive requests with equal `held_out`.
fn group_by_held_out<'a, 'b>(
    requests: &'a [ScoreRequest<'b>],
) -> impl Iterator<Item = &'a [ScoreRequest<'b>]> {
    requests.chunk_by(|a, b| a.held_out == b.held_out)
}
