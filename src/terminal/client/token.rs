//! The secrets that a client holds.

use std::fmt;

use serde::{Deserialize, Serialize};

const MAX_TOKEN_BYTES: usize = 128;

/// A seat's or a player's token, an invite or a join key. It has only letters, digits and `_`, so it is safe in a
/// URL or a header.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    pub fn random() -> Token {
        Token(hex::encode(rand::random::<[u8; 16]>()))
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        let is_token = (1..=MAX_TOKEN_BYTES).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if is_token { Ok(Token(text)) } else { Err("a secret must be letters and digits") }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
