//! Marking a move in one of the lessons' exercises. Any move that meets the goal is right.

#[cfg(test)]
mod solvable;

use touchmove_engine::Level;
use touchmove_rules::{Game, Move, Position};

use crate::{
    captures::{best_capture, gain, recapture},
    problem::Problem,
    protocol::{Attempt, Goal, LegalMoves, Marked, Verdict},
    table::view,
};

/// It defends a lone king well, in about two milliseconds.
const DEFENDER: u32 = 8;

pub fn mark(Attempt { fen, mut goal, text }: Attempt) -> Result<Marked, Problem> {
    let start: Position = fen.parse()?;
    let (verdict, line) = match text {
        None => (Verdict::GoOn, Vec::new()),
        Some(text) => {
            let played = start.read_move(&text)?;
            let (verdict, reply) = judge(&start, played, &mut goal);
            (verdict, [played].into_iter().chain(reply).collect())
        }
    };
    let end = line.iter().fold(start, |position, &legal| position.play_unchecked(legal));
    let end = end.pass().filter(|_| verdict == Verdict::GoOn && line.len() == 1).unwrap_or(end);
    Ok(Marked {
        verdict,
        plies: view::plies(&start, &line),
        board: view::board(&end),
        legal: LegalMoves(Some(end)),
        castling: view::castling(&end),
        goal,
    })
}

/// The verdict, and the other side's reply if it has one to make or to show.
fn judge(before: &Position, played: Move, goal: &mut Goal) -> (Verdict, Option<Move>) {
    use Verdict::*;
    let after = before.play_unchecked(played);
    let require = |holds: bool, otherwise| (if holds { Solved } else { otherwise }, None);
    let any_reply = after.legal_moves().first().copied();
    let ways = before.ways_out();
    let is_way = |moves: Option<&Vec<Move>>| moves.is_some_and(|moves| moves.contains(&played));
    match goal {
        Goal::AnyMove => (Solved, None),
        Goal::Visit { role, squares } => {
            squares.retain(|&square| (square, *role) != (played.to().into(), played.role().into()));
            let retreat = after.legal_moves().iter().copied().min_by_key(|&reply| after.captured_by(reply).is_some());
            match retreat {
                _ if squares.is_empty() => (Solved, None),
                None => (NotThat, None),
                Some(_) => (GoOn, retreat.filter(|_| after.is_check())),
            }
        }
        Goal::Arrive { role, squares } => {
            require(*role == played.role().into() && squares.contains(&played.to().into()), NotThat)
        }
        Goal::Capture => require(before.captured_by(played).is_some(), NoCapture),
        Goal::BestCapture => match best_capture(before) {
            _ if before.captured_by(played).is_none() => (NoCapture, None),
            Some(best) if gain(before, played) >= gain(before, best) => (Solved, None),
            _ => recapture(&after, played).map_or((MoreToWin, None), |reply| (Defended, Some(reply))),
        },
        Goal::Protect => best_capture(&after)
            .filter(|&reply| gain(&after, reply) > 0)
            .map_or((Solved, None), |reply| (InDanger, Some(reply))),
        Goal::Promote => require(played.promotion().is_some(), NotThat),
        Goal::Castle => require(played.castling().is_some(), NotThat),
        Goal::EnPassant => require(played.is_en_passant(), NotThat),
        Goal::Check => require(after.is_check(), NoCheck),
        Goal::Flee => require(is_way(ways.as_ref().map(|ways| &ways.king_moves)), OtherWay),
        Goal::Block => require(is_way(ways.as_ref().map(|ways| &ways.blocks)), OtherWay),
        Goal::TakeChecker => require(is_way(ways.as_ref().map(|ways| &ways.captures)), OtherWay),
        Goal::Mate | Goal::Hunt if after.is_checkmate() => (Solved, None),
        Goal::Mate | Goal::Hunt if after.is_stalemate() => (Stalemate, None),
        Goal::Mate if after.is_check() => (NoMate, any_reply),
        Goal::Mate => (NoCheck, None),
        Goal::Stalemate if after.is_stalemate() => (Solved, None),
        Goal::Stalemate => any_reply.map_or((NotThat, None), |reply| (HasMove, Some(reply))),
        Goal::DeadPosition => {
            require(Game::new(after).outcome().is_some_and(|outcome| outcome.obstacle().is_some()), StillAlive)
        }
        Goal::Refusal { .. } => (Allowed, None),
        Goal::Best { best } => require(before.read_move(best) == Ok(played) || after.is_checkmate(), NotBest),
        Goal::Hunt => {
            let defend = || {
                Some(
                    Level::new(DEFENDER)?
                        .choose(&Game::for_replay(after), u64::from(after.fullmove_number()), || false)?
                        .chosen,
                )
            };
            let reply = best_capture(&after).or_else(defend);
            let goes_on = |reply| {
                let game = Game::new(after.play_unchecked(reply));
                game.outcome().is_none() && game.claims().is_empty()
            };
            (if reply.is_some_and(goes_on) { GoOn } else { Drawn }, reply)
        }
    }
}
