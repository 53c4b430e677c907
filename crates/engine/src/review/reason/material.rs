//! Finds material that a move loses or fails to win. It is counted between quiet positions, and compared with the best
//! line.

use touchmove_rules::{Color, Role};

use super::{
    evidence::Evidence,
    explanation::{Explanation, Motif, Reason},
    line::{Line, SHOWN_PLIES, Trade, capture_gain, difference, material_balance, piece_points, points},
    tactics::MaterialWin,
};
use crate::types::bitboard::{pieces_of, squares};

/// Material that changes hands after this many plies is not blamed on one move.
const HORIZON: usize = 12;

/// What the other line wins or loses after this many plies is left out of the comparison.
const EARLY_PLIES: usize = 10;

/// Material that comes back within this many plies does not count as won.
const LASTING_PLIES: usize = 4;

/// If a line's gain exceeds the change in score by more pawns than this, the line was cut off before a recapture.
const MAX_UNSCORED_PAWNS: i32 = 3;

/// Material that is won early and kept for this many plies counts, whatever follows, since the end of a line is
/// searched least.
const TRUSTED_PLIES: usize = 11;

/// What counts as material.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Everything,
    /// Pawns are not counted, so a piece that is given for a few of them is still lost.
    Pieces,
}

/// A reason, with the amount of material that it is about.
pub struct Loss {
    pub pawns: i32,
    pub reason: Reason,
}

/// One side's material along a line.
struct MaterialCount<'a> {
    line: &'a Line,
    side: Color,
    /// The side's [`material_balance`] once the exchange that was under way is complete.
    base: [i32; 6],
    measure: Measure,
}

impl MaterialCount<'_> {
    fn change(&self, ply: usize) -> [i32; 6] {
        difference(material_balance(&self.line.positions[ply], self.side), self.base)
    }

    /// The pawns that the side has gained by this ply.
    fn gain(&self, ply: usize) -> i32 {
        let mut change = self.change(ply);
        if self.measure == Measure::Pieces {
            change[Role::Pawn as usize] = 0;
        }
        points(change)
    }

    fn quiet_plies(&self) -> impl DoubleEndedIterator<Item = usize> {
        (1..=self.line.len()).filter(|&ply| self.line.is_quiet(ply))
    }

    /// The side's smallest gain from ply `from` up to the first quiet position that is [`LASTING_PLIES`] later.
    fn lasting_gain(&self, from: usize) -> i32 {
        let until = self.quiet_plies().find(|&ply| ply >= from + LASTING_PLIES);
        let least = self.quiet_plies().filter(|ply| (from..=until.unwrap_or(usize::MAX)).contains(ply));
        let least = least.map(|ply| self.gain(ply)).min();
        // If the line ends in the middle of an exchange, complete it.
        let end = self.line.end();
        let pending = || if end.turn() == self.side { capture_gain(end, None) } else { -capture_gain(end, None) };
        match least {
            Some(least) if until.is_some() => least,
            _ => least.unwrap_or(i32::MAX).min(self.gain(self.line.len()) + pending()),
        }
    }

    /// The side's final gain. It is the median of the last quiet positions, since any one of them may be in the middle
    /// of a sacrifice.
    fn outcome(&self) -> i32 {
        let mut last = self.quiet_plies().rev().peekable();
        let first = last.peek().map_or(0, |ply| ply.saturating_sub(LASTING_PLIES));
        let mut gains: Vec<i32> = last.take_while(|&ply| ply >= first).map(|ply| self.gain(ply)).collect();
        gains.sort_unstable();
        gains.get(gains.len().saturating_sub(1) / 2).map_or_else(|| self.lasting_gain(0), |&median| median)
    }

    /// The most that the side wins, even if only for a while, within [`EARLY_PLIES`].
    fn early_gain(&self) -> i32 {
        let early = self.quiet_plies().take_while(|&ply| ply <= EARLY_PLIES);
        early.map(|ply| self.lasting_gain(ply).max(self.gain(ply).min(1))).fold(0, i32::max)
    }

    /// The gain, less what the other side could take at once, even if the line has it play something else.
    fn safe_gain(&self, ply: usize) -> i32 {
        let position = &self.line.positions[ply];
        self.gain(ply) - if position.turn() == self.side { 0 } else { capture_gain(position, None) }
    }

    /// The first quiet position in which the side has won most of what it finally keeps beyond `baseline`.
    fn winning_ply(&self, baseline: i32) -> Option<usize> {
        let whole = self.outcome() - baseline;
        self.quiet_plies().take_while(|&ply| whole > 0 && ply <= HORIZON).find(|&ply| {
            let (gain, kept) = (self.gain(ply) - baseline, self.lasting_gain(ply).min(self.safe_gain(ply)) - baseline);
            // A pawn that comes back does not undo the win of a piece.
            kept > 0 && 2 * kept > gain && 2 * kept >= whole
        })
    }

    /// The first quiet position from which the outcome lasts.
    fn settled_ply(&self) -> Option<usize> {
        let (outcome, opposite) = (self.outcome(), self.opposite());
        self.quiet_plies().take_while(|&ply| ply <= HORIZON).find(|&ply| {
            [(self, outcome), (&opposite, -outcome)]
                .iter()
                .all(|(count, gain)| count.lasting_gain(ply).min(count.safe_gain(ply)) == *gain)
        })
    }

    fn opposite(&self) -> Self {
        MaterialCount { side: !self.side, base: self.base.map(|count| -count), ..*self }
    }
}

