//! The handlers that describe the server: its version, bots, health and metrics.

use std::sync::Arc;

use axum::{Extension, Json, extract::State, http::header, response::IntoResponse};
use touchmove_protocol::{BotList, Refused, ServerInfo};

use crate::common::metrics::METRICS;
use crate::games::seating;
use crate::http::{
    address::{self, LocalName},
    app::App,
    auth::optional_player,
    error::ApiError,
    extract::BearerToken,
    middleware::ClientAddress,
};

/// About this server
#[utoipa::path(get, path = "/api/server", responses((status = 200, description = "Its version and address", body = ServerInfo)))]
pub async fn server_info(
    State(app): State<Arc<App>>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
) -> Json<ServerInfo> {
    // Looked up each time, since a laptop can change networks while it serves.
    let lan = if client.is_loopback() { address::lan_addresses(app.address).into_iter().next() } else { None };
    let local_url = match &*app.local_name.borrow() {
        LocalName::Announced { url, .. } => Some(url.clone()),
        _ => None,
    };
    Json(ServerInfo { version: env!("CARGO_PKG_VERSION").into(), lan_url: lan.map(|lan| lan.url), local_url })
}

/// The computer opponents
#[utoipa::path(get, path = "/api/bots", security((), ("player" = [])), responses(
    (status = 200, description = "The levels, the host's engines, the following level and the openings", body = BotList),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn bots(State(app): State<Arc<App>>, BearerToken(token): BearerToken) -> Result<Json<BotList>, ApiError> {
    let caller = match optional_player(&app, token.as_deref()).await {
        // Anybody may see the list.
        Err(ApiError::NotSignedIn) => None,
        caller => caller?,
    };
    let place = seating::following_place(&app.store, caller.as_ref().map(|caller| caller.player())).await?;
    Ok(Json(app.bots.list(place)))
}

/// Whether this node can serve
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "It can", body = String),
    (status = 503, description = "It cannot store a move", body = Refused),
))]
pub async fn health(State(app): State<Arc<App>>) -> Result<&'static str, ApiError> {
    app.games.connected().await?;
    app.store.check_health().await?;
    Ok("ok\n")
}

/// This node's metrics, for Prometheus
#[utoipa::path(get, path = "/metrics", responses(
    (status = 200, description = "The metrics", body = String, content_type = "application/openmetrics-text"),
))]
pub async fn metrics() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.encode())
}
