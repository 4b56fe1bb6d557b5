//! Errors and notices. Each is a stable code with named parameters, from which its English message is composed.
//!
//! Variants that share a code differ in the parameter `reason`, which is the variant's name in kebab case. A
//! translation therefore needs one template for each `reason`.

mod error;
mod notice;
mod template;

pub use error::Error;
pub(crate) use notice::NoticeKind;
pub use publius_common::{Notice, Parameter, Parameters};

/// Defines an enum with one variant for each message: `Variant { parameters } = "code", "template";`.
macro_rules! define_diagnostics {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* })? = $code:literal, $template:literal;)*
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $(#[doc = $template] $variant $({ $($field: $type),* })?,)*
        }

        impl $name {
            /// A stable name for programs to test.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)*
                }
            }

            /// The values from which the message is composed, and `reason`.
            pub fn parameters(&self) -> $crate::diagnostics::Parameters {
                let mut parameters = $crate::diagnostics::Parameters::default();
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        parameters.insert_reason(stringify!($variant));
                        $($(parameters.insert(stringify!($field), $field);)*)?
                    })*
                }
                parameters
            }

            fn get_template(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $template,)*
                }
            }
        }
    };
}
use define_diagnostics;
