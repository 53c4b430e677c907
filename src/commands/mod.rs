//! One module for each command, and the argument handling that several share.

mod arguments;
pub mod backup;
pub mod bench;
pub mod clubs;
pub mod completions;
pub mod diagram;
mod engines;
pub mod export;
pub mod judge;
pub mod library;
pub mod me;
mod move_list;
pub mod perft;
pub mod pgn;
pub mod play;
pub mod players;
pub mod puzzles;
mod qr_code;
pub mod review;
pub mod serve;
pub mod tournament;
pub mod uci;
pub mod winnable;
