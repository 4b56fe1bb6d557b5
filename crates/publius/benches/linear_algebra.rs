//! Each kernel in `simd.rs` and `design_matrix/` beside faer's equivalent, at the sizes of a study of 2,500 texts.
//!
//! `cargo bench-wasm --bench linear_algebra` compiles them as the engine is compiled, and runs them under Node.

// The crate's private modules are compiled into this benchmark, which uses only part of them.
#![allow(dead_code, unused_imports)]

#[path = "../src/models/kernel_ridge/design_matrix/gram.rs"]
mod gram;
#[path = "../src/numeric.rs"]
mod numeric;
#[path = "../src/models/kernel_ridge/design_matrix/quantized.rs"]
mod quantized;
#[path = "../src/simd.rs"]
mod simd;

use divan::{Bencher, black_box};
use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::{Accum, Col, ColMut, ColRef, Mat, Par, unzip, zip};
use gram::PackedGramMatrix;
use quantized::{PANEL_HEIGHT, QuantizedMatrix, QuantizedVector};

const ROW_COUNT: usize = 2_500;
const DENSE_FEATURE_COUNT: usize = 4_000;
const AUTHOR_COUNT: usize = 48;
const BATCH_SIZE: usize = 48;

fn main() {
    divan::main();
}

/// A quarter of the values are non-zero.
fn generate_matrix(row_count: usize, column_count: usize) -> Mat<f32> {
    Mat::from_fn(row_count, column_count, |row, column| {
        (numeric::mix_hash(numeric::mix_hash(1, row as u64), column as u64) % 100).saturating_sub(74) as f32
    })
}

/// X Xᵀ, including quantisation, on 640 rows.
mod gram_matrix {
    use super::*;

    const SIZE: usize = 640;

    #[divan::bench(sample_count = 8)]
    fn quantized(bencher: Bencher) {
        let samples = generate_matrix(DENSE_FEATURE_COUNT, SIZE);
        bencher.bench_local(|| {
            let (mut matrix, mut gram) =
                (QuantizedMatrix::new(DENSE_FEATURE_COUNT, SIZE), PackedGramMatrix::new(SIZE));
            let rows: Vec<_> = (0..SIZE).map(|row| QuantizedVector::new(samples.col_as_slice(row))).collect();
            rows.chunks(PANEL_HEIGHT).for_each(|panel| matrix.push_panel(panel, &mut gram));
            gram
        });
    }

    #[divan::bench(sample_count = 8)]
    fn faer(bencher: Bencher) {
        let samples = generate_matrix(DENSE_FEATURE_COUNT, SIZE);
        bencher.bench_local(|| {
            let (mut gram, full) = (Mat::zeros(SIZE, SIZE), BlockStructure::Rectangular);
            let lower = BlockStructure::TriangularLower;
            triangular::matmul(
                &mut gram,
                lower,
                Accum::Replace,
                samples.transpose(),
                full,
                &samples,
                full,
                1.0,
                Par::Seq,
            );
            gram
        });
    }
}

/// The packed matrix takes half the memory of faer's.
mod symmetric_matrix_times_vector {
    use super::*;

    #[divan::bench(sample_count = 20)]
    fn packed(bencher: Bencher) {
        let (mut gram, vector) = (PackedGramMatrix::new(ROW_COUNT), vec![0.5; ROW_COUNT]);
        (0..ROW_COUNT).for_each(|row| gram.row_mut(row).fill(1.0));
        bencher.bench_local(|| gram.multiply(black_box(&vector)));
    }

    #[divan::bench(sample_count = 20)]
    fn faer(bencher: Bencher) {
        let (gram, vector) = (Mat::full(ROW_COUNT, ROW_COUNT, 1.0f32), Col::full(ROW_COUNT, 0.5f32));
        bencher.bench_local(|| &gram * black_box(&vector));
    }
}

/// Dual coefficients times a batch of kernel vectors.
mod predict_batch {
    use super::*;

    #[divan::bench]
    fn dot_4x2(bencher: Bencher) {
        let (dual, kernels) =
            (generate_matrix(ROW_COUNT, AUTHOR_COUNT), generate_matrix(ROW_COUNT, BATCH_SIZE));
        bencher.bench_local(|| {
            for author in (0..AUTHOR_COUNT).step_by(4) {
                let columns = [0, 1, 2, 3].map(|offset| dual.col_as_slice(author + offset));
                for kernel in (0..BATCH_SIZE).step_by(2) {
                    black_box(simd::dot_4x2(
                        columns,
                        [0, 1].map(|offset| kernels.col_as_slice(kernel + offset)),
                    ));
                }
            }
        });
    }

    #[divan::bench]
    fn faer(bencher: Bencher) {
        let (dual, kernels) =
            (generate_matrix(ROW_COUNT, AUTHOR_COUNT), generate_matrix(ROW_COUNT, BATCH_SIZE));
        bencher.bench_local(|| dual.transpose() * black_box(&kernels));
    }
}

mod dot {
    use super::*;

    #[divan::bench]
    fn simd(bencher: Bencher) {
        let vector = vec![0.5; ROW_COUNT];
        bencher.bench_local(|| simd::dot(black_box(&vector), black_box(&vector)));
    }

    #[divan::bench]
    fn faer(bencher: Bencher) {
        let vector = Col::full(ROW_COUNT, 0.5f32);
        bencher.bench_local(|| black_box(&vector).transpose() * black_box(&vector));
    }
}

/// The weighted sum of 2,000 separately allocated columns, as in scoring a text from the primal coefficients.
mod add_scaled {
    use super::*;

    fn run_benchmark(bencher: Bencher, add_scaled: impl Fn(&mut [f32], &[(&[f32], f32)])) {
        let (columns, mut sums) = (vec![vec![0.5; 2 * AUTHOR_COUNT]; 2_000], vec![0.0; 2 * AUTHOR_COUNT]);
        let terms: Vec<_> = columns.iter().map(|column| (&column[..], 0.25)).collect();
        bencher.bench_local(|| add_scaled(black_box(&mut sums), black_box(&terms)));
    }

    #[divan::bench]
    fn simd(bencher: Bencher) {
        run_benchmark(bencher, simd::add_scaled);
    }

    #[divan::bench]
    fn faer(bencher: Bencher) {
        run_benchmark(bencher, |sums, terms| {
            for &(column, factor) in terms {
                zip!(ColMut::from_slice_mut(sums), ColRef::from_slice(column))
                    .for_each(|unzip!(sum, value)| *sum += factor * *value);
            }
        });
    }
}

/// Burrows's Delta on 300 features, keeping each feature's term.
mod delta_distance {
    use super::*;

    const FEATURE_COUNT: usize = 300;

    #[divan::bench]
    fn simd(bencher: Bencher) {
        let (input, mut terms) = ([0.5; FEATURE_COUNT], [0.0; FEATURE_COUNT]);
        bencher.bench_local(|| {
            simd::map_and_sum(black_box(&mut terms), black_box([&input[..]; 3]), |x, y, weight| {
                (x - y).abs() * weight
            })
        });
    }

    #[divan::bench]
    fn faer(bencher: Bencher) {
        let (input, mut terms) = (Col::full(FEATURE_COUNT, 0.5f64), Col::<f64>::zeros(FEATURE_COUNT));
        bencher.bench_local(|| {
            let [x, y, weights] = black_box([&input; 3]);
            zip!(&mut terms, x, y, weights)
                .for_each(|unzip!(term, x, y, weight)| *term = (*x - *y).abs() * *weight);
            terms.sum()
        });
    }
}
