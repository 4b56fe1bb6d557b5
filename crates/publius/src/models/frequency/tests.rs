use super::*;

/// Parses a table that stylo wrote, without its row and column names.
fn parse_table(table: &str, separator: char) -> Vec<Vec<f64>> {
    let parse_row = |line: &str| line.split(separator).skip(1).map(|cell| cell.parse().unwrap()).collect();
    table.lines().skip(1).map(parse_row).collect()
}

#[test]
fn distances_from_stylos_frequencies_match_stylos() {
    let rows_by_word = parse_table(include_str!("stylo/table_with_frequencies.txt"), ' ');
    let texts: Vec<DenseCounts> = (0..12)
        .map(|text| DenseCounts {
            values: rows_by_word.iter().map(|row| row[text]).collect(),
            unit_count: 100.0,
            segment_count: 1.0,
        })
        .collect();
    for (measure, table) in [
        (Measure::Delta, include_str!("stylo/distances-delta.csv")),
        (Measure::CosineDelta, include_str!("stylo/distances-wurzburg.csv")),
        (Measure::Eder, include_str!("stylo/distances-eder.csv")),
        (Measure::Argamon, include_str!("stylo/distances-argamon.csv")),
        (Measure::Minmax, include_str!("stylo/distances-minmax.csv")),
    ] {
        let actual = compute_distance_matrix(measure, &texts, &Progress::default()).unwrap().concat();
        let expected = parse_table(table, ',').concat();
        assert_eq!((actual.len(), expected.len()), (144, 144));
        for (actual, expected) in actual.iter().zip(expected) {
            assert!((actual - expected).abs() < 1e-9, "{measure:?}: actual {actual}, expected {expected}");
        }
    }
}

#[test]
fn a_feature_of_held_out_texts_only_has_zero_mean_and_scale() {
    for denominator in 3..50 {
        let (mut moments, held_out) = (Moments::new(1), [1.0 / f64::from(denominator), 0.9, 0.7]);
        held_out
            .iter()
            .chain(&[0.0; 3])
            .for_each(|&frequency| moments.add_text([frequency].into_iter(), 1.0));
        held_out.iter().for_each(|&frequency| moments.add_text([frequency].into_iter(), -1.0));
        let StandardScaler { means, scales } = moments.to_scaler();
        assert_eq!((means[0], scales[0]), (0.0, 0.0), "1/{denominator}");
    }
}

#[test]
fn a_table_above_the_cell_limit_is_rejected() {
    assert_eq!(check_table_size(20_000, 3_000), Ok(()));
    assert_eq!(check_table_size(20_000, 3_001).unwrap_err().code(), "too-large");
}
