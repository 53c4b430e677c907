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

use super::{
    App,
    error::Problem,
    extract::{Body, NamedGame},
};
use crate::{analysis::Line, training};

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/exercise", post(mark))
        .route("/api/spot", post(spot))
        .route("/api/analysis", post(analyse))
        .route("/api/review", post(review_imported))
        .route("/api/retry", post(retry))
        .route("/api/games/{id}/review", get(review))
}

async fn mark(State(app): State<Arc<App>>, Body(attempt): Body<Attempt>) -> Result<Json<AttemptResult>, Problem> {
    app.games.bots().in_pool(move || training::mark(attempt)).await.ok_or(Problem::Full("exercises"))?.map(Json)
}

async fn spot(
    State(app): State<Arc<App>>,
    Body(request): Body<PositionRequest>,
) -> Result<Json<PositionInfo>, Problem> {
    let mut line = Line::read(&request.move_line)?;
    if let Some(text) = &request.text {
        let legal = match request.language {
            Some(letters) => letters.read_move(line.end(), text)?,
            None => line.end().read_move(text)?,
        };
        line.push(legal);
    }
    Ok(Json(app.study.spot(line).await))
}

async fn analyse(State(app): State<Arc<App>>, Body(request): Body<AnalysisRequest>) -> Result<Json<Analysis>, Problem> {
    app.study.analyse(Line::read(&request.move_line)?, request.effort).await.map(Json)
}

async fn review(State(app): State<Arc<App>>, game: NamedGame) -> Result<Json<ReviewResult>, Problem> {
    game.refresh().await?;
    let line = game.live.peek(|table| table.finished_game().map(Line::of)).await.ok_or(Problem::NotOver)??;
    app.study.review(line).await.map(Json)
}

async fn review_imported(
    State(app): State<Arc<App>>,
    Body(request): Body<ReviewRequest>,
) -> Result<Json<ReviewResult>, Problem> {
    app.study.review_imported(Line::read(&request.move_line)?, request.has_result).await.map(Json)
}

async fn retry(State(app): State<Arc<App>>, Body(request): Body<RetryRequest>) -> Result<Json<RetryResult>, Problem> {
    app.study.retry(request).await.map(Json)
}
