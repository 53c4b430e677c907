//! Chooses which reason to give when several apply.

use super::{
    draws,
    evidence::Evidence,
    explanation::{Draw, Explanation, Reason},
    line::Line,
    material::{self, Loss},
    positional, tactics,
};
use crate::{review::scale::Judgement, types::value::Score};

/// The largest drop in winning chance that the loss of one pawn can explain.
const MAX_PAWN_DROP: f64 = 30.0;

/// Quiet lines often give up a pawn for a while, so a small loss ranks high only if it comes within this many plies.
const PROMPT_PLIES: usize = 4;

/// The reason for a move that was judged bad. The most forcing comes first: mate, a draw by rule, a piece, an ending, a
/// pawn, and last a positional advantage.
pub fn find(evidence: &Evidence) -> Option<Reason> {
    if evidence.played.positions[1].is_stalemate() {
        return Some(Reason::new(Explanation::Stalemates, &evidence.played, 1));
    }
    // A long mate is still there after a slow move, so missing it is not the reason.
    if !matches!(evidence.best_score, Score::Mate(1..=3))
        && let Some(draw) = draws::too_slow(evidence)
    {
        return Some(draw);
    }
    if let Some(mate) = mate(evidence) {
        return Some(mate);
    }

    // An equal line may repeat only because neither side has anything better to do, so a plain repetition ranks low.
    let draw = draws::forced(evidence);
    if draw.as_ref().is_some_and(|draw| !is_plain_repetition(draw)) {
        return draw;
    }

    let is_serious = Judgement::from_drop(evidence.drop) >= Some(Judgement::Mistake);
    let loss = if is_serious { material::find_thoroughly(evidence) } else { material::find(evidence) };
    if let Some(Loss { pawns: 2.., reason }) = &loss
        && (is_serious || reason.line.len() <= PROMPT_PLIES)
    {
        return Some(reason.clone());
    }
    if let Some(ending) = draws::ending(evidence) {
        return Some(ending);
    }

    let loss_within = |plies| loss.as_ref().map(|loss| loss.reason.clone()).filter(|reason| reason.line.len() <= plies);
    let pawn_within = |plies| loss_within(plies).filter(|_| evidence.drop <= MAX_PAWN_DROP);
    if !is_serious {
        return pawn_within(PROMPT_PLIES).filter(|pawn| material::is_about_another_pawn(evidence, pawn));
    }
    pawn_within(2 * PROMPT_PLIES - 2)
        .or(draw)
        .or_else(|| loss_within(2 * PROMPT_PLIES))
        .or_else(|| positional::find(evidence))
}

/// Like [`find`], for evidence with no best line. It gives only what the move allows: a mate, a draw or a loss of material.
pub fn find_allowed(evidence: &Evidence) -> Option<Reason> {
    if evidence.played.positions[1].is_stalemate() {
        return Some(Reason::new(Explanation::Stalemates, &evidence.played, 1));
    }
    let draw = || draws::forced(evidence).filter(|draw| !is_plain_repetition(draw));
    let is_clear = |loss: &Loss| loss.pawns >= 2 || loss.reason.line.len() <= PROMPT_PLIES;
    mate(evidence).or_else(draw).or_else(|| Some(material::find_thoroughly(evidence).filter(is_clear)?.reason))
}

/// The mate that the best line gives, if it ends in one.
pub fn missed_mate(best: &Line) -> Option<Reason> {
    tactics::mate(best, 0).map(|mate| Reason::new(Explanation::Misses(mate), best, best.len()))
}

/// A mate that the move allows or misses. Both the line and its score must show it.
fn mate(evidence: &Evidence) -> Option<Reason> {
    let Evidence { played, best, played_score, best_score, .. } = evidence;
    if let Score::Mate(_) = played_score
        && let Some(mate) = tactics::mate(played, 1)
    {
        return Some(Reason::new(Explanation::Allows(mate), played, played.len()));
    }
    missed_mate(best).filter(|_| matches!(best_score, Score::Mate(_)))
}

fn is_plain_repetition(draw: &Reason) -> bool {
    matches!(draw.explanation, Explanation::AllowsDraw(Draw::Repetition) | Explanation::MissesDraw(Draw::Repetition))
}
