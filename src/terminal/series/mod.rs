//! Gets a seat in a series, whether new, linked to or saved, and keeps it saved.

mod local_server;
mod saved_games;

use std::mem;

use local_server::LocalServer;
use saved_games::SeriesFolder;
pub use saved_games::{SavedSeries, Seats};

use touchmove_protocol::{GameId, NewGame, Status};

use super::{
    client::{Access, Address, Client, Link, Token},
    input_mode::InputMode,
};
use crate::process::error::CommandError;

/// Which series to open.
pub enum Plan {
    /// The series that was played last if its game is unfinished, or else a new one at this keyboard.
    Resume,
    /// A new series on this computer. `guest_name` is for the second player at the keyboard.
    Local {
        game: NewGame,
        guest_name: Option<String>,
    },
    /// A new series on a server.
    Host(Address, NewGame),
    /// The game that a link leads to. `name` is used if the link is an invitation.
    OpenLink {
        link: Link,
        name: Option<String>,
    },
    Reopen(SavedSeries),
}

/// An open series: the seats held in it, and the server that runs it.
pub struct Series {
    pub client: Client,
    /// The server's address as it goes into links for other people.
    pub public_address: Address,
    pub seats: Seats,
    pub is_resumed: bool,
    /// Failures to save or read a series that have not been shown yet.
    pub warnings: Vec<String>,
    /// `None` if the series is not being saved.
    folder: Option<SeriesFolder>,
    /// The seats as this run last wrote them.
    saved_seats: Option<Seats>,
    local_server: Option<LocalServer>,
}

impl Series {
    pub async fn open(plan: Plan, input_mode: InputMode) -> Result<Series, CommandError> {
        match plan {
            Plan::Resume => Series::resume().await,
            Plan::Local { game, guest_name } => Series::start_local(&game, guest_name, input_mode).await,
            Plan::Host(server, game) => Series::host(server, &game).await,
            Plan::OpenLink { link, name } => Series::open_link(link, name).await,
            Plan::Reopen(saved) => {
                let Some(folder) = try_lock(&saved)? else {
                    return Err(CommandError::Usage("That game is open in another terminal.".into()));
                };
                Series::reopen(saved.seats().map_err(CommandError::Usage)?, Some(folder)).await
            }
        }
    }

    pub fn is_local(&self) -> bool {
        self.local_server.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.saved_seats.is_some()
    }

    /// Saves the seats if they have changed. A failure is only a warning, since the game can go on.
    pub fn save(&mut self) {
        let Some(folder) = &self.folder else { return };
        if self.saved_seats.as_ref() == Some(&self.seats) {
            return;
        }
        match folder.save(&self.seats) {
            Ok(()) => self.saved_seats = Some(self.seats.clone()),
            Err(error) => self.warnings.push(format!("Cannot keep your seat in {}: {error}.", folder.path().display())),
        }
    }

    /// Makes `next` the current game of the series.
    pub fn advance_to(&mut self, next: GameId) {
        let finished = mem::replace(&mut self.seats.game, next);
        self.seats.earlier.push(finished);
        self.seats.is_over = false;
        self.save();
    }

    pub async fn close(self) {
        if let Some(local_server) = self.local_server {
            local_server.close().await;
        }
    }

    /// A series that is not saved.
    fn new(client: Client, seats: Seats) -> Series {
        Series {
            public_address: client.address.clone(),
            client,
            seats,
            is_resumed: false,
            warnings: Vec::new(),
            folder: None,
            saved_seats: None,
            local_server: None,
        }
    }

    /// A series on a remote server, saved in a new folder.
    async fn new_saved(client: Client, seats: Seats) -> Series {
        let mut series = Series::new(client, seats);
        series.folder = create_folder(&mut series.warnings);
        series.save();
        series.public_address = series.client.public_address().await;
        series
    }

    /// Considers only the latest series that holds a seat and is not open in another terminal.
    async fn resume() -> Result<Series, CommandError> {
        let mut warning = None;
        for saved in SavedSeries::all() {
            let Ok(Some(folder)) = try_lock(&saved) else { continue };
            match saved.seats() {
                Ok(seats) if seats.held_tokens().is_empty() => continue,
                Ok(seats) if !seats.is_over => return Series::reopen(seats, Some(folder)).await,
                Ok(_finished) => {}
                Err(unreadable) => warning = Some(unreadable),
            }
            break;
        }
        let mut series = Series::start_local(&NewGame::default(), None, InputMode::Interactive).await?;
        series.warnings.extend(warning);
        Ok(series)
    }

    /// `folder` is `None` if another terminal has it locked. The series can then be played, but is not saved.
    async fn reopen(seats: Seats, folder: Option<SeriesFolder>) -> Result<Series, CommandError> {
        let (address, local_server) = match &seats.server {
            Some(address) => (address.clone(), None),
            None => {
                let local_server = LocalServer::start(folder.as_ref().map(SeriesFolder::path)).await?;
                (local_server.address.clone(), Some(local_server))
            }
        };
        let client = Client::new(address);
        let public_address = client.public_address().await;
        Ok(Series { public_address, is_resumed: true, folder, local_server, ..Series::new(client, seats) })
    }

