//! A column of a frequency table. In a document it is one placeholder token, which the vocabulary resolves.

use std::sync::Arc;

use crate::numeric::{hash_chars, mix_hash};

/// The smallest step between two percentages is tried as up to this many occurrences.
const MAX_STEP_OCCURRENCES: u32 = 50;
/// A count that was recovered from a percentage is an integer if it is this near to one.
const INTEGER_TOLERANCE: f64 = 1e-3;
const MAX_ESTIMATED_LENGTH: f64 = 10_000_000.0;

pub(crate) struct FrequencyColumn {
    source: Arc<String>,
    /// By line of `source`.
    percentages: Vec<f64>,
    /// The length of the text in units, as [`estimate_length`] gives it.
    pub length: usize,
    /// Equal for columns with the same features, in any order.
    pub feature_hash: u64,
    /// Equal for columns with the same features and values, in any order.
    pub content_hash: u64,
}

impl FrequencyColumn {
    /// Each line of `source` is a feature, a tab and a percentage. Fails with the 1-based number of another line.
    pub fn parse(source: Arc<String>) -> Result<FrequencyColumn, usize> {
        let (mut percentages, mut feature_hash, mut content_hash) = (Vec::new(), 0u64, 0u64);
        for (index, line) in source.lines().enumerate() {
            let (name, cell) = line.rsplit_once('\t').ok_or(index + 1)?;
            let percentage = Some(parse_number(cell)).filter(|value| (0.0..=100.0).contains(value));
            let (percentage, name_hash) = (percentage.ok_or(index + 1)?, hash_chars(name.chars()));
            feature_hash = feature_hash.wrapping_add(name_hash);
            content_hash = content_hash.wrapping_add(mix_hash(name_hash, percentage.to_bits()));
            percentages.push(percentage);
        }
        let length = estimate_length(&percentages);
        Ok(FrequencyColumn { source, percentages, length, feature_hash, content_hash })
    }

    /// Each feature with its count in a text of `length` units, which need not be an integer.
    pub fn iter_counts(&self) -> impl Iterator<Item = (&str, f64)> {
        let names = self.source.lines().map(|line| line.rsplit_once('\t').map_or(line, |(name, _)| name));
        names.zip(self.percentages.iter().map(|percentage| percentage * self.length as f64 / 100.0))
    }
}

/// NaN if `cell` is not a number. The host's parser saves the 12 kB of Rust's.
fn parse_number(cell: &str) -> f64 {
    cfg_select! {
        all(target_arch = "wasm32", feature = "js") => js_sys::parse_float(cell),
        _ => cell.trim().parse().unwrap_or(f64::NAN),
    }
}

/// The shortest length at which every percentage is a whole number of occurrences. Rounded percentages have none, and
/// then the smallest step between two of them is taken for one occurrence. It is 0 if every percentage is 0.
fn estimate_length(percentages: &[f64]) -> usize {
    // Non-negative floats are ordered as their bits are.
    let mut sorted: Vec<u64> = percentages.iter().map(|value| value.abs().to_bits()).chain([0]).collect();
    sorted.sort_unstable();
    sorted.dedup();
    let steps = sorted.array_windows().map(|&[lower, upper]| f64::from_bits(upper) - f64::from_bits(lower));
    let step = steps.fold(f64::INFINITY, f64::min);
    let get_length =
        |occurrences: u32| (100.0 * f64::from(occurrences) / step).round().min(MAX_ESTIMATED_LENGTH);
    let is_exact = |length: &f64| {
        let mut counts = percentages.iter().map(|percentage| percentage * length / 100.0);
        counts.all(|count| (count - count.round()).abs() < INTEGER_TOLERANCE)
    };
    // Percentages with d decimals are all whole at 10^(d + 2) units, which says nothing about the text.
    let is_rounding = |length: &f64| *length > get_length(1) && 1e7 % length == 0.0;
    let exact_length = (1..=MAX_STEP_OCCURRENCES).map(get_length).find(is_exact);
    exact_length.filter(|length| !is_rounding(length)).unwrap_or(get_length(1)) as usize
}

#[cfg(test)]
mod tests {
    use super::estimate_length;

    fn to_percentages(counts: &[u32], length: u32) -> Vec<f64> {
        counts.iter().map(|&count| 100.0 * f64::from(count) / f64::from(length)).collect()
    }

    #[test]
    fn recovers_a_length_when_no_two_counts_are_consecutive() {
        assert_eq!(estimate_length(&to_percentages(&[5_003, 2_410, 977, 970, 402], 104_729)), 104_729);
    }

    #[test]
    fn estimates_a_length_from_rounded_percentages() {
        let rounded = to_percentages(&[127, 103, 40, 12, 11, 1], 1_584);
        let rounded: Vec<f64> = rounded.iter().map(|value| (value * 100.0).round() / 100.0).collect();
        assert_eq!(estimate_length(&rounded), 1_667);
    }

    #[test]
    fn gives_a_column_of_zeros_no_length() {
        assert_eq!(estimate_length(&[0.0, 0.0]), 0);
    }
}
