//! Finds where the author of a text changes.
//!
//! The default windows of rolling attribution propose the parts: each run of windows with one first candidate. Each
//! part is then scored as a whole and tested against chance. The least significant part is merged into a neighbour,
//! until every part passes or one is left.

use std::ops::Range;

use super::explanation::is_sentence_terminator;
use super::part_scoring::{Part, PartScorer, Precision};
use super::windows::{MIN_WINDOW_WORDS, split_into_windows};
use crate::Error;
use crate::numeric::{argmax, sample_evenly};
use crate::report::{TextResult, Verdict, Windows};

/// A shorter text is not searched. One that would be `likely` is searched from two windows up, as a second author
/// would make that verdict wrong.
const MIN_TEXT_WORDS: usize = 800;
const MIN_LIKELY_TEXT_WORDS: usize = 2 * MIN_WINDOW_WORDS;
/// A part passes if the calibrated probability that it is misattributed, times the number of such parts that the text
/// could hold, is at most this: a Bonferroni bound on the errors to expect by chance.
/// It falls with the root of the number of boundaries.
const MAX_EXPECTED_ERRORS: f64 = 0.6;
/// The bound is higher for a text that would be `likely`, where a missed author makes a confident verdict wrong.
const MAX_LIKELY_TEXT_ERRORS: f64 = 1.2;
/// A part also needs this probability, and this many tokens or else a sixth of the text.
const MIN_PART_PROBABILITY: f64 = 0.62;
const MIN_PART_TOKENS: usize = 450;
/// At most this many disjoint windows are scored first. The rest are scored only if two candidates each have one of
/// those with `MIN_SCREENING_PROBABILITY`.
const MAX_SCREENED_WINDOWS: usize = 32;
const MIN_SCREENING_PROBABILITY: f64 = 0.5;
/// The windows of a text that would be `likely` are scored adaptively, up to this many tokens and candidates. The
/// windows of a longer text are long enough for screening, and among more candidates it is nearly always in doubt.
const MAX_ADAPTIVE_TOKENS: usize = 6_000;
const MAX_ADAPTIVE_CANDIDATES: usize = 10;
/// Screening merges parts until this many are left, and leaves the decision on those to the full model.
const MAX_RESCORED_PARTS: usize = 4;
/// A boundary moves to the end of a sentence within this many tokens.
const MAX_SNAP_TOKENS: usize = 60;

pub(super) struct MixedAuthorship {
    /// In order of first appearance.
    pub authors: Vec<String>,
    /// Where each part but the first starts: a token index, unless stated otherwise.
    pub boundaries: Vec<usize>,
}

/// Above 1 where a part with this closed-set probability could be chance.
fn compute_chance_ratio(probability: f64, part_length: usize, text_length: usize, max_errors: f64) -> f64 {
    if part_length < MIN_PART_TOKENS.min(text_length / 6) {
        return f64::INFINITY;
    }
    let max_error = (max_errors * part_length as f64 / text_length as f64).min(1.0 - MIN_PART_PROBABILITY);
    (1.0 - probability) / max_error
}

pub(super) fn find_mixed_authorship(
    scorer: &mut PartScorer,
    verdict: Verdict,
) -> Result<Option<MixedAuthorship>, Error> {
    let (candidates, tokens, vocabulary) =
        (&scorer.model.corpus().candidates, scorer.tokens, scorer.context.vocabulary);
    let (min_words, max_errors) = match verdict {
        Verdict::Likely => (MIN_LIKELY_TEXT_WORDS, MAX_LIKELY_TEXT_ERRORS),
        _ => (MIN_TEXT_WORDS, MAX_EXPECTED_ERRORS),
    };
    if candidates.len() < 2 || vocabulary.count_words(tokens) < min_words {
        return Ok(None);
    }
    let windows = split_into_windows(tokens, &Windows::default(), vocabulary)?;
    let is_adaptive = verdict == Verdict::Likely
        && tokens.len() <= MAX_ADAPTIVE_TOKENS
        && candidates.len() <= MAX_ADAPTIVE_CANDIDATES;
    let precision = if is_adaptive { Precision::Adaptive } else { Precision::Screening };
    let Some(boundaries) = propose_boundaries(scorer, &windows, precision)? else { return Ok(None) };
    let mut ranges: Vec<_> = boundaries.array_windows().map(|&[start, end]| start..end).collect();
    if ranges.len() > MAX_RESCORED_PARTS {
        let screened = merge_insignificant_parts(scorer, ranges, max_errors, Precision::Screening)?;
        if screened.len() == 1 {
            return Ok(None);
        }
        ranges = screened.into_iter().map(|part| part.range).collect();
    }
    let parts = merge_insignificant_parts(scorer, ranges, max_errors, Precision::Full)?;
    // An outsider's text drifts between its nearest candidates, who wrote none of it.
    if verdict != Verdict::Likely && parts.iter().any(|part| part.is_outsider) {
        return Ok(None);
    }
    let snap_to_sentence = |part: &Part| {
        let mut nearby = (0..MAX_SNAP_TOKENS.min(tokens.len() / 12))
            .flat_map(|distance| [part.range.start - distance, part.range.start + distance]);
        nearby
            .find(|&index| is_sentence_terminator(vocabulary.form(tokens[index - 1])))
            .unwrap_or(part.range.start)
    };
    let boundaries = parts[1..].iter().map(snap_to_sentence).collect();
    let authors = list_distinct(parts.iter().map(|part| &candidates[part.author]));
    Ok(authors.map(|authors| MixedAuthorship { authors, boundaries }))
}

