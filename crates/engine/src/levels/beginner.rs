//! How beginners play. There are too few of their games to learn from, so their habits are added to the network's moves.

use touchmove_rules::{Move, Position, Role, Square};

use crate::{
    people::move_probabilities,
    random,
    search::{RootPosition, see_ge},
    types::bitboard::relative_rank,
};

/// Before this move, beginners like to raid with the queen.
const RAID_MOVES: u32 = 12;
// What each habit adds to a move's logit, at its strongest.
const QUEEN_RAID: f32 = 2.5;
const CHECK: f32 = 2.0;
const CAPTURE: f32 = 1.0;
/// The probability of a move that an overlooked piece makes possible, such as a pawn's capture of it.
const UNSEEN_MOVE: f32 = 0.002;
/// A merciful player gives no mate away before this move, so that there is a game.
const FIRST_MERCIFUL_MOVE: u32 = 8;

/// How much a beginner likes a move for its own sake, as a logit.
pub fn appeal(position: &Position, legal: Move) -> f32 {
    let us = position.turn();
    let is_raid = legal.role() == Role::Queen
        && position.fullmove_number() < RAID_MOVES
        && relative_rank(us, legal.to()) >= relative_rank(us, legal.from()).max(2)
        && see_ge(position, legal, 0);
    QUEEN_RAID * f32::from(is_raid)
        + CHECK * f32::from(position.play_unchecked(legal).is_check())
        + CAPTURE * f32::from(position.captured_by(legal).is_some())
}

/// The moves' probabilities for a player who overlooks some of the opponent's pieces, and so both their threats and the
/// chance to take them. `miss_rate` is the chance of overlooking a knight or a rook.
pub fn probabilities_with_oversights(root: &RootPosition, rating: u32, miss_rate: f32, seed: u64) -> Vec<(Move, f32)> {
    let position = root.position();
    // There is nothing to overlook until the pieces are out.
    let miss_rate = miss_rate * (position.fullmove_number().saturating_sub(2) as f32 / 3.0).min(1.0);
    let is_missed = |square: Square, role| {
        let is_conspicuous = position.is_check() || root.recapture_square() == Some(square);
        !is_conspicuous && random::fraction(seed, square as u64) < miss_rate * difficulty(role)
    };
    let missed =
        position.pieces().filter(|&(square, piece)| piece.color != position.turn() && is_missed(square, piece.role));
    let seen = missed.fold(root.clone(), |seen, (square, _)| seen.without_piece(square).unwrap_or(seen));
    let imagined = move_probabilities(&seen, rating);
    let key = |legal: Move| (legal.from(), legal.to(), legal.promotion(), legal.castling());
    let probability =
        |legal| imagined.iter().find(|&&(other, _)| key(other) == key(legal)).map_or(UNSEEN_MOVE, |found| found.1);
    position.legal_moves().iter().map(|&legal| (legal, probability(legal))).collect()
}

/// How much more often than a knight or rook this piece is overlooked. Long diagonals are the hardest to see.
fn difficulty(role: Role) -> f32 {
    match role {
        Role::Pawn => 0.5,
        Role::Knight | Role::Rook => 1.0,
        Role::Bishop => 1.5,
        Role::Queen => 0.7,
        Role::King => 0.0,
    }
}

/// How much a move helps the opponent to win, as a logit. Somebody who has just learnt the moves seldom finds a mate,
/// so it is not enough to play badly: the opponent must keep their pieces, and be given many ways to end the game.
pub fn kindness(root: &RootPosition, legal: Move) -> f32 {
    let position = root.position();
    let next = position.play_unchecked(legal);
    let replies = next.legal_moves();
    if replies.is_empty() {
        return -100.0;
    }
    let is_time = position.fullmove_number() >= FIRST_MERCIFUL_MOVE;
    let endings =
        replies.iter().map(|&reply| next.play_unchecked(reply)).filter(|after| after.legal_moves().is_empty());
    let ends: f32 = endings.map(|end| if end.is_check() && is_time { 1.0 } else { -1.0 }).sum();
    let taken = position.captured_by(legal).map_or(0.0, |role| 8.0 + f32::from(role.points()));
    let gained = legal.promotion().map_or(0.0, |role| f32::from(role.points()));
    // A king is easiest to mate at the edge, and near the opponent's pieces.
    let king = next.king(position.turn());
    let to_edge = king.file().min(7 - king.file()).min(king.rank().min(7 - king.rank()));
    12.0 * ends.clamp(-1.0, 3.0) - taken - gained - 3.0 * f32::from(next.is_check()) - f32::from(to_edge)
}
