//! Finds which variable explains the clusters best: the author, a column of the metadata, a convention or the length.

use hashbrown::HashMap;

use super::Exploration;
use crate::Error;
use crate::diagnostics::{Notice, NoticeKind};
use crate::exploration::{Values, measure_association};
use crate::input::Metadata;
use crate::report::{Association, Merge, VariableKind};
use crate::sorting::sort_by;
use crate::store::StoredText;

/// A column of numbers with fewer distinct values holds codes, such as volumes, and is categorical.
const MIN_NUMERIC_VALUES: usize = 6;
/// The best significant variable gets a notice from this score.
const MIN_CONFOUND_SCORE: f64 = 0.4;
/// Several variables are tested at once, so this is below the usual level.
const MAX_P_VALUE: f64 = 0.02;

#[derive(Clone)]
pub(super) struct Variable {
    pub kind: VariableKind,
    pub name: String,
    /// By text.
    pub values: Vec<Option<String>>,
}

/// A number, or a date of the form YYYY-MM or YYYY-MM-DD as its year with a fraction for the month.
fn parse_number(value: &str) -> Option<f64> {
    let parse_date = || {
        let mut parts = value.trim().split('-').map(|part| part.parse::<usize>().ok());
        let (year, month) = (parts.next()??, parts.next()??);
        (year >= 1_000 && (1..=12).contains(&month)).then(|| year as f64 + (month - 1) as f64 / 12.0)
    };
    // The bound keeps the fourth powers finite.
    value.trim().parse().ok().filter(|number: &f64| number.abs() < 1e30).or_else(parse_date)
}

impl Variable {
    fn encode_values(&self) -> Values {
        let mut indices = HashMap::<&str, usize>::new();
        let categories = (self.values.iter())
            .map(|value| {
                let next = indices.len();
                Some(*indices.entry(value.as_deref()?).or_insert(next))
            })
            .collect();
        let numbers = self.values.iter().map(|value| parse_number(value.as_deref()?));
        match self.kind {
            VariableKind::Length => Values::Numbers(numbers.map(|words| words.map(f64::ln)).collect()),
            VariableKind::Column
                if indices.len() >= MIN_NUMERIC_VALUES
                    && indices.keys().all(|value| parse_number(value).is_some()) =>
            {
                Values::Numbers(numbers.collect())
            }
            _ => Values::Categories(categories),
        }
    }
}

impl Exploration<'_> {
    /// The author comes first, so that it wins a tie.
    fn list_variables(&self) -> Result<Vec<Variable>, Error> {
        let create_variable =
            |kind, name: &str, get_value: &dyn Fn(&StoredText) -> Option<String>| Variable {
                kind,
                name: name.to_owned(),
                values: self.texts.iter().map(|text| get_value(text)).collect(),
            };
        let mut variables = vec![create_variable(VariableKind::Author, "author", &|text| {
            self.get_author(&text.label).map(str::to_owned)
        })];
        let metadata = self.texts.iter().flat_map(|text| text.label.metadata.iter());
        let mut columns = vec!["author"];
        for (column, _) in metadata {
            if !columns.iter().any(|other| Metadata::is_same_name(other, column)) {
                columns.push(column);
                let get_value = |text: &StoredText| text.label.metadata.get(column).map(str::to_owned);
                variables.push(create_variable(VariableKind::Column, column, &get_value));
            }
        }
        if self.inputs.store.has_frequencies() {
            return Ok(variables);
        }
        variables.extend_from_slice(self.counts.get_edition_variables(self.inputs, &self.texts)?);
        variables.push(create_variable(VariableKind::Length, "length", &|text| {
            Some(text.document().word_count.to_string())
        }));
        Ok(variables)
    }

    /// Each variable's association with the clusters of `ward_tree`, best first, and the notice if one is due.
    pub(super) fn explain_clusters(
        &self,
        ward_tree: &[Merge],
    ) -> Result<(Vec<Association>, Option<Notice>), Error> {
        let measure = |variable: Variable| {
            let (encoded, Variable { kind, name, values }) = (variable.encode_values(), variable);
            let (score, p_value) = measure_association(ward_tree, &encoded)?;
            Some(Association {
                kind,
                name,
                is_numeric: matches!(encoded, Values::Numbers(_)),
                score,
                p_value,
                is_significant: p_value <= MAX_P_VALUE,
                values,
            })
        };
        let mut associations = Vec::new();
        for variable in self.list_variables()? {
            self.inputs.progress.check_cancelled()?;
            associations.extend(measure(variable));
        }
        sort_by(&mut associations, |a, b| b.score.total_cmp(&a.score));
        let best = associations.iter().find(|association| association.is_significant);
        let notice = best.filter(|best| best.score >= MIN_CONFOUND_SCORE).and_then(create_confound_notice);
        Ok((associations, notice))
    }
}

fn create_confound_notice(best: &Association) -> Option<Notice> {
    let kind = match (best.kind, best.name.as_str()) {
        (VariableKind::Author, _) => return None,
        (VariableKind::Column, _) => NoticeKind::ColumnConfound { column: best.name.clone() },
        (VariableKind::Length, _) => NoticeKind::LengthConfound,
        (VariableKind::Convention, "quotation-marks") => NoticeKind::QuotationMarkConfound,
        (VariableKind::Convention, "capitals" | "punctuation") => NoticeKind::TypographyConfound,
        (VariableKind::Convention, "damage") => NoticeKind::DamageConfound,
        (VariableKind::Convention, _) => NoticeKind::SpellingConfound,
    };
    Some(Notice::new(&kind, Vec::new()))
}
