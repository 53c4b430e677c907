//! The table of routes, and the layers that every request passes through. Each subject's handlers have a file.

mod analysis;
mod games;
mod operations;
mod page;
mod pgn;
mod socket;
mod training;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    middleware::{from_fn, from_fn_with_state, map_response},
    routing::{get, post},
};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::http::{app::App, error::ApiError, limits, middleware};

/// The routes that any program may use.
///
/// `routes!` takes both the route and its OpenAPI description from the handler's `#[utoipa::path]`, so the two cannot
/// differ. A test checks the table in `docs/http.md` against this list.
pub fn public_routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(base_description())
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
}

/// The routes that only the page uses. They change with it, so the OpenAPI description leaves them out.
fn internal_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/exercise", post(training::judge_attempt))
        .route("/api/spot", post(analysis::position_info))
        .route("/api/analysis", post(analysis::analyse))
        .route("/api/review", post(analysis::review_imported))
        .route("/api/retry", post(analysis::retry))
        .route("/api/games/{id}/review", get(analysis::review))
}

pub fn router(app: Arc<App>) -> Router {
    let (public_routes, description) = public_routes().split_for_parts();
    // A request passes through the layers from the last to the first.
    public_routes
        .route("/api/openapi.json", get(Json(description)))
        .merge(internal_routes())
        .merge(page::router())
        .fallback(async || ApiError::NoSuchRoute)
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .layer(from_fn_with_state(app.clone(), middleware::admit))
        .layer(from_fn(middleware::set_language))
        .layer(DefaultBodyLimit::max(limits::MAX_BODY_BYTES))
        .layer(map_response(middleware::add_security_headers))
        .with_state(app)
}

/// The OpenAPI description, before any route is added.
fn base_description() -> utoipa::openapi::OpenApi {
    #[derive(OpenApi)]
    #[openapi(info(title = "Touchmove", description = "Chess for two people, on a server of their own."))]
    struct ApiDoc;

    let mut description = ApiDoc::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("seat", bearer);
    description
}
