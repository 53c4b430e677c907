//! Static exchange evaluation as beginners learn it: legal captures on one square, counted in the pieces' points.

use touchmove_rules::{Move, Position};

/// The capture with the highest [`exchange_gain`], which may still be a loss.
pub fn best_capture(position: &Position) -> Option<Move> {
    position
        .legal_moves()
        .iter()
        .copied()
        .filter(|&legal| position.captured_by(legal).is_some())
        .max_by_key(|&capture| exchange_gain(position, capture))
}

/// The reply that takes back with the least valuable piece. `position` is the one after `capture`.
pub fn recapture(position: &Position, capture: Move) -> Option<Move> {
    position
        .legal_moves()
        .iter()
        .copied()
        .filter(|reply| reply.to() == capture.to())
        .min_by_key(|reply| reply.role() as u8)
}

/// What a capture wins, in pawns, if each side keeps taking on that square for as long as it gains by it.
pub fn exchange_gain(position: &Position, capture: Move) -> i32 {
    let after = position.play_unchecked(capture);
    let victim = position.captured_by(capture).map_or(0, |role| i32::from(role.points()));
    victim - recapture(&after, capture).map_or(0, |reply| exchange_gain(&after, reply).max(0))
}
