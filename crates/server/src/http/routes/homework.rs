//! The handlers for a club's homework.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::State,
    routing::{get, post},
};
use touchmove_protocol::{
    ClubId, Homework, HomeworkAttempt, HomeworkId, HomeworkList, HomeworkReport, LessonTries, NewHomework,
    PreparedTask, PuzzleResult, TaskSource,
};

use crate::http::{
    app::App,
    auth::SignedIn,
    error::ApiError,
    extract::{Body, ClubPath},
    language,
    response::Done,
};

type SetPath = ClubPath<(ClubId, HomeworkId)>;

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/clubs/{club}/tasks", post(prepare))
        .route("/api/clubs/{club}/homework", get(list).post(create))
        .route("/api/clubs/{club}/homework/{id}", get(read).delete(delete))
        .route("/api/clubs/{club}/homework/{id}/report", get(report))
        .route("/api/clubs/{club}/homework/{id}/attempt", post(play))
        .route("/api/clubs/{club}/homework/{id}/lesson", post(report_lesson))
}

async fn prepare(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath(club): ClubPath<ClubId>,
    Body(source): Body<TaskSource>,
) -> Result<Json<Vec<PreparedTask>>, ApiError> {
    app.clubs.require_coach(&caller, &club).await?;
    Ok(Json(app.homework.prepare(&app.analyser, source).await?))
}

async fn list(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath(club): ClubPath<ClubId>,
) -> Result<Json<HomeworkList>, ApiError> {
    app.clubs.require_member(&caller, &club).await?;
    let is_coach = app.clubs.require_coach(&caller, &club).await.is_ok();
    Ok(Json(app.homework.list(&club, caller.player(), is_coach).await?))
}

async fn create(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath(club): ClubPath<ClubId>,
    Body(set): Body<NewHomework>,
) -> Result<Done, ApiError> {
    app.clubs.require_coach(&caller, &club).await?;
    app.homework.create(&club, set).await?;
    Ok(Done)
}

async fn read(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath((club, id)): SetPath,
) -> Result<Json<Homework>, ApiError> {
    app.clubs.require_member(&caller, &club).await?;
    Ok(Json(app.homework.for_member(&club, &id, caller.player()).await?))
}

async fn delete(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath((club, id)): SetPath,
) -> Result<Done, ApiError> {
    app.clubs.require_coach(&caller, &club).await?;
    app.homework.delete(&club, &id).await?;
    Ok(Done)
}

async fn report(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath((club, id)): SetPath,
) -> Result<Json<HomeworkReport>, ApiError> {
    app.clubs.require_coach(&caller, &club).await?;
    Ok(Json(app.homework.report(&club, &id).await?))
}

async fn play(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath((club, id)): SetPath,
    Body(attempt): Body<HomeworkAttempt>,
) -> Result<Json<PuzzleResult>, ApiError> {
    app.clubs.require_member(&caller, &club).await?;
    Ok(Json(app.homework.play(&app.analyser, (&club, &id), caller.player(), attempt, language::current()).await?))
}

async fn report_lesson(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    ClubPath((club, id)): SetPath,
    Body(tries): Body<LessonTries>,
) -> Result<Done, ApiError> {
    app.clubs.require_member(&caller, &club).await?;
    app.homework.report_lesson((&club, &id), caller.player(), tries).await?;
    Ok(Done)
}
