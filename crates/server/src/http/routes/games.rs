//! The handlers that create, read and act in a game.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use touchmove_protocol::{
    Action, Board, CreatedGame, GameState, Hints, JoinRequest, JoinResult, NewGame, PossibleMate, Preview,
    PreviewRequest, Refused, Status,
};
use touchmove_rules::{Game, Position, Variant};
use touchmove_session::{self as session, Command, RandomSource, SecretHash, sha256_hex};

use crate::common::{clock, random::SecureRandom};
use crate::http::{
    app::App,
    error::ApiError,
    extract::{BearerToken, Body, GamePath, RequestedGame},
    middleware::ClientAddress,
};

const MIN_KEY_BYTES: usize = 22;

/// Create a game and take the host's seat
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses(
    (status = 201, description = "The game, the host's token and the invite", body = CreatedGame),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn create(
    State(app): State<Arc<App>>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<CreatedGame>), ApiError> {
    let (token, invite) = (SecureRandom.secret(), SecureRandom.secret());
    let first_step = session::first_game(
        &request,
        app.bots.requested_bot(&request)?,
        &token,
        &invite,
        clock::now(),
        &mut SecureRandom,
    )?;
    app.limits.count_new_game(client)?;
    Ok((StatusCode::CREATED, Json(CreatedGame { id: app.games.create(&first_step).await?, token, invite })))
}

/// Take the guest's seat
#[utoipa::path(post, path = "/api/games/{id}/join", params(GamePath), request_body = JoinRequest, responses(
    (status = 200, description = "The guest's token", body = JoinResult),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn join(game: RequestedGame, Body(request): Body<JoinRequest>) -> Result<Json<JoinResult>, ApiError> {
    let token = match &request.key {
        None => SecureRandom.secret(),
        Some(key) => derive_token(key, &request.invite)?,
    };
    let guest = session::new_occupant(request.name.as_deref(), &token)?;
    game.perform(Command::Join { invite: SecretHash::from_secret(&request.invite), guest }).await?;
    Ok(Json(JoinResult { token }))
}

/// The same key and invite always give the same token, so that a join whose response was lost can be repeated.
fn derive_token(key: &str, invite: &str) -> Result<String, ApiError> {
    if key.len() < MIN_KEY_BYTES {
        return Err(ApiError::KeyTooShort { min: MIN_KEY_BYTES });
    }
    Ok(sha256_hex(&format!("{key}:{invite}"))[..32].to_owned())
}

/// Look at a game
#[utoipa::path(get, path = "/api/games/{id}", params(GamePath), security((), ("seat" = [])), responses(
    (status = 200, description = "The state", body = GameState),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn state(game: RequestedGame, BearerToken(token): BearerToken) -> Result<Json<GameState>, ApiError> {
    game.refresh().await?;
    Ok(Json(game.loaded.state(|session| session.seat_for(&token?)).await))
}

/// Act in a game
#[utoipa::path(post, path = "/api/games/{id}/actions", params(GamePath), request_body = Action, security(("seat" = [])), responses(
    (status = 200, description = "The state, once the action is on disk", body = GameState),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn act(
    State(app): State<Arc<App>>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    game: RequestedGame,
    BearerToken(token): BearerToken,
    body: Result<Body<Action>, ApiError>,
) -> Result<Json<GameState>, ApiError> {
    let token = token.ok_or(ApiError::NoToken)?;
    let seat = game.loaded.seat_for(&token).await?;
    // Checked only now, so that a bad token is reported before a bad body.
    let Body(action) = body?;
    app.limits.count_action(client, &action)?;
    // Lag is measured only on a socket.
    game.perform(Command::Act { seat, action, lag: Duration::ZERO }).await?;
    Ok(Json(game.loaded.state(|_| Some(seat)).await))
}

/// Download a game
#[utoipa::path(get, path = "/api/games/{id}/pgn", params(GamePath), responses(
    (status = 200, description = "The game as PGN", body = String, content_type = "application/x-chess-pgn"),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn pgn(game: RequestedGame) -> Result<impl IntoResponse, ApiError> {
    game.refresh().await?;
    let (id, pgn) = game.loaded.with_session(|session| (session.id().clone(), session.pgn())).await;
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"touchmove-{id}.pgn\"")),
    ];
    Ok((headers, pgn))
}

/// Get help against the computer, or against a person who has agreed
#[utoipa::path(get, path = "/api/games/{id}/help", params(GamePath), security(("seat" = [])), responses(
    (status = 200, description = "A hint, the moves that lose a piece, and who controls each square", body = Hints),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn help(
    State(app): State<Arc<App>>,
    game: RequestedGame,
    BearerToken(token): BearerToken,
) -> Result<Json<Hints>, ApiError> {
    let seat = game.loaded.seat_for(&token.ok_or(ApiError::NoToken)?).await?;
    game.refresh().await?;
    let played = game.loaded.with_session(|session| session.game_for_hints(seat)).await.ok_or(ApiError::NoHelp)?;
    Ok(Json(app.analyser.hints(played).await?))
}

/// See how the winner on time or by resignation could still have mated
#[utoipa::path(get, path = "/api/games/{id}/mate", params(GamePath), responses(
    (status = 200, description = "A mate, with both sides helping", body = PossibleMate),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn mate(game: RequestedGame) -> Result<Json<PossibleMate>, ApiError> {
    game.refresh().await?;
    Ok(Json(game.possible_mate().await?))
}

/// Check a position before playing from it
#[utoipa::path(post, path = "/api/preview", request_body = PreviewRequest, responses(
    (status = 200, description = "The position as it was read", body = Preview),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn preview(Body(request): Body<PreviewRequest>) -> Result<Json<Preview>, ApiError> {
    let variant = (request.chess960 == Some(true)).then_some(Variant::Chess960);
    let game = Game::new(Position::from_fen(&request.fen, variant)?);
    Ok(Json(Preview {
        board: Board::new(game.position()),
        chess960: game.position().is_chess960(),
        status: game.outcome().map_or(Status::Ongoing, Into::into),
    }))
}
