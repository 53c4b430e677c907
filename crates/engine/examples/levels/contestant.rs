//! The things that choose moves in a match: a level, a beginner, or one of Maia's networks.

use std::io;

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use touchmove_engine::Level;
use touchmove_rules::{Game, Move, Position};

use crate::maia::Maia;

pub enum Contestant<'a> {
    Level(Level),
    /// Moves at random, except in this share of its turns, when it looks for a mate in one and for a piece to take.
    Beginner {
        attention: f64,
    },
    Maia {
        maia: &'a mut Maia,
        network: u16,
    },
}

impl Contestant<'_> {
    pub fn choose(&mut self, game: &Game, seed: u64) -> io::Result<Move> {
        let chosen = match self {
            Contestant::Level(level) => level.choose(game, seed, || false).map(|choice| choice.chosen),
            Contestant::Beginner { attention } => {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                let noticed = rng.random_bool(*attention).then(|| mate_or_free_piece(game.position())).flatten();
                noticed.or(game.position().legal_moves().choose(&mut rng).copied())
            }
            Contestant::Maia { maia, network } => {
                let positions: Vec<Position> =
                    [*game.start()].into_iter().chain(game.plies().iter().map(|ply| ply.after())).collect();
                Some(maia.likeliest(*network, &positions)?)
            }
        };
        chosen.ok_or(io::Error::other("there was no move"))
    }
}

fn mate_or_free_piece(position: &Position) -> Option<Move> {
    let legal = position.legal_moves();
    let mate = legal.iter().find(|&&legal| position.play_unchecked(legal).is_checkmate());
    let is_free =
        |capture: Move| position.play_unchecked(capture).legal_moves().iter().all(|reply| reply.to() != capture.to());
    let captures = legal.iter().filter_map(|legal| Some((position.captured_by(*legal)?.points(), legal)));
    let best_free =
        captures.filter(|&(_, &capture)| is_free(capture)).max_by_key(|&(worth, _)| worth).map(|(_, capture)| capture);
    mate.or(best_free).copied()
}
