//! Compares each algorithm with its definition. `tests/api/stylo-exploration.test.ts` compares them with stylo.

use super::eigen::{find_largest_eigenpairs, multiply_matrix};
use super::*;
use crate::collections::CondensedMatrix;
use crate::numeric::mix_hash;
use crate::report::{Linkage, Merge};
use crate::simd::dot_f64;

fn draw_uniform(seed: usize, index: usize) -> f64 {
    (mix_hash(mix_hash(mix_hash(9, seed as u64), index as u64), 0) >> 11) as f64 / (1u64 << 53) as f64
}

fn compute_distances(points: &[(f64, f64)]) -> Vec<Vec<f64>> {
    points.iter().map(|a| points.iter().map(|b| (a.0 - b.0).hypot(a.1 - b.1)).collect()).collect()
}

fn build_ward_tree(points: &[(f64, f64)]) -> Vec<Merge> {
    build_tree(&CondensedMatrix::from_rows(&compute_distances(points)), Linkage::Ward)
}

#[test]
fn finds_a_known_spectrum_with_close_repeated_and_negative_eigenvalues() {
    for size in [4, 30, 200] {
        let mut spectrum: Vec<f64> = (0..size).map(|index| 10.0 - 0.07 * index as f64).collect();
        (spectrum[1], spectrum[size - 1]) = (if size < 32 { 10.0 } else { 9.999 }, -50.0);
        // A Householder reflection hides the eigenvectors.
        let normal: Vec<f64> = (0..size).map(|index| draw_uniform(size, index)).collect();
        let get_entry = |row: usize, column: usize| {
            f64::from(u8::from(row == column))
                - 2.0 * normal[row] * normal[column] / dot_f64(&normal, &normal)
        };
        let reflection: Vec<Vec<f64>> =
            (0..size).map(|row| (0..size).map(|column| get_entry(row, column)).collect()).collect();
        let multiply = |vector: &[f64]| {
            let scaled: Vec<f64> =
                multiply_matrix(&reflection, vector).iter().zip(&spectrum).map(|(x, y)| x * y).collect();
            multiply_matrix(&reflection, &scaled)
        };
        let pairs = find_largest_eigenpairs(size, 3, &multiply);
        assert_eq!(pairs.len(), 3);
        for (pair, expected) in pairs.iter().zip(&spectrum) {
            assert!((pair.value - expected).abs() < 1e-9, "size {size}: {} is not {expected}", pair.value);
            assert!((dot_f64(&pair.vector, &pair.vector) - 1.0).abs() < 1e-9);
            assert!(
                multiply(&pair.vector).iter().zip(&pair.vector).all(|(y, x)| (y - expected * x).abs() < 1e-9)
            );
        }
    }
}

