//! Helpers that build a study and inspect its results.

use publius::Study;
use publius::input::{Label, Role};
use publius::report::{Notice, TextResult};
use publius::settings::{AllSettings, Method};
use serde_json::Value;

use crate::fixtures::Texts;

/// One method for each kind of model.
pub const MODELS: [Method; 3] = [Method::Recommended, Method::Delta, Method::Unigram];

pub fn parse_settings(json: Value) -> AllSettings {
    serde_json::from_value(json).unwrap()
}

pub fn create_study(texts: &Texts, json: Value) -> Study {
    let mut study = Study::default();
    study.configure(parse_settings(json)).unwrap();
    texts.iter().for_each(|(label, text)| study.put(label.clone(), text).unwrap());
    study
}

/// The result for the questioned text `letter`.
pub fn attribute_letter(texts: &Texts, json: Value) -> TextResult {
    find_result(create_study(texts, json).attribute().unwrap().texts, "letter")
}

pub fn find_result(results: Vec<TextResult>, id: &str) -> TextResult {
    results.into_iter().find(|result| result.id == id).unwrap_or_else(|| panic!("no result for {id}"))
}

pub fn get_distance(result: &TextResult, author: &str) -> f64 {
    result.ranking.iter().find(|candidate| candidate.author == author).unwrap().distance
}

/// The ids in the notices with this code.
pub fn get_notice_ids<'a>(notices: &'a [Notice], code: &str) -> Vec<&'a str> {
    notices
        .iter()
        .filter(|notice| notice.code == code)
        .flat_map(|notice| &notice.ids)
        .map(String::as_str)
        .collect()
}

pub fn set_work(work: &str, label: Label) -> Label {
    Label { work: Some(work.into()), ..label }
}

pub fn create_background_label(title: &str) -> Label {
    Label { role: Role::Background, ..Label::questioned(title) }
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_same_distances(actual: &TextResult, expected: &TextResult) {
    assert_eq!(actual.ranking.len(), expected.ranking.len());
    expected
        .ranking
        .iter()
        .for_each(|candidate| assert_close(get_distance(actual, &candidate.author), candidate.distance));
}
