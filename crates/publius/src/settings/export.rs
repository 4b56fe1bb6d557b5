//! The schema, the defaults and the limits as plain data, from which the build writes `web/generated`.

use serde::Serialize;

use super::raw::SCHEMAS;
use super::schema::{Range, SettingSchema, validate_settings};
use super::{AllSettings, BUILT_IN_LISTS, Method, Preset, ValueType, limits};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SchemaExport {
    settings: Vec<SettingExport>,
    built_in_lists: &'static [&'static str],
    default_method: Method,
    table_method: Method,
    default_exploration_method: Method,
    preset_methods: Vec<(Preset, Method)>,
    /// For each valid pair of a method and a preset or none, with several candidates.
    defaults: Vec<AllSettings>,
    single_candidate_defaults: AllSettings,
    limits: &'static [(&'static str, f64)],
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct SettingExport {
    name: &'static str,
    flag: &'static str,
    r#type: ValueType,
    values: Option<&'static [&'static str]>,
    min: Option<f64>,
    max: Option<f64>,
    exclusive_max: Option<f64>,
    /// `None` where it applies to every method.
    methods: Option<Vec<Method>>,
    conflicts_with: Option<&'static str>,
}

fn export_setting(schema: &SettingSchema) -> SettingExport {
    let (min, max, exclusive_max) = match schema.range {
        Range::Any => (None, None, None),
        Range::PositiveInteger => (Some(1.0), None, None),
        Range::UpTo(maximum) => (Some(0.0), Some(maximum), None),
        Range::BelowOne => (Some(0.0), None, Some(1.0)),
    };
    let is_integer = (schema.value_type, schema.range) == (ValueType::Number, Range::PositiveInteger);
    let methods: Vec<Method> = schema.list_methods().collect();
    SettingExport {
        name: schema.name,
        flag: schema.flag,
        r#type: if is_integer { ValueType::Integer } else { schema.value_type },
        values: (!schema.choices.is_empty()).then_some(schema.choices),
        min,
        max,
        exclusive_max,
        methods: (methods.len() < Method::ALL.len()).then_some(methods),
        conflicts_with: schema.conflicts_with,
    }
}

pub fn export_schema() -> SchemaExport {
    let mut defaults = Vec::new();
    for preset in [None].into_iter().chain(Preset::ALL.map(Some)) {
        for method in Method::ALL {
            let settings = AllSettings { method: Some(method), preset, ..AllSettings::default() };
            if validate_settings(&settings.list_given(), method).is_ok() {
                defaults.push(settings.to_effective(2));
            }
        }
    }
    SchemaExport {
        settings: SCHEMAS.iter().map(export_setting).collect(),
        built_in_lists: &BUILT_IN_LISTS,
        default_method: Method::default(),
        table_method: Method::TABLE_DEFAULT,
        default_exploration_method: Method::DEFAULT_FOR_EXPLORATION,
        preset_methods: Preset::ALL.map(|preset| (preset, preset.default_method())).to_vec(),
        defaults,
        single_candidate_defaults: AllSettings::default().to_effective(1),
        limits: limits::ALL,
    }
}
