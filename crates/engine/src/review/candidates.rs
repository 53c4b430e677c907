//! The best few lines in one position.

use touchmove_rules::{Color, Move, Position};

use super::{calibrated, game_analysis::Findings, scale};
use crate::{
    search::{
        Progress,
        engine::{Engine, Situation},
        limits::Limits,
    },
    types::value::Score,
};

/// One of the best moves in a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move, and the play that would follow.
    pub line: Vec<Move>,
    /// For White, on the scale of a review.
    pub score: Score,
    /// White's winning chance, from 0 to 100.
    pub chance: f64,
}

/// Finds up to `count` candidates after these moves, the best first. It stops before a move that is not legal.
///
/// The search ends after so many `nodes`, or as soon as `must_stop` says so, which is asked thousands of times a second.
pub fn analyse(
    start: &Position,
    moves: &[Move],
    count: usize,
    nodes: u64,
    must_stop: impl Fn() -> bool + Sync,
) -> Vec<Candidate> {
    let situation = Situation::after(*start, &Findings::new(start, moves).moves);
    let (mut engine, mut candidates) = (Engine::for_nodes(nodes), Vec::new());
    engine.lines = count;
    engine.search(&situation, &Limits { nodes: Some(nodes), ..Limits::default() }, &must_stop, |found: &Progress| {
        let score = calibrated(found.score).for_white(situation.position().turn());
        candidates.truncate(found.rank - 1);
        candidates.push(Candidate { line: found.line.to_vec(), score, chance: scale::chance(score) });
    });
    // An iteration that is cut short leaves lines of two depths, which may be out of order.
    let sign = if situation.position().turn() == Color::White { -1.0 } else { 1.0 };
    candidates.sort_by(|one, other| (sign * one.chance).total_cmp(&(sign * other.chance)));
    candidates
}
