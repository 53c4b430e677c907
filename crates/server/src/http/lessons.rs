//! The route that marks the lessons' exercises. It is the page's own, and so is left out of the API's description.

use std::sync::Arc;

use axum::{Json, extract::State};

use super::{App, extract::Body};
use crate::{
    exercise,
    problem::Problem,
    protocol::{Attempt, Marked},
};

pub async fn mark(State(app): State<Arc<App>>, Body(attempt): Body<Attempt>) -> Result<Json<Marked>, Problem> {
    app.games.bots().in_pool(move || exercise::mark(attempt)).await.ok_or(Problem::Full("exercises"))?.map(Json)
}
