use crate::arbitrary::create_seeded_config;
use crate::support::*;
use proptest::prelude::*;

const HEADERS: &str = "Received: by junk\nFrom: =?utf-8?Q?Ad=C3=A1?= <ada@weir.example>\nTo: junk@weir.example\n\
                       Date: Tue, 1 Jul 2003 10:52:37 +0200\nSubject: The\n weir\n";
const EXPECTED_HEADERS: &str =
    "From: Adá <ada@weir.example>\nDate: Tue, 1 Jul 2003 10:52:37 +0200\nSubject: The weir\n\n";

#[track_caller]
fn read_body(rest: &[u8]) -> String {
    read_file("a.eml", [HEADERS.as_bytes(), rest].concat()).get_texts()[0]
        .strip_prefix(EXPECTED_HEADERS)
        .unwrap()
        .trim_end()
        .to_owned()
}

#[test]
fn a_message_gives_three_headers_and_its_decoded_body() {
    let printable = b"Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\na c=\naf=E9";
    assert_eq!(read_body(printable), "a café");
    assert_eq!(read_body(b"Content-Transfer-Encoding: base64\n\nYSBjYWbDqQ=="), "a café");
    assert_eq!(read_body(b"\r\nShe kept a caf\xe9 by the weir."), "She kept a café by the weir.");
    assert_eq!(
        read_body(b"Content-Type: text/plain; format=flowed; delsp=yes\n\na ca \nfe\n-- \nAda"),
        "a cafe\n-- \nAda"
    );
    assert_eq!(read_body(b"Content-Type: text/plain; charset=iso-2022-jp\n\n\x1b$BL<\x1b(B"), "娘");
}

#[test]
fn alternatives_count_once_and_attachments_not_at_all() {
    let parts = b"Content-Type: multipart/mixed; boundary=m\n\n--m\nContent-Type: multipart/alternative; boundary=a\n\n\
                  --a\nContent-Type: text/plain\n\nOnce\n--a\nContent-Type: text/html\n\n<p>Once\n--a--\n\
                  --m\nContent-Type: text/plain\nContent-Disposition: attachment; filename=j.txt\n\nJunk\n--m--\n";
    assert_eq!(read_body(parts), "Once");
}

#[test]
fn html_mail_keeps_its_quotations_and_signature_marked() {
    let html = b"Content-Type: text/html\n\n<div>Mine</div><blockquote>Yours<br>too</blockquote>Mine again\
                 <div class=gmail_signature>Ada</div>";
    assert_eq!(read_body(html), "Mine\n\n> Yours\n> too\n\nMine again\n--\nAda");
}

#[test]
fn a_mailbox_gives_a_text_for_each_message_by_its_sender() {
    let mailbox = "From a Tue Jul  1 10:52:37 2003\nFrom: Ada <ada@weir.example>\nSubject: One\n\n>From here\n\n\
                   From there too\nit runs.\n\nFrom b Tue Jul  1 10:52:37 2003\nFrom: jay@weir.example\n\nTwo\n\n\
                   From a Tue Jul  1 10:52:37 2003\nFrom: \"Weir, A.\" <ADA@weir.example>\n\nThree\n";
    let result = read_files(&[("Ada/Inbox", mailbox), ("Jay/a.txt", "")]).unwrap();
    assert_eq!(read_file("a.mbox", mailbox.replace('\n', "\r")).get_texts(), result.get_texts()[..3]);
    assert_eq!(result.get_authors(), ["Ada", "jay@weir.example", "Ada", "Jay"]);
    assert!(result.get_texts()[0].ends_with("\n\nFrom here\n\nFrom there too\nit runs.\n\n"));
    assert_eq!((&*result.texts[0].1.title, &*result.texts[1].1.id), ("One", "Ada/Inbox#2"));
}

fn create_mbox(headers: &[&str]) -> String {
    headers
        .iter()
        .map(|headers| format!("From list Mon Mar  4 09:14:02 2024\n{headers}\n\nWords\n\n"))
        .collect()
}

#[test]
fn recovers_senders_from_lists_that_rewrite_from() {
    let mbox = create_mbox(&[
        "From: Ada Quill via Weir <weir@l.example>\nReply-To: Ada Quill <ada@a.example>\nTo: weir@l.example",
        "From: \"'Basil Reed' via Weir\" <weir@l.example>\nList-Id: <weir>\nX-Original-From: Basil Reed <b@b.example>",
        "From: \"Cora (via weir Mailing List)\" <weir@l.example>\nTo: weir@l.example\nReply-To: weir@l.example",
        "From: Dee <weir@l.example>\nList-Post: <mailto:weir@l.example>",
        "From: Eve <weir@l.example>\nList-Post: <mailto:weir@l.example>",
        "From: Fay <notifications@l.example>",
        "From: Gus <notifications@l.example>",
        "From: \"Quill, A.\" <ada@a.example>\nList-Id: <weir>",
        "From: B. Reed <b@b.example>",
        "From: Maria via Lopez <maria@a.example>\nTo: ada@a.example",
    ]);
    assert_eq!(
        read_file("a.mbox", mbox).get_authors(),
        [
            "Ada Quill",
            "Basil Reed",
            "Cora",
            "Dee",
            "Eve",
            "Fay",
            "Gus",
            "Ada Quill",
            "Basil Reed",
            "Maria via Lopez"
        ]
    );
}

