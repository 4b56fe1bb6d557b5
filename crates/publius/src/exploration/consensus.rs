//! The majority-rule consensus of unrooted trees, as ape's `consensus` builds it.

use std::ops::Range;

use hashbrown::HashMap;

use super::tree::{list_leaf_ranges, list_leaves};
use crate::numeric::mix_hash;
use crate::report::{ConsensusNode, Merge};
use crate::sorting::sort_by;

/// The side of a branch that does not hold leaf 0.
struct Split {
    /// The first tree that has it, and its positions in that tree's entry of `SplitCounter::leaf_orders`.
    tree: usize,
    positions: Range<usize>,
    tree_count: usize,
    last_tree: usize,
}

#[derive(Default)]
pub(crate) struct SplitCounter {
    /// Each tree's leaves, rotated so that leaf 0 is first. Every split is then a range.
    leaf_orders: Vec<Vec<usize>>,
    splits: Vec<Split>,
    /// The key is the sum of the hashes of a split's leaves.
    indices_by_key: HashMap<u64, usize>,
}

impl SplitCounter {
    pub fn add_tree(&mut self, merges: &[Merge]) {
        let (ranges, mut leaves) = (list_leaf_ranges(merges), list_leaves(merges));
        let (tree, leaf_count, offset) = (self.leaf_orders.len(), leaves.len(), ranges[0].start);
        leaves.rotate_left(offset);
        let mut prefix_sums = vec![0u64];
        for (position, &leaf) in leaves.iter().enumerate() {
            let hash = mix_hash(mix_hash(mix_hash(1, leaf as u64), 2), 3);
            prefix_sums.push(prefix_sums[position].wrapping_add(hash));
        }
        for range in ranges.iter().filter(|range| (2..leaf_count - 1).contains(&range.len())) {
            let (start, length) = match range.contains(&offset) {
                true => (range.end - offset, leaf_count - range.len()),
                false => ((range.start + leaf_count - offset) % leaf_count, range.len()),
            };
            let key = prefix_sums[start + length].wrapping_sub(prefix_sums[start]);
            let index = *self.indices_by_key.entry(key).or_insert(self.splits.len());
            match self.splits.get_mut(index) {
                // The two branches at the root are one split.
                Some(split) if split.last_tree == tree => {}
                Some(split) => (split.tree_count, split.last_tree) = (split.tree_count + 1, tree),
                None => self.splits.push(Split {
                    tree,
                    positions: start..start + length,
                    tree_count: 1,
                    last_tree: tree,
                }),
            }
        }
        self.leaf_orders.push(leaves);
    }

    /// The tree of the splits that more than half of the trees have, and at least the fraction `strength`. Node i has
    /// the number `leaf count + i`, and follows its children. Needs at least one tree.
    pub fn build_consensus(&self, strength: f64) -> Vec<ConsensusNode> {
        let (tree_count, leaf_count) = (self.leaf_orders.len(), self.leaf_orders[0].len());
        let mut clades: Vec<(&[usize], f64)> = (self.splits.iter())
            .map(|split| {
                let leaves = &self.leaf_orders[split.tree][split.positions.clone()];
                (leaves, split.tree_count as f64 / tree_count as f64)
            })
            .filter(|&(_, support)| support > 0.5 && support >= strength)
            .collect();
        sort_by(&mut clades, |a, b| a.0.len().cmp(&b.0.len()));
        clades.push((&self.leaf_orders[tree_count - 1], 1.0));
        // Splits of a majority are compatible, so a clade is a union of the largest clades before it.
        let mut ancestors: Vec<usize> = (0..leaf_count).collect();
        let create_node = |(index, (leaves, support)): (usize, (&[usize], f64))| {
            let mut children: Vec<usize> = leaves
                .iter()
                .map(|&leaf| std::mem::replace(&mut ancestors[leaf], leaf_count + index))
                .collect();
            let mut is_listed = vec![false; leaf_count + index];
            children.retain(|&child| !std::mem::replace(&mut is_listed[child], true));
            ConsensusNode { children, support }
        };
        clades.into_iter().enumerate().map(create_node).collect()
    }
}

/// The leaves from left to right.
pub(crate) fn list_consensus_leaves(nodes: &[ConsensusNode], leaf_count: usize) -> Vec<usize> {
    let (mut leaves, mut stack) = (Vec::new(), vec![leaf_count + nodes.len() - 1]);
    while let Some(node) = stack.pop() {
        match node.checked_sub(leaf_count) {
            Some(index) => stack.extend(nodes[index].children.iter().rev()),
            None => leaves.push(node),
        }
    }
    leaves
}
