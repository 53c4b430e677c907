//! Fits the levels' instinct to games between people: how likely each move is, going by its look alone.

#[path = "../src/policy/features.rs"]
mod features;

use std::{fs, io, path::PathBuf};

use clap::Parser;
use features::{TRAITS, WEIGHT_ONE, chances, traits};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_rules::pgn::Reader;

const EPOCHS: usize = 6;
const LEARNING_RATE: f32 = 0.1;

#[derive(Parser)]
struct Args {
    /// A PGN file
    games: PathBuf,
    /// Where to write the weights
    #[arg(long)]
    output: PathBuf,
}

struct Decision {
    /// The traits of each legal move.
    moves: Vec<Vec<usize>>,
    played: usize,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let (mut decisions, mut rng) = (read_decisions(&args.games)?, ChaCha8Rng::seed_from_u64(1));
    // AdaGrad, which gives a rare trait larger steps than a common one.
    let (mut weights, mut squares) = (vec![0.0_f32; TRAITS], vec![1.0_f32; TRAITS]);
    for epoch in 1..=EPOCHS {
        decisions.shuffle(&mut rng);
        let mut guessed = 0;
        for Decision { moves, played } in &decisions {
            let sums: Vec<f32> = moves.iter().map(|traits| traits.iter().map(|&index| weights[index]).sum()).collect();
            guessed += usize::from(sums.iter().all(|&sum| sum <= sums[*played]));
            for (number, (traits, chance)) in moves.iter().zip(chances(&sums)).enumerate() {
                let slope = chance - f32::from(number == *played);
                for &index in traits {
                    squares[index] += slope * slope;
                    weights[index] -= LEARNING_RATE * slope / squares[index].sqrt();
                }
            }
        }
        eprintln!("epoch {epoch}: {guessed} of {} moves guessed", decisions.len());
    }
    fs::write(args.output, weights.iter().map(|weight| (weight * WEIGHT_ONE).round() as i8 as u8).collect::<Vec<_>>())
}

fn read_decisions(path: &PathBuf) -> io::Result<Vec<Decision>> {
    let mut decisions = Vec::new();
    for game in Reader::new(fs::File::open(path)?) {
        let (game, mut recent) = (game?.map_err(io::Error::other)?, [None; 2]);
        for node in game.main_line().nodes() {
            let legal = node.before().legal_moves();
            if let Some(played) = legal.iter().position(|&legal| Some(legal) == node.played()) {
                let moves = legal.iter().map(|&legal| traits(node.before(), legal, recent)).collect();
                decisions.push(Decision { moves, played });
            }
            recent = [node.played(), recent[0]];
        }
    }
    Ok(decisions)
}
