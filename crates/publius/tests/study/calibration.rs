//! Properties of the probabilities that hold for any well-trained weights.

use std::f64::consts::LN_10;

use publius::calibration::likelihood_ratio::WordPrior;
use publius::calibration::likelihood_ratio::network::ScoreNetwork;
use publius::input::Label;
use publius::report::{TextResult, Verdict};
use publius::settings::Method;
use serde_json::json;

use crate::fixtures::{
    NAMES, Rng, Texts, add_text, create_default_corpus, create_known_texts, generate_english,
    generate_turkish,
};
use crate::invariants::check_selected_method;
use crate::support::*;

fn attribute_text(text: &str, method: Method) -> TextResult {
    attribute_letter(
        &add_text(create_known_texts(3, 3, 400), Label::questioned("letter"), text),
        json!({ "method": method }),
    )
}

#[test]
fn every_method_separates_distinct_authors() {
    let texts = (0..3).fold(create_known_texts(3, 3, 400), |texts, author| {
        add_text(texts, Label::questioned(NAMES[author]), generate_english(author, 99, 400))
    });
    for method in Method::ALL {
        let mut study = create_study(&texts, json!({ "method": method }));
        for result in
            [study.attribute(), study.evaluate()].into_iter().flat_map(|report| report.unwrap().texts)
        {
            assert_eq!(
                result.ranking[0].author,
                result.author.unwrap_or(result.title),
                "{method:?}, {}",
                result.id
            );
            assert!(
                matches!(result.verdict, Verdict::Likely | Verdict::Uncertain),
                "{method:?}, {}",
                result.id
            );
        }
    }
}

#[test]
fn a_published_method_keeps_its_ranking() {
    let texts = (0..8).fold(create_known_texts(3, 2, 150), |texts, seed| {
        add_text(texts, Label::questioned(&seed.to_string()), generate_english(seed, 99, 40))
    });
    for method in Method::ALL.into_iter().filter(|&method| method != Method::Recommended) {
        for result in create_study(&texts, json!({ "method": method })).attribute().unwrap().texts {
            assert!(
                result.ranking.is_sorted_by_key(|candidate| candidate.distance),
                "{method:?}: {result:?}"
            );
        }
    }
}

/// Starts each sentence with a random word, so that the vocabulary is large enough to compare n-grams.
fn add_random_words(mut texts: Texts) -> Texts {
    let mut rng = Rng(7);
    for (_, text) in &mut texts {
        let mut create_word =
            || (0..6).map(|_| (b'a' + (26.0 * rng.next_f64()) as u8) as char).collect::<String>();
        *text = text.split_inclusive(". ").map(|sentence| format!("{} {sentence}", create_word())).collect();
    }
    texts
}

#[test]
fn among_many_candidates_only_a_decisive_score_stands_without_the_ngrams() {
    let create_text = |index: usize| {
        let (author, seed) = (index / 4, index % 4);
        (Label::known(&format!("author {author}"), &seed.to_string()), generate_english(author, seed, 1_500))
    };
    let is_from_scores = |author_count: usize, author: usize| {
        let known = (0..4 * author_count).map(create_text).collect();
        let texts = add_text(known, Label::questioned("letter"), generate_english(author, 99, 3_500));
        let mut study = create_study(&add_random_words(texts), json!({}));
        let sample = study.extract_samples(WordPrior::get_stored()).unwrap().remove(0).score_sample;
        let expected = ScoreNetwork::get_stored().predict(&sample).log_ratios[sample.pairs[0].author] / LN_10;
        (study.attribute().unwrap().texts[0].ranking[0].log10_likelihood_ratio - expected).abs() < 1e-9
    };
    assert!(is_from_scores(12, 1));
    assert!(!is_from_scores(12, 50), "an outsider");
    assert!(!is_from_scores(8, 1), "few candidates");
}

#[test]
fn every_query_is_valid_where_the_vocabulary_is_large_enough_to_compare_ngrams() {
    let texts = add_random_words(create_default_corpus());
    let results = check_selected_method(&mut create_study(&texts, json!({ "evidence": true })), &texts);
    assert!(!results[0].evidence.as_ref().unwrap().is_empty());
}

#[test]
fn five_words_are_uncertain_however_often_they_are_pasted() {
    let short_texts = (0..12).map(|seed| generate_english(seed % 4, 80 + seed, 5));
    let short_texts = short_texts.chain([generate_english(1, 70, 5).repeat(40)]).enumerate();
    let texts = short_texts.fold(create_known_texts(3, 3, 400), |texts, (index, short_text)| {
        add_text(texts, Label::questioned(&index.to_string()), short_text)
    });
    for method in Method::ALL {
        for result in create_study(&texts, json!({ "method": method })).attribute().unwrap().texts {
            assert_eq!(result.verdict, Verdict::Uncertain, "{method:?}: {result:?}");
        }
    }
}

