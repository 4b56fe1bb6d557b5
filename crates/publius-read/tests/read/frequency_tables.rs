use crate::support::*;
use publius_read::{Role, StudyWriter, TextKind};

const WORDS: [&str; 12] =
    ["the", "of", "and", "from", "text", "author", "file", "work", "NA", "don^t", "total", "1"];
const TITLES: [&str; 3] = ["austen_emma", "austen_persuasion", "bronte_villette"];

fn get_count(word: usize, text: usize) -> usize {
    (1_200 / (word + 1) + 7 * text) * (text + 1)
}

fn get_percentage(word: usize, text: usize) -> f64 {
    (1_200 / (word + 1) + 7 * text) as f64 / 200.0
}

/// `corner` heads the column of names, unless it is `None`.
fn write_table(
    corner: Option<&str>,
    separator: &str,
    is_transposed: bool,
    format_cell: impl Fn(usize, usize) -> String,
) -> String {
    let (rows, columns) = if is_transposed { (&TITLES[..], &WORDS[..]) } else { (&WORDS[..], &TITLES[..]) };
    let quote = |name: &&str| format!("\"{name}\"");
    let mut lines = vec![corner.iter().chain(columns).map(quote).collect::<Vec<_>>().join(separator)];
    for (row, name) in rows.iter().enumerate() {
        let cells = (0..columns.len())
            .map(|column| if is_transposed { format_cell(column, row) } else { format_cell(row, column) });
        lines.push([quote(name)].into_iter().chain(cells).collect::<Vec<_>>().join(separator));
    }
    lines.join("\r\n") + "\r\n"
}

fn write_stylo_table() -> String {
    write_table(None, " ", false, |word, text| get_percentage(word, text).to_string())
}

#[track_caller]
fn assert_columns(name: &str, table: &str, get_expected: impl Fn(usize, usize) -> f64) {
    let result = read_file(name, table);
    assert_eq!(result.get_authors(), ["austen", "austen", "bronte"], "{table}\n{:?}", result.notices);
    for (text, (_, label, body)) in result.texts.iter().enumerate() {
        assert_eq!((label.title.as_str(), label.kind), (TITLES[text], Some(TextKind::Frequencies)));
        assert_eq!(body.lines().count(), WORDS.len(), "{table}");
        for (word, line) in body.lines().enumerate() {
            let (feature, value) = line.split_once('\t').unwrap();
            assert_eq!(feature, WORDS[word], "{table}");
            assert!(
                (value.parse::<f64>().unwrap() - get_expected(word, text)).abs() < 1e-12,
                "{line}\n{table}"
            );
        }
    }
}

#[test]
fn percentages_are_read_in_any_dialect_and_orientation() {
    for is_transposed in [false, true] {
        for (corner, separator, decimal) in [
            (None, " ", "."),
            (Some(""), ",", "."),
            (Some(""), ";", ","),
            (None, "\t", ","),
            (None, " ", ","),
        ] {
            let format_cell = |word, text| get_percentage(word, text).to_string().replace('.', decimal);
            let table = write_table(corner, separator, is_transposed, format_cell);
            assert_columns("table_with_frequencies.txt", &table, get_percentage);
            assert_columns("table.csv", &format!("My corpus\n\n{table}\n"), get_percentage);
        }
    }
}

#[test]
fn proportions_become_percentages() {
    let table =
        write_table(Some(""), ",", true, |word, text| format!("{:e}", get_percentage(word, text) / 100.0));
    assert_columns("table.csv", &table, get_percentage);
}

#[test]
fn counts_become_shares_of_their_sum() {
    let get_sum = |text| (0..WORDS.len()).map(|word| get_count(word, text)).sum::<usize>();
    let get_share = |word, text| 100.0 * get_count(word, text) as f64 / get_sum(text) as f64;
    for (is_transposed, mark) in [(false, ""), (true, ""), (false, "."), (true, ",")] {
        let table = write_table(Some(""), ";", is_transposed, |word, text| match get_count(word, text) {
            count @ 1_000.. => format!("{}{mark}{:03}", count / 1_000, count % 1_000),
            count => count.to_string(),
        });
        assert_columns("counts.csv", &table, get_share);
    }
    let table = write_table(Some("word"), ",", false, |word, text| get_count(word, text).to_string());
    assert_columns(
        "counts.csv",
        &format!("{table}Total,{},{},{}", get_sum(0), get_sum(1), get_sum(2)),
        get_share,
    );
}

#[test]
fn an_alphabetical_table_is_put_in_order_of_frequency() {
    let table = write_stylo_table();
    let mut lines: Vec<&str> = table.lines().collect();
    lines[1..].sort();
    assert_columns("table.txt", &lines.join("\n"), get_percentage);
}

#[test]
fn a_bad_cell_or_row_is_named_by_its_line() {
    let table = write_stylo_table();
    assert_unreadable("table.txt", table.replace("\"from\" 1.5", "\"from\" -1.5"), "“-1.5” on line 5");
    assert_unreadable("table.txt", table.replace("1.57", "NA"), "“NA” on line 5");
    assert_unreadable(
        "table.txt",
        table.replace("\"from\" 1.5 ", "\"from\" "),
        "fewer cells than its header on line 5",
    );
}

#[test]
fn a_table_beside_running_text_is_left_out() {
    let result =
        read_files(&[("frequencies.txt", &*write_stylo_table()), ("Jay/a.txt", FIRST_SENTENCE)]).unwrap();
    assert_eq!((result.get_texts(), result.get_notice_codes()), (vec![FIRST_SENTENCE], vec!["unreadable"]));
    let files = [("study/table_with_frequencies.txt", &*write_stylo_table()), ("study/README.md", "About")];
    assert_eq!(read_files(&files).unwrap().texts.len(), TITLES.len());
}

#[test]
fn a_saved_study_keeps_the_columns_in_format_2() {
    let mut texts = read_file("table.txt", write_stylo_table()).texts;
    (texts[2].0, texts[2].1.author) = (Role::Questioned, None);
    let mut writer = StudyWriter::default();
    texts
        .iter()
        .for_each(|(role, label, text)| writer.add_text(*role, label.clone(), text.as_bytes()).unwrap());
    let zip = writer.finish(None, None, None).unwrap();
    assert_eq!(read_file("study.zip", &zip).texts, texts);
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    let manifest: serde_json::Value =
        serde_json::from_reader(archive.by_name("publius.json").unwrap()).unwrap();
    assert_eq!(manifest["format"], 2);
}

#[test]
fn a_table_of_texts_with_many_numbers_is_no_frequency_table() {
    let (header, numbers) = (WORDS.map(|word| format!("{word}_rate")).join(","), ["0.5"; 12].join(","));
    let table = format!(
        "author,{header},text\nJay,{numbers},\"{FIRST_SENTENCE}\"\nAda,{numbers},\"{SECOND_SENTENCE}\""
    );
    assert_eq!(read_file("posts.csv", table).get_texts(), [FIRST_SENTENCE, SECOND_SENTENCE]);
}

#[test]
fn a_table_without_names_is_not_read() {
    let table = write_stylo_table();
    let unnamed: Vec<&str> = table.lines().map(|line| line.split_once(' ').unwrap().1).collect();
    for table in [unnamed.join("\n"), table.replacen("\r\n", "\r\n% % %\r\n", 1)] {
        let result = read_file("table.csv", table.replace(' ', ","));
        assert_eq!((result.texts.len(), result.get_notice_codes()), (0, vec!["unreadable"]));
    }
}
