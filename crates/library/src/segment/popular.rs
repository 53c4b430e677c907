//! The part of the index that has the moves, the results and the games of each position that many games reach.
//!
//! It holds the position itself, so a hit needs no replay to be certain.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use foldhash::HashMap;
use touchmove_rules::{
    Color, Position,
    pgn::{PackedLine, Replay},
};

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

    /// Whether a line that begins with these bytes has this move next. No move's bytes begin another's.
    #[inline]
    fn begins(self, line: NextMove) -> bool {
        let mask = [0xff00_0000, 0xff, 0xffff, 0xff_ffff][usize::from(self.0[3])];
        ((u32::from_le_bytes(self.0) ^ u32::from_le_bytes(line.0)) & mask == 0) & (self.0[3] <= line.0[3])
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

/// Equal only to the same position, whatever the hashes are.
#[derive(Clone, Copy)]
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

/// A move of a popular position, while the index is built.
struct Edge {
    next: NextMove,
    /// The place of the position that it leads to, once a game has shown that to be popular.
    target: Option<usize>,
    counts: [u32; 4],
    /// The gaps between its games.
    postings: Vec<u8>,
    last_game: Ordinal,
}

struct Node {
    keyed: Keyed,
    edges: Vec<Edge>,
    last_game: Option<Ordinal>,
}

#[derive(Default)]
pub struct Builder {
    nodes: Vec<Node>,
    places: HashMap<Keyed, usize>,
}

impl Builder {
    /// Adds a game's positions with these numbers, which are in order. Games must come in order too.
    ///
    /// Most games begin as an earlier one did. They follow its edges, and their moves are not even unpacked.
    pub fn add(&mut self, line: &PackedLine, plies: &[u32], game: Ordinal, result: u8) {
        // The moves from the last position that was added, with its ply and the edge that the game took there.
        let (mut moves, mut last) = (line.replay().moves(), None::<(u32, usize, usize)>);
        for &ply in plies {
            let follows = last.filter(|&(last_ply, ..)| last_ply + 1 == ply);
            let place = match follows.map(|(_, place, edge)| &self.nodes[place].edges[edge]) {
                Some(&Edge { target: Some(target), next, .. }) => {
                    moves = &moves[next.packed().len()..];
                    target
                }
                _ => {
                    let (from, position) =
                        last.map_or((0, *line.start()), |(ply, place, _)| (ply, self.nodes[place].keyed.1));
                    let mut replay = Replay::new(position, moves);
                    (from..ply).for_each(|_| _ = replay.advance());
                    moves = replay.moves();
                    let place = self.place_of(replay.position());
                    follows.inspect(|&(_, before, edge)| self.nodes[before].edges[edge].target = Some(place));
                    place
                }
            };
            last = Some((ply, place, self.nodes[place].add(moves, game, result)));
        }
    }

    fn place_of(&mut self, position: &Position) -> usize {
        // The full key takes long to compute, and this is as good for a map.
        let keyed =
            Keyed(position.color_bits(Color::White) ^ position.color_bits(Color::Black).rotate_left(4), *position);
        *self.places.entry(keyed).or_insert_with(|| {
            self.nodes.push(Node { keyed, edges: Vec::new(), last_game: None });
            self.nodes.len() - 1
        })
    }

    /// The pages, each with its postings.
    pub fn finish(self) -> Vec<[Vec<u8>; 2]> {
        let count = self.nodes.len() / POSITIONS_PER_PAGE + 1;
        let (mut pages, mut branches) = (vec![[Vec::new(), Vec::new()]; count], Vec::new());
        for Node { keyed: Keyed(_, position), edges, .. } in self.nodes {
            let [listed, postings] = &mut pages[page(position.key() as u32, count)];
            branches.clear();
            put_number(&mut branches, postings.len());
            for edge in edges.iter().filter(|edge| !edge.postings.is_empty()) {
                put_slice(&mut branches, edge.next.packed());
                edge.counts.iter().for_each(|&count| put_number(&mut branches, count as usize));
                put_number(&mut branches, edge.postings.len());
                postings.extend_from_slice(&edge.postings);
            }
            put_slice(listed, &identity(&position));
            put_slice(listed, &branches);
        }
        pages
    }
}

impl Node {
    /// Returns the edge by which a game with these further moves leaves. If it has been here before, it is not counted again.
    #[inline]
    fn add(&mut self, moves: &[u8], game: Ordinal, result: u8) -> usize {
        let ahead = NextMove::new(moves);
        let index = self.edges.iter().position(|edge| edge.next.begins(ahead)).unwrap_or_else(|| {
            let next = NextMove::new(Replay::new(self.keyed.1, moves).next_move());
            self.edges.push(Edge { next, target: None, counts: [0; 4], postings: Vec::new(), last_game: 0 });
            self.edges.len() - 1
        });
        // The most played edges drift to the front, where they are found soonest.
        self.edges.swap(index / 2, index);
        let index = index / 2;
        if self.last_game.replace(game) != Some(game) {
            let edge = &mut self.edges[index];
            edge.counts[usize::from(result)] += 1;
            put_number(&mut edge.postings, (game - std::mem::replace(&mut edge.last_game, game)).into());
        }
        index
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
