//! The results, as plain data. Offsets into a text count UTF-16 code units, as JavaScript does.

mod attribution;
mod evidence;
mod exploration;
mod inspection;
mod map;
mod record;
mod savoy;
mod tables;

pub use attribution::*;
pub use evidence::*;
pub use exploration::*;
pub use inspection::*;
pub use map::*;
pub use record::*;
pub use savoy::*;
pub use tables::*;
