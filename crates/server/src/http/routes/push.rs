//! The handlers for Web Push.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, header},
};
use touchmove_protocol::{PushKey, PushSubscriptionRequest};

use crate::{
    http::{app::App, auth::SignedIn, error::ApiError, extract::Body, language, response::Done},
    players::require_full_rights,
};

pub async fn key(State(app): State<Arc<App>>) -> Result<Json<PushKey>, ApiError> {
    Ok(Json(PushKey { key: app.push.public_key().await? }))
}

pub async fn subscribe(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    headers: HeaderMap,
    Body(request): Body<PushSubscriptionRequest>,
) -> Result<Done, ApiError> {
    require_full_rights(&caller)?;
    let origin = headers.get(header::ORIGIN).and_then(|value| value.to_str().ok());
    app.push.subscribe(&caller, request, language::current(), origin).await?;
    Ok(Done)
}

pub async fn unsubscribe(State(app): State<Arc<App>>, SignedIn(caller): SignedIn) -> Result<Done, ApiError> {
    app.push.unsubscribe(&caller).await?;
    Ok(Done)
}
