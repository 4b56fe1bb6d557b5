//! Trees in the Newick format, as ape writes them.

use std::mem::take;

use crate::report::{ConsensusNode, Merge};

/// Quotes a label that has white space or Newick's punctuation. Underscores are left as they are, as ape leaves them.
fn quote_label(label: &str) -> String {
    if !label.is_empty()
        && !label.contains(|c: char| c.is_whitespace() || c.is_control() || "()[]{}'\":;,=\\".contains(c))
    {
        return label.to_owned();
    }
    format!("'{}'", label.replace(char::is_control, " ").replace('\'', "''"))
}

/// A node lies at half its height, so that the path between two texts is as long as the height at which they merge.
pub(crate) fn format_tree(merges: &[Merge], labels: &[String]) -> String {
    let mut subtrees: Vec<(String, f64)> = labels.iter().map(|label| (quote_label(label), 0.0)).collect();
    for merge in merges {
        let [left, right] = [merge.left, merge.right].map(|child| {
            let (subtree, height) = take(&mut subtrees[child]);
            format!("{subtree}:{}", (merge.height - height).max(0.0) / 2.0)
        });
        subtrees.push((format!("({left},{right})"), merge.height));
    }
    subtrees.pop().unwrap_or_default().0 + ";"
}

/// A node's label is its support, and branches have no lengths.
pub(crate) fn format_consensus(nodes: &[ConsensusNode], labels: &[String]) -> String {
    let mut subtrees: Vec<String> = labels.iter().map(|label| quote_label(label)).collect();
    for node in nodes {
        let children: Vec<String> = node.children.iter().map(|&child| take(&mut subtrees[child])).collect();
        subtrees.push(format!("({}){}", children.join(","), node.support));
    }
    subtrees.pop().unwrap_or_default() + ";"
}
