//! Listing, making, sharing and deleting collections.

use std::sync::Arc;

use axum::{Json, extract::State, http::StatusCode};
use touchmove_protocol::{Collection, CollectionChange, CollectionList, NewCollection, Refused};

use super::{CollectionPath, MaybeSignedIn};
use crate::http::{app::App, auth::SignedIn, error::ApiError, extract::Body, response::Done};

/// The collections that the player can read
#[utoipa::path(get, path = "/api/library/collections", operation_id = "list_collections", security(("player" = [])), responses(
    (status = 200, description = "The collections, and the storage used", body = CollectionList),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn list(State(app): State<Arc<App>>, SignedIn(caller): SignedIn) -> Result<Json<CollectionList>, ApiError> {
    Ok(Json(app.library.list(caller.player()).await?))
}

/// Make a collection
#[utoipa::path(post, path = "/api/library/collections", operation_id = "create_collection", request_body = NewCollection,
    security(("player" = [])),
    responses(
        (status = 201, description = "The collection", body = Collection),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn create(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(new): Body<NewCollection>,
) -> Result<(StatusCode, Json<Collection>), ApiError> {
    Ok((StatusCode::CREATED, Json(app.library.create(caller.player(), new).await?)))
}

/// Look at a collection
#[utoipa::path(get, path = "/api/library/collections/{id}", operation_id = "read_collection", params(CollectionPath),
    security((), ("player" = [])),
    responses(
        (status = 200, description = "The collection", body = Collection),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn read(
    State(app): State<Arc<App>>,
    who: MaybeSignedIn,
    CollectionPath { id }: CollectionPath,
) -> Result<Json<Collection>, ApiError> {
    Ok(Json(app.library.describe(app.library.readable_one(who.reader(), &id).await?).await?))
}

/// Rename or share a collection
#[utoipa::path(patch, path = "/api/library/collections/{id}", operation_id = "change_collection", params(CollectionPath),
    request_body = CollectionChange,
    security(("player" = [])),
    responses(
        (status = 200, description = "The collection", body = Collection),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn change(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    CollectionPath { id }: CollectionPath,
    Body(change): Body<CollectionChange>,
) -> Result<Json<Collection>, ApiError> {
    // Whoever has guessed a secret picture must not come away with a lasting way in.
    if caller.me.is_limited && change.by_link == Some(true) {
        return Err(ApiError::Limited);
    }
    Ok(Json(app.library.change(caller.player(), &id, change).await?))
}

/// Delete a collection with its games
#[utoipa::path(delete, path = "/api/library/collections/{id}", operation_id = "delete_collection", params(CollectionPath),
    security(("player" = [])),
    responses(
        (status = 200, description = "An empty object"),
        (status = "default", description = "A refusal", body = Refused),
    ),
)]
pub async fn delete(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    CollectionPath { id }: CollectionPath,
) -> Result<Done, ApiError> {
    app.library.delete(caller.player(), &id).await?;
    Ok(Done)
}
