//! Converts a body part to plain text.

use crate::formats::html;
use crate::{context::ReadContext, diagnostics::ReadErrorKind, text::is_readable};
use mail_parser::{MessagePart, PartKind};

/// `is_web_page` is true for MHTML, where a `<blockquote>` is not a quoted reply.
pub(super) fn decode_body(
    part: MessagePart,
    is_web_page: bool,
    context: &mut ReadContext,
) -> Result<String, ReadErrorKind> {
    if !part.is_text() {
        return Ok(String::new());
    }
    let get_parameter = |name| part.content_type().and_then(|content_type| content_type.attribute(name));
    let bytes = part.decoded();
    // 8-bit text is decoded like a file, since its charset is often undeclared. The parser decodes the 7-bit
    // charsets, such as ISO-2022-JP and UTF-7, and UTF-16.
    let text = if !bytes.is_ascii() && !bytes.contains(&0) {
        context.decode_text(&bytes, get_parameter("charset"))?
    } else {
        part.text().filter(|text| is_readable(text)).ok_or(ReadErrorKind::NotText)?
    };
    let has_parameter =
        |name, expected: &str| get_parameter(name).is_some_and(|value| value.eq_ignore_ascii_case(expected));
    Ok(match part.kind() {
        PartKind::Html if is_web_page => html::parse_page(&text).text.into_owned(),
        PartKind::Html => html::extract_mail_text(&text),
        _ if has_parameter("format", "flowed") => unwrap_flowed_text(&text, has_parameter("delsp", "yes")),
        _ => remove_link_targets(&text),
    })
}

/// Outlook's plain text has each link's target directly after its label: `the plan<https://example.org/plan>`.
fn remove_link_targets(text: &str) -> String {
    let mut segments = text.split('<');
    let mut result = segments.next().unwrap_or_default().to_owned();
    for segment in segments {
        let is_target = |target: &str| {
            ["http://", "https://", "mailto:", "tel:"].iter().any(|scheme| target.starts_with(scheme))
                && !target.contains(char::is_whitespace)
        };
        match segment.split_once('>') {
            Some((target, rest))
                if is_target(target) && result.ends_with(|last: char| !last.is_whitespace()) =>
            {
                result.push_str(rest)
            }
            _ => result.extend(["<", segment]),
        }
    }
    result
}

/// RFC 3676: removes space-stuffing and, with `delsp=yes`, joins each line that ends in a space to the next.
fn unwrap_flowed_text(text: &str, deletes_space: bool) -> String {
    let mut unwrapped = String::with_capacity(text.len());
    for line in text.lines() {
        let line = line.strip_prefix(' ').unwrap_or(line);
        let is_soft_break = deletes_space && line.ends_with(' ') && line != "-- " && !line.starts_with('>');
        unwrapped.push_str(&line[..line.len() - usize::from(is_soft_break)]);
        unwrapped.extend((!is_soft_break).then_some('\n'));
    }
    unwrapped
}
