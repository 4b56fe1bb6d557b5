//! The steps by which several workers share one study's work.

use publius::input::Label;
use publius::{Study, Workload};
use serde_json::json;

use crate::fixtures::create_default_corpus;
use crate::support::*;

fn create_borrower(settings: serde_json::Value) -> Study {
    create_study(&Vec::new(), settings)
}

#[test]
fn texts_tokenized_by_any_number_of_borrowers_give_the_same_results() {
    let replacements = json!({ "replacements": [["the", "ye"]] });
    for settings in [json!({}), replacements, json!({ "preset": "stylo" })] {
        let mut expected = create_study(&create_default_corpus(), settings.clone());
        for borrower_count in 1..=3 {
            let mut study = create_study(&create_default_corpus(), settings.clone());
            let mut borrowers: Vec<_> =
                (0..borrower_count).map(|_| create_borrower(settings.clone())).collect();
            let mut batches = Vec::new();
            while let Some(batch) = study.lease_texts(1 + 3_000 * (batches.len() % 2)) {
                batches.push(borrowers[batches.len() % borrower_count].tokenize_batch(&batch));
                if batches.len() == borrower_count {
                    study.tokenize_available(1).unwrap();
                }
            }
            assert!(batches.len() > 3 && study.count_available_bytes() == 0);
            batches.iter().rev().for_each(|batch| study.import_tokens(batch));
            assert_eq!(study.inspect(true), expected.inspect(true));
            assert_eq!(study.attribute(), expected.attribute());
        }
    }
}

#[test]
fn imported_tokens_are_used_unless_their_text_or_settings_changed() {
    // This borrower's settings differ, which makes its tokens recognisable.
    let mut borrower = create_borrower(json!({ "replacements": [["old", "lent"]] }));
    let mut list_tokens = |edit: &dyn Fn(&mut Study)| {
        let mut study = Study::default();
        study.put(Label::questioned("letter"), "old").unwrap();
        let tokens = borrower.tokenize_batch(&study.lease_texts(100).unwrap());
        edit(&mut study);
        study.import_tokens(&tokens);
        serde_json::to_value(study.inspect(true).unwrap()).unwrap()["texts"][0]["tokens"].clone()
    };
    assert_eq!(list_tokens(&|_| ()), json!(["lent"]));
    assert_eq!(list_tokens(&|study| study.put(Label::questioned("letter"), "new").unwrap()), json!(["new"]));
    let settings = json!({ "replacements": [["old", "other"]] });
    assert_eq!(
        list_tokens(&|study| study.configure(parse_settings(settings.clone())).unwrap()),
        json!(["other"])
    );
}

#[test]
fn items_scored_by_a_copy_give_the_same_reports() {
    for method in MODELS {
        let create = || create_study(&create_default_corpus(), json!({ "method": method, "evidence": true }));
        let (mut study, mut copy, mut expected) = (create(), create(), create());
        for workload in [Workload::Attribute, Workload::Evaluate, Workload::TrackRecord] {
            let pending = study.list_pending(workload).unwrap();
            let (shared, remaining) = pending.split_at(pending.len().div_ceil(2));
            assert!(!shared.is_empty() && copy.list_pending(workload).unwrap() == pending);
            for item in shared.iter().rev() {
                study.import_scores(workload, copy.score_items(workload, &[*item]).unwrap()).unwrap();
            }
            assert_eq!(study.list_pending(workload).unwrap(), remaining);
        }
        assert_eq!(study.attribute(), expected.attribute());
        assert_eq!(study.evaluate(), expected.evaluate());
        assert_eq!(study.track_record(), expected.track_record());
    }
}
