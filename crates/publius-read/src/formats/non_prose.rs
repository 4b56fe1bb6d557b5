//! Recognises markup and columns that would otherwise be counted as prose.

use super::frequency_table::is_number;
use super::{columns::Columns, table::create_csv_reader};
use crate::{
    context::ColumnOptions,
    diagnostics::ReadErrorKind,
    text::{find_offsets, split_lines},
};
use std::collections::HashSet;

/// The first bytes of formats that have no parser, and each format's name.
const SIGNATURES: [(&str, &str); 22] = [
    ("[LINE] ", "LINE chat"),
    ("-DOCSTART-", "CoNLL-2003"),
    ("#+TITLE:", "Org"),
    ("#+title:", "Org"),
    ("[Script Info]", "SubStation Alpha"),
    ("BEGIN:VCARD", "vCard"),
    ("BEGIN:VCALENDAR", "iCalendar"),
    ("File type = \"ooText", "Praat TextGrid"),
    ("@UTF8", "CHAT"),
    ("@Begin", "CHAT"),
    ("@prefix ", "Turtle"),
    ("@article{", "BibTeX"),
    ("@book{", "BibTeX"),
    ("TY  - ", "RIS"),
    ("\\id ", "USFM"),
    ("%!PS", "PostScript"),
    ("%YAML", "YAML"),
    ("#!/", "script"),
    ("<?php", "PHP"),
    ("-- MySQL dump", "SQL"),
    ("(ROOT", "Penn Treebank"),
    ("( (S", "Penn Treebank"),
];
const MIN_MATCH_COUNT: usize = 3;
const MAX_LINE_COUNT: usize = 200;

/// Whether `matches` holds for at least `MIN_MATCH_COUNT` of `items`, and for 80% of their bytes.
/// By bytes, a book's table of contents doesn't outweigh the paragraphs after it.
fn is_typical<'a>(items: impl Iterator<Item = &'a str>, matches: impl Fn(&str) -> bool) -> bool {
    is_mostly_matched(items.map(|item| (item.len(), matches(item))))
}

/// As [`is_typical`], for pairs of a length and whether that item matched.
fn is_mostly_matched(items: impl Iterator<Item = (usize, bool)>) -> bool {
    let (mut match_count, mut matched_bytes, mut total_bytes) = (0, 0, 0);
    for (index, (length, is_match)) in items.enumerate() {
        match_count += usize::from(is_match);
        matched_bytes += if is_match { length } else { 0 };
        total_bytes += length;
        // Prose is rejected after a few lines.
        if index >= 2 * match_count + 3 {
            return false;
        }
    }
    match_count >= MIN_MATCH_COUNT && matched_bytes * 5 >= total_bytes * 4
}

fn get_lines(sample: &str) -> impl Iterator<Item = &str> + Clone {
    split_lines(sample).map(str::trim).filter(|line| !line.is_empty()).take(MAX_LINE_COUNT)
}

/// The refusal for `sample`, the start of a file, if it is in a recognised format that has no parser.
pub(super) fn identify_non_prose(sample: &str) -> Option<ReadErrorKind> {
    let format = match SIGNATURES.iter().find(|(signature, _)| sample.starts_with(signature)) {
        Some((_, format)) => format,
        None if is_vertical(sample) => "CWB vertical, one token per line",
        None if is_typical(get_lines(sample), is_tesserae_line) => "Tesserae",
        None if is_typical(get_lines(sample), is_irc_line) => "IRC log",
        None if is_typical(sample.split_whitespace().take(MAX_LINE_COUNT), is_tagged_word) => "word/TAG",
        None if is_wikitext(sample) => "MediaWiki",
        None if is_typical(get_lines(sample), is_microdvd_line) => "MicroDVD",
        None if is_yaml(sample) => "YAML",
        None => find_format_by_markers(sample)?,
    };
    Some(ReadErrorKind::UnsupportedMarkup { format: format.to_owned() })
}

