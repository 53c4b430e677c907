//! The routes for lessons, review, retry and analysis. They are the page's own, and so are left out of the API's description.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::State,
    routing::{get, post},
};
use touchmove_protocol::{
    Analysis, AnalysisRequest, Attempt, AttemptResult, PositionInfo, PositionRequest, RetryRequest, RetryResult,
    ReviewRequest, ReviewResult,
};

use crate::http::{
    app::App,
    error::{ApiError, Capacity},
    extract::{Body, RequestedGame},
    language,
};
use crate::{analysis::Line, training};

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/exercise", post(judge_attempt))
        .route("/api/spot", post(position_info))
        .route("/api/analysis", post(analyse))
        .route("/api/review", post(review_imported))
        .route("/api/retry", post(retry))
        .route("/api/games/{id}/review", get(review))
}

async fn judge_attempt(
    State(app): State<Arc<App>>,
    Body(attempt): Body<Attempt>,
) -> Result<Json<AttemptResult>, ApiError> {
    let judged = app.play_pool.run_short(move || training::judge_attempt(attempt)).await;
    Ok(Json(judged.ok_or(ApiError::ServerFull(Capacity::Exercises))??))
}

async fn position_info(
    State(app): State<Arc<App>>,
    Body(request): Body<PositionRequest>,
) -> Result<Json<PositionInfo>, ApiError> {
    let mut line = Line::parse(&request.move_line)?;
    if let Some(text) = &request.text {
        let legal = match request.language {
            Some(letters) => letters.read_move(line.end(), text)?,
            None => line.end().read_move(text)?,
        };
        line.push(legal);
    }
    Ok(Json(app.analyser.position_info(line).await))
}

async fn analyse(
    State(app): State<Arc<App>>,
    Body(request): Body<AnalysisRequest>,
) -> Result<Json<Analysis>, ApiError> {
    Ok(Json(app.analyser.analyse(Line::parse(&request.move_line)?, request.effort).await?))
}

async fn review(State(app): State<Arc<App>>, game: RequestedGame) -> Result<Json<ReviewResult>, ApiError> {
    game.refresh().await?;
    let line = game
        .loaded
        .with_session(|session| session.finished_game().map(Line::from_game))
        .await
        .ok_or(ApiError::NotOver)??;
    Ok(Json(app.analyser.review(line, language::current()).await?))
}

async fn review_imported(
    State(app): State<Arc<App>>,
    Body(request): Body<ReviewRequest>,
) -> Result<Json<ReviewResult>, ApiError> {
    Ok(Json(
        app.analyser.review_imported(Line::parse(&request.move_line)?, request.has_result, language::current()).await?,
    ))
}

async fn retry(State(app): State<Arc<App>>, Body(request): Body<RetryRequest>) -> Result<Json<RetryResult>, ApiError> {
    Ok(Json(app.analyser.retry(request, language::current()).await?))
}
