//! What is known of each position of a game, and the review that follows from that.

use touchmove_rules::{Color, Move, Position};

use super::{
    Opening, Reason, Review, ReviewedMove,
    reason::Cost,
    scale::{self, Judgement},
};
use crate::value::Score;

/// A move stands out if the next best has this many points of winning chance less.
pub const CLEAR_GAP: f64 = 10.0;

/// In centipawns. Beyond it, a score grows more slowly than the material does.
const DECISIVE: i32 = 450;

/// What is known of one position, for the side to move.
#[derive(Clone)]
pub struct Finding {
    pub score: Score,
    pub line: Vec<Move>,
    /// The score of the next best move.
    pub second: Option<Score>,
}

pub struct Findings {
    pub moves: Vec<Move>,
    /// One more than there are moves.
    pub positions: Vec<Position>,
    /// One for each position.
    pub found: Vec<Finding>,
}

impl Findings {
    /// Every position is level until it has been searched. They end before the first move that is not legal.
    pub fn new(start: &Position, moves: &[Move]) -> Findings {
        let mut positions = vec![*start];
        for &legal in moves {
            let Ok(next) = positions[positions.len() - 1].play(legal) else { break };
            positions.push(next);
        }
        let unknown = Finding { score: Score::Centipawns(0), line: Vec::new(), second: None };
        Findings { moves: moves[..positions.len() - 1].to_vec(), found: vec![unknown; positions.len()], positions }
    }

    pub fn review(&self) -> Review {
        let whites = |index: usize| {
            if self.positions[index].turn() == Color::White { self.chance(index) } else { 100.0 - self.chance(index) }
        };
        let (chances, plies) = ((0..self.positions.len()).map(whites).collect::<Vec<_>>(), 0..self.moves.len());
        let own_plies = |color| plies.clone().filter(move |&ply| self.positions[ply].turn() == color);
        let mut turning_points = self.worst_first();
        turning_points.retain(|&ply| Judgement::of(self.drop(ply)).is_some());
        turning_points.truncate(3);
        turning_points.sort_unstable();
        let best_moment = |color| {
            let found =
                own_plies(color).filter(|&ply| self.is_praiseworthy(ply)).filter_map(|ply| Some((ply, self.gap(ply)?)));
            found
                .filter(|&(_, gap)| gap >= CLEAR_GAP / 2.0)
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
    pub fn is_praiseworthy(&self, ply: usize) -> bool {
        let retakes = |last: usize| {
            self.moves[last].to() == self.moves[ply].to()
                && self.positions[last].captured_by(self.moves[last]).is_some()
        };
        self.is_best(ply) && !self.positions[ply].is_check() && !ply.checked_sub(1).is_some_and(retakes)
    }

    /// For the side to move.
    fn chance(&self, index: usize) -> f64 {
        scale::chance(self.found[index].score)
    }

    fn is_best(&self, ply: usize) -> bool {
        self.found[ply].line.first() == Some(&self.moves[ply])
    }

    /// How much better the best move is than the next.
    fn gap(&self, ply: usize) -> Option<f64> {
        Some(self.chance(ply) - scale::chance(self.found[ply].second?))
    }

    fn reviewed(&self, ply: usize) -> ReviewedMove {
        let (before, played, drop) = (&self.positions[ply], self.moves[ply], self.drop(ply));
        let (best, sequel, judgement) = (&self.found[ply], &self.found[ply + 1], Judgement::of(drop));
        let pawns = match (best.score, sequel.score) {
            (Score::Centipawns(ours), Score::Centipawns(theirs)) if ours.max(theirs) < DECISIVE => {
                (ours + theirs) / 100
            }
            _ => i32::MAX,
        };
        let reason = match (judgement, best.score, sequel.score) {
            (Some(_), ..) => {
                let cost = Cost { chance: drop, pawns };
                Reason::find(before, &[&[played], &sequel.line[..]].concat(), &best.line, cost)
            }
            // A short mate is worth pointing out, even if the game is still won without it.
            (None, Score::Mate(1..=3), Score::Centipawns(_)) => Reason::missed_mate(before, &best.line),
            _ => None,
        };
        let has_clear_answer =
            judgement >= Some(Judgement::Mistake) && self.gap(ply).is_some_and(|gap| gap >= CLEAR_GAP);
        let score = sequel.score.for_white(!before.turn());
        ReviewedMove { played, best_line: best.line.clone(), score, judgement, reason, has_clear_answer }
    }
}
