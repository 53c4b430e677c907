//! What the bitbases share. A bitbase holds the result of every position of one ending, as one bit each.
//!
//! Each is solved by retrograde analysis, for all 64 squares of the defending king at once.

use touchmove_rules::{Color, Position};

use crate::types::bitboard::{A_FILE, H_FILE, king_attacks};

/// The squares of the attacker's king, the attacker's piece, and the defender's piece or pawn.
pub type Placement = [usize; 3];

/// The squares on which the defending king loses, indexed by [`index`] and then by [`turn_index`].
pub type Bitbase = Vec<[u64; 2]>;

/// Indices of the two halves of a bitbase entry.
pub const ATTACKER_TO_MOVE: usize = 0;
pub const DEFENDER_TO_MOVE: usize = 1;

/// [`ATTACKER_TO_MOVE`] or [`DEFENDER_TO_MOVE`].
pub fn turn_index(position: &Position, attacker: Color) -> usize {
    usize::from(position.turn() != attacker)
}

/// A direction of movement: the bits by which one step rotates a bitboard left, and the squares from which that step
/// stays on the board.
pub type Direction = (u32, u64);

const UP: u64 = u64::MAX >> 8;
const DOWN: u64 = u64::MAX << 8;
pub const ALL_DIRECTIONS: &[Direction] = &[
    (8, UP),
    (56, DOWN),
    (1, !H_FILE),
    (63, !A_FILE),
    (9, UP & !H_FILE),
    (7, UP & !A_FILE),
    (57, DOWN & !H_FILE),
    (55, DOWN & !A_FILE),
];
pub const STRAIGHT: &[Direction] = ALL_DIRECTIONS.split_at(4).0;

/// The attacker's king must be in the quarter of the board from a1 to d4. The other quarters are its mirror images.
pub fn index([king, piece, defender_piece]: Placement) -> usize {
    (king / 8 * 4 + king % 8) << 12 | piece << 6 | defender_piece
}

/// Every placement, in the order of [`index`].
pub fn all() -> impl Iterator<Item = Placement> {
    (0..16 << 12).map(|index: usize| [(index >> 14) * 8 + (index >> 12) % 4, index >> 6 & 63, index & 63])
}

pub fn are_distinct(&[king, piece, defender_piece]: &Placement) -> bool {
    king != piece && king != defender_piece && piece != defender_piece
}

/// Looks up a placement without pawns. The attacker's king may be anywhere, since the board is mirrored as needed.
pub fn losses(bitbase: &Bitbase, placement: Placement, turn: usize) -> u64 {
    let (files, ranks) = (placement[0] % 8 > 3, placement[0] / 8 > 3);
    let set = bitbase[index(placement.map(|square| square ^ (7 * usize::from(files) + 56 * usize::from(ranks))))][turn];
    let set = if files { set.reverse_bits() } else { set };
    if files == ranks { set } else { set.swap_bytes() }
}

/// The squares on which a lone king loses when it is to move: all of them, unless it is stalemated or can take the rook
/// or queen.
pub fn lone_king_loses(directions: &[Direction], king: usize, piece: usize) -> u64 {
    let (near, covered) = (king_attacks(1 << king) | 1 << king, attacks(directions, piece, 1 << king));
    let open = !(near | covered);
    (king_attacks(open) | covered) & !king_attacks(open & 1 << piece) & !near
}

/// Each square in one direction as a bitboard, up to and including the first that is occupied.
pub fn ray((turn, movable): Direction, from: usize, occupied: u64) -> impl Iterator<Item = u64> {
    let step = move |set: u64| Some((set & movable).rotate_left(turn)).filter(|&next| next != 0);
    std::iter::successors(step(1 << from), move |&last| step(last & !occupied))
}

pub fn attacks(directions: &[Direction], from: usize, occupied: u64) -> u64 {
    directions.iter().flat_map(|&direction| ray(direction, from, occupied)).fold(0, |all, next| all | next)
}
