//! Whether a side can still mate, with any help from the other (Articles 5.1.2, 5.2.2 and 6.9).
//!
//! The side in question is called the winner, and the other the loser. [`mobility`] and [`mating_squares`] prove
//! blockades without a search, and [`quick`] adds a very small search. The full test first looks for a mate with
//! [`playout`], and then alternates between [`best_first`] and [`abstraction`].

mod abstraction;
mod best_first;
mod heuristic;
mod mating_squares;
mod mobility;
mod playout;
mod position_set;
mod quick;
mod shorten;
#[cfg(test)]
mod soundness;

use std::fmt;

use abstraction::Proof;
use best_first::BestFirstSearch;

use crate::{
    board::Color,
    position::{Move, Position},
};

/// The node budget of each search in its first turn. It grows with every turn.
const FIRST_SHARE: u64 = 40_000;
/// The most positions that a search may hold, so that no budget exhausts the memory. They fit a hash table of 2^23
/// entries.
const MAX_POSITIONS: usize = 7_000_000;

/// The answer to "can this side still mate?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Winnability {
    /// It can, by these moves of both sides. There are none if the mate is on the board.
    Winnable(Vec<Move>),
    /// It is proved that no series of legal moves ends in its giving mate.
    Unwinnable(Obstacle),
    /// The budget, or the memory that a search may use, ran out first. This is never a reason to draw a game.
    Unknown,
}

/// Why a side cannot mate. It displays as an English clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Obstacle {
    /// It has too little left. See [`Position::lacks_mating_material`].
    Material,
    /// The pawns are locked, and nothing that can still move can give mate.
    Blockade,
    /// Every continuation has been searched, and none ends in this side's mate.
    NoLine,
}

impl Obstacle {
    /// The name in JSON: `"material"`, `"blockade"` or `"no_line"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Obstacle::Material => "material",
            Obstacle::Blockade => "blockade",
            Obstacle::NoLine => "no_line",
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Obstacle::Material => "too little material is left",
            Obstacle::Blockade => "the pawns are locked and nothing can get through",
            Obstacle::NoLine => "no series of legal moves leads to it",
        })
    }
}

impl Position {
    /// The quick test: why a side cannot mate, if a few thousand nodes can prove that.
    ///
    /// It takes a fraction of a microsecond in most positions of real games, and a few milliseconds at worst.
    ///
    /// ```
    /// use touchmove_rules::{Color, Obstacle, Position};
    ///
    /// let locked: Position = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w".parse()?;
    /// assert_eq!(locked.obstacle_to_mate(Color::White), Some(Obstacle::Blockade));
    /// assert_eq!(Position::default().obstacle_to_mate(Color::White), None);
    /// # Ok::<(), touchmove_rules::FenError>(())
    /// ```
    pub fn obstacle_to_mate(&self, winner: Color) -> Option<Obstacle> {
        quick::obstacle(self, winner)
    }

    /// The full test: whether any series of legal moves ends in a side's giving mate.
    ///
    /// Repetition and the 75-move rule are ignored. The same budget gives the same answer on every machine, and a
    /// million `nodes` take about a fifth of a second and 25 MB. Most positions need fewer than a hundred.
    /// Whatever the budget, the search gives up before it needs a gigabyte.
    ///
    /// ```
    /// use touchmove_rules::{Color, Position, Winnability};
    ///
    /// // A lone knight can mate, if the pawn helps.
    /// let start: Position = "8/8/8/8/2n5/8/k6P/4K3 w".parse()?;
    /// let Winnability::Winnable(line) = start.winnability(Color::Black, 1_000_000) else { panic!() };
    /// assert!(line.iter().try_fold(start, |position, &legal| position.play(legal))?.is_checkmate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winnability(&self, winner: Color, mut nodes: u64) -> Winnability {
        if self.turn() != winner && self.is_checkmate() {
            Winnability::Winnable(Vec::new())
        } else if let Some(obstacle) = quick::static_obstacle(self, winner) {
            Winnability::Unwinnable(obstacle)
        } else if let Some(line) = playout::find_mate(self, winner, &mut nodes) {
            Winnability::Winnable(line)
        } else {
            search(self, winner, nodes, MAX_POSITIONS)
        }
    }

    /// Removes the detours from a mating line, for showing it to people. The result may not be the shortest mate.
    ///
    /// A line that is not legal, or does not mate, comes back as it is.
    pub fn tidy_mate(&self, line: &[Move]) -> Vec<Move> {
        shorten::shorten(self, line)
    }
}

/// Alternates between the best-first search and each abstraction, with growing budgets, until one has an answer.
fn search(root: &Position, winner: Color, mut nodes_left: u64, max_positions: usize) -> Winnability {
    let (mut best_first, mut share) = (Some(BestFirstSearch::new(root, winner, max_positions)), FIRST_SHARE);
    let mut abstractions = vec![vec![winner, !winner], vec![!winner], vec![winner]];
    loop {
        let is_last_turn = share >= nodes_left;
        if let Some(found) = with_budget(share, &mut nodes_left, |nodes| best_first.as_mut()?.run(nodes)) {
            return found;
        }
        best_first.take_if(|best_first| best_first.is_full());
        for abstracted_sides in std::mem::take(&mut abstractions) {
            match with_budget(share, &mut nodes_left, |nodes| {
                abstraction::prove_no_mate(root, winner, &abstracted_sides, nodes, max_positions)
            }) {
                Proof::Proved => return Winnability::Unwinnable(Obstacle::NoLine),
                Proof::Failed => {}
                Proof::OutOfNodes => abstractions.push(abstracted_sides),
            }
        }
        if is_last_turn || (best_first.is_none() && abstractions.is_empty()) {
            return Winnability::Unknown;
        }
        share = share.saturating_mul(4);
    }
}

/// Runs `work` with a budget of at most `max_nodes`, and deducts what it spends from `nodes_left`.
fn with_budget<T>(max_nodes: u64, nodes_left: &mut u64, work: impl FnOnce(&mut u64) -> T) -> T {
    let mut share = max_nodes.min(*nodes_left);
    *nodes_left -= share;
    let outcome = work(&mut share);
    *nodes_left += share;
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_fills_its_memory_gives_up_whatever_the_budget() {
        let start: Position = "8/8/8/8/2n5/8/k6P/4K3 w".parse().unwrap();
        assert_eq!(search(&start, Color::Black, u64::MAX, 20), Winnability::Unknown);
        assert!(matches!(search(&start, Color::Black, u64::MAX, MAX_POSITIONS), Winnability::Winnable(_)));

        let locked: Position = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w".parse().unwrap();
        assert_eq!(search(&locked, Color::White, u64::MAX, 20), Winnability::Unknown);
        assert_eq!(search(&locked, Color::White, u64::MAX, MAX_POSITIONS), Winnability::Unwinnable(Obstacle::NoLine));
    }
}
