//! The state of a game. It holds all that a client needs, so that no client has to know the rules.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    board::{Board, LegalMoves, Move, Ply},
    bots::{BotFailure, Following, Odds, OpeningProgress},
    fairness::{Assists, Handicap},
    game_id::GameId,
    ids::{ClubId, TournamentId},
    lenient,
    phrases::Said,
    players::Profile,
    preparation::Double,
    small_games::{SmallGame, Targets},
    timestamp::Timestamp,
    types::{BySeat, Claim, Color, Hand, Hold, Obstacle, Seat, Status, TimeControl},
};

/// A game's whole state, as the HTTP interface returns it.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = State)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameState {
    #[serde(flatten)]
    pub details: GameDetails,
    #[serde(flatten)]
    pub standing: GameProgress,
    /// The moves so far, in UCI.
    pub moves: Vec<String>,
    /// The colour of the token's seat, once the colours are settled.
    pub you: Option<Color>,
    /// The token's seat.
    pub seat: Option<Seat>,
}

/// The part of a game's state that moves do not change.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Details)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameDetails {
    pub id: GameId,
    /// When the game was created, in milliseconds since 1970.
    #[schema(value_type = i64)]
    #[cfg_attr(test, ts(type = "number"))]
    pub created_at: Timestamp,
    pub start: Board,
    pub chess960: bool,
    /// Present if the game is not chess.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "lenient::optional")]
    #[cfg_attr(test, ts(optional))]
    pub small_game: Option<SmallGame>,
    /// Present in a small game.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "lenient::optional")]
    #[cfg_attr(test, ts(optional))]
    pub targets: Option<Targets>,
    pub players: BySeat<SeatInfo>,
    pub bot: Option<SeatedBot>,
    pub hands: Option<HiddenPawns>,
    /// This game's place in its series, from 1.
    #[serde(rename = "round")]
    pub game_number: u32,
    /// The game before this one in its series.
    pub previous: Option<GameId>,
    /// The days for each move, in a game over days.
    pub days: Option<u32>,
    #[serde(default)]
    pub handicap: Handicap,
    /// The help that each seat was given, which does not depend on an agreement during the game.
    #[serde(default)]
    pub assists: Assists,
    /// Whether the handicap moves after each result.
    #[serde(default)]
    pub tuned: bool,
    /// The handicap of the two players' next game, once a tuned game is over.
    pub next_handicap: Option<Handicap>,
    /// Whether the game is rated or, before the guest has joined, whether the host asks for that.
    #[serde(default)]
    pub rated: bool,
    /// Whether the game began as a challenge, so that only the guest's `player` can take that seat.
    #[serde(default)]
    pub challenge: bool,
    /// Set if a club's tournament made the game.
    pub paired: Option<Paired>,
}

/// A game's place in a club's tournament. Its players cannot abort it, pause it, claim it or ask for a rematch.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Paired {
    pub club: ClubId,
    pub tournament: TournamentId,
    /// The tournament's name.
    pub event: String,
    pub round: u32,
    pub board: u32,
    /// Whether the two players are meant to share a device.
    pub one_device: bool,
    /// Whether a player may ask to take a move back.
    pub takebacks: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Player)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatInfo {
    pub name: Option<String>,
    /// The player in this seat, or challenged to it. A player who holds both seats is named in both.
    pub player: Option<Profile>,
    /// Whether the seat's player has been deleted.
    #[serde(default)]
    pub deleted: bool,
    pub color: Option<Color>,
    #[serde(default, deserialize_with = "lenient::time_control")]
    pub time_control: Option<TimeControl>,
    /// The points scored in the series, including this game once it is over.
    pub score: f64,
}

/// The computer in the guest's seat.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatedBot {
    /// The level, or null for one of the server's UCI engines.
    pub level: Option<u32>,
    #[serde(default, deserialize_with = "lenient::optional")]
    pub odds: Option<Odds>,
    /// The level to try next, given after a game that leaves one side two points ahead in the series.
    pub suggested_level: Option<u32>,
    /// Present if it is the level that follows the host. `level` is then the nearest one.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "lenient::optional")]
    #[cfg_attr(test, ts(optional))]
    pub following: Option<Following>,
    /// Present if it plays somebody's openings. `level` is then the nearest to its rating.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "lenient::optional")]
    #[cfg_attr(test, ts(optional))]
    pub double: Option<Double>,
}

