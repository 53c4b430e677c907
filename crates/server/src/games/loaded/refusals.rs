//! Reporting the illegal moves in a club's games, from which its coach learns what to teach.

use std::sync::Mutex;

use tokio::sync::mpsc;
use touchmove_protocol::{Action, ClubId, GameId, PlayerId};
use touchmove_rules::{Code, Refusal};
use touchmove_session::{Command, CommandError, GameSession};

use crate::{common::lock, games::GameError};

/// A move in a paired game that was illegal on the board.
#[derive(Clone, Debug)]
pub struct RefusedMove {
    pub club: ClubId,
    pub game: GameId,
    pub player: PlayerId,
    pub code: &'static str,
    pub fen: String,
}

pub struct RefusalReporter {
    sender: mpsc::Sender<RefusedMove>,
    /// The ply and text of the last move reported, since a client sends a move again when the answer was lost.
    last: Mutex<Option<(usize, String)>>,
}

impl RefusalReporter {
    pub fn new(sender: mpsc::Sender<RefusedMove>) -> RefusalReporter {
        RefusalReporter { sender, last: Mutex::default() }
    }

    /// Does nothing unless the command was an illegal move in a club's game that has kings, as the coach's board needs.
    pub fn report(&self, session: &GameSession, command: &Command, error: &GameError) {
        let Command::Act { seat, action: Action::Move { text, ply, .. }, .. } = command else { return };
        let GameError::Command(CommandError::Rules(refusal)) = error else { return };
        let (Some(club), Some(player)) = (session.club(), session.player_in(*seat)) else { return };
        let (Some(code), Some(position)) = (illegal_move_code(refusal), session.position().with_kings()) else {
            return;
        };
        let attempt = (*ply, text.clone());
        if lock(&self.last).replace(attempt.clone()) == Some(attempt) {
            return;
        }
        // A player never waits for the report, so a full queue loses it.
        let _ = self.sender.try_send(RefusedMove {
            club: club.clone(),
            game: session.id().clone(),
            player: player.clone(),
            code,
            fen: position.fen(),
        });
    }
}

/// `None` if the move was only unclear, or came at the wrong time.
pub fn illegal_move_code(refusal: &Refusal) -> Option<&'static str> {
    use Code::*;
    match refusal.clone().into_deepest().code() {
        Unreadable | Ambiguous | PromotionRequired | NotYourTurn | GameOver | Paused | DrawOfferTooSoon => None,
        code => Some(code.as_str()),
    }
}
