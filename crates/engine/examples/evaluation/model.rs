//! The network in floating point, and how it learns from a batch.
//!
//! The hidden units do not depend on each other, so the network is cut into strips of them, and a whole batch goes through
//! one strip at a time, sorted by king bucket. The weights in use then stay in the fastest cache, and threads can share the
//! strips without changing the result.

use std::thread;

use rand::Rng;
use touchmove_engine::training::{
    CENTIPAWNS_PER_LOGIT,
    shape::{self, HIDDEN, HIDDEN_SCALE, INPUTS, INPUTS_PER_BUCKET, OUTPUT_BUCKETS, OUTPUT_SCALE, Perspective},
};
use touchmove_rules::{Color, Role, Square};

use crate::sample::Sample;

const STRIP: usize = 64;
const WEIGHT_DECAY: f32 = 0.01;
/// The loss is the squared error in the expected score, by a narrow sigmoid, since close positions matter most, and by a
/// wide one, so that a piece still counts in a game that is won or lost.
const SIGMOID_WIDTHS: [f32; 2] = [0.55, 2.5];
// Weights are clipped to these, so that the engine's 16-bit sums and products cannot overflow.
const MAX_INPUT_WEIGHT: f32 = 2.0;
const MAX_OUTPUT_WEIGHT: f32 = 127.0 / OUTPUT_SCALE as f32;

// The rows of a strip, in the order of the network's file.
const BIASES: usize = INPUTS;
const OUTPUT_WEIGHTS: usize = BIASES + 1;
const ROWS: usize = OUTPUT_WEIGHTS + 2 * OUTPUT_BUCKETS;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; STRIP]);

const ZEROS: Row = Row([0.0; STRIP]);

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Row) {
        (0..STRIP).for_each(|unit| self.0[unit] += other.0[unit]);
    }
}

/// Adam's running means of one row's gradient and of its square.
#[derive(Clone, Copy)]
struct Moments(Row, Row);

impl Moments {
    /// Takes in a gradient, and returns the change to the weights.
    #[inline(always)]
    fn step(&mut self, gradient: &Row, size: f32) -> Row {
        let mut change = ZEROS;
        for unit in 0..STRIP {
            // The tiny addend keeps an unused weight's means from becoming denormal, which is very slow.
            let slope = gradient.0[unit] + 1e-12;
            self.0.0[unit] += 0.1 * (slope - self.0.0[unit]);
            self.1.0[unit] += 0.002 * (slope * slope - self.1.0[unit]);
            change.0[unit] = -size * self.0.0[unit] / (self.1.0[unit].sqrt() + 1e-5);
        }
        change
    }
}

/// One side's view of a position.
#[derive(Clone, Copy)]
struct View {
    inputs: [u16; 32],
    pieces: u8,
    output_row: u8,
    /// The position's place in the batch.
    sample: u32,
}

pub struct Batch {
    views: Vec<View>,
    /// Each position's output bucket and target logit.
    targets: Vec<(usize, f32)>,
}

impl Batch {
    pub fn new(samples: &[Sample]) -> Batch {
        let (mut groups, mut targets) = (vec![Vec::new(); shape::KING_BUCKETS * 33], Vec::new());
        for (index, sample) in (0..).zip(samples) {
            let (mut kings, mut pieces) = ([Square::A1; 2], 0);
            for (square, piece) in sample.pieces() {
                pieces += 1;
                if piece.role == Role::King {
                    kings[piece.color as usize] = square;
                }
            }
            let output = shape::output_bucket(pieces);
            targets.push((output, f32::from(sample.centipawns()) / CENTIPAWNS_PER_LOGIT as f32));
            for side in Color::ALL {
                let (perspective, mut inputs) = (Perspective::new(side, kings[side as usize]), [0; 32]);
                inputs
                    .iter_mut()
                    .zip(sample.pieces())
                    .for_each(|(input, placed)| *input = perspective.input(placed) as u16);
                let output_row = (2 * output + usize::from(side != sample.turn())) as u8;
                // Sorting by the number of pieces too lets the processor predict the length of each loop.
                let group = usize::from(inputs[0]) / INPUTS_PER_BUCKET * 33 + pieces;
                groups[group].push(View { inputs, pieces: pieces as u8, output_row, sample: index });
            }
        }
        Batch { views: groups.concat(), targets }
    }
}

