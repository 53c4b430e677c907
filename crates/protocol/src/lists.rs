//! A player's games, opponents and rating.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    clubs::ClubLink,
    fairness::{Assists, Handicap},
    game_id::GameId,
    lenient,
    players::{Me, Profile},
    small_games::SmallGame,
    timestamp::Timestamp,
    types::{Color, Hold, Seat, Status, TimeControl},
};

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameList {
    /// The open games, with those that wait for the player first. Then the finished ones, the latest first.
    pub games: Vec<GameSummary>,
    /// If there are more finished games, pass this as `before` to get them.
    pub next: Option<String>,
}

/// One of a player's games, from their side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameSummary {
    pub id: GameId,
    /// Whether the game waits for this player, to move or to pick a hand. It is false for a challenge.
    pub your_move: bool,
    /// Whether somebody has challenged this player to the game, and waits for the answer.
    pub challenges_you: bool,
    pub status: Status,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Cow<'static, str>,
    pub seat: Seat,
    /// The player's colour, once the colours are settled.
    pub you: Option<Color>,
    /// Whether the player holds both seats, as on one device. `seat` is then the host's.
    pub both_seats: bool,
    /// The other seat's name, if it has one.
    pub opponent_name: Option<String>,
    /// The player in the other seat or challenged to it, if there is one.
    pub opponent: Option<Profile>,
    /// Whether the other seat is the computer's.
    pub against_bot: bool,
    pub bot_level: Option<u32>,
    /// The name of the person whose double the computer is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub double_of: Option<String>,
    pub fen: String,
    /// In UCI.
    pub last_move: Option<String>,
    pub plies: usize,
    pub chess960: bool,
    /// Present if the game is not chess.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "lenient::optional")]
    #[cfg_attr(test, ts(optional))]
    pub small_game: Option<SmallGame>,
    /// This player's clock.
    #[serde(default, deserialize_with = "lenient::time_control")]
    pub time_control: Option<TimeControl>,
    pub days: Option<u32>,
    /// When the flag of the side to move falls, if a clock is running.
    #[schema(value_type = Option<i64>)]
    #[cfg_attr(test, ts(type = "number | null"))]
    pub deadline: Option<Timestamp>,
    /// Whether the game is rated or, before the guest has joined, whether the host asks for that.
    pub rated: bool,
    pub handicap: Handicap,
    #[serde(default)]
    pub assists: Assists,
    pub tuned: bool,
    /// Whether the game is `aborted` because the challenged player refused it.
    #[serde(default)]
    pub declined: bool,
    /// Why a club's coach has stopped the game. It is then nobody's move.
    #[serde(default)]
    pub hold: Option<Hold>,
    /// Whether the opponent has asked for a rematch, and waits for the answer.
    #[serde(default)]
    pub offers_rematch: bool,
    #[schema(value_type = i64)]
    #[cfg_attr(test, ts(type = "number"))]
    pub created_at: Timestamp,
    #[schema(value_type = Option<i64>)]
    #[cfg_attr(test, ts(type = "number | null"))]
    pub ended_at: Option<Timestamp>,
}

/// All that a page shows of its player at every moment. Each update replaces the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerUpdate {
    pub me: Me,
    /// The open games and challenges. On a game's socket, moves in that game itself cause no update.
    pub games: Vec<GameSummary>,
    /// The last few games that have ended, the latest first.
    #[serde(default)]
    pub finished: Vec<GameSummary>,
    /// When the player's latest game ended. If it changes, so have the finished games, the opponents and the rating.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub last_ended_at: Option<Timestamp>,
    #[cfg_attr(test, ts(type = "number"))]
    pub progress_revision: i64,
    #[serde(default)]
    pub clubs: Vec<ClubLink>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpponentList {
    /// The latest first.
    pub opponents: Vec<Opponent>,
}

/// A player whom this one has played, and so may challenge. The record is from this player's side.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponent {
    #[serde(flatten)]
    pub profile: Profile,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    #[schema(value_type = i64)]
    #[cfg_attr(test, ts(type = "number"))]
    pub last_played_at: Timestamp,
}

/// A player's Glicko-2 rating.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    pub rating: f64,
    /// The rating's uncertainty now, as a standard deviation.
    pub deviation: f64,
    /// Whether the deviation is too large for the rating to mean much.
    pub is_provisional: bool,
    /// The rating after each rated game, the oldest first.
    pub history: Vec<RatingChange>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingChange {
    pub game: GameId,
    #[schema(value_type = i64)]
    #[cfg_attr(test, ts(type = "number"))]
    pub at: Timestamp,
    pub rating: f64,
    pub deviation: f64,
    pub change: f64,
}
