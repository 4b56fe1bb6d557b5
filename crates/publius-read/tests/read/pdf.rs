use crate::arbitrary::create_seeded_config;
use crate::support::*;
use proptest::prelude::*;
use publius_read::{PdfItem, PdfOutcome, ReadOptions};

/// A 10-point item whose characters are 5 points wide.
fn create_item(text: &str, x: f64, y: f64) -> PdfItem {
    PdfItem { text: text.into(), x, y, width: 5.0 * text.chars().count() as f64, size: 10.0 }
}

/// The lines of `text`, 12 points apart, from `top` down.
fn create_column(text: &str, x: f64, top: f64) -> Vec<PdfItem> {
    text.lines().zip(0..).map(|(line, index)| create_item(line, x, top - 12.0 * f64::from(index))).collect()
}

fn read_pages(pages: Vec<Vec<PdfItem>>) -> ReadResult {
    read_with_options(&[("a.pdf", "%PDF-1.4")], ReadOptions::default(), PdfOutcome::Pages(pages)).unwrap()
}

fn read_words(pages: Vec<Vec<PdfItem>>) -> String {
    split_words(read_pages(pages).get_texts()[0]).join(" ")
}

/// `line_count` distinct lines, each 28 characters long.
fn generate_lines(label: char, line_count: u8) -> String {
    (b'a'..b'a' + line_count)
        .map(|letter| format!("{label}{} is a line of a paragraph.\n", char::from(letter)))
        .collect()
}

fn join_words(texts: &[&str]) -> String {
    split_words(&texts.join(" ")).join(" ")
}

#[test]
fn removes_running_heads_and_page_numbers() {
    let create_page = |head, body, footer| {
        [
            create_column(footer, 300.0, 40.0),
            create_column(head, 200.0, 800.0),
            create_column(body, 72.0, 760.0),
        ]
        .concat()
    };
    let pages = vec![
        create_page("The Weir 41", "a\nb\nmil-", "- 1 -"),
        create_page("The Weir 42", "ler\nc\nd\n\ne", "- 2 -"),
    ];
    assert_eq!(read_pages(pages).get_texts(), ["a\nb\nmil-\nler\nc\nd\n\ne"]);
}

#[test]
fn removes_heads_that_shift_alternate_or_change_with_the_chapter() {
    for heads in [
        ["THE WEIR"; 4],
        ["ADA QUILL", "THE WEIR", "ADA QUILL", "THE WEIR"],
        ["12 The Flood", "The Mill 13", "14 The Bees", "The Fair 15"],
        ["viii", "ix", "x", "xi"],
        ["٩", "١٠", "١١", "١٢"],
    ] {
        let bodies = ['a', 'b', 'c', 'd'].map(|label| generate_lines(label, 4));
        let create_page = |index: usize| {
            let head_y = [790.0, 792.0, 789.0, 793.0][index];
            [create_column(heads[index], 200.0, head_y), create_column(&bodies[index], 72.0, 750.0)].concat()
        };
        assert_eq!(
            read_words((0..4).map(create_page).collect()),
            join_words(&[&bodies.concat()]),
            "{heads:?}"
        );
    }
}

#[test]
fn keeps_refrains_salutations_and_a_closing_date() {
    for page_text in ["Refrain\na\nb", "Dear Jay,\n\na\nb\nc"] {
        let page = create_column(page_text, 72.0, 760.0);
        let last_page = [page.clone(), create_column("1787", 72.0, 600.0)].concat();
        assert_eq!(
            read_words(vec![page.clone(), page, last_page]),
            join_words(&[page_text, page_text, page_text, "1787"])
        );
    }
}

#[test]
fn reads_columns_in_turn_between_full_width_lines() {
    const TITLE: &str = "A title that is wide enough to span all of the columns of this page";
    for (column_count, gutter, baseline_shift) in
        [(2, 40.0, 0.0), (2, 10.0, 0.0), (2, 20.0, 6.0), (3, 12.0, 0.0)]
    {
        let columns: Vec<String> = ('a'..).take(column_count).map(|label| generate_lines(label, 6)).collect();
        let mut items = [create_column(TITLE, 72.0, 780.0), create_column(TITLE, 72.0, 660.0)].concat();
        for (column, index) in columns.iter().zip(0..) {
            let index = f64::from(index);
            items.extend(create_column(
                column,
                72.0 + index * (140.0 + gutter),
                750.0 - index * baseline_shift,
            ));
        }
        items.sort_by(|a, b| b.y.total_cmp(&a.y));
        assert_eq!(
            read_words(vec![items]),
            join_words(&[TITLE, &columns.concat(), TITLE]),
            "{column_count} {gutter}"
        );
    }
}

