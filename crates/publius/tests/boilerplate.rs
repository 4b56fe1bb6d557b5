use proptest::{prelude::*, test_runner::RngSeed};
use publius::{
    report::Boilerplate::{self, *},
    tokenizer::{TokenizerOptions, Vocabulary, find_token_spans, tokenize},
};

const BODY: &str = "The river rose all night.\nWe moved the bees uphill.\n";

fn get_tokens(text: &str) -> Vec<&str> {
    find_token_spans(text, &TokenizerOptions::default()).into_iter().map(|span| &text[span]).collect()
}

fn get_excluded_kinds(text: &str) -> Vec<Boilerplate> {
    let tokens = tokenize(text, &TokenizerOptions::default(), &mut Vocabulary::default());
    tokens.excluded_ranges.into_iter().map(|(kind, _)| kind).collect()
}

fn assert_only_body_is_counted(before: &str, after: &str, kinds: &[Boilerplate]) {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("{before}{BODY}{after}").replace('\n', line_end);
        assert_eq!(get_tokens(&text), get_tokens(BODY), "{text:?}");
        assert_eq!(get_excluded_kinds(&text), kinds, "{text:?}");
    }
}

const HEADER: &str = "\u{feff}The Project Gutenberg eBook of Bees\n\nTitle: Bees\n\n\
    *** START OF THE PROJECT GUTENBERG EBOOK BEES AND\nTHEIR WAYS ***\n\n\nProduced by A. Volunteer\n\n";
const LICENSE: &str =
    "\nEnd of Project Gutenberg's Bees\n\n*** END OF THE PROJECT GUTENBERG EBOOK BEES ***\n\nTerms.\n";

#[test]
fn excludes_gutenberg_header_and_license() {
    assert_only_body_is_counted(HEADER, LICENSE, &[Gutenberg, Gutenberg]);
    assert_only_body_is_counted("", LICENSE, &[Gutenberg]);
    assert_only_body_is_counted(
        "Legal words.\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n",
        "",
        &[Gutenberg],
    );
}

#[test]
fn keeps_the_bodies_of_concatenated_books() {
    assert_eq!(get_tokens(&[HEADER, BODY, LICENSE].concat().repeat(2)), get_tokens(&BODY.repeat(2)));
}

#[test]
fn excludes_mail_headers_quotations_and_signatures() {
    let headers = "From: Ann Lee\nDate: Mon, 3 Mar 2025 09:14\nSubject: Bees\n  and floods\n\n";
    let reply = "\nOn Sun, 2 Mar 2025 at 18:02, Bo <bo@example.org>\nwrote:\n> Any news?\n>\n> Bo\n\n";
    let outlook = "\nFrom: Bo\nSent: Sunday\nTo: Ann\nSubject: Bees\n\nAny news?\n";
    assert_only_body_is_counted(
        headers,
        &format!("{reply}-- \nAnn Lee\nBeekeeper\n"),
        &[MailHeaders, QuotedReply, Signature],
    );
    assert_only_body_is_counted(
        &format!("{headers}> Any news?\n\n"),
        "--\nAnn\n",
        &[MailHeaders, QuotedReply, Signature],
    );
    assert_only_body_is_counted("Von: ann@example.org\nBetreff: Bienen\n\n", "", &[MailHeaders]);
    assert_only_body_is_counted("", reply, &[QuotedReply]);
    assert_only_body_is_counted("", "\nOn Sunday, Bo wrote:\n> Any news?\n", &[QuotedReply]);
    assert_only_body_is_counted("", "\nAm 2.3.2025 um 18:02 schrieb Bo:\n> Neues?\n", &[QuotedReply]);
    assert_only_body_is_counted("", outlook, &[QuotedReply]);
    assert_only_body_is_counted("", "-----Original Message-----\nAny news?\n", &[QuotedReply]);
    assert_only_body_is_counted("", "-- \nAnn Lee\n", &[Signature]);
    assert_only_body_is_counted("", "\nSent from my iPhone\n", &[Signature]);
}