struct Strip {
    weights: Vec<Row>,
    moments: Vec<Moments>,
    /// Each step also moves an input alike in all the king buckets, so that the rare ones learn from the common ones.
    shared_moments: Vec<Moments>,
    /// This strip's part of each position's output.
    outputs: Vec<f32>,
}

impl Strip {
    #[inline(always)]
    fn activations(&self, view: &View) -> Row {
        let mut sums = self.weights[BIASES];
        for &input in &view.inputs[..view.pieces.into()] {
            sums.add(&self.weights[usize::from(input)]);
        }
        (0..STRIP).for_each(|unit| sums.0[unit] = sums.0[unit].clamp(0.0, 1.0));
        sums
    }

    fn forward(&mut self, batch: &Batch) {
        self.outputs.clear();
        self.outputs.resize(batch.targets.len(), 0.0);
        for view in &batch.views {
            let (units, weights) =
                (self.activations(view).0, &self.weights[OUTPUT_WEIGHTS + usize::from(view.output_row)].0);
            // A sum of floats cannot be vectorised, since their order matters, but one of integers can. Between 32 and
            // 64, a float's bits count in equal steps.
            let steps = (0..STRIP)
                .map(|unit| (48.0 + units[unit] * units[unit] * weights[unit]).to_bits().wrapping_sub(48f32.to_bits()));
            self.outputs[view.sample as usize] +=
                steps.fold(0, u32::wrapping_add).cast_signed() as f32 * (48f32.next_up() - 48.0);
        }
    }

    /// `gradient` is only for scratch, and is zero before and after.
    fn learn(&mut self, batch: &Batch, slopes: &[f32], gradient: &mut [Row], rate: f32) {
        for view in &batch.views {
            // Computing the units again is quicker than fetching them from memory.
            let (units, slope) = (self.activations(view).0, slopes[view.sample as usize]);
            let (output_row, mut of_units) = (OUTPUT_WEIGHTS + usize::from(view.output_row), ZEROS);
            let (weights, of_weights) = (&self.weights[output_row].0, &mut gradient[output_row].0);
            for unit in 0..STRIP {
                of_weights[unit] += slope * units[unit] * units[unit];
                of_units.0[unit] = f32::from(units[unit] < 1.0) * 2.0 * slope * units[unit] * weights[unit];
            }
            gradient[BIASES].add(&of_units);
            for &input in &view.inputs[..view.pieces.into()] {
                gradient[usize::from(input)].add(&of_units);
            }
        }
        let mut shared = vec![ZEROS; INPUTS_PER_BUCKET];
        (0..INPUTS).for_each(|row| shared[row % INPUTS_PER_BUCKET].add(&gradient[row]));
        shared.iter_mut().zip(&mut self.shared_moments).for_each(|(row, moments)| *row = moments.step(row, rate));
        for (row, weights) in self.weights.iter_mut().enumerate() {
            let mut change = self.moments[row].step(&gradient[row], rate);
            gradient[row] = ZEROS;
            if row < INPUTS {
                change.add(&shared[row % INPUTS_PER_BUCKET]);
            }
            let max = if row < OUTPUT_WEIGHTS { MAX_INPUT_WEIGHT } else { MAX_OUTPUT_WEIGHT };
            for unit in 0..STRIP {
                weights.0[unit] = (weights.0[unit] * (1.0 - rate * WEIGHT_DECAY) + change.0[unit]).max(-max).min(max);
            }
        }
    }
}

pub struct Model {
    strips: Vec<Strip>,
    /// The first of the row's numbers are used.
    output_biases: (Row, Moments),
    /// One for each thread.
    gradients: Vec<Vec<Row>>,
}

