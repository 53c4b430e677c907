//! What the filters need to know of each game, a column at a time.

use foldhash::HashMap;

use super::{Damaged, Part};
use crate::{record::Record, text::fold};

/// A `u32` for each game. The order is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Result,
    /// A period's code, or 0.
    Date,
    /// White's in the high half.
    Ratings,
    /// This and the next three are places in a [`Dictionary`].
    White,
    Black,
    Event,
    Opening,
    /// At the end of the game.
    MenLeft,
    FingerprintHigh,
    FingerprintLow,
}

/// Distinct texts, folded, each on a line. The order is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dictionary {
    Players,
    /// The event and the site.
    Events,
    /// The ECO code and the name.
    Openings,
}

/// In the order of [`Column`].
const COLUMNS: [Column; 10] = {
    use Column::*;
    [Result, Date, Ratings, White, Black, Event, Opening, MenLeft, FingerprintHigh, FingerprintLow]
};

#[derive(Default)]
struct DictionaryBuilder {
    places: HashMap<Box<str>, u32>,
    lines: Vec<u8>,
}

impl DictionaryBuilder {
    fn place(&mut self, text: &str) -> u32 {
        if let Some(&place) = self.places.get(text) {
            return place;
        }
        self.lines.extend(fold(text).bytes().chain([b'\n']));
        self.places.insert(text.into(), self.places.len() as u32);
        self.places.len() as u32 - 1
    }
}

#[derive(Default)]
pub struct ColumnBuilder {
    columns: [Vec<u32>; COLUMNS.len()],
    players: DictionaryBuilder,
    events: DictionaryBuilder,
    openings: DictionaryBuilder,
}

impl ColumnBuilder {
    pub fn push(&mut self, record: &Record) {
        let mut names = record.names.split('\n');
        let [white, black, event] = std::array::from_fn(|_| names.next().unwrap_or_default());
        let opening = record.opening().map(|opening| [opening.code, " ", opening.name].concat());
        let values = [
            record.result.into(),
            record.date,
            u32::from(record.ratings[0]) << 16 | u32::from(record.ratings[1]),
            self.players.place(white),
            self.players.place(black),
            self.events.place(event),
            self.openings.place(&opening.unwrap_or_default()),
            u32::from_le_bytes(record.outline.men_left.0),
            (record.fingerprint >> 32) as u32,
            record.fingerprint as u32,
        ];
        self.columns.iter_mut().zip(values).for_each(|(column, value)| column.push(value));
    }

    /// The lowest bytes of all the values come first, then the next, and so on. That compresses much better.
    pub fn build(self, mut store: impl FnMut(Part, &[u8])) {
        for (column, values) in COLUMNS.into_iter().zip(self.columns) {
            let mut planes = Vec::with_capacity(4 * values.len());
            for shift in [0, 8, 16, 24] {
                planes.extend(values.iter().map(|value| (value >> shift) as u8));
            }
            store(Part::Column(column), &planes);
        }
        store(Part::Dictionary(Dictionary::Players), &self.players.lines);
        store(Part::Dictionary(Dictionary::Events), &self.events.lines);
        store(Part::Dictionary(Dictionary::Openings), &self.openings.lines);
    }
}

pub fn read(planes: &[u8], games: usize) -> Result<Vec<u32>, Damaged> {
    if planes.len() != 4 * games {
        return Err(Damaged);
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|plane| &planes[plane * games..][..games]);
    Ok((0..games).map(|game| u32::from_le_bytes([a[game], b[game], c[game], d[game]])).collect())
}
