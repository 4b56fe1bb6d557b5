//! RTF, LaTeX, subtitles, CoNLL-U and Aozora Bunko.

use crate::support::*;

/// `source` gives the words of `expected` under its own extension and under `.txt`, with any line ending.
#[track_caller]
fn assert_words(extension: &str, source: &str, expected: &str) {
    for name in [format!("a.{extension}"), "a.txt".to_owned()] {
        for line_ending in ["\n", "\r\n", "\r"] {
            let source = source.replace('\n', line_ending);
            for bytes in
                [source.clone().into_bytes(), encode_utf16(&format!("\u{feff}{source}"), u16::to_le_bytes)]
            {
                assert_eq!(split_words(&read_text(&name, bytes)).join(" "), expected, "{name}");
            }
        }
    }
}

#[test]
fn rtf_gives_only_the_body() {
    let source = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Calibri;}}{\info{\author Junk}}{\*\generator Junk}
{\header Junk\par}\pard The \i bo\i0 at{\footnote Junk} {\v Junk}{\deleted Junk}came
 in.\par {\field{\*\fldinst JUNK}{\fldrslt We}} didn\rquote t{\pict\bin3 }}}} wait\line at the caf\'e9 \{sic\}.\
End}";
    assert_words("rtf", source, "The boat came in. We didn’t wait at the café {sic}. End");
    assert_unreadable("a.rtf", r"{\rtf1 The boat", "damaged");
}

#[test]
fn rtf_characters_follow_the_font_the_code_page_and_unicode_escapes() {
    let source = r"{\rtf1\ansi\ansicpg1254{\fonttbl{\f1\fcharset204 A;}{\f2\fcharset128 B;}}
\'fd\'f0 {\f1 \'e4\'e0} {\f2 \'8f\'4d} \u351?a {\uc2\u33311\'8f\'4d} \uc0\u-10179\u-8704 }";
    assert_words("rtf", source, "ığ да 舟 şa 舟 😀");
}

