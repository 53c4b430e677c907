//! The things that choose moves in a measurement: a level, a greedy beginner, or a weakened Stockfish.

use std::{io, time::Duration};

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::Level;
use touchmove_rules::{Game, Move, Position};

use crate::client::{self, Client};

pub enum Contestant {
    Level(Level),
    Greedy,
    Stockfish { client: Client, depth: u32 },
}

impl Contestant {
    /// Stockfish 15.1 picks its weakened move at a depth that follows from its rating. Searching on, to `min_depth`,
    /// does not change that move, but fills its table for the next ones as it would in a timed game.
    pub fn stockfish(program: &str, rating: u32, min_depth: u32) -> io::Result<Contestant> {
        let rating = rating.clamp(1350, 2850);
        let client = Client::start(program, &["UCI_LimitStrength=true".into(), format!("UCI_Elo={rating}")])?;
        let skill = ((f64::from(rating) - 1346.6) / 143.4).powf(1.0 / 0.806);
        Ok(Contestant::Stockfish { client, depth: min_depth.max(1 + skill as u32) })
    }

    pub fn choose(&mut self, game: &Game, seed: u64) -> io::Result<Move> {
        let chosen = match self {
            Contestant::Level(level) => level.choose(game, seed, || false).map(|choice| choice.chosen),
            Contestant::Greedy => greedy(game.position(), seed),
            Contestant::Stockfish { client, depth } => {
                let reply = client.go(&client::position(game), &format!("depth {depth}"), Duration::from_secs(60))?;
                game.position().read_move(&reply.best).ok()
            }
        };
        chosen.ok_or(io::Error::other("there was no move"))
    }
}

/// Mates in one, or else takes the largest piece that cannot be recaptured, or else moves at random.
fn greedy(position: &Position, seed: u64) -> Option<Move> {
    let legal = position.legal_moves();
    let mate = legal.iter().find(|&&legal| position.play_unchecked(legal).is_checkmate());
    let is_free =
        |capture: Move| position.play_unchecked(capture).legal_moves().iter().all(|reply| reply.to() != capture.to());
    let captures = legal.iter().filter_map(|legal| Some((position.captured_by(*legal)?.points(), legal)));
    let best_free =
        captures.filter(|&(_, &capture)| is_free(capture)).max_by_key(|&(worth, _)| worth).map(|(_, capture)| capture);
    mate.or(best_free).or(legal.choose(&mut ChaCha8Rng::seed_from_u64(seed))).copied()
}
