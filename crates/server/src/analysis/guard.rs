//! Decides which advice would help in a game in play. [`AnalysisGuard`] knows the positions of those games.

use std::{collections::BTreeSet, sync::Arc};

use touchmove_engine::Opening;
use touchmove_rules::{Game, Move, Position};

use super::{error::AnalysisError, line::Line, openings};
use crate::games::{AnalysisGuard, COMMON_PLIES, Scope};

/// A game's position and the next two. Analysing a move or two further on reveals as much as analysing the position.
const GUARDED_POSITIONS: usize = 3;

/// How sure the server is that a game to be reviewed has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum EndingEvidence {
    /// It ended on this server, or its last position has no legal move.
    Known,
    /// Its PGN has a result, which anybody can add to a copy of a game in play.
    Claimed,
    Unfinished,
}

/// Refuses to analyse a line that ends at, or just after, the position of a game in play.
pub async fn check_analysis(guard: &Arc<AnalysisGuard>, line: &Line, scope: Scope) -> Result<(), AnalysisError> {
    let latest = &line.positions[line.positions.len().saturating_sub(GUARDED_POSITIONS)..];
    refuse_if_in_play(guard, latest, scope).await
}

/// Refuses hints at the position of a game that allows none, except in the first moves from the standard start.
pub async fn check_hints(guard: &Arc<AnalysisGuard>, game: &Game) -> Result<(), AnalysisError> {
    if *game.start() == Position::default() && game.plies().len() <= COMMON_PLIES {
        return Ok(());
    }
    refuse_if_in_play(guard, &[*game.position()], Scope::WithoutHintsAtAnyPly).await
}

/// Refuses to compare moves if a game that allows no hints is at the position, or at one that they lead to.
pub async fn check_retry(guard: &Arc<AnalysisGuard>, position: &Position, moves: &[Move]) -> Result<(), AnalysisError> {
    let mut positions: Vec<Position> = moves.iter().map(|&legal| position.play_unchecked(legal)).collect();
    positions.push(*position);
    refuse_if_in_play(guard, &positions, Scope::WithoutHints).await
}

/// Refuses a drill's answer if a game that allows no hints is where the request stood or just before, or where one of the
/// answer's `new_plies` leads.
pub async fn check_drill(guard: &Arc<AnalysisGuard>, line: &Line, new_plies: usize) -> Result<(), AnalysisError> {
    let latest = &line.positions[line.positions.len().saturating_sub(GUARDED_POSITIONS + new_plies)..];
    refuse_if_in_play(guard, latest, Scope::WithoutHints).await
}

/// For each move, whether its review must leave out the engine's lines. Refuses a likely copy of a game in play.
pub async fn moves_to_withhold(
    guard: &Arc<AnalysisGuard>,
    line: &Line,
    ending: EndingEvidence,
) -> Result<Vec<bool>, AnalysisError> {
    openings::load().await;
    let scope = if ending == EndingEvidence::Unfinished { Scope::AllGames } else { Scope::WithoutHintsAtAnyPly };
    let in_play = guard.are_in_play(&line.positions, scope).await?;
    let is_guarded = |index: usize| in_play[index] && !is_named_opening(&line.positions[index]);
    let last = line.moves.len();

    let first_suspect = match ending {
        EndingEvidence::Known => None,
        EndingEvidence::Claimed => Some((last + 1).saturating_sub(GUARDED_POSITIONS)),
        EndingEvidence::Unfinished => Some(0),
    };
    if first_suspect.is_some_and(|first| in_play[last] || (first..last).any(is_guarded)) {
        return Err(AnalysisError::InPlay);
    }

    let first = if *line.start() == Position::default() { COMMON_PLIES + 1 } else { 0 };
    let mut withheld = vec![false; last];
    for index in (first..=last).filter(|&index| is_guarded(index)) {
        // Start one move early: the refutation of that move begins with the best move in this position.
        withheld[index.saturating_sub(1)..last.min(index + GUARDED_POSITIONS)].fill(true);
    }
    Ok(withheld)
}

/// For each game with a result, whether [`moves_to_withhold`] would refuse it or withhold any of the plies given with it.
///
/// It asks only about the positions that decide this, so that many games need few messages between nodes.
pub async fn games_to_withhold(
    guard: &Arc<AnalysisGuard>,
    games: &[(&Line, Vec<usize>)],
) -> Result<Vec<bool>, AnalysisError> {
    openings::load().await;
    let mut asked = Vec::new();
    for (game, (line, plies)) in games.iter().enumerate() {
        let first = if *line.start() == Position::default() { COMMON_PLIES + 1 } else { 0 };
        let up_to = |index: usize| (index + 1).saturating_sub(GUARDED_POSITIONS)..=index;
        let around_plies = plies.iter().flat_map(|&ply| up_to(ply).chain([ply + 1])).filter(|&index| index >= first);
        let at_end = up_to(line.moves.len()).filter(|_| !line.end().legal_moves().is_empty());
        let indices: BTreeSet<usize> = around_plies.chain(at_end).collect();
        asked.extend(indices.into_iter().filter_map(|index| Some((game, *line.positions.get(index)?))));
    }
    let positions: Vec<Position> = asked.iter().map(|&(_, position)| position).collect();
    let in_play = guard.are_in_play(&positions, Scope::WithoutHintsAtAnyPly).await?;
    let mut withheld = vec![false; games.len()];
    for ((game, position), is_in_play) in asked.iter().zip(in_play) {
        withheld[*game] |= is_in_play && !is_named_opening(position);
    }
    Ok(withheld)
}

pub async fn refuse_if_in_play(
    guard: &Arc<AnalysisGuard>,
    positions: &[Position],
    scope: Scope,
) -> Result<(), AnalysisError> {
    if guarded_among(guard, positions, scope).await?.is_empty() { Ok(()) } else { Err(AnalysisError::InPlay) }
}

pub async fn guarded_among(
    guard: &Arc<AnalysisGuard>,
    positions: &[Position],
    scope: Scope,
) -> Result<Vec<Position>, AnalysisError> {
    openings::load().await;
    let in_play = positions.iter().zip(guard.are_in_play(positions, scope).await?);
    let guarded = in_play.filter(|&(position, is_in_play)| is_in_play && !is_named_opening(position));
    Ok(guarded.map(|(position, _)| *position).collect())
}

/// Named openings are exempt. They are in every book, and one class's games would otherwise block most of them.
fn is_named_opening(position: &Position) -> bool {
    Opening::of(position).is_some()
}
