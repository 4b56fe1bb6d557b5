use proptest::{prelude::*, test_runner::RngSeed};
use publius::tokenizer::{
    TokenRules, TokenizerOptions, Vocabulary, detect_language, find_author_mention, find_section_starts,
    find_token_spans, tokenize,
};

fn tokenize_with_options(text: &str, options: &TokenizerOptions) -> String {
    let mut vocabulary = Vocabulary::default();
    let tokens = tokenize(text, options, &mut vocabulary);
    tokens.ids.iter().map(|&id| vocabulary.form(id)).collect::<Vec<_>>().join(" ")
}

fn tokenize_to_string(text: &str) -> String {
    tokenize_with_options(text, &TokenizerOptions::default())
}

fn create_replacement_options(table: &[(&str, &str)]) -> TokenizerOptions {
    let replacements = table.iter().map(|&(from, to)| (from.to_owned(), to.to_owned())).collect();
    TokenizerOptions { replacements, ..TokenizerOptions::default() }
}

#[test]
fn tokenizes_words_and_punctuation_in_any_script() {
    for (text, expected) in [
        ("Don't pay 1,000.50, Ann!", "Don't pay 1,000.50 , Ann !"),
        ("Beşiktaş’ın 1990'da", "Beşiktaş'ın 1990'da"),
        ("l'homme, col·legi", "l'homme , col·legi"),
        ("Он ушёл.", "Он ушёл ."),
        ("ذَهَبَ الوَلَدُ؟", "ذهب الولد ؟"),
        ("שָׁלוֹם עולם", "שלום עולם"),
        ("वह क्या है।", "वह क्या है ।"),
        ("猫がPCを見た。", "猫 が PC を 見 た 。"),
        ("แมวกินน้ำ", "แม ว กิ น น้\u{e4d}\u{e32}"),
        ("བཀྲ་ཤིས་བདེ་ལེགས།", "བཀྲ ཤིས བདེ ལེགས །"),
        ("pre- and post-war", "pre — and postwar"),
        ("the end² of 1914-18", "the end ² of 1914 — 18"),
    ] {
        assert_eq!(tokenize_to_string(text), expected);
    }
}

#[test]
fn word_count_excludes_punctuation() {
    let tokens =
        tokenize("Well... “yes”, 3 times.", &TokenizerOptions::default(), &mut Vocabulary::default());
    assert_eq!((tokens.word_count, tokens.ids.len()), (4, 9));
}

#[test]
fn typographic_variants_produce_equal_tokens() {
    let variant_groups: [&[&str]; 13] = [
        &["\"it's\"", "“it’s”", "« itʼs »", "„it´s“", "``it's''", "＂ｉｔ＇ｓ＂"],
        &["so--no", "so—no", "so – no", "so - no", "so --- no", "so -\nno", "so―― no"],
        &["wait... no", "wait… no", "wait . . . no", "wait .\n. . no", "wait…. no"],
        &["café Ångström", "cafe\u{301} A\u{30a}ngstro\u{308}m", "café \u{212b}ngström"],
        &["office oeuvre", "oﬃce œuvre", "of\u{ad}fice oeu\u{200b}vre", "\u{feff}_office_\u{a0}oeuvre"],
        &["a b c", "a\r\nb\rc", "a\n\n\tb\u{2028}c\n", "a\u{202f}b\u{3000}c"],
        &[
            "example",
            "exam-\nple",
            "exam- ple",
            "exam- \r\n  ple",
            "exam\u{ad}\nple",
            "exam\u{2010}\n\n\u{c}ple",
        ],
        &["well-known", "well-\nknown", "well\u{2011}known"],
        &["Anglo-Saxon", "Anglo-\nSaxon", "Anglo–Saxon"],
        &["Beşiktaş'ın", "Beşik-\ntaş’ın", "Beşiktaş'-\nın"],
        &["ガラスが人", "ｶﾞﾗｽか\u{3099}⼈", "ガラス が\n人"],
        &["แมวกิน", "แมว กิน", "แมว\u{200b}กิน"],
        &["سلام", "ﺳﻼﻡ", "ســلام"],
    ];
    for variants in variant_groups {
        for variant in variants {
            assert_eq!(tokenize_to_string(variant), tokenize_to_string(variants[0]), "{variant:?}");
        }
    }
}

#[test]
fn replacements_preserve_case() {
    let table = create_replacement_options(&[
        ("v", "u"),
        ("doe", "do"),
        ("'tis", "it is"),
        ("any thing", "anything"),
        ("sic", ""),
    ]);
    let text = "Vpon LOVE, Doe doe doest; ’Tis any\nthing sic";
    assert_eq!(tokenize_with_options(text, &table), "Upon LOUE , Do do doest ; It is anything");
    let sources: Vec<&str> = find_token_spans(text, &table).into_iter().map(|span| &text[span]).collect();
    assert_eq!(sources[7..], ["Tis", "Tis", "any\nthing"]);
}

