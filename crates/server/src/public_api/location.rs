//! Parsing and opening the database argument of the public functions.

use std::ffi::OsStr;

use super::error::{Cause, Error};
use crate::store::{Access, Location, OpenError, Store};

/// Parses a file's path or a `postgres://` address.
pub fn parse_location(given: &OsStr) -> Result<Location, Error> {
    Location::parse(given).ok_or(Error::new(Cause::Location))
}

/// Opens a database for changes, also beside a server. It is created if it is missing.
pub async fn open_or_create(location: &Location) -> Result<Store, Error> {
    let store = match Store::open(location, Access::Edit).await {
        Err(OpenError::Missing | OpenError::NotTouchmove) => Store::open(location, Access::Serve).await,
        opened => opened,
    };
    store.map_err(|error| Error::new(Cause::Open(location.to_string(), error)))
}
