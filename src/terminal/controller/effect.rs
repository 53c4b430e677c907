//! The I/O that the controller asks for, and the results that it gets back.

use touchmove_engine::{Level, Review};
use touchmove_protocol::{GameId, NewGame, Seat};
use touchmove_rules::Position;

use super::command::ChallengeAnswer;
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
    /// Act for the guest's seat from now on, since the challenge has been accepted.
    TakeSeat,
    AnswerChallenge(ChallengeAnswer),
    /// Show the list of the other games.
    ListGames,
    /// Leave this series for the game with this number in that list.
    OpenListed(usize),
    ListOpponents,
    /// Leave this series for a challenge to the opponent with this name or number.
    Challenge {
        opponent: String,
        game: NewGame,
    },
    /// Mute or unmute stickers, on all the player's devices if there is a player.
    Mute(bool),
    ShowSignIns,
    /// Find out whether the move loses a piece, before `action` plays it.
    CheckMove {
        action: SeatAction,
        ply: Ply,
    },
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
    /// Compare the mistakes with the `chosen` rating, or else the player's own, or else the computer opponent's.
    Review {
        chosen: Option<u32>,
        opponent: Option<Level>,
    },
}

/// The result of an effect that ran as a background task.
pub enum TaskOutput {
    Message(Message),
    Hint(Ply),
    /// `reply` is the move that would win a piece, if there is one.
    CheckedMove {
        action: SeatAction,
        reply: Option<Ply>,
    },
    ChallengeAnswered,
    Muted(bool),
    Review {
        report: String,
        review: Box<Review>,
    },
}
