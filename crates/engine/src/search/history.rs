//! History heuristics: which moves tend to cause cutoffs, and where the static evaluation tends to be wrong.

use touchmove_rules::{Color, Piece, Role, Square};

use super::parameters;
use crate::{
    platform::memory,
    types::{keys::Keys, packed_move::PackedMove, value::Value},
};

const MAX_HISTORY: i32 = 16_384;
const CORRECTION_SLOTS: usize = 1 << 13;
const PAWN_SLOTS: usize = 256;
const MAX_CORRECTION: i32 = 1024;

/// A move as an index from 0 to 767: the piece and its destination.
pub type PieceTo = usize;
/// The previous move at the root, and after a null move.
pub const NO_MOVE: PieceTo = 768;

#[inline(always)]
pub fn piece_to(piece: Piece, to: Square) -> PieceTo {
    (6 * piece.color as usize + piece.role as usize) * 64 + to as usize
}

/// What the histories know a node by.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The moves that led to it, latest first.
    previous_moves: [u16; 4],
    /// Its pawns, as an index.
    pawns: u16,
    /// The squares that the opponent attacks. It is set only once the node's moves are searched.
    pub threats: u64,
}

impl Context {
    pub fn root(keys: &Keys) -> Context {
        Context { previous_moves: [NO_MOVE as u16; 4], ..Context::default() }.after(NO_MOVE, keys)
    }

    /// The context of the node with these keys, which this move leads to.
    #[inline(always)]
    pub fn after(self, piece_to: PieceTo, keys: &Keys) -> Context {
        let [first, second, third, _] = self.previous_moves;
        Context {
            previous_moves: [piece_to as u16, first, second, third],
            pawns: keys.pawns() as u16 % PAWN_SLOTS as u16,
            threats: 0,
        }
    }

    /// The move that was played this many plies ago.
    #[inline(always)]
    pub fn previous(self, plies: usize) -> PieceTo {
        self.previous_moves[plies - 1].into()
    }

    /// From 0 to 3: whether the move leaves an attacked square, and whether it lands on one.
    #[inline(always)]
    fn exposure(self, packed: PackedMove) -> usize {
        let squares = packed.squares();
        (2 * (self.threats >> (squares % 64) & 1) + (self.threats >> (squares / 64) & 1)) as usize
    }
}

pub struct History {
    /// Butterfly history, indexed by colour, by the move's two squares and by which of them are attacked.
    quiet: Box<[[[i16; 4]; 4096]; 2]>,
    /// Continuation history, indexed by a previous move and this one.
    continuation: Box<[[i16; 768]; NO_MOVE + 1]>,
    /// Pawn history, indexed by the pawns and the move.
    pawns: Box<[[i16; 768]; PAWN_SLOTS]>,
    /// Capture history, indexed by the move and its victim.
    captures: Box<[[i16; 6]; 768]>,
    /// Correction history, with a table for each of [`Keys::parts`], indexed by that key and the side to move.
    corrections: Box<[[[i16; 2]; CORRECTION_SLOTS]; 3]>,
    /// Correction history by the last two moves.
    move_corrections: Box<[i16; 4 * CORRECTION_SLOTS]>,
}

/// History gravity: the nearer an entry is to `limit`, the less a bonus adds, so old results fade.
#[inline]
fn apply_bonus(entry: &mut i16, bonus: i32, limit: i32) {
    let value = i32::from(*entry);
    *entry = (value + bonus - value * bonus.abs() / limit) as i16;
}

impl History {
    pub fn new() -> History {
        History {
            quiet: boxed_array([[0; 4]; 4096]),
            continuation: boxed_array([0; 768]),
            pawns: boxed_array([0; 768]),
            move_corrections: boxed_array(0),
            captures: boxed_array([0; 6]),
            corrections: boxed_array([[0; 2]; CORRECTION_SLOTS]),
        }
    }

    pub fn bonus(depth: i32) -> i32 {
        (parameters::bonus_per_ply() * depth - parameters::bonus_offset()).clamp(0, 2000)
    }

