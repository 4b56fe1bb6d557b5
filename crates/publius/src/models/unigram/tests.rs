use super::tuning::{ValidationSample, tune_oov_log_probabilities};
use super::*;
use crate::models::test_support::Fixture;
use crate::numeric::mix_hash;
use crate::settings::{AllSettings, Method};

const AUTHOR_COUNT: usize = 3;
const TEXTS_PER_AUTHOR: usize = 6;

/// Draws words from a long-tailed distribution that shifts with `author`, which also sets the length.
fn generate_text(author: usize, seed: usize) -> String {
    let generate_word = |position: usize| {
        let random = mix_hash(mix_hash(author as u64, seed as u64), position as u64);
        format!("w{} ", author as u64 + (random >> 32) % (1 + random % 400))
    };
    (0..40 << author).map(generate_word).collect()
}

fn generate_texts() -> Vec<String> {
    (0..AUTHOR_COUNT * TEXTS_PER_AUTHOR).map(|text| generate_text(text / TEXTS_PER_AUTHOR, text)).collect()
}

/// Text `i` becomes segment `i`.
fn fit_unigram(texts: &[String], per_author: bool) -> UnigramModel {
    let fixture =
        Fixture::new(texts.iter().enumerate().map(|(index, text)| (index / TEXTS_PER_AUTHOR, text.clone())));
    assert_eq!(fixture.corpus.folds.len(), texts.len());
    let settings = AllSettings {
        method: Some(Method::Unigram),
        tune_per_author: Some(per_author),
        ..AllSettings::default()
    };
    fixture.fit_model(&settings, UnigramModel::fit)
}

#[test]
fn a_held_out_text_does_not_affect_the_oov_probability_that_scores_it() {
    for per_author in [false, true] {
        let original = fit_unigram(&generate_texts(), per_author);
        for held_out in [vec![1], vec![14], (TEXTS_PER_AUTHOR..2 * TEXTS_PER_AUTHOR).collect()] {
            let mut texts = generate_texts();
            held_out.iter().for_each(|&text| texts[text] = generate_text(4, text));
            let modified = fit_unigram(&texts, per_author);
            assert_eq!(
                original.get_oov_log_probabilities(&held_out),
                modified.get_oov_log_probabilities(&held_out)
            );
            assert_ne!(original.get_oov_log_probabilities(&[]), modified.get_oov_log_probabilities(&[]));
        }
    }
}

#[test]
fn with_an_author_held_out_the_oov_probability_is_tuned_on_the_others() {
    let model = fit_unigram(&generate_texts(), false);
    let full = model.get_oov_log_probabilities(&[])[1];
    let reduced = model.get_oov_log_probabilities(&Vec::from_iter(0..TEXTS_PER_AUTHOR))[1];
    assert!((full - reduced).abs() < 2.0, "full {full}, reduced {reduced}");
}

#[test]
fn holding_out_a_text_equals_refitting_without_it() {
    let (texts, last) = (generate_texts(), AUTHOR_COUNT * TEXTS_PER_AUTHOR - 1);
    let (full, refitted) = (fit_unigram(&texts, false), fit_unigram(&texts[..last], false));
    let refitted_indices: HashMap<&String, u32> = refitted.features.names.iter().zip(0..).collect();
    let counts = &full.segment_counts[last];
    let entries = (counts.entries.iter()).filter_map(|&(word, count)| {
        Some((*refitted_indices.get(&full.features.names[word as usize])?, count))
    });
    let reindexed = FeatureCounts { entries: entries.collect(), ..counts.clone() };
    let actual = full.hold_out(&[last]).compute_likelihoods(counts, &full.postings);
    let expected = refitted.no_holdout.compute_likelihoods(&reindexed, &refitted.postings);
    for (actual, expected) in actual.iter().zip(expected) {
        assert!((actual.in_vocabulary - expected.in_vocabulary).abs() < 1e-9);
        assert!(actual.oov_count == expected.oov_count && actual.oov_count > 0.0);
    }
}

/// `likelihoods` are `(in_vocabulary, oov_count)` for two authors.
fn create_sample(author: usize, likelihoods: [(f64, f64); 2]) -> ValidationSample {
    let likelihoods =
        likelihoods.map(|(in_vocabulary, oov_count)| PartialLikelihood { in_vocabulary, oov_count });
    ValidationSample { author, word_count: 100.0, likelihoods: likelihoods.to_vec() }
}

#[test]
fn tuning_finds_the_interval_in_which_every_sample_is_correct() {
    // The first is correct below −11, and the second above −13. The search starts from −8.1.
    let samples = [
        create_sample(0, [(-600.0, 10.0), (-380.0, 30.0)]),
        create_sample(1, [(-600.0, 10.0), (-340.0, 30.0)]),
    ];
    let values = tune_oov_log_probabilities(&samples, &[1000.0; 2], false);
    assert!(values[0] == values[1] && (-13.0..-11.0).contains(&values[0]), "{values:?}");
}

#[test]
fn per_author_tuning_corrects_an_author_whom_every_shared_value_misclassifies() {
    let create_pair = |_| {
        [
            create_sample(0, [(-500.0, 30.0), (-530.0, 30.0)]),
            create_sample(1, [(-500.0, 30.0), (-503.0, 30.0)]),
        ]
    };
    let samples: Vec<ValidationSample> = (0..10).flat_map(create_pair).collect();
    let values = tune_oov_log_probabilities(&samples, &[1000.0; 2], true);
    assert!((0.1..1.0).contains(&(values[1] - values[0])), "{values:?}");
}
