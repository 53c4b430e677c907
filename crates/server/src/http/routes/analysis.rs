//! The handlers for analysis, reviews and retries.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::Deserialize;
use touchmove_engine::{Level, ratings_to_compare};
use touchmove_protocol::{
    Analysis, AnalysisRequest, PositionInfo, PositionRequest, RetryRequest, RetryResult, ReviewRequest, ReviewResult,
};

use crate::{
    analysis::{self, Line, Reader},
    http::{
        app::App,
        auth::optional_player,
        error::ApiError,
        extract::{BearerToken, Body, Query, RequestedGame},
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

#[derive(Deserialize)]
pub struct ReviewQuery {
    /// The rating to compare both sides' mistakes with, if the user has chosen one.
    rating: Option<u32>,
}

pub async fn review(
    State(app): State<Arc<App>>,
    BearerToken(token): BearerToken,
    Query(query): Query<ReviewQuery>,
    game: RequestedGame,
) -> Result<Json<ReviewResult>, ApiError> {
    game.refresh().await?;
    let line = game.loaded.with_session(|session| session.finished_game().map(Line::from_game).transpose()).await?;
    let line = line.ok_or(ApiError::NotOver)?;
    // People choose a computer opponent of about their own strength.
    let level = game.loaded.state(None).await.details.bot.and_then(|bot| Level::new(bot.level?));
    let rating = query.rating.or(own_rating(&app, token).await?).or(level.map(Level::rating));
    let reader = Reader { language: language::current(), ratings: ratings_to_compare([None; 2], rating) };
    Ok(Json(app.analyser.review(line, reader).await?))
}

pub async fn review_imported(
    State(app): State<Arc<App>>,
    BearerToken(token): BearerToken,
    Query(query): Query<ReviewQuery>,
    Body(request): Body<ReviewRequest>,
) -> Result<Json<ReviewResult>, ApiError> {
    let line = Line::parse(&request.move_line)?;
    let ratings = match query.rating {
        Some(chosen) => ratings_to_compare([None; 2], Some(chosen)),
        None => ratings_to_compare(request.ratings, own_rating(&app, token).await?),
    };
    let reader = Reader { language: language::current(), ratings };
    Ok(Json(app.analyser.review_imported(line, request.has_result, reader).await?))
}

/// A rating is private, so a review uses only that of whoever asks for it. It needs none, so a bad token is ignored.
async fn own_rating(app: &App, token: Option<String>) -> Result<Option<u32>, ApiError> {
    match optional_player(app, token.as_deref()).await {
        Ok(Some(caller)) => Ok(app.ratings.settled(caller.player()).await?),
        Ok(None) | Err(_) => Ok(None),
    }
}

pub async fn retry(
    State(app): State<Arc<App>>,
    Body(request): Body<RetryRequest>,
) -> Result<Json<RetryResult>, ApiError> {
    Ok(Json(app.analyser.retry(request, language::current()).await?))
}
