//! Trains the network on the files that the `data` example writes. The same files and seed give the same network.

#[expect(dead_code, reason = "this only reads samples")]
#[path = "support/sample.rs"]
mod sample;

use std::{fs, io, ops::Range, path::PathBuf, thread};

use clap::Parser;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use sample::Sample;
use touchmove_engine::training::{
    CENTIPAWNS_PER_LOGIT,
    shape::{self, HIDDEN, HIDDEN_SCALE, INPUTS, OUTPUT_BUCKETS, OUTPUT_SCALE, Perspective},
};
use touchmove_rules::{Piece, Role};

const BATCH: usize = 8192;
/// The number of threads is fixed, because the order of a sum of floats changes the result.
const THREADS: usize = 2;
/// The last hundredth of each file is the validation set, so that it holds whole games.
const VALIDATION_ONE_IN: usize = 100;
const WEIGHT_DECAY: f32 = 0.02;
/// The loss has a second term with a sigmoid this much wider, so that a piece still counts in a game that is won or
/// lost.
const WIDE_SIGMOID: f32 = 4.0;
/// Weights are clipped to this, so that the engine's 16-bit products cannot overflow.
const MAX_WEIGHT: f32 = 127.0 / OUTPUT_SCALE as f32;

type Row = [f32; HIDDEN];

// The parameters are rows, in the order of the network's file.
const BIASES: usize = INPUTS;
const OUTPUT_WEIGHTS: usize = BIASES + 1;
const OUTPUT_BIASES: usize = OUTPUT_WEIGHTS + 2 * OUTPUT_BUCKETS;
const ROWS: usize = OUTPUT_BIASES + 1;

#[derive(Parser)]
struct Args {
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Where to write the network
    #[arg(long)]
    output: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 16)]
    epochs: usize,
    /// The first learning rate. It decays to a hundredth of this, along half a cosine
    #[arg(long, default_value_t = 0.002)]
    learning_rate: f32,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let (mut samples, mut validation_samples) = (Vec::new(), Vec::new());
    for path in &args.data {
        let bytes = fs::read(path)?;
        let records = bytes.as_chunks().0;
        let (training, validation) = records.split_at(records.len() - records.len() / VALIDATION_ONE_IN);
        samples.extend(training.iter().copied().map(Sample));
        validation_samples.extend(validation.iter().copied().map(Sample));
    }
    let mut rng = ChaCha8Rng::seed_from_u64(args.seed);
    let mut weights: Vec<Row> = (0..ROWS).map(|_| std::array::from_fn(|_| rng.random_range(-0.05..0.05))).collect();
    let (mut adam, mut gradients) = (Adam::new(), [(); THREADS].map(|()| vec![[0.0; HIDDEN]; ROWS]));
    let steps = args.epochs * (samples.len() / BATCH);
    for epoch in 1..=args.epochs {
        samples.shuffle(&mut rng);
        let mut loss = 0.0;
        for batch in samples.chunks_exact(BATCH) {
            loss += thread::scope(|scope| {
                let weights = &weights;
                let shares = batch.chunks(BATCH / THREADS).zip(&mut gradients);
                let workers: Vec<_> = shares
                    .map(|(share, gradient)| scope.spawn(move || backpropagate(weights, share, gradient)))
                    .collect();
                workers.into_iter().map(|worker| worker.join().expect("learning does not panic")).sum::<f64>()
            });
            let progress = adam.steps as f32 / steps as f32;
            let rate = args.learning_rate * (0.01 + 0.495 * (1.0 + (std::f32::consts::PI * progress).cos()));
            adam.step(&mut weights, &gradients, rate);
        }
        let validation_loss =
            backpropagate(&weights, &validation_samples, &mut gradients[0]) / validation_samples.len() as f64;
        eprintln!("epoch {epoch}: loss {:.6}, held back {validation_loss:.6}", loss / samples.len() as f64);
    }
    fs::write(&args.output, quantise(&weights))
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Returns the summed loss, which is the squared error in the expected score, and sets `gradient` to its gradient.
fn backpropagate(weights: &[Row], samples: &[Sample], gradient: &mut [Row]) -> f64 {
    gradient.fill([0.0; HIDDEN]);
    let (mut loss, mut inputs) = (0.0, [Vec::new(), Vec::new()]);
    for sample in samples {
        for (side, inputs) in [sample.turn(), !sample.turn()].into_iter().zip(&mut inputs) {
            let king = sample.pieces().find(|&(_, piece)| piece == Piece { color: side, role: Role::King });
            let perspective = Perspective::new(side, king.expect("each side has a king").0);
            inputs.clear();
            inputs.extend(sample.pieces().map(|placed| perspective.input(placed)).chain([BIASES]));
        }
        let output = shape::output_bucket(inputs[0].len() - 1);
        let layers = inputs.each_ref().map(|inputs| sum_rows(weights, inputs).map(|unit| unit.clamp(0.0, 1.0)));
        let output_row = |side: usize| OUTPUT_WEIGHTS + 2 * output + side;
        let logit = weights[OUTPUT_BIASES][output]
            + (0..2).map(|side| activate(&layers[side], &weights[output_row(side)])).sum::<f32>();

        let (target, mut slope) = (f32::from(sample.centipawns()) / CENTIPAWNS_PER_LOGIT as f32, 0.0);
        for width in [1.0, WIDE_SIGMOID] {
            let expected = sigmoid(logit / width);
            let error = expected - sigmoid(target / width);
            loss += f64::from(error * error);
            slope += 2.0 * error * expected * (1.0 - expected) / width;
        }
        gradient[OUTPUT_BIASES][output] += slope;
        for (side, (layer, inputs)) in layers.iter().zip(&inputs).enumerate() {
            let (output_weights, mut slopes) = (&weights[output_row(side)], [0.0; HIDDEN]);
            for (unit, output_gradient) in gradient[output_row(side)].iter_mut().enumerate() {
                *output_gradient += slope * layer[unit] * layer[unit];
                slopes[unit] = if layer[unit] < 1.0 { 2.0 * slope * layer[unit] * output_weights[unit] } else { 0.0 };
            }
            add_to_rows(gradient, inputs, &slopes);
        }
    }
    loss
}

