//! What earlier nodes have taught: which moves tend to work, and where the evaluation tends to err.

use touchmove_rules::{Color, Role};

use crate::{keys::Keys, table::Packed, value::Value};

const LARGEST: i32 = 16_384;
const CORRECTIONS: usize = 1 << 14;
const LARGEST_CORRECTION: i32 = 1024;

/// A piece and the square that it goes to.
pub type Arrival = usize;
/// What the root, and a null move, count as.
pub const NO_ARRIVAL: Arrival = 768;

/// The moves that led to a node, the last first.
pub type Context = [Arrival; 2];

pub struct History {
    /// By colour and by the move's two squares.
    quiet: Vec<[i16; 4096]>,
    /// By an earlier move and this one.
    following: Vec<[i16; 768]>,
    /// By the move and its victim.
    captures: Vec<[i16; 6]>,
    /// By the side to move and a hash: of the pawns, of White's other pieces, and of Black's.
    corrections: Vec<[i16; CORRECTIONS]>,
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
            quiet: vec![[0; 4096]; 2],
            following: vec![[0; 768]; NO_ARRIVAL + 1],
            captures: vec![[0; 6]; 768],
            corrections: vec![[0; CORRECTIONS]; 6],
        }
    }

    pub fn bonus(depth: i32) -> i32 {
        (220 * depth - 120).min(2000)
    }

    #[inline]
    pub fn quiet(&self, us: Color, packed: Packed, arrival: Arrival, [last, before]: Context) -> i32 {
        i32::from(self.quiet[us as usize][packed.squares()])
            + i32::from(self.following[last][arrival])
            + i32::from(self.following[before][arrival])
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
        slots(us, keys).into_iter().map(|(table, slot)| i32::from(self.corrections[table][slot])).sum::<i32>() / 14
    }

    pub fn teach_correction(&mut self, us: Color, keys: &Keys, error: Value, depth: i32) {
        let bonus = (error * depth / 8).clamp(-LARGEST_CORRECTION / 4, LARGEST_CORRECTION / 4);
        for (table, slot) in slots(us, keys) {
            nudge(&mut self.corrections[table][slot], bonus, LARGEST_CORRECTION);
        }
    }
}

#[inline]
fn slots(us: Color, keys: &Keys) -> [(usize, usize); 3] {
    let hashes = [keys.pawns, keys.officers[0], keys.officers[1]];
    std::array::from_fn(|part| (3 * us as usize + part, hashes[part] as usize % CORRECTIONS))
}
