use crate::support::*;
use publius_read::{PdfOutcome, ReadOptions};

pub fn create_tei(authors: &str, body: &str) -> String {
    format!(
        "<TEI xmlns='http://www.tei-c.org/ns/1.0'><teiHeader><fileDesc><titleStmt><title>Junk</title>{authors}\
         </titleStmt><sourceDesc><biblFull><titleStmt><author>A Printer</author></titleStmt></biblFull></sourceDesc>\
         </fileDesc></teiHeader><text><front>Junk</front><body>{body}</body><back>Junk</back></text></TEI>"
    )
}

#[test]
fn editorial_elements_are_excluded() {
    let body = "<castList><castItem>Junk</castItem></castList><sp><speaker>Junk</speaker><l>The <hi>m</hi>iller’s\
                <note>junk</note> <choice>\n <orig>dawter</orig>\n <reg>daughter</reg>\n</choice></l><l>kept<stage>junk</stage>a \
                caf&eacute; by the <app><rdg>wear</rdg> <rdgGrp><lem>weir</lem><rdg>mere</rdg></rdgGrp></app>, and no-\n\
                <lb break='no'/> body <choice><corr>thought</corr><sic>thougt</sic></choice> <w>it</w><w>odd</w><pc>.</pc></l></sp>\
                <p><![CDATA[“Bread & salt,”]]> &who; said,<lb/>&#x201C;are <del>junk</del> enough for a &how;.”</p>";
    let entities = "<!DOCTYPE TEI [<!-- <!ENTITY who 'junk'> --><!ENTITY who \"she\">\
                    <!ENTITY how '<hi>well</hi>&#45;&fed;'> <!ENTITY fed 'fed town'>]>";
    assert_is_sample(&read_text("a.xml", format!("{entities}{}", create_tei("", body))));
}

#[test]
fn xml_skip_replaces_the_default_list() {
    let xml_skip = Some(["teiHeader", "front", "tei:back", "<L>", "reg"].map(String::from).to_vec());
    let source =
        create_tei("", "<stage>Exit</stage><l>junk</l><choice><reg>love</reg><orig>loue</orig></choice>");
    let options = ReadOptions { xml_skip, ..ReadOptions::default() };
    assert_eq!(
        read_with_options(&[("a.xml", source)], options, PdfOutcome::Damaged).unwrap().get_texts(),
        ["Exit\nloue"]
    );
}

#[test]
fn the_author_comes_from_the_header_unless_a_directory_names_one() {
    let author = "<author><persName><forename>Ada</forename><surname>Weir</surname></persName><idno>Q1</idno></author>";
    let source = create_tei(author, FIRST_SENTENCE);
    assert_eq!(read_file("ENG1840_Weir.xml", &source).get_authors(), ["Ada Weir"]);
    assert_eq!(read_file("plays/a.xml", &source).get_authors(), ["Ada Weir"]);
    assert_eq!(
        read_files(&[("Weir/a.xml", &*source), ("Jay/b.txt", "")]).unwrap().get_authors(),
        ["Weir", "Jay"]
    );
    assert_eq!(
        read_files(&[("Weir_a.xml", &*source), ("Weir_b.txt", "")]).unwrap().get_authors(),
        ["Weir", "Weir"]
    );
}

#[test]
fn a_file_with_several_authors_is_unlabelled() {
    let result =
        read_file("Weir_Play.xml", create_tei("<author>Weir</author><author>Jay</author>", FIRST_SENTENCE));
    assert_eq!((result.get_authors(), result.get_notice_codes()), (vec!["?"], vec!["several-authors"]));
}

#[test]
fn a_tei_corpus_gives_a_text_for_each_document() {
    let (one, two) =
        (create_tei("<author>Weir</author>", FIRST_SENTENCE), create_tei("<author>Jay</author>", "Two"));
    let result = read_file("all.xml", format!("<teiCorpus><teiHeader/>{one}{two}</teiCorpus>"));
    assert_eq!(result.get_labels(), ["Known all.xml#1 Weir", "Known all.xml#2 Jay"]);
    assert_eq!(result.get_texts(), [FIRST_SENTENCE, "Two"]);
}

#[track_caller]
fn assert_tei(cases: &[(&str, &str)]) {
    assert_words("a.xml", cases, |body| create_tei("", body));
}

#[test]
fn a_word_with_illegible_letters_is_discarded() {
    assert_tei(&[
        ("The ho<gap extent='1 letter'><desc>•</desc></gap>se stood", "The stood"),
        (
            "The <gap unit='char' quantity='2'/>u<hi>se</hi>, and ho<gap unit='letters'/> stood",
            "The , and stood",
        ),
        ("The ho<gap/>s<gap/>e stood<gap/> by <gap/>the", "The stood by the"),
        ("The ho<gap extent='1 letter'/>\n<lb break='no'/>\nse stood", "The stood"),
        ("The<gap extent='2 words'/>house<gap reason='foreign'/>stood", "The house stood"),
        ("one <gap extent='1 letter'/> two", "one two"),
        ("舟が港<gap unit='char' quantity='1'/>入った", "舟が港 入った"),
    ]);
}

#[test]
fn divided_words_are_joined() {
    assert_tei(&[
        ("har¬\n<lb/>bour mor=<lb/>ning", "harbour morning"),
        ("har<pc>-</pc><pb break='no'/><fw>12</fw>\n<lb/>bour", "harbour"),
        ("har<g ref='char:EOLhyphen'/>bour a = <lb/>b", "harbour a = b"),
        (
            "<w>did</w>\n<w join='left'>n't</w> <pc join='right'>(</pc> <w>in</w> <pc join='both'>/</pc> <w>out</w>",
            "didn't (in/out",
        ),
        ("<w part='I'>har-</w><lb/><w part='F'>bour</w> <w>\n<m>un</m>\n<m>do</m>\n</w>", "harbour undo"),
    ]);
}

