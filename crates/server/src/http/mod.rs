//! The HTTP interface.

mod extract;
mod games;
mod limits;
mod page;
mod socket;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, header},
    middleware,
    response::Response,
    routing::{get, post},
    serve::ListenerExt,
};
use limits::RateLimits;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::{Config, live::Games, problem::Problem};

pub struct App {
    pub games: Arc<Games>,
    pub lan_url: Option<String>,
    rate_limits: Option<RateLimits>,
    stopping: CancellationToken,
}

impl App {
    pub fn new(games: Arc<Games>, lan_url: Option<String>, config: &Config) -> App {
        App { games, lan_url, rate_limits: config.rate_limit.then(RateLimits::new), stopping: CancellationToken::new() }
    }
}

pub async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()> + Send + 'static) {
    let stopping = app.stopping.clone();
    let listener = listener.tap_io(|stream| {
        let _ = stream.set_nodelay(true);
    });
    let service = router(app).into_make_service_with_connect_info::<SocketAddr>();
    let _ = axum::serve(listener, service)
        .with_graceful_shutdown(async move {
            stop.await;
            stopping.cancel();
        })
        .await;
}

fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/api/games", post(games::create))
        .route("/api/games/{id}", get(games::state))
        .route("/api/games/{id}/join", post(games::join))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/games/{id}/pgn", get(games::pgn))
        .route("/api/games/{id}/ws", get(socket::upgrade))
        .route("/api/preview", post(games::preview))
        .route("/api/server", get(games::server_info))
        .route_layer(middleware::from_fn_with_state(app.clone(), limits::limit_requests))
        .route("/healthz", get("ok\n"))
        .merge(page::router())
        .fallback(async || Problem::NoSuchRoute)
        .method_not_allowed_fallback(async || Problem::WrongMethod)
        .layer(DefaultBodyLimit::max(limits::LARGEST_BODY))
        .layer(middleware::map_response(protect))
        .with_state(app)
}

async fn protect(mut response: Response) -> Response {
    // The pieces are data: images inside the style sheet.
    const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
        font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
