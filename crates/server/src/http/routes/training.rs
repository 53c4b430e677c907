//! The handlers for the lessons' exercises, and for a player's progress.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::Deserialize;
use touchmove_protocol::{Attempt, AttemptResult, Progress, ProgressChange};

use crate::{
    http::{
        app::App,
        auth::SignedIn,
        error::{ApiError, Capacity},
        extract::{Body, Query},
        response::Done,
    },
    training,
};

pub async fn judge_attempt(
    State(app): State<Arc<App>>,
    Body(attempt): Body<Attempt>,
) -> Result<Json<AttemptResult>, ApiError> {
    match app.play_pool.run_short(move || training::judge_attempt(attempt)).await {
        Some(judged) => Ok(Json(judged?)),
        None => Err(ApiError::ServerFull(Capacity::Exercises)),
    }
}

#[derive(Deserialize)]
pub struct ProgressQuery {
    #[serde(default)]
    since: i64,
}

pub async fn progress(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Query(query): Query<ProgressQuery>,
) -> Result<Json<Progress>, ApiError> {
    Ok(Json(app.players.progress(&caller, query.since).await?))
}

pub async fn save_progress(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(change): Body<ProgressChange>,
) -> Result<Done, ApiError> {
    app.players.save_progress(&caller, change).await?;
    Ok(Done)
}
