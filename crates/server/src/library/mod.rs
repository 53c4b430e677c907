//! The games library: collections, their games, imports and searches. The library crate does the indexing.

mod collections;
mod error;
mod games;
mod import;
mod search;
mod segments;

use std::{io, sync::Arc, time::Duration};

pub use collections::{Readable, Reader};
pub use error::LibraryError;
pub use import::{Import, ImportCounts};
pub use search::{ReadGame, Search};
use segments::SegmentCache;
use tokio::{sync::Notify, time::timeout};

use crate::{
    common::clock,
    compute::{Pool, spare_cores},
    filing::Filing,
    store::{Store, StoreError},
};

/// What each player may store unless the host says otherwise. It holds about two million tournament games.
pub const DEFAULT_LIBRARY_MB: u32 = 500;
/// A deleted player's segments, and those of an import that a crash cut off, are found this often.
const REMOVAL_INTERVAL: Duration = Duration::from_secs(30);

pub struct Library {
    store: Arc<Store>,
    /// For each player. The host has no limit.
    max_bytes: u64,
    /// Whether it is part of a server, and not of a command.
    is_serving: bool,
    pub filing: Filing,
    pool: Pool,
    cache: SegmentCache,
    has_unused_segments: Notify,
}

impl Library {
    pub fn for_server(store: Arc<Store>, max_mb: u32) -> io::Result<Library> {
        Library::new(store, u64::from(max_mb) * 1_000_000, true)
    }

    pub fn for_command(store: Arc<Store>) -> io::Result<Library> {
        Library::new(store, u64::MAX, false)
    }

    fn new(store: Arc<Store>, max_bytes: u64, is_serving: bool) -> io::Result<Library> {
        // More than the spare cores, so that one long search does not hold up the explorer.
        let pool = Pool::with_threads(spare_cores() + 1)?;
        Ok(Library {
            filing: Filing::new(store.clone()),
            store,
            max_bytes,
            is_serving,
            pool,
            cache: SegmentCache::default(),
            has_unused_segments: Notify::new(),
        })
    }

    /// Whether an import should keep to one core, and leave the others to the games.
    pub fn shares_machine(&self) -> bool {
        self.is_serving || self.store.is_beside_server()
    }

    /// Frees the space of deleted collections and of imports that were cut off.
    pub async fn remove_unused(&self) -> Result<(), StoreError> {
        self.store.remove_unused_segments(clock::now(), self.is_serving).await
    }

    /// Keeps doing so, on every node.
    pub async fn run(&self) {
        loop {
            let _ = timeout(REMOVAL_INTERVAL, self.has_unused_segments.notified()).await;
            // The next turn tries again, and the store reports a database that fails.
            let _ = self.remove_unused().await;
        }
    }
}
