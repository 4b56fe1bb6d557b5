//! stylo's network of nearest neighbours (Eder 2017).

use crate::collections::CondensedMatrix;
use crate::sorting::sort_by;

/// Each text gives these weights to its nearest texts.
const WEIGHTS: [usize; 3] = [3, 2, 1];

#[derive(Default)]
pub(crate) struct Network {
    /// `(source, target, weight)`, with repeated pairs.
    links: Vec<(usize, usize, usize)>,
}

impl Network {
    /// Of texts at the same distance, the one with the lower index is nearer.
    pub fn add_neighbours(&mut self, distances: &CondensedMatrix) {
        let mut nearest = vec![[(f64::INFINITY, 0); WEIGHTS.len()]; distances.size()];
        (0..distances.size()).for_each(|row| offer_row(&mut nearest, row, distances.get_row(row)));
        for (text, neighbours) in nearest.into_iter().enumerate() {
            for ((distance, other), weight) in neighbours.into_iter().zip(WEIGHTS) {
                if distance.is_finite() {
                    self.links.extend([(text, other, weight), (other, text, weight)]);
                }
            }
        }
    }

    /// `(source, target, weight)` in ascending order. Each edge is listed in both directions, with its full weight.
    pub fn into_edges(mut self) -> Vec<(usize, usize, usize)> {
        sort_by(&mut self.links, Ord::cmp);
        let groups = self.links.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
        groups.map(|links| (links[0].0, links[0].1, links.iter().map(|link| link.2).sum())).collect()
    }
}

/// Updates each text's `(distance, index)` of its nearest texts, with the `distances` from `row` to the later texts.
#[inline(never)]
fn offer_row(nearest: &mut [[(f64, usize); WEIGHTS.len()]], row: usize, distances: &[f64]) {
    for (column, &distance) in (row + 1..).zip(distances) {
        for (text, other) in [(row, column), (column, row)] {
            let neighbours = &mut nearest[text];
            if distance < neighbours[WEIGHTS.len() - 1].0 {
                let rank = neighbours.partition_point(|neighbour| neighbour.0 <= distance);
                neighbours.copy_within(rank..WEIGHTS.len() - 1, rank + 1);
                neighbours[rank] = (distance, other);
            }
        }
    }
}
