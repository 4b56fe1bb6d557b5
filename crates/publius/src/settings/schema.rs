//! How a setting is described, and the validation that follows from the description.

use serde::Serialize;

use super::Method;
use crate::Error;

/// The JavaScript type of an option, which determines how its flag or attribute is parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ValueType {
    Choice,
    String,
    Number,
    Integer,
    IntegerOrAll,
    Boolean,
    Strings,
    WordList,
    Pairs,
}

/// A type that a setting can have.
pub(super) trait SettingValue {
    const TYPE: ValueType;
    /// The allowed values of a [`ValueType::Choice`].
    const CHOICES: &'static [&'static str] = &[];

    /// The number to check against the setting's [`Range`].
    fn as_number(&self) -> Option<f64> {
        None
    }
}

impl SettingValue for f64 {
    const TYPE: ValueType = ValueType::Number;

    fn as_number(&self) -> Option<f64> {
        Some(*self)
    }
}

impl SettingValue for bool {
    const TYPE: ValueType = ValueType::Boolean;
}

impl SettingValue for String {
    const TYPE: ValueType = ValueType::String;
}

impl SettingValue for Vec<String> {
    const TYPE: ValueType = ValueType::Strings;
}

impl SettingValue for Vec<(String, String)> {
    const TYPE: ValueType = ValueType::Pairs;
}

/// The allowed values of a numeric setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Range {
    Any,
    PositiveInteger,
    /// From 0 to this maximum, inclusive.
    UpTo(f64),
    /// From 0, inclusive, to 1, exclusive.
    BelowOne,
}

impl Range {
    fn check(self, setting: &'static str, value: f64) -> Result<(), Error> {
        match self {
            Self::PositiveInteger if value < 1.0 || value.fract() != 0.0 => {
                Err(Error::NotPositiveInteger { setting, value })
            }
            Self::UpTo(maximum) if !(0.0..=maximum).contains(&value) => {
                Err(Error::OutOfRange { setting, value, maximum })
            }
            Self::BelowOne if !(0.0..1.0).contains(&value) => Err(Error::InvalidPrior { setting, value }),
            _ => Ok(()),
        }
    }
}

/// Converts a JavaScript number to a count. `setting` names it in the error.
pub fn parse_positive_integer(setting: &'static str, value: f64) -> Result<usize, Error> {
    Range::PositiveInteger.check(setting, value).map(|()| value as usize)
}

#[derive(Clone, Copy)]
pub(super) struct SettingSchema {
    /// The key in JavaScript and in a saved study.
    pub name: &'static str,
    /// The command's flag without its dashes, and the element's attribute.
    pub flag: &'static str,
    pub value_type: ValueType,
    pub choices: &'static [&'static str],
    pub range: Range,
    pub applies_to: fn(Method) -> bool,
    /// The name of a setting that can't be given together with this one.
    pub conflicts_with: Option<&'static str>,
}

impl SettingSchema {
    /// A setting of every method, with no constraint but its type.
    pub const fn new<Value: SettingValue>(name: &'static str, flag: &'static str) -> Self {
        Self {
            name,
            flag,
            value_type: Value::TYPE,
            choices: Value::CHOICES,
            range: Range::Any,
            applies_to: |_| true,
            conflicts_with: None,
        }
    }

    pub fn list_methods(&self) -> impl Iterator<Item = Method> {
        Method::ALL.into_iter().filter(|&method| (self.applies_to)(method))
    }
}

/// A setting that has a value.
pub(super) struct GivenSetting {
    pub schema: SettingSchema,
    pub number: Option<f64>,
}

/// Checks each setting's applicability to `method`, its conflicts and its range.
pub(super) fn validate_settings(settings: &[GivenSetting], method: Method) -> Result<(), Error> {
    for GivenSetting { schema, number } in settings {
        let setting = schema.name;
        if !(schema.applies_to)(method) {
            let alternative = schema.list_methods().next().expect("every setting applies to a method").name();
            return Err(Error::InapplicableSetting { setting, method: method.name(), alternative });
        }
        let is_given = |name: &&str| settings.iter().any(|given| given.schema.name == *name);
        if let Some(other) = schema.conflicts_with.filter(is_given) {
            return Err(Error::ConflictingSettings { setting, other });
        }
        number.map_or(Ok(()), |value| schema.range.check(setting, value))?;
    }
    Ok(())
}

/// Defines `AllSettings` and its schema. An entry is
/// `field("key", "flag"): Type { SettingSchema's fields } = |context| default;`, where the default is an `Option`.
macro_rules! define_settings {
    ($(
        $(#[$attribute:meta])*
        $field:ident($name:literal, $flag:literal): $type:ty $({ $($key:ident: $value:expr),* $(,)? })? = $default:expr;
    )*) => {
        /// Every setting; one that is left out takes its default. One that the method can't use is an error.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(deny_unknown_fields)]
        pub struct AllSettings {$(
            $(#[$attribute])*
            #[serde(rename = $name, default, skip_serializing_if = "Option::is_none")]
            pub $field: Option<$type>,
        )*}

        /// In the order of the fields of [`AllSettings`].
        pub(super) static SCHEMAS: [SettingSchema; [$($name),*].len()] =
            [$(SettingSchema { $($($key: $value,)*)? ..SettingSchema::new::<$type>($name, $flag) }),*];

        impl AllSettings {
            pub(super) fn list_given(&self) -> Vec<GivenSetting> {
                let numbers = [$(self.$field.as_ref().map(SettingValue::as_number)),*];
                let settings = SCHEMAS.iter().zip(numbers);
                settings.filter_map(|(&schema, number)| Some(GivenSetting { schema, number: number? })).collect()
            }

            /// Fills in every default, including those of settings that the method can't use.
            pub(super) fn fill_defaults(&self, context: &DefaultContext) -> Self {
                Self {$(
                    $field: self.$field.clone().or_else(|| {
                        let get_default: fn(&DefaultContext) -> Option<$type> = $default;
                        get_default(context)
                    }),
                )*}
            }

            pub(super) fn retain_applicable(self, method: Method) -> Self {
                let [$($field),*] = SCHEMAS.each_ref().map(|schema| (schema.applies_to)(method));
                Self { $($field: self.$field.filter(|_| $field)),* }
            }
        }
    };
}
pub(super) use define_settings;
