//! One of the player's games: which of its moves count, and how a won position went.

use std::{sync::Arc, time::Duration};

use touchmove_protocol::CollectionId;
use touchmove_rules::{
    Color,
    pgn::{GameTree, Node},
};

use super::findings::Findings;
use crate::analysis::Line;

/// A shorter game has no move by one side.
const MIN_PLIES: usize = 2;
/// Below this winning chance a move cannot give up the 10 points of a mistake, since no score counts for under 2.5.
const LOST: f32 = 12.5;
/// A position is won from this winning chance on, which is nearly four pawns.
const WON: f32 = 80.0;
/// An error from this chance or more, after the last won position, is still the one that lost the win.
const NEARLY_WON: f32 = 70.0;
/// A clock that starts outside these is of a game over days, or has only an increment.
const STARTING_TIMES: [Duration; 2] = [Duration::from_secs(10), Duration::from_hours(4)];

/// A finished game of chess.
pub struct PlayedGame {
    pub collection: CollectionId,
    pub number: u32,
    pub tree: GameTree,
    /// The player's.
    pub color: Color,
    pub line: Line,
    /// The key of its review.
    pub key: String,
    /// For each ply, the share of their starting time that the mover had left.
    pub time_left: Vec<Option<f64>>,
}

impl PlayedGame {
    /// `None` for a game that cannot be counted.
    pub fn new(collection: CollectionId, number: u32, tree: GameTree, color: Color) -> Option<PlayedGame> {
        let line = Line::from_tree(&tree).ok()?;
        // After a null move, the result says nothing about the moves before it.
        let is_whole = line.moves.len() == tree.main_line().nodes().len();
        (is_whole && line.moves.len() >= MIN_PLIES && tree.result() != "*").then(|| PlayedGame {
            key: line.key(),
            time_left: time_left(&tree),
            collection,
            number,
            tree,
            color,
            line,
        })
    }

    pub fn points(&self, color: Color) -> f32 {
        match (self.tree.result(), color) {
            ("1-0", Color::White) | ("0-1", Color::Black) => 1.0,
            ("1-0" | "0-1", _) => 0.0,
            _ => 0.5,
        }
    }

    pub fn name(&self, color: Color) -> Option<&str> {
        self.tree.tag(if color == Color::White { "White" } else { "Black" }).filter(|name| !matches!(*name, "" | "?"))
    }
}

/// A move begins with the time that its player had after their last. Their first clock stands for the starting time,
/// which serves for unequal clocks too.
fn time_left(tree: &GameTree) -> Vec<Option<f64>> {
    let clocks: Vec<_> = tree.main_line().nodes().iter().map(Node::clock).collect();
    let is_per_move = tree.tag("TimeControl").is_some_and(|control| control.starts_with("1/"));
    let share = |ply: usize| {
        let [min, max] = STARTING_TIMES;
        let start = clocks[ply % 2].filter(|start| !is_per_move && (min..=max).contains(start))?;
        Some(ply.checked_sub(2).map_or(Some(start), |last| clocks[last])?.div_duration_f64(start))
    };
    (0..clocks.len()).map(share).collect()
}

pub struct ReviewedGame {
    pub played: PlayedGame,
    pub findings: Arc<Findings>,
}

/// Where a win went.
#[derive(Debug, PartialEq)]
pub enum LostWin {
    /// By the error at this ply.
    Error(usize),
    /// Little by little, after the won position at this ply.
    Slowly(usize),
    /// The game ended in a won position. This ply has the last in which the player was to move.
    Ended(usize),
}

impl LostWin {
    pub fn ply(&self) -> usize {
        let (LostWin::Error(ply) | LostWin::Slowly(ply) | LostWin::Ended(ply)) = self;
        *ply
    }
}

impl ReviewedGame {
    /// The plies at which this side could have made an error: it had a choice, and was not lost already.
    pub fn counted_plies(&self, color: Color) -> impl Iterator<Item = usize> {
        let Line { moves, positions } = &self.played.line;
        (0..moves.len()).filter(move |&ply| {
            positions[ply].turn() == color
                && self.findings.chance(ply, color) >= LOST
                && positions[ply].legal_moves().len() > 1
        })
    }

    /// The last won position in which this side was to move.
    pub fn last_won_position(&self, color: Color) -> Option<usize> {
        let positions = &self.played.line.positions;
        (0..positions.len()).rfind(|&ply| positions[ply].turn() == color && self.findings.chance(ply, color) >= WON)
    }

    /// `None` unless this side had a won position and did not win.
    pub fn lost_win(&self, color: Color) -> Option<LostWin> {
        let won = self.last_won_position(color).filter(|_| self.played.points(color) < 1.0)?;
        let Line { moves, positions } = &self.played.line;
        if won + 1 >= moves.len() && self.findings.chance(moves.len(), color) >= WON {
            return Some(LostWin::Ended(won));
        }
        let mut plies = self.findings.errors.iter().map(|error| error.ply);
        let error = plies.find(|&ply| {
            ply >= won && positions[ply].turn() == color && self.findings.chance(ply, color) >= NEARLY_WON
        });
        Some(error.map_or(LostWin::Slowly(won), LostWin::Error))
    }
}
