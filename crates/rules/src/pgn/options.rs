//! What the reader passes to the scanner along with a chunk of text.

use super::text::Encoding;
use crate::notation::Language;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub language: Option<Language>,
    pub encoding: Option<Encoding>,
    pub ply_limit: Option<usize>,
    /// If set, a game that is legal in English is not tried in other languages.
    pub trusts_english: bool,
}

/// How a chunk's end relates to the stream.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ChunkKind {
    /// Another game follows the chunk.
    Inner,
    /// The stream ends with the chunk.
    Last,
    /// The chunk is the start of one game that exceeds the size limit.
    TooLong,
}
