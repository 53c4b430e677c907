//! The handlers for a player's weaknesses.

use std::sync::Arc;

use axum::{Json, extract::State};
use touchmove_protocol::{CollectionKind, GameFilter, PlayerId, Weakness, WeaknessRequest, WeaknessSource, Weaknesses};

use crate::{
    http::{app::App, auth::SignedIn, error::ApiError, extract::Body, language},
    library::ReadGame,
    weaknesses::MAX_GAMES,
};

pub async fn report(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(source): Body<WeaknessSource>,
) -> Result<Json<Weaknesses>, ApiError> {
    let games = latest_games(&app, caller.player(), source).await?;
    Ok(Json(app.weaknesses.report(caller.player(), games, &app.analyser).await?))
}

pub async fn row(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(request): Body<WeaknessRequest>,
) -> Result<Json<Weakness>, ApiError> {
    let games = latest_games(&app, caller.player(), request.source).await?;
    Ok(Json(app.weaknesses.row(games, request.row, language::current(), &app.analyser).await?))
}

async fn latest_games(app: &App, reader: &PlayerId, source: WeaknessSource) -> Result<Vec<ReadGame>, ApiError> {
    let collection = match source.collection {
        Some(collection) => collection,
        None => app.library.own_collection(reader, CollectionKind::Played).await?,
    };
    let filter = GameFilter { collections: Some(vec![collection]), player: source.player, ..GameFilter::default() };
    Ok(app.library.games(Some(reader), &filter, MAX_GAMES).await?)
}
