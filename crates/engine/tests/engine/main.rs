//! The engine, tested through the interface that the server and the binary use.

mod draws;
mod endings;
mod levels;
mod reasons;
mod review;
mod syzygy;
mod tables;
mod uci;
