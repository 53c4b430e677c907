//! The latest positions of the games in play that this node knows of.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::LazyLock,
    time::Duration,
};

use touchmove_protocol::{GameId, Timestamp};
use touchmove_rules::{Color, Position, Role};
use touchmove_session::GameSession;

use crate::hub::PositionKey;

/// Analysis from a move or two back would give the present position away.
const RECENT_POSITIONS: usize = 4;
/// Unrelated games often share so many plies from the usual start, whether or not the opening has a name.
pub const COMMON_PLIES: usize = 6;
/// How long a game counts as being played after its last visitor has left.
pub const UNVISITED_TIMEOUT: Duration = Duration::from_hours(1);

/// Which games a question is about.
#[derive(Clone, Copy, Hash)]
pub enum Scope {
    AllGames,
    /// Games between people who have not agreed to hints, past their [`COMMON_PLIES`] from the usual start.
    WithoutHints,
    /// The same games, from their first move.
    WithoutHintsAtAnyPly,
}

/// Hashes the scope and where the pieces stand.
///
/// The turn, castling, en passant and the counters are left out: the advice would be much the same without them.
pub fn key(position: &Position, scope: Scope) -> PositionKey {
    let pieces = (position.color_bits(Color::White), Role::ALL.map(|role| position.role_bits(role)));
    BuildHasherDefault::<DefaultHasher>::new().hash_one((pieces, scope))
}

fn keys_of(session: &GameSession) -> Vec<PositionKey> {
    static USUAL_START: LazyLock<PositionKey> = LazyLock::new(|| key(&Position::default(), Scope::AllGames));
    let mut keys = Vec::new();
    let start = session.first_position_in_play();
    let has_usual_start = start == Some(Position::default());
    for (plies_ago, position) in session.positions_in_play().chain(start).take(RECENT_POSITIONS).enumerate() {
        let any = key(&position, Scope::AllGames);
        if any == *USUAL_START {
            continue;
        }
        keys.push(any);
        if !session.are_hints_allowed() {
            let is_common = has_usual_start && session.plies() <= COMMON_PLIES + plies_ago;
            keys.push(key(&position, Scope::WithoutHintsAtAnyPly));
            keys.extend((!is_common).then(|| key(&position, Scope::WithoutHints)));
        }
    }
    keys
}

#[derive(Default)]
pub struct Index {
    /// With when each was last visited.
    games: HashMap<GameId, (Vec<PositionKey>, Timestamp)>,
    counts: HashMap<PositionKey, u32>,
}

impl Index {
    /// Replaces what is known of the game. One that is not in play is removed.
    pub fn insert(&mut self, session: &GameSession, visited_at: Timestamp) {
        let (keys, earlier_visit) = (keys_of(session), self.remove(session.id()));
        if !keys.is_empty() {
            keys.iter().for_each(|&key| *self.counts.entry(key).or_default() += 1);
            self.games.insert(session.id().clone(), (keys, visited_at.max(earlier_visit.unwrap_or(visited_at))));
        }
    }

    /// Returns when the game was last visited.
    pub fn remove(&mut self, id: &GameId) -> Option<Timestamp> {
        let (keys, visited_at) = self.games.remove(id)?;
        uncount(&mut self.counts, &keys);
        Some(visited_at)
    }

    pub fn remove_deserted(&mut self, now: Timestamp, has_visitors: impl Fn(&GameId) -> bool) {
        let is_deserted = |id: &GameId, (_, visited_at): &mut (Vec<PositionKey>, Timestamp)| {
            if has_visitors(id) {
                *visited_at = now;
            }
            now.saturating_duration_since(*visited_at) > UNVISITED_TIMEOUT
        };
        self.games.extract_if(is_deserted).for_each(|(_, (keys, _))| uncount(&mut self.counts, &keys));
    }

    pub fn has_game(&self, id: &GameId) -> bool {
        self.games.contains_key(id)
    }

    pub fn has_key(&self, key: &PositionKey) -> bool {
        self.counts.contains_key(key)
    }
}

fn uncount(counts: &mut HashMap<PositionKey, u32>, keys: &[PositionKey]) {
    for key in keys {
        if let Some(count @ 2..) = counts.remove(key) {
            counts.insert(*key, count - 1);
        }
    }
}
