//! Judges another try at a position in which a mistake was made. Any move that loses little enough is right.

use std::{
    iter,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::Semaphore;
use touchmove_engine::{Reason, Reviewer, analyse};
use touchmove_protocol::{Ply, RetryRequest, RetryResult};
use touchmove_rules::{Color, Language, Move, Position};

use super::{error::AnalysisError, guard, line::parse_position};
use crate::{
    compute::{self, Pool},
    games::AnalysisGuard,
};

/// In points of winning chance: just under a mistake's 10. With less, search noise would reject good moves.
const MAX_LOSS: f64 = 9.0;
/// The budget for each of the two moves compared. There is no time limit, so that load cannot change the verdict.
const NODES: u64 = 120_000;
/// Either search may be several points out, so a loss this close to `MAX_LOSS` is measured again with more nodes.
const CLOSE_CALL_MARGIN: f64 = 5.0;
const CLOSE_CALL_NODES: u64 = 600_000;
/// How much of a refutation is shown when the review has no reason to give for it.
const SHOWN_PLIES: usize = 4;
/// Sets a retry's place in the pool's queue: after a review's first results, and before analysis.
const QUEUE_DELAY: Duration = Duration::from_secs(1);
/// The limit counts both queued and running retries.
const MAX_CONCURRENT_RETRIES: usize = 64;

pub struct Retries {
    guard: Arc<AnalysisGuard>,
    pool: Arc<Pool>,
    permits: Semaphore,
}

/// One try at a position.
#[derive(Clone, Copy)]
struct Retry {
    position: Position,
    tried: Move,
    /// The move that was played in the game.
    mistake: Move,
    /// The review's best move, if the client has it.
    best: Option<Move>,
}

/// Why a move is wrong.
struct Refutation {
    /// The move, and the play that follows it.
    line: Vec<Move>,
    reason: Option<Reason>,
    /// The mover's winning chance after the best move and after this one, if they are `MAX_LOSS` or more apart.
    chances: Option<[f64; 2]>,
}

/// The result of searching after a move.
struct Evaluated {
    /// The mover's winning chance.
    chance: f64,
    best_line: Vec<Move>,
}

impl Retries {
    pub fn new(guard: Arc<AnalysisGuard>, pool: Arc<Pool>) -> Retries {
        Retries { guard, pool, permits: Semaphore::new(MAX_CONCURRENT_RETRIES) }
    }

    pub async fn judge(&self, request: RetryRequest, language: Language) -> Result<RetryResult, AnalysisError> {
        let position = parse_position(&request.fen, request.chess960)?;
        let tried = position.read_move(&request.text)?;
        let mistake = position.read_move(&request.mistake)?;
        let best = request.best.map(|best| position.read_move(&best)).transpose()?;

        let easier = request.easier.iter().flatten().map(|text| position.read_move(text));
        let is_suggested = easier.collect::<Result<Vec<Move>, _>>()?.contains(&tried);

        // This needs no engine, so it reveals nothing about a game in play.
        let is_best = Some(tried) == best || position.play_unchecked(tried).is_checkmate();
        // Another search might disagree with the review, which must not refuse its own advice.
        let refutation =
            if is_best || is_suggested { None } else { self.search(Retry { position, tried, mistake, best }).await? };
        Ok(match refutation {
            None => {
                let plies = Ply::from_line(&position, &[tried]);
                RetryResult { holds: true, is_best, plies, reason: None, chances: None }
            }
            Some(Refutation { line, reason, chances }) => RetryResult {
                holds: false,
                is_best,
                plies: Ply::from_line(&position, &line),
                reason: reason.map(|reason| reason.sentence_in(language)),
                chances: chances.map(|chances| chances.map(|chance| chance as f32)),
            },
        })
    }

    async fn search(&self, retry: Retry) -> Result<Option<Refutation>, AnalysisError> {
        let _permit = self.permits.try_acquire().map_err(|_| AnalysisError::AnalysesFull)?;
        let compared: Vec<Move> = iter::once(retry.tried).chain(retry.best).collect();
        guard::check_retry(&self.guard, &retry.position, &compared).await?;
        self.pool.run(Instant::now() + QUEUE_DELAY, move |_| refute(retry)).await.ok_or(AnalysisError::AnalysesFull)
    }
}

/// Returns `None` if the move is good enough. The original mistake is always rejected, because its review saw the
/// whole game, repetitions included.
fn refute(Retry { position, tried, mistake, best }: Retry) -> Option<Refutation> {
    let best = best.or_else(|| evaluate(&position, &[], NODES).best_line.first().copied())?;
    let mut after_best = evaluate(&position, &[best], NODES);
    let mut after_tried = evaluate(&position, &[tried], NODES);
    let is_close_call = (after_best.chance - after_tried.chance - MAX_LOSS).abs() < CLOSE_CALL_MARGIN;
    if is_close_call && tried != mistake {
        after_best = evaluate(&position, &[best], CLOSE_CALL_NODES);
        after_tried = evaluate(&position, &[tried], CLOSE_CALL_NODES);
    }
    let loses_too_much = after_best.chance - after_tried.chance >= MAX_LOSS;
    if !loses_too_much && tried != mistake {
        return None;
    }
    let reason = allowed_threat(&position, tried);
    let line = match &reason {
        Some(reason) => reason.line().to_vec(),
        None => iter::once(tried).chain(after_tried.best_line).take(SHOWN_PLIES).collect(),
    };
    Some(Refutation { line, reason, chances: loses_too_much.then_some([after_best.chance, after_tried.chance]) })
}

/// Searches the position after `moves`. The chance is that of the side to move in `position`.
fn evaluate(position: &Position, moves: &[Move], nodes: u64) -> Evaluated {
    let never_stop = || {
        compute::yield_to_games();
        false
    };
    let Some(found) = analyse(position, moves, 1, nodes, never_stop).pop() else {
        // The game is over.
        let is_mate = moves.first().is_some_and(|&legal| position.play_unchecked(legal).is_checkmate());
        return Evaluated { chance: if is_mate { 100.0 } else { 50.0 }, best_line: Vec::new() };
    };
    let chance = if position.turn() == Color::White { found.chance } else { 100.0 - found.chance };
    Evaluated { chance, best_line: found.line }
}

/// The threat that a review says the move allows. A missed chance is left out, since it would reveal the answer.
fn allowed_threat(position: &Position, tried: Move) -> Option<Reason> {
    let mut reviewer = Reviewer::new(position, &[tried]).without_alternatives();
    while reviewer.step_with(compute::yield_to_games) {}
    reviewer.review()?.moves.pop()?.reason.filter(|reason| !reason.is_missed_chance())
}
