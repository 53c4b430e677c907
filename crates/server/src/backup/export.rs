use std::{ffi::OsStr, io::Write};

use touchmove_protocol::GameId;

use super::{Saved, for_each_log, locate, source::Source};
use crate::{
    facade::{Error, error::Cause},
    session::GameSession,
};

/// Writes every whole game of a database as PGN, the oldest first.
pub async fn export(database: &OsStr, out: &mut impl Write) -> Result<Saved, Error> {
    let location = locate(database)?;
    let mut source = Source::open(&location).await?;
    let cannot_read = |error| Error::new(Cause::Read(location.to_string(), error));
    let cannot_write = |error| Error::new(Cause::Write(error));

    let write = async {
        let mut games = Vec::new();
        let note = |id: &str, log: &[String]| games.push((GameSession::opened_at(&log[0]), id.to_owned()));
        for_each_log(&source.store, note).await.map_err(cannot_read)?;
        games.sort();
        for (_, id) in games {
            let log = match GameId::parse(&id) {
                Some(id) => source.store.read(&id, 0).await.map_err(cannot_read)?,
                None => Vec::new(),
            };
            if let Some(session) = source.report.replay(&id, &log) {
                out.write_all(session.pgn().as_bytes()).map_err(cannot_write)?;
            }
        }
        out.flush().map_err(cannot_write)
    };
    let written = write.await;
    source.store.close().await;
    written.map(|()| source.report.finish())
}
