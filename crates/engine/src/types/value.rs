//! Scores: the search's internal [`Value`], and the [`Score`] that is shown.

use touchmove_rules::Color;

/// A score for the side to move, in which a pawn is worth about 160. A mate is [`MATE`] less its plies from the root.
pub type Value = i32;

/// The network outputs the logit of the expected score. One logit is this many centipawns.
pub const CENTIPAWNS_PER_LOGIT: i32 = 250;
/// One logit, in the search's units.
pub const VALUE_PER_LOGIT: Value = 400;

pub const MAX_PLY: usize = 127;
pub const DRAW: Value = 0;
pub const MATE: Value = 32_000;
pub const INFINITE: Value = MATE + 1;
/// In absolute value, every mate score is at least this, and every evaluation is less.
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
    /// It mates in this many moves, or is mated if the number is negative. At 0 the mate is on the board.
    Mate(i32),
}

impl Score {
    /// This is not a `From` impl, which would make the search's internal scale public.
    pub(crate) fn from_value(value: Value) -> Score {
        if is_mate(value) {
            Score::Mate((MATE - value.abs() + 1) / 2 * value.signum())
        } else {
            Score::Centipawns(value * CENTIPAWNS_PER_LOGIT / VALUE_PER_LOGIT)
        }
    }

    /// Converts `side`'s score to White's.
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
