//! Measures how often the network's likeliest move is the one that a person played.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Instant,
};

use touchmove_engine::training::{
    features::{Occasion, Question},
    file,
    matrix::Matrix,
    network::{predict, softmax},
};

use crate::{
    games::{Game, TestGames, Turn, test_turns},
    maia::{Maia, Precision},
};

/// Each group of players, with the network of Maia's that it is compared with.
const GROUPS: [(u32, u32, u16); 3] = [(900, 1300, 1100), (1300, 1700, 1500), (1700, 2100, 1900)];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: TestGames,
    #[arg(long, default_value = "crates/engine/people.bin")]
    network: PathBuf,
    /// Also measure Maia's networks, which are in this folder
    #[arg(long)]
    maia: Option<PathBuf>,
}

pub fn read_network(path: &Path) -> io::Result<Vec<Matrix>> {
    file::decode(&fs::read(path)?).ok_or(io::Error::other(format!("{} has another architecture", path.display())))
}

pub fn run(args: &Args) -> io::Result<()> {
    let (games, weights) = (args.games.read()?, read_network(&args.network)?);
    let mut maia = args.maia.as_ref().map(|folder| Maia::start(folder, Precision::Exact)).transpose()?;
    for (lowest, end, network) in GROUPS {
        let (turns, start_time) = (test_turns(&games, lowest..end), Instant::now());
        let ours = accuracy(&weights, &turns);
        let milliseconds = 1000.0 * start_time.elapsed().as_secs_f64() / turns.len() as f64;
        println!("{lowest} to {}, {} positions: {ours}, {milliseconds:.2} ms a move", end - 1, turns.len());
        if let Some(maia) = &mut maia {
            let logits = turns.iter().map(|&(game, turn)| maia.logits(network, &[&game.positions(turn)]));
            println!("    Maia {network}: {}", summary(&turns, &logits.collect::<io::Result<Vec<_>>>()?));
        }
    }
    Ok(())
}

pub fn accuracy(weights: &[Matrix], turns: &[(&Game, Turn)]) -> String {
    let logits = turns.iter().map(|&(game, turn)| {
        predict(weights, &[Question { root: &game.root(turn), rating: game.rating(turn), occasion: Occasion::Online }])
            .logits
    });
    summary(turns, &logits.collect::<Vec<_>>())
}

/// The share of moves matched, and the cross-entropy.
fn summary(turns: &[(&Game, Turn)], logits: &[Vec<f32>]) -> String {
    let (mut matched, mut loss) = (0, 0.0);
    for (&(game, turn), logits) in turns.iter().zip(logits) {
        let (moves, probabilities) = (game.root(turn).position().legal_moves(), softmax(logits));
        let played = moves.iter().position(|&legal| legal == game.played(turn)).expect("it was legal");
        let likeliest = (0..moves.len()).max_by(|&one, &other| logits[one].total_cmp(&logits[other]));
        matched += u32::from(likeliest == Some(played));
        loss -= f64::from(probabilities[played].ln());
    }
    let count = turns.len() as f64;
    format!("{:.2}% matched, loss {:.4}", 100.0 * f64::from(matched) / count, loss / count)
}
