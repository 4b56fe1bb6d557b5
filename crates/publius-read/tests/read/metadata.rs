use crate::support::*;
use publius_read::{EarlierText, Error, PdfOutcome, ReadOptions, StudyWriter, TextLabel};

const TEXTS: [(&str, &str); 3] =
    [("Emma.txt", FIRST_SENTENCE), ("Villette.txt", SECOND_SENTENCE), ("Émile.txt", FIRST_SENTENCE)];
const EXPECTED: [&str; 3] = ["genre=comedy year=1815", "genre=gothic, late year=1853", "genre=treatise"];

fn format_metadata(label: &TextLabel) -> String {
    label.metadata.iter().map(|(column, value)| format!("{column}={value}")).collect::<Vec<_>>().join(" ")
}

fn list_metadata(result: &ReadResult) -> Vec<String> {
    result.texts.iter().map(|(_, label, _)| format_metadata(label)).collect()
}

fn read_with_table(table: &str) -> ReadResult {
    read_files(&[&TEXTS[..], &[("about.csv", table)]].concat()).unwrap()
}

fn read_for_earlier_texts(name: &str, table: &str, is_metadata: bool) -> Result<ReadResult, Error> {
    let texts = read_files(&TEXTS).unwrap().texts.into_iter();
    let earlier_texts = Some(texts.map(|(role, label, _)| EarlierText { role, label }).collect());
    let options = ReadOptions { earlier_texts, is_metadata, ..ReadOptions::default() };
    read_with_options(&[(name, table)], options, PdfOutcome::Damaged)
}

#[test]
fn a_table_in_the_corpus_describes_its_files_however_it_was_saved() {
    for table in [
        "file,genre,year\nEmma.txt,comedy,1815\nVillette.txt,\"gothic, late\",1853\nÉmile.txt,treatise,",
        "\u{feff}My novels;;\r\n;;\r\ngenre;idno;year\r\ncomedy;emma;1815\r\ngothic, late;VILLETTE;1853\r\n\
         treatise ;E\u{301}mile;NA\r\n;;\r\n",
        "name\tgenre\tyear\nC:\\corpus\\Emma.xml\tcomedy\t1815\n./Villette\tgothic, late\t1853\nÉmile\ttreatise",
        "\"genre\" \"year\"\n\"Emma\" \"comedy\" 1815\n\"Villette\" \"gothic, late\" 1853\n\"Émile\" \"treatise\" NA",
        "\"\",\"title\",\"genre\",\"year\"\n\"1\",\"Emma\",\"comedy\",1815\n\"2\",\"Villette\",\"gothic, late\",1853\n\
         \"3\",\"Émile\",\"treatise\",NA",
    ] {
        let result = read_with_table(table);
        assert_eq!(
            (list_metadata(&result), &result.notices),
            (EXPECTED.map(String::from).to_vec(), &vec![]),
            "{table}"
        );
        assert_eq!(result.get_authors(), ["?"; 3]);
    }
}

#[test]
fn rows_without_a_file_and_files_without_a_row_are_reported() {
    let result = read_with_table("file,genre\nEmma,comedy\nVillette,gothic\nEmma,tragedy\nShirley,social");
    assert_eq!(list_metadata(&result), ["genre=comedy", "genre=gothic", ""]);
    assert_eq!(result.get_notice_codes(), ["unmatched-rows", "missing-rows"]);
    assert_eq!(to_json(&result.notices[0].parameters)["rows"], serde_json::json!(["Emma", "Shirley"]));
    assert_eq!(result.notices[1].ids, ["Émile.txt"]);
}

#[test]
fn a_table_of_authors_keeps_its_other_columns() {
    let result =
        read_with_table("file,author,year\nEmma.txt,Austen,1815\nVillette.txt,Brontë,1853\nÉmile.txt,,1762");
    assert_eq!(
        result.get_labels(),
        ["Known Emma.txt Austen", "Known Villette.txt Brontë", "Questioned Émile.txt ?"]
    );
    assert_eq!(list_metadata(&result), ["year=1815", "year=1853", "year=1762"]);
}