#[test]
fn keeps_prose_that_resembles_boilerplate() {
    for text in [
        "From: Ann Lee\nTo: Bo Hart\nDate: 3 March 1825\n\nDear Bo,\n\nCome soon.\n\nAnn\n",
        "In 1787 Madison wrote:\n\n> Liberty is to faction what air is to fire.\n\nHe was right.\n",
        "He opened the diary.\n\nDate: Monday\n\nIt rained, and nobody came.\n",
        "The memo read:\n\nFrom: Ann Lee\nTo: Bo Hart\nDate: Monday\nSubject: Bees\n\nShe burned it.\n",
        "The ticket said:\nFrom: London\nTo: Paris\nDate: 4 March 2024 09:14\n\nWe missed it.\n",
        "On 4 March 1801 Jefferson wrote:\n\n> We are all Republicans.\n\nHe meant it.\n",
        "At 9:14 on 4 March 2024 the minister said:\n\n> No.\n\nWe left.\n",
        "Send it to ann@example.org, as she wrote:\n\nthe post is slow.\n",
        "Come soon.\n\nSent from my sickbed\n",
        "She left.\n\n--\n\nHe stayed.\n",
        "Subject: the soul.\n\nIt is a large one.\n",
        "I found it at the\nend of Project Gutenberg's list.\nProject Gutenberg's books are free.\nRead them.\n",
    ] {
        assert_eq!(get_excluded_kinds(text), [], "{text:?}");
    }
}

#[test]
fn keep_boilerplate_disables_detection() {
    let options = TokenizerOptions { keep_boilerplate: true, ..TokenizerOptions::default() };
    let tokens = tokenize(&[BODY, "-- \nAnn Lee\n"].concat(), &options, &mut Vocabulary::default());
    assert_eq!((tokens.word_count, tokens.excluded_ranges.len()), (12, 0));
}

const MAIL_HEADERS: &str =
    "From: Ann Lee <ann@example.org>\nDate: Mon, 4 Mar 2024 10:02:11 +0000\nSubject: Bees\n\n";

/// Checks `suffix` below a body both with headers, as in a file, and without, as in a pasted message.
#[track_caller]
fn assert_quotation_is_excluded(suffix: &str) {
    assert_only_body_is_counted(MAIL_HEADERS, suffix, &[MailHeaders, QuotedReply]);
    assert_only_body_is_counted("", suffix, &[QuotedReply]);
}

#[test]
fn excludes_attribution_lines_of_each_client_and_language() {
    for attribution in [
        "On Mon, Mar 4, 2024 at 9:14\u{202f}AM Bo Hart <bo@example.org> wrote:",
        "On Mon, Mar 4, 2024 at 9:14 AM Bo Hart <\nbo@example.org>\nwrote:",
        "On 3/4/24 09:14, Bo Hart wrote:",
        "> On Mar 4, 2024, at 09:14, Bo Hart <bo@example.org> wrote:",
        "Am Mo., 4. März 2024 um 09:14\u{a0}Uhr schrieb Bo Hart <\nbo@example.org>:",
        "Bo Hart <bo@example.org> schrieb am Mo., 4. März 2024,\n09:14:",
        "Le lun. 4 mars 2024 à 09:14, Bo Hart <bo@example.org> a\nécrit\u{a0}:",
        "El lun, 4 mar 2024 a las 9:14, Bo Hart (<bo@example.org>)\nescribió:",
        "Il giorno lun 4 mar 2024 alle ore 09:14 Bo Hart <bo@example.org> ha\nscritto:",
        "Op 4 mrt 2024 om 09:14 heeft Bo Hart <bo@example.org> het volgende\ngeschreven:",
        "Bo Hart <bo@example.org>, 4 Mar 2024 Pzt, 09:14 tarihinde şunu\nyazdı:",
        "4.03.2024 09:14 tarihinde Bo Hart yazdı:",
        "пн, 4 мар. 2024 г. в 09:14, Bo Hart <bo@example.org>:",
        "2024-03-04 9:14 GMT+01:00 Bo Hart <bo@example.org>:",
        "2024年3月4日(月) 9:14 Bo Hart <bo@example.org>:",
        "Bo Hart <bo@example.org> 于2024年3月4日周一 09:14写道：",
        "Den mån 4 mars 2024 kl 09.14 skrev Bo Hart <bo@example.org>:",
        "Quoting Bo Hart <bo@example.org>:",
    ] {
        assert_quotation_is_excluded(&format!("\n{attribution}\n\n> Any news?\n>\n"));
        assert_quotation_is_excluded(&format!("{attribution}\n> Any news?\n"));
    }
}

