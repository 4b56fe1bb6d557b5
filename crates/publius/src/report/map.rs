use serde::Serialize;

use crate::input::Role;

/// The texts in two dimensions and as a tree, from the method's distances between texts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TextMap {
    pub points: Vec<MapPoint>,
    /// The fraction of the variance that each axis explains.
    pub explained: (f64, f64),
    /// Nodes below `points.length` are points; merge `i` makes node `points.length + i`.
    pub merges: Vec<Merge>,
    /// The points, in the order of the tree's leaves.
    pub order: Vec<usize>,
    /// The number of texts that a very large study omits from the map.
    pub omitted: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MapPoint {
    pub id: String,
    pub title: String,
    pub role: Role,
    pub author: Option<String>,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Merge {
    pub left: usize,
    pub right: usize,
    pub height: f64,
}
