//! The handlers for analysis, reviews and retries.

use std::sync::Arc;

use axum::{Json, extract::State};
use touchmove_protocol::{
    Analysis, AnalysisRequest, PositionInfo, PositionRequest, RetryRequest, RetryResult, ReviewRequest, ReviewResult,
};

use crate::{
    analysis::{self, Line},
    http::{
        app::App,
        error::ApiError,
        extract::{Body, RequestedGame},
        language,
    },
};

/// Describes the position at the end of a line, after one more typed move if the request has one.
pub async fn position_info(Body(request): Body<PositionRequest>) -> Result<Json<PositionInfo>, ApiError> {
    let mut line = Line::parse(&request.move_line)?;
    if let Some(text) = &request.text {
        let legal = match request.language {
            Some(letters) => letters.read_move(line.end(), text)?,
            None => line.end().read_move(text)?,
        };
        line.push(legal);
    }
    Ok(Json(analysis::position_info(&line).await))
}

pub async fn analyse(
    State(app): State<Arc<App>>,
    Body(request): Body<AnalysisRequest>,
) -> Result<Json<Analysis>, ApiError> {
    let line = Line::parse(&request.move_line)?;
    Ok(Json(app.analyser.analyse(line, request.effort).await?))
}

pub async fn review(State(app): State<Arc<App>>, game: RequestedGame) -> Result<Json<ReviewResult>, ApiError> {
    game.refresh().await?;
    let line = game.loaded.with_session(|session| session.finished_game().map(Line::from_game).transpose()).await?;
    let line = line.ok_or(ApiError::NotOver)?;
    Ok(Json(app.analyser.review(line, language::current()).await?))
}

pub async fn review_imported(
    State(app): State<Arc<App>>,
    Body(request): Body<ReviewRequest>,
) -> Result<Json<ReviewResult>, ApiError> {
    let line = Line::parse(&request.move_line)?;
    Ok(Json(app.analyser.review_imported(line, request.has_result, language::current()).await?))
}

pub async fn retry(
    State(app): State<Arc<App>>,
    Body(request): Body<RetryRequest>,
) -> Result<Json<RetryResult>, ApiError> {
    Ok(Json(app.analyser.retry(request, language::current()).await?))
}
