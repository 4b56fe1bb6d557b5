//! WhatsApp's exported chats: a text for each sender, without system messages or attachments.
//!
//! Android starts a message with `TIMESTAMP - Sender: `, iOS with `[TIMESTAMP] Sender: `. The timestamp's
//! layout depends on the phone's locale, so only its shape is checked.

use super::labels::is_listed;
use crate::document::{DeclaredAuthor, Document};
use crate::{diagnostics::ReadErrorKind, limits::Limit, path, text::split_lines};
use std::collections::{HashMap, HashSet};

/// iOS puts this left-to-right mark before whatever the app wrote, in any language.
const APP_TEXT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const MAX_TIMESTAMP_LENGTH: usize = 56;
const MAX_SENDER_WORDS: usize = 6;

/// Whole messages that the app writes under a sender's name with no mark, in lower case.
const APP_MESSAGES: &str = "null|this message was deleted|you deleted this message|missed voice call|\
    missed video call|missed group voice call|missed group video call|waiting for this message|\
    live location shared|image omitted|video omitted|audio omitted|sticker omitted|gif omitted|\
    document omitted|contact card omitted|\
    diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|verpasster sprachanruf|verpasster videoanruf|\
    ce message a été supprimé|vous avez supprimé ce message|appel vocal manqué|appel vidéo manqué|\
    se eliminó este mensaje|este mensaje fue eliminado|eliminaste este mensaje|llamada perdida|\
    videollamada perdida|mensagem apagada|esta mensagem foi apagada|essa mensagem foi apagada|\
    você apagou esta mensagem|chamada de voz perdida|chamada de vídeo perdida|\
    questo messaggio è stato eliminato|hai eliminato questo messaggio|chiamata vocale persa|videochiamata persa|\
    dit bericht is verwijderd|je hebt dit bericht verwijderd|gemiste spraakoproep|gemiste video-oproep|\
    bu mesaj silindi|bu mesajı sildiniz|cevapsız sesli arama|cevapsız görüntülü arama|\
    данное сообщение удалено|вы удалили данное сообщение|пропущенный аудиозвонок|пропущенный видеозвонок|\
    pesan ini dihapus|anda menghapus pesan ini|تم حذف هذه الرسالة";

/// What a diary has where a chat has a sender, in lower case.
const DIARY_LABELS: &str = "note weather mood today morning afternoon evening night breakfast lunch dinner dream \
    update todo monday tuesday wednesday thursday friday saturday sunday notiz wetter morgens mittags abends montag \
    dienstag mittwoch donnerstag freitag samstag sonntag météo matin soir lundi mardi mercredi jeudi vendredi samedi \
    dimanche nota mañana tarde noche lunes martes miércoles jueves viernes sábado";

/// A line that starts with a timestamp.
struct MessageStart<'a> {
    /// None for a system message.
    sender: Option<&'a str>,
    body: &'a str,
    /// iOS marked the line as having an attachment.
    is_marked: bool,
    /// The timestamp is bracketed and has no seconds, as the app writes it for a copied message.
    is_copied: bool,
}

/// Whether `sample`, the start of a file, is an exported chat.
pub(super) fn is_chat(sample: &str) -> bool {
    let lines = split_lines(sample).filter(|line| !line.trim().is_empty()).take(300);
    let Some(first_index) = lines.clone().take(4).position(|line| parse_message_start(line).is_some()) else {
        return false;
    };
    let lines: Vec<&str> = lines.collect();
    let starts: Vec<MessageStart> = lines.iter().filter_map(|line| parse_message_start(line)).collect();
    let senders: Vec<&str> = starts.iter().filter_map(|start| start.sender).collect();
    // In a diary with timestamps, the words before a colon are not names and don't recur.
    let has_recurring_senders = senders.iter().collect::<HashSet<_>>().len() * 4 <= senders.len() * 3;
    let has_names = senders
        .iter()
        .all(|sender| !sender.rsplit_once(' ').is_some_and(|(_, last)| last.starts_with(char::is_lowercase)));
    let label_count = senders.iter().filter(|sender| is_listed(&sender.to_lowercase(), DIARY_LABELS)).count();
    let min_start_count = if first_index == 0 { lines.len() / 20 } else { lines.len() / 2 };
    senders.len() * 3 > starts.len()
        && label_count * 2 <= senders.len()
        && starts.len() >= min_start_count.max(2)
        && (has_recurring_senders || has_names)
}

pub(super) fn parse_chat(text: &str) -> Result<Vec<Document<'static>>, ReadErrorKind> {
    let mut texts: Vec<(String, String)> = Vec::new();
    let mut index_by_sender = HashMap::new();
    let mut current_index = None;
    let is_export = split_lines(text).find_map(parse_message_start).is_some_and(|start| !start.is_copied);
    for line in split_lines(text) {
        let (separator, body) = match parse_message_start(line) {
            // The current sender pasted another's message.
            Some(start) if is_export && start.is_copied => continue,
            None => ("\n", line),
            Some(start) => {
                current_index = None;
                let sender = start.sender.and_then(normalize_sender);
                let Some((sender, body)) = sender.zip(extract_typed_text(&start)) else { continue };
                current_index = Some(*index_by_sender.entry(sender).or_insert_with_key(|sender| {
                    texts.push((sender.clone(), String::new()));
                    texts.len() - 1
                }));
                Limit::TextCount.check(texts.len() as u64)?;
                let is_pasted =
                    parse_message_start(body).is_some_and(|inner| inner.is_copied && inner.sender.is_some());
                ("\n\n", if is_pasted { "" } else { body })
            }
        };
        if let Some(index) = current_index {
            let (text, body) = (&mut texts[index].1, remove_app_suffix(body));
            text.extend([if text.is_empty() || body.is_empty() { "" } else { separator }, body]);
        }
    }
    texts.retain(|(_, text)| !text.is_empty());
    let create_document = |(number, (sender, text)): (usize, (String, String))| Document {
        text: text.into(),
        title: Some(sender.clone()),
        author: DeclaredAuthor::Record(Some(sender)),
        number: Some(number),
        ..Document::default()
    };
    Ok((1..).zip(texts).map(create_document).collect())
}

