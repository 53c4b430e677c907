//! A player's data as one document.

use serde::Serialize;
use touchmove_protocol::{Credential, GameSummary, Me, Opponent, ProgressItem, PuzzleRating, Rating};
use url::Url;

use super::{PersonalData, PersonalDataError};
use crate::{
    games::GameError,
    lists::read_cursor,
    players::{Caller, require_full_rights},
    store::{ClubRecord, HomeworkRecord, RepertoireRecord, StoredResult},
};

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
        })
    }
}
