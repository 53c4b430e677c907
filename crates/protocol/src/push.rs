//! Subscribing a browser to Web Push.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PushKey {
    /// The server's public VAPID key, in unpadded base64url.
    pub key: String,
}

/// The fields of a browser's `PushSubscription.toJSON()`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PushSubscriptionRequest {
    pub endpoint: String,
    pub keys: PushSubscriptionKeys,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PushSubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

/// What a push carries, in the language of the request that subscribed.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PushMessage {
    pub title: String,
    pub body: String,
    pub game: crate::game_id::GameId,
}
