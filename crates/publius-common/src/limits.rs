//! The limits on input, which the readers and the engine both enforce.

/// Maximum total size of the texts, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 500_000_000;
/// Maximum number of texts, in all roles.
pub const MAX_TEXT_COUNT: usize = 20_000;
/// Maximum number of authors of known texts.
pub const MAX_AUTHOR_COUNT: usize = 1_000;
/// Maximum number of divisions (acts, scenes, chapters, speeches) in one text.
pub const MAX_DIVISION_COUNT: usize = 500_000;
/// Maximum nesting depth of XML elements.
pub const MAX_XML_DEPTH: usize = 1_000;
