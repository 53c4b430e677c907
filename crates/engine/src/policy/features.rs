//! The features of a move that a person notices before calculating. The `policy` example uses them too.

use touchmove_rules::{Color, Move, Position, Role, Square};

use crate::types::bitboard::{bit, distance, occupied};

/// The stored integer that stands for a weight of 1.0.
pub const WEIGHT_SCALE: f32 = 16.0;

// The first index of each group of features.
/// By the game phase, the piece and the square, as the piece's owner sees the board.
const TO_SQUARE: usize = 0;
const FROM_SQUARE: usize = TO_SQUARE + 2 * 6 * 64;
/// By the piece that moves and its victim.
const CAPTURES: usize = FROM_SQUARE + 2 * 6 * 64;
/// By the piece that moves and each piece that it then attacks.
const THREATENS: usize = CAPTURES + 6 * 6;
/// By the piece that moves, if the opponent's last move attacked it.
const FLEES: usize = THREATENS + 6 * 6;
/// By the new piece.
const PROMOTES: usize = FLEES + 6;
/// By the distance from where the opponent's last move ended. At 0 the move captures that piece.
const DISTANCE_TO_LAST_MOVE: usize = PROMOTES + 6;
/// By the number of ranks gained, from -7.
const ADVANCES: usize = DISTANCE_TO_LAST_MOVE + 8;
const CASTLES: usize = ADVANCES + 15;
const MOVES_AGAIN: usize = CASTLES + 1;
const GOES_BACK: usize = MOVES_AGAIN + 1;
/// The number of features, and so of weights.
pub const FEATURE_COUNT: usize = GOES_BACK + 1;

/// The indices of a move's features. The last argument is the last two moves, latest first.
pub fn features(position: &Position, legal: Move, [theirs, ours]: [Option<Move>; 2]) -> Vec<usize> {
    let (us, role) = (position.turn(), legal.role() as usize);
    let next = position.play_unchecked(legal);

    let attacks = |position: &Position, by, from: Square, target| {
        position.attacker_bits(target, by, occupied(position)) & bit(from) != 0
    };
    let is_ending = (occupied(position) & !position.role_bits(Role::Pawn)).count_ones() <= 8;
    let [from, to] = [legal.from(), legal.to()].map(|square| square as usize ^ if us == Color::Black { 56 } else { 0 });
    let offset = (6 * usize::from(is_ending) + role) * 64;

    let mut features = vec![TO_SQUARE + offset + to, FROM_SQUARE + offset + from, ADVANCES + 7 + to / 8 - from / 8];
    if let Some(victim) = position.captured_by(legal) {
        features.push(CAPTURES + 6 * role + victim as usize);
    }
    if let Some(last) = theirs {
        if attacks(position, !us, last.to(), legal.from()) {
            features.push(FLEES + role);
        }
        features.push(DISTANCE_TO_LAST_MOVE + usize::from(distance(last.to(), legal.to())));
    }
    if let Some(promoted) = legal.promotion() {
        features.push(PROMOTES + promoted as usize);
    }
    if legal.castling().is_some() {
        features.push(CASTLES);
    }
    if let Some(last) = ours
        && last.to() == legal.from()
    {
        features.push(if last.from() == legal.to() { GOES_BACK } else { MOVES_AGAIN });
    }
    for (square, piece) in next.pieces() {
        if piece.color != us && attacks(&next, us, legal.to(), square) {
            features.push(THREATENS + 6 * role + piece.role as usize);
        }
    }
    features
}

/// Turns the moves' logits into probabilities that add up to 1.
pub fn softmax(logits: &[f32]) -> Vec<f32> {
    let max = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - max).exp()).sum();
    logits.iter().map(|logit| (logit - max).exp() / total).collect()
}
