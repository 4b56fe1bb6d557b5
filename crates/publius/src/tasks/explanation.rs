//! Explains why a text is attributed to one author rather than another.

use std::ops::Range;

use super::question::{ComparableText, find_question};
use super::{TaskContext, find_candidate};
use crate::Error;
use crate::cache::Inputs;
use crate::calibration::{CalibratedModel, CalibrationInputs};
use crate::models::{ExplainRequest, Model};
use crate::numeric::{divide_or_zero, mean};
use crate::offsets::Utf16Offsets;
use crate::report::{Explanation, FeatureEvidence, Passage, Weighted};
use crate::tokenizer::{TokenId, Vocabulary};
use crate::validation::ScoringContext;

const MAX_RESULT_FEATURES: usize = 20;
/// A passage ends with a sentence, but within these bounds.
const MIN_PASSAGE_TOKENS: usize = 8;
const MAX_PASSAGE_TOKENS: usize = 120;
/// A passage's contribution is shown at full strength from this multiple of the root mean square.
const SATURATION_FACTOR: f64 = 3.5;

/// The features that contribute most to the first candidate of `order` against the second.
pub(super) fn list_top_features(
    context: &mut ScoringContext,
    model: &CalibratedModel,
    sample: CalibrationInputs,
    order: &[usize],
) -> Result<Vec<Weighted>, Error> {
    let request = ExplainRequest {
        tokens: sample.tokens,
        held_out: sample.held_out,
        author: order[0],
        competitor: order.get(1).copied(),
        include_tokens: false,
    };
    let attribution = model.explain(sample, &request, context)?;
    let (features, weights): (Vec<String>, Vec<f64>) =
        attribution.features.into_iter().take(MAX_RESULT_FEATURES).unzip();
    let mut absent = vec![Some(true); features.len()];
    model.scorer().find_occurrences(&features, sample.tokens, &mut |feature, _| absent[feature] = None);
    let entries = features
        .iter()
        .map(|feature| model.corpus().spellings.to_display_name(feature))
        .zip(weights)
        .zip(absent);
    Ok(entries.map(|((feature, weight), absent)| Weighted { feature, weight, absent }).collect())
}

pub(crate) fn explain_question(
    context: &mut TaskContext,
    id: &str,
    first: Option<&str>,
    second: Option<&str>,
) -> Result<Explanation, Error> {
    let (inputs, vocabulary) = (context.inputs, context.scoring.vocabulary);
    let (model, question) = context.prepare_question(&find_question(inputs, id)?)?;
    let (corpus, scorer) = (model.corpus(), model.scorer());
    let scored_tokens = &*question.get_tokens(corpus, vocabulary);
    let scores = &scorer.score(scored_tokens, context.scoring.scratch);
    let sample = CalibrationInputs { tokens: scored_tokens, scores, held_out: &[] };
    let order = model.rank_candidates(sample, 2, &mut context.scoring)?;
    let find_named = |name: Option<&str>| name.map(|name| find_candidate(corpus, name)).transpose();
    let (author, competitor) = (find_named(first)?, find_named(second)?);
    let author =
        author.or(order.iter().copied().find(|&other| Some(other) != competitor)).unwrap_or(order[0]);
    let competitor = competitor.into_iter().chain(order).find(|&other| other != author);

    let documents = question.list_documents(corpus);
    let tokens: Vec<TokenId> = documents.iter().flat_map(|document| &document.tokens).copied().collect();
    let request = ExplainRequest { tokens: &tokens, held_out: &[], author, competitor, include_tokens: true };
    let attribution = model.explain(sample, &request, &mut context.scoring)?;
    let (features, weights): (Vec<String>, Vec<f64>) = attribution.features.into_iter().unzip();
    let count_in_author = |author| {
        let texts: Vec<_> =
            corpus.iter_training_texts(author).map(|text| &text.document.tokens[..]).collect();
        count_features(scorer, &features, &texts, vocabulary)
    };
    let in_question = count_features(scorer, &features, &[&tokens], vocabulary);
    let (in_author, in_competitor) = (count_in_author(author), competitor.map(count_in_author));
    let features = (features.into_iter().enumerate())
        .map(|(index, feature)| FeatureEvidence {
            feature: corpus.spellings.to_display_name(&feature),
            weight: weights[index],
            count: in_question[index].count,
            rate: in_question[index].rate,
            rate_in_first: in_author[index].rate,
            rate_in_second: in_competitor.as_ref().map(|frequencies| frequencies[index].rate),
        })
        .collect();

    let mut contributions = attribution.token_contributions;
    if competitor.is_none() {
        // Every token adds to a distance, so without a competitor the baseline is the text's mean.
        let baseline = mean(contributions.iter().copied());
        contributions.iter_mut().for_each(|contribution| *contribution -= baseline);
    }
    Ok(Explanation {
        first: corpus.candidates[author].clone(),
        second: competitor.map(|competitor| corpus.candidates[competitor].clone()),
        features,
        passages: match inputs.store.has_frequencies() {
            true => Vec::new(),
            false => score_passages(inputs, &question.list_scored_files(corpus), &contributions),
        },
    })
}

