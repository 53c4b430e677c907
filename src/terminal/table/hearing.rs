//! Taking in the server's news, and saying what it means.

use std::{mem, time::Instant};

use super::{Table, vigil::Vigil};
use crate::terminal::{
    Audience,
    client::{
        News, Trouble,
        wire::{Seat, Update},
    },
    game::{Game, Phase},
    series::Series,
    words::{Remark, commentary},
};

impl Table {
    pub(super) fn introduce(&mut self, opening: &str) {
        let game = &self.game;
        let opening = match game.phase() {
            _ if game.seats.is_empty() => "You are watching",
            Phase::Over if self.series.is_resumed => "",
            _ => opening,
        };
        // On the screen, the invitation needs all the room.
        let remark = if game.phase() == Phase::Waiting { Remark::standing } else { Remark::notice };
        self.remarks.extend([opening.into(), game.colors_line()].map(remark));
        self.remarks.extend(game.plies.last().map(|last| Remark::notice(last.announcement())));
        self.remarks.extend(self.status().into_iter().map(Remark::standing));
    }

    pub(super) fn hear(&mut self, news: News) {
        match news {
            News::Game(update) => self.receive(*update),
            News::Presence(presence) => self.vigil.note(&presence),
            News::Unseated(why) => self.refuse(why.message),
            News::Settled(outcome) => {
                self.trouble.take_if(|(trouble, _)| *trouble == Trouble::Stalled);
                self.settle(outcome);
            }
            News::Trouble(trouble) => {
                let since = self.trouble.take().map(|(_, since)| since);
                self.trouble = Some((trouble, since.unwrap_or_else(Instant::now)));
                self.vigil.forget_presence();
                self.remarks.extend(self.trouble_line().filter(|_| since.is_none()).map(Remark::standing));
            }
        }
    }

    fn receive(&mut self, update: Update) {
        let Some(game) = Game::updated(Some(&self.game), update, self.game.seats.clone()) else {
            return self.refuse(senseless(&self.series));
        };
        if self.trouble.take_if(|(trouble, _)| *trouble != Trouble::Stalled).is_some() {
            self.say("Connected again.");
        }
        let before = mem::replace(&mut self.game, game);
        if before.details.id != self.game.details.id {
            (self.review, self.vigil) = (None, Vigil::default());
            self.introduce(&format!("Game {} begins", self.game.details.round));
        } else {
            if before.phase() == Phase::Picking {
                self.reveal_hands();
            }
            self.remarks.extend(commentary(&before, &self.game));
        }
        if before.plies.len() != self.game.plies.len() || before.phase() != self.game.phase() {
            // What was meant in one position must not be confirmed or played in another.
            (self.question, self.hinted) = (None, Vec::new());
            self.is_offering_draw &= self.game.phase() == Phase::Ongoing && self.game.you().is_some();
            self.premove.take_if(|_| self.game.plies.len() < before.plies.len() && self.audience == Audience::Person);
        }
        self.take_stock();
    }

    /// Keeps what a later run needs.
    pub(super) fn take_stock(&mut self) {
        let (game, seats) = (&self.game, &mut self.series.seats);
        if let Some(hands) = game.details.hands.as_ref().filter(|hands| hands.picked.is_none()) {
            seats.seal.get_or_insert_with(|| hands.commitment.clone());
        }
        seats.title = format!("{} against {}", game.label(Seat::Host), game.label(Seat::Guest));
        seats.is_over = game.phase() == Phase::Over && game.terms.next.is_none();
        self.series.keep();
        mem::take(&mut self.series.warnings).into_iter().for_each(|warning| self.refuse(warning));
        self.carry_on();
    }

    pub fn trouble_line(&self) -> Option<String> {
        Some(match &self.trouble.as_ref()?.0 {
            Trouble::Stalled => "The server cannot save just now. Your move is sent again until it can.".into(),
            Trouble::Lost(why) if !why.is_passing() => format!("{} Trying again.", why.message),
            Trouble::Lost(_) if self.unconfirmed_move().is_some() => {
                "No connection to the server. Your move will be sent as soon as it is back.".into()
            }
            Trouble::Lost(_) => "No connection to the server. Trying again.".into(),
        })
    }
}

pub fn senseless(series: &Series) -> String {
    format!("{} sent a game that this version of Touchmove cannot follow.", series.server)
}
