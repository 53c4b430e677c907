//! Positions and moves as text.

mod characters;
pub(crate) mod fast_san;
mod fen;
mod language;
mod pasted_fen;
mod san;
pub(crate) mod typed;
mod words;

pub(crate) use characters::{excerpt, fold_to_ascii, is_blank, is_dash, is_invisible};
pub use fen::FenError;
pub(crate) use fen::{Counter, FenErrorKind, MAX_FEN_BYTES};
pub(crate) use language::LanguageNames;
pub use language::{Language, LanguageError};
