//! Reading, adding, changing and deleting one game of a collection.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, Path, Request, State},
    http::{StatusCode, request::Parts},
};
use serde::Deserialize;
use touchmove_protocol::{CollectionId, LibraryGame, Refused, SaveGame, SavedGame};
use touchmove_rules::pgn::PackedGame;

use super::{CollectionPath, MaybeSignedIn};
use crate::{
    http::{app::App, auth::SignedIn, error::ApiError, extract::parse_body, response::Done},
    pgn_import,
};

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GamePath {
    /// The collection's id, or the secret of its link.
    id: CollectionId,
    number: u32,
}

impl<S: Send + Sync> FromRequestParts<S> for GamePath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<GamePath, ApiError> {
        Path::from_request_parts(parts, state).await.map(|Path(path)| path).map_err(|_| ApiError::NoSuchLibraryGame)
    }
}

/// Reads the body's game on the uploads' thread, since it may be large.
async fn receive(app: &App, request: Request) -> Result<(PackedGame, SaveGame), ApiError> {
    let read = |body: &[u8]| {
        let mut save: SaveGame = parse_body(body)?;
        let game = match (save.pgn.take(), save.draft.take()) {
            (Some(pgn), None) => pgn_import::read_only_game(pgn.as_bytes())?,
            (None, Some(draft)) => pgn_import::build_draft(&draft)?,
            _ => return Err(ApiError::PgnOrDraft),
        };
        Ok((PackedGame::new(&game), save))
    };
    app.uploads.read(request, read).await
}

/// Add one game to a collection
#[utoipa::path(post, path = "/api/library/collections/{id}/games", operation_id = "add_library_game", params(CollectionPath),
    request_body = SaveGame,
    security(("player" = [])),
    responses(
        (status = 201, description = "Where it is", body = SavedGame),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn add(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    CollectionPath { id }: CollectionPath,
    request: Request,
) -> Result<(StatusCode, Json<SavedGame>), ApiError> {
    let collection = app.library.owned(caller.player(), &id).await?;
    let (game, save) = receive(&app, request).await?;
    Ok((StatusCode::CREATED, Json(app.library.add_game(&collection.id, &game, save.key.as_deref()).await?)))
}

/// Read a game of a collection, with every position
#[utoipa::path(get, path = "/api/library/collections/{id}/games/{number}", operation_id = "read_library_game", params(GamePath),
    security((), ("player" = [])),
    responses(
        (status = 200, description = "The game", body = LibraryGame),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn read(
    State(app): State<Arc<App>>,
    who: MaybeSignedIn,
    GamePath { id, number }: GamePath,
) -> Result<Json<LibraryGame>, ApiError> {
    Ok(Json(app.library.game(app.library.readable_one(who.reader(), &id).await?, number).await?))
}

/// Replace a game of a collection
#[utoipa::path(put, path = "/api/library/collections/{id}/games/{number}", operation_id = "replace_library_game", params(GamePath),
    request_body = SaveGame,
    security(("player" = [])),
    responses(
        (status = 200, description = "Its new revision", body = SavedGame),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn replace(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    GamePath { id, number }: GamePath,
    request: Request,
) -> Result<Json<SavedGame>, ApiError> {
    let collection = app.library.owned(caller.player(), &id).await?;
    let (game, save) = receive(&app, request).await?;
    Ok(Json(app.library.replace_game(&collection.id, number, &game, save.revision.ok_or(ApiError::NoRevision)?).await?))
}

/// Delete a game of a collection
#[utoipa::path(delete, path = "/api/library/collections/{id}/games/{number}", operation_id = "delete_library_game", params(GamePath),
    security(("player" = [])),
    responses(
        (status = 200, description = "An empty object"),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn delete(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    GamePath { id, number }: GamePath,
) -> Result<Done, ApiError> {
    app.library.delete_game(&app.library.owned(caller.player(), &id).await?.id, number).await?;
    Ok(Done)
}
