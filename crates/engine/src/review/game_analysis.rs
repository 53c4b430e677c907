//! What is known of each position of a game, and the review that follows from that.

use touchmove_rules::{Color, Move, Position, Square};

use super::{
    Opening, Reason, Review, ReviewedMove,
    reason::{Evidence, line::Line},
    scale::{self, Judgement},
};
use crate::types::value::Score;

/// A move stands out if the next best has this many points of winning chance less.
const MIN_BEST_MOMENT_GAP: f64 = 5.0;

/// In points of winning chance. A line whose score moves by more than this holds a mistake.
const MAX_DRIFT: f64 = 15.0;

/// What is known of one position, for the side to move.
#[derive(Clone)]
pub struct PositionAnalysis {
    pub score: Score,
    pub line: Vec<Move>,
    /// The score of the next best move.
    pub second_best: Option<Score>,
    /// What new searches made of the line after so many plies, each for the side to move there.
    pub rechecks: Vec<(usize, Score)>,
}

impl PositionAnalysis {
    /// The line, without the moves after which a new search no longer bore out its score.
    fn sound_line(&self) -> &[Move] {
        let has_drifted = |&&(plies, score): &&(usize, Score)| {
            let score = if plies % 2 == 0 { score } else { score.opposite() };
            plies < self.line.len()
                && (scale::winning_chance(score) - scale::winning_chance(self.score)).abs() > MAX_DRIFT
        };
        self.rechecks
            .iter()
            .find(has_drifted)
            .map_or(&self.line, |&(plies, _)| &self.line[..plies.saturating_sub(2).max(1)])
    }
}

pub struct GameAnalysis {
    pub moves: Vec<Move>,
    /// One more than there are moves.
    pub positions: Vec<Position>,
    /// One for each position.
    pub results: Vec<PositionAnalysis>,
}

impl GameAnalysis {
    /// Every position is level until it has been searched. They end before the first move that is not legal.
    pub fn new(start: &Position, moves: &[Move]) -> GameAnalysis {
        let mut positions = vec![*start];
        for &legal in moves {
            let Ok(next) = positions[positions.len() - 1].play(legal) else { break };
            positions.push(next);
        }
        let unknown =
            PositionAnalysis { score: Score::Centipawns(0), line: Vec::new(), second_best: None, rechecks: Vec::new() };
        GameAnalysis {
            moves: moves[..positions.len() - 1].to_vec(),
            results: vec![unknown; positions.len()],
            positions,
        }
    }

    pub fn review(&self) -> Review {
        let whites = |index: usize| {
            if self.positions[index].turn() == Color::White { self.chance(index) } else { 100.0 - self.chance(index) }
        };
        let (chances, plies) = ((0..self.positions.len()).map(whites).collect::<Vec<_>>(), 0..self.moves.len());
        let own_plies = |color| plies.clone().filter(move |&ply| self.positions[ply].turn() == color);
        let mut turning_points = self.worst_first();
        turning_points.retain(|&ply| Judgement::from_drop(self.drop(ply)).is_some());
        turning_points.truncate(3);
        turning_points.sort_unstable();
        let best_moment = |color| {
            let found = own_plies(color)
                .filter(|&ply| self.is_best_moment_candidate(ply))
                .filter_map(|ply| Some((ply, self.gap(ply)?)));
            found
                .filter(|&(_, gap)| gap >= MIN_BEST_MOMENT_GAP)
                .max_by(|one, other| one.1.total_cmp(&other.1))
                .map(|(ply, _)| ply)
        };
        Review {
            moves: plies.clone().map(|ply| self.reviewed(ply)).collect(),
            accuracy: Color::ALL
                .map(|color| scale::accuracy(&chances, own_plies(color).map(|ply| (ply, self.drop(ply))))),
            opening: Opening::reached(&self.positions),
            turning_points,
            best_moments: Color::ALL.map(best_moment),
            chances,
        }
    }

    /// The winning chance that the move at this ply gave up.
    pub fn drop(&self, ply: usize) -> f64 {
        if self.is_best(ply) { 0.0 } else { (self.chance(ply) - (100.0 - self.chance(ply + 1))).max(0.0) }
    }

    pub fn worst_first(&self) -> Vec<usize> {
        let mut plies: Vec<usize> = (0..self.moves.len()).collect();
        plies.sort_by(|&one, &other| self.drop(other).total_cmp(&self.drop(one)));
        plies
    }

    /// The best move, where that was neither a recapture nor the answer to a check.
    pub fn is_best_moment_candidate(&self, ply: usize) -> bool {
        self.is_best(ply) && !self.positions[ply].is_check() && self.recapture_square(ply) != Some(self.moves[ply].to())
    }

    /// For the side to move.
    fn chance(&self, index: usize) -> f64 {
        scale::winning_chance(self.results[index].score)
    }

    fn is_best(&self, ply: usize) -> bool {
        self.results[ply].line.first() == Some(&self.moves[ply])
    }

    /// How much better the best move is than the next.
    fn gap(&self, ply: usize) -> Option<f64> {
        Some(self.chance(ply) - scale::winning_chance(self.results[ply].second_best?))
    }

    /// The position from which all that could be repeated at this one was played, and the moves since.
    pub fn history(&self, index: usize) -> (&Position, &[Move]) {
        let first = index.saturating_sub(self.positions[index].halfmove_clock().min(100) as usize);
        (&self.positions[first], &self.moves[first..index])
    }

    /// Where the move before this ply captured.
    fn recapture_square(&self, ply: usize) -> Option<Square> {
        let last = ply.checked_sub(1)?;
        self.positions[last].captured_by(self.moves[last]).map(|_| self.moves[last].to())
    }

    fn reviewed(&self, ply: usize) -> ReviewedMove {
        let (before, played, drop) = (&self.positions[ply], self.moves[ply], self.drop(ply));
        let (best, continuation, judgement) = (&self.results[ply], &self.results[ply + 1], Judgement::from_drop(drop));
        let reason = match (judgement, best.score, continuation.score) {
            (Some(_), ..) => Reason::find(&Evidence {
                history: self.history(ply),
                recapture_square: self.recapture_square(ply),
                played: Line::new(before, &[&[played], continuation.sound_line()].concat()),
                best: Line::new(before, best.sound_line()),
                played_score: continuation.score.opposite(),
                best_score: best.score,
                drop,
            }),
            // A short mate is worth pointing out, even if the game is still won without it.
            (None, Score::Mate(1..=3), Score::Centipawns(_)) if !self.is_best(ply) => {
                Reason::missed_mate(&Line::new(before, &best.line))
            }
            _ => None,
        };
        let score = continuation.score.for_white(!before.turn());
        ReviewedMove { played, best_line: best.line.clone(), score, judgement, reason }
    }
}
