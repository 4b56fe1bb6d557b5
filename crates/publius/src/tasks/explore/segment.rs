//! Changes of hand in one text, with no candidates.

use super::counts::CountedTexts;
use super::{ExplorationContext, find_text};
use crate::exploration::{ChangePoints, find_change_points};
use crate::features::FeatureSet;
use crate::offsets::{Utf16Offsets, collapse_whitespace};
use crate::report::{Boundary, CurvePoint, ExplorationQuery, Segmentation};
use crate::settings::limits::MIN_SEGMENT_WORDS;
use crate::tokenizer::find_token_spans;
use crate::{Error, VERSION};

/// Bytes of an excerpt on each side of a boundary.
const EXCERPT_BYTES: usize = 80;
const SENTENCE_ENDS: [char; 8] = ['.', '!', '?', '。', '！', '？', '؟', '।'];
/// What may follow the end of a sentence and still belong to it.
const CLOSING_MARKS: [char; 8] = ['"', '\'', '”', '’', '»', ')', ']', '」'];

/// Whether a sentence or a paragraph starts at the byte `offset` of `source`.
fn is_sentence_start(source: &str, offset: usize) -> bool {
    let before = source[..offset].trim_end();
    let gap = &source[before.len()..offset];
    let is_separated = !gap.is_empty() || before.ends_with(['。', '！', '？']);
    is_separated
        && (before.trim_end_matches(CLOSING_MARKS).ends_with(SENTENCE_ENDS)
            || gap.matches('\n').nth(1).is_some())
}

pub(crate) fn segment_text(context: ExplorationContext, id: &str) -> Result<Segmentation, Error> {
    context.inputs.store.require_running_text()?;
    let settings = context.resolve_settings(&ExplorationQuery::default())?;
    let text = find_text(context.inputs, id)?;
    let (title, words) = (text.label.title.clone(), text.document().word_count);
    if words < MIN_SEGMENT_WORDS {
        return Err(Error::TooShortToSegment { title, words, minimum: MIN_SEGMENT_WORDS });
    }
    // These counts are not cached, so that they don't displace those of the whole corpus.
    let counts = CountedTexts::new(context.inputs, &[id.to_owned()], &settings)?;
    let inputs = &*context.inputs;
    let (source, document) =
        (&inputs.store.read_source(find_text(inputs, id)?), &counts.get_text(0).document);
    let spans = document.select_retained(&find_token_spans(source, &inputs.settings.tokenizer_options));

    let max_count = FeatureSet::get_max_count(&settings.model.selection);
    let (mut units, mut token_indices, mut can_start) = (Vec::new(), Vec::<u32>::new(), Vec::new());
    counts.features.scan(&document.tokens, |feature, range, _| {
        let is_new_token = token_indices.last() != Some(&(range.start as u32));
        can_start.push(is_new_token && is_sentence_start(source, spans[range.start].start));
        units.push(feature.filter(|&feature| feature < max_count).map(|feature| feature as u32));
        token_indices.push(range.start as u32);
    });
    if units.len() < MIN_SEGMENT_WORDS / 2 {
        return Err(Error::TooFewUnitsToSegment { title, count: units.len() });
    }
    let ChangePoints { boundaries, curve, threshold } =
        find_change_points(&units, &can_start, &inputs.progress)?;

    let (mut offsets, length) = (Utf16Offsets::new(source), Utf16Offsets::new(source).convert(source.len()));
    let get_byte_offset = |unit: usize| spans[token_indices[unit] as usize].start;
    let count_words =
        |unit: usize| inputs.store.vocabulary.count_words(&document.tokens[..token_indices[unit] as usize]);
    let create_boundary = |(unit, p_value)| {
        let middle = get_byte_offset(unit);
        let start = source.ceil_char_boundary(middle.saturating_sub(EXCERPT_BYTES));
        let end = source.floor_char_boundary(middle + EXCERPT_BYTES);
        let [before, after] = [start..middle, middle..end].map(|bytes| collapse_whitespace(&source[bytes]));
        Boundary { offset: offsets.convert(middle), word: count_words(unit), p_value, before, after }
    };
    let boundaries = boundaries.into_iter().map(create_boundary).collect();
    let create_point = |(unit, score)| CurvePoint {
        offset: offsets.convert(get_byte_offset(unit)),
        word: count_words(unit),
        score,
    };
    Ok(Segmentation {
        version: VERSION.to_owned(),
        settings: settings.to_effective(0),
        notices: Vec::new(),
        id: id.to_owned(),
        title,
        words,
        length,
        boundaries,
        curve: curve.into_iter().map(create_point).collect(),
        threshold,
    })
}
