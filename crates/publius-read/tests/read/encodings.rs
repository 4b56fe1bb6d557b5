use crate::support::*;
use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
use publius_read::{ListedFile, ReadOptions, ReadStep, Reader, TextBody};

const TURKISH: &str =
    "Değirmencinin kızı ırmağın kıyısında küçük bir kahve işletirdi; İstanbul’dan gelenler şaşırmazdı.";
const RUSSIAN: &str = "Дочь мельника держала у плотины маленькую кофейню, и никто не находил это странным.";
const JAPANESE: &str = "粉屋の娘は堰のそばで小さな喫茶店を営んでいたが、誰も不思議には思わなかった。";

#[test]
fn a_text_saved_in_any_encoding_is_the_same_text() {
    let english = format!("{FIRST_SENTENCE}\n{SECOND_SENTENCE}");
    let saved =
        [(&*english, WINDOWS_1252), (TURKISH, WINDOWS_1254), (RUSSIAN, WINDOWS_1251), (JAPANESE, SHIFT_JIS)];
    for (original, encoding) in saved {
        let marked = format!("\u{feff}{original}");
        let result = read_file("a.txt", encoding.encode(original).0);
        assert_eq!(
            (result.get_texts(), result.get_notice_codes()),
            (vec![original], vec!["encoding-guessed"])
        );
        assert_eq!(to_json(&result.notices[0].parameters)["encoding"], encoding.name());
        assert_eq!(read_text("a.txt", original), original);
        assert_eq!(read_text("a.txt", &marked), original);
        assert_eq!(read_text("a.txt", encode_utf16(&marked, u16::to_le_bytes)), original);
        assert_eq!(read_text("a.txt", encode_utf16(&marked, u16::to_be_bytes)), original);
        assert_eq!(read_text("a.txt", format!("{original}\u{1a}")), original);
    }
}

#[test]
fn markup_is_read_in_the_encoding_that_it_names_unless_it_was_saved_again_as_utf8() {
    let xml = "<?xml version='1.0' encoding='ISO-8859-15'?><p>5 €</p>";
    let html = "<meta charset=iso-8859-15><p>5 €";
    for (name, source) in [("a.xml", xml), ("a.html", html)] {
        assert_eq!(read_text(name, encoding_rs::ISO_8859_15.encode(source).0), "5 €");
        assert_eq!(read_text(name, source), "5 €");
    }
}

