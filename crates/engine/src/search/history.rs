//! What earlier nodes have taught: which moves tend to work, and where the evaluation tends to err.

use touchmove_rules::{Color, Role, Square};

use crate::{
    platform::memory,
    search::transposition::PackedMove,
    types::{keys::Keys, value::Value},
};

const MAX_HISTORY: i32 = 16_384;
const CORRECTION_SLOTS: usize = 1 << 13;
const MAX_CORRECTION: i32 = 1024;

/// A piece and the square that it goes to.
pub type PieceTo = usize;
/// What the root, and a null move, count as.
pub const NO_MOVE: PieceTo = 768;

pub fn destination(piece_to: PieceTo) -> Option<Square> {
    (piece_to != NO_MOVE).then(|| Square::ALL[piece_to % 64])
}

/// The moves that led to a node, the last first.
pub type PreviousMoves = [PieceTo; 2];

pub struct History {
    /// By colour and by the move's two squares.
    quiet: Box<[[i16; 4096]; 2]>,
    /// By an earlier move and this one.
    continuation: Box<[[i16; 768]; NO_MOVE + 1]>,
    /// By the move and its victim.
    captures: Box<[[i16; 6]; 768]>,
    /// By a part of the position's hash, its value, and the side to move.
    corrections: Box<[[[i16; 2]; CORRECTION_SLOTS]; 3]>,
}

/// The nearer an entry is to its limit, the less a bonus adds, so old lessons fade.
#[inline]
fn apply_bonus(entry: &mut i16, bonus: i32, limit: i32) {
    let value = i32::from(*entry);
    *entry = (value + bonus - value * bonus.abs() / limit) as i16;
}

impl History {
    pub fn new() -> History {
        History {
            quiet: boxed_array([0; 4096]),
            continuation: boxed_array([0; 768]),
            captures: boxed_array([0; 6]),
            corrections: boxed_array([[0; 2]; CORRECTION_SLOTS]),
        }
    }

    pub fn bonus(depth: i32) -> i32 {
        (220 * depth - 120).min(2000)
    }

    /// How well each quiet move has done in this context.
    #[inline(always)]
    pub fn quiet_scorer(&self, us: Color, previous_moves: PreviousMoves) -> impl Fn(PackedMove, PieceTo) -> i32 {
        let (quiet, [last, before]) =
            (&self.quiet[us as usize], previous_moves.map(|earlier| &self.continuation[earlier]));
        move |packed, piece_to| {
            i32::from(quiet[packed.squares()]) + i32::from(last[piece_to]) + i32::from(before[piece_to])
        }
    }

    pub fn update_quiet(
        &mut self,
        us: Color,
        packed: PackedMove,
        piece_to: PieceTo,
        previous_moves: PreviousMoves,
        bonus: i32,
    ) {
        apply_bonus(&mut self.quiet[us as usize][packed.squares()], bonus, MAX_HISTORY);
        for earlier in previous_moves.into_iter().filter(|&earlier| earlier != NO_MOVE) {
            apply_bonus(&mut self.continuation[earlier][piece_to], bonus, MAX_HISTORY);
        }
    }

    #[inline]
    pub fn capture(&self, piece_to: PieceTo, victim: Role) -> i32 {
        self.captures[piece_to][victim as usize].into()
    }

    pub fn update_capture(&mut self, piece_to: PieceTo, victim: Role, bonus: i32) {
        apply_bonus(&mut self.captures[piece_to][victim as usize], bonus, MAX_HISTORY);
    }

    /// What searches have found the evaluation to be out by, in positions like this one.
    #[inline]
    pub fn correction(&self, us: Color, keys: &Keys) -> Value {
        let entries = self.corrections.iter().zip(keys.parts).map(|(table, hash)| table[slot(hash)][us as usize]);
        entries.map(i32::from).sum::<i32>() / 14
    }

    #[inline]
    pub fn prefetch_correction(&self, keys: &Keys) {
        self.corrections.iter().zip(keys.parts).for_each(|(table, hash)| memory::prefetch(&table[slot(hash)]));
    }

    pub fn update_correction(&mut self, us: Color, keys: &Keys, error: Value, depth: i32) {
        let bonus = (error * depth / 8).clamp(-MAX_CORRECTION / 4, MAX_CORRECTION / 4);
        for (table, hash) in self.corrections.iter_mut().zip(keys.parts) {
            apply_bonus(&mut table[slot(hash)][us as usize], bonus, MAX_CORRECTION);
        }
    }
}

#[inline]
fn slot(hash: u64) -> usize {
    hash as usize % CORRECTION_SLOTS
}

/// Made on the heap, as the whole would not fit on a small stack.
fn boxed_array<T: Clone, const N: usize>(row: T) -> Box<[T; N]> {
    vec![row; N].try_into().ok().expect("it has N rows")
}
