//! Taking in the server's news, and saying what it means.

use std::{mem, time::Instant};

use super::{Controller, alerts::Alerts};
use crate::terminal::{
    InputMode,
    client::{
        Outage, SocketEvent,
        wire::{Seat, Update},
    },
    describe::{Message, changes},
    game::{Game, Phase},
    series::Series,
};

impl Controller {
    pub(super) fn introduce(&mut self, opening: &str) {
        let game = &self.game;
        let opening = match game.phase() {
            _ if game.seats.is_empty() => "You are watching",
            Phase::Over if self.series.is_resumed => "",
            _ => opening,
        };
        // On the screen, the invitation needs all the room.
        let message = if game.phase() == Phase::Waiting { Message::standing } else { Message::notice };
        self.messages.extend([opening.into(), game.colors_line()].map(message));
        self.messages.extend(game.plies.last().map(|last| Message::notice(last.announcement())));
        self.messages.extend(self.status().into_iter().map(Message::standing));
    }

    pub(super) fn handle_socket_event(&mut self, news: SocketEvent) {
        match news {
            SocketEvent::Game(update) => self.receive(*update),
            SocketEvent::Presence(presence) => self.alerts.note(&presence),
            SocketEvent::TokenRefused(why) => self.refuse(why.message),
            SocketEvent::Settled(outcome) => {
                self.outage.take_if(|(outage, _)| *outage == Outage::Stalled);
                self.settle(outcome);
            }
            SocketEvent::Outage(outage) => {
                let since = self.outage.take().map(|(_, since)| since);
                self.outage = Some((outage, since.unwrap_or_else(Instant::now)));
                self.alerts.forget_presence();
                self.messages.extend(self.outage_line().filter(|_| since.is_none()).map(Message::standing));
            }
        }
    }

    fn receive(&mut self, update: Update) {
        let Some(game) = Game::updated(Some(&self.game), update, self.game.seats.clone()) else {
            return self.refuse(invalid_game_line(&self.series));
        };
        if self.outage.take_if(|(outage, _)| *outage != Outage::Stalled).is_some() {
            self.notify("Connected again.");
        }
        let before = mem::replace(&mut self.game, game);
        if before.details.id != self.game.details.id {
            (self.review, self.alerts) = (None, Alerts::default());
            self.introduce(&format!("Game {} begins", self.game.details.round));
        } else {
            if before.phase() == Phase::Picking {
                self.reveal_hands();
            }
            self.messages.extend(changes(&before, &self.game));
        }
        if before.plies.len() != self.game.plies.len() || before.phase() != self.game.phase() {
            // What was meant in one position must not be confirmed or played in another.
            (self.question, self.hint_squares) = (None, Vec::new());
            self.is_offering_draw &= self.game.phase() == Phase::Ongoing && self.game.you().is_some();
            self.premove
                .take_if(|_| self.game.plies.len() < before.plies.len() && self.input_mode == InputMode::Interactive);
        }
        self.save_progress();
    }

    /// Keeps what a later run needs.
    pub(super) fn save_progress(&mut self) {
        let (game, seats) = (&self.game, &mut self.series.seats);
        if let Some(hands) = game.details.hands.as_ref().filter(|hands| hands.picked.is_none()) {
            seats.seal.get_or_insert_with(|| hands.commitment.clone());
        }
        seats.title = format!("{} against {}", game.label(Seat::Host), game.label(Seat::Guest));
        seats.is_over = game.phase() == Phase::Over && game.terms.next.is_none();
        self.series.save();
        mem::take(&mut self.series.warnings).into_iter().for_each(|warning| self.refuse(warning));
        self.run_queued();
    }

    pub fn outage_line(&self) -> Option<String> {
        Some(match &self.outage.as_ref()?.0 {
            Outage::Stalled => "The server cannot save just now. Your move is sent again until it can.".into(),
            Outage::Lost(why) if !why.is_transient() => format!("{} Trying again.", why.message),
            Outage::Lost(_) if self.unconfirmed_move().is_some() => {
                "No connection to the server. Your move will be sent as soon as it is back.".into()
            }
            Outage::Lost(_) => "No connection to the server. Trying again.".into(),
        })
    }
}

pub fn invalid_game_line(series: &Series) -> String {
    format!("{} sent a game that this version of Touchmove cannot follow.", series.server)
}
