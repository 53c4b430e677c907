//! Asking whether a side can still mate, without holding up the sockets or the clocks.

use std::time::{Duration, Instant};

use touchmove_protocol::{Board, Ply, PossibleMate};
use touchmove_rules::{Color, Game, Position, Winnability};
use touchmove_session::{Entry, GameSession};

use super::LoadedGame;
use crate::{compute::ShouldStop, games::error::GameError};

/// These settle nearly every real game, in less time than it takes to wake a thread.
const MAX_INLINE_NODES: u64 = 500;
/// A mate to show gives way to the rulings that come within this time.
const MATE_SEARCH_TIMEOUT: Duration = Duration::from_secs(10);

impl LoadedGame {
    /// Turns a win by resignation, time or absence into a draw, if the winner is proved unable to mate.
    pub(super) async fn review_forfeit(&self, session: &GameSession, entries: &mut [Entry]) {
        for entry in entries {
            if let Entry::Played(event) = entry
                && let Some(winner) = event.winner_by_forfeit()
                && let Winnability::Unwinnable(obstacle) = self.winnability(*session.position(), winner).await
            {
                event.draw_forfeit(obstacle);
            }
        }
    }

    /// It is worked out once, however many ask, so it must not be dropped half way.
    pub async fn possible_mate(&self) -> Result<PossibleMate, GameError> {
        let (position, winner) = self
            .with_session(|session| Some((*session.position(), session.winner_by_forfeit()?)))
            .await
            .ok_or(GameError::NoMateToShow)?;
        let find = move |_: ShouldStop| match position.winnability(winner, Game::RULING_NODES) {
            Winnability::Winnable(line) => Some(position.tidy_mate(&line)),
            _ => None,
        };
        let line = self
            .mate
            .get_or_init(async || self.services.proofs.run(Instant::now() + MATE_SEARCH_TIMEOUT, find).await.flatten())
            .await;
        Ok(PossibleMate {
            start: Board::new(&position),
            plies: Ply::from_line(&position, line.as_deref().ok_or(GameError::NoMateToShow)?),
        })
    }

    async fn winnability(&self, position: Position, winner: Color) -> Winnability {
        match position.winnability(winner, MAX_INLINE_NODES) {
            Winnability::Unknown => {
                let test = move |_: ShouldStop| position.winnability(winner, Game::RULING_NODES);
                self.services.proofs.run(Instant::now(), test).await.unwrap_or(Winnability::Unknown)
            }
            settled => settled,
        }
    }
}