#[test]
fn reads_right_to_left_columns_from_the_right() {
    let create_rtl_column =
        |word: &str, x| create_column(&format!("{}\n", [word; 8].join(" ")).repeat(4), x, 750.0);
    let items = [create_rtl_column("םיש", 72.0), create_rtl_column("דחא", 300.0)].concat();
    assert_eq!(read_words(vec![items]), [["אחד"; 32].join(" "), ["שים"; 32].join(" ")].join(" "));
}

#[test]
fn keeps_speaker_labels_with_their_rows() {
    let items = [
        create_column("ADA\nJAY\nADA\nJAY", 72.0, 750.0),
        create_column(&generate_lines('a', 4), 200.0, 750.0),
    ];
    assert!(read_words(vec![items.concat()]).starts_with("ADA aa is a line of a paragraph. JAY ab"));
}

#[test]
fn removes_overprinted_copies() {
    let create_row =
        |items: &[(&str, f64)]| items.iter().map(|&(text, x)| create_item(text, x, 700.0)).collect();
    for items in [
        &[("All well", 0.0), ("All well", 0.3), ("All well", 0.6)][..],
        &[("All well", 0.0), ("well", 20.3)],
        &[("All", 0.0), ("All well", 0.3), ("well", 20.6)],
        &[
            ("A", 0.0),
            ("Al", 0.3),
            ("ll", 5.3),
            ("l w", 10.3),
            ("we", 20.3),
            ("el", 25.3),
            ("ll", 30.3),
            ("l", 35.3),
        ],
        &[("A", 0.0), ("l", 5.0), ("l", 10.0), ("wel", 20.0), ("l", 34.5)],
    ] {
        assert_eq!(read_words(vec![create_row(items)]), "All well", "{items:?}");
    }
    assert_eq!(read_words(vec![create_row(&[("very", 0.0), ("very", 25.0)])]), "very very");
    assert_eq!(read_words(vec![create_row(&[("caf´", 0.0), ("e", 15.0)])]), "cafe\u{301}");
}

#[test]
fn joins_a_drop_cap_to_the_first_line() {
    let mut items = create_column("he boat\ncame in\nat six", 92.0, 750.0);
    items.push(PdfItem { width: 18.0, size: 40.0, ..create_item("T", 72.0, 726.0) });
    assert_eq!(read_words(vec![items]), "The boat came in at six");
}

#[test]
fn removes_line_numbers_and_footnote_markers() {
    let mut items =
        [create_column("1\n2\n3", 40.0, 750.0), create_column("In 1787\nthey met\nand wrote", 72.0, 750.0)]
            .concat();
    items.push(PdfItem { size: 6.0, ..create_item("4", 112.0, 742.0) });
    assert_eq!(read_words(vec![items]), "In 1787 they met and wrote");
}

#[test]
fn restores_logical_order_around_numbers_and_brackets() {
    let reverse = |text: &str| text.chars().rev().collect::<String>();
    for (visual, logical) in [
        (format!(".{} 1,948 {}", reverse("לנמל"), reverse("הסירה")), "הסירה 1,948 לנמל."),
        (format!("({}) New York {}", reverse("לנמל"), reverse("הסירה")), "הסירה New York (לנמל)"),
        (format!("){}( {}", reverse("לנמל"), reverse("הסירה")), "הסירה (לנמל)"),
        (format!("%50 {} ١٩٤٨ {}", reverse("نحو"), reverse("عام")), "عام ١٩٤٨ نحو 50%"),
        (format!("The sign said {} in red.", reverse("הסירה לנמל")), "The sign said הסירה לנמל in red."),
    ] {
        assert_eq!(read_words(vec![vec![create_item(&visual, 72.0, 700.0)]]), logical);
    }
}

#[test]
fn reports_scanned_pages() {
    assert!(
        read_pages(vec![vec![], create_column("2", 300.0, 40.0)]).notices[0].message.contains("scanned PDF")
    );
    let pages = vec![create_column("A cover", 72.0, 700.0), vec![], vec![]];
    assert!(read_pages(pages).notices[0].message.contains("2 of its 3 pages"));
}

fn generate_item() -> impl Strategy<Value = PdfItem> {
    let length = |max: u8| prop_oneof![30 => (0..max).prop_map(|steps| 6.0 * f64::from(steps)), 1 => prop::num::f64::ANY];
    ("[ab1-3xאع´ (\n]{0,5}|\\PC{0,3}", length(60), length(12), length(20), length(5))
        .prop_map(|(text, x, y, width, size)| PdfItem { text, x, y, width, size })
}

proptest! {
    #![proptest_config(create_seeded_config(300))]

    #[test]
    fn any_items_give_a_text_or_a_notice(pages in prop::collection::vec(prop::collection::vec(generate_item(), 0..30), 0..4)) {
        let result = read_pages(pages);
        prop_assert!(!result.texts.is_empty() || !result.notices.is_empty());
    }
}
