//! The public API of the crate, which puts the other parts together.

mod backup;
mod clubs;
mod error;
mod library;
mod location;
mod players;
mod puzzles;
mod server;

pub use backup::{Saved, back_up, export};
pub use clubs::ListedClub;
pub use error::Error;
pub use library::{ImportCounts, LibraryAdmin, LibraryImport, ListedCollection};
pub use players::{ListedPlayer, PlayerAdmin};
pub use puzzles::{ImportedPuzzles, export_puzzles, import_puzzles};
pub use server::{Config, Server};
