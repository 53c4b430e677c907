//! The limits past which a game is a fault. They bound the reader's memory. Lengths are in bytes of UTF-8.

pub const MAX_GAME_BYTES: usize = 4 << 20;
pub const MAX_COMMENT_BYTES: usize = 1 << 20;
/// The limit for a comment that has other braces inside it.
pub const MAX_NESTED_COMMENT_BYTES: usize = 32 << 10;
pub const MAX_TAG_BYTES: usize = 64 << 10;
pub const MAX_WORD_BYTES: usize = 255;
pub const MAX_VARIATION_DEPTH: usize = 255;
