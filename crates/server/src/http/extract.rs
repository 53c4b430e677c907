//! Axum extractors that reject a request with an [`ApiError`], so that every refusal is JSON and translated.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    body::Bytes,
    extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request},
    http::{StatusCode, header, request::Parts},
};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use touchmove_protocol::{GameId, PossibleMate};
use touchmove_rules::Language;
use touchmove_session::Command;

use super::{
    app::App,
    error::ApiError,
    json_error::JsonError,
    limits::{check_content_length, max_body_bytes},
};
use crate::games::LoadedGame;

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A body that is a JSON object, whatever the `Content-Type` says. An empty body counts as an empty object.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(mut request: Request, app: &Arc<App>) -> Result<Body<T>, ApiError> {
        let max_bytes = max_body_bytes(request.uri().path());
        check_content_length(request.headers(), max_bytes)?;
        DefaultBodyLimit::max(max_bytes).apply(&mut request);
        let bytes = timeout(app.timeout_scale.apply(BODY_TIMEOUT), Bytes::from_request(request, app))
            .await
            .map_err(|_| ApiError::BodyTooSlow)?
            .map_err(|rejection| match rejection.status() {
                StatusCode::PAYLOAD_TOO_LARGE => ApiError::BodyTooLarge { max_bytes },
                _ => ApiError::BodyCutShort,
            })?;
        parse_body(&bytes).map(Body)
    }
}

pub fn parse_body<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ApiError> {
    // Some Windows tools write a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
    parse_object(if json.is_empty() { b"{}" } else { json })
}

pub fn parse_object<T: DeserializeOwned>(json: &[u8]) -> Result<T, ApiError> {
    // Serde would also read a struct from an array, by position.
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(ApiError::NotAJsonObject);
    }
    if let Ok(value) = serde_json::from_slice(json) {
        return Ok(value);
    }
    // Parse again with path tracking, which is slower, to name the field at fault.
    let mut reader = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(JsonError::from)?;
    reader.end().map_err(JsonError::from)?;
    Ok(value)
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Path)]
pub struct GamePath {
    /// The game's id.
    id: String,
}

/// The game that the path names. Its methods run to completion even if the client disconnects.
pub struct RequestedGame {
    pub loaded: Arc<LoadedGame>,
    tasks: TaskTracker,
}

impl RequestedGame {
    pub async fn refresh(&self) -> Result<(), ApiError> {
        let loaded = self.loaded.clone();
        run_to_completion(&self.tasks, async move { loaded.refresh().await }).await
    }

    pub async fn possible_mate(&self) -> Result<PossibleMate, ApiError> {
        let loaded = self.loaded.clone();
        run_to_completion(&self.tasks, async move { loaded.possible_mate().await }).await
    }

    pub async fn perform(&self, command: Command) -> Result<(), ApiError> {
        let loaded = self.loaded.clone();
        run_to_completion(&self.tasks, async move { loaded.perform(&command).await }).await
    }
}

/// Runs `work` in its own task, so that a disconnect cannot cancel it between storing a step and broadcasting it.
pub async fn run_to_completion<T: Send + 'static, E: Into<ApiError> + Send + 'static>(
    tasks: &TaskTracker,
    work: impl Future<Output = Result<T, E>> + Send + 'static,
) -> Result<T, ApiError> {
    match tasks.spawn(work).await {
        Ok(outcome) => outcome.map_err(Into::into),
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        // The runtime is shutting down, and will drop this task too.
        Err(_) => std::future::pending().await,
    }
}

impl FromRequestParts<Arc<App>> for RequestedGame {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<RequestedGame, ApiError> {
        let path = Path::<GamePath>::from_request_parts(parts, app).await.ok();
        let id = path.and_then(|path| GameId::parse(&path.id)).ok_or(ApiError::NoSuchGame)?;
        Ok(RequestedGame { loaded: app.games.get(&id).await?, tasks: app.tasks.clone() })
    }
}

/// The ids in a path under `/api/clubs`. One that cannot be an id names no club.
pub struct ClubPath<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for ClubPath<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<ClubPath<T>, ApiError> {
        Path::from_request_parts(parts, state).await.map(|Path(ids)| ClubPath(ids)).map_err(|_| ApiError::NoSuchClub)
    }
}

/// The parameters of the query.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Query<T>, ApiError> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query
            .map(|query| Query(query.0))
            .map_err(|_| ApiError::BadQuery { name: parts.uri.query().unwrap_or_default().into() })
    }
}

/// The query's `language` parameter, if it has one.
#[derive(utoipa::IntoParams)]
#[into_params(names("language"), parameter_in = Query)]
pub struct LanguageQuery(
    /// The piece letters' language, if it is not to be detected.
    #[param(value_type = Option<String>)]
    pub Option<Language>,
);

impl<S: Sync> FromRequestParts<S> for LanguageQuery {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<LanguageQuery, ApiError> {
        let given =
            parts.uri.query().and_then(|query| query.split('&').find_map(|pair| pair.strip_prefix("language=")));
        given.map(str::parse::<Language>).transpose().map(LanguageQuery).map_err(ApiError::UnknownLanguage)
    }
}

/// The bearer token, if there is one.
pub struct BearerToken(pub Option<String>);

impl<S: Sync> FromRequestParts<S> for BearerToken {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<BearerToken, Infallible> {
        let credentials =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let bearer = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(BearerToken(bearer.map(|(_, token)| token.trim().to_owned())))
    }
}
