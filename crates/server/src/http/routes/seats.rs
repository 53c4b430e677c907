//! The handlers that fill a game's seats: invites, challenges and claims.

use std::sync::Arc;

use axum::{Json, extract::State};
use touchmove_protocol::{Acceptance, GameState, JoinRequest, JoinResult, NewInvite, Refused, Seat, SeatClaim};
use touchmove_session::{Command, Join, Occupant, RandomSource, SecretHash, sha256_hex};

use crate::{
    common::random::SecureRandom,
    games::seating,
    http::{
        app::App,
        auth::{SignedIn, held_seats, occupant, optional_player},
        error::ApiError,
        extract::{BearerToken, Body, GamePath, RequestedGame, run_to_completion},
        response::Done,
    },
};

const MIN_KEY_BYTES: usize = 22;

/// Take the guest's seat
#[utoipa::path(post, path = "/api/games/{id}/join", params(GamePath), request_body = JoinRequest, security((), ("player" = [])), responses(
    (status = 200, description = "The guest's token", body = JoinResult),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn join(
    State(app): State<Arc<App>>,
    game: RequestedGame,
    BearerToken(bearer): BearerToken,
    Body(request): Body<JoinRequest>,
) -> Result<Json<JoinResult>, ApiError> {
    let caller = optional_player(&app, bearer.as_deref()).await?;
    let token = match &request.key {
        None => SecureRandom.secret(),
        Some(key) => derive_token(key, &request.invite)?,
    };
    let guest = occupant(request.name.as_deref(), &token, caller.as_ref())?;
    seat_guest(&app, &game, guest, Some(&request.invite), request.rated).await?;
    // A player who is limited, or had the seat already, is told that their own token is the one for it.
    let is_seats_token = game.loaded.with_session(|session| session.seat_for(&token).is_some()).await;
    Ok(Json(JoinResult { token: bearer.filter(|_| !is_seats_token).unwrap_or(token) }))
}

/// The same key and invite always give the same token, so that a join whose response was lost can be repeated.
fn derive_token(key: &str, invite: &str) -> Result<String, ApiError> {
    if key.len() < MIN_KEY_BYTES {
        return Err(ApiError::KeyTooShort { min: MIN_KEY_BYTES });
    }
    Ok(sha256_hex(&format!("{key}:{invite}"))[..32].to_owned())
}

async fn seat_guest(
    app: &App,
    game: &RequestedGame,
    guest: Occupant,
    invite: Option<&str>,
    rated: Option<bool>,
) -> Result<(), ApiError> {
    let tuning = seating::recall_tuning(&app.store, &game.loaded, &guest).await?;
    let invite = invite.map(SecretHash::from_secret);
    game.perform(Command::Join(Join { invite, guest, agrees_to_rating: rated == Some(true), tuning })).await
}

/// Accept a challenge
#[utoipa::path(post, path = "/api/games/{id}/accept", params(GamePath), request_body = Acceptance, security(("player" = [])), responses(
    (status = 200, description = "The state", body = GameState),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn accept(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    game: RequestedGame,
    Body(request): Body<Acceptance>,
) -> Result<Json<GameState>, ApiError> {
    let guest = occupant(None, &SecureRandom.secret(), Some(&caller))?;
    seat_guest(&app, &game, guest, None, request.rated).await?;
    Ok(Json(game.loaded.state(Some(Seat::Guest)).await))
}

/// Decline a challenge, which aborts its game
#[utoipa::path(post, path = "/api/games/{id}/decline", params(GamePath), security(("player" = [])), responses(
    (status = 200, description = "It is declined"),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn decline(SignedIn(caller): SignedIn, game: RequestedGame) -> Result<Done, ApiError> {
    game.perform(Command::Decline(caller.me.profile.id)).await?;
    Ok(Done)
}

/// Only a hash of each invite is stored, so a host on another device needs a new one.
pub async fn invite(
    State(app): State<Arc<App>>,
    game: RequestedGame,
    BearerToken(token): BearerToken,
) -> Result<Json<NewInvite>, ApiError> {
    // While the game waits for its guest, any seat is the host's.
    held_seats(&app, &game.loaded, token.as_deref()).await?;
    let invite = SecureRandom.secret();
    game.perform(Command::Invite(SecretHash::from_secret(&invite))).await?;
    Ok(Json(NewInvite { invite }))
}

/// Make a seat the player's own, in its whole series
#[utoipa::path(post, path = "/api/me/seats", request_body = SeatClaim, security(("player" = [])), responses(
    (status = 200, description = "It is theirs"),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn claim(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(claim): Body<SeatClaim>,
) -> Result<Done, ApiError> {
    let games = app.games.clone();
    let work = async move { seating::claim_series(&games, &claim.game, &claim.token, caller.player()).await };
    run_to_completion(&app.tasks, work).await?;
    Ok(Done)
}
