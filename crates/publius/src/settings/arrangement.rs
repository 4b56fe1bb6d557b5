//! The settings that decide which texts are analysed, and under which author.

use super::{AllSettings, Sampling, Split};
use crate::Error;

/// The default leaves the texts as they were given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Arrangement {
    pub split: Option<Split>,
    pub filter: Vec<Condition>,
    pub group_by: Option<String>,
    pub sample_size: Option<usize>,
    pub sample_count: Option<usize>,
    pub sampling: Option<Sampling>,
    pub seed: u64,
}

/// `COLUMN=VALUE`, or if it is negated `COLUMN!=VALUE`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Condition {
    pub column: String,
    pub value: String,
    pub is_negated: bool,
}

fn parse_condition(condition: &str) -> Result<Condition, Error> {
    match condition.split_once('=') {
        Some((column, value)) if !column.trim().is_empty() && !value.trim().is_empty() => Ok(Condition {
            column: column.strip_suffix('!').unwrap_or(column).into(),
            value: value.into(),
            is_negated: column.ends_with('!'),
        }),
        _ => Err(Error::InvalidFilter { setting: "filter", value: condition.into() }),
    }
}

impl Arrangement {
    /// `settings` is validated against the schema.
    pub(super) fn parse(settings: &AllSettings) -> Result<Arrangement, Error> {
        let dependent =
            [("sampling", settings.sampling.is_some()), ("sampleCount", settings.sample_count.is_some())];
        if let Some((setting, _)) =
            dependent.into_iter().find(|(_, is_given)| *is_given && settings.sample_size.is_none())
        {
            return Err(Error::MissingSetting { setting, other: "sampleSize" });
        }
        let mut filter = Vec::new();
        for condition in settings.filter.iter().flatten() {
            filter.push(parse_condition(condition)?);
        }
        let seed = settings.seed.filter(|_| settings.sampling == Some(Sampling::Random));
        Ok(Arrangement {
            split: settings.split,
            filter,
            group_by: settings.group_by.clone(),
            sample_size: settings.sample_size.map(|size| size as usize),
            sample_count: settings.sample_count.map(|count| count as usize),
            sampling: settings.sampling,
            seed: seed.map_or(0, f64::to_bits),
        })
    }
}
