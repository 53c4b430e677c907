//! Getting a seat: in a new series, by a link, or in one that was kept.

mod local_server;
mod saved_games;

use std::mem;

use local_server::LocalServer;
use saved_games::SeriesFolder;
pub use saved_games::{SavedSeries, Seats};

use super::{
    InputMode,
    client::{
        Access, Address, Link,
        wire::{NewGame, Token},
    },
};
use crate::process::error::CommandError;

/// What to play.
pub enum Plan {
    /// The series that was played last if its game is unfinished, or else a new one at this keyboard.
    Resume,
    Local(NewGame),
    Host(Address, NewGame),
    OpenLink {
        link: Link,
        name: Option<String>,
    },
    Reopen(SavedSeries),
}

/// A series, the seats held in it, and the server that has it.
pub struct Series {
    pub server: Address,
    /// The server's address as it goes into links for other people.
    pub public: Address,
    pub seats: Seats,
    pub is_resumed: bool,
    /// What went wrong with keeping games, and has not been said yet.
    pub warnings: Vec<String>,
    folder: Option<SeriesFolder>,
    saved: Option<Seats>,
    local: Option<LocalServer>,
}

impl Series {
    pub async fn open(plan: Plan, input_mode: InputMode) -> Result<Series, CommandError> {
        match plan {
            Plan::Resume => Series::resume().await,
            Plan::Local(game) => Series::start_local(&game, input_mode).await,
            Plan::Host(server, game) => Series::host(server, &game).await,
            Plan::OpenLink { link, name } => Series::open_link(link, name.as_deref()).await,
            Plan::Reopen(saved_series) => {
                let folder =
                    take(&saved_series)?.ok_or(CommandError::Usage("That game is open in another terminal.".into()))?;
                Series::reopen(saved_series.seats().map_err(CommandError::Usage)?, Some(folder)).await
            }
        }
    }

