use super::*;
use crate::models::test_support::Fixture;
use crate::settings::AllSettings;

/// 60 words from 12, with a distribution that depends slightly on `author`.
fn generate_text(author: usize, seed: usize) -> String {
    let generate_word = |position: u64| {
        let random = mix_hash(mix_hash(seed as u64, position), 1) >> 8;
        let index = if random.is_multiple_of(8) { author as u64 } else { random / 8 % 12 };
        format!("w{} ", char::from(b'a' + index as u8))
    };
    (0..60 + seed as u64 % 7).map(generate_word).collect()
}

#[test]
fn the_win_probability_matches_an_enumeration_of_the_impostor_subsets() {
    for impostor_count in 1..=7_usize {
        let subsets: Vec<u32> = (0..1_u32 << impostor_count)
            .filter(|subset| subset.count_ones() as usize == impostor_count.div_ceil(2))
            .collect();
        for nearer_count in 0..=impostor_count {
            let win_count = subsets.iter().filter(|subset| subset.trailing_zeros() as usize >= nearer_count);
            let expected = win_count.count() as f64 / subsets.len() as f64;
            assert!((compute_win_probability(impostor_count, nearer_count) - expected).abs() < 1e-12);
        }
    }
}

#[test]
fn each_subset_is_a_distinct_half_and_the_features_are_drawn_evenly() {
    let subsets: Vec<Vec<u32>> = (0..2_000).map(|subset| sample_features(subset, 40)).collect();
    assert!(subsets.iter().all(|subset| subset.len() == 20));
    assert!(subsets.array_windows().all(|[first, second]| first != second));
    for feature in 0..40 {
        let count = subsets.iter().filter(|subset| subset.contains(&feature)).count();
        assert!((900..1_100).contains(&count), "feature {feature} is in {count} subsets");
    }
}

#[test]
fn the_scores_match_a_plain_implementation() {
    // 36 texts: two full blocks and a partial one, and more than the shortlist.
    let authors: Vec<usize> = (0..36).map(|text| text / 9).collect();
    let texts = authors.iter().enumerate().map(|(text, &author)| (author, generate_text(author, text)));
    let mut fixture = Fixture::new(texts);
    let tokens = fixture.tokenize(&generate_text(2, 99));
    let settings = AllSettings { method: Some(Method::Impostors), ..AllSettings::default() };
    let (model, scratch) = (fixture.fit_model(&settings, ImpostorsModel::fit), &mut Scratch::default());

    let mut samples: Vec<&[TokenId]> = (0..36).map(|segment| fixture.corpus.tokens(segment)).collect();
    samples.push(&tokens);
    let (names, rows) = model.delta.compute_percentages(&samples, scratch).unwrap();
    let compute_distance = |text: usize, is_included: &dyn Fn(u32) -> bool| -> f64 {
        let compute_term = |feature: usize| {
            let mean = rows[..36].iter().map(|row| row[feature]).sum::<f64>() / 36.0;
            let variance = rows[..36].iter().map(|row| (row[feature] - mean).powi(2)).sum::<f64>() / 35.0;
            (rows[text][feature] - rows[36][feature]).abs() / variance.sqrt() / names.len() as f64
        };
        (0..names.len()).filter(|&feature| is_included(feature as u32)).map(compute_term).sum()
    };
    let scores = model.score(&tokens, scratch).primary;
    for author in 0..4 {
        let find_nearest = |is_included: &dyn Fn(u32) -> bool| {
            (9 * author..9 * author + 9).map(|text| compute_distance(text, is_included)).fold(9.0, f64::min)
        };
        let mut wins = 1.0 / (1.0 + find_nearest(&|_| true));
        for (subset, is_inside) in model.subsets.iter().flat_map(|subset| [(subset, true), (subset, false)]) {
            let is_included = |feature| subset.contains(&feature) == is_inside;
            let nearest = find_nearest(&is_included);
            let nearer = (0..36)
                .filter(|&text| authors[text] != author && compute_distance(text, &is_included) <= nearest);
            wins += compute_win_probability(27, nearer.count());
        }
        let (actual, expected) = (scores.get_distance(author), 1.0 - wins / 101.0);
        assert!((actual - expected).abs() < 1e-5, "author {author}: {actual} is not {expected}");
    }
}
