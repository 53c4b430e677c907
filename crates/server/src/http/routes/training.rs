//! The handler for the lessons' exercises.

use std::sync::Arc;

use axum::{Json, extract::State};
use touchmove_protocol::{Attempt, AttemptResult};

use crate::{
    http::{
        app::App,
        error::{ApiError, Capacity},
        extract::Body,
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
