//! A game in words, as the page has them.

mod changes;
mod pending_offers;
pub mod position;
mod result;

use std::time::Duration;

pub use changes::changes;
use touchmove_rules::{Color, Square, Wing};

use super::{
    client::wire::{Seat, TimeControl},
    game::{Game, Phase, Ply},
    text::{count, truncate},
};

/// A longer name would crowd out the rest of a sentence.
const MAX_NAME_COLUMNS: usize = 20;

/// One thing to tell the player.
pub struct Message {
    pub text: String,
    pub kind: MessageKind,
}

#[derive(PartialEq)]
pub enum MessageKind {
    Notice,
    /// A move was played. Of several at once, the full screen shows the last.
    Move,
    /// The full screen shows this for as long as it holds, so only the line mode says it.
    Standing,
    /// The ways out of check, which the full screen also marks.
    WaysOut,
    /// With the squares concerned.
    Refusal(Vec<Square>),
    /// It may run to several lines.
    Page(Topic),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Help,
    Levels,
    Games,
    Review,
    Pgn,
    Fen,
    Link,
    /// A notice that has turned out too long to be one.
    Answer,
}

impl Message {
    pub fn notice(text: impl Into<String>) -> Message {
        Message { text: text.into(), kind: MessageKind::Notice }
    }

    pub fn standing(text: impl Into<String>) -> Message {
        Message { text: text.into(), kind: MessageKind::Standing }
    }
}

impl Ply {
    /// As in "knight g1 to f3".
    pub fn in_words(&self) -> String {
        let played = self.played;
        if let Some(wing) = played.castling() {
            return format!("castles {}", if wing == Wing::Kingside { "kingside" } else { "queenside" });
        }
        let verb = self.before.captured_by(played).map_or("to".into(), |victim| format!("takes {victim} on"));
        let en_passant = if played.is_en_passant() { ", en passant" } else { "" };
        let promotion = played.promotion().map(|role| format!(", and becomes a {role}")).unwrap_or_default();
        format!("{} {} {verb} {}{en_passant}{promotion}", played.role(), played.from(), played.to())
    }

    pub fn announcement(&self) -> String {
        let after = self.after();
        // A mate has a sentence of its own.
        let check = if after.is_check() && !after.is_checkmate() { " Check!" } else { "" };
        format!("{}: {}.{check}", self.before.turn(), self.in_words())
    }
}

impl Game {
    fn name_of(&self, seat: Seat) -> Option<String> {
        self.details.players[seat].name.as_deref().map(|name| truncate(name, MAX_NAME_COLUMNS))
    }

    /// What stands beside the board for a seat.
    pub fn label(&self, seat: Seat) -> String {
        let unnamed = match (self.you(), seat) {
            (Some(you), _) if you == seat => "You",
            (Some(_), _) => "Opponent",
            (None, Seat::Host) => "Player 1",
            (None, Seat::Guest) => "Player 2",
        };
        self.name_of(seat).unwrap_or(unnamed.into())
    }

    /// What a sentence calls the player of a colour.
    pub fn who(&self, color: Color) -> String {
        self.seat_of(color).and_then(|seat| self.name_of(seat)).unwrap_or(color.to_string())
    }

    /// What a sentence calls somebody else's seat, which may have no colour yet.
    pub fn other(&self, seat: Seat) -> String {
        self.name_of(seat)
            .unwrap_or_else(|| if self.you().is_some() { "Your opponent".into() } else { self.label(seat) })
    }

    /// Whose turn it is, or what the game waits for.
    pub fn turn_line(&self) -> String {
        let who = self.who(self.turn());
        match self.phase() {
            Phase::Waiting => "Waiting for a second player".into(),
            Phase::Picking => "Who is White?".into(),
            Phase::Over => "Game over".into(),
            Phase::Ongoing if !self.is_live() => "Paused".into(),
            Phase::Ongoing if self.is_bots_turn() => format!("{who} is thinking"),
            Phase::Ongoing if self.is_you(self.turn()) => "Your move".into(),
            Phase::Ongoing => format!("{who} to move"),
        }
    }

    /// Who has which colour, unless there is nothing to tell the players apart by.
    pub fn colors_line(&self) -> String {
        let is_nameless = Seat::BOTH.iter().all(|&seat| self.name_of(seat).is_none());
        match (self.you().and_then(|you| self.color_of(you)), self.seat_of(Color::White)) {
            (Some(color), _) => format!("You are {color}."),
            (None, Some(_)) if is_nameless && self.details.hands.is_none() && self.details.round == 1 => String::new(),
            (None, Some(white)) => format!("{} is White.", self.label(white)),
            (None, None) => String::new(),
        }
    }

    pub fn pick_line(&self) -> String {
        match self.you() {
            _ if !self.is_my_pick() => {
                format!("The pawns are hidden. {} is picking a hand.", self.other(self.picker()))
            }
            Some(_) => "A pawn is hidden in each hand. Pick one: left or right.".into(),
            None => format!("A pawn is hidden in each hand. {}, pick one: left or right.", self.label(self.picker())),
        }
    }

    pub fn score_line(&self) -> String {
        let [host, guest] = Seat::BOTH.map(|seat| format!("{} {}", self.label(seat), self.details.players[seat].score));
        format!("Score: {host}, {guest}.")
    }

    pub fn time_line(&self, color: Color) -> Option<String> {
        let seconds = self.time_left(color)?.as_secs();
        let minutes = if seconds >= 60 { count(seconds / 60, "minute") + " " } else { String::new() };
        Some(format!("{color} has {minutes}{}.", count(seconds % 60, "second")))
    }
}

impl TimeControl {
    /// As in "5 min + 3 s".
    pub fn in_words(self) -> String {
        let TimeControl { initial, increment } = self;
        let start = if initial % 60.0 == 0.0 { format!("{} min", initial / 60.0) } else { format!("{initial} s") };
        if increment > 0.0 { format!("{start} + {increment} s") } else { start }
    }
}

/// As a chess clock shows it: with tenths in the last ten seconds, and never more than is left.
pub fn clock_face(left: Duration) -> String {
    let (minutes, seconds) = (left.as_secs() / 60, left.as_secs() % 60);
    match minutes {
        0 if seconds < 10 => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        0..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}
