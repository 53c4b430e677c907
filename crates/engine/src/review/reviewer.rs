//! Searching a game's positions: all of them briefly, then all of them well, then those that matter again.

use std::collections::BTreeSet;

use touchmove_rules::{Move, Position};

use super::{
    Judgement, Review, calibrated,
    game_analysis::{Finding, Findings},
    notes,
    reason::draws,
};
use crate::{
    search::{
        engine::{Engine, Situation},
        limits::Limits,
    },
    types::value::Score,
};

/// The share of a game's moves that are checked, the worst first.
const CHECKED_ONE_IN: usize = 8;

/// How far the lines around an error are played out, so that their captures are seen to be over.
const PROOF_PLIES: usize = 16;
/// The start of a line that was searched deeply enough to keep, and how much of each later search is.
const KEPT_PLIES: [usize; 2] = [4, 2];

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Glance,
    Study,
    Check,
    Proofs,
    Alternatives,
}

impl Stage {
    fn nodes(self) -> u64 {
        match self {
            Stage::Glance => 6000,
            Stage::Study => 32_000,
            Stage::Check => 80_000,
            Stage::Proofs => 6000,
            Stage::Alternatives => 10_000,
        }
    }

    /// How much of the work is usually done when it begins, and when it ends.
    fn span(self) -> [f64; 2] {
        match self {
            Stage::Glance => [0.0, 0.1],
            Stage::Study => [0.1, 0.58],
            Stage::Check => [0.58, 0.84],
            Stage::Proofs => [0.84, 0.95],
            Stage::Alternatives => [0.95, 1.0],
        }
    }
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
    findings: Findings,
    stage: Stage,
    /// The positions that this stage has left, the next last. Going backwards lets each use what its sequel found.
    waiting: Vec<usize>,
    /// How many it began with.
    stage_length: usize,
}

impl Reviewer {
    /// The review ends before the first move that is not legal. It is the same on every machine.
    pub fn new(start: &Position, moves: &[Move]) -> Reviewer {
        let findings = Findings::new(start, moves);
        let stage_length = findings.positions.len();
        let waiting = (0..stage_length).collect();
        Reviewer { engine: Engine::new(), findings, stage: Stage::Glance, waiting, stage_length }
    }

    /// Searches one position or its line, for a tenth of a second at most. Returns whether there was one left.
    pub fn step(&mut self) -> bool {
        self.step_with(|| {})
    }

    /// Like [`Reviewer::step`], and calls `meanwhile` thousands of times a second, so that it can give way to others.
    pub fn step_with(&mut self, meanwhile: impl Fn() + Sync) -> bool {
        let Some(index) = self.next_position() else { return false };
        let (position, (start, moves)) = (self.findings.positions[index], self.findings.history(index));
        let mut situation = Situation::after(*start, moves);
        // A game that stops where a draw can be claimed has ended in it.
        if index == self.findings.moves.len() && draws::by_rule(start, moves).is_some() {
            return true;
        }
        let known = &mut self.findings.found[index];
        let mut limits = Limits { nodes: Some(self.stage.nodes()), ..Limits::default() };
        let never_stops = || {
            meanwhile();
            false
        };
        let mut search = |situation: &Situation, limits: &Limits| {
            let found = self.engine.search(situation, limits, &never_stops, |_| {});
            let is_mated = situation.position().is_checkmate();
            Finding {
                score: if is_mated { Score::Mate(0) } else { calibrated(Score::of(found.value)) },
                line: found.line,
                second: None,
                later: Vec::new(),
            }
        };
        match self.stage {
            Stage::Proofs => renew_line(known, &mut situation, |situation| search(situation, &limits)),
            Stage::Alternatives => {
                limits.moves.extend(position.legal_moves().iter().filter(|&legal| Some(legal) != known.line.first()));
                known.second = Some(search(&situation, &limits).score);
            }
            _ => *known = search(&situation, &limits),
        }
        true
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        self.findings.review()
    }

    /// The review as it stands, once every position has had a first look. That takes a tenth of the whole time.
    pub fn review(&self) -> Option<Review> {
        (self.stage != Stage::Glance || self.waiting.is_empty()).then(|| self.findings.review())
    }

    /// Roughly how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let [began, ends] = self.stage.span();
        ends - (ends - began) * self.waiting.len() as f64 / self.stage_length.max(1) as f64
    }

    /// What the searches have found, as text to store. [`Review::from_notes`] reads it.
    pub fn notes(&self) -> String {
        notes::write(&self.findings)
    }

    fn next_position(&mut self) -> Option<usize> {
        let findings = &self.findings;
        while self.waiting.is_empty() {
            (self.stage, self.waiting) = match self.stage {
                Stage::Glance => (Stage::Study, (0..findings.positions.len()).collect()),
                Stage::Study => {
                    let worst = findings.worst_first().into_iter().take(2 + findings.moves.len() / CHECKED_ONE_IN);
                    (Stage::Check, around(worst.filter(|&ply| findings.drop(ply) > 3.0)))
                }
                Stage::Check => {
                    let plies = 0..findings.moves.len();
                    (Stage::Proofs, around(plies.filter(|&ply| Judgement::of(findings.drop(ply)).is_some())))
                }
                Stage::Proofs => {
                    let is_wanted =
                        |&ply: &usize| findings.positions[ply].legal_moves().len() > 1 && findings.is_praiseworthy(ply);
                    (Stage::Alternatives, (0..findings.moves.len()).filter(is_wanted).collect())
                }
                Stage::Alternatives => return None,
            };
            self.stage_length = self.waiting.len();
        }
        self.waiting.pop()
    }
}

/// The end of a search's line is a guess, or missing. So it is played out again, with a new search every other ply.
fn renew_line(known: &mut Finding, situation: &mut Situation, mut search: impl FnMut(&Situation) -> Finding) {
    let (mut sequel, mut score) = (std::mem::take(&mut known.line), known.score);
    while !sequel.is_empty() {
        if let Score::Centipawns(_) = score {
            sequel.truncate(KEPT_PLIES[usize::from(!known.line.is_empty())]);
        }
        situation.follow(&sequel);
        known.line.append(&mut sequel);
        if known.line.len() < PROOF_PLIES {
            Finding { line: sequel, score, .. } = search(situation);
            known.later.push((known.line.len(), score));
        }
    }
}

/// The positions before and after each of these plies, in the order of play.
fn around(plies: impl Iterator<Item = usize>) -> Vec<usize> {
    plies.flat_map(|ply| [ply, ply + 1]).collect::<BTreeSet<_>>().into_iter().collect()
}
