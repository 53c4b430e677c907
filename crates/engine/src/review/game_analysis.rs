//! The search results for each position of a game.

use touchmove_rules::{Color, Move, Position, Square};

use super::scale::{self, Judgement};
use crate::types::value::Score;

/// A line holds a mistake if a recheck moves its score by more than this many points of winning chance.
const MAX_DRIFT: f64 = 15.0;

/// The search results for one position. Scores are for the side to move.
#[derive(Clone)]
pub struct PositionAnalysis {
    pub score: Score,
    pub line: Vec<Move>,
    /// The score of the next best move.
    pub second_best: Option<Score>,
    /// The results of new searches along the line, in the order of play.
    pub rechecks: Vec<Recheck>,
    /// If a mistake was made here, the other moves that people are likely to play.
    pub alternatives: Vec<Alternative>,
}

/// A move that is neither the best nor the one played.
#[derive(Clone)]
pub struct Alternative {
    /// For the side that plays it.
    pub score: Score,
    /// The move and, if it is confirmed, the play that would follow.
    pub line: Vec<Move>,
}

impl Alternative {
    /// The points of winning chance that it gives up.
    pub fn loss(&self, best: Score) -> f64 {
        scale::winning_chance(best) - scale::winning_chance(self.score)
    }

    /// Whether a deeper search has found it good, so that it can be suggested.
    pub fn is_confirmed(&self) -> bool {
        self.line.len() > 1
    }
}

impl From<PositionAnalysis> for Alternative {
    fn from(PositionAnalysis { score, line, .. }: PositionAnalysis) -> Alternative {
        Alternative { score, line }
    }
}

/// The score that a new search gave to a position within a line.
#[derive(Clone, Copy)]
pub struct Recheck {
    /// How far into the line the position is.
    pub plies: usize,
    /// For the side to move in that position.
    pub score: Score,
}

impl PositionAnalysis {
    /// The result of one search, with nothing added to it yet.
    pub fn new(score: Score, line: Vec<Move>) -> PositionAnalysis {
        PositionAnalysis { score, line, second_best: None, rechecks: Vec::new(), alternatives: Vec::new() }
    }

    /// The line, cut short before the first recheck that disagrees with its score.
    pub fn sound_line(&self) -> &[Move] {
        for &Recheck { plies, score } in &self.rechecks {
            let score = if plies % 2 == 0 { score } else { score.opposite() };
            let drift = (scale::winning_chance(score) - scale::winning_chance(self.score)).abs();
            if plies < self.line.len() && drift > MAX_DRIFT {
                return &self.line[..plies.saturating_sub(2).max(1)];
            }
        }
        &self.line
    }
}

/// A ply is an index of `moves`, and of the position before that move.
pub struct GameAnalysis {
    pub moves: Vec<Move>,
    /// One more than there are moves.
    pub positions: Vec<Position>,
    /// One for each position.
    pub results: Vec<PositionAnalysis>,
}

impl GameAnalysis {
    /// An analysis in which every position is still scored as equal. It ends before the first move that is not legal.
    pub fn new(start: &Position, moves: &[Move]) -> GameAnalysis {
        let mut positions = vec![*start];
        for &legal in moves {
            let Ok(next) = positions[positions.len() - 1].play(legal) else { break };
            positions.push(next);
        }
        let unknown = PositionAnalysis::new(Score::Centipawns(0), Vec::new());
        GameAnalysis {
            moves: moves[..positions.len() - 1].to_vec(),
            results: vec![unknown; positions.len()],
            positions,
        }
    }

    /// The winning chance that the move at this ply gave up.
    pub fn drop(&self, ply: usize) -> f64 {
        if self.is_best(ply) { 0.0 } else { (self.chance(ply) - (100.0 - self.chance(ply + 1))).max(0.0) }
    }

    pub fn judgement(&self, ply: usize) -> Option<Judgement> {
        Judgement::from_drop(self.drop(ply))
    }

    /// Whether the move is a mistake or a blunder, and the other moves in its position have yet to be scored.
    pub fn lacks_alternatives(&self, ply: usize) -> bool {
        self.judgement(ply) >= Some(Judgement::Mistake)
            && self.results[ply].alternatives.is_empty()
            && self.positions[ply].legal_moves().len() > 2
    }

    /// The plies at which `color` moves.
    pub fn plies_of(&self, color: Color) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(move |&ply| self.positions[ply].turn() == color)
    }

    /// All the plies, from the largest drop to the smallest.
    pub fn worst_first(&self) -> Vec<usize> {
        let mut plies: Vec<usize> = (0..self.moves.len()).collect();
        plies.sort_by(|&one, &other| self.drop(other).total_cmp(&self.drop(one)));
        plies
    }

    /// Whether the move played was the best, and was neither a recapture nor the answer to a check.
    pub fn is_best_moment_candidate(&self, ply: usize) -> bool {
        self.is_best(ply) && !self.positions[ply].is_check() && self.recapture_square(ply) != Some(self.moves[ply].to())
    }

    /// White's winning chance in a position.
    pub fn white_chance(&self, index: usize) -> f64 {
        if self.positions[index].turn() == Color::White { self.chance(index) } else { 100.0 - self.chance(index) }
    }

    /// The winning chance of the side to move in a position.
    fn chance(&self, index: usize) -> f64 {
        scale::winning_chance(self.results[index].score)
    }

    pub fn is_best(&self, ply: usize) -> bool {
        self.results[ply].line.first() == Some(&self.moves[ply])
    }

    /// The points of winning chance by which the best move beats the second best, if that has been searched.
    pub fn gap(&self, ply: usize) -> Option<f64> {
        Some(self.chance(ply) - scale::winning_chance(self.results[ply].second_best?))
    }

    /// The part of the game that matters for repetitions at a position: where that part starts, and its moves.
    pub fn history(&self, index: usize) -> (&Position, &[Move]) {
        let first = index.saturating_sub(self.positions[index].halfmove_clock().min(100) as usize);
        (&self.positions[first], &self.moves[first..index])
    }

    /// The square on which the move before this ply captured, if it was a capture.
    pub fn recapture_square(&self, ply: usize) -> Option<Square> {
        let last = ply.checked_sub(1)?;
        self.positions[last].captured_by(self.moves[last]).map(|_| self.moves[last].to())
    }
}
