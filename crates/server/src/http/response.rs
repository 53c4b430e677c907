//! Turns an [`ApiError`] into a response, and answers a request that has no result.

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use touchmove_protocol::Refused;

use super::{error::ApiError, language};
use crate::common::metrics::METRICS;

/// An empty JSON object, so that a client can read every response alike.
pub struct Done;

impl IntoResponse for Done {
    fn into_response(self) -> Response {
        Json(serde_json::Map::new()).into_response()
    }
}

impl ApiError {
    /// A whole HTTP response, for a connection that is refused before any request is read.
    pub fn to_raw_response(&self) -> String {
        let body = serde_json::json!(self.to_refused()).to_string();
        let head = "Content-Type: application/json\r\nRetry-After: 1\r\nConnection: close";
        format!("HTTP/1.1 {}\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", self.status(), body.len())
    }

    fn status(&self) -> StatusCode {
        let (status, _) = self.status_and_code();
        StatusCode::from_u16(status).expect("`status_and_code` gives valid statuses")
    }

    /// The refusal's JSON body, in the current language. Each refusal comes here once, so this also counts it.
    pub fn to_refused(&self) -> Refused {
        let (_, code) = self.status_and_code();
        METRICS.refusals.get_or_create(&[("code", code)]).inc();
        let (squares, attacks) = match self {
            ApiError::Rules(refusal) => (refusal.squares(), refusal.attacks()),
            _ => Default::default(),
        };
        Refused {
            code: code.into(),
            message: self.sentence_in(language::current()),
            squares: squares.into_iter().map(Into::into).collect(),
            attacks: attacks.into_iter().map(|(from, to)| [from.into(), to.into()]).collect(),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status();
        let mut response = (status, Json(self.to_refused())).into_response();
        let retry_seconds = if let ApiError::PictureLocked { minutes } = self { minutes * 60 } else { 1 };
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                (header::RETRY_AFTER, retry_seconds.into())
            }
            _ => return response,
        };
        response.headers_mut().insert(name, value);
        response
    }
}
