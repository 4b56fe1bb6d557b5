use crate::support::*;

#[test]
fn every_shape_of_records_gives_the_same_texts() {
    for json in [
        r#"[{"author": "Ada", "text": "One"}, {"author": "Basil", "text": "Two"}]"#,
        "{\"author\": \"Ada\", \"text\": \"One\"}\r\n\r\n{\"author\": \"Basil\", \"text\": \"Two\"}\r\n",
        r#"{"name": "Chat", "messages": [{"from": "Ada", "text": "One"}, {"action": "call"}, {"from": "Basil", "text": ["T", {"type": "bold", "text": "wo"}]}]}"#,
        r#"{"data": {"posts": [{"author": {"name": "Ada"}, "body": "One"}, {"author": {"name": "Basil"}, "body": "Two"}]}, "tags": [{"a": 1}, {"a": 2}, {"a": 3}]}"#,
        r#"[{"user": {"screen_name": "Ada"}, "full_text": "One"}, {"user": {"screen_name": "Basil"}, "full_text": "Two"}]"#,
        r#"{"author": ["Ada", "Basil"], "text": ["One", "Two"]}"#,
        r#"{"author": {"9": "Ada", "10": "Basil"}, "text": {"9": "One", "10": "Two"}}"#,
        r#"{"a": {"author": "Ada", "text": "One"}, "b": {"author": "Basil", "text": "Two"}}"#,
        r#"{"columns": ["author", "text"], "index": [0, 1], "data": [["Ada", "One"], ["Basil", "Two"]]}"#,
        r#"[["author", "text"], ["Ada", "One"], ["Basil", "Two"]]"#,
    ] {
        for name in ["a.json", "a.jsonl", "a.txt", "a.csv", "a.md", "a"] {
            let result = read_file(name, format!("\u{feff}{json}"));
            assert_eq!(
                (result.get_authors(), result.get_texts()),
                (vec!["Ada", "Basil"], vec!["One", "Two"]),
                "{name} {json}"
            );
        }
    }
}

#[test]
fn one_object_is_one_text_and_a_null_or_joint_author_is_none() {
    let result = read_file("a.json", r#"{"author": "Ada", "text": ["One", "Two"]}"#);
    assert_eq!((result.get_authors(), result.get_texts()), (vec!["Ada"], vec!["One\n\nTwo"]));
    let result = read_file(
        "a.json",
        r#"[{"author": null, "text": "a"}, {"author": ["A", "B"], "text": "b"}, {"author": ["A"], "text": "c"}]"#,
    );
    assert_eq!(result.get_authors(), ["?", "?", "A"]);
}

#[test]
fn other_json_is_refused_with_its_keys_or_its_line() {
    assert_unreadable("a.txt", r#"[{"who": "Ada", "said": "One"}]"#, "“said”, “who”");
    assert_unreadable("a.txt", "{\"text\": \"One\"}\n{\"text\": \"Tw", "JSON on line 2");
    assert_unreadable("a.txt", "[{'text': 'One'}]", "JSON on line 1");
}

#[test]
fn a_comment_or_a_code_fence_is_passed_over() {
    assert_eq!(read_text("a.txt", "// exported\n```json\n{\"text\": \"One\"}\n```\n"), "One");
    assert_unreadable("a.txt", "// exported\n{\"text\": One}", "JSON on line 2");
}

#[test]
fn prose_in_brackets_is_not_json() {
    for prose in [
        "[\"Hello,\" she said.]",
        "[1] The boat came in.",
        "{\"Hello,\" she said: it was late.}",
        "[\"Tides\"] is a poem.",
    ] {
        assert_eq!(read_text("a.txt", prose), prose);
    }
}

#[test]
fn reposts_and_deleted_posts_are_skipped() {
    let result = read_file(
        "a.jsonl",
        r#"{"from": "Ada", "text": "Junk", "forwarded_from": "Basil"}
{"from": "Ada", "text": "Junk", "retweeted_status": {"id": 1}}
{"type": "service", "actor": "Ada", "text": ""}
{"from": "Ada", "text": "[removed]"}
{"from": "Ada", "text": "One", "forwarded_from": null}"#,
    );
    assert_eq!(result.get_texts(), ["One"]);
}

#[test]
fn json_in_a_text_file_is_never_prose() {
    assert_eq!(read_text("a.txt", r#"window.YTD.tweets.part0 = [{"text": "One"}]"#), "One");
    assert_unreadable("a.txt", r#"[[1, "Ada", "One"], [2, "Basil", "Two"]]"#, "no column");
}
