//! The terminal's own check of the hidden pawns.

use sha2::{Digest, Sha256};
use touchmove_rules::Color;

use super::Controller;
use crate::terminal::client::wire::{Hand, Hands};

impl Controller {
    pub(super) fn reveal_hands(&mut self) {
        let Some(hands) = self.game.details.hands.clone() else { return };
        let (Some(picked), Some(color)) = (hands.picked, self.game.color_of(self.game.picker())) else { return };
        let seal = self.series.seats.seal.as_deref().unwrap_or(&hands.commitment);
        if is_fair(&hands, seal, self.my_pick.filter(|_| self.game.seats.contains(&self.game.picker())), color) {
            let who = if self.game.is_you(color) { "You".into() } else { self.game.other(self.game.picker()) };
            self.notify(format!("{who} picked the {} pawn, sealed in the {picked} hand beforehand.", color.as_str()));
        } else {
            self.refuse("Warning: the hands do not match the seal that was given before the pick.");
        }
    }
}

/// `my_pick` is the hand that was chosen here, whatever the server says was.
fn is_fair(hands: &Hands, seal: &str, my_pick: Option<Hand>, pickers_color: Color) -> bool {
    let (Some(white_in), Some(nonce)) = (hands.white_in, &hands.nonce) else { return false };
    let found_white = my_pick.or(hands.picked) == Some(white_in);
    hex::encode(Sha256::digest(format!("{white_in}:{nonce}"))) == seal && found_white == (pickers_color == Color::White)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_can_change_neither_the_hands_nor_the_pick_nor_the_colour() {
        // printf left:abc | sha256sum
        const COMMITMENT: &str = "cd2eb1258496bb6910e47cddacad269481e37705175c209ab488d6f98c24d09e";
        let hands = |white_in, picked| Hands {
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
