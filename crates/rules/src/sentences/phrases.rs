//! Figures and fragments that this crate's sentences use in every language.

use crate::{
    notation::Language,
    pgn::{LONGEST_COMMENT, LONGEST_GAME, LONGEST_TAG},
};

pub const GAME_MIB: usize = LONGEST_GAME >> 20;
pub const COMMENT_MIB: usize = LONGEST_COMMENT >> 20;
pub const TAG_KIB: usize = LONGEST_TAG >> 10;

/// Respells moves in English SAN with a language's piece letters, and joins them with `or`.
pub fn alternatives(spellings: &[String], letters: Language, or: &str) -> String {
    spellings.iter().map(|san| letters.respell(san)).collect::<Vec<_>>().join(or)
}

/// Drops a remark about the piece letters if they are English, since those are the standard.
pub fn unless_english(letters: Language, remark: String) -> String {
    if letters == Language::ENGLISH { String::new() } else { remark }
}
