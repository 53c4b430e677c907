//! The names of openings.
//!
//! The `esca` crate supplies lichess's catalogue, and is used nowhere else. It can look a position up but cannot list
//! its entries, so the catalogue cannot be indexed by [`Position::key`], and each look-up goes through a FEN.

use touchmove_rules::Position;

/// The catalogue names no line longer than this.
const MAX_PLIES: usize = 40;

/// An opening of lichess's catalogue, which is in the public domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The opening's code in the Encyclopaedia of Chess Openings (ECO), such as `C60`.
    pub code: &'static str,
    /// The opening's name, in English.
    pub name: &'static str,
}

impl Opening {
    /// The opening that is named after exactly this position, if there is one. The first call indexes the catalogue,
    /// which is too slow for an async thread.
    pub fn of(position: &Position) -> Option<Opening> {
        let found = esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?;
        Some(Opening { code: found.eco, name: found.name })
    }

    /// The opening of the last of a game's positions that has a name, so transpositions count. A game that does not
    /// begin at the usual start has none.
    pub fn reached(positions: &[Position]) -> Option<Opening> {
        if positions.first() != Some(&Position::default()) {
            return None;
        }
        positions.iter().take(MAX_PLIES + 1).rev().find_map(Opening::of)
    }
}
