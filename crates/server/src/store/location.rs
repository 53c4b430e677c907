//! The path or address of a database.

use std::{ffi::OsStr, fmt, path::PathBuf};

/// Where a database is. It displays without any password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
}

impl Location {
    /// `None` for a connection string of some other form, which may hold a password and must not become a file name.
    pub fn parse(given: &OsStr) -> Option<Location> {
        match given.to_str().unwrap_or_default() {
            url if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
                Some(Location::Postgres(url.into()))
            }
            other if other.contains("://") || other.contains("password=") => None,
            _ => Some(Location::File(given.into())),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::File(file) => file.display().fmt(f),
            // A password can come before the host or in the query, and a mistyped address can hold it anywhere.
            Location::Postgres(url) => match url.parse::<sqlx::postgres::PgConnectOptions>() {
                Ok(options)
                    if url.matches('@').count() <= 1
                        && !options.get_database().is_some_and(|name| name.contains('@')) =>
                {
                    let name = options.get_database().unwrap_or_default();
                    write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
                }
                _ => f.write_str("postgres://…"),
            },
        }
    }
}
