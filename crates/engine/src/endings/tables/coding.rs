//! How a block is compressed.
//!
//! A block has a row for each square of the second piece, with a cell for each square of the first. A cell usually
//! equals a neighbour: a cell in which one piece, or White's king, stands on a nearby square. So it is coded as answers
//! to "is it this neighbour's value?", and the answers are range coded. Each table has its own [`Model`].

use touchmove_rules::{Piece, Role};

use super::layout::Material;

/// The positions in a block.
pub const CELLS: usize = 64 * 64;
/// A cell's neighbours: one in the parent block, two in earlier rows and two in its own.
const NEIGHBOURS: usize = 5;
/// The bits of a value that no neighbour has. They give its difference from the first neighbour.
const DIFFERENCE_BITS: u32 = 7;
/// The first context of those bits, which form a binary tree.
const DIFFERENCE_CONTEXT: usize = 32 << NEIGHBOURS;
const ROW_CONTEXT: usize = DIFFERENCE_CONTEXT + (1 << DIFFERENCE_BITS);
/// The number of contexts.
pub const CONTEXTS: usize = ROW_CONTEXT + 12;

/// The values of a block.
pub type Block = [u8; CELLS];
/// The probability of a yes in each context, and then the most common value.
pub type Model = [u8; CONTEXTS + 1];

/// Reads or writes the answers that describe a block.
pub trait Coder {
    /// Whether the cells from `start` on are a copy of `values`.
    fn repeats(&mut self, context: usize, start: usize, values: &[u8]) -> bool;

    /// Whether a cell has the value `guess`. If not, the `later` neighbours are tried.
    fn equals(&mut self, context: usize, cell: usize, guess: u8, later: &[u8]) -> bool;

    /// Whether this bit is set in the cell's value less `base`.
    fn difference_bit(&mut self, context: usize, cell: usize, base: u8, bit: u32) -> bool;
}

/// The probability that a model's byte stands for, in 65,536ths. The steps are finest near 0 and 1.
pub fn probability(byte: u8) -> u32 {
    let from_end = |steps: u8| 2 * u32::from(steps).pow(2) + 16;
    if byte < 128 { from_end(byte) } else { 65_536 - from_end(255 - byte) }
}

/// Goes through a block in the order in which it is stored, and returns the values that `coder` gives.
pub fn walk(material: Material, usual: u8, parent: Option<&Block>, coder: &mut impl Coder) -> Block {
    // A margin before the block holds the neighbours of its first rows.
    const MARGIN: usize = 10 * 64;
    let (mut cells, mut parents) = ([usual; MARGIN + CELLS], [usual; MARGIN + CELLS]);
    if let Some(parent) = parent {
        parents[MARGIN..].copy_from_slice(parent);
    }
    let ([left, below], [near, far]) = (nearby(material[0]), nearby(material[1]).map(|rows| 64 * rows));
    let mut last_source = 0;
    for start in (MARGIN..MARGIN + CELLS).step_by(64) {
        let row = |cells: &[u8], start: usize| -> [u8; 64] { std::array::from_fn(|cell| cells[start + cell]) };
        let sources = [row(&parents, start), row(&cells, start - near), row(&cells, start - far)];
        let is_source = |&which: &usize| {
            !sources[..which].contains(&sources[which])
                && coder.repeats(ROW_CONTEXT + 4 * which + last_source, start - MARGIN, &sources[which])
        };
        last_source = (0..3).find(is_source).unwrap_or(3);
        if let Some(source) = sources.get(last_source) {
            cells[start..start + 64].copy_from_slice(source);
            continue;
        }
        for at in start..start + 64 {
            let values = [parents[at], cells[at - near], cells[at - far], cells[at - left], cells[at - below]];
            // A step that changes nothing beside this cell seldom does here.
            let signs = [
                parents[at - left] == values[3],
                parents[at - below] == values[4],
                parents[at - near] == values[1],
                cells[at - near - left] == values[3],
                cells[at - far - left] == values[3],
            ];
            let context = signs.into_iter().fold(0, |bits, sign| 2 * bits + usize::from(sign)) << NEIGHBOURS;
            cells[at] = value(coder, context, at - MARGIN, values);
        }
    }
    std::array::from_fn(|cell| cells[MARGIN + cell])
}

/// Asks about each distinct value of the neighbours in turn, in the context of which later ones share it.
#[inline(always)]
fn value(coder: &mut impl Coder, context: usize, cell: usize, neighbours: [u8; NEIGHBOURS]) -> u8 {
    for (index, &guess) in neighbours.iter().enumerate() {
        let (earlier, later) = (&neighbours[..index], &neighbours[index + 1..]);
        let support = later.iter().fold(1, |bits, &other| 2 * bits + usize::from(other == guess));
        if earlier.iter().all(|&other| other != guess) && coder.equals(context + support, cell, guess, later) {
            return guess;
        }
    }
    let mut node = 1;
    for bit in (0..DIFFERENCE_BITS).rev() {
        node = 2 * node + usize::from(coder.difference_bit(DIFFERENCE_CONTEXT + node, cell, neighbours[0], bit));
    }
    neighbours[0].wrapping_add(node as u8) % (1 << DIFFERENCE_BITS)
}

/// How many squares back the two are from which a piece does most nearly the same.
fn nearby(piece: Option<Piece>) -> [usize; 2] {
    match piece.map(|piece| piece.role) {
        Some(Role::Bishop | Role::Knight) => [7, 9],
        _ => [1, 8],
    }
}

/// Decodes a block. Zeros at the end of `bytes` may be left out.
pub fn decode(material: Material, model: &Model, parent: Option<&Block>, bytes: &[u8]) -> Block {
    let mut decoder = RangeDecoder { model, bytes: bytes.iter(), range: u32::MAX, code: 0 };
    for _ in 0..4 {
        decoder.read_byte();
    }
    walk(material, model[CONTEXTS], parent, &mut decoder)
}

struct RangeDecoder<'a> {
    model: &'a Model,
    bytes: std::slice::Iter<'a, u8>,
    range: u32,
    code: u32,
}

impl RangeDecoder<'_> {
    fn read_byte(&mut self) {
        self.code = self.code << 8 | u32::from(self.bytes.next().copied().unwrap_or(0));
    }

    #[inline(always)]
    fn answer(&mut self, context: usize) -> bool {
        let bound = (self.range >> 16) * probability(self.model[context]);
        let is_yes = self.code < bound;
        (self.code, self.range) = if is_yes { (self.code, bound) } else { (self.code - bound, self.range - bound) };
        while self.range < 1 << 24 {
            self.range <<= 8;
            self.read_byte();
        }
        is_yes
    }
}

impl Coder for RangeDecoder<'_> {
    fn repeats(&mut self, context: usize, _: usize, _: &[u8]) -> bool {
        self.answer(context)
    }

    #[inline(always)]
    fn equals(&mut self, context: usize, _: usize, _: u8, _: &[u8]) -> bool {
        self.answer(context)
    }

    #[inline(always)]
    fn difference_bit(&mut self, context: usize, _: usize, _: u8, _: u32) -> bool {
        self.answer(context)
    }
}
