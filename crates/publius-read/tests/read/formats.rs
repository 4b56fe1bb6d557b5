use crate::support::*;

#[test]
fn a_file_of_another_kind_is_named_with_what_to_do() {
    assert_unreadable("page.jpg", "", "OCR");
    assert_unreadable("page.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", "OCR");
    assert_unreadable("old.doc", "", "save it as DOCX");
    assert_unreadable("old.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as DOCX");
    assert_unreadable("sheet.xls", "", "XLSX");
    assert_unreadable("cut.zip", &create_zip(&[("a.txt", FIRST_SENTENCE)])[..60], "damaged");
    assert_unreadable("empty.zip", create_zip(&[(".DS_Store", "")]), "no texts");
}

#[test]
fn one_unreadable_file_leaves_the_rest_to_go_on() {
    let result = read_files(&[("A/1.docx", "not a zip"), ("B/2.txt", FIRST_SENTENCE)]).unwrap();
    assert_eq!(result.get_labels(), ["Known B/2.txt B"]);
    assert_eq!(result.notices[0].ids, ["A/1.docx"]);
}

#[test]
fn a_zip_with_two_files_of_one_name_says_so() {
    let mut bytes = create_zip(&[("twin1.txt", "One"), ("twin2.txt", "Two")]);
    while let Some(at) = bytes.windows(5).position(|name| name == b"twin2") {
        bytes[at + 4] = b'1';
    }
    let result = read_file("a.zip", bytes);
    assert_eq!((result.get_texts(), result.get_notice_codes()), (vec!["Two"], vec!["partly-read"]));
}
