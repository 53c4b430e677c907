//! A player's data as one document.

use futures_util::TryStreamExt;
use serde::Serialize;
use touchmove_protocol::{
    Collection, Credential, GameFilter, GameSummary, Me, Opponent, PlayerId, ProgressItem, PuzzleRating, Rating,
};
use url::Url;

use super::{PersonalData, PersonalDataError};
use crate::{
    games::GameError,
    library::{LibraryError, Reader},
    lists::read_cursor,
    players::{Caller, require_full_rights},
    store::{ClubRecord, HomeworkRecord, RepertoireRecord, StoredResult},
};

/// Of the collections, as they are stored. Their PGN is up to about ten times as large.
const MAX_EMBEDDED_BYTES: u64 = 2_000_000;

#[derive(Serialize)]
pub struct Export {
    player: Me,
    credentials: Vec<Credential>,
    push_subscriptions: Vec<ExportedSubscription>,
    rating: Rating,
    opponents: Vec<Opponent>,
    progress: Vec<ProgressItem>,
    puzzle_rating: PuzzleRating,
    puzzles: Vec<StoredResult>,
    clubs: Vec<ClubRecord>,
    homework: Vec<HomeworkRecord>,
    repertoires: Vec<RepertoireRecord>,
    games: Vec<ExportedGame>,
    collections: Vec<ExportedCollection>,
}

#[derive(Serialize)]
struct ExportedCollection {
    #[serde(flatten)]
    collection: Collection,
    /// The route that gives its games, with the player's token.
    download: String,
    /// `None` if it is too large to embed, or damaged.
    pgn: Option<String>,
}

/// It leaves out the endpoint and its keys, which are secrets of the browser.
#[derive(Serialize)]
struct ExportedSubscription {
    credential: String,
    /// The push service's host.
    service: Option<String>,
    language: String,
}

#[derive(Serialize)]
struct ExportedGame {
    #[serde(flatten)]
    summary: GameSummary,
    /// `None` if the game's log is damaged.
    pgn: Option<String>,
}

impl PersonalData {
    pub async fn export(&self, caller: &Caller) -> Result<Export, PersonalDataError> {
        require_full_rights(caller)?;
        let player = caller.player();
        let mut summaries = self.lists.all_open_games(player).await?;
        let mut before = None;
        loop {
            let page = self.lists.finished_games(player, "", before).await?;
            summaries.extend(page.games);
            before = page.next.as_deref().and_then(read_cursor);
            if before.is_none() {
                break;
            }
        }
        let mut games = Vec::new();
        for summary in summaries {
            let pgn = match self.games.read_with_profiles(&summary.id).await {
                Ok(session) => Some(session.pgn()),
                Err(error @ GameError::Store(_)) => return Err(error.into()),
                Err(_) => None,
            };
            games.push(ExportedGame { summary, pgn });
        }
        let subscriptions = self.store.list_subscriptions(player).await?.into_iter();
        let push_subscriptions = subscriptions.map(|(credential, endpoint, language)| {
            let service = Url::parse(&endpoint).ok().and_then(|url| url.host_str().map(String::from));
            ExportedSubscription { credential, service, language }
        });
        Ok(Export {
            player: caller.me.clone(),
            credentials: self.players.credentials(caller).await?,
            push_subscriptions: push_subscriptions.collect(),
            rating: self.ratings.of(player).await?,
            opponents: self.store.opponents(player, u32::MAX).await?,
            progress: self.players.progress(caller, 0).await?.items,
            puzzle_rating: self.puzzles.rating(player).await?,
            puzzles: self.store.puzzle_results(player).await?,
            clubs: self.store.club_records(player).await?,
            homework: self.store.homework_records(player).await?,
            repertoires: self.store.repertoire_records(player).await?,
            games,
            collections: self.collections(player).await?,
        })
    }

    async fn collections(&self, player: &PlayerId) -> Result<Vec<ExportedCollection>, LibraryError> {
        let (mut exported, mut bytes_left) = (Vec::new(), MAX_EMBEDDED_BYTES);
        for collection in self.library.list(player).await?.collections.into_iter().filter(|it| it.is_mine) {
            let mut pgn = None;
            if collection.bytes <= bytes_left {
                bytes_left -= collection.bytes;
                let filter = GameFilter { collections: Some(vec![collection.id.clone()]), ..GameFilter::default() };
                let written = async {
                    let search = self.library.prepare(Reader::Player(player), &filter).await?;
                    self.library.export(search).await?.try_collect().await
                };
                pgn = match written.await {
                    Err(LibraryError::Damaged) => None,
                    written => Some(written?),
                };
            }
            let download = format!("/api/library/collections/{}/pgn", collection.id);
            exported.push(ExportedCollection { collection, download, pgn });
        }
        Ok(exported)
    }
}
