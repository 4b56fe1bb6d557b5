use serde::Serialize;

/// Why a text is closer to one author than to another. Positive weights favour `first`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    pub first: String,
    /// Null with a single candidate: the weights then say what is typical and atypical of `first`.
    pub second: Option<String>,
    /// Strongest first.
    pub features: Vec<FeatureEvidence>,
    /// The sentences of each file of the text, in order.
    pub passages: Vec<Passage>,
}

/// Rates are per 1,000 words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct FeatureEvidence {
    /// Words and punctuation, separated by spaces; `…` stands for any less common word.
    pub feature: String,
    pub weight: f64,
    pub count: usize,
    pub rate: f64,
    pub rate_in_first: f64,
    pub rate_in_second: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Passage {
    pub id: String,
    pub start: usize,
    pub end: usize,
    /// From -1 (towards the second author) to 1 (towards the first).
    pub pull: f64,
}

/// A feature in context in one author's known texts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Concordance {
    pub author: String,
    pub count: usize,
    /// A sample, spread over the author's texts.
    pub lines: Vec<ConcordanceLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ConcordanceLine {
    pub id: String,
    pub title: String,
    pub before: String,
    pub hit: String,
    pub after: String,
    /// The offsets of `hit` in the text.
    pub start: usize,
    pub end: usize,
}
