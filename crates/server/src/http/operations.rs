//! The routes that are about the server rather than a game.

use std::sync::Arc;

use axum::{Extension, Json, extract::State, http::header, response::IntoResponse};

use super::{App, client::Client};
use crate::{
    metrics::METRICS,
    problem::Problem,
    protocol::{BotList, Refused, ServerInfo},
};

/// About this server
#[utoipa::path(get, path = "/api/server", responses((status = 200, description = "Its version and address", body = ServerInfo)))]
pub async fn server_info(
    State(app): State<Arc<App>>,
    Extension(Client(client)): Extension<Client>,
) -> Json<ServerInfo> {
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        lan_url: app.lan_url.clone().filter(|_| client.is_loopback()),
    })
}

/// The computer opponents
#[utoipa::path(get, path = "/api/bots", responses((status = 200, description = "The levels, and the host's engines", body = BotList)))]
pub async fn bots(State(app): State<Arc<App>>) -> Json<BotList> {
    Json(app.games.bots().list())
}

/// Whether this node can serve
#[utoipa::path(get, path = "/healthz", responses(
    (status = 200, description = "It can", body = String),
    (status = 503, description = "It cannot reach its database", body = Refused),
))]
pub async fn health(State(app): State<Arc<App>>) -> Result<&'static str, Problem> {
    app.games.in_touch().await.map(|_| "ok\n")
}

/// This node's metrics, for Prometheus
#[utoipa::path(get, path = "/metrics", responses(
    (status = 200, description = "The metrics", body = String, content_type = "application/openmetrics-text"),
))]
pub async fn metrics() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.text())
}
