//! Checks that the server did not cheat with the hidden pawns.
//!
//! Before the pick, the server sends a commitment: a hash of the hand that holds the white pawn, and a nonce.
//! After the pick it reveals both, and they must hash to that commitment.

use sha2::{Digest, Sha256};
use touchmove_protocol::{Hand, HiddenPawns};
use touchmove_rules::Color;

use crate::terminal::{describe, game::Game, message::Message};

/// What this client saw and chose before the hands were revealed.
pub struct PawnCheck {
    /// The first commitment that the server sent.
    pub commitment: Option<String>,
    /// The hand that was picked here.
    pub my_pick: Option<Hand>,
}

impl PawnCheck {
    /// Remembers the commitment, if the hands are still closed and none has been seen before.
    pub fn record_commitment(&mut self, game: &Game) {
        if let Some(hands) = game.details.hands.as_ref().filter(|hands| hands.picked.is_none()) {
            self.commitment.get_or_insert_with(|| hands.commitment.clone());
        }
    }

    /// The outcome of the pick, or a warning if it breaks the commitment. Returns `None` before the pick.
    pub fn verify(&self, game: &Game) -> Option<Message> {
        let (hands, picker) = (game.details.hands.as_ref()?, game.picker());
        let (picked, color) = (hands.picked?.as_str(), game.color_of(picker)?);
        let commitment = self.commitment.as_deref().unwrap_or(&hands.commitment);
        if !is_fair(hands, commitment, self.my_pick.filter(|_| game.seats.contains(&picker)), color) {
            return Some(Message::refusal("Warning: the hands do not match the seal that was given before the pick."));
        }
        let who = if game.is_you(color) { "You".into() } else { describe::name_by_seat(game, picker) };
        Some(Message::notice(format!(
            "{who} picked the {} pawn, sealed in the {picked} hand beforehand.",
            color.as_str()
        )))
    }
}

/// `my_pick` is the hand that was picked here. It overrides the server's account of the pick.
fn is_fair(hands: &HiddenPawns, commitment: &str, my_pick: Option<Hand>, pickers_color: Color) -> bool {
    let (Some(white_in), Some(nonce)) = (hands.white_in, &hands.nonce) else { return false };
    let found_white = my_pick.or(hands.picked) == Some(white_in);
    hex::encode(Sha256::digest(format!("{}:{nonce}", white_in.as_str()))) == commitment
        && found_white == (pickers_color == Color::White)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_can_change_neither_the_hands_nor_the_pick_nor_the_colour() {
        // printf left:abc | sha256sum
        const COMMITMENT: &str = "cd2eb1258496bb6910e47cddacad269481e37705175c209ab488d6f98c24d09e";
        let hands = |white_in, picked| HiddenPawns {
            commitment: COMMITMENT.into(),
            white_in: Some(white_in),
            nonce: Some("abc".into()),
            picked: Some(picked),
        };
        assert!(is_fair(&hands(Hand::Left, Hand::Left), COMMITMENT, Some(Hand::Left), Color::White));
        assert!(is_fair(&hands(Hand::Left, Hand::Right), COMMITMENT, None, Color::Black));
        assert!(!is_fair(&hands(Hand::Right, Hand::Left), COMMITMENT, Some(Hand::Left), Color::Black));
        assert!(!is_fair(&hands(Hand::Left, Hand::Right), COMMITMENT, Some(Hand::Left), Color::Black));
        assert!(!is_fair(&hands(Hand::Left, Hand::Left), COMMITMENT, Some(Hand::Left), Color::Black));
    }
}
