//! The part of the index that has the moves, the results and the games of each position that many games reach.
//!
//! It holds the position itself, so a hit needs no replay to be certain.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use foldhash::HashMap;
use touchmove_rules::{Color, Position};

use super::{
    Damaged, Ordinal,
    bytes::{put_number, put_slice, take_number, take_slice},
    page_of,
};

const POSITIONS_PER_PAGE: usize = 256;

/// A packed move with zeros after it, and then its length. That is 0 where a game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NextMove([u8; 4]);

impl NextMove {
    #[inline]
    pub fn new(packed: &[u8]) -> NextMove {
        let byte = |index| packed.get(index).copied().unwrap_or(0);
        NextMove([byte(0), byte(1), byte(2), packed.len().min(3) as u8])
    }

    pub fn packed(&self) -> &[u8] {
        &self.0[..self.0[3].into()]
    }
}

/// One move of a popular position.
pub struct Branch {
    pub next: NextMove,
    /// By result.
    pub counts: [u32; 4],
    /// Where its games are in the page's postings.
    pub postings: Range<usize>,
}

/// All that [`Position::repeats`] compares: the occupied squares, half a byte for each piece, and the turn.
fn identity(position: &Position) -> Vec<u8> {
    const CASTLING_ROOK: u8 = 6;
    let occupied = position.color_bits(Color::White) | position.color_bits(Color::Black);
    let mut bytes = occupied.to_le_bytes().to_vec();
    for (index, (square, piece)) in position.pieces().enumerate() {
        let role = if position.castling_bits() >> square as u8 & 1 == 1 { CASTLING_ROOK } else { piece.role as u8 };
        bytes.resize(9 + index / 2, 0);
        bytes[8 + index / 2] |= (8 * piece.color as u8 + role) << (index % 2 * 4);
    }
    bytes.push(2 * position.en_passant_square().map_or(0, |square| square as u8) + position.turn() as u8);
    bytes
}

pub fn page(key: u32, pages: usize) -> usize {
    page_of(key, pages).0
}

/// Equal only to the same position, whatever the keys are.
struct Keyed(u64, Position);

impl PartialEq for Keyed {
    fn eq(&self, other: &Keyed) -> bool {
        self.1.repeats(&other.1)
    }
}

impl Eq for Keyed {}

impl Hash for Keyed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0);
    }
}

#[derive(Default)]
pub struct Builder {
    /// The games that reach each position, in order.
    positions: HashMap<Keyed, Vec<(NextMove, Ordinal)>>,
}

impl Builder {
    /// Games must come in order. A game that returns to a position keeps its first move there.
    #[inline]
    pub fn add(&mut self, key: u64, position: &Position, game: Ordinal, next: NextMove) {
        let games = self.positions.entry(Keyed(key, *position)).or_insert_with(|| Vec::with_capacity(16));
        if games.last().is_none_or(|&(_, last)| last != game) {
            games.push((next, game));
        }
    }

    /// The pages, each with its postings. `results` has each game's.
    pub fn finish(self, results: &[u8]) -> Vec<[Vec<u8>; 2]> {
        let count = self.positions.len() / POSITIONS_PER_PAGE + 1;
        let (mut pages, mut branches) = (vec![[Vec::new(), Vec::new()]; count], Vec::new());
        let mut positions: Vec<_> = self.positions.iter().collect();
        // So that the same games always give the same bytes.
        positions.sort_unstable_by_key(|(Keyed(key, _), games)| (*key, games[0]));
        for (Keyed(key, position), games) in positions {
            let [listed, postings] = &mut pages[page(*key as u32, count)];
            let mut games = games.clone();
            games.sort_by_key(|&(next, _)| next);
            branches.clear();
            put_number(&mut branches, postings.len());
            for same_move in games.chunk_by(|one, other| one.0 == other.0) {
                let (mut counts, start, mut last) = ([0; 4], postings.len(), 0);
                for &(_, game) in same_move {
                    counts[usize::from(results[usize::from(game)])] += 1;
                    put_number(postings, (game - std::mem::replace(&mut last, game)).into());
                }
                put_slice(&mut branches, same_move[0].0.packed());
                counts.into_iter().chain([postings.len() - start]).for_each(|number| put_number(&mut branches, number));
            }
            put_slice(listed, &identity(position));
            put_slice(listed, &branches);
        }
        pages
    }
}

/// The position's moves, if its page has it.
pub fn find(mut page: &[u8], position: &Position) -> Result<Option<Vec<Branch>>, Damaged> {
    let wanted = identity(position);
    while !page.is_empty() {
        let (identity, bytes) = (take_slice(&mut page)?, &mut take_slice(&mut page)?);
        if identity != wanted {
            continue;
        }
        let (mut start, mut branches) = (take_number(bytes)?, Vec::new());
        while !bytes.is_empty() {
            let (next, mut counts) = (NextMove::new(take_slice(bytes)?), [0; 4]);
            for count in &mut counts {
                *count = take_number(bytes)? as u32;
            }
            let end = start + take_number(bytes)?;
            branches.push(Branch { next, counts, postings: std::mem::replace(&mut start, end)..end });
        }
        return Ok(Some(branches));
    }
    Ok(None)
}

impl Branch {
    /// Visits its games, in order.
    pub fn for_each_game(&self, postings: &[u8], mut visit: impl FnMut(Ordinal)) -> Result<(), Damaged> {
        let (mut gaps, mut game) = (postings.get(self.postings.clone()).ok_or(Damaged)?, 0);
        while !gaps.is_empty() {
            game += take_number(&mut gaps)?;
            visit(game as Ordinal);
        }
        Ok(())
    }
}
