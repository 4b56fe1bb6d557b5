//! Extracts the networks' inputs for the training program, by the same steps as an attribution.

use super::TaskContext;
use super::question::list_questions;
use crate::Error;
use crate::calibration::CalibrationInputs;
use crate::calibration::likelihood_ratio::{QuestionSamples, WordPrior};
use crate::settings::Method;

pub(crate) fn extract_samples(
    context: &mut TaskContext,
    prior: &'static WordPrior,
) -> Result<Vec<QuestionSamples>, Error> {
    let mut samples = Vec::new();
    for question in list_questions(context.inputs) {
        let (model, comparable) = context.prepare_question(&question)?;
        let (corpus, vocabulary) = (model.corpus(), context.scoring.vocabulary);
        let tokens = &*comparable.get_tokens(corpus, vocabulary);
        let scores = &model.scorer().score(tokens, context.scoring.scratch);
        let extractor = model
            .create_extractor(CalibrationInputs { tokens, scores, held_out: &[] }, &mut context.scoring)?;
        samples.push(QuestionSamples {
            id: question.id,
            candidates: corpus.candidates.clone(),
            is_comparable: comparable.check_source(corpus, vocabulary).is_comparable,
            score_sample: extractor.extract_score_sample(),
            ngram_sample: (model.settings.method == Method::Recommended)
                .then(|| extractor.extract_ngram_sample(prior))
                .transpose()?,
        });
    }
    Ok(samples)
}
