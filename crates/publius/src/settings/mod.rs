//! The settings' schema, their validated form, and the limits. The build exports the schema and the limits to
//! TypeScript, where the flags, the help, the attributes and the form derive from them.

mod arrangement;
mod export;
pub mod limits;
mod raw;
mod resolved;
mod schema;
mod values;

pub(crate) use arrangement::{Arrangement, Condition};
pub use export::{SchemaExport, export_schema};
pub use raw::AllSettings;
pub use resolved::Reduction;
pub(crate) use resolved::{ModelSettings, ResolvedSettings, Selection, Unit};
pub use schema::{ValueType, parse_positive_integer};
pub use values::*;
