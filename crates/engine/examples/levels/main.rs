//! Measures the levels: in matches, and against what people of their ratings do.

#[expect(dead_code, reason = "only Stockfish's scores are needed")]
#[path = "../support/client.rs"]
mod client;
mod contestant;
#[expect(dead_code, reason = "nothing is trained here")]
#[path = "../support/games.rs"]
mod games;
#[expect(dead_code, reason = "nothing is labelled here")]
#[path = "../support/maia.rs"]
mod maia;
mod matches;
mod people;
#[path = "../support/score.rs"]
mod score;

use std::{io, path::PathBuf};

use clap::Parser;
use contestant::Contestant;
use games::TestGames;
use maia::{Maia, Precision};
use matches::play_match;
use touchmove_engine::Level;

#[derive(Parser)]
struct Args {
    /// The levels to measure [default: all]
    #[arg(long, value_delimiter = ',', global = true)]
    levels: Vec<u32>,
    /// Pairs of games for each match, one with each colour
    #[arg(long, default_value_t = 100, global = true)]
    pairs: u64,
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
    #[command(subcommand)]
    measurement: Measurement,
}

#[derive(clap::Subcommand)]
enum Measurement {
    /// Play the level below
    Ladder,
    /// Play a beginner who moves at random
    Beginner {
        /// The share of turns in which the beginner looks for a mate in one and for a piece to take
        #[arg(long, default_value_t = 0.0)]
        attention: f64,
    },
    /// Play Maia's networks, which are in this folder
    Maia {
        folder: PathBuf,
        #[arg(long, value_delimiter = ',', default_values_t = [1100, 1500, 1900])]
        networks: Vec<u16>,
    },
    /// Compare blunders and thinking time with people's
    Blunders {
        #[command(flatten)]
        games: TestGames,
        #[arg(long, default_value_t = 3000)]
        positions: usize,
        #[arg(long, default_value = "/usr/games/stockfish")]
        stockfish: String,
    },
    /// Compare openings with people's
    Openings(TestGames),
}

fn main() -> io::Result<()> {
    let Args { levels, pairs, seed, measurement } = Args::parse();
    let for_each_level = |measure: &mut dyn FnMut(Level) -> io::Result<String>| {
        for level in Level::all().filter(|level| levels.is_empty() || levels.contains(&level.number())) {
            println!("{:2} {:8} {:4}  {}", level.number(), level.name(), level.rating(), measure(level)?);
        }
        Ok(())
    };
    match measurement {
        Measurement::Ladder => for_each_level(&mut |level| match level.number().checked_sub(1).and_then(Level::new) {
            Some(below) => play_match(level, Contestant::Level(below), pairs, seed),
            None => Ok("none is below it".into()),
        }),
        Measurement::Beginner { attention } => {
            for_each_level(&mut |level| play_match(level, Contestant::Beginner { attention }, pairs, seed))
        }
        Measurement::Maia { folder, networks } => {
            let mut maia = Maia::start(&folder, Precision::Exact)?;
            networks.into_iter().try_for_each(|network| {
                println!("Against Maia {network}");
                for_each_level(&mut |level| {
                    play_match(level, Contestant::Maia { maia: &mut maia, network }, pairs, seed)
                })
            })
        }
        Measurement::Blunders { games, positions, stockfish } => {
            let (games, mut judge) = (games.read()?, people::Judge::start(&stockfish)?);
            for_each_level(&mut |level| people::blunders(level, &games, &mut judge, positions, seed))
        }
        Measurement::Openings(games) => {
            let games = games.read()?;
            for_each_level(&mut |level| Ok(people::openings(level, &games, seed)))
        }
    }
}
