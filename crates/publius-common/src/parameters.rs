//! The named values of an error or a notice.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Parameter {
    Text(String),
    Number(f64),
    List(Vec<String>),
}

impl From<&String> for Parameter {
    fn from(value: &String) -> Self {
        Self::Text(value.clone())
    }
}

impl From<&&str> for Parameter {
    fn from(value: &&str) -> Self {
        Self::Text((*value).to_owned())
    }
}

impl From<&usize> for Parameter {
    fn from(value: &usize) -> Self {
        Self::Number(*value as f64)
    }
}

impl From<&f64> for Parameter {
    fn from(value: &f64) -> Self {
        Self::Number(*value)
    }
}

impl From<&Vec<String>> for Parameter {
    fn from(value: &Vec<String>) -> Self {
        Self::List(value.clone())
    }
}

/// Parameters by name. They serialize as a map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parameters(Vec<(Cow<'static, str>, Parameter)>);

impl Parameters {
    pub fn get(&self, name: &str) -> Option<&Parameter> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    #[inline(never)]
    pub fn insert(&mut self, name: &'static str, value: impl Into<Parameter>) {
        self.0.push((name.into(), value.into()));
    }

    /// Inserts `variant`, converted from Pascal case to kebab case, as `reason`.
    #[inline(never)]
    pub fn insert_reason(&mut self, variant: &str) {
        let mut reason = String::new();
        for letter in variant.chars() {
            if letter.is_ascii_uppercase() && !reason.is_empty() {
                reason.push('-');
            }
            reason.push(letter.to_ascii_lowercase());
        }
        self.insert("reason", Parameter::Text(reason));
    }
}

impl FromIterator<(String, Parameter)> for Parameters {
    fn from_iter<Entries: IntoIterator<Item = (String, Parameter)>>(entries: Entries) -> Self {
        Parameters(entries.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }
}

impl Serialize for Parameters {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// Keeps the order of the names, which no standard map does.
struct ParametersVisitor;

impl<'de> Visitor<'de> for ParametersVisitor {
    type Value = Parameters;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map of parameters")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Parameters, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Parameters)
    }
}

impl<'de> Deserialize<'de> for Parameters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ParametersVisitor)
    }
}
