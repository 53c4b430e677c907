//! Every way in which the server says no.

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use touchmove_rules::{FenError, Refusal, TimeControlError};

use crate::{protocol::Refused, store::StoreError};

#[derive(Debug, thiserror::Error)]
pub enum Problem {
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
    #[error("There is nothing at this address.")]
    NoSuchRoute,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("Somebody has already taken the second seat.")]
    SeatTaken,
    #[error("That was meant for ply {sent}, but the game is at ply {current}.")]
    StalePly { sent: usize, current: usize },
    #[error("The request is larger than the limit of {0} bytes.")]
    TooLarge(usize),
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
    #[error("Too many requests from this address: wait a moment and try again.")]
    RateLimited,
    #[error("The server cannot use its database just now, so nothing was confirmed: try again.")]
    Storage(#[from] StoreError),
    #[error("The server cannot read this game's record.")]
    Damaged,
}

impl Problem {
    fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Problem::Malformed(_) => (400, "malformed"),
            Problem::NoToken => (401, "no_token"),
            Problem::WrongToken => (403, "wrong_token"),
            Problem::WrongInvite => (403, "wrong_invite"),
            Problem::GuestPicks => (403, "guest_picks"),
            Problem::NoSuchGame | Problem::NoSuchRoute => (404, "not_found"),
            Problem::WrongMethod => (405, "wrong_method"),
            Problem::SeatTaken => (409, "seat_taken"),
            Problem::StalePly { .. } => (409, "stale_ply"),
            Problem::TooLarge(_) => (413, "too_large"),
            Problem::Rules(refusal) => (422, refusal.code().as_str()),
            Problem::Fen(_) => (422, "bad_fen"),
            Problem::Clock(_) => (422, "bad_clock"),
            Problem::NotStarted => (422, "not_started"),
            Problem::GameOver => (422, "game_over"),
            Problem::NothingToPick => (422, "nothing_to_pick"),
            Problem::NoRematchYet => (422, "no_rematch_yet"),
            Problem::RateLimited => (429, "rate_limited"),
            Problem::Damaged => (500, "damaged"),
            Problem::Storage(_) => (503, "unavailable"),
        }
    }

    pub fn body(&self) -> Refused {
        let (squares, attacks) = match self {
            Problem::Rules(refusal) => (refusal.squares(), refusal.attacks()),
            _ => Default::default(),
        };
        Refused {
            code: self.status_and_code().1,
            message: self.to_string(),
            squares: squares.into_iter().map(Into::into).collect(),
            attacks: attacks.into_iter().map(|(from, to)| [from.into(), to.into()]).collect(),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status_and_code().0).expect("the statuses above are valid");
        let mut response = (status, Json(self.body())).into_response();
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
