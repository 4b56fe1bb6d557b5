//! Limits, progress and cancelling.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use publius::input::Label;
use publius::report::Windows;
use publius::{Error, Progress, Stage, Study};
use serde_json::json;

use crate::fixtures::{add_text, create_default_corpus, create_known_texts};
use crate::support::*;

#[track_caller]
fn assert_too_large<T>(result: Result<T, Error>, limit: &str) {
    let error = result.err().expect("a too-large error");
    assert!(error.code() == "too-large" && error.to_string().contains(limit), "{error}");
}

#[test]
fn a_text_past_twenty_thousand_is_rejected_but_an_edit_is_not() {
    let mut study = Study::default();
    (0..20_000).for_each(|title| study.put(Label::known("Ada", &title.to_string()), "word").unwrap());
    assert_too_large(study.put(Label::questioned("letter"), "word"), "20,000 texts");
    study.put(Label::known("Ada", "0"), "another").unwrap();
    study.remove("Ada/1");
    study.put(Label::questioned("letter"), "word").unwrap();
}

#[test]
fn more_than_a_thousand_authors_are_rejected_until_fewer_are_kept() {
    let texts = (0..1001)
        .map(|author| (Label::known(&author.to_string(), "note"), format!("word {author}")))
        .collect();
    let mut study = create_study(&add_text(texts, Label::questioned("letter"), "word 7"), json!({}));
    assert_too_large(study.attribute(), "1,000 authors");
    study.configure(parse_settings(json!({ "authors": ["7", "8"] }))).unwrap();
    assert_eq!(study.attribute().unwrap().texts[0].ranking.len(), 2);
}

#[test]
fn too_many_windows_and_too_long_a_passage_are_rejected() {
    let long = "river ".repeat(10_100);
    let mut study = create_study(
        &add_text(create_known_texts(2, 2, 100), Label::questioned("letter"), &long),
        json!({ "method": "delta" }),
    );
    assert_too_large(
        study.rolling("letter", &Windows { window: Some(10.0), step: Some(1.0), sections: None }),
        "10,000 windows",
    );
    assert_too_large(study.word_table(&long), "500 words");
    let no_step = Windows { step: Some(0.0), ..Windows::default() };
    assert_eq!(study.rolling("letter", &no_step).unwrap_err().code(), "bad-setting");
}

#[test]
fn bytes_that_are_not_utf8_are_rejected_by_title() {
    let error = Study::default().put_utf8(Label::questioned("letter"), vec![b'a', 0xfd]).unwrap_err();
    assert!(error.code() == "malformed" && error.to_string().contains("“letter”"), "{error}");
}

#[test]
fn progress_goes_through_every_stage() {
    let (mut study, stages) =
        (create_study(&create_default_corpus(), json!({})), Rc::new(RefCell::new(Vec::new())));
    let recorder = stages.clone();
    study.on_progress(Progress::new(move |stage, fraction| {
        recorder.borrow_mut().push(stage);
        (0.0..=1.0).contains(&fraction)
    }));
    study.attribute().unwrap();
    for stage in [Stage::Reading, Stage::Learning, Stage::Testing, Stage::Attributing] {
        assert!(stages.borrow().contains(&stage), "{stage:?}");
    }
}

#[test]
fn a_run_cancelled_at_any_point_can_be_resumed() {
    for method in MODELS {
        let (mut cancelled, remaining_calls) =
            (create_study(&create_default_corpus(), json!({ "method": method })), Rc::new(Cell::new(0)));
        let counter = remaining_calls.clone();
        cancelled.on_progress(Progress::new(move |_, _| counter.replace(counter.get() - 1) > 0));
        let mut cancellation_count = 0;
        let report = loop {
            remaining_calls.set(cancellation_count);
            match cancelled.attribute() {
                Err(Error::Cancelled) => cancellation_count += 1,
                report => break report,
            }
        };
        assert!(cancellation_count > 5);
        assert_eq!(report, create_study(&create_default_corpus(), json!({ "method": method })).attribute());
    }
}
