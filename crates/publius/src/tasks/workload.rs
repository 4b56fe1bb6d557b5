//! The queries that score many texts independently, split into items that any copy of the study can score.

use serde::{Deserialize, Serialize};

use super::TaskContext;
use super::attribution::{list_pending_questions, score_question};
use super::evaluation::{attribute_held_out_works, list_only_works};
use super::question::list_questions;
use super::verdict::Detail;
use crate::Error;
use crate::report::{Notice, TextResult};

/// Each is named after its query. An item is an index into the questions, or into the held-out works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Workload {
    Attribute,
    Evaluate,
    TrackRecord,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScoredItem {
    item: u32,
    result: TextResult,
    notices: Vec<Notice>,
}

impl Workload {
    /// `None` if it holds out no works.
    fn get_detail(self) -> Option<Detail> {
        match self {
            Self::Attribute => None,
            Self::Evaluate => Some(Detail::Full),
            Self::TrackRecord => Some(Detail::RankingOnly),
        }
    }
}

pub(crate) fn list_pending(context: &mut TaskContext, workload: Workload) -> Result<Vec<u32>, Error> {
    let Some(detail) = workload.get_detail() else {
        let pending = list_pending_questions(context, &list_questions(context.inputs));
        return Ok(pending.into_iter().map(|index| index as u32).collect());
    };
    let model = context.get_model()?;
    list_only_works(&model.validator)?;
    let works = (0..).zip(&model.validator.works).filter(|(_, work)| {
        (work.is_testable || workload == Workload::Evaluate)
            && !context.results.held_out.contains_key(&(work.texts[0], detail))
    });
    Ok(works.map(|(index, _)| index).collect())
}

pub(crate) fn score_items(
    context: &mut TaskContext,
    workload: Workload,
    items: &[u32],
) -> Result<Vec<ScoredItem>, Error> {
    let Some(detail) = workload.get_detail() else {
        let questions = list_questions(context.inputs);
        let score = |&item: &u32| {
            context.inputs.progress.check_cancelled()?;
            let (result, notices) = score_question(context, &questions[item as usize])?;
            Ok(ScoredItem { item, result, notices })
        };
        return items.iter().map(score).collect();
    };
    let model = context.get_model()?;
    let works: Vec<_> = items.iter().map(|&item| &model.validator.works[item as usize]).collect();
    let results = attribute_held_out_works(context, &model, &works, detail)?;
    Ok(items
        .iter()
        .zip(results)
        .map(|(&item, result)| ScoredItem { item, result, notices: Vec::new() })
        .collect())
}

pub(crate) fn import_scores(
    context: &mut TaskContext,
    workload: Workload,
    scored: Vec<ScoredItem>,
) -> Result<(), Error> {
    let Some(detail) = workload.get_detail() else {
        let questions = list_questions(context.inputs);
        for ScoredItem { item, result, notices } in scored {
            context.results.insert(&questions[item as usize], (result, notices));
        }
        return Ok(());
    };
    let model = context.get_model()?;
    for ScoredItem { item, result, .. } in scored {
        context.results.held_out.insert((model.validator.works[item as usize].texts[0], detail), result);
    }
    Ok(())
}
