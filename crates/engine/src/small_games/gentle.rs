//! The opponent for a child who has only just learnt the moves. It wins only when it must.

use touchmove_rules::{AnyPosition, Move};

use super::evaluation::{PIECE, evaluate};
use crate::random;

/// What the opponent's win is worth. Before [`FIRST_GIFT_MOVE`] it is avoided as much, so that there is a game.
const GIFT: f32 = 10.0 * PIECE as f32;
const FIRST_GIFT_MOVE: u32 = 4;
/// The share of its turns in which the opponent is expected to find its best move, and not to move at random.
const ATTENTION: f32 = 0.3;
/// Up to this much is added to each move at random, so that games differ.
const WHIM: f32 = 0.1 * PIECE as f32;

pub fn choose(position: &AnyPosition, moves: &[Move], seed: u64) -> Option<Move> {
    let scored = (0..)
        .zip(moves)
        .map(|(index, &legal)| (kindness(position, legal) + WHIM * random::fraction(seed, index), legal));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, legal)| legal)
}

/// Pawns cannot wait, so a beginner seldom catches them all in time, however they move. Catching half is enough.
pub fn resigns(position: &AnyPosition) -> bool {
    let count = |board: AnyPosition| board.pieces().filter(|(_, piece)| piece.color == position.turn()).count();
    let has_lost_half = position.small_game().is_some_and(|game| 2 * count(*position) <= count(game.into()));
    has_lost_half && position.legal_moves().iter().all(|&legal| position.play_unchecked(legal).is_lost())
}

/// How well the opponent can expect to stand after its reply.
fn kindness(position: &AnyPosition, legal: Move) -> f32 {
    let next = position.play_unchecked(legal);
    let replies = next.legal_moves();
    if next.is_lost() {
        return f32::MIN;
    } else if replies.is_empty() || legal.is_en_passant() {
        // To a beginner, a stalemate or a capture en passant looks like cheating.
        return f32::MIN / 2.0;
    }
    let gift = if position.fullmove_number() >= FIRST_GIFT_MOVE { GIFT } else { -GIFT };
    let values = replies.iter().map(|&reply| match next.play_unchecked(reply) {
        after if after.is_lost() => gift + evaluate(&next) as f32,
        after => -evaluate(&after) as f32,
    });
    let (sum, best) = values.fold((0.0, f32::MIN), |(sum, best), value| (sum + value, best.max(value)));
    ATTENTION * best + (1.0 - ATTENTION) * sum / replies.len() as f32
}
