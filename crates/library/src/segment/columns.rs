//! What the filters need to know of each game, a column at a time.

use std::hash::Hash;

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
struct DictionaryBuilder<K> {
    places: HashMap<K, u32>,
    lines: Vec<u8>,
}

impl<K: Hash + Eq> DictionaryBuilder<K> {
    fn place(&mut self, key: K, text: impl FnOnce(&K) -> String) -> u32 {
        let next = self.places.len() as u32;
        *self.places.entry(key).or_insert_with_key(|key| {
            self.lines.extend(text(key).bytes().chain([b'\n']));
            next
        })
    }
}

/// The lowest bytes of all the values come first, then the next, and so on. That compresses much better.
pub fn build(records: &[Record], mut store: impl FnMut(Part, &[u8])) {
    let (mut players, mut events, mut openings): (DictionaryBuilder<_>, DictionaryBuilder<_>, DictionaryBuilder<_>) =
        Default::default();
    let mut columns = COLUMNS.map(|_| Vec::with_capacity(records.len()));
    for record in records {
        let heading = record.heading();
        let [white, black] = heading.players.map(|name| players.place(name, |name| fold(name)));
        let opening = record.opening.map_or(["", ""], |opening| [opening.code, opening.name]);
        let values = [
            record.result.into(),
            heading.date.map_or(0, |date| date.code()),
            u32::from(heading.ratings[0]) << 16 | u32::from(heading.ratings[1]),
            white,
            black,
            events.place([heading.event, searchable_site(heading.site)], |both| fold(&both.join(" "))),
            openings.place(opening, |both| fold(&both.join(" "))),
            u32::from_le_bytes(record.men_left.0),
            (record.fingerprint >> 32) as u32,
            record.fingerprint as u32,
        ];
        columns.iter_mut().zip(values).for_each(|(column, value)| column.push(value));
    }
    for (column, values) in COLUMNS.into_iter().zip(columns) {
        let mut planes = Vec::with_capacity(4 * values.len());
        for shift in [0, 8, 16, 24] {
            planes.extend(values.iter().map(|value| (value >> shift) as u8));
        }
        store(Part::Column(column), &planes);
    }
    store(Part::Dictionary(Dictionary::Players), &players.lines);
    store(Part::Dictionary(Dictionary::Events), &events.lines);
    store(Part::Dictionary(Dictionary::Openings), &openings.lines);
}

/// An online game's site is its own address, of which only the host is worth searching.
fn searchable_site(site: &str) -> &str {
    let address = site.strip_prefix("https://").or_else(|| site.strip_prefix("http://"));
    address.and_then(|address| address.split('/').next()).unwrap_or(site)
}

pub fn read(planes: &[u8], games: usize) -> Result<Vec<u32>, Damaged> {
    if planes.len() != 4 * games {
        return Err(Damaged);
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|plane| &planes[plane * games..][..games]);
    Ok((0..games).map(|game| u32::from_le_bytes([a[game], b[game], c[game], d[game]])).collect())
}
