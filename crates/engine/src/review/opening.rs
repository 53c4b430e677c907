use touchmove_rules::Position;

/// The catalogue names no line longer than this.
const LONGEST_LINE: usize = 40;

/// An opening of lichess's catalogue, which is in the public domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `C60`.
    pub code: &'static str,
    /// Its name, in English.
    pub name: &'static str,
}

/// The last of these positions that has a name. Going by position lets a game transpose.
pub fn name(positions: &[Position]) -> Option<Opening> {
    let is_usual_game = positions.first() == Some(&Position::default());
    let early = positions.iter().take(if is_usual_game { LONGEST_LINE + 1 } else { 0 });
    let found =
        early.rev().find_map(|position| esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?))?;
    Some(Opening { code: found.eco, name: found.name })
}
