//! A tree of the texts or a consensus of trees, and the network of nearest neighbours.

use super::{ExplorationContext, check_text_count, count_pairs};
use crate::diagnostics::{Notice, NoticeKind};
use crate::exploration::{
    Network, SplitCounter, build_tree, format_consensus, format_tree, list_consensus_leaves, list_leaves,
};
use crate::report::{ClusterQuery, Clustering, Consensus, Edge, ExplorationQuery, Linkage};
use crate::settings::limits::{MAX_CONSENSUS_TREES, MAX_FEATURES, MAX_MILLION_CONSENSUS_PAIRS};
use crate::{Error, VERSION};

/// As in stylo.
const MIN_CONSENSUS_TREES: usize = 3;
const MIN_CONSENSUS_STRENGTH: f64 = 0.5;

/// The numbers of features in `FROM:TO:STEP`.
fn parse_consensus(range: &str) -> Result<Vec<usize>, Error> {
    let parse_count = |part: &str| part.trim().parse().ok().filter(|&count: &usize| count > 0);
    let counts = match range.split(':').map(parse_count).collect::<Vec<_>>()[..] {
        [Some(_), Some(to), Some(_)] if to > MAX_FEATURES => {
            return Err(Error::TooManyFeatures { limit: MAX_FEATURES });
        }
        [Some(from), Some(to), Some(step)] => (from..=to).step_by(step).collect(),
        _ => Vec::new(),
    };
    if counts.len() < MIN_CONSENSUS_TREES {
        return Err(Error::InvalidConsensus { setting: "consensus", value: range.to_owned() });
    }
    Ok(counts)
}

fn parse_strength(query: &ClusterQuery) -> Result<f64, Error> {
    let setting = "consensusStrength";
    match query.consensus_strength {
        None => Ok(MIN_CONSENSUS_STRENGTH),
        Some(_) if query.consensus.is_none() => Err(Error::MissingSetting { setting, other: "consensus" }),
        Some(value) if (MIN_CONSENSUS_STRENGTH..=1.0).contains(&value) => Ok(value),
        Some(value) => Err(Error::InvalidConsensusStrength { setting, value }),
    }
}

fn check_tree_count(count: usize, text_count: usize) -> Result<(), Error> {
    let affordable = MAX_MILLION_CONSENSUS_PAIRS as u64 * 1_000_000 / count_pairs(text_count);
    let limit = affordable.min(MAX_CONSENSUS_TREES as u64) as usize;
    if count > limit { Err(Error::TooManyTrees { count, limit }) } else { Ok(()) }
}

pub(crate) fn cluster_texts(context: ExplorationContext, query: &ClusterQuery) -> Result<Clustering, Error> {
    let (linkage, strength) = (query.linkage.unwrap_or_default(), parse_strength(query)?);
    let requested = query.consensus.as_deref().map(parse_consensus).transpose()?.unwrap_or_default();
    // A consensus takes its numbers of features from the head of a word list, if there is one.
    let has_word_list = context.settings.word_list.is_some() && query.features.is_none();
    let features = requested.last().filter(|_| !has_word_list).map(|&count| count as f64).or(query.features);
    let common = ExplorationQuery {
        method: query.method,
        features,
        group_by: query.group_by.clone(),
        ids: query.ids.clone(),
    };
    let exploration = context.load_texts(&common, &|count| {
        check_text_count(count).and_then(|()| check_tree_count(requested.len(), count))
    })?;

    let (mut notices, count) = (exploration.list_notices(), exploration.get_feature_count());
    let trees = requested.partition_point(|&requested| requested <= count);
    let feature_counts = match trees {
        _ if requested.is_empty() => vec![count],
        ..MIN_CONSENSUS_TREES => return Err(Error::TooFewConsensusFeatures { count }),
        _ => requested[..trees].to_vec(),
    };
    if trees < requested.len() {
        notices.push(Notice::new(&NoticeKind::ConsensusTruncated { count, trees }, Vec::new()));
    }

    let table = exploration.create_distance_table(&feature_counts)?;
    let (mut network, mut splits) = (Network::default(), SplitCounter::default());
    let (mut merges, mut ward_tree, mut remaining_count) = (Vec::new(), None, feature_counts.len());
    let (method, progress) = (exploration.settings.model.method, &exploration.inputs.progress);
    table.for_each_distance_matrix(method, &feature_counts, progress, &mut |distances| {
        network.add_neighbours(&distances);
        merges = build_tree(&distances, linkage);
        splits.add_tree(&merges);
        remaining_count -= 1;
        ward_tree =
            (remaining_count == 0 && linkage != Linkage::Ward).then(|| build_tree(&distances, Linkage::Ward));
    })?;
    let (associations, confound) = exploration.explain_clusters(ward_tree.as_ref().unwrap_or(&merges))?;
    notices.extend(confound);

    let labels = exploration.list_labels();
    let consensus =
        (trees > 0).then(|| Consensus { feature_counts, strength, nodes: splits.build_consensus(strength) });
    let (newick, order) = match &consensus {
        Some(Consensus { nodes, .. }) => {
            (format_consensus(nodes, &labels), list_consensus_leaves(nodes, labels.len()))
        }
        None => (format_tree(&merges, &labels), list_leaves(&merges)),
    };
    let create_edge = |(source, target, weight): (usize, usize, usize)| Edge {
        source: labels[source].clone(),
        target: labels[target].clone(),
        weight,
    };
    Ok(Clustering {
        version: VERSION.to_owned(),
        settings: exploration.get_effective_settings(),
        notices,
        texts: exploration.describe_texts(),
        feature_count: table.feature_count(),
        available_features: exploration.counts.count_available_features(count),
        associations,
        linkage,
        newick,
        merges,
        order,
        edges: network.into_edges().into_iter().map(create_edge).collect(),
        consensus,
        labels,
    })
}