/// Finds a loss in the whole lines, with pawns counted.
pub fn find(evidence: &Evidence) -> Option<Loss> {
    find_by(evidence, Measure::Everything, usize::MAX)
}

/// Like [`find`], but also finds a piece that is given for pawns, and a loss that the end of a line hides. It prefers a
/// loss of more than a pawn, and then a proof that fits in [`SHOWN_PLIES`].
pub fn find_thoroughly(evidence: &Evidence) -> Option<Loss> {
    let mut found = Vec::new();
    for plies in [usize::MAX, TRUSTED_PLIES] {
        for measure in [Measure::Everything, Measure::Pieces] {
            found.extend(find_by(evidence, measure, plies));
        }
    }
    found.into_iter().min_by_key(|loss| (loss.pawns < 2, loss.reason.line.len() > SHOWN_PLIES))
}

/// Finds the larger of the loss that the move allows and the gain that it misses, in the first `plies` of each line.
fn find_by(evidence: &Evidence, measure: Measure, plies: usize) -> Option<Loss> {
    let us = evidence.side();
    let [played, best] = &[&evidence.played, &evidence.best]
        .map(|line| Line::new(evidence.before(), &line.moves[..line.len().min(plies)]));
    let mut base = material_balance(evidence.before(), us);
    let shared = shared_recapture(evidence);
    if let Some(role) = shared {
        base[role as usize] += 1;
    }
    let [ours_played, ours_best] = [played, best].map(|line| MaterialCount { line, side: us, base, measure });
    let theirs_played = ours_played.opposite();

    let [other_played, other_best] =
        [&evidence.played, &evidence.best].map(|line| MaterialCount { line, ..ours_played });
    let allowed = win(&theirs_played, 1, &other_best.opposite(), shared).map(|(win, pawns)| {
        let is_exchange = played.victim(0).is_some() && shared.is_none() && win.is_on_one_square(0);
        let explanation = match win.motif() {
            motif if is_exchange && !motif.is_tactic() && win.trade.given != [0; 6] => Explanation::BadTrade(win.trade),
            motif => Explanation::Allows(motif),
        };
        Loss { pawns, reason: Reason::new(explanation, played, win.end) }
    });
    let missed = win(&ours_best, 0, &other_played, shared)
        .filter(|(win, _)| !takes_the_same(evidence, win, shared))
        .map(|(win, pawns)| {
            let explanation = match win.motif() {
                Motif::Undefended((role, square)) | Motif::Outnumbered((role, square))
                    if evidence.recapture_square == Some(square) =>
                {
                    Explanation::MissesRecapture((role, square))
                }
                motif => Explanation::Misses(motif),
            };
            Loss { pawns, reason: Reason::new(explanation, best, win.end) }
        });
    let matches_scores = |loss: &Loss| match loss.reason.explanation {
        Explanation::Allows(motif) | Explanation::Misses(motif) if motif.is_tactic() => true,
        _ => loss.pawns <= evidence.scored_pawns().saturating_add(MAX_UNSCORED_PAWNS),
    };
    let simple = [missed, allowed].into_iter().flatten().filter(matches_scores).max_by_key(|loss| loss.pawns);
    let is_whole = measure == Measure::Everything && plies == usize::MAX;
    simple.or_else(|| shortfall(&ours_played, &ours_best).filter(|loss| is_whole && matches_scores(loss)))
}

