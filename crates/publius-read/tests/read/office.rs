use crate::support::*;

const DOCX_STYLES: &str = "<w:styles><w:style w:styleId='Secret'><w:rPr><w:vanish/></w:rPr></w:style>\
    <w:style w:styleId='Child'><w:basedOn w:val='Secret'/></w:style><w:style w:styleId='Loop'><w:basedOn w:val='Loop'/></w:style>\
    <w:style w:styleId='Verzeichnis1'><w:name w:val='toc 1'/></w:style></w:styles>";

/// In `body`, `{text}` is a run.
fn create_docx(body: &str, chunk: Option<(&str, &[u8])>) -> Vec<u8> {
    let body = body.replace('{', "<w:r><w:t>").replace('}', "</w:t></w:r>");
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    let mut parts = vec![
        ("word/document.xml".to_owned(), document.into_bytes()),
        ("word/styles.xml".into(), DOCX_STYLES.into()),
    ];
    if let Some((name, bytes)) = chunk {
        let relationships = format!(
            "<Relationships><Relationship Id='c' Type='x/aFChunk' Target='/{name}'/></Relationships>"
        );
        parts.extend([
            ("word/_rels/document.xml.rels".into(), relationships.into_bytes()),
            (name.into(), bytes.into()),
        ]);
    }
    create_zip(&parts)
}

#[track_caller]
fn assert_docx(cases: &[(&str, &str)]) {
    assert_words("a.docx", cases, |body| create_docx(body, None));
}

fn create_field(instruction: &str, result: &str) -> String {
    let [begin, separate, end] =
        ["begin", "separate", "end"].map(|kind| format!("<w:r><w:fldChar w:fldCharType='{kind}'/></w:r>"));
    format!("{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{separate}{result}{end}")
}

#[test]
fn docx_tracked_changes_are_accepted() {
    let body = format!(
        "<w:document xmlns:w='w'><w:body><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>The mil</w:t></w:r>\
         <w:r><w:softHyphen/><w:t>ler’s</w:t><w:tab/><w:t>daughter</w:t><w:br/></w:r>\
         <w:del><w:r><w:delText>junk</w:delText></w:r></w:del><w:r><w:rPr><w:vanish/></w:rPr><w:t>junk</w:t></w:r>\
         <w:r><w:instrText>JUNK</w:instrText></w:r><w:ins><w:r><w:t>{}</w:t></w:r></w:ins></w:p>\
         <w:p><w:r><w:t>“Bread &amp; salt,” she said, “are enough for a well</w:t><w:noBreakHyphen/>\
         <w:t>fed town.”</w:t></w:r></w:p></w:body></w:document>",
        &FIRST_SENTENCE[FIRST_SENTENCE.find("kept").unwrap()..]
    );
    let docx = create_zip(&[
        ("[Content_Types].xml", "<Types/>"),
        ("word/document.xml", &body),
        ("word/footer1.xml", "junk"),
    ]);
    assert_is_sample(&read_text("a.docx", &docx));
    assert_is_sample(&read_text("misnamed.txt", &docx));
    assert_is_sample(&read_text("a.zip", create_zip(&[("inner.zip", create_zip(&[("a.docx", &docx)]))])));
}

#[test]
fn odt_notes_and_comments_are_excluded() {
    let content = format!(
        "<office:document-content><office:body><office:text><text:tracked-changes><text:p>Junk</text:p>\
         </text:tracked-changes><text:h>{}<text:note><text:p>Junk</text:p></text:note></text:h>\
         <text:p><office:annotation><text:p>Junk</text:p></office:annotation>{}</text:p>\
         </office:text></office:body></office:document-content>",
        FIRST_SENTENCE.replace(' ', "<text:s/>"),
        SECOND_SENTENCE.replace('&', "&amp;").replace(' ', "<text:line-break/>")
    );
    assert_is_sample(&read_text(
        "a.odt",
        create_zip(&[("mimetype", "application/vnd.oasis.opendocument.text"), ("content.xml", &content)]),
    ));
}

#[test]
fn docx_drop_caps_and_deleted_paragraph_marks_join_paragraphs() {
    assert_docx(&[
        ("<w:p><w:pPr><w:framePr w:dropCap='drop'/></w:pPr>{T}</w:p><w:p>{he boat}</w:p>", "The boat"),
        ("<w:p><w:pPr><w:framePr w:dropCap='margin'/></w:pPr>{A}</w:p><w:p>{ }{boat}</w:p>", "A boat"),
        ("<w:p><w:pPr><w:framePr w:dropCap='none'/></w:pPr>{A}</w:p><w:p>{boat}</w:p>", "A boat"),
        ("<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{har}</w:p><w:p>{bour}</w:p>", "harbour"),
    ]);
}

