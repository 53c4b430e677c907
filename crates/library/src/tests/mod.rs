//! The finder, on segments whose parts are in a map.

mod filters;
mod positions;

use std::collections::HashMap;

use touchmove_protocol::{GameFilter, GameOrder};
use touchmove_rules::pgn::{GameTree, PackedGame, Reader};

use crate::{Damaged, Finder, Layout, PartSource, PendingSegment, Query, Record, Segment, SegmentId};

#[derive(Default)]
struct Stored {
    segments: Vec<Segment>,
    parts: HashMap<i64, Vec<u8>>,
}

impl PartSource for &Stored {
    type Error = Damaged;

    fn read(&mut self, ids: &[i64]) -> Result<Vec<(i64, Vec<u8>)>, Damaged> {
        Ok(ids.iter().filter_map(|id| Some((*id, self.parts.get(id)?.clone()))).collect())
    }
}

impl Stored {
    fn new(games: &[GameTree], per_segment: usize) -> Stored {
        let mut stored = Stored::default();
        for (index, games) in games.chunks(per_segment).enumerate() {
            let mut pending = PendingSegment::default();
            games.iter().for_each(|game| pending.push(&Record::new(PackedGame::new(game)).unwrap()));
            let (built, id) = (pending.build(), SegmentId(index as i64 + 1));
            let layout = Layout::from_bytes(built.layout.to_bytes()).unwrap();
            stored.segments.push(Segment::stored(id, layout, (index * per_segment) as u32 + 1, Vec::new()));
            stored.parts.extend(built.parts.into_iter().map(|(number, part)| (id.part_ids().start + number, part)));
        }
        stored
    }

    fn finder(&self) -> Finder<'_, &Stored> {
        Finder::new(&self.segments, self)
    }

    /// The numbers of the games that match.
    fn search(&self, filter: &GameFilter, order: GameOrder) -> Vec<u32> {
        let found = self.finder().search(&Query::new(filter).unwrap(), order, usize::MAX).unwrap();
        assert_eq!(found.total, found.places.len());
        found.places.iter().map(|place| self.segments[place.segment as usize].number(place.ordinal)).collect()
    }
}

fn read(pgn: &str) -> Vec<GameTree> {
    Reader::new(pgn.as_bytes()).map(|game| game.unwrap().unwrap()).collect()
}