/// What a side wins from ply `first` on, and by how many pawns that exceeds its gain in the `other` line. `shared` is
/// the piece that both lines recapture.
fn win<'a>(
    count: &MaterialCount<'a>,
    first: usize,
    other: &MaterialCount,
    shared: Option<Role>,
) -> Option<(MaterialWin<'a>, i32)> {
    // Material that changes hands in both lines is not this move's doing.
    let baseline = other.early_gain();
    let end = count.winning_ply(baseline).filter(|&end| end > first)?;
    let (gain, trade) = (count.gain(end), Trade::from_change(count.change(end)));
    let takes_back = first == 0 && shared.is_some() && count.line.victim(0) == shared;
    // Naming the whole gain would mislead if most of it changes hands in the other line too.
    let is_mostly_new = 2 * baseline <= gain;
    // With pawns counted, the side must gain more than in the other line. A piece for three pawns passes too, if the
    // other line wins at most a pawn.
    let whole = points(count.change(end));
    let whole_baseline = MaterialCount { measure: Measure::Everything, ..*other }.early_gain();
    let is_ahead = whole > whole_baseline || (whole >= 0 && whole_baseline <= 1 && count.measure == Measure::Pieces);
    let win = MaterialWin { line: count.line, first, end, gain: whole, trade, takes_back };
    (is_mostly_new && is_ahead).then_some((win, gain - baseline))
}

/// The piece that has just captured, if both lines take it back.
fn shared_recapture(evidence: &Evidence) -> Option<Role> {
    let (square, us) = (evidence.recapture_square?, evidence.side());
    let role = evidence.before().piece_at(square)?.role;
    let takes_back = |line: &Line| line.capture_of(square, 0).is_some_and(|ply| ply <= 2);
    let base = material_balance(evidence.before(), us);
    let best = MaterialCount { line: &evidence.best, side: us, base, measure: Measure::Everything }.outcome();
    (takes_back(&evidence.played) && takes_back(&evidence.best) && 2 * best > piece_points(role)).then_some(role)
}

/// Whether the move played took the same kind of piece as the missed line, or makes the same recapture later. It would
/// then be wrong to say that the player could have won that piece.
fn takes_the_same(evidence: &Evidence, missed: &MaterialWin, shared: Option<Role>) -> bool {
    let (played, square) = (&evidence.played, evidence.played.moves[0].to());
    // An equal trade of some other piece wins nothing.
    let is_trade = |role| {
        role != Role::Pawn
            && played
                .victim(1)
                .is_some_and(|given| piece_points(given) == piece_points(role) && played.moves[1].to() == square)
            && evidence.best.capture_of(square, 0).is_none_or(|ply| ply > 0)
    };
    let took = played.victim(0).is_some_and(|role| missed.trade.wins(role) && !is_trade(role));
    let takes_back = |line: &Line| evidence.recapture_square.is_some_and(|square| line.capture_of(square, 0).is_some());
    took || (shared.is_none() && takes_back(&evidence.best) && takes_back(&evidence.played))
}

/// Whether a pawn that falls in the reason's line is one that stays on the board in the other line.
pub fn is_about_another_pawn(evidence: &Evidence, reason: &Reason) -> bool {
    let (us, Evidence { played, best, .. }) = (evidence.side(), evidence);
    let (line, other, loser) = if reason.is_missed_chance() { (best, played, !us) } else { (played, best, us) };
    let falls = |line: &Line, pawn, plies| line.capture_of(pawn, 0).is_some_and(|ply| ply < plies);
    squares(pieces_of(evidence.before(), loser, Role::Pawn))
        .any(|pawn| falls(line, pawn, reason.line.len()) && !falls(other, pawn, EARLY_PLIES))
}

/// The difference between the lines, for when both win something or both lose something.
fn shortfall(played: &MaterialCount, best: &MaterialCount) -> Option<Loss> {
    let (end, best_end) = (played.opposite().settled_ply()?, best.settled_ply()?);
    let change = difference(best.change(best_end), played.change(end));
    let (pawns, explanation) = (points(change), Explanation::FallsShort(Trade::from_change(change)));
    // Two long lines often differ by a pawn for no deep reason.
    let is_prompt = end.max(best_end) <= LASTING_PLIES && Trade::from_change(change).given == [0; 6];
    (pawns > i32::from(!is_prompt) && best_end <= SHOWN_PLIES)
        .then(|| Loss { pawns, reason: Reason::new(explanation, played.line, end) })
}
