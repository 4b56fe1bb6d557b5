use crate::support::*;
use crate::tei::create_tei;
use publius_read::{PdfOutcome, ReadOptions, StudyWriter};
use std::io::{Cursor, Read};

const PLAY: &str = "<div type='prologue'><p>𝔒 hear</p></div><div type='act' n='1'><head>Actus <hi>primus</hi><note>junk</note></head>\
    <div type='scene' n='1'><sp who='#ada #basil'><speaker>Both.</speaker><l>one</l></sp></div>\
    <div type='scene'><head>Empty</head><stage>junk</stage></div>\
    <div type='scene' n='3'><sp><speaker>Cora</speaker><l>two</l></sp><sp><l>three</l></sp></div><trailer>Finis</trailer></div>";

/// Each division of the only text, as `kind number title: words`.
fn list_divisions(result: &ReadResult) -> Vec<String> {
    let (_, label, text) = &result.texts[0];
    let units: Vec<u16> = text.encode_utf16().collect();
    let divisions = label.divisions.iter().flatten().map(|division| {
        let content = String::from_utf16(&units[division.start..division.end]).unwrap();
        assert_eq!(content, content.trim());
        let [number, title] = [&division.number, &division.title].map(|name| name.as_deref().unwrap_or("-"));
        format!("{:?} {number} {title}: {}", division.kind, split_words(&content).join(" "))
    });
    divisions.collect()
}

#[test]
fn tei_headings_and_speakers_name_divisions_and_are_not_text() {
    let cast = "<person xml:id='ada'><persName>Ada</persName><persName xml:lang='ru'>Ада</persName></person></teiHeader>";
    let result = read_file("a.xml", create_tei("", PLAY).replace("</teiHeader>", cast));
    assert_eq!(split_words(result.get_texts()[0]), ["𝔒", "hear", "one", "two", "three"]);
    let expected = [
        "Section - Prologue: 𝔒 hear",
        "Act 1 Actus primus: one two three",
        "Scene 1 -: one",
        "Speaker - Ada & basil: one",
        "Scene 3 -: two three",
        "Speaker - Cora: two",
    ];
    assert_eq!(list_divisions(&result), expected);
}

#[test]
fn a_heading_is_text_if_xml_skip_omits_it() {
    let options = ReadOptions { xml_skip: Some(vec!["teiHeader".into()]), ..ReadOptions::default() };
    let source = "<TEI><div type='textpart' subtype='chapter'><head>Morning</head><p>one</p></div></TEI>";
    let result = read_with_options(&[("a.xml", source)], options, PdfOutcome::Damaged).unwrap();
    assert_eq!(list_divisions(&result), ["Chapter - Morning: Morning one"]);
}

#[test]
fn milestones_and_other_schemas_give_divisions() {
    let milestones = "<div><milestone unit='chapter' n='1'/>one <milestone unit='page'/>two <milestone unit='chapter' n='2'/>three</div>four";
    let expected = ["Section - -: one two three", "Chapter 1 -: one two", "Chapter 2 -: three"];
    assert_eq!(list_divisions(&read_file("a.xml", create_tei("", milestones))), expected);
    let play =
        "<PLAY><ACT><TITLE>ACT I</TITLE><SPEECH><SPEAKER>ADA</SPEAKER><LINE>one</LINE></SPEECH></ACT></PLAY>";
    assert_eq!(list_divisions(&read_file("a.xml", play)), ["Act - ACT I: one", "Speaker - ADA: one"]);
}

#[test]
fn headings_of_documents_nest_by_level() {
    let headings = [(1, "A"), (2, "B"), (1, "C")];
    let join = |format: fn((u8, &str)) -> String| headings.map(format).concat();
    let docx = join(|(level, title)| {
        format!("<p><pPr><pStyle val='Heading{level}'/></pPr><r><t>{title}</t></r></p><p><r><t>x</t></r></p>")
    });
    let odt = join(|(level, title)| format!("<h outline-level='{level}'>{title}</h><p>x</p>"));
    for (name, bytes) in [
        ("a.md", Vec::from("# A\nx\n## B\nx\n# C\nx")),
        ("a.docx", create_zip(&[("word/document.xml", format!("<body>{docx}</body>"))])),
        ("a.odt", create_zip(&[("content.xml", format!("<body>{odt}</body>"))])),
    ] {
        assert_eq!(
            list_divisions(&read_file(name, bytes)),
            ["Section - A: A x B x", "Section - B: B x", "Section - C: C x"],
            "{name}"
        );
    }
    assert_eq!(
        list_divisions(&read_file("a.html", "<section role=doc-chapter><h2>A</h2>x")),
        ["Chapter - A: A x"]
    );
    assert_eq!(read_file("a.html", "<p>x").texts[0].1.divisions, None);
}

#[test]
fn a_saved_study_keeps_divisions_until_the_text_is_edited() {
    let original = read_file("a.xml", create_tei("", PLAY));
    let (role, label, text) = original.texts[0].clone();
    let mut writer = StudyWriter::default();
    writer.add_text(role, label, text.as_bytes()).unwrap();
    let study = writer.finish(None, None, None).unwrap();
    assert_eq!(read_file("study.zip", &study).texts, original.texts);

    let mut manifest = String::new();
    zip::ZipArchive::new(Cursor::new(study))
        .unwrap()
        .by_name("publius.json")
        .unwrap()
        .read_to_string(&mut manifest)
        .unwrap();
    let edited = read_file(
        "study.zip",
        create_zip(&[("publius.json", manifest), ("known/a.txt", text.replace("one", "two"))]),
    );
    assert_eq!((&edited.texts[0].1.divisions, edited.get_notice_codes()), (&None, vec!["partly-read"]));
}
