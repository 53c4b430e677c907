//! Opens the game that a link leads to.

use touchmove_protocol::{GameId, Seat, Status};

use super::{SavedSeries, Seats, Series, try_lock};
use crate::{
    process::error::CommandError,
    terminal::{
        client::{Access, Address, Client, ClientError, Link, Token},
        input_mode::InputMode,
        prompt,
        sign_in::{NOT_SIGNED_IN, SignIn, client_for},
    },
};

/// What the guest brings, if the link is an invitation.
pub struct Guest {
    pub name: Option<String>,
    pub agrees_to_rating: bool,
}

pub async fn open(link: Link, guest: Guest, input_mode: InputMode) -> Result<Series, CommandError> {
    let Link { server, game, access } = link;
    let (sign_in, client) = (SignIn::at(&server)?, client_for(&server)?);
    if guest.agrees_to_rating && sign_in.is_none() {
        return Err(CommandError::Usage(format!("A rated game needs a player at {server}. {NOT_SIGNED_IN}")));
    }
    let preview = client.preview(&game, None).await?;
    if preview.small_game.is_some() {
        return Err(ClientError::small_game(&Link { server, game, access }).into());
    }
    let is_waiting = preview.status == Status::Waiting;
    let invite = match access {
        Access::Watch => None,
        Access::Invite(invite) => Some(invite),
        Access::Seats(tokens) => return open_seats(client, game, tokens).await,
    };
    let saved = find_saved(&game, invite.is_some(), is_waiting);
    if let Some(sign_in) = sign_in {
        let own_seats = preview.seats_of(&sign_in.player);
        // A player's own invitation is for somebody else at this computer, who joins without a player.
        let is_for_another = invite.is_some()
            && own_seats == [Seat::Host]
            && (is_waiting || saved.as_ref().is_some_and(|(_, seats)| seats.is_guest()));
        if !own_seats.is_empty() && !is_for_another {
            return Series::open_players_game(&sign_in, game).await;
        }
        if let Some(invite) = invite.as_ref().filter(|_| own_seats.is_empty() && saved.is_none()) {
            let should_ask = preview.rated && is_waiting && input_mode == InputMode::Interactive;
            let is_rated = guest.agrees_to_rating
                || (should_ask && prompt::confirm("Your opponent asks for a rated game. Do you agree?").await?);
            if let Err(error) = client.join_as_player(&game, invite, guest.name, is_rated).await {
                return Err(join_error(error, server, game));
            }
            return Series::enter_as_player(&sign_in, Seats::new(Some(server), game)).await;
        }
    }
    let mut seats = Seats::new(Some(server), game);
    match (saved, invite) {
        (Some((saved, seats)), _) if saved.has_seat(&seats) => Series::reopen(&saved, seats, try_lock(&saved)?).await,
        // An earlier run tried to join and got no answer, so join again with the same key.
        (Some((saved, seats)), Some(invite)) => {
            join(Series::reopen(&saved, seats, try_lock(&saved)?).await?, &invite, guest.name).await
        }
        (None, Some(invite)) => {
            seats.join_key = Some(Token::random());
            join(Series::new_saved(client, seats).await, &invite, guest.name).await
        }
        (_, None) => Ok(Series::new(client, seats)),
    }
}

/// Saved series are matched by game id alone, since one server may have several addresses. A match is reopened at
/// its saved address, so that no saved token is ever sent to the link's.
fn find_saved(game: &GameId, is_invitation: bool, is_waiting: bool) -> Option<(SavedSeries, Seats)> {
    let mut matches = SavedSeries::containing(game);
    matches.retain(|(saved, seats)| saved.has_seat(seats) || seats.is_guest());
    if is_invitation && is_waiting {
        // An open invitation is for the guest's seat, even on the computer that sent it.
        matches.retain(|(_, seats)| seats.is_guest());
    }
    // Prefer the guest's series for an invitation, and the host's for any other link.
    matches.into_iter().min_by_key(|(_, seats)| seats.is_guest() != is_invitation)
}

async fn open_seats(client: Client, game: GameId, tokens: Vec<Token>) -> Result<Series, CommandError> {
    let mut seats = Seats::new(Some(client.address.clone()), game);
    for token in tokens {
        let Some(seat) = client.preview(&seats.game, Some(&token)).await?.seat else {
            let message = "This link is not for a seat in that game. Check that all of it was copied.";
            return Err(CommandError::Usage(message.into()));
        };
        seats.tokens[seat] = Some(token);
    }
    Ok(Series::new_saved(client, seats).await)
}

/// Takes the guest's seat, without a player.
async fn join(mut series: Series, invite: &Token, name: Option<String>) -> Result<Series, CommandError> {
    let key = series.seats.join_key.get_or_insert_with(Token::random).clone();
    let error = match series.client.join(&series.seats.game, invite, name, &key).await {
        Ok(token) => {
            series.seats.tokens.guest = Some(token);
            series.is_resumed = false;
            series.save();
            series.warn_if_signed_in_elsewhere();
            return Ok(series);
        }
        Err(error) => error,
    };
    // After a transient error the join may have succeeded, so keep the folder and its key for another try.
    if let Some(folder) = series.folder
        && !error.is_transient()
        && !series.is_resumed
    {
        folder.discard();
    }
    Err(join_error(error, series.public_address, series.seats.game))
}

fn join_error(error: ClientError, server: Address, game: GameId) -> CommandError {
    let watch = Link { server, game, access: Access::Watch };
    CommandError::Usage(match error.code.as_deref() {
        Some("seat_taken") => format!("{} To watch, run: touchmove play '{watch}'", error.message),
        Some("game_over") => "This invitation was cancelled.".into(),
        _ => error.message,
    })
}
