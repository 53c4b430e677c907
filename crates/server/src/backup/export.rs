//! Exporting a database's games as PGN.

use std::io::Write;

use touchmove_protocol::GameId;
use touchmove_session::GameSession;

use super::{damage::DamageReport, error::ExportError, for_each_log, source::Source};
use crate::{games::load_profiles, store::Location};

/// Writes every whole game of a database as PGN, the oldest first.
pub async fn export(database: &Location, out: &mut impl Write) -> Result<DamageReport, ExportError> {
    let mut source = Source::open(database).await.map_err(ExportError::Open)?;
    let write = async {
        let mut games = Vec::new();
        let collect = |id: &str, log: &[String]| games.push((GameSession::opened_at(&log[0]), id.to_owned()));
        for_each_log(&source.store, collect).await.map_err(ExportError::Read)?;
        games.sort();
        for (_, id) in games {
            let log = match GameId::parse(&id) {
                Some(id) => source.store.read_log(&id, 0).await.map_err(ExportError::Read)?,
                None => Vec::new(),
            };
            if let Some(mut session) = source.report.replay(&id, &log) {
                let players = session.players();
                load_profiles(&source.store, &mut session, players).await.map_err(ExportError::Read)?;
                out.write_all(session.pgn().as_bytes()).map_err(ExportError::Write)?;
            }
        }
        out.flush().map_err(ExportError::Write)
    };
    let written = write.await;
    source.store.close().await;
    written.map(|()| source.report)
}
