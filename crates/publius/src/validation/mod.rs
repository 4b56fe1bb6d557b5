//! Measures a fitted model on its own training texts, each held out in turn.

mod cross_validation;
mod length_trials;
mod metrics;

pub(crate) use cross_validation::{CrossValidator, HeldOutWork};
pub(crate) use length_trials::{TRIAL_LENGTHS, TrialSelection, ValidationSample};

use crate::Progress;
use crate::models::Scratch;
use crate::tokenizer::Vocabulary;

/// What scoring borrows from its caller.
pub(crate) struct ScoringContext<'a> {
    pub vocabulary: &'a Vocabulary,
    pub progress: &'a Progress,
    pub scratch: &'a mut Scratch,
}
