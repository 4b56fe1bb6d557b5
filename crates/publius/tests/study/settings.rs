//! Validation of settings, and their round trip through a report.

use publius::Study;
use publius::input::Label;
use publius::settings::Method;
use serde_json::json;

use crate::fixtures::{add_text, create_default_corpus, create_known_texts, generate_english};
use crate::support::*;

#[test]
fn settings_passed_back_repeat_the_run() {
    let options = [
        json!({ "case": "ignore", "evidence": true, "authors": ["Ada", "Basil"], "outsiderPrior": 0 }),
        json!({ "preset": "stylo", "method": "cosine-delta", "culling": 50, "leaveOut": "pronouns" }),
        json!({ "method": "kld", "wordList": "function-words", "supportThreshold": 0.1, "candidates": 2 }),
        json!({ "method": "labbe", "units": "chars:2", "features": "all", "replacements": [["v", "u"]] }),
        json!({ "method": "unigram", "units": "stems", "tunePerAuthor": true, "language": "en" }),
        json!({ "method": "unigram", "wordList": ["the", "of", "river"] }),
        json!({ "method": "unigram", "leaveOut": [] }),
    ];
    for settings_json in options.into_iter().chain(Method::ALL.map(|method| json!({ "method": method }))) {
        let first = create_study(&create_default_corpus(), settings_json).attribute().unwrap();
        assert_eq!(create_study(&create_default_corpus(), json!(first.settings)).attribute().unwrap(), first);
    }
}

#[test]
fn a_bad_setting_is_rejected_by_name_and_changes_nothing() {
    let mut study = create_study(&create_default_corpus(), json!({ "method": "kld" }));
    let before = study.attribute().unwrap();
    for (name, settings_json) in [
        ("units", json!({ "units": "words" })),
        ("features", json!({ "features": 100 })),
        ("wordList", json!({ "wordList": ["the"] })),
        ("tunePerAuthor", json!({ "method": "delta", "tunePerAuthor": true })),
        ("compare", json!({ "method": "unigram", "compare": "profile" })),
        ("preset", json!({ "method": "recommended", "preset": "stylo" })),
        ("units", json!({ "method": "delta", "units": "chars:0" })),
        ("units", json!({ "method": "delta", "units": "words:11" })),
        ("features", json!({ "method": "delta", "features": 2.5 })),
        ("features", json!({ "method": "delta", "features": "most" })),
        ("features", json!({ "method": "delta", "features": 5, "wordList": ["the"] })),
        ("wordList", json!({ "method": "delta", "wordList": [] })),
        ("culling", json!({ "method": "delta", "culling": 101 })),
        ("language", json!({ "language": "english" })),
        ("outsiderPrior", json!({ "outsiderPrior": 1 })),
        ("outsiderPrior", json!({ "outsiderPrior": -0.1 })),
        ("candidates", json!({ "candidates": 0 })),
        ("supportThreshold", json!({ "supportThreshold": 2 })),
        ("replacements", json!({ "replacements": [[" ", "a"]] })),
    ] {
        let error = study.configure(parse_settings(settings_json)).unwrap_err();
        assert!(error.code() == "bad-setting" && error.to_string().contains(name), "{name}: {error}");
    }
    assert_eq!(study.attribute().unwrap(), before);
}

#[test]
fn keeping_two_authors_equals_loading_only_them() {
    let two =
        add_text(create_known_texts(2, 3, 200), Label::questioned("letter"), generate_english(1, 99, 200));
    for method in MODELS {
        assert_eq!(
            attribute_letter(
                &create_default_corpus(),
                json!({ "method": method, "authors": ["Basil", "Ada"] })
            ),
            attribute_letter(&two, json!({ "method": method }))
        );
    }
    let error =
        create_study(&two, json!({ "authors": ["Ada", "Basel"] })).attribute().unwrap_err().to_string();
    assert!(error.contains("“Basel”") && error.contains("“Basil”"), "{error}");
}

#[test]
fn listing_fewer_candidates_leaves_their_probabilities_alone() {
    let (all, one) = (
        attribute_letter(&create_default_corpus(), json!({})),
        attribute_letter(&create_default_corpus(), json!({ "candidates": 1 })),
    );
    assert_eq!((&one.ranking[..], one.someone_else), (&all.ranking[..1], all.someone_else));
}

#[test]
fn the_support_threshold_moves_savoys_second_rule_alone() {
    let get_savoy = |threshold: f64| {
        attribute_letter(
            &create_default_corpus(),
            json!({ "method": "delta", "supportThreshold": threshold }),
        )
        .savoy
        .unwrap()
    };
    let (low_threshold, high_threshold) = (get_savoy(0.0), get_savoy(1.0));
    assert!(low_threshold.supported && !high_threshold.supported);
    assert_eq!(
        (low_threshold.support, low_threshold.below_mean),
        (high_threshold.support, high_threshold.below_mean)
    );
}

#[test]
fn the_outsider_prior_is_a_half_for_one_candidate_and_else_a_fifth() {
    let get_prior = |mut study: Study| study.attribute().unwrap().settings.outsider_prior;
    assert_eq!(get_prior(create_study(&create_default_corpus(), json!({ "method": "delta" }))), Some(0.2));
    assert_eq!(
        get_prior(create_study(&create_default_corpus(), json!({ "method": "delta", "authors": ["Ada"] }))),
        Some(0.5)
    );
}
