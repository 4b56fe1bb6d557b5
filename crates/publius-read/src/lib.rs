//! Bytes to texts: file formats and corpus layouts.
//!
//! The crate does no I/O. A [`Reader`] is told the files' names, asks for their bytes one at a
//! time, and returns labelled texts. It passes every file but plain UTF-8 text to a [`Parser`].
//!
//! ```
//! use publius_read::{ListedFile, Parser, ReadOptions, ReadStep, Reader};
//!
//! let files = [("Jay/No 2.html", "<p>When the people&hellip;"), ("Madison/No 10.md", "*Among* the")];
//! let names = files.iter().map(|(name, _)| ListedFile { name: name.to_string(), size: None });
//! let mut reader = Reader::new(names.collect(), ReadOptions::default())?;
//! let mut parser = Parser::new(&ReadOptions::default())?;
//! let mut authors = Vec::new();
//! loop {
//!     match reader.next_step()? {
//!         ReadStep::Load { file } => reader.supply_bytes(files[file].1.as_bytes())?,
//!         ReadStep::Parse { request, .. } => reader.supply_parsed(parser.parse(&request))?,
//!         ReadStep::Text { label, .. } => authors.extend(label.author),
//!         ReadStep::Pdf { .. } | ReadStep::Done { .. } => break,
//!     }
//! }
//! assert_eq!(authors, ["Jay", "Madison"]);
//! # Ok::<(), publius_read::Error>(())
//! ```

mod archive;
mod context;
mod decode;
mod diagnostics;
mod document;
mod format;
mod formats;
mod layout;
mod limits;
mod lists;
mod manifest;
mod mojibake;
mod parser;
mod path;
mod reader;
mod step;
mod study_writer;
mod text;
mod types;

pub use diagnostics::{Error, Notice, Omission, Parameter, Parameters, ReadErrorKind};
pub use formats::pdf::{PdfItem, PdfOutcome};
pub use formats::plain_text::is_plain_text;
pub use formats::tei::DEFAULT_XML_SKIP;
pub use limits::Limit;
pub use lists::{read_replacements, read_word_list};
pub use parser::{ParseRequest, ParseResponse, Parser};
pub use reader::Reader;
pub use step::{ReadStep, TextBody};
pub use study_writer::StudyWriter;
pub use types::{
    Division, DivisionKind, EarlierText, ListedFile, Metadata, ParserModule, ReadOptions, Role, TextKind,
    TextLabel,
};
