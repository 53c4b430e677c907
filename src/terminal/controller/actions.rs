//! The commands that change the game.

use touchmove_rules::Color;

use super::{
    Controller,
    command::{GameCommand, Offer},
};
use crate::terminal::{
    InputMode,
    client::wire::{Action, Hand, Refused, Seat},
    describe::{Message, MessageKind},
    game::Phase,
    text::count,
};

/// A step that cannot be undone, and waits for a yes.
pub struct Question {
    pub text: String,
    step: (Seat, Action),
}

impl Controller {
    pub(super) fn act(&mut self, act: GameCommand) {
        let Some(actor) = self.game.actor() else {
            return self.refuse("You are watching this game, so you cannot play in it.");
        };
        match act {
            GameCommand::Move(text) => self.try_move(text),
            GameCommand::Pick(hand) => self.pick(hand),
            GameCommand::Draw => self.offer_draw(actor),
            GameCommand::Claim(None) if self.may_claim_game() => {
                self.ask("Claim the game from an opponent who has left?".into(), actor, Action::ClaimAbandoned)
            }
            GameCommand::Claim(intended) => self.send([(actor, Action::ClaimDraw { intended })]),
            GameCommand::Takeback => self.send(self.game.takeback_seat().map(|seat| (seat, Action::RequestTakeback))),
            GameCommand::Answer { accepts, which } => self.answer_offer(accepts, which),
            GameCommand::Pause => self.send_for_all(&Action::Pause),
            GameCommand::Resume => self.send_for_all(&Action::Resume),
            GameCommand::Rematch => self.send_for_all(&Action::Rematch),
            GameCommand::CancelRematch if self.game.terms.rematch.is_none() => {
                self.refuse("Nobody has asked for a rematch.")
            }
            GameCommand::CancelRematch => self.send([(actor, Action::DeclineRematch)]),
            GameCommand::Hint if self.game.terms.help_allowed => self.fetch_hint(actor),
            GameCommand::Hint => self.send_for_all(&Action::AllowHelp),
            GameCommand::EndHints => self.send([(actor, Action::RefuseHelp)]),
            GameCommand::Resign if self.game.phase() == Phase::Ongoing => {
                let color = self.game.color_of(actor).filter(|_| self.game.you().is_none());
                let whose = color.map(|color| format!(" for {}", self.game.who(color))).unwrap_or_default();
                self.ask(format!("Resign this game{whose}?"), actor, Action::Resign)
            }
            GameCommand::Resign | GameCommand::Abort if self.game.terms.may[actor].abort => {
                self.ask("Call this game off?".into(), actor, Action::Abort)
            }
            // The server's refusal says why not.
            GameCommand::Resign => self.send([(actor, Action::Resign)]),
            GameCommand::Abort => self.send([(actor, Action::Abort)]),
        }
    }

    pub(super) fn confirm(&mut self, question: Option<Question>, is_yes: bool) {
        match question {
            Some(question) if is_yes => self.send([question.step]),
            Some(_) => self.notify("The game goes on."),
            None => self.answer_offer(is_yes, None),
        }
    }

    /// Whether somebody else has to do something before a move can be made here.
    pub fn waits_for_opponent(&self) -> bool {
        match self.game.phase() {
            _ if self.game.seats.is_empty() => false,
            Phase::Waiting => true,
            Phase::Picking => !self.game.is_my_pick(),
            Phase::Ongoing => self.game.is_live() && self.game.mover().is_none(),
            Phase::Over => false,
        }
    }

    pub(super) fn take_due_premove(&mut self) -> Option<String> {
        let is_due = !self.has_pending_work() && !self.waits_for_opponent();
        self.premove.take_if(|_| is_due).filter(|_| self.game.mover().is_some() || self.input_mode == InputMode::Script)
    }

    fn try_move(&mut self, text: String) {
        let is_impatient = self.game.is_my_pick() && self.game.you().is_none();
        match self.game.position().read_move(&text) {
            // A script cannot see whose turn it is.
            _ if self.input_mode == InputMode::Script && self.waits_for_opponent() => self.premove = Some(text),
            // Two who simply start to play leave the hands to chance.
            Ok(_) if is_impatient => {
                self.pick(if rand::random() { Hand::Left } else { Hand::Right });
                self.premove = Some(text);
            }
            _ => self.play(&text),
        }
    }

    /// The rules here are the server's own, so a refusal needs no round trip, and comes with no connection too.
    pub(super) fn play(&mut self, text: &str) {
        let (game, position) = (&self.game, self.game.position());
        let Some(actor) = game.actor() else { return };
        let is_judged_here = game.mover().is_some() || (game.is_my_pick() && game.you().is_none());
        let text = match position.read_move(text) {
            _ if game.is_my_pick() && !is_judged_here => {
                self.has_refused_a_move = true;
                return self.refuse("First pick a hand: left or right.");
            }
            _ if !is_judged_here => text.into(),
            Ok(legal) => position.uci(legal),
            Err(refusal) => {
                self.has_refused_a_move = true;
                return self
                    .messages
                    .push(Message { text: refusal.to_string(), kind: MessageKind::Refusal(refusal.squares()) });
            }
        };
        let (ply, seq) = (game.plies.len(), game.standing.seq);
        self.send([(actor, Action::Move { text, ply, seq, offer_draw: self.is_offering_draw })]);
    }

