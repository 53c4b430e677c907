//! The part of the server's protocol that the terminal uses. Other fields and messages are ignored.

use std::{
    fmt,
    ops::{Index, IndexMut, Not},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use touchmove_rules::Color;

use crate::{process::error::CommandError, terminal::text::strip_controls};

/// Reads what a server sent, with the control characters taken out of every string.
pub fn read<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    fn strip_all(value: &mut Value) {
        match value {
            Value::String(text) => *text = strip_controls(text),
            Value::Array(items) => items.iter_mut().for_each(strip_all),
            Value::Object(fields) => fields.values_mut().for_each(strip_all),
            _ => {}
        }
    }
    let mut value = serde_json::from_slice(json)?;
    strip_all(&mut value);
    serde_json::from_value(value)
}

/// An id or a secret. It is only letters and digits, so it can go into an address, a header or a file's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    pub fn random() -> Token {
        Token(hex::encode(rand::random::<[u8; 16]>()))
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        let is_word = (1..=128).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_word { Ok(Token(text)) } else { Err("an id or a secret must be letters and digits") }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One of the two players. A seat stays the same through a series, while its colour changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::Host, Seat::Guest];
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        if self == Seat::Host { Seat::Guest } else { Seat::Host }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BySeat<T> {
    pub host: T,
    pub guest: T,
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        if seat == Seat::Host { &self.host } else { &self.guest }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        if seat == Seat::Host { &mut self.host } else { &mut self.guest }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    Left,
    Right,
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Hand::Left { "left" } else { "right" })
    }
}

/// In seconds.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TimeControl {
    pub initial: f64,
    pub increment: f64,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct NewGame {
    pub color: Option<String>,
    pub fen: Option<String>,
    pub chess960: bool,
    pub name: Option<String>,
    pub clock: Option<TimeControl>,
    pub guest_clock: Option<TimeControl>,
    pub bot: Option<u32>,
    pub odds: Option<String>,
}

#[derive(Clone, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Move {
        #[serde(rename = "move")]
        text: String,
        ply: usize,
        seq: u32,
        offer_draw: bool,
    },
    PickHand {
        hand: Hand,
    },
    AcceptDraw,
    DeclineDraw,
    ClaimDraw {
        #[serde(rename = "move")]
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
}

impl Action {
    /// Sending these twice does no harm, so they wait out any trouble. Others might no longer be meant.
    pub fn is_repeatable(&self) -> bool {
        matches!(self, Action::Move { .. } | Action::PickHand { .. } | Action::Rematch)
    }
}

/// Why the server said no, or could not be asked.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Refused {
    pub code: String,
    pub message: String,
}

impl Refused {
    const UNANSWERED: &str = "unanswered";

    /// The cause may quote the other end, as a certificate's names do.
    pub fn unanswered(message: impl fmt::Display) -> Refused {
        Refused { code: Refused::UNANSWERED.into(), message: strip_controls(&message.to_string()) }
    }

    /// Whether it says "not now" rather than "no".
    pub fn is_transient(&self) -> bool {
        matches!(self.code.as_str(), Refused::UNANSWERED | "unavailable" | "rate_limited")
    }
}

impl From<Refused> for CommandError {
    fn from(refused: Refused) -> CommandError {
        CommandError::Usage(refused.message)
    }
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    Game(Box<Update>),
    Done {
        id: u32,
    },
    Refused {
        id: Option<u32>,
        why: Refused,
    },
    Presence(Presence),
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Presence {
    pub here: BySeat<bool>,
    pub claim_in_ms: Option<u32>,
}

#[derive(Deserialize)]
pub struct Update {
    pub details: Option<Details>,
    pub standing: Standing,
    pub terms: Option<Terms>,
    pub keep: usize,
    pub plies: Vec<Played>,
}

#[derive(Clone, Deserialize)]
pub struct Played {
    pub uci: String,
}

#[derive(Clone, Deserialize)]
pub struct Details {
    pub id: Token,
    pub start: Board,
    pub chess960: bool,
    pub players: BySeat<Player>,
    pub bot: Option<Bot>,
    pub hands: Option<Hands>,
    pub round: u32,
}

#[derive(Clone, Deserialize)]
pub struct Board {
    pub fen: String,
}

#[derive(Clone, Deserialize)]
pub struct Player {
    pub name: Option<String>,
    pub color: Option<Color>,
    pub time_control: Option<TimeControl>,
    pub score: f64,
}

#[derive(Clone, Deserialize)]
pub struct Bot {
    pub level: Option<u32>,
    pub suggested_level: Option<u32>,
}

#[derive(Clone, Deserialize)]
pub struct Hands {
    pub commitment: String,
    pub white_in: Option<Hand>,
    pub nonce: Option<String>,
    pub picked: Option<Hand>,
}

#[derive(Clone, Deserialize)]
pub struct Standing {
    pub seq: u32,
    pub claiming_moves: Vec<Played>,
    pub clock: Option<Clock>,
}

#[derive(Clone, Deserialize)]
pub struct Clock {
    pub white_ms: i64,
    pub black_ms: i64,
    pub running: Option<Color>,
}

/// Its words stay strings, so that one from a newer server does not make the whole game unreadable.
#[derive(Clone, Deserialize)]
pub struct Terms {
    pub status: String,
    pub result: String,
    pub winner: Option<Color>,
    pub ended_by: Option<Color>,
    pub abandoned: bool,
    pub obstacle: Option<String>,
    pub claims: Vec<String>,
    pub draw_offer: Option<Color>,
    pub takeback_request: Option<Color>,
    pub paused: bool,
    pub pause_request: Option<Color>,
    pub bot_failure: Option<String>,
    pub help_allowed: bool,
    pub help_request: Option<Seat>,
    pub may: BySeat<Options>,
    pub rematch: Option<Seat>,
    pub next: Option<Token>,
}

#[derive(Clone, Deserialize)]
pub struct Options {
    pub abort: bool,
    pub take_back: bool,
    pub offer_draw_in: u64,
}
