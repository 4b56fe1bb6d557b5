use publius::{
    Study,
    input::Label,
    settings::{AllSettings, Contractions, Method, Preset, Treatment, WordList},
};

const TEXT: &str = "In 1787-88 the well-known men didn't sign; the well-known men--John's 2nd sons--didn’t.";

fn create_stylo_settings() -> AllSettings {
    AllSettings { preset: Some(Preset::Stylo), ..AllSettings::default() }
}

fn list_units(study: &mut Study, settings: AllSettings, text: &str) -> String {
    study.configure(settings).unwrap();
    study.put(Label::known("Ann", "text"), text).unwrap();
    study.inspect(true).unwrap().texts.remove(0).tokens.unwrap().join(" ")
}

/// The expected values are those of `txt.to.words.ext(input, corpus.lang = "English.all")` in stylo 0.7.7.
#[test]
fn words_match_stylo() {
    for (input, expected) in [
        ("well-known", "well-known"),
        ("Don't", "don^t"),
        ("don’t", "don t"),
        ("John's", "john^s"),
        ("we're", "we^re"),
        ("o'clock", "o clock"),
        ("'tis", "tis"),
        ("boys'", "boys"),
        ("1787 2nd a1b", "nd a b"),
        ("yes--no", "yes no"),
        ("yes—no", "yes no"),
        ("pre- and -ism", "pre- and -ism"),
        ("1787-88", ""),
        ("a - b", "a b"),
        ("café", "café"),
        ("a×b", "a×b"),
        ("x^2", "x^"),
        ("shouldn't've", "shouldn^t ve"),
    ] {
        assert_eq!(list_units(&mut Study::default(), create_stylo_settings(), input), expected, "{input}");
    }
}

#[test]
fn settings_override_the_preset() {
    let settings = AllSettings {
        case: Some(Treatment::Keep),
        punctuation: Some(Treatment::Keep),
        contractions: Some(Contractions::Expand),
        language: Some("en".into()),
        ..create_stylo_settings()
    };
    assert_eq!(
        list_units(&mut Study::default(), settings, "Don't, well-known 12 men--go."),
        "Do not , well-known men — go ."
    );
}

#[test]
fn an_elided_word_in_a_list_matches_only_that_word() {
    let settings = AllSettings {
        method: Some(Method::Delta),
        language: Some("fr".into()),
        leave_out: Some(WordList::Words(vec!["l'".into()])),
        ..AllSettings::default()
    };
    assert_eq!(list_units(&mut Study::default(), settings, "« l’homme d’ici »"), "\" homme d' ici \"");
}

#[test]
fn switching_the_preset_changes_the_tokens_of_one_study() {
    let mut study = Study::default();
    let delta = AllSettings { method: Some(Method::Delta), ..AllSettings::default() };
    let text = "a well-known man of the well-known kind";
    for (settings, word) in
        [(delta.clone(), "wellknown"), (create_stylo_settings(), "well-known"), (delta, "wellknown")]
    {
        assert_eq!(list_units(&mut study, settings, text), text.replace("well-known", word));
    }
}

#[test]
fn frequencies_are_percentages_of_stylo_tokens() {
    let words = ["well-known", "didn^t", "the"].map(String::from).to_vec();
    let mut study = Study::default();
    study
        .configure(AllSettings { word_list: Some(WordList::Words(words)), ..create_stylo_settings() })
        .unwrap();
    study.put(Label::known("Ann", "first"), TEXT).unwrap();
    study.put(Label::known("Bea", "second"), "The sons didn't go.").unwrap();
    let table = study.frequency_table().unwrap();
    // `TEXT` has 14 tokens, and the second text has 4.
    for (word, first_count, second_count) in
        [("well-known", 2.0, 0.0), ("didn^t", 1.0, 1.0), ("the", 2.0, 1.0)]
    {
        let row = table.rows.iter().position(|row| row == word).unwrap();
        let expected = [first_count * 100.0 / 14.0, second_count * 100.0 / 4.0];
        assert!(
            table.values[row].iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() < 1e-9),
            "{word}"
        );
    }
}
