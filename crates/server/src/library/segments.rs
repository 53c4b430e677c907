//! Loads the segments of some collections, and runs a [`Finder`] on them.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use quick_cache::{Weighter, sync::Cache};
use tokio::runtime::Handle;
use touchmove_library::{Damaged, Finder, PartSource, PendingSegment, Record, Segment};
use touchmove_protocol::CollectionId;

use super::{Library, LibraryError};
use crate::{
    compute::ShouldStop,
    store::{CollectionRow, LibraryRow, Store},
};

const CACHE_BYTES: u64 = 64 << 20;
/// A search for material is the slowest, and takes under a second for a million games.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(30);
const COMMAND_TIMEOUT: Duration = Duration::from_hours(1000);

type Key = (CollectionId, [i64; 3]);

/// A collection's segments at one version. Its rows are indexed in memory, as an import's games are in the database.
#[derive(Clone)]
struct Loaded {
    segments: Vec<Segment>,
    bytes: u64,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Loaded> for ByBytes {
    fn weight(&self, _: &Key, loaded: &Loaded) -> u64 {
        // A segment takes up to a few kilobytes besides its parts.
        loaded.bytes + 4096 * (loaded.segments.len() as u64 + 1)
    }
}

pub(super) struct SegmentCache(Cache<Key, Loaded, ByBytes>);

impl Default for SegmentCache {
    fn default() -> SegmentCache {
        // So few expected entries make one shard, which can then hold the largest collection.
        SegmentCache(Cache::with_weighter(32, CACHE_BYTES, ByBytes))
    }
}

/// Reads parts from a thread of the pool.
pub(super) struct StoredParts<'a> {
    store: &'a Store,
    runtime: &'a Handle,
    should_stop: ShouldStop<'a>,
}

impl PartSource for StoredParts<'_> {
    type Error = LibraryError;

    fn read(&mut self, ids: &[i64]) -> Result<Vec<(i64, Vec<u8>)>, LibraryError> {
        if (self.should_stop)() {
            return Err(LibraryError::Busy);
        }
        Ok(self.runtime.block_on(self.store.library_parts(ids))?)
    }
}

impl Library {
    /// Each segment's `collection` is an index into the given ones.
    pub(super) async fn segments(&self, collections: &[&CollectionRow]) -> Result<Arc<[Segment]>, LibraryError> {
        let mut segments = Vec::new();
        for (index, row) in collections.iter().enumerate().filter(|(_, row)| row.games > 0) {
            let loaded = self.cache.0.get_or_insert_async(&(row.id.clone(), row.version), self.load(row)).await?;
            segments.extend(loaded.segments.into_iter().map(|segment| segment.in_collection(index)));
        }
        Ok(segments.into())
    }

    async fn load(&self, collection: &CollectionRow) -> Result<Loaded, LibraryError> {
        let stored = self.store.segments(&collection.id).await?.into_iter().map(|row| row.segment);
        let loaded = Loaded { segments: stored.collect::<Result<_, _>>()?, bytes: 0 };
        if !collection.has_rows {
            return Ok(loaded);
        }
        let rows = self.store.library_rows(&collection.id).await?;
        Ok(self.pool.run_short(|| with_rows(loaded, rows)).await.ok_or(Damaged)??)
    }

    /// Runs a job on a thread of the pool. It is stopped if this future is dropped, or a server's search takes too long.
    pub(super) async fn find<T: Send + 'static>(
        &self,
        segments: &Arc<[Segment]>,
        job: impl FnOnce(&mut Finder<StoredParts>, &[Segment]) -> Result<T, LibraryError> + Send + 'static,
    ) -> Result<T, LibraryError> {
        let (store, runtime, segments) = (self.store.clone(), Handle::current(), segments.clone());
        let due = Instant::now() + if self.is_serving { SEARCH_TIMEOUT } else { COMMAND_TIMEOUT };
        let work = move |should_stop: ShouldStop| {
            job(&mut Finder::new(&segments, StoredParts { store: &store, runtime: &runtime, should_stop }), &segments)
        };
        self.pool.run(due, work).await.ok_or(Damaged)?
    }
}

fn with_rows(mut indexed: Loaded, rows: Vec<LibraryRow>) -> Result<Loaded, Damaged> {
    let mut rows = rows.into_iter().peekable();
    while rows.peek().is_some() {
        let (mut pending, mut games) = (PendingSegment::default(), Vec::new());
        while let Some(row) = rows.next_if(|_| !pending.is_full()) {
            pending.push(&Record::new(row.game).ok_or(Damaged)?);
            games.push((row.number, row.color));
        }
        let built = pending.build();
        indexed.bytes += built.bytes() as u64;
        indexed.segments.push(Segment::in_memory(built, games));
    }
    Ok(indexed)
}
