//! SHA-256, for secrets and commitments.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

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

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
