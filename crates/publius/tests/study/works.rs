//! Works, copies, background texts, and the notices about texts.

use publius::input::Label;
use serde_json::json;

use crate::fixtures::{
    add_text, create_default_corpus, create_known_texts, generate_english, generate_turkish,
};
use crate::support::*;

#[test]
fn a_questioned_works_files_are_scored_together_and_apart() {
    let create_chapter_label =
        |name| set_work("Book", Label { id: format!("Book/{name}"), ..Label::questioned(name) });
    let texts = add_text(
        add_text(create_known_texts(3, 3, 200), create_chapter_label("one"), generate_english(1, 99, 200)),
        create_chapter_label("two"),
        generate_english(1, 98, 100),
    );
    let delta = json!({ "method": "delta" });
    let [book] = &create_study(&texts, delta.clone()).attribute().unwrap().texts[..] else {
        panic!("one result")
    };
    assert_eq!((&*book.id, &*book.title, book.words), ("Book", "Book", 300));
    let whole = add_text(
        create_known_texts(3, 3, 200),
        Label::questioned("letter"),
        generate_english(1, 99, 200) + &generate_english(1, 98, 100),
    );
    assert_same_distances(book, &attribute_letter(&whole, delta.clone()));
    assert_eq!(
        find_result(book.parts.clone().unwrap(), "Book/one").ranking,
        attribute_letter(&create_default_corpus(), delta).ranking
    );
}

#[test]
fn a_known_works_files_are_held_out_together() {
    let (one, two, options) = (
        generate_english(0, 50, 100),
        generate_english(0, 51, 100),
        json!({ "method": "delta", "wordList": ["the", "of", "and"] }),
    );
    let texts =
        add_text(create_known_texts(3, 2, 200), set_work("Book", Label::known("Ada", "Book/one")), &one);
    let texts = add_text(texts, set_work("Book", Label::known("Ada", "Book/two")), &two);
    let book = find_result(create_study(&texts, options.clone()).evaluate().unwrap().texts, "Ada/Book");
    let attribute_held_out = |text: &str| {
        attribute_letter(
            &add_text(create_known_texts(3, 2, 200), Label::questioned("letter"), text),
            options.clone(),
        )
    };
    assert_same_distances(&book, &attribute_held_out(&[&*one, &two].concat()));
    assert_same_distances(&find_result(book.parts.unwrap(), "Ada/Book/one"), &attribute_held_out(&one));
}

#[test]
fn a_copy_gets_a_notice_and_is_held_out_with_its_original() {
    let copied =
        add_text(create_known_texts(3, 3, 200), Label::known("Ada", "copy"), generate_english(0, 0, 200));
    for method in MODELS {
        let evaluate = |texts| create_study(texts, json!({ "method": method })).evaluate().unwrap();
        let (report, clean) =
            (evaluate(&copied), find_result(evaluate(&create_known_texts(3, 3, 200)).texts, "Ada/0"));
        assert_eq!(get_notice_ids(&report.notices, "copies"), ["Ada/0", "Ada/copy"]);
        assert_eq!(find_result(report.texts, "Ada/copy").ranking, clean.ranking);
    }
    assert_eq!(create_study(&copied, json!({ "method": "delta" })).track_record().unwrap().accuracy.total, 9);
}

#[test]
fn a_near_copy_which_is_scored_anew_scores_as_its_original_does() {
    let original = generate_english(0, 0, 2_000);
    let shortened = original.trim_end().rsplit_once(' ').unwrap().0;
    let texts = add_text(create_known_texts(3, 3, 2_000), Label::known("Ada", "copy"), shortened);
    let results = create_study(&texts, json!({})).evaluate().unwrap().texts;
    let [original, copy] = ["Ada/0", "Ada/copy"].map(|id| find_result(results.clone(), id).ranking);
    assert_ne!(original, copy);
    for (original, copy) in original.iter().zip(&copy) {
        assert_eq!(original.author, copy.author);
        assert!((original.distance - copy.distance).abs() < 0.005, "{original:?} is not {copy:?}");
    }
}

#[test]
fn one_text_under_two_authors_gets_a_notice() {
    let texts =
        add_text(create_default_corpus(), Label::known("Cora", "borrowed"), generate_english(0, 0, 200));
    let notices = create_study(&texts, json!({ "method": "delta" })).attribute().unwrap().notices;
    assert_eq!(get_notice_ids(&notices, "copies"), ["Ada/0", "Cora/borrowed"]);
    assert!(notices.iter().any(|notice| notice.message.contains("different authors")));
}

