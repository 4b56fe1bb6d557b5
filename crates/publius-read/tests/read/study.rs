use crate::support::*;
use proptest::prelude::*;
use publius_read::{Role, StudyWriter, TextLabel};
use std::io::Cursor;

fn write_study(texts: &[(Role, TextLabel, String)]) -> Vec<u8> {
    let mut writer = StudyWriter::default();
    for (role, label, text) in texts {
        writer.add_text(*role, label.clone(), text.as_bytes()).unwrap();
    }
    writer.finish(Some(r#"{"outsiderPrior":0.1}"#.into()), Some(vec!["note".into()]), None).unwrap()
}

fn create_label(title: &str, author: Option<&str>, work: Option<&str>) -> TextLabel {
    TextLabel {
        title: title.into(),
        author: author.map(Into::into),
        work: work.map(Into::into),
        ..TextLabel::default()
    }
}

#[test]
fn a_saved_study_is_a_zip_of_plain_files_that_any_system_can_hold() {
    let texts = [
        (Role::Known, create_label("No. 2", Some("Jay"), None)),
        (Role::Known, create_label("no. 2", Some("Jay"), None)),
        (Role::Known, create_label("a/b?", Some("JAY"), Some(".."))),
        (Role::Questioned, create_label("NUL", None, Some("Book"))),
    ];
    let bytes = write_study(&texts.map(|(role, label)| (role, label, FIRST_SENTENCE.to_owned())));
    let archive = ::zip::ZipArchive::new(Cursor::new(&bytes)).unwrap();
    let files = [
        "known/Jay/No. 2.txt",
        "known/Jay/no. 2 (2).txt",
        "known/JAY (2)/__/a_b_.txt",
        "questioned/Book/_NUL_.txt",
        "publius.json",
    ];
    assert_eq!(archive.file_names().map(Result::unwrap).collect::<Vec<_>>(), files);
    let opened = read_file("study.zip", &bytes);
    assert_eq!(opened.texts[0].1.id, files[0]);
    assert_eq!(
        (opened.settings.unwrap(), opened.xml_skip.unwrap()),
        (r#"{"outsiderPrior":0.1}"#.into(), vec!["note".into()])
    );
}

#[test]
fn a_minimal_manifest_needs_only_its_format() {
    let files = [
        ("s/known/Jay/a.md", "*One*"),
        ("s/questioned/b.txt", "Two"),
        ("s/publius.json", "\u{feff}{\"format\": 1}"),
    ];
    let opened = read_file("study.zip", create_zip(&files));
    assert_eq!(opened.get_labels(), ["Known known/Jay/a.md Jay", "Questioned questioned/b.txt ?"]);
    assert_eq!((opened.get_texts(), opened.get_notice_codes()), (vec!["One", "Two"], vec![]));
}

#[test]
fn a_newer_or_damaged_study_is_refused() {
    for (manifest, code) in [
        (r#"{"format": 3, "texts": "anything"}"#, "newer-format"),
        (r#"{"format": 1, "settings": 3}"#, "malformed"),
        (r#"{"format": 1"#, "malformed"),
    ] {
        let error = read_files(&[(
            "study.zip",
            create_zip(&[("known/Jay/a.txt", FIRST_SENTENCE), ("publius.json", manifest)]),
        )])
        .unwrap_err();
        assert!(error.code() == code && error.to_string().starts_with("“study.zip”"), "{error}");
    }
}

fn generate_name() -> impl Strategy<Value = String> {
    let edge_cases = "|\\.\\.|\\.x|~\\$a|__MACOSX|known|publius\\.json|a|A|a \\(2\\)|a\\.txt|é|e\u{301}| a |README|#a#|a\\.lock";
    prop_oneof![proptest::string::string_regex(edge_cases).unwrap(), "(?s).{0,70}"]
}

proptest! {
    #![proptest_config(crate::arbitrary::create_seeded_config(200))]

    #[test]
    fn any_study_opens_exactly_as_it_was_saved(
        texts in prop::collection::vec((
            prop::sample::select(vec![Role::Known, Role::Questioned, Role::Background]),
            (generate_name(), generate_name(), prop::option::of(generate_name()), prop::option::of(generate_name())),
            "(\u{feff}|%PDF-|<html>|PK\u{3}\u{4}|\0)?(?s:.{0,20})",
        ), 0..8)
    ) {
        let texts: Vec<_> = (0..).zip(texts).map(|(number, (role, (id, title, author, work), text))| {
            (role, TextLabel { id: format!("{id}{number}"), title, author, work, ..TextLabel::default() }, text)
        }).collect();
        let opened = read_file("study.zip", write_study(&texts));
        prop_assert_eq!((opened.texts, opened.notices), (texts, vec![]));
    }
}
