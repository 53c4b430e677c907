//! Parsing the database argument of the public functions.

use std::ffi::OsStr;

use super::error::{Cause, Error};
use crate::store::Location;

/// Parses a file's path or a `postgres://` address.
pub fn parse_location(given: &OsStr) -> Result<Location, Error> {
    Location::parse(given).ok_or(Error::new(Cause::Location))
}
