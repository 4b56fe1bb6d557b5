//! The parsers, one module for each format.
//!
//! To add a format: a variant and its extensions in `format.rs`, an arm in `dispatch.rs`, and, if its
//! content identifies it, a test in `detection.rs`.

mod aozora;
mod charset;
mod columns;
mod conllu;
mod data_xml;
pub mod detection;
pub mod dispatch;
mod epub;
mod frequency_table;
mod grid;
mod html;
mod json;
mod labels;
mod latex;
mod mail;
mod markdown;
mod metadata_table;
mod non_prose;
mod ocr;
mod office;
mod outline;
mod package;
pub mod pdf;
pub mod plain_text;
pub mod records;
mod rtf;
#[cfg(feature = "spreadsheets")]
pub mod spreadsheet;
mod subtitles;
pub mod table;
pub mod tei;
mod text_builder;
mod whatsapp;
mod xml;
mod xml_schemas;
