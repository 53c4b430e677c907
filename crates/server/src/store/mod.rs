//! The database, with a file for each table.
//!
//! SQLite serves one node. PostgreSQL serves any number, and carries notifications between them.

#[macro_use]
mod either;
#[macro_use]
mod query;
#[macro_use]
mod credentials;
#[macro_use]
mod games;

mod batch;
mod bus;
mod club_cards;
mod club_devices;
mod club_members;
mod club_records;
mod club_refusals;
mod clubs;
mod collections;
mod commit;
mod copy;
mod deadlines;
mod devices;
mod error;
mod filing;
mod health;
mod heartbeat;
mod homework;
mod imported_puzzles;
mod left_out;
mod library_games;
mod library_segments;
mod location;
mod log;
mod meetings;
mod migrations;
mod pacer;
mod players;
mod postgres;
mod postgres_url;
mod progress;
mod push;
mod puzzle_results;
mod ratings;
mod repertoires;
mod review_queue;
mod reviews;
mod rows;
mod schema;
mod server_values;
mod sqlite;
mod timeout;
mod tournaments;
mod writer;

use std::sync::Arc;

pub use bus::{Bus, Notification};
pub use club_cards::MemberSecrets;
pub use club_devices::{ClubEntrance, DeviceJoining};
pub use club_members::{Founding, NewMember};
pub use club_records::ClubRecord;
pub use club_refusals::RefusalCount;
pub use collections::{CollectionEdit, CollectionRow, HOST_COLLECTION, NewCollectionRow};
pub use copy::copy;
pub use credentials::{Caller, NewCredential};
pub use devices::{Entrance, Grant, StoredDevice};
use either::{Dialect, Pool};
pub use error::{OpenError, StoreError};
pub use filing::{FiledCopy, FiledGame, UnfiledGame};
pub use games::{Cursor, GameRow, ListedGame};
pub use homework::HomeworkRecord;
pub use imported_puzzles::PuzzleRow;
pub use library_games::{LibraryRow, MAX_ROW_BYTES, Unstored};
pub use library_segments::WrittenSegment;
pub use location::Location;
pub use log::{Appended, Deadline, LOST_STEP, Step};
pub use meetings::Visit;
pub use pacer::Pacer;
pub use players::PlayerEdit;
pub use push::PushSubscription;
pub use puzzle_results::{NewResult, RatingPair, Schedule, StoredResult};
pub use ratings::{RatingRow, UnratedResult};
pub use repertoires::{LearnedMove, RepertoireRecord, RepertoireRow, RepertoireWrite};
pub use review_queue::QueuedReview;
use sqlite::{checkpoint, files::ServerLock};
pub use sqlite::{files, salvage};
use timeout::DbTimeout;
use tokio::sync::Semaphore;
pub use tournaments::{NewGame, TournamentHead, TournamentStep};
use writer::Writer;

/// What a database is opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Creates the database or migrates it, as needed.
    Serve,
    /// For the target of a copy. A file must exist, be empty, and be used by no other process.
    Fill,
    /// For small changes beside a running server. Without one it is the same as `Serve`, but creates no file.
    Edit,
    /// Changes nothing, and can run beside a server.
    Read,
}

/// The connections to a database that has just been opened.
struct Connections {
    readers: Pool,
    writers: Pool,
    lock: Option<ServerLock>,
}

pub struct Store {
    readers: Pool,
    /// Fewer than the readers, so that one is left for the logs and the deadlines.
    read_turns: Semaphore,
    /// A separate pool, so that many reads cannot delay a move.
    writers: Pool,
    writer: Writer,
    db_timeout: Arc<DbTimeout>,
    last_probe: tokio::sync::Mutex<Option<health::Probe>>,
}

impl Store {
    pub async fn open(location: &Location, access: Access) -> Result<Store, OpenError> {
        let Connections { readers, writers, lock } = match location {
            Location::File(file) => sqlite::open(file, access).await?,
            Location::Postgres(url) => postgres::open(url, access).await?,
        };
        let db_timeout = Arc::new(DbTimeout::default());
        let checkpointer = match &writers {
            Pool::Sqlite(pool) if lock.is_some() => Some(checkpoint::Checkpointer::start(pool.clone()).await),
            _ => None,
        };
        let writer = Writer::spawn(writers.clone(), db_timeout.clone(), lock, checkpointer)?;
        let read_turns = Semaphore::new(if readers.dialect() == Dialect::Sqlite { 2 } else { 4 });
        Ok(Store { readers, read_turns, writers, writer, db_timeout, last_probe: Default::default() })
    }

    /// Whether the database has been migrated to this format or a later one.
    async fn has_format(&self, version: i64) -> Result<bool, StoreError> {
        const SQL: &str = "SELECT 1 FROM touchmove_format WHERE version = $1";
        read!(self, |pool| Ok(sqlx::query(SQL).bind(version).fetch_optional(pool).await?.is_some()))
    }

    /// The channel to the other nodes. SQLite has none.
    pub fn bus(&self) -> Option<Bus> {
        match &self.readers {
            Pool::Sqlite(_) => None,
            Pool::Postgres(pool) => Some(Bus::new(pool.clone())),
        }
    }

    /// Checkpoints a served SQLite file, however long that takes. Only closing the connections has a time limit.
    pub async fn close(&self) {
        if let (Pool::Sqlite(pool), Some(_)) = (&self.writers, &self.writer.state.lock)
            && !checkpoint::run_and_truncate(pool).await.unwrap_or(false)
        {
            tracing::warn!("the latest moves may still be in the -wal file: keep it beside the database");
        }
        let close = async {
            on_either!(&self.readers, |pool| pool.close().await);
            on_either!(&self.writers, |pool| pool.close().await);
        };
        let _ = tokio::time::timeout(timeout::QUERY_TIMEOUT, close).await;
    }
}
