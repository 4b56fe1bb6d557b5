use crate::support::*;

/// In `layout`, `[` and `]` delimit a line, and `{word}` is a string.
fn create_alto(head: &str, layout: &str) -> String {
    let layout = layout.replace('[', "<TextLine>").replace(']', "</TextLine>");
    let layout = layout.replace('{', "<String CONTENT='").replace('}', "'/>");
    format!(
        "<alto><Description><fileName>junk.tif</fileName></Description>{head}<Layout><Page>{layout}</Page></Layout></alto>"
    )
}

/// In `page`, `{text}` is a `<TextEquiv>`.
fn create_page(page: &str) -> String {
    let page = page.replace('{', "<TextEquiv><Unicode>").replace('}', "</Unicode></TextEquiv>");
    let page = page.replace('(', "{").replace(')', "}");
    format!("<PcGts><Metadata><Creator>junk</Creator></Metadata><Page>{page}</Page></PcGts>")
}

#[test]
fn alto_hyphenated_words_are_joined() {
    let first_part = "<String CONTENT='“Zuk' SUBS_TYPE='HypPart1' SUBS_CONTENT='Zucker'/><HYP CONTENT='-'/>";
    let second_part = "<String CONTENT='ker,' SUBS_TYPE='HypPart2' SUBS_CONTENT='Zucker'/>";
    let cases = [
        (&*format!("[{{one}}{first_part}][{second_part}{{two}}]"), "one “Zucker, two"),
        (&format!("[{second_part}{{two}}]"), "two"),
        ("[{har}<HYP CONTENT='-'/>][{bour}{mor¬}][{ning}]", "harbour morning"),
        (
            "[<String CONTENT='har-' SUBS_TYPE='HypPart1'/>][<String CONTENT='bour' SUBS_TYPE='HypPart2'/>]",
            "harbour",
        ),
        ("[{came}<SP/>{in}{.}<SP/>{We}{tied}]", "came in. We tied"),
    ];
    assert_words("a.xml", &cases, |lines| create_alto("", &format!("<TextBlock>{lines}</TextBlock>")));
}

#[test]
fn alto_page_furniture_is_excluded() {
    let tags = "<Tags><OtherTag ID='r' LABEL='RunningTitleZone'/><OtherTag ID='m' LABEL='MainZone:column#1'/>\
                <OtherTag ID='d' LABEL='DropCapitalZone'/></Tags>";
    let layout = "<TopMargin><TextBlock>[{junk}]</TextBlock></TopMargin><PrintSpace><TextBlock TAGREFS='r'>[{junk}]</TextBlock>\
                  <TextBlock TAGREFS='d'>[{T}]</TextBlock><TextBlock TAGREFS='m'>[{he}{year}][{1914}]</TextBlock>\
                  <ComposedBlock TYPE='Advertisement'><TextBlock>[{junk}]</TextBlock></ComposedBlock>\
                  <TextBlock>[{-}{12}{-}]</TextBlock></PrintSpace>";
    assert_eq!(read_text("a.xml", create_alto(tags, layout)), "The year\n1914");
}

#[test]
fn alto_blocks_follow_the_reading_order() {
    let create_blocks = |link| {
        format!(
            "<TextBlock ID='b'>[{{two}}]</TextBlock><TextBlock ID='a' {link}>[{{one}}]</TextBlock><TextBlock ID='c'>[{{three}}]</TextBlock>"
        )
    };
    let order = "<ReadingOrder><OrderedGroup><ElementRef REF='a'/><ElementRef REF='b a'/></OrderedGroup></ReadingOrder>";
    for source in [create_alto(order, &create_blocks("")), create_alto("", &create_blocks("IDNEXT='b'"))] {
        assert_eq!(read_text("a.xml", source), "one\n\ntwo\n\nthree");
    }
    assert_eq!(split_words(&read_text("a.xml", create_alto("", &create_blocks("IDNEXT='a'")))).len(), 3);
}

#[test]
fn page_text_is_read_from_one_level() {
    let cases = [
        ("<TextLine><Word>{junk}</Word>{one}</TextLine><TextLine>{two}</TextLine>{one two}", "one two"),
        (
            "<TextLine><Word>{one}</Word><Word><Glyph>{t}</Glyph><Glyph>{wo}</Glyph></Word></TextLine>",
            "one two",
        ),
        ("<TextLine>{}</TextLine>{har¬\nbour}", "harbour"),
        (
            "<TextEquiv index='2'><Unicode>junk</Unicode></TextEquiv><TextEquiv index='1'><PlainText>junk</PlainText><Unicode>one</Unicode></TextEquiv>",
            "one",
        ),
        (
            "<TextLine custom='readingOrder (index:1;)'>{bour}</TextLine><TextLine custom='readingOrder (index:0;)'>{har⸗}</TextLine>",
            "harbour",
        ),
    ];
    assert_words("a.xml", &cases, |region| create_page(&format!("<TextRegion>{region}</TextRegion>")));
}

#[test]
fn page_regions_follow_the_reading_order_without_furniture() {
    let page = "<ReadingOrder><OrderedGroup><RegionRefIndexed index='10' regionRef='c'/><OrderedGroupIndexed index='2'>\
                <RegionRefIndexed index='1' regionRef='b'/><RegionRefIndexed index='0' regionRef='a'/></OrderedGroupIndexed>\
                </OrderedGroup></ReadingOrder><TextRegion>{four}</TextRegion><TextRegion type='header'>{junk}</TextRegion>\
                <TableRegion id='c'><TextRegion>{three}</TextRegion></TableRegion><TextRegion id='b'>{two}</TextRegion>\
                <TextRegion id='a' type='heading'>{one}</TextRegion><TextRegion type='catch-word'><TextLine>{junk}</TextLine></TextRegion>\
                <TextRegion custom='structure (type:marginalia;)'>{junk}</TextRegion>";
    assert_eq!(split_words(&read_text("a.xml", create_page(page))), ["one", "two", "three", "four"]);
}
