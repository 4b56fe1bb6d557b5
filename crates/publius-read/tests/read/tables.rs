use crate::support::*;

#[test]
fn a_table_gives_the_same_texts_however_it_was_saved() {
    let long = "One, two;\n\"three\"";
    let quoted = "\"One, two;\n\"\"three\"\"\"";
    let mut tables = vec![
        format!(
            "My letters, with text\n\nsep=;\nAUTHOR;Title;TEXT;;\n;;\nJay;a;{quoted}\n\n Weir ;b;Four;;\n"
        ),
        format!("text, year, author, title\r\n{quoted} , 1, Jay, a\r\nFour, 2, \"Weir\", b"),
        format!("YAZAR,BAŞLIK,METİN\nJay,a,{quoted}\nYAZAR,BAŞLIK,METİN\nWeir,b,Four"),
    ];
    for separator in [",", ";", "\t", "|", ":", " "] {
        tables.push(
            [["author", "title", "text"], ["Jay", "a", quoted], ["Weir", "b", "Four"]]
                .map(|row| row.join(separator))
                .join("\n"),
        );
    }
    for table in tables {
        let result = read_file("all.csv", &table);
        assert_eq!(result.get_labels(), ["Known all.csv#1 Jay", "Known all.csv#2 Weir"], "{table}");
        assert_eq!((result.get_texts(), &*result.texts[1].1.title), (vec![long, "Four"], "b"));
    }
}

#[test]
fn quotation_marks_in_unquoted_tsv_are_the_authors() {
    let result = read_file("a.tsv", "author\ttext\nJay\t\"No,\" he said.\nWeir\t\"Yes");
    assert_eq!(result.get_texts(), ["\"No,\" he said.", "\"Yes"]);
}

#[test]
fn one_column_keeps_its_commas() {
    assert_eq!(read_file("a.csv", "Text\nOne, two\nThree").get_texts(), ["One, two", "Three"]);
}

#[test]
fn rows_may_have_roles_and_works_or_no_author() {
    let result = read_file("a.csv", "author,text,role,work\nJay,a,,Essays\n,b\nJay,c,Questioned");
    assert_eq!(result.get_labels(), ["Known a.csv#1 Jay/Essays", "Known a.csv#2 ?", "Questioned a.csv#3 ?"]);
}

#[test]
fn a_table_that_could_be_misread_is_named_with_its_line() {
    assert_unreadable(
        "a.csv",
        "author,text\r\nJay,one\r\nWeir,two, three",
        "more cells than its header on line 3",
    );
    assert_unreadable("a.csv", "author,text\nJay,one\ntwo\n", "fewer cells than its header on line 3");
    assert_unreadable("a.csv", "author,text\nJay,\"one\nWeir,\"two\"", "line 2");
    assert_unreadable("a.csv", "a,b\n1,2", "“a”, “b”. Head that column “text”");
}

#[test]
fn jgaaps_table_labels_the_files_given_with_it() {
    let table =
        "Jay,C:\\Users\\me\\docs\\a\\1.txt,One\nWeir,/home/me/docs/b/1.txt\n,./docs/Q.txt,\nMoss,c/q.txt";
    let files = [("docs/a/1.txt", ""), ("docs/b/1.txt", ""), ("docs/q.txt", ""), ("load.csv", table)];
    let result = read_files(&files).unwrap();
    assert_eq!(result.get_labels(), ["Known a/1.txt Jay", "Known b/1.txt Weir", "Questioned q.txt ?"]);
    assert!(result.notices[0].message.contains("“c/q.txt”"));
    assert_unreadable("load.csv", table, "not given with it");
}

#[test]
fn a_table_of_metadata_labels_files_by_name() {
    let result = read_files(&[("x_1.txt", ""), ("metadata.tsv", "Filename\tAuthor\nx_1\tJay")]).unwrap();
    assert_eq!(result.get_labels(), ["Known x_1.txt Jay"]);
}

#[test]
fn a_missing_value_is_no_author_unless_it_is_quoted() {
    let result = read_file("a.csv", "\"author\",\"text\"\nNA,\"a\"\n\"NA\",\"b\"\nNULL,c\nNan,d\n");
    assert_eq!(result.get_authors(), ["?", "NA", "?", "Nan"]);
}

