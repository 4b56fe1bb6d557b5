//! The same texts under each of the published methods, with Savoy's supports.

use super::TaskContext;
use super::evaluation::list_only_works;
use super::question::{find_question, list_questions};
use crate::calibration::{CalibratedModel, CalibrationInputs};
use crate::models::{FrequencyModel, Scorer};
use crate::numeric::argmax;
use crate::report::{
    MethodAnswer, MethodRecord, MixtureFigure, Rate, Robustness, RobustnessRow, Savoy, SideBySide,
};
use crate::settings::{Method, ModelSettings, Selection};
use crate::tokenizer::TokenId;
use crate::validation::ScoringContext;
use crate::{Error, Stage};

const FEATURE_COUNTS: [usize; 10] = [100, 200, 300, 400, 500, 600, 700, 800, 900, 1_000];

/// Every method, but `impostors` only if it is `selected`: it repeats `delta` on subsets of the features, and takes several times as long.
fn list_compared_methods(selected: Method) -> impl Iterator<Item = Method> {
    Method::ALL.into_iter().filter(move |&method| method != Method::Impostors || method == selected)
}

/// The name and distance of a report's first candidate, who under the default method need not be the nearest.
fn find_first_candidate(
    model: &CalibratedModel,
    tokens: &[TokenId],
    context: &mut ScoringContext,
) -> Result<(String, f64), Error> {
    let scores = &model.scorer().score(tokens, context.scratch);
    let author = model.rank_candidates(CalibrationInputs { tokens, scores, held_out: &[] }, 1, context)?[0];
    Ok((model.corpus().candidates[author].clone(), scores.primary.get_distance(author)))
}

pub(crate) fn build_mixture_figure(
    context: &mut TaskContext,
    id: &str,
) -> Result<Option<MixtureFigure>, Error> {
    let (model, question) = context.prepare_question(&find_question(context.inputs, id)?)?;
    let tokens = question.get_tokens(model.corpus(), context.scoring.vocabulary);
    let (author, distance) = find_first_candidate(&model, &tokens, &mut context.scoring)?;
    let threshold = context.inputs.settings.support_threshold;
    Ok(model
        .get_mixture(&mut context.scoring)?
        .map(|mixture| mixture.build_figure(author, distance, threshold)))
}

pub(crate) fn attribute_side_by_side(context: &mut TaskContext) -> Result<Vec<SideBySide>, Error> {
    let inputs = context.inputs;
    let (questions, mut rows) = (list_questions(inputs), Vec::new());
    for question in &questions {
        inputs.progress.report(Stage::Attributing, rows.len(), questions.len())?;
        let mut methods = Vec::new();
        for method in Method::SAVOY {
            let (model, comparable) = context.prepare_question_for_method(question, method)?;
            let tokens = comparable.get_tokens(model.corpus(), context.scoring.vocabulary);
            let (author, distance) = find_first_candidate(&model, &tokens, &mut context.scoring)?;
            let mixture = model.get_mixture(&mut context.scoring)?;
            let savoy =
                mixture.map(|mixture| mixture.compute_support(distance, inputs.settings.support_threshold));
            methods.push(MethodAnswer { method: model.settings.method, author, distance, savoy });
        }
        rows.push(SideBySide { id: question.id.clone(), title: question.title.to_owned(), methods });
    }
    Ok(rows)
}

pub(crate) fn compare_methods(context: &mut TaskContext) -> Result<Vec<MethodRecord>, Error> {
    let (settings, mut records) = (&context.inputs.settings, Vec::new());
    for method in list_compared_methods(settings.model.method) {
        let model = match context.get_model_for_method(method, None) {
            Err(Error::NoFeatures | Error::NeedsRunningText) if method != settings.model.method => continue,
            model => model?,
        };
        list_only_works(&model.validator)?;
        let (mixture, works) =
            (model.get_mixture(&mut context.scoring)?, model.validator.list_testable_works());
        let mut outcomes = Vec::new();
        for (work, scores) in works.iter().zip(model.validator.get_loo_scores(&works, &mut context.scoring)?)
        {
            context.inputs.progress.check_cancelled()?;
            let tokens = &*model.validator.get_tokens(work, context.scoring.vocabulary);
            let sample =
                CalibrationInputs { tokens, scores, held_out: &model.corpus().get_work_segments(work.work) };
            let predicted = match work.first_candidate.get().filter(|_| method == Method::Recommended) {
                Some(&candidate) => candidate,
                None => model.rank_candidates(sample, 1, &mut context.scoring)?[0],
            };
            let distance = scores.primary.get_distance(predicted);
            let savoy = mixture.map(|mixture| mixture.compute_support(distance, settings.support_threshold));
            outcomes.push((predicted == work.author, savoy));
        }
        let measure_rule = |is_decided: fn(&Savoy) -> bool| {
            let decided = outcomes.iter().filter(|(_, savoy)| savoy.as_ref().is_some_and(is_decided));
            mixture.map(|_| Rate::from_outcomes(decided.map(|&(is_correct, _)| is_correct)))
        };
        records.push(MethodRecord {
            method,
            accuracy: Rate::from_outcomes(outcomes.iter().map(|&(is_correct, _)| is_correct)),
            mean_rule: measure_rule(|savoy| savoy.below_mean),
            support_rule: measure_rule(|savoy| savoy.supported),
        });
    }
    Ok(records)
}

pub(crate) fn measure_robustness(context: &mut TaskContext, id: &str) -> Result<Robustness, Error> {
    let (inputs, vocabulary, question) =
        (context.inputs, context.scoring.vocabulary, find_question(context.inputs, id)?);
    let base = inputs.settings.model.for_method(Method::Delta);
    let corpus = context.get_corpus(&base, Some(&question.files[0].label))?;
    let (base, comparable) = (corpus.adapt_settings(&base), context.preprocess_question(&corpus, &question));
    let tokens = comparable.get_tokens(&corpus, vocabulary);
    let create_settings =
        |method, count| ModelSettings { method, selection: Selection::Top(count), ..base.clone() };
    let widest = create_settings(Method::Delta, FEATURE_COUNTS[FEATURE_COUNTS.len() - 1]);
    let mut frequency_model = FrequencyModel::fit(inputs.create_fit_context(&widest, &corpus))?;
    let mut rows = Vec::new();
    for method in list_compared_methods(inputs.settings.model.method) {
        inputs.progress.report(Stage::Attributing, rows.len(), Method::ALL.len())?;
        let mut winners = Vec::new();
        if !method.is_frequency_distance() {
            let (model, comparable) = match context.prepare_question_for_method(&question, method) {
                Err(Error::NoFeatures | Error::NeedsRunningText) => continue,
                prepared => prepared?,
            };
            let tokens = comparable.get_tokens(model.corpus(), vocabulary);
            winners.push(find_first_candidate(&model, &tokens, &mut context.scoring)?.0);
        } else {
            for count in FEATURE_COUNTS {
                frequency_model = frequency_model.refit(&create_settings(method, count))?;
                let scores = frequency_model.score(&tokens, context.scoring.scratch).primary.values;
                winners.push(corpus.candidates[argmax(&scores[..corpus.candidates.len()])].clone());
            }
        }
        rows.push(RobustnessRow { method, winners });
    }
    Ok(Robustness { features: FEATURE_COUNTS.to_vec(), rows })
}
