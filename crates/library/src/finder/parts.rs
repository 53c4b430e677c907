//! Reads the parts of segments, many at a time.

use std::collections::HashMap;

use crate::segment::{
    Damaged, Part, PartSource, Segment, Storage,
    columns::{self, Column, Dictionary},
};

/// Bounds a query's memory, and how long one read of the database takes.
const PARTS_PER_READ: usize = 64;

pub struct Parts<'a, S> {
    pub segments: &'a [Segment],
    pub source: S,
}

impl<S: PartSource> Parts<'_, S> {
    /// Visits the content of each part, in order. Each comes with the index of its segment, and must come only once.
    pub fn for_each(
        &mut self,
        wanted: &[(usize, Part)],
        mut visit: impl FnMut(usize, Part, Vec<u8>) -> Result<(), Damaged>,
    ) -> Result<(), S::Error> {
        for some in wanted.chunks(PARTS_PER_READ) {
            let id = |&(segment, part): &(usize, Part)| match self.segments[segment].storage {
                Storage::Database { id, .. } => Some(id.part_ids().start + part.number()),
                Storage::Memory(_) => None,
            };
            let ids: Vec<i64> = some.iter().filter_map(id).collect();
            let mut read: HashMap<_, _> =
                if ids.is_empty() { HashMap::new() } else { self.source.read(&ids)?.into_iter().collect() };
            for wanted @ &(segment, part) in some {
                let stored = match &self.segments[segment].storage {
                    Storage::Database { .. } => id(wanted).and_then(|id| read.remove(&id)),
                    Storage::Memory(memory) => memory.parts.get(&part.number()).cloned(),
                };
                visit(segment, part, part.open(stored.ok_or(Damaged)?)?)?;
            }
        }
        Ok(())
    }

    pub fn one(&mut self, segment: usize, part: Part) -> Result<Vec<u8>, S::Error> {
        let mut content = Vec::new();
        self.for_each(&[(segment, part)], |_, _, bytes| {
            content = bytes;
            Ok(())
        })?;
        Ok(content)
    }

    pub fn column(&mut self, segment: usize, column: Column) -> Result<Vec<u32>, S::Error> {
        Ok(columns::read(&self.one(segment, Part::Column(column))?, self.segments[segment].layout.games())?)
    }

    pub fn dictionary(&mut self, segment: usize, dictionary: Dictionary) -> Result<String, S::Error> {
        Ok(String::from_utf8(self.one(segment, Part::Dictionary(dictionary))?).map_err(|_| Damaged)?)
    }
}
