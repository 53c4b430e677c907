//! How a small game stands, by counting.

use touchmove_rules::{AnyPosition, Color, Role, Square};

use crate::types::bitboard::relative_rank;

/// What anything on the board is worth. A pawn counts towards five captures as much as a queen does.
pub const PIECE: i32 = 100;
/// What a pawn gains by its rank where it runs for the far side. One that no pawn can stop gains three times as much.
const ADVANCE: [i32; 8] = [0, 0, 6, 16, 36, 70, 130, 130];

/// The lead of the side to move.
pub fn evaluate(position: &AnyPosition) -> i32 {
    let is_race = position.with_kings().is_none();
    let worth = |square, color, role: Role| match role {
        Role::Pawn if is_race => {
            let factor = if is_passed(position, square, color) { 3 } else { 1 };
            PIECE + factor * ADVANCE[usize::from(relative_rank(color, square))]
        }
        _ => PIECE + i32::from(role.points()),
    };
    let sign = |color| if color == position.turn() { 1 } else { -1 };
    position.pieces().map(|(square, piece)| sign(piece.color) * worth(square, piece.color, piece.role)).sum()
}

fn is_passed(position: &AnyPosition, pawn: Square, color: Color) -> bool {
    let is_in_the_way = |other: Square| {
        other.file().abs_diff(pawn.file()) <= 1 && relative_rank(color, other) > relative_rank(color, pawn)
    };
    !position.pieces().any(|(square, piece)| piece.color != color && piece.role == Role::Pawn && is_in_the_way(square))
}
