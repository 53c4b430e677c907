//! Finds the squares on which a king might be mated, given the squares that each piece might reach.

use arrayvec::ArrayVec;

use super::mobility::SideMobility;
use crate::board::{Bitboard, ByColor, Color, Square, attacks};

/// The squares on which the loser's king might be in check with no escape square.
pub fn find(sides: &ByColor<SideMobility>, winner: Color) -> impl Iterator<Item = Square> {
    let (winner_side, loser_side) = (&sides[winner], &sides[!winner]);
    let attacked = winner_side.pieces.iter().fold(Bitboard::EMPTY, |all, piece| all | piece.attacks(winner));
    let reaches: ArrayVec<Bitboard, 62> = loser_side.pieces.iter().map(|piece| piece.reach).collect();
    (loser_side.king & attacked).into_iter().filter(move |&king| {
        let exits = attacks::king(king) & loser_side.king_may_enter & !attacked;
        let mut king_squares =
            (winner_side.king & attacks::king_steps(exits) & !(attacks::king(king) | king)).into_iter();
        can_fill(exits, &reaches) || king_squares.any(|square| can_fill(exits & !attacks::king(square), &reaches))
    })
}

/// Whether each exit can be blocked by a different piece, given the squares that each piece reaches.
pub fn can_fill(exits: Bitboard, reaches: &[Bitboard]) -> bool {
    // By Hall's marriage theorem, this fails only if some subset of the exits is reached by fewer pieces than it has
    // squares.
    let mut group = exits;
    while group.any() {
        if reaches.iter().filter(|&&reach| (reach & group).any()).count() < group.len() as usize {
            return false;
        }
        group.0 = (group.0 - 1) & exits.0;
    }
    true
}
