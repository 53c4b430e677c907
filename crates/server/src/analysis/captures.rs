//! What a capture comes to, counted as a beginner is taught to: by the pieces' points, on one square.

use touchmove_rules::{Move, Position};

pub fn best_capture(position: &Position) -> Option<Move> {
    position
        .legal_moves()
        .iter()
        .copied()
        .filter(|&legal| position.captured_by(legal).is_some())
        .max_by_key(|&capture| exchange_gain(position, capture))
}

/// With the least piece that can.
pub fn recapture(position: &Position, capture: Move) -> Option<Move> {
    position
        .legal_moves()
        .iter()
        .copied()
        .filter(|reply| reply.to() == capture.to())
        .min_by_key(|reply| reply.role() as u8)
}

/// In pawns, if each side goes on taking on that square while that pays.
pub fn exchange_gain(position: &Position, capture: Move) -> i32 {
    let after = position.play_unchecked(capture);
    let victim = position.captured_by(capture).map_or(0, |role| i32::from(role.points()));
    victim - recapture(&after, capture).map_or(0, |reply| exchange_gain(&after, reply).max(0))
}
