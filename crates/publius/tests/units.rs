use publius::{
    Error,
    features::{Analyzer, Lexicons, UnitOptions, get_built_in_list},
    settings::Reduction::{self, *},
    tokenizer::{Language, TokenizerOptions, Vocabulary, tokenize},
};

const ENGLISH: &str = "be:v,o was:,V,be is:,V,be law:n tax:nv city:n news:n,n new:a hope:nv hop:nv sing:v singe:v \
    man:n,n men:n,N,man great:a the:,o love:nv building:n,n build:v saw:nv,V,see";
const TURKISH: &str = "gel:v git:vs başla:v oku:v de:v+g kitap:ns ağız:nd hak:nt saat:nf renk:ns ev:n yaz:n+v yazar:n \
    ben:r+n bu:r+g güzel:j beşiktaş:p ödül:n işadamı:nc çevir:vd göz:n";

fn create_lexicons() -> Lexicons {
    let mut lexicons = Lexicons::default();
    for (name, entries) in [("en", ENGLISH), ("tr", TURKISH)] {
        let lines = entries.replace(' ', "\n").replace(':', "\t").replace('+', " ");
        lexicons.load(name, &format!("publius-lexicon {name}\n{lines}\n")).unwrap();
    }
    lexicons
}

fn create_options(code: &str, reduction: Reduction) -> UnitOptions {
    let language = Language::from_code(code);
    UnitOptions { reduction, language, keep_case: false, keep_punctuation: true, expand_contractions: true }
}

fn extract_units(text: &str, options: UnitOptions) -> String {
    let analyzer = Analyzer::new(options, &create_lexicons()).unwrap();
    let mut vocabulary = Vocabulary::default();
    let mut units = Vec::new();
    for id in tokenize(text, &TokenizerOptions::default(), &mut vocabulary).ids {
        analyzer.for_each_unit(vocabulary.form(id), vocabulary.is_word(id), &mut |unit| {
            units.push(unit.to_owned())
        });
    }
    units.join(" ")
}

#[test]
fn types_that_models_hold_are_send_and_sync() {
    fn assert_send_and_sync<T: Send + Sync>() {}
    assert_send_and_sync::<(Vocabulary, Analyzer, Lexicons)>();
}

#[test]
fn contractions_are_expanded_unless_kept() {
    let text = "We’re sure I can't; Won't Ann's, it's shouldn't've cannot lov'd he'd";
    let words = create_options("en", Words);
    assert_eq!(
        extract_units(text, words),
        "we are sure i can not ; will not ann's , it is should not have can not lov'd he would"
    );
    assert_eq!(
        extract_units("Won't DON'T I'm", UnitOptions { keep_case: true, ..words }),
        "Will not DO NOT I am"
    );
    assert_eq!(
        extract_units(
            "Won't, sir",
            UnitOptions { expand_contractions: false, keep_punctuation: false, ..words }
        ),
        "won't sir"
    );
}

#[test]
fn elided_words_are_separate_units() {
    assert_eq!(
        extract_units("L’homme qu'il vit aujourd'hui", create_options("fr", Words)),
        "l' homme qu' il vit aujourd'hui"
    );
    assert_eq!(extract_units("dell'anno", create_options("it", Words)), "dell' anno");
    assert_eq!(extract_units("Beşiktaş'ın IŞIĞI", create_options("tr", Words)), "beşiktaş'ın ışığı");
}

#[test]
fn english_words_are_counted_as_lemmas_or_nouns() {
    let text = "The men's laws, taxes cities news was hoping singing greatest lov'd building saw us Zork";
    let lemmas = "the man 's law , tax city news be hope sing great love building see we zork";
    assert_eq!(extract_units(text, create_options("en", Lemmas)), lemmas);
    assert_eq!(extract_units(text, create_options("en", Nouns)), "man law tax city news building");
}

#[test]
fn turkish_words_give_every_possible_root() {
    for (words, root) in [
        ("gelmişizdir gelemeyecekler geldiğimizde gelmiyor gelebilirsiniz", "gel"),
        ("gidiyorum gitti gidilecek", "git"),
        ("başlıyorlarmış başlatıldı", "başla"),
        ("okuyor okunması", "oku"),
        ("diyor diyecek dedi", "de"),
        ("çevrildi çevirir", "çevir"),
        ("kitabı kitapta kitaplarımızdakiler", "kitap"),
        ("ağzı ağızda", "ağız"),
        ("hakkı", "hak"),
        ("saatler saati", "saat"),
        ("rengi", "renk"),
        ("bana benimle", "ben"),
        ("bunlardan", "bu"),
        ("işadamına işadamları", "işadamı"),
        ("gözlükçüler", "göz"),
        ("Beşiktaş'ta Beşiktaşlı", "beşiktaş"),
        ("Ödülü'nü", "ödül"),
        ("yazarlar", "yaz yazar"),
    ] {
        for word in words.split(' ') {
            assert_eq!(extract_units(word, create_options("tr", Stems)), root, "{word}");
        }
    }
}

#[test]
fn an_unanalyzable_turkish_word_is_its_own_root() {
    let words = "evlar kitapı kitabda evte saatlar gitiyor";
    assert_eq!(extract_units(words, create_options("tr", Stems)), words);
}

#[test]
fn turkish_nouns_are_the_roots_of_noun_analyses() {
    assert_eq!(
        extract_units("Ben bu güzel kitabı Beşiktaş'ta yazdım, geldim.", create_options("tr", Nouns)),
        "kitap beşiktaş yaz"
    );
    assert_eq!(
        extract_units("İşadamları", UnitOptions { keep_case: true, ..create_options("tr", Nouns) }),
        "İşadamı"
    );
}

#[test]
fn other_languages_get_snowball_stems() {
    assert_eq!(extract_units("Häusern", create_options("de", Stems)), "haus");
    assert_eq!(extract_units("книгами", create_options("ru", Stems)), "книг");
}

#[test]
fn a_missing_unit_or_lexicon_is_named() {
    let get_error = |options| Analyzer::new(options, &Lexicons::default()).err().unwrap();
    assert_eq!(get_error(create_options("tr", Stems)), Error::NeedsLexicon { lexicon: "tr" });
    let message = "Counting lemmas is not available for French. Count stems or words instead.";
    assert_eq!(get_error(create_options("fr", Lemmas)).to_string(), message);
    assert!(get_error(create_options("", Stems)).to_string().ends_with("Or set the language."));
    assert_eq!(Lexicons::default().load("en", "<!doctype html>").unwrap_err().code(), "malformed");
}

#[test]
fn built_in_lists_contain_normalized_units() {
    for (name, code, included, excluded) in [
        ("function-words", "en", "upon", "nation"),
        ("stop-words", "tr", "için", "kitap"),
        ("stop-words", "fr", "l'", "homme"),
        ("pronouns", "de", "ihnen", "und"),
    ] {
        let list = get_built_in_list(name, Language::from_code(code)).unwrap();
        assert!(list.contains(&included.to_owned()) && !list.contains(&excluded.to_owned()), "{name} {code}");
    }
    assert_eq!(get_built_in_list("pronouns", Language::from_code("fi")).unwrap_err().code(), "unavailable");
    assert_eq!(get_built_in_list("verbs", Language::from_code("en")).unwrap_err().code(), "bad-setting");
}