#[test]
fn a_row_may_describe_a_work_and_lie_beside_a_study() {
    let files = [
        ("known/Austen/Emma/1.txt", FIRST_SENTENCE),
        ("known/Austen/Emma/2.txt", SECOND_SENTENCE),
        ("metadata.csv", "novel,year\nEmma,1815"),
    ];
    assert_eq!(list_metadata(&read_files(&files).unwrap()), ["year=1815"; 2]);
}

#[test]
fn a_lone_table_describes_the_earlier_texts() {
    let table = "file,author,genre\nEmma,Austen,comedy\nVillette,anonymous,gothic";
    for is_metadata in [false, true] {
        let result = read_for_earlier_texts("about.csv", table, is_metadata).unwrap();
        let labels =
            result.relabeled_earlier.iter().map(|label| (label.author.as_deref(), format_metadata(label)));
        assert_eq!(
            labels.collect::<Vec<_>>(),
            [(Some("Austen"), "genre=comedy".into()), (None, "genre=gothic".into())]
        );
        assert_eq!(result.get_notice_codes(), ["missing-rows"]);
    }
}

#[test]
fn a_table_given_as_metadata_has_no_texts_and_must_match() {
    let result = read_for_earlier_texts("about.txt", "text\tcontent\nEmma\tmatchmaking", true).unwrap();
    assert_eq!(
        (result.texts.len(), format_metadata(&result.relabeled_earlier[0])),
        (0, "content=matchmaking".into())
    );
    for (table, reason) in
        [("file,genre\nShirley,social", "no-matching-rows"), ("Emma\nVillette", "no-metadata")]
    {
        let error = read_for_earlier_texts("about.csv", table, true).unwrap_err();
        assert_eq!(to_json(&error.parameters())["reason"], reason);
    }
}

#[test]
fn tei_gives_the_date_of_the_work_and_its_genre() {
    for (description, expected) in [
        (
            r#"<teiHeader><fileDesc><publicationStmt><date>2017</date></publicationStmt></fileDesc><profileDesc>
            <textClass><keywords><term type="genreTitle">History</term></keywords></textClass></profileDesc></teiHeader>
            <standOff><listEvent><event type="print" when="1623"/><event type="written" when="1613"><desc/></event>
            </listEvent><bibl><author>An editor</author></bibl></standOff>"#,
            "date=1613 genre=History",
        ),
        (
            r#"<teiHeader><fileDesc><sourceDesc><bibl type="digitalSource"><date>2001</date></bibl>
            <bibl type="firstEdition"><date> 1853 </date></bibl></sourceDesc></fileDesc></teiHeader>"#,
            "date=1853",
        ),
        (
            r#"<teiHeader><profileDesc><creation><date when="1787-10-27">autumn</date></creation></profileDesc></teiHeader>"#,
            "date=1787-10-27",
        ),
        (
            "<teiHeader><fileDesc><publicationStmt><date>2017</date></publicationStmt></fileDesc></teiHeader>",
            "",
        ),
    ] {
        let result =
            read_file("play.xml", format!("<TEI>{description}<text><body><p>Words.</p></body></text></TEI>"));
        assert_eq!((list_metadata(&result), result.get_texts()), (vec![expected.into()], vec!["Words."]));
        assert_eq!(result.get_authors(), ["?"]);
    }
}

#[test]
fn an_unlabelled_corpus_has_no_author_before_or_after_saving() {
    let mut files = TEXTS.map(|(name, text)| (format!("Victorian novels/{name}"), text)).to_vec();
    files.push(("Victorian novels/about.csv".into(), "file,year\nEmma,1815\nVillette,1853\nÉmile,1762"));
    let result = read_file("corpus.zip", create_zip(&files));
    assert_eq!((result.get_authors(), &result.notices), (vec!["?"; 3], &vec![]));
    assert_eq!(list_metadata(&result), ["year=1815", "year=1853", "year=1762"]);
    let mut writer = StudyWriter::default();
    for (role, label, text) in &result.texts {
        writer.add_text(*role, label.clone(), text.as_bytes()).unwrap();
    }
    assert_eq!(read_file("study.zip", writer.finish(None, None, None).unwrap()).texts, result.texts);
}