/// Rows of a name and its numbers, as in stylo's `table_with_frequencies.txt`. A row may be very long.
pub(super) fn is_frequency_table(text: &str) -> bool {
    const MAX_ROW_COUNT: usize = 24;
    const MAX_EXAMINED_BYTES: usize = 1_000;
    const MAX_NAME_WORDS: usize = 8;
    let is_row = |line: &str| {
        let last = line.trim_end_matches(['"', ',', ';', '%', ' ', '\t']).bytes().next_back();
        last.is_some_and(|byte| byte.is_ascii_digit()) && {
            let cells =
                line[..line.floor_char_boundary(MAX_EXAMINED_BYTES)].split([' ', '\t', ',', ';', '|', '"']);
            let cells = cells.filter(|cell| !cell.is_empty());
            let word_count = cells.clone().filter(|cell| !is_number(cell)).count();
            let number_count = cells.clone().count() - word_count;
            // A line of prose may end in a number, but not in several.
            let max_word_count = if number_count > 2 { MAX_NAME_WORDS.min(number_count) } else { 1 };
            let starts_with_name = cells.clone().next().is_some_and(|cell| !is_number(cell));
            number_count > 0 && word_count <= max_word_count && starts_with_name
        }
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty()).skip(1).take(MAX_ROW_COUNT);
    // A table of contents repeats its one word: “Chapter 1”, “Chapter 2”.
    let names = lines.clone().map(|line| line.split([' ', '\t', ',', ';']).next());
    let has_distinct_names = || names.clone().collect::<HashSet<_>>().len() * 2 > names.clone().count();
    let has_long_rows = || lines.clone().all(|line| line.bytes().filter(u8::is_ascii_digit).count() > 20);
    // Two texts as rows are too few to be typical.
    let is_pair = || lines.clone().count() == 2 && lines.clone().all(is_row);
    (is_typical(lines.clone(), is_row) || is_pair() && has_long_rows())
        && (has_distinct_names() || has_long_rows())
}

/// A token and its annotations on each line, between tabs, with optional structural tags.
pub(super) fn is_vertical(sample: &str) -> bool {
    let is_tag = |line: &str| line.starts_with('<') && line.ends_with('>');
    // A line of a play or a numbered verse has no space in Chinese or Japanese, but it has punctuation.
    let is_sentence = |cell: &str| {
        cell.contains(char::is_alphabetic)
            && (cell.ends_with(['.', '?', '!']) || cell.contains(['。', '，', '、', '？', '！']))
    };
    let is_token = |line: &str| {
        !line.contains(' ') && line.rsplit_once('\t').is_some_and(|(_, last)| !is_sentence(last))
    };
    is_typical(get_lines(sample).filter(|line| !is_tag(line) && !line.starts_with("# ")), is_token)
}

/// `<verg. aen. 1.1>` and then the line.
fn is_tesserae_line(line: &str) -> bool {
    let reference = line.strip_prefix('<').and_then(|rest| rest.split_once('>'));
    reference.is_some_and(|(reference, _)| reference.contains(". ") && !reference.contains('='))
}

/// `[09:14] <nick> text`.
fn is_irc_line(line: &str) -> bool {
    line.split_once(" <").is_some_and(|(time, rest)| {
        time.contains(':') && !time.contains(char::is_alphabetic) && rest.contains("> ")
    })
}

/// `boat/NN` or `boat_NN1`.
fn is_tagged_word(word: &str) -> bool {
    word.rsplit_once(['/', '_']).is_some_and(|(form, tag)| {
        !form.is_empty()
            && !form.contains("://")
            && (1..=8).contains(&tag.len())
            && tag.is_ascii()
            && !tag.contains([']', '>'])
    })
}

fn is_wikitext(sample: &str) -> bool {
    // An epigraphic edition also has `[[erased]]` and `{{superfluous}}` letters, but no parameters in them.
    let has_template = || {
        find_offsets(sample, "{{")
            .any(|at| sample[at..].bytes().find(|byte| b"|}".contains(byte)) == Some(b'|'))
    };
    find_offsets(sample, "[[").count() >= 2
        && (find_offsets(sample, "'''").count() >= 2 || sample.contains("\n== ") || has_template())
}

/// `{0}{25}Text`.
fn is_microdvd_line(line: &str) -> bool {
    let frames = line.strip_prefix('{').and_then(|rest| rest.split_once("}{"));
    frames.is_some_and(|(start, _)| start.parse::<u32>().is_ok())
}

