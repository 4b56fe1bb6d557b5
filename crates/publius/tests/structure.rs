use publius::tokenizer::{find_author_mention, find_section_starts};

fn create_prose() -> String {
    "The river rose all night, and by morning the lower field was gone. ".repeat(5) + "\n"
}

#[test]
fn finds_the_line_of_a_name_in_a_heading_or_signature() {
    let body = create_prose().repeat(10);
    for (before, after, author, expected) in [
        ("MADISON\n\n", "", "James_Madison", "MADISON"),
        ("On Floods\nby James Madison\n\n", "", "Madison, James", "by James Madison"),
        ("Author: Alexander Hamilton\n", "", "Hamilton", "Author: Alexander Hamilton"),
        ("", "\nYour obedient servant,\nA. Hamilton.\n", "Hamilton", "A. Hamilton."),
        ("", "\nYours sincerely, Ann Lee\n", "AnnLee", "Yours sincerely, Ann Lee"),
        ("Abbas GÜÇLÜ\n\n", "", "abbasGuclu", "Abbas GÜÇLÜ"),
        ("夏目漱石\n\n", "", "夏目漱石", "夏目漱石"),
    ] {
        assert_eq!(find_author_mention(&[before, &body, after].concat(), author), Some(expected));
    }
}

#[test]
fn ignores_a_name_in_running_prose() {
    for line in [
        "We rode to see Madison that day.",
        "We came at last to the town\nof Madison.",
        "Dear Madison,",
        "“Madison!”",
    ] {
        assert!(
            find_author_mention(&format!("{line}\n{}", create_prose()), "James_Madison").is_none(),
            "{line}"
        );
    }
}

fn find_headings(text: &str) -> Vec<&str> {
    find_section_starts(text).into_iter().filter_map(|start| text[start..].lines().next()).collect()
}

#[test]
fn a_text_is_divided_at_its_own_headings() {
    let titles = [
        "CHAPTER I.",
        "Chapter the Second",
        "XIV",
        "Scène 2",
        "Erstes Kapitel",
        "Глава 3",
        "第三章",
        "## Bees",
    ];
    let text: String = titles.iter().map(|title| format!("{title}\n\n{}\n", create_prose())).collect();
    assert_eq!(find_headings(&text), titles);
}

#[test]
fn contents_and_prose_are_not_headings() {
    let prose = create_prose();
    let contents = "CONTENTS\n\nChapter 1. Rain\nChapter 2. Mud\nChapter 3. Sun\n\n";
    let text = format!(
        "{contents}CHAPTER 1\n\n{prose}\nChapter 3 was the hardest.\n{prose}\nBOOK II\n\nCHAPTER 2\n\n{prose}"
    );
    assert_eq!(find_headings(&text), ["CHAPTER 1", "BOOK II"]);
    assert_eq!(find_headings(&[contents, &prose].concat()), [""; 0]);
}
