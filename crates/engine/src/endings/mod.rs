//! Endgame knowledge that overrules the network: exact tables for the smallest endings, and beyond them, which are dead,
//! which are drawn, and how to mate a lone king.

mod book_draws;
mod dead;
pub mod drills;
mod fortresses;
mod lone_king;
mod outcome;
mod side;
mod syzygy;
mod tablebases;
mod tables;
#[cfg(test)]
mod tests;

pub use dead::{is_dead, is_trivially_dead};
pub use lone_king::{evaluate, faces_only_pieces};
pub use outcome::Outcome;
pub use syzygy::{SyzygyError, SyzygyFiles, syzygy_fault, use_syzygy};
pub use tablebases::{ExactMove, KNOWN_WIN, Tablebases, table_winner};
pub use tables::{coding, layout, rook_layout};
use touchmove_rules::{Color, Position};

use crate::types::{bitboard::occupied, value::Value};

/// With more pieces than this, kings and pawns included, the network's evaluation is used as it is.
pub const MAX_PIECES: u32 = 12;

/// The number of pieces on the board, kings and pawns included.
#[inline(always)]
pub fn piece_count(position: &Position) -> u32 {
    occupied(position).count_ones()
}

/// Whether the side to move has only its king, or holds a fortress. Its fate may depend on one quiet move that looks no
/// better than the rest, so no move may be pruned.
#[inline(always)]
pub fn forbids_pruning(position: &Position) -> bool {
    position.color_bits(position.turn()).is_power_of_two()
        || (piece_count(position) == 5 && fortresses::holds(position, !position.turn()))
}

/// Scales the network's `value`, for the side to move, down to zero or near it if the ending is a book draw.
#[inline(always)]
pub fn scale(position: &Position, value: Value) -> Value {
    if piece_count(position) > MAX_PIECES {
        return value;
    }
    let leader = if value > 0 { position.turn() } else { !position.turn() };
    book_draws::remaining_lead(position, leader, value.abs()).map_or(value, |lead| lead * value.signum())
}

/// Whether this is a kind of ending that `leader` cannot expect to win, whatever its lead in material.
pub fn is_book_draw(position: &Position, leader: Color) -> bool {
    const LEAD: Value = 1000;
    if let Some(outcome) = Tablebases::current().outcome(position) {
        return outcome == Outcome::Draw;
    }
    piece_count(position) <= MAX_PIECES
        && book_draws::remaining_lead(position, leader, LEAD).is_some_and(|left| left <= LEAD / 8)
}
