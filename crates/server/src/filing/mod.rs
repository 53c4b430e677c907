//! Keeps a copy of each of a player's finished games in their collection of played games.
//!
//! Nothing is filed when a game ends. Whoever reads the collection first brings it up to date, so a move costs no more, and
//! old games, claimed games and corrections all take one path.

mod copy;

use std::{collections::HashMap, panic, sync::Arc};

use copy::{Source, Sources};
use tokio::{sync::Mutex, task::spawn_blocking};
use touchmove_club::{ClubTournament, Entry};
use touchmove_protocol::{CollectionId, GameId, PlayerId, TournamentId};
use touchmove_session::GameSession;

use crate::{
    ratings::Ratings,
    store::{FiledGame, Store, StoreError, UnfiledGame},
};

/// With SQLite, moves wait while a batch is stored.
const GAMES_PER_BATCH: u32 = 25;

pub struct Filing {
    store: Arc<Store>,
    ratings: Ratings,
    /// It keeps a crowd of first visits to one core. The database settles races.
    turn: Mutex<()>,
}

impl Filing {
    pub fn new(store: Arc<Store>) -> Filing {
        Filing { ratings: Ratings::new(store.clone()), store, turn: Mutex::default() }
    }

    /// Files what the player's collection of played games lacks. It may be dropped half way, and keeps what it has done.
    pub async fn catch_up(&self, player: &PlayerId, collection: &CollectionId) -> Result<(), StoreError> {
        loop {
            let _turn = self.turn.lock().await;
            let unfiled = self.store.unfiled_games(player, collection, GAMES_PER_BATCH).await?;
            if unfiled.is_empty() {
                return Ok(());
            }
            let sources = self.read_sources(player, unfiled).await?;
            let filed: Vec<FiledGame> = blocking(move || sources.into_filed()).await;
            self.store.file_games(player, collection, &filed).await?;
        }
    }

    /// Takes the player's name out of their opponents' copies, edited or not.
    pub async fn erase_name(&self, player: &PlayerId) -> Result<(), StoreError> {
        let mut after = String::new();
        loop {
            let copies = self.store.opponents_copies(player, &after, GAMES_PER_BATCH).await?;
            if copies.is_empty() {
                return Ok(());
            }
            for (game, filed) in copies {
                let (filed, erased) = blocking(move || {
                    let erased = copy::without_opponent(&filed);
                    (filed, erased)
                })
                .await;
                if let Some(erased) = erased
                    && !self.store.replace_filed_copy(&filed, &erased).await?
                {
                    // Its owner has just changed it, so it is read again.
                    break;
                }
                after = game;
            }
        }
    }

    /// All of this is read after the games' versions, so a change in between leaves a game to be filed again.
    async fn read_sources(&self, player: &PlayerId, unfiled: Vec<UnfiledGame>) -> Result<Sources, StoreError> {
        let mut logs = Vec::new();
        for game in unfiled {
            let log = match GameId::parse(&game.id) {
                Some(id) => Some((self.store.read_log(&id, 0).await?, id)),
                None => None,
            };
            logs.push((game, log));
        }
        let replay = |(unfiled, log): (_, Option<(Vec<String>, GameId)>)| Source {
            unfiled,
            session: log.and_then(|(steps, id)| GameSession::replay(id, &steps).ok()),
        };
        let games: Vec<Source> = blocking(move || logs.into_iter().map(replay).collect()).await;

        let (mut players, mut tournaments) = (Vec::new(), HashMap::new());
        for session in games.iter().filter_map(|game| game.session.as_ref()) {
            players.extend(session.players());
            if let Some(id) = session.tournament().filter(|&id| !tournaments.contains_key(id)) {
                tournaments.insert(id.clone(), self.read_tournament(id).await?);
            }
        }
        let profiles = self.store.profiles(&Vec::from_iter(&players)).await?;
        let shows_ratings = self.store.shows_ratings(player).await?;
        let ratings = if shows_ratings { self.ratings.of(player).await?.history } else { Vec::new() };
        Ok(Sources { player: player.clone(), games, profiles, ratings, tournaments })
    }

    /// `None` if it is deleted or damaged.
    async fn read_tournament(&self, id: &TournamentId) -> Result<Option<ClubTournament>, StoreError> {
        let steps = self.store.read_tournament_log(id, 0).await?;
        let replay = || {
            let (first, rest) = steps.split_first()?;
            let mut tournament = ClubTournament::open(id.clone(), &Entry::decode(first).ok()?).ok()?;
            for step in rest {
                tournament.apply(&Entry::decode(step).ok()?).ok()?;
            }
            Some(tournament)
        };
        Ok(replay())
    }
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    spawn_blocking(work).await.unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
}
