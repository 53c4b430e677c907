//! Judging another try at a position in which a mistake was made. Any move that holds is right.

use std::{
    iter,
    time::{Duration, Instant},
};

use touchmove_engine::{Reason, Reviewer, analyse};
use touchmove_protocol::{Ply, RetryRequest, RetryResult};
use touchmove_rules::{Color, Language, Move, Position};

use super::{Analyser, error::AnalysisError, line::parse_position};
use crate::{compute, games::Scope};

/// In points of winning chance: just under a mistake's 10. Any less, and the noise of two searches rejects good moves.
const MAX_LOSS: f64 = 9.0;
/// For each of the two moves that are compared. The verdict must not depend on the load, so there is no time limit.
const NODES: u64 = 120_000;
/// Either search may be several points out, so a loss this near to the largest is measured again, with more nodes.
const CLOSE_CALL_MARGIN: f64 = 5.0;
const CLOSE_CALL_NODES: u64 = 600_000;
/// Of a refutation that proves nothing in particular.
const SHOWN_PLIES: usize = 4;
/// Its place in the pool's queue: after a review's first results, and before analysis.
const QUEUE_DELAY: Duration = Duration::from_secs(1);
/// Tries that wait for the engine or have it.
pub const MAX_CONCURRENT_RETRIES: usize = 64;

/// Why a move does not hold.
struct Refutation {
    /// It begins with the move.
    line: Vec<Move>,
    reason: Option<Reason>,
    /// The player's, after the best move and after this one, if this search finds them far apart.
    chances: Option<[f64; 2]>,
}

impl Analyser {
    pub async fn retry(&self, request: RetryRequest, language: Language) -> Result<RetryResult, AnalysisError> {
        let position = parse_position(&request.fen, request.chess960)?;
        let (tried, mistake) = (position.read_move(&request.text)?, position.read_move(&request.mistake)?);
        let best = request.best.map(|best| position.read_move(&best)).transpose()?;
        let is_best = Some(tried) == best || position.play_unchecked(tried).is_checkmate();
        // That takes no engine, so it gives nothing away.
        let refutation = if is_best { None } else { self.judge_retry(position, tried, mistake, best).await? };
        let refutation = refutation.as_ref();
        Ok(RetryResult {
            holds: refutation.is_none(),
            is_best,
            plies: Ply::from_line(&position, refutation.map_or(&[tried], |refutation| &refutation.line[..])),
            reason: refutation.and_then(|it| it.reason.as_ref()).map(|reason| reason.sentence_in(language)),
            chances: refutation.and_then(|it| it.chances).map(|chances| chances.map(|chance| chance as f32)),
        })
    }

    async fn judge_retry(
        &self,
        position: Position,
        tried: Move,
        mistake: Move,
        best: Option<Move>,
    ) -> Result<Option<Refutation>, AnalysisError> {
        let _permit = self.retries.try_acquire().map_err(|_| AnalysisError::AnalysesFull)?;
        let continuations = iter::once(tried).chain(best).map(|legal| position.play_unchecked(legal));
        self.load_openings().await;
        self.refuse_if_in_play(&continuations.chain([position]).collect::<Vec<_>>(), Scope::WithoutHints).await?;
        let judged =
            self.pool.run(Instant::now() + QUEUE_DELAY, move |_| refute(&position, tried, mistake, best)).await;
        judged.ok_or(AnalysisError::AnalysesFull)
    }
}

/// `None` if the move holds. The mistake itself never does: its review knew the whole game, repetitions included.
fn refute(position: &Position, tried: Move, mistake: Move, best: Option<Move>) -> Option<Refutation> {
    let best = best.or_else(|| search(position, &[], NODES).1.first().copied())?;
    let compare = |nodes| (search(position, &[best], nodes).0, search(position, &[tried], nodes));
    let (possible, (actual, continuation)) = match compare(NODES) {
        (possible, (actual, _)) if tried != mistake && (possible - actual - MAX_LOSS).abs() < CLOSE_CALL_MARGIN => {
            compare(CLOSE_CALL_NODES)
        }
        clear => clear,
    };
    let loses_too_much = possible - actual >= MAX_LOSS;
    if !loses_too_much && tried != mistake {
        return None;
    }
    let reason = allowed_threat(position, tried);
    let line = match &reason {
        Some(reason) => reason.line().to_vec(),
        None => iter::once(tried).chain(continuation).take(SHOWN_PLIES).collect(),
    };
    Some(Refutation { line, reason, chances: loses_too_much.then_some([possible, actual]) })
}

/// The winning chance of the side to move in `position` once it has made `moves`, and the best play from there.
fn search(position: &Position, moves: &[Move], nodes: u64) -> (f64, Vec<Move>) {
    let never_stop = || {
        compute::yield_to_games();
        false
    };
    match analyse(position, moves, 1, nodes, never_stop).pop() {
        Some(found) if position.turn() == Color::White => (found.chance, found.line),
        Some(found) => (100.0 - found.chance, found.line),
        None if moves.first().is_some_and(|&legal| position.play_unchecked(legal).is_checkmate()) => {
            (100.0, Vec::new())
        }
        None => (50.0, Vec::new()),
    }
}

/// What a review says that the move allows. What it missed is left out, since that is the puzzle's answer.
fn allowed_threat(position: &Position, tried: Move) -> Option<Reason> {
    let mut reviewer = Reviewer::new(position, &[tried]);
    while reviewer.step_with(compute::yield_to_games) {}
    reviewer.review()?.moves.pop()?.reason.filter(|reason| !reason.is_missed_chance())
}
