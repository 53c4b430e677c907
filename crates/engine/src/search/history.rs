//! What earlier nodes have taught: which moves tend to work, and where the evaluation tends to err.

use touchmove_rules::{Color, Role, Square};

use crate::{
    platform::memory,
    search::transposition::Packed,
    types::{keys::Keys, value::Value},
};

const LARGEST: i32 = 16_384;
const CORRECTIONS: usize = 1 << 13;
const LARGEST_CORRECTION: i32 = 1024;

/// A piece and the square that it goes to.
pub type Arrival = usize;
/// What the root, and a null move, count as.
pub const NO_ARRIVAL: Arrival = 768;

pub fn square_of(arrival: Arrival) -> Option<Square> {
    (arrival != NO_ARRIVAL).then(|| Square::ALL[arrival % 64])
}

/// The moves that led to a node, the last first.
pub type Context = [Arrival; 2];

pub struct History {
    /// By colour and by the move's two squares.
    quiet: Box<[[i16; 4096]; 2]>,
    /// By an earlier move and this one.
    following: Box<[[i16; 768]; NO_ARRIVAL + 1]>,
    /// By the move and its victim.
    captures: Box<[[i16; 6]; 768]>,
    /// By a part of the position's hash, its value, and the side to move.
    corrections: Box<[[[i16; 2]; CORRECTIONS]; 3]>,
}

/// The nearer an entry is to its limit, the less a bonus adds, so old lessons fade.
#[inline]
fn nudge(entry: &mut i16, bonus: i32, limit: i32) {
    let value = i32::from(*entry);
    *entry = (value + bonus - value * bonus.abs() / limit) as i16;
}

impl History {
    pub fn new() -> History {
        History {
            quiet: filled([0; 4096]),
            following: filled([0; 768]),
            captures: filled([0; 6]),
            corrections: filled([[0; 2]; CORRECTIONS]),
        }
    }

    pub fn bonus(depth: i32) -> i32 {
        (220 * depth - 120).min(2000)
    }

    /// How well each quiet move has done in this context.
    #[inline(always)]
    pub fn quiet_ranks(&self, us: Color, context: Context) -> impl Fn(Packed, Arrival) -> i32 {
        let (quiet, [last, before]) = (&self.quiet[us as usize], context.map(|earlier| &self.following[earlier]));
        move |packed, arrival| {
            i32::from(quiet[packed.squares()]) + i32::from(last[arrival]) + i32::from(before[arrival])
        }
    }

    pub fn teach_quiet(&mut self, us: Color, packed: Packed, arrival: Arrival, context: Context, bonus: i32) {
        nudge(&mut self.quiet[us as usize][packed.squares()], bonus, LARGEST);
        for earlier in context.into_iter().filter(|&earlier| earlier != NO_ARRIVAL) {
            nudge(&mut self.following[earlier][arrival], bonus, LARGEST);
        }
    }

    #[inline]
    pub fn capture(&self, arrival: Arrival, victim: Role) -> i32 {
        self.captures[arrival][victim as usize].into()
    }

    pub fn teach_capture(&mut self, arrival: Arrival, victim: Role, bonus: i32) {
        nudge(&mut self.captures[arrival][victim as usize], bonus, LARGEST);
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

    pub fn teach_correction(&mut self, us: Color, keys: &Keys, error: Value, depth: i32) {
        let bonus = (error * depth / 8).clamp(-LARGEST_CORRECTION / 4, LARGEST_CORRECTION / 4);
        for (table, hash) in self.corrections.iter_mut().zip(keys.parts) {
            nudge(&mut table[slot(hash)][us as usize], bonus, LARGEST_CORRECTION);
        }
    }
}

#[inline]
fn slot(hash: u64) -> usize {
    hash as usize % CORRECTIONS
}

/// Made on the heap, as the whole would not fit on a small stack.
fn filled<T: Clone, const N: usize>(row: T) -> Box<[T; N]> {
    vec![row; N].try_into().ok().expect("it has N rows")
}
