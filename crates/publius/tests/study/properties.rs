//! Any texts, under any settings.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use publius::input::Label;
use publius::settings::Method;
use serde_json::{Value, json};

use crate::fixtures::{NAMES, Texts, generate_english};
use crate::invariants::{check_other_methods, check_selected_method};
use crate::support::*;

fn any_text() -> impl Strategy<Value = String> {
    let fragments = vec![
        "the ",
        "river ",
        "don't ",
        "İyi ",
        "猫が",
        "𠮷",
        "😀",
        "e\u{301} ",
        "42 ",
        ". ",
        "--",
        "\r\n",
        "\n\nCHAPTER II\n\n",
    ];
    let fragment = prop_oneof![
        4 => select(fragments).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
        3 => (0..3usize, 0..3usize, 1..40usize).prop_map(|(author, seed, words)| generate_english(author, seed, words)),
    ];
    vec(fragment, 0..7).prop_map(|fragments| fragments.concat())
}

fn any_texts() -> impl Strategy<Value = Texts> {
    let text = |(index, (role, work, text)): (usize, (usize, Option<&str>, String))| {
        let title = &index.to_string();
        let label = match role {
            0..6 => Label::known(NAMES[role % 3], title),
            6 => create_background_label(title),
            _ => Label::questioned(title),
        };
        (Label { work: work.map(str::to_owned), ..label }, text)
    };
    let work = select(vec![None, None, Some("Book")]);
    vec((0..9usize, work, any_text()), 2..10)
        .prop_map(move |texts| texts.into_iter().enumerate().map(text).collect())
}

fn any_settings() -> impl Strategy<Value = Value> {
    let method = prop_oneof![select(MODELS.to_vec()), select(Method::ALL.to_vec())];
    let feature_settings = select(vec![
        json!({}),
        json!({ "units": "chars:3", "features": 20 }),
        json!({ "units": "words:2", "features": "all" }),
        json!({ "features": 1 }),
        json!({ "culling": 60, "leaveOut": ["the"] }),
        json!({ "wordList": ["river", "of", "."] }),
    ]);
    (method, feature_settings, any::<[bool; 3]>()).prop_map(
        |(method, mut options, [variant, closed, keeps_punctuation])| {
            match method {
                Method::Recommended => options = json!({ "case": if variant { "ignore" } else { "keep" } }),
                Method::Unigram => options["tunePerAuthor"] = variant.into(),
                Method::Impostors => {}
                _ => options["compare"] = if variant { "nearest-text" } else { "profile" }.into(),
            }
            options["method"] = json!(method);
            options["evidence"] = true.into();
            options["outsiderPrior"] = if closed { 0.0 } else { 0.3 }.into();
            options["punctuation"] = if keeps_punctuation { "keep" } else { "ignore" }.into();
            options
        },
    )
}

fn create_seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1787),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(create_seeded_config(120))]

    #[test]
    fn any_study_gives_valid_results_or_an_expected_error(texts in any_texts(), options in any_settings()) {
        check_selected_method(&mut create_study(&texts, options), &texts);
    }
}

proptest! {
    #![proptest_config(create_seeded_config(24))]

    #[test]
    fn any_study_supports_the_queries_that_use_other_methods(texts in any_texts(), options in any_settings()) {
        let mut study = create_study(&texts, options);
        let results = study.attribute().map(|report| report.texts).unwrap_or_default();
        check_other_methods(&mut study, &results);
    }

    #[test]
    fn earlier_texts_do_not_affect_results(texts in any_texts(), earlier in any_texts(), options in any_settings()) {
        let mut edited = create_study(&earlier, options.clone());
        edited.attribute().ok();
        texts.iter().rev().for_each(|(label, text)| edited.put(label.clone(), text).unwrap());
        let is_removed = |old: &&(Label, String)| texts.iter().all(|(label, _)| label.id != old.0.id);
        earlier.iter().filter(is_removed).for_each(|(label, _)| edited.remove(&label.id));
        prop_assert_eq!(edited.attribute(), create_study(&texts, options).attribute());
    }
}
