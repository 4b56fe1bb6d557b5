//! Input limits and decision thresholds. TypeScript gets each under the same name, from `protocol/limits.ts`.

macro_rules! define_limits {
    ($($(#[$attribute:meta])* pub const $name:ident: $type:ty = $value:expr;)*) => {
        $($(#[$attribute])* pub const $name: $type = $value;)*

        pub(super) const ALL: &[(&str, f64)] = &[$((stringify!($name), $name as f64)),*];
    };
}

define_limits! {
    /// Texts in a study.
    pub const MAX_TEXTS: usize = publius_common::limits::MAX_TEXT_COUNT;
    /// Candidates in a study.
    pub const MAX_AUTHORS: usize = publius_common::limits::MAX_AUTHOR_COUNT;
    /// UTF-8 bytes of all texts in a study.
    pub const MAX_BYTES: usize = publius_common::limits::MAX_TEXT_BYTES;
    /// Windows in one rolling attribution.
    pub const MAX_WINDOWS: usize = 10_000;
    /// The probability from which the verdict is `likely` or `someone-else`.
    pub const VERDICT_THRESHOLD: f64 = 0.9;
    /// The probability from which an uncertain verdict is described as leaning.
    pub const LEAN_THRESHOLD: f64 = 2.0 / 3.0;
    /// Features that a frequency method counts.
    pub const MAX_FEATURES: usize = 2_000_000;
    /// Cells in a table of rows by features.
    pub const MAX_TABLE_CELLS: usize = 60_000_000;
    /// Texts in a distance table.
    pub const MAX_DISTANCE_TABLE_TEXTS: usize = 5_000;
    /// Texts in a tree or a projection.
    pub const MAX_EXPLORED_TEXTS: usize = 5_000;
    /// Trees in a consensus.
    pub const MAX_CONSENSUS_TREES: usize = 500;
    /// Pairs of texts times features in a tree or a projection, in billions.
    pub const MAX_BILLION_DISTANCE_TERMS: usize = 20;
    /// Pairs of texts times trees in a consensus, in millions.
    pub const MAX_MILLION_CONSENSUS_PAIRS: usize = 250;
    /// Axes of a projection.
    pub const MAX_AXES: usize = 100;
    /// The fewest words of a text in which to look for a change of hand.
    pub const MIN_SEGMENT_WORDS: usize = 400;
    /// Slices in a contrast.
    pub const MAX_SLICES: usize = 100_000;
    /// Words in the passage of a word table.
    pub const MAX_PASSAGE_WORDS: usize = 500;
    /// N in the units `chars:N` and `words:N`.
    pub const MAX_NGRAM_LENGTH: usize = 10;
}
