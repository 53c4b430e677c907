use touchmove_rules::Position;

/// The catalogue names no line longer than this.
const MAX_PLIES: usize = 40;

/// An opening of lichess's catalogue, which is in the public domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `C60`.
    pub code: &'static str,
    /// Its name, in English.
    pub name: &'static str,
}

impl Opening {
    /// The opening that has this very position, if one does.
    pub fn of(position: &Position) -> Option<Opening> {
        let found = esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?;
        Some(Opening { code: found.eco, name: found.name })
    }

    /// The last of a game's positions that has a name. Going by position lets a game transpose.
    pub fn reached(positions: &[Position]) -> Option<Opening> {
        let is_usual_game = positions.first() == Some(&Position::default());
        positions.iter().take(if is_usual_game { MAX_PLIES + 1 } else { 0 }).rev().find_map(Opening::of)
    }
}
