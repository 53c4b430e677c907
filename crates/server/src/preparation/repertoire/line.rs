//! Chooses the next line to drill.

use std::collections::HashSet;

use touchmove_protocol::{
    Board, CommentedPly, LegalMoves, Ply, PuzzleTurn, RepertoireLine, RepertoireStep, Timestamp, castling_moves,
};
use touchmove_rules::{Move, Position};

use super::{
    book::{Book, Commented, Step},
    schedule::Schedule,
};
use crate::preparation::view;

const MAX_NEW_MOVES: usize = 4;
const MAX_DUE_MOVES: usize = 12;
/// How far a line looks ahead for another position to ask.
const MAX_GAP_PLIES: usize = 6;
/// How many known moves the player makes on the way to the first that matters.
const MAX_LEADING_MOVES: usize = 5;

pub struct Drill<'a> {
    pub book: &'a Book,
    pub schedule: &'a Schedule,
    pub now: Timestamp,
    /// The entries that no line may pass.
    pub closed: HashSet<usize>,
}

/// Moves from a start of the book. The last one is the player's.
pub struct Line(Vec<Step>);

struct Search<'a> {
    is_wanted: &'a dyn Fn(usize) -> bool,
    /// Each entry with the plies that were left there. Transpositions would otherwise multiply the work.
    tried: HashSet<(usize, usize)>,
}

impl Drill<'_> {
    /// The line through the position that has been due for longest.
    pub fn due_line(&self) -> Option<Line> {
        let is_due = |index: usize| self.schedule.0[index].is_some_and(|at| at <= self.now);
        let first = self.open_entries().filter(|&index| is_due(index)).min_by_key(|&index| self.schedule.0[index])?;
        self.line_through(first, MAX_DUE_MOVES, &is_due)
    }

    /// The line through the new position that is nearest to the start, since that one comes up most in games.
    pub fn new_line(&self) -> Option<Line> {
        let is_new = |index: usize| self.schedule.0[index].is_none();
        self.line_through(self.open_entries().find(|&index| is_new(index))?, MAX_NEW_MOVES, &is_new)
    }

    /// `None` if the player has no move on the way, or in the position itself.
    pub fn line_to(&self, index: usize) -> Option<Line> {
        self.line_through(index, 1, &|_| false).filter(|line| line.0.iter().all(|it| !self.closed.contains(&it.from)))
    }

    fn open_entries(&self) -> impl Iterator<Item = usize> {
        let mut is_open = vec![false; self.book.entries.len()];
        for &index in &self.book.order {
            let is_way_open = self.book.entries[index].parent.is_none_or(|step| is_open[step.from]);
            is_open[index] = is_way_open && !self.closed.contains(&index);
        }
        self.book.asked().filter(move |&index| is_open[index])
    }

    /// Goes on from `first` to other wanted positions, up to `count` in all.
    fn line_through(&self, first: usize, count: usize, is_wanted: &dyn Fn(usize) -> bool) -> Option<Line> {
        let (mut steps, mut end) = (self.book.way_to(first), first);
        for _ in 1..count {
            let mut depths = (2..=MAX_GAP_PLIES).step_by(2);
            let mut search = Search { is_wanted, tried: HashSet::new() };
            let Some(next) = depths.find_map(|plies| self.extend(&mut steps, end, plies, &mut search)) else { break };
            end = next;
        }
        if self.book.is_asked(end) {
            steps.push(Step { from: end, choice: 0 });
        }
        steps.truncate(steps.iter().rposition(|step| self.book.is_asked(step.from))? + 1);
        Some(Line(steps))
    }

    /// Adds exactly this many plies if they can lead to a wanted position, and returns that position.
    fn extend(&self, steps: &mut Vec<Step>, from: usize, plies: usize, search: &mut Search<'_>) -> Option<usize> {
        if self.closed.contains(&from)
            || steps.iter().any(|step| step.from == from)
            || !search.tried.insert((from, plies))
        {
            return None;
        }
        if plies == 0 {
            return (self.book.is_asked(from) && (search.is_wanted)(from)).then_some(from);
        }
        self.book.entries[from].moves.iter().enumerate().find_map(|(choice, &(_, to))| {
            steps.push(Step { from, choice });
            let found = self.extend(steps, to, plies - 1, search);
            steps.truncate(steps.len() - usize::from(found.is_none()));
            found
        })
    }

    /// The position before each move, and after the last.
    pub fn positions(&self, line: &Line) -> Vec<Position> {
        view::positions(&self.book.entries[line.0[0].from].position, &self.moves(line))
    }

    fn moves(&self, line: &Line) -> Vec<Move> {
        line.0.iter().map(|step| self.commented(*step).played).collect()
    }

    fn commented(&self, step: Step) -> &Commented {
        &self.book.entries[step.from].moves[step.choice].0
    }

    pub fn describe(&self, line: &Line) -> RepertoireLine {
        let (steps, positions) = (&line.0, self.positions(line));
        let turns: Vec<usize> = (0..steps.len()).filter(|&ply| self.book.is_asked(steps[ply].from)).collect();
        let is_known = |ply: &&usize| self.schedule.0[steps[**ply].from].is_some_and(|at| at > self.now);
        let known = turns.iter().take_while(is_known).count().min(turns.len() - 1);
        let turns = &turns[known.saturating_sub(MAX_LEADING_MOVES)..];
        let describe_step = |&ply: &usize| {
            let (Step { from, choice }, position) = (steps[ply], &positions[ply]);
            let entry = &self.book.entries[from];
            let mut right: Vec<_> = entry.moves.iter().map(|(known, _)| commented_ply(position, known)).collect();
            right[..=choice].rotate_right(1);
            RepertoireStep {
                reply: ply.checked_sub(1).map(|last| commented_ply(&positions[last], self.commented(steps[last]))),
                turn: PuzzleTurn {
                    board: Board::new(*position),
                    legal: LegalMoves(Some((*position).into())),
                    castling: castling_moves(position),
                },
                opening: view::opening(&positions[..=ply]),
                is_new: self.schedule.0[from].is_none(),
                right,
                mistakes: entry.mistakes.iter().map(|mistake| commented_ply(position, mistake)).collect(),
            }
        };
        RepertoireLine {
            start: Board::new(positions[0]),
            skipped: Ply::from_line(&positions[0], &self.moves(line)[..turns[0].saturating_sub(1)]),
            steps: turns.iter().map(describe_step).collect(),
        }
    }
}

fn commented_ply(before: &Position, Commented { played, comment }: &Commented) -> CommentedPly {
    CommentedPly { ply: Ply::new(*before, *played), comment: (!comment.is_empty()).then(|| comment.clone()) }
}
