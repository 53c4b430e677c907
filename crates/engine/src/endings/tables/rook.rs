//! The drills' part of rook and pawn against rook: White's pawn is on the d- or e-file, from the fifth rank on.

use touchmove_rules::{Color, Piece, Position, Role, Square};

use super::{
    cache, coding, decode_from, offset,
    rook_layout::{self, BLOCKS, DRAW, EXTRA_MEN, ROOKS, WIN},
};
use crate::{
    endings::{outcome::Outcome, piece_count},
    types::bitboard::{bit, pieces_of, squares},
};

static FILE: &[u8] = include_bytes!("../../../rook_endings.bin");

/// Sets these blocks' keys apart from those of the small endings.
const CACHE_KEY: usize = 1 << 24;

/// The result for the side to move with the halfmove clock at 0, and in a win for White the plies to the next capture,
/// pawn move or mate. After the promotion only the result is known, and only until Black has replied.
pub fn verdict(position: &Position) -> Option<(Outcome, u32)> {
    let (table, block, cell) = locate(position)?;
    if position.turn() == Color::White {
        return if EXTRA_MEN[table].0 == Role::Pawn { verdict_for_white(position) } else { None };
    }
    let stored = match read_block(table, block, |values| values[cell]) {
        WIN => (Outcome::Win, 0),
        DRAW => (Outcome::Draw, 0),
        plies => (Outcome::Loss, plies.into()),
    };
    let captures = position.legal_moves().into_iter().filter(|&legal| position.captured_by(legal).is_some());
    let by_capture = captures.map(|capture| !super::outcome(&position.play_unchecked(capture))).max();
    Some(by_capture.filter(|&outcome| outcome > stored.0).map_or(stored, |outcome| (outcome, 0)))
}

/// Only Black's turns are stored, so this looks one move ahead.
fn verdict_for_white(position: &Position) -> Option<(Outcome, u32)> {
    let mut best = None;
    for legal in position.legal_moves() {
        let after = position.play_unchecked(legal);
        let (outcome, plies) = if piece_count(&after) < 5 { (super::outcome(&after), 0) } else { verdict(&after)? };
        let found = (outcome, if after.halfmove_clock() == 0 { 1 } else { 1 + plies });
        best = Some(best.unwrap_or(found).min(found));
    }
    Some(match best {
        Some((Outcome::Loss, plies)) => (Outcome::Win, plies),
        Some((outcome, _)) => (!outcome, 0),
        None => (if position.is_check() { Outcome::Loss } else { Outcome::Draw }, 0),
    })
}

/// The position's table, block and cell, if it has any.
fn locate(position: &Position) -> Option<(usize, usize, usize)> {
    if piece_count(position) != 5 {
        return None;
    }
    let black_rook = squares(pieces_of(position, Color::Black, Role::Rook)).next()?;
    let mut mirrored_tables = (0..EXTRA_MEN.len()).flat_map(|table| [(table, 0), (table, 7)]);
    mirrored_tables.find_map(|(table, flip)| {
        let (role, square) = EXTRA_MEN[table];
        let extra = Square::ALL[square as usize ^ flip];
        position.piece_at(extra).filter(|&piece| piece == Piece { color: Color::White, role })?;
        let white_rook = squares(pieces_of(position, Color::White, Role::Rook) & !bit(extra)).next()?;
        let men = [position.king(Color::White), position.king(Color::Black), white_rook, black_rook];
        let (block, cell) = rook_layout::locate(men.map(|square| (square as usize ^ flip) as u8));
        Some((table, block, cell))
    })
}

fn read_block<T>(table: usize, block: usize, read: impl FnOnce(&coding::Block) -> T) -> T {
    cache::read((CACHE_KEY + table * BLOCKS + block) as u32, || decode_block(table, block), read)
}

fn decode_block(table: usize, block: usize) -> coding::Block {
    let parent = rook_layout::parent(block).map(|parent| read_block(table, parent, |values| *values));
    decode_from(&FILE[offset(FILE, table)..], ROOKS, BLOCKS, block, parent.as_ref())
}
