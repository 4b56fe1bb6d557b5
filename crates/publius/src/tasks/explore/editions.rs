//! Each text's conventions, as variables that might explain the clusters.

use super::variables::Variable;
use crate::Error;
use crate::cache::Inputs;
use crate::corpus::conventions::{ConventionDetector, Conventions};
use crate::numeric::sample_evenly;
use crate::report::VariableKind;
use crate::store::StoredText;

/// A source is sampled as at most `MAX_CHUNKS` chunks of this many bytes.
const CHUNK_BYTES: usize = 4_000;
const MAX_CHUNKS: usize = 10;
/// A text has a value only where its most frequent variant occurs this often.
const MIN_OCCURRENCES: usize = 2;

const QUOTATION_MARKS: [&str; 8] = ["\"", "'", "“", "‘", "„", "«", "»", "「"];
/// The stems that end in -our in British spelling and in -or in American.
const REGIONAL_STEMS: [&str; 8] = ["behavio", "colo", "endeavo", "favo", "hono", "humo", "labo", "neighbo"];

const DETECTED_CONVENTIONS: [(Conventions, &str); 7] = [
    (Conventions::CAPITALS, "capitals"),
    (Conventions::ACCENTS, "accents"),
    (Conventions::LETTER_FORMS, "letter-forms"),
    (Conventions::SPELLING, "spelling"),
    (Conventions::PUNCTUATION, "punctuation"),
    (Conventions::SCRIPT_VARIANT, "script-variant"),
    (Conventions::DAMAGE, "damage"),
];

pub(super) fn list_edition_variables(inputs: &Inputs, texts: &[&StoredText]) -> Result<Vec<Variable>, Error> {
    let (vocabulary, progress) = (&inputs.store.vocabulary, &inputs.progress);
    let create_variable = |name: &str, get_value: &dyn Fn(usize) -> Option<&'static str>| Variable {
        kind: VariableKind::Convention,
        name: name.to_owned(),
        values: (0..texts.len()).map(|index| get_value(index).map(str::to_owned)).collect(),
    };
    // The detector finds differences between two samples, so each text is compared with the longest.
    let documents = texts.iter().map(|text| text.document());
    let longest = documents.max_by_key(|document| (document.word_count, document.fingerprint));
    let reference = Vec::from_iter(longest.map(|document| &document.tokens[..]));
    let (mut detector, _) = ConventionDetector::fit(&[reference], vocabulary, progress)?;
    let (mut variants, mut differences) = (Vec::new(), Vec::new());
    for text in texts {
        progress.check_cancelled()?;
        variants.push(find_variants(&inputs.store.read_source(text)));
        differences.push(detector.detect_deviation(&text.document().tokens, vocabulary).conventions);
    }
    let mut variables = vec![
        create_variable("quotation-marks", &|index| variants[index].0),
        create_variable("regional-spelling", &|index| variants[index].1),
    ];
    variables.extend(DETECTED_CONVENTIONS.map(|(convention, name)| {
        create_variable(name, &|index| {
            Some(if differences[index].contains(convention) { "different" } else { "same" })
        })
    }));
    Ok(variables)
}

/// The usual opening quotation mark, and `-our` or `-or`. Tokens keep no typography, so this reads the source.
fn find_variants(source: &str) -> (Option<&'static str>, Option<&'static str>) {
    let (mut mark_counts, mut ending_counts) = ([0; QUOTATION_MARKS.len()], [0; 2]);
    for chunk in sample_evenly(source.len().div_ceil(CHUNK_BYTES), MAX_CHUNKS) {
        let [start, end] = [chunk, chunk + 1].map(|index| source.floor_char_boundary(index * CHUNK_BYTES));
        for word in source[start..end].split_ascii_whitespace() {
            if !word.starts_with(|first: char| first.is_ascii_alphabetic()) {
                QUOTATION_MARKS
                    .iter()
                    .position(|mark| word.starts_with(mark))
                    .inspect(|&mark| mark_counts[mark] += 1);
            } else if let Some(rest) = word.trim_end_matches(['.', ',', ';', 's']).strip_suffix('r') {
                let stem = rest.strip_suffix('u').unwrap_or(rest);
                ending_counts[usize::from(stem == rest)] += usize::from(REGIONAL_STEMS.contains(&stem));
            }
        }
    }
    (choose_variant(&QUOTATION_MARKS, &mark_counts), choose_variant(&["-our", "-or"], &ending_counts))
}

fn choose_variant(variants: &[&'static str], counts: &[usize]) -> Option<&'static str> {
    let (&count, &variant) = counts.iter().zip(variants).max()?;
    (count >= MIN_OCCURRENCES).then_some(variant)
}
