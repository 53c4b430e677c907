//! Proving whether a side can still mate, without holding up the sockets or the clocks.

use std::time::{Duration, Instant};

use touchmove_rules::{AnyPosition, Color, Game, Move, Position, Winnability};
use touchmove_session::Entry;

use crate::compute::{Pool, ShouldStop};

/// A search of this size decides nearly every real game, in less time than it takes to wake a thread.
const MAX_INLINE_NODES: u64 = 500;
/// The queue deadline of a search for an example mate. It is late, so that rulings on forfeits run first.
const MATE_SEARCH_DELAY: Duration = Duration::from_secs(10);

pub struct Prover {
    pool: Pool,
}

impl Prover {
    pub fn new(pool: Pool) -> Prover {
        Prover { pool }
    }

    /// In chess, turns a win by resignation, time or absence into a draw, if the winner is proved unable to mate.
    pub async fn rule_on_forfeit(&self, position: &AnyPosition, mut entries: Vec<Entry>) -> Vec<Entry> {
        let Some(position) = position.chess() else { return entries };
        for entry in &mut entries {
            if let Entry::Played(event) = entry
                && let Some(winner) = event.winner_by_forfeit()
                && let Winnability::Unwinnable(obstacle) = self.winnability(*position, winner).await
            {
                event.draw_forfeit(obstacle);
            }
        }
        entries
    }

    /// Moves that end in a mate by `winner`, with both sides helping.
    pub async fn find_mate(&self, position: Position, winner: Color) -> Option<Vec<Move>> {
        let search = move |_: ShouldStop| match position.winnability(winner, Game::RULING_NODES) {
            Winnability::Winnable(line) => Some(position.tidy_mate(&line)),
            _ => None,
        };
        self.pool.run(Instant::now() + MATE_SEARCH_DELAY, search).await.flatten()
    }

    async fn winnability(&self, position: Position, winner: Color) -> Winnability {
        match position.winnability(winner, MAX_INLINE_NODES) {
            Winnability::Unknown => {
                let search = move |_: ShouldStop| position.winnability(winner, Game::RULING_NODES);
                self.pool.run(Instant::now(), search).await.unwrap_or(Winnability::Unknown)
            }
            decided => decided,
        }
    }
}
