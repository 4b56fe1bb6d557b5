//! Degenerate inputs, with every query under every method.

use publius::Error;
use publius::input::Label;
use publius::report::{TextResult, Verdict};
use publius::settings::Method;
use serde_json::json;

use crate::fixtures::{Texts, add_text, create_corpus, create_known_texts, generate_english};
use crate::invariants::{check_other_methods, check_selected_method};
use crate::support::*;

/// The questioned texts' results under each method that has any.
fn run_all_queries(texts: &Texts) -> Vec<(Method, TextResult)> {
    let run_method = |method| {
        println!("{method:?}");
        let mut study = create_study(texts, json!({ "method": method, "evidence": true, "language": "en" }));
        let results = check_selected_method(&mut study, texts);
        if MODELS.contains(&method) {
            check_other_methods(&mut study, &results);
        }
        results.into_iter().map(move |result| (method, result))
    };
    Method::ALL.into_iter().flat_map(run_method).collect()
}

#[track_caller]
fn assert_uncertain(results: &[(Method, TextResult)], count: usize) {
    assert_eq!(results.len(), count);
    results.iter().for_each(|(method, result)| {
        assert_eq!(result.verdict, Verdict::Uncertain, "{method:?}: {result:?}")
    });
}

#[test]
fn one_text_per_author_is_ranked_without_a_mixture() {
    let texts =
        add_text(create_known_texts(2, 1, 300), Label::questioned("letter"), generate_english(1, 99, 200));
    let results = run_all_queries(&texts);
    assert_eq!(results.len(), Method::ALL.len());
    for (method, result) in results {
        // Z-scores estimated from two texts are noisy, and these methods square them.
        let is_expected_error =
            matches!(method, Method::CosineDelta | Method::Argamon) && result.verdict == Verdict::Uncertain;
        assert!(
            (result.ranking[0].author == "Basil" || is_expected_error) && result.savoy.is_none(),
            "{method:?}: {result:?}"
        );
    }
    let mut study = create_study(&texts, json!({}));
    assert!(study.attribute().unwrap().notices.iter().any(|notice| notice.code == "no-mixture"));
    assert_eq!(study.evaluate(), Err(Error::NothingToTest));
}

#[test]
fn a_single_candidate_is_compared_with_someone_else() {
    for text_count in [1, 3] {
        let results = run_all_queries(&add_text(
            create_known_texts(1, text_count, 120),
            Label::questioned("letter"),
            generate_english(0, 99, 120),
        ));
        assert_eq!(results.len(), Method::ALL.len() - 1, "impostors needs another author");
        for (method, result) in results {
            assert!(result.ranking.len() == 1 && result.someone_else > 0.0, "{method:?}: {result:?}");
            assert!(matches!(result.verdict, Verdict::Likely | Verdict::Uncertain), "{method:?}: {result:?}");
        }
    }
}

#[test]
fn texts_of_five_words_are_uncertain() {
    let known = [
        ("Ada", "We walked by the river."),
        ("Ada", "The river was very cold!"),
        ("Basil", "Money answers all; ask him."),
    ];
    assert_uncertain(&run_all_queries(&create_corpus(&known, "We walked in the cold.")), Method::ALL.len());
}

#[test]
fn texts_of_one_word_are_uncertain() {
    assert_uncertain(
        &run_all_queries(&create_corpus(&[("Ada", "river"), ("Basil", "horse")], "horse horse")),
        Method::ALL.len(),
    );
    assert_uncertain(&run_all_queries(&create_corpus(&[("Ada", "river")], "horse")), Method::ALL.len() - 1);
}

#[test]
fn identical_texts_give_equal_probabilities() {
    let text = &generate_english(0, 0, 100);
    let results = run_all_queries(&create_corpus(
        &[("Ada", text), ("Ada", text), ("Basil", text), ("Basil", text)],
        text,
    ));
    assert_eq!((results[0].0, results[0].1.verdict), (Method::Recommended, Verdict::NotComparable));
    assert_uncertain(&results[1..], Method::ALL.len() - 1);
    for (method, result) in results {
        assert!((result.ranking[0].probability_if_closed - 0.5).abs() < 0.01, "{method:?}: {result:?}");
    }
}

#[test]
fn identical_texts_have_zero_distance() {
    let (text, other) = (&generate_english(0, 0, 100), &generate_english(1, 0, 100));
    for (method, basil_text) in
        Method::ALL.map(|method| (method, other)).into_iter().chain([(Method::CosineDelta, text)])
    {
        let texts = create_corpus(&[("Ada", text), ("Basil", basil_text)], text);
        let table = create_study(&texts, json!({ "method": method })).distance_table().unwrap();
        assert!(table.values[0][2] < 1e-3, "{method:?}: {table:?}");
    }
}

#[test]
fn empty_texts_and_bare_punctuation_are_rejected_when_they_are_all_there_is() {
    for empty_text in ["", " \n\u{200b}", "?! … --"] {
        for (texts, error) in [
            (create_corpus(&[("Ada", empty_text)], "the river"), Error::NoKnownTexts),
            (
                create_corpus(
                    &[("Ada", "the river"), ("Basil", "a horse"), ("Cora", empty_text)],
                    empty_text,
                ),
                Error::NoQuestionedTexts,
            ),
        ] {
            assert_eq!(run_all_queries(&texts), []);
            assert_eq!(create_study(&texts, json!({})).attribute(), Err(error));
        }
    }
    assert_eq!(run_all_queries(&Vec::new()), []);
}

#[test]
fn stop_words_alone_leave_only_the_unigram_models_without_features() {
    let texts = create_corpus(
        &[("Ada", "it is what it is"), ("Ada", "and so it was"), ("Basil", "to be or not to be")],
        "so be it",
    );
    assert_uncertain(&run_all_queries(&texts), Method::ALL.len() - 1);
    assert_eq!(
        create_study(&texts, json!({ "method": "unigram", "language": "en" })).attribute(),
        Err(Error::NoFeatures)
    );
    assert_uncertain(
        &run_all_queries(&add_text(texts, Label::known("Cora", "river"), "the river")),
        Method::ALL.len(),
    );
}

#[test]
fn an_id_that_is_not_a_questioned_texts_is_rejected() {
    let mut study = create_study(
        &create_corpus(&[("Ada", "river"), ("Basil", "horse")], "horse"),
        json!({ "method": "delta" }),
    );
    for id in ["missing", "Ada/0"] {
        let errors = [
            study.explain(id, None, None).err(),
            study.mixture(id).err(),
            study.robustness(id).err(),
            study.rolling(id, &Default::default()).err(),
        ];
        assert!(
            errors.iter().all(|error| *error == Some(Error::UnknownText { id: id.into() })),
            "{errors:?}"
        );
    }
    assert_eq!(study.explain("letter", Some("Zed"), None).unwrap_err().code(), "unknown-author");
}
