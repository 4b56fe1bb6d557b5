use serde::Serialize;

/// Tür's Table 1: an author's most frequent words, excluding stop words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CommonWords {
    pub author: String,
    pub words: Vec<WordCount>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct WordCount {
    pub word: String,
    pub count: usize,
}

/// Tür's Table 2: the probability of each word of a passage under each author's unigram model.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct WordTable {
    pub words: Vec<String>,
    /// Best first.
    pub rows: Vec<WordTableRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct WordTableRow {
    pub author: String,
    /// 0 where the author never used the word; the sum then takes `unknown`.
    pub probabilities: Vec<f64>,
    pub unknown: f64,
    /// The sum of the base-10 logarithms.
    pub log_probability: f64,
}

/// A table of numbers with named rows and columns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct NumberTable {
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    #[cfg_attr(feature = "typescript", tsify(type = "Float64Array[]"))]
    pub values: Vec<Vec<f64>>,
}
