//! Whatever the bytes and the names: no panic, valid UTF-8, and unique ids.

use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashSet;

pub fn create_seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1787),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

const EXTENSIONS: [&str; 11] = ["txt", "md", "html", "xml", "eml", "mbox", "csv", "tsv", "zip", "docx", "x"];

/// Random bytes seldom get past a format's first check, so most fragments are those that formats look for.
const FRAGMENTS: &str = "<TEI>¦</TEI>¦<teiCorpus>¦<teiHeader>¦<titleStmt>¦<author>¦</author>¦<choice>¦</choice>¦<reg>¦</reg>¦\
    <orig>¦</orig>¦<lb break='no'/>¦<p>¦</p>¦<nav>¦<script>¦<!DOCTYPE a [<!ENTITY e '¦'>]>¦&e;¦&#x¦&¦;¦<!--¦-¦‐¦é¦娘¦ ¦\n¦\r\n¦\t¦,¦\"¦\
    author,text\n¦text\n¦Jay,a.txt\n¦From a\nFrom: é <a@b>\n¦Content-Type: text/html\n¦Content-Transfer-Encoding: base64\n¦\
    Content-Type: multipart/mixed; boundary=b\n\n--b\n¦---\na: b\n¦[^1]¦*¦\u{feff}¦PK\u{3}\u{4}¦->";

fn generate_content() -> impl Strategy<Value = Vec<u8>> {
    let fragment = prop::sample::select(FRAGMENTS.split('¦').map(Vec::from).collect::<Vec<_>>());
    let fragments = prop::collection::vec(prop_oneof![30 => fragment, 1 => any::<Vec<u8>>()], 0..16);
    prop_oneof![5 => fragments.prop_map(|fragments| fragments.concat()), 1 => any::<Vec<u8>>()]
}

fn assert_unique_ids(files: &[(String, Vec<u8>)]) {
    let Ok(result) = read_files(files) else { return };
    let ids: HashSet<_> = result.texts.iter().map(|(_, label, _)| &label.id).collect();
    assert_eq!(ids.len(), result.texts.len());
}

proptest! {
    #![proptest_config(create_seeded_config(400))]

    #[test]
    fn any_file_gives_a_text_or_a_notice(bytes in generate_content()) {
        for extension in EXTENSIONS {
            let result = read_file(&format!("a.{extension}"), &bytes);
            prop_assert!(!result.texts.is_empty() || !result.notices.is_empty());
        }
        for part in ["word/document.xml", "content.xml", "META-INF/container.xml"] {
            assert_unique_ids(&[("a.docx".into(), create_zip(&[(part, &bytes)]))]);
        }
        if let Ok(words) = publius_read::read_word_list("a.txt", &bytes) {
            prop_assert!(!words.is_empty() && !words.contains(&String::new()));
        }
        if let Ok(pairs) = publius_read::read_replacements("a.txt", &bytes) {
            prop_assert!(pairs.iter().all(|(from, _)| !from.is_empty()));
        }
    }

    #[test]
    fn any_paths_are_laid_out(
        files in prop::collection::vec(("((known|questioned|corpus|é|A|\\.\\.|)[/\\\\]){0,4}(a\\.txt|é_b|a\\.csv|README|publius\\.json|)", generate_content()), 0..6)
    ) {
        assert_unique_ids(&files);
    }

    #[test]
    fn a_zip_may_be_damaged_anywhere(at in any::<prop::sample::Index>(), byte in any::<u8>()) {
        let mut bytes = create_zip(&[("A/a.txt", FIRST_SENTENCE), ("B/b.txt", FIRST_SENTENCE)]);
        *at.get_mut(&mut bytes) = byte;
        if let Ok(result) = read_files(&[("a.zip", bytes)]) {
            prop_assert!(result.get_texts().iter().all(|text| *text == FIRST_SENTENCE || text.is_empty()));
        }
    }
}

