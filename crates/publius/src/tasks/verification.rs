//! Validates the likelihood ratio on the user's own texts, where there is one candidate and background texts.

use std::f64::consts::{LN_2, LN_10};

use super::TaskContext;
use super::evaluation::attribute_held_out_work;
use super::verdict::Detail;
use crate::calibration::CalibratedModel;
use crate::numeric::{mean, sample_evenly};
use crate::report::{Rate, TextResult, Verification};
use crate::sorting::sort_by;
use crate::validation::HeldOutWork;
use crate::{Error, Stage};

/// At most this many background works are scored.
const MAX_BACKGROUND_WORKS: usize = 600;

/// The results of the background works, each with its whole author held out. Empty with several candidates.
pub(super) fn attribute_background_works(
    context: &mut TaskContext,
    model: &CalibratedModel,
) -> Result<Vec<TextResult>, Error> {
    let corpus = model.corpus();
    if corpus.candidates.len() > 1 {
        return Ok(Vec::new());
    }
    let works = model.validator.list_background_works();
    let works: Vec<_> = sample_evenly(works.len(), MAX_BACKGROUND_WORKS).map(|index| &works[index]).collect();
    attribute_without_authors(context, model, &works)
}

/// Attributes each of `works` with all texts by its author held out, and any copy of it under another author.
pub(super) fn attribute_without_authors(
    context: &mut TaskContext,
    model: &CalibratedModel,
    works: &[&HeldOutWork],
) -> Result<Vec<TextResult>, Error> {
    let get_held_out = |work: &HeldOutWork| {
        let mut segments = model.corpus().get_work_segments(work.work);
        segments.extend(model.corpus().get_author_segments(work.author));
        sort_by(&mut segments, Ord::cmp);
        segments.dedup();
        segments
    };
    let scores = model.validator.score_works(works, &get_held_out, &mut context.scoring)?;
    let mut results = Vec::new();
    for (work, scores) in works.iter().zip(&scores) {
        context.inputs.progress.report(Stage::Attributing, results.len(), works.len())?;
        results.push(attribute_held_out_work(
            context,
            model,
            work,
            scores,
            &get_held_out(work),
            Detail::RankingOnly,
        )?);
    }
    Ok(results)
}

fn list_sorted_ratios(results: &[TextResult]) -> Vec<f64> {
    let mut ratios: Vec<f64> = (results.iter().filter(|result| result.untestable.is_none()))
        .map(|result| result.ranking[0].log10_likelihood_ratio)
        .collect();
    sort_by(&mut ratios, f64::total_cmp);
    ratios
}

/// `None` unless both the candidate and the background have a testable result.
pub(super) fn measure_verification(
    candidate: &[TextResult],
    background: &[TextResult],
) -> Option<Verification> {
    let (same_author, different_author) = (list_sorted_ratios(candidate), list_sorted_ratios(background));
    let unlabelled = background.iter().filter(|result| result.author.is_none()).count();
    (!same_author.is_empty() && !different_author.is_empty())
        .then(|| summarize_ratios(same_author, different_author, unlabelled))
}

/// Both lists hold sorted log10 ratios. Cllr is Brümmer and du Preez's (2006).
fn summarize_ratios(same_author: Vec<f64>, different_author: Vec<f64>, unlabelled: usize) -> Verification {
    let compute_cost = |ratios: &[f64], sign: f64| {
        mean(ratios.iter().map(|ratio| (1.0 + (sign * ratio * LN_10).exp()).ln() / LN_2))
    };
    // A tie counts one half.
    let compute_rank = |ratio: &f64| {
        let (below, not_above) = (
            different_author.partition_point(|other| other < ratio),
            different_author.partition_point(|other| other <= ratio),
        );
        (below + not_above) as f64 / (2 * different_author.len()) as f64
    };
    Verification {
        cllr: (compute_cost(&same_author, -1.0) + compute_cost(&different_author, 1.0)) / 2.0,
        auc: mean(same_author.iter().map(compute_rank)),
        false_negatives: Rate::from_outcomes(same_author.iter().map(|&ratio| ratio < 0.0)),
        false_positives: Rate::from_outcomes(different_author.iter().map(|&ratio| ratio > 0.0)),
        unlabelled,
        same_author,
        different_author,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uninformative_ratios_cost_one_bit() {
        let verification = summarize_ratios(vec![0.0; 3], vec![0.0; 5], 0);
        assert!((verification.cllr - 1.0).abs() < 1e-12 && verification.auc == 0.5);
        assert_eq!((verification.false_negatives.count, verification.false_positives.count), (0, 0));
    }

    #[test]
    fn the_two_classes_weigh_equally_whatever_their_sizes() {
        let verification = summarize_ratios(vec![-1.0, 2.0], vec![-2.0, -1.0, -1.0, 1.0], 0);
        let same_cost = (11f64.log2() + 1.01f64.log2()) / 2.0;
        let different_cost = (1.01f64.log2() + 2.0 * 1.1f64.log2() + 11f64.log2()) / 4.0;
        assert!((verification.cllr - (same_cost + different_cost) / 2.0).abs() < 1e-12);
        assert_eq!(verification.auc, (2.0 + 4.0) / 8.0);
        assert_eq!((verification.false_negatives.rate, verification.false_positives.rate), (0.5, 0.25));
    }
}
