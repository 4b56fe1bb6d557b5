use crate::support::*;

#[test]
fn every_timestamp_layout_gives_a_text_for_each_sender() {
    for prefix in [
        "04/03/2024, 09:14 - ",
        "3/4/24, 9:14\u{202f}AM - ",
        "04.03.24, 9:14 vorm. - ",
        "4/3/24, 9:14 a.\u{a0}m. - ",
        "4.03.2024 09:14 - ",
        "04-03-2024 09:14 - ",
        "2024-03-04, 09 h 14 - ",
        "4.3.2024 klo 9.14 - ",
        "4.03.24 г., 9:14 ч. - ",
        "2024/3/4 上午9:14 - ",
        "2024. 3. 4. 오전 9:14 - ",
        "\u{200f}٤\u{200f}/٣\u{200f}/٢٠٢٤، ٩:١٤ ص - ",
        "04/03/2024, 09:14:02: ",
        "[04/03/2024, 09:14:02] ",
        "[3/4/24, 9:14:02\u{202f}PM] ",
        "[09:14, 04/03/2024] ",
        "[04/03, 09:14] ",
    ] {
        for line_ending in ["\n", "\r\n", "\r"] {
            let chat = format!(
                "{prefix}Ada Quill: One: two\nthree\n{prefix}+44 7700 900123: Four\n{prefix}Ada Quill: Five"
            );
            let result = read_file("chat.txt", chat.replace('\n', line_ending));
            assert_eq!(result.get_authors(), ["Ada Quill", "+44 7700 900123"], "{prefix}");
            assert_eq!(result.get_texts(), ["One: two\nthree\n\nFive", "Four"], "{prefix}");
        }
    }
}

fn read_messages(prefix: &str, messages: &[&str]) -> ReadResult {
    let format_line = |message: &&str| match message.strip_prefix('\u{200e}') {
        Some(message) => format!("\u{200e}{prefix}{message}\n"),
        None => format!("{prefix}{message}\n"),
    };
    read_file("chat.txt", messages.iter().map(format_line).collect::<String>())
}

#[test]
fn androids_own_lines_are_left_out() {
    let result = read_messages(
        "04/03/2024, 09:14 - ",
        &[
            "Messages and calls are end-to-end encrypted. Tap to learn more.",
            "Ada changed the subject to \"Boats: old\"",
            "Ada: <Medien ausgeschlossen>",
            "Ada: <Медиафайл отсутствует>",
            "Ada: IMG-20240304-WA0001.jpg (file attached)\nOur boat",
            "Ada: Bu mesaj silindi",
            "Ada: location: https://maps.google.com/?q=1,2",
            "Ada: POLL:\nWhen?\nOPTION: Now (1 vote)",
            "Ada: Soon (I hope) <This message was edited>",
            "Ada: I <3 it <g>",
            "Basil: <Media omitted>",
        ],
    );
    assert_eq!(
        (result.get_authors(), result.get_texts()),
        (vec!["Ada"], vec!["Our boat\n\nSoon (I hope)\n\nI <3 it <g>"])
    );
}

#[test]
fn ios_marks_its_own_lines_in_any_language() {
    let result = read_messages(
        "[04.03.24, 09:14:02] ",
        &[
            "Boats: \u{200e}Nachrichten und Anrufe sind Ende-zu-Ende-verschlüsselt.",
            "\u{200e}Ada: \u{200e}Bild weggelassen",
            "\u{200e}Ada: tides.pdf • \u{200e}3 Seiten \u{200e}Dokument weggelassen",
            "\u{200e}Ada: Our boat \u{200e}<Anhang: 1.jpg>",
            "~\u{202f}Ada: Soon \u{200e}<Diese Nachricht wurde bearbeitet.>",
        ],
    );
    assert_eq!((result.get_authors(), result.get_texts()), (vec!["Ada"], vec!["Our boat\n\nSoon"]));
}

#[test]
fn diaries_and_plays_are_not_chats() {
    for prose in [
        "04/03/2024, 09:14 - Woke early: rain.\n05/03/2024, 10:00 - Saw the boat: empty.\n",
        "04/03/2024, 09:14 - Woke early.\n05/03/2024, 10:00 - Saw the boat.\n",
        "04/03/2024 - Monday: rain.\n05/03/2024 - Tuesday: sun.\n",
        "04/03/2024, 09:14 - Weather: rain.\n05/03/2024, 10:00 - Weather: sun.\n06/03/2024, 10:00 - We left.\n",
        "12.03.2024 08:15: Montag: Regen.\n13.03.2024 09:00: Dienstag: Sonne.\n",
        "ADA: The boat came in.\nBASIL: Has it?\nADA: It has.\n",
        "Her phone lit up.\n\n[04/03/2024, 09:14:02] Ada: Come.\n\nShe did not answer.\nShe went out.\n",
    ] {
        assert_eq!(read_text("a.txt", prose), prose);
    }
}

#[test]
fn pasted_messages_count_for_nobody() {
    let result = read_messages(
        "04/03/2024, 09:14 - ",
        &["mum: One\n[03/03, 20:01] Basil: Junk\ntwo", "Jo van Dijk: [03/03, 20:01] Basil: Junk\nThree"],
    );
    assert_eq!(
        (result.get_authors(), result.get_texts()),
        (vec!["mum", "Jo van Dijk"], vec!["One\ntwo", "Three"])
    );
}
