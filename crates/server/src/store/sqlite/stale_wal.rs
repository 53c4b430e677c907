//! Telling whether the `-wal` beside a file is its own, or was left by the database that it replaced.

use std::{collections::HashMap, fs, path::Path};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{
    checkpoint::Stamp,
    files, options, passes_integrity_check, read_only_options, table_names,
    wal::{Header, read_wal},
};
use crate::store::{OpenError, error::is_damage};

/// No server may be using the file, and this process must not have it open.
pub async fn is_stale(database: &Path) -> Result<bool, OpenError> {
    let mut stamps = Vec::new();
    let collect_stamp = |_, page: Vec<u8>| {
        stamps.extend(Header::parse(&page).map(|header| Stamp::from_user_version(header.user_version)));
    };
    if read_wal(&files::with_suffix(database, "-wal"), |number| number == 1, collect_stamp)? == 0 {
        return Ok(false);
    }
    let Some(header) = Header::read(database)? else {
        // SQLite would delete a WAL beside an empty file, so set it aside. Keep the WAL of a file with a damaged
        // header, since it may hold an intact copy of the header.
        return Ok(fs::metadata(database)?.len() == 0);
    };
    let own = Stamp::from_user_version(header.user_version).current;
    let is_stamped = own != Stamp::NONE || stamps.iter().any(|stamp| stamp.current != Stamp::NONE);
    let continues_file = stamps.iter().any(|stamp| own == stamp.previous || own == stamp.current);
    if header.uses_wal && is_stamped && continues_file || is_foreign(database).await {
        return Ok(false);
    }
    let has_another_stamp = is_stamped && !stamps.is_empty();
    Ok(!header.uses_wal || has_another_stamp || would_lose_steps(database).await?)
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

/// For a WAL with no stamp, as the first release wrote. Steps are only ever added, so a sound file's own WAL cannot
/// damage it or remove any.
async fn would_lose_steps(database: &Path) -> Result<bool, OpenError> {
    let Some(before) = last_steps(without_wal(database)).await? else { return Ok(false) };
    let Some(after) = last_steps(read_only_options(database)).await? else { return Ok(true) };
    Ok(before.iter().any(|(game, seq)| after.get(game) < Some(seq)))
}

/// The number of each game's last step, or `None` if the database is damaged.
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