#[test]
fn changed_replacements_apply_with_the_same_vocabulary() {
    let mut vocabulary = Vocabulary::default();
    for (table, expected) in [
        (create_replacement_options(&[("u", "v")]), "vp"),
        (create_replacement_options(&[("up", "on")]), "on"),
        (create_replacement_options(&[]), "up"),
    ] {
        let ids = tokenize("up", &table, &mut vocabulary).ids;
        assert_eq!(vocabulary.form(ids[0]), expected);
    }
}

#[test]
fn many_distinct_words_keep_their_own_ids() {
    let words: Vec<String> =
        (0..70_000).map(|number| format!("{}{number}", "w".repeat(number % 15))).collect();
    let text = [words.join(" "), words.join(" ")].join(" ");
    assert_eq!(tokenize_to_string(&text), text);
}

fn generate_edge_case_text() -> impl Strategy<Value = String> {
    let fragments = [
        "a",
        "Word",
        "İ",
        "7",
        " ",
        "\n",
        "\r\n",
        "-",
        "—",
        ".",
        "…",
        "'",
        "\"",
        ",",
        "_",
        "\u{301}",
        "\u{ad}",
        "เ",
        "ก",
        "\u{e34}",
        "猫",
        "ﷺ",
        "ŉ",
        "|",
        "¬",
        "\u{313}",
        "δ",
        "א",
        "ā",
        "^",
        "\n[10:15] <ann> ",
        " 12\n",
        "\n> ",
        "\n-- \n",
        "From: a@b.c\nTo: d\nSubject: e\n",
        "\nOn 1/2 a@b wrote:\n",
        "\nCHAPTER I\n",
        "\n*** START OF THE PROJECT GUTENBERG EBOOK\n",
        "\nEnd of Project Gutenberg\n",
        "\nThe Project Gutenberg EBook\n",
    ];
    let fragment = prop_oneof![
        6 => proptest::sample::select(fragments.to_vec()).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
        1 => proptest::collection::vec(any::<u8>(), 0..8).prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
    ];
    proptest::collection::vec(fragment, 0..60).prop_map(|fragments| fragments.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1787), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_valid_offsets(text in generate_edge_case_text(), from in generate_edge_case_text(), has_replacements: bool, is_stylo: bool) {
        let from: String = from.chars().take(2).collect();
        let options = if has_replacements { create_replacement_options(&[(&from, "x y"), ("a", "")]) } else { TokenizerOptions::default() };
        let options = TokenizerOptions { rules: if is_stylo { TokenRules::Stylo } else { TokenRules::Standard }, ..options };
        let mut vocabulary = Vocabulary::default();
        let tokens = tokenize(&text, &options, &mut vocabulary);
        let spans = find_token_spans(&text, &options);
        prop_assert_eq!(spans.len(), tokens.ids.len());
        prop_assert!(tokens.ids.iter().all(|&id| !vocabulary.form(id).is_empty()));
        let mut ranges: Vec<_> = spans.into_iter().chain(tokens.excluded_ranges.into_iter().map(|(_, range)| range)).collect();
        ranges.sort_by_key(|range| range.start);
        ranges.dedup();
        prop_assert!(ranges.iter().all(|range| text.get(range.clone()).is_some_and(|fragment| !fragment.is_empty())));
        prop_assert!(ranges.windows(2).all(|pair| pair[0].end <= pair[1].start));
        prop_assert!(find_section_starts(&text).iter().all(|&start| text.is_char_boundary(start)));
        prop_assert!(find_author_mention(&text, "Nobody_Named_So").is_none());
        let detection = detect_language(&tokens.ids, &vocabulary);
        prop_assert!(detection.language.is_some() || !detection.is_confident);
    }

    #[test]
    fn tokens_are_independent_of_earlier_texts(text in generate_edge_case_text(), earlier in generate_edge_case_text()) {
        let mut vocabulary = Vocabulary::default();
        tokenize(&earlier, &TokenizerOptions::default(), &mut vocabulary);
        let ids = tokenize(&text, &TokenizerOptions::default(), &mut vocabulary).ids;
        prop_assert_eq!(ids.iter().map(|&id| vocabulary.form(id)).collect::<Vec<_>>().join(" "), tokenize_to_string(&text));
    }

    #[test]
    fn wrapping_and_hyphenating_change_no_token(choices in proptest::collection::vec(0..4u8, 200)) {
        let text = "The well-known, half-French Çağla-Hanım said . . . “nothing” -- in 1914-18 - of mother-in-law's Œuvre.";
        let letters: Vec<char> = text.chars().collect();
        let mut wrapped = String::new();
        for (pair, choice) in letters.windows(2).zip(choices) {
            match (pair[0], pair[1], choice) {
                (' ', _, 0) => wrapped.push('\n'),
                ('-', next, 0) if next != '-' => wrapped.push_str("-\r\n"),
                (letter, next, 0) if letter.is_alphabetic() && next.is_lowercase() => wrapped.extend([letter, '-', '\n']),
                (other, ..) => wrapped.push(other),
            }
        }
        prop_assert_eq!(tokenize_to_string(&(wrapped + ".")), tokenize_to_string(text));
    }
}
