//! Well-formed markup with arbitrary structure, which random bytes do not reach.

use crate::arbitrary::create_seeded_config;
use crate::support::*;
use proptest::prelude::*;

/// A file name, a root element, and the start tags to nest in it.
const SCHEMAS: [(&str, &str, &str); 7] = [
    ("a.xml", "TEI", TEI_TAGS),
    ("a.xml", "doc", TEI_TAGS),
    (
        "a.xml",
        "alto",
        "Page|TextBlock ID='a' IDNEXT='b'|ComposedBlock ID='b' IDNEXT='a'|TextLine|String CONTENT='é-'|SP|HYP|\
        String CONTENT='“é' SUBS_TYPE='HypPart1' SUBS_CONTENT='娘'|String CONTENT='é”' SUBS_TYPE='HypPart2'|ReadingOrder|ElementRef REF='b a'",
    ),
    (
        "a.xml",
        "PcGts",
        "Page|TextRegion id='a'|TextRegion type='drop-capital'|TextLine index='1'|Word|Glyph|TextEquiv|Unicode|\
        ReadingOrder|RegionRefIndexed index='1' regionRef='a'",
    ),
    (
        "a.xml",
        "document xmlns='/wordprocessingml/2006/main'",
        "p|pPr|r|t|del|sdt|showingPlcHdr|vanish|framePr dropCap='drop'|\
        outlineLvl val='0'|fldChar fldCharType='begin'|fldChar fldCharType='separate'|fldChar fldCharType='end'|instrText|style styleId='a'",
    ),
    (
        "a.xml",
        "document xmlns='urn:oasis:names:tc:opendocument:xmlns:office'",
        "p|h|span style-name='a'|s|\
        hidden-paragraph is-hidden='true'|style name='a' family='text'|text-properties display='none'",
    ),
    (
        "a.html",
        "html",
        "h1|h2|p|ul|a href='#fn'|sup|span class='pageno'|div class='dropcap'|img alt='É'|style|br",
    ),
];
const TEI_TAGS: &str = "teiHeader|titleStmt|author|persName|div type='act'|div|sp who='a'|head|speaker|milestone unit='scene'|\
    choice|app|rdgGrp|reg|abbr|expan|am|gap|gap unit='char'|lb|lb break='no'|w join='both'|delSpan spanTo='a'|anchor id='a'|\
    note|sourceDoc|teiCorpus|TEI";
const TEXTS: [&str; 10] = ["é", "É", "𝔒", "娘", " ", "\n", "a¬", "12", "Contents", ".é{display:none}"];

/// By its remainder modulo 3, an operation opens an element, closes one or adds text.
fn create_markup(root: &str, tags: &str, operations: &[usize]) -> String {
    let tags: Vec<&str> = tags.split('|').collect();
    let (mut markup, mut open_tags) = (format!("<{root}>"), vec![root]);
    let format_end_tag = |tag: &str| format!("</{}>", tag.split(' ').next().unwrap());
    for operation in operations {
        let index = operation / 3;
        match operation % 3 {
            0 => {
                open_tags.push(tags[index % tags.len()]);
                markup += &format!("<{}>", tags[index % tags.len()]);
            }
            1 if open_tags.len() > 1 => markup += &format_end_tag(open_tags.pop().unwrap()),
            _ => markup += TEXTS[index % TEXTS.len()],
        }
    }
    markup + &open_tags.into_iter().rev().map(format_end_tag).collect::<String>()
}

proptest! {
    #![proptest_config(create_seeded_config(400))]

    #[test]
    fn any_structure_gives_divisions_inside_the_text(operations in prop::collection::vec(0..3_000_usize, 0..80)) {
        for (name, root, tags) in SCHEMAS {
            let result = read_file(name, create_markup(root, tags, &operations));
            prop_assert!(!result.texts.is_empty() || !result.notices.is_empty());
            for (_, label, text) in &result.texts {
                let length = text.encode_utf16().count();
                prop_assert!(label.divisions.iter().flatten().all(|division| division.start < division.end && division.end <= length));
            }
        }
    }

    #[test]
    fn any_markdown_gives_a_text(source in "(\\^\\[|\\[|\\]|\\\\|\n|:::|<title|>|</title>|é|\\*|`|# | ){0,30}é") {
        prop_assert_eq!(read_file("a.md", source).texts.len(), 1);
    }
}
