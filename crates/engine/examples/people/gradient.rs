//! Backpropagation: goes backwards through the network's steps, and adds up the gradient of the loss.

use touchmove_engine::training::{
    matrix::{Matrix, add_scaled, dot},
    network::{LOGIT_SCALE, Prediction, softmax},
    tape::{Operation, Tape, root_mean_square},
};

/// The first stage has a loss of its own, since it has to find the candidates. This is its weight.
const GLANCE_WEIGHT: f32 = 0.3;

pub fn transpose(matrix: &Matrix) -> Matrix {
    const TILE: usize = 16;
    let (rows, columns) = matrix.shape();
    let mut transposed = Matrix::new(columns, rows);
    for first in (0..rows).step_by(TILE) {
        let tile = &matrix[first * columns..(first + TILE).min(rows) * columns];
        for column in 0..columns {
            let numbers = tile.chunks_exact(columns).map(|row| row[column]);
            transposed.row_mut(column)[first..].iter_mut().zip(numbers).for_each(|(to, number)| *to = number);
        }
    }
    transposed
}

/// Adds the gradient of the cross-entropy with `targets`, which has a probability for each logit, and returns its sum.
/// `transposed` holds the transpose of each dense matrix of weights.
pub fn backpropagate(prediction: &Prediction, targets: &[f32], transposed: &[Matrix], gradients: &mut [Matrix]) -> f32 {
    let probabilities = |logits: &[f32]| -> Vec<f32> {
        prediction.groups.iter().flat_map(|group| softmax(&logits[group.clone()])).collect()
    };
    let (glanced, last) = (probabilities(&prediction.glance_logits), probabilities(&prediction.logits));
    let steps = &prediction.tape.steps;
    let mut slopes: Vec<Option<Matrix>> = steps.iter().map(|_| None).collect();
    // The tiny addend keeps the slopes of hopeless moves from becoming denormal, which is very slow.
    let slope = |probability: f32, target: f32| LOGIT_SCALE * (probability - target) + 1e-9;
    let of_moves = slopes_of(&prediction.tape, &mut slopes, prediction.glance_step);
    for (place, &target) in targets.iter().enumerate() {
        of_moves.row_mut(place).fill(GLANCE_WEIGHT * slope(glanced[place], target));
    }
    let of_candidates = slopes_of(&prediction.tape, &mut slopes, prediction.candidate_step);
    for (row, &place) in prediction.candidates.iter().enumerate() {
        of_candidates.row_mut(row).fill(slope(last[place], targets[place]));
    }
    for (id, step) in steps.iter().enumerate().rev() {
        let output = slopes[id].take().expect("every step leads to the loss");
        step_back(&prediction.tape, id, &output, &mut slopes, transposed, gradients);
        match step.addend.map(|addend| &mut slopes[addend]) {
            Some(Some(addend)) => add_scaled(addend, &output, 1.0),
            Some(addend) => *addend = Some(output),
            None => {}
        }
    }
    last.iter().zip(targets).map(|(probability, target)| -target * probability.max(1e-9).ln()).sum()
}

fn slopes_of<'a>(tape: &Tape, slopes: &'a mut [Option<Matrix>], id: usize) -> &'a mut Matrix {
    let (rows, columns) = tape.steps[id].output.shape();
    slopes[id].get_or_insert_with(|| Matrix::new(rows, columns))
}

/// Passes the slopes of one step's `output` on to its input and its weights.
fn step_back(
    tape: &Tape,
    id: usize,
    output: &Matrix,
    slopes: &mut [Option<Matrix>],
    transposed: &[Matrix],
    gradients: &mut [Matrix],
) {
    let (rows, columns) = output.shape();
    match &tape.steps[id].operation {
        Operation::Embed { features, weights } => {
            for (row, indices) in features.rows().enumerate() {
                for (strip, numbers) in output.row(row).as_chunks::<64>().0.iter().enumerate() {
                    for &index in indices {
                        add_scaled(&mut gradients[*weights].row_mut(index.into())[64 * strip..][..64], numbers, 1.0);
                    }
                }
            }
        }
        &Operation::Multiply { input, weights } => {
            gradients[weights].add_product(&transpose(&tape.steps[input].output), output);
            slopes_of(tape, slopes, input).add_product(output, &transposed[weights]);
        }
        Operation::Repeat { input, groups } => {
            let input = slopes_of(tape, slopes, *input);
            for (number, group) in groups.iter().enumerate() {
                group.clone().for_each(|row| add_scaled(input.row_mut(number), output.row(row), 1.0));
            }
        }
        Operation::Mean { input, groups } => {
            let input = slopes_of(tape, slopes, *input);
            for (number, group) in groups.iter().enumerate() {
                let share = 1.0 / group.len() as f32;
                group.clone().for_each(|row| add_scaled(input.row_mut(row), output.row(number), share));
            }
        }
        &Operation::Normalise { input } => {
            let (values, input) = (&tape.steps[input].output, slopes_of(tape, slopes, input));
            for row in 0..rows {
                let (values, output) = (values.row(row), output.row(row));
                let scale = 1.0 / root_mean_square(values);
                add_scaled(input.row_mut(row), output, scale);
                add_scaled(input.row_mut(row), values, -scale.powi(3) * dot(output, values) / columns as f32);
            }
        }
        &Operation::Gate { input } => {
            let (values, input) = (&tape.steps[input].output, slopes_of(tape, slopes, input));
            for row in 0..rows {
                let ((gates, numbers), output) = (values.row(row).split_at(columns), &output.row(row)[..columns]);
                let (of_gates, of_numbers) = input.row_mut(row).split_at_mut(columns);
                let (numbers, of_numbers) = (&numbers[..columns], &mut of_numbers[..columns]);
                for unit in 0..columns {
                    of_gates[unit] += f32::from(gates[unit] > 0.0) * output[unit] * numbers[unit];
                    of_numbers[unit] += output[unit] * gates[unit].max(0.0);
                }
            }
        }
    }
}
