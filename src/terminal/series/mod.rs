//! Gets a seat in a series, whether new, linked to or saved, and keeps it saved.

mod links;
mod local_server;
mod players;
mod saved_games;

use std::mem;

pub use links::Guest;
pub use local_server::LocalServer;
use players::SeatedPlayer;
use saved_games::SeriesFolder;
pub use saved_games::{SavedSeries, Seats};

use touchmove_protocol::{GameId, NewGame, Seat};

use super::{
    client::{Address, Client, Link, Token},
    computer::SavedPlace,
    input_mode::InputMode,
    sign_in::{Owner, SignIn, client_for},
};
use crate::process::error::CommandError;

/// What to add to the reason why a saved series did not open.
pub const SEAT_IS_KEPT: &str = "Your seat is kept. To start another game, run: touchmove play --new";

/// Which series to open.
pub enum Plan {
    /// The series that was played last if its game is unfinished, or else a signed-in player's first open game, or
    /// else a new series at this keyboard.
    Resume,
    /// A new series on this computer. `guest_name` is for the second player at the keyboard.
    Local {
        game: NewGame,
        guest_name: Option<String>,
    },
    /// A new series on a server.
    Host(Address, NewGame),
    /// A new series with a recent opponent, given by name or number. The default server is the only one signed in to.
    Challenge {
        server: Option<Address>,
        opponent: String,
        game: NewGame,
    },
    /// The game that a link leads to.
    OpenLink(Link, Guest),
    OpenPlayersGame(SignIn, GameId),
    Reopen(SavedSeries),
}

/// An open series: the seats held in it, and the server that runs it.
pub struct Series {
    pub client: Client,
    /// The server's address as it goes into links for other people.
    pub public_address: Address,
    pub seats: Seats,
    /// The player whose token holds the seats, unless the seats' own tokens do.
    pub player: Option<SeatedPlayer>,
    pub is_resumed: bool,
    /// Whether this very game was asked for, even if the series has gone on.
    pub stays_at_game: bool,
    /// Failures to save or read a series that have not been shown yet.
    pub warnings: Vec<String>,
    /// `None` if the series is not being saved.
    folder: Option<SeriesFolder>,
    /// The player for whom to make a folder, once there is an unfinished game to come back to.
    owner_to_save_for: Option<Owner>,
    /// The seats as this run last wrote them.
    saved_seats: Option<Seats>,
    local_server: Option<LocalServer>,
}

impl Series {
    pub async fn open(plan: Plan, input_mode: InputMode) -> Result<Series, CommandError> {
        match plan {
            Plan::Resume => Series::resume().await,
            Plan::Local { mut game, guest_name } => {
                SavedPlace::apply_to(&mut game);
                Series::start_local(&game, guest_name, input_mode).await
            }
            Plan::Host(server, game) => Series::host(server, game).await,
            Plan::Challenge { server, opponent, game } => Series::challenge(server, &opponent, game).await,
            Plan::OpenLink(link, guest) => links::open(link, guest, input_mode).await,
            Plan::OpenPlayersGame(sign_in, game) => Series::open_players_game(&sign_in, game).await,
            Plan::Reopen(saved) => {
                let Some(folder) = try_lock(&saved)? else {
                    return Err(CommandError::Usage("That game is open in another terminal.".into()));
                };
                Series::reopen(&saved, saved.seats().map_err(CommandError::Usage)?, Some(folder)).await
            }
        }
    }

    pub fn is_local(&self) -> bool {
        self.local_server.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.saved_seats.is_some()
    }

    pub fn held_seats(&self) -> Vec<Seat> {
        match &self.player {
            Some(player) => player.seats.clone(),
            None => Seat::BOTH.into_iter().filter(|&seat| self.seats.tokens[seat].is_some()).collect(),
        }
    }

    /// The token that acts for a seat.
    pub fn token_for(&self, seat: Seat) -> Option<Token> {
        match &self.player {
            Some(player) => self.client.player_token().filter(|_| !player.is_challenged).cloned(),
            None => self.seats.tokens[seat].clone(),
        }
    }

