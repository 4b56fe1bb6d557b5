//! Artefacts of a text's source, such as a footer or an edition's spelling, must not count as its author's style.

use publius::input::Label;
use publius::report::{Notice, Verdict};
use publius::{Error, Parameter};
use serde_json::{Value, json};

use crate::fixtures::{Texts, add_text, create_known_texts, generate_english, generate_turkish};
use crate::support::*;

type Transform<'a> = &'a dyn Fn(&str) -> String;
type CreateName = fn(usize) -> String;

const FOOTER: &str = "This message is confidential, and meant only for its addressee. Should it reach anyone else, kindly \
    tell the sender at once, destroy every copy, and make no use of anything that it holds.";

fn capitalize_sentences(text: &str) -> String {
    let capitalize = |sentence: &str| {
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    text.split_inclusive(". ").map(capitalize).collect()
}

fn misread_long_s(text: &str) -> String {
    let is_long = |offset: usize| text[offset + 1..].starts_with(char::is_alphabetic);
    text.char_indices()
        .map(|(offset, letter)| if letter == 's' && is_long(offset) { 'f' } else { letter })
        .collect()
}

/// Three authors and Basil's `letter`, with `transform` applied to the letter and to Ada's texts.
fn create_confounded_corpus(generate: fn(usize, usize, usize) -> String, transform: Transform) -> Texts {
    let create_text = |author, seed| capitalize_sentences(&generate(author, seed, 500));
    let mut texts = create_known_texts(3, 3, 1);
    for (index, (_, text)) in texts.iter_mut().enumerate() {
        *text = if index < 3 { transform(&create_text(0, index)) } else { create_text(index / 3, index) };
    }
    add_text(texts, Label::questioned("letter"), transform(&create_text(1, 99)))
}

fn list_reasons(notices: &[Notice], code: &str) -> Vec<String> {
    let reasons =
        notices.iter().filter(|notice| notice.code == code).map(|notice| notice.parameters.get("reason"));
    reasons
        .map(|reason| if let Some(Parameter::Text(reason)) = reason { reason.clone() } else { panic!() })
        .collect()
}

fn get_lines<'a>(notices: &'a [Notice], code: &str) -> Vec<&'a String> {
    let lines = notices
        .iter()
        .filter(|notice| notice.code == code)
        .filter_map(|notice| notice.parameters.get("lines"));
    lines.flat_map(|lines| if let Parameter::List(lines) = lines { lines } else { panic!() }).collect()
}

#[test]
fn a_convention_shared_with_a_wrong_candidate_is_evened_out() {
    let english = generate_english as fn(usize, usize, usize) -> String;
    let respell = |text: &str| {
        let respell_word = |word: &str| {
            if word.len() > 3 && word.ends_with(['d', 'r', 'n', 'l', 't']) {
                format!("{word}e")
            } else {
                word.into()
            }
        };
        text.split(' ').map(respell_word).collect::<Vec<_>>().join(" ")
    };
    let cases: [(_, Transform, _); 7] = [
        (english, &|text| text.to_uppercase(), "capitals"),
        (english, &|text| text.to_lowercase(), "capitals"),
        (english, &|text| text.replace([',', '.'], ""), "punctuation"),
        (english, &|text| text.replace(',', "،").replace('.', "۔"), "punctuation"),
        (english, &misread_long_s, "letter-forms"),
        (english, &respell, "spelling"),
        (
            generate_turkish,
            &|text| {
                text.chars()
                    .map(|c| {
                        "çşğıüöÇŞÜÖ"
                            .chars()
                            .zip("csgiuoCSUO".chars())
                            .find(|pair| pair.0 == c)
                            .map_or(c, |pair| pair.1)
                    })
                    .collect()
            },
            "accents",
        ),
    ];
    for (generate, transform, convention) in cases {
        let texts = create_confounded_corpus(generate, transform);
        let report = create_study(&texts, json!({})).attribute().unwrap();
        assert!(
            list_reasons(&report.notices, "convention-mismatch").contains(&format!("{convention}-folded")),
            "{convention}"
        );
        assert_eq!(report.texts[0].ranking[0].author, "Basil", "{convention}");
        let kept = create_study(&texts, json!({ "conventions": "keep" })).attribute().unwrap();
        assert!(
            list_reasons(&kept.notices, "convention-mismatch").contains(&format!("{convention}-kept")),
            "{convention}"
        );
        assert_ne!(kept.texts[0].ranking, report.texts[0].ranking, "{convention}");
    }
    let uniform = create_confounded_corpus(english, &str::to_owned);
    assert_eq!(
        get_notice_ids(
            &create_study(&uniform, json!({})).attribute().unwrap().notices,
            "convention-mismatch"
        ),
        [""; 0]
    );
}

