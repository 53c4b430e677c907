//! Proofs that are cheap enough to try after every move.

use super::{Obstacle, mating_squares, mobility, position_set::PositionSet};
use crate::{
    board::{Bitboard, Color, Role, attacks},
    position::{MoveList, Position},
};

const MAX_NODES: u32 = 5000;
/// The cost of one call to [`static_obstacle`], in nodes.
pub const NODES_PER_STATIC_TEST: u32 = 10;

/// Proves, without a search, that the winner lacks the material or is blockaded.
#[inline]
pub fn static_obstacle(position: &Position, winner: Color) -> Option<Obstacle> {
    if position.lacks_mating_material(winner) {
        // A set-up can show a mate by two bishops of one colour, although no move could lead to it.
        return (position.turn() == winner || !position.is_checkmate()).then_some(Obstacle::Material);
    }
    if !looks_locked(position, winner) {
        return None;
    }
    let sides = mobility::analyse(position, winner)?;
    mating_squares::find(&sides, winner).next().is_none().then_some(Obstacle::Blockade)
}

/// Whether a move is irreversible, so that [`static_obstacle`] is worth trying again after it.
#[inline]
pub fn is_irreversible(before: &Position, was_check: bool, after: &Position) -> bool {
    let has_lost_rights = before.skipped_square().is_some() || before.castling_bits() != after.castling_bits();
    after.halfmove_clock() == 0 || was_check || has_lost_rights
}

pub fn obstacle(root: &Position, winner: Color) -> Option<Obstacle> {
    static_obstacle(root, winner)
        .or_else(|| (!has_free_play(root, winner) && has_no_line(root, winner)).then_some(Obstacle::NoLine))
}

/// Searches every continuation for a mate. Gives up, returning false, at the first position with free play.
fn has_no_line(root: &Position, winner: Color) -> bool {
    let (mut visited, mut pending, mut moves, mut nodes) =
        (PositionSet::default(), vec![*root], MoveList::default(), 0);
    while let Some(position) = pending.pop() {
        position.list_moves(&mut moves);
        let (is_check, first_new) = (position.is_check(), pending.len());
        if moves.is_empty() && is_check && position.turn() != winner {
            return false;
        }
        nodes += moves.len() as u32;
        for next in moves.iter().map(|&legal| position.play_unchecked(legal)).filter(|next| visited.insert(next)) {
            let is_irreversible = is_irreversible(&position, is_check, &next);
            nodes += if is_irreversible { NODES_PER_STATIC_TEST } else { 0 };
            if is_irreversible && static_obstacle(&next, winner).is_some() {
                continue;
            }
            if nodes > MAX_NODES || has_free_play(&next, winner) {
                return false;
            }
            // Search irreversible moves first, since they are the ones that open a position.
            pending.insert(if is_irreversible { pending.len() } else { first_new }, next);
        }
    }
    true
}

/// Guesses whether both sides have so many moves that a quick proof is unlikely. A wrong guess wastes time or misses a
/// proof, but never makes a false one.
#[inline]
fn has_free_play(position: &Position, winner: Color) -> bool {
    let has_choices = |position: &Position| {
        let pushes =
            position.pieces_of(position.turn(), Role::Pawn).shift(position.turn().forward()) & !position.occupied();
        position.count_moves() > 2 + pushes.len() * 3 / 2
    };
    has_choices(position)
        && position.pass().is_some_and(|passed| has_choices(&passed))
        && !(looks_locked(position, winner) && has_only_bishops_free(position))
}

/// Whether at least one of the winner's pawns is blocked, and none has a clear file ahead.
#[inline]
fn looks_locked(position: &Position, winner: Color) -> bool {
    let (pawns, theirs) = (position.pieces_of(winner, Role::Pawn), position.color(!winner));
    let in_the_way = pawns.shift(winner.forward()) & theirs;
    let walls = ((position.role(Role::Pawn) | position.role(Role::King)) & theirs) | (in_the_way & Bitboard::END_RANKS);
    in_the_way.any() && (pawns & !attacks::front_fill(!winner, walls)).is_empty()
}

fn has_only_bishops_free(position: &Position) -> bool {
    let steps = |role| attacks::steps(Color::White, role, position.role(role));
    let all = [Role::Knight, Role::Rook, Role::Queen].into_iter().fold(Bitboard::EMPTY, |all, role| all | steps(role));
    !(all & !position.occupied()).has_several()
}
