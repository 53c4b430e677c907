//! The model of a puzzle's rating: a network with one hidden layer, over standardised features.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::training::matrix::{add_scaled, dot};

const HIDDEN: usize = 96;
/// The features, a constant 1, and zeros up to a multiple of sixteen.
const INPUTS: usize = 160;
const MEAN_RATING: f32 = 1450.0;
const RATING_UNIT: f32 = 550.0;
const EPOCHS: usize = 24;
const BATCH: usize = 64;
const RATE: f32 = 0.002;
const WEIGHT_DECAY: f32 = 0.15;

/// In its file, these are little-endian floats in this order.
pub struct Model {
    means: Vec<f32>,
    scales: Vec<f32>,
    /// A row of inputs for each hidden unit, and then the output's weights.
    weights: Vec<f32>,
}

impl Model {
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.means, &self.scales, &self.weights].into_iter().flatten().flat_map(|it| it.to_le_bytes()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Model> {
        let mut means: Vec<f32> = bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number)).collect();
        (means.len() == 2 * INPUTS + HIDDEN * (INPUTS + 1)).then(|| {
            let (weights, scales) = (means.split_off(2 * INPUTS), means.split_off(INPUTS));
            Model { means, scales, weights }
        })
    }

    pub fn rating(&self, features: &[f32]) -> f32 {
        MEAN_RATING + RATING_UNIT * self.forward(&self.inputs(features)).1
    }

    /// Minimises the squared error with AdamW.
    pub fn fit(samples: &[(Vec<f32>, f32)]) -> Model {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let weights = (0..HIDDEN * (INPUTS + 1)).map(|_| rng.random_range(-0.08..0.08)).collect();
        let mut model = Model { means: vec![0.0; INPUTS], scales: vec![0.0; INPUTS], weights };
        for column in 0..samples[0].0.len() {
            let mean_of = |value: &dyn Fn(f32) -> f32| {
                samples.iter().map(|(features, _)| value(features[column])).sum::<f32>() / samples.len() as f32
            };
            let mean = mean_of(&|value| value);
            (model.means[column], model.scales[column]) =
                (mean, 1.0 / (mean_of(&|it| (it - mean).powi(2)).sqrt() + 0.1));
        }
        let scaled =
            |(features, rating): &(Vec<f32>, f32)| (model.inputs(features), (rating - MEAN_RATING) / RATING_UNIT);
        let mut samples: Vec<_> = samples.iter().map(scaled).collect();
        let mut moments = vec![[0.0_f32; 2]; model.weights.len()];
        let (mut step, steps) = (0, EPOCHS * samples.len().div_ceil(BATCH));
        for _ in 0..EPOCHS {
            samples.shuffle(&mut rng);
            for batch in samples.chunks(BATCH) {
                step += 1;
                let rate = RATE * (step as f32 / 300.0).min(1.0 - step as f32 / steps as f32);
                let slopes = model.gradient(batch);
                for ((weight, slope), [mean, square]) in model.weights.iter_mut().zip(slopes).zip(&mut moments) {
                    // The tiny addend keeps the moments of unused inputs from becoming denormal, which is very slow.
                    *mean += 0.1 * (slope + 1e-12 - *mean);
                    *square += 0.01 * (slope * slope + 1e-12 - *square);
                    *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
                }
            }
        }
        model
    }

    fn inputs(&self, features: &[f32]) -> [f32; INPUTS] {
        let mut inputs = [0.0; INPUTS];
        for (column, value) in features.iter().enumerate() {
            inputs[column] = (value - self.means[column]) * self.scales[column];
        }
        inputs[features.len()] = 1.0;
        inputs
    }

    /// The hidden units, and the output.
    fn forward(&self, inputs: &[f32; INPUTS]) -> ([f32; HIDDEN], f32) {
        let (rows, output) = self.weights.split_at(HIDDEN * INPUTS);
        let hidden = std::array::from_fn(|unit| dot(&rows[unit * INPUTS..][..INPUTS], inputs).max(0.0));
        (hidden, dot(output, &hidden))
    }

    fn gradient(&self, batch: &[([f32; INPUTS], f32)]) -> Vec<f32> {
        let mut slopes = vec![0.0; self.weights.len()];
        let (rows, output) = slopes.split_at_mut(HIDDEN * INPUTS);
        for (inputs, target) in batch {
            let (hidden, prediction) = self.forward(inputs);
            let error = prediction - target;
            add_scaled(output, &hidden, error);
            for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
                add_scaled(&mut rows[unit * INPUTS..][..INPUTS], inputs, error * self.weights[HIDDEN * INPUTS + unit]);
            }
        }
        slopes
    }
}
