//! Judges a move in one of the lessons' exercises. Any move that meets the goal is right.

mod error;
mod goals;
mod hint;
mod tactics;
#[cfg(test)]
mod tests;

pub use error::ExerciseError;
use touchmove_protocol::{Attempt, AttemptResult, Board, LegalMoves, Move, Ply, Verdict, castling_moves};
use touchmove_rules::Position;

use self::goals::Judgement;

/// Judges the attempt's move. With no move, it returns the exercise's starting board.
pub fn judge_attempt(Attempt { fen, mut goal, text, wants_hint }: Attempt) -> Result<AttemptResult, ExerciseError> {
    let start: Position = fen.parse()?;
    let played = text.map(|text| start.read_move(&text)).transpose()?;
    let (verdict, miss, reply) = match played.map(|played| goals::judge(&start, played, &mut goal)) {
        None => (Verdict::GoOn, None, None),
        Some(Judgement::GoOn(reply)) => (Verdict::GoOn, None, reply),
        Some(Judgement::Solved) => (Verdict::Solved, None, None),
        Some(Judgement::Wrong(miss, reply)) => (Verdict::Wrong, Some(miss), reply),
    };
    let line: Vec<_> = played.into_iter().chain(reply).collect();
    let mut end = line.iter().fold(start, |position, &legal| position.play_unchecked(legal));
    if verdict == Verdict::GoOn && played.is_some() && reply.is_none() {
        // The other side passes, so that the learner moves again.
        end = end.pass().unwrap_or(end);
    }
    let is_hint_due = wants_hint == Some(true) && verdict == Verdict::GoOn;
    let hint = is_hint_due.then(|| hint::find(&end, &goal)).flatten();
    Ok(AttemptResult {
        verdict,
        miss,
        plies: Ply::from_line(&start, &line),
        board: Board::new(end),
        legal: LegalMoves(Some(end.into())),
        castling: castling_moves(&end),
        goal,
        hint: hint.map(|legal| Move::new(end, legal)),
    })
}
