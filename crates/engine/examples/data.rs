//! Makes training data: quiet positions from games that a UCI engine plays against itself, with its scores.
//!
//! The same seed and engine give the same file. For more cores, run one on each, with different seeds.

#[expect(dead_code, reason = "one game runs into the next, since only scores matter")]
#[path = "support/client.rs"]
mod client;
#[expect(dead_code, reason = "this only writes samples")]
#[path = "support/sample.rs"]
mod sample;

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use clap::Parser;
use client::{Client, Line};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use sample::Sample;
use touchmove_rules::{Game, Move, Position};

const MAX_CENTIPAWNS: i32 = 2500;
const SEARCH_TIMEOUT: Duration = Duration::from_secs(3600);

#[derive(Parser)]
struct Args {
    /// Where to write
    file: PathBuf,
    #[arg(long)]
    seed: u64,
    /// Stop after the game that reaches this many
    #[arg(long)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    depth: u32,
    /// MultiPV. The positions after a search's next best moves cost almost nothing extra
    #[arg(long, default_value_t = 12)]
    lines: usize,
    #[arg(long, default_value = "/usr/games/stockfish")]
    engine: String,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let mut engine = Client::start(&args.engine, &[format!("MultiPV={}", args.lines), "Hash=1".into()])?;
    let (mut file, mut rng, mut written) = (File::create(&args.file)?, ChaCha8Rng::seed_from_u64(args.seed), 0);
    while written < args.positions {
        let samples = play(&mut engine, args.depth, &mut rng)?;
        file.write_all(&samples.iter().flat_map(|sample| sample.0).collect::<Vec<u8>>())?;
        written += samples.len();
    }
    eprintln!("{written} positions");
    Ok(())
}

fn play(engine: &mut Client, depth: u32, rng: &mut impl Rng) -> io::Result<Vec<Sample>> {
    let (mut game, mut samples, random_plies) = (Game::default(), Vec::new(), rng.random_range(2..10));
    // A long shuffle teaches little, and the engine's scores shrink as the fifty-move rule comes near.
    while game.outcome().is_none() && game.claims().is_empty() && game.position().halfmove_clock() < 24 {
        let position = *game.position();
        let chosen = if game.plies().len() < random_plies || rng.random_bool(0.004) {
            position.uci(*position.legal_moves().choose(rng).expect("the game is not over"))
        } else {
            let reply = engine.go(&format!("fen {}", position.fen()), &format!("depth {depth}"), SEARCH_TIMEOUT)?;
            let Some(best) = reply.lines.first() else { break };
            // Won positions must be learnt too, but not crowd out the others.
            if best.centipawns.abs() > MAX_CENTIPAWNS || (best.centipawns.abs() > 700 && rng.random_bool(0.06)) {
                break;
            }
            let playable: Vec<&Line> =
                reply.lines.iter().filter(|line| line.centipawns + 40 > best.centipawns).collect();
            let other = playable.choose(rng).filter(|_| rng.random_bool(0.2));
            let chosen = other.map_or(reply.best.clone(), |line| line.moves[0].clone());
            for line in &reply.lines {
                let child = position.play_unchecked(position.read_move(&line.moves[0]).map_err(io::Error::other)?);
                samples.extend(labelled(&child, &line.moves[1..], -line.centipawns));
            }
            chosen
        };
        game.play(&chosen).map_err(io::Error::other)?;
    }
    Ok(samples)
}

/// The search resolves checks and captures, so the network is trained only on positions in which neither is due.
fn labelled(position: &Position, best_line: &[String], centipawns: i32) -> Option<Sample> {
    let is_quiet = |best: Move| position.captured_by(best).is_none() && best.promotion().is_none();
    let is_wanted = !position.is_check() && centipawns.abs() <= MAX_CENTIPAWNS;
    let is_settled = best_line.first().is_none_or(|best| position.read_move(best).is_ok_and(is_quiet));
    (is_wanted && is_settled).then(|| Sample::new(position, centipawns as i16))
}
