//! A result depends on the texts, and not on the order of edits.

use std::cell::Cell;
use std::rc::Rc;

use publius::input::Label;
use publius::report::TextResult;
use publius::{Progress, Stage};
use serde_json::json;

use crate::fixtures::{add_text, create_default_corpus, generate_english, generate_turkish};
use crate::support::*;

#[test]
fn the_order_and_names_of_files_change_nothing() {
    let rename = |(index, (label, text)): (usize, (Label, String))| match label.author {
        Some(author) => (Label { id: index.to_string(), ..Label::known(&author, "untitled") }, text),
        None => (label, text),
    };
    let shuffled = create_default_corpus().into_iter().rev().enumerate().map(rename).collect();
    for method in MODELS {
        let options = json!({ "method": method, "evidence": true });
        assert_eq!(
            attribute_letter(&shuffled, options.clone()),
            attribute_letter(&create_default_corpus(), options)
        );
    }
}

#[test]
fn other_questioned_texts_change_nothing() {
    let extended_texts = add_text(
        create_default_corpus(),
        Label::questioned("0 read first"),
        generate_turkish(0, 0, 3000) + &generate_english(2, 50, 300),
    );
    let extended_texts = add_text(extended_texts, Label::questioned("twin"), generate_english(1, 99, 200));
    let ngram_options = json!({ "method": "delta", "units": "words:2" });
    for options in
        MODELS.map(|method| json!({ "method": method, "evidence": true })).into_iter().chain([ngram_options])
    {
        assert_eq!(
            attribute_letter(&extended_texts, options.clone()),
            attribute_letter(&create_default_corpus(), options)
        );
    }
}

#[test]
fn an_edited_study_equals_a_fresh_one() {
    let edits = [
        (Label::questioned("letter"), Some(generate_english(0, 98, 150) + "quite unheard-of words")),
        (Label::known("Ada", "new"), Some(generate_english(0, 97, 150))),
        (Label { id: "Ada/0".into(), ..Label::known("Cora", "moved") }, Some(generate_english(0, 0, 200))),
        (Label { id: "Basil/1".into(), ..Label::questioned("asked") }, Some(generate_english(1, 1, 200))),
        (Label { id: "Basil/1".into(), ..Label::questioned("retitled") }, Some(generate_english(1, 1, 200))),
        (create_background_label("stranger"), Some(generate_english(7, 0, 150))),
        (Label::known("Cora", "2"), None),
    ];
    for method in MODELS {
        let (mut texts, options) = (create_default_corpus(), json!({ "method": method }));
        let mut edited = create_study(&texts, options.clone());
        edited.attribute().unwrap();
        for (label, text) in edits.clone() {
            texts.retain(|(old, _)| old.id != label.id);
            match text {
                Some(text) => {
                    edited.put(label.clone(), &text).unwrap();
                    texts.push((label, text));
                }
                None => edited.remove(&label.id),
            }
            assert_eq!(edited.attribute(), create_study(&texts, options.clone()).attribute());
        }
    }
}

#[test]
fn an_edit_that_keeps_the_known_tokens_keeps_the_model_and_equals_a_fresh_study() {
    type Edit = fn(&mut (Label, String));
    let edits: [(Edit, bool); 6] = [
        (|(label, _)| label.title.push_str(" (draft)"), true),
        (|(label, _)| label.author = label.author.as_ref().map(|author| author.replace("Ada", "Zora")), true),
        (|(_, text)| *text = text.replace(", ", ",\r\n"), true),
        (
            |(label, _)| label.work = (label.id == "Ada/0" || label.id == "Ada/1").then(|| "diary".into()),
            false,
        ),
        (|(label, text)| text.push_str(if label.id == "Basil/0" { " indeed" } else { "" }), false),
        (|(_, text)| *text = text.replacen("the ", "The ", 1), false),
    ];
    for method in MODELS {
        let (mut texts, options) = (create_default_corpus(), json!({ "method": method }));
        let (mut edited, was_tested) = (create_study(&texts, options.clone()), Rc::new(Cell::new(false)));
        edited.attribute().unwrap();
        let flag = Rc::clone(&was_tested);
        edited.on_progress(Progress::new(move |stage, _| {
            flag.set(flag.get() || stage == Stage::Testing);
            true
        }));
        for (index, (edit, keeps_model)) in edits.into_iter().enumerate() {
            texts.iter_mut().for_each(edit);
            texts.iter().for_each(|(label, text)| edited.put(label.clone(), text).unwrap());
            let mut fresh = create_study(&texts, options.clone());
            assert_eq!(edited.common_words(3), fresh.common_words(3), "edit {index}");
            was_tested.set(false);
            assert_eq!(edited.attribute(), fresh.attribute(), "edit {index}");
            assert_eq!(was_tested.get(), !keeps_model, "edit {index}");
            assert_eq!(edited.evaluate(), fresh.evaluate(), "edit {index}");
        }
    }
}

