mod reference;

use reference::{ReferenceModel, ReferenceScores};

use super::*;
use crate::models::test_support::Fixture;
use crate::numeric::mix_hash;
use crate::settings::AllSettings;

/// Covers `f32` arithmetic and the quantisation of the design matrix. Scores are of the order of 1.
const TOLERANCE: f64 = 5e-4;

/// Draws words from a long-tailed distribution that depends on `author` and, as a topic, on `seed`. Some are
/// capitalised, numeric or followed by punctuation, so that every mask occurs.
fn generate_text(author: usize, seed: usize, word_count: usize) -> String {
    const SYLLABLES: [&str; 12] = ["a", "ro", "ti", "men", "lu", "ska", "e", "dor", "pi", "nu", "ves", "o"];
    let generate_word = |position: usize| {
        let random = mix_hash(mix_hash(author as u64, seed as u64), position as u64) as usize;
        let rank = (random >> 8) % (1 + (random >> 20) % 120);
        let id = rank + [0, 0, 3 * author, 120 + 17 * seed][random % 4];
        let word = [id % 12, id / 12 % 12, id / 144 % 12].map(|digit| SYLLABLES[digit]).concat();
        match (random >> 3) % 29 {
            0 => format!("{} ", 1700 + rank),
            1 | 2 => format!("{}{} ", word[..1].to_uppercase(), &word[1..]),
            3 | 4 => format!("{word}{} ", [",", ";", "."][(author + rank) % 3]),
            _ => format!("{word} "),
        }
    };
    (0..word_count).map(generate_word).collect()
}

/// `word_counts[author]` lists the lengths of that author's texts.
fn create_fixture(word_counts: &[&[usize]]) -> Fixture {
    let texts = (word_counts.iter().enumerate())
        .flat_map(|(author, counts)| counts.iter().map(move |&count| (author, count)));
    Fixture::new(
        texts.enumerate().map(|(seed, (author, count))| (author, generate_text(author, seed, count))),
    )
}

/// The authors have unequal amounts of text, and the last has a single work, which is split into folds.
fn create_unbalanced_fixture() -> Fixture {
    create_fixture(&[&[700, 300, 1000, 150, 400], &[600, 250], &[900]])
}

fn fit_default_model(fixture: &Fixture) -> KernelRidgeModel {
    fixture.fit_model(&AllSettings::default(), KernelRidgeModel::fit)
}

#[track_caller]
fn assert_scores_match(actual: &AuthorScores, expected: &ReferenceScores) {
    for (name, actual, expected) in [
        ("primary", &actual.primary.values, &expected.primary),
        ("masked", &actual.auxiliary[0].values, &expected.masked),
        ("centroid", &actual.auxiliary[1].values, &expected.centroid),
    ] {
        assert_eq!(actual.len(), expected.len());
        let is_close =
            |(actual, expected): (&f64, &f64)| actual == expected || (actual - expected).abs() < TOLERANCE;
        assert!(
            actual.iter().zip(expected).all(is_close),
            "{name}: actual {actual:?}, expected {expected:?}"
        );
    }
}

#[test]
fn scores_of_new_texts_match_the_reference() {
    let mut fixture = create_unbalanced_fixture();
    let mut model = fit_default_model(&fixture);
    let samples = [(0, 30), (1, 400), (2, 1200)]
        .map(|(author, length)| fixture.tokenize(&generate_text(author, 40, length)));
    model.extend_vocabulary(&fixture.vocabulary);
    let (reference, scratch) =
        (ReferenceModel::fit(&fixture.corpus, &fixture.vocabulary), &mut Scratch::default());
    assert!(reference.paddings[0] > 0.05, "the fixture exercises the equalizer: {:?}", reference.paddings);
    for tokens in &samples {
        let expected = reference.score(tokens, &[]);
        assert_scores_match(&model.score(tokens, scratch), &expected);
        let request = ScoreRequest { tokens, held_out: &[], source_segments: &[] };
        assert_scores_match(&model.score_batch(&[request], scratch).unwrap()[0], &expected);
    }
}

#[test]
fn closed_form_holdout_matches_solving_without_the_rows() {
    let fixture = create_unbalanced_fixture();
    let (corpus, model) = (&fixture.corpus, fit_default_model(&fixture));
    let (reference, scratch) = (ReferenceModel::fit(corpus, &fixture.vocabulary), &mut Scratch::default());
    let single_folds = corpus.folds.iter().map(|fold| fold.segments.clone());
    // Four of five texts, which reaches the limit on the padding's gain; a whole author; and two authors' texts.
    for held_out in single_folds.chain([vec![0, 1, 2, 4], vec![5, 6], vec![1, 6]]) {
        let tokens = corpus.tokens(held_out[0]);
        let expected = reference.score(tokens, &held_out);
        let requests = [&held_out[..1], &[]].map(|source_segments| ScoreRequest {
            tokens,
            held_out: &held_out,
            source_segments,
        });
        for actual in model.score_batch(&requests, scratch).unwrap() {
            assert_scores_match(&actual, &expected);
        }
    }
}

#[test]
fn among_many_authors_the_largest_variance_is_ignored_as_in_the_reference() {
    let word_counts: Vec<[usize; 2]> = (0..14).map(|author| [40 + 10 * author, 60]).collect();
    let mut fixture = create_fixture(&word_counts.iter().map(|counts| &counts[..]).collect::<Vec<_>>());
    let tokens = fixture.tokenize(&generate_text(3, 40, 200));
    let reference = ReferenceModel::fit(&fixture.corpus, &fixture.vocabulary);
    assert_eq!(reference.paddings.iter().filter(|&&padding| padding == 0.0).count(), 2);
    assert_scores_match(
        &fit_default_model(&fixture).score(&tokens, &mut Scratch::default()),
        &reference.score(&tokens, &[]),
    );
}

#[test]
fn results_depend_on_neither_the_batch_nor_earlier_use_of_the_scratch() {
    let fixtures = [create_unbalanced_fixture(), create_fixture(&[&[100, 200], &[150, 50]])];
    let shared_scratch = &mut Scratch::default();
    for fixture in [&fixtures[1], &fixtures[0], &fixtures[1]] {
        let (corpus, model) = (&fixture.corpus, fit_default_model(fixture));
        let requests: Vec<_> = (corpus.folds.iter())
            .map(|fold| ScoreRequest {
                tokens: corpus.tokens(fold.segments[0]),
                held_out: &fold.segments,
                source_segments: &[],
            })
            .collect();
        for (request, actual) in requests.iter().zip(model.score_batch(&requests, shared_scratch).unwrap()) {
            assert_eq!(actual, model.score_batch(&[*request], &mut Scratch::default()).unwrap()[0]);
        }
    }
}
