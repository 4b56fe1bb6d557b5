//! The projections' Lanczos iteration beside faer's full eigendecomposition, at 1,000 points. A projection has up to 5,000.
//!
//! `cargo bench-wasm --bench projection` compiles them as the engine is compiled, and runs them under Node.

// The crate's private modules are compiled into this benchmark, which uses only part of them.
#![allow(dead_code, unused_imports)]

#[path = "../src/collections/mod.rs"]
mod collections;
#[path = "../src/exploration/eigen.rs"]
mod eigen;
#[path = "../src/numeric.rs"]
mod numeric;
#[path = "../src/simd.rs"]
mod simd;
#[path = "../src/sorting.rs"]
mod sorting;

use divan::Bencher;
use faer::{Mat, Side};

const POINT_COUNT: usize = 1_000;
const DIMENSION_COUNT: usize = 50;

fn main() {
    divan::main();
}

/// The Gram matrix of points whose variance falls slowly from one dimension to the next, as in real corpora.
fn generate_gram_matrix() -> Mat<f64> {
    let points = Mat::from_fn(POINT_COUNT, DIMENSION_COUNT, |point, dimension| {
        let uniform =
            (numeric::mix_hash(numeric::mix_hash(1, point as u64), dimension as u64) % 1_000) as f64;
        (uniform - 500.0) / (10.0 + dimension as f64)
    });
    &points * points.transpose() + Mat::<f64>::identity(POINT_COUNT, POINT_COUNT)
}

#[divan::bench(sample_count = 3, args = [2, 20])]
fn lanczos(bencher: Bencher, axis_count: usize) {
    let gram = generate_gram_matrix();
    let multiply =
        |vector: &[f64]| (0..POINT_COUNT).map(|row| simd::dot_f64(gram.col_as_slice(row), vector)).collect();
    bencher.bench_local(|| eigen::find_largest_eigenpairs(POINT_COUNT, axis_count, &multiply));
}

#[divan::bench(sample_count = 3)]
fn faer_eigendecomposition(bencher: Bencher) {
    let gram = generate_gram_matrix();
    bencher.bench_local(|| gram.self_adjoint_eigen(Side::Lower).expect("the matrix is symmetric"));
}