#[test]
fn a_convention_that_removes_a_common_letter_or_word_is_shown_and_prevents_a_verdict() {
    let generate = |author, seed, word_count| {
        generate_english(author, seed, word_count).replace(", ", ", the ").replace(". ", ". the ")
    };
    let cases: [Transform; 2] = [&|text| text.replace('h', "'"), &|text| text.replace("he ", "hx ")];
    for transform in cases {
        let report =
            create_study(&create_confounded_corpus(generate, transform), json!({})).attribute().unwrap();
        assert!(list_reasons(&report.notices, "convention-mismatch").contains(&"script-variant".into()));
        assert_eq!(report.texts[0].verdict, Verdict::Uncertain);
    }
}

#[test]
fn one_questioned_texts_conventions_change_no_other_result() {
    let texts = create_confounded_corpus(generate_english, &str::to_owned);
    let upper_case_text = texts.last().unwrap().1.to_uppercase();
    let mut study =
        create_study(&add_text(texts.clone(), Label::questioned("caps"), upper_case_text), json!({}));
    let report = study.attribute().unwrap();
    assert_eq!(get_notice_ids(&report.notices, "convention-mismatch"), ["caps"]);
    assert_eq!(find_result(report.texts.clone(), "letter"), attribute_letter(&texts, json!({})));
    assert_eq!(find_result(report.texts, "caps").ranking[0].author, "Basil");
}

#[test]
fn evidence_under_folding_names_real_spellings_that_the_concordance_finds() {
    let texts = create_confounded_corpus(generate_english, &misread_long_s);
    let mut study = create_study(&texts, json!({}));
    let evidence = study.explain("letter", None, None).unwrap();
    for feature in evidence
        .features
        .iter()
        .filter(|feature| feature.rate_in_first > 0.0 && !feature.feature.contains([' ', '…']))
    {
        assert!(texts.iter().any(|(_, text)| text.to_lowercase().contains(&feature.feature)), "{feature:?}");
        assert!(study.concordance(&feature.feature, &evidence.first).unwrap().count > 0, "{feature:?}");
    }
    assert!(study.concordance("from", "Basil").unwrap().count > 0);
}

#[test]
fn damage_shared_with_a_candidate_is_shown_and_prevents_a_verdict() {
    let texts =
        create_confounded_corpus(generate_english, &|text| text.replace("ou", "0u").replace("il", "i1"));
    let report = create_study(&texts, json!({ "outsiderPrior": 0 })).attribute().unwrap();
    assert_eq!(report.texts[0].verdict, Verdict::Uncertain);
    assert!(get_lines(&report.notices, "convention-mismatch")[0].contains(['0', '1']));
}

#[test]
fn a_footer_and_a_quotation_are_left_out_and_shown() {
    let clean = create_confounded_corpus(generate_english, &str::to_owned);
    let mut texts = create_confounded_corpus(generate_english, &|text| format!("{text}\n\n{FOOTER}"));
    let quotation: Vec<&str> = clean[0].1.split_inclusive(". ").skip(3).take(20).collect();
    texts.last_mut().unwrap().1.insert_str(0, &quotation.concat());
    let report = create_study(&texts, json!({})).attribute().unwrap();
    let (result, expected) = (&report.texts[0], attribute_letter(&clean, json!({})));
    assert!(result.words > 600 && result.words_scored == 500, "{result:?}");
    assert!((result.ranking[0].probability - expected.ranking[0].probability).abs() < 0.01);
    assert_eq!(
        get_lines(&report.notices, "shared-passage").iter().filter(|line| **line == FOOTER).count(),
        2
    );

    let kept = create_study(&texts, json!({ "method": "delta" })).attribute().unwrap();
    assert_eq!(kept.texts[0].words_scored, kept.texts[0].words);
    assert_eq!(
        list_reasons(&kept.notices, "shared-passage"),
        ["recurring-passages-kept", "shared-passages-kept"]
    );
}

