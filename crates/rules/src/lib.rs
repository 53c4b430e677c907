// The public API. The README is the crate's documentation, so its examples run as tests.
#![doc = include_str!("../README.md")]

mod arbiter;
mod board;
mod game;
mod notation;
pub mod pgn;
mod position;
pub mod sentences;
mod winnable;

pub use arbiter::{Code, Refusal, WaysOut};
pub use board::{ByColor, Color, Piece, Role, Square};
pub use game::{
    Action, AnyPosition, Claim, Ending, Event, Game, GamePosition, Intervention, Outcome, Ply, ReplayError, SmallGame,
    Target, TimeControl, TimeControlError,
};
pub use notation::{FenError, Language, LanguageError};
pub use position::{Changes, Move, MoveList, Moves, Position, Variant, Wing};
pub use winnable::{Obstacle, Winnability};
