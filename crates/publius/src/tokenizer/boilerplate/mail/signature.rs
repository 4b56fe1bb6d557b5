//! Signatures, and what clients, lists and servers append to a message.

use super::{
    super::starts_with_any,
    patterns::is_rule,
    phrases::{
        BANNER_PREFIXES, CLIENT_NAMES, CLIENT_SIGNATURE_PREFIXES, CLIENT_SIGNATURE_SUFFIXES,
        DISCLAIMER_PREFIXES, DISCLAIMER_TERMS, fold_case, split_entries,
    },
};
use crate::tokenizer::lines::Line;

pub(super) const PGP_SIGNED_MESSAGE: &str = "-----BEGIN PGP SIGNED MESSAGE-----";
/// RFC 3676's signature separator. Without its space it may be a rule in the author's text.
const SEPARATOR: &str = "-- ";
const MAX_SIGNATURE_LINES: usize = 12;
const MAX_SIGNATURE_BYTES: usize = 500;
const MAX_CLIENT_SIGNATURE_BYTES: usize = 120;

/// Whether `rest`, the last lines of a text, are a signature that only mail has.
pub(super) fn is_closing_signature(rest: &[Line]) -> bool {
    (rest[0].text == SEPARATOR && (2..=MAX_SIGNATURE_LINES).contains(&rest.len()))
        || (rest.len() <= 3 && is_client_signature(rest[0].trimmed()))
}

/// Counts the lines of the signature or footer that starts at `rest[0]`. An unterminated one extends to the
/// first position for which `ends_signature` is true.
pub(super) fn count_signature_lines(
    rest: &[Line],
    ends_signature: impl Fn(&[Line]) -> bool,
) -> Option<usize> {
    let line = rest[0].trimmed();
    let find_end = || {
        let is_end = |index: usize| {
            let line = rest[index].trimmed();
            line == "--" || line.starts_with("-----BEGIN PGP ") || ends_signature(&rest[index..])
        };
        (1..rest.len()).find(|&index| is_end(index)).unwrap_or(rest.len())
    };
    if line.starts_with("-----BEGIN PGP ") {
        // Armor is base64 and headers, so the search stops at the next line of dashes.
        let end_index = (1..rest.len()).find(|&index| rest[index].trimmed().starts_with("-----"))?;
        return rest[end_index].trimmed().starts_with("-----END PGP ").then_some(end_index + 1);
    }
    if line == "--" || line == "- --" {
        let line_count = find_end();
        let lengths = rest[..line_count].iter().filter(|line| !line.is_blank()).map(|line| line.text.len());
        let is_short =
            lengths.clone().count() <= MAX_SIGNATURE_LINES && lengths.sum::<usize>() < MAX_SIGNATURE_BYTES;
        return (is_short || rest[0].text.ends_with(SEPARATOR)).then_some(line_count);
    }
    if line == "-------------- next part --------------" || starts_list_footer(rest) {
        return Some(find_end());
    }
    let paragraph = rest.iter().take(MAX_SIGNATURE_LINES).take_while(|line| !line.is_blank());
    if starts_with_any(line, BANNER_PREFIXES) {
        return Some(paragraph.count());
    }
    if starts_with_any(line, DISCLAIMER_PREFIXES) {
        let text: String = paragraph.clone().map(|line| fold_case(line.text) + " ").collect();
        let term_count = split_entries(DISCLAIMER_TERMS).filter(|term| text.contains(term)).count();
        return (term_count >= 2 || text.starts_with("confidential")).then(|| paragraph.count());
    }
    (is_client_signature(line) || is_attachment_placeholder(line)).then_some(1)
}

/// A rule above a list's name and subscription address.
fn starts_list_footer(rest: &[Line]) -> bool {
    let has_list_term = |line: &Line| {
        let line = fold_case(line.text);
        line.ends_with("mailing list")
            || ["/listinfo/", "to unsubscribe", "mailing list --", "groups.io links"]
                .iter()
                .any(|term| line.contains(term))
    };
    is_rule(rest[0].trimmed())
        && rest[1..].iter().take(4).take_while(|line| !line.is_blank()).any(has_list_term)
}

/// A client's default signature, such as "Sent from my iPhone".
fn is_client_signature(line: &str) -> bool {
    if line.len() > MAX_CLIENT_SIGNATURE_BYTES
        || line.starts_with(|first: char| first.is_lowercase() && first != 'i')
    {
        return false;
    }
    let line = fold_case(line.trim_end_matches('.'));
    let has_phrase = split_entries(CLIENT_SIGNATURE_PREFIXES).any(|prefix| line.starts_with(prefix))
        || (line.len() < 60 && split_entries(CLIENT_SIGNATURE_SUFFIXES).any(|suffix| line.ends_with(suffix)));
    has_phrase && split_entries(CLIENT_NAMES).any(|name| line.contains(name))
}

/// What a conversion to plain text leaves of an image or an HTML part.
fn is_attachment_placeholder(line: &str) -> bool {
    line.ends_with(']') && starts_with_any(line, &["[cid:", "[image:", "[[alternative html version deleted"])
}