#[test]
fn a_short_phrase_is_not_a_shared_passage() {
    let insert_phrase = |text: &str| text.replacen(". ", ". Be that as it may, my dear sir. ", 1);
    let report = create_study(&create_confounded_corpus(generate_english, &insert_phrase), json!({}))
        .attribute()
        .unwrap();
    assert_eq!(get_notice_ids(&report.notices, "shared-passage"), [""; 0]);
}

#[test]
fn mails_that_share_only_a_footer_are_not_copies() {
    let mut texts = create_known_texts(3, 10, 12);
    texts.iter_mut().for_each(|(_, text)| *text = format!("{text}\n\n{FOOTER}"));
    let report = create_study(&texts, json!({})).evaluate().unwrap();
    assert_eq!(get_notice_ids(&report.notices, "copies"), [""; 0]);
    assert_eq!(report.accuracy.unwrap().tested, 30);
    assert!(report.texts.iter().all(|result| result.words_scored <= 12));
}

#[test]
fn a_whole_copy_gets_no_verdict_on_style() {
    let texts = add_text(
        create_known_texts(3, 3, 500),
        Label::questioned("letter"),
        generate_english(2, 1, 300).to_uppercase(),
    );
    let report = create_study(&texts, json!({})).attribute().unwrap();
    assert_eq!((report.texts[0].verdict, report.texts[0].someone_else), (Verdict::NotComparable, 0.2));
    assert_eq!(get_notice_ids(&report.notices, "repeats-known"), ["letter", "Cora/1"]);
}

/// Three authors with one word distribution. Each has `book_count` books of four chapters, with two names a book.
fn create_chapters(book_count: usize, create_name: CreateName, separator: &str) -> Texts {
    let mut texts = create_known_texts(3, 4 * book_count, 1);
    for (index, (_, text)) in texts.iter_mut().enumerate() {
        let words = generate_english(0, index, 400);
        let words = words.split(' ').enumerate().map(|(position, word)| match position % 40 {
            slot @ 0..2 => create_name(2 * (index / 4) + slot),
            _ if separator.is_empty() => {
                word.chars().take(2).map(|c| char::from_u32(0x5000 + c as u32).unwrap()).collect()
            }
            _ => word.to_owned(),
        });
        *text = words.collect::<Vec<_>>().join(separator);
    }
    texts
}

#[test]
fn chapters_that_share_names_are_held_out_together_in_any_script() {
    let cases: [(CreateName, _); 3] = [
        (|index| format!("Vel{}th", char::from(b'a' + index as u8)), " "),
        (|index| format!("vel{}th", char::from(b'a' + index as u8)), " "),
        (
            |index| {
                String::from_iter([0x4e10, 0x4e40].map(|base| char::from_u32(base + index as u32).unwrap()))
            },
            "",
        ),
    ];
    for (create_name, separator) in cases {
        let mut study = create_study(&create_chapters(3, create_name, separator), json!({}));
        let report = study.evaluate().unwrap();
        assert_eq!(report.notices.iter().filter(|notice| notice.code == "inferred-work").count(), 9);
        let accuracy = study.track_record().unwrap().accuracy;
        assert!(accuracy.total == 36 && accuracy.rate < 0.6, "{accuracy:?}");
    }
}

#[test]
fn a_common_word_with_a_capital_is_no_name() {
    let texts = create_chapters(1, |index| ["Government", "World"][index % 2].into(), " ")[..4].to_vec();
    let report = create_study(&texts, json!({})).evaluate().unwrap();
    assert_eq!(get_notice_ids(&report.notices, "inferred-work"), [""; 0]);
}

