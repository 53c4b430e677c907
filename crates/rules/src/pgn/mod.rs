//! Reading and writing games in Portable Game Notation.
//!
//! A [`Reader`] streams games from files as people really save them: in any common encoding and layout, with typeset
//! punctuation, figurines or another language's piece letters. It checks every move, and never guesses or skips one.
//! A game that cannot be read becomes a [`Fault`], and the games after it are still read.
//!
//! ```
//! use touchmove_rules::pgn::Reader;
//!
//! let file = "1.e4 e5 2.Sf3 (2.f4!? {the King's Gambit}) Sc6 ½–½\n1. d4 d5 2. Nf7 *";
//! let mut games = Reader::new(file.as_bytes());
//!
//! let first = games.next().unwrap()??;
//! assert_eq!(first.main_line().nodes()[2].san(), "Nf3");
//! assert!(first.to_string().contains("1. e4 e5 2. Nf3 (2. f4 $5 {the King's Gambit}) 2... Nc6 1/2-1/2"));
//!
//! let fault = games.next().unwrap()?.unwrap_err();
//! assert_eq!((fault.line(), fault.column(), fault.token()), (2, 13, "Nf7"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game may be 4 MiB long, a comment 1 MiB and a tag 64 KiB, and variations may nest 255 deep. Memory does not grow
//! with the size of the input.

mod batch;
mod boundary;
mod builder;
mod commands;
mod fault;
mod language;
pub(crate) mod limits;
mod options;
mod packed;
mod reader;
mod scanner;
mod syntax;
mod text;
mod tree;
#[cfg(feature = "unpack")]
mod unpack;
mod unpack_error;
mod write;

pub use batch::Batch;
pub use builder::GameBuilder;
pub use commands::Evaluation;
pub use fault::Fault;
pub(crate) use fault::FaultKind;
pub use packed::{LineVisitor, PackedGame, PackedLine, Replay};
pub use reader::Reader;
pub use text::{Encoding, EncodingError};
pub use tree::{GameTree, Line, Node};
#[cfg(feature = "unpack")]
pub use unpack::unpack;
pub use unpack_error::{FileFormat, UnpackError};
pub(crate) use write::{WrittenMove, fen_tags, start_tags, write_moves};
