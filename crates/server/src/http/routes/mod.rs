//! The router, which joins the routes of every subject.

mod analysis;
mod games;
mod operations;
mod page;
mod pgn;
mod socket;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, header},
    middleware::{from_fn, from_fn_with_state, map_response},
    response::Response,
    routing::get,
};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::http::{app::App, error::ApiError, limits, middleware};

#[derive(OpenApi)]
#[openapi(info(title = "Touchmove", description = "Chess for two people, on a server of their own."))]
struct ApiDoc;

pub fn router(app: Arc<App>) -> Router {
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
        .layer(from_fn_with_state(app.clone(), middleware::admit))
        .layer(from_fn(middleware::set_language))
        .layer(DefaultBodyLimit::max(limits::MAX_BODY_BYTES))
        .layer(map_response(add_security_headers))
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
