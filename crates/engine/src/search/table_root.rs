//! A search whose root is in the endgame tables.
//!
//! The tables give each move its result and its distance to the next capture or pawn move. That wins for certain, but
//! knows nothing of a quicker mate or of which draw is easiest to hold. So the moves with the best result are searched
//! too: a mate that is found comes first, and otherwise the search only breaks ties.

use std::{cmp::Reverse, sync::OnceLock, time::Duration};

use touchmove_rules::{Move, Position};

use super::{limits::Limits, root_position::RootPosition};
use crate::{
    endings::{ExactMove, KNOWN_WIN, Outcome, Tablebases, faces_only_pieces},
    types::value::{MATE, MAX_PLY, Value, is_mate},
};

/// What a win is worth more for each ply that it is nearer.
const VALUE_PER_PLY: Value = 8;
/// The length of a line from the tables, unless it is known to end in mate.
const LINE_PLIES: usize = 8;
/// With less time than this for the move, no time goes to reading lines from the tables.
const MIN_TIME_FOR_LINES: Duration = Duration::from_millis(200);
/// Against a lone king, the quickest way to a capture is to give a piece away. So the search chooses among all the wins
/// while they could still force one by this halfmove clock.
const UNHURRIED_CLOCK: u32 = 40;

pub struct TableRoot {
    position: Position,
    tablebases: Tablebases,
    /// The moves that the limits allow, the best first.
    moves: Vec<TableMove>,
    reads_lines: bool,
}

struct TableMove {
    exact: ExactMove,
    /// Whether the search may prefer this move to quicker wins. Its line is then the search's too.
    is_unhurried: bool,
    line: OnceLock<Vec<Move>>,
}

/// A line with its value, as the search found it or as it is reported.
pub struct ValuedLine<'a> {
    pub line: &'a [Move],
    pub value: Value,
}

impl TableRoot {
    /// `None` if the root is not in the tables, or has no move.
    pub fn new(root: &RootPosition, limits: &Limits, tablebases: &Tablebases) -> Option<TableRoot> {
        let position = *root.position();
        let mut exact_moves = root.exact_moves(tablebases)?;
        exact_moves.retain(|exact| limits.moves.is_empty() || limits.moves.contains(&exact.legal));
        let fewest_plies = exact_moves.first()?.plies;
        let table_move = |exact: ExactMove| {
            let is_unhurried = exact.outcome == Outcome::Win
                && exact.mate_plies.is_none()
                && faces_only_pieces(&position)
                && position.halfmove_clock() + exact.plies <= UNHURRIED_CLOCK
                && !root.earlier_keys().contains(&position.play_unchecked(exact.legal).key());
            let plies = if is_unhurried { fewest_plies } else { exact.plies };
            TableMove { exact: ExactMove { plies, ..exact }, is_unhurried, line: OnceLock::new() }
        };
        let moves = exact_moves.into_iter().map(table_move).collect();
        let reads_lines = limits.time_budget().hard.is_none_or(|time| time >= MIN_TIME_FOR_LINES);
        Some(TableRoot { position, tablebases: tablebases.clone(), moves, reads_lines })
    }

    /// The result of the best move.
    pub fn outcome(&self) -> Outcome {
        self.moves[0].exact.outcome
    }

    /// Whether the move has the best result.
    pub fn keeps_result(&self, legal: Move) -> bool {
        self.moves.iter().any(|other| other.exact.legal == legal && other.exact.outcome == self.outcome())
    }

    /// Whether the tables know every distance to mate, so that a search could add nothing.
    pub fn is_settled(&self) -> bool {
        self.moves.iter().all(|other| other.exact.outcome != self.outcome() || other.exact.mate_plies.is_some())
    }

    /// The `count` best lines. `searched` has the moves that keep the result, in the search's order. Its first `valued`
    /// have exact values.
    pub fn best_lines<'a>(&'a self, searched: &[ValuedLine<'a>], valued: usize, count: usize) -> Vec<ValuedLine<'a>> {
        let mut ranked: Vec<(Value, usize, &TableMove, bool)> = Vec::new();
        for table_move in &self.moves {
            let ExactMove { legal, outcome, plies, mate_plies } = table_move.exact;
            let place = searched.iter().position(|found| found.line[0] == legal).unwrap_or(usize::MAX);
            let known = match mate_plies {
                Some(plies) => MATE - plies as Value,
                None => KNOWN_WIN + VALUE_PER_PLY * (101 - plies as Value),
            } * outcome as Value;
            let found = searched[..valued].get(place).map(|found| found.value);
            let mate =
                found.filter(|&value| is_mate(value) && value.signum() == known.signum() && value.abs() > known.abs());
            ranked.push((mate.unwrap_or(known), place, table_move, mate.is_some()));
        }
        ranked.sort_by_key(|&(value, place, ..)| (Reverse(value), place));
        let with_line = |(value, place, table_move, is_found_mate): (Value, usize, &'a TableMove, bool)| {
            let line = match searched.get(place) {
                Some(found) if is_found_mate => found.line,
                Some(found) if table_move.is_unhurried || self.outcome() == Outcome::Draw => {
                    self.sound_part(found.line)
                }
                _ => table_move.line.get_or_init(|| self.read_line(table_move.exact)),
            };
            ValuedLine { line, value }
        };
        ranked.into_iter().take(count).map(with_line).collect()
    }

    /// A searched line, up to the first move after its own that changes the result.
    fn sound_part<'a>(&self, line: &'a [Move]) -> &'a [Move] {
        let keeps_result = |(before, legal): &(Position, Move)| {
            self.tablebases.outcome(before)
                == self.tablebases.outcome(&before.play_unchecked(*legal)).map(|after| !after)
        };
        &line[..1 + self.position.walk(line).skip(1).take_while(keeps_result).count()]
    }

    fn read_line(&self, exact: ExactMove) -> Vec<Move> {
        let (mut line, mut position) = (vec![exact.legal], self.position.play_unchecked(exact.legal));
        let max_plies = if exact.mate_plies.is_some() { MAX_PLY } else { LINE_PLIES };
        while self.reads_lines
            && exact.outcome != Outcome::Draw
            && line.len() < max_plies
            && let Some(next) = self.tablebases.next_in_line(&position)
        {
            line.push(next);
            position = position.play_unchecked(next);
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Engine;

    #[test]
    fn root_bonuses_only_break_ties() {
        // A win, a draw and a loss.
        for fen in ["8/R7/3K4/8/8/8/1n4k1/8 w", "4k3/8/8/4K3/4P3/8/8/8 b", "8/8/3k4/1r6/8/4K3/8/3Q4 b"] {
            let root = RootPosition::new(fen.parse().unwrap());
            let moves = root.exact_moves(&Tablebases::current()).unwrap();
            assert!(moves[0].merit() > moves[moves.len() - 1].merit(), "{fen}");
            for favourite in &moves {
                let limits =
                    Limits { depth: Some(2), root_bonuses: vec![(favourite.legal, 20_000)], ..Limits::default() };
                let chosen = Engine::for_nodes(1).search(&root, &limits, &|| false, |_| {}).line[0];
                let is_best = favourite.merit() == moves[0].merit();
                assert_eq!(chosen == favourite.legal, is_best, "{fen}: {favourite:?}");
            }
        }
    }
}
