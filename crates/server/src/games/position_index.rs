//! The latest positions of the games in play that this node knows of.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex},
    time::Duration,
};

use touchmove_protocol::{GameId, Timestamp};
use touchmove_rules::Position;
use touchmove_session::GameSession;

use crate::{common::lock, hub::PositionKey};

/// Analysis from a move or two back would give the present position away.
const MAX_POSITIONS_PER_GAME: usize = 4;
/// Unrelated games often share this many plies from the standard start, whether or not the opening has a name.
pub const COMMON_PLIES: usize = 6;
/// How long a game counts as being in play after its last visitor has left.
pub const UNVISITED_TIMEOUT: Duration = Duration::from_hours(1);

/// Which games a query is about. The numbers are part of the keys that nodes exchange.
#[derive(Clone, Copy)]
pub enum Scope {
    AllGames = 0,
    /// Positions in which the side to move may have no hints, past their [`COMMON_PLIES`] from the standard start.
    WithoutHints = 1,
    /// The same, from the first move.
    WithoutHintsAtAnyPly = 2,
    /// The games that no club has paired.
    OutsideClubs = 3,
}

impl Scope {
    /// The key covers only where the pieces stand. With another turn, castling right or en passant square, the
    /// engine's advice would be much the same.
    pub(super) fn key(self, position: &Position) -> PositionKey {
        self.key_of_placement(position.placement_key())
    }

    fn key_of_placement(self, placement_key: u64) -> PositionKey {
        PositionKey(placement_key ^ self as u64)
    }
}

#[derive(Default)]
pub struct PositionIndex(Mutex<Index>);

#[derive(Default)]
struct Index {
    games: HashMap<GameId, IndexedGame>,
    /// How often each key appears in `games`.
    counts: HashMap<PositionKey, u32>,
}

struct IndexedGame {
    keys: Vec<PositionKey>,
    visited_at: Timestamp,
    /// A game over days, or an adjourned one, is guarded while its players are away.
    outlasts_visits: bool,
}

impl PositionIndex {
    /// Replaces the game's positions. A game that is not in play is removed.
    pub fn update(&self, session: &GameSession, mut visited_at: Timestamp) {
        let keys = keys_of(session);
        let index = &mut *lock(&self.0);
        if let Some(old) = index.games.remove(session.id()) {
            uncount(&mut index.counts, &old.keys);
            visited_at = visited_at.max(old.visited_at);
        }
        if !keys.is_empty() {
            for &key in &keys {
                *index.counts.entry(key).or_default() += 1;
            }
            // Until both have moved no clock runs, so such a game might never end.
            let outlasts_visits = (session.is_over_days() || session.hold().is_some()) && session.plies() >= 2;
            index.games.insert(session.id().clone(), IndexedGame { keys, visited_at, outlasts_visits });
        }
    }

    pub fn remove(&self, id: &GameId) {
        let index = &mut *lock(&self.0);
        if let Some(game) = index.games.remove(id) {
            uncount(&mut index.counts, &game.keys);
        }
    }

    /// Removes the games that have had no visitor for [`UNVISITED_TIMEOUT`].
    pub fn remove_unvisited(&self, now: Timestamp, has_visitors: impl Fn(&GameId) -> bool) {
        let Index { games, counts } = &mut *lock(&self.0);
        games.retain(|id, game| {
            if has_visitors(id) {
                game.visited_at = now;
            }
            let is_recent = game.outlasts_visits || now.saturating_duration_since(game.visited_at) <= UNVISITED_TIMEOUT;
            if !is_recent {
                uncount(counts, &game.keys);
            }
            is_recent
        });
    }

    pub fn has_game(&self, id: &GameId) -> bool {
        lock(&self.0).games.contains_key(id)
    }

    /// Those of the keys that are in the index.
    pub fn matching(&self, keys: &[PositionKey]) -> Vec<PositionKey> {
        let index = lock(&self.0);
        keys.iter().copied().filter(|key| index.counts.contains_key(key)).collect()
    }
}

fn uncount(counts: &mut HashMap<PositionKey, u32>, keys: &[PositionKey]) {
    for key in keys {
        if let Some(count @ 2..) = counts.remove(key) {
            counts.insert(*key, count - 1);
        }
    }
}

/// The keys of the game's latest positions, in each scope that covers them.
fn keys_of(session: &GameSession) -> Vec<PositionKey> {
    static STANDARD_PLACEMENT: LazyLock<u64> = LazyLock::new(|| Position::default().placement_key());
    let mut keys = Vec::new();
    let Some(game) = session.game_in_play() else { return keys };
    // The engine knows no small game, so those need no guard.
    let Some(&start) = game.start().chess() else { return keys };
    let has_standard_start = start == Position::default();
    let latest_first = game.plies().iter().rev().filter_map(|ply| ply.after().chess().copied()).chain([start]);
    for (plies_ago, position) in latest_first.take(MAX_POSITIONS_PER_GAME).enumerate() {
        let placement = position.placement_key();
        if placement == *STANDARD_PLACEMENT {
            continue;
        }
        keys.push(Scope::AllGames.key_of_placement(placement));
        if session.club().is_none() {
            keys.push(Scope::OutsideClubs.key_of_placement(placement));
        }
        if !session.has_hints(position.turn()) {
            keys.push(Scope::WithoutHintsAtAnyPly.key_of_placement(placement));
            let is_common = has_standard_start && session.plies() <= COMMON_PLIES + plies_ago;
            if !is_common {
                keys.push(Scope::WithoutHints.key_of_placement(placement));
            }
        }
    }
    keys
}
