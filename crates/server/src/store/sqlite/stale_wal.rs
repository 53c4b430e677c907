//! Telling whether the `-wal` beside a file is its own, or was left by the database that it replaced.

use std::{collections::HashMap, fs, path::Path};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{
    checkpoint::Stamp,
    file_format::{Header, read_wal},
    files, options, passes_integrity_check, read_only_options, table_names,
};
use crate::store::{OpenError, error::is_damage};

/// No server may be using the file, and this process must not have it open.
pub async fn is_stale(database: &Path) -> Result<bool, OpenError> {
    let mut stamps = Vec::new();
    let note_stamp = |_, page: Vec<u8>| {
        stamps.extend(Header::parse(&page).map(|header| Stamp::from_user_version(header.user_version)));
    };
    if read_wal(&files::with_suffix(database, "-wal"), |number| number == 1, note_stamp)? == 0 {
        return Ok(false);
    }
    let Some(header) = Header::read(database)? else {
        // Beside an empty file SQLite would delete it. A damaged header, though, may be whole in the log.
        return Ok(fs::metadata(database)?.len() == 0);
    };
    let own = Stamp::from_user_version(header.user_version).current;
    let is_stamped = own != Stamp::NONE || stamps.iter().any(|stamp| stamp.current != Stamp::NONE);
    let can_tell = !header.uses_wal || is_stamped && !stamps.is_empty();
    if header.uses_wal && can_tell && stamps.iter().any(|stamp| own == stamp.previous || own == stamp.current) {
        return Ok(false);
    }
    Ok(!is_foreign(database).await && (can_tell || would_lose_steps(database).await?))
}

fn without_wal(database: &Path) -> SqliteConnectOptions {
    options(database).read_only(true).immutable(true)
}

/// Another program's files are left as they are.
async fn is_foreign(database: &Path) -> bool {
    let Ok(mut connection) = without_wal(database).connect().await else { return false };
    let tables = table_names(&mut connection).await;
    let _ = connection.close().await;
    tables.is_ok_and(|tables| !tables.iter().any(|table| table == "touchmove_format"))
}

/// For a log with no stamp. Steps are only ever added, so a sound file's own log cannot damage it or take any away.
async fn would_lose_steps(database: &Path) -> Result<bool, OpenError> {
    let Some(before) = last_steps(without_wal(database)).await? else { return Ok(false) };
    let Some(after) = last_steps(read_only_options(database)).await? else { return Ok(true) };
    Ok(before.iter().any(|(game, seq)| after.get(game) < Some(seq)))
}

/// `None` if the database is damaged.
async fn last_steps(options: SqliteConnectOptions) -> sqlx::Result<Option<HashMap<Vec<u8>, i64>>> {
    const SQL: &str = "SELECT CAST(game AS BLOB), MAX(seq) FROM log GROUP BY game";
    let read = async {
        let mut connection = options.connect().await?;
        let steps = match passes_integrity_check(&mut connection).await {
            Ok(true) => sqlx::query_as(SQL).fetch_all(&mut connection).await.map(Some),
            other => other.map(|_| None),
        };
        connection.close().await.and(steps)
    };
    match read.await {
        Err(error) if is_damage(&error) => Ok(None),
        steps => Ok(steps?.map(HashMap::from_iter)),
    }
}
