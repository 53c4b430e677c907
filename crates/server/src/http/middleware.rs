//! Who is asking: their address, their language, and the page that they ask from.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension,
    extract::{Request, State},
    http::{Method, header},
    middleware::Next,
    response::Response,
};

use super::{app::App, connection::Connection, error::ApiError, language};

/// The visitor's address: the peer's, or the one that a trusted proxy passed on.
#[derive(Clone, Copy)]
pub struct ClientAddress(pub IpAddr);

pub async fn set_language(request: Request, next: Next) -> Response {
    language::scope(language::from_headers(request.headers()), next.run(request)).await
}

pub async fn admit(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Arc<Connection>>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (peer, headers) = (connection.peer, request.headers());
    let client = app.proxies.client(peer, headers);
    // A busy visitor at the balancer's address must not make the node look dead.
    if request.uri().path() != "/healthz" {
        app.limits.count_request(client)?;
    }
    let can_act = request.method() == Method::POST || headers.contains_key(header::UPGRADE);
    if can_act && !app.proxies.is_same_origin(peer, headers) {
        return Err(ApiError::ForeignOrigin);
    }
    request.extensions_mut().insert(ClientAddress(client));
    Ok(next.run(request).await)
}
