//! Indexing and searching the games of the library.
//!
//! Games are stored in segments of up to 65,536. A segment never changes, and is a set of parts of some kilobytes each:
//! blocks of games, columns of their tags, and pages of an index of positions. The caller keeps each part in a row of its
//! database, and a [`Finder`] asks it for those that a query needs. So this crate does no I/O.
//!
//! This crate is internal to Touchmove, and has no stable API. What it stores is stable, as all stored data is.

#![allow(missing_docs, reason = "an internal crate documents only what its names leave unclear")]

mod finder;
mod heading;
mod outline;
mod query;
mod record;
mod segment;
#[cfg(test)]
mod tests;
mod text;

pub use finder::{Finder, Found, GamePlace, batches};
pub use heading::Heading;
pub use query::{Field, Query, QueryError, SEARCH_TEXT_MAX_CHARS};
pub use record::{Fingerprints, Record};
pub use segment::{BuiltSegment, Damaged, Layout, PartSource, PendingSegment, Segment, SegmentId};
pub use text::{Name, Period, words};