/// The authors of a work, if several: those of its mixed files, and of files that pass the same test as a part.
pub(super) fn find_work_authors(files: &[TextResult]) -> Option<Vec<String>> {
    let word_count = files.iter().map(|file| file.words_scored).sum();
    let comparable = files.iter().filter(|file| matches!(file.verdict, Verdict::Likely | Verdict::Uncertain));
    list_distinct(comparable.flat_map(|file| {
        let first = &file.ranking[0];
        let passes = compute_chance_ratio(
            first.probability_if_closed,
            file.words_scored,
            word_count,
            MAX_EXPECTED_ERRORS,
        ) <= 1.0;
        file.mixed.iter().flatten().chain(passes.then_some(&first.author))
    }))
}

/// `None` unless there are at least two.
fn list_distinct<'a>(authors: impl Iterator<Item = &'a String>) -> Option<Vec<String>> {
    let mut distinct = Vec::new();
    for author in authors {
        if !distinct.contains(author) {
            distinct.push(author.clone());
        }
    }
    (distinct.len() > 1).then_some(distinct)
}

/// The token indices halfway between the centers of successive windows with different first candidates, and both ends
/// of the text. `None` if a sample of the windows has only one confident candidate.
fn propose_boundaries(
    scorer: &mut PartScorer,
    windows: &[Range<usize>],
    precision: Precision,
) -> Result<Option<Vec<usize>>, Error> {
    let count = (scorer.tokens.len() / windows[0].len()).clamp(2, MAX_SCREENED_WINDOWS);
    let inner = sample_evenly(windows.len(), count).skip(1).take(count - 2);
    let (mut authors, mut leader, mut has_competitor) = (vec![None; windows.len()], None, false);
    for index in [0, windows.len() - 1].into_iter().chain(inner) {
        let part = scorer.score_part(windows[index].clone(), precision)?;
        authors[index] = Some(part.author);
        has_competitor |= part.get_probability() >= MIN_SCREENING_PROBABILITY
            && *leader.get_or_insert(part.author) != part.author;
    }
    if !has_competitor {
        return Ok(None);
    }
    for (author, window) in authors.iter_mut().zip(windows).filter(|(author, _)| author.is_none()) {
        *author = Some(scorer.score_part(window.clone(), precision)?.author);
    }
    let get_center = |index: usize| windows[index].start.midpoint(windows[index].end);
    let changes = (1..windows.len()).filter(|&index| authors[index] != authors[index - 1]);
    let mut boundaries = vec![0];
    boundaries.extend(changes.map(|index| get_center(index - 1).midpoint(get_center(index))));
    boundaries.push(scorer.tokens.len());
    boundaries.dedup();
    Ok(Some(boundaries))
}

fn merge_insignificant_parts(
    scorer: &mut PartScorer,
    ranges: Vec<Range<usize>>,
    max_errors: f64,
    precision: Precision,
) -> Result<Vec<Part>, Error> {
    let text_length = scorer.tokens.len();
    let mut parts: Vec<Part> =
        ranges.into_iter().map(|range| scorer.score_part(range, precision)).collect::<Result<_, _>>()?;
    while parts.len() > 1 {
        let max_errors = max_errors / ((parts.len() - 1) as f64).sqrt();
        let get_ratio = |part: &Part| {
            compute_chance_ratio(part.get_probability(), part.range.len(), text_length, max_errors)
        };
        let ratios: Vec<f64> = parts.iter().map(get_ratio).collect();
        let worst = argmax(&ratios);
        let first = match parts.array_windows().position(|[a, b]| a.author == b.author) {
            Some(index) => index,
            None if ratios[worst] <= 1.0 => break,
            None if precision == Precision::Screening && parts.len() <= MAX_RESCORED_PARTS => break,
            None => {
                let get_affinity =
                    |neighbour: Option<&Part>| neighbour.map(|part| parts[worst].probabilities[part.author]);
                let before = get_affinity(worst.checked_sub(1).map(|index| &parts[index]));
                worst - usize::from(before > get_affinity(parts.get(worst + 1)))
            }
        };
        let second = parts.remove(first + 1);
        // A single part is the whole text, whose scores are not needed.
        if parts.len() > 1 {
            parts[first] = scorer.score_part(parts[first].range.start..second.range.end, precision)?;
        }
    }
    Ok(parts)
}
