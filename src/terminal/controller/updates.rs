//! Takes in what the socket reports, and says what has changed.

use std::mem;

use touchmove_protocol::{GameUpdate, Seat};

use super::{Alerts, Controller, Effect, InvalidUpdateError, queries};
use crate::terminal::{
    client::{ClientError, Outage, SocketEvent},
    describe,
    game::{Game, Phase},
    input_mode::InputMode,
    message::Message,
};

impl Controller {
    pub fn handle_socket_event(&mut self, event: SocketEvent) -> Result<(), InvalidUpdateError> {
        match event {
            SocketEvent::Game(update) => self.apply_update(*update)?,
            SocketEvent::Presence { here, claim_in } => self.alerts.set_presence(&here, claim_in),
            SocketEvent::Answered(outcome) => self.on_answer(outcome),
            SocketEvent::TokenRefused(why) => self.refuse(why.message),
            SocketEvent::Player(update) => self.player.update(*update),
            SocketEvent::SignedOut(why) => self.sign_out(why),
            SocketEvent::Outage(outage) => {
                let is_new = self.outbox.outage().is_none();
                self.outbox.set_outage(outage);
                self.alerts.clear_presence();
                if is_new {
                    self.announce_outage();
                }
            }
        }
        Ok(())
    }

    /// Whoever held their seats as the player can now only watch.
    fn sign_out(&mut self, why: ClientError) {
        self.player.sign_out();
        if self.is_players {
            self.game.seats.clear();
            (self.is_challenged, self.question) = (false, None);
        }
        self.refuse(why.message);
    }

    fn apply_update(&mut self, update: GameUpdate) -> Result<(), InvalidUpdateError> {
        let game = Game::from_update(Some(&self.game), update, self.game.seats.clone()).ok_or(InvalidUpdateError)?;
        if let Some(Outage::Lost(_)) = self.outbox.outage() {
            self.outbox.end_outage();
            self.show(Message::notice("Connected again."));
        }
        let before = mem::replace(&mut self.game, game);
        if before.details.id != self.game.details.id {
            self.awaits_update = false;
            self.review = None;
            self.alerts = Alerts::default();
            self.introduce(&format!("Game {} begins", self.game.details.game_number));
        } else {
            if before.phase() == Phase::Picking {
                self.messages.extend(self.pawn_check.verify(&self.game));
            }
            self.messages.extend(describe::changes(&before, &self.game));
            self.messages.extend(self.player.new_phrases(&before, &self.game).into_iter().map(Message::notice));
        }
        if before.phase() == Phase::Waiting && self.game.phase() != Phase::Waiting {
            self.awaits_update = false;
            // The challenge may have been accepted on another device.
            if self.game.phase() != Phase::Over && mem::take(&mut self.is_challenged) {
                self.effects.push_back(Effect::TakeSeat);
            }
        }
        if before.plies.len() != self.game.plies.len() || before.phase() != self.game.phase() {
            // Drop input that was meant for the previous position.
            self.question = None;
            self.hint_squares.clear();
            self.is_offering_draw &= self.game.phase() == Phase::Ongoing && self.game.you().is_some();
            if self.game.plies.len() < before.plies.len() && self.input_mode == InputMode::Interactive {
                self.premove = None;
            }
        }
        self.save_progress();
        Ok(())
    }

    pub(super) fn introduce(&mut self, heading: &str) {
        let heading = match self.game.phase() {
            _ if self.game.seats.is_empty() => "You are watching",
            Phase::Waiting if self.game.details.challenge => "",
            Phase::Over if self.is_resumed => "",
            _ => heading,
        };
        self.messages.extend(queries::introduction(heading, &self.game, self.links.as_ref()));
        self.messages.extend(self.player.missed_phrase(&self.game).filter(|_| self.is_players).map(Message::notice));
        if self.stays_at_game {
            self.show(Message::notice("The series went on. Type rematch for its latest game."));
        }
    }

    pub(super) fn save_progress(&mut self) {
        if self.has_signed_out() {
            // Nothing of the player's may be written again.
            return;
        }
        self.pawn_check.record_commitment(&self.game);
        let [host, guest] = Seat::BOTH.map(|seat| describe::label(&self.game, seat));
        self.effects.push_back(Effect::SaveProgress {
            title: format!("{host} against {guest}"),
            is_over: self.game.phase() == Phase::Over && self.next_game().is_none(),
            commitment: self.pawn_check.commitment.clone(),
        });
    }
}
