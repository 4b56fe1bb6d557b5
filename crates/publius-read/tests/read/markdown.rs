use crate::support::*;

#[track_caller]
fn assert_markdown(cases: &[(&str, &str)]) {
    assert_words("a.md", cases, str::to_owned);
}

#[test]
fn markdown_syntax_is_removed() {
    let source = "---\ntitle: Junk\n---\n# The miller’s *daughter*\n\nkept a [café](http://junk.example \"junk\") \
                  by the weir,[^1] <!-- junk -->\n\n- and **nobody**\n- thought it `odd`.\n\n> “Bread &amp; salt,” she \
                  said,\n\n![junk](junk.png)\n\n    “are enough for a well-fed town.”\n\n[^1]: Junk.";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_is_sample(&read_text("a.md", source.replace('\n', line_end)));
    }
    assert_eq!(read_text("a.md", "---\nOne more.\n\n---\nTwo."), "One more.\n\nTwo.");
}

#[test]
fn inline_notes_are_excluded() {
    assert_markdown(&[
        ("in.^[It was *late* [sic], see [this](a.html)\nand `]`.] We", "in. We"),
        ("2^[3\n\nand] `a^[b]` c\\^[d] [e]", "2^[3 and] a^[b] c^[d] [e]"),
    ]);
}

#[test]
fn an_unclosed_raw_text_tag_does_not_hide_the_rest() {
    assert_markdown(&[
        ("the <title> element\n\nand </title> end", "the <title> element and end"),
        ("<script> runs code.\n\nend", "<script> runs code. end"),
        ("one <iframe src=junk> two", "one two"),
        ("<style>\njunk {}\n</style>\n\none", "one"),
    ]);
}

#[test]
fn contents_and_directives_are_excluded() {
    assert_markdown(&[
        ("## Contents\n\n- [Morning](#morning)\n- [Evening](#evening)\n\n## Morning", "Morning"),
        ("[TOC]\n\n::: {.poem}\none\n:::\n\nthe [TOC] marker", "one the [TOC] marker"),
    ]);
}

#[test]
fn source_code_is_left_out() {
    let source =
        "---\ntitle: Junk\n---\n\nOne\n\n```{r}\njunk()\n```\n\n```\ntwo\n```\n\n```python\njunk\n```\nthree";
    assert_eq!(split_words(&read_text("a.Rmd", source)), ["One", "two", "three"]);
}
