//! Identifies who wrote a message, also where a list or an archive has rewritten `From`.

use crate::path::{is_one_of, normalize_label};
use mail_parser::{Mailbox, Message, MessageParser};
use std::collections::HashMap;
use std::fmt;

/// Headers in which list servers keep the original sender.
const ORIGINAL_SENDER_HEADERS: [&str; 3] = ["X-Original-From", "X-Original-Sender", "X-MailFrom"];
const LIST_HEADERS: [&str; 4] = ["List-Id", "List-Post", "Mailing-List", "X-BeenThere"];
/// What list servers put between the sender's name and the list's.
const VIA_SEPARATORS: [&str; 8] =
    [" via ", " (via ", " - via ", " vía ", " über ", " tramite ", " przez ", " через "];
/// Local parts of addresses from which a service sends many people's messages.
const SHARED_LOCAL_PARTS: &str = "noreply no-reply donotreply do-not-reply notifications dmarc-noreply";

#[derive(Default)]
pub(super) struct Sender {
    name: Option<String>,
    /// In lower case. `None` if the address is unknown or shared by several people.
    address: Option<String>,
}

impl Sender {
    pub fn from_message(message: &Message) -> Self {
        let mut sender = Self::from_header(message, "From").unwrap_or_default();
        let local_part = sender.address.as_deref().and_then(|address| address.split('@').next());
        if sender.name.is_some() && local_part.is_some_and(|part| is_one_of(part, SHARED_LOCAL_PARTS)) {
            sender.address = None;
        }
        let is_addressed_to_itself = || {
            let mut recipients = [message.to(), message.cc(), message.reply_to()].into_iter().flatten();
            sender.address.as_deref().is_some_and(|address| recipients.any(|list| list.contains(address)))
        };
        let name_before_via = sender.name.as_deref().and_then(|name| {
            let offset = VIA_SEPARATORS.iter().filter_map(|separator| name.find(separator)).min()?;
            normalize_label(name[..offset].trim_matches(['\'', '"']))
        });
        let is_list_mail = LIST_HEADERS.iter().any(|&name| message.headers().contains(name));
        let has_list_address = || {
            let address = sender.address.as_deref().filter(|address| address.contains('@'));
            let post_header = get_raw_header(message, "List-Post").unwrap_or_default().to_lowercase();
            address.is_some_and(|address| post_header.contains(&format!("mailto:{address}")))
        };
        // Pipermail's archives have neither list headers nor recipients.
        let is_rewritten = match &name_before_via {
            Some(_) => {
                is_list_mail || is_addressed_to_itself() || message.to().is_none() || sender.address.is_none()
            }
            None => has_list_address(),
        };
        if !is_rewritten {
            return sender;
        }
        let name = name_before_via.or(sender.name);
        let from_original_header =
            ORIGINAL_SENDER_HEADERS.iter().find_map(|&header| Self::from_header(message, header));
        // `Reply-To` or `Cc` may also name the list or another subscriber.
        let from_recipients = || {
            let lists = [message.reply_to(), message.cc()].into_iter().flatten();
            lists
                .flat_map(|list| list.mailboxes())
                .map(Self::from_mailbox)
                .find(|mailbox| mailbox.name == name)
        };
        let address = from_original_header.or_else(from_recipients).and_then(|original| original.address);
        Self {
            address: address.filter(|address| name.is_none() || Some(address) != sender.address.as_ref()),
            name,
        }
    }

    fn from_header(message: &Message, name: &'static str) -> Option<Self> {
        let header = format!("From: {}\n\n", restore_at_sign(get_raw_header(message, name)?.trim()));
        let parsed = MessageParser::new().parse_headers(&header)?;
        parsed.from()?.first().map(Self::from_mailbox)
    }

    fn from_mailbox(mailbox: Mailbox) -> Self {
        Self {
            // A name in an undeclared 8-bit encoding has lost characters, so the address is the better label.
            name: mailbox.name().filter(|name| !name.contains('\u{fffd}')).and_then(normalize_label),
            address: mailbox.address().and_then(|address| normalize_label(&address.to_lowercase())),
        }
    }

    /// Returns the author label: the first name seen with this address, so that one address is one author.
    pub fn into_label(self, label_by_address: &mut HashMap<String, String>) -> Option<String> {
        let Some(address) = self.address else { return self.name };
        Some(label_by_address.entry(address.clone()).or_insert(self.name.unwrap_or(address)).clone())
    }
}

impl fmt::Display for Sender {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (&self.name, &self.address) {
            (Some(name), Some(address)) => write!(formatter, "{name} <{address}>"),
            (Some(value), None) | (None, Some(value)) => formatter.write_str(value),
            (None, None) => Ok(()),
        }
    }
}

fn get_raw_header(message: &Message, name: &'static str) -> Option<String> {
    Some(String::from_utf8_lossy(message.headers().get(name)?.raw_value()).into_owned())
}

/// Pipermail writes `ada at example.org (Ada Quill)`, with `at` in the list's language.
fn restore_at_sign(value: &str) -> String {
    let (address, comment) = value.split_at(value.find('(').unwrap_or(value.len()));
    match address.split_whitespace().collect::<Vec<_>>()[..] {
        [local_part, _, domain]
            if !address.contains(['@', '<', '"']) && domain.trim_matches('.').contains('.') =>
        {
            format!("{local_part}@{domain} {comment}")
        }
        _ => value.to_owned(),
    }
}
