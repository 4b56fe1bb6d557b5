//! The queries that need no candidates. Every text with words takes part, whatever its role or author.

mod cluster;
mod contrast;
mod counts;
mod distinction;
mod editions;
mod project;
mod segment;
mod variables;

use std::rc::Rc;

pub(crate) use cluster::cluster_texts;
pub(crate) use contrast::contrast_groups;
use counts::CountedTexts;
pub(crate) use distinction::{distinguish_texts, find_occurrences};
use hashbrown::{HashMap, HashSet};
pub(crate) use project::project_texts;
pub(crate) use segment::segment_text;

use super::arrangement::{list_arrangement_notices, list_distinct};
use super::notices::create_empty_notice;
use crate::Error;
use crate::cache::Inputs;
use crate::diagnostics::Notice;
use crate::features::FeatureSet;
use crate::input::{Label, Role};
use crate::models::FrequencyTable;
use crate::report::{ExplorationQuery, ExploredText};
use crate::settings::limits::{MAX_BILLION_DISTANCE_TERMS, MAX_EXPLORED_TEXTS};
use crate::settings::{AllSettings, FeatureCount, Method, ResolvedSettings};
use crate::store::StoredText;

/// The texts of a tree or a projection.
const MIN_TEXTS: usize = 3;

/// The counts of the last query. Each query checks them against its own texts and settings.
#[derive(Default)]
pub(crate) struct CountCache(Option<Rc<CountedTexts>>);

/// A study during one query. Every text is tokenized.
pub(crate) struct ExplorationContext<'a> {
    pub inputs: &'a mut Inputs,
    /// As the caller gave them, since their defaults depend on the method.
    pub settings: &'a AllSettings,
    pub cache: &'a mut CountCache,
}

/// A query's settings and texts, with their counts.
struct Exploration<'a> {
    inputs: &'a Inputs,
    settings: ResolvedSettings,
    group_by: Option<String>,
    /// In the order of the store.
    texts: Vec<&'a StoredText>,
    counts: Rc<CountedTexts>,
}

impl<'a> ExplorationContext<'a> {
    fn resolve_settings(&self, query: &ExplorationQuery) -> Result<ResolvedSettings, Error> {
        if let Some(method) = query.method.filter(|method| !method.is_frequency_distance()) {
            let alternative = Method::DEFAULT_FOR_EXPLORATION.name();
            return Err(Error::NotFrequencyDistance { method: method.name(), alternative });
        }
        let features = query.features.map(FeatureCount::Top);
        ResolvedSettings::resolve(&self.settings.for_exploration(query.method, features))
    }

    /// Counts the texts of `query`, unless their counts are cached. `check_count` can refuse their number first.
    fn load_texts(
        self,
        query: &ExplorationQuery,
        check_count: &dyn Fn(usize) -> Result<(), Error>,
    ) -> Result<Exploration<'a>, Error> {
        let settings = self.resolve_settings(query)?;
        let selected = select_texts(self.inputs, query.ids.as_deref())?;
        check_count(selected.len())?;
        let labels = || selected.iter().map(|text| &text.label);
        let is_unknown = |column: &String| labels().all(|label| label.get_column(column).is_none());
        if let Some(column) =
            query.group_by.clone().filter(|column| query.ids.is_none() && is_unknown(column))
        {
            let columns = list_distinct(labels().flat_map(Label::iter_columns));
            return Err(Error::UnknownColumn { setting: "groupBy", column, columns });
        }
        let group_by = query.group_by.clone().or_else(|| settings.arrangement.group_by.clone());
        self.cache.0.take_if(|counts| !counts.is_valid_for(&selected, &settings));
        let ids: Vec<String> = selected.iter().map(|text| text.label.id.clone()).collect();
        let counts = match &self.cache.0 {
            Some(counts) => counts,
            None => self.cache.0.insert(Rc::new(CountedTexts::new(self.inputs, &ids, &settings)?)),
        };
        let inputs = &*self.inputs;
        let texts = ids.iter().filter_map(|id| inputs.store.get(id)).collect();
        Ok(Exploration { inputs, settings, group_by, texts, counts: Rc::clone(counts) })
    }
}

fn find_text<'a>(inputs: &'a Inputs, id: &str) -> Result<&'a StoredText, Error> {
    inputs.store.get(id).ok_or_else(|| Error::UnknownText { id: id.to_owned() })
}

