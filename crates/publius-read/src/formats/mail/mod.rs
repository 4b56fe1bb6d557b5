//! `.eml`, mbox, Maildir and `.emlx`. A message becomes its `From`, `Date` and `Subject` headers and its body.
//! Quotations and signatures stay in the text, where the tokenizer excludes them.

mod body;
mod container;
mod sender;

pub(super) use container::is_mail;

use crate::context::ReadContext;
use crate::diagnostics::{Omission, ReadErrorKind};
use crate::document::{DeclaredAuthor, Document};
use crate::text::normalize_line_endings;
use crate::{limits::Limit, path};
use encoding_rs::Encoding;
use mail_parser::{MessageParser, PartFlags};
use sender::Sender;

const MAX_PART_COUNT: usize = 1_000;

pub(super) fn read(bytes: &[u8], context: &mut ReadContext) -> Result<Vec<Document<'static>>, ReadErrorKind> {
    // A byte-order mark means that a text editor saved the file, possibly as UTF-16.
    let decoded = Encoding::for_bom(bytes).map(|_| context.decode_text(bytes, None)).transpose()?;
    let bytes = normalize_line_endings(decoded.as_deref().map_or(bytes, str::as_bytes));
    let bytes = container::strip_emlx_framing(bytes.trim_ascii_start());
    if bytes.is_empty() {
        return Ok(vec![Document::default()]);
    }
    let Some(messages) = container::split_mbox(bytes) else {
        return Ok(vec![read_message(bytes, false, context)?]);
    };
    Limit::TextCount.check(messages.len() as u64)?;
    let mut documents = Vec::new();
    for (number, message) in (1..).zip(messages) {
        match read_message(message, true, context) {
            Ok(document) => documents.push(Document { number: Some(number), ..document }),
            Err(kind) => context.omissions.push(Omission::Message { number, kind }),
        }
    }
    // With several senders, each takes precedence over the author's directory.
    if documents.array_windows().any(|[first, second]| first.author != second.author) {
        for document in &mut documents {
            document.author = match std::mem::take(&mut document.author) {
                DeclaredAuthor::Header(sender) => DeclaredAuthor::Record(Some(sender)),
                _ => DeclaredAuthor::Record(None),
            };
        }
    }
    Ok(documents)
}

fn read_message(
    bytes: &[u8],
    is_in_mbox: bool,
    context: &mut ReadContext,
) -> Result<Document<'static>, ReadErrorKind> {
    let parser = MessageParser::new().max_parts(MAX_PART_COUNT);
    let Some(message) = container::parse_header_name(bytes).and_then(|_| parser.parse(bytes)) else {
        return Ok(Document {
            text: context.decode_text(bytes, None)?.into_owned().into(),
            ..Document::default()
        });
    };
    if message.parts().any(|part| part.flags().contains(PartFlags::LIMIT_REACHED)) {
        return Err(ReadErrorKind::TooManyParts);
    }
    // A browser saves a page as MHTML with `From: <Saved by Blink>`, and Word with no `From`.
    let from = message.headers().get("From").map(|header| String::from_utf8_lossy(header.raw_value()));
    let has_no_sender =
        from.is_none_or(|from| from.trim_start_matches([' ', '<', '"']).starts_with("Saved by "));
    let is_related = || {
        let content_type = message.headers().get("Content-Type");
        content_type
            .is_some_and(|header| header.raw_value().trim_ascii_start().starts_with(b"multipart/related"))
    };
    if has_no_sender
        && is_related()
        && let Some(part) = message.text_body().next()
    {
        return Ok(Document { text: body::decode_body(part, true, context)?.into(), ..Document::default() });
    }
    let sender = Sender::from_message(&message);
    let subject = message.subject().and_then(path::normalize_label);
    let date = message.headers().get("Date").map(|header| String::from_utf8_lossy(header.raw_value()));
    let date = date.as_deref().and_then(path::normalize_label).unwrap_or_default();

    let mut text =
        format!("From: {sender}\nDate: {date}\nSubject: {}\n", subject.as_deref().unwrap_or_default());
    for part in message.text_body() {
        let body = body::decode_body(part, false, context)?;
        text.push('\n');
        for line in body.lines() {
            let is_escaped = is_in_mbox && line.trim_start_matches('>').starts_with("From ");
            text.push_str(line.strip_prefix('>').filter(|_| is_escaped).unwrap_or(line));
            text.push('\n');
        }
    }
    Ok(Document {
        text: text.into(),
        author: sender.into_label(&mut context.senders).map_or(DeclaredAuthor::None, DeclaredAuthor::Header),
        title: subject.filter(|_| is_in_mbox),
        ..Document::default()
    })
}