    async fn start_local(
        game: &NewGame,
        guest_name: Option<String>,
        input_mode: InputMode,
    ) -> Result<Series, CommandError> {
        let mut warnings = Vec::new();
        // A script's game is not saved, so that it is never resumed in place of a person's.
        let folder = if input_mode == InputMode::Interactive { create_folder(&mut warnings) } else { None };
        let local_server = LocalServer::start(folder.as_ref().map(SeriesFolder::path)).await?;
        let client = Client::new(local_server.address.clone());
        match create_local_game(&client, game, guest_name).await {
            Ok(seats) => {
                Ok(Series { warnings, folder, local_server: Some(local_server), ..Series::new(client, seats) })
            }
            Err(error) => {
                local_server.close().await;
                if let Some(folder) = folder {
                    folder.discard();
                }
                Err(error)
            }
        }
    }

    async fn host(server: Address, game: &NewGame) -> Result<Series, CommandError> {
        let client = Client::new(server.clone());
        let created = client.create(game).await?;
        let mut seats = Seats::new(Some(server), created.id);
        seats.tokens.host = Some(created.token);
        seats.invite = Some(created.invite);
        Ok(Series::new_saved(client, seats).await)
    }

    async fn open_link(Link { server, game, access }: Link, name: Option<String>) -> Result<Series, CommandError> {
        let client = Client::new(server.clone());
        let is_waiting = client.summary(&game, None).await?.status == Status::Waiting;
        let mut seats = Seats::new(Some(server), game.clone());
        let invite = match access {
            Access::Watch => None,
            Access::Invite(invite) => Some(invite),
            Access::Seats(tokens) => {
                for token in tokens {
                    let Some(seat) = client.summary(&game, Some(&token)).await?.seat else {
                        let message = "This link is not for a seat in that game. Check that all of it was copied.";
                        return Err(CommandError::Usage(message.into()));
                    };
                    seats.tokens[seat] = Some(token);
                }
                return Ok(Series::new_saved(client, seats).await);
            }
        };
        // Saved series are matched by game id alone, since one server may have several addresses. A match is
        // reopened at its saved address, so that no saved token is ever sent to the link's.
        let mut matches = SavedSeries::containing(&game);
        if invite.is_some() && is_waiting {
            // An open invitation is for the guest's seat, even on the computer that sent it.
            matches.retain(|(_, seats)| seats.is_guest());
        }
        // Prefer the guest's series for an invitation, and the host's for any other link.
        matches.sort_by_key(|(_, seats)| seats.is_guest() != invite.is_some());
        match (matches.into_iter().next(), invite) {
            (Some((saved, seats)), _) if !seats.held_tokens().is_empty() => {
                Series::reopen(seats, try_lock(&saved)?).await
            }
            // An earlier run tried to join and got no answer, so join again with the same key.
            (Some((saved, seats)), Some(invite)) => {
                Series::reopen(seats, try_lock(&saved)?).await?.join(&invite, name).await
            }
            (None, Some(invite)) => {
                seats.join_key = Some(Token::random());
                Series::new_saved(client, seats).await.join(&invite, name).await
            }
            (_, None) => Ok(Series::new(client, seats)),
        }
    }

    /// Takes the guest's seat.
    async fn join(mut self, invite: &Token, name: Option<String>) -> Result<Series, CommandError> {
        let key = self.seats.join_key.get_or_insert_with(Token::random).clone();
        let error = match self.client.join(&self.seats.game, invite, name, &key).await {
            Ok(token) => {
                self.seats.tokens.guest = Some(token);
                self.is_resumed = false;
                self.save();
                return Ok(self);
            }
            Err(error) => error,
        };
        // After a transient error the join may have succeeded, so keep the folder and its key for another try.
        if let Some(folder) = self.folder
            && !error.is_transient()
            && !self.is_resumed
        {
            folder.discard();
        }
        let watch = Link { server: self.public_address, game: self.seats.game, access: Access::Watch };
        Err(CommandError::Usage(match error.code.as_deref() {
            Some("seat_taken") => format!("{} To watch, run: touchmove play '{watch}'", error.message),
            Some("game_over") => "This invitation was cancelled.".into(),
            _ => error.message,
        }))
    }
}

/// Creates a game, and takes the guest's seat too unless the computer has it.
async fn create_local_game(client: &Client, game: &NewGame, guest_name: Option<String>) -> Result<Seats, CommandError> {
    let created = client.create(game).await?;
    let mut seats = Seats::new(None, created.id);
    seats.tokens.host = Some(created.token);
    if game.bot.is_none() {
        let token = client.join(&seats.game, &created.invite, guest_name, &Token::random()).await?;
        seats.tokens.guest = Some(token);
    }
    Ok(seats)
}

/// Creates a folder for a series, or adds a warning if that fails.
fn create_folder(warnings: &mut Vec<String>) -> Option<SeriesFolder> {
    let warn = |error| warnings.push(format!("This game cannot be kept in your data folder for later: {error}."));
    SeriesFolder::create().map_err(warn).ok()
}

/// Locks a saved series' folder. Returns `None` if another terminal has it.
fn try_lock(saved: &SavedSeries) -> Result<Option<SeriesFolder>, CommandError> {
    SeriesFolder::try_lock(&saved.path)
        .map_err(|error| CommandError::Usage(format!("Cannot open {}: {error}.", saved.path.display())))
}
