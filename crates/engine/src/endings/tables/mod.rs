//! Our own tables of every ending with three or four men. They are inside the binary, and are decoded a block at a time.

mod cache;
pub mod coding;
pub mod layout;
pub mod rook;
pub mod rook_layout;

use std::cmp::Reverse;

use layout::{Content, Material, Table, precedence, swaps_colors};
use touchmove_rules::{Color, MoveList, Piece, Position, Role};

use super::outcome::{Outcome, is_zeroing};
use crate::types::bitboard::{occupied, squares};

/// The most men in the tables, kings included.
pub const MAX_MEN: u32 = 4;

static FILE: &[u8] = include_bytes!("../../../endings.bin");

/// The result for the side to move, without castling and with the halfmove clock at 0.
pub fn outcome(position: &Position) -> Outcome {
    let mut captures = MoveList::default();
    position.list_captures(&mut captures);
    let stored = match stored(position, Content::Results) {
        Some(0) => Outcome::Loss,
        Some(2) => Outcome::Win,
        _ => Outcome::Draw,
    };
    let captures = captures.into_iter().filter(|&legal| position.captured_by(legal).is_some());
    captures.map(|capture| !outcome(&position.play_unchecked(capture))).fold(stored, Outcome::max)
}

/// The plies to the next capture, pawn move or mate, if the winner hurries and the loser delays. `known` is the
/// position's [`outcome`], and is not a draw.
pub fn distance(position: &Position, known: Outcome) -> u32 {
    let moves = position.legal_moves();
    let keeps_result = |after: &Position| known == Outcome::Loss || outcome(after) == Outcome::Loss;
    let mut zeroing = moves.iter().filter(|&&legal| is_zeroing(position, legal));
    if known == Outcome::Win && zeroing.any(|&legal| keeps_result(&position.play_unchecked(legal))) {
        return 1;
    }
    if let Some(plies) = stored(position, Content::Distances) {
        return plies.into();
    }
    // The table has only the other side to move.
    let positions = moves.into_iter().map(|legal| position.play_unchecked(legal)).filter(keeps_result);
    let distances = positions.map(|after| if after.halfmove_clock() == 0 { 1 } else { 1 + distance(&after, !known) });
    if known == Outcome::Win { distances.min() } else { distances.max() }.unwrap_or(0)
}

/// The position's cell, unless its table is left out of the file.
fn stored(position: &Position, content: Content) -> Option<u8> {
    let mut others = squares(occupied(position) & !position.role_bits(Role::King));
    let found = [others.next(), others.next()];
    let seen_as = |white: Color| {
        let color = |color| if color == white { Color::White } else { Color::Black };
        let flip = if white == Color::White { 0 } else { 56 };
        let mut men = found.map(|square| {
            let piece = square.and_then(|square| position.piece_at(square));
            (piece.map(|piece| Piece { color: color(piece.color), ..piece }), square.map_or(0, |at| at as u8 ^ flip))
        });
        men.sort_unstable_by_key(|&(piece, _)| Reverse(precedence(piece)));
        let table = Table { material: men.map(|(piece, _)| piece), turn: color(position.turn()), content };
        (table, [position.king(white) as u8 ^ flip, position.king(!white) as u8 ^ flip, men[0].1, men[1].1])
    };
    let (mut table, mut squares) = seen_as(Color::White);
    if swaps_colors(table.material, table.turn) {
        (table, squares) = seen_as(Color::Black);
    }
    let (block, cell) = table.locate(squares);
    (offset(FILE, table.number()) != 0).then(|| read_block(table, block, |values| values[cell]))
}

/// Where a file has the table with this number.
fn offset(file: &[u8], number: usize) -> usize {
    u32::from_le_bytes(file.as_chunks().0[number]) as usize
}

fn read_block<T>(table: Table, block: usize, read: impl FnOnce(&coding::Block) -> T) -> T {
    cache::read((table.number() << 11 | block) as u32, || decode_block(table, block), read)
}

fn decode_block(table: Table, block: usize) -> coding::Block {
    let parent = table.parent(block).map(|parent| read_block(table, parent, |values| *values));
    decode_from(&FILE[offset(FILE, table.number())..], table.material, table.blocks(), block, parent.as_ref())
}

/// Decodes one of the `blocks` of the table with which `stored` begins.
fn decode_from(
    stored: &[u8],
    material: Material,
    blocks: usize,
    block: usize,
    parent: Option<&coding::Block>,
) -> coding::Block {
    let (model, rest) = stored.split_first_chunk().expect("a table begins with its model");
    let (lengths, data) = rest.split_at(2 * blocks);
    let mut lengths = lengths.as_chunks().0.iter().map(|&bytes| usize::from(u16::from_le_bytes(bytes)));
    let start = lengths.by_ref().take(block).sum();
    let bytes = &data[start..][..lengths.next().expect("each block has a length")];
    coding::decode(material, model, parent, bytes)
}
