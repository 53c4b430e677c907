//! The handlers that read an uploaded PGN, or write one.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Request, State},
    response::Response,
};
use touchmove_protocol::{GameDraft, PgnGame, PgnListing, Refused, WrittenPgn};

use crate::http::{
    app::App,
    error::ApiError,
    extract::{LanguageQuery, parse_body},
    language,
};
use crate::pgn_import;

/// List the games of a PGN, each as clean PGN or with its fault
#[utoipa::path(post, path = "/api/pgn/games",
    params(LanguageQuery),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses(
        (status = 200, description = "The games", body = PgnListing),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn list(
    State(app): State<Arc<App>>,
    LanguageQuery(letters): LanguageQuery,
    request: Request,
) -> Result<Response, ApiError> {
    let sentence_language = language::current();
    app.uploads.process(request, move |pgn| pgn_import::list(pgn, letters, sentence_language)).await
}

/// Read the first game of a PGN, with every position
#[utoipa::path(post, path = "/api/pgn/game",
    params(LanguageQuery),
    request_body(content = String, content_type = "application/x-chess-pgn"),
    responses(
        (status = 200, description = "The game", body = PgnGame),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn read(
    State(app): State<Arc<App>>,
    LanguageQuery(letters): LanguageQuery,
    request: Request,
) -> Result<Response, ApiError> {
    app.uploads.process(request, move |pgn| pgn_import::read(pgn, letters)).await
}

/// Check a game's moves, and write it as PGN
#[utoipa::path(post, path = "/api/pgn/write", request_body = GameDraft, responses(
    (status = 200, description = "The game", body = WrittenPgn),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn write(State(app): State<Arc<App>>, request: Request) -> Result<Json<WrittenPgn>, ApiError> {
    let write = |body: &[u8]| Ok(pgn_import::build_draft(&parse_body(body)?)?.to_string());
    Ok(Json(WrittenPgn { pgn: app.uploads.read(request, write).await? }))
}
