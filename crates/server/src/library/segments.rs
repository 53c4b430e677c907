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
/// A search for material reads a million games in about a second.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(30);
const COMMAND_TIMEOUT: Duration = Duration::from_hours(1000);

/// The rows of a collection at one revision, indexed as an import's games are.
#[derive(Clone)]
struct IndexedRows {
    segments: Vec<Segment>,
    bytes: u64,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<(CollectionId, i64), IndexedRows> for ByBytes {
    fn weight(&self, _: &(CollectionId, i64), rows: &IndexedRows) -> u64 {
        rows.bytes.max(1)
    }
}

pub(super) struct RowCache(Cache<(CollectionId, i64), IndexedRows, ByBytes>);

impl Default for RowCache {
    fn default() -> RowCache {
        // So few expected entries make one shard, which can then hold the largest collection.
        RowCache(Cache::with_weighter(32, CACHE_BYTES, ByBytes))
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
        if collections.is_empty() {
            return Ok(segments.into());
        }
        for row in self.store.segments(&collections.iter().map(|row| &row.id).collect::<Vec<_>>()).await? {
            let collection = collections.iter().position(|it| it.id == row.collection).ok_or(Damaged)?;
            segments.push(row.segment?.in_collection(collection));
        }
        for (collection, row) in collections.iter().enumerate() {
            if let Some(revision) = row.row_revision {
                let key = (row.id.clone(), revision);
                let rows = self.row_cache.0.get_or_insert_async(&key, self.index_rows(&row.id)).await?;
                segments.extend(rows.segments.into_iter().map(|segment| segment.in_collection(collection)));
            }
        }
        Ok(segments.into())
    }

    async fn index_rows(&self, collection: &CollectionId) -> Result<IndexedRows, LibraryError> {
        let rows = self.store.library_rows(collection).await?;
        Ok(self.pool.run_short(|| index_rows(rows)).await.ok_or(Damaged)??)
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

fn index_rows(rows: Vec<LibraryRow>) -> Result<IndexedRows, Damaged> {
    let (mut indexed, mut rows) = (IndexedRows { segments: Vec::new(), bytes: 0 }, rows.into_iter().peekable());
    while rows.peek().is_some() {
        let (mut pending, mut games) = (PendingSegment::default(), Vec::new());
        while let Some(row) = rows.next_if(|_| !pending.is_full()) {
            pending.push(&Record::new(row.game).ok_or(Damaged)?);
            games.push((row.number, row.color));
        }
        let built = pending.build();
        // The smallest segment takes a few kilobytes besides its parts.
        indexed.bytes += built.bytes() as u64 + 4096;
        indexed.segments.push(Segment::in_memory(built, games));
    }
    Ok(indexed)
}
