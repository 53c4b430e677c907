//! The HTTP interface.

pub mod address;
mod analysis;
mod client;
mod error;
mod extract;
mod games;
mod language;
mod limits;
mod listen;
mod operations;
mod page;
mod pgn;
pub mod pieces;
mod response;
mod sentences;
mod socket;
mod upload;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, header},
    middleware,
    response::Response,
    routing::get,
};
pub use client::{InvalidProxyError, Proxies};
use error::ApiError;
pub use limits::Limits;
pub use listen::serve;
use tokio_util::task::TaskTracker;
use upload::Uploads;
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{analysis::Analyser, bots::Bots, compute::Pool, games::GameCache, store::Store};

/// The parts of the server that the routes call.
pub struct Backend {
    pub games: Arc<GameCache>,
    pub analyser: Arc<Analyser>,
    pub bots: Arc<Bots>,
    pub store: Arc<Store>,
    /// The pool for bots, hints and exercises.
    pub play_pool: Arc<Pool>,
}

/// The state that every route shares.
pub struct App {
    games: Arc<GameCache>,
    analyser: Arc<Analyser>,
    bots: Arc<Bots>,
    store: Arc<Store>,
    play_pool: Arc<Pool>,
    address: SocketAddr,
    proxies: Proxies,
    limits: Limits,
    uploads: Uploads,
    /// Connections, sockets and actions under way, which a stopping server waits for.
    tasks: TaskTracker,
}

impl App {
    pub fn new(backend: Backend, address: SocketAddr, proxies: Proxies, limits: Limits) -> App {
        let Backend { games, analyser, bots, store, play_pool } = backend;
        let (uploads, tasks) = (Uploads::default(), TaskTracker::new());
        App { games, analyser, bots, store, play_pool, address, proxies, limits, uploads, tasks }
    }

    /// Runs work in its own task, so that a client that hangs up cannot stop it between storing and telling.
    async fn run_to_completion<T: Send + 'static>(&self, work: impl Future<Output = T> + Send + 'static) -> T {
        match self.tasks.spawn(work).await.map_err(|error| error.try_into_panic()) {
            Ok(outcome) => outcome,
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            // The runtime is shutting down, and will drop this task too.
            Err(Err(_)) => std::future::pending().await,
        }
    }
}

#[derive(OpenApi)]
#[openapi(info(title = "Touchmove", description = "Chess for two people, on a server of their own."))]
struct ApiDoc;

fn router(app: Arc<App>) -> Router {
    let (routes, mut description) = OpenApiRouter::with_openapi(ApiDoc::openapi())
        .routes(routes!(games::create))
        .routes(routes!(games::state))
        .routes(routes!(games::join))
        .routes(routes!(games::act))
        .routes(routes!(games::pgn))
        .routes(routes!(games::help))
        .routes(routes!(games::mate))
        .routes(routes!(games::preview))
        .routes(routes!(pgn::list))
        .routes(routes!(pgn::read))
        .routes(routes!(socket::upgrade))
        .routes(routes!(operations::server_info))
        .routes(routes!(operations::bots))
        .routes(routes!(operations::health))
        .routes(routes!(operations::metrics))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("seat", bearer);
    routes
        .route("/api/openapi.json", get(Json(description)))
        .merge(analysis::router())
        .merge(page::router())
        .fallback(async || ApiError::NoSuchRoute)
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .layer(middleware::from_fn_with_state(app.clone(), client::admit))
        .layer(middleware::from_fn(client::set_language))
        .layer(DefaultBodyLimit::max(limits::MAX_BODY_BYTES))
        .layer(middleware::map_response(add_security_headers))
        .with_state(app)
}

async fn add_security_headers(mut response: Response) -> Response {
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
