//! The validation of the likelihood ratio with one candidate and background texts.

use publius::input::{Label, Role};
use publius::report::Verification;
use serde_json::json;

use crate::fixtures::{Texts, add_text, create_known_texts, generate_english};
use crate::support::*;

/// Ada's four texts, and three texts by each background author, in the style of `generate_english(style, ..)`.
fn create_case(styles: &[usize]) -> Texts {
    let mut texts = create_known_texts(1, 4, 400);
    for (author, &style) in styles.iter().enumerate() {
        for seed in 0..3 {
            let label = Label::known(&format!("Writer {author}"), &seed.to_string());
            let text = generate_english(style, 100 + 10 * author + seed, 400);
            texts.push((Label { role: Role::Background, ..label }, text));
        }
    }
    texts
}

fn verify_case(texts: &Texts) -> Verification {
    create_study(texts, json!({})).evaluate().unwrap().verification.unwrap()
}

#[test]
fn the_evaluation_and_the_track_record_give_the_same_held_out_ratios() {
    for method in ["recommended", "delta", "impostors"] {
        let mut study = create_study(&create_case(&[1, 2, 3, 4]), json!({ "method": method }));
        let (report, record) = (study.evaluate().unwrap(), study.track_record().unwrap());
        assert_eq!(report.verification, record.verification);
        let verification = report.verification.unwrap();
        let mut ratios: Vec<f64> =
            report.texts.iter().map(|text| text.ranking[0].log10_likelihood_ratio).collect();
        ratios.sort_by(f64::total_cmp);
        assert_eq!(verification.same_author, ratios);
        assert_eq!((verification.different_author.len(), record.framed.total), (12, 12));
        assert!(verification.auc > 0.9 && verification.cllr < 1.0, "{method}: {verification:?}");
    }
}

#[test]
fn a_background_text_is_held_out_with_its_authors_other_texts() {
    // The first background author has Ada's style, except for one habit that their three texts share.
    let mut texts = create_case(&[0, 2, 3, 4]);
    texts[4..7].iter_mut().for_each(|(_, text)| *text = text.replace(" river", " quay"));
    // Under `impostors`, a text that stays in the background takes the votes that its sibling would give Ada.
    let sum_highest_ratios = |texts: &Texts| {
        let report = create_study(texts, json!({ "method": "impostors" })).evaluate().unwrap();
        report.verification.unwrap().different_author[9..].iter().sum::<f64>()
    };
    let as_one_author = sum_highest_ratios(&texts);
    texts[4..7].iter_mut().for_each(|(label, _)| label.author = None);
    assert_eq!(verify_case(&texts).unlabelled, 3);
    let as_three_authors = sum_highest_ratios(&texts);
    assert!(as_one_author > as_three_authors, "{as_one_author} is not above {as_three_authors}");
}

#[test]
fn the_ratios_do_not_depend_on_the_prior() {
    let texts = create_case(&[1, 2]);
    let closed = create_study(&texts, json!({ "outsiderPrior": 0 })).evaluate().unwrap();
    assert_eq!(closed.verification.unwrap(), verify_case(&texts));
}

#[test]
fn a_background_copy_of_the_candidates_text_is_not_a_different_author() {
    let texts = add_text(create_case(&[1]), create_background_label("copy"), generate_english(0, 0, 400));
    assert_eq!(verify_case(&texts).different_author.len(), 3);
}

#[test]
fn there_is_no_verification_without_background_or_with_two_candidates() {
    let two_candidates = add_text(create_case(&[1]), Label::known("Cora", "0"), generate_english(2, 0, 400));
    for texts in [create_case(&[]), two_candidates] {
        let mut study = create_study(&texts, json!({}));
        assert_eq!(
            (study.evaluate().unwrap().verification, study.track_record().unwrap().verification),
            (None, None)
        );
    }
}