#[test]
fn a_long_source_survives_tokenizing_and_a_change_of_tokenizer() {
    let text = generate_english(0, 5, 40_000).replace(", ", " —\r\n“") + " Ending.";
    let texts = add_text(create_default_corpus(), Label::known("Ada", "novel"), &text);
    let mut study = create_study(&texts, json!({}));
    study.inspect(false).unwrap();
    for line in study.concordance("the", "Ada").unwrap().lines.iter().filter(|line| line.id == "Ada/novel") {
        assert_eq!(String::from_iter(text.chars().take(line.end).skip(line.start)), line.hit);
    }
    for options in [json!({ "preset": "stylo" }), json!({ "sampleSize": 9_000 })] {
        study.configure(parse_settings(options.clone())).unwrap();
        assert_eq!(study.inspect(true), create_study(&texts, options).inspect(true));
    }
    let parts = study.parts().unwrap();
    assert!(parts.len() > 2 && parts.iter().all(|part| text.contains(&part.text)));
}

#[test]
fn notices_follow_edits() {
    let texts = add_text(
        create_default_corpus(),
        Label::known("Basil", "signed"),
        generate_english(1, 60, 400) + "\n\nBasil",
    );
    let mut edited =
        create_study(&add_text(texts, Label::questioned("copy"), generate_english(0, 0, 200)), json!({}));
    let notices = edited.attribute().unwrap().notices;
    assert_eq!(get_notice_ids(&notices, "author-named"), ["Basil/signed"]);
    assert_eq!(get_notice_ids(&notices, "repeats-known"), ["copy", "Ada/0"]);
    assert_eq!(edited.attribute().unwrap().notices, notices);

    edited.put(Label::questioned("copy"), generate_english(0, 77, 200)).unwrap();
    assert!(get_notice_ids(&edited.attribute().unwrap().notices, "repeats-known").is_empty());
    edited.relabel(Label { id: "Basil/signed".into(), ..Label::known("Cora", "signed") }).unwrap();
    assert!(get_notice_ids(&edited.attribute().unwrap().notices, "author-named").is_empty());
}

#[test]
fn changed_settings_equal_a_fresh_study() {
    let mut edited = create_study(&create_default_corpus(), json!({}));
    for options in [
        json!({ "method": "delta" }),
        json!({ "method": "delta", "outsiderPrior": 0.7, "evidence": true }),
        json!({ "method": "delta", "features": 10 }),
        json!({ "method": "delta", "replacements": [["the", "of"]] }),
        json!({ "method": "delta", "authors": ["Ada", "Cora"] }),
        json!({ "method": "unigram" }),
        json!({ "method": "unigram", "language": "tr" }),
        json!({ "preset": "stylo" }),
    ] {
        edited.configure(parse_settings(options.clone())).unwrap();
        assert_eq!(edited.attribute(), create_study(&create_default_corpus(), options).attribute());
    }
}

#[test]
fn running_other_queries_first_changes_nothing() {
    let mut queried = create_study(&create_default_corpus(), json!({}));
    queried.word_table("words that no text has").unwrap();
    queried.track_record().unwrap();
    assert_eq!(
        queried.compare_methods(),
        create_study(&create_default_corpus(), json!({})).compare_methods()
    );
    assert_eq!(queried.attribute(), create_study(&create_default_corpus(), json!({})).attribute());
}

#[test]
fn typography_changes_nothing() {
    let attribute_with_typography = |replacements: [&str; 2]| -> TextResult {
        let change_typography = |(label, text): (Label, String)| {
            (label, text.replace("the ", replacements[1]).replace(", ", replacements[0]))
        };
        attribute_letter(&create_default_corpus().into_iter().map(change_typography).collect(), json!({}))
    };
    assert_eq!(
        attribute_with_typography([" -- ", "\"don't\" "]),
        attribute_with_typography(["—", "“don’t”\u{a0}\r\n"])
    );
}

#[test]
fn the_ids_of_a_text_and_its_upper_case_copy_change_nothing() {
    let text = generate_english(1, 7, 200);
    let attribute = |first: &str, second: &str| {
        let texts = add_text(create_default_corpus(), Label::known("Basil", "a"), first);
        attribute_letter(&add_text(texts, Label::known("Basil", "b"), second), json!({}))
    };
    let expected =
        attribute_letter(&add_text(create_default_corpus(), Label::known("Basil", "a"), &text), json!({}));
    assert_eq!(attribute(&text, &text.to_uppercase()), attribute(&text.to_uppercase(), &text));
    assert_same_distances(&attribute(&text.to_uppercase(), &text), &expected);
}

#[test]
fn renaming_an_author_changes_no_probability() {
    let rename = |(label, text): (Label, String)| {
        (Label { author: label.author.map(|author| author.replace("Ada", "Zora")), ..label }, text)
    };
    let renamed = create_default_corpus().into_iter().map(rename).collect();
    for method in MODELS {
        let evaluate = |texts| {
            let results = create_study(texts, json!({ "method": method })).evaluate().unwrap().texts;
            serde_json::to_string(&results).unwrap().replace("Zora", "Ada")
        };
        assert_eq!(evaluate(&renamed), evaluate(&create_default_corpus()));
    }
}
