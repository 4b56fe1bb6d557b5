//! Each formula on a case small enough to compute manually.

use publius::input::Label;
use publius::settings::Method;
use serde_json::json;

use crate::fixtures::{Texts, add_text, create_corpus, create_known_texts};
use crate::support::*;

/// Frequencies of x and y: Ada (.6, .1) and (.4, .3), Basil (.2, .2); the letter (.2, .6).
/// So the means are (.4, .2) and the deviations (.2, .1), and the z-scores are
/// Ada's profile (.5, 0), Basil's (−1, 0), the letter (−1, 4). The other words are not features.
fn create_worked_example() -> Texts {
    create_corpus(
        &[("Ada", "x x x x x x y p q r"), ("Ada", "y y y x x x x s t u"), ("Basil", "x y k l m")],
        "y y x y p",
    )
}

#[track_caller]
fn assert_distances(method: &str, ada: f64, basil: f64) {
    let result = attribute_letter(&create_worked_example(), json!({ "method": method, "features": 2 }));
    assert_close(get_distance(&result, "Ada"), ada);
    assert_close(get_distance(&result, "Basil"), basil);
}

#[test]
fn delta_is_the_mean_difference_of_z_scores() {
    assert_distances("delta", (1.5 + 4.0) / 2.0, 4.0 / 2.0);
}

#[test]
fn eders_delta_weighs_the_more_frequent_word_more() {
    assert_distances("eder", 1.5 * 3.0 / 2.0 + 4.0, 4.0);
}

#[test]
fn argamons_delta_is_euclidean() {
    assert_distances("argamon", 1.5f64.hypot(4.0) / 2.0, 2.0);
}

#[test]
fn cosine_delta_is_one_less_the_cosine() {
    assert_distances("cosine-delta", 1.0 + 1.0 / 17f64.sqrt(), 1.0 - 1.0 / 17f64.sqrt());
}

#[test]
fn minmax_compares_the_frequencies_themselves() {
    assert_distances("minmax", 1.0 - (0.2 + 0.2) / (0.5 + 0.6), 1.0 - (0.2 + 0.2) / (0.2 + 0.6));
}

// Counts of x and y: Ada (10, 4), Basil (1, 1), the letter (1, 3).

#[test]
fn kld_is_smoothed_over_the_selected_words() {
    let (x, y): (f64, f64) = (1.1 / 4.2, 3.1 / 4.2);
    let compute_divergence =
        |author_x: f64, author_y: f64| x * (x / author_x).log2() + y * (y / author_y).log2();
    assert_distances("kld", compute_divergence(10.1 / 14.2, 4.1 / 14.2), compute_divergence(0.5, 0.5));
}

#[test]
fn labbe_scales_the_longer_text_down() {
    let ada = ((10.0 * 4.0 / 14.0 - 1.0) + (3.0 - 4.0 * 4.0 / 14.0)) / (2.0 * 4.0);
    assert_distances("labbe", ada, (0.5 + 0.5) / (2.0 * 2.0));
}

#[test]
fn bayes_is_the_negative_log_likelihood_of_a_selected_word() {
    assert_distances("bayes", -((10.1f64 / 14.2).ln() + 3.0 * (4.1f64 / 14.2).ln()) / 4.0, 2f64.ln());
}

#[test]
fn nearest_text_takes_each_authors_closest() {
    // Ada's second text has the z-scores (0, 1).
    let result = attribute_letter(
        &create_worked_example(),
        json!({ "method": "delta", "features": 2, "compare": "nearest-text" }),
    );
    assert_close(get_distance(&result, "Ada"), (1.0 + 3.0) / 2.0);
    assert_close(get_distance(&result, "Basil"), 2.0);
}

