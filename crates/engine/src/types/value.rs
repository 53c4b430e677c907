//! The search's scale of values, for the side to move.

use touchmove_rules::Color;

use crate::network::shape::{CENTIPAWNS_PER_LOGIT, VALUE_PER_LOGIT};

/// A pawn is worth about 160. Mates are counted down from [`MATE`] by their distance from the root.
pub type Value = i32;

pub const MAX_PLY: usize = 127;
pub const DRAW: Value = 0;
pub const MATE: Value = 32_000;
pub const INFINITE: Value = MATE + 1;
/// Every mate is beyond this, and every evaluation short of it.
pub const MIN_MATE_VALUE: Value = MATE - 2 * MAX_PLY as Value;

pub fn mated_at(ply: usize) -> Value {
    ply as Value - MATE
}

pub fn is_mate(value: Value) -> bool {
    value.abs() >= MIN_MATE_VALUE
}

/// How good a position is for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Its advantage, in hundredths of a pawn.
    Centipawns(i32),
    /// It mates in this many moves or, if that is negative, is mated. At 0 the mate is on the board.
    Mate(i32),
}

impl Score {
    /// It is no `From`, which would make the search's own scale public.
    pub(crate) fn from_value(value: Value) -> Score {
        if is_mate(value) {
            Score::Mate((MATE - value.abs() + 1) / 2 * value.signum())
        } else {
            Score::Centipawns(value * CENTIPAWNS_PER_LOGIT / VALUE_PER_LOGIT)
        }
    }

    /// White's score, where this is `side`'s.
    pub(crate) fn for_white(self, side: Color) -> Score {
        if side == Color::White { self } else { self.opposite() }
    }

    /// The other side's score.
    pub(crate) fn opposite(self) -> Score {
        match self {
            Score::Centipawns(centipawns) => Score::Centipawns(-centipawns),
            Score::Mate(moves) => Score::Mate(-moves),
        }
    }
}
