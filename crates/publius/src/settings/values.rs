//! The types of the settings' values.

use serde::{Deserialize, Serialize};

use super::schema::{SettingValue, ValueType};

/// Defines an enum whose variants are the allowed values of a setting: `Variant = "name"`.
macro_rules! define_choice {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident { $($(#[$variant_attribute:meta])* $variant:ident = $value:literal,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        $(#[$attribute])*
        pub enum $name {
            $($(#[$variant_attribute])* #[serde(rename = $value)] $variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$($value),*].len()] = [$(Self::$variant),*];

            /// The name that settings and flags use.
            pub fn name(self) -> &'static str {
                Self::CHOICES[self as usize]
            }
        }

        impl SettingValue for $name {
            const TYPE: ValueType = ValueType::Choice;
            const CHOICES: &'static [&'static str] = &[$($value),*];
        }
    };
}

define_choice! {
    /// A way to measure how close a text is to an author.
    #[derive(Default)]
    pub enum Method {
        #[default]
        Recommended = "recommended",
        Delta = "delta",
        Kld = "kld",
        Labbe = "labbe",
        Bayes = "bayes",
        Unigram = "unigram",
        CosineDelta = "cosine-delta",
        Eder = "eder",
        Argamon = "argamon",
        Minmax = "minmax",
        Impostors = "impostors",
    }
}

impl Method {
    pub const SAVOY: [Method; 4] = [Self::Delta, Self::Kld, Self::Labbe, Self::Bayes];

    /// The method of trees and projections, unless the settings give another distance between frequencies.
    pub const DEFAULT_FOR_EXPLORATION: Method = Self::CosineDelta;

    /// Whether it is a distance between rows of one frequency table.
    pub fn is_frequency_distance(self) -> bool {
        match self {
            Self::Recommended | Self::Unigram | Self::Impostors => false,
            Self::Delta | Self::Kld | Self::Labbe | Self::Bayes => true,
            Self::CosineDelta | Self::Eder | Self::Argamon | Self::Minmax => true,
        }
    }

    /// The default for a frequency table.
    pub const TABLE_DEFAULT: Method = Self::CosineDelta;

    /// Whether it needs more than a frequency table holds.
    pub fn needs_running_text(self) -> bool {
        matches!(self, Self::Recommended | Self::Unigram)
    }

    /// Whether the settings choose its features.
    pub fn has_configurable_features(self) -> bool {
        self != Self::Recommended
    }
}

define_choice! {
    /// Whether something in a text is counted.
    pub enum Treatment {
        Keep = "keep",
        Ignore = "ignore",
    }
}

define_choice! {
    pub enum ConventionHandling {
        Auto = "auto",
        Keep = "keep",
    }
}

define_choice! {
    pub enum Contractions {
        Keep = "keep",
        Expand = "expand",
    }
}

define_choice! {
    /// What a questioned text is compared with.
    pub enum Comparison {
        /// Each author's texts, pooled.
        Profile = "profile",
        /// Each author's nearest text.
        NearestText = "nearest-text",
    }
}

define_choice! {
    /// The parts that become texts of their own.
    pub enum Split {
        Act = "act",
        Scene = "scene",
        Chapter = "chapter",
        Speaker = "speaker",
    }
}

define_choice! {
    /// How a sample's words are chosen.
    pub enum Sampling {
        Consecutive = "consecutive",
        /// From the whole text, without replacement.
        Random = "random",
    }
}

define_choice! {
    pub enum Preset {
        /// R stylo's conventions.
        Stylo = "stylo",
    }
}

impl Preset {
    pub fn default_method(self) -> Method {
        match self {
            Self::Stylo => Method::Delta,
        }
    }
}

/// How many of the most frequent units to use: a number, or `"all"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a number, or \"all\"")]
pub enum FeatureCount {
    Top(f64),
    Named(String),
}

impl SettingValue for FeatureCount {
    const TYPE: ValueType = ValueType::IntegerOrAll;

    fn as_number(&self) -> Option<f64> {
        match self {
            Self::Top(count) => Some(*count),
            Self::Named(_) => None,
        }
    }
}

/// The names that [`WordList::BuiltIn`] takes.
pub const BUILT_IN_LISTS: [&str; 3] = ["function-words", "stop-words", "pronouns"];

/// A built-in list's name (`function-words`, `stop-words`, `pronouns`), or the words themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged, expecting = "a built-in list's name, or a list of words")]
pub enum WordList {
    BuiltIn(String),
    Words(Vec<String>),
}

impl SettingValue for WordList {
    const TYPE: ValueType = ValueType::WordList;
}
