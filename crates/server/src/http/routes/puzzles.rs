//! The handlers for puzzles.

use std::sync::Arc;

use axum::{Json, extract::State};
use touchmove_protocol::{ChosenPuzzle, PuzzleChoice, PuzzleRecord, PuzzleRequest, PuzzleResult};

use crate::http::{app::App, auth::SignedIn, error::ApiError, extract::Body, language};

pub async fn record(State(app): State<Arc<App>>, SignedIn(caller): SignedIn) -> Result<Json<PuzzleRecord>, ApiError> {
    Ok(Json(app.puzzles.record(caller.player()).await?))
}

pub async fn choose(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(choice): Body<PuzzleChoice>,
) -> Result<Json<ChosenPuzzle>, ApiError> {
    Ok(Json(app.puzzles.choose(caller.player(), &choice).await?))
}

pub async fn play(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(request): Body<PuzzleRequest>,
) -> Result<Json<PuzzleResult>, ApiError> {
    Ok(Json(app.puzzles.play(caller.player(), request, language::current()).await?))
}
