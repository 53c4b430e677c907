//! Measures the review against Stockfish's evaluation of every position.

#[expect(dead_code, reason = "only Stockfish's scores are needed")]
#[path = "support/client.rs"]
mod client;
#[expect(dead_code, reason = "only the formulas are needed")]
#[path = "../src/review/scale.rs"]
mod scale;
mod types {
    pub mod value {
        pub use touchmove_engine::Score;
    }
}

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::Parser;
use client::Client;
use touchmove_engine::{Judgement, Reviewer, Score};
use touchmove_rules::{Color, Move, Position, pgn::Reader};

#[derive(Parser)]
struct Args {
    /// A PGN file
    file: PathBuf,
    /// How many games to use, of those with at least ten moves
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// How many of those to pass over first
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Stockfish's nodes for each position
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// Where Stockfish's scores are kept between runs
    #[arg(long, default_value = "target/stockfish-scores.txt")]
    cache: PathBuf,
    #[arg(long, default_value = "/usr/games/stockfish")]
    stockfish: String,
}

/// How many of how many.
#[derive(Default)]
struct Share(u32, u32);

impl Share {
    fn add(&mut self, counts: bool, holds: bool) {
        (self.0, self.1) = (self.0 + u32::from(counts && holds), self.1 + u32::from(counts));
    }
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let mut reference = Reference::new(&args)?;
    let ([mut caught, mut false_alarms, mut explained], mut gaps) = (<[Share; 3]>::default(), Vec::new());
    let (mut first_seconds, mut seconds, mut plies) = (0.0, 0.0, 0.0);
    let games = Reader::new(File::open(&args.file)?).flatten().flatten();
    for game in games.filter(|game| game.main_line().nodes().len() >= 20).skip(args.skip).take(args.games) {
        let moves: Vec<Move> = game.main_line().nodes().iter().map_while(|node| node.played()).collect();
        let (start_time, mut reviewer) = (Instant::now(), Reviewer::new(game.start(), &moves));
        while reviewer.step() && reviewer.review().is_none() {}
        first_seconds += start_time.elapsed().as_secs_f64();
        let review = reviewer.finish();
        (seconds, plies) = (seconds + start_time.elapsed().as_secs_f64(), plies + moves.len() as f64);

        let positions: Vec<Position> = [*game.start()]
            .into_iter()
            .chain(game.start().walk(&moves).map(|(before, legal)| before.play_unchecked(legal)))
            .collect();
        let whites =
            positions.iter().map(|position| reference.whites_chance(position)).collect::<io::Result<Vec<f64>>>()?;
        let drop = |ply: usize| {
            (if positions[ply].turn() == Color::White { 1.0 } else { -1.0 } * (whites[ply] - whites[ply + 1])).max(0.0)
        };
        for (ply, ours) in review.moves.iter().enumerate() {
            caught.add(drop(ply) >= 15.0, ours.judgement >= Some(Judgement::Mistake));
            false_alarms.add(drop(ply) < 5.0, ours.judgement >= Some(Judgement::Mistake));
            explained.add(ours.judgement == Some(Judgement::Blunder), ours.reason.is_some());
        }
        for (color, ours) in Color::ALL.into_iter().zip(review.accuracy) {
            let own = (0..moves.len()).filter(|&ply| positions[ply].turn() == color).map(|ply| (ply, drop(ply)));
            gaps.extend(ours.zip(scale::accuracy(&whites, own)).map(|(ours, theirs)| ours - theirs));
        }
    }
    for (what, Share(part, whole)) in [
        ("Stockfish's blunders called a mistake or a blunder", caught),
        ("Moves that it finds fine called so", false_alarms),
        ("Blunders with a proved reason", explained),
    ] {
        println!("{what}: {part} of {whole}, {:.1}%", 100.0 * f64::from(part) / f64::from(whole));
    }
    let mean = |each: fn(f64) -> f64| gaps.iter().map(|&gap| each(gap)).sum::<f64>() / gaps.len() as f64;
    println!("Accuracy differs by {:.1} points on average, and is {:+.1} higher.", mean(f64::abs), mean(|gap| gap));
    println!(
        "For 40 moves: first results in {:.2} s, and all in {:.2} s.",
        80.0 * first_seconds / plies,
        80.0 * seconds / plies
    );
    Ok(())
}

struct Reference {
    stockfish: Client,
    nodes: u64,
    /// By the nodes and the FEN.
    scores: HashMap<String, i32>,
    cache: File,
}

impl Reference {
    fn new(args: &Args) -> io::Result<Reference> {
        let text = fs::read_to_string(&args.cache).unwrap_or_default();
        let lines = text.lines().filter_map(|line| line.split_once(": "));
        let scores = lines.filter_map(|(key, score)| Some((key.into(), score.parse().ok()?))).collect();
        let cache = File::options().append(true).create(true).open(&args.cache)?;
        Ok(Reference { stockfish: Client::start(&args.stockfish, &[])?, nodes: args.nodes, scores, cache })
    }

    fn whites_chance(&mut self, position: &Position) -> io::Result<f64> {
        let key = format!("{} {}", self.nodes, position.fen());
        let centipawns = match self.scores.get(&key) {
            Some(&scores) => scores,
            None => {
                let reply = self.stockfish.go(
                    &format!("fen {}", position.fen()),
                    &format!("nodes {}", self.nodes),
                    Duration::from_secs(600),
                )?;
                let ending = if position.is_checkmate() { -client::Line::MATE } else { 0 };
                let found = reply.lines.first().map_or(ending, |line| line.centipawns);
                writeln!(self.cache, "{key}: {found}")?;
                found
            }
        };
        Ok(scale::winning_chance(Score::Centipawns(if position.turn() == Color::White {
            centipawns
        } else {
            -centipawns
        })))
    }
}