impl Model {
    pub fn random(threads: usize, rng: &mut impl Rng) -> Model {
        let strip = |_| {
            let mut rows = |count| {
                (0..count).map(|_| Row(std::array::from_fn(|_| rng.random_range(-0.06..0.06)))).collect::<Vec<_>>()
            };
            let weights =
                [rows(INPUTS_PER_BUCKET).repeat(shape::KING_BUCKETS), rows(1), rows(2).repeat(OUTPUT_BUCKETS)].concat();
            let moments = |rows| vec![Moments(ZEROS, ZEROS); rows];
            Strip { weights, moments: moments(ROWS), shared_moments: moments(INPUTS_PER_BUCKET), outputs: Vec::new() }
        };
        let strips = (0..HIDDEN / STRIP).map(strip).collect();
        Model { strips, output_biases: (ZEROS, Moments(ZEROS, ZEROS)), gradients: vec![vec![ZEROS; ROWS]; threads] }
    }

    fn for_each_strip(&mut self, work: impl Fn(&mut Strip, &mut [Row]) + Sync) {
        let share = self.strips.len().div_ceil(self.gradients.len());
        let work = |(strips, gradient): (&mut [Strip], &mut Vec<Row>)| {
            strips.iter_mut().for_each(|strip| work(strip, gradient))
        };
        thread::scope(|scope| {
            let mut shares = self.strips.chunks_mut(share).zip(&mut self.gradients);
            let own = shares.next();
            for share in shares {
                scope.spawn(move || work(share));
            }
            own.map(work);
        });
    }

    /// Returns the mean loss, and the slope of the summed loss at each position's output.
    pub fn loss(&mut self, batch: &Batch) -> (f64, Vec<f32>) {
        self.for_each_strip(|strip, _| strip.forward(batch));
        let (mut loss, sigmoid) = (0.0, |logit: f32| 1.0 / (1.0 + (-logit).exp()));
        let slope = |(index, &(output, target)): (usize, &(usize, f32))| {
            let logit =
                self.output_biases.0.0[output] + self.strips.iter().map(|strip| strip.outputs[index]).sum::<f32>();
            let slopes = SIGMOID_WIDTHS.map(|width| {
                let expected = sigmoid(logit / width);
                let error = expected - sigmoid(target / width);
                loss += f64::from(error * error);
                2.0 * error * expected * (1.0 - expected) / width
            });
            slopes.iter().sum()
        };
        let slopes = batch.targets.iter().enumerate().map(slope).collect();
        (loss / batch.targets.len() as f64, slopes)
    }

    /// Takes one step, and returns the loss before it.
    pub fn learn(&mut self, batch: &Batch, rate: f32) -> f64 {
        let (loss, slopes) = self.loss(batch);
        self.for_each_strip(|strip, gradient| strip.learn(batch, &slopes, gradient, rate));
        let (mut gradient, (biases, moments)) = (ZEROS, &mut self.output_biases);
        batch.targets.iter().zip(&slopes).for_each(|(&(output, _), slope)| gradient.0[output] += slope);
        biases.add(&moments.step(&gradient, rate));
        loss
    }

    /// The bytes of the network's file.
    pub fn quantise(&self) -> Vec<u8> {
        let scale = |row| if row < OUTPUT_WEIGHTS { HIDDEN_SCALE } else { OUTPUT_SCALE };
        let rows = (0..ROWS).flat_map(|row| {
            self.strips.iter().flat_map(move |strip| strip.weights[row].0.map(|weight| weight * f32::from(scale(row))))
        });
        let biases = self.output_biases.0.0[..OUTPUT_BUCKETS].iter().map(|bias| bias * f32::from(shape::BIAS_SCALE));
        rows.chain(biases).flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }

    /// Takes the weights from a network's file, unless it has another size.
    pub fn load(&mut self, bytes: &[u8]) -> Option<()> {
        let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)));
        for row in 0..ROWS {
            for weight in self.strips.iter_mut().flat_map(|strip| &mut strip.weights[row].0) {
                *weight = numbers.next()? / f32::from(if row < OUTPUT_WEIGHTS { HIDDEN_SCALE } else { OUTPUT_SCALE });
            }
        }
        for bias in &mut self.output_biases.0.0[..OUTPUT_BUCKETS] {
            *bias = numbers.next()? / f32::from(shape::BIAS_SCALE);
        }
        numbers.next().is_none().then_some(())
    }
}
