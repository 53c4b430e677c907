//! Trains the network. The same files and seed give the same network.

use std::{fs, io, path::PathBuf, time::Instant};

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::training::{
    RootPosition,
    features::{Occasion, Question},
    file,
    matrix::Matrix,
    network::{FIRST_DENSE, SHAPES, predict},
};

use crate::{
    games::{self, Game, Turn},
    gradient::{backpropagate, transpose},
    measure,
    optimiser::{Optimiser, Rates},
};

/// This many positions go through the network together, and their steps fit in the cache.
const POSITIONS_AT_ONCE: usize = 32;
const WARM_UP_STEPS: f32 = 60.0;
/// This share of the positions is shown without the moves before it, as a position from a FEN is.
const WITHOUT_HISTORY: f64 = 0.03;
/// The first plies repeat in game after game, so only this share of them is kept.
const KEPT_OF_FIRST_PLIES: [f64; 6] = [0.15, 0.2, 0.3, 0.4, 0.6, 0.8];

#[derive(clap::Args)]
pub struct Args {
    /// PGN files, and those that `label` wrote
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where to write the network, also at each report
    #[arg(long)]
    output: PathBuf,
    /// How many positions to learn from, counting repeats
    #[arg(long)]
    positions: usize,
    /// Go on from this network
    #[arg(long)]
    start: Option<PathBuf>,
    /// How often a pass shows each model-labelled position, and each from an unhurried online game
    #[arg(long, default_value_t = 2)]
    repeats: usize,
    #[arg(long, default_value_t = 1024)]
    batch: usize,
    #[arg(long, default_value_t = 10)]
    reports: usize,
    #[command(flatten)]
    rates: Rates,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> io::Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(args.seed);
    let mut games = Vec::new();
    for path in &args.games {
        games.extend(games::read(path)?);
    }
    let mut weights = match &args.start {
        Some(path) => measure::read_network(path)?,
        None => random_weights(&mut rng),
    };
    let mut gradients: Vec<Matrix> = SHAPES.iter().map(|&(rows, columns)| Matrix::new(rows, columns)).collect();
    let (mut optimiser, mut pass) = (Optimiser::new(args.rates), Vec::new());
    let (steps, start_time, mut loss) = (args.positions / args.batch, Instant::now(), 0.0);
    let steps_per_report = steps / args.reports;
    for step in 1..=steps {
        if pass.len() < args.batch {
            pass = shuffled_turns(&games, args.repeats, &mut rng);
        }
        let is_dense = |index| index >= FIRST_DENSE;
        let transposed: Vec<Matrix> = (0..SHAPES.len())
            .map(|index| if is_dense(index) { transpose(&weights[index]) } else { Matrix::new(0, 0) })
            .collect();
        for turns in pass.split_off(pass.len() - args.batch).chunks(POSITIONS_AT_ONCE) {
            loss += f64::from(learn(turns, &weights, &transposed, &mut gradients, &mut rng));
        }
        // The rate rises quickly, and then falls in a straight line to zero.
        optimiser.step(
            &mut weights,
            &mut gradients,
            (step as f32 / WARM_UP_STEPS).min(1.0 - step as f32 / steps as f32),
        );
        if (steps - step).is_multiple_of(steps_per_report) && step >= steps_per_report {
            let mean_loss = std::mem::take(&mut loss) / (steps_per_report * args.batch) as f64;
            let held_back = measure::accuracy(
                &weights,
                &games::test_turns(games.iter().filter(|game| game.is_held_back), 1300..1700),
            );
            eprintln!(
                "{} s, {} positions: loss {mean_loss:.4}; held back: {held_back}",
                start_time.elapsed().as_secs(),
                step * args.batch
            );
            fs::write(&args.output, file::encode(&weights))?;
        }
    }
    Ok(())
}

fn random_weights(rng: &mut impl Rng) -> Vec<Matrix> {
    let matrices = SHAPES.iter().enumerate().map(|(index, &(rows, columns))| {
        let (mut matrix, bound) =
            (Matrix::new(rows, columns), if index < FIRST_DENSE { 0.03 } else { (rows as f32).sqrt().recip() });
        matrix.fill_with(|| rng.random_range(-bound..bound));
        matrix
    });
    matrices.collect()
}

/// One pass over the games that are not held back.
fn shuffled_turns<'a>(games: &'a [Game], repeats: usize, rng: &mut impl Rng) -> Vec<(&'a Game, Turn)> {
    let mut turns = Vec::new();
    for game in games.iter().filter(|game| !game.is_held_back) {
        for _ in 0..if matches!(game.occasion, Occasion::Model | Occasion::Online) { repeats } else { 1 } {
            let is_kept = |turn: &&Turn| {
                KEPT_OF_FIRST_PLIES.get(usize::from(turn.ply)).is_none_or(|&share| rng.random_bool(share))
            };
            turns.extend(game.turns.iter().filter(is_kept).map(|&turn| (game, turn)));
        }
    }
    turns.shuffle(rng);
    turns
}

/// Adds the turns' gradient, and returns their loss.
fn learn(
    turns: &[(&Game, Turn)],
    weights: &[Matrix],
    transposed: &[Matrix],
    gradients: &mut [Matrix],
    rng: &mut impl Rng,
) -> f32 {
    let (mut roots, mut targets) = (Vec::new(), Vec::new());
    for &(game, turn) in turns {
        let root = game.root(turn);
        targets.extend(game.targets(turn, &root.position().legal_moves()));
        roots.push(if rng.random_bool(WITHOUT_HISTORY) { RootPosition::new(*root.position()) } else { root });
    }
    let questions = turns.iter().zip(&roots).map(|(&(game, turn), root)| Question {
        root,
        rating: game.rating(turn),
        occasion: game.occasion,
    });
    backpropagate(&predict(weights, &questions.collect::<Vec<_>>()), &targets, transposed, gradients)
}
