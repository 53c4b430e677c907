//! The routes that read a visitor's PGN.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    response::Response,
};
use touchmove_rules::{Language, LanguageError};

use super::App;
use crate::{
    problem::Problem,
    protocol::{Listing, RecordedGame, Refused},
    records,
};

/// List the games of a PGN, each written again or with its fault
#[utoipa::path(post, path = "/api/pgn/games",
    params(("language" = Option<String>, Query, description = "The piece letters' language, if it is not to be detected")),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses(
        (status = 200, description = "The games", body = Listing),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn list(State(app): State<Arc<App>>, request: Request) -> Result<Response, Problem> {
    let language = language(&request)?;
    app.uploads.answer(request, move |pgn| records::list(pgn, language)).await
}

/// Read the first game of a PGN, with every position
#[utoipa::path(post, path = "/api/pgn/game",
    params(("language" = Option<String>, Query, description = "The piece letters' language, if it is not to be detected")),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses(
        (status = 200, description = "The game", body = RecordedGame),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn read(State(app): State<Arc<App>>, request: Request) -> Result<Response, Problem> {
    let language = language(&request)?;
    app.uploads.answer(request, move |pgn| records::read(pgn, language)).await
}

fn language(request: &Request) -> Result<Option<Language>, Problem> {
    let given =
        request.uri().query().and_then(|query| query.split('&').find_map(|pair| pair.strip_prefix("language=")));
    given.map(str::parse).transpose().map_err(|error: LanguageError| Problem::Malformed(error.to_string()))
}
