//! The bodies of requests, and of the responses other than a game's state.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    board::Board,
    bots::{FollowingPlace, Odds},
    fairness::{Assists, Handicap},
    game_id::GameId,
    ids::PlayerId,
    phrases::Phrase,
    preparation::NewDouble,
    small_games::SmallGame,
    types::{Hand, PieceLetters, Square, Status, TimeControl},
};

/// The most that a client should send as a new game's `opening`. The request's own limit leaves room for escapes.
pub const MAX_OPENING_BYTES: usize = 200_000;

#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// The host's colour. By default the guest picks one of two hidden pawns; against a computer, the host does.
    pub color: Option<ColorChoice>,
    pub fen: Option<String>,
    /// Whether to play Chess960: from a random set-up, or from `fen` with Chess960's castling.
    pub chess960: Option<bool>,
    /// A small game to play in place of chess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub small_game: Option<SmallGame>,
    /// The host's name in this game. A player's own name is used without it.
    pub name: Option<String>,
    pub clock: Option<ClockRequest>,
    /// The guest's time, if it differs from the host's `clock`.
    pub guest_clock: Option<TimeControl>,
    /// A computer opponent's level, from 0. It takes the guest's seat.
    pub bot: Option<u32>,
    /// The name of one of the server's UCI engines, to play instead of `bot`.
    pub engine: Option<String>,
    /// The piece that the bot or engine plays without.
    pub odds: Option<Odds>,
    /// Whether to play the level that follows the host's results. It starts at `follows_from`, or else at `bot`, or else
    /// where the host's player left it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follows: Option<bool>,
    /// For a host with no player: the `next` place of their last game against the following level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follows_from: Option<FollowingPlace>,
    /// What the computer plays while it can: the name of a listed opening, or moves, or a PGN with variations and games.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<String>,
    /// Plays a double of somebody in the library, in place of `bot`. It takes their colour, and the host the other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub double: Option<NewDouble>,
    /// Whether an upper level or an engine may resign, and offer a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub may_resign: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assists: Option<Assists>,
    /// Whether the handicap moves after each result. Without `handicap`, it starts where the two players left it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tuned: Option<bool>,
    /// Asks for a rated game. It is one only if the guest is a player, and asks for that too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
    /// Makes the game a challenge to a player whom the host has played. Nobody else can take the guest's seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<PlayerId>,
}

impl NewGame {
    pub fn wants_following(&self) -> bool {
        self.follows.unwrap_or(self.follows_from.is_some())
    }
}

/// Either `initial` and perhaps `increment`, in seconds, or the `days` for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ClockRequest {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub initial: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub increment: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<f64>,
}

impl From<TimeControl> for ClockRequest {
    fn from(TimeControl { initial, increment }: TimeControl) -> ClockRequest {
        ClockRequest { initial: Some(initial), increment: Some(increment), days: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ColorChoice {
    Hands,
    White,
    Black,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Created)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CreatedGame {
    pub id: GameId,
    /// The secret token of the host's seat.
    pub token: String,
    /// A secret that lets one person take the guest's seat.
    pub invite: String,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Join)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct JoinRequest {
    pub invite: String,
    pub name: Option<String>,
    /// A secret of at least 22 random characters. Joining again with the same key gives the same token.
    pub key: Option<String>,
    /// Agrees to a rated game, if the host has asked for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rated: Option<bool>,
}

/// One more invite to a game that waits for its guest. The earlier ones still work.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewInvite {
    pub invite: String,
}

/// Accepts a challenge.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Acceptance {
    /// Agrees to a rated game, if the host has asked for one.
    pub rated: Option<bool>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Joined)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JoinResult {
    /// The secret token of the guest's seat.
    pub token: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Move {
        /// The move, in UCI or as people type it.
        #[serde(rename = "move")]
        text: String,
        /// The number of moves already played, so that a resend never plays twice.
        ply: usize,
        #[cfg_attr(test, ts(optional))]
        offer_draw: Option<bool>,
        /// The `seq` of the state in which the move was chosen, so that a late resend cannot undo a takeback.
        #[cfg_attr(test, ts(optional))]
        seq: Option<u32>,
        /// The language of the piece letters, such as `de`, if it is not English.
        #[schema(value_type = Option<String>)]
        #[cfg_attr(test, ts(optional, as = "Option<String>"))]
        language: Option<PieceLetters>,
    },
    PickHand {
        hand: Hand,
    },
    AcceptDraw,
    DeclineDraw,
    ClaimDraw {
        /// The intended move, if the claim rests on the position after it.
        #[serde(rename = "move")]
        #[cfg_attr(test, ts(optional))]
        intended: Option<String>,
    },
    Resign,
    Abort,
    RequestTakeback,
    AcceptTakeback,
    DeclineTakeback,
    Pause,
    Resume,
    DeclinePause,
    ClaimAbandoned,
    Rematch,
    DeclineRematch,
    AllowHelp,
    RefuseHelp,
    Say {
        phrase: Phrase,
    },
}

/// A position to preview before starting a game from it.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PreviewRequest {
    pub fen: String,
    /// Whether to read the FEN with Chess960's castling, as a new game with `chess960` would.
    pub chess960: Option<bool>,
}

#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    pub board: Board,
    /// Whether a game from this position would be Chess960.
    pub chess960: bool,
    pub status: Status,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerInfo {
    pub version: Cow<'static, str>,
    /// The server's address for other devices. It is sent only to clients on the server's own machine.
    pub lan_url: Option<String>,
    /// The address under the name that the server announces on its local network, if it does. It outlives `lan_url`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub local_url: Option<String>,
}

/// Why a request was refused.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refused {
    pub code: Cow<'static, str>,
    pub message: String,
    /// For an illegal move: the squares concerned.
    #[serde(default)]
    #[schema(required = true)]
    pub squares: Vec<Square>,
    /// For an illegal move: the attacks that forbid it, each from the attacker to its target.
    #[serde(default)]
    #[schema(required = true)]
    pub attacks: Vec<[Square; 2]>,
}
