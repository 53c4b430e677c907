//! The handlers that list a player's games, opponents and ratings.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::Deserialize;
use touchmove_protocol::{GameList, Handicap, OpponentList, PlayerId, Rating, Refused};
use touchmove_session::clean_name;

use crate::{
    games::seating,
    http::{app::App, auth::SignedIn, error::ApiError, extract::Query},
    lists::read_cursor,
};

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GameQuery {
    /// Lists only the finished games in which the opponent's name contains this.
    search: Option<String>,
    /// The `next` of the previous page. Lists only the finished games after it.
    before: Option<String>,
    /// `finished` leaves out the open games.
    only: Option<String>,
}

/// The player's games
#[utoipa::path(get, path = "/api/me/games", params(GameQuery), security(("player" = [])), responses(
    (status = 200, description = "The open games, and a page of the finished ones", body = GameList),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn games(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Query(query): Query<GameQuery>,
) -> Result<Json<GameList>, ApiError> {
    if query.only.as_deref().is_some_and(|only| only != "finished") {
        return Err(ApiError::BadQuery { name: "only".into() });
    }
    let before =
        query.before.map(|text| read_cursor(&text).ok_or(ApiError::BadQuery { name: "before".into() })).transpose()?;
    let search = query.search.unwrap_or_default();
    let lists_open_games = query.only.is_none() && before.is_none() && search.is_empty();
    // Read these first. A game that ends meanwhile is then in both lists, and not in neither.
    let mut open = if lists_open_games { app.lists.open_games(caller.player()).await? } else { Vec::new() };
    let finished = app.lists.finished_games(caller.player(), &search, before).await?;
    open.retain(|game| finished.games.iter().all(|ended| ended.id != game.id));
    Ok(Json(GameList { games: [open, finished.games].concat(), next: finished.next }))
}

/// The players whom this one has played, with the record against each
#[utoipa::path(get, path = "/api/me/opponents", security(("player" = [])), responses(
    (status = 200, description = "The latest hundred", body = OpponentList),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn opponents(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
) -> Result<Json<OpponentList>, ApiError> {
    Ok(Json(OpponentList { opponents: app.lists.opponents(caller.player()).await? }))
}

#[derive(Deserialize)]
pub struct PairQuery {
    opponent: Option<PlayerId>,
    /// Without an `opponent`: the second player on one device.
    name: Option<String>,
}

/// The handicap at which a tuned game that this player hosts would start. It is null if the two have played none.
pub async fn tuned_odds(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Query(pair): Query<PairQuery>,
) -> Result<Json<Option<Handicap>>, ApiError> {
    let (guest, name) = (pair.opponent.as_ref().unwrap_or(caller.player()), clean_name(pair.name.as_deref())?);
    let tuning = seating::pair_tuning(&app.store, caller.player(), guest, name.as_deref()).await?;
    Ok(Json(tuning.map(|tuning| tuning.handicap())))
}

/// The player's rating
#[utoipa::path(get, path = "/api/me/rating", security(("player" = [])), responses(
    (status = 200, description = "The rating, and its history", body = Rating),
    (status = "default", description = "A refusal", body = Refused),
))]
pub async fn rating(State(app): State<Arc<App>>, SignedIn(caller): SignedIn) -> Result<Json<Rating>, ApiError> {
    Ok(Json(app.ratings.of(caller.player()).await?))
}
