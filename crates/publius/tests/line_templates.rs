use publius::tokenizer::{TokenizerOptions, Vocabulary, find_token_spans, tokenize};

const SENTENCES: [&str; 6] = [
    "The river rose all night.",
    "I have 3 hives, and moved them uphill.",
    "Yes: the lower field is gone.",
    "we may go back in spring",
    "Nobody knew where the ferry had been left!",
    "Call me when you can.",
];

fn get_raw_tokens(text: &str) -> Vec<&str> {
    find_token_spans(text, &TokenizerOptions::default()).into_iter().map(|span| &text[span]).collect()
}

/// Fills `template` for each sentence: `@` is the sentence, `#` its number, `%` another number, and `$` a name.
fn render_lines(template: &str, line_count: usize) -> String {
    let render_line = |index: usize| {
        template
            .replace('#', &(index + 1).to_string())
            .replace('%', &(10 + index * 37 % 50).to_string())
            .replace('$', ["Ann", "Bo Hart", "cy_42"][index % 3])
            .replace('@', SENTENCES[index % SENTENCES.len()])
    };
    (0..line_count).map(render_line).collect()
}

#[test]
fn templates_are_excluded() {
    for template in [
        "[00:#:%] @\n",
        "00:#:% @\r\n",
        "#.3 at 4h% | Me > @\n",
        "[#:%] <$> @\n",
        "<$> @\n",
        "12/#/21, 9:% PM - $: @\n",
        "$ (#:% AM): @\n\n",
        "2021-03-# 12:%:01 @\n",
        "2021年3月#日 9:% 田中：@\n",
        "[۱۲:۳۰] علي: @\n",
        "Sent # May\n@\n\n",
        "# @\n",
        "#. @\n",
        "3:# @\n\n",
        "@    #\n",
        "@ (12:%)\n",
        "@ [# May 2021]\n",
    ] {
        for line_count in [4, 6, 2000] {
            let (text, plain_text) = (render_lines(template, line_count), render_lines("@\n", line_count));
            assert!(get_raw_tokens(&text) == get_raw_tokens(&plain_text), "{template:?} × {line_count}");
        }
    }
}

#[test]
fn short_messages_are_kept() {
    for message in ["Not yet.", "yes"] {
        for template in ["#.3 at 4h% | Me > @\n", "[10:%] @\n", "@ #\n"] {
            let text = render_lines(&template.replace('@', message), 8);
            assert_eq!(get_raw_tokens(&text), get_raw_tokens(&format!("{message}\n").repeat(8)), "{text}");
        }
    }
}

#[test]
fn a_trailing_stamp_is_excluded_with_its_constant_word() {
    let text: String = (1..=5).map(|day| format!("We moved the bees. Sent {day} May\n")).collect();
    assert_eq!(get_raw_tokens(&text), get_raw_tokens(&"We moved the bees.\n".repeat(5)));
}

#[test]
fn numbers_on_every_fifth_line_are_excluded_and_anaphora_is_kept() {
    let line = "And the river rose all night";
    let text: String = (1..=30)
        .map(|number| if number % 5 == 0 { format!("{number} {line}\n") } else { format!("{line}\n") })
        .collect();
    assert_eq!(get_raw_tokens(&text), get_raw_tokens(&format!("{line}\n").repeat(30)));
}

#[test]
fn prose_that_resembles_a_template_is_kept() {
    let numbered_list = render_lines("@\n\n", 2) + &render_lines("#. @\n\n", 5);
    let templates = [
        "— @\n",
        "Blessed are the bees: @\n",
        "178# was a wet year. @\n",
        "In 178#, Madison left. @\n",
        "191#-18 were the worst years. @\n",
        "At #:% we left. @\n",
        "On # May we left. @\n",
        "% men drowned. @\n",
        "@ We left at #:%.\n",
        "@ It was 178#\n",
        "Wheat    #.%    %.%\n",
        "# May came and went.\n@\n@\n",
        "HAMLET: @\n",
    ];
    for text in templates
        .map(|template| render_lines(template, 6))
        .iter()
        .chain([&numbered_list, &render_lines("[00:#:%] @\n", 3)])
    {
        let tokens = tokenize(text, &TokenizerOptions::default(), &mut Vocabulary::default());
        assert_eq!(tokens.excluded_ranges, [], "{text}");
    }
}

#[test]
fn a_line_of_fields_at_either_end_is_excluded() {
    for line_count in [1, 60] {
        let body = render_lines("@\n", line_count);
        let text =
            format!("Ticket #417 | Priority: low | Agent 3\r\n\r\n{body}\nPosted 5 May · 12 likes · Share");
        assert_eq!(get_raw_tokens(&text), get_raw_tokens(&body), "{line_count} lines");
    }
    for line in ["dharmakṣetre kurukṣetre | samavetā yuyutsavaḥ || 1 ||", "Salt · pepper · 2 eggs"] {
        assert!(get_raw_tokens(line).len() > 4, "{line}");
    }
}