#[test]
fn a_questioned_text_that_repeats_a_known_one_gets_a_notice() {
    let texts = add_text(create_default_corpus(), Label::questioned("extract"), generate_english(2, 1, 150));
    let notices = create_study(&texts, json!({ "method": "delta" })).attribute().unwrap().notices;
    assert_eq!(get_notice_ids(&notices, "repeats-known"), ["extract", "Cora/1"]);
    assert_eq!(get_notice_ids(&notices, "copies"), [""; 0]);
}

#[test]
fn background_texts_are_never_candidates_and_are_never_tested() {
    let texts = (0..3).fold(create_default_corpus(), |texts, seed| {
        add_text(
            texts,
            create_background_label(&format!("crowd {seed}")),
            generate_english(5 + seed, seed, 200),
        )
    });
    for method in MODELS {
        let mut study = create_study(&texts, json!({ "method": method }));
        let ranking = study.attribute().unwrap().texts.remove(0).ranking;
        assert_eq!((ranking.len(), &*ranking[0].author), (3, "Basil"));
        assert_eq!(study.evaluate().unwrap().texts.len(), 9);
    }
}

#[test]
fn the_impostors_method_needs_another_author_and_gives_evidence() {
    let options = json!({ "method": "impostors", "authors": ["Basil"], "evidence": true });
    let error = create_study(&create_default_corpus(), options.clone()).attribute().unwrap_err();
    assert_eq!(error.code(), "no-impostors");
    assert!(error.to_string().contains("“Basil”. Add background texts"), "{error}");
    let texts = (0..6).fold(create_default_corpus(), |texts, seed| {
        add_text(texts, create_background_label(&seed.to_string()), generate_english(5 + seed, seed, 200))
    });
    let insider = attribute_letter(&texts, options.clone());
    assert!(insider.ranking[0].distance < 0.2 && !insider.evidence.unwrap().is_empty());
    let texts = add_text(texts, Label::questioned("other"), generate_english(6, 99, 200));
    let outsider = find_result(create_study(&texts, options).attribute().unwrap().texts, "other");
    assert!(
        outsider.ranking[0].distance > 0.5 && outsider.someone_else > insider.someone_else,
        "{outsider:?}"
    );
}

#[test]
fn texts_that_are_left_out_or_suspect_get_notices() {
    let texts = add_text(create_default_corpus(), Label::known("Ada", "blank"), " \n");
    let texts = add_text(texts, Label::questioned("marks"), "... !!! ?");
    let texts = add_text(
        texts,
        Label { id: "stray".into(), ..Label::known(" ", "stray") },
        generate_english(0, 70, 100),
    );
    let options = json!({ "method": "delta" });
    let report = create_study(&texts, options.clone()).attribute().unwrap();
    assert_eq!(get_notice_ids(&report.notices, "empty"), ["Ada/blank", "marks"]);
    assert_eq!(get_notice_ids(&report.notices, "no-author"), ["stray"]);
    assert_eq!(report.texts, [attribute_letter(&create_default_corpus(), options.clone())]);

    let texts = add_text(create_default_corpus(), Label::known("Ada", "abroad"), generate_turkish(0, 0, 200));
    let texts = add_text(texts, Label::known("Basil", "signed"), generate_english(1, 60, 400) + "\n\nBasil");
    let notices = create_study(&texts, options).inspect(false).unwrap().notices;
    assert_eq!(get_notice_ids(&notices, "other-language"), ["Ada/abroad"]);
    assert_eq!(get_notice_ids(&notices, "author-named"), ["Basil/signed"]);
    assert!(get_notice_ids(&notices, "little-text").iter().all(|id| !id.starts_with("Basil")));
    assert!(get_notice_ids(&notices, "little-text").contains(&"Cora/0"));
}

#[test]
fn an_authors_only_work_gets_a_notice_and_is_left_out_of_the_record() {
    let mut study = create_study(
        &add_text(create_known_texts(2, 3, 200), Label::known("Cora", "only"), generate_english(2, 0, 200)),
        json!({ "method": "delta" }),
    );
    assert_eq!(get_notice_ids(&study.evaluate().unwrap().notices, "only-work"), ["Cora/only"]);
    let (report, record) = (study.evaluate().unwrap(), study.track_record().unwrap());
    let untestable = report.texts.iter().filter(|result| result.untestable == Some(true));
    assert_eq!(untestable.map(|result| &result.id).collect::<Vec<_>>(), ["Cora/only"]);
    assert_eq!(
        report.accuracy.map(|accuracy| (accuracy.right, accuracy.tested)),
        Some((record.accuracy.count, 6))
    );
    assert_eq!((record.accuracy.total, record.untested), (6, vec!["Cora/only".to_owned()]));
}

#[test]
fn labbes_lengths_are_a_notice_and_no_error() {
    let report = create_study(&create_default_corpus(), json!({ "method": "labbe" })).attribute().unwrap();
    assert!(get_notice_ids(&report.notices, "labbe-length").contains(&"letter"));
}