#[test]
fn docx_generated_text_is_excluded() {
    let entries = format!("{{Morning}}{}</w:p><w:p>{{Evening}}", create_field("PAGEREF a", "{2}"));
    let create_control = |properties| {
        format!(
            "<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent><w:p>{{one}}</w:p></w:sdtContent></w:sdt><w:p>{{two}}</w:p>"
        )
    };
    assert_docx(&[
        (&format!("<w:p>{}{{one}}</w:p>", create_field(" TOC \\o ", &entries)), "one"),
        (&format!("<w:p>{}</w:p>", create_field("HYPERLINK toc", "{one}")), "one"),
        ("<w:p><w:fldSimple w:instr='PAGE'>{7}</w:fldSimple>{one}</w:p>", "one"),
        ("<w:p><w:pPr><w:pStyle w:val='Verzeichnis1'/></w:pPr>{junk}</w:p><w:p>{one}</w:p>", "one"),
        (
            &create_control("<w:docPartObj><w:docPartGallery w:val='Table of Contents'/></w:docPartObj>"),
            "two",
        ),
        (&create_control("<w:showingPlcHdr/>"), "two"),
        (&create_control("<w:placeholder/><w:showingPlcHdr w:val='0'/>"), "one two"),
    ]);
    let unterminated = "<w:p>{one}<w:r><w:fldChar w:fldCharType='begin'/></w:r>{two}</w:p>";
    assert_unreadable("a.docx", create_docx(unterminated, None), "damaged");
}

#[test]
fn docx_styles_hide_text() {
    let create_paragraph = |style, run_properties| {
        format!(
            "<w:p><w:pPr><w:pStyle w:val='{style}'/></w:pPr><w:r><w:rPr>{run_properties}</w:rPr><w:t>one</w:t></w:r></w:p><w:p>{{two}}</w:p>"
        )
    };
    assert_docx(&[
        (&create_paragraph("Child", ""), "two"),
        (&create_paragraph("Loop", "<w:rStyle w:val='Secret'/>"), "two"),
        (&create_paragraph("Child", "<w:vanish w:val='0'/>"), "one two"),
        (&create_paragraph("Child", "<w:rStyle w:val='Secret'/>"), "one two"),
        ("<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>{one}</w:p>", "one"),
    ]);
}

#[test]
fn docx_embedded_parts_are_read_in_position() {
    let body = "<w:p>{one}</w:p><w:altChunk r:id='c'/><w:p>{three}</w:p>";
    let nested = create_docx("<w:p>{two}</w:p>", None);
    let web_archive = b"MIME-Version: 1.0\nContent-Type: text/html\n\n<p>two</p>";
    for chunk in [
        ("c.html", &b"<title>junk</title>two"[..]),
        ("c.txt", b"two"),
        ("c.docx", &nested),
        ("c.mht", web_archive),
    ] {
        assert_eq!(
            split_words(&read_text("a.docx", create_docx(body, Some(chunk)))),
            ["one", "two", "three"],
            "{}",
            chunk.0
        );
    }
    let result = read_file("a.docx", create_docx(body, Some(("c.png", b""))));
    assert_eq!((result.get_texts(), result.get_notice_codes()), (vec!["one\n\nthree"], vec!["partly-read"]));
}

#[test]
fn flat_word_xml_is_read_like_docx() {
    let source = "<w:wordDocument xmlns:w='http://schemas.microsoft.com/office/word/2003/wordml'><o:Author>junk</o:Author>\
                  <w:body><w:p><w:r><w:t>o</w:t><w:footnote><w:t>junk</w:t></w:footnote><w:t>ne</w:t></w:r></w:p></w:body></w:wordDocument>";
    assert_eq!(read_text("a.xml", source), "one");
}

#[test]
fn odt_hidden_and_generated_text_is_excluded() {
    let create_odt = |body: &str| {
        let styles = "<office:styles><style:style style:name='Secret' style:family='paragraph'>\
                      <style:text-properties text:display='none'/></style:style></office:styles>";
        let content = format!(
            "<office:document-content><office:automatic-styles>\
             <style:style style:name='P1' style:family='paragraph' style:parent-style-name='Secret'/>\
             <style:style style:name='T1' style:family='text'><style:text-properties text:display='none'/></style:style>\
             </office:automatic-styles>{body}</office:document-content>"
        );
        create_zip(&[("mimetype", ""), ("styles.xml", styles), ("content.xml", &content)])
    };
    let cases = [
        ("<text:p>one <text:span text:style-name='T1'>junk </text:span>two</text:p>", "one two"),
        ("<text:p text:style-name='P1'>junk</text:p><text:p text:style-name='T1'>one</text:p>", "one"),
        ("<text:section text:display='none'><text:p>junk</text:p></text:section><text:p>one</text:p>", "one"),
        ("<text:p>junk<text:hidden-paragraph text:is-hidden='true'/></text:p><text:p>one</text:p>", "one"),
        (
            "<text:p><text:hidden-text>junk</text:hidden-text><text:placeholder>junk</text:placeholder>one</text:p>",
            "one",
        ),
        (
            "<text:p><draw:frame><svg:title>junk</svg:title></draw:frame><text:title>one</text:title></text:p>",
            "one",
        ),
        (
            "<text:alphabetical-index><text:p>junk</text:p></text:alphabetical-index><text:p>one</text:p>",
            "one",
        ),
        (
            "<text:p text:style-name='Contents_20_1'>junk</text:p><text:p text:style-name='Table_20_Contents'>one</text:p>",
            "one",
        ),
    ];
    assert_words("a.odt", &cases, create_odt);
}
