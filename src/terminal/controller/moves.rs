//! Plays the moves that are entered, now or when their turn comes, and gives hints and warnings about them.

use touchmove_protocol::{Action, Hand};

use super::{
    Controller, Effect, GameCommand,
    actions::{self, Decision},
};
use crate::terminal::{
    client::SeatAction,
    describe,
    game::Ply,
    input_mode::InputMode,
    message::{Message, MessageKind},
};

impl Controller {
    pub(super) fn enter_move(&mut self, text: String) {
        let is_shared_pick = self.game.is_my_pick() && self.game.you().is_none();
        if self.input_mode == InputMode::Script && self.game.waits_for_opponent() {
            // A script cannot see whose turn it is, so its move waits.
            self.premove = Some(text);
        } else if is_shared_pick && self.game.position().read_move(&text).is_ok() {
            // Two players at one keyboard may skip the hidden pawns by moving. A hand is then picked at random.
            self.run_game_command(GameCommand::Pick(if rand::random() { Hand::Left } else { Hand::Right }));
            self.premove = Some(text);
        } else {
            self.play(&text);
        }
    }

    /// Takes the premove once the wait is over. If the game has ended or paused meanwhile, a person's premove is
    /// dropped, while a script's is still tried, so that its refusal is reported.
    pub(super) fn take_due_premove(&mut self) -> Option<String> {
        if self.has_pending_work() || self.game.waits_for_opponent() {
            return None;
        }
        self.premove.take().filter(|_| self.game.mover().is_some() || self.input_mode == InputMode::Script)
    }

    /// Sends a move. An illegal one is refused here by the rules that the server uses too, so no connection is needed.
    pub(super) fn play(&mut self, text: &str) {
        let (game, position) = (&self.game, self.game.position());
        let Some(seat) = game.actor() else {
            // The seat was lost while the move waited for its turn.
            self.has_refused_a_move = true;
            return;
        };
        if game.is_my_pick() && game.you().is_some() {
            self.has_refused_a_move = true;
            return self.refuse("First pick a hand: left or right.");
        }
        let legal = position.read_move(text);
        let is_warned = game.is_warned(seat) && game.mover().is_some() && self.input_mode == InputMode::Interactive;
        let to_check = legal.as_ref().ok().filter(|_| is_warned).map(|&played| Ply { before: position, played });
        let text = if game.mover().is_none() && !game.is_my_pick() {
            // Let the server report "not your turn" or "game over", whether or not the move is legal.
            text.to_owned()
        } else {
            match legal {
                Ok(legal) => position.uci(legal),
                Err(refusal) => {
                    let refusal = refusal.into_deepest();
                    self.has_refused_a_move = true;
                    let kind = MessageKind::Refusal(refusal.squares());
                    return self.show(Message { text: refusal.to_string(), kind });
                }
            }
        };
        let (ply, seq) = (game.plies.len(), game.standing.seq);
        let action =
            Action::Move { text, ply, seq: Some(seq), offer_draw: Some(self.is_offering_draw), language: None };
        let action = SeatAction { seat, action };
        match to_check.filter(|_| self.outbox.outage().is_none()) {
            Some(ply) => self.effects.push_back(Effect::CheckMove { action, ply }),
            None => self.send(vec![action]),
        }
    }

    /// The first hint in a position shows the piece, and the second shows the move.
    pub(super) fn give_hint(&mut self, hint: Ply) {
        let played = hint.played;
        if hint.before != self.game.position() {
            self.refuse("The position changed before the hint arrived.");
        } else if self.hint_squares.is_empty() {
            self.hint_squares = vec![played.from()];
            self.show(Message::notice(format!("Look at your {} on {}.", played.role(), played.from())));
        } else {
            self.hint_squares = vec![played.from(), played.to()];
            self.show(Message::notice(format!("Try {}.", describe::move_in_words(&hint))));
        }
    }

    /// Sends a move that has been checked, or first asks if the opponent has a `reply` that wins a piece.
    pub(super) fn play_checked(&mut self, action: SeatAction, reply: Option<Ply>) {
        let is_current = matches!(action.action, Action::Move { ply, .. } if ply == self.game.plies.len());
        self.carry_out(match reply.filter(|_| is_current) {
            Some(reply) => {
                let question =
                    format!("Careful: the reply could be {}. Play it anyway?", describe::move_in_words(&reply));
                actions::confirm(&question, action.seat, action.action)
            }
            None => Decision::Send(vec![action]),
        });
    }
}
