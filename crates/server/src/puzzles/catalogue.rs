//! The built-in and the imported puzzles as one collection.

use touchmove_engine::puzzles::{BuiltIn, Puzzle, THEMES, built_in};
use touchmove_rules::{FenError, Position, Refusal};

use super::{error::PuzzleError, judge::Posed};
use crate::store::{PuzzleRow, Store};

/// About the error of the model that rates the built-in puzzles.
const BUILT_IN_DEVIATION: i64 = 250;
/// The longest of lichess's solutions have about half as many.
const MAX_PLIES: usize = 60;

/// Why a row is no puzzle. The text is for the server's operator.
#[derive(Debug, thiserror::Error)]
pub enum InvalidPuzzle {
    #[error("{0}")]
    Fen(#[from] FenError),
    #[error("The move {0:?} is refused. {1}")]
    Move(String, Refusal),
    #[error("Moves needs the opponent's move and then the solution, which ends with the solver's.")]
    NoSolution,
    #[error("Moves has more than {MAX_PLIES} plies.")]
    TooLong,
}

/// The bits of those among `themes`, which have spaces between them, by which puzzles can be chosen.
pub fn theme_bits(themes: &str) -> i64 {
    let bit = |theme| THEMES.iter().position(|&known| known == theme).map_or(0, |index| 1 << index);
    themes.split_whitespace().map(bit).fold(0, |bits, bit| bits | bit)
}

pub fn built_in_row(puzzle: &BuiltIn) -> PuzzleRow {
    PuzzleRow {
        id: puzzle.id.into(),
        fen: puzzle.fen.into(),
        moves: puzzle.moves.into(),
        rating: puzzle.rating.into(),
        deviation: BUILT_IN_DEVIATION,
        popularity: 0,
        plays: 0,
        themes: puzzle.themes.into(),
        game_url: String::new(),
        opening_tags: String::new(),
    }
}

pub fn find_built_in(id: &str) -> Option<&'static BuiltIn> {
    built_in().binary_search_by_key(&id, |puzzle| puzzle.id).ok().map(|index| &built_in()[index])
}

pub async fn find(store: &Store, id: &str) -> Result<PuzzleRow, PuzzleError> {
    match find_built_in(id) {
        Some(puzzle) => Ok(built_in_row(puzzle)),
        // PostgreSQL fails on a NUL in text.
        None if id.contains('\0') => Err(PuzzleError::NoSuchPuzzle),
        None => store.imported_puzzle(id).await?.ok_or(PuzzleError::NoSuchPuzzle),
    }
}

pub fn pose(row: &PuzzleRow) -> Result<Posed, InvalidPuzzle> {
    let before: Position = row.fen.parse()?;
    let (mut position, mut moves) = (before, Vec::new());
    for text in row.moves.split_whitespace().take(MAX_PLIES + 1) {
        let legal = position.read_move(text).map_err(|why| InvalidPuzzle::Move(text.into(), why))?;
        position = position.play_unchecked(legal);
        moves.push(legal);
    }
    if moves.len() > MAX_PLIES {
        return Err(InvalidPuzzle::TooLong);
    }
    // With an odd number, the file has probably left out the opponent's first move.
    let (&setup, solution) = moves.split_first().filter(|_| moves.len() % 2 == 0).ok_or(InvalidPuzzle::NoSolution)?;
    let puzzle = Puzzle::new(before.play_unchecked(setup), solution.to_vec()).ok_or(InvalidPuzzle::NoSolution)?;
    Ok(Posed { setup: Some((before, setup)), puzzle })
}
