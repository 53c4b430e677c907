//! Importing and exporting puzzles, with or without a running server.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    io::{Read, Write},
    time::Instant,
};

use touchmove_engine::puzzles::built_in;

use super::{
    error::{Cause, Error},
    location::{open_or_create, parse_location},
};
use crate::{
    puzzles::{catalogue, file},
    store::{Access, OpenError, PuzzleRow, Store, StoreError},
};

/// One transaction's rows. A server's moves wait for it.
const BATCH_ROWS: usize = 500;
const BATCHES_BETWEEN_CHECKPOINTS: u64 = 10;

/// How far an import has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImportedPuzzles {
    /// Those that were added, or that replaced one with their id.
    pub stored: u64,
    /// Those that the binary already has.
    pub built_in: u64,
    /// Rows that are no puzzle.
    pub faulty: u64,
}

/// Adds the puzzles of a CSV file to a database, which is created if it is missing. It calls `on_fault` with the line and
/// the reason of each row that it leaves out. `counts` is kept up to date, so it also says what was stored before an error.
pub async fn import_puzzles(
    database: &OsStr,
    source: impl Read,
    counts: &mut ImportedPuzzles,
    on_fault: impl FnMut(u64, String),
) -> Result<(), Error> {
    let reader = file::Reader::new(source).map_err(|error| Error::new(Cause::PuzzleFile(error)))?;
    let location = parse_location(database)?;
    let store = open_or_create(&location).await?;
    let outcome = import(&store, &location.to_string(), reader, counts, on_fault).await;
    store.close().await;
    outcome
}

async fn import(
    store: &Store,
    database: &str,
    mut reader: file::Reader<'_>,
    counts: &mut ImportedPuzzles,
    mut on_fault: impl FnMut(u64, String),
) -> Result<(), Error> {
    let (mut batch, mut batches) = (BTreeMap::new(), 0_u64);
    loop {
        let end = match reader.next_row() {
            Ok(Some((line, row))) => {
                match row {
                    Ok(row) if catalogue::find_built_in(&row.id).is_some() => counts.built_in += 1,
                    Ok(row) => drop(batch.insert(row.id.clone(), row)),
                    Err(fault) => {
                        counts.faulty += 1;
                        on_fault(line, fault.to_string());
                    }
                }
                None
            }
            Ok(None) => Some(Ok(())),
            Err(error) => Some(Err(Error::new(Cause::PuzzleFile(error)))),
        };
        if batch.len() == BATCH_ROWS || (end.is_some() && !batch.is_empty()) {
            let rows = std::mem::take(&mut batch).into_values();
            let stored = save(store, rows).await.map_err(|error| Error::new(Cause::Change(database.into(), error)))?;
            counts.stored += stored;
            batches += 1;
            if batches.is_multiple_of(BATCHES_BETWEEN_CHECKPOINTS) {
                store.checkpoint().await;
            }
        }
        if let Some(outcome) = end {
            return outcome;
        }
    }
}

async fn save(store: &Store, rows: impl Iterator<Item = PuzzleRow>) -> Result<u64, StoreError> {
    let with_bits = |row: PuzzleRow| {
        let bits = catalogue::theme_bits(&row.themes);
        (row, bits)
    };
    let (rows, started_at) = (rows.map(with_bits).collect::<Vec<_>>(), Instant::now());
    store.import_puzzles(&rows).await?;
    if store.is_beside_server() {
        // SQLite's lock has no queue, so a writer that never pauses could keep the server's moves out.
        tokio::time::sleep(started_at.elapsed()).await;
    }
    Ok(rows.len() as u64)
}

/// Writes the built-in puzzles and then the imported ones as CSV, with the ratings that they have reached. Returns false if
/// there is no such database, so that only the built-in ones were written.
pub async fn export_puzzles(database: &OsStr, out: impl Write) -> Result<bool, Error> {
    let location = parse_location(database)?;
    let store = match Store::open(&location, Access::Read).await {
        Err(OpenError::Missing) => None,
        opened => Some(opened.map_err(|error| Error::new(Cause::Open(location.to_string(), error)))?),
    };
    let outcome = export(store.as_ref(), &location.to_string(), out).await;
    if let Some(store) = &store {
        store.close().await;
    }
    outcome.map(|()| store.is_some())
}

async fn export(mut store: Option<&Store>, database: &str, out: impl Write) -> Result<(), Error> {
    let cannot_read = |error| Error::new(Cause::Read(database.into(), error));
    let cannot_write = |error| Error::new(Cause::WritePuzzles(error));
    if let Some(opened) = store
        && !opened.has_puzzles().await.map_err(cannot_read)?
    {
        store = None;
    }
    let mut writer = file::Writer::new(out).map_err(cannot_write)?;
    let (mut own, mut last_id) = (built_in().chunks(BATCH_ROWS), String::new());
    loop {
        let mut rows = match (own.next(), store) {
            (Some(own), _) => own.iter().map(catalogue::built_in_row).collect(),
            (None, Some(store)) => {
                let rows = store.imported_puzzles_after(&last_id, BATCH_ROWS as i64).await.map_err(cannot_read)?;
                let Some(last) = rows.last() else { break };
                last_id.clone_from(&last.id);
                rows
            }
            (None, None) => break,
        };
        if let Some(store) = store {
            apply_ratings(store, &mut rows).await.map_err(cannot_read)?;
        }
        rows.iter().try_for_each(|row| writer.write(row)).map_err(cannot_write)?;
    }
    writer.finish().map_err(cannot_write)
}

async fn apply_ratings(store: &Store, rows: &mut [PuzzleRow]) -> Result<(), StoreError> {
    let ratings = store.puzzle_ratings(&rows.iter().map(|row| row.id.as_str()).collect::<Vec<_>>()).await?;
    for row in rows {
        if let Some((current, plays)) = ratings.get(&row.id) {
            (row.rating, row.deviation) = (current.rating.round() as i64, current.deviation.round() as i64);
            row.plays += plays;
        }
    }
    Ok(())
}