fn is_bidi_control(letter: char) -> bool {
    matches!(letter, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

fn parse_message_start(line: &str) -> Option<MessageStart<'_>> {
    let unmarked = line.trim_start_matches(is_bidi_control);
    let (rest, terminators) = match unmarked.strip_prefix('[') {
        Some(rest) => (rest, &["] "][..]),
        None => (unmarked, &[" - ", " – ", ": "][..]),
    };
    if !rest.starts_with(char::is_numeric) {
        return None;
    }
    let is_bracketed = rest.len() < unmarked.len();
    let (length, terminator) = rest.char_indices().take(MAX_TIMESTAMP_LENGTH).find_map(|(at, _)| {
        Some((at, terminators.iter().find(|terminator| rest[at..].starts_with(**terminator))?))
    })?;
    if !is_timestamp(&rest[..length], is_bracketed) {
        return None;
    }
    let content = &rest[length + terminator.len()..];
    // A system message has a colon only inside quotation marks, or after a whole sentence.
    let is_sender = |sender: &str| {
        sender.split_whitespace().count() <= MAX_SENDER_WORDS
            && [['"', '"'], ['“', '”'], ['„', '“'], ['«', '»']]
                .iter()
                .all(|&[open, close]| sender.split_once(open).is_none_or(|(_, rest)| rest.contains(close)))
    };
    let parts = content.split_once(": ").or_else(|| Some((content.strip_suffix(':')?, "")));
    let (sender, body) = parts.filter(|(sender, _)| is_sender(sender)).unzip();
    let is_marked = is_bracketed && line.starts_with(APP_TEXT_MARK);
    let is_copied = is_bracketed && count_numbers(&rest[..length]) < 6;
    Some(MessageStart { sender, body: body.unwrap_or_default(), is_marked, is_copied })
}

fn count_numbers(text: &str) -> usize {
    text.split(|letter: char| !letter.is_numeric()).filter(|digits| !digits.is_empty()).count()
}

/// A date and a time in any order and script: five or six numbers, and perhaps words for the time of day.
/// A message copied from the app has no year, and so four numbers.
fn is_timestamp(text: &str, is_bracketed: bool) -> bool {
    let letter_count = text.chars().filter(|letter| letter.is_alphabetic()).count();
    (if is_bracketed { 4 } else { 5 }..=6).contains(&count_numbers(text))
        && letter_count <= 16
        && text.contains(['/', '.', '-', '年'])
}

/// `~` precedes the name of someone who is not in the contacts.
fn normalize_sender(sender: &str) -> Option<String> {
    path::normalize_label(sender.replace(is_bidi_control, "").trim_start().trim_start_matches('~'))
}

/// What the sender typed on the message's first line. None if the app wrote the whole message.
fn extract_typed_text<'a>(start: &MessageStart<'a>) -> Option<&'a str> {
    let body = start.body.trim();
    if body.starts_with(APP_TEXT_MARK) || (start.is_marked && body.starts_with(RIGHT_TO_LEFT_MARK)) {
        return None;
    }
    let body = if start.is_marked { body.split(APP_TEXT_MARK).next().unwrap_or_default() } else { body };
    let body = body.trim_matches(|letter: char| is_bidi_control(letter) || letter.is_whitespace());
    let lower_case = body.trim_end_matches('.').to_lowercase();
    let is_location = body.split_once(": ").is_some_and(|(_, url)| url.starts_with("https://maps.google."));
    let is_poll =
        ["POLL:", "UMFRAGE:", "SONDAGE :", "ENCUESTA:", "ENQUETE:", "SONDAGGIO:", "ANKET:"].contains(&body);
    if is_location || is_poll || APP_MESSAGES.split('|').any(|message| message == lower_case) {
        return None;
    }
    // Android writes `NAME.EXT (file attached)`, and iOS `NAME.EXT • 3 pages`. A caption may follow on the next line.
    let file_name = match start.is_marked {
        true => body.split(" •").next(),
        false => body.strip_suffix(')').and_then(|body| Some(body.rsplit_once(" (")?.0)),
    };
    let is_file_name =
        |name: &str| !name.contains("://") && (2..=4).contains(&path::get_extension(name).len());
    let is_attachment = file_name.is_some_and(is_file_name) || get_placeholder_start(body) == Some(0);
    Some(if is_attachment { "" } else { body })
}

/// The offset of a final `<Media omitted>` or `<This message was edited>`, in any language. `<3` and `<g>` are typed.
fn get_placeholder_start(line: &str) -> Option<usize> {
    let (before, inner) = line.strip_suffix('>')?.rsplit_once('<')?;
    let inner = inner.trim_start_matches(is_bidi_control);
    let is_phrase = inner.starts_with(char::is_alphabetic) && (inner.contains(' ') || !inner.is_ascii());
    is_phrase.then_some(before.len())
}

fn remove_app_suffix(line: &str) -> &str {
    let line = line.trim_end();
    let end = get_placeholder_start(line).unwrap_or(line.len());
    line[..end].trim_end_matches(|letter: char| is_bidi_control(letter) || letter.is_whitespace())
}
