//! Zeta: the features that the slices of one group of texts have more and less often than those of another.

use super::counts::Slice;
use super::{Exploration, ExplorationContext, check_minimum, list_distinct};
use crate::diagnostics::NoticeKind;
use crate::input::Role;
use crate::numeric::divide_or_zero;
use crate::report::{
    Contrast, ContrastQuery, ContrastSide, ContrastSlice, ExplorationQuery, Zeta, ZetaScore,
};
use crate::settings::limits::MAX_SLICES;
use crate::settings::parse_positive_integer;
use crate::sorting::sort_by;
use crate::store::StoredText;
use crate::tasks::notices::create_notice;
use crate::{Error, VERSION};

/// Zeta looks beyond the most frequent units, so this replaces the setting `features`.
const FEATURE_COUNT: f64 = 100_000.0;
/// As in stylo: a feature needs this many occurrences in the two groups, and a score beyond this in either direction.
const MIN_OCCURRENCES: u64 = 3;
const MIN_SCORE: f64 = 0.1;
/// The default slice is a multiple of `SLICE_STEP` words up to `MAX_DEFAULT_SLICE`. Where it can, it is short enough
/// to give each group `MIN_SLICE_COUNT` slices, and to fit into nine of ten of its texts.
const SLICE_STEP: usize = 50;
const MAX_DEFAULT_SLICE: usize = 2_000;
const MIN_SLICE_COUNT: usize = 20;

const SCORED_SIDES: [ContrastSide; 2] = [ContrastSide::Group, ContrastSide::Against];

pub(crate) fn contrast_groups(context: ExplorationContext, query: &ContrastQuery) -> Result<Contrast, Error> {
    context.inputs.store.require_running_text()?;
    let (zeta, group) = (query.zeta.unwrap_or_default(), query.group.clone());
    let slice = query.slice.map(|value| parse_positive_integer("slice", value)).transpose()?;
    let features = context.settings.word_list.is_none().then_some(FEATURE_COUNT);
    let common =
        ExplorationQuery { method: None, features, group_by: query.group_by.clone(), ids: query.ids.clone() };
    let exploration = context.load_texts(&common, &|count| check_minimum(count, 2))?;
    let sides = assign_sides(&exploration, query)?;
    let get_length = |text: usize| exploration.counts.get_text(text).document.word_count;
    let members =
        SCORED_SIDES.map(|side| (0..sides.len()).filter(|&text| sides[text] == side).collect::<Vec<_>>());
    let slice = slice.unwrap_or_else(|| {
        let [first, second] =
            members.each_ref().map(|texts| choose_slice(texts.iter().copied().map(get_length).collect()));
        first.min(second)
    });
    let list_labels =
        |texts: &[usize]| Vec::from_iter(texts.iter().map(|&text| &exploration.texts[text].label));
    if let Some(texts) = members.iter().find(|texts| texts.iter().all(|&text| get_length(text) < slice)) {
        let titles = list_labels(texts).into_iter().map(|label| label.title.clone()).collect();
        return Err(Error::GroupTooShort { titles, slice });
    }
    if (0..sides.len()).map(|text| get_length(text) / slice).sum::<usize>() > MAX_SLICES {
        return Err(Error::TooManySlices { slice, limit: MAX_SLICES });
    }
    let mut notices = exploration.list_notices();
    let short = (0..sides.len()).filter(|&text| get_length(text) < slice).map(|text| exploration.texts[text]);
    notices.extend(create_notice(short, |titles| NoticeKind::ShorterThanSlice { titles, slice }));

    let slices = exploration.counts.get_slices(exploration.inputs, slice)?;
    let scored = score_features(&exploration, &sides, &slices, zeta);
    let mut scores = vec![0.0; exploration.counts.features.names.len()];
    scored.iter().for_each(|(feature, entry)| scores[*feature] = entry.score);
    let locate_slice = |&Slice { text, index, ref features }: &Slice| {
        let [preferred, avoided] = [1.0, -1.0].map(|sign| {
            let count = features.iter().filter(|&&feature| sign * scores[feature as usize] > 0.0).count();
            divide_or_zero(count as f64, features.len() as f64)
        });
        ContrastSlice { text, side: sides[text], index, preferred, avoided }
    };
    let [group_ids, against_ids] = members
        .each_ref()
        .map(|texts| list_labels(texts).into_iter().map(|label| label.id.clone()).collect());
    Ok(Contrast {
        version: VERSION.to_owned(),
        settings: exploration.get_effective_settings(),
        notices,
        labels: exploration.list_labels(),
        texts: exploration.describe_texts(),
        group,
        against: query.against.clone(),
        zeta,
        slice,
        group_ids,
        against_ids,
        slices: slices.iter().map(locate_slice).collect(),
        features: scored.into_iter().map(|(_, entry)| entry).collect(),
    })
}

