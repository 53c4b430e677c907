//! Moves the weights against their gradient: Muon for the dense matrices, and RMSProp by rows for the tables.

use touchmove_engine::training::{
    matrix::{Matrix, add_scaled, dot},
    network::{FIRST_DENSE, SHAPES},
};

use crate::gradient::transpose;

const MOMENTUM: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;

#[derive(Clone, Copy, clap::Args)]
pub struct Rates {
    /// The highest learning rate of the tables
    #[arg(long, default_value_t = 0.01)]
    table_rate: f32,
    /// The highest learning rate of the dense matrices
    #[arg(long, default_value_t = 0.01)]
    dense_rate: f32,
    #[arg(long, default_value_t = 0.02)]
    table_decay: f32,
    #[arg(long, default_value_t = 0.05)]
    dense_decay: f32,
}

pub struct Optimiser {
    rates: Rates,
    /// For each row of each table, the running mean of its gradient's squares.
    squares: Vec<Vec<f32>>,
    momenta: Vec<Matrix>,
    steps: i32,
}

impl Optimiser {
    pub fn new(rates: Rates) -> Optimiser {
        let (tables, dense) = SHAPES.split_at(FIRST_DENSE);
        let squares = tables.iter().map(|&(rows, _)| vec![0.0; rows]).collect();
        let momenta = dense.iter().map(|&(rows, columns)| Matrix::new(rows, columns)).collect();
        Optimiser { rates, squares, momenta, steps: 0 }
    }

    /// Takes a step at `share` of the highest rates, and clears the gradients.
    pub fn step(&mut self, weights: &mut [Matrix], gradients: &mut [Matrix], share: f32) {
        self.steps += 1;
        let (table_rate, dense_rate) = (share * self.rates.table_rate, share * self.rates.dense_rate);
        let mut matrices = weights.iter_mut().zip(gradients);
        let correction = 1.0 - SQUARE_DECAY.powi(self.steps);
        for (squares, (table, gradient)) in self.squares.iter_mut().zip(&mut matrices) {
            let total: f32 = squares.iter().sum();
            // A rare feature takes smaller steps than its own gradients would give it, since they are mostly noise.
            let floor = 0.01 * total / squares.len() as f32 + 1e-12;
            let kept = 1.0 - table_rate * self.rates.table_decay;
            for (row, square) in squares.iter_mut().enumerate() {
                let slopes = gradient.row_mut(row);
                *square += (1.0 - SQUARE_DECAY) * (dot(slopes, slopes) / slopes.len() as f32 + 1e-20 - *square);
                let size = table_rate / ((*square + floor) / correction).sqrt();
                for (weight, slope) in table.row_mut(row).iter_mut().zip(slopes) {
                    *weight = kept * *weight - size * std::mem::take(slope);
                }
            }
        }
        for (momentum, (matrix, gradient)) in self.momenta.iter_mut().zip(matrices) {
            for (velocity, slope) in momentum.iter_mut().zip(gradient.iter_mut()) {
                *velocity = MOMENTUM * *velocity + *slope;
                *slope += MOMENTUM * *velocity;
            }
            matrix.iter_mut().for_each(|weight| *weight *= 1.0 - dense_rate * self.rates.dense_decay);
            let (inputs, outputs) = matrix.shape();
            add_scaled(
                matrix,
                &orthogonalise(gradient),
                -dense_rate * (outputs as f32 / inputs as f32).max(1.0).sqrt(),
            );
            gradient.fill(0.0);
        }
    }
}

/// Brings every singular value near 1, by the Newton-Schulz iteration with Keller Jordan's coefficients.
fn orthogonalise(matrix: &Matrix) -> Matrix {
    let (rows, columns) = matrix.shape();
    if rows > columns {
        return transpose(&orthogonalise(&transpose(matrix)));
    }
    let scaled = |matrix: &Matrix, factor| {
        let mut scaled = Matrix::new(rows, matrix.shape().1);
        add_scaled(&mut scaled, matrix, factor);
        scaled
    };
    let mut result = scaled(matrix, 1.0 / (dot(matrix, matrix).sqrt() + 1e-12));
    for _ in 0..5 {
        let mut gram = Matrix::new(rows, rows);
        gram.add_product(&result, &transpose(&result));
        let mut polynomial = scaled(&gram, -4.775);
        polynomial.add_product(&scaled(&gram, 2.0315), &gram);
        let mut next = scaled(&result, 3.4445);
        next.add_product(&polynomial, &result);
        result = next;
    }
    result
}
