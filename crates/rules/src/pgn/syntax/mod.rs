//! The grammar of PGN as people write it, over text that holds whole games.

mod cursor;
mod header;
mod marks;
mod movetext;
mod prose;
mod tag;
mod token;

pub(super) use cursor::Cursor;
pub(super) use header::{Header, tag_name};
pub(super) use marks::Score;
pub(super) use movetext::Movetext;
pub(super) use tag::is_tag_line;

use crate::position::{Move, Position};

/// Is told of a game's moves and notes, in the order in which they are written.
pub(super) trait Builder: Default {
    /// `played` is `None` for a null move, and `depth` is 0 in the main line.
    fn play(&mut self, before: &Position, played: Option<Move>, depth: usize);
    fn comment(&mut self, _text: &str) {}
    fn glyph(&mut self, _glyph: u8) {}
    fn open_variation(&mut self) {}
    fn close_variation(&mut self) {}
}

/// Counts the main line.
#[derive(Default)]
pub(super) struct Plies(pub usize);

impl Builder for Plies {
    #[inline(always)]
    fn play(&mut self, _: &Position, _: Option<Move>, depth: usize) {
        self.0 += usize::from(depth == 0);
    }
}

/// Keeps the moves of every line.
impl Builder for Vec<Move> {
    fn play(&mut self, _: &Position, played: Option<Move>, _: usize) {
        self.extend(played);
    }
}
