//! What is counted.

use publius::input::Label;
use serde_json::{Value, json};

use crate::fixtures::{Texts, add_text, create_corpus, create_default_corpus, generate_english};
use crate::support::*;

fn create_delta_settings(mut more: Value) -> Value {
    more["method"] = "delta".into();
    more
}

fn list_units(text: &str, json: Value) -> Vec<String> {
    let mut study = create_study(&vec![(Label::questioned("letter"), text.into())], json);
    study.inspect(true).unwrap().texts.remove(0).tokens.unwrap()
}

fn create_pet_corpus() -> Texts {
    create_corpus(
        &[
            ("Ada", "She fed the cat the fish"),
            ("Ada", "The cat saw the dog"),
            ("Basil", "The dog saw her owl owl owl"),
        ],
        "the yak yak yak yak",
    )
}

fn list_features(json: Value) -> Vec<String> {
    create_study(&create_pet_corpus(), create_delta_settings(json)).frequency_table().unwrap().rows
}

#[test]
fn character_ngrams_run_across_words() {
    assert_eq!(
        list_units("To  be\nit", create_delta_settings(json!({ "units": "chars:4" }))),
        ["to b", "o be", " be ", "be i", "e it"]
    );
    let long = list_units(&"abcdefg ".repeat(30), create_delta_settings(json!({ "units": "chars:3" })));
    assert!(long.len() == 237 && long.iter().zip(&long[8..]).all(|(gram, later)| gram == later));
}

#[test]
fn character_ngrams_add_no_spaces_to_japanese() {
    assert_eq!(
        list_units("猫が見た。犬", create_delta_settings(json!({ "units": "chars:3" }))),
        ["猫が見", "が見た", "見た。", "た。犬"]
    );
}

#[test]
fn an_authors_only_text_loses_no_gram_to_the_cuts_made_for_trials() {
    let (text, other) = (&generate_english(0, 0, 400), &generate_english(1, 0, 400));
    for units in ["chars:5", "words:3"] {
        let options = json!({ "method": "minmax", "units": units, "features": "all" });
        assert_eq!(
            get_distance(
                &attribute_letter(&create_corpus(&[("Ada", text), ("Basil", other)], text), options),
                "Ada"
            ),
            0.0
        );
    }
}

#[test]
fn word_ngrams_take_in_punctuation_unless_told_not_to() {
    assert_eq!(
        list_units("Come, sit down", create_delta_settings(json!({ "units": "words:2" }))),
        ["come ,", ", sit", "sit down"]
    );
    let plain = json!({ "units": "words:2", "punctuation": "ignore", "case": "keep" });
    assert_eq!(list_units("Come, sit down", create_delta_settings(plain)), ["Come sit", "sit down"]);
}

#[test]
fn the_most_frequent_units_come_from_the_known_texts_alone() {
    assert_eq!(list_features(json!({ "features": 4 })), ["the", "owl", "cat", "dog"]);
    assert_eq!(list_features(json!({ "features": "all" })).len(), 9);
    assert_eq!(list_features(json!({ "features": 1, "units": "words:2" })), ["owl owl"]);
}

#[test]
fn the_frequency_table_is_in_percent_of_all_units_with_stylos_names() {
    let table = create_study(&create_pet_corpus(), create_delta_settings(json!({ "features": 1 })))
        .frequency_table()
        .unwrap();
    assert_eq!(table.columns, ["Ada_0", "Ada_1", "Basil_2", "Questioned_letter"]);
    table.values[0]
        .iter()
        .zip([100.0 / 3.0, 40.0, 100.0 / 7.0, 20.0])
        .for_each(|(&actual, expected)| assert_close(actual, expected));
}

#[test]
fn culling_keeps_units_found_in_enough_texts() {
    assert_eq!(list_features(json!({ "culling": 66 })), ["the", "cat", "dog", "saw"]);
    assert_eq!(list_features(json!({ "culling": 67 })), ["the"]);
    assert_eq!(list_features(json!({ "culling": 100 })), ["the"]);
}

#[test]
fn words_can_be_left_out() {
    assert_eq!(list_features(json!({ "leaveOut": ["The", "owl"], "features": 2 })), ["cat", "dog"]);
    let kept = list_features(json!({ "leaveOut": "pronouns", "language": "en" }));
    assert_eq!(kept, ["the", "owl", "cat", "dog", "saw", "fed", "fish"]);
}

#[test]
fn a_word_list_is_read_as_a_text_is() {
    assert_eq!(
        list_features(json!({ "wordList": ["Dog", " THE ", "ﬁsh", "unicorn"] })),
        ["the", "dog", "fish"]
    );
    assert_eq!(list_features(json!({ "wordList": ["The  cat"], "units": "words:2" })), ["the cat"]);
    assert_eq!(
        list_features(json!({ "wordList": "function-words", "language": "en" })),
        ["the", "her", "she"]
    );
}

#[test]
fn a_list_of_unused_words_is_rejected() {
    let error = create_study(&create_pet_corpus(), create_delta_settings(json!({ "wordList": ["unicorn"] })))
        .attribute()
        .unwrap_err();
    assert_eq!(error.code(), "no-features");
}

#[test]
fn a_misspelt_list_is_rejected_under_its_own_setting() {
    for setting in ["wordList", "leaveOut"] {
        let error = create_study(&create_pet_corpus(), create_delta_settings(json!({ setting: "pronuons" })))
            .attribute()
            .unwrap_err()
            .to_string();
        assert!(error.contains(setting) && error.contains("pronuons"), "{error}");
    }
}

#[test]
fn the_stylo_preset_has_stylos_conventions_and_is_overridden_by_a_setting() {
    let text = "I don't know, well-known Ann.";
    assert_eq!(
        list_units(text, create_delta_settings(json!({ "language": "en" }))),
        ["i", "do", "not", "know", ",", "wellknown", "ann", "."]
    );
    assert_eq!(
        list_units(text, json!({ "preset": "stylo", "language": "en" })),
        ["i", "don^t", "know", "well-known", "ann"]
    );

    let explicit =
        create_delta_settings(json!({ "features": 100, "compare": "nearest-text", "punctuation": "ignore" }));
    let texts = create_default_corpus();
    assert_eq!(attribute_letter(&texts, json!({ "preset": "stylo" })), attribute_letter(&texts, explicit));
    let used = create_study(&texts, json!({ "preset": "stylo", "method": "eder", "features": 7 }))
        .attribute()
        .unwrap()
        .settings;
    let used = serde_json::to_value(used).unwrap();
    assert_eq!(
        [&used["method"], &used["features"], &used["compare"]],
        [&json!("eder"), &json!(7.0), &json!("nearest-text")]
    );
}

#[test]
fn lemmas_ask_for_their_lexicon_and_then_work() {
    let texts = add_text(create_pet_corpus(), Label::known("Basil", "more"), "we see dogs");
    let mut study = create_study(
        &texts,
        create_delta_settings(json!({ "units": "lemmas", "language": "en", "features": 4 })),
    );
    assert_eq!(study.attribute().unwrap_err(), publius::Error::NeedsLexicon { lexicon: "en" });
    study.load_lexicon("en", "publius-lexicon en\ndog\tn\nsaw\tnv,V,see\nsee\tv\n").unwrap();
    assert_eq!(study.frequency_table().unwrap().rows, ["the", "dog", "owl", "see"]);
}
