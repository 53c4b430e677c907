//! Searching a game's positions: all of them briefly, then all of them well, then those that matter again.

use touchmove_rules::{Color, Move, Position};

use super::{
    Reason, Review, ReviewedMove, opening,
    scale::{self, Judgement},
};
use crate::{
    engine::{Engine, Situation},
    limits::Limits,
    value::{DRAW, SLOWEST_MATE, Score, Value, is_mate, mated_at},
};

const GLANCE_NODES: u64 = 8000;
const STUDY_NODES: u64 = 75_000;
const CHECK_NODES: u64 = 130_000;
const ALTERNATIVE_NODES: u64 = 15_000;
/// The share of a game's moves that are checked, the worst first.
const CHECKED_ONE_IN: usize = 8;
/// A move stands out if the next best has this many points of winning chance less.
const CLEAR_GAP: f64 = 10.0;

/// In hundredths: what makes our scores as large as those of a long search by Stockfish, which the formulas expect.
const CALIBRATION: Value = 115;

/// What is known of one position, for the side to move.
#[derive(Clone, Default)]
struct Finding {
    value: Value,
    line: Vec<Move>,
    nodes: u64,
    /// The value of the next best move.
    second: Option<Value>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Glance,
    Study,
    Check,
    Alternatives,
}

/// Reviews a game a search at a time, so that a caller can show progress, or stop.
///
/// ```
/// use touchmove_engine::{Judgement, Reviewer};
/// use touchmove_rules::Game;
///
/// let mut game = Game::default();
/// let moves = ["f3", "e5", "g4", "Qh4"].map(|text| game.play(text).unwrap());
/// let review = Reviewer::new(game.start(), &moves).finish();
/// assert_eq!(review.moves[2].judgement, Some(Judgement::Blunder));
/// assert_eq!(review.moves[2].reason.as_ref().unwrap().to_string(), "This allows mate in one.");
/// ```
pub struct Reviewer {
    engine: Engine,
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Position>,
    findings: Vec<Finding>,
    stage: Stage,
    /// The positions that this stage has left, the next last. Going backwards lets each use what its sequel found.
    waiting: Vec<usize>,
}

impl Reviewer {
    /// The review ends before the first move that is not legal. It is the same on every machine.
    pub fn new(start: &Position, moves: &[Move]) -> Reviewer {
        let mut positions = vec![*start];
        for &legal in moves {
            let Ok(next) = positions[positions.len() - 1].play(legal) else { break };
            positions.push(next);
        }
        let (moves, findings) = (moves[..positions.len() - 1].to_vec(), vec![Finding::default(); positions.len()]);
        Reviewer {
            engine: Engine::new(),
            moves,
            waiting: (0..positions.len()).collect(),
            positions,
            findings,
            stage: Stage::Glance,
        }
    }

    /// Searches one position, for a tenth of a second at most. Returns whether there was one left.
    pub fn step(&mut self) -> bool {
        let Some(index) = self.next_position() else { return false };
        let nodes = match self.stage {
            Stage::Glance => GLANCE_NODES,
            Stage::Study => STUDY_NODES,
            Stage::Check => CHECK_NODES,
            Stage::Alternatives => ALTERNATIVE_NODES,
        };
        let (position, mut limits) = (self.positions[index], Limits { nodes: Some(nodes), ..Limits::default() });
        if self.stage == Stage::Alternatives {
            limits.moves.extend(
                position.legal_moves().iter().filter(|&legal| Some(legal) != self.findings[index].line.first()),
            );
        }
        let found = self.engine.search(&self.situation(index), &limits, &|| false, |_| {});
        let value = if is_mate(found.value) {
            found.value
        } else {
            (found.value * CALIBRATION / 100).clamp(1 - SLOWEST_MATE, SLOWEST_MATE - 1)
        };
        let ending = if position.is_check() { mated_at(0) } else { DRAW };
        match self.stage {
            Stage::Alternatives => self.findings[index].second = Some(value),
            _ if found.line.is_empty() => self.findings[index] = Finding { value: ending, nodes, ..Finding::default() },
            _ => self.findings[index] = Finding { value, line: found.line, nodes, second: None },
        }
        true
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        self.review().expect("every position has been searched")
    }