#[test]
fn one_of_two_adjacent_forms_is_read() {
    assert_tei(&[
        ("the <abbr>harbr</abbr><expan>harbour</expan> <reg>love</reg><orig>loue</orig>", "the harbour love"),
        ("<sic>teh</sic><corr>the</corr> <abbr expan='harbour'>harbr</abbr>", "the harbour"),
        (
            "<expan>harb<am>~</am><ex>our</ex></expan> <expan><abbr>mor<am>'</am></abbr><ex>ning</ex></expan>",
            "harbour morning",
        ),
        ("harb<choice><am>~</am><ex>our</ex></choice> <abbr>M.<expan>Marcus</expan></abbr>", "harbour M."),
        ("<abbr>Mr.</abbr> <expan>William</expan>", "Mr. William"),
        (
            "ho<subst>\n<del>r</del>\n<add>u</add>\n</subst>se <restore><del>stood</del></restore><surplus>stood</surplus>",
            "house stood",
        ),
    ]);
}

#[test]
fn deleted_spans_and_annotations_are_excluded() {
    assert_tei(&[
        ("<p>one <delSpan spanTo='#a'/>junk</p><p>junk<anchor xml:id='a'/> two</p>", "one two"),
        (
            "one <delSpan spanTo='#a'/>junk<delSpan spanTo='#b'/><note><anchor xml:id='a'/></note>junk<seg xml:id='b'>junk</seg> two",
            "one two",
        ),
        (
            "<addSpan spanTo='#a'/>one<anchor xml:id='a'/> <span from='#a'>junk</span><spanGrp><span>junk</span></spanGrp>",
            "one",
        ),
        ("<div type='contents'><p>junk</p></div>one<ref type='noteAnchor'>1</ref> <ref>two</ref>", "one two"),
    ]);
    let result = read_file("a.xml", create_tei("", "one <delSpan spanTo='#lost'/>two"));
    assert_eq!((result.get_texts(), result.get_notice_codes()), (vec!["one two"], vec!["partly-read"]));
}

#[test]
fn source_doc_is_read_only_without_a_text() {
    let source_doc = "<sourceDoc><surface><zone type='page-number'>7</zone><line>har¬</line><line>bour</line></surface></sourceDoc>";
    assert_eq!(read_text("a.xml", format!("<TEI>{source_doc}<text>one</text></TEI>")), "one");
    assert_eq!(
        read_text("a.xml", format!("<TEI>{source_doc}<text><body><p/></body></text></TEI>")),
        "harbour"
    );
}

#[track_caller]
fn assert_author(header: &str, expected: &str) {
    assert_eq!(read_file("a.xml", create_tei(header, "one")).get_authors(), [expected], "{header}");
}

#[test]
fn an_anonymous_author_is_no_author() {
    for name in
        ["Anonymous", "[Anon.]", "Auteur inconnu", "N. N.", "ANONİM", "Неизвестный автор", "佚名", "?"]
    {
        assert_author(&format!("<author>{name}</author>"), "?");
    }
    for name in ["Anonymus Valesianus", "Anne Nonymous"] {
        assert_author(&format!("<author>{name}</author>"), name);
    }
    let header = "<teiHeader><fileDesc><titleStmt><author>Weir</author></titleStmt></fileDesc></teiHeader>";
    let source = format!(
        "<teiCorpus>{header}{}{}</teiCorpus>",
        create_tei("<author>Anon</author>", "one"),
        create_tei("", "two")
    );
    assert_eq!(read_file("a.xml", source).get_authors(), ["?", "Weir"]);
}

#[test]
fn forms_of_one_name_are_one_author() {
    assert_author("<author><persName>Ада</persName><persName xml:lang='en'>Ada</persName></author>", "Ада");
    assert_author(
        "<author><persName>Ada</persName> (<persName type='pseudonym'>Bell</persName>)</author>",
        "Ada",
    );
    assert_author("<author xml:lang='en'>Ada</author><author xml:lang='ru'>Ада</author>", "Ada");
    assert_author(
        "<author><name type='forename'>Ada</name><name type='surname'>Weir</name></author>",
        "Ada Weir",
    );
    assert_author("<author>Ada</author><author role='translator'>Basil</author>", "Ada");
    assert_author("<author><persName>Ada</persName> and <persName>Basil</persName></author>", "?");
}

#[test]
fn the_sender_is_the_author_of_a_letter() {
    let create_letter = |author| {
        format!(
            "<TEI><teiHeader><fileDesc><titleStmt>{author}</titleStmt></fileDesc><profileDesc><correspDesc>\
             <correspAction type='received'><persName>Basil</persName></correspAction><correspAction type='sent'>\
             <persName>Ada</persName><placeName>Northquay</placeName></correspAction></correspDesc></profileDesc></teiHeader>one</TEI>"
        )
    };
    assert_eq!(read_file("a.xml", create_letter("")).get_authors(), ["Ada"]);
    assert_eq!(read_file("a.xml", create_letter("<author>Cora</author>")).get_authors(), ["Cora"]);
}

#[test]
fn formulas_and_struck_words_are_left_out() {
    let body =
        r#"One <formula>\frac{a}{b}</formula> <hi rend="strikethrough">junk</hi> <hi rend="italic">two</hi>"#;
    let text = read_text("a.xml", format!("<TEI><text><body><p>{body}</p></body></text></TEI>"));
    assert_eq!(split_words(&text), ["One", "two"]);
}