#[test]
fn a_unigram_model_drops_stop_words_and_gives_an_unused_word_the_tuned_value() {
    let texts = create_corpus(
        &[("Ada", "The cat, the cat, the cat and a dog."), ("Basil", "A dog and an owl.")],
        "Cat and dog.",
    );
    let mut study = create_study(&texts, json!({ "method": "unigram", "language": "en" }));
    let (table, result) =
        (study.word_table("Cat and dog.").unwrap(), find_result(study.attribute().unwrap().texts, "letter"));
    assert_eq!(table.words, ["cat", "dog"]);
    let find_row = |author| table.rows.iter().find(|row| row.author == author).unwrap();
    assert_eq!(
        [&find_row("Ada").probabilities[..], &find_row("Basil").probabilities],
        [[0.75, 0.25], [0.0, 0.5]]
    );
    for (author, probability) in [("Ada", 0.75 * 0.25), ("Basil", find_row("Basil").unknown * 0.5)] {
        assert_close(find_row(author).log_probability, probability.log10());
        assert_close(get_distance(&result, author), -probability.ln() / 2.0);
    }
    let most_frequent = study.common_words(1).unwrap();
    let most_frequent =
        most_frequent.iter().map(|row| (&*row.author, &*row.words[0].word, row.words[0].count));
    assert_eq!(Vec::from_iter(most_frequent), [("Ada", "cat", 3), ("Basil", "dog", 1)]);
}

#[test]
fn a_unigram_model_on_chosen_words_skips_the_others() {
    for options in [
        json!({ "method": "unigram", "wordList": ["x", "y"] }),
        json!({ "method": "unigram", "features": 2, "leaveOut": [] }),
    ] {
        let result = attribute_letter(&create_worked_example(), options);
        assert_close(get_distance(&result, "Ada"), -((10f64 / 14.0).ln() + 3.0 * (4f64 / 14.0).ln()) / 4.0);
        assert_close(get_distance(&result, "Basil"), 2f64.ln());
    }
}

#[test]
fn the_evidence_adds_up_to_the_gap_between_the_first_two() {
    for method in
        Method::ALL.into_iter().filter(|method| !matches!(method, Method::Recommended | Method::Impostors))
    {
        let result = attribute_letter(
            &create_worked_example(),
            json!({ "method": method, "wordList": ["x", "y"], "evidence": true }),
        );
        let total = result.evidence.unwrap().iter().map(|feature| feature.weight).sum();
        assert_close(total, result.ranking[1].distance - result.ranking[0].distance);
    }
}

#[test]
fn holding_out_a_text_equals_fitting_without_it() {
    let texts = create_known_texts(3, 3, 120);
    for method in
        Method::ALL.into_iter().filter(|method| !matches!(method, Method::Recommended | Method::Unigram))
    {
        for compare in ["profile", "nearest-text"] {
            // Far apart in frequency, as Eder's weights depend on the ranks.
            let mut options = json!({ "method": method, "wordList": [".", "that", "river"] });
            if method.is_frequency_distance() {
                options["compare"] = compare.into();
            }
            let mut rest = texts.clone();
            let (label, text) = rest.remove(4);
            let refitted =
                attribute_letter(&add_text(rest, Label::questioned("letter"), text), options.clone());
            let held_out = find_result(create_study(&texts, options).evaluate().unwrap().texts, &label.id);
            assert_same_distances(&held_out, &refitted);
        }
    }
}

#[test]
fn with_one_candidate_a_word_at_the_authors_rate_is_for_and_an_unusual_one_against() {
    let texts = create_corpus(&[("Ada", &"x x x x y y y y z z ".repeat(20))], "x y y y y y y y z z");
    for method in ["kld", "bayes"] {
        let evidence =
            attribute_letter(&texts, json!({ "method": method, "evidence": true })).evidence.unwrap();
        let get_weight = |word| evidence.iter().find(|entry| entry.feature == word).unwrap().weight;
        assert!(get_weight("z") > 0.0 && get_weight("x") < 0.0 && get_weight("y") < 0.0, "{evidence:?}");
    }
}