    pub fn is_local(&self) -> bool {
        self.local.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    pub fn link(&self, access: Access) -> Link {
        Link { server: self.public.clone(), game: self.seats.game.clone(), access }
    }

    /// Saves the seats if they have changed. A failure is a warning, since the game can go on.
    pub fn save(&mut self) {
        let Some(folder) = self.folder.as_ref().filter(|_| self.saved.as_ref() != Some(&self.seats)) else { return };
        match folder.save(&self.seats) {
            Ok(()) => self.saved = Some(self.seats.clone()),
            Err(error) => self.warnings.push(format!("Cannot keep your seat in {}: {error}.", folder.path().display())),
        }
    }

    pub fn advance_to(&mut self, next: Token) {
        let finished = mem::replace(&mut self.seats.game, next);
        self.seats.earlier.push(finished);
        self.seats.is_over = false;
        self.save();
    }

    pub async fn close(self) {
        if let Some(local) = self.local {
            local.close().await;
        }
    }

    fn new(server: Address, seats: Seats) -> Series {
        let (public, warnings) = (server.clone(), Vec::new());
        Series { server, public, seats, is_resumed: false, warnings, folder: None, saved: None, local: None }
    }

    async fn resume() -> Result<Series, CommandError> {
        let mut warning = None;
        for saved_series in SavedSeries::all() {
            let Ok(Some(folder)) = take(&saved_series) else { continue };
            match saved_series.seats() {
                Ok(seats) if seats.held_tokens().is_empty() => continue,
                Ok(seats) if !seats.is_over => return Series::reopen(seats, Some(folder)).await,
                finished_or_unreadable => warning = finished_or_unreadable.err(),
            }
            break;
        }
        let mut series = Series::start_local(&NewGame::default(), InputMode::Interactive).await?;
        series.warnings.extend(warning);
        Ok(series)
    }

    async fn reopen(seats: Seats, folder: Option<SeriesFolder>) -> Result<Series, CommandError> {
        let (server, local) = match &seats.server {
            Some(server) => (server.clone(), None),
            None => {
                let local = LocalServer::start(folder.as_ref().map(SeriesFolder::path)).await?;
                (local.address.clone(), Some(local))
            }
        };
        let public = server.public_address().await;
        Ok(Series { public, is_resumed: true, folder, local, ..Series::new(server, seats) })
    }

    /// A script's game is not kept, so that it can never take the place of a person's.
    async fn start_local(game: &NewGame, input_mode: InputMode) -> Result<Series, CommandError> {
        let mut warnings = Vec::new();
        let folder = if input_mode == InputMode::Interactive { new_folder(&mut warnings) } else { None };
        let local = LocalServer::start(folder.as_ref().map(SeriesFolder::path)).await?;
        let server = local.address.clone();
        let seated = async {
            let created = server.create(game).await?;
            let mut seats = Seats::new(None, created.id);
            seats.tokens.host = Some(created.token);
            if game.bot.is_none() {
                let name = game.guest_name.as_deref();
                seats.tokens.guest = Some(server.join(&seats.game, &created.invite, name, &Token::random()).await?);
            }
            Ok(seats)
        };
        match seated.await {
            Ok(seats) => Ok(Series { warnings, folder, local: Some(local), ..Series::new(server, seats) }),
            Err(error) => {
                local.close().await;
                folder.into_iter().for_each(SeriesFolder::discard);
                Err(error)
            }
        }
    }

    async fn host(server: Address, game: &NewGame) -> Result<Series, CommandError> {
        let created = server.create(game).await?;
        let mut seats = Seats::new(Some(server.clone()), created.id);
        (seats.tokens.host, seats.invite) = (Some(created.token), Some(created.invite));
        Ok(Series::sit(server, seats).await)
    }

    async fn sit(server: Address, seats: Seats) -> Series {
        let mut series = Series::new(server, seats);
        series.folder = new_folder(&mut series.warnings);
        series.save();
        series.public = series.server.public_address().await;
        series
    }

    async fn open_link(Link { server, game, access }: Link, name: Option<&str>) -> Result<Series, CommandError> {
        let is_waiting = server.summary(&game, None).await?.status == "waiting";
        let mut seats = Seats::new(Some(server.clone()), game.clone());
        if let Access::Seats(tokens) = access {
            for token in tokens {
                let seat = server.summary(&game, Some(&token)).await?.seat;
                let wrong = "This link is not for a seat in that game. Check that all of it was copied.";
                seats.tokens[seat.ok_or(CommandError::Usage(wrong.into()))?] = Some(token);
            }
            return Ok(Series::sit(server, seats).await);
        }
        // The id is enough, since one server may go by several addresses. No token goes to the link's, though.
        let mut mine: Vec<(SavedSeries, Seats)> = SavedSeries::all()
            .into_iter()
            .filter_map(|saved_series| saved_series.seats().ok().map(|seats| (saved_series, seats)))
            .filter(|(_, seats)| seats.game == game || seats.earlier.contains(&game))
            .collect();
        // An invite is for the guest's seat, even on the computer that sent it.
        let is_invited = matches!(access, Access::Invite(_));
        mine.retain(|(_, seats)| !(is_invited && is_waiting && seats.key.is_none()));
        mine.sort_by_key(|(_, seats)| seats.key.is_some() != is_invited);
        match (mine.into_iter().next(), access) {
            (Some((saved_series, seats)), _) if !seats.held_tokens().is_empty() => {
                Series::reopen(seats, take(&saved_series)?).await
            }
            (Some((saved_series, seats)), Access::Invite(invite)) => {
                Series::reopen(seats, take(&saved_series)?).await?.join(&invite, name).await
            }
            (None, Access::Invite(invite)) => {
                seats.key = Some(Token::random());
                Series::sit(server, seats).await.join(&invite, name).await
            }
            _ => Ok(Series::new(server, seats)),
        }
    }

    async fn join(mut self, invite: &Token, name: Option<&str>) -> Result<Series, CommandError> {
        let key = self.seats.key.get_or_insert_with(Token::random).clone();
        let refused = match self.server.join(&self.seats.game, invite, name, &key).await {
            Ok(token) => {
                (self.seats.tokens.guest, self.is_resumed) = (Some(token), false);
                self.save();
                return Ok(self);
            }
            Err(refused) => refused,
        };
        let to_watch = self.link(Access::Watch);
        self.folder.filter(|_| !refused.is_transient() && !self.is_resumed).into_iter().for_each(SeriesFolder::discard);
        Err(CommandError::Usage(match refused.code.as_str() {
            "seat_taken" => format!("{} To watch, run: touchmove play '{to_watch}'", refused.message),
            "game_over" => "This invitation was cancelled.".into(),
            _ => refused.message,
        }))
    }
}

fn new_folder(warnings: &mut Vec<String>) -> Option<SeriesFolder> {
    let warn = |error| warnings.push(format!("This game cannot be kept in your data folder for later: {error}."));
    SeriesFolder::create().map_err(warn).ok()
}

fn take(saved_series: &SavedSeries) -> Result<Option<SeriesFolder>, CommandError> {
    SeriesFolder::take(&saved_series.path)
        .map_err(|error| CommandError::Usage(format!("Cannot open {}: {error}.", saved_series.path.display())))
}
