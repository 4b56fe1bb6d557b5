//! Out-of-domain texts, and texts by two authors.

use publius::input::Label;
use publius::report::{Verdict, Windows};
use serde_json::json;

use crate::fixtures::{add_text, create_known_texts, generate_english};
use crate::support::{attribute_letter, create_study};

#[test]
fn another_genre_in_the_same_language_is_not_comparable() {
    let dialogue =
        "I said to her that I was not in it, and she said to me that she had been with him. ".repeat(80);
    let result = attribute_letter(
        &add_text(create_known_texts(3, 8, 1_200), Label::questioned("letter"), dialogue),
        json!({}),
    );
    assert_eq!((result.verdict, result.someone_else), (Verdict::NotComparable, 0.2));
}

#[test]
fn each_half_of_a_spliced_text_is_attributed_and_the_text_is_mixed() {
    let (first, second) = (generate_english(0, 98, 2_000), generate_english(1, 99, 2_000));
    let predict_author = |text: &str| {
        let result = attribute_letter(
            &add_text(create_known_texts(3, 8, 1_200), Label::questioned("letter"), text),
            json!({}),
        );
        assert_eq!(result.mixed, None);
        result.ranking[0].author.clone()
    };
    let authors = [predict_author(&first), predict_author(&second)];
    let texts =
        add_text(create_known_texts(3, 8, 1_200), Label::questioned("letter"), format!("{first} {second}"));
    let (windows, boundary) = (
        create_study(&texts, json!({})).rolling("letter", &Windows::default()).unwrap().windows,
        first.len(),
    );
    let unmixed_windows: Vec<_> =
        windows.iter().filter(|window| window.end <= boundary || window.start >= boundary).collect();
    let correct_windows = unmixed_windows
        .iter()
        .filter(|w| w.result.ranking[0].author == authors[usize::from(w.start >= boundary)]);
    assert!(unmixed_windows.len() > 20 && correct_windows.count() * 100 >= 85 * unmixed_windows.len());
    let mut mixed = attribute_letter(&texts, json!({})).mixed.unwrap();
    mixed.sort();
    assert_eq!(mixed, authors);
}

#[test]
fn a_mixed_text_has_its_boundary_and_is_never_likely() {
    let first = generate_english(0, 98, 3_000);
    let text = format!("{first} {}", generate_english(1, 99, 1_000));
    let texts = add_text(create_known_texts(3, 8, 1_200), Label::questioned("letter"), text);
    let result = attribute_letter(&texts, json!({ "outsiderPrior": 0 }));
    assert_eq!(
        (result.verdict, result.mixed.unwrap()),
        (Verdict::Uncertain, vec!["Ada".into(), "Basil".into()])
    );
    let [boundary] = result.boundaries.unwrap()[..] else { panic!("one boundary") };
    assert!(boundary.abs_diff(first.len()) < first.len() / 15, "{boundary} is far from {}", first.len());
}

#[test]
fn a_text_of_which_half_repeats_another_candidate_is_mixed_but_not_for_a_quotation_or_a_footer() {
    let own = generate_english(1, 98, 2_500);
    let attribute = |texts, copied: &str| {
        let texts = add_text(texts, Label::questioned("letter"), format!("{own}{copied}"));
        attribute_letter(&texts, json!({ "outsiderPrior": 0 }))
    };
    let known = create_known_texts(3, 8, 3_000);
    let half = attribute(known.clone(), &generate_english(2, 0, 2_500));
    assert_eq!((half.verdict, half.mixed), (Verdict::Uncertain, Some(vec!["Basil".into(), "Cora".into()])));
    assert_eq!(half.boundaries, Some(vec![own.len()]));

    assert_eq!(
        attribute(known.clone(), &generate_english(2, 0, 1_200)).verdict,
        Verdict::Likely,
        "a quotation"
    );
    assert_eq!(
        attribute(known.clone(), &generate_english(1, 0, 2_500)).verdict,
        Verdict::Likely,
        "his own text"
    );
    let (mut with_footers, footer) = (known, generate_english(5, 0, 2_500));
    with_footers[16..20].iter_mut().for_each(|(_, text)| *text += &footer);
    assert_eq!(attribute(with_footers, &footer).verdict, Verdict::Likely, "a footer");
}

#[test]
fn default_windows_cover_a_very_long_text_and_report_what_they_left_out() {
    let quotation = generate_english(0, 0, 60);
    let text = format!("{}{quotation}{}", generate_english(1, 99, 400_000), generate_english(1, 98, 300_000));
    let texts = add_text(create_known_texts(2, 2, 300), Label::questioned("letter"), &text);
    let report = create_study(&texts, json!({})).rolling("letter", &Windows::default()).unwrap();
    assert!(
        report
            .windows
            .array_windows()
            .all(|[a, b]| b.start <= a.end + 2 || b.start == report.left_out[0].end + 1)
    );
    assert!(report.windows.iter().all(|window| window.result.words_scored == window.result.words));
    assert!(report.left_out.iter().any(|range| text[range.start..range.end].contains(quotation.trim())));
}
