//! The features that set some texts apart from the rest, and a feature in context.

use hashbrown::HashSet;

use super::{Exploration, ExplorationContext, check_minimum, find_text};
use crate::Error;
use crate::numeric::{mean, sample_evenly};
use crate::report::{Distinction, DistinctiveFeature, ExplorationQuery, Occurrences};
use crate::sorting::argsort_by;
use crate::tasks::concordance::{MAX_LINES, quote_occurrences};

const MAX_FEATURES_PER_DIRECTION: usize = 20;

/// Whether each text of `exploration` is one of `ids`.
fn mark_texts(exploration: &Exploration, ids: &[String]) -> Result<Vec<bool>, Error> {
    ids.iter().try_for_each(|id| find_text(exploration.inputs, id).map(drop))?;
    let ids: HashSet<&String> = ids.iter().collect();
    Ok(exploration.texts.iter().map(|text| ids.contains(&text.label.id)).collect())
}

pub(crate) fn distinguish_texts(
    context: ExplorationContext,
    ids: &[String],
    query: &ExplorationQuery,
) -> Result<Distinction, Error> {
    let exploration = context.load_texts(query, &|count| check_minimum(count, 2))?;
    let is_selected = mark_texts(&exploration, ids)?;
    if !is_selected.contains(&true) || !is_selected.contains(&false) {
        return Err(Error::NoOtherTexts);
    }
    let feature_count = exploration.get_feature_count();
    let table = exploration.counts.create_table(feature_count, feature_count)?;
    let average = |get_value: &dyn Fn(usize) -> f64, side: bool| {
        mean((0..is_selected.len()).filter(|&text| is_selected[text] == side).map(get_value))
    };
    let z_scores = table.compute_z_scores();
    let scores: Vec<f64> = (0..feature_count)
        .map(|feature| {
            average(&|text| z_scores[text][feature], true) - average(&|text| z_scores[text][feature], false)
        })
        .collect();
    let order = argsort_by(feature_count, &|a, b| scores[b].total_cmp(&scores[a]));
    let features = (order.into_iter().enumerate())
        .filter(|&(rank, feature)| {
            (scores[feature] > 0.0 && rank < MAX_FEATURES_PER_DIRECTION)
                || (scores[feature] < 0.0 && feature_count - rank <= MAX_FEATURES_PER_DIRECTION)
        })
        .map(|(_, feature)| {
            let [rate, other_rate] =
                [true, false].map(|side| 1_000.0 * average(&|text| table.get_frequency(text, feature), side));
            DistinctiveFeature {
                feature: exploration.counts.get_feature_name(feature),
                score: scores[feature],
                rate,
                other_rate,
            }
        });
    Ok(Distinction { ids: ids.to_vec(), features: features.collect() })
}

pub(crate) fn find_occurrences(
    context: ExplorationContext,
    feature: &str,
    ids: &[String],
) -> Result<Occurrences, Error> {
    context.inputs.store.require_running_text()?;
    // The feature is from the last query, whose selection of texts decided how spellings are folded.
    let counted = context.cache.0.as_ref().map(|counts| counts.iter_ids().cloned().collect::<Vec<_>>());
    let counted = counted.filter(|counted| {
        let distinct: HashSet<&String> = counted.iter().collect();
        ids.iter().all(|id| distinct.contains(id))
            && counted.iter().all(|id| context.inputs.store.get(id).is_some())
    });
    let query = ExplorationQuery { ids: counted, ..ExplorationQuery::default() };
    let exploration = context.load_texts(&query, &|count| check_minimum(count, 1))?;
    let counts = &exploration.counts;
    let name = [counts.corpus.spellings.to_feature_name(feature)];
    let is_selected = mark_texts(&exploration, ids)?;
    let mut texts: Vec<usize> = (0..is_selected.len()).filter(|&text| is_selected[text]).collect();
    // A counted feature has a known total, so only the texts to quote are searched.
    let index = counts.features.names.iter().position(|candidate| *candidate == name[0]);
    let known_count = index.map(|feature| {
        texts.retain(|&text| counts.count_feature(text, feature) > 0);
        let total = texts.iter().map(|&text| counts.count_feature(text, feature)).sum();
        texts = sample_evenly(texts.len(), MAX_LINES).map(|position| texts[position]).collect();
        total
    });
    let mut occurrences = Vec::new();
    for text in texts.into_iter().map(|text| counts.get_text(text)) {
        exploration.inputs.progress.check_cancelled()?;
        let tokens = &text.document.tokens;
        match index {
            Some(_) => counts.features.scan(tokens, |found, range, _| {
                occurrences.extend((found == index).then_some((text, range)));
            }),
            None => counts
                .features
                .find_occurrences(&name, tokens, &mut |_, range| occurrences.push((text, range))),
        }
    }
    let count = known_count.unwrap_or(occurrences.len());
    Ok(Occurrences { count, lines: quote_occurrences(exploration.inputs, &occurrences) })
}
