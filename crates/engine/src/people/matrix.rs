//! Matrices of floats, and their product.
//!
//! Each number is computed by the same operations in the same order, with no fused multiply-add, so the result does not
//! depend on the processor.

use std::ops::{Deref, DerefMut};

use crate::platform::cpu::{AnyCpu, Cpu};

/// Rows are processed in strips of this many columns, whose sums stay in registers.
pub const STRIP: usize = 64;
const ROWS_AT_ONCE: usize = 4;
const FLOATS_PER_CACHE_LINE: usize = 16;

/// A matrix, which dereferences to its numbers, row by row.
pub struct Matrix {
    storage: Vec<f32>,
    /// The first index that is aligned to a cache line. A vector that spans two lines loads at half the speed.
    start: usize,
    rows: usize,
    columns: usize,
}

impl Matrix {
    /// A matrix of zeros.
    pub fn new(rows: usize, columns: usize) -> Matrix {
        let storage = vec![0.0; rows * columns + FLOATS_PER_CACHE_LINE];
        let start = storage.as_ptr().align_offset(4 * FLOATS_PER_CACHE_LINE).min(FLOATS_PER_CACHE_LINE);
        Matrix { storage, start, rows, columns }
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// One row.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.storage[self.start + row * self.columns..][..self.columns]
    }

    /// One row.
    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.storage[self.start + row * self.columns..][..self.columns]
    }

    /// Adds `left` times `right`, whose columns must be whole strips.
    pub fn add_product(&mut self, left: &Matrix, right: &Matrix) {
        assert_eq!((left.rows, left.columns, right.columns), (self.rows, right.rows, self.columns));
        AnyCpu::best().run(
            #[inline(always)]
            || {
                let whole = self.rows - self.rows % ROWS_AT_ONCE;
                for column in (0..self.columns).step_by(STRIP) {
                    for row in (0..whole).step_by(ROWS_AT_ONCE) {
                        self.add_tile::<ROWS_AT_ONCE>(left, right, row, column);
                    }
                    for row in whole..self.rows {
                        self.add_tile::<1>(left, right, row, column);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn add_tile<const ROWS: usize>(&mut self, left: &Matrix, right: &Matrix, first_row: usize, column: usize) {
        let mut sums = [[0.0; STRIP]; ROWS];
        let factors: [&[f32]; ROWS] = std::array::from_fn(|row| left.row(first_row + row));
        for (inner, right_row) in (0..left.columns).zip(right.chunks_exact(right.columns)) {
            let strip: &[f32; STRIP] = right_row[column..].first_chunk().expect("the columns are whole strips");
            for row in 0..ROWS {
                add_scaled(&mut sums[row], strip, factors[row][inner]);
            }
        }
        for (row, sums) in (first_row..).zip(&sums) {
            add_scaled(&mut self.row_mut(row)[column..][..STRIP], sums, 1.0);
        }
    }
}

/// Adds `factor` times each of `numbers`.
#[inline(always)]
pub fn add_scaled(sums: &mut [f32], numbers: &[f32], factor: f32) {
    for (sum, number) in sums.iter_mut().zip(numbers) {
        *sum += factor * number;
    }
}

/// The dot product. It keeps sixteen partial sums, since the compiler may not reorder a single one to vectorise it.
#[inline(always)]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        (0..16).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    sums.iter().sum()
}

impl Deref for Matrix {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.storage[self.start..][..self.rows * self.columns]
    }
}

impl DerefMut for Matrix {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.start..][..self.rows * self.columns]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random;

    #[test]
    fn the_product_has_the_same_bits_as_a_plain_loop() {
        let filled = |rows, columns, seed| {
            let mut matrix = Matrix::new(rows, columns);
            (0..).zip(matrix.iter_mut()).for_each(|(index, number)| *number = random::fraction(seed, index) - 0.5);
            matrix
        };
        let (left, right, mut product) = (filled(7, 33, 1), filled(33, 128, 2), Matrix::new(7, 128));
        product.add_product(&left, &right);
        for (row, column) in (0..7).flat_map(|row| (0..128).map(move |column| (row, column))) {
            let plain = (0..33).fold(0.0, |sum, inner| sum + left.row(row)[inner] * right.row(inner)[column]);
            assert_eq!(product.row(row)[column], plain);
        }
    }
}
