//! The visitor that receives a game as it is parsed, and its two simplest implementations.

use crate::position::{Move, Position};

/// Receives a game's moves and annotations, in the order in which they are written.
pub trait Builder {
    /// A new builder, which may discard the plies past `limit`.
    fn with_limit(limit: usize) -> Self;
    /// The number of plies received, in all lines.
    fn plies(&self) -> usize;
    /// `played` is `None` for a null move, and `depth` is 0 in the main line.
    fn play(&mut self, before: &Position, played: Option<Move>, depth: usize);
    fn comment(&mut self, _text: &str) {}
    fn glyph(&mut self, _glyph: u8) {}
    fn open_variation(&mut self) {}
    fn close_variation(&mut self) {}
    /// The position at the end of the main line.
    fn end(&mut self, _position: &Position) {}
}

/// Counts plies, and keeps nothing else.
#[derive(Default)]
pub struct PlyCounter {
    pub main_line: usize,
    variations: usize,
}

impl Builder for PlyCounter {
    fn with_limit(_: usize) -> PlyCounter {
        PlyCounter::default()
    }

    fn plies(&self) -> usize {
        self.main_line + self.variations
    }

    #[inline(always)]
    fn play(&mut self, _: &Position, _: Option<Move>, depth: usize) {
        if depth == 0 {
            self.main_line += 1;
        } else {
            self.variations += 1;
        }
    }
}

/// Keeps the moves of every line.
impl Builder for Vec<Move> {
    fn with_limit(_: usize) -> Vec<Move> {
        Vec::new()
    }

    fn plies(&self) -> usize {
        self.len()
    }

    fn play(&mut self, _: &Position, played: Option<Move>, _: usize) {
        self.extend(played);
    }
}