/// Rows are processed in strips of as many floats as fit in the registers.
const STRIP: usize = 64;

fn strips() -> impl Iterator<Item = Range<usize>> {
    (0..HIDDEN / STRIP).map(|strip| strip * STRIP..(strip + 1) * STRIP)
}

fn sum_rows(weights: &[Row], rows: &[usize]) -> Row {
    let mut total = [0.0; HIDDEN];
    for strip in strips() {
        let mut sums = [0.0; STRIP];
        for &row in rows {
            sums.iter_mut().zip(&weights[row][strip.clone()]).for_each(|(sum, weight)| *sum += weight);
        }
        total[strip].copy_from_slice(&sums);
    }
    total
}

fn add_to_rows(gradient: &mut [Row], rows: &[usize], slopes: &Row) {
    for strip in strips() {
        for &row in rows {
            gradient[row][strip.clone()].iter_mut().zip(&slopes[strip.clone()]).for_each(|(sum, slope)| *sum += slope);
        }
    }
}

/// Keeps sixteen partial sums, since the compiler may not reorder a single one to vectorise it.
fn activate(layer: &Row, weights: &Row) -> f32 {
    let mut sums = [0.0; 16];
    for (units, weights) in layer.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
        (0..16).for_each(|lane| sums[lane] += units[lane] * units[lane] * weights[lane]);
    }
    sums.iter().sum()
}

/// Adam, with decoupled weight decay.
struct Adam {
    first_moments: Vec<Row>,
    second_moments: Vec<Row>,
    steps: i32,
}

impl Adam {
    fn new() -> Adam {
        Adam { first_moments: vec![[0.0; HIDDEN]; ROWS], second_moments: vec![[0.0; HIDDEN]; ROWS], steps: 0 }
    }

    fn step(&mut self, weights: &mut [Row], gradients: &[Vec<Row>; THREADS], rate: f32) {
        const BETA_1: f32 = 0.9;
        const BETA_2: f32 = 0.999;
        self.steps += 1;
        let size = rate * (1.0 - BETA_2.powi(self.steps)).sqrt() / (1.0 - BETA_1.powi(self.steps));
        for (row, weights) in weights.iter_mut().enumerate() {
            let (first_moments, second_moments) = (&mut self.first_moments[row], &mut self.second_moments[row]);
            let shares = gradients.each_ref().map(|gradient| &gradient[row]);
            for unit in 0..HIDDEN {
                // The tiny addend keeps an unused weight's averages from becoming denormal, which is very slow.
                let slope = shares.iter().map(|share| share[unit]).sum::<f32>() / BATCH as f32 + 1e-16;
                first_moments[unit] = BETA_1 * first_moments[unit] + (1.0 - BETA_1) * slope;
                second_moments[unit] = BETA_2 * second_moments[unit] + (1.0 - BETA_2) * slope * slope;
                let moved = weights[unit] * (1.0 - rate * WEIGHT_DECAY)
                    - size * first_moments[unit] / (second_moments[unit].sqrt() + 1e-9);
                weights[unit] = moved.clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }
}

fn quantise(weights: &[Row]) -> Vec<u8> {
    let parts = [
        (weights[..OUTPUT_WEIGHTS].as_flattened(), HIDDEN_SCALE),
        (weights[OUTPUT_WEIGHTS..OUTPUT_BIASES].as_flattened(), OUTPUT_SCALE),
        (&weights[OUTPUT_BIASES][..OUTPUT_BUCKETS], HIDDEN_SCALE * OUTPUT_SCALE),
    ];
    let whole = parts
        .into_iter()
        .flat_map(|(part, one)| part.iter().map(move |weight| (weight * f32::from(one)).round() as i16));
    whole.flat_map(i16::to_le_bytes).collect()
}
