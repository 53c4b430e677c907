//! Taking games out of a database, also while it is being served or after it was damaged.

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
        logs.iter().for_each(|(id, log)| visit(id, log));
        let Some((last, _)) = logs.pop() else { return Ok(()) };
        after = last;
    }
}