#[test]
fn latex_gives_only_the_running_text() {
    let source = r#"% Junk
\documentclass[11pt]{article}
\title{Junk}
\begin{document}
\maketitle\section*{Tides}\label{junk}
The \emph{bo}at% Junk
  s came\footnote{Junk {\bf junk}} in $j_{unk}$ \citep[p.~3]{junk} at 5\% --- ``caf\'e'' na\"{\i}ve \c{c}a\ldots
\begin{figure}[h]\caption{Junk}\end{figure}\[junk\]\setlength{\junk}{1em}
\begin{itemize}\item[a] \href{http://junk/%20}{We}~tied\\[1ex] it.\end{itemize}
\end{document}
Junk"#;
    assert_words("tex", source, "Tides The boats came in at 5% — “café” naïve ça… We tied it.");
}

#[test]
fn a_fragment_of_latex_is_recognized_by_its_commands() {
    assert_words("tex", r"A \emph{b} c\cite{junk} \textbf{d}\label{junk}.", "A b c d.");
}

#[test]
fn latex_names_the_files_that_it_includes() {
    let result = read_file("a.tex", r"One \input{two}");
    assert_eq!(
        (result.get_texts(), &to_json(&result.notices[0].parameters)["files"][0]),
        (vec!["One"], &"two".into())
    );
}

#[test]
fn subtitles_give_the_text_of_their_cues() {
    let srt = "1\n00:00:01,000 --> 00:00:03,200\n{\\an8}<i>The boat</i>\n1912\n\n2\n00:00:04,000 --> 00:00:05,000 X1:1\nNo.\nNo.\n3\n00:00:06,000 --> 00:00:07,000\n1 < 2\n";
    assert_words("srt", srt, "The boat 1912 No. No. 1 < 2");
    let vtt = "WEBVTT - Junk\nKind: junk\n\nSTYLE\n::cue { junk }\n\njunk-id\n00:01.000 --> 00:03.200 align:start\n<v Junk>Bread &amp; <c.loud>salt</c>\n\nNOTE Junk\njunk\n\n00:04.000 --> 00:05.000\n<ruby>舟<rt>ふね</rt></ruby>\n";
    assert_words("vtt", vtt, "Bread & salt 舟");
    assert_words("sbv", "0:00:01.000,0:00:03.200\nOne\n\n0:00:04.000,0:00:05.000\nTwo\n", "One Two");
}

#[test]
fn scrolling_captions_count_each_line_once() {
    let vtt = "WEBVTT\n\n00:01.000 --> 00:02.000\n \nthe<00:01.500><c> boat</c>\n\n00:02.000 --> 00:02.010\nthe boat\n \n\n00:02.010 --> 00:03.000\nthe boat\ncame<00:02.500><c> in</c>\n";
    assert_words("vtt", vtt, "the boat came in");
}

#[test]
fn conllu_gives_the_surface_tokens() {
    let format_token = |(id, form, misc)| format!("{id}\t{form}\tjunk\tX\t_\t_\t0\troot\t_\t{misc}\n");
    let tokens = [
        ("1", "Près", "_"),
        ("2-3", "du", "_"),
        ("2", "de", "_"),
        ("3", "le", "_"),
        ("3.1", "junk", "_"),
        ("4", "port", "SpaceAfter=No"),
        ("5", ".", "_"),
    ];
    let sentence = format!("# sent_id = 1\n{}\n", tokens.map(format_token).concat());
    assert_words("conllu", &sentence.repeat(2), "Près du port. Près du port.");
    assert_unreadable("a.conllu", format!("{sentence}1\tPrès\n"), "line 10");
}

#[test]
fn aozora_loses_its_ruby_notes_legend_and_colophon() {
    let source = "港\n作者\n\n--------------------\n【テキスト中に現れる記号について】\n《》：ルビ\n--------------------\n\
        ［＃３字下げ］舟《ふね》が｜桟橋《さんばし》に※［＃「口＋七」、U+20B9F、1-2］る［＃「※［＃注］」に傍点］。\n\n底本：「全集」\n入力：誰か\n";
    assert_words("txt", source, "舟が桟橋に𠮟る。");
}

#[test]
fn prose_that_resembles_a_format_is_unchanged() {
    for prose in [
        "他读了《红楼梦》和《西游记》。",
        "小説《こころ》を読んだ。",
        "Start the file with\n\\documentclass{article}\nand go on.",
        "We sailed from 10:00 --> noon, or so.\nIt rained.",
        "HAMLET\tTo be, or not.\nOPHELIA\tMy lord.\nHAMLET\tWell, well.\n",
        "\tThe boat came in,\n\t\tand we tied it,\n\tand we left.\n",
        "Text, context, and more\nare words, he said, and so\non, and on, and on.",
        "1:1\tIn the beginning\n1:2\tAnd the earth\n1:3\tAnd God said\n",
        "<The boat came in>, she wrote, and/or went.",
        "Contents\nChapter 1\nChapter 2\nChapter 3\n\nChapter 1\nThe boat came in.\nWe tied it up.",
        &(1..300).map(|number| format!("Chapter {number}\n")).collect::<String>(),
        &format!("{}{}", "I\tThe Boat\t1\n".repeat(30), format!("{FIRST_SENTENCE}\n").repeat(9)),
        "周朴园\t你来干什么？\n鲁侍萍\t不是我要来的。\n周朴园\t谁指使你来的？\n",
        "1\t起初，神创造天地。\n2\t地是空虚混沌，渊面黑暗。\n3\t神看光是好的。\n",
        "HAMLET\tWho?\nHORATIO\tI.\nHAMLET\tSpeak.\n",
        "Imp(eratori) [[Getae]] et [[Plautiano]] {{sic}} | posuit.",
        r"Type \emph{x}, \textbf{y}, \cite{z} or \ref{w}: it is 20% faster.",
        "End a paragraph with </p>, and a line with <br>.",
        "10:00 --> 11:30 Walked to the weir.\nIt rained.",
        "¯˘¯×¯˘¯×¯] μυρίων ἀρετᾶν μέλος",
        "NÃO, É» groß“ été…» à\u{a0}» MAÇÃ”",
    ] {
        assert_eq!(read_text("a.txt", prose), prose);
    }
}

#[test]
fn other_markup_and_columns_are_refused_by_name_under_any_extension() {
    for (source, format) in [
        ("<text id=\"a\">\n<s>\nThe\tDT\tthe\nboat\tNN\tboat\n.\t.\t.\n</s>\n</text>", "vertical"),
        ("<verg. aen. 1.1>\tArma\n<verg. aen. 1.2>\tItaliam\n<verg. aen. 1.3>\tlitora", "Tesserae"),
        ("\"A_1\" \"B_1\"\n\"the\" 7.6 7.2\n\"of\" 4 3.7\n\"and\" 2.5 2.4\n", "frequencies"),
        ("The/at boat/nn came/vbd in/rp ./.", "word/TAG"),
        ("[Script Info]\nTitle: a\n", "SubStation"),
        ("[09:14] <ada> one\n[09:15] <basil> two\n[09:16] <ada> three", "IRC"),
        ("'''Boats''' float on [[water]] in a [[harbour|port]].", "MediaWiki"),
        ("имя;дата;слова\nАня;1;Привет всем\nБоря;2;И тебе\n", "“имя”, “дата”, “слова”"),
        ("-DOCSTART- -X- -X- O\n\nEU NNP B-NP B-ORG\n", "CoNLL-2003"),
        ("---\n- author: Ada\n  text: One\n", "YAML"),
        ("[quote=Basil]One[/quote]\nTwo [b]three[/b] [url=a]four[/url]", "BBCode"),
        ("Title\n\n.. note:: One\n\n.. image:: a.png\n\nSee :ref:`two`.", "reStructuredText"),
        (".TL\nTitle\n.PP\nOne \\fItwo\\fP\n.PP\nThree", "troff"),
        ("#+TITLE: One\n* Two\n", "Org"),
        ("{0}{25}One|two\n{30}{60}Three\n{70}{90}Four\n", "MicroDVD"),
        ("[LINE] Chat history with Basil\n", "LINE"),
        ("[Ada] [오전 9:14] 하나\n[Basil] [오전 9:15] 둘\n[Ada] [오후 1:00] 셋\n", "KakaoTalk"),
        ("who,when,said\nAda,1,\"One, two\"\nBasil,2,Three\n", "“who”, “when”, “said”"),
    ] {
        for name in ["a.txt", "a.dat", "a"] {
            assert_unreadable(name, source, format);
        }
    }
}

#[test]
fn markup_with_no_declaration_is_parsed() {
    assert_eq!(read_text("a.txt", "<p>One &amp; two</p>\n<p>Three</p>"), "One & two\n\nThree");
    let fragment =
        read_text("a.txt", "One<br />\n<a href=\"junk\">two</a> <span class=\"junk\">three</span>");
    assert_eq!(split_words(&fragment), ["One", "two", "three"]);
    assert_eq!(read_text("a.txt", "<letter><p>One</p></letter>"), "One");
}

#[test]
fn rtf_omits_generated_fields_and_prefers_unicode_alternatives() {
    let source = r"{\rtf1 {\field{\*\fldinst{TOC \\o}}{\fldrslt Junk {\field{\*\fldinst PAGEREF a}{\fldrslt 3}}\par}}
{\field{\*\fldinst ADDIN ZOTERO_BIBL}{\fldrslt Junk}}{\info{\upr{\title Junk}{\*\ud{\title Junk}}}}One {\field{\*\fldinst PAGE}{\fldrslt 7}}{\upr{?}{\*\ud{\u1078?}}}}";
    assert_words("rtf", source, "One ж");
}

