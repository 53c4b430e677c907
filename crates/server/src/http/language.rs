//! The visitor's language, for the sentences that they are sent.

use axum::http::{HeaderMap, header};
use touchmove_rules::Language;

tokio::task_local! {
    /// Any step of an answer may refuse, so the language goes with the task instead of through each of them.
    static CURRENT: Language;
}

pub fn scope<F: Future>(language: Language, answer: F) -> impl Future<Output = F::Output> {
    CURRENT.scope(language, answer)
}

pub fn current() -> Language {
    CURRENT.try_get().unwrap_or_default()
}

/// The first language of `Accept-Language`, where clients put the one that they like best.
pub fn from_headers(headers: &HeaderMap) -> Language {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    tags.split([',', ';', '-']).next().and_then(|code| code.trim().parse().ok()).unwrap_or_default()
}
