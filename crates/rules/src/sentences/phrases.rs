//! Figures and fragments that this crate's sentences use in every language.

use crate::{
    notation::Language,
    pgn::limits::{MAX_COMMENT_BYTES, MAX_GAME_BYTES, MAX_TAG_BYTES},
};

pub const MAX_GAME_MIB: usize = MAX_GAME_BYTES >> 20;
pub const MAX_COMMENT_MIB: usize = MAX_COMMENT_BYTES >> 20;
pub const MAX_TAG_KIB: usize = MAX_TAG_BYTES >> 10;

/// Respells moves in English SAN with a language's piece letters, and joins them with `or`.
pub fn alternatives(spellings: &[String], letters: Language, or: &str) -> String {
    spellings.iter().map(|san| letters.respell(san)).collect::<Vec<_>>().join(or)
}

/// Drops a remark about the piece letters if they are English, since those are the standard.
pub fn unless_english(letters: Language, remark: String) -> String {
    if letters == Language::ENGLISH { String::new() } else { remark }
}
