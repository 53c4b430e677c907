//! A game in words, as the page has them.

mod commentary;
pub mod reading;

use std::time::Duration;

pub use commentary::commentary;
use touchmove_rules::{Color, Square, Wing};

use super::{
    client::wire::{Seat, TimeControl},
    game::{Game, Phase, Ply},
    text::{count, sentences, shortened},
};

/// A longer name would crowd out the rest of a sentence.
const LONGEST_NAME: usize = 20;

/// One thing to tell the player.
pub struct Remark {
    pub text: String,
    pub kind: Kind,
}

#[derive(PartialEq)]
pub enum Kind {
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

impl Remark {
    pub fn notice(text: impl Into<String>) -> Remark {
        Remark { text: text.into(), kind: Kind::Notice }
    }

    pub fn standing(text: impl Into<String>) -> Remark {
        Remark { text: text.into(), kind: Kind::Standing }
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
        self.details.players[seat].name.as_deref().map(|name| shortened(name, LONGEST_NAME))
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

    /// Who won, and why.
    pub fn result_line(&self) -> String {
        let headline = match self.terms.winner {
            Some(winner) if self.is_you(winner) => "You win!".into(),
            Some(winner) => format!("{} wins", self.who(winner)),
            None if self.terms.status == "aborted" => "Game aborted".into(),
            None => "Draw".into(),
        };
        sentences([headline, self.reason(), self.why_no_mate()])
    }

    fn reason(&self) -> String {
        let who = self.who(self.terms.ended_by.unwrap_or(self.turn()));
        match self.terms.status.as_str() {
            _ if self.terms.abandoned => format!("{who} left the game."),
            "checkmate" => format!("Checkmate: {who}'s king is attacked and has no way out."),
            "stalemate" => format!("Stalemate: {who} has no legal move, but is not in check."),
            "fivefold_repetition" => "The same position came up five times.".into(),
            "seventy_five_moves" => "Each side made 75 moves with no capture or pawn move.".into(),
            "threefold_repetition" => format!("{who} claimed it: the same position came up three times."),
            "fifty_moves" => format!("{who} claimed it: 50 moves each with no capture or pawn move."),
            "agreement" => "The players agreed to a draw and shook hands.".into(),
            "resignation" => format!("{who} resigned."),
            "timeout" => format!("{who} ran out of time."),
            "aborted" => "It was called off before both players had moved.".into(),
            _ => String::new(),
        }
    }

    fn why_no_mate(&self) -> String {
        let Some(obstacle) = self.terms.obstacle.as_deref() else { return String::new() };
        let who = self.who(!self.terms.ended_by.unwrap_or(self.turn()));
        match (self.terms.status == "dead_position", obstacle) {
            (true, "material") => "Neither side has enough left to give checkmate.".into(),
            (true, "blockade") => "The pawns are locked, and neither side can get through to give checkmate.".into(),
            (true, _) => "Whatever is played from here, neither side can ever give checkmate.".into(),
            (false, "material") => format!("But {who} has too little left to give checkmate."),
            (false, "blockade") => format!("But the pawns are locked, so {who} can never give checkmate."),
            (false, _) => format!("But no moves from here would let {who} give checkmate."),
        }
    }

    pub fn score_line(&self) -> String {
        let [host, guest] = Seat::BOTH.map(|seat| format!("{} {}", self.label(seat), self.details.players[seat].score));
        format!("Score: {host}, {guest}.")
    }

    /// What waits for an answer or holds the game up, each in a sentence or two.
    pub fn open_matters(&self) -> Vec<String> {
        let terms = &self.terms;
        let matters = match self.phase() {
            Phase::Waiting => vec![],
            Phase::Picking => vec![Some(self.pick_line())],
            Phase::Over => {
                vec![Some(self.result_line()), self.suggestion(), terms.rematch.map(|by| self.rematch_line(by))]
            }
            Phase::Ongoing => vec![
                terms.takeback_request.map(|by| self.takeback_line(by)),
                terms.draw_offer.map(|by| self.draw_offer_line(by)),
                self.pause_line(),
                self.may_claim_draw().then(|| self.claim_line()),
            ],
        };
        matters.into_iter().flatten().collect()
    }

    fn suggestion(&self) -> Option<String> {
        let level = self.details.bot.as_ref()?.suggested_level.filter(|_| self.you().is_some())?;
        let is_ahead = self.details.players.host.score > self.details.players.guest.score;
        Some(format!("Too {}? Type: computer {level}.", if is_ahead { "easy" } else { "hard" }))
    }

    fn rematch_line(&self, by: Seat) -> String {
        if self.you() == Some(by) {
            "You asked for a rematch.".into()
        } else {
            format!("{} wants a rematch.", self.other(by))
        }
    }

    /// Names what would be undone, since that can be the opponent's reply too.
    fn takeback_line(&self, by: Color) -> String {
        if self.is_you(by) {
            return "You asked for a takeback.".into();
        }
        let first = self.plies.iter().rposition(|ply| ply.before.turn() == by).unwrap_or(0);
        let undone: Vec<String> = self.plies[first..].iter().map(Ply::in_words).collect();
        let advice = if self.my_seat(!by).is_some() { " Type accept or decline." } else { "" };
        format!("{} asks to take back {}.{advice}", self.who(by), undone.join(", and so the reply "))
    }

    fn draw_offer_line(&self, by: Color) -> String {
        match self.my_seat(!by) {
            _ if self.is_you(by) => "You offered a draw.".into(),
            Some(_) => format!("{} offers a draw. Type accept, or move to decline.", self.who(by)),
            None => format!("{} offers a draw.", self.who(by)),
        }
    }

    fn pause_line(&self) -> Option<String> {
        if self.terms.bot_failure.is_some() {
            return Some(format!("{} gave no move. Type resume to ask it again.", self.who(self.turn())));
        }
        Some(match (self.terms.paused, self.terms.pause_request) {
            (false, None) => return None,
            (false, Some(by)) if self.is_you(by) => "You asked for a pause. The clock runs until it is agreed.".into(),
            (false, Some(by)) => format!("{} asks for a pause. Type accept or decline.", self.who(by)),
            (true, None) => "The game is paused, with the clocks stopped. Type resume when you are ready.".into(),
            (true, Some(by)) if self.is_you(by) => "You are ready. The game goes on once your opponent is.".into(),
            (true, Some(by)) => format!("{} is ready to go on. Type resume.", self.who(by)),
        })
    }

    fn claim_line(&self) -> String {
        let position = self.position();
        let by_move = self.standing.claiming_moves.iter().filter_map(|sent| position.read_move(&sent.uci).ok());
        match by_move.map(|intended| position.san(intended)).min().filter(|_| self.terms.claims.is_empty()) {
            Some(intended) => format!("You may claim a draw with your move: type claim {intended}."),
            None => "You may claim a draw: type claim.".into(),
        }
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
