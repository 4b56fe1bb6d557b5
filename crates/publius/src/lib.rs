#![doc = include_str!("../README.md")]

mod cache;
pub mod calibration;
mod collections;
mod corpus;
mod diagnostics;
mod exploration;
pub mod features;
pub mod input;
mod models;
mod numeric;
mod offsets;
mod progress;
pub mod report;
pub mod settings;
mod simd;
mod sorting;
mod store;
mod study;
mod tasks;
pub mod tokenizer;
mod validation;
mod word_prior;

pub use diagnostics::{Error, Parameter, Parameters};
pub use progress::{Progress, Stage};
pub use study::Study;
#[doc(hidden)]
pub use tasks::workload::{ScoredItem, Workload};

/// The version that reports carry.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
