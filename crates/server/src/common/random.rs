//! Ids, secrets and random choices, all from a cryptographic generator.

use rand::distr::{Alphanumeric, SampleString};
use touchmove_protocol::{GameId, Hand};
use touchmove_session::RandomSource;

/// 22 letters and digits hold 130 bits.
const SECRET_CHARS: usize = 22;

/// The thread's cryptographic generator, which the operating system seeds.
pub struct SecureRandom;

impl RandomSource for SecureRandom {
    fn game_id(&mut self) -> GameId {
        GameId::generate(|bound| rand::random_range(0..bound))
    }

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
