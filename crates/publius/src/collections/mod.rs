//! Containers for the hot loops, on integer keys. Their methods are `inline(always)`, because the engine is optimised
//! for size. `benches/` compares each with a library's.

mod condensed_matrix;
mod int_map;
mod jagged_array;
mod sparse_counter;

pub(crate) use condensed_matrix::CondensedMatrix;
pub(crate) use int_map::IntMap;
pub(crate) use jagged_array::JaggedArray;
pub(crate) use sparse_counter::SparseCounter;
