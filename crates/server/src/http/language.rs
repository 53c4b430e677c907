//! The language in which a client is answered.

use axum::http::{HeaderMap, header};
use touchmove_rules::Language;

tokio::task_local! {
    /// Extractors, middleware and handlers can all refuse a request, so the language is task-local and not a parameter.
    static CURRENT: Language;
}

/// Runs `work` with [`current`] set to `language`.
pub fn scope<F: Future>(language: Language, work: F) -> impl Future<Output = F::Output> {
    CURRENT.scope(language, work)
}

/// The language of the request that this task serves, or English outside a request.
pub fn current() -> Language {
    CURRENT.try_get().unwrap_or_default()
}

/// The first language of `Accept-Language`, where clients put the one that they prefer. English if it is unknown.
pub fn from_headers(headers: &HeaderMap) -> Language {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    tags.split([',', ';', '-']).next().and_then(|code| code.trim().parse().ok()).unwrap_or_default()
}
