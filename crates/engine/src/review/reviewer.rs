//! Runs the searches of a review, in stages: all positions briefly, then all of them deeply, then those that matter
//! again.

use std::collections::BTreeSet;

use touchmove_rules::{Move, Position};

use super::{
    game_analysis::{GameAnalysis, PositionAnalysis, Recheck},
    notes,
    reason::draw_by_rule,
    report::Review,
    scale::calibrate,
};
use crate::{
    search::{Engine, Limits, RootPosition},
    types::value::Score,
};

/// One move in this many, the worst first, is searched again in [`Stage::WorstMoves`].
const CHECKED_ONE_IN: usize = 8;
/// Of those, only a move that gave up more than this many points of winning chance is searched again.
const MIN_CHECKED_DROP: f64 = 3.0;

/// How far the lines around a bad move are played out, so that their exchanges are seen to be over.
const PROOF_PLIES: usize = 16;
/// How many plies of a line's first search are deep enough to keep.
const FIRST_KEPT_PLIES: usize = 4;
/// How many plies of each later search are kept.
const LATER_KEPT_PLIES: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Every position, briefly, for first results.
    Quick,
    /// Every position again, with more nodes.
    Deep,
    /// The positions before and after the worst moves, with still more.
    WorstMoves,
    /// The lines before and after each bad move are played out, for its reason.
    ExtendLines,
    /// The second best move, where the move played could be a best moment.
    SecondBest,
}

impl Stage {
    fn nodes(self) -> u64 {
        match self {
            Stage::Quick => 6000,
            Stage::Deep => 32_000,
            Stage::WorstMoves => 80_000,
            Stage::ExtendLines => 6000,
            Stage::SecondBest => 10_000,
        }
    }

    /// The fraction of the whole work that is usually done at the stage's start and at its end.
    fn progress_range(self) -> [f64; 2] {
        match self {
            Stage::Quick => [0.0, 0.1],
            Stage::Deep => [0.1, 0.58],
            Stage::WorstMoves => [0.58, 0.84],
            Stage::ExtendLines => [0.84, 0.95],
            Stage::SecondBest => [0.95, 1.0],
        }
    }
}

/// Reviews a game one search at a time, so that the caller can show progress, or stop.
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
    analysis: GameAnalysis,
    stage: Stage,
    /// The positions that this stage has yet to search, taken from the end. Going backwards through the game lets each
    /// search use the TT entries of the position after it.
    pending: Vec<usize>,
    /// How many positions the stage began with.
    stage_length: usize,
}

impl Reviewer {
    /// Starts a review, which is the same on every machine. It ends before the first move that is not legal.
    pub fn new(start: &Position, moves: &[Move]) -> Reviewer {
        let analysis = GameAnalysis::new(start, moves);
        let stage_length = analysis.positions.len();
        let pending = (0..stage_length).collect();
        Reviewer { engine: Engine::new(), analysis, stage: Stage::Quick, pending, stage_length }
    }

    /// Searches one position or its line, which takes a tenth of a second at most. Returns false if no work was left.
    pub fn step(&mut self) -> bool {
        self.step_with(|| {})
    }

    /// Like [`Reviewer::step`], but calls `on_poll` thousands of times a second, so that the caller can yield the
    /// processor.
    pub fn step_with(&mut self, on_poll: impl Fn() + Sync) -> bool {
        let Some(index) = self.next_position() else { return false };
        let (position, (start, moves)) = (self.analysis.positions[index], self.analysis.history(index));
        let mut root = RootPosition::after_moves(*start, moves);
        // A game that stops where a draw can be claimed has ended in that draw, so its score stays 0.
        if index == self.analysis.moves.len() && draw_by_rule(start, moves).is_some() {
            return true;
        }
        let stored = &mut self.analysis.results[index];
        let mut limits = Limits { nodes: Some(self.stage.nodes()), ..Limits::default() };
        let never_stops = || {
            on_poll();
            false
        };
        let mut search = |root: &RootPosition, limits: &Limits| {
            let found = self.engine.search(root, limits, &never_stops, |_| {});
            let is_mated = root.position().is_checkmate();
            let score = if is_mated { Score::Mate(0) } else { calibrate(Score::from_value(found.value)) };
            PositionAnalysis::new(score, found.line)
        };
        match self.stage {
            Stage::ExtendLines => extend_line(stored, &mut root, |root| search(root, &limits)),
            Stage::SecondBest => {
                limits.moves.extend(position.legal_moves().iter().filter(|&legal| Some(legal) != stored.line.first()));
                stored.second_best = Some(search(&root, &limits).score);
            }
            Stage::Quick | Stage::Deep | Stage::WorstMoves => *stored = search(&root, &limits),
        }
        true
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        Review::new(&self.analysis)
    }

    /// The review so far, or `None` until every position has been searched once. That takes a tenth of the whole time.
    pub fn review(&self) -> Option<Review> {
        (self.stage != Stage::Quick || self.pending.is_empty()).then(|| Review::new(&self.analysis))
    }

    /// Roughly how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let [start, end] = self.stage.progress_range();
        end - (end - start) * self.pending.len() as f64 / self.stage_length.max(1) as f64
    }

    /// What the searches have found, as text to store. [`Review::from_notes`] reads it.
    pub fn notes(&self) -> String {
        notes::write(&self.analysis)
    }

    fn next_position(&mut self) -> Option<usize> {
        let analysis = &self.analysis;
        while self.pending.is_empty() {
            (self.stage, self.pending) = match self.stage {
                Stage::Quick => (Stage::Deep, (0..analysis.positions.len()).collect()),
                Stage::Deep => {
                    let worst = analysis.worst_first().into_iter().take(2 + analysis.moves.len() / CHECKED_ONE_IN);
                    (Stage::WorstMoves, around(worst.filter(|&ply| analysis.drop(ply) > MIN_CHECKED_DROP)))
                }
                Stage::WorstMoves => {
                    let plies = 0..analysis.moves.len();
                    (Stage::ExtendLines, around(plies.filter(|&ply| analysis.judgement(ply).is_some())))
                }
                Stage::ExtendLines => {
                    let is_wanted = |&ply: &usize| {
                        analysis.positions[ply].legal_moves().len() > 1 && analysis.is_best_moment_candidate(ply)
                    };
                    (Stage::SecondBest, (0..analysis.moves.len()).filter(is_wanted).collect())
                }
                Stage::SecondBest => return None,
            };
            self.stage_length = self.pending.len();
        }
        self.pending.pop()
    }
}

/// Plays a line out again with a new search every other ply, since the end of a principal variation is unreliable or
/// missing. A line that mates is kept whole.
fn extend_line(
    stored: &mut PositionAnalysis,
    root: &mut RootPosition,
    mut search: impl FnMut(&RootPosition) -> PositionAnalysis,
) {
    let (mut continuation, mut score) = (std::mem::take(&mut stored.line), stored.score);
    while !continuation.is_empty() {
        if let Score::Centipawns(_) = score {
            continuation.truncate(if stored.line.is_empty() { FIRST_KEPT_PLIES } else { LATER_KEPT_PLIES });
        }
        root.play_moves(&continuation);
        stored.line.append(&mut continuation);
        if stored.line.len() < PROOF_PLIES {
            PositionAnalysis { line: continuation, score, .. } = search(root);
            stored.rechecks.push(Recheck { plies: stored.line.len(), score });
        }
    }
}

/// The positions before and after each of these plies, in the order of play.
fn around(plies: impl Iterator<Item = usize>) -> Vec<usize> {
    plies.flat_map(|ply| [ply, ply + 1]).collect::<BTreeSet<_>>().into_iter().collect()
}
