//! The user's own lists: words to count, and spellings to replace.

use crate::diagnostics::{Error, ReadErrorKind};
use crate::formats::{detection::detect_format, dispatch::parse_file, table};
use crate::path::is_one_of;
use crate::text::normalize_line_endings;
use crate::{context::ReadContext, document::Content, format::Format};

/// The words of a list: one on each line, between commas or spaces, or in a table's column headed “word”.
pub fn read_word_list(name: &str, bytes: &[u8]) -> Result<Vec<String>, Error> {
    read_list(name, bytes, |text| {
        if let Some(mut rows) = read_headed_columns(text, ["word words feature features token tokens"]) {
            rows.pop_if(|(_, [word])| word == "Total");
            return Ok(rows.into_iter().map(|(_, [word])| word).filter(|word| !word.is_empty()).collect());
        }
        let is_count =
            |cell: &str| cell.chars().all(|letter| letter.is_ascii_digit() || ".%".contains(letter));
        let mut words = Vec::new();
        for (_, line) in get_content_lines(text) {
            let row = split_cells(line, &["\t", ";", ",", "|"]);
            words.extend(row.iter().filter(|cell| row.len() == 1 || !is_count(cell)).copied());
        }
        // Short entries with spaces are phrases, for `words:N`.
        if words.len() == 1 || words.iter().any(|entry| entry.split_whitespace().count() > 4) {
            words = words.into_iter().flat_map(str::split_whitespace).collect();
        }
        Ok(words.into_iter().map(String::from).collect())
    })
}

/// What may stand between a spelling and its replacement, the least ambiguous first.
const PAIR_SEPARATORS: [&str; 12] = ["\t", "->", "=>", "→", "=", ">", "/", "|", ":", ";", ",", " "];
/// Those that leave commas and semicolons to stand between pairs.
const INLINE_PAIR_SEPARATORS: &[&str] = PAIR_SEPARATORS.split_at(9).0;

/// Pairs of a spelling and its replacement: one on each line, several as in `u/v, i/j`, or in a
/// table's columns headed “from” and “to”.
pub fn read_replacements(name: &str, bytes: &[u8]) -> Result<Vec<(String, String)>, Error> {
    const HEADINGS: [&str; 2] = [
        "from old original variant find search spelling",
        "to new modern regular standard replace replacement",
    ];
    let create_pair_error =
        |line, text: &str| ReadErrorKind::NotAPair { line, text: text.chars().take(60).collect() };
    read_list(name, bytes, |text| {
        if let Some(rows) = read_headed_columns(text, HEADINGS) {
            let parse_pair = |(line, [from, to]): (usize, [String; 2])| match from.is_empty() || to.is_empty()
            {
                true => Err(create_pair_error(line, &(from + &to))),
                false => Ok((from, to)),
            };
            return rows.into_iter().map(parse_pair).collect();
        }
        let parse_pair = |text: &str, separators: &[&str]| match split_cells(text, separators)[..] {
            [from, to] => Some((from.to_owned(), to.to_owned())),
            _ => None,
        };
        let mut pairs = Vec::new();
        for (number, line) in get_content_lines(text).filter(|(_, line)| ![",", ";"].contains(line)) {
            let several: Option<Vec<_>> = split_cells(line, &[";", ","])
                .iter()
                .map(|text| parse_pair(text, INLINE_PAIR_SEPARATORS))
                .collect();
            pairs.extend(
                several
                    .or_else(|| Some(vec![parse_pair(line, &PAIR_SEPARATORS)?]))
                    .ok_or_else(|| create_pair_error(number, line))?,
            );
        }
        Ok(pairs)
    })
}

fn read_list<T>(
    name: &str,
    bytes: &[u8],
    parse: impl Fn(&str) -> Result<Vec<T>, ReadErrorKind>,
) -> Result<Vec<T>, Error> {
    let entries = || {
        let text = match detect_format(name, bytes) {
            // A list with counts would be detected as a frequency table.
            Format::Plain | Format::Unknown | Format::Table | Format::Markdown => {
                ReadContext::default().decode_text(bytes, None)?
            }
            Format::Spreadsheet | Format::Json | Format::Pdf | Format::Zip => {
                return Err(ReadErrorKind::NotAList);
            }
            _ => match parse_file(name, bytes, &mut ReadContext::default())? {
                Content::Documents(mut documents) if documents.len() == 1 => documents.remove(0).text,
                _ => return Err(ReadErrorKind::NotAList),
            },
        };
        let entries = parse(&String::from_utf8_lossy(&normalize_line_endings(text.as_bytes())))?;
        if entries.is_empty() { Err(ReadErrorKind::EmptyList) } else { Ok(entries) }
    };
    entries().map_err(|kind| kind.into_error(name))
}

/// If a row near the top has one of each list's headings: the cells below those, with their lines.
fn read_headed_columns<const N: usize>(text: &str, headings: [&str; N]) -> Option<Vec<(usize, [String; N])>> {
    // In a list of words, “word” may be just that, unless it has a capital or counts stand below it.
    let has_counts = text.contains(|letter: char| letter.is_ascii_digit());
    let found = (*b"\t;,|").into_iter().filter_map(|separator| {
        let mut rows = table::create_csv_reader(text, separator, true).into_records().map_while(Result::ok);
        let (width, columns) = rows.by_ref().take(5).find_map(|row| {
            let columns = headings.map(|names| row.iter().position(|cell| is_one_of(cell.trim(), names)));
            let columns: [usize; N] = columns.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()?;
            let is_header = N > 1
                || row[columns[0]].trim().starts_with(char::is_uppercase)
                || (row.len() > 1 && has_counts);
            is_header.then_some((row.len(), columns))
        })?;
        Some((width, columns, rows))
    });
    let (_, columns, rows) = found.min_by_key(|(width, ..)| std::cmp::Reverse(*width))?;
    let rows = rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()) && !is_comment(&row[0]));
    let picked = rows.map(|row| {
        let line = row.position().map_or(0, |position| position.line() as usize);
        (line, columns.map(|column| strip_quotes(row.get(column).unwrap_or_default()).to_owned()))
    });
    Some(picked.collect())
}

/// `#` is how stylo's `wordlist.txt` marks one.
fn is_comment(line: &str) -> bool {
    line.len() > 1 && ["#", "```", "sep="].iter().any(|start| line.starts_with(start))
}

/// The lines that are neither empty nor comments, with their numbers.
fn get_content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_empty_row = |line: &str| line.len() != 1 && line.chars().all(|letter| ",;\t ".contains(letter));
    (1..).zip(text.lines().map(str::trim)).filter(move |(_, line)| !is_empty_row(line) && !is_comment(line))
}

/// The line's cells between the first of these separators that it has. A lone punctuation mark is a cell.
fn split_cells<'a>(line: &'a str, separators: &[&str]) -> Vec<&'a str> {
    match separators.iter().find(|separator| line.contains(*separator)) {
        Some(separator) if strip_quotes(line).chars().count() > 1 => {
            line.split(separator).map(strip_quotes).filter(|cell| !cell.is_empty()).collect()
        }
        _ => vec![strip_quotes(line)],
    }
}

fn strip_quotes(cell: &str) -> &str {
    let inner =
        ['"', '\''].into_iter().find_map(|quote| cell.trim().strip_prefix(quote)?.strip_suffix(quote));
    inner.filter(|inner| !inner.is_empty()).unwrap_or(cell.trim())
}