/// For each format: a name, a start that selects its parser, and the fragments that the parser looks for.
const GRAMMARS: [(&str, &str, &str); 8] = [
    (
        "a.rtf",
        "{\\rtf1",
        "{¦}¦\\¦\\'¦\\'e9¦\\u¦-¦55357¦?¦\\uc¦\\bin¦9¦\\f1¦{\\fonttbl¦\\fcharset128¦\\*¦\\v¦ ¦é",
    ),
    ("a.tex", "", "\\¦{¦}¦[¦]¦$¦%¦\n¦\\begin{¦\\end{¦figure}¦\\verb¦\\'¦\\c¦\\i¦\\def¦\\cite¦\\rule¦://¦é¦ "),
    ("a.vtt", "WEBVTT\n", "00:01.000 --> 00:02.000\n¦\n¦1\n¦<¦>¦<rt>¦><c>¦{\\¦}¦&¦amp;¦é¦ "),
    ("a.conllu", "", "1¦-2¦.1¦\té\t_\t_\t_\t_\t_\t_\t_\t_\n¦\t¦\n¦# newpar\n"),
    (
        "a.txt",
        "［＃］",
        "［＃¦］¦［¦※¦U+¦4E00¦《¦》¦｜¦舟¦ふ¦\n¦----------\n¦テキスト中に現れる記号について¦底本：",
    ),
    (
        "a.txt",
        "1/1/24, 9:14 - A: a\n1/1/24, 9:14 - A: b",
        "\n1/1/24, 9:14 - ¦\n[1.1.24, 9:14] ¦\u{200e}¦A: ¦:¦<¦>¦ (¦)¦a.jpg¦é¦ ¦\n",
    ),
    ("a.json", "", "{¦}¦[¦]¦,¦\"text\":¦\"author\":¦\"columns\":¦\"é\"¦null¦[\"a\"]¦{\"text\":\"a\"}¦\n"),
    ("a.csv", "author,text\n", "\"¦,¦\n¦\r¦1¦NA¦&¦#151;¦<br>¦é¦ ¦\t"),
];

const SHEET_FRAGMENTS: &str = "<table:table table:name='a'>¦</table:table>¦<table:table-row>¦</table:table-row>¦\
    <table:table-cell office:value-type='string'>¦</table:table-cell>¦<table:table-cell table:number-columns-repeated='9'/>¦\
    <text:p>text</text:p>¦<text:s/>¦</t></is></c>¦<c r='C9' t='s'><v>7</v></c>¦<c><v>1e¦</row><row>¦&¦é¦text";

fn generate_fragments(fragments: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let fragment = prop::sample::select(fragments.split('¦').map(Vec::from).collect::<Vec<_>>());
    let fragments = prop::collection::vec(prop_oneof![60 => fragment, 1 => any::<Vec<u8>>()], 0..24);
    fragments.prop_map(|fragments| fragments.concat())
}

proptest! {
    #![proptest_config(create_seeded_config(300))]

    #[test]
    fn any_content_in_a_text_format_gives_a_text_or_a_notice(
        bodies in GRAMMARS.map(|(_, _, fragments)| generate_fragments(fragments))
    ) {
        for ((name, start, _), body) in GRAMMARS.iter().zip(bodies) {
            let result = read_file(name, [start.as_bytes(), &body].concat());
            prop_assert!(!result.texts.is_empty() || !result.notices.is_empty());
        }
    }

    #[test]
    fn any_content_in_a_spreadsheet_gives_a_text_or_a_notice(body in generate_fragments(SHEET_FRAGMENTS)) {
        let xlsx = crate::spreadsheets::create_xlsx(&[("A", &[&["text"], &[&String::from_utf8_lossy(&body)]])]);
        for (name, bytes) in [("a.xlsx", xlsx), ("a.ods", crate::spreadsheets::create_ods_from_xml(&body))] {
            let result = read_file(name, bytes);
            prop_assert!(!result.texts.is_empty() || !result.notices.is_empty());
        }
    }
}
