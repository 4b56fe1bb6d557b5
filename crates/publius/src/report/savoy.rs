use serde::Serialize;

use super::Savoy;
use crate::settings::Method;

/// Savoy's Figure 4 for one text. Distances are divided by `maximum`, so the axis runs from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MixtureFigure {
    pub maximum: f64,
    /// The works that were held out to fit the mixture: an even sample of the `testableCount` that could be.
    pub held_out_count: usize,
    pub testable_count: usize,
    /// D1: each known text's distance to its own author.
    pub own: MixtureComponent,
    /// D2: each known text's distances to the other authors.
    pub other: MixtureComponent,
    pub author: String,
    /// The text's distance to `author`, its nearest. It can exceed 1.
    pub distance: f64,
    pub savoy: Savoy,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MixtureComponent {
    pub count: usize,
    pub mean: f64,
    pub a: f64,
    pub b: f64,
    /// Densities, in bins of equal width from 0 to 1.
    pub histogram: Vec<f64>,
    /// The fitted Beta as `[distance, density]`.
    pub curve: Vec<(f64, f64)>,
}

/// Savoy's Table 5: a questioned text under each of his four methods.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SideBySide {
    pub id: String,
    pub title: String,
    pub methods: Vec<MethodAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MethodAnswer {
    pub method: Method,
    pub author: String,
    pub distance: f64,
    pub savoy: Option<Savoy>,
}
