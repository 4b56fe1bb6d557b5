//! Selects features among the rows of a frequency table, and looks up their counts.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::FeatureCounts;
use super::ngrams::resolve_word_list;
use crate::Error;
use crate::corpus::Corpus;
use crate::settings::{ModelSettings, Selection, WordList};
use crate::sorting::argsort_by;
use crate::tokenizer::{FrequencyColumn, TokenId, Vocabulary, to_lower_case};

pub(super) struct TabulatedFeatures {
    indices_by_name: HashMap<String, usize>,
    /// By placeholder token.
    columns: Vec<Option<Arc<FrequencyColumn>>>,
}

/// The features in the table's order, in which stylo takes them. That order may also reflect a questioned text, whose
/// characters' names would get huge z-scores, so a feature that ranks far lower in `columns` moves down to that rank.
fn order_rows<'a>(columns: &[&'a Arc<FrequencyColumn>]) -> Vec<&'a str> {
    const MIN_RANK_DIFFERENCE: usize = 20;
    let names: Vec<&str> =
        columns.iter().take(1).flat_map(|column| column.iter_counts()).map(|row| row.0).collect();
    let indices: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
    let mut totals = vec![0.0; names.len()];
    for column in columns {
        for (row, (name, count)) in column.iter_counts().enumerate() {
            let index = if names.get(row) == Some(&name) { Some(&row) } else { indices.get(name) };
            index.into_iter().for_each(|&index| totals[index] += count);
        }
    }
    let mut ranks: Vec<usize> = (0..names.len()).collect();
    let order = argsort_by(names.len(), &|a, b| totals[b].total_cmp(&totals[a]));
    for (rank, index) in order.into_iter().enumerate() {
        if rank > 2 * index + MIN_RANK_DIFFERENCE {
            ranks[index] = rank;
        }
    }
    argsort_by(names.len(), &|a, b| ranks[a].cmp(&ranks[b])).into_iter().map(|index| names[index]).collect()
}

impl TabulatedFeatures {
    /// Also returns the names of at most `max_count` features, in the order of [`order_rows`].
    pub fn select(
        settings: &ModelSettings,
        max_count: usize,
        corpus: &Corpus,
        vocabulary: &Vocabulary,
    ) -> Result<(Self, Vec<String>), Error> {
        let texts = corpus.texts.iter().filter(|text| !text.is_redundant);
        let columns: Vec<&Arc<FrequencyColumn>> = texts
            .filter_map(|text| vocabulary.columns().get(text.document.tokens[0] as usize)?.as_ref())
            .collect();
        let mut document_frequencies = HashMap::<&str, usize>::new();
        for column in columns.iter().filter(|_| settings.culling > 0.0) {
            for (name, _) in column.iter_counts().filter(|(_, count)| *count > 0.0) {
                *document_frequencies.entry(name).or_default() += 1;
            }
        }
        // stylo writes an apostrophe as `^`.
        let fold_name = |name: &str| to_lower_case(name, corpus.language).replace(['^', '’'], "'");
        let resolve_list = |list: &WordList| -> Result<HashSet<String>, Error> {
            Ok(resolve_word_list(list, corpus.language)?.iter().map(|word| fold_name(word)).collect())
        };
        let excluded = settings.leave_out.as_ref().map(resolve_list).transpose()?.unwrap_or_default();
        let listed =
            if let Selection::List(list) = &settings.selection { Some(resolve_list(list)?) } else { None };
        let is_selected = |name: &&str| {
            let (frequency, folded) = (document_frequencies.get(name).copied().unwrap_or(0), fold_name(name));
            frequency as f64 * 100.0 >= settings.culling * columns.len() as f64
                && !excluded.contains(&folded)
                && listed.as_ref().is_none_or(|listed| listed.contains(&folded))
        };
        let rows = order_rows(&columns).into_iter();
        let (mut names, mut indices_by_name) = (Vec::new(), HashMap::new());
        for name in rows.filter(is_selected).take(max_count) {
            if *indices_by_name.entry(name.to_owned()).or_insert(names.len()) == names.len() {
                names.push(name.to_owned());
            }
        }
        if names.is_empty() {
            return Err(Error::NoFeatures);
        }
        Ok((Self { indices_by_name, columns: vocabulary.columns().to_vec() }, names))
    }

    pub fn extend_vocabulary(&mut self, vocabulary: &Vocabulary) {
        self.columns.extend_from_slice(&vocabulary.columns()[self.columns.len()..]);
    }

    /// The sum of the columns for which `tokens` stand.
    pub fn count(&self, tokens: &[TokenId]) -> FeatureCounts {
        let (mut counts, mut unit_count) = (vec![0.0; self.indices_by_name.len()], 0u32);
        for column in tokens.iter().filter_map(|&token| self.columns.get(token as usize)?.as_ref()) {
            unit_count = unit_count.saturating_add(column.length as u32);
            for (name, count) in column.iter_counts() {
                if let Some(&feature) = self.indices_by_name.get(name) {
                    counts[feature] += count;
                }
            }
        }
        let entries = (0..).zip(&counts).filter(|(_, count)| **count > 0.0);
        let entries = entries.map(|(feature, count)| (feature, count.round() as u32)).collect();
        FeatureCounts { entries, unit_count, exact_counts: counts }
    }
}
