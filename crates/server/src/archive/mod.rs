//! Taking games out of a database, also while it is being served.

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use crate::{
    Error,
    error::Cause,
    secret::GameId,
    store::{self, Access, Location, OpenError, Store},
    table::Table,
};

const GAMES_AT_ONCE: u32 = 1000;

pub(crate) fn locate(given: &OsStr) -> Result<Location, Error> {
    Location::parse(given).ok_or(Error::new(Cause::Location))
}

pub(crate) async fn open(location: &Location, access: Access) -> Result<Store, Error> {
    Store::open(location, access).await.map_err(|error| Error::new(Cause::Open(location.to_string(), error)))
}

/// Copies one moment of a database into a new file or an empty PostgreSQL database, and returns the number of games.
///
/// Each of the two is a file's path or a `postgres://` address. The copy can be served as it is.
pub async fn back_up(database: &OsStr, target: &OsStr) -> Result<u64, Error> {
    let target = locate(target)?;
    let source = open(&locate(database)?, Access::Read).await?;
    let copied = match &target {
        Location::File(file) => copy_to_file(&source, file).await,
        Location::Postgres(_) => copy_to(&source, &target).await,
    };
    source.close().await;
    copied.map_err(|error| Error::new(Cause::Copy(target.to_string(), error)))
}

async fn copy_to(source: &Store, target: &Location) -> Result<u64, OpenError> {
    let target = Store::open(target, Access::Write).await?;
    let copied = store::copy(source, &target).await;
    target.finish().await.and(copied)
}

/// Writes under another name first, so that a file with the backup's name is always whole.
async fn copy_to_file(source: &Store, file: &Path) -> Result<u64, OpenError> {
    if file.exists() {
        return Err(io::Error::other("the file exists, and was left untouched").into());
    }
    let partial = file.with_added_extension(format!("partial-{}", std::process::id()));
    let copied = copy_to(source, &Location::File(partial.clone())).await;
    let renamed = copied.and_then(|games| Ok(fs::rename(&partial, file).map(|()| games)?));
    for ending in ["", "-wal", "-shm", ".lock"] {
        let mut leftover = partial.clone().into_os_string();
        leftover.push(ending);
        let _ = fs::remove_file(leftover);
    }
    // Makes the new name durable, on systems that can open a folder.
    let _ = File::open(file.with_file_name(".")).and_then(|folder| folder.sync_all());
    renamed
}

/// Writes every game of a database as PGN, the oldest first, and returns how many.
///
/// # Errors
/// If a game's record is damaged, the others are still written, and the error names it.
pub async fn export(database: &OsStr, out: &mut impl Write) -> Result<u64, Error> {
    let location = locate(database)?;
    let store = open(&location, Access::Read).await?;
    let cannot_read = |error| Error::new(Cause::Read(location.to_string(), error));
    let cannot_write = |error| Error::new(Cause::Write(error));

    let mut games: Vec<(i64, String)> = Vec::new();
    loop {
        let page =
            store.first_steps(games.last().map_or("", |(_, id)| id), GAMES_AT_ONCE).await.map_err(cannot_read)?;
        if page.is_empty() {
            break;
        }
        games.extend(page.into_iter().map(|(id, first_step)| (Table::opened_at(&first_step).unwrap_or(0), id)));
    }
    games.sort();

    let mut damaged = Vec::new();
    for id in games.iter().filter_map(|(_, id)| GameId::parse(id)) {
        let log = store.read(&id, 0).await.map_err(cannot_read)?;
        match Table::replay(id.clone(), &log) {
            Ok(table) => out.write_all(table.pgn().as_bytes()).map_err(cannot_write)?,
            Err(damage) => damaged.push(format!("{id} ({damage})")),
        }
    }
    out.flush().map_err(cannot_write)?;
    store.close().await;
    if damaged.is_empty() { Ok(games.len() as u64) } else { Err(Error::new(Cause::Damaged(damaged.join(", ")))) }
}
