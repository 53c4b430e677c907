//! Backup and export of a database, which may be in use or damaged.

mod copy;
mod damage;
mod error;
mod export;
mod source;

pub use copy::copy;
pub use damage::DamageReport;
pub use error::{CopyError, ExportError};
pub use export::export;

use crate::store::{Store, StoreError};

const GAMES_PER_QUERY: u32 = 100;

/// Visits each game's id and log, in the order of the ids.
async fn for_each_log(store: &Store, mut visit: impl FnMut(&str, &[String])) -> Result<(), StoreError> {
    let mut after = String::new();
    loop {
        let mut logs = store.read_logs(&after, GAMES_PER_QUERY).await?;
        for log in &logs {
            visit(&log.id, &log.steps);
        }
        let Some(last) = logs.pop() else { return Ok(()) };
        after = last.id;
    }
}
