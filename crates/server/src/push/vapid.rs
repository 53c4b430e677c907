//! The key with which the server proves to a push service that it is the one the browser subscribed to (RFC 8292).

use std::{sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;
use touchmove_session::RandomSource;
use url::Url;
use web_push_native::p256::ecdsa::{Signature, SigningKey, signature::Signer};

use crate::{
    common::{clock, random::SecureRandom},
    store::{Store, StoreError},
};

/// Half of what the RFC allows, which leaves room for a clock that is wrong either way.
const TOKEN_LIFETIME: Duration = Duration::from_hours(12);
/// The contact of a server whose page is not on HTTPS. Only Apple's service insists on a real one.
const NO_CONTACT: &str = "mailto:touchmove@localhost";

pub struct Vapid {
    store: Arc<Store>,
    key: OnceCell<SigningKey>,
}

impl Vapid {
    pub fn new(store: Arc<Store>) -> Vapid {
        Vapid { store, key: OnceCell::new() }
    }

    pub async fn public_key(&self) -> Result<String, StoreError> {
        Ok(BASE64.encode(self.key().await?.verifying_key().to_encoded_point(false)))
    }

    /// The `Authorization` header. `site` is where the service's staff can find whoever runs this server.
    pub async fn authorization(&self, endpoint: &Url, site: Option<&str>) -> Result<String, StoreError> {
        let claims = json!({
            "aud": endpoint.origin().ascii_serialization(),
            "exp": (clock::now() + TOKEN_LIFETIME).to_unix_time().as_secs(),
            "sub": site.unwrap_or(NO_CONTACT),
        });
        let signed = [r#"{"typ":"JWT","alg":"ES256"}"#, &claims.to_string()].map(|part| BASE64.encode(part)).join(".");
        let signature: Signature = self.key().await?.sign(signed.as_bytes());
        Ok(format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key().await?))
    }

    async fn key(&self) -> Result<&SigningKey, StoreError> {
        let read = || async {
            let seed = self.store.server_value("vapid_seed", &(SecureRandom.secret() + &SecureRandom.secret())).await?;
            Ok(key_from(&seed))
        };
        self.key.get_or_try_init(read).await
    }
}

/// Any text gives a key, so no stored value is unusable. About one hash in four billion is too large to be one.
fn key_from(seed: &str) -> SigningKey {
    let hash = Sha256::digest(seed);
    SigningKey::from_slice(&hash).unwrap_or_else(|_| key_from(&BASE64.encode(hash)))
}
