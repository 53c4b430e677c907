//! A position with its solution.

use touchmove_rules::{Move, Position, Square};

use crate::{
    review::reason::{Line, capture_gain, material_balance, points},
    types::bitboard::{bit, forward, squares},
};

/// A position in which the side to move has one best way to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    start: Position,
    solution: Vec<Move>,
}

impl Puzzle {
    /// `solution` has both sides' moves, which must be legal. A reply at its end is dropped. `None` if it is empty.
    pub fn new(start: Position, mut solution: Vec<Move>) -> Option<Puzzle> {
        if solution.len().is_multiple_of(2) {
            solution.pop()?;
        }
        Some(Puzzle { start, solution })
    }

    /// The position in which the solver makes the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Both sides' moves. The first and the last are the solver's.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// How many moves the solver makes.
    pub fn steps(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// Whether the solution ends in checkmate.
    pub fn is_mate(&self) -> bool {
        self.line().end().is_checkmate()
    }

    /// The pawns that the solver is up by the end, compared with `earlier`, once the opponent has made their best capture.
    pub fn gain_since(&self, earlier: &Position) -> i32 {
        let (line, solver) = (self.line(), self.start.turn());
        let lead = |position| points(material_balance(position, solver));
        lead(line.end()) - capture_gain(line.end(), None) - lead(earlier)
    }

    /// The squares of the opponent's last move, if that was a pawn's double step which may be taken en passant.
    pub fn double_step(&self) -> Option<[Square; 2]> {
        let (skipped, solver) = (bit(self.start.en_passant_square()?), self.start.turn());
        let [from, to] = [solver, !solver].map(|side| squares(forward(side, skipped)).next());
        Some([from?, to?])
    }

    pub(super) fn line(&self) -> Line {
        Line::new(&self.start, &self.solution)
    }
}
