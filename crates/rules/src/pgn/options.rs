//! What the reader passes to the scanner along with a chunk of text.

use super::text::Encoding;
use crate::notation::Language;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub language: Option<Language>,
    pub encoding: Option<Encoding>,
    pub ply_limit: Option<usize>,
    /// Whether a game that is legal in English is not tried in other languages.
    pub trusts_english: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ChunkKind {
    /// Another game follows.
    Inner,
    Last,
    /// It is only the start of one game.
    TooLong,
}
