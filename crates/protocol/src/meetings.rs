//! A club while it meets: what its pages follow, and teaching. These types are for the page only.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::MoveLine,
    board::{Board, Move},
    clubs::Club,
    game_id::GameId,
    ids::{ClubId, HomeworkId, PlayerId, TournamentId},
    players::Profile,
    tournaments::{BoardMode, BoardResult, TournamentLink},
    types::{Color, PieceLetters, Square, TimeControl},
};

/// What a socket follows of a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ClubView {
    /// `member` messages.
    Member,
    /// `coach` messages.
    Coach,
    /// `wall` messages. It is for coaches.
    Wall,
}

/// All that a coach's pages show of the club, but for the boards and the tournaments' details.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CoachUpdate {
    pub club: Club,
    /// The members who have lately had a page open.
    pub here: Vec<PlayerId>,
    /// The first to be raised first.
    pub hands: Vec<PlayerId>,
    pub focus: Option<Focus>,
    /// The latest first.
    pub tournaments: Vec<FollowedTournament>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FollowedTournament {
    #[serde(flatten)]
    pub link: TournamentLink,
    /// It changes whenever the tournament's view may have.
    pub revision: u32,
}

/// All that a member's page needs of one club at every moment.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemberUpdate {
    pub club: ClubId,
    pub focus: Option<Focus>,
    /// Their answer to the open question, in UCI.
    pub answer: Option<String>,
    pub is_hand_raised: bool,
    /// Their place in the round that started last, of those that have them and are not finished.
    pub assignment: Option<Assignment>,
    /// The latest first.
    pub tournaments: Vec<TournamentLink>,
    pub homework: Vec<HomeworkId>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Assignment {
    pub tournament: TournamentId,
    pub round: u32,
    /// Null for the odd player who has no game.
    pub board: Option<AssignedBoard>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AssignedBoard {
    pub number: u32,
    pub color: Color,
    /// Null for the computer, or for a player who has been deleted.
    pub opponent: Option<Profile>,
    pub bot_level: Option<u32>,
    pub mode: BoardMode,
    pub clock: Option<TimeControl>,
    /// Null on wood, and for a game that is over with no result that counts.
    pub game: Option<GameId>,
    pub result: Option<BoardResult>,
    pub is_adjourned: bool,
}

/// What the coach has put on every tablet. The club's games are paused meanwhile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Focus {
    /// "Eyes on me".
    Coach,
    Board(Box<CoachsBoard>),
    /// One of the page's lessons, by its id.
    Lesson {
        lesson: String,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CoachsBoard {
    pub line: MoveLine,
    /// The position at the end of the line.
    pub board: Board,
    pub last_move: Option<Move>,
    pub orientation: Color,
    pub shapes: Vec<Shape>,
    pub question: Option<Question>,
}

/// An arrow, or a circle if it has no `to`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shape {
    pub from: Square,
    pub to: Option<Square>,
    pub brush: Brush,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Brush {
    Green,
    Red,
    Blue,
    Yellow,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    pub id: String,
    /// In UCI, as in a game's state.
    pub legal: Vec<String>,
    pub castling: Vec<String>,
    /// Once the answers are shown, no more are taken.
    pub is_revealed: bool,
    /// The most frequent first. Members get none until they are revealed.
    pub answers: Vec<AnswerCount>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnswerCount {
    #[serde(flatten)]
    pub played: Move,
    pub count: u32,
}

/// What a coach does to the whole class.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MeetingCommand {
    /// "Eyes on me".
    Pause,
    /// Gives the tablets back, and resumes the games that are not adjourned.
    Resume,
    /// A question stays for as long as the position does.
    Show {
        line: MoveLine,
        orientation: Color,
        shapes: Vec<Shape>,
    },
    /// Collects one move from each member, in the position that is shown.
    Ask,
    Reveal,
    OpenLesson {
        lesson: String,
    },
    /// Starts these members from a position, as a `practice` tournament. Games that are going on are adjourned.
    PlayItOut(PlayItOut),
    LowerHand {
        player: PlayerId,
    },
    AdjournAll,
    /// Also ends a practice round. It is refused, after resuming the others, if some game must stay adjourned.
    ResumeAdjourned,
    /// Adjourns the games, stops the ladders, closes the door and signs every device out.
    End,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayItOut {
    /// Drawn by the client, as for a new tournament.
    pub id: TournamentId,
    pub name: String,
    pub fen: String,
    pub players: Vec<PlayerId>,
    /// The computer's level. It plays everybody or, if they are `in_pairs`, the odd player.
    pub bot_level: u32,
    /// Otherwise each has the side to move, against the computer.
    pub in_pairs: bool,
    pub mode: BoardMode,
    pub clock: Option<TimeControl>,
}

/// What a member does.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MemberCommand {
    RaiseHand {
        is_raised: bool,
    },
    /// It replaces their earlier answer. An illegal move is refused with its reason.
    Answer {
        question: String,
        #[serde(rename = "move")]
        text: String,
        #[cfg_attr(test, ts(optional, as = "Option<String>"))]
        language: Option<PieceLetters>,
    },
}