/// The texts with words, among `ids` if given. The setting `authors` selects among the known texts.
fn select_texts<'a>(inputs: &'a Inputs, ids: Option<&[String]>) -> Result<Vec<&'a StoredText>, Error> {
    ids.into_iter().flatten().try_for_each(|id| find_text(inputs, id).map(drop))?;
    let ids: Option<HashSet<&String>> = ids.map(|ids| ids.iter().collect());
    let mut texts: Vec<&StoredText> =
        inputs.store.iter().filter(|text| text.document().word_count > 0).collect();
    if let Some(selected) = &inputs.settings.authors {
        let authors = list_distinct(texts.iter().filter_map(|text| text.label.author.as_deref()));
        if let Some(unknown) = selected.iter().find(|author| !authors.contains(author)) {
            return Err(Error::UnknownAuthor { author: unknown.clone(), authors });
        }
        texts.retain(|StoredText { label, .. }| {
            label.role != Role::Known || label.author.as_ref().is_some_and(|author| selected.contains(author))
        });
    }
    texts.retain(|text| ids.as_ref().is_none_or(|ids| ids.contains(&text.label.id)));
    Ok(texts)
}

fn check_minimum(count: usize, minimum: usize) -> Result<(), Error> {
    if count < minimum { Err(Error::TooFewTexts { count, minimum }) } else { Ok(()) }
}

/// Checks the number of texts of a tree or a projection.
fn check_text_count(count: usize) -> Result<(), Error> {
    if count > MAX_EXPLORED_TEXTS {
        return Err(Error::TooManyExploredTexts { count, limit: MAX_EXPLORED_TEXTS });
    }
    check_minimum(count, MIN_TEXTS)
}

fn count_pairs(text_count: usize) -> u64 {
    text_count as u64 * (text_count as u64 - 1) / 2
}

impl Exploration<'_> {
    /// The number of features that the settings select.
    fn get_feature_count(&self) -> usize {
        FeatureSet::get_max_count(&self.settings.model.selection).min(self.counts.features.names.len())
    }

    /// The table for distances on each of `feature_counts`, which must ascend.
    fn create_distance_table(&self, feature_counts: &[usize]) -> Result<FrequencyTable, Error> {
        let (texts, features) = (self.texts.len(), feature_counts[feature_counts.len() - 1]);
        let is_incremental = FrequencyTable::is_incremental(self.settings.model.method);
        let terms_per_pair = if is_incremental { features } else { feature_counts.iter().sum() };
        if count_pairs(texts) * terms_per_pair as u64 > MAX_BILLION_DISTANCE_TERMS as u64 * 1_000_000_000 {
            return Err(Error::TooManyDistanceTerms { texts, features, limit: MAX_BILLION_DISTANCE_TERMS });
        }
        self.counts.create_table(features, feature_counts[0])
    }

    fn get_group<'a>(&self, label: &'a Label) -> Option<&'a str> {
        match &self.group_by {
            Some(column) => label.get_column(column),
            None => label.author.as_deref(),
        }
    }

    /// The real author. With the setting `groupBy`, the label's is the group.
    fn get_author<'a>(&self, label: &'a Label) -> Option<&'a str> {
        let is_grouped = self.settings.arrangement.group_by.is_some() && label.role != Role::Questioned;
        label.author.as_deref().filter(|_| !is_grouped).or_else(|| label.metadata.get("author"))
    }

    /// Each text's title, or its id where several texts have that title.
    fn list_labels(&self) -> Vec<String> {
        let mut counts = HashMap::<&str, usize>::new();
        self.texts.iter().for_each(|text| *counts.entry(&text.label.title).or_default() += 1);
        let labels = self.texts.iter().map(|text| &text.label);
        labels
            .map(|Label { id, title, .. }| if counts[title.as_str()] > 1 { id } else { title }.clone())
            .collect()
    }

    fn describe_texts(&self) -> Vec<ExploredText> {
        let describe = |text: &&StoredText| ExploredText {
            id: text.label.id.clone(),
            title: text.label.title.clone(),
            role: text.label.role,
            source_id: text.label.source_id.clone(),
            author: self.get_author(&text.label).map(str::to_owned),
            group: self.get_group(&text.label).map(str::to_owned),
            words: text.document().word_count,
        };
        self.texts.iter().map(describe).collect()
    }

    fn list_notices(&self) -> Vec<Notice> {
        create_empty_notice(&self.inputs.store)
            .into_iter()
            .chain(list_arrangement_notices(self.inputs))
            .chain(self.counts.notices.clone())
            .collect()
    }

    fn get_effective_settings(&self) -> AllSettings {
        self.settings.to_effective(self.texts.len())
    }
}
