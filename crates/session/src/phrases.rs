//! The stickers and set phrases that each seat has sent.

use touchmove_protocol::{BySeat, Phrase, Said, Seat};

use crate::{entry::Entry, error::CommandError};

/// Enough for "Good game" and a sticker or two, and too few to pester with.
pub const MAX_PHRASES_PER_PLY: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Phrases {
    pub last: BySeat<Option<Said>>,
    /// How many each seat has sent at the ply of its last.
    counts: BySeat<u32>,
}

impl Phrases {
    pub fn judge(&self, seat: Seat, phrase: Phrase, ply: usize) -> Result<Vec<Entry>, CommandError> {
        if self.count_at(seat, ply) >= MAX_PHRASES_PER_PLY {
            return Err(CommandError::TooManyPhrases { max: MAX_PHRASES_PER_PLY });
        }
        Ok(vec![Entry::Said { seat, phrase }])
    }

    pub fn record(&mut self, seat: Seat, said: Said) {
        self.counts[seat] = self.count_at(seat, said.ply) + 1;
        self.last[seat] = Some(said);
    }

    fn count_at(&self, seat: Seat, ply: usize) -> u32 {
        if self.last[seat].is_some_and(|said| said.ply == ply) { self.counts[seat] } else { 0 }
    }
}
