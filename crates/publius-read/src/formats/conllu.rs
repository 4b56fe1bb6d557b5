//! CoNLL-U and CoNLL-X: the sentences, rebuilt from the FORM column.

use crate::{diagnostics::ReadErrorKind, text::split_lines};

const COLUMN_COUNT: usize = 10;

/// Whether the first token lines of `sample` have CoNLL-U's columns.
pub(super) fn is_conllu(sample: &str) -> bool {
    let mut lines =
        split_lines(sample).filter(|line| !line.trim().is_empty() && !line.starts_with('#')).peekable();
    let is_token = |line: &str| parse_token(line).is_some() && line.split('\t').any(|cell| cell == "_");
    lines.peek().is_some_and(|line| line.starts_with('1')) && lines.take(2).all(is_token)
}

enum TokenId {
    Word(u32),
    /// A multiword token, such as French `du`, whose words follow up to this id.
    Range(u32),
    EmptyNode,
}

struct Token<'a> {
    id: TokenId,
    form: &'a str,
    has_space_after: bool,
}

fn parse_token(line: &str) -> Option<Token<'_>> {
    let cells: Vec<&str> = line.trim_end().split('\t').collect();
    let [id, form, .., misc] = <[&str; COLUMN_COUNT]>::try_from(cells).ok()?;
    let id = match (id.split_once('-'), id.split_once('.')) {
        (Some((_, last)), _) => TokenId::Range(last.parse().ok()?),
        (_, Some((word, _))) => word.parse::<u32>().ok().map(|_| TokenId::EmptyNode)?,
        _ => TokenId::Word(id.parse().ok()?),
    };
    Some(Token { id, form, has_space_after: !misc.split('|').any(|item| item == "SpaceAfter=No") })
}

pub(super) fn parse_conllu(source: &str) -> Result<String, ReadErrorKind> {
    let (mut text, mut separator, mut range_end) = (String::new(), "", 0);
    for (line_number, line) in (1..).zip(split_lines(source)) {
        if let Some(comment) = line.strip_prefix('#') {
            if ["newpar", "newdoc"].iter().any(|keyword| comment.trim_start().starts_with(keyword)) {
                separator = "\n\n";
            }
            continue;
        }
        if line.trim().is_empty() {
            range_end = 0;
            continue;
        }
        let token = parse_token(line).ok_or(ReadErrorKind::MalformedConllu { line: line_number })?;
        match token.id {
            TokenId::Range(last) => range_end = last,
            TokenId::Word(id) if id > range_end => {}
            _ => continue,
        }
        text.extend([if text.is_empty() { "" } else { separator }, token.form]);
        separator = if token.has_space_after { " " } else { "" };
    }
    Ok(text)
}