#[test]
fn latex_omits_settings_and_what_macros_hide() {
    let source = r"\documentclass{article}
\newcommand{\be}{\begin{equation}}\def\ee{\end{equation}}
\newcommand{\hide}[1]{}\newcommand*\ada[1]{\todo{#1}}\newcommand{\term}[1]{\emph{#1}}
\begin{document}
\lettrine[lines=2]{O}{ne} \vskip 2em two \parindent=0pt \be junk \eeta junk \ee \hide{junk}\ada{junk} \term{three}\footnote
{junk} \lstinline|junk| \hyperref[junk]{four} \iffalse \figurename junk \fi \texorpdfstring{junk}{five}
\begin{CJK}{UTF8}{gbsn}six\end{CJK}\begin{Verbatim}junk\end{Verbatim}
\end{document}";
    assert_words("tex", source, "One two three four five six");
}

#[test]
fn latex_expands_german_shorthands() {
    let source = r#"\documentclass{article}\usepackage[ngerman]{babel}
\begin{document}"`Gr"u"se"' vom Druck"-er\end{document}"#;
    assert_words("tex", source, "„Grüße“ vom Drucker");
}

#[test]
fn subtitles_omit_sound_descriptions() {
    assert_words("srt", "1\n00:00:01,000 --> 00:00:03,200\n[brakes squeal] One\\Ntwo\n", "One two");
}
