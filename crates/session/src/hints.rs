//! Whether two people have agreed to play with hints.

use touchmove_protocol::Seat;

use crate::{entry::Entry, error::CommandError, seated_game::SeatedGame};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HintConsent {
    #[default]
    Unasked,
    AskedBy(Seat),
    Given,
    /// A new request must wait for a later ply, so that nobody is pestered.
    Refused {
        ply: usize,
    },
}

impl HintConsent {
    /// The seat whose request awaits an answer.
    pub fn requester(self, seated: &SeatedGame) -> Option<Seat> {
        match self {
            HintConsent::AskedBy(seat) if seated.is_in_play() => Some(seat),
            _ => None,
        }
    }

    /// Asks for hints, or agrees to the opponent's request.
    pub fn judge_allow(self, seat: Seat, ply: usize) -> Result<Vec<Entry>, CommandError> {
        match self {
            HintConsent::Refused { ply: refused_at } if refused_at == ply => Err(CommandError::HintsAlreadyRefused),
            HintConsent::Unasked | HintConsent::Refused { .. } => Ok(vec![Entry::HelpAsked(seat)]),
            HintConsent::AskedBy(requester) if requester != seat => Ok(vec![Entry::HelpAgreed]),
            HintConsent::AskedBy(_) | HintConsent::Given => Ok(Vec::new()),
        }
    }

    /// Either seat may end a request or an agreement.
    pub fn judge_refuse(self) -> Vec<Entry> {
        match self {
            HintConsent::AskedBy(_) | HintConsent::Given => vec![Entry::HelpRefused],
            HintConsent::Unasked | HintConsent::Refused { .. } => Vec::new(),
        }
    }

    /// Call this after a move. A player who moves instead of answering a request has refused it.
    pub fn expire_request(&mut self, seated: &SeatedGame) {
        if self.requester(seated).is_some_and(|requester| seated.seat_to_move() == Some(requester)) {
            *self = HintConsent::Refused { ply: seated.plies() };
        }
    }
}
