//! The table of routes, and the layers that every request passes through. Each subject's handlers have a file.

mod analysis;
mod clubs;
mod devices;
mod drills;
mod games;
mod homework;
mod library;
mod lists;
mod meetings;
mod operations;
mod page;
mod partner;
mod pgn;
mod players;
mod preparation;
mod push;
mod puzzles;
mod seats;
mod socket;
mod tournaments;
mod training;
mod weaknesses;

use std::sync::Arc;

use axum::{
    Json, Router,
    middleware::{from_fn, from_fn_with_state, map_response},
    routing::{get, post},
};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::http::{app::App, error::ApiError, middleware};

/// The routes that any program may use.
///
/// `routes!` takes both the route and its OpenAPI description from the handler's `#[utoipa::path]`, so the two cannot
/// differ. A test checks the table in `docs/http.md` against this list.
pub fn public_routes() -> OpenApiRouter<Arc<App>> {
    OpenApiRouter::with_openapi(base_description())
        .routes(routes!(games::create))
        .routes(routes!(games::state))
        .routes(routes!(seats::join))
        .routes(routes!(seats::accept))
        .routes(routes!(seats::decline))
        .routes(routes!(games::act))
        .routes(routes!(games::pgn))
        .routes(routes!(games::help))
        .routes(routes!(games::mate))
        .routes(routes!(games::preview))
        .routes(routes!(players::create))
        .routes(routes!(players::sign_in))
        .routes(routes!(players::sign_out))
        .routes(routes!(players::me, players::change_me, players::delete_me))
        .routes(routes!(players::export))
        .routes(routes!(players::create_link))
        .routes(routes!(players::credentials))
        .routes(routes!(players::revoke))
        .routes(routes!(seats::claim))
        .routes(routes!(lists::games))
        .routes(routes!(lists::opponents))
        .routes(routes!(lists::rating))
        .routes(routes!(pgn::list))
        .routes(routes!(pgn::read))
        .routes(routes!(pgn::write))
        .routes(routes!(library::collections::list, library::collections::create))
        .routes(routes!(library::collections::read, library::collections::change, library::collections::delete))
        .routes(routes!(library::import::import))
        .routes(routes!(library::search::export_collection))
        .routes(routes!(library::games::add))
        .routes(routes!(library::games::read, library::games::replace, library::games::delete))
        .routes(routes!(library::search::search))
        .routes(routes!(library::search::explore))
        .routes(routes!(library::search::export))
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
        .route("/api/drill", post(drills::play))
        .route("/api/spot", post(analysis::position_info))
        .route("/api/analysis", post(analysis::analyse))
        .route("/api/review", post(analysis::review_imported))
        .route("/api/retry", post(analysis::retry))
        .route("/api/games/{id}/review", get(analysis::review))
        .route("/api/games/{id}/invite", post(seats::invite))
        .route("/api/games/{id}/partner", get(partner::read).post(partner::add))
        .route("/api/me/odds", get(lists::tuned_odds))
        .route("/api/me/progress", get(training::progress).post(training::save_progress))
        .route("/api/me/puzzles", get(puzzles::record))
        .route("/api/me/puzzles/next", post(puzzles::choose))
        .route("/api/me/puzzles/move", post(puzzles::play))
        .route("/api/me/weaknesses", post(weaknesses::report))
        .route("/api/me/weaknesses/row", post(weaknesses::row))
        .route("/api/push", get(push::key))
        .route("/api/me/push", post(push::subscribe).delete(push::unsubscribe))
        .route("/api/me/ws", get(socket::upgrade_without_game))
        .route("/api/device/visit", post(devices::visit))
        .route("/api/device/new-player", post(devices::add_player))
        .route("/api/device/link", post(devices::sign_in))
        .route("/api/device/enter", post(devices::enter))
        .route("/api/device/leave", post(devices::leave))
        .route("/api/device/sign-out", post(devices::sign_out))
        .route("/api/device/share", post(devices::share))
}

pub fn router(app: Arc<App>) -> Router {
    let (public_routes, description) = public_routes().split_for_parts();
    // A request passes through the layers from the last to the first.
    public_routes
        .route("/api/openapi.json", get(Json(description)))
        .merge(internal_routes())
        .merge(clubs::router())
        .merge(tournaments::router())
        .merge(meetings::router())
        .merge(homework::router())
        .merge(preparation::router())
        .merge(page::router())
        .fallback(async || ApiError::NoSuchRoute)
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .layer(from_fn_with_state(app.clone(), middleware::admit))
        .layer(from_fn(middleware::set_language))
        .layer(map_response(middleware::add_security_headers))
        .with_state(app)
}

/// The OpenAPI description, before any route is added.
fn base_description() -> utoipa::openapi::OpenApi {
    #[derive(OpenApi)]
    #[openapi(info(title = "Touchmove", description = "Chess for two people, on a server of their own."))]
    struct ApiDoc;

    let mut description = ApiDoc::openapi();
    for token in ["seat", "player"] {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        description.components.get_or_insert_default().add_security_scheme(token, bearer);
    }
    description
}
