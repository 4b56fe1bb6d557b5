use serde::Serialize;

use crate::settings::Method;

/// A proportion with its count and its 95% Wilson interval. With no cases, `rate` is 0 and the interval is 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Rate {
    pub count: usize,
    pub total: usize,
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

/// Leave-one-out on the known texts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TrackRecord {
    pub accuracy: Rate,
    /// The proportion of `likely` verdicts that are correct.
    pub likely_right: Rate,
    pub authors: Vec<AuthorRecord>,
    /// The non-empty cells.
    pub confusion: Vec<ConfusionCell>,
    /// The non-empty bins.
    pub reliability: Vec<ReliabilityBin>,
    pub by_length: Vec<LengthRecord>,
    /// How often another author is `likely` when the true one is removed.
    pub framed: Rate,
    /// Ids of the texts that could not be tested, as their author has no other work.
    pub untested: Vec<String>,
    /// With one candidate and background texts, which then also count in `likelyRight` and `framed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verification: Option<Verification>,
}

/// How well the likelihood ratio tells a single candidate's held-out texts from the background's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verification {
    /// The log-likelihood-ratio cost in bits: 0 is perfect, 1 is uninformative, and more is misleading.
    pub cllr: f64,
    /// The probability that a text by the candidate has a higher ratio than a background text.
    pub auc: f64,
    /// The log10 ratios of the candidate's works, each held out, in ascending order.
    pub same_author: Vec<f64>,
    /// The log10 ratios of the background's works, each with its whole author held out, in ascending order.
    pub different_author: Vec<f64>,
    /// The candidate's works whose ratio favours someone else.
    pub false_negatives: Rate,
    /// The background's works whose ratio favours the candidate.
    pub false_positives: Rate,
    /// The background's works that have no author. Each was held out alone, so any that share a writer flatter the result.
    pub unlabelled: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct AuthorRecord {
    pub author: String,
    pub precision: Rate,
    pub recall: Rate,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ConfusionCell {
    pub actual: String,
    pub guessed: String,
    pub count: usize,
    pub ids: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ReliabilityBin {
    /// The mean `probabilityIfClosed` of the first candidate.
    pub stated: f64,
    pub right: Rate,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct LengthRecord {
    pub words: usize,
    pub right: Rate,
}

/// A row of Savoy's Tables 1 and 3. The rules' totals are the texts that they decide.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MethodRecord {
    pub method: Method,
    pub accuracy: Rate,
    pub mean_rule: Option<Rate>,
    pub support_rule: Option<Rate>,
}

/// The first candidate for one questioned text under each method, by the number of most frequent words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Robustness {
    pub features: Vec<usize>,
    pub rows: Vec<RobustnessRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct RobustnessRow {
    pub method: Method,
    /// One for each entry of `features`; a single one for `recommended`, which chooses its own.
    pub winners: Vec<String>,
}
