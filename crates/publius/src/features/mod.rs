//! Maps tokens to the features that a method counts.

mod analyzer;
mod contractions;
mod frequent_units;
mod lemmas;
mod lexicon;
mod ngrams;
mod selection;
mod stems;
mod tabulated;
mod turkish;
mod word_lists;

pub use analyzer::{Analyzer, UnitOptions};
pub use lexicon::Lexicons;
pub(crate) use ngrams::{NgramExtractor, NgramScratch};
pub(crate) use selection::{FeatureCounts, FeatureSet};
pub use stems::{Algorithm, Stemmer};
pub use word_lists::get_built_in_list;
