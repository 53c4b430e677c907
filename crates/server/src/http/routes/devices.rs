//! The handlers with which a browser exchanges its cookie for a player's token.

use std::sync::Arc;

use axum::{Extension, extract::State, response::Response};
use touchmove_protocol::{EnterRequest, NewPlayer, ShareRequest, SignIn};

use crate::http::{
    app::App,
    auth::{DeviceCookie, SignedIn},
    error::ApiError,
    extract::{BearerToken, Body},
    middleware::ClientAddress,
};

pub async fn visit(State(app): State<Arc<App>>, cookie: DeviceCookie) -> Result<Response, ApiError> {
    let device = app.devices.visit(&cookie.secret).await?;
    Ok(cookie.respond(device))
}

pub async fn add_player(
    State(app): State<Arc<App>>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    cookie: DeviceCookie,
    Body(request): Body<NewPlayer>,
) -> Result<Response, ApiError> {
    app.limits.count_new_player(client)?;
    let device = app.devices.add_player(&cookie.secret, &request).await?;
    Ok(cookie.respond(device))
}

pub async fn sign_in(
    State(app): State<Arc<App>>,
    cookie: DeviceCookie,
    Body(request): Body<SignIn>,
) -> Result<Response, ApiError> {
    let device = app.devices.sign_in(&cookie.secret, &request.link).await?;
    Ok(cookie.respond(device))
}

pub async fn enter(
    State(app): State<Arc<App>>,
    cookie: DeviceCookie,
    Body(request): Body<EnterRequest>,
) -> Result<Response, ApiError> {
    let device = app.devices.enter(&cookie.secret, &request).await?;
    Ok(cookie.respond(device))
}

pub async fn leave(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    cookie: DeviceCookie,
) -> Result<Response, ApiError> {
    app.devices.leave(&caller).await?;
    let device = app.devices.list(&cookie.secret).await?;
    Ok(cookie.respond(device))
}

pub async fn sign_out(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    cookie: DeviceCookie,
) -> Result<Response, ApiError> {
    app.players.sign_out(&caller).await?;
    let device = app.devices.list(&cookie.secret).await?;
    Ok(cookie.respond_with_cookie(device))
}

pub async fn share(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    BearerToken(token): BearerToken,
    cookie: DeviceCookie,
    Body(request): Body<ShareRequest>,
) -> Result<Response, ApiError> {
    let device = app.devices.set_shared(&cookie.secret, &caller, &token.unwrap_or_default(), request.is_shared).await?;
    Ok(cookie.respond(device))
}
