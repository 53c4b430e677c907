//! Analysis of one position: its best few moves, with their lines.

use touchmove_rules::{Color, Move, Position};

use super::{
    game_analysis::GameAnalysis,
    scale::{self, calibrate},
};
use crate::{
    search::{Engine, Limits, RootPosition, SearchInfo},
    types::value::Score,
};

/// One of the best moves in a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move, and the play that would follow.
    pub line: Vec<Move>,
    /// White's score, on the scale of a review.
    pub score: Score,
    /// White's winning chance, from 0 to 100.
    pub chance: f64,
}

/// Finds up to `count` candidates, best first, in the position after `moves`. A move that is not legal is ignored, with
/// all after it.
///
/// The search ends after `nodes`, or as soon as `should_stop` returns true. That is polled thousands of times a second.
pub fn analyse(
    start: &Position,
    moves: &[Move],
    count: usize,
    nodes: u64,
    should_stop: impl Fn() -> bool + Sync,
) -> Vec<Candidate> {
    let root = RootPosition::after_moves(*start, &GameAnalysis::new(start, moves).moves);
    let (mut engine, mut candidates) = (Engine::for_nodes(nodes), Vec::new());
    engine.multi_pv = count;
    engine.search(&root, &Limits { nodes: Some(nodes), ..Limits::default() }, &should_stop, |info: &SearchInfo| {
        let score = calibrate(info.score).for_white(root.position().turn());
        candidates.truncate(info.rank - 1);
        candidates.push(Candidate { line: info.line.to_vec(), score, chance: scale::winning_chance(score) });
    });
    // An iteration that is cut short leaves lines of two depths, which may be out of order.
    let sign = if root.position().turn() == Color::White { -1.0 } else { 1.0 };
    candidates.sort_by(|one, other| (sign * one.chance).total_cmp(&(sign * other.chance)));
    candidates
}