    fn pick(&mut self, hand: Hand) {
        let seat = Some(self.game.picker()).filter(|picker| self.game.seats.contains(picker)).or(self.game.actor());
        self.send(seat.map(|seat| (seat, Action::PickHand { hand })));
    }

    fn offer_draw(&mut self, actor: Seat) {
        let may = &self.game.terms.may[actor];
        if self.game.phase() != Phase::Ongoing {
            // The server's refusal says why not.
            self.send([(actor, Action::AcceptDraw)]);
        } else if let Some(seat) = self.answerer(self.game.terms.draw_offer) {
            self.ask("Accept the draw?".into(), seat, Action::AcceptDraw);
        } else if may.abort {
            self.refuse("You can offer a draw once both players have moved.");
        } else if may.offer_draw_in > 0 {
            self.refuse(format!("You can offer another draw after {}.", count(may.offer_draw_in, "more move")));
        } else {
            self.is_offering_draw = !self.is_offering_draw;
            self.notify(match self.is_offering_draw {
                true => "You will offer a draw with your next move.",
                false => "You will not offer a draw.",
            });
        }
    }

    fn answerer(&self, asker: Option<Color>) -> Option<Seat> {
        self.game.my_seat(!asker?)
    }

    /// The offers that wait for an answer from here, each with the seat that is to give it.
    pub fn offers(&self) -> Vec<(Offer, Seat)> {
        let terms = &self.game.terms;
        let other_seat = |asker: Option<Seat>| asker.map(|by| !by).filter(|seat| self.game.seats.contains(seat));
        let offers = [
            (Offer::Takeback, self.answerer(terms.takeback_request)),
            (Offer::Draw, self.answerer(terms.draw_offer)),
            (Offer::Pause, self.answerer(terms.pause_request)),
            (Offer::Hints, other_seat(terms.help_request)),
            (Offer::Rematch, other_seat(terms.rematch)),
        ];
        offers.into_iter().filter_map(|(offer, seat)| Some((offer, seat?))).collect()
    }

    /// With several offers standing it must be told which, so that nobody accepts one meaning another.
    fn answer_offer(&mut self, accepts: bool, which: Option<Offer>) {
        let mut offers = self.offers();
        offers.retain(|&(offer, _)| which.is_none_or(|which| which == offer));
        let (offer, seat) = match offers[..] {
            [] => return self.refuse("There is no offer to answer."),
            [only] => only,
            _ => return self.refuse("Say which: add draw, takeback, pause or hints."),
        };
        let action = match (offer, accepts) {
            (Offer::Draw, true) => Action::AcceptDraw,
            (Offer::Draw, false) => Action::DeclineDraw,
            (Offer::Takeback, true) => Action::AcceptTakeback,
            (Offer::Takeback, false) => Action::DeclineTakeback,
            (Offer::Pause, true) if self.game.terms.paused => Action::Resume,
            (Offer::Pause, true) => Action::Pause,
            (Offer::Pause, false) => Action::DeclinePause,
            (Offer::Hints, true) => Action::AllowHelp,
            (Offer::Hints, false) => Action::RefuseHelp,
            (Offer::Rematch, true) => Action::Rematch,
            (Offer::Rematch, false) => Action::DeclineRematch,
        };
        self.send([(seat, action)]);
    }

    /// A script has no second thoughts.
    fn ask(&mut self, question: String, seat: Seat, action: Action) {
        if self.input_mode == InputMode::Script {
            return self.send([(seat, action)]);
        }
        let text = format!("{question} Type yes or no.");
        self.messages.push(Message::standing(&text));
        self.question = Some(Question { text, step: (seat, action) });
    }

    /// Asks for something that needs both players. At one keyboard, that settles it.
    fn send_for_all(&mut self, action: &Action) {
        self.send(self.game.seats.clone().into_iter().map(|seat| (seat, action.clone())));
    }

    fn send(&mut self, steps: impl IntoIterator<Item = (Seat, Action)>) {
        let steps: Vec<_> = steps.into_iter().collect();
        let cannot_wait = self.outage.is_some() && !steps.iter().all(|(_, action)| action.is_repeatable());
        if cannot_wait || self.has_pending_work() {
            return self.refuse("That has to wait until the server answers again.");
        }
        self.outbox.extend(steps);
        self.send_next();
        self.messages.extend(self.outage_line().map(Message::standing));
    }

    fn send_next(&mut self) {
        if let Some((seat, action)) = self.outbox.front() {
            if let Action::PickHand { hand } = action {
                self.my_pick = Some(*hand);
            }
            self.socket.act(*seat, action.clone());
        }
    }

    pub(super) fn settle(&mut self, outcome: Result<(), Refused>) {
        let was_move = matches!(self.outbox.pop_front(), Some((_, Action::Move { .. })));
        match outcome {
            Ok(()) => {
                self.is_offering_draw &= !was_move;
                if !self.outbox.is_empty() {
                    // The first seat's request is about to be granted, and is no news.
                    self.messages.retain(|message| message.kind != MessageKind::Standing);
                }
                self.send_next();
            }
            Err(why) => {
                self.has_refused_a_move |= was_move;
                self.outbox.clear();
                self.refuse(match why.code.as_str() {
                    "stale_ply" => "The position changed before your move arrived, so it was not played.".into(),
                    _ => why.message,
                });
            }
        }
    }
}
