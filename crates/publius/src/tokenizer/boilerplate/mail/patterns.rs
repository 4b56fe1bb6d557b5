//! Language-independent tests on lines of mail.

use crate::tokenizer::lines::Line;

pub(super) fn has_address(line: &str) -> bool {
    let is_address = |window: &[u8]| {
        window[1] == b'@' && window[0].is_ascii_alphanumeric() && window[2].is_ascii_alphanumeric()
    };
    line.as_bytes().windows(3).any(is_address)
}

/// An address as clients print it after a name: in angle brackets, possibly wrapped, or in parentheses.
pub(super) fn has_bracketed_address(line: &str) -> bool {
    line.split([' ', ',', ':']).any(|word| has_address(word) && word.contains(['<', '>', '(', '[']))
}

/// A time such as `9:14`, `9h14`, or the Nordic `kl. 9.14` and `klo 9.14`.
pub(super) fn has_time(line: &str) -> bool {
    line.as_bytes().windows(4).any(|window| {
        matches!(window, [b'0'..=b'9', b':' | b'h', b'0'..=b'5', b'0'..=b'9'] | [b'l', b'.' | b'o', b' ', b'0'..=b'9']
            if window[0] != b'l' || line.contains(" kl"))
    })
}

/// A year from 1980 to 2099, or a numeric date such as `3/4/24` or `04.03.24`.
pub(super) fn has_date(line: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && ("1980"..="2099").contains(&digits);
    let is_numeric_date = |word: &str| {
        let mut numbers = word.split(['/', '.', '-']);
        numbers.clone().count() == 3 && numbers.all(|number| (1..=2).contains(&number.len()))
    };
    line.split(|character: char| !character.is_ascii_digit()).any(is_year)
        || line
            .split(|character: char| !matches!(character, '0'..='9' | '/' | '.' | '-'))
            .any(is_numeric_date)
}

pub(super) fn is_quoted(line: &str) -> bool {
    line.starts_with('>')
}

/// Whether the first non-blank line of `rest` is marked with `>`.
pub(super) fn starts_with_quotation(rest: &[Line]) -> bool {
    rest.iter().take(5).find(|line| !line.is_blank()).is_some_and(|line| is_quoted(line.trimmed()))
}

/// A horizontal rule.
pub(super) fn is_rule(line: &str) -> bool {
    line.len() >= 8 && line.bytes().all(|byte| matches!(byte, b'_' | b'-' | b'='))
}
