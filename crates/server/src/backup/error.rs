//! Why a backup or an export fails.

use std::io;

use crate::store::{OpenError, StoreError};

/// Why a backup fails. Nothing of the copy is left.
#[derive(Debug)]
pub enum CopyError {
    /// The database cannot be opened.
    Source(OpenError),
    /// The target cannot be created or filled.
    Target(OpenError),
    Interrupted,
}

/// Why an export fails.
#[derive(Debug)]
pub enum ExportError {
    Open(OpenError),
    Read(StoreError),
    Write(io::Error),
}
