//! Tests of the engine's public API. The modules share one binary, as linking is slow.

mod calibration;
mod edge_cases;
mod editing;
mod features;
mod fixtures;
mod formulas;
mod invariants;
mod limits;
mod pool;
mod properties;
mod settings;
mod sources;
mod support;
mod verification;
mod windows;
mod works;
