//! Aozora Bunko's text files, without ruby, the typist's notes, the legend or the colophon.

use crate::text::{find_offsets, split_lines};

const NOTE_START: &str = "［＃";
const LEGEND_HEADING: &str = "テキスト中に現れる記号について";

/// Whether `sample` has a typist's note, or ruby. Chinese and Japanese also put titles in `《》`.
pub(super) fn is_aozora(sample: &str) -> bool {
    if sample.is_ascii() {
        return false;
    }
    let bracket_count = find_offsets(sample, "《").count();
    let ruby_count = find_offsets(sample, "《").filter(|&at| is_ruby(sample, at)).count();
    let has_enough_ruby = ruby_count >= 2 || (ruby_count == 1 && sample.contains('｜'));
    find_offsets(sample, NOTE_START).next().is_some()
        || (has_enough_ruby && ruby_count * 5 >= bracket_count * 4)
}

/// Whether the `《` at `offset` follows a kanji and encloses only kana.
fn is_ruby(text: &str, offset: usize) -> bool {
    let is_kana = |letter: char| ('ぁ'..='ヿ').contains(&letter);
    let reading = &text[offset + '《'.len_utf8()..];
    text[..offset].ends_with(|letter: char| letter.is_alphabetic() && !is_kana(letter))
        && reading.starts_with(is_kana)
        && reading.trim_start_matches(is_kana).starts_with('》')
}

pub(super) fn parse_aozora(source: &str) -> String {
    let mut lines: Vec<&str> = split_lines(source).collect();
    // The title and the author's name precede the legend, which lies between two rules.
    let is_rule = |line: &&str| line.starts_with("----------");
    if let Some(heading) = lines.iter().take(30).position(|line| line.contains(LEGEND_HEADING))
        && let Some(length) = lines[heading..].iter().position(is_rule)
    {
        lines.drain(..=heading + length);
    }
    if let Some(colophon) = lines.iter().rposition(|line| line.starts_with("底本：")) {
        lines.truncate(colophon);
    }
    let mut text = String::with_capacity(source.len());
    for line in lines {
        append_line(line, &mut text);
        text.push('\n');
    }
    text.trim().to_owned()
}

fn append_line(line: &str, text: &mut String) {
    let last_ruby_end = line.rfind('》');
    let mut letters = line.char_indices();
    while let Some((offset, letter)) = letters.next() {
        let has_ruby_ahead = last_ruby_end.is_some_and(|end| end > offset);
        match letter {
            '｜' if has_ruby_ahead => {}
            '《' if has_ruby_ahead => drop(letters.find(|&(_, letter)| letter == '》')),
            '［' if line[offset..].starts_with(NOTE_START) => {
                let mut depth = 1;
                let end = letters.find(|&(_, letter)| {
                    depth += i32::from(letter == '［') - i32::from(letter == '］');
                    depth == 0
                });
                // `※` stands for a character outside JIS X 0208, which the note describes.
                if line[..offset].ends_with('※') && text.pop().is_some() {
                    text.extend(find_code_point(&line[offset..end.map_or(line.len(), |(end, _)| end)]));
                }
            }
            _ => text.push(letter),
        }
    }
}

fn find_code_point(note: &str) -> Option<char> {
    let digits = note.split_once("U+")?.1.split(|letter: char| !letter.is_ascii_hexdigit()).next()?;
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}
