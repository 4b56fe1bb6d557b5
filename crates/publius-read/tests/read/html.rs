use crate::support::*;

#[track_caller]
fn assert_html(cases: &[(&str, &str)]) {
    assert_words("a.html", cases, str::to_owned);
}

#[test]
fn scripts_styles_and_navigation_are_excluded() {
    let source = format!(
        "<!DOCTYPE html><title>Junk</title><style>p {{ junk: 1 }}</style><header>Junk</header>\
         <nav><ul><li>Junk<li>Junk</nav><div role=navigation>Junk</div><script>junk('<p>junk</p>')</script>\
         <noscript><p>Junk</noscript><article><header>The miller&rsquo;s</header>d<b>augh</b>ter kept<br>a caf&eacute; \
         <span class=pagenum>[12]</span>by the weir,<p hidden>Junk<p>and nobody thought it odd.<p>{}</article>\
         <footer>Junk</footer>",
        SECOND_SENTENCE.replace('&', "&amp;")
    );
    assert_is_sample(&read_text("a.html", &source));
    assert_is_sample(&read_text("saved without an extension", &source));
}

#[test]
fn line_ends_are_preserved() {
    assert_eq!(read_text("a.html", "<h1>By Jay</h1><p>a mil-\n   ler</p>"), "By Jay\n\na mil-\nler");
}

#[test]
fn page_and_line_numbers_are_excluded() {
    assert_html(&[
        ("tied it <span class=pageno id=Page_12>[Pg 12]</span>to", "tied it to"),
        ("down,<span class=linenum>5</span><br>We", "down, We"),
        ("har<span class='x-ebookmaker-pageno'>{xii}</span>bour", "harbour"),
        ("one<span class=page-number> S. 34 </span>two <a id=page_7>7</a>three", "one two three"),
        ("one <span>[Pg 3]</span><div class=pagebreak>- 4 -</div>two", "one two"),
        ("<p class=pagebreak>It was 1914.<div class=page id=page2>I lived.</div>", "It was 1914. I lived."),
        ("<span class=line>1914</span> <span class=num>12</span> ships", "1914 12 ships"),
    ]);
}

#[test]
fn note_calls_are_excluded() {
    assert_html(&[
        (
            "in.<sup><a href='#a'>1</a></sup> We<a href='n.html#b'>[2]</a> tied<a href='#fn3'>3</a>",
            "in. We tied",
        ),
        (
            "in.<a href='#a'><sup>b</sup></a> We<sup>[<a href='#c'>4</a>]</sup> tied<a href='#d'>*</a>",
            "in. We tied",
        ),
        ("see chapter <a href='#c3'>3</a>, x<sup>2</sup>", "see chapter 3, x2"),
        ("one<p class=MsoEndnoteText>junk<div id=sdfootnote1>junk</div><p class=sidenote>junk", "one"),
    ]);
}

#[test]
fn a_list_of_internal_links_is_excluded_with_its_heading() {
    let list = "<ul><li><a href='#a'>Morning</a> 2<li><a href='b.html'>Evening</a> 3</ul>";
    assert_html(&[
        (&format!("<h2>Table des matières</h2>{list}<p>one"), "one"),
        (&format!("<h1>The Harbour</h1>{list}<p>one"), "The Harbour one"),
        ("<div id=toc>junk</div><div id=toc3>one <span id=_Toc12>two</span></div>", "one two"),
        ("<p>Read <a href='#a'>this</a> and then <a href='#b'>that</a>", "Read this and then that"),
        ("<ul><li><a href='https://example.org'>One</a><li><a href='//example.org'>two</a></ul>", "One two"),
    ]);
}

#[test]
fn hidden_text_is_excluded() {
    let style = "<style>/* .b{display:none} */ p.a, #c { DISPLAY : none !important } .tab { display: none } \
                 .tab.open { display: block } @media print { .b { display: none } }</style>";
    assert_html(&[
        ("one <b style='color:red; Visibility: hidden'>junk</b><i class=sr-only>junk</i>two", "one two"),
        (
            &format!("{style}<p class=a>junk<p id=c>junk<p class=b>one <b class=a>two</b><p class=tab>three"),
            "one two three",
        ),
        ("<style>#main{display:none}</style><script>show()</script><div id=main>one two</div>", "one two"),
    ]);
}

#[test]
fn a_drop_cap_joins_its_word() {
    assert_html(&[
        ("<p><span class=dropcap>T</span>he boat", "The boat"),
        ("<div class=drop-cap>“T</div>\n  <p>\n  he boat", "“The boat"),
        ("<div class=dropcap>A</div><p> boat", "A boat"),
        ("<p><img alt=T>he boat", "The boat"),
        ("<div><img class=drop-cap alt=T></div>\n<p class=drop-cap>THE boat", "THE boat"),
        ("<p class=dropcap>The boat<p>came <img alt=A> in", "The boat came in"),
    ]);
}

#[test]
fn a_blogs_frame_and_comments_are_left_out() {
    let page = r#"<div id="header">Junk</div><div id="sidebar">Junk</div><h2 id="comments">One</h2>
<article>two<ol class="comment-list"><li>Junk</ol></article><div id="comments">Junk</div>"#;
    assert_eq!(split_words(&read_text("a.html", page)), ["One", "two"]);
}