#[test]
fn excludes_unmarked_quoted_and_forwarded_messages() {
    for introduction in [
        "From: Bo Hart <bo@example.org>\nDate: Monday, March 4, 2024 at 9:14 AM\nTo: Ann\nSubject: Bees",
        "From: Bo Hart\nDate: Monday, 4 March 2024 at 09:14\nTo: Ann Lee\nSubject: Bees",
        "________________________________\nFrom: Bo Hart\nSent: Monday\nTo: Ann Lee; Cy\nDee; Eve\nSubject: Bees",
        "From: Bo Hart\n<bo@example.org>\n\nSent: 04 March 2024 09:14\n\nTo: Ann\n\nSubject: Bees",
        "Fra: Bo Hart\nDato: mandag, 4. marts 2024 kl. 09.14\nTil: Ann\nEmne: Bier",
        "*From:* Bo Hart\n*Sent:* Monday\n*To:* Ann\n*Subject:* Bees",
        "De: Bo Hart\nEnviado el: lunes, 4 de marzo de 2024 9:14\nPara: Ann\nAsunto: Abejas",
        "De\u{a0}: Bo Hart\nEnvoyé\u{a0}: lundi 4 mars 2024 09:14\nÀ\u{a0}: Ann\nObjet\u{a0}: Abeilles",
        "发件人：Bo Hart\n发送时间：2024年3月4日 9:14\n收件人：Ann\n主题：蜜蜂",
        "-------- Weitergeleitete Nachricht --------\nBetreff: \tBienen\nVon: \tBo <bo@example.org>",
        "---------- Yönlendirilmiş ileti ----------\nGönderen: Bo <bo@example.org>",
        "---------- Edastatud kiri ----------\nSaatja: Bo <bo@example.org>\nKuupäev: 4. märts 2024 9:14\nTeema: A\nSaaja: Ann",
        "Anfang der weitergeleiteten Nachricht:\n\nVon: Bo <bo@example.org>",
        "‐‐‐‐‐‐‐ Original Message ‐‐‐‐‐‐‐",
        "-------- Original message --------From: Bo <bo@example.org> Date: 3/4/24 9:14 AM",
        "    On Monday, March 4, 2024 at 09:14:02 AM GMT, Bo Hart <bo@example.org> wrote:  ",
        "---- On Mon, 04 Mar 2024 09:14:02 +0000 Bo Hart <bo@example.org> wrote ---",
    ] {
        assert_quotation_is_excluded(&format!("\n{introduction}\n\nAny news?\n\nBo\n"));
    }
}

#[test]
fn keeps_replies_between_and_below_quotations() {
    for quotation in [
        "On 3/4/24 09:14, Bo Hart wrote:\n> Any news?\n\n",
        "------- Original Message -------\nOn Monday, March 4th, 2024 at 9:14 AM, Bo <bo@example.org> wrote:\n\n> News?\n\n",
        "----- Forwarded message from Bo <bo@example.org> -----\n\nNews?\n\n----- End forwarded message -----\n",
    ] {
        assert_only_body_is_counted(quotation, "\n> And the bees?\n", &[QuotedReply, QuotedReply]);
    }
}

#[test]
fn keeps_body_lines_that_resemble_client_text() {
    for body in [
        "See you on 5 March 2024 at 9:30 by the wall\n",
        "Write to Cy <cy@example.org>\n",
        "Date: Monday\nPlace: the weir\n\nBring bread.\n",
        "From: London\nTo: Paris\nDate: 5 March 2024 09:14\n\nThat is my train.\n",
        "The rota:\n________________\nMonday, me. Join the mailing list today.\n",
        "This email is confidential, so burn it.\n",
        "This email and any that follow are about bees.\n",
    ] {
        let text = format!("{MAIL_HEADERS}{body}On 3/4/24 09:14, Bo <bo@example.org> wrote:\n> Any news?\n");
        assert_eq!(get_tokens(&text), get_tokens(body), "{body:?}");
    }
}

#[test]
fn excludes_client_signatures_and_list_footers() {
    for footer in [
        "Von meinem iPhone gesendet",
        "Envoyé de mon iPad",
        "iPhone’umdan gönderildi",
        "Get Outlook for Android<https://aka.ms/AAb9ysg>",
        "Sent with Proton Mail secure email.",
        "Sent from Yahoo Mail for iPhone",
        "[cid:image001.png@01DA6E1B.2C3D4E50]",
        "_______________________________________________\nBees mailing list\nbees@example.org",
        "-------------- next part --------------\nAn HTML attachment was scrubbed...\nURL: <http://example.org/a>",
        "Diese E-Mail enthält vertrauliche und/oder rechtlich geschützte Informationen.",
        "Ce message et toutes les pièces jointes sont confidentiels.",
        "You don't often get email from bo@example.org. Learn why this is important",
        "-=-=-=-=-=-=-=-=-=-=-=-\nGroups.io Links: You receive all messages sent to this group.",
        "This email and any attachments are\nconfidential.",
    ] {
        assert_only_body_is_counted(MAIL_HEADERS, &format!("\n{footer}\n"), &[MailHeaders, Signature]);
    }
}

