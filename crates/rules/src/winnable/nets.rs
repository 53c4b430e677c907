//! Where a king might be mated, given where each piece might go.

use arrayvec::ArrayVec;

use super::mobility::Army;
use crate::board::{Bitboard, Color, Square, attacks};

/// Each square on which the loser's king might be in check with no step to make.
pub fn mating_squares(armies: &[Army; 2], winner: Color) -> impl Iterator<Item = Square> {
    let (hunters, hunted) = (&armies[winner as usize], &armies[!winner as usize]);
    let attacked = hunters.units.iter().fold(Bitboard::EMPTY, |all, unit| all | unit.attacks(winner));
    let reaches: ArrayVec<Bitboard, 62> = hunted.units.iter().map(|unit| unit.reach).collect();
    (hunted.king & attacked).into_iter().filter(move |&king| {
        let exits = attacks::king(king) & hunted.king_may_enter & !attacked;
        let mut posts = (hunters.king & attacks::king_steps(exits) & !(attacks::king(king) | king)).into_iter();
        can_fill(exits, &reaches) || posts.any(|post| can_fill(exits & !attacks::king(post), &reaches))
    })
}

/// Whether each exit can be blocked by a different piece, given the squares that each piece reaches.
pub fn can_fill(exits: Bitboard, reaches: &[Bitboard]) -> bool {
    // By Hall's theorem, it can unless some group of exits is reached by too few.
    let mut group = exits;
    while group.any() {
        if reaches.iter().filter(|&&reach| (reach & group).any()).count() < group.len() as usize {
            return false;
        }
        group.0 = (group.0 - 1) & exits.0;
    }
    true
}
