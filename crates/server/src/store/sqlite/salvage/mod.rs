//! Rebuilding a damaged SQLite file from the rows that are left on its pages.

mod games;
mod layout;
mod tables;

use std::{collections::BTreeSet, path::Path};

use layout::Layout;

use super::{existing_file, files, has_stale_wal, pages::Pages};
use crate::store::{
    OpenError, Pool, Store,
    error::{SQLITE_IOERR, is_damage, primary_code},
};

/// The losses that replaying the salvaged games would not reveal.
#[derive(Debug, Default)]
pub struct Losses {
    /// The games in whose text a byte had to be replaced.
    pub garbled_games: BTreeSet<String>,
    /// The tables, other than those of the games, that may have lost rows.
    pub incomplete_tables: BTreeSet<String>,
}

/// Whether a file that failed to open with this error may still hold games.
pub fn is_worth_trying(error: &OpenError) -> bool {
    match error {
        OpenError::Database(error) => is_damage(error) || primary_code(error) == Some(SQLITE_IOERR),
        // A damaged schema can look like these.
        OpenError::Damaged | OpenError::Foreign | OpenError::NotTouchmove => true,
        _ => false,
    }
}

impl Store {
    /// Fills this empty SQLite store from a damaged file, except for the tables that `left_out` lists.
    pub async fn salvage_from(&self, given: &Path) -> Result<Losses, OpenError> {
        let Pool::Sqlite(pool) = &self.writers else { unreachable!("a file is salvaged into a file") };
        let file = existing_file(given)?;
        let wal = (!has_stale_wal(&file).await?).then(|| files::with_suffix(&file, "-wal"));
        let pages = Pages::open(&file, wal.as_deref())?;
        let layout = Layout::read(&pages);

        // Rows arrive in any order, and those that have lost their parents are deleted at the end.
        sqlx::query("PRAGMA foreign_keys = OFF").execute(pool).await?;
        let garbled_games = games::salvage(pool, &pages, &layout).await?;
        let incomplete_tables = tables::salvage(&self.writers, &pages, &layout).await?;
        Ok(Losses { garbled_games, incomplete_tables })
    }
}
