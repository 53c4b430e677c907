//! Ids, secrets and random choices, all from a cryptographic generator.

use rand::distr::{Alphanumeric, SampleString};
use touchmove_protocol::{GameId, Hand};
use touchmove_session::RandomSource;

/// 22 letters and digits hold 130 bits.
const SECRET_CHARS: usize = 22;

/// 16 readable characters hold 76 bits, so that two ids never collide.
const ID_CHARS: usize = 16;

pub fn game_id() -> GameId {
    GameId::generate(|bound| rand::random_range(0..bound))
}

/// An id for a player or a credential.
pub fn id() -> String {
    readable(ID_CHARS)
}

/// Characters that are not easily misread.
pub fn readable(count: usize) -> String {
    (0..count).map(|_| char::from(GameId::ALPHABET[rand::random_range(0..GameId::ALPHABET.len())])).collect()
}

/// The thread's cryptographic generator, which the operating system seeds.
pub struct SecureRandom;

impl RandomSource for SecureRandom {
    fn secret(&mut self) -> String {
        Alphanumeric.sample_string(&mut rand::rng(), SECRET_CHARS)
    }

    fn hand(&mut self) -> Hand {
        if rand::random() { Hand::Left } else { Hand::Right }
    }

    fn chess960_number(&mut self) -> u16 {
        rand::random_range(0..960)
    }
}
