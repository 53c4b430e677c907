//! Makes model-labelled games: each of Maia's networks plays itself, choosing its moves by their probabilities.
//!
//! The file has, for each game, the rating and the number of plies (2 bytes each). For each ply it has the index of the
//! legal move that was played (1), and each legal move's probability (1 each).

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use rand::{Rng, SeedableRng, distr::weighted::WeightedIndex};
use rand_chacha::ChaCha8Rng;
use touchmove_rules::{Color, Position};

use crate::{
    games::encode_probability,
    maia::{Maia, Precision, RATINGS},
};

const GAMES_AT_ONCE: usize = 32;
/// A network plays this many plies of its games before the next takes over, so that it stays in the cache.
const PLIES_AT_ONCE: usize = 20;
const MAX_PLIES: usize = 170;
// Maia never resigns, so hopeless positions would crowd out the others.
const HOPELESS_PAWNS: i32 = 5;
const RESIGNATION_CHANCE: f64 = 0.04;

#[derive(clap::Args)]
pub struct Args {
    /// The folder with Maia's nine networks
    maia: PathBuf,
    #[arg(long)]
    output: PathBuf,
    #[arg(long)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone)]
struct Game {
    positions: Vec<Position>,
    bytes: Vec<u8>,
}

impl Game {
    fn new() -> Game {
        Game { positions: vec![Position::default()], bytes: Vec::new() }
    }

    /// Takes this game's logits, and plays a move. Returns whether the game is over.
    fn play(&mut self, logits: &mut impl Iterator<Item = f32>, rng: &mut impl Rng) -> bool {
        let position = self.positions[self.positions.len() - 1];
        let moves = position.legal_moves();
        let weights: Vec<f32> = logits.take(moves.len()).map(f32::exp).collect();
        let total: f32 = weights.iter().sum();
        let chosen = rng.sample(WeightedIndex::new(&weights).expect("logits are finite"));
        self.bytes.push(chosen as u8);
        self.bytes.extend(weights.iter().map(|weight| encode_probability(weight / total)));
        let next = position.play_unchecked(moves[chosen]);
        self.positions.push(next);
        let lead = next.material_lead(Color::White);
        next.legal_moves().is_empty()
            || self.positions.len() > MAX_PLIES
            || Color::ALL.into_iter().all(|color| next.lacks_mating_material(color))
            || (lead.abs() >= HOPELESS_PAWNS && rng.random_bool(RESIGNATION_CHANCE))
    }
}

pub fn run(args: &Args) -> io::Result<()> {
    let (mut maia, mut file) = (Maia::start(&args.maia, Precision::Quick)?, File::create(&args.output)?);
    let (mut rng, mut written) = (ChaCha8Rng::seed_from_u64(args.seed), 0);
    let mut batches = RATINGS.map(|_| vec![Game::new(); GAMES_AT_ONCE]);
    while written < args.positions {
        for (rating, games) in RATINGS.into_iter().zip(&mut batches) {
            for _ in 0..PLIES_AT_ONCE {
                let positions: Vec<_> = games.iter().map(|game| game.positions.as_slice()).collect();
                let mut logits = maia.logits(rating, &positions)?.into_iter();
                for game in games.iter_mut() {
                    if game.play(&mut logits, &mut rng) {
                        let Game { positions, bytes } = std::mem::replace(game, Game::new());
                        let header = [rating, positions.len() as u16 - 1].map(u16::to_le_bytes).concat();
                        file.write_all(&[header, bytes].concat())?;
                        written += positions.len() - 1;
                    }
                }
            }
        }
    }
    eprintln!("{written} positions");
    Ok(())
}