    /// The review as it stands, once every position has had a first look. That takes a tenth of the whole time.
    pub fn review(&self) -> Option<Review> {
        if self.findings.iter().any(|finding| finding.nodes == 0) {
            return None;
        }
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
        Some(Review {
            moves: plies.clone().map(|ply| self.reviewed(ply)).collect(),
            accuracy: Color::ALL
                .map(|color| scale::accuracy(&chances, own_plies(color).map(|ply| (ply, self.drop(ply))))),
            opening: opening::name(&self.positions),
            turning_points,
            best_moments: Color::ALL.map(best_moment),
            chances,
        })
    }

    fn next_position(&mut self) -> Option<usize> {
        while self.waiting.is_empty() {
            (self.stage, self.waiting) = match self.stage {
                Stage::Glance => (Stage::Study, (0..self.positions.len()).collect()),
                Stage::Study => {
                    let worst = self.worst_first().into_iter().take(2 + self.moves.len() / CHECKED_ONE_IN);
                    let mut around: Vec<usize> =
                        worst.filter(|&ply| self.drop(ply) > 3.0).flat_map(|ply| [ply, ply + 1]).collect();
                    around.sort_unstable();
                    around.dedup();
                    (Stage::Check, around)
                }
                Stage::Check => {
                    let is_wanted = |&ply: &usize| {
                        self.positions[ply].legal_moves().len() > 1
                            && (self.is_praiseworthy(ply) || self.drop(ply) >= CLEAR_GAP)
                    };
                    (Stage::Alternatives, (0..self.moves.len()).filter(is_wanted).collect())
                }
                Stage::Alternatives => return None,
            };
        }
        self.waiting.pop()
    }

    fn situation(&self, index: usize) -> Situation {
        // Nothing from before the last capture or pawn move can be repeated.
        let first = index.saturating_sub(self.positions[index].halfmove_clock().min(100) as usize);
        let mut situation = Situation::new(self.positions[first]);
        (first..index).for_each(|ply| situation.advance(Some(self.moves[ply]), self.positions[ply + 1]));
        situation
    }

    /// For the side to move.
    fn chance(&self, index: usize) -> f64 {
        scale::chance(self.findings[index].value.into())
    }

    fn is_best(&self, ply: usize) -> bool {
        self.findings[ply].line.first() == Some(&self.moves[ply])
    }

    fn drop(&self, ply: usize) -> f64 {
        if self.is_best(ply) { 0.0 } else { (self.chance(ply) - (100.0 - self.chance(ply + 1))).max(0.0) }
    }

    fn worst_first(&self) -> Vec<usize> {
        let mut plies: Vec<usize> = (0..self.moves.len()).collect();
        plies.sort_by(|&one, &other| self.drop(other).total_cmp(&self.drop(one)));
        plies
    }

    /// How much better the best move is than the next.
    fn gap(&self, ply: usize) -> Option<f64> {
        Some(self.chance(ply) - scale::chance(self.findings[ply].second?.into()))
    }

    /// The best move, where that was neither a recapture nor the answer to a check.
    fn is_praiseworthy(&self, ply: usize) -> bool {
        let retakes = |last: usize| {
            self.moves[last].to() == self.moves[ply].to()
                && self.positions[last].captured_by(self.moves[last]).is_some()
        };
        self.is_best(ply) && !self.positions[ply].is_check() && !ply.checked_sub(1).is_some_and(retakes)
    }

    fn reviewed(&self, ply: usize) -> ReviewedMove {
        let (before, played, drop) = (&self.positions[ply], self.moves[ply], self.drop(ply));
        let (best, sequel, judgement) = (&self.findings[ply], &self.findings[ply + 1], Judgement::of(drop));
        let reason = match (judgement, Score::from(best.value), Score::from(sequel.value)) {
            (Some(_), ..) => Reason::find(before, &[&[played], &sequel.line[..]].concat(), &best.line, drop),
            // A short mate is worth pointing out, even if the game is still won without it.
            (None, Score::Mate(1..=3), Score::Centipawns(_)) => Reason::missed_mate(before, &best.line),
            _ => None,
        };
        let score = match Score::from(sequel.value) {
            score if before.turn() == Color::Black => score,
            Score::Centipawns(centipawns) => Score::Centipawns(-centipawns),
            Score::Mate(moves) => Score::Mate(-moves),
        };
        let has_clear_answer =
            judgement >= Some(Judgement::Mistake) && self.gap(ply).is_some_and(|gap| gap >= CLEAR_GAP);
        ReviewedMove { played, best_line: best.line.clone(), score, judgement, reason, has_clear_answer }
    }
}
