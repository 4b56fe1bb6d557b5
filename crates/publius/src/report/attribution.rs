use serde::{Deserialize, Serialize};

use super::Verification;
pub use crate::diagnostics::Notice;
use crate::settings::AllSettings;
use crate::settings::limits::VERDICT_THRESHOLD;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub version: String,
    /// The effective settings, which reproduce the run.
    #[cfg_attr(feature = "typescript", tsify(type = "Settings"))]
    pub settings: AllSettings,
    pub texts: Vec<TextResult>,
    pub notices: Vec<Notice>,
    /// In an evaluation, over the texts that are not `untestable`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<Accuracy>,
    /// In an evaluation with one candidate and background texts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verification: Option<Verification>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Accuracy {
    /// The texts whose first candidate is the true author.
    pub right: usize,
    pub tested: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Likely,
    Uncertain,
    SomeoneElse,
    NotComparable,
}

impl Verdict {
    /// The verdict on a comparable text whose first candidate has `probability`.
    pub fn new(probability: f64, someone_else: f64) -> Verdict {
        if probability >= VERDICT_THRESHOLD {
            Verdict::Likely
        } else if someone_else >= VERDICT_THRESHOLD {
            Verdict::SomeoneElse
        } else {
            Verdict::Uncertain
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TextResult {
    /// A text's id or, for a work in several files, an id of its own.
    pub id: String,
    pub title: String,
    /// In an evaluation, the true author.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// In an evaluation, true for a text that `accuracy` leaves out: its author has no other work, or it is a copy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untestable: Option<bool>,
    pub words: usize,
    /// The words that the method counted: without shared passages, and a sample of a very long text.
    pub words_scored: usize,
    pub verdict: Verdict,
    pub someone_else: f64,
    /// Best first.
    pub ranking: Vec<Candidate>,
    /// Null where the known texts are too few to fit the mixture.
    pub savoy: Option<Savoy>,
    /// For a work in several files.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Vec<TextResult>>,
    /// Strongest first; + favours the first candidate over the second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Vec<Weighted>>,
    /// The method's accuracy on held-out passages of about this length from the known texts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tested: Option<Tested>,
    /// For an uncertain verdict, what would help, the most useful first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Vec<Advice>>,
    /// True where the other authors are too unlike the first candidate to test it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distant_rivals: Option<bool>,
    /// The authors, where parts of the text are confidently attributed to different ones. Such a text is never
    /// `likely`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mixed: Option<Vec<String>>,
    /// With `mixed`, for one file: the offsets at which the author changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boundaries: Option<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    pub author: String,
    /// Over all candidates, these and `someoneElse` sum to 1.
    pub probability: f64,
    /// Over all candidates, these sum to 1.
    pub probability_if_closed: f64,
    /// This author against someone else of the same circle, from −6 to 6. No prior enters it.
    pub log10_likelihood_ratio: f64,
    /// The method's own score; smaller is closer.
    pub distance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Savoy {
    /// P[d ≥ d′ | D1].
    pub support: f64,
    /// P[d ≤ d′ | D2].
    pub support_against: f64,
    /// The first rule: the distance is below the mean of D1.
    pub below_mean: bool,
    /// The second rule: the support reaches `supportThreshold`.
    pub supported: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Weighted {
    pub feature: String,
    pub weight: f64,
    /// True where the feature does not occur in the text, so that its absence is the evidence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub absent: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Tested {
    pub right: usize,
    pub passages: usize,
    /// The passages' mean length.
    pub words: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Advice {
    LongerText,
    /// More texts by the first two candidates.
    MoreKnownText,
    AnotherCandidate,
    BackgroundTexts,
}

/// How to split a text for rolling attribution. Lengths are in words.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Windows {
    /// By default, a length that suits the text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<f64>,
    /// Follows the text's own chapters or scenes instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sections: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct RollingReport {
    pub version: String,
    #[cfg_attr(feature = "typescript", tsify(type = "Settings"))]
    pub settings: AllSettings,
    pub notices: Vec<Notice>,
    pub windows: Vec<WindowResult>,
    /// What no window counted, though it may lie inside one: boilerplate and shared passages. Sorted by `start`.
    pub left_out: Vec<TextRange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TextRange {
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct WindowResult {
    #[serde(flatten)]
    pub result: TextResult,
    pub start: usize,
    pub end: usize,
}
