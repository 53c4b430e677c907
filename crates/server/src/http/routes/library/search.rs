//! Searching, exploring and downloading games.

use std::{io, sync::Arc};

use axum::{
    Extension, Json,
    body::Body as ResponseBody,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::TryStreamExt;
use touchmove_protocol::{Exploration, ExploreRequest, GameFilter, Refused, SearchRequest, SearchResult};

use super::{CollectionPath, MaybeSignedIn};
use crate::{
    http::{app::App, connection::Connection, error::ApiError, extract::Body},
    library::Search,
};

const DEFAULT_GAMES: u32 = 50;
const MAX_GAMES: u32 = 200;

/// Refuses to say what has been played in the position of a game in play.
async fn prepare(app: &App, who: &MaybeSignedIn, filter: &GameFilter) -> Result<Search, ApiError> {
    if who.0.is_none() && filter.collections.is_none() {
        return Err(ApiError::NotSignedIn);
    }
    let search = app.library.prepare(who.reader(), filter).await?;
    let closed = app.lists.closed_positions(&app.analyser, who.0.as_ref(), &search.query.positions).await?;
    if closed.is_empty() { Ok(search) } else { Err(ApiError::InPlay) }
}

/// Search the games of the library
#[utoipa::path(post, path = "/api/library/search", operation_id = "search_library", request_body = SearchRequest,
    security((), ("player" = [])),
    responses(
        (status = 200, description = "How many games match, and a page of them", body = SearchResult),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn search(
    State(app): State<Arc<App>>,
    who: MaybeSignedIn,
    Body(SearchRequest { filter, order, offset, limit }): Body<SearchRequest>,
) -> Result<Json<SearchResult>, ApiError> {
    let search = prepare(&app, &who, &filter.unwrap_or_default()).await?;
    let (offset, limit) = (offset.unwrap_or(0), limit.unwrap_or(DEFAULT_GAMES).min(MAX_GAMES));
    Ok(Json(app.library.search(search, order.unwrap_or_default(), offset as usize, limit as usize).await?))
}

/// The moves that were played in a position, with their results
#[utoipa::path(post, path = "/api/library/explore", request_body = ExploreRequest, security((), ("player" = [])), responses(
    (status = 200, description = "The moves", body = Exploration),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn explore(
    State(app): State<Arc<App>>,
    who: MaybeSignedIn,
    Body(request): Body<ExploreRequest>,
) -> Result<Json<Exploration>, ApiError> {
    Ok(Json(app.library.explore(prepare(&app, &who, &request.filter.unwrap_or_default()).await?).await?))
}

/// Download every game that a search's filter matches, in the order in which they were added
#[utoipa::path(post, path = "/api/library/export", operation_id = "export_library", request_body = SearchRequest,
    security((), ("player" = [])),
    responses(
        (status = 200, description = "The games", body = String, content_type = "application/x-chess-pgn"),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn export(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Arc<Connection>>,
    who: MaybeSignedIn,
    Body(request): Body<SearchRequest>,
) -> Result<Response, ApiError> {
    download(&app, &connection, &who, &request.filter.unwrap_or_default()).await
}

/// Download a collection
#[utoipa::path(get, path = "/api/library/collections/{id}/pgn", operation_id = "export_collection", params(CollectionPath),
    security((), ("player" = [])),
    responses(
        (status = 200, description = "The games", body = String, content_type = "application/x-chess-pgn"),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn export_collection(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Arc<Connection>>,
    who: MaybeSignedIn,
    CollectionPath { id }: CollectionPath,
) -> Result<Response, ApiError> {
    download(&app, &connection, &who, &GameFilter { collections: Some(vec![id]), ..GameFilter::default() }).await
}

/// A failure on the way breaks the response off, so that nobody takes it for complete.
async fn download(
    app: &App,
    connection: &Arc<Connection>,
    who: &MaybeSignedIn,
    filter: &GameFilter,
) -> Result<Response, ApiError> {
    let (games, connection) = (app.library.export(prepare(app, who, filter).await?).await?, connection.clone());
    let games =
        games.inspect_ok(move |_| connection.note_progress()).map_err(|error| io::Error::other(error.to_string()));
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"games.pgn\""),
    ];
    Ok((headers, ResponseBody::from_stream(games)).into_response())
}
