//! Checks of the HTTP interface that need no running server.

mod samples;
mod sentences;
