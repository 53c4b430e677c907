//! The handlers of the games library.

pub mod collections;
pub mod games;
pub mod import;
pub mod search;

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Path},
    http::request::Parts,
};
use serde::Deserialize;
use touchmove_protocol::{CollectionId, PlayerId};

use crate::{
    http::{app::App, error::ApiError, extract::BearerToken},
    library::Reader,
};

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Path)]
pub struct CollectionPath {
    /// The collection's id, or the secret of its link.
    id: CollectionId,
}

impl<S: Send + Sync> FromRequestParts<S> for CollectionPath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<CollectionPath, ApiError> {
        Path::from_request_parts(parts, state).await.map(|Path(path)| path).map_err(|_| ApiError::NoSuchCollection)
    }
}

/// The player, if the request has a token. Without one, only a link lets it read.
pub struct MaybeSignedIn(pub Option<PlayerId>);

impl MaybeSignedIn {
    pub fn reader(&self) -> Reader<'_> {
        self.0.as_ref().into()
    }
}

impl FromRequestParts<Arc<App>> for MaybeSignedIn {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<MaybeSignedIn, ApiError> {
        let Ok(BearerToken(Some(token))) = BearerToken::from_request_parts(parts, app).await else {
            return Ok(MaybeSignedIn(None));
        };
        Ok(MaybeSignedIn(Some(app.players.authenticate(&token).await?.player().clone())))
    }
}
