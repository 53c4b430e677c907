//! When each position of a repertoire is asked again.

use std::{collections::HashMap, time::Duration};

use touchmove_protocol::{RepertoireProgress, Timestamp};

use super::book::Book;
use crate::store::LearnedMove;

/// The wait after each right answer in a row. The last one repeats, as an opening is forgotten if it is not played.
const INTERVAL_DAYS: [u64; 6] = [1, 3, 7, 21, 60, 180];
/// So that a position is there for somebody who practises at about the same time each day.
const HEAD_START: Duration = Duration::from_hours(4);

#[derive(Clone, Copy)]
pub enum Answer {
    /// The player made the move that they were shown.
    Copied,
    Recalled,
    Missed,
}

/// What to store, if anything. `uci` is the right move that the player made, or is about to be shown.
///
/// A new or missed move is due at once, so that it is asked in the same sitting. A right answer counts only once the
/// move is due, so a request that is sent twice counts once.
pub fn after(known: Option<LearnedMove>, answer: Answer, uci: &str, now: Timestamp) -> Option<LearnedMove> {
    let repetitions = match (answer, known) {
        (Answer::Missed, _) | (Answer::Copied, None) => {
            return Some(LearnedMove { uci: uci.into(), repetitions: 0, due_at: now });
        }
        (Answer::Recalled, None) => 0,
        (Answer::Recalled, Some(known)) if known.due_at <= now => known.repetitions,
        _ => return None,
    };
    let days = INTERVAL_DAYS[(repetitions as usize).min(INTERVAL_DAYS.len() - 1)];
    let due_at = now + (Duration::from_hours(24 * days) - HEAD_START);
    Some(LearnedMove { uci: uci.into(), repetitions: repetitions + 1, due_at })
}

/// When each of a book's entries is due. It is `None` for one that has not been learned.
pub struct Schedule(pub Vec<Option<Timestamp>>);

impl Schedule {
    /// A position whose learned move has left the repertoire is new again.
    pub fn new(book: &Book, learned: &HashMap<u64, LearnedMove>) -> Schedule {
        let due_times = book.entries.iter().map(|entry| {
            let learned = learned.get(&entry.key)?;
            let is_kept = entry.moves.iter().any(|(known, _)| entry.position.uci(known.played) == learned.uci);
            is_kept.then_some(learned.due_at)
        });
        Schedule(due_times.collect())
    }

    pub fn progress(&self, book: &Book, now: Timestamp) -> RepertoireProgress {
        let due_times = || book.asked().filter_map(|index| self.0[index]);
        RepertoireProgress {
            positions: book.asked().count() as u32,
            learned: due_times().count() as u32,
            due: due_times().filter(|&at| at <= now).count() as u32,
            next_due_at: due_times().filter(|&at| at > now).min(),
        }
    }
}
