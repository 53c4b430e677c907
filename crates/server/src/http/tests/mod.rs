//! Checks of the HTTP interface that need no running server.

mod docs;
mod samples;
mod sentences;
