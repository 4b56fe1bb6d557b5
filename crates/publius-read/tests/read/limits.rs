use crate::support::*;
use publius_read::{Error, ListedFile, ReadOptions, Reader};

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, limit: &str) {
    let error = result.err().expect("a refusal");
    assert!(error.code() == "too-large" && error.to_string().contains(limit), "{error}");
}

fn create_reader(count: usize, size: u64, name: fn(usize) -> String) -> Result<Reader, Error> {
    let files = (0..count).map(|number| ListedFile { name: name(number), size: Some(size) });
    Reader::new(files.collect(), ReadOptions::default())
}

#[test]
fn too_much_is_refused_before_any_file_is_loaded() {
    let flat = |number| format!("{number}.txt");
    let by_author = |number| format!("{number}/a.txt");
    assert!(
        create_reader(500, 1_000_000, flat).is_ok()
            && create_reader(20_000, 1, flat).is_ok()
            && create_reader(1_000, 1, by_author).is_ok()
    );
    assert_refused(create_reader(501, 1_000_000, flat), "500 MB");
    assert_refused(create_reader(20_001, 1, flat), "20,000 texts");
    assert_refused(create_reader(1_001, 1, by_author), "1,000 authors");
}

#[test]
fn rows_and_messages_count_as_texts() {
    assert_refused(read_files(&[("a.csv", format!("text\n{}", "a\n".repeat(20_001)))]), "20,000 texts");
    assert_refused(read_files(&[("a.mbox", "From a\nTo: b\n\nc\n".repeat(20_001))]), "20,000 texts");
    let rows: String = (0..1_001).map(|author| format!("{author},a\n")).collect();
    assert_refused(read_files(&[("a.csv", format!("author,text\n{rows}"))]), "1,000 authors");
}

fn set_declared_size(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_zip_is_never_unzipped_past_the_limit_or_past_what_it_declares() {
    assert_refused(
        read_files(&[("a.zip", set_declared_size(600_000_000, create_zip(&[("a.txt", FIRST_SENTENCE)])))]),
        "500 MB",
    );
    assert_refused(
        read_files(&[(
            "a.docx",
            set_declared_size(600_000_000, create_zip(&[("word/document.xml", FIRST_SENTENCE)])),
        )]),
        "500 MB",
    );
    let result = read_file("a.zip", set_declared_size(10, create_zip(&[("a.txt", FIRST_SENTENCE)])));
    assert_eq!((result.texts.len(), result.get_notice_codes()), (0, vec!["unreadable"]));
}

#[test]
fn zips_in_zips_come_to_an_end() {
    let nested =
        (0..6).fold(create_zip(&[("a.txt", FIRST_SENTENCE)]), |inner, _| create_zip(&[("a.zip", inner)]));
    assert_unreadable("a.zip", nested, "too many zips");
}

#[test]
fn xml_may_have_a_thousand_levels() {
    let nested = |levels| format!("{}word{}", "<a>".repeat(levels), "</a>".repeat(levels));
    assert_eq!(read_text("a.xml", nested(1_000)), "word");
    assert_refused(read_files(&[("a.xml", nested(1_001))]), "1,000 levels");
}

#[test]
fn entities_may_not_multiply() {
    let levels: String =
        (1..10).map(|n| format!("<!ENTITY e{n} '{}'>", format!("&e{};", n - 1).repeat(10))).collect();
    assert_unreadable("a.xml", format!("<!DOCTYPE p [<!ENTITY e0 'ha'>{levels}]><p>&e9;</p>"), "entities");
    assert_unreadable("a.xml", "<!DOCTYPE p [<!ENTITY e '&e;'>]><p>&e;</p>", "entities");
}

#[test]
fn messages_in_messages_come_to_an_end() {
    let nested = |levels| format!("From: a@b\n{}\nword", "Content-Type: message/rfc822\n\n".repeat(levels));
    assert_eq!(read_file("a.eml", nested(50)).texts.len(), 1);
    assert_unreadable("a.eml", nested(100_000), "1,000 parts");
    let multipart = |count| {
        format!("Content-Type: multipart/mixed; boundary=b\n\n{}--b--", "--b\n\nword\n".repeat(count))
    };
    assert_eq!(read_file("a.eml", multipart(999)).texts.len(), 1);
    assert_unreadable("a.eml", multipart(1_001), "1,000 parts");
}

#[test]
fn files_that_are_never_read_count_toward_no_limit() {
    let files = ["Jay/scan.tif", ".git/objects/pack", "Jay/data.xyz"].map(|name| (name, 510_000_000));
    let files = files.into_iter().chain([("Jay/1.txt", 3)]);
    let files = files.map(|(name, size)| ListedFile { name: name.into(), size: Some(size) });
    let mut reader = Reader::new(files.collect(), ReadOptions::default()).unwrap();
    assert_eq!(reader.next_step(), Ok(publius_read::ReadStep::Load { file: 3 }));
}

#[test]
fn records_and_senders_count_as_texts() {
    assert_refused(read_files(&[("a.jsonl", "{\"text\":\"a\"}\n".repeat(20_001))]), "20,000 texts");
    assert_refused(read_files(&[("a.json", format!("[{}\"a\"]", "\"a\",".repeat(20_000)))]), "20,000 texts");
    let chat: String = (0..1_001).map(|sender| format!("1/1/24, 9:14 - +{sender}: a\n")).collect();
    assert_refused(read_files(&[("a.txt", chat)]), "1,000 authors");
}

#[test]
fn deep_nesting_is_refused_without_overflowing_the_stack() {
    assert_unreadable("a.json", "[".repeat(100_000), "JSON");
    assert_unreadable("a.rtf", format!("{{\\rtf1{}", "{".repeat(100_000)), "damaged");
    assert_eq!(read_text("a.tex", format!("{}word", "\\emph{".repeat(100_000))), "word");
}

#[test]
fn a_text_may_have_500_000_divisions() {
    let read_headings = |count| read_files(&[("a.html", "<h1>a</h1>".repeat(count))]);
    let result = read_headings(500_000).unwrap();
    assert_eq!(result.texts[0].1.divisions.as_ref().map(Vec::len), Some(500_000));
    assert_refused(read_headings(500_001), "500,000 chapters");
}
