//! What the network does not know about endings: which are dead, which are drawn, and how to win the simplest.

mod book_draws;
mod dead;
mod king_and_pawn;
mod lone_king;

pub use dead::{is_dead, is_plainly_dead};
use touchmove_rules::{Color, Position, Role};

use crate::{squares::occupied, value::Value};

/// With more men than this, the network's evaluation stands.
pub const MOST_MEN: u32 = 12;

/// For a king and pawn that win: a sure win, and less than the queen that the pawn will be.
const WON_PAWN_ENDING: Value = 1400;

/// Kings and pawns included.
#[inline(always)]
pub fn men(position: &Position) -> u32 {
    occupied(position).count_ones()
}

/// Whether it is king and pawn against king, and drawn with best play.
#[inline(always)]
pub fn is_drawn_king_and_pawn(position: &Position) -> bool {
    lone_pawns_side(position).is_some_and(|attacker| !king_and_pawn::is_won(position, attacker))
}

/// The value for the side to move, where a formula replaces the network.
#[inline(always)]
pub fn value(position: &Position) -> Option<Value> {
    let Some(attacker) = lone_pawns_side(position) else { return lone_king::value(position) };
    let rank = (position.role_bits(Role::Pawn).trailing_zeros() / 8) as Value;
    let progress = 40 * if attacker == Color::White { rank } else { 7 - rank };
    let value = if king_and_pawn::is_won(position, attacker) { WON_PAWN_ENDING + progress } else { 0 };
    Some(if position.turn() == attacker { value } else { -value })
}

/// The network's `value` for the side to move, brought to nothing or near it if the ending is a book draw.
#[inline(always)]
pub fn scaled(position: &Position, value: Value) -> Value {
    if men(position) > MOST_MEN {
        return value;
    }
    let leader = if value > 0 { position.turn() } else { !position.turn() };
    book_draws::remaining_lead(position, leader, value.abs()).map_or(value, |lead| lead * value.signum())
}

/// Whether this is a kind of ending that `leader` cannot expect to win, whatever its lead in material.
pub fn is_book_draw(position: &Position, leader: Color) -> bool {
    const LEAD: Value = 1000;
    men(position) <= MOST_MEN && book_draws::remaining_lead(position, leader, LEAD).is_some_and(|left| left <= LEAD / 8)
}

#[inline(always)]
fn lone_pawns_side(position: &Position) -> Option<Color> {
    let pawns = position.role_bits(Role::Pawn);
    let side = if pawns & position.color_bits(Color::White) != 0 { Color::White } else { Color::Black };
    (men(position) == 3 && pawns != 0).then_some(side)
}