#[test]
fn another_language_or_random_letters_are_not_comparable() {
    let mut rng = Rng(1);
    let letters: String = (0..1200)
        .map(|index| if index % 6 == 5 { ' ' } else { (b'a' + (26.0 * rng.next_f64()) as u8).into() })
        .collect();
    for text in [generate_turkish(1, 0, 200), letters, "Мы долго шли по берегу реки и молчали.".into()]
    {
        for method in MODELS {
            let texts = add_text(create_known_texts(3, 3, 200), Label::questioned("letter"), &text);
            let report = create_study(&texts, json!({ "method": method })).attribute().unwrap();
            assert_eq!(report.texts[0].verdict, Verdict::NotComparable, "{method:?}: {text}");
            assert_eq!(get_notice_ids(&report.notices, "not-comparable"), ["letter"]);
        }
    }
}

#[test]
fn a_text_with_nothing_to_count_has_equal_probabilities_and_no_support() {
    let texts = add_text(create_known_texts(3, 3, 400), Label::questioned("letter"), "it was not for you");
    let create_word_list_settings =
        |method| json!({ "method": method, "wordList": ["the", "of", "and", "to", "river", "horse"] });
    for options in [
        json!({ "method": "unigram" }),
        create_word_list_settings("bayes"),
        create_word_list_settings("labbe"),
    ] {
        let result = attribute_letter(&texts, options);
        assert_eq!(result.ranking[0].distance, result.ranking[2].distance);
        assert!(
            result.verdict == Verdict::Uncertain && !result.savoy.as_ref().unwrap().supported,
            "{result:?}"
        );
    }
}

#[test]
fn copies_and_near_copies_change_no_probability() {
    let short_text = generate_english(1, 99, 40);
    let mut texts = add_text(create_known_texts(3, 3, 400), Label::questioned("letter"), &short_text);
    for (label, text) in create_known_texts(3, 3, 400).into_iter().chain(create_known_texts(3, 3, 370)) {
        texts.push((Label { id: format!("copy {}", texts.len()), ..label }, text));
    }
    for method in MODELS {
        assert_eq!(
            attribute_letter(&texts, json!({ "method": method })).ranking,
            attribute_text(&short_text, method).ranking,
            "{method:?}"
        );
    }
}

#[test]
fn someone_else_is_a_candidate_until_the_set_is_closed() {
    let attribute_with_prior =
        |prior: f64| attribute_letter(&create_default_corpus(), json!({ "outsiderPrior": prior }));
    let (closed, default, high_prior) =
        (attribute_with_prior(0.0), attribute_with_prior(0.2), attribute_with_prior(0.8));
    assert!(
        closed.someone_else == 0.0
            && 0.0 < default.someone_else
            && default.someone_else < high_prior.someone_else
    );
    assert_close(closed.ranking[0].probability, default.ranking[0].probability_if_closed);
}

#[test]
fn the_likelihood_ratio_is_independent_of_the_prior_and_gives_the_posterior_odds() {
    let attribute_with_prior =
        |prior: f64| attribute_letter(&create_default_corpus(), json!({ "outsiderPrior": prior }));
    let (closed, open) = (attribute_with_prior(0.0), attribute_with_prior(0.4));
    for (closed, open) in closed.ranking.iter().zip(&open.ranking) {
        assert_close(closed.log10_likelihood_ratio, open.log10_likelihood_ratio);
    }
    // Each of the three candidates has the prior 0.2.
    let posterior_odds = open.ranking[0].probability / open.someone_else;
    assert_close(open.ranking[0].log10_likelihood_ratio, (posterior_odds / (0.2 / 0.4)).log10());
}

#[test]
fn an_outsider_is_more_probably_someone_else_than_a_candidate_is() {
    let (insider, outsider) = (generate_english(1, 99, 400), generate_english(6, 99, 400));
    let get_someone_else = |text| attribute_text(text, Method::Recommended).someone_else;
    assert!(get_someone_else(&outsider) > get_someone_else(&insider));
    let attribute_with_one_candidate = |text: &String| {
        attribute_letter(
            &add_text(create_known_texts(3, 3, 400), Label::questioned("letter"), text),
            json!({ "authors": ["Basil"] }),
        )
    };
    assert!(
        attribute_with_one_candidate(&outsider).someone_else
            > attribute_with_one_candidate(&insider).someone_else
    );
}
