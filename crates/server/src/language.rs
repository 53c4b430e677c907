//! The visitor's language: for what they are told, and for the piece letters that they type.

use axum::http::{HeaderMap, header};
use touchmove_rules::{Code, Language, Move, Position, Refusal};

tokio::task_local! {
    /// Any step of an answer may refuse, so the language goes with the task instead of through each of them.
    static SPOKEN: Language;
}

pub fn speaking<F: Future>(language: Language, answer: F) -> impl Future<Output = F::Output> {
    SPOKEN.scope(language, answer)
}

pub fn spoken() -> Language {
    SPOKEN.try_get().unwrap_or_default()
}

/// The first language of `Accept-Language`, where clients put the one that they like best.
pub fn accepted(headers: &HeaderMap) -> Language {
    let tags = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    tags.split([',', ';', '-']).next().and_then(|code| code.trim().parse().ok()).unwrap_or_default()
}

/// English letters are read too, but only where they mean nothing else: `Rf1` is a king's move in French.
pub fn read_move(position: &Position, text: &str, language: Option<Language>) -> Result<Move, Refusal> {
    match language.map(|language| position.read_move_in(text, language)) {
        Some(Err(refusal)) if refusal.code() == Code::Unreadable => position.read_move(text),
        read => read.unwrap_or_else(|| position.read_move(text)),
    }
}
