//! A player's lists of games and opponents, once or as they change.

mod closed_positions;
mod feed;

use std::{cmp::Reverse, sync::Arc};

pub use feed::{FeedItem, PlayerFeed};
use tokio::sync::Semaphore;
use touchmove_protocol::{GameId, GameList, GameSummary, Opponent, PlayerId, Timestamp};
use touchmove_session::{Summary, sanitize_name};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{
    games::{GameCache, GameError},
    store::{Cursor, ListedGame, Store, StoreError},
};

const MAX_OPEN_GAMES: u32 = 500;
const MAX_FEEDS_READING: usize = 1;
const MAX_OPPONENTS: u32 = 100;
const GAMES_PER_PAGE: usize = 20;
const GAMES_PER_SEARCH_READ: usize = 500;

pub struct Lists {
    store: Arc<Store>,
    games: Arc<GameCache>,
    /// Feeds take turns, so that thousands which wake together do not delay the check of a token.
    feed_turn: Semaphore,
}

impl Lists {
    pub fn new(store: Arc<Store>, games: Arc<GameCache>) -> Lists {
        Lists { store, games, feed_turn: Semaphore::new(MAX_FEEDS_READING) }
    }

    /// Those that wait for the player come first, the most urgent at the top. The others follow, the newest first.
    pub async fn open_games(&self, player: &PlayerId) -> Result<Vec<GameSummary>, StoreError> {
        self.newest_open_games(player, MAX_OPEN_GAMES).await
    }

    pub async fn all_open_games(&self, player: &PlayerId) -> Result<Vec<GameSummary>, StoreError> {
        self.newest_open_games(player, u32::MAX).await
    }

    async fn newest_open_games(&self, player: &PlayerId, count: u32) -> Result<Vec<GameSummary>, StoreError> {
        let mut games = Vec::new();
        for mut listed in self.store.open_games(player, count).await? {
            if listed.summary.seq < listed.seq
                && let Some(current) = self.current_summary(&listed.id, listed.seq).await?
            {
                listed.summary = current;
            }
            games.extend(to_view(listed, player).filter(|game| game.ended_at.is_none()));
        }
        let never = Timestamp::from_millis(i64::MAX);
        let urgency = |game: &GameSummary| game.deadline.filter(|_| game.your_move).unwrap_or(never);
        games.sort_by_key(|game| (Reverse(game.your_move || game.challenges_you), urgency(game)));
        Ok(games)
    }

    /// One page of the games whose opponent's name contains `search`.
    pub async fn finished_games(
        &self,
        player: &PlayerId,
        search: &str,
        mut before: Option<Cursor>,
    ) -> Result<GameList, StoreError> {
        let search = fold(&sanitize_name(search));
        let matches = |game: &GameSummary| fold(game.opponent_name.as_deref().unwrap_or_default()).contains(&search);
        let count = if search.is_empty() { GAMES_PER_PAGE + 1 } else { GAMES_PER_SEARCH_READ };
        let mut games = Vec::new();
        while games.len() <= GAMES_PER_PAGE {
            let listed = self.store.finished_games(player, before.as_ref(), count as u32).await?;
            let Some(last) = listed.last() else { break };
            before = Some(Cursor { ended_at: last.summary.ended_at.unwrap_or_default(), game: last.id.to_string() });
            games.extend(listed.into_iter().filter_map(|listed| to_view(listed, player)).filter(matches));
        }
        let next = (games.len() > GAMES_PER_PAGE).then(|| write_cursor(&games[GAMES_PER_PAGE - 1]));
        games.truncate(GAMES_PER_PAGE);
        Ok(GameList { games, next })
    }

    async fn latest_finished_games(&self, player: &PlayerId, count: u32) -> Result<Vec<GameSummary>, StoreError> {
        let listed = self.store.finished_games(player, None, count).await?;
        Ok(listed.into_iter().filter_map(|listed| to_view(listed, player)).collect())
    }

    pub async fn opponents(&self, player: &PlayerId) -> Result<Vec<Opponent>, StoreError> {
        self.store.opponents(player, MAX_OPPONENTS).await
    }

    /// From memory, or else from the log. `None` if that is damaged, so that the game stays listed as it last was.
    async fn current_summary(&self, id: &GameId, seq: u32) -> Result<Option<Summary>, StoreError> {
        if let Some(summary) = self.games.summary_in_memory(id).filter(|summary| summary.seq >= seq) {
            return Ok(Some(summary));
        }
        let summary = match self.games.read(id).await {
            Ok(session) => session.summary(),
            Err(GameError::Store(error)) => return Err(error),
            Err(_) => return Ok(None),
        };
        // A game that was left half way is then replayed only once. A failure costs another replay.
        if !self.games.is_loaded(id) {
            let (store, id, stored) = (self.store.clone(), id.clone(), summary.clone());
            tokio::spawn(async move { store.refresh_summary(&id, &stored).await });
        }
        Ok(Some(summary))
    }
}

fn to_view(ListedGame { id, summary, opponent, .. }: ListedGame, player: &PlayerId) -> Option<GameSummary> {
    let seat = summary.seat_of(player)?;
    Some(summary.view(id, seat, opponent))
}

/// In lower case and without accents, so that "muller" finds "Müller".
fn fold(name: &str) -> String {
    name.nfkd().filter(|&character| !is_combining_mark(character)).flat_map(char::to_lowercase).collect()
}

fn write_cursor(game: &GameSummary) -> String {
    format!("{}-{}", game.ended_at.unwrap_or_default().as_millis(), game.id)
}

/// Reads the `next` of a page.
pub fn read_cursor(text: &str) -> Option<Cursor> {
    let (ended_at, game) = text.split_once('-')?;
    Some(Cursor { ended_at: Timestamp::from_millis(ended_at.parse().ok()?), game: GameId::parse(game)?.to_string() })
}