    /// Saves the seats if they have changed. A failure is only a warning, since the game can go on.
    pub fn save(&mut self) {
        if let Some(owner) = self.owner_to_save_for.take_if(|_| !self.seats.is_over) {
            self.folder = create_folder(Some(&owner), &mut self.warnings);
        }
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
            player: None,
            is_resumed: false,
            stays_at_game: false,
            warnings: Vec::new(),
            folder: None,
            owner_to_save_for: None,
            saved_seats: None,
            local_server: None,
        }
    }

    /// A series on a remote server, saved in a new folder.
    async fn new_saved(client: Client, seats: Seats) -> Series {
        let mut series = Series::new(client, seats);
        series.folder = create_folder(None, &mut series.warnings);
        series.save();
        series.public_address = series.client.public_address().await;
        series
    }

    /// Considers only the latest series that holds a seat and is not open in another terminal.
    async fn resume() -> Result<Series, CommandError> {
        let mut warnings = Vec::new();
        for saved in SavedSeries::all() {
            let Ok(Some(folder)) = try_lock(&saved) else { continue };
            match saved.seats() {
                Ok(seats) if !saved.has_seat(&seats) => continue,
                Ok(seats) if !seats.is_over => return Series::reopen(&saved, seats, Some(folder)).await,
                Ok(_finished) => {}
                Err(unreadable) => warnings.push(unreadable),
            }
            break;
        }
        let mut series = match Series::open_first_players_game(&mut warnings).await? {
            Some(series) => series,
            None => Series::start_local(&NewGame::default(), None, InputMode::Interactive).await?,
        };
        series.warnings.extend(warnings);
        Ok(series)
    }

    /// `folder` is `None` if another terminal has it locked. The series can then be played, but is not saved.
    async fn reopen(saved: &SavedSeries, seats: Seats, folder: Option<SeriesFolder>) -> Result<Series, CommandError> {
        let owners_sign_in = saved.owners_sign_in();
        let (client, local_server) = match (&owners_sign_in, &seats.server) {
            (Some(sign_in), _) => (sign_in.client(), None),
            (None, Some(address)) => (client_for(address)?, None),
            (None, None) => {
                let local_server = LocalServer::start(folder.as_ref().map(SeriesFolder::path)).await?;
                (Client::new(local_server.address.clone()), Some(local_server))
            }
        };
        let mut series = Series { is_resumed: true, folder, local_server, ..Series::new(client, seats) };
        // A series that was taken over still has its seats' tokens, and opens with those if the player's fails.
        if owners_sign_in.is_some()
            && let Err(error) = series.seat_player().await
            && series.seats.held_tokens().is_empty()
        {
            return Err(CommandError::Usage(format!("{} {SEAT_IS_KEPT}", error.message)));
        }
        series.public_address = series.client.public_address().await;
        Ok(series)
    }

    async fn start_local(
        game: &NewGame,
        guest_name: Option<String>,
        input_mode: InputMode,
    ) -> Result<Series, CommandError> {
        let mut warnings = Vec::new();
        // A script's game is not saved, so that it is never resumed in place of a person's.
        let folder = if input_mode == InputMode::Interactive { create_folder(None, &mut warnings) } else { None };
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

    async fn host(server: Address, mut game: NewGame) -> Result<Series, CommandError> {
        if game.rated == Some(true) {
            return Series::host_as_player(&SignIn::choose(Some(&server), "--host")?, &game).await;
        } else if let Some(sign_in) = SignIn::at(&server)? {
            return Series::host_as_player(&sign_in, &game).await;
        }
        SavedPlace::apply_to(&mut game);
        let client = Client::new(server.clone());
        let created = client.create(&game).await?;
        let mut seats = Seats::new(Some(server), created.id);
        seats.tokens.host = Some(created.token);
        seats.invite = Some(created.invite);
        let mut series = Series::new_saved(client, seats).await;
        series.warn_if_signed_in_elsewhere();
        Ok(series)
    }
}

/// Creates a game, and takes the guest's seat too unless the computer has it.
async fn create_local_game(client: &Client, game: &NewGame, guest_name: Option<String>) -> Result<Seats, CommandError> {
    let created = client.create(game).await?;
    let mut seats = Seats::new(None, created.id);
    seats.tokens.host = Some(created.token);
    if game.bot.is_none() && !game.wants_following() {
        let token = client.join(&seats.game, &created.invite, guest_name, &Token::random()).await?;
        seats.tokens.guest = Some(token);
    }
    Ok(seats)
}

/// Creates a folder for a series, or adds a warning if that fails.
fn create_folder(owner: Option<&Owner>, warnings: &mut Vec<String>) -> Option<SeriesFolder> {
    let warn = |error| warnings.push(format!("This game cannot be kept in your data folder for later: {error}."));
    SeriesFolder::create(owner).map_err(warn).ok()
}

/// Locks a saved series' folder. Returns `None` if another terminal has it.
fn try_lock(saved: &SavedSeries) -> Result<Option<SeriesFolder>, CommandError> {
    SeriesFolder::try_lock(&saved.path)
        .map_err(|error| CommandError::Usage(format!("Cannot open {}: {error}.", saved.path.display())))
}
