use crate::support::*;

type Sheet<'a> = (&'a str, &'a [&'a [&'a str]]);

pub fn create_xlsx(sheets: &[Sheet]) -> Vec<u8> {
    const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut files, mut entries, mut targets) = (Vec::new(), String::new(), String::new());
    for (number, (name, rows)) in (1..).zip(sheets) {
        let format_cell = |cell: &&str| format!("<c t='inlineStr'><is><t>{cell}</t></is></c>");
        let rows: String = rows
            .iter()
            .map(|row| format!("<row>{}</row>", row.iter().map(format_cell).collect::<String>()))
            .collect();
        files.push((
            format!("xl/s{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
        let state = if *name == "Hidden" { "hidden" } else { "visible" };
        entries += &format!("<sheet name='{name}' state='{state}' sheetId='{number}' r:id='r{number}'/>");
        targets += &format!(
            "<Relationship Id='r{number}' Type='{RELATIONSHIPS}/worksheet' Target='s{number}.xml'/>"
        );
    }
    let root =
        format!("<Relationship Id='r' Type='{RELATIONSHIPS}/officeDocument' Target='xl/workbook.xml'/>");
    files.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{targets}</Relationships>")),
        (
            "xl/workbook.xml".into(),
            format!("<workbook xmlns:r='{RELATIONSHIPS}'><sheets>{entries}</sheets></workbook>"),
        ),
    ]);
    create_zip(&files)
}

pub fn create_ods_from_xml(tables: &[u8]) -> Vec<u8> {
    let start = b"<office:document-content><office:body><office:spreadsheet>";
    let content =
        [&start[..], tables, b"</office:spreadsheet></office:body></office:document-content>"].concat();
    create_zip(&[
        ("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn create_ods(sheets: &[Sheet]) -> Vec<u8> {
    let format_cell = |cell: &&str| {
        format!("<table:table-cell office:value-type='string'><text:p>{cell}</text:p></table:table-cell>")
    };
    let format_row = |row: &&[&str]| {
        format!("<table:table-row>{}</table:table-row>", row.iter().map(format_cell).collect::<String>())
    };
    let format_sheet = |(name, rows): &Sheet| {
        format!(
            "<table:table table:name='{name}'>{}</table:table>",
            rows.iter().map(format_row).collect::<String>()
        )
    };
    create_ods_from_xml(sheets.iter().map(format_sheet).collect::<String>().as_bytes())
}

#[test]
fn each_sheet_with_a_text_column_is_a_table() {
    let sheets: &[Sheet] = &[
        ("Notes", &[&["Typed in March"]]),
        (
            "Letters",
            &[
                &["Text"],
                &[],
                &["Year", "Author", "Text"],
                &["1", "Ada", "One"],
                &[""],
                &["2", "#N/A", "Two"],
            ],
        ),
        ("More", &[&["text", "author"], &["Three", "Basil"]]),
    ];
    for (name, bytes) in
        [("a.xlsx", create_xlsx(sheets)), ("a.txt", create_xlsx(sheets)), ("a.ods", create_ods(sheets))]
    {
        let result = read_file(name, bytes);
        assert_eq!(
            (result.get_authors(), result.get_texts()),
            (vec!["Ada", "?", "Basil"], vec!["One", "Two", "Three"])
        );
        assert_eq!(to_json(&result.notices[0].parameters)["sheets"][0], "Notes");
    }
}

#[test]
fn a_hidden_sheet_is_left_out() {
    let result = read_file(
        "a.xlsx",
        create_xlsx(&[("Hidden", &[&["text"], &["Old"]]), ("New", &[&["text"], &["New"]])]),
    );
    assert_eq!(result.get_texts(), ["New"]);
}

#[test]
fn a_stray_cell_in_the_far_corner_changes_nothing() {
    let cell = "One</t></is></c></row><row r='1048576'><c r='XFD1048576' t='inlineStr'><is><t>x";
    assert_eq!(read_file("a.xlsx", create_xlsx(&[("A", &[&["text"], &[cell]])])).get_texts(), ["One"]);
}

#[test]
fn rows_count_as_texts() {
    let rows =
        std::iter::once(&["text"][..]).chain(std::iter::repeat_n(&["a"][..], 20_001)).collect::<Vec<_>>();
    assert_eq!(read_files(&[("a.xlsx", create_xlsx(&[("A", &rows)]))]).unwrap_err().code(), "too-large");
}

#[test]
fn a_workbook_with_no_text_column_lists_its_columns() {
    assert_unreadable(
        "a.xlsx",
        create_xlsx(&[("A", &[&["Letters"], &["who", "said"], &["Ada", "One"]])]),
        "“who”, “said”",
    );
}

#[test]
fn a_sheet_can_label_other_files() {
    let index = create_xlsx(&[("A", &[&["file", "author"], &["1.txt", "Ada"]])]);
    let result = read_files(&[("1.txt", b"One".to_vec()), ("metadata.xlsx", index)]).unwrap();
    assert_eq!((result.get_labels(), result.notices), (vec!["Known 1.txt Ada".to_owned()], vec![]));
}
