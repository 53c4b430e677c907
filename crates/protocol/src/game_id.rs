//! The id of a game.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A game's name in addresses. Knowing it is enough to watch, so it is not guessable either.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[schema(value_type = String)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameId(Arc<str>);

impl GameId {
    const LENGTH: usize = 12;
    /// No vowels, so that no id spells a word, and nothing that is misread when copied by hand.
    const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";

    /// Draws a new id. `random_below(n)` must return a cryptographically random number less than `n`.
    pub fn generate(mut random_below: impl FnMut(usize) -> usize) -> GameId {
        let letters = (0..GameId::LENGTH).map(|_| GameId::ALPHABET[random_below(GameId::ALPHABET.len())]);
        GameId(letters.map(char::from).collect::<String>().into())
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
