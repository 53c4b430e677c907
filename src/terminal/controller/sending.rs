//! Sends actions through the outbox, and handles the server's answers.

use touchmove_protocol::Action;

use super::{Controller, Effect};
use crate::terminal::{
    client::{ClientError, Outage, SeatAction},
    message::{Message, MessageKind},
};

impl Controller {
    pub(super) fn send(&mut self, actions: Vec<SeatAction>) {
        let would_go_stale = self.outbox.outage().is_some() && !actions.iter().all(SeatAction::is_repeatable);
        if would_go_stale || self.has_pending_work() {
            return self.refuse("That has to wait until the server answers again.");
        }
        self.outbox.queue.extend(actions);
        self.send_next();
        self.announce_outage();
    }

    fn send_next(&mut self) {
        let Some(next) = self.outbox.queue.front() else { return };
        if let Action::PickHand { hand } = next.action {
            self.pawn_check.my_pick = Some(hand);
        }
        self.effects.push_back(Effect::Send(next.clone()));
    }

    /// Handles the server's answer to the first action in the outbox.
    pub(super) fn on_answer(&mut self, outcome: Result<(), ClientError>) {
        if self.outbox.outage() == Some(&Outage::Stalled) {
            self.outbox.end_outage();
        }
        let was_move = self.outbox.queue.pop_front().is_some_and(|sent| matches!(sent.action, Action::Move { .. }));
        match outcome {
            Ok(()) => {
                self.is_offering_draw &= !was_move;
                if !self.outbox.queue.is_empty() {
                    // The other seat held here is about to grant this request, so do not announce it.
                    self.messages.retain(|message| message.kind != MessageKind::Status);
                }
                self.send_next();
            }
            Err(why) => {
                self.has_refused_a_move |= was_move;
                self.outbox.queue.clear();
                self.refuse(match why.code.as_deref() {
                    Some("stale_ply") => "The position changed before your move arrived, so it was not played.".into(),
                    Some("no_token") => "You are signed out, so that was not done.".into(),
                    _ => why.message,
                });
            }
        }
    }

    pub(super) fn announce_outage(&mut self) {
        self.messages.extend(self.outbox.outage_line(&self.game).map(Message::status));
    }
}