#[test]
fn r_row_names_are_not_a_column() {
    for table in [
        "\"author\"\t\"text\"\n\"1\"\t\"Jay\"\t\"One\"\n\"2\"\t\"Weir\"\t\"Two\"\n",
        "\"author\" \"text\"\n\"a\" \"Jay\" \"One\"\n\"b\" \"Weir\" \"Two\"\n",
        "author,text\n1,Jay,One\n7,Weir,Two\n",
        "author,text,\n1,Jay,One,\n7,Weir,Two,\n",
        "\"\",\"author\",\"text\"\n\"1\",\"Jay\",\"One\"\n\"2\",\"Weir\",\"Two\"\n",
    ] {
        let result = read_file("a.csv", table);
        assert_eq!(
            (result.get_authors(), result.get_texts()),
            (vec!["Jay", "Weir"], vec!["One", "Two"]),
            "{table}"
        );
    }
    assert_eq!(read_file("a.tsv", "\"text\"\n\"1\"\t\"One\"\n").get_texts(), ["One"]);
    assert_unreadable("a.csv", "author,text\n1,Yes, it did\n2,No, never\n", "more cells");
}

#[test]
fn cells_lose_their_entities_and_tags() {
    let result =
        read_file("a.csv", "text\nBread &amp; salt&#151;caf&eacute;\nAT&T &c; ?a&copy=1 <b\nOne<br />two\n");
    assert_eq!(result.get_texts(), ["Bread & salt—café", "AT&T &c; ?a&copy=1 <b", "One\ntwo"]);
}

#[test]
fn a_table_saved_as_txt_is_a_table() {
    assert_eq!(read_file("a.txt", "author\ttext\nJay\tOne\n").get_labels(), ["Known a.txt#1 Jay"]);
}

fn read_columns(name: &str, source: &str, author: Option<&str>, text: Option<&str>) -> ReadResult {
    let (author_column, text_column) = (author.map(Into::into), text.map(Into::into));
    let options = publius_read::ReadOptions { author_column, text_column, ..Default::default() };
    read_with_options(&[(name, source)], options, publius_read::PdfOutcome::Damaged).unwrap()
}

#[test]
fn the_user_can_name_the_columns() {
    let table = "label,Col 1,Col 2\nspam,Jay,One\n";
    for (name, source) in
        [("a.csv", table), ("a.txt", table), ("a.json", r#"{"col 1": "Jay", "col 2": "One"}"#)]
    {
        let result = read_columns(name, source, Some("col 1"), Some("COL 2"));
        assert_eq!((result.get_authors(), result.get_texts()), (vec!["Jay"], vec!["One"]), "{name}");
    }
    let result = read_columns("a.csv", "author,text\nJay,One", Some("by"), None);
    assert!(result.texts.is_empty());
    assert!(result.notices[0].message.contains("“by”. Name one of these: “author”, “text”"));
}

#[test]
fn a_table_with_no_author_column_lists_the_others() {
    let result = read_file("a.csv", "date,by,text\n1,Jay,One");
    assert_eq!(
        (result.get_notice_codes(), &*result.notices[0].ids),
        (vec!["no-author-column"], &["a.csv#1".to_owned()][..])
    );
    assert_eq!(to_json(&result.notices[0].parameters)["columns"], serde_json::json!(["date", "by"]));
}

#[test]
fn placeholder_authors_are_not_merged_into_one() {
    let result = read_file("a.csv", "author,text\nAnonymous,a\nunknown,b\n-,c\n[deleted],d\nSN,e\n");
    let authors: Vec<_> = result.texts.iter().map(|(_, label, _)| label.author.as_deref()).collect();
    assert_eq!(authors, [None, None, None, None, Some("SN")]);
}

#[test]
fn markdown_tables_and_chinese_headings_are_read_from_text_files() {
    for table in ["| author | text |\n|---|:--|\n|Ada|One|\n", "作者,正文\nAda,One\n"] {
        let result = read_file("a.txt", table);
        assert_eq!((result.get_authors(), result.get_texts()), (vec!["Ada"], vec!["One"]), "{table}");
    }
}