#[test]
fn reads_pipermail_archives_with_any_extension() {
    let archive = create_mbox(&[
        "From: ada at a.example (Ada Quill)",
        "From: jose en a.example (=?UTF-8?Q?Jos=C3=A9?=)",
        "From: basil at a.example",
        "From: weir at l.example (Cora via Weir)",
        "From: weir at l.example (Dee via Weir)",
    ]);
    for (name, line_ending) in
        [("2024-March.txt", "\n"), ("a.txt", "\r"), ("a.mbox", "\n"), ("archive", "\r\n")]
    {
        assert_eq!(
            read_file(name, archive.replace('\n', line_ending)).get_authors(),
            ["Ada Quill", "José", "basil@a.example", "Cora", "Dee"]
        );
    }
}

#[test]
fn a_body_line_that_starts_with_from_does_not_split_a_mailbox() {
    let mbox = create_mbox(&["From: ada@a.example\n\nWell.\n\nFrom now on\nNote: bring bread."]);
    assert_eq!(read_file("a.mbox", mbox).texts.len(), 1);
}

const RAW_MESSAGE: &str = "Date: Mon, 4 Mar 2024 10:02:11 +0000\nFrom: Ada <ada@a.example>\nMessage-ID: <1@a.example>\n\
                           Content-Transfer-Encoding: base64\n\nYSBjYWbDqQ==\n";

#[test]
fn mail_store_directories_are_neither_authors_nor_works() {
    let other_message = RAW_MESSAGE.replace("Ada <ada", "Jay <jay");
    let files = [
        ("Inbox/cur/1709546531.M1P2.host:2,S", RAW_MESSAGE),
        ("Inbox/new/1709546599.M3P4.host", &other_message),
    ];
    let result = read_files(&files).unwrap();
    assert_eq!(result.get_authors(), ["Ada", "Jay"]);
    assert!(
        result.texts.iter().all(|(_, label, text)| label.work.is_none() && text.ends_with("\n\na café\n"))
    );
}

#[test]
fn an_emlx_file_gives_its_message_without_the_property_list() {
    let emlx = format!(
        "{}   \n{RAW_MESSAGE}<?xml version=\"1.0\"?>\n<plist><key>flags</key></plist>\n",
        RAW_MESSAGE.len()
    );
    for line_ending in ["\n", "\r\n"] {
        assert_eq!(read_text("1.emlx", emlx.replace('\n', line_ending)), read_text("1.eml", RAW_MESSAGE));
    }
}

#[test]
fn letters_are_not_parsed_as_mail() {
    for letter in [
        "Date: Monday\nFrom: Ada\nTo: Jay\n\nCome.",
        "From Ada\nSubject: the weir\n\nCome.",
        "Received: 3 May\n\nCome.",
    ] {
        assert_eq!([read_text("a.txt", letter), read_text("a", letter)], [letter; 2]);
    }
}

const FRAGMENTS: &str = "\n¦\n¦\r\n¦ ¦From a 9:14\n¦From: ¦Reply-To: ¦List-Post: <mailto:¦X-Original-From: ¦a at b.c¦<a@b>¦(¦)¦ via ¦é¦\
    =?utf-8?Q?¦12\n¦<?xml¦<plist¦Content-Type: text/plain; format=flowed; delsp=yes\n¦Content-Type: message/rfc822\n¦>From ";

proptest! {
    #![proptest_config(create_seeded_config(500))]

    #[test]
    fn any_bytes_give_a_text_or_a_notice(
        fragments in prop::collection::vec(prop_oneof![
            30 => prop::sample::select(FRAGMENTS.split('¦').map(Vec::from).collect::<Vec<_>>()),
            1 => any::<Vec<u8>>(),
        ], 0..24)
    ) {
        let result = read_file("a.emlx", fragments.concat());
        prop_assert!(!result.texts.is_empty() || !result.notices.is_empty());
    }
}

#[test]
fn html_mail_marks_each_clients_quotation_but_not_indented_text() {
    let read_html = |html: &str| {
        split_words(&read_body(format!("Content-Type: text/html\n\n{html}").as_bytes())).join(" ")
    };
    for class in ["yahoo_quoted", "protonmail_quote", "moz-forward-container"] {
        assert_eq!(read_html(&format!("Mine<div class={class}>Yours</div>")), "Mine > Yours");
    }
    assert_eq!(
        read_html("Mine<blockquote style='margin:0 0 0 40px;border:none'>too</blockquote>"),
        "Mine too"
    );
}

#[test]
fn outlooks_link_targets_are_removed() {
    let body = read_body(b"\nSee the plan<https://weir.example/junk>, or <https://weir.example/a>; 1<2.");
    assert_eq!(body, "See the plan, or <https://weir.example/a>; 1<2.");
}

#[test]
fn outlooks_html_quotation_is_marked_in_any_language() {
    let body = read_body(
        b"Content-Type: text/html\n\n<div>One</div><div id=divRplyFwdMsg>Nuo: Basil</div><div>Two</div>",
    );
    assert_eq!(split_words(&body), ["One", ">", "Nuo:", "Basil", ">", "Two"]);
}

#[test]
fn a_saved_web_page_has_no_sender_and_no_quoted_reply() {
    let page = "From: <Saved by Blink>\nSubject: Junk\nContent-Type: multipart/related; boundary=b\n\n\
                --b\nContent-Type: text/html\n\n<p>One</p><blockquote>Two</blockquote>\n--b--\n";
    let result = read_file("a.mht", page);
    assert_eq!((result.get_authors(), result.get_texts()), (vec!["?"], vec!["One\n\nTwo"]));
}
