//! The engine, tested through the interface that the server and the binary use.

mod draws;
mod endings;
mod levels;
mod puzzles;
mod reasons;
mod review;
mod small_games;
mod syzygy;
mod tables;
mod uci;