/// Each text's side. Both groups have a text.
fn assign_sides(exploration: &Exploration, query: &ContrastQuery) -> Result<Vec<ContrastSide>, Error> {
    let groups =
        list_distinct(exploration.texts.iter().filter_map(|text| exploration.get_group(&text.label)));
    if let Some(group) =
        [&query.group].into_iter().chain(&query.against).find(|group| !groups.contains(group))
    {
        let group = group.clone();
        return Err(if groups.is_empty() {
            Error::NoGroups { group }
        } else {
            Error::UnknownGroup { group, groups }
        });
    }
    let get_side = |text: &&StoredText| match (exploration.get_group(&text.label), query.against.as_deref()) {
        (Some(group), _) if group == query.group => ContrastSide::Group,
        (Some(group), Some(against)) if group == against => ContrastSide::Against,
        (_, None) if text.label.role != Role::Questioned => ContrastSide::Against,
        _ => ContrastSide::Other,
    };
    let sides: Vec<ContrastSide> = exploration.texts.iter().map(get_side).collect();
    if !sides.contains(&ContrastSide::Against) {
        return Err(Error::NothingToContrast { group: query.group.clone() });
    }
    Ok(sides)
}

/// The default slice for a group whose texts have these numbers of words.
fn choose_slice(mut lengths: Vec<usize>) -> usize {
    sort_by(&mut lengths, Ord::cmp);
    let longest = (lengths.iter().sum::<usize>() / MIN_SLICE_COUNT).min(lengths[lengths.len() / 10]);
    (longest / SLICE_STEP * SLICE_STEP).clamp(SLICE_STEP, MAX_DEFAULT_SLICE)
}

/// The preferred and avoided features with their indices, highest first. Of two with one score, the more frequent is
/// nearer to its end of the list.
fn score_features(
    exploration: &Exploration,
    sides: &[ContrastSide],
    slices: &[Slice],
    zeta: Zeta,
) -> Vec<(usize, ZetaScore)> {
    let feature_count = exploration.counts.features.names.len();
    let mut occurrences = vec![0; feature_count];
    for text in (0..sides.len()).filter(|&text| sides[text] != ContrastSide::Other) {
        for &(feature, count) in exploration.counts.get_counts(text).iter().flat_map(|counts| &counts.entries)
        {
            occurrences[feature as usize] += u64::from(count);
        }
    }
    let [(group_total, in_group), (against_total, in_against)] = SCORED_SIDES.map(|side| {
        let (mut total, mut containing) = (0.0, vec![0.0; feature_count]);
        for slice in slices.iter().filter(|slice| sides[slice.text] == side) {
            total += 1.0;
            slice.features.iter().for_each(|&feature| containing[feature as usize] += 1.0);
        }
        (total, containing)
    });
    let score_feature = |feature: usize| {
        // With a common denominator there is one rounding, so equal scores tie exactly.
        let (first, second) = (in_group[feature] * against_total, in_against[feature] * group_total);
        let score: f64 = match zeta {
            Zeta::Craig => (first - second) / (group_total * against_total),
            Zeta::Eder if first * second == 0.0 => return None,
            Zeta::Eder => (first - second) / (first + second),
        };
        (score.abs() > MIN_SCORE && occurrences[feature] >= MIN_OCCURRENCES).then(|| {
            let (group_share, against_share) =
                (in_group[feature] / group_total, in_against[feature] / against_total);
            (
                feature,
                ZetaScore {
                    feature: exploration.counts.get_feature_name(feature),
                    score,
                    group_share,
                    against_share,
                },
            )
        })
    };
    let mut scored: Vec<_> = (0..feature_count).filter_map(score_feature).collect();
    sort_by(&mut scored, |(a, first), (b, second)| {
        let tie = occurrences[*b].cmp(&occurrences[*a]).then_with(|| first.feature.cmp(&second.feature));
        second.score.total_cmp(&first.score).then(if first.score > 0.0 { tie } else { tie.reverse() })
    });
    scored
}
