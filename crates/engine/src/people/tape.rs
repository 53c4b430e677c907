//! The operations of the network. Each is computed at once and recorded, so that the trainer can go through them backwards.

use std::ops::Range;

use super::{
    features::Features,
    matrix::{Matrix, STRIP, add_scaled, dot},
};
use crate::platform::cpu::{AnyCpu, Cpu};

/// The index of a [`Step`], which stands for its output.
pub type StepId = usize;

/// What a step computes. `weights` is an index into [`Tape::weights`].
#[expect(missing_docs, reason = "the variants describe their fields")]
pub enum Operation {
    /// For each row of features, the sum of their rows of weights.
    Embed { features: Features, weights: usize },
    /// The input times the weights.
    Multiply { input: StepId, weights: usize },
    /// Each row of the input, repeated in each row of its group.
    Repeat { input: StepId, groups: Vec<Range<usize>> },
    /// The mean of each group of the input's rows.
    Mean { input: StepId, groups: Vec<Range<usize>> },
    /// Each row, divided by its [`root_mean_square`].
    Normalise { input: StepId },
    /// The first half of each row, or zero where that is negative, times the second half (ReGLU).
    Gate { input: StepId },
}

/// One recorded operation.
pub struct Step {
    /// What was computed.
    pub operation: Operation,
    /// An earlier output that was added to the operation's result.
    pub addend: Option<StepId>,
    /// Their sum.
    pub output: Matrix,
}

/// The steps of one run of the network.
pub struct Tape<'a> {
    /// The network's matrices.
    pub weights: &'a [Matrix],
    /// In the order in which they were computed.
    pub steps: Vec<Step>,
}

/// It is kept above zero, so that it can be divided by.
#[inline(always)]
pub fn root_mean_square(row: &[f32]) -> f32 {
    (dot(row, row) / row.len() as f32 + 1e-6).sqrt()
}

impl Tape<'_> {
    /// Computes an operation, and adds `addend` to its result.
    pub fn push(&mut self, operation: Operation, addend: Option<StepId>) -> StepId {
        let (rows, columns) = self.output_shape(&operation);
        let mut output = Matrix::new(rows, columns);
        if let Some(addend) = addend {
            output.copy_from_slice(&self.steps[addend].output);
        }
        AnyCpu::best().run(
            #[inline(always)]
            || self.add_result(&operation, &mut output),
        );
        self.steps.push(Step { operation, addend, output });
        self.steps.len() - 1
    }

    fn output_shape(&self, operation: &Operation) -> (usize, usize) {
        let shape = |input: &StepId| self.steps[*input].output.shape();
        match operation {
            Operation::Embed { features, weights } => (features.rows().count(), self.weights[*weights].shape().1),
            Operation::Multiply { input, weights } => (shape(input).0, self.weights[*weights].shape().1),
            Operation::Repeat { input, groups } => (groups.last().map_or(0, |group| group.end), shape(input).1),
            Operation::Mean { input, groups } => (groups.len(), shape(input).1),
            Operation::Normalise { input } => shape(input),
            Operation::Gate { input } => (shape(input).0, shape(input).1 / 2),
        }
    }

    #[inline(always)]
    fn add_result(&self, operation: &Operation, output: &mut Matrix) {
        let (rows, columns) = output.shape();
        let value = |input: &StepId| &self.steps[*input].output;
        match operation {
            Operation::Embed { features, weights } => {
                for (row, indices) in features.rows().enumerate() {
                    for column in (0..columns).step_by(STRIP) {
                        let mut sums = [0.0; STRIP];
                        for &index in indices {
                            add_scaled(&mut sums, &self.weights[*weights].row(index.into())[column..][..STRIP], 1.0);
                        }
                        add_scaled(&mut output.row_mut(row)[column..][..STRIP], &sums, 1.0);
                    }
                }
            }
            Operation::Multiply { input, weights } => output.add_product(value(input), &self.weights[*weights]),
            Operation::Repeat { input, groups } => {
                for (number, group) in groups.iter().enumerate() {
                    for row in group.clone() {
                        add_scaled(output.row_mut(row), value(input).row(number), 1.0);
                    }
                }
            }
            Operation::Mean { input, groups } => {
                for (number, group) in groups.iter().enumerate() {
                    for row in group.clone() {
                        add_scaled(output.row_mut(number), value(input).row(row), 1.0 / group.len() as f32);
                    }
                }
            }
            Operation::Normalise { input } => {
                for row in 0..rows {
                    let numbers = value(input).row(row);
                    add_scaled(output.row_mut(row), numbers, 1.0 / root_mean_square(numbers));
                }
            }
            Operation::Gate { input } => {
                for row in 0..rows {
                    let (gates, numbers) = value(input).row(row).split_at(columns);
                    for (sum, (gate, number)) in output.row_mut(row).iter_mut().zip(gates.iter().zip(numbers)) {
                        *sum += gate.max(0.0) * number;
                    }
                }
            }
        }
    }
}
