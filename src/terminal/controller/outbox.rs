//! The actions that the server has not answered yet, and any outage that is holding them up.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use touchmove_protocol::Action;

use crate::terminal::{
    client::{Outage, SeatAction},
    game::Game,
};

#[derive(Default)]
pub struct Outbox {
    /// Only the first has been sent. The next goes once that succeeds, and a refusal drops them all.
    pub queue: VecDeque<SeatAction>,
    /// The present outage, and when it began.
    outage: Option<(Outage, Instant)>,
}

impl Outbox {
    /// The move that was sent in the game's present position and is not confirmed yet, in UCI.
    pub fn unconfirmed_move(&self, game: &Game) -> Option<&str> {
        match &self.queue.front()?.action {
            Action::Move { text, ply, .. } if *ply == game.plies.len() => Some(text),
            _ => None,
        }
    }

    pub fn outage(&self) -> Option<&Outage> {
        self.outage.as_ref().map(|(outage, _)| outage)
    }

    /// How long the present outage has lasted, or zero if there is none.
    pub fn outage_duration(&self) -> Duration {
        self.outage.as_ref().map_or(Duration::ZERO, |(_, since)| since.elapsed())
    }

    /// Starts an outage, or changes the cause of the present one.
    pub fn set_outage(&mut self, outage: Outage) {
        let since = self.outage.as_ref().map_or_else(Instant::now, |&(_, since)| since);
        self.outage = Some((outage, since));
    }

    pub fn end_outage(&mut self) {
        self.outage = None;
    }

    /// What to say for as long as the outage lasts.
    pub fn outage_line(&self, game: &Game) -> Option<String> {
        Some(match self.outage()? {
            Outage::Stalled => "The server cannot save just now. Your move is sent again until it can.".into(),
            Outage::Lost(why) if !why.is_transient() => format!("{} Trying again.", why.message),
            Outage::Lost(_) if self.unconfirmed_move(game).is_some() => {
                "No connection to the server. Your move will be sent as soon as it is back.".into()
            }
            Outage::Lost(_) => "No connection to the server. Trying again.".into(),
        })
    }
}
