//! Conventions of printers, editors and keyboards that must not change a text's tokens.

use proptest::{prelude::*, test_runner::RngSeed};
use publius::tokenizer::{TokenizerOptions, Vocabulary, tokenize};

fn tokenize_with_vocabulary(text: &str, vocabulary: &mut Vocabulary) -> String {
    let ids = tokenize(text, &TokenizerOptions::default(), vocabulary).ids;
    ids.iter().map(|&id| vocabulary.form(id)).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_tokens(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(tokenize_with_vocabulary(text, &mut Vocabulary::default()), expected, "{text:?}");
    }
}

#[test]
fn every_kind_of_quotation_mark_is_one_token() {
    let pairs = [
        "\" \"", "' '", "“ ”", "‘ ’", "„ “", "‚ ‘", "« »", "» «", "‹ ›", "「 」", "『 』", "﹁ ﹂", "`` ''",
        "` '",
    ];
    for (open, close) in pairs.map(|pair| pair.split_once(' ').unwrap()) {
        assert_tokens(&[&format!("She said {open}don't go{close}.")], "She said \" don't go \" .");
        assert_tokens(&[&format!("{open}책{close}을")], "\" 책 \" 을");
        assert_tokens(&[&format!("{open}Nutuk{close}u")], "\" Nutuk'u");
    }
    assert_tokens(
        &["“‘No,’ I said”", "'\"No,\" I said'", "“\u{2009}‘No,’ I said”", "```No,' I said''"],
        "\" No , \" I said \"",
    );
}

#[test]
fn apostrophes_are_not_quotation_marks() {
    assert_tokens(&["Ann's o'clock İzmir'de", "Ann’s o’clock İzmir’de"], "Ann's o'clock İzmir'de");
    assert_tokens(&["'Tis one o' th' best", "’Tis one o’ th’ best"], "Tis one o th best");
    assert_tokens(&["“’Tis so”", "''Tis so'"], "\" Tis so \"");
    assert_tokens(&["the letter 'o' and 'tissue'"], "the letter \" o \" and \" tissue \"");
    // A plural possessive is indistinguishable from a closing quotation mark.
    assert_tokens(&["the boys' hats", "the boys” hats"], "the boys \" hats");
}

#[test]
fn hebrew_points_cantillation_and_maqaf_are_ignored() {
    assert_tokens(&["עַל־פְּנֵ֣י הַמָּֽיִם׃", "על-פני המים:", "על ׀ \u{fb44}ני המים:"], "על פני המים :");
    assert_tokens(&["צה״ל ב־1990", "צה\"ל ב-1990"], "צה'ל ב 1990");
    assert_tokens(&["כן - לא", "כן--לא"], "כן — לא");
}

#[test]
fn arabic_vowel_marks_and_keyboard_variants_are_ignored() {
    assert_tokens(&["أَكَلَ الرَّجُلُ هٰذَا", "ا\u{64e}\u{654}كل ٱلرجـــل هذا"], "أكل الرجل هذا");
    assert_tokens(&["یک کشتی ۱۴۰۲", "يك كشتي ١٤٠٢", "يك كشتى 1402"], "يك كشتي 1402");
    assert_tokens(&["۳٫۵", "३.५"], "3.5");
}

#[test]
fn a_bar_is_a_danda_only_after_an_indic_word() {
    assert_tokens(&["घर गए। फिर आए॥", "घर गए| फिर आए||", "घर गए | फिर आए।।"], "घर गए । फिर आए ॥");
    assert_tokens(&["বাড়ি৷", "বাড়ি|"], &tokenize_with_vocabulary("বাড়ি।", &mut Vocabulary::default()));
    assert_tokens(&["home | about"], "home | about");
}

#[test]
fn greek_elision_marks_are_equal() {
    assert_tokens(
        &[
            "ἀλλ’ οὐ παρ’ ἡμῖν δι’ ὃ δ’ ἔφη",
            "ἀλλ᾽ οὐ παρ᾿ ἡμῖν διʼ ὃ δ'ἔφη",
            "ἀλλ\u{313} οὐ παῤ ἡμῖν δἰ ὃ δ\u{313}ἔφη",
            "ἀλλ\u{343} οὐ παρ\u{313} ἡμῖν δι\u{313} ὃ δ´ ἔφη",
        ],
        "ἀλλ οὐ παρ ἡμῖν δι ὃ δ ἔφη",
    );
    assert_tokens(&["ἵν’ ᾖ", "ἵν\u{313} ᾖ"], "ἵν \" ᾖ");
    assert_tokens(&["«ἦλθεν» Πύῤῥος"], "\" ἦλθεν \" Πύῤῥος");
}

const LATIN: &str = "Rēgīna rosās in hortō legit";
const ORTHOGRAPHIC_TEXTS: [&str; 5] = [
    "Vakarā mēs gājām mājās pa tumšu ceļu",
    "Jūra buvo rami ir žvejai grįžo",
    "Seara ne întoarcem acasă pe lângă râu",
    "Ka hoki mātou ki te kāinga i te pō",
    "Morgaŭ ni iros al la ĝardeno",
];

#[test]
fn editorial_macrons_and_breves_are_removed() {
    assert_tokens(&[LATIN, "Re\u{304}gīnă rosā\u{306}s ĭn hortō lĕgit"], "Regina rosas in horto legit");
    assert_tokens(&["ἡ χώρᾱ κᾰλή"], "ἡ χώρα καλή");
}

#[test]
fn orthographic_macrons_and_breves_are_kept_whatever_was_tokenized_before() {
    let mut vocabulary = Vocabulary::default();
    for text in ORTHOGRAPHIC_TEXTS {
        assert_eq!(tokenize_with_vocabulary(text, &mut vocabulary), text);
        assert_eq!(tokenize_with_vocabulary(LATIN, &mut vocabulary), "Regina rosas in horto legit");
    }
}

#[test]
fn line_break_signs_join_a_word() {
    assert_tokens(
        &["har¬\nbour", "har¬ bour", "har∣bour", "har¦\r\nbour", "har=\nbour", "har⸗\nbour"],
        "harbour",
    );
    assert_tokens(&["p ¬q, x=y, 3∣6"], "p ¬ q , x = y , 3 ∣ 6");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1847), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn replacing_quotation_marks_changes_no_token(
        text in "([a-zA-Z]{1,7}|tis|o|1|δ|א|책|猫|[ \n]|[-.,!_]|['\"“”‘’«»「』`]){0,80}",
        replacement in "['\"’“»]",
    ) {
        let replaced = text.replace(|character| "'\"“”‘’«»「』`".contains(character), &replacement);
        let mut vocabulary = Vocabulary::default();
        prop_assert_eq!(tokenize_with_vocabulary(&text, &mut vocabulary), tokenize_with_vocabulary(&replaced, &mut vocabulary));
    }
}
