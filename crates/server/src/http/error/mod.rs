//! Every way in which the server says no.

mod french;
mod german;
mod spanish;

use std::io;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use touchmove_protocol::Refused;
use touchmove_rules::{FenError, Language, Refusal, TimeControlError, pgn};

use crate::{common::metrics::METRICS, http::language, store::StoreError};

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    Malformed(String),
    #[error("This needs a seat's token, sent as \"Authorization: Bearer <token>\".")]
    NoToken,
    #[error("That token is not for a seat in this game.")]
    WrongToken,
    #[error("That invite is not for this game.")]
    WrongInvite,
    #[error("The guest picks the hand, not the host who hid the pawns.")]
    GuestPicks,
    #[error("There is no such game on this server.")]
    NoSuchGame,
    #[error("There is no mate to show: the game was not won by forfeit, or none was found.")]
    NoMateToShow,
    #[error("There is nothing at this address.")]
    NoSuchRoute,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("Somebody has already taken the second seat.")]
    SeatTaken,
    #[error("That was meant for ply {sent}, but the game is at ply {current}.")]
    StalePly { sent: usize, current: usize },
    #[error("A move has been taken back since that one was chosen.")]
    StaleMove,
    #[error("The request is larger than the limit of {0} bytes.")]
    TooLarge(usize),
    #[error("This PGN has more than the limit of {0} {1}. The command \"touchmove pgn\" has no such limit.")]
    TooMuchPgn(usize, &'static str),
    #[error("The file cannot be read: {0}.")]
    NotText(io::Error),
    #[error("The file cannot be read: {0}.")]
    BrokenArchive(io::Error),
    #[error("Line {}, column {}: {}", .0.line(), .0.column(), .0)]
    Pgn(#[from] pgn::Fault),
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    Clock(#[from] TimeControlError),
    #[error("The game has not started: both seats must be taken and the colours settled.")]
    NotStarted,
    #[error("The game is over.")]
    GameOver,
    #[error("There is no hand to pick now.")]
    NothingToPick,
    #[error("A rematch follows a game that two people have finished.")]
    NoRematchYet,
    #[error("A game can be claimed only after you have waited on its page for an opponent who has left.")]
    NotAbandoned,
    #[error("This game has reached the limit of {0} actions, so it can only be resigned or drawn.")]
    TooLong(u32),
    #[error("There is no such level: they go from 1 to {0}.")]
    NoSuchLevel(usize),
    #[error("This server has no engine of that name.")]
    NoSuchEngine,
    #[error("There is help only on your own turn, against the computer or a person who has agreed to it.")]
    NoHelp,
    #[error("You can ask to play with help again after the next move.")]
    HelpAlreadyAsked,
    #[error("A game on this server is at this position now. It can be analysed once that game is over.")]
    InPlay,
    #[error("This game is still being played. It can be reviewed once it is over.")]
    NotOver,
    #[error("This game has more than the limit of {0} moves for review and analysis.")]
    TooManyMoves(usize),
    #[error("That engine does not play Chess960.")]
    NoChess960,
    #[error("The request came from a page of another site, or through a proxy that changed its Host header.")]
    ForeignOrigin,
    #[error("The request's body took too long to arrive.")]
    TooSlow,
    #[error("Too many {0} from this address: wait a moment and try again.")]
    TooMany(&'static str),
    #[error("The server has as many {0} as it can hold: try again later.")]
    Full(&'static str),
    #[error("The server has lost its database just now: try again.")]
    Disconnected,
    #[error("The server cannot use its database just now, so nothing was confirmed: try again.")]
    Storage(#[from] StoreError),
    #[error("The server cannot read this game's record.")]
    Damaged,
}

impl ApiError {
    fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            ApiError::Malformed(_) | ApiError::NotText(_) | ApiError::BrokenArchive(_) => (400, "malformed"),
            ApiError::NoToken => (401, "no_token"),
            ApiError::WrongToken => (403, "wrong_token"),
            ApiError::WrongInvite => (403, "wrong_invite"),
            ApiError::GuestPicks => (403, "guest_picks"),
            ApiError::NoSuchGame | ApiError::NoSuchRoute | ApiError::NoMateToShow => (404, "not_found"),
            ApiError::WrongMethod => (405, "wrong_method"),
            ApiError::SeatTaken => (409, "seat_taken"),
            ApiError::StalePly { .. } | ApiError::StaleMove => (409, "stale_ply"),
            ApiError::TooLarge(_) | ApiError::TooMuchPgn(..) | ApiError::TooManyMoves(_) => (413, "too_large"),
            ApiError::Rules(refusal) => (422, refusal.code().as_str()),
            ApiError::Fen(_) => (422, "bad_fen"),
            ApiError::Pgn(_) => (422, "bad_pgn"),
            ApiError::Clock(_) => (422, "bad_clock"),
            ApiError::NotStarted => (422, "not_started"),
            ApiError::GameOver => (422, "game_over"),
            ApiError::NothingToPick => (422, "nothing_to_pick"),
            ApiError::NoRematchYet => (422, "no_rematch_yet"),
            ApiError::NotAbandoned => (422, "not_abandoned"),
            ApiError::NoHelp => (422, "no_help"),
            ApiError::HelpAlreadyAsked => (422, "help_already_asked"),
            ApiError::InPlay | ApiError::NotOver => (422, "in_play"),
            ApiError::TooLong(_) => (422, "game_too_long"),
            ApiError::NoSuchLevel(_) | ApiError::NoSuchEngine | ApiError::NoChess960 => (422, "no_bot"),
            ApiError::ForeignOrigin => (403, "foreign_origin"),
            ApiError::TooSlow => (408, "too_slow"),
            ApiError::TooMany(_) => (429, "rate_limited"),
            ApiError::Full(_) => (429, "server_full"),
            ApiError::Damaged => (500, "damaged"),
            ApiError::Storage(_) | ApiError::Disconnected => (503, "unavailable"),
        }
    }

    /// The whole answer, for a connection that is refused before any request is read.
    pub fn as_raw_response(&self) -> String {
        let body = serde_json::json!(self.refusal()).to_string();
        let head = "Content-Type: application/json\r\nRetry-After: 1\r\nConnection: close";
        format!("HTTP/1.1 {}\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", self.status(), body.len())
    }

    fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.status_and_code().0).expect("the statuses above are valid")
    }

    fn sentence_in(&self, language: Language) -> String {
        match language.code() {
            "de" => german::sentence(self, language),
            "es" => spanish::sentence(self, language),
            "fr" => french::sentence(self, language),
            _ => self.to_string(),
        }
    }

    /// What the client is told. It is counted here, since every refusal passes this way once.
    pub fn refusal(&self) -> Refused {
        let code = self.status_and_code().1;
        METRICS.refusals.get_or_create(&[("code", code)]).inc();
        let (squares, attacks) = match self {
            ApiError::Rules(refusal) => (refusal.squares(), refusal.attacks()),
            _ => Default::default(),
        };
        Refused {
            code: code.into(),
            message: self.sentence_in(language::current()),
            squares: squares.into_iter().map(Into::into).collect(),
            attacks: attacks.into_iter().map(|(from, to)| [from.into(), to.into()]).collect(),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status();
        let mut response = (status, Json(self.refusal())).into_response();
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
