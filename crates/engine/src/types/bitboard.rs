//! Bitboards: sets of squares, in which bit 0 is a1 and bit 63 is h8.

use touchmove_rules::{Color, Position, Role, Square};

pub const A_FILE: u64 = 0x0101_0101_0101_0101;
pub const H_FILE: u64 = A_FILE << 7;

#[inline(always)]
pub fn bit(square: Square) -> u64 {
    1 << square as u8
}

pub fn squares(mut set: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = *Square::ALL.get(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(square)
    })
}

#[inline(always)]
pub fn occupied(position: &Position) -> u64 {
    position.color_bits(Color::White) | position.color_bits(Color::Black)
}

#[inline(always)]
pub fn pieces_of(position: &Position, color: Color, role: Role) -> u64 {
    position.color_bits(color) & position.role_bits(role)
}

/// Shifts a set by one rank, in the direction of `color`'s pawns.
#[inline(always)]
pub fn forward(color: Color, set: u64) -> u64 {
    if color == Color::White { set << 8 } else { set >> 8 }
}

/// The squares one file to the left or right of the set.
pub fn sideways(set: u64) -> u64 {
    (set & !A_FILE) >> 1 | (set & !H_FILE) << 1
}

pub fn pawn_attacks(color: Color, pawns: u64) -> u64 {
    sideways(forward(color, pawns))
}

/// The squares that are one king move from any square of the set.
pub fn king_attacks(set: u64) -> u64 {
    let row = set | sideways(set);
    sideways(set) | row << 8 | row >> 8
}

/// The number of king moves between two squares.
pub fn distance(from: Square, to: Square) -> u8 {
    from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()))
}

/// The rank as `color` sees it, from 0 for its first rank to 7.
pub fn relative_rank(color: Color, square: Square) -> u8 {
    if color == Color::White { square.rank() } else { 7 - square.rank() }
}
