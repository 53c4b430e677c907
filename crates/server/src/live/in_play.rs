//! The positions of the games that are being played, of which nobody may have an analysis.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Mutex,
    time::Duration,
};

use tokio::{sync::oneshot, time::timeout};
use touchmove_rules::Position;

use super::{Games, cluster::Talk};
use crate::{
    lock,
    secret::GameId,
    table::Table,
    time::{self, Millis},
};

/// Analysis from a move or two back would give the present position away.
const RECENT_PLIES: usize = 4;
/// How long a game counts as being played after its last visitor has left.
const ABSENCE: Millis = 60 * 60_000;
/// Another node speaks up only if it has such a game, so silence for this long means that none has.
const ANSWER_TIME: Duration = Duration::from_millis(150);
/// So many fit in one line of talk.
const KEYS_IN_A_QUESTION: usize = 300;

/// A position without its move counts. It is the same on every node.
pub(super) type Key = u64;
pub(super) type QuestionId = u64;

#[derive(Default)]
pub(super) struct InPlay {
    index: Mutex<Index>,
    questions: Mutex<HashMap<QuestionId, oneshot::Sender<()>>>,
}

#[derive(Default)]
struct Index {
    /// With when each was last seen.
    games: HashMap<GameId, (Vec<Key>, Millis)>,
    counts: HashMap<Key, u32>,
}

fn key(position: &Position) -> Key {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(position)
}

fn uncount(counts: &mut HashMap<Key, u32>, keys: &[Key]) {
    for key in keys {
        if let Some(count @ 2..) = counts.remove(key) {
            counts.insert(*key, count - 1);
        }
    }
}

impl InPlay {
    pub fn note(&self, table: &Table) {
        let keys: Vec<Key> = table.positions_in_play().take(RECENT_PLIES).map(|position| key(&position)).collect();
        let Index { games, counts } = &mut *lock(&self.index);
        keys.iter().for_each(|&key| *counts.entry(key).or_default() += 1);
        let old = if keys.is_empty() {
            games.remove(table.id())
        } else {
            games.insert(table.id().clone(), (keys, time::now()))
        };
        old.iter().for_each(|(keys, _)| uncount(counts, keys));
    }

    /// For a game that another node has changed, and so knows better.
    pub fn forget(&self, id: &GameId) {
        let Index { games, counts } = &mut *lock(&self.index);
        games.remove(id).iter().for_each(|(keys, _)| uncount(counts, keys));
    }

    pub fn forget_deserted(&self, has_visitors: impl Fn(&GameId) -> bool) {
        let (now, Index { games, counts }) = (time::now(), &mut *lock(&self.index));
        let is_deserted = |id: &GameId, (_, seen_at): &mut (Vec<Key>, Millis)| {
            if has_visitors(id) {
                *seen_at = now;
            }
            now - *seen_at > ABSENCE
        };
        games.extract_if(is_deserted).for_each(|(_, (keys, _))| uncount(counts, &keys));
    }

    /// On this node.
    pub fn has_any(&self, keys: &[Key]) -> bool {
        let index = lock(&self.index);
        keys.iter().any(|key| index.counts.contains_key(key))
    }

    pub fn hear_answer(&self, question: QuestionId) {
        lock(&self.questions).remove(&question).map(|asker| asker.send(()));
    }
}

impl Games {
    /// Whether a game on any node has just reached one of these positions.
    pub async fn is_any_in_play(&self, positions: &[Position]) -> bool {
        let (in_play, peers) = (&self.services.in_play, &self.services.peers);
        let keys: Vec<Key> = positions.iter().map(key).collect();
        let is_here = in_play.has_any(&keys);
        if is_here || keys.is_empty() || !peers.can_exist() {
            return is_here;
        }
        let (question, (asker, answer)) = (rand::random(), oneshot::channel());
        lock(&in_play.questions).retain(|_, asker| !asker.is_closed());
        lock(&in_play.questions).insert(question, asker);
        keys.chunks(KEYS_IN_A_QUESTION).for_each(|keys| peers.say(Talk::WhoPlays(question, keys.to_vec())));
        timeout(ANSWER_TIME, answer).await.is_ok()
    }
}