#[test]
fn excludes_pgp_armor_and_dash_escapes() {
    let start = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n";
    let end =
        "- -- \nAnn\n-----BEGIN PGP SIGNATURE-----\n\niHUEARYIP7Wfb5i7\n=q7Xk\n-----END PGP SIGNATURE-----\n";
    assert_only_body_is_counted(start, end, &[MailHeaders, Signature]);
    assert_eq!(get_tokens(&format!("{start}- - bees\n{end}")), get_tokens("- bees"));
}

#[test]
fn keeps_each_body_of_concatenated_messages() {
    let quotation =
        "\nFrom: Bo <bo@example.org>\nDate: 4 March 2024 9:14\nTo: Ann\nSubject: Bees\n\nAny news?\n\n";
    let text = [MAIL_HEADERS, BODY, quotation].concat().repeat(2);
    assert_eq!(get_tokens(&text), get_tokens(&BODY.repeat(2)));
}

#[test]
fn keeps_fiction_that_contains_a_message() {
    let message = "\nFrom: bo@example.org\nTo: ann@example.org\nSubject: Bees\n\n";
    assert_eq!(get_tokens(&[BODY, message, BODY].concat()), get_tokens(&BODY.repeat(2)));
    let dated_message = message.replace("To:", "Date: 4 March 2024 9:14\nTo:");
    let chapters = BODY.repeat(3_000);
    assert_eq!(get_tokens(&[BODY, &dated_message, &chapters].concat()).len(), get_tokens(BODY).len() * 3_001);
}

const EMBEDDED_MESSAGES: [&str; 3] = [
    "\nFrom: Bo <bo@example.org>\nDate: 4 March 2024 9:14\nTo: Ann\nSubject: Bees\n\n",
    "\n-----Original Message-----\nFrom: Bo\nSent: Monday\nTo: Ann\nSubject: Bees\n\n",
    "\nOn 4 March 2024 at 09:14, Bo <bo@example.org> wrote:\n\n",
];

#[test]
fn keeps_a_short_narrative_after_a_dated_message() {
    for preceding in [
        format!("Chapter 1\n\n{BODY}"),
        format!("“Is it him?” she asked.\n\n“It is.”\n\n{BODY}"),
        format!("{}The message is worth quoting:\n", BODY.repeat(4)),
        BODY.repeat(40),
    ] {
        for message in EMBEDDED_MESSAGES {
            let text = format!("{preceding}{message}Come soon.\n\n-- \nBo\n\n{BODY}");
            assert_eq!(get_tokens(&text), get_tokens(&format!("{preceding}Come soon.\n{BODY}")), "{text:?}");
        }
    }
}

#[test]
fn excludes_the_quotation_below_a_long_pasted_reply() {
    let body = BODY.repeat(40);
    for reply in [format!("Dear Bo,\n\n{body}"), format!("{body}\nAnn\n"), "See below:\n".to_owned()] {
        for message in EMBEDDED_MESSAGES {
            assert_eq!(
                get_tokens(&format!("{reply}{message}Any news?\n")),
                get_tokens(&reply),
                "{message:?}"
            );
        }
    }
}

const FRAGMENTS: &str = "\n¦\n¦\n¦\r¦ ¦> ¦-- ¦--¦- ¦________¦From: ¦From a 9:14 2024¦Sent: ¦To: ¦Subject:¦：¦！¦<a@b>¦ wrote:¦\
    On ¦é¦\u{feff}¦-----Original Message¦-----BEGIN PGP SIGNED MESSAGE-----¦-----BEGIN PGP X¦-----END PGP X¦\
    *** START OF THE PROJECT GUTENBERG ¦End of Project Gutenberg";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1787),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn ranges_are_sorted_and_disjoint(
        fragments in prop::collection::vec(prop::sample::select(FRAGMENTS.split('¦').collect::<Vec<_>>()), 0..40)
    ) {
        let text = fragments.concat();
        let tokens = tokenize(&text, &TokenizerOptions::default(), &mut Vocabulary::default());
        let mut previous_end = 0;
        for (_, range) in tokens.excluded_ranges {
            prop_assert!(range.start >= previous_end && text.get(range.clone()).is_some());
            previous_end = range.end;
        }
    }
}