#[test]
fn work_labels_override_inferred_works() {
    let texts = create_chapters(1, |index| format!("Vel{}th", char::from(b'a' + index as u8)), " ");
    assert!(matches!(create_study(&texts, json!({})).evaluate(), Err(Error::OnlyInferredWorks { .. })));
    let mut with_outlier = texts.clone();
    with_outlier.push((Label::known("Ada", "interlude"), generate_english(0, 77, 400) + "Velath"));
    assert!(matches!(
        create_study(&with_outlier, json!({})).evaluate(),
        Err(Error::OnlyInferredWorks { .. })
    ));
    let labelled =
        texts.into_iter().map(|(label, text)| (set_work(&label.id.clone(), label), text)).collect();
    assert_eq!(create_study(&labelled, json!({})).evaluate().unwrap().accuracy.unwrap().tested, 12);
}

#[test]
fn a_running_head_is_left_out_and_shown_but_a_chapter_heading_is_not() {
    let inspect = |create_line: fn(usize) -> String| {
        let pages =
            (0..5).map(|page| format!("{}\n\n{}\n\n", create_line(page + 11), generate_english(0, page, 70)));
        create_study(&vec![(Label::known("Ada", "book"), pages.collect())], json!({})).inspect(false).unwrap()
    };
    let with_heads = inspect(|page| format!("THE HARBOUR GAZETTE, page {page}"));
    assert_eq!(with_heads.texts[0].words, 350);
    assert_eq!(get_lines(&with_heads.notices, "convention-mismatch"), ["THE HARBOUR GAZETTE, page 11"]);
    assert_eq!(inspect(|number| format!("Chapter {number}")).texts[0].words, 360);
}

/// The size of the inferred work among `count` texts with the same names. `create_parts(index)` gives a text's word
/// count and its ending.
fn count_joined_texts(count: usize, create_parts: fn(usize) -> (usize, String), settings: Value) -> usize {
    let mut texts = create_known_texts(2, count, 100);
    for (index, (_, text)) in texts[..count].iter_mut().enumerate() {
        let (word_count, ending) = create_parts(index);
        let words = generate_english(0, index, word_count);
        *text = format!("Northport Rovers {} ", &words[..20]).repeat(3) + &words + &ending;
    }
    get_notice_ids(&create_study(&texts, settings).evaluate().unwrap().notices, "inferred-work").len()
}

#[test]
fn a_columnists_regular_subject_is_not_a_work() {
    let create_column = |index| (100 + 3 * index, format!(" In {}.", 1950 + index));
    assert_eq!(count_joined_texts(40, create_column, json!({ "method": "delta" })), 0);
    assert_eq!(count_joined_texts(40, create_column, json!({ "preset": "stylo" })), 0);
    assert_eq!(count_joined_texts(10, create_column, json!({ "method": "delta" })), 10);
}

#[test]
fn many_short_samples_of_a_book_are_one_work() {
    let count_joined = |create_parts| count_joined_texts(40, create_parts, json!({ "method": "delta" }));
    assert_eq!(count_joined(|index| (100 + 3 * index, ".".into())), 40, "without numerals");
    assert_eq!(count_joined(|index| (200, format!(" In {}.", 1950 + index))), 40, "cut to length");
    assert_eq!(count_joined(|index| (100 + 3 * index, format!(" In {index} of"))), 40, "cut in mid-sentence");
}

#[test]
fn samples_too_short_to_repeat_a_name_are_one_work_with_those_that_have_none() {
    let create_texts = |named_count: usize| {
        let mut texts = create_known_texts(2, 30, 90);
        texts[..named_count].iter_mut().for_each(|(_, text)| text.insert_str(0, "Zorvath "));
        texts
    };
    let count_joined = |texts: Texts| {
        let notices = create_study(&texts, json!({ "method": "delta" })).evaluate().unwrap().notices;
        get_notice_ids(&notices, "inferred-work").len()
    };
    assert_eq!(count_joined(create_texts(10)), 30);
    assert_eq!(count_joined(create_texts(3)), 0);
}
