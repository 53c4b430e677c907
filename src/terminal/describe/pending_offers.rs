//! What a game waits for: offers, requests and claims.

use touchmove_rules::Color;

use crate::terminal::{
    client::wire::Seat,
    game::{Game, Phase, Ply},
};

impl Game {
    /// What waits for an answer or holds the game up, each in a sentence or two.
    pub fn pending_offers(&self) -> Vec<String> {
        let terms = &self.terms;
        let pending = match self.phase() {
            Phase::Waiting => vec![],
            Phase::Picking => vec![Some(self.pick_line())],
            Phase::Over => {
                vec![Some(self.result_line()), self.suggestion(), terms.rematch.map(|by| self.rematch_line(by))]
            }
            Phase::Ongoing => vec![
                terms.takeback_request.map(|by| self.takeback_line(by)),
                terms.draw_offer.map(|by| self.draw_offer_line(by)),
                self.pause_line(),
                terms.help_request.map(|by| self.hints_line(by)),
                self.may_claim_draw().then(|| self.claim_line()),
            ],
        };
        pending.into_iter().flatten().collect()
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
        let advice = self.advice("Type accept or decline.");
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
            return Some(format!(
                "{} gave no move.{}",
                self.who(self.turn()),
                self.advice("Type resume to ask it again.")
            ));
        }
        Some(match (self.terms.paused, self.terms.pause_request) {
            (false, None) => return None,
            (false, Some(by)) if self.is_you(by) => "You asked for a pause. The clock runs until it is agreed.".into(),
            (false, Some(by)) => {
                format!("{} asks for a pause.{}", self.who(by), self.advice("Type accept or decline."))
            }
            (true, None) => format!(
                "The game is paused, with the clocks stopped.{}",
                self.advice("Type resume when you are ready.")
            ),
            (true, Some(by)) if self.is_you(by) => "You are ready. The game goes on once your opponent is.".into(),
            (true, Some(by)) => format!("{} is ready to go on.{}", self.who(by), self.advice("Type resume.")),
        })
    }

    fn hints_line(&self, by: Seat) -> String {
        if self.you() == Some(by) {
            return "You asked to allow hints for both players.".into();
        }
        format!("{} asks to allow hints for both players.{}", self.other(by), self.advice("Type accept or decline."))
    }

    /// A watcher cannot follow it.
    fn advice(&self, sentence: &str) -> String {
        if self.seats.is_empty() { String::new() } else { format!(" {sentence}") }
    }

    fn claim_line(&self) -> String {
        let position = self.position();
        let by_move = self.standing.claiming_moves.iter().filter_map(|sent| position.read_move(&sent.uci).ok());
        match by_move.map(|intended| position.san(intended)).min().filter(|_| self.terms.claims.is_empty()) {
            Some(intended) => format!("You may claim a draw with your move: type claim {intended}."),
            None => "You may claim a draw: type claim.".into(),
        }
    }
}
