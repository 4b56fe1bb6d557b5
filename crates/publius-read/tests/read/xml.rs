use crate::support::*;

#[test]
fn adjacent_elements_of_an_unknown_schema_are_separate_words() {
    let result =
        read_file("a.xml", "<doc><header><author>Jay</author></header><a>one</a><c1>t<b>w</b>o</c1></doc>");
    assert_eq!((result.get_authors(), result.get_texts()), (vec!["Jay"], vec!["one two"]));
}

#[test]
fn an_external_entity_is_reported_and_not_fetched() {
    let result = read_file("a.xml", "<!DOCTYPE p [<!ENTITY more SYSTEM 'Cargo.toml'>]><p>one &more; two</p>");
    assert_eq!((result.get_texts(), result.get_notice_codes()), (vec!["one two"], vec!["partly-read"]));
    assert!(result.notices[0].message.contains("&more;"));
}

#[test]
fn malformed_xml_is_reported_with_its_line() {
    assert_unreadable("a.xml", "<text>\n<p>one\n</text>", "line 3");
    assert_unreadable("cut.xml", "<text><p>one</p>", "ends inside an element");
}

#[test]
fn xml_data_is_refused() {
    let words = "<word form='boat' lemma='boat'/>".repeat(12);
    assert_unreadable(
        "a.xml",
        format!("<treebank><date>4 March 2024</date><sentence>{words}</sentence></treebank>"),
        "attributes",
    );
    assert_unreadable(
        "a.xml",
        "<rss><channel><description>one</description></channel></rss>",
        "XML data (<rss>)",
    );
    let rows = "<row><name>Rope</name><price>5.95</price></row>".repeat(2);
    assert_unreadable("a.txt", format!("<?xml version='1.0'?><stock>{rows}</stock>"), "XML data");
    let posts = ["Ada", "Basil"]
        .map(|name| format!("<post><author>{name}</author><body>{FIRST_SENTENCE}</body></post>"));
    assert_unreadable("a.xml", format!("<posts>{}</posts>", posts.concat()), "XML data");
}

#[test]
fn short_lines_and_tokens_are_not_data() {
    let cases = [
        ("<titel>Tag</titel><vers>a</vers><vers>b</vers><vers>c</vers><vers>d</vers>", "Tag a b c d"),
        ("<s><w pos='x'>a</w><pc>,</pc> <w>b</w><pc>.</pc> <w>c</w></s>", "a, b. c"),
        ("<lb n='1'/>a<lb n='2'/>b<lb n='3'/>c<lb n='4'/>d", "a b c d"),
    ];
    assert_words("a.xml", &cases, |body| format!("<doc>{body}</doc>"));
}

#[test]
fn notes_and_metadata_of_other_schemas_are_excluded() {
    let cases = [
        (
            "<article><info><title>junk</title></info><para>one<footnote>junk</footnote></para></article>",
            "one",
        ),
        (
            "<article><p>one<xref ref-type='fn'>1</xref> <xref ref-type='fig'>two</xref></p></article>",
            "one two",
        ),
        (
            "<FictionBook><description>junk</description><body><p>one</p></body><binary>junk</binary></FictionBook>",
            "one",
        ),
    ];
    assert_words("a.xml", &cases, str::to_owned);
}
