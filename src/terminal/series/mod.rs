//! Getting a seat: in a new series, by a link, or in one that was kept.

mod local;
mod shelf;

use std::mem;

use local::LocalServer;
use shelf::Folder;
pub use shelf::{Kept, Seats};

use super::{
    Audience,
    client::{
        Address, Grant, Link,
        wire::{NewGame, Word},
    },
};
use crate::failure::Failure;

/// What to play.
pub enum Plan {
    /// The series that was played last if its game is unfinished, or else a new one at this keyboard.
    Resume,
    Local(NewGame),
    Host(Address, NewGame),
    Follow {
        link: Link,
        name: Option<String>,
    },
    Reopen(Kept),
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
    folder: Option<Folder>,
    saved: Option<Seats>,
    local: Option<LocalServer>,
}

impl Series {
    pub async fn open(plan: Plan, audience: Audience) -> Result<Series, Failure> {
        match plan {
            Plan::Resume => Series::resume().await,
            Plan::Local(game) => Series::start_here(&game, audience).await,
            Plan::Host(server, game) => Series::host(server, &game).await,
            Plan::Follow { link, name } => Series::follow(link, name.as_deref()).await,
            Plan::Reopen(kept) => {
                let folder = take(&kept)?.ok_or(Failure::Usage("That game is open in another terminal.".into()))?;
                Series::reopen(kept.seats().map_err(Failure::Usage)?, Some(folder)).await
            }
        }
    }

    pub fn is_local(&self) -> bool {
        self.local.is_some()
    }

    pub fn is_kept(&self) -> bool {
        self.saved.is_some()
    }

    pub fn link(&self, grant: Grant) -> Link {
        Link { server: self.public.clone(), game: self.seats.game.clone(), grant }
    }

    /// Saves the seats if they have changed. A failure is a warning, since the game can go on.
    pub fn keep(&mut self) {
        let Some(folder) = self.folder.as_ref().filter(|_| self.saved.as_ref() != Some(&self.seats)) else { return };
        match folder.save(&self.seats) {
            Ok(()) => self.saved = Some(self.seats.clone()),
            Err(error) => self.warnings.push(format!("Cannot keep your seat in {}: {error}.", folder.path().display())),
        }
    }