/// A list of records: `- key: value`, with further keys indented below it.
fn is_yaml(sample: &str) -> bool {
    let is_entry = |line: &str| {
        line.split_once(':').is_some_and(|(key, _)| {
            !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
        })
    };
    let mut lines = split_lines(sample).filter(|line| !line.is_empty() && *line != "---");
    ["- ", "  "]
        .iter()
        .all(|prefix| lines.next().and_then(|line| line.strip_prefix(prefix)).is_some_and(is_entry))
}

/// Formats that mix prose with markup, and the markers that prose lacks.
const MARKERS: [(&str, &[&str]); 4] = [
    ("BBCode", &["[/quote]", "[/url]", "[/b]", "[/i]", "[/QUOTE]", "[/URL]", "[/B]", "[/I]"]),
    ("reStructuredText", &["\n.. note::", "\n.. image::", "\n.. code", "\n.. toctree::", "\n.. _", ":ref:`"]),
    ("troff", &["\n.PP", "\n.LP", "\n.SH", "\n.TP", "\\fI", "\\fB"]),
    ("KakaoTalk chat", &["] [오전 ", "] [오후 "]),
];

fn find_format_by_markers(sample: &str) -> Option<&'static str> {
    MARKERS.iter().find(|(_, markers)| has_dense_markers(sample, markers)).map(|(format, _)| *format)
}

/// Whether `markers` occur more often in `sample` than in a text that only mentions them.
pub(super) fn has_dense_markers(sample: &str, markers: &[&str]) -> bool {
    const MAX_BYTES_PER_MARKER: usize = 1_000;
    let count: usize =
        markers.iter().map(|marker| memchr::memmem::find_iter(sample.as_bytes(), marker).count()).sum();
    count >= MIN_MATCH_COUNT.max(sample.len() / MAX_BYTES_PER_MARKER)
}

/// The first lines of `sample` that could be a header: each one's offset, its separator and its cells.
fn list_header_candidates(sample: &str) -> impl Iterator<Item = (usize, u8, Vec<&str>)> {
    get_lines(sample).take(3).filter(|line| line.len() < 2000).flat_map(move |line| {
        let offset = line.as_ptr().addr() - sample.as_ptr().addr();
        let separators = b"\t,;|".iter().copied().filter(|separator| line.as_bytes().contains(separator));
        separators.map(move |separator| (offset, separator, line.split(char::from(separator)).collect()))
    })
}

/// Whether a line near the start of `sample` heads a column of texts or files, and one of labels.
pub(super) fn has_table_header(sample: &str, options: &ColumnOptions) -> bool {
    list_header_candidates(sample).any(|(_, _, cells)| {
        let cells: Vec<&str> = cells.iter().map(|cell| cell.trim_matches([' ', '"'])).collect();
        let is_short = cells.iter().all(|cell| cell.split_whitespace().count() <= 3);
        let has_columns = |options| {
            Columns::from_header(&cells, options)
                .is_some_and(|columns| columns.count_recognized() >= 2 || options.text.is_some())
        };
        is_short && (has_columns(options) || has_columns(&ColumnOptions::default()))
    })
}

/// Whether `sample` has rows of equally many cells: three or more, or two under one-word headings.
pub(super) fn has_regular_columns(sample: &str) -> bool {
    list_header_candidates(sample).any(|(offset, separator, header)| {
        // Prose has a space after its commas, and a play may have a tab after each speaker.
        let is_heading = |cell: &&str| {
            // Chinese and Japanese prose has no such space, so there a comma doesn't imply a table.
            let has_spaced_script = separator != b',' || cell.chars().all(|letter| letter < '\u{2000}');
            cell.len() <= 40
                && has_spaced_script
                && !cell.starts_with(' ')
                && !cell.ends_with([' ', '.', ':'])
        };
        let is_plausible = match (separator, header.len()) {
            (b'\t', 3..) => header.iter().all(|cell| !cell.trim().is_empty()),
            (_, 3..) => header.iter().all(is_heading) && header[1..].iter().all(|cell| !cell.is_empty()),
            _ => {
                header.iter().all(is_heading)
                    && Columns::from_header(&header, &ColumnOptions::default()).is_some()
            }
        };
        is_plausible && {
            let rows = create_csv_reader(&sample[offset..], separator, true).into_records().flatten();
            is_mostly_matched(
                rows.take(MAX_LINE_COUNT).map(|row| (row.as_slice().len(), row.len() == header.len())),
            )
        }
    })
}
