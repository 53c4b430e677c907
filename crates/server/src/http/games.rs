//! The routes under `/api`.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Json,
    extract::{self, ConnectInfo},
    http::{StatusCode, header},
    response::IntoResponse,
};
use touchmove_rules::Game;

use super::{
    App,
    extract::{Body, NamedGame, Token},
};
use crate::{
    problem::Problem,
    protocol::{Action, Created, Join, Joined, NewGame, Preview, PreviewRequest, ServerInfo, State, Status},
    secret::{self, Hashed},
    table::{self, Command, view},
    time,
};

pub async fn create(
    extract::State(app): extract::State<Arc<App>>,
    Body(request): Body<NewGame>,
) -> Result<(StatusCode, Json<Created>), Problem> {
    let (token, invite) = (secret::generate(), secret::generate());
    let id = app.games.create(&table::first_game(&request, &token, &invite, time::now())?).await?;
    Ok((StatusCode::CREATED, Json(Created { id, token, invite })))
}

pub async fn join(NamedGame(game): NamedGame, Body(request): Body<Join>) -> Result<Json<Joined>, Problem> {
    let token = secret::generate();
    let guest = table::person(request.name.as_deref(), &token)?;
    game.perform(Command::Join { invite: Hashed::of(&request.invite), guest }).await?;
    Ok(Json(Joined { token }))
}

pub async fn state(NamedGame(game): NamedGame, Token(token): Token) -> Result<Json<State>, Problem> {
    game.refresh().await?;
    Ok(Json(game.peek(|table| table.state(token.and_then(|token| table.seat_for(&token)), time::now())).await))
}

pub async fn act(
    NamedGame(game): NamedGame,
    Token(token): Token,
    body: Result<Body<Action>, Problem>,
) -> Result<Json<State>, Problem> {
    let seat = game.seat_for(&token.ok_or(Problem::NoToken)?).await?;
    game.perform(Command::Act { seat, action: body?.0 }).await?;
    Ok(Json(game.peek(|table| table.state(Some(seat), time::now())).await))
}

pub async fn pgn(NamedGame(game): NamedGame) -> Result<impl IntoResponse, Problem> {
    game.refresh().await?;
    let (id, pgn) = game.peek(|table| (table.id().clone(), table.pgn())).await;
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"touchmove-{id}.pgn\"")),
    ];
    Ok((headers, pgn))
}

pub async fn preview(Body(request): Body<PreviewRequest>) -> Result<Json<Preview>, Problem> {
    let game = Game::new(request.fen.parse()?);
    Ok(Json(Preview {
        board: view::board(game.position()),
        status: game.outcome().map_or(Status::ONGOING, Into::into),
    }))
}

pub async fn server_info(
    extract::State(app): extract::State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
) -> Json<ServerInfo> {
    let lan_url = app.lan_url.clone().filter(|_| peer.ip().to_canonical().is_loopback());
    Json(ServerInfo { version: env!("CARGO_PKG_VERSION"), lan_url })
}
