//! Taking games out of a database, also while it is being served or after it was damaged.

mod copy;
mod damage;
mod export;
mod source;

use std::ffi::OsStr;

pub use copy::back_up;
pub(crate) use damage::DamageReport;
pub use export::export;

use crate::{
    facade::{Error, error::Cause},
    store::{Access, Location, Store, StoreError},
};

const GAMES_AT_ONCE: u32 = 100;

/// What a backup or an export has saved.
#[derive(Debug)]
pub struct Saved {
    /// How many games are whole.
    pub games: u64,
    /// Names the others, if the database is damaged.
    pub damage: Option<Error>,
}

pub(crate) fn locate(given: &OsStr) -> Result<Location, Error> {
    Location::parse(given).ok_or(Error::new(Cause::Location))
}

pub(crate) async fn open(location: &Location, access: Access) -> Result<Store, Error> {
    Store::open(location, access).await.map_err(|error| Error::new(Cause::Open(location.to_string(), error)))
}

/// Visits each game's id and log, in the order of the ids.
async fn for_each_log(store: &Store, mut visit: impl FnMut(&str, &[String])) -> Result<(), StoreError> {
    let mut after = String::new();
    loop {
        let mut logs = store.logs(&after, GAMES_AT_ONCE).await?;
        logs.iter().for_each(|(id, log)| visit(id, log));
        let Some((last, _)) = logs.pop() else { return Ok(()) };
        after = last;
    }
}
