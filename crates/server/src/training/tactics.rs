//! The goals that take two moves: winning material, and a forced mate. Both are judged against every defence.

use std::cmp::Reverse;

use touchmove_rules::{Move, Position};

/// More than all the material that a side can have, in pawns.
const MATE: i32 = 200;
/// Any position can be sent, and captures can go on for long. The lessons' tests show that this is enough for them.
const MAX_NODES: u32 = 20_000;
const MAX_CAPTURE_PLIES: i8 = 12;

/// What a move wins at once, in pawns, by capturing and by promoting.
pub fn immediate_gain(position: &Position, legal: Move) -> i32 {
    let taken = position.captured_by(legal).map_or(0, |role| role.points());
    i32::from(taken + legal.promotion().map_or(0, |role| role.points() - 1))
}

/// What the side to move can be sure to win, in pawns, and by which move. The first `plies` half-moves can be any, and
/// captures then go on for as long as they gain. The move is `None` if there is nothing better than to stop capturing.
pub fn sure_gain(position: &Position, plies: i8) -> (i32, Option<Move>) {
    let mut nodes_left = MAX_NODES;
    search(position, plies, -2 * MATE, 2 * MATE, &mut nodes_left)
}

/// A move that is sure to win at least `points`, counted as in [`sure_gain`].
pub fn gaining_move(position: &Position, plies: i8, points: i32) -> Option<Move> {
    let (wanted, mut nodes_left) = (points.clamp(-MATE, MATE), MAX_NODES);
    search(position, plies, wanted - 1, wanted, &mut nodes_left).1
}

fn search(position: &Position, plies: i8, mut alpha: i32, beta: i32, nodes_left: &mut u32) -> (i32, Option<Move>) {
    let mut moves = position.legal_moves().to_vec();
    if moves.is_empty() {
        return (if position.is_check() { -MATE } else { 0 }, None);
    } else if *nodes_left == 0 || plies < -MAX_CAPTURE_PLIES {
        return (0, None);
    }
    *nodes_left -= 1;
    if plies <= 0 && !position.is_check() {
        alpha = alpha.max(0);
        moves.retain(|&legal| immediate_gain(position, legal) > 0);
    }
    moves.sort_by_key(|&legal| (Reverse(immediate_gain(position, legal)), legal.role() as u8));
    let mut best = None;
    for legal in moves {
        if alpha >= beta {
            break;
        }
        let (won, after) = (immediate_gain(position, legal), position.play_unchecked(legal));
        let gain = won - search(&after, plies - 1, won - beta, won - alpha, nodes_left).0;
        if gain > alpha {
            (alpha, best) = (gain, Some(legal));
        }
    }
    (alpha, best)
}

/// The best defence against a mate in one: a move that stops it if there is one, and of those the one that takes most.
pub fn defence_to_mate(position: &Position) -> Option<Move> {
    let holds = |reply| position.play_unchecked(reply).mating_move().is_none();
    position.legal_moves().iter().copied().max_by_key(|&reply| (holds(reply), immediate_gain(position, reply)))
}
