//! Agglomerative clustering. With n texts, nodes below n are leaves, and merge i makes node n + i.

use std::ops::Range;

use crate::collections::CondensedMatrix;
use crate::report::{Linkage, Merge};

/// The merges in ascending order of height.
pub(crate) fn build_tree(distances: &CondensedMatrix, linkage: Linkage) -> Vec<Merge> {
    let method = match linkage {
        Linkage::Ward => kodama::Method::Ward,
        Linkage::Average => kodama::Method::Average,
        Linkage::Complete => kodama::Method::Complete,
        Linkage::Single => kodama::Method::Single,
    };
    // kodama applies Ward's update to squared distances, and stylo's `ward.D` to the distances themselves.
    let (is_ward, mut values) = (linkage == Linkage::Ward, distances.values.clone());
    if is_ward {
        values.iter_mut().for_each(|value| *value = value.sqrt());
    }
    let tree = kodama::linkage(&mut values, distances.size(), method);
    let create_merge = |step: &kodama::Step<f64>| Merge {
        left: step.cluster1,
        right: step.cluster2,
        height: if is_ward { step.dissimilarity.powi(2) } else { step.dissimilarity },
    };
    tree.steps().iter().map(create_merge).collect()
}

/// For each node, the positions of its leaves from left to right.
pub(super) fn list_leaf_ranges(merges: &[Merge]) -> Vec<Range<usize>> {
    let leaf_count = merges.len() + 1;
    let mut ranges = vec![0..1; leaf_count];
    for merge in merges {
        ranges.push(0..ranges[merge.left].end + ranges[merge.right].end);
    }
    for (index, merge) in merges.iter().enumerate().rev() {
        let Range { start, end } = ranges[leaf_count + index];
        let middle = start + ranges[merge.left].len();
        (ranges[merge.left], ranges[merge.right]) = (start..middle, middle..end);
    }
    ranges
}

/// The leaves from left to right.
pub(crate) fn list_leaves(merges: &[Merge]) -> Vec<usize> {
    let mut leaves = vec![0; merges.len() + 1];
    for (leaf, range) in list_leaf_ranges(merges)[..leaves.len()].iter().enumerate() {
        leaves[range.start] = leaf;
    }
    leaves
}
