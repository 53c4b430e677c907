//! Fits the move policy to games between people: how likely each move is to be played, from its features alone.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use clap::Parser;
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::training::features::{FEATURE_COUNT, WEIGHT_SCALE, features, softmax};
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

struct Example {
    /// The features of each legal move.
    moves: Vec<Vec<usize>>,
    /// The index in `moves` of the move that was played.
    played: usize,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let (mut examples, mut rng) = (read_examples(&args.games)?, ChaCha8Rng::seed_from_u64(1));
    // AdaGrad, which gives a rare feature larger steps than a common one.
    let (mut weights, mut squared_gradients) = (vec![0.0_f32; FEATURE_COUNT], vec![1.0_f32; FEATURE_COUNT]);
    for epoch in 1..=EPOCHS {
        examples.shuffle(&mut rng);
        let mut guessed = 0;
        for Example { moves, played } in &examples {
            let logits: Vec<f32> =
                moves.iter().map(|features| features.iter().map(|&index| weights[index]).sum()).collect();
            guessed += usize::from(logits.iter().all(|&logit| logit <= logits[*played]));
            for (number, (features, probability)) in moves.iter().zip(softmax(&logits)).enumerate() {
                let gradient = probability - f32::from(number == *played);
                for &index in features {
                    squared_gradients[index] += gradient * gradient;
                    weights[index] -= LEARNING_RATE * gradient / squared_gradients[index].sqrt();
                }
            }
        }
        eprintln!("epoch {epoch}: {guessed} of {} moves guessed", examples.len());
    }
    fs::write(args.output, weights.iter().map(|weight| (weight * WEIGHT_SCALE).round() as i8 as u8).collect::<Vec<_>>())
}

fn read_examples(path: &Path) -> io::Result<Vec<Example>> {
    let mut examples = Vec::new();
    for game in Reader::new(fs::File::open(path)?) {
        let (game, mut recent) = (game?.map_err(io::Error::other)?, [None; 2]);
        for node in game.main_line().nodes() {
            let legal = node.before().legal_moves();
            if let Some(played) = legal.iter().position(|&legal| Some(legal) == node.played()) {
                let moves = legal.iter().map(|&legal| features(node.before(), legal, recent)).collect();
                examples.push(Example { moves, played });
            }
            recent = [node.played(), recent[0]];
        }
    }
    Ok(examples)
}
