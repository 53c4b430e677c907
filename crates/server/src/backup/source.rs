//! The database that a backup or an export reads: the original if it is sound, or else a salvaged copy.

use std::path::Path;

use tempfile::NamedTempFile;
use touchmove_protocol::GameId;
use touchmove_session::GameSession;

use super::{DamageReport, for_each_log};
use crate::{
    common::clock,
    store::{Access, GameRow, Location, OpenError, Store, salvage},
};

pub struct Source {
    pub store: Store,
    pub report: DamageReport,
    /// Keeps the salvaged copy until the source is dropped.
    _salvaged: Option<NamedTempFile>,
}

impl Source {
    pub async fn open(location: &Location) -> Result<Source, OpenError> {
        let error = match open_verified(location).await {
            Ok(store) => return Ok(Source { store, report: DamageReport::default(), _salvaged: None }),
            Err(error) => error,
        };
        match location {
            Location::File(file) if salvage::is_worth_trying(&error) => match Source::salvage(file).await? {
                Some(source) => Ok(source),
                None if matches!(error, OpenError::Damaged) => Err(OpenError::NothingLeft),
                None => Err(error),
            },
            _ => Err(error),
        }
    }

    /// `None` if there is no trace of a game in the file.
    async fn salvage(file: &Path) -> Result<Option<Source>, OpenError> {
        let scratch = NamedTempFile::with_prefix("touchmove-")?;
        let store = Store::open(&Location::File(scratch.path().into()), Access::Fill).await?;
        let losses = store.salvage_from(file).await?;

        // A running clock needs its deadline, or the time until the restore would not count as an outage.
        let (mut has_games, mut deadlines, mut summaries) = (false, Vec::new(), Vec::new());
        for_each_log(&store, |id, log| {
            has_games = true;
            let Some(session) = GameId::parse(id).and_then(|id| GameSession::replay(id, log).ok()) else { return };
            let (id, now) = (session.id(), clock::now());
            deadlines.extend(session.deadline(now).map(|at| (id.clone(), at)));
            summaries.extend(session.summary_to_store().map(|summary| (id.clone(), GameRow::new(summary, true, now))));
        })
        .await?;
        for (game, at) in deadlines {
            store.add_deadline(&game, at).await?;
        }
        store.add_summaries(&summaries).await?;
        if !has_games {
            store.close().await;
            return Ok(None);
        }
        Ok(Some(Source { store, report: DamageReport::for_file(file, losses), _salvaged: Some(scratch) }))
    }
}

async fn open_verified(location: &Location) -> Result<Store, OpenError> {
    let store = Store::open(location, Access::Read).await?;
    let verified = store.verify().await;
    if verified.is_err() {
        store.close().await;
    }
    verified.map(|()| store)
}
