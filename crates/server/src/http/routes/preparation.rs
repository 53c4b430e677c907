//! The handlers for repertoires, and for preparing for an opponent.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{FromRequestParts, Path, State},
    http::request::Parts,
    routing::{get, post},
};
use touchmove_protocol::{
    DepartureRequest, Departures, LineRequest, NewRepertoire, NextLine, OpponentGames, PlayerId, Preparation,
    Repertoire, RepertoireAttempt, RepertoireChange, RepertoireId, RepertoireList, RepertoireVerdict,
};

use crate::http::{app::App, auth::SignedIn, error::ApiError, extract::Body, response::Done};

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .route("/api/me/preparation", post(prepare))
        .route("/api/me/repertoires", get(list).post(create))
        .route("/api/me/repertoires/{id}", get(read).patch(change).delete(delete))
        .route("/api/me/repertoires/{id}/line", post(next_line))
        .route("/api/me/repertoires/{id}/move", post(judge))
        .route("/api/me/repertoires/{id}/departures", post(departures))
}

/// The request's player, and the repertoire that its path names.
struct Named(PlayerId, RepertoireId);

impl FromRequestParts<Arc<App>> for Named {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Named, ApiError> {
        let SignedIn(caller) = SignedIn::from_request_parts(parts, app).await?;
        let Path(id) = Path::from_request_parts(parts, app).await.map_err(|_| ApiError::NoSuchRepertoire)?;
        Ok(Named(caller.player().clone(), id))
    }
}

async fn prepare(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(games): Body<OpponentGames>,
) -> Result<Json<Preparation>, ApiError> {
    Ok(Json(app.preparer.prepare(&app.analyser, caller.player(), games).await?))
}

async fn list(State(app): State<Arc<App>>, SignedIn(caller): SignedIn) -> Result<Json<RepertoireList>, ApiError> {
    Ok(Json(app.preparer.repertoires(caller.player()).await?))
}

async fn create(
    State(app): State<Arc<App>>,
    SignedIn(caller): SignedIn,
    Body(new): Body<NewRepertoire>,
) -> Result<Json<Repertoire>, ApiError> {
    Ok(Json(app.preparer.create_repertoire(caller.player(), new).await?))
}

async fn read(State(app): State<Arc<App>>, Named(player, id): Named) -> Result<Json<Repertoire>, ApiError> {
    Ok(Json(app.preparer.repertoire(&player, &id).await?))
}

async fn change(
    State(app): State<Arc<App>>,
    Named(player, id): Named,
    Body(change): Body<RepertoireChange>,
) -> Result<Json<Repertoire>, ApiError> {
    Ok(Json(app.preparer.change_repertoire(&player, &id, change).await?))
}

async fn delete(State(app): State<Arc<App>>, Named(player, id): Named) -> Result<Done, ApiError> {
    app.preparer.delete_repertoire(&player, &id).await?;
    Ok(Done)
}

async fn next_line(
    State(app): State<Arc<App>>,
    Named(player, id): Named,
    Body(request): Body<LineRequest>,
) -> Result<Json<NextLine>, ApiError> {
    Ok(Json(app.preparer.next_line(&app.analyser, (&player, &id), request).await?))
}

async fn judge(
    State(app): State<Arc<App>>,
    Named(player, id): Named,
    Body(attempt): Body<RepertoireAttempt>,
) -> Result<Json<RepertoireVerdict>, ApiError> {
    Ok(Json(app.preparer.judge((&player, &id), attempt).await?))
}

async fn departures(
    State(app): State<Arc<App>>,
    Named(player, id): Named,
    Body(request): Body<DepartureRequest>,
) -> Result<Json<Departures>, ApiError> {
    Ok(Json(app.preparer.departures(&app.analyser, (&player, &id), request).await?))
}
