//! Random names and secrets, all from a cryptographic generator.

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use touchmove_protocol::GameId;

/// 22 letters and digits hold 130 bits.
pub fn generate() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 22)
}

pub fn game_id() -> GameId {
    GameId::generate(|bound| rand::random_range(0..bound))
}

pub fn sha256_hex(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// All that is stored of a token or an invite. The secrets are random, so a fast hash is enough.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecretHash(String);

impl SecretHash {
    pub fn from_secret(secret: &str) -> SecretHash {
        SecretHash(sha256_hex(secret))
    }
}
