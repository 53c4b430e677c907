//! A club's tournaments. These types are for the page only, but the log stores some: add to those, and change nothing.

use serde::{Deserialize, Serialize};

use crate::{
    game_id::GameId,
    ids::{PlayerId, TournamentId},
    small_games::SmallGame,
    timestamp::Timestamp,
    types::{Color, TimeControl},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PairingSystem {
    #[default]
    Swiss,
    AllPlayAll,
    Ladder,
    /// One round from the coach's board, which is made by "Play it out".
    Practice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BoardMode {
    #[default]
    TwoDevices,
    OneDevice,
    Wood,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct TournamentSettings {
    pub name: String,
    /// It cannot change once a round has started.
    pub system: PairingSystem,
    /// Only a Swiss has this, and needs it.
    pub rounds: Option<u32>,
    /// In an all-play-all: whether everybody meets twice.
    pub is_double: bool,
    pub clock: Option<TimeControl>,
    pub fen: Option<String>,
    /// Played in place of chess, in the rounds that start while it is set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub small_game: Option<SmallGame>,
    /// Whether a player may ask the opponent for a takeback.
    pub takebacks: bool,
    pub hints: bool,
    /// How each board begins. The coach can change single ones before a round starts.
    pub mode: BoardMode,
    /// The level that the odd player plays. The game does not count: the player scores the bye.
    pub bye_bot: Option<u32>,
    /// FIDE's codes, such as `BH/C1`. If there are none, the system's usual ones apply.
    pub tiebreaks: Vec<String>,
    /// `10` is "under 10": those who were not yet 10 on 1 January of the year in which the tournament was made.
    pub age_groups: Vec<u8>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewTournament {
    /// Drawn by the client, so that a request that is sent again makes no second tournament.
    pub id: TournamentId,
    pub settings: TournamentSettings,
    /// Those who are here. Others can enter later.
    pub players: Vec<PlayerId>,
}

/// Whether a player is to be paired in the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    Present,
    Absent,
    /// Absent for half a point, in a Swiss. After that round the player is present again.
    HalfBye,
    Withdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BoardResult {
    WhiteWins,
    Draw,
    BlackWins,
    /// Black did not come, and is marked as absent.
    WhiteWinsByForfeit,
    BlackWinsByForfeit,
    BothForfeit,
}

/// What a coach asks. Rounds and boards count from 1. All but `swap` do no harm if they are sent twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentCommand {
    Configure {
        settings: TournamentSettings,
    },
    /// Also enters a member who is not yet in the tournament. A change of who plays drops the draft.
    Attend {
        players: Vec<PlayerId>,
        attendance: Attendance,
    },
    /// Makes the draft of the next round. Every game must have a result or be adjourned.
    Pair {
        round: u32,
    },
    /// Two players of the draft change places. If they share a board, they change colours.
    Swap {
        round: u32,
        players: [PlayerId; 2],
    },
    /// In the draft. Without a board, it sets all of them.
    SetMode {
        round: u32,
        board: Option<u32>,
        mode: BoardMode,
    },
    /// Drops the draft.
    Unpair {
        round: u32,
    },
    /// Starts the draft, with all of its games.
    Start {
        round: u32,
    },
    /// Enters or corrects a result, and ends the board's game if that is still going. Null clears the result.
    SetResult {
        round: u32,
        board: u32,
        result: Option<BoardResult>,
        /// The result that the coach saw. If the board has another by now, the command is refused.
        was: Option<BoardResult>,
    },
    /// Makes the latest round a draft again, and calls off its games. None may have a result, or a move by each side.
    Unstart {
        round: u32,
    },
    /// In the latest round of a Swiss, seats two members who have no opponent in it, such as the odd player and one who
    /// has come late. The first has White.
    AddBoard {
        round: u32,
        players: [PlayerId; 2],
        mode: BoardMode,
    },
    /// For a board with no result and no game going on, as on wood. Other games are adjourned on the wall.
    Adjourn {
        round: u32,
        board: u32,
        is_adjourned: bool,
    },
    /// While a ladder runs, it pairs whoever is present and free, and starts their games.
    Run {
        is_running: bool,
    },
    Finish,
    Reopen,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentLink {
    pub id: TournamentId,
    pub name: String,
    pub system: PairingSystem,
    pub rounds_started: u32,
    /// Null in a ladder.
    pub rounds_planned: Option<u32>,
    pub is_running: bool,
    pub is_finished: bool,
    #[cfg_attr(test, ts(type = "number"))]
    pub created_at: Timestamp,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentView {
    #[serde(flatten)]
    pub link: TournamentLink,
    /// Of two views, the higher is the later.
    pub seq: u32,
    pub settings: TournamentSettings,
    pub players: Vec<Entrant>,
    /// Those that have started. In a ladder, each holds the games that started together.
    pub rounds: Vec<RoundView>,
    /// The next round, once it is paired. Only coaches get it.
    pub draft: Option<RoundView>,
    /// The codes of the columns of each standing's `tiebreaks`.
    pub tiebreaks: Vec<String>,
    /// The best first. It has those who have been in a round.
    pub standings: Vec<StandingView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entrant {
    pub id: PlayerId,
    pub name: Option<String>,
    /// Null for a player who has been deleted.
    pub animal: Option<String>,
    pub rating: Option<u16>,
    /// The youngest of the settings' groups that the player is in.
    pub age_group: Option<u8>,
    pub attendance: Attendance,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundView {
    pub number: u32,
    #[cfg_attr(test, ts(type = "number | null"))]
    pub started_at: Option<Timestamp>,
    pub boards: Vec<BoardView>,
    /// The odd player. If they play the computer, they also have the last board.
    pub bye: Option<PlayerId>,
    /// Those who asked for half a point.
    pub half_byes: Vec<PlayerId>,
    /// Whether no legal pairing existed, so that this is the nearest.
    pub is_nearest: bool,
    /// The absolute rules that the round breaks, because it is the nearest or was changed by hand.
    pub breaches: Vec<Breach>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    pub number: u32,
    /// Null for the computer.
    pub white: Option<PlayerId>,
    pub black: Option<PlayerId>,
    pub bot_level: Option<u32>,
    pub mode: BoardMode,
    /// Null on wood, and until the round has started.
    pub game: Option<GameId>,
    pub result: Option<BoardResult>,
    /// With no result as well, the game was called off or its result cleared, and only a coach can give it one.
    pub is_game_over: bool,
    pub is_adjourned: bool,
    /// In a Swiss: the points by which White and Black were paired. An adjourned game counted as a draw in them.
    pub points: Option<[f64; 2]>,
    pub why: PairingReason,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Breach {
    /// These two have played each other.
    Rematch { board: u32 },
    /// Somebody has a colour a third time in a row, or three times more than the other.
    SameColor { board: u32 },
    /// The odd player has had a point without playing before.
    SecondBye,
}

/// The facts from which the page says why a board is as it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PairingReason {
    pub opponents: WhyOpponents,
    /// Null where `opponents` says it all.
    pub colors: Option<WhyColors>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WhyOpponents {
    /// The top half of the starting list meets the bottom half.
    FirstRound,
    SameScore,
    /// The higher player's score group was odd.
    OddGroup,
    /// The higher player had met all others on their score, or clashed with them in colour.
    NoOpponentLeft,
    /// The scores differ so that the whole round can be paired by the rules.
    CompletesRound,
    /// They meet again.
    Rematch,
    /// The Berger table fixes the opponent and the colours.
    Table,
    /// Both were free, and near in the ladder.
    BothFree,
    ByHand,
    /// The odd player has the computer.
    Bye,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "color", rename_all = "snake_case")]
pub enum WhyColors {
    /// Neither was due a colour.
    ByLot,
    /// Each has the colour that they were due.
    BothDue,
    /// Only the player with this colour was due one.
    OneDue(Color),
    /// Both were due this colour, and its holder more strongly.
    Stronger(Color),
    /// Both were due this colour. The last round in which their colours differed decides.
    Alternated(Color),
    /// Both were due this colour, and its holder ranks higher.
    HigherRanked(Color),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StandingView {
    pub player: PlayerId,
    /// Players who are tied on everything share it.
    pub rank: u32,
    /// The rank within the player's age group.
    pub group_rank: Option<u32>,
    pub points: f64,
    pub tiebreaks: Vec<f64>,
    /// The player's row of the crosstable: a cell for each round or, in a ladder, for each of their games.
    pub cells: Vec<CrosstableCell>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CrosstableCell {
    pub kind: CellKind,
    pub opponent: Option<PlayerId>,
    pub color: Option<Color>,
    pub points: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum CellKind {
    Played,
    Forfeit,
    /// The game has no result yet.
    Pending,
    Bye,
    Absent,
}