struct FeatureFrequency {
    count: usize,
    /// Per 1,000 words.
    rate: f64,
}

fn count_features(
    model: &dyn Model,
    features: &[String],
    texts: &[&[TokenId]],
    vocabulary: &Vocabulary,
) -> Vec<FeatureFrequency> {
    let (mut counts, mut word_count) = (vec![0; features.len()], 0);
    for tokens in texts {
        model.find_occurrences(features, tokens, &mut |feature, _| counts[feature] += 1);
        word_count += vocabulary.count_words(tokens);
    }
    let to_frequency =
        |count| FeatureFrequency { count, rate: divide_or_zero(1000.0 * count as f64, word_count as f64) };
    counts.into_iter().map(to_frequency).collect()
}

/// The sentences of `files`, each with its tokens' `contributions` over the root of its length, scaled to ±1.
fn score_passages(inputs: &Inputs, files: &[&ComparableText], mut contributions: &[f64]) -> Vec<Passage> {
    let mut passages = Vec::new();
    for file in files {
        let source = &inputs.store.read_source(file.text);
        let (text, tokens, spans) = (file.text, &file.document.tokens, file.find_spans(source, inputs));
        let ranges = file.document.list_contiguous_ranges().into_iter();
        let sentences =
            ranges.flat_map(|range| split_into_sentences(tokens, range, &inputs.store.vocabulary));
        let mut offsets = Utf16Offsets::new(source);
        passages.extend(sentences.map(|range| Passage {
            id: text.label.id.clone(),
            start: offsets.convert(spans[range.start].start),
            end: offsets.convert(spans[range.end - 1].end),
            pull: contributions[range.clone()].iter().sum::<f64>() / (range.len() as f64).sqrt(),
        }));
        contributions = &contributions[tokens.len()..];
    }
    let scale = SATURATION_FACTOR * mean(passages.iter().map(|passage| passage.pull.powi(2))).sqrt();
    passages
        .iter_mut()
        .for_each(|passage| passage.pull = divide_or_zero(passage.pull, scale).clamp(-1.0, 1.0));
    passages
}

pub(super) fn is_sentence_terminator(form: &str) -> bool {
    matches!(form, "." | "!" | "?" | "。" | "؟" | "।" | "።" | "།")
}

fn split_into_sentences(
    tokens: &[TokenId],
    range: Range<usize>,
    vocabulary: &Vocabulary,
) -> Vec<Range<usize>> {
    let (mut sentences, mut start) = (Vec::new(), range.start);
    for end in range.start + 1..=range.end {
        let length = end - start;
        let is_sentence_end =
            length >= MIN_PASSAGE_TOKENS && is_sentence_terminator(vocabulary.form(tokens[end - 1]));
        if is_sentence_end || length == MAX_PASSAGE_TOKENS || end == range.end {
            sentences.push(start..end);
            start = end;
        }
    }
    sentences
}
