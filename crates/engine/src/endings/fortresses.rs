//! Fortresses: formations that draw against material that otherwise wins.
//!
//! Each includes the positions that the defender passes through while holding it. If one of those were scored as lost,
//! the search would score the whole ending as lost.

use touchmove_rules::{Color, Position, Role, Square};

use super::side::{BISHOP, QUEEN, ROOK, Side};
use crate::types::bitboard::{bit, distance, forward, pawn_attacks};

/// Whether the other side has a fortress against `attacker`.
pub fn holds(position: &Position, attacker: Color) -> bool {
    let [strong, weak] = [attacker, !attacker].map(|color| Side { position, color });
    let mut pawns = strong.squares(Role::Pawn);
    match (pawns.next(), pawns.next()) {
        (Some(pawn), None) => corner_holds_bishop(strong, weak, pawn) || is_vancura(strong, weak, pawn),
        (None, _) => strong.pieces() == QUEEN && rook_holds_queen(strong, weak),
        _ => false,
    }
}

/// 0 for a rook's file, 1 for a knight's, 2 for a bishop's and 3 for the centre.
fn files_from_edge(square: Square) -> u8 {
    square.file().min(7 - square.file())
}

/// The corner nearest to the pawn's promotion square.
fn corner(side: Side, pawn: Square) -> Square {
    side.promotion_square(if pawn.file() < 4 { Square::A1 } else { Square::H1 })
}

/// The rook goes to and fro between the two squares that a pawn guards, and keeps the queen's king out. The pawn must
/// be on its second rank, so that the queen has no room behind it, or be a knight's pawn in its own half.
fn rook_holds_queen(strong: Side, weak: Side) -> bool {
    let is_anchor = |pawn: Square| {
        let rank = weak.rank_of(pawn);
        let is_knights_pawn = files_from_edge(pawn) == 1 && rank <= 3;
        (is_knights_pawn || (files_from_edge(pawn) > 1 && rank == 1))
            && pawn_attacks(weak.color, bit(pawn)) & weak.bits(Role::Rook) != 0
            && distance(weak.king(), pawn) <= 1 + u8::from(weak.is_to_move())
            && weak.rank_of(weak.king()) <= rank + u8::from(is_knights_pawn)
            && weak.rank_of(strong.king()) > rank + 1
    };
    weak.pieces() == ROOK && weak.squares(Role::Pawn).any(is_anchor)
}

/// A bishop cannot drive a king from the corner behind a pawn on the sixth rank: it is stalemate first. That pawn is a
/// rook's or knight's pawn that another blocks, or a knight's pawn that shuts its own bishop in.
fn corner_holds_bishop(strong: Side, weak: Side, pawn: Square) -> bool {
    if strong.pieces() != BISHOP || strong.rank_of(pawn) != 5 || files_from_edge(pawn) > 1 {
        return false;
    }
    let (king, corner, ahead) = (weak.king(), corner(strong, pawn), forward(strong.color, bit(pawn)));
    if weak.bits(Role::Pawn) & ahead != 0 {
        // A king that the bishop keeps out of the corner shuffles by way of this square, if the bishop is on the other
        // colour.
        let gate = strong.promotion_square(if pawn.file() < 4 { Square::C1 } else { Square::F1 });
        let is_gate_safe = strong.squares(Role::Bishop).all(|bishop| bishop.is_light() != gate.is_light());
        strong.rank_of(king) >= 6 && distance(king, corner) <= 2 + u8::from(is_gate_safe)
    } else {
        let is_shut_in = files_from_edge(pawn) == 1 && forward(strong.color, strong.bits(Role::Bishop)) == bit(corner);
        is_shut_in && (bit(king) == ahead || king == corner)
    }
}

/// Vancura's defence to a rook that stands in front of its rook's pawn. The king waits on the far side, where no check
/// gains time. The rook attacks the pawn from the side, or from behind once it is on the seventh rank, and checks
/// whenever the other king guards it.
fn is_vancura(strong: Side, weak: Side, pawn: Square) -> bool {
    let only_rook = |side: Side| side.squares(Role::Rook).next().filter(|_| side.pieces() == ROOK);
    let (Some(escort), Some(rook)) = (only_rook(strong), only_rook(weak)) else { return false };
    let (king, rank, files_away) = (weak.king(), strong.rank_of(pawn), |to: Square| to.file().abs_diff(pawn.file()));
    let is_in_front = files_from_edge(pawn) == 0 && files_away(escort) == 0 && strong.rank_of(escort) > rank;
    // From nearer, the rook runs out of checks, and it has no time to go further unless the pawn is far advanced.
    let is_far = files_away(rook) >= 5;
    let is_attacked = match rank {
        6 => files_away(rook) == 0,
        5 => rook.rank() == pawn.rank(),
        _ => rook.rank() == pawn.rank() && is_far,
    };
    // A check along the seventh rank moves the king off it for a while.
    let is_waiting = files_away(king) >= 6
        && match strong.rank_of(king) {
            6 => true,
            5 | 7 => rank < 6 && is_attacked && (strong.rank_of(escort) == 6 || weak.is_to_move()),
            _ => false,
        };
    let is_tied = if weak.is_to_move() {
        let can_check_from_the_side = is_far
            && (rank >= 5 || distance(strong.king(), pawn) <= 2)
            && (strong.rank_of(escort) == 7 || distance(strong.king(), pawn) <= 2)
            && files_away(strong.king()) + 2 <= files_away(rook)
            && rook.rank().abs_diff(pawn.rank()) <= 2;
        is_attacked || can_check_from_the_side || (rank == 6 && strong.rank_of(rook) < rank)
    } else {
        is_attacked && distance(strong.king(), pawn) > 1
    };
    is_in_front && is_waiting && is_tied
}
