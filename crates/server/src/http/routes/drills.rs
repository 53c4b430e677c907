//! The handler for the endgame drills.

use std::sync::Arc;

use axum::{Json, extract::State};
use touchmove_protocol::{DrillRequest, DrillResult};

use crate::{
    drills,
    http::{app::App, error::ApiError, extract::Body},
};

pub async fn play(
    State(app): State<Arc<App>>,
    Body(request): Body<DrillRequest>,
) -> Result<Json<DrillResult>, ApiError> {
    Ok(Json(drills::play(&app.analyser, &app.play_pool, request).await?))
}