    pub fn move_on_to(&mut self, next: Word) {
        let finished = mem::replace(&mut self.seats.game, next);
        self.seats.earlier.push(finished);
        self.seats.is_over = false;
        self.keep();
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

    async fn resume() -> Result<Series, Failure> {
        let mut warning = None;
        for kept in Kept::all() {
            let Ok(Some(folder)) = take(&kept) else { continue };
            match kept.seats() {
                Ok(seats) if seats.held_tokens().is_empty() => continue,
                Ok(seats) if !seats.is_over => return Series::reopen(seats, Some(folder)).await,
                finished_or_unreadable => warning = finished_or_unreadable.err(),
            }
            break;
        }
        let mut series = Series::start_here(&NewGame::default(), Audience::Person).await?;
        series.warnings.extend(warning);
        Ok(series)
    }

    async fn reopen(seats: Seats, folder: Option<Folder>) -> Result<Series, Failure> {
        let (server, local) = match &seats.server {
            Some(server) => (server.clone(), None),
            None => {
                let local = LocalServer::start(folder.as_ref().map(Folder::path)).await?;
                (local.address.clone(), Some(local))
            }
        };
        let public = server.for_others().await;
        Ok(Series { public, is_resumed: true, folder, local, ..Series::new(server, seats) })
    }

    /// A script's game is not kept, so that it can never take the place of a person's.
    async fn start_here(game: &NewGame, audience: Audience) -> Result<Series, Failure> {
        let mut warnings = Vec::new();
        let folder = if audience == Audience::Person { new_folder(&mut warnings) } else { None };
        let local = LocalServer::start(folder.as_ref().map(Folder::path)).await?;
        let server = local.address.clone();
        let seated = async {
            let created = server.create(game).await?;
            let mut seats = Seats::new(None, created.id);
            seats.tokens.host = Some(created.token);
            if game.bot.is_none() {
                let name = game.guest_name.as_deref();
                seats.tokens.guest = Some(server.join(&seats.game, &created.invite, name, &Word::random()).await?);
            }
            Ok(seats)
        };
        match seated.await {
            Ok(seats) => Ok(Series { warnings, folder, local: Some(local), ..Series::new(server, seats) }),
            Err(failure) => {
                local.close().await;
                folder.into_iter().for_each(Folder::discard);
                Err(failure)
            }
        }
    }

    async fn host(server: Address, game: &NewGame) -> Result<Series, Failure> {
        let created = server.create(game).await?;
        let mut seats = Seats::new(Some(server.clone()), created.id);
        (seats.tokens.host, seats.invite) = (Some(created.token), Some(created.invite));
        Ok(Series::sit(server, seats).await)
    }

    async fn sit(server: Address, seats: Seats) -> Series {
        let mut series = Series::new(server, seats);
        series.folder = new_folder(&mut series.warnings);
        series.keep();
        series.public = series.server.for_others().await;
        series
    }

    async fn follow(Link { server, game, grant }: Link, name: Option<&str>) -> Result<Series, Failure> {
        let is_waiting = server.glance(&game, None).await?.status == "waiting";
        let mut seats = Seats::new(Some(server.clone()), game.clone());
        if let Grant::Seats(tokens) = grant {
            for token in tokens {
                let seat = server.glance(&game, Some(&token)).await?.seat;
                let wrong = "This link is not for a seat in that game. Check that all of it was copied.";
                seats.tokens[seat.ok_or(Failure::Usage(wrong.into()))?] = Some(token);
            }
            return Ok(Series::sit(server, seats).await);
        }
        // The id is enough, since one server may go by several addresses. No token goes to the link's, though.
        let mut mine: Vec<(Kept, Seats)> = Kept::all()
            .into_iter()
            .filter_map(|kept| kept.seats().ok().map(|seats| (kept, seats)))
            .filter(|(_, seats)| seats.game == game || seats.earlier.contains(&game))
            .collect();
        // An invite is for the guest's seat, even on the computer that sent it.
        let is_invited = matches!(grant, Grant::Invite(_));
        mine.retain(|(_, seats)| !(is_invited && is_waiting && seats.key.is_none()));
        mine.sort_by_key(|(_, seats)| seats.key.is_some() != is_invited);
        match (mine.into_iter().next(), grant) {
            (Some((kept, seats)), _) if !seats.held_tokens().is_empty() => Series::reopen(seats, take(&kept)?).await,
            (Some((kept, seats)), Grant::Invite(invite)) => {
                Series::reopen(seats, take(&kept)?).await?.join(&invite, name).await
            }
            (None, Grant::Invite(invite)) => {
                seats.key = Some(Word::random());
                Series::sit(server, seats).await.join(&invite, name).await
            }
            _ => Ok(Series::new(server, seats)),
        }
    }

    async fn join(mut self, invite: &Word, name: Option<&str>) -> Result<Series, Failure> {
        let key = self.seats.key.get_or_insert_with(Word::random).clone();
        let refused = match self.server.join(&self.seats.game, invite, name, &key).await {
            Ok(token) => {
                (self.seats.tokens.guest, self.is_resumed) = (Some(token), false);
                self.keep();
                return Ok(self);
            }
            Err(refused) => refused,
        };
        let to_watch = self.link(Grant::Watch);
        self.folder.filter(|_| !refused.is_passing() && !self.is_resumed).into_iter().for_each(Folder::discard);
        Err(Failure::Usage(match refused.code.as_str() {
            "seat_taken" => format!("{} To watch, run: touchmove play '{to_watch}'", refused.message),
            "game_over" => "This invitation was cancelled.".into(),
            _ => refused.message,
        }))
    }
}

fn new_folder(warnings: &mut Vec<String>) -> Option<Folder> {
    let warn = |error| warnings.push(format!("This game cannot be kept in your data folder for later: {error}."));
    Folder::create().map_err(warn).ok()
}

fn take(kept: &Kept) -> Result<Option<Folder>, Failure> {
    Folder::take(&kept.path).map_err(|error| Failure::Usage(format!("Cannot open {}: {error}.", kept.path.display())))
}
