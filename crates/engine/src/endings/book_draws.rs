//! Endings beyond the tables in which a lead in material is known not to win.
//!
//! These only shrink the evaluation. The search goes on, so it still finds the mates and won pieces that are exceptions.

use touchmove_rules::{Color, Position, Role, Square};

use super::{
    fortresses,
    side::{BISHOP, KNIGHT, NO_PIECES, QUEEN, ROOK, Side, TWO_BISHOPS, TWO_KNIGHTS},
};
use crate::types::{
    bitboard::{A_FILE, H_FILE, distance},
    value::{DRAW, Value},
};

/// What remains of the `lead` that the network gives to `leader`, or `None` if the ending is not a book draw.
pub fn remaining_lead(position: &Position, leader: Color, lead: Value) -> Option<Value> {
    let [strong, weak] = [leader, !leader].map(|color| Side { position, color });
    match strong.bits(Role::Pawn) {
        _ if fortresses::holds(position, leader) => Some(lead / 32),
        0 => without_pawns(strong, weak, lead),
        _ if holds_the_corner(strong, weak) => Some(if weak.bits(Role::Pawn) == 0 { DRAW } else { lead / 16 }),
        pawns if pawns.is_power_of_two() => with_one_pawn(strong, weak, lead),
        _ => None,
    }
}

fn without_pawns(strong: Side, weak: Side, lead: Value) -> Option<Value> {
    match (strong.pieces(), weak.pieces()) {
        // One knight, or any number of bishops on one colour, cannot force mate.
        (NO_PIECES | KNIGHT, _) => Some(DRAW),
        ([0, _, 0, 0], _) if !strong.has_bishops_on_both_colors() => Some(DRAW),
        // A pawn takes away the stalemate, so two knights can sometimes win against one.
        (TWO_KNIGHTS, _) => Some(if weak.bits(Role::Pawn) == 0 { DRAW } else { lead / 8 }),
        // Two bishops beat a knight, and a queen beats minor pieces, even with a small lead in points.
        (TWO_BISHOPS, KNIGHT) | ([.., 1], [_, _, 0, 0]) => None,
        (QUEEN, _) => (weak.points() >= 8).then_some(lead / 8),
        _ => (strong.points() <= weak.points() + 3).then_some(lead / 8),
    }
}

/// Rook's pawns cannot drive a king from their corner, alone or with bishops of the other colour.
fn holds_the_corner(strong: Side, weak: Side) -> bool {
    let pawns = strong.bits(Role::Pawn);
    let Some(pawn) = strong.squares(Role::Pawn).next().filter(|_| pawns & !A_FILE == 0 || pawns & !H_FILE == 0) else {
        return false;
    };
    let corner = strong.promotion_square(pawn);
    let has_no_help = match strong.pieces() {
        [0, _, 0, 0] => strong.squares(Role::Bishop).all(|bishop| bishop.is_light() != corner.is_light()),
        // Once the pawn is on the seventh rank, guarding it with the king is stalemate.
        KNIGHT => pawns.is_power_of_two() && strong.rank_of(pawn) == 6 && weak.bits(Role::Pawn) == 0,
        _ => false,
    };
    has_no_help && distance(weak.king(), corner) <= 1
}

fn with_one_pawn(strong: Side, weak: Side, lead: Value) -> Option<Value> {
    let (pawn, king) = (strong.squares(Role::Pawn).next()?, weak.king());
    let is_blockaded = king.file() == pawn.file() && strong.rank_of(king) > strong.rank_of(pawn);
    let bishop_color = |side: Side| side.squares(Role::Bishop).next().map(Square::is_light);
    let is_drawn = match (strong.pieces(), weak.pieces()) {
        // The defender gives up the piece for the pawn, unless the search shows that it comes too late.
        (NO_PIECES, KNIGHT | BISHOP) => true,
        (BISHOP, BISHOP) if bishop_color(strong) != bishop_color(weak) => true,
        // The defender has spare moves, and no bishop can attack a king on the other colour.
        (BISHOP, KNIGHT | BISHOP) => is_blockaded && bishop_color(strong) != Some(king.is_light()),
        (KNIGHT, KNIGHT | BISHOP) => is_blockaded && strong.rank_of(pawn) < 6,
        // Philidor's defence, or checks from behind. A passive rook loses soon enough for the search to see it.
        (ROOK, ROOK) => is_blockaded,
        _ => false,
    };
    is_drawn.then_some(lead / 8)
}
