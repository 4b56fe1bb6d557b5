//! Finds an author's name in a heading, byline or signature, where it would leak the label.

use super::{
    lines::{is_in_list, lines},
    normalize_token, to_lower_case,
    unicode::{NormalForm, normalize_unicode},
};

/// The search covers at most this many bytes and non-blank lines at each end of a text.
const MAX_SEARCH_BYTES: usize = 1500;
const MAX_SEARCH_LINES: usize = 12;
const MAX_WORDS_PER_LINE: usize = 10;
const BYLINE_WORDS: &str =
    "by author from signed par von por di door av yazan yazar autor auteur autore автор";
/// Function words that stay in lower case in a title or a name.
const TITLE_PARTICLES: &str = "of the and a an on to in for de la le du des van der del et und y e ve";
const VALEDICTION_WORDS: &str =
    "yours sincerely faithfully truly regards servant friend love wishes thanks best cordially";
const SALUTATION_WORDS: &str =
    "dear dearest hi hello to cher chère lieber liebe caro cara querido querida sayın sevgili";

/// Returns the first heading, byline or signature line of `text` that names `author`, trimmed. A name in running
/// prose does not match. `author` may be `James_Madison`, `Madison, James` or `JamesMadison`.
pub fn find_author_mention<'a>(text: &'a str, author: &str) -> Option<&'a str> {
    let names = list_name_variants(author);
    let head = &text[..text.floor_char_boundary(MAX_SEARCH_BYTES)];
    let tail_start = text.floor_char_boundary(text.len().saturating_sub(MAX_SEARCH_BYTES));
    // A line truncated by `MAX_SEARCH_BYTES` is skipped, as it could be mistaken for a short line.
    let head_lines =
        lines(head, 0).filter(|line| (line.end < head.len() || head.len() == text.len()) && !line.is_blank());
    let tail_lines: Vec<_> =
        lines(text, tail_start).skip(usize::from(tail_start > 0)).filter(|line| !line.is_blank()).collect();
    head_lines
        .take(MAX_SEARCH_LINES)
        .chain(tail_lines.into_iter().rev().take(MAX_SEARCH_LINES))
        .map(|line| line.trimmed())
        .find(|line| is_attribution_line(line, &names))
}

/// Returns the match keys of the whole label, its last word, and that word's last camel-case component.
fn list_name_variants(author: &str) -> Vec<String> {
    let mut parts: Vec<&str> = split_words(author.split(',').next().unwrap_or(author)).collect();
    let full_name = to_match_key(&parts.concat());
    if parts.len() > 1 && parts.last().is_some_and(|last| is_in_list(&to_match_key(last), "jr sr ii iii")) {
        parts.pop();
    }
    let last_part = parts.last().copied().unwrap_or("");
    let surname_start = last_part
        .char_indices()
        .rfind(|&(offset, letter)| letter.is_uppercase() && last_part[offset..].contains(char::is_lowercase))
        .map_or(0, |(offset, _)| offset);
    let is_name = |name: &String| name.len() >= 3 && !is_in_list(name, "author unknown anonymous candidate");
    [full_name, to_match_key(last_part), to_match_key(&last_part[surname_start..])]
        .into_iter()
        .filter(is_name)
        .collect()
}

fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic() && !matches!(character, '\u{300}'..='\u{36f}'))
        .filter(|word| !word.is_empty())
}

/// Removes case and diacritics, which labels derived from file names often lack.
fn to_match_key(word: &str) -> String {
    let lowercase = to_lower_case(&normalize_token(word), None);
    let decomposed =
        if lowercase.is_ascii() { lowercase } else { normalize_unicode(&lowercase, NormalForm::Nfkd) };
    decomposed
        .chars()
        .filter(|character| character.is_alphabetic())
        .map(|letter| if letter == 'ı' { 'i' } else { letter })
        .collect()
}

/// Whether `line` is a heading, byline or signature that contains one of `names`.
fn is_attribution_line(line: &str, names: &[String]) -> bool {
    let words: Vec<&str> = split_words(line).take(MAX_WORDS_PER_LINE + 1).collect();
    let is_quotation = line.starts_with(['"', '“', '‘', '«', '>']);
    if words.is_empty() || words.len() > MAX_WORDS_PER_LINE || is_quotation {
        return false;
    }
    let keys: Vec<String> = words.iter().map(|word| to_match_key(word)).collect();
    let is_name = |window: &[String]| names.contains(&window.concat());
    let Some(name_index) = (1..=4).find_map(|length| keys.windows(length).position(is_name)) else {
        return false;
    };
    let is_lowercase = |index: usize| words[index].starts_with(char::is_lowercase);
    let is_salutation = is_in_list(&keys[0], SALUTATION_WORDS);
    let is_signature = keys[..name_index].iter().any(|key| is_in_list(key, VALEDICTION_WORDS))
        && line.contains(',')
        && keys.len() - name_index <= 2;
    let is_title_case = keys.iter().enumerate().all(|(index, key)| {
        !is_lowercase(index) || is_in_list(key, TITLE_PARTICLES) || is_in_list(key, BYLINE_WORDS)
    });
    // The last line of a wrapped paragraph: "of Madison."
    let is_continuation = is_lowercase(0) && !is_in_list(&keys[0], BYLINE_WORDS);
    !is_salutation && !is_lowercase(name_index) && (is_signature || (is_title_case && !is_continuation))
}