/// The hidden pawns. Until the guest has picked, there is only the commitment.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Hands)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct HiddenPawns {
    /// The hex SHA-256 of `white_in`, a colon and `nonce`.
    pub commitment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white_in: Option<Hand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nonce: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picked: Option<Hand>,
}

/// How the game stands now.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Standing)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameProgress {
    #[serde(flatten)]
    pub turn: Turn,
    #[serde(flatten)]
    pub terms: Terms,
}

/// The part of a game's state that every move changes.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    /// The number of stored steps. Of two states of one game, the higher is the later.
    pub seq: u32,
    pub fen: String,
    pub turn: Color,
    /// The legal moves in UCI, while the game is in play.
    #[schema(value_type = Vec<String>)]
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    pub legal: LegalMoves,
    /// The legal castling moves as king takes rook, a form that is accepted in standard chess too.
    pub castling: Vec<String>,
    pub ways_out: Option<WaysOut>,
    /// The moves with which the player to move could claim a draw.
    pub claiming_moves: Vec<Move>,
    pub clock: Option<Clock>,
}

/// The part of a game's state that most moves leave unchanged: its result, offers and permissions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Terms {
    pub status: Status,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Cow<'static, str>,
    pub winner: Option<Color>,
    /// Who resigned, ran out of time, claimed, accepted the draw or aborted.
    pub ended_by: Option<Color>,
    /// Whether a `timeout` was claimed from a player who had left.
    pub abandoned: bool,
    /// Whether the game is `aborted` because the challenged player refused it.
    #[serde(default)]
    pub declined: bool,
    /// Why there can be no mate, in a dead position or where a resignation or timeout is a draw.
    pub obstacle: Option<Obstacle>,
    /// Whether the game was won on time with so little material that the possible mate is worth showing.
    pub slim_win: bool,
    /// The draws that the player to move may claim as the board stands.
    pub claims: Vec<Claim>,
    pub draw_offer: Option<Color>,
    pub takeback_request: Option<Color>,
    pub paused: bool,
    /// Who has asked to pause or, in a pause, to resume.
    pub pause_request: Option<Color>,
    /// Set while a coach has stopped the game. Its clocks stand still, and every action is refused.
    pub hold: Option<Hold>,
    /// What a coach last did to the clocks or the moves, until the next move or hold.
    pub correction: Option<Correction>,
    /// Why the engine gave no move. The game waits, with its clocks stopped, until `resume` asks it again.
    #[serde(default, deserialize_with = "lenient::bot_failure")]
    pub bot_failure: Option<BotFailure>,
    /// Present if the computer was given an opening to play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub opening: Option<OpeningProgress>,
    /// Whether the player to move may have hints, warnings or both. `may` says which.
    pub help_allowed: bool,
    /// The seat that has asked to allow hints, until the other answers.
    pub help_request: Option<Seat>,
    pub may: BySeat<SeatOptions>,
    /// The seat that has asked for a rematch, until the other answers.
    pub rematch: Option<Seat>,
    /// The next game of the series.
    pub next: Option<GameId>,
    #[serde(default, deserialize_with = "lenient::said")]
    pub said: BySeat<Option<Said>>,
}

/// A coach has added time, or taken moves back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Correction {
    /// The game's `seq` after it, which tells two corrections apart.
    pub seq: u32,
    pub plies_taken_back: usize,
    pub seconds_added: u32,
    /// Whose clock got the time, unless both did.
    pub added_to: Option<Color>,
}

/// What a seat may do besides moving and resigning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = Options)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatOptions {
    pub abort: bool,
    pub take_back: bool,
    /// How many more moves this seat must make before it may offer a draw with one.
    pub offer_draw_in: usize,
    #[serde(default)]
    pub hints: bool,
    #[serde(default)]
    pub warnings: bool,
    /// Whether a request for a takeback is granted at once.
    #[serde(default)]
    pub free_takebacks: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    #[cfg_attr(test, ts(type = "number"))]
    pub white_ms: i64,
    #[cfg_attr(test, ts(type = "number"))]
    pub black_ms: i64,
    pub running: Option<Color>,
}

/// The legal ways out of check.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WaysOut {
    #[serde(rename = "move")]
    pub king_moves: Vec<Move>,
    pub block: Vec<Move>,
    pub capture: Vec<Move>,
}

/// One way in which the winner of a forfeited game could still have mated, with the loser's help.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PossibleMate {
    pub start: Board,
    pub plies: Vec<Ply>,
}
