//! Runs every query on a study, and checks the invariants of each result.

use std::fmt::Debug;

use publius::report::{TextMap, TextResult, Verdict, Windows};
use publius::{Error, Study};

use crate::fixtures::Texts;
use crate::support::assert_close;

/// Accepts a result without NaN or infinity, or an error that the input can cause.
#[track_caller]
fn assert_finite_or_expected_error<T: Debug>(result: Result<T, Error>) -> Option<T> {
    if let Err(error) = &result {
        let expected_codes =
            ["no-known-texts", "no-questioned-texts", "nothing-to-test", "no-features", "no-impostors"];
        assert!(expected_codes.contains(&error.code()), "{error}");
    }
    for field in format!("{result:?}").split(',') {
        assert!(
            !field.split([' ', '[', ']', '(', ')']).any(|value| matches!(value, "NaN" | "inf" | "-inf")),
            "{field}"
        );
    }
    result.ok()
}

fn check_result(result: &TextResult) {
    let ranking = &result.ranking;
    assert_close(
        ranking.iter().map(|candidate| candidate.probability).sum::<f64>() + result.someone_else,
        1.0,
    );
    assert_close(ranking.iter().map(|candidate| candidate.probability_if_closed).sum(), 1.0);
    assert!(
        ranking.is_sorted_by(
            |a, b| a.log10_likelihood_ratio >= b.log10_likelihood_ratio && a.probability >= b.probability
        ),
        "{result:?}"
    );
    let probabilities = ranking.iter().map(|candidate| candidate.probability).chain([result.someone_else]);
    let supports = result.savoy.iter().flat_map(|savoy| [savoy.support, savoy.support_against]);
    assert!(
        ranking[0].distance >= 0.0
            && probabilities.chain(supports).all(|probability| (0.0..=1.0).contains(&probability)),
        "{result:?}"
    );
    if result.verdict != Verdict::NotComparable {
        assert_eq!(result.verdict == Verdict::Likely, ranking[0].probability >= 0.9);
        assert_eq!(result.verdict == Verdict::SomeoneElse, result.someone_else >= 0.9);
    }
    result.parts.iter().flatten().for_each(check_result);
}

fn check_map(map: &TextMap) {
    let point_count = map.points.len();
    let (mut order, mut joined) = (map.order.clone(), Vec::new());
    for (index, merge) in map.merges.iter().enumerate() {
        assert!(merge.left.max(merge.right) < point_count + index && merge.height >= 0.0, "{map:?}");
        joined.extend([merge.left, merge.right]);
    }
    order.sort();
    joined.sort();
    assert_eq!((order, joined), (Vec::from_iter(0..point_count), Vec::from_iter(0..2 * point_count - 2)));
    let (x_variance, y_variance) = map.explained;
    assert!(x_variance >= 0.0 && y_variance >= 0.0 && x_variance + y_variance <= 1.0 + 1e-6, "{map:?}");
}

/// `start` and `end` must be character boundaries, in UTF-16 code units.
fn check_offsets(texts: &Texts, id: &str, start: usize, end: usize) {
    let units: Vec<u16> = texts.iter().find(|(label, _)| label.id == id).unwrap().1.encode_utf16().collect();
    assert!(start < end && String::from_utf16(&units[start..end]).is_ok(), "{start}..{end} of {id}");
}

fn check_questioned(study: &mut Study, texts: &Texts, result: &TextResult) {
    assert_finite_or_expected_error(study.mixture(&result.id));
    let explanation = assert_finite_or_expected_error(study.explain(&result.id, None, None)).unwrap();
    assert_eq!(explanation.first, result.ranking[0].author);
    for passage in &explanation.passages {
        check_offsets(texts, &passage.id, passage.start, passage.end);
        assert!(passage.pull.abs() <= 1.0);
    }
    for evidence in explanation.features.iter().take(2) {
        let concordance =
            assert_finite_or_expected_error(study.concordance(&evidence.feature, &explanation.first))
                .unwrap();
        assert_eq!(concordance.lines.is_empty(), evidence.rate_in_first == 0.0, "{evidence:?}");
    }
    let file = result.parts.as_ref().map_or(&result.id, |parts| &parts[0].id);
    let small_windows = Windows { window: Some((result.words / 3 + 1) as f64), ..Windows::default() };
    for windows in [small_windows, Windows { sections: Some(true), ..Windows::default() }] {
        for window in assert_finite_or_expected_error(study.rolling(file, &windows)).unwrap().windows {
            check_result(&window.result);
            check_offsets(texts, file, window.start, window.end);
        }
    }
}

/// Runs every query of the selected method. Returns the questioned texts' results.
pub fn check_selected_method(study: &mut Study, texts: &Texts) -> Vec<TextResult> {
    assert_eq!(assert_finite_or_expected_error(study.inspect(true)).unwrap().texts.len(), texts.len());
    let results =
        assert_finite_or_expected_error(study.attribute()).map(|report| report.texts).unwrap_or_default();
    for result in &results {
        check_result(result);
        check_questioned(study, texts, result);
    }
    assert_finite_or_expected_error(study.evaluate())
        .iter()
        .flat_map(|report| &report.texts)
        .for_each(check_result);
    if let Some(record) = assert_finite_or_expected_error(study.track_record()) {
        assert_eq!(record.confusion.iter().map(|cell| cell.count).sum::<usize>(), record.accuracy.total);
    }
    assert_finite_or_expected_error(study.map()).iter().for_each(check_map);
    assert_finite_or_expected_error(study.frequency_table());
    if let Some(table) = assert_finite_or_expected_error(study.distance_table()) {
        for (row, distances) in table.values.iter().enumerate() {
            assert_eq!(distances[row], 0.0);
            assert!(
                distances
                    .iter()
                    .zip(&table.values)
                    .all(|(&distance, other)| distance >= 0.0 && distance == other[row])
            );
        }
    }
    results
}

/// Runs the queries that use other methods.
pub fn check_other_methods(study: &mut Study, results: &[TextResult]) {
    assert_finite_or_expected_error(study.side_by_side());
    assert_finite_or_expected_error(study.compare_methods());
    assert_finite_or_expected_error(study.common_words(3));
    for passage in ["", "the river, unheard of"] {
        assert_finite_or_expected_error(study.word_table(passage));
    }
    for result in results {
        assert_finite_or_expected_error(study.robustness(&result.id));
    }
}