#[test]
fn classical_scaling_recovers_points_in_a_plane() {
    let square = vec![(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];
    let scattered = (0..150).map(|index| (3.0 * draw_uniform(1, index), draw_uniform(2, index))).collect();
    for points in [square, scattered, vec![(0.0, 0.0), (1.0, 0.0), (5.0, 0.0)], vec![(0.0, 0.0)]] {
        let expected = compute_distances(&points);
        let mut squares = CondensedMatrix::from_rows(&expected);
        squares.values.iter_mut().for_each(|value| *value *= *value);
        let axes = compute_classical_scaling(&squares, 5);
        assert_eq!(axes.len(), 2);
        let recovered: Vec<_> =
            axes[0].coordinates.iter().copied().zip(axes[1].coordinates.clone()).collect();
        assert!(
            compute_distances(&recovered)
                .concat()
                .iter()
                .zip(expected.concat())
                .all(|(a, b)| (a - b).abs() < 1e-9)
        );
    }
}

#[test]
fn each_linkage_follows_its_lance_williams_update() {
    let points: Vec<_> = (0..25).map(|index| (draw_uniform(3, index), draw_uniform(4, index))).collect();
    for linkage in [Linkage::Ward, Linkage::Average, Linkage::Complete, Linkage::Single] {
        let mut distances = compute_distances(&points);
        let merges = build_tree(&CondensedMatrix::from_rows(&distances), linkage);
        let (mut sizes, mut active) = (vec![1.0; points.len()], Vec::from_iter(0..points.len()));
        for Merge { left, right, height } in merges {
            let pairs =
                active.iter().flat_map(|&a| active.iter().filter(move |&&b| a < b).map(move |&b| (a, b)));
            let nearest = pairs.min_by(|x, y| distances[x.0][x.1].total_cmp(&distances[y.0][y.1]));
            assert_eq!(nearest, Some((left, right)), "{linkage:?}");
            assert!((height - distances[left][right]).abs() < 1e-12);
            let (m, n) = (sizes[left], sizes[right]);
            let update = |other: usize| {
                let (a, b, k) = (distances[left][other], distances[right][other], sizes[other]);
                match linkage {
                    Linkage::Ward => ((m + k) * a + (n + k) * b - k * height) / (m + n + k),
                    Linkage::Average => (m * a + n * b) / (m + n),
                    Linkage::Complete => a.max(b),
                    Linkage::Single => a.min(b),
                }
            };
            let merged: Vec<f64> = (0..sizes.len()).map(update).chain([0.0]).collect();
            distances.iter_mut().zip(&merged).for_each(|(row, &distance)| row.push(distance));
            distances.push(merged);
            active.retain(|&node| node != left && node != right);
            active.push(sizes.len());
            sizes.push(m + n);
        }
    }
}

#[test]
fn a_split_of_exactly_half_of_the_trees_is_dropped() {
    let labels = ["a", "b", "c", "d"].map(String::from);
    let mut counter = SplitCounter::default();
    let mut add_and_format = |positions: [f64; 4]| {
        counter.add_tree(&build_ward_tree(&positions.map(|x| (x, 0.0))));
        format_consensus(&counter.build_consensus(0.5), &labels)
    };
    assert_eq!(add_and_format([0.0, 1.0, 10.0, 12.0]), "(a,b,(c,d)1)1;");
    assert_eq!(add_and_format([0.0, 10.0, 1.0, 12.0]), "(a,c,b,d)1;");
}

#[test]
fn newick_quotes_the_labels_that_need_it() {
    let merges = [(0, 1, 1.0), (2, 3, 3.0)].map(|(left, right, height)| Merge { left, right, height });
    let labels = ["Emma_1", "Love's Labour", "a:b,(c)\n"].map(String::from);
    assert_eq!(format_tree(&merges, &labels), "('a:b,(c) ':1.5,(Emma_1:0.5,'Love''s Labour':0.5):1);");
}

#[test]
fn an_association_is_1_for_a_match_and_rarely_significant_for_noise() {
    let points: Vec<_> = (0..30).map(|index| (10.0 * (index % 2) as f64, draw_uniform(5, index))).collect();
    let tree = build_ward_tree(&points);
    let create_values = |get_number: &dyn Fn(usize) -> usize| {
        // Every seventh text has no value.
        let categories: Vec<_> = (0..30).map(|index| (index % 7 > 0).then(|| get_number(index))).collect();
        let numbers = categories.iter().map(|category| category.map(|value| 1900.0 + value as f64)).collect();
        [Values::Categories(categories), Values::Numbers(numbers)]
    };
    for values in create_values(&|index| index % 2) {
        let (score, p_value) = measure_association(&tree, &values).unwrap();
        assert!(score > 1.0 - 1e-9 && p_value == 0.01, "{score}, {p_value}");
    }
    assert!(create_values(&|_| 3).iter().all(|values| measure_association(&tree, values).is_none()));
    assert!(measure_association(&tree, &create_values(&|index| index)[0]).is_none());
    let noise =
        (0..100).flat_map(|seed| create_values(&|index| (8.0 * draw_uniform(100 + seed, index)) as usize));
    let results: Vec<_> = noise.map(|values| measure_association(&tree, &values).unwrap()).collect();
    assert!(results.iter().filter(|result| result.1 <= 0.05).count() <= 20);
    assert!(results.iter().map(|result| result.0).sum::<f64>() / 200.0 < 0.05);
}
