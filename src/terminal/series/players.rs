//! Series whose seats are a player's. No seat's token is kept for them, so signing out leaves no way into them.

use touchmove_protocol::{GameId, Me, NewGame, Seat, Status};

use super::{SavedSeries, Seats, Series, try_lock};
use crate::{
    process::error::CommandError,
    terminal::{
        client::{Access, Address, ClientError, Link},
        opponents,
        sign_in::SignIn,
    },
};

/// The player for whom a series is open.
pub struct SeatedPlayer {
    pub me: Me,
    pub seats: Vec<Seat>,
    /// Whether the guest's seat has only been offered to them.
    pub is_challenged: bool,
}

impl Series {
    /// Opens exactly this game of the player's, wherever it was begun.
    pub(super) async fn open_players_game(sign_in: &SignIn, game: GameId) -> Result<Series, CommandError> {
        let is_players = |saved: &SavedSeries| saved.owner() == Some(sign_in.owner());
        let mut saved = SavedSeries::containing(&game).into_iter();
        let series = match saved.find(|(saved, seats)| seats.game == game && is_players(saved)) {
            Some((saved, seats)) => Series::reopen(&saved, seats, try_lock(&saved)?).await?,
            None => Series::enter_as_player(sign_in, Seats::new(Some(sign_in.server.clone()), game)).await?,
        };
        Ok(Series { is_resumed: true, stays_at_game: true, ..series })
    }

    /// The first of the open games of chess, on any server where a player is signed in. Failures are added to `warnings`.
    pub(super) async fn open_first_players_game(warnings: &mut Vec<String>) -> Result<Option<Series>, CommandError> {
        for sign_in in SignIn::all() {
            match sign_in.client().my_games(None).await {
                Ok(list) => {
                    if let Some(open) =
                        list.games.into_iter().find(|game| game.ended_at.is_none() && game.small_game.is_none())
                    {
                        return Series::open_players_game(&sign_in, open.id).await.map(Some);
                    }
                }
                Err(error) => warnings.push(error.message),
            }
        }
        Ok(None)
    }

    pub(super) async fn challenge(server: Option<Address>, who: &str, game: NewGame) -> Result<Series, CommandError> {
        let sign_in = SignIn::choose(server.as_ref(), opponents::SERVER_FLAG)?;
        let opponent = opponents::find(&sign_in.client().opponents().await?, who).map_err(CommandError::Usage)?;
        Series::host_as_player(&sign_in, &NewGame { opponent: Some(opponent), ..game }).await
    }

    pub(super) async fn host_as_player(sign_in: &SignIn, game: &NewGame) -> Result<Series, CommandError> {
        let created = sign_in.client().create(game).await?;
        let mut seats = Seats::new(Some(sign_in.server.clone()), created.id);
        seats.invite = game.opponent.is_none().then_some(created.invite);
        Series::enter_as_player(sign_in, seats).await
    }

    /// A series that this computer has not saved yet.
    pub(super) async fn enter_as_player(sign_in: &SignIn, seats: Seats) -> Result<Series, CommandError> {
        let mut series = Series::new(sign_in.client(), seats);
        series.seat_player().await?;
        series.owner_to_save_for = Some(sign_in.owner());
        series.public_address = series.client.public_address().await;
        Ok(series)
    }

    /// Asks the server which seats are the player's.
    pub(super) async fn seat_player(&mut self) -> Result<(), ClientError> {
        // This comes first, because the game alone would be shown to a revoked token as it is to a watcher.
        let me = self.client.me().await?;
        let preview = self.client.preview(&self.seats.game, self.client.player_token()).await?;
        if preview.small_game.is_some() {
            let (server, game) = (self.client.address.clone(), self.seats.game.clone());
            return Err(ClientError::small_game(&Link { server, game, access: Access::Watch }));
        }
        let seats = preview.seats_of(&me.profile.id);
        if preview.status == Status::Waiting && !preview.challenge && self.seats.invite.is_none() {
            // The first invite is on the device where the game was made. Without one, the game can still be shown.
            self.seats.invite = self.client.create_invite(&self.seats.game).await.ok();
        }
        let is_challenged = preview.seat.is_none();
        self.player = (!seats.is_empty()).then_some(SeatedPlayer { me, seats, is_challenged });
        Ok(())
    }

    /// One server may have several addresses, and a player would not notice that this is not the one they signed in at.
    pub(super) fn warn_if_signed_in_elsewhere(&mut self) {
        if self.client.player_token().is_none() && !SignIn::all().is_empty() {
            let server = &self.client.address;
            self.warnings.push(format!("You are not signed in at {server}, so this seat is kept only here."));
        }
    }
}
