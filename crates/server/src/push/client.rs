//! One request to a push service (RFC 8030).

use std::{error::Error, iter, sync::Arc, time::Duration};

use reqwest::{Client, header, redirect};
use rustls::{ClientConfig, RootCertStore, crypto::ring};
use tokio::sync::OnceCell;
use touchmove_protocol::PushMessage;
use touchmove_session::SecretHash;

use super::{
    destination::{Destinations, NotPublic, PublicResolver},
    encryption::BrowserKeys,
    vapid::Vapid,
};
use crate::store::{PushSubscription, StoreError};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the service keeps a message for a device that is off: the longest time for a move.
const TIME_TO_LIVE: Duration = Duration::from_hours(14 * 24);
const MAX_TOPIC_CHARS: usize = 32;

/// Why a message was not taken. It is logged, so it holds nothing of the endpoint.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the subscription has ended")]
    Gone,
    #[error("the push service has no public address")]
    NotPublic,
    #[error("the subscription's keys are damaged")]
    BadKeys,
    #[error("the push service cannot be reached")]
    Unreachable,
    #[error("the push service answered {0}")]
    Status(u16),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Failure {
    pub fn may_pass(&self) -> bool {
        matches!(self, Failure::Unreachable | Failure::Status(408 | 429 | 500..) | Failure::Store(_))
    }
}

pub struct PushClient {
    destinations: Destinations,
    vapid: Arc<Vapid>,
    /// Made on first use, since loading the root certificates takes a while and most servers never push.
    http: OnceCell<Client>,
}

impl PushClient {
    pub fn new(destinations: Destinations, vapid: Arc<Vapid>) -> PushClient {
        PushClient { destinations, vapid, http: OnceCell::new() }
    }

    pub async fn send(&self, subscription: &PushSubscription, message: &PushMessage) -> Result<(), Failure> {
        // Checked again, because the row may come from a backup or from a node with other settings.
        let endpoint = self.destinations.check(&subscription.endpoint).ok_or(Failure::NotPublic)?;
        let keys = BrowserKeys::decode(&subscription.p256dh, &subscription.auth).ok_or(Failure::BadKeys)?;
        let text = serde_json::to_vec(message).expect("a message has only strings");
        let body = keys.encrypt(text).ok_or(Failure::BadKeys)?;
        let authorization = self.vapid.authorization(&endpoint, subscription.site.as_deref()).await?;
        // A game's message replaces its undelivered ones. The service must not learn the id, which shows the game.
        let topic = SecretHash::from_secret(&format!("{}:{}", subscription.auth, message.game));
        let build =
            || async { tokio::task::spawn_blocking(http_client).await.ok().flatten().ok_or(Failure::Unreachable) };
        let request = (self.http.get_or_try_init(build).await?.post(endpoint))
            .header(header::AUTHORIZATION, authorization)
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("TTL", TIME_TO_LIVE.as_secs())
            .header("Topic", &topic.as_str()[..MAX_TOPIC_CHARS]);
        match request.body(body).send().await.map_err(to_failure)?.status().as_u16() {
            200..300 => Ok(()),
            404 | 410 => Err(Failure::Gone),
            status => Err(Failure::Status(status)),
        }
    }
}

/// A redirect or a proxy would reach addresses that were never checked.
fn http_client() -> Option<Client> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but the database driver brings it in already")]
    let tls = ClientConfig::builder_with_provider(ring::default_provider().into());
    let tls = tls.with_safe_default_protocol_versions().ok()?.with_root_certificates(roots).with_no_client_auth();
    Client::builder()
        .tls_backend_preconfigured(tls)
        .dns_resolver(PublicResolver)
        .redirect(redirect::Policy::none())
        .no_proxy()
        .timeout(REQUEST_TIMEOUT)
        // Players choose the hosts, so idle connections would have no bound.
        .pool_max_idle_per_host(0)
        .build()
        .ok()
}

/// Drops reqwest's own text, which names the endpoint.
fn to_failure(error: reqwest::Error) -> Failure {
    let mut causes = iter::successors(error.source(), |&cause| cause.source());
    if causes.any(|cause| cause.is::<NotPublic>()) { Failure::NotPublic } else { Failure::Unreachable }
}
