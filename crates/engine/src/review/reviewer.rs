//! Runs the searches of a review, in stages: all positions briefly, then all of them deeply, then those that matter
//! again.

use std::collections::BTreeSet;

use touchmove_rules::{Move, Position};

use super::{
    alternatives::search_alternatives,
    game_analysis::{GameAnalysis, PositionAnalysis, Recheck},
    notes,
    reason::draw_by_rule,
    report::Review,
    scale::calibrate,
};
use crate::{
    search::{Engine, Limits, RootPosition, SearchControl},
    types::value::Score,
};

/// One move in this many, the worst first, is searched again in [`Stage::WorstMoves`].
const CHECKED_ONE_IN: usize = 8;
/// Of those, only a move that gave up more than this many points of winning chance is searched again.
const MIN_CHECKED_DROP: f64 = 3.0;
pub const WORST_MOVE_NODES: u64 = 80_000;
pub const EXTENSION_NODES: u64 = 6000;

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
    /// The moves that people are likely to play where a mistake was made.
    Alternatives,
}

impl Stage {
    /// The limit for each search, if all have the same.
    fn nodes(self) -> Option<u64> {
        match self {
            Stage::Quick => Some(6000),
            Stage::Deep => Some(32_000),
            Stage::WorstMoves => Some(WORST_MOVE_NODES),
            Stage::ExtendLines => Some(EXTENSION_NODES),
            Stage::SecondBest => Some(10_000),
            Stage::Alternatives => None,
        }
    }

    /// The fraction of the whole work that is usually done at the stage's start and at its end.
    fn progress_range(self) -> [f64; 2] {
        match self {
            Stage::Quick => [0.0, 0.08],
            Stage::Deep => [0.08, 0.48],
            Stage::WorstMoves => [0.48, 0.7],
            Stage::ExtendLines => [0.7, 0.79],
            Stage::SecondBest => [0.79, 0.83],
            Stage::Alternatives => [0.83, 1.0],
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
    wants_alternatives: bool,
}

impl Reviewer {
    /// Starts a review, which is the same on every machine. It ends before the first move that is not legal.
    pub fn new(start: &Position, moves: &[Move]) -> Reviewer {
        let analysis = GameAnalysis::new(start, moves);
        let stage_length = analysis.positions.len();
        let pending = (0..stage_length).collect();
        Reviewer {
            engine: Engine::new(),
            analysis,
            stage: Stage::Quick,
            pending,
            stage_length,
            wants_alternatives: true,
        }
    }

    /// Saves the searches that only a [comparison](Review::compared) needs.
    #[must_use]
    pub fn without_alternatives(self) -> Reviewer {
        Reviewer { wants_alternatives: false, ..self }
    }

    /// Goes on from the notes of a finished review that [lacks alternatives](Review::lacks_alternatives). It returns
    /// `None` where [`Review::from_notes`] does.
    pub fn resume(start: &Position, moves: &[Move], notes: &str) -> Option<Reviewer> {
        let analysis = notes::read(start, moves, notes)?;
        Some(Reviewer {
            engine: Engine::new(),
            analysis,
            stage: Stage::SecondBest,
            pending: Vec::new(),
            stage_length: 0,
            wants_alternatives: true,
        })
    }

    /// Searches one position or its line, which takes a few tenths of a second at most. Returns false if no work was left.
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
        let mut limits = Limits { nodes: self.stage.nodes(), ..Limits::default() };
        let never_stops = || {
            on_poll();
            false
        };
        let mut search =
            |root: &RootPosition, limits: &Limits| search_position(&mut self.engine, root, limits, &never_stops);
        match self.stage {
            Stage::ExtendLines => extend_line(stored, &mut root, |root| search(root, &limits)),
            Stage::SecondBest => {
                limits.moves.extend(position.legal_moves().iter().filter(|&legal| Some(legal) != stored.line.first()));
                stored.second_best = Some(search(&root, &limits).score);
            }
            Stage::Alternatives => {
                // People's moves depend on more of the game than repetitions do.
                let (earlier, later) = self.analysis.moves.split_at(index);
                let root = RootPosition::after_moves(self.analysis.positions[0], earlier);
                stored.alternatives = search_alternatives(&root, stored, Some(later[0]), |legal, nodes| {
                    search(&root, &Limits { nodes: Some(nodes), moves: vec![legal], ..Limits::default() }).into()
                });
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
                Stage::SecondBest if self.wants_alternatives => (
                    Stage::Alternatives,
                    (0..analysis.moves.len()).filter(|&ply| analysis.lacks_alternatives(ply)).collect(),
                ),
                Stage::SecondBest | Stage::Alternatives => return None,
            };
            self.stage_length = self.pending.len();
        }
        self.pending.pop()
    }
}

/// Searches once, and gives the score on the scale of a review.
pub fn search_position(
    engine: &mut Engine,
    root: &RootPosition,
    limits: &Limits,
    control: &dyn SearchControl,
) -> PositionAnalysis {
    let found = engine.search(root, limits, control, |_| {});
    let is_mated = root.position().is_checkmate();
    let score = if is_mated { Score::Mate(0) } else { calibrate(Score::from_value(found.value)) };
    PositionAnalysis::new(score, found.line)
}

/// Plays a line out again with a new search every other ply, since the end of a principal variation is unreliable or
/// missing. A line that mates is kept whole.
pub fn extend_line(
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
