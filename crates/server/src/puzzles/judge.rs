//! Judges an attempt at a puzzle, in the protocol's types.

use touchmove_engine::puzzles::{Answer, Attempt, Puzzle};
use touchmove_protocol::{
    Board, LegalMoves, Move, PieceLetters, Ply, PuzzleAttempt, PuzzleResult, PuzzleStart, PuzzleStatus, PuzzleTurn,
    Role, castling_moves,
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
            setup: self.setup.map(|(before, legal)| Ply::new(before, legal)).or_else(|| self.double_step()),
            chess960: start.is_chess960(),
            turn: turn(start),
        }
    }

    /// Without this, nobody could see that a capture en passant is allowed.
    fn double_step(&self) -> Option<Ply> {
        let ([from, to], start) = (self.puzzle.double_step()?, self.puzzle.start());
        let played = Move {
            uci: format!("{from}{to}"),
            san: to.to_string(),
            role: Role::Pawn,
            from: from.into(),
            to: to.into(),
            captured: None,
            promotion: None,
            castling: None,
            en_passant: false,
        };
        let (color, number) = ((!start.turn()).into(), start.fullmove_number());
        Some(Ply { played, color, number, offered_draw: false, after: Board::new(*start) })
    }

    /// Whether all of the attempt's moves are the solution's.
    pub fn is_in_solution(&self, attempt: &PuzzleAttempt) -> bool {
        let own_moves = self.puzzle.start().walk(self.puzzle.solution()).step_by(2);
        let texts = attempt
            .moves
            .iter()
            .map(|text| (text, None))
            .chain(attempt.text.iter().map(|text| (text, attempt.language)));
        texts
            .zip(own_moves)
            .all(|((text, letters), (position, right))| read_move(&position, text, letters).ok() == Some(right))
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
        let played = read_move(&before, text, request.language)?;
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

fn read_move(position: &Position, text: &str, letters: Option<PieceLetters>) -> Result<rules::Move, rules::Refusal> {
    letters.map_or_else(|| position.read_move(text), |letters| letters.read_move(*position, text))
}

fn turn(position: &Position) -> PuzzleTurn {
    PuzzleTurn {
        board: Board::new(*position),
        legal: LegalMoves(Some((*position).into())),
        castling: castling_moves(position),
    }
}
