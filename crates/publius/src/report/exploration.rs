use serde::{Deserialize, Serialize};

use super::{ConcordanceLine, Merge, Notice};
use crate::input::Role;
use crate::settings::{AllSettings, Method};

/// How the distance between two clusters is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Linkage {
    /// R's `ward.D`, as in stylo.
    #[default]
    Ward,
    Average,
    Complete,
    Single,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ProjectionKind {
    /// Principal components of the correlations.
    #[default]
    Pca,
    PcaCovariance,
    /// Classical multidimensional scaling of the method's distances.
    Mds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Zeta {
    #[default]
    Craig,
    Eder,
}

/// What one query changes of the study's settings, without invalidating anything.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ExplorationQuery {
    /// A distance between frequencies. By default the study's, or `cosine-delta` if that is none.
    #[serde(default)]
    pub method: Option<Method>,
    /// How many of the most frequent units to count.
    #[serde(default)]
    pub features: Option<f64>,
    /// The metadata column that gives each text's `group`.
    #[serde(default)]
    pub group_by: Option<String>,
    /// The texts to use; by default all.
    #[serde(default)]
    pub ids: Option<Vec<String>>,
}

/// The first four fields are as in `ExplorationQuery`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ClusterQuery {
    #[serde(default)]
    pub method: Option<Method>,
    #[serde(default)]
    pub features: Option<f64>,
    #[serde(default)]
    pub group_by: Option<String>,
    #[serde(default)]
    pub ids: Option<Vec<String>>,
    #[serde(default)]
    pub linkage: Option<Linkage>,
    /// `FROM:TO:STEP`: the numbers of features for a consensus tree.
    #[serde(default)]
    pub consensus: Option<String>,
    /// The fraction of the trees that must have a branch, from 0.5 (more than half, the default) to 1.
    #[serde(default)]
    pub consensus_strength: Option<f64>,
}

