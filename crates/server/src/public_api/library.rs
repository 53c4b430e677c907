//! The games library for the commands, with or without a running server.

use std::{ffi::OsStr, io::Write, pin::pin, sync::Arc};

use futures_util::TryStreamExt;
use touchmove_library::Record;
use touchmove_protocol::{CollectionId, CollectionKind, Exploration, GameFilter, GameOrder, SearchResult};

use super::{
    error::{Cause, Error},
    location::{open_or_create, parse_location},
};
pub use crate::library::ImportCounts;
use crate::{
    library::{Import, Library, LibraryError, Reader},
    store::{Access, CollectionEdit, Store},
};

/// A collection, as the operator sees it.
#[derive(Debug)]
#[non_exhaustive]
pub struct ListedCollection {
    /// What `--collection` takes.
    pub id: CollectionId,
    /// Whether it is the host's, a player's own games, and so on.
    pub kind: CollectionKind,
    /// Empty unless a player has named it.
    pub name: String,
    /// The owner's name, if they have one.
    pub owner: Option<String>,
    /// Whether every player can read it.
    pub is_open: bool,
    /// How many it holds.
    pub games: u32,
    /// What they take, with their index.
    pub bytes: u64,
}

/// A database's library. A filter that names no collection means the host's.
pub struct LibraryAdmin {
    library: Arc<Library>,
    store: Arc<Store>,
    database: String,
}

/// An import that adds all of its games or none. Its methods block, so call them outside the async runtime.
pub struct LibraryImport {
    import: Import,
    database: String,
}

impl LibraryAdmin {
    /// Opens a database without changing it.
    pub async fn open_to_read(database: &OsStr) -> Result<LibraryAdmin, Error> {
        let location = parse_location(database)?;
        let store = Store::open(&location, Access::Read).await;
        let admin = LibraryAdmin::new(
            store.map_err(|error| Error::new(Cause::Open(location.to_string(), error)))?,
            location.to_string(),
        )?;
        if admin.store.has_library().await.map_err(|error| admin.error(error))? {
            return Ok(admin);
        }
        admin.close().await;
        Err(Error::new(Cause::NoLibrary(admin.database)))
    }

    /// Opens a database, which is created if it is missing.
    pub async fn open_to_change(database: &OsStr) -> Result<LibraryAdmin, Error> {
        let location = parse_location(database)?;
        LibraryAdmin::new(open_or_create(&location).await?, location.to_string())
    }

    fn new(store: Store, database: String) -> Result<LibraryAdmin, Error> {
        let store = Arc::new(store);
        let library = Library::for_command(store.clone()).map_err(|error| Error::new(Cause::Threads(error)))?;
        Ok(LibraryAdmin { library: Arc::new(library), store, database })
    }

    /// Leaves the database's file complete.
    pub async fn close(&self) {
        self.store.close().await;
    }

    fn error(&self, error: impl Into<LibraryError>) -> Error {
        Error::new(Cause::Library(self.database.clone(), error.into()))
    }

    /// Every collection, the oldest first.
    pub async fn collections(&self) -> Result<Vec<ListedCollection>, Error> {
        let rows = self.store.all_collections().await.map_err(|error| self.error(error))?.into_iter();
        Ok(rows
            .map(|row| ListedCollection {
                id: row.id,
                kind: row.kind,
                name: row.name,
                owner: row.owner_name,
                is_open: row.is_open,
                games: row.games,
                bytes: row.bytes,
            })
            .collect())
    }

    /// Begins an import into a collection, or into the host's.
    pub async fn begin_import(
        &self,
        collection: Option<CollectionId>,
        keeps_duplicates: bool,
    ) -> Result<LibraryImport, Error> {
        let begin = async {
            self.library.remove_unused().await?;
            let id = match collection {
                Some(id) => id,
                None => self.library.host_collection().await?,
            };
            self.library
                .begin_import(&self.library.readable_one(Reader::Operator, &id).await?.row, keeps_duplicates)
                .await
        };
        Ok(LibraryImport { import: begin.await.map_err(|error| self.error(error))?, database: self.database.clone() })
    }

    /// Whether a server uses the same file, so that an import should keep to one core.
    pub fn is_beside_server(&self) -> bool {
        self.library.shares_machine()
    }

    /// Frees the space of imports that were cut off.
    pub async fn remove_unused(&self) -> Result<(), Error> {
        self.library.remove_unused().await.map_err(|error| self.error(error))
    }

    /// Opens the host's collection to the server's players, or closes it again.
    pub async fn share(&self, is_open: bool) -> Result<(), Error> {
        let id = self.library.host_collection().await.map_err(|error| self.error(error))?;
        let edit = CollectionEdit { is_open: Some(is_open), ..CollectionEdit::default() };
        self.store.edit_collection(&id, &edit).await.map_err(|error| self.error(error))
    }

    /// Deletes the host's collection, and returns how many games it had.
    pub async fn clear(&self) -> Result<u32, Error> {
        let clear = async {
            let Some(host) = self.library.readable(Reader::Operator, None).await?.pop() else { return Ok(0) };
            self.store.delete_collection(&host.row.id).await?;
            self.library.remove_unused().await?;
            Ok::<_, LibraryError>(host.row.games)
        };
        clear.await.map_err(|error| self.error(error))
    }

    /// The first `limit` matching games.
    pub async fn search(&self, filter: &GameFilter, order: GameOrder, limit: usize) -> Result<SearchResult, Error> {
        let search =
            async { self.library.search(self.library.prepare(Reader::Operator, filter).await?, order, 0, limit).await };
        search.await.map_err(|error| self.error(error))
    }

    /// The moves that were played in the filter's position.
    pub async fn explore(&self, filter: &GameFilter) -> Result<Exploration, Error> {
        let explore = async { self.library.explore(self.library.prepare(Reader::Operator, filter).await?).await };
        explore.await.map_err(|error| self.error(error))
    }

    /// Writes the matching games as PGN.
    pub async fn export(&self, filter: &GameFilter, mut out: impl Write) -> Result<(), Error> {
        let games = async { self.library.export(self.library.prepare(Reader::Operator, filter).await?).await };
        let mut games = pin!(games.await.map_err(|error| self.error(error))?);
        let cannot_write = |error| Error::new(Cause::Write(error));
        while let Some(pgn) = games.try_next().await.map_err(|error| self.error(error))? {
            out.write_all(pgn.as_bytes()).map_err(cannot_write)?;
        }
        out.flush().map_err(cannot_write)
    }
}

impl LibraryImport {
    /// Returns false once the import has failed, and [`LibraryImport::finish`] then says why.
    pub fn add(&mut self, record: &Record) -> bool {
        self.import.add(record)
    }

    /// Adds all the games at once.
    pub fn finish(self) -> Result<ImportCounts, Error> {
        self.import.finish().map_err(|error| Error::new(Cause::Library(self.database, error)))
    }

    /// Adds none of them.
    pub fn cancel(self) {
        self.import.cancel();
    }
}
