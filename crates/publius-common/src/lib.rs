//! What the readers and the engine share, as neither depends on the other.

pub mod limits;
mod metadata;
mod notice;
mod parameters;
mod text;

pub use metadata::Metadata;
pub use notice::{Notice, NoticeSource};
pub use parameters::{Parameter, Parameters};
pub use text::{Division, DivisionKind, Role, TextKind};
