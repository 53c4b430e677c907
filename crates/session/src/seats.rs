//! Who sits in each seat, and which colour they play.

use touchmove_protocol::{Hand, HiddenPawns, PlayerId, Seat};
use touchmove_rules::Color;

use crate::{
    entry::{Colors, GameSetup, Occupant},
    hash::{SecretHash, sha256_hex},
};

#[derive(Clone, Debug)]
pub struct Seats {
    host: Occupant,
    guest: Option<Occupant>,
    colors: Colors,
    picker: Seat,
    picked: Option<Hand>,
}

impl Seats {
    pub fn new(setup: &GameSetup) -> Seats {
        let picker = if setup.bot.is_some() { Seat::Host } else { Seat::Guest };
        Seats { host: setup.host.clone(), guest: None, colors: setup.colors.clone(), picker, picked: None }
    }

    pub fn seat_guest(&mut self, guest: Occupant) {
        self.guest = Some(guest);
    }

    pub fn claim(&mut self, seat: Seat, player: PlayerId) {
        let occupant = if seat == Seat::Host { Some(&mut self.host) } else { self.guest.as_mut() };
        if let Some(occupant) = occupant {
            occupant.player = Some(player);
        }
    }

    pub fn pick(&mut self, hand: Hand) {
        self.picked = Some(hand);
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Occupant> {
        match seat {
            Seat::Host => Some(&self.host),
            Seat::Guest => self.guest.as_ref(),
        }
    }

    pub fn seat_for(&self, token: &str) -> Option<Seat> {
        let hashed = SecretHash::from_secret(token);
        Seat::BOTH.into_iter().find(|&seat| self.occupant(seat).is_some_and(|occupant| occupant.token == hashed))
    }

    /// The seat that picks one of the hidden pawns: the guest, unless that is a bot.
    pub fn picker(&self) -> Seat {
        self.picker
    }

    pub fn picked(&self) -> Option<Hand> {
        self.picked
    }

    /// `None` while the pawns are still hidden.
    pub fn seat_of(&self, color: Color) -> Option<Seat> {
        Some(if self.color_of(Seat::Host)? == color { Seat::Host } else { Seat::Guest })
    }

    /// `None` while the pawns are still hidden.
    pub fn color_of(&self, seat: Seat) -> Option<Color> {
        let white = match self.colors {
            Colors::HostIs(Color::White) => Seat::Host,
            Colors::HostIs(Color::Black) => Seat::Guest,
            Colors::Hidden { white_in, .. } if self.picked? == white_in => self.picker,
            Colors::Hidden { .. } => !self.picker,
        };
        Some(if seat == white { Color::White } else { Color::Black })
    }

    /// Whether both seats are taken and have their colours.
    pub fn are_ready(&self) -> bool {
        self.guest.is_some() && self.color_of(Seat::Host).is_some()
    }

    /// Before the pick this gives only a hash. After it, a client can check that the pawns were not swapped.
    pub fn hidden_pawns(&self) -> Option<HiddenPawns> {
        let Colors::Hidden { white_in, nonce } = &self.colors else { return None };
        let is_revealed = self.picked.is_some();
        Some(HiddenPawns {
            commitment: sha256_hex(&format!("{}:{nonce}", white_in.as_str())),
            white_in: is_revealed.then_some(*white_in),
            nonce: is_revealed.then(|| nonce.clone()),
            picked: self.picked,
        })
    }
}
