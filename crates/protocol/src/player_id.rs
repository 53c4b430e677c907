//! The id of a player.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

/// A player's id. It is random, but not a secret: it lets nobody look the player up or act for them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
#[schema(value_type = String)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerId(Arc<str>);

impl PlayerId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for PlayerId {
    fn from(text: String) -> PlayerId {
        PlayerId(text.into())
    }
}

/// Accepts only letters and digits, so that an id is safe in a query, a URL or a file name.
impl<'de> Deserialize<'de> for PlayerId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<PlayerId, D::Error> {
        let text = String::deserialize(deserializer)?;
        let is_id = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_id { Ok(text.into()) } else { Err(de::Error::custom("an id must be letters and digits")) }
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
