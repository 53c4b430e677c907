//! Judges an attempt at a puzzle, in the protocol's types.

use touchmove_engine::puzzles::{Answer, Attempt, Puzzle};
use touchmove_protocol::{
    Board, LegalMoves, Move, Ply, PuzzleAttempt, PuzzleResult, PuzzleStart, PuzzleStatus, PuzzleTurn, castling_moves,
};
use touchmove_rules::{self as rules, Language, Position};

use super::error::PuzzleError;
use crate::compute;

/// A puzzle as it is shown.
pub struct Posed {
    /// The opponent's move that leads to it, with the position before.
    pub setup: Option<(Position, rules::Move)>,
    pub puzzle: Puzzle,
}

impl Posed {
    pub fn start(&self) -> PuzzleStart {
        let start = self.puzzle.start();
        PuzzleStart {
            before: Board::new(self.setup.map_or(*start, |(before, _)| before)),
            setup: self.setup.map(|(before, legal)| Ply::new(before, legal)),
            chess960: start.is_chess960(),
            turn: turn(start),
        }
    }

    /// Whether all of the attempt's moves are the solution's.
    pub fn is_in_solution(&self, attempt: &PuzzleAttempt) -> bool {
        let own_moves = self.puzzle.start().walk(self.puzzle.solution()).step_by(2);
        let mut pairs = attempt.moves.iter().chain(&attempt.text).zip(own_moves);
        pairs.all(|(text, (position, right))| position.read_move(text).is_ok_and(|legal| legal == right))
    }

    pub(super) fn judge(&self, request: &PuzzleAttempt, language: Language) -> Result<PuzzleResult, PuzzleError> {
        let mut attempt = Attempt::new(&self.puzzle, &compute::yield_to_games);
        for text in &request.moves {
            let legal = attempt.position().read_move(text)?;
            if !matches!(attempt.play(legal), Answer::GoOn(_)) {
                return Err(PuzzleError::OutOfDate);
            }
        }
        let before = *attempt.position();
        let right = |attempt: &Attempt| attempt.right_move().map(|legal| Move::new(before, legal));
        let Some(text) = &request.text else {
            let status = PuzzleStatus::Hint { right: right(&attempt).ok_or(PuzzleError::OutOfDate)? };
            return Ok(PuzzleResult { status, plies: Vec::new(), rating: None });
        };
        let played = before.read_move(text)?;
        let (status, line) = match attempt.play(played) {
            Answer::GoOn(reply) => (PuzzleStatus::GoOn { turn: turn(attempt.position()) }, vec![played, reply]),
            Answer::Solved => (PuzzleStatus::Solved { intended: None }, vec![played]),
            Answer::AsGood => (PuzzleStatus::Solved { intended: right(&attempt) }, vec![played]),
            Answer::SlowerMate => (PuzzleStatus::SlowerMate, vec![played]),
            Answer::Wrong(why) => (PuzzleStatus::Wrong { reason: why.sentence_in(language) }, why.line().to_vec()),
        };
        Ok(PuzzleResult { status, plies: Ply::from_line(&before, &line), rating: None })
    }
}

fn turn(position: &Position) -> PuzzleTurn {
    PuzzleTurn {
        board: Board::new(*position),
        legal: LegalMoves(Some((*position).into())),
        castling: castling_moves(position),
    }
}
