//! Measures the levels: against each other, against a weakened Stockfish, and against the moves that people play.

#[expect(dead_code, reason = "only Stockfish's moves are needed")]
#[path = "../support/client.rs"]
mod client;
mod contestant;
mod people;
#[path = "../support/score.rs"]
mod score;

use std::{io, path::PathBuf};

use clap::Parser;
use contestant::Contestant;
use touchmove_engine::Level;
use touchmove_rules::{Color, Game, Piece, Position};

// From this level up, a lasting lead in material ends the game, which saves half the time.
const MIN_ADJUDICATED_LEVEL: u32 = 11;
const ADJUDICATION_PAWNS: i32 = 4;
const ADJUDICATION_PLIES: usize = 12;

#[derive(Parser)]
struct Args {
    /// The levels to measure [default: all]
    #[arg(long, value_delimiter = ',', global = true)]
    levels: Vec<u32>,
    /// Pairs of games for each level, one with each colour
    #[arg(long, default_value_t = 100, global = true)]
    pairs: u64,
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
    #[arg(long, default_value = "/usr/games/stockfish", global = true)]
    stockfish: String,
    #[command(subcommand)]
    against: Against,
}

#[derive(clap::Subcommand)]
enum Against {
    /// The level below. The first meets a player that takes free pieces, mates in one, or moves at random
    Ladder,
    /// Stockfish, with UCI_Elo at the level's rating
    Stockfish,
    /// The moves of people within 200 points of the level's rating
    People { games: PathBuf },
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    for level in Level::all().filter(|level| args.levels.is_empty() || args.levels.contains(&level.number())) {
        let stockfish = |min_depth| Contestant::stockfish(&args.stockfish, level.rating(), min_depth);
        let result = match &args.against {
            Against::Ladder => {
                play_match(level, Level::new(level.number() - 1).map_or(Contestant::Greedy, Contestant::Level), &args)?
            }
            Against::Stockfish => play_match(level, stockfish(10)?, &args)?,
            Against::People { games } => people::compare(level, stockfish(1)?, games, args.seed)?,
        };
        println!("{:2} {:8} {:4}  {result}", level.number(), level.name(), level.rating());
    }
    Ok(())
}

fn play_match(level: Level, mut opponent: Contestant, args: &Args) -> io::Result<String> {
    let mut pair = |number: u64| {
        let seed = args.seed << 48 | number << 16;
        Ok([play(level, Color::White, &mut opponent, seed)?, play(level, Color::Black, &mut opponent, seed | 1 << 15)?])
    };
    Ok(score::summary(&(0..args.pairs).map(&mut pair).collect::<io::Result<Vec<_>>>()?))
}

/// In pawns.
fn material_lead(position: &Position, color: Color) -> i32 {
    let signed = |piece: Piece| i32::from(piece.role.points()) * if piece.color == color { 1 } else { -1 };
    position.pieces().map(|(_, piece)| signed(piece)).sum()
}

/// Plays one game, and returns the level's half points. A draw is claimed as soon as it can be.
fn play(level: Level, color: Color, opponent: &mut Contestant, seed: u64) -> io::Result<usize> {
    let (mut game, mut leads) = (Game::default(), Vec::new());
    while game.outcome().is_none() && game.claims().is_empty() {
        let contestant = if game.position().turn() == color { &mut Contestant::Level(level) } else { &mut *opponent };
        let chosen = contestant.choose(&game, seed + game.plies().len() as u64)?;
        game.play(&game.position().uci(chosen)).map_err(io::Error::other)?;
        leads.push(material_lead(game.position(), color));
        let recent = leads.last_chunk::<ADJUDICATION_PLIES>().filter(|_| level.number() >= MIN_ADJUDICATED_LEVEL);
        for (sign, half_points) in [(1, 2), (-1, 0)] {
            if recent.is_some_and(|leads| leads.iter().all(|lead| sign * lead >= ADJUDICATION_PAWNS)) {
                return Ok(half_points);
            }
        }
    }
    Ok(game.outcome().and_then(|outcome| outcome.winner()).map_or(1, |winner| 2 * usize::from(winner == color)))
}