/// The first four fields are as in `ExplorationQuery`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ProjectionQuery {
    #[serde(default)]
    pub method: Option<Method>,
    #[serde(default)]
    pub features: Option<f64>,
    #[serde(default)]
    pub group_by: Option<String>,
    #[serde(default)]
    pub ids: Option<Vec<String>>,
    #[serde(default)]
    pub projection: Option<ProjectionKind>,
    /// The most axes to return. By default 20 principal components, or 2 for `mds`.
    #[serde(default)]
    pub axes: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ContrastQuery {
    /// An author, or a value of the column `groupBy`.
    pub group: String,
    /// By default every other text that is not questioned.
    #[serde(default)]
    pub against: Option<String>,
    #[serde(default)]
    pub zeta: Option<Zeta>,
    /// A slice's length in words. By default, one that suits the texts.
    #[serde(default)]
    pub slice: Option<f64>,
    #[serde(default)]
    pub group_by: Option<String>,
    /// The texts to use; by default all.
    #[serde(default)]
    pub ids: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ExploredText {
    pub id: String,
    /// For a sample or a part, the text that it was cut from.
    pub source_id: Option<String>,
    pub title: String,
    pub role: Role,
    pub author: Option<String>,
    /// Its value in the column `groupBy`, or its author where there is no such setting.
    pub group: Option<String>,
    pub words: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum VariableKind {
    Author,
    /// A column of the metadata.
    Column,
    /// A convention of the editions.
    Convention,
    Length,
}

/// How well one variable explains the clusters of Ward's tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Association {
    pub kind: VariableKind,
    /// A column's name, or a key such as `author` or `quotation-marks`.
    pub name: String,
    pub is_numeric: bool,
    /// From 0, no better than chance, to 1.
    pub score: f64,
    pub p_value: f64,
    /// Whether `pValue` is low enough to rule out chance.
    pub is_significant: bool,
    /// By text.
    pub values: Vec<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Clustering {
    pub version: String,
    /// The effective settings, which reproduce the run.
    #[cfg_attr(feature = "typescript", tsify(type = "Settings"))]
    pub settings: AllSettings,
    pub notices: Vec<Notice>,
    /// The texts' titles, or their ids where titles repeat.
    pub labels: Vec<String>,
    pub texts: Vec<ExploredText>,
    /// The number of features used.
    pub feature_count: usize,
    /// The number of features that a query can use without counting again.
    pub available_features: usize,
    /// The variables that might explain the clusters, best first.
    pub associations: Vec<Association>,
    pub linkage: Linkage,
    /// The consensus tree if there is one, else that of `merges`.
    pub newick: String,
    /// Nodes below `texts.length` are texts; merge `i` makes node `texts.length + i`. With a consensus, its last tree.
    pub merges: Vec<Merge>,
    /// The texts in the order of the leaves of `newick`.
    pub order: Vec<usize>,
    /// Each edge once in each direction.
    pub edges: Vec<Edge>,
    pub consensus: Option<Consensus>,
}

/// `source` and `target` are labels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Edge {
    pub source: String,
    pub target: String,
    pub weight: usize,
}

/// An unrooted tree, whose nodes may have any number of children.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Consensus {
    /// One for each tree.
    pub feature_counts: Vec<usize>,
    pub strength: f64,
    /// Node `i` has the number `texts.length + i` and follows its children. The last holds every text.
    pub nodes: Vec<ConsensusNode>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ConsensusNode {
    pub children: Vec<usize>,
    /// The fraction of the trees that have the branch to this node.
    pub support: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Projection {
    pub version: String,
    /// The effective settings, which reproduce the run.
    #[cfg_attr(feature = "typescript", tsify(type = "Settings"))]
    pub settings: AllSettings,
    pub notices: Vec<Notice>,
    /// The texts' titles, or their ids where titles repeat.
    pub labels: Vec<String>,
    pub texts: Vec<ExploredText>,
    /// The number of features used.
    pub feature_count: usize,
    /// The number of features that a query can use without counting again.
    pub available_features: usize,
    /// The variables that might explain the clusters, best first.
    pub associations: Vec<Association>,
    pub projection: ProjectionKind,
    /// By text and axis. There are at least two axes.
    pub coordinates: Vec<Vec<f64>>,
    /// Each axis's fraction of the total variance.
    pub explained_variance: Vec<f64>,
    /// Empty for `mds`.
    pub loadings: Vec<Loading>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Loading {
    pub feature: String,
    /// The feature's component in each axis's unit vector.
    pub values: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Contrast {
    pub version: String,
    /// The effective settings, which reproduce the run.
    #[cfg_attr(feature = "typescript", tsify(type = "Settings"))]
    pub settings: AllSettings,
    pub notices: Vec<Notice>,
    /// The texts' titles, or their ids where titles repeat.
    pub labels: Vec<String>,
    pub texts: Vec<ExploredText>,
    pub group: String,
    /// Null for all the rest.
    pub against: Option<String>,
    pub zeta: Zeta,
    /// A slice's length in words.
    pub slice: usize,
    pub group_ids: Vec<String>,
    pub against_ids: Vec<String>,
    /// Highest first: the preferred features, above 0.1, then the avoided ones, below -0.1.
    pub features: Vec<ZetaScore>,
    pub slices: Vec<ContrastSlice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ZetaScore {
    pub feature: String,
    pub score: f64,
    /// This and `againstShare` are the fractions of each side's slices that have the feature.
    pub group_share: f64,
    pub against_share: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ContrastSide {
    Group,
    Against,
    /// A text that has no part in the scores.
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ContrastSlice {
    /// An index into `texts`.
    pub text: usize,
    pub side: ContrastSide,
    /// Its position among its text's slices.
    pub index: usize,
    /// This and `avoided` are fractions of the slice's distinct features.
    pub preferred: f64,
    pub avoided: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Segmentation {
    pub version: String,
    /// The effective settings, which reproduce the run.
    #[cfg_attr(feature = "typescript", tsify(type = "Settings"))]
    pub settings: AllSettings,
    pub notices: Vec<Notice>,
    pub id: String,
    pub title: String,
    pub words: usize,
    /// The offset of the text's end.
    pub length: usize,
    /// In order of offset; only those that chance does not explain.
    pub boundaries: Vec<Boundary>,
    /// How much the text before each point differs from the text after it.
    pub curve: Vec<CurvePoint>,
    /// The highest score that chance explains.
    pub threshold: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Boundary {
    pub offset: usize,
    /// The number of words before it.
    pub word: usize,
    pub p_value: f64,
    /// This and `after` are the text on either side.
    pub before: String,
    pub after: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CurvePoint {
    pub offset: usize,
    /// The number of words before it.
    pub word: usize,
    pub score: f64,
}

/// The features that set some texts apart from the rest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Distinction {
    pub ids: Vec<String>,
    /// Highest first.
    pub features: Vec<DistinctiveFeature>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct DistinctiveFeature {
    pub feature: String,
    /// The texts' mean z-score, less that of the rest.
    pub score: f64,
    /// This and `otherRate` are means over texts, per 1,000 units.
    pub rate: f64,
    pub other_rate: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Occurrences {
    pub count: usize,
    /// A sample, spread over the texts.
    pub lines: Vec<ConcordanceLine>,
}
