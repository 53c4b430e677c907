//! Random names and secrets, all from a cryptographic generator.

use std::{fmt, sync::Arc};

use rand::{
    distr::{Alphanumeric, SampleString},
    seq::IndexedRandom,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::problem::Problem;

/// 22 letters and digits hold 130 bits.
pub fn generate() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 22)
}

/// A token that the same key always gives again, so that a request whose answer was lost can be repeated.
pub fn derive(key: &str, invite: &str) -> Result<String, Problem> {
    if key.len() < 22 {
        return Err(Problem::Malformed("A key must be at least 22 random characters.".into()));
    }
    Ok(sha256_hex(&format!("{key}:{invite}"))[..32].to_owned())
}

pub fn sha256_hex(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// All that is stored of a token or an invite. The secrets are random, so a fast hash is enough.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hashed(String);

impl Hashed {
    pub fn of(secret: &str) -> Hashed {
        Hashed(sha256_hex(secret))
    }
}

/// A game's name in addresses. Knowing it is enough to watch, so it is not guessable either.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, utoipa::ToSchema)]
#[schema(value_type = String)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameId(Arc<str>);

impl GameId {
    const LENGTH: usize = 12;
    /// No vowels, so that no id spells a word, and nothing that is misread when copied by hand.
    const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

    pub fn generate() -> GameId {
        let mut rng = rand::rng();
        let letters = (0..GameId::LENGTH).filter_map(|_| GameId::ALPHABET.choose(&mut rng));
        GameId(letters.map(|&letter| char::from(letter)).collect::<String>().into())
    }

    pub fn parse(text: &str) -> Option<GameId> {
        let is_id = text.len() == GameId::LENGTH && text.bytes().all(|letter| GameId::ALPHABET.contains(&letter));
        is_id.then(|| GameId(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
