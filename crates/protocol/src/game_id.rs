//! The id of a game.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A game's id, as it appears in URLs. Anybody who knows it can watch the game, so it is random and hard to guess.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameId(Arc<str>);

impl GameId {
    const LENGTH: usize = 12;
    const MAX_BYTES: usize = 128;
    /// The alphabet has no vowels, so that no id spells a word, and no characters that are easily misread.
    pub const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

    /// Draws a new id. `random_below(n)` must return a cryptographically random number less than `n`.
    pub fn generate(mut random_below: impl FnMut(usize) -> usize) -> GameId {
        let letters = (0..GameId::LENGTH).map(|_| GameId::ALPHABET[random_below(GameId::ALPHABET.len())]);
        GameId(letters.map(char::from).collect::<String>().into())
    }

    /// Accepts only an id that [`GameId::generate`] could have made.
    pub fn parse(text: &str) -> Option<GameId> {
        let is_id = text.len() == GameId::LENGTH && text.bytes().all(|letter| GameId::ALPHABET.contains(&letter));
        is_id.then(|| GameId(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Accepts any id of letters and digits, since a newer server may make longer ones. Such an id is safe to put in a
/// URL or a file name.
impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<GameId, Self::Error> {
        let is_id =
            (1..=GameId::MAX_BYTES).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_id { Ok(GameId(text.into())) } else { Err("an id must be letters and digits") }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
