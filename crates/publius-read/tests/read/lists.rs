use crate::support::encode_utf16;
use publius_read::{read_replacements, read_word_list};

#[test]
fn a_word_list_is_the_same_however_it_is_typed() {
    for list in [
        "the\nof\ndon't\n",
        "\u{feff}the \r\n\r\n of\r\ndon't",
        "the\rof\rdon't",
        "word;count\nthe;3\n;\nof;2\ndon't;1\nTotal;6",
        "the of don't",
        "the, of,\ndon't",
        "\"the\";\"of\";\"don't\"",
        "# From stylo\n# -----\n\nthe\nof\n# and\ndon't",
        "the\t120\nof\t80\ndon't\t0.5",
        "My list\nrank,WORD\n1,the\n,,\n2,of\n3,don't",
        "Word\nthe\nof\ndon't",
    ] {
        assert_eq!(read_word_list("a.csv", list.as_bytes()).unwrap(), ["the", "of", "don't"], "{list}");
    }
    assert_eq!(read_word_list("a.txt", &encode_utf16("\u{feff}için", u16::to_le_bytes)).unwrap(), ["için"]);
}

#[test]
fn a_word_list_may_hold_punctuation_and_phrases() {
    assert_eq!(
        read_word_list("a.txt", b"word\n,\n\";\"\n\"\nof the").unwrap(),
        ["word", ",", ";", "\"", "of the"]
    );
    assert!(read_word_list("a.txt", b"\n").unwrap_err().to_string().contains("“a.txt” has no entries"));
}

#[test]
fn replacements_are_the_same_however_they_are_typed() {
    let expected = [("v", "u"), ("doe", "do")].map(|(from, to)| (from.to_owned(), to.to_owned()));
    for table in [
        "v u\ndoe   do",
        "v,u\r\ndoe, do\r\n",
        "v/u, doe/do",
        "v -> u; doe → do",
        "v = u\n# a comment\ndoe: do",
        "Spellings\nFrom;To;\n\"v\";\"u\";\n;;\ndoe;do;",
        "To,Remarks,From\nu,\"a, b\",v\n,\ndo,,doe",
        "old\tnew\nv\tu\ndoe\tdo",
    ] {
        assert_eq!(read_replacements("a.txt", table.as_bytes()).unwrap(), expected, "{table}");
    }
    assert_eq!(
        read_replacements("a.txt", b"to day, today").unwrap(),
        [("to day".to_owned(), "today".to_owned())]
    );
}

#[test]
fn a_line_that_is_no_pair_is_named() {
    let error = read_replacements("a.txt", b"v,u\n\ndoe,do,did").unwrap_err();
    assert!(error.to_string().contains("“doe,do,did” on line 3"), "{error}");
}
