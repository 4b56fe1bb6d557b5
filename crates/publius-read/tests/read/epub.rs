use crate::support::*;

fn create_encrypted_epub(encrypted_part: &str) -> Vec<u8> {
    let package = "<package><manifest><item id='b' href='text/a%20b.xhtml'/><item id='a' href='../z.xhtml'/>\
                   <item id='n' href='nav.xhtml' properties='nav'/><item id='x' href='nav.xhtml'/></manifest><spine>\
                   <itemref idref='n'/><itemref idref='a'/><itemref idref='x' linear='no'/><itemref idref='b'/></spine></package>";
    create_zip(&[
        ("META-INF/container.xml", "<container><rootfile full-path='OPS/book.opf'/></container>"),
        (
            "META-INF/encryption.xml",
            &format!("<encryption><CipherReference URI='{encrypted_part}'/></encryption>"),
        ),
        ("OPS/book.opf", package),
        ("OPS/nav.xhtml", "<p>Junk</p>"),
        (
            "OPS/text/a b.xhtml",
            &format!("<p>{}<a epub:type='noteref'>1</a></p>", SECOND_SENTENCE.replace('&', "&amp;")),
        ),
        (
            "z.xhtml",
            &format!("<html><head><title/><script/></head><body><p>{FIRST_SENTENCE}</p></body></html>"),
        ),
    ])
}

#[test]
fn documents_are_read_in_spine_order() {
    assert_is_sample(&read_text("a.epub", create_encrypted_epub("font.otf")));
    assert_unreadable("a.epub", create_encrypted_epub("z.xhtml"), "DRM");
}

/// A book of two documents, `a.xhtml` with `first_body` and `b.xhtml` with the word “end”.
fn read_epub(first_body: &str, guide: &str, landmarks: &str) -> String {
    let package = format!(
        "<package><manifest><item id='a' href='a.xhtml'/><item id='b' href='b.xhtml'/>\
         <item id='n' href='nav.xhtml' properties='nav'/><item id='s' href='a.css' media-type='text/css'/></manifest>\
         <spine><itemref idref='a'/><itemref idref='b'/></spine><guide>{guide}</guide></package>"
    );
    let epub = create_zip(&[
        ("META-INF/container.xml", "<container><rootfile full-path='book.opf'/></container>"),
        ("book.opf", &package),
        ("nav.xhtml", &format!("<nav>{landmarks}</nav>")),
        ("a.css", ".draft { display: none }"),
        ("a.xhtml", &format!("<html>{first_body}</html>")),
        ("b.xhtml", "<html><body><p>end</p></body></html>"),
    ]);
    split_words(&read_text("a.epub", epub)).join(" ")
}

#[test]
fn publisher_matter_is_excluded_by_its_semantics() {
    for body in [
        "<body epub:type='frontmatter'><section epub:type='imprint'>junk</section></body>",
        "<body epub:type='backmatter endnotes'>junk</body>",
        "<body><section epub:type='copyright-page'>junk</section><div role='doc-colophon'>junk</div></body>",
        "<body><p class='draft'>junk</p></body>",
    ] {
        assert_eq!(read_epub(body, "", ""), "end", "{body}");
    }
    let preface = "<body epub:type='frontmatter'><section id='imprint' epub:type='preface'><h2>Imprint</h2></section></body>";
    assert_eq!(read_epub(preface, "", ""), "Imprint end");
}

#[test]
fn publisher_matter_is_excluded_by_the_guide_or_the_landmarks() {
    let title_page = "<reference type='title-page' href='a.xhtml'/>";
    assert_eq!(read_epub("junk", title_page, ""), "end");
    assert_eq!(read_epub("junk", "", "<a epub:type='colophon' href='a.xhtml'/>"), "end");
    assert_eq!(read_epub("one", "<reference type='toc' href='a.xhtml#toc'/>", "<unclosed>"), "one end");
    assert_eq!(
        read_epub("one", &format!("{title_page}<reference type='text' href='a.xhtml#start'/>"), ""),
        "one end"
    );
    assert_eq!(split_words(&read_epub(&"one ".repeat(3_000), title_page, "")).len(), 3_001);
}

#[test]
fn a_title_page_is_excluded_by_its_file_name_unless_it_is_the_whole_book() {
    let create_epub = |spine: &str| {
        let package = format!(
            "<package><item id='a' href='title_page.xhtml'/><item id='b' href='b.xhtml'/>{spine}</package>"
        );
        create_zip(&[
            ("META-INF/container.xml", "<rootfile full-path='book.opf'/>"),
            ("book.opf", &package),
            ("title_page.xhtml", "one"),
            ("b.xhtml", "two"),
        ])
    };
    assert_words(
        "a.epub",
        &[("<itemref idref='a'/><itemref idref='b'/>", "two"), ("<itemref idref='a'/>", "one")],
        create_epub,
    );
}
