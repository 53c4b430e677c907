//! Backing up and exporting a database.

use std::{ffi::OsStr, io::Write};

use super::{
    error::{Cause, Error},
    location::parse_location,
};
use crate::backup::{self, CopyError, DamageReport, ExportError};

/// What a backup or an export has saved.
#[derive(Debug)]
pub struct Saved {
    /// How many games are whole.
    pub games: u64,
    /// Set if the database is damaged. It names the games and tables that are not whole.
    pub damage: Option<Error>,
}

/// Copies a snapshot of a database into a new file or an empty PostgreSQL database.
///
/// Each of the two is a file's path or a `postgres://` address. The copy can be served as it is.
/// If `stop` completes first, nothing of the copy is left.
pub async fn back_up(database: &OsStr, target: &OsStr, stop: impl Future<Output = ()>) -> Result<Saved, Error> {
    let (target, database) = (parse_location(target)?, parse_location(database)?);
    let report = backup::copy(&database, &target, stop).await.map_err(|error| match error {
        CopyError::Source(error) => Error::new(Cause::Open(database.to_string(), error)),
        CopyError::Target(error) => Error::new(Cause::Copy(target.to_string(), error)),
        CopyError::Interrupted => Error::new(Cause::Interrupted),
    })?;
    Ok(summarize(report))
}

/// Writes every whole game of a database as PGN, the oldest first.
pub async fn export(database: &OsStr, out: &mut impl Write) -> Result<Saved, Error> {
    let database = parse_location(database)?;
    let report = backup::export(&database, out).await.map_err(|error| match error {
        ExportError::Open(error) => Error::new(Cause::Open(database.to_string(), error)),
        ExportError::Read(error) => Error::new(Cause::Read(database.to_string(), error)),
        ExportError::Write(error) => Error::new(Cause::Write(error)),
    })?;
    Ok(summarize(report))
}

fn summarize(report: DamageReport) -> Saved {
    Saved { games: report.whole_games(), damage: report.has_damage().then(|| Error::new(Cause::Damaged(report))) }
}
