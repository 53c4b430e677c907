//! The handlers that create, read and act in a game.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension, Json,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
};
use serde::Deserialize;
use touchmove_protocol::{
    Action, Board, CreatedGame, GameState, Handicap, Hints, NewGame, PossibleMate, Preview, PreviewRequest, Refused,
    Status,
};
use touchmove_rules::{Game, Position, Variant};
use touchmove_session::{self as session, Bot, Command, Entry, GameSession, Lines, RandomSource};

use crate::bots;
use crate::common::{clock, random::SecureRandom};
use crate::games::seating;
use crate::http::{
    app::App,
    auth::{acting_seat, held_seats, occupant, optional_player},
    error::ApiError,
    extract::{BearerToken, Body, GamePath, Query, RequestedGame},
    language,
    middleware::ClientAddress,
};

/// Create a game and take the host's seat
#[utoipa::path(post, path = "/api/games", request_body = NewGame, security((), ("player" = [])), responses(
    (status = 201, description = "The game, the host's token and the invite", body = CreatedGame),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn create(
    State(app): State<Arc<App>>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    BearerToken(bearer): BearerToken,
    Body(mut request): Body<NewGame>,
) -> Result<(StatusCode, Json<CreatedGame>), ApiError> {
    let caller = optional_player(&app, bearer.as_deref()).await?;
    let (token, invite) = (SecureRandom.secret(), SecureRandom.secret());
    let follower = caller.as_ref().filter(|_| request.wants_following()).map(|caller| caller.player());
    let mut bot = if let Some(double) = request.double.clone() {
        request.color = Some(bots::color_against_double(&request, double.games.color)?);
        let double = app.preparer.double(caller.as_ref().map(|caller| caller.player()), double).await?;
        Some(Bot { may_resign: request.may_resign == Some(true), ..double })
    } else {
        app.bots.requested_bot(&request, seating::following_place(&app.store, follower).await?)?
    };
    if let Some((bot, opening)) = bot.as_mut().zip(request.opening.clone()) {
        let language = language::current();
        bot.lines = Some(app.uploads.run(move || Lines::read(&opening, language)).await??);
    }
    let host = occupant(request.name.as_deref(), &token, caller.as_ref())?;
    let mut first_step = session::first_game(&request, bot, host, &invite, clock::now(), &mut SecureRandom)?;
    if let (Some(host), Some(opponent)) = (&caller, &request.opponent) {
        seating::check_challenge(&app.store, host.player(), opponent).await?;
        // The challenged player then sees the odds before answering.
        if request.tuned == Some(true) && request.handicap.as_ref().is_none_or(Handicap::is_empty) {
            first_step.extend(seating::pair_tuning(&app.store, host.player(), opponent, None).await?.map(Entry::Tuned));
        }
    }
    app.limits.count_new_game(client)?;
    let token = bearer.filter(|_| caller.is_some_and(|caller| caller.me.is_limited)).unwrap_or(token);
    Ok((StatusCode::CREATED, Json(CreatedGame { id: app.games.create(&first_step).await?, token, invite })))
}

/// Look at a game
#[utoipa::path(get, path = "/api/games/{id}", params(GamePath), security((), ("seat" = []), ("player" = [])), responses(
    (status = 200, description = "The state", body = GameState),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn state(
    State(app): State<Arc<App>>,
    game: RequestedGame,
    BearerToken(token): BearerToken,
) -> Result<Json<GameState>, ApiError> {
    game.refresh().await?;
    let seat = match acting_seat(&app, &game.loaded, token.as_deref()).await {
        Ok(seat) => Some(seat),
        // Anybody may watch.
        Err(ApiError::NoToken | ApiError::WrongToken | ApiError::NotSignedIn) => None,
        Err(error) => return Err(error),
    };
    Ok(Json(game.loaded.state(seat).await))
}

/// Act in a game
#[utoipa::path(post, path = "/api/games/{id}/actions", params(GamePath), request_body = Action, security(("seat" = []), ("player" = [])), responses(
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
    let seats = held_seats(&app, &game.loaded, token.as_deref()).await?;
    // Checked only now, so that a bad token is reported before a bad body.
    let Body(action) = body?;
    let seat = match seats[..] {
        [only] => only,
        _ => game.loaded.with_session(|session| session.seat_to_act(&action)).await,
    };
    app.limits.count_action(client, &action)?;
    // Lag is measured only on a socket.
    game.perform(Command::Act { seat, action, lag: Duration::ZERO }).await?;
    Ok(Json(game.loaded.state(Some(seat)).await))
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

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HelpQuery {
    /// `false` leaves out the hint, so that a win still moves the following level.
    hint: Option<bool>,
}

/// Get help against the computer, or against a person who has agreed
#[utoipa::path(get, path = "/api/games/{id}/help", params(GamePath, HelpQuery), security(("seat" = []), ("player" = [])), responses(
    (status = 200, description = "A hint, the moves that lose a piece, and who controls each square", body = Hints),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn help(
    State(app): State<Arc<App>>,
    game: RequestedGame,
    BearerToken(token): BearerToken,
    Query(query): Query<HelpQuery>,
) -> Result<Json<Hints>, ApiError> {
    let seat = acting_seat(&app, &game.loaded, token.as_deref()).await?;
    game.refresh().await?;
    if game.loaded.with_session(GameSession::is_small_game).await {
        return Err(ApiError::OnlyInChess);
    }
    let (played, assists, opening_moves, is_followed) = game
        .loaded
        .with_session(|it| (it.game_for_hints(seat), it.assists(seat), it.opening_moves(), it.following().is_some()))
        .await;
    let mut help = app.analyser.hints(played.ok_or(ApiError::NoHelp)?, assists, opening_moves).await?;
    help.hint.take_if(|_| query.hint == Some(false));
    if is_followed && help.hint.is_some() {
        game.perform(Command::TakeHint).await?;
    }
    Ok(Json(help))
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
