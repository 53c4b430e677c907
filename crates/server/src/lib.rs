//! Touchmove's server: the HTTP interface, live games, their storage and the embedded page.
//!
//! ```no_run
//! # async fn serve() -> Result<(), touchmove_server::Error> {
//! use touchmove_server::{Config, Server};
//!
//! let server = Server::start(Config::new(([127, 0, 0, 1], 6464).into(), "games.db")).await?;
//! println!("{}", server.url());
//! server.run_until(std::future::pending()).await;
//! # Ok(())
//! # }
//! ```

mod analysis;
mod backup;
mod bots;
mod clubs;
mod common;
mod compute;
mod drills;
mod filing;
mod games;
mod homework;
mod http;
mod hub;
mod library;
mod lists;
mod mdns;
mod meetings;
mod personal_data;
mod pgn_import;
mod players;
mod preparation;
mod public_api;
mod push;
mod puzzles;
mod ratings;
mod store;
mod tournaments;
mod training;
mod weaknesses;

pub use bots::EngineConfig;
pub use http::{
    address::{LOCAL_NAME, LanAddress, LocalName},
    pieces::piece_drawing,
};
pub use library::DEFAULT_LIBRARY_MB;
pub use public_api::{
    Config, Error, ImportCounts, ImportedPuzzles, LibraryAdmin, LibraryImport, ListedClub, ListedCollection,
    ListedPlayer, PlayerAdmin, Saved, Server, back_up, export, export_puzzles, import_puzzles,
};
