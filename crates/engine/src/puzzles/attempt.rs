//! Judges each move of somebody who solves a puzzle. Besides the solution, it accepts any mate and any move that is as good.

use touchmove_rules::{Move, Position};

use super::{
    puzzle::Puzzle,
    refutation::{Refutation, describe_reply},
};
use crate::{
    review::{PositionAnalysis, allowed_by, search_position, winning_chance},
    search::{Engine, Limits, RootPosition},
    types::value::Score,
};

/// There is no time limit, so that load cannot change a verdict.
const NODES: u64 = 60_000;
/// A move other than the solution's is accepted only after searches this long.
const LONG_NODES: u64 = 300_000;
/// In points of winning chance: just under a mistake's 10.
const MAX_LOSS: f64 = 9.0;

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The move is right, and this is the opponent's reply.
    GoOn(Move),
    /// The move is the solution's last, or it mates.
    Solved,
    /// The move is as good as the solution's, which ends the puzzle.
    AsGood,
    /// The move still forces mate, but later than the solution. It is no mistake, and is not played.
    SlowerMate,
    /// The move is not played.
    Wrong(Refutation),
}

/// A puzzle, and the right moves that have been made in it.
pub struct Attempt<'a> {
    puzzle: &'a Puzzle,
    /// Both sides' moves. They leave the solution only for another mate.
    moves: Vec<Move>,
    position: Position,
    on_poll: &'a (dyn Fn() + Sync),
}

impl<'a> Attempt<'a> {
    /// Searches call `on_poll` thousands of times a second, so that the caller can yield the processor.
    pub fn new(puzzle: &'a Puzzle, on_poll: &'a (dyn Fn() + Sync)) -> Attempt<'a> {
        Attempt { puzzle, moves: Vec::new(), position: *puzzle.start(), on_poll }
    }

    /// The position in which the solver is to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The solution's next move or, after another mate has been begun, the way to go on with that.
    pub fn right_move(&self) -> Option<Move> {
        let search = || self.search(&mut Engine::for_nodes(NODES), &self.moves, LONG_NODES).line.first().copied();
        match self.puzzle.solution().strip_prefix(&self.moves[..]) {
            Some(rest) => rest.first().copied(),
            None => self.position.mating_move().or_else(search),
        }
    }

    /// Judges a legal move. After [`Answer::GoOn`], the move and its reply have been played.
    pub fn play(&mut self, played: Move) -> Answer {
        let answer = match self.puzzle.solution().strip_prefix(&self.moves[..]) {
            _ if self.position.play_unchecked(played).is_checkmate() => Answer::Solved,
            Some(&[last]) if last == played => Answer::Solved,
            Some(&[next, reply, ..]) if next == played => Answer::GoOn(reply),
            _ => self.judge_other(played),
        };
        if let Answer::GoOn(reply) = answer {
            self.moves.extend([played, reply]);
            self.position = self.position.play_unchecked(played).play_unchecked(reply);
        }
        answer
    }

    fn judge_other(&self, played: Move) -> Answer {
        let (mut engine, tried) = (Engine::for_nodes(LONG_NODES), [&self.moves[..], &[played]].concat());
        let mut after = self.search(&mut engine, &tried, NODES);
        let best_score = if self.puzzle.is_mate() {
            let steps_left = (self.puzzle.steps() - self.moves.len() / 2) as i32;
            match (after.score.opposite(), after.line.first()) {
                (Score::Mate(later @ 1..), Some(&reply)) if later < steps_left => return Answer::GoOn(reply),
                (Score::Mate(1..), _) => return Answer::SlowerMate,
                _ => Score::Mate(steps_left),
            }
        } else {
            // The solution is scored at its end, where its point has become plain.
            let mut best = self.search(&mut engine, self.puzzle.solution(), NODES).score.opposite();
            let is_as_good = |after: &PositionAnalysis, best| {
                winning_chance(best) - winning_chance(after.score.opposite()) < MAX_LOSS
            };
            if is_as_good(&after, best) {
                best = self.search(&mut engine, self.puzzle.solution(), LONG_NODES).score.opposite();
                after = self.search(&mut engine, &tried, LONG_NODES);
                if is_as_good(&after, best) {
                    return Answer::AsGood;
                }
            }
            best
        };
        let history = (self.puzzle.start(), &self.moves[..]);
        let allowed = |engine: &mut Engine, after: &PositionAnalysis| {
            allowed_by(engine, history, played, after.clone(), best_score, &|| self.poll()).map(Refutation::from)
        };
        Answer::Wrong(allowed(&mut engine, &after).unwrap_or_else(|| {
            // No line proves that a move loses nothing, so that claim gets a longer search.
            let longer = self.search(&mut engine, &tried, LONG_NODES);
            allowed(&mut engine, &longer)
                .unwrap_or_else(|| describe_reply(self.puzzle, &self.moves, played, &longer, after.score))
        }))
    }

    /// Searches the position that `moves` lead to from the puzzle's start.
    fn search(&self, engine: &mut Engine, moves: &[Move], nodes: u64) -> PositionAnalysis {
        let root = RootPosition::after_moves(*self.puzzle.start(), moves);
        search_position(engine, &root, &Limits { nodes: Some(nodes), ..Limits::default() }, &|| self.poll())
    }

    fn poll(&self) -> bool {
        (self.on_poll)();
        false
    }
}