#[test]
fn bytes_that_are_no_text_get_a_message() {
    let noise: Vec<u8> =
        (0..4000_u32).map(|byte_index| (byte_index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    assert_unreadable("noise.txt", noise, "no readable text");
    assert_unreadable("zeros.txt", [0; 500], "no readable text");
    assert_unreadable("unmarked.txt", encode_utf16(FIRST_SENTENCE, u16::to_le_bytes), "UTF-8");
    assert_unreadable("lost.txt", "\u{fffd}\u{fffd}\u{fffd} \u{fffd}\u{fffd}", "no readable text");
}

#[test]
fn an_empty_file_is_passed_on() {
    assert_eq!(read_text("a.txt", ""), "");
    assert_eq!(read_text("a.txt", "\u{feff}"), "");
}

#[test]
fn plain_utf8_is_not_copied() {
    let mut reader =
        Reader::new(vec![ListedFile { name: "a.txt".into(), size: None }], ReadOptions::default()).unwrap();
    assert_eq!(reader.next_step(), Ok(ReadStep::Load { file: 0 }));
    reader.supply_bytes("\u{feff}café").unwrap();
    assert!(matches!(
        reader.next_step(),
        Ok(ReadStep::Text { body: TextBody::Range { start: 3, end: 8 }, .. })
    ));
}

fn read_in_encoding(files: &[(&str, &[u8])], label: &str) -> Result<ReadResult, publius_read::Error> {
    let options = ReadOptions { encoding: Some(label.into()), ..ReadOptions::default() };
    read_with_options(files, options, publius_read::PdfOutcome::Damaged)
}

#[test]
fn a_guess_shows_the_first_line_that_depends_on_it() {
    let result = read_file("a.txt", b"One\r\nLe caf\xe9 est ferm\xe9.\r\nThree");
    assert_eq!(to_json(&result.notices[0].parameters)["lines"], serde_json::json!(["Le café est fermé."]));
    let result = read_file("a.txt", [TURKISH.as_bytes(), b"\ncaf\xe9 au lait"].concat());
    assert_eq!(result.get_notice_codes(), ["encoding-guessed"]);
}

#[test]
fn the_encoding_option_applies_to_files_that_are_not_utf8() {
    let unmarked = encode_utf16("café", u16::to_le_bytes);
    for (label, bytes) in [("macintosh", &b"caf\x8e"[..]), ("UTF-16LE", &unmarked)] {
        let result = read_in_encoding(&[("a.txt", bytes), ("b.txt", "thé".as_bytes())], label).unwrap();
        assert_eq!((result.get_texts(), result.get_notice_codes()), (vec!["café", "thé"], vec![]));
    }
    let error = read_in_encoding(&[], "latin-99").unwrap_err();
    assert_eq!(
        (error.code(), &to_json(&error.parameters())["reason"]),
        ("malformed", &"unknown-encoding".into())
    );
}

#[test]
fn a_declaration_is_found_however_it_is_spelled() {
    assert_eq!(read_text("a.xml", b"<?xml version = '1.0' encoding = \"macintosh\"?><p>caf\x8e</p>"), "café");
    let page = "<META HTTP-EQUIV=Content-Type CONTENT=\"text/html; charset=ISO-2022-JP\"><p>舟";
    assert_eq!(read_text("a.html", encoding_rs::ISO_2022_JP.encode(page).0), "舟");
}

#[test]
fn text_that_was_garbled_before_it_was_saved_gets_a_notice() {
    for original in [FIRST_SENTENCE, TURKISH, RUSSIAN, "舟が港に入った。"] {
        let garbled = WINDOWS_1252.decode(original.as_bytes()).0;
        assert_eq!(read_file("a.txt", &*garbled).get_notice_codes(), ["garbled-text"], "{original}");
    }
    let garbled = encoding_rs::MACINTOSH.decode(FIRST_SENTENCE.as_bytes()).0;
    assert!(read_file("a.txt", &*garbled).notices[0].message.contains("wrong encoding"));
}

/// A zip of one file for each of `directories`, whose names are stored as these bytes.
fn create_legacy_zip(directories: &[&[u8]]) -> Vec<u8> {
    let placeholders: Vec<String> =
        ('Q'..).zip(directories).map(|(letter, name)| letter.to_string().repeat(name.len())).collect();
    let mut bytes =
        create_zip(&placeholders.iter().map(|name| (format!("{name}/1.txt"), "")).collect::<Vec<_>>());
    for (placeholder, name) in placeholders.iter().zip(directories) {
        while let Some(byte_index) =
            bytes.windows(name.len()).position(|window| window == placeholder.as_bytes())
        {
            bytes[byte_index..byte_index + name.len()].copy_from_slice(name);
        }
    }
    bytes
}

#[test]
fn legacy_names_in_a_zip_are_decoded_and_never_merge() {
    for (encoding, names) in
        [(SHIFT_JIS, ["能登エイダ", "能見バジル"]), (encoding_rs::IBM866, ["Иван Петров", "Иван Петрова"])]
    {
        let encoded = names.map(|name| encoding.encode(name).0);
        let zip = create_legacy_zip(&[&encoded[0], &encoded[1]]);
        assert_eq!(read_in_encoding(&[("a.zip", &zip)], encoding.name()).unwrap().get_authors(), names);
        assert_eq!(read_file("a.zip", &zip).get_notice_codes(), ["encoding-guessed"]);
        for wrong_label in ["windows-1252", "utf-8"] {
            let result = read_in_encoding(&[("a.zip", &zip)], wrong_label).unwrap();
            assert_ne!(result.get_authors()[0], result.get_authors()[1]);
        }
    }
}
