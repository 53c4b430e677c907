//! Measures the review against Stockfish's evaluation of every position.

#[expect(dead_code, reason = "only Stockfish's scores are needed")]
#[path = "support/client.rs"]
mod client;

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::Parser;
use client::Client;
use touchmove_engine::{
    Judgement, Reviewer, Score,
    training::{accuracy, winning_chance},
};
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

/// How many cases of some kind have some property.
#[derive(Default)]
struct Share {
    part: u32,
    whole: u32,
}

impl Share {
    fn add(&mut self, has_property: bool) {
        self.part += u32::from(has_property);
        self.whole += 1;
    }
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let mut reference = Reference::new(&args)?;
    let [mut caught, mut false_alarms, mut explained] = <[Share; 3]>::default();
    let mut gaps = Vec::new();
    let (mut first_seconds, mut seconds, mut plies) = (0.0, 0.0, 0.0);
    let games = Reader::new(File::open(&args.file)?).flatten().flatten();
    for game in games.filter(|game| game.main_line().nodes().len() >= 20).skip(args.skip).take(args.games) {
        let moves: Vec<Move> = game.main_line().nodes().iter().map_while(|node| node.played()).collect();
        let (start_time, mut reviewer) = (Instant::now(), Reviewer::new(game.start(), &moves));
        while reviewer.step() && reviewer.review().is_none() {}
        first_seconds += start_time.elapsed().as_secs_f64();
        let review = reviewer.finish();
        seconds += start_time.elapsed().as_secs_f64();
        plies += moves.len() as f64;

        let positions: Vec<Position> = [*game.start()]
            .into_iter()
            .chain(game.start().walk(&moves).map(|(before, legal)| before.play_unchecked(legal)))
            .collect();
        let whites =
            positions.iter().map(|position| reference.whites_chance(position)).collect::<io::Result<Vec<f64>>>()?;
        let drop = |ply: usize| {
            let sign = if positions[ply].turn() == Color::White { 1.0 } else { -1.0 };
            (sign * (whites[ply] - whites[ply + 1])).max(0.0)
        };
        for (ply, ours) in review.moves.iter().enumerate() {
            let is_flagged = ours.judgement >= Some(Judgement::Mistake);
            if drop(ply) >= 15.0 {
                caught.add(is_flagged);
            } else if drop(ply) < 5.0 {
                false_alarms.add(is_flagged);
            }
            if ours.judgement == Some(Judgement::Blunder) {
                explained.add(ours.reason.is_some());
            }
        }
        for (color, ours) in Color::ALL.into_iter().zip(review.accuracy) {
            let own = (0..moves.len()).filter(|&ply| positions[ply].turn() == color).map(|ply| (ply, drop(ply)));
            gaps.extend(ours.zip(accuracy(&whites, own)).map(|(ours, theirs)| ours - theirs));
        }
    }
    for (what, Share { part, whole }) in [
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

/// Stockfish, with its scores cached in a file between runs.
struct Reference {
    stockfish: Client,
    nodes: u64,
    /// Stockfish's scores in centipawns, keyed by the node limit and the FEN.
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
            Some(&cached) => cached,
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
        let for_white = if position.turn() == Color::White { centipawns } else { -centipawns };
        Ok(winning_chance(Score::Centipawns(for_white)))
    }
}
