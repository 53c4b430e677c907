//! Backing up a database into a new file or an empty PostgreSQL database.

use std::{io, path::Path, pin::pin};

use tempfile::TempPath;

use super::{damage::DamageReport, error::CopyError, for_each_log, source::Source};
use crate::store::{self, Access, Location, OpenError, Store, files};

/// Copies a snapshot of a database, and reports any games that are damaged. If `stop` completes first, no copy is left.
pub async fn copy(
    database: &Location,
    target: &Location,
    stop: impl Future<Output = ()>,
) -> Result<DamageReport, CopyError> {
    let mut stop = pin!(stop);
    let mut source = tokio::select! {
        source = Source::open(database) => source.map_err(CopyError::Source)?,
        () = &mut stop => return Err(CopyError::Interrupted),
    };
    let copied = match target {
        Location::File(file) => copy_to_file(&mut source, file, stop).await,
        Location::Postgres(_) => copy_to(&mut source, target, stop).await,
    };
    source.store.close().await;
    match copied {
        Ok(Outcome::Copied) => Ok(source.report),
        Ok(Outcome::Interrupted) => Err(CopyError::Interrupted),
        Err(error) => Err(CopyError::Target(error)),
    }
}

#[derive(PartialEq)]
enum Outcome {
    Copied,
    Interrupted,
}

async fn copy_to(source: &mut Source, target: &Location, stop: impl Future<Output = ()>) -> Result<Outcome, OpenError> {
    let target = Store::open(target, Access::Fill).await?;
    let copy = async {
        // Every game is replayed, so that a backup that reports success is one that can be restored.
        for_each_log(&source.store, |id, log| drop(source.report.replay(id, log))).await?;
        store::copy(&source.store, &target).await
    };
    let outcome = tokio::select! {
        copied = copy => copied.map(|()| Outcome::Copied),
        () = stop => Ok(Outcome::Interrupted),
    };
    target.close().await;
    outcome
}

/// Writes under another name first, so that a file with the backup's name is always complete.
async fn copy_to_file(source: &mut Source, file: &Path, stop: impl Future<Output = ()>) -> Result<Outcome, OpenError> {
    let refuse_if_exists = || match file.try_exists()? {
        true => Err(io::Error::other("the file exists, and was left untouched")),
        false => Ok(()),
    };
    refuse_if_exists()?;
    // Keep a link to a deleted database, so that it points to the restored one.
    let file = &files::follow_links(file)?;
    files::create_folder_for(file)?;
    let _lock = files::lock_name(file).await?;
    let partial = partial_file(file)?;
    let outcome = copy_to(source, &Location::File(partial.to_path_buf()), stop).await?;
    if outcome == Outcome::Copied {
        refuse_if_exists()?;
        ["-wal", "-journal"].into_iter().try_for_each(|suffix| files::set_aside(file, suffix))?;
        partial.persist(file).map_err(|failed| failed.error)?;
        files::sync_folder_of(file);
    }
    Ok(outcome)
}

/// A temporary file beside the target. Only its owner can read it, and dropping it removes it.
fn partial_file(target: &Path) -> io::Result<TempPath> {
    let prefix = files::with_suffix(Path::new(target.file_name().unwrap_or_default()), ".partial-");
    Ok(tempfile::Builder::new().prefix(&prefix).tempfile_in(target.with_file_name("."))?.into_temp_path())
}
