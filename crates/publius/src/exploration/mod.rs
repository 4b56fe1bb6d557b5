//! Unsupervised analyses, on plain numbers. Texts are indices, and `docs/exploring.md` has the definitions.

mod association;
mod change_points;
mod consensus;
mod eigen;
mod network;
mod newick;
mod projection;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use association::{Values, measure_association};
pub(crate) use change_points::{ChangePoints, find_change_points};
pub(crate) use consensus::{SplitCounter, list_consensus_leaves};
pub(crate) use network::Network;
pub(crate) use newick::{format_consensus, format_tree};
pub(crate) use projection::{compute_classical_scaling, compute_loadings, compute_principal_components};
pub(crate) use tree::{build_tree, list_leaves};
