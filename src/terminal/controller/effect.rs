//! The I/O that the controller asks for, and the results that it gets back.

use touchmove_engine::Review;
use touchmove_protocol::{GameId, NewGame, Seat};
use touchmove_rules::Position;

use crate::terminal::{client::SeatAction, game::Ply, message::Message};

pub enum Effect {
    /// Send an action on the game's socket.
    Send(SeatAction),
    /// Connect to the next game of the series.
    FollowGame(GameId),
    /// Store what a later run needs to list and resume this series.
    SaveProgress {
        title: String,
        is_over: bool,
        commitment: Option<String>,
    },
    /// Show the list of the other saved series.
    ListGames,
    /// Leave this series for the saved one with this number in that list.
    OpenSaved(usize),
    /// Leave this series for a new one on this computer.
    StartLocal {
        game: NewGame,
        guest_name: Option<String>,
    },
    FetchHint {
        seat: Seat,
        position: Position,
    },
    FetchPgn,
    /// Write the game to the file with this name, as it was typed.
    SavePgn(String),
    Review,
}

/// The result of an effect that ran as a background task.
pub enum TaskOutput {
    Message(Message),
    Hint(Ply),
    Review { report: String, review: Review },
}