    /// Returns a function that sums a quiet move's histories. The rows are looked up only once.
    #[inline(always)]
    pub fn quiet_scorer(&self, us: Color, context: Context) -> impl Fn(PackedMove, PieceTo) -> i32 {
        let (quiet, pawns) = (&self.quiet[us as usize], &self.pawns[usize::from(context.pawns) % PAWN_SLOTS]);
        let row = |plies| &self.continuation[context.previous(plies)];
        let (last, before, earlier) = (row(1), row(2), row(4));
        move |packed, piece_to| {
            let butterfly = i32::from(quiet[packed.squares()][context.exposure(packed)]);
            let lesser = i32::from(pawns[piece_to]) + i32::from(earlier[piece_to]);
            butterfly * parameters::butterfly_weight() / 1024
                + i32::from(last[piece_to])
                + i32::from(before[piece_to])
                + lesser / 2
        }
    }

    /// Starts loading the row for replies to the last move. The other rows were read at this node's siblings.
    #[inline(always)]
    pub fn prefetch_replies(&self, us: Color, context: Context) {
        const PER_CACHE_LINE: usize = 32;
        let row = &self.continuation[context.previous(1)][384 * us as usize..][..384];
        row.iter().step_by(PER_CACHE_LINE).for_each(memory::prefetch);
    }

    pub fn update_quiet(&mut self, us: Color, packed: PackedMove, piece_to: PieceTo, context: Context, bonus: i32) {
        self.update_butterfly(us, packed, context, bonus);
        apply_bonus(&mut self.pawns[usize::from(context.pawns)][piece_to], bonus, MAX_HISTORY);
        for earlier in [1, 2, 4].map(|plies| context.previous(plies)).into_iter().filter(|&earlier| earlier != NO_MOVE)
        {
            apply_bonus(&mut self.continuation[earlier][piece_to], bonus, MAX_HISTORY);
        }
    }

    #[inline]
    pub fn update_butterfly(&mut self, us: Color, packed: PackedMove, context: Context, bonus: i32) {
        apply_bonus(&mut self.quiet[us as usize][packed.squares()][context.exposure(packed)], bonus, MAX_HISTORY);
    }

    #[inline]
    pub fn capture(&self, piece_to: PieceTo, victim: Role) -> i32 {
        self.captures[piece_to][victim as usize].into()
    }

    pub fn update_capture(&mut self, piece_to: PieceTo, victim: Role, bonus: i32) {
        apply_bonus(&mut self.captures[piece_to][victim as usize], bonus, MAX_HISTORY);
    }

    /// The amount to add to the static evaluation, from its errors in similar positions.
    #[inline]
    pub fn correction(&self, us: Color, keys: &Keys, context: Context) -> Value {
        let entries = self.corrections.iter().zip(keys.parts).map(|(table, key)| table[slot(key)][us as usize]);
        let sum = entries.map(i32::from).sum::<i32>() + i32::from(self.move_corrections[move_slot(context)]);
        sum * parameters::correction_weight() / 1024
    }

    #[inline]
    pub fn prefetch_correction(&self, keys: &Keys, context: Context) {
        memory::prefetch(&self.move_corrections[move_slot(context)]);
        self.corrections.iter().zip(keys.parts).for_each(|(table, key)| memory::prefetch(&table[slot(key)]));
    }

    pub fn update_correction(&mut self, us: Color, keys: &Keys, context: Context, error: Value, depth: i32) {
        let bonus = (error * depth / 8).clamp(-MAX_CORRECTION / 4, MAX_CORRECTION / 4);
        for (table, key) in self.corrections.iter_mut().zip(keys.parts) {
            apply_bonus(&mut table[slot(key)][us as usize], bonus, MAX_CORRECTION);
        }
        apply_bonus(&mut self.move_corrections[move_slot(context)], bonus, MAX_CORRECTION);
    }
}

#[inline]
fn slot(key: u64) -> usize {
    key as usize % CORRECTION_SLOTS
}

#[inline]
fn move_slot(context: Context) -> usize {
    (context.previous(1) * 773 + context.previous(2)) % (4 * CORRECTION_SLOTS)
}

/// Builds the array on the heap, since it would overflow a small stack.
fn boxed_array<T: Clone, const N: usize>(row: T) -> Box<[T; N]> {
    vec![row; N].try_into().ok().expect("it has N rows")
}
